"""A recipe as its source has it, before any card is chosen."""

import re
import unicodedata
from dataclasses import dataclass, field

from spm.exchange.recipes.words import CookingLanguage, language_in

MOST_INGREDIENTS = 200
MOST_STEPS = 100
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffe\uffff]")


def tidy(text: str) -> str:
    """On one line, and without what cannot be seen."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


@dataclass(frozen=True, slots=True)
class IngredientLine:
    """`group` is the part of the dish that it is listed under, such as "sauce". `link` is the "of" after an amount."""

    name: str
    amount: str = ""
    group: str = ""
    link: str = ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.amount, self.link, self.name)))


@dataclass(slots=True)
class RawRecipe:
    """`photos` are bytes, or names of files; the first that can be read is used."""

    line: int
    name: str = ""
    ingredients: list[IngredientLine] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    utensils: list[str] = field(default_factory=list)
    serves: str = ""
    time: str = ""
    story: str = ""
    photos: list[bytes | str] = field(default_factory=list)
    doubts: list[tuple[str, str]] = field(default_factory=list)
    """Each is a message, and the line that it is about, if any."""

    def language(self, likeliest: str = "en") -> CookingLanguage:
        lines = (f"{line.amount} {line.name}" for line in self.ingredients)
        return language_in(" ".join([self.name, *lines, *self.steps]), likeliest)


def under_heading(heading: str, steps: list[str]) -> list[str]:
    """The steps of one part of a method, with its heading in front of the first."""
    heading = heading.rstrip(": ")
    if not heading:
        return steps
    return [f"{heading}: {steps[0]}", *steps[1:]] if steps else [heading]
