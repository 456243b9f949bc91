"""What a workbook leaves to the language of whoever opens it: the decimal point, and how a date is written."""

import re
from dataclasses import dataclass
from functools import cache

from spm.exchange import vocabulary

_NAMED = re.compile(r"\[\$[^\]-]*-(?:([0-9A-F]{1,8})|([a-z]{2})\b[^\]]*)\]", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Conventions:
    """`truth` is false, then true."""

    name: str
    point: str
    group: str
    truth: list[str]
    short_date: str


@cache
def conventions(language: str) -> Conventions:
    from babel import Locale
    from babel.numbers import get_decimal_symbol, get_group_symbol

    locale, own = Locale(vocabulary.known_language(language)), vocabulary.in_language(language, "spreadsheet")
    # Not every typeface has the narrow space of French numbers.
    point, group = get_decimal_symbol(locale), get_group_symbol(locale).replace("\u202f", "\xa0")
    return Conventions(locale.english_name or language, point, group, own["truth"], own["short_date"])


def language_named(pattern: str) -> str:
    """The language that a number format asks for, as [$-406] and [$-da-DK] do; else nothing."""
    found = _NAMED.search(pattern)
    if not found:
        return ""
    number, code = int(found[1] or "0", 16) & 0x3FF, (found[2] or "").lower()
    known = vocabulary.languages().items()
    return next((key for key, data in known if key == code or data["spreadsheet"]["number"] == number), "")
