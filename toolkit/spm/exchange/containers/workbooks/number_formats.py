"""A number as a spreadsheet shows it under a number format: 1984, 50%, £1.50, 1 1/2."""

import math
import re
from datetime import datetime
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile

from xlrd.formatting import std_format_strings

from spm.exchange.containers.workbooks.date_formats import is_date_part, shown_date
from spm.exchange.containers.workbooks.locales import conventions, language_named

# The formats that a workbook gives only by number. East Asian dates would otherwise be shown as counts of days.
BUILT_IN = std_format_strings | {14: "mm-dd-yy"} | dict.fromkeys((*range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd")
_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_DIGITS = ("0", "#", "?")
_ARITHMETIC = Context(prec=800, rounding=ROUND_HALF_UP)
# The formats that stand for "the short date of whoever opens the file".
_OWN_DATES = {"mm-dd-yy": "", "m/d/yy h:mm": " hh:mm"}


def shown(value: float | bool, pattern: str, language: str, epoch: datetime) -> str:
    """`language` decides what the file leaves open: the decimal character, the names of months, the short date."""
    if isinstance(value, bool):
        return conventions(language).truth[value]
    if not math.isfinite(value):
        return str(value)
    if pattern in _OWN_DATES:
        pattern = conventions(language).short_date + _OWN_DATES[pattern]
    tokens, signed = _section(value, _sections(pattern[:255]))
    if any(map(is_date_part, tokens)):
        parts = shown_date(value, tokens, language_named(pattern) or language, epoch)
        if parts is None:
            return _general(value)
        return "".join(part or _literal(token) for token, part in zip(tokens, parts, strict=True))
    text = _number(Decimal(f"{abs(value):.15g}") if isinstance(value, float) else Decimal(abs(value)), tokens, language)
    return "-" + text.lstrip() if signed and value < 0 and re.search("[1-9]", text) else text


@lru_cache(maxsize=1024)
def _sections(pattern: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(pattern):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append("General" if token == "@" or token.lower() == "general" else token)
    return sections[:3]


def _section(value: float, sections: list[list[str]]) -> tuple[list[str], bool]:
    """The part of a format that applies to a value, and whether it leaves the minus sign to be added."""
    conditions = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    if any(conditions):
        for section, condition in zip(sections, conditions, strict=True):
            limit = float(condition[2]) if condition else 0
            if not condition or ("<" if value < limit else ">" if value > limit else "=") in condition[1]:
                return section, "-" not in section
        return ["General"], True
    index = 1 if value < 0 else 2 if value == 0 else 0
    own = 0 < index < len(sections) and sections[index] != ["General"]
    return (sections[index], False) if own else (sections[0], True)


def _number(value: Decimal, tokens: list[str], language: str) -> str:
    point, group = conventions(language).point, conventions(language).group
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    if "General" in tokens or not places:
        general = _general(int(value) if value == int(value) else float(value)).replace(".", point)
        return "".join(general if token == "General" else _literal(token) for token in tokens)
    value = _ARITHMETIC.multiply(value, 100 ** tokens.count("%"))
    if "/" in tokens[places[0] :] and (fraction := _fraction(value, tokens, places[0])):
        return fraction
    power = next((index for index, token in enumerate(tokens) if token.lower() in ("e+", "e-")), None)
    if power is not None:
        # With several places before the point, as in ##0.0E+0, the exponent goes in steps of so many.
        step = max(sum(token in _DIGITS for token in takewhile(".".__ne__, tokens[:power])), 1)
        exponent = value.adjusted() // step * step if value else 0
        width = tokens[power:].count("0")
        mantissa = _number(value.scaleb(-exponent), tokens[:power], language)
        return f"{mantissa}E{'-' if exponent < 0 else '+'}{abs(exponent):0{width}}"
    split = tokens.index(".") if "." in tokens[: places[-1]] else places[-1] + 1
    scale = len(list(takewhile(",".__eq__, tokens[places[-1] + 1 :])))
    decimals = [token for token in tokens[split:] if token in _DIGITS]
    rounded = value.scaleb(-3 * scale, _ARITHMETIC).quantize(Decimal(1).scaleb(-len(decimals)), context=_ARITHMETIC)
    whole, _, part = f"{rounded:f}".partition(".")
    part = part.rstrip("0").ljust(len("".join(decimals).rstrip("#?")), "0")
    grouped = "," in tokens[places[0] : min(split, places[-1])]
    tail = "".join(_literal(token) for token in tokens[max(split, places[-1] + 1) + scale :])
    return _whole(whole.lstrip("0"), tokens[:split], group if grouped else "") + (point + part if part else "") + tail


def _whole(digits: str, tokens: list[str], group: str) -> str:
    """Digits fill their places from the right, and the first place takes all that are left."""
    places = [index for index, token in enumerate(tokens) if token in _DIGITS]
    texts = ["" if token in (*_DIGITS, ",") else _literal(token) for token in tokens]
    zeros = [index for index in places if tokens[index] == "0"]
    digits = digits.zfill(len(places) - places.index(zeros[0])) if zeros else digits
    if not places:
        return "".join(texts) + digits
    if group:
        texts[places[0]] = re.sub(r"(?<=\d)(?=(\d{3})+$)", group, digits)
    else:
        for index in reversed(places):
            texts[index], digits = (digits, "") if index == places[0] else (digits[-1:], digits[:-1])
    return "".join(texts)


def _fraction(value: Decimal, tokens: list[str], start: int) -> str:
    found = re.match(
        r"([#0?,]+ +)?[#0?]+ */ *([1-9]\d{0,5}|[#0?]{1,6})(.*)", "".join(map(_spaced, tokens[start:])), re.S
    )
    if not found:
        return ""
    whole, part = divmod(Fraction(value), 1) if found[1] else (0, Fraction(value))
    fixed = found[2][0] in "123456789"
    below = int(found[2]) if fixed else part.limit_denominator(10 ** len(found[2]) - 1).denominator
    above = round(part * below)
    if found[1] and above in (0, below):
        text = str(whole + above // below)
    else:
        text = f"{whole} {above}/{below}" if whole else f"{above}/{below}"
    return "".join(map(_literal, tokens[:start])) + text + "".join(map(_literal, _TOKEN.findall(found[3])))


def _spaced(token: str) -> str:
    return " " if token in ("\\ ", '" "') else token


def _general(value: float) -> str:
    """Ten digits, as in a column that is wide enough; but a whole number keeps all of its own."""
    if value == int(value) and abs(value) < 10**20:
        return str(int(value))
    return f"{Decimal(f'{value:.10g}'):f}" if 1e-9 <= abs(value) < 10**20 else f"{value:.6G}"


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if len(token) > 1 and token[0] in '"\\[_*':
        return token[1:-1] if token[0] == '"' else token[1] if token[0] == "\\" else ""
    return token
