"""The words of recipes in each language, from languages/CODE/recipes.toml."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

from spm.exchange.recipes.thresholds import ROOT
from spm.exchange.thresholds import HEAD
from spm.files.languages import language_data

WORD = re.compile(r"[^\W\d_]+")
Phrase = tuple[str, ...]


def split(text: str) -> list[str]:
    return [word for part in text.split(",") if (word := part.strip())]


@cache
def every(*keys: str) -> frozenset[str]:
    """The words under the keys, in all languages."""
    return frozenset(word for cookery in languages().values() for key in keys for word in cookery.words(key))


def any_of(*keys: str) -> str:
    """A pattern for `every` word, the longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(every(*keys), key=lambda word: (-len(word), word))))})"


class CookingLanguage:
    """`foods` and `utensils` have the names under each key, with the card's name first."""

    def __init__(self, code: str, data: dict[str, Any]) -> None:
        self.code, self.data = code, data
        piles = data["foods"].values() if code == "en" else [data["foods"]]
        self.foods = {key: split(names) for pile in piles for key, names in pile.items()}
        self.utensils = {key: split(names) for key, names in data["utensils"].items()}
        self._endings = "".join(self.words("endings"))

    def words(self, key: str, table: str = "words") -> list[str]:
        return split(self.data.get(table, {}).get(key, ""))

    def stems(self, text: str) -> Phrase:
        """Each word in a form that its singular and plural share."""
        return tuple(_stem(word, self._endings) for word in WORD.findall(text))

    def index(self, names: dict[str, list[str]]) -> dict[Phrase, str]:
        return {self.stems(name): key for key, listed in names.items() for name in listed}


@lru_cache(maxsize=50_000)
def _stem(word: str, endings: str) -> str:
    letters = "".join(it for it in unicodedata.normalize("NFD", word.casefold()) if not unicodedata.combining(it))
    stem = letters[: max(ROOT, len(letters.rstrip(endings)))]
    return stem[:-1] if len(stem) > ROOT and stem[-1] == stem[-2] else stem


@cache
def languages() -> dict[str, CookingLanguage]:
    return {code: CookingLanguage(code, data) for code, data in language_data("recipes").items()}


@cache
def piles() -> dict[str, str]:
    """The kind of pile that each food belongs in."""
    return {key: pile for pile, foods in languages()["en"].data["foods"].items() for key in foods}


@cache
def _known(code: str) -> frozenset[str]:
    language = languages()[code]
    tables = (language.data["words"], language.data["actions"], language.foods, language.utensils)
    return frozenset(WORD.findall(" ".join(str(names) for table in tables for names in table.values()).lower()))


def language_in(text: str, likeliest: str = "en") -> CookingLanguage:
    """The language that knows the most of the text's words."""
    found = set(WORD.findall(text[:HEAD].lower()))
    return languages()[max(languages(), key=lambda code: (len(found & _known(code)), code == likeliest))]


@cache
def food_words() -> frozenset[str]:
    names = (name.lower() for language in languages().values() for food in language.foods.values() for name in food)
    return (frozenset(form for name in names for form in (name, name.rstrip("s"))) | every("staples")) - every("breaks")
