"""A date or a time as a spreadsheet shows it under a number format."""

import re
from datetime import datetime, timedelta

from babel.dates import DateTimeFormat

_PART = re.compile(r"y+|m+|d+|h+|s+|am/pm|a/p|\[(h+|m+|s+)\]", re.IGNORECASE)
# Babel's fields, where they are not a spreadsheet's in capitals.
_FIELDS = {"y": "yy", "yy": "yy", "yyy": "y", "yyyy": "y", "d": "d", "dd": "dd", "ddd": "EEE", "dddd": "EEEE"}
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def is_date_part(token: str) -> bool:
    return bool(_PART.fullmatch(token))


def shown_date(value: float, tokens: list[str], language: str, epoch: datetime) -> list[str] | None:
    """The text for each token that is part of a date, and "" for the others; None for a value that is no date."""
    if "General" in tokens or any(token in "#?" for token in tokens) or not -693_000 < value < 2_900_000:
        return None
    codes = [token.lower() if is_date_part(token) else "" for token in tokens]
    zeros = min(tokens.count("0"), 6)
    seconds = round(value * 86400, zeros or None)
    # Spreadsheets count a 29 February 1900 that never was.
    early = epoch.year == 1899 and 0 < value < 60
    moment = epoch + timedelta(days=early, seconds=seconds)
    fields, fraction = DateTimeFormat(moment, language), iter(f"{moment.microsecond:06}")
    parts = []
    for index, (token, code) in enumerate(zip(tokens, codes, strict=True)):
        if code.startswith("["):
            parts.append(f"{int(seconds) // _SECONDS[code[1]]:0{len(code) - 2}}")
        elif "/" in code:
            parts.append(code.upper().split("/")[moment.hour >= 12])
        elif code:
            parts.append(fields[_field(codes, index)].rstrip("."))
        else:
            parts.append(next(fraction, "0") if token == "0" else "")
    return parts


def _field(codes: list[str], index: int) -> str:
    """An "m" means minutes after hours or before seconds, and hours are counted to 12 where AM or PM is shown."""
    code = codes[index]
    before, after = (next(filter(None, others), "") for others in (reversed(codes[:index]), codes[index + 1 :]))
    is_minutes = code in ("m", "mm") and ("h" in before or "s" in after)
    if is_minutes or code[0] == "s" or (code[0] == "h" and "/" in "".join(codes)):
        return code[:2]
    return _FIELDS.get(code[:4]) or code[: 2 if code[0] == "h" else 5 if len(code) == 5 else 4].upper()
