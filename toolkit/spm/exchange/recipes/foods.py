"""Finding the food that a line of ingredients names, so that "200 g mature Cheddar, grated" is cheese."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from spm.exchange.limits import MOST_SEARCHED
from spm.exchange.recipes.thresholds import FOOD_WORDS, NEW_NAME_WORDS, ROOT
from spm.exchange.recipes.words import WORD, CookingLanguage, Phrase


@dataclass(frozen=True, slots=True)
class FoodMatch:
    """`start` and `end` are the place of the words in the name."""

    key: str
    start: int
    end: int


class FoodFinder:
    """Looks for the phrases of `index`, in the grammar of one language."""

    def __init__(self, language: CookingLanguage, index: dict[Phrase, str]) -> None:
        self._language, self._index = language, index
        self._breaks = set(language.words("breaks"))
        self._descriptions = set(language.stems(" ".join(language.words("descriptions"))))
        self._parts = set(language.stems(" ".join(language.words("parts") + language.words("of"))))

    def find(self, name: str) -> FoodMatch | None:
        """The food that is meant: stock in "chicken stock", chicken in "chicken legs", none in "rice paper"."""
        words = self._head(name)
        stems = self._language.stems(" ".join(word[0] for word in words))
        for start, end in self._spans(stems):
            key = self._index.get(stems[start:end])
            if not key and end == start + 1 and self._language.data["compounds"]:
                key = self._in_compound(words[start][0])
            if key:
                return FoodMatch(key, words[start].start(), words[end - 1].end())
        return None

    def plain_name(self, name: str) -> FoodMatch | None:
        """For a food that is not known, the words that name it, without "large", "chopped" and the like."""
        words = [it for it in self._head(name) if self._language.stems(it[0])[0] not in self._descriptions]
        words = words[:NEW_NAME_WORDS] if self._language.data["food_first"] else words[-NEW_NAME_WORDS:]
        return FoodMatch("", words[0].start(), words[-1].end()) if words else None

    def _head(self, name: str) -> list[re.Match[str]]:
        """The words before any comma, "or" or "for", leaving out what is in brackets."""
        words: list[re.Match[str]] = []
        bare = re.sub(r"\([^()]*\)", lambda found: " " * len(found[0]), name[:MOST_SEARCHED])
        for word in re.finditer(rf"{WORD.pattern}|[,;:(]| [-–] ", bare):
            breaks = words and word[0].lower() in self._breaks and bare[word.start() - 1] != "-"
            if word[0].isalpha() and not breaks:
                words.append(word)
            elif any(self._language.stems(it[0])[0] not in self._descriptions for it in words):
                break
        return [word for word in words if WORD.fullmatch(word[0])]

    def _spans(self, stems: Phrase) -> Iterator[tuple[int, int]]:
        """The runs of words that may be the food, the likeliest first."""
        count, first = len(stems), self._language.data["food_first"]
        for at in range(count) if first else reversed(range(count)):
            for length in range(min(FOOD_WORDS, count - at if first else at + 1), 0, -1):
                yield (at, at + length) if first else (at + 1 - length, at + 1)
            if stems[at] not in self._descriptions and stems[at] not in self._parts:
                return

    def _in_compound(self, word: str) -> str | None:
        """The food is the last part, as in "cornflour", unless that is a part of one, as in "chickenbreast"."""
        cuts = range(ROOT, len(word) - ROOT + 1)
        stems = self._language.stems
        for cut in cuts:
            if stems(word[cut:])[0] in self._parts:
                for start in (0, *range(ROOT, cut - ROOT + 1)):
                    owner = word[start:cut]
                    if key := self._index.get(stems(owner)) or self._index.get(stems(owner.removesuffix("s"))):
                        return key
        return next((key for cut in cuts if (key := self._index.get(stems(word[cut:])))), None)


def mentioned(text: str, language: CookingLanguage, index: dict[Phrase, str]) -> Iterator[str]:
    """The key of each phrase of the index that stands in the text, in their order."""
    stems, at = language.stems(text), 0
    while at < len(stems):
        length = next((it for it in range(FOOD_WORDS, 0, -1) if stems[at : at + it] in index), 0)
        if length:
            yield index[stems[at : at + length]]
        at += length or 1
