"""Finding the mistakes in an edition's own files of words, and the words that are left in English."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from spm.files import TEMPLATES
from spm.files.addresses import shown
from spm.model import Finding, Location, warning
from spm.model.phrasing import all_of, did_you_mean, listed, nearest, quoted
from spm.printing.theme.mentions import ANY, Mentions, matches, shipped_mentions
from spm.printing.theme.theme import Theme
from spm.printing.theme.words import Words, english_words, word_files, word_nodes, words_of

Keys = tuple[str, ...]

# The rulebook prints all that these hold, so an edition may add to them.
_OPEN = (("rules", "setup", "steps"), ("rules", "doubts", "asked"))
_ON_QUESTION_CARDS = (("cards", "answers"), ("cards", "roll_again"), ("cards", "accept"))
_ENOUGH, _ENOUGH_ON_CARDS = 162, 2
"""Translated texts. A number and not a share, so that a translation still passes when words are added."""


def unknown_words(theme: Theme, own: Mentions) -> Iterator[Finding]:
    """`own` is what the edition's own templates mention."""
    for path in word_files(theme):
        if not path.is_relative_to(TEMPLATES) and (root := word_nodes(path)):
            yield from _WordFile(path, own).findings(root, english_words(), ())


def untranslated(theme: Theme, *, lone_deck: bool) -> Iterator[Finding]:
    files, words = word_files(theme), words_of(replace(theme, cameraman=""))
    if theme.translation or not files or any(path.is_relative_to(TEMPLATES) for path in files):
        return
    plain = {key: value for key, value in english_words().items() if key != "named"}
    english = {keys: text for keys, text in _leaves(plain) if not lone_deck or keys in _ON_QUESTION_CARDS}
    left = [".".join(keys) for keys, text in english.items() if _word_at(words, keys).split() == text.split()]
    if len(english) - len(left) < (_ENOUGH_ON_CARDS if lone_deck else _ENOUGH):
        yield warning(
            "untranslated",
            Location(shown(files[0])),
            f"{len(left)} of the {len(english)} texts are missing or still in English: {all_of(left, 5)}",
            "Translate them here. The built-in templates/words/en.yaml has all the keys.",
        )


class _WordFile:
    def __init__(self, path: Path, own: Mentions) -> None:
        self._path = path
        self._own_keys = own.keys - shipped_mentions().keys - {(ANY, ANY)} if own.keys else set()
        self._own_blanks = own.blanks - shipped_mentions().blanks if own.blanks else set()

    def findings(self, node: yaml.Node, english: Words, keys: Keys) -> Iterator[Finding]:
        pairs = node.value if isinstance(node, yaml.MappingNode) else []
        last = {key.value: key for key, _ in pairs}
        for key, value in pairs:
            name = key.value
            if last[name] is not key:
                message = f"{quoted(name)} is given again on line {last[name].start_mark.line + 1}, so this is not used"
                yield self._warning(key, message, "Keep one, with all the words of both.")
                continue
            ours = english.get(name)
            if ours is None:
                guess = nearest(name, [each for each in english if each not in last])
                if not self._is_used(keys, name, misspelt=bool(guess)):
                    yield self._unknown(key, keys, guess or nearest(name, english), english)
            elif isinstance(ours, dict):
                yield from self.findings(value, ours, (*keys, name))
            elif isinstance(value, yaml.ScalarNode) and value.value:
                yield from self._blanks(key, value.value, ours, english)

    def _is_used(self, keys: Keys, name: str, *, misspelt: bool) -> bool:
        parent = keys[-1] if keys else "words"
        used = {key for under, key in self._own_keys if under == parent or (under == ANY and key != ANY)}
        return name in used or (not misspelt and (keys in _OPEN or any(matches(key, name) for key in used)))

    def _unknown(self, key: yaml.Node, keys: Keys, guess: str | None, english: Words) -> Finding:
        under = f" under {quoted('.'.join(keys))}" if keys else ""
        homes = [path[:-1] for path in _paths(english_words()) if path[-1] == key.value]
        if homes:
            home = max(homes, key=lambda home: sum(a == b for a, b in zip(home, keys, strict=False)))
            place = f"under {quoted('.'.join(home))}" if home else "at the start of its line"
            hint = f"{did_you_mean(guess)}A key of this name belongs {place}: check its indentation."
        else:
            hint = f"{did_you_mean(guess)}The keys here are {all_of(english, 12)}."
        return self._warning(key, f"there is no word {quoted(key.value)}{under}, so it is never printed", hint)

    def _blanks(self, key: yaml.Node, text: str, ours: str, siblings: Words) -> Iterator[Finding]:
        typed, needed = _blanks_in(text), _blanks_in(ours)
        # The singular is given the number too.
        filled = needed + _blanks_in(siblings.get("many", "")) * (key.value == "one")
        lost = [blank for blank in needed if blank not in typed]
        unknown = [blank for blank in typed if blank not in filled and blank[1:-1] not in self._own_blanks]
        for blank in unknown:
            guess = nearest(blank, filled) or next(iter(lost), None)
            hint = (
                f"This text can have {listed(dict.fromkeys(filled), 'and')}." if filled else "This text has no blanks."
            )
            message = f"{blank} is not filled in, so it would be printed as it stands"
            yield self._warning(key, message, did_you_mean(guess) + hint)
        if lost and not unknown:
            message = f"{quoted(key.value)} has lost {listed(lost, 'and')}, so what goes there is not printed"
            yield self._warning(key, message, f"Put it back. The English is {quoted(ours, 200)}.")

    def _warning(self, key: yaml.Node, message: str, hint: str) -> Finding:
        place = Location(shown(self._path), key.start_mark.line + 1, key.start_mark.column + 1, len(key.value))
        return warning("unknown-word", place, message, hint)


def _blanks_in(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"\{+[^{}]{1,40}\}+", text)))


def _paths(words: Words, keys: Keys = ()) -> Iterator[Keys]:
    for key, value in words.items():
        yield (*keys, key)
        if isinstance(value, dict):
            yield from _paths(value, (*keys, key))


def _leaves(words: Words) -> Iterator[tuple[Keys, str]]:
    return ((keys, text) for keys in _paths(words) if isinstance(text := _word_at(words, keys), str))


def _word_at(words: Any, keys: Keys) -> Any:
    for key in keys:
        words = words[key]
    return words
