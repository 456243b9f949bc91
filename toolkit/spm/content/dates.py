"""Dates as people type them."""

import re
from contextlib import suppress
from datetime import date
from functools import cache

from spm.files.languages import language_data

_TIME = re.compile(r"[T ]\d\d?:\d\d[\d:.]* ?(?:Z|[-+][\d:]+)?$", re.IGNORECASE)
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th|er)\b|\b(?:of|the|den|de|d)\b", re.IGNORECASE)


def possible_dates(typed: str) -> list[str]:
    """Each day that the text can mean, as YYYY-MM-DD. A month or a year alone means its first day.

    The year needs four digits. With dots, the day comes before the month; 1/5/2024 can mean two days.
    """
    text = _ORDINAL.sub(" ", _TIME.sub("", typed.strip()))
    if not re.fullmatch(r"[\w\s.,/–-]+", text):
        return []
    parts = re.findall(r"[0-9]+|[^\W\d]+", re.sub(r"^([0-9]{4})([0-9]{2})([0-9]{2})$", r"\1-\2-\3", text))
    years = [part for part in parts if part.isdecimal() and len(part) == 4]
    numbers = [int(part) for part in parts if part.isdecimal() and len(part) < 3]
    months = [_months().get(part.casefold(), 0) for part in parts if not part.isdecimal()]
    if len(years) != 1 or len(months) > 1 or len(parts) > 3 or len(parts) != 1 + len(numbers) + len(months):
        return []
    month, day, *_ = *months, *numbers, 1, 1
    orders = [(month, day)]
    if len(numbers) == 2 and parts[0] != years[0]:
        orders = [(day, month)] if "." in text else [(day, month), (month, day)]
    days = []
    for order in orders:
        with suppress(ValueError):
            days.append(date(int(years[0]), *order).isoformat())
    return list(dict.fromkeys(days))


@cache
def _months() -> dict[str, int]:
    from babel import Locale

    return {
        name.casefold().rstrip("."): number
        for code in language_data("import")
        for width in ("wide", "abbreviated")
        for number, name in Locale(code).months["format"][width].items()
    }
