"""Comparing two versions of an edition by meaning. Files, lines and the order of entries do not count."""

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Any

from rapidfuzz import fuzz, process

from spm.content.schema.published import ENTRY_LISTS
from spm.model import Edition, Entry, fold
from spm.model.change import NAMED_BY, EntryChange
from spm.pipeline.diff.content import Content, picture_identity

_Data = dict[str, Any]
_ANCHORS = {"questions": "answer", "recipes": "collect", "ingredients": "category", "chance": "effect"}
_ALIKE = 60
"""How alike two names must be, in per cent, for entries that agree in their anchor to be one that was reworded."""


def changes_between(before: Content, after: Content, edition: Edition) -> list[EntryChange]:
    """`after` is the `edition` as it is recorded."""
    changes = list(_of_one("edition", before, after, edition))
    for deck in ENTRY_LISTS:
        changes += _of_a_deck(deck, before.get(deck, []), after.get(deck, []), getattr(edition, deck))
    changes += _of_one("cameraman", before, after, edition.cameraman)
    return [*changes, *_of_one("board", before, after, edition.board)]


def _of_one(key: str, before: Content, after: Content, entry: Entry | None) -> Iterator[EntryChange]:
    """Settings are named by their dotted paths. A lone deck that states none has the usual ones."""
    usual = {"language": "en"} if key == "edition" else {}
    old, new = (usual | dict(_flattened(content.get(key, {}))) for content in (before, after))
    if old != new:
        yield EntryChange(key, old, new, 0 if old else None, entry if new else None)


def _flattened(data: _Data, start: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in data.items():
        if isinstance(value, dict) and "file" not in value:
            yield from _flattened(value, f"{start}{key}.")
        elif start or key != "format":
            yield start + key, value


def _of_a_deck(deck: str, before: list[_Data], after: list[_Data], entries: Sequence[Entry]) -> Iterator[EntryChange]:
    key = NAMED_BY.get(deck, "name")
    old, new = dict(enumerate(map(_meaning, before))), dict(enumerate(map(_meaning, after)))
    pairs: dict[int, tuple[int, _Data, _Data]] = {}

    def identity(entry: _Data, name: object = None) -> Hashable:
        picture = picture_identity(entry.get("image")) if deck == "questions" else ""
        return fold(str(name or entry.get(key, ""))), picture

    def anchor(entry: _Data) -> str:
        return json.dumps(entry.get(_ANCHORS.get(deck, "")))

    def pair(number: int, index: int) -> None:
        pairs[number] = index, old.pop(index), new.pop(number)

    def pair_by(
        of_old: Callable[[_Data], Hashable], of_new: Callable[[_Data], Iterable[Hashable]] | None = None
    ) -> None:
        waiting: dict[Hashable, list[int]] = defaultdict(list)
        for index, entry in reversed(old.items()):
            waiting[of_old(entry)].append(index)
        for number, entry in list(new.items()):
            marks = of_new(entry) if of_new else [of_old(entry)]
            if found := next((waiting[mark] for mark in marks if mark and waiting.get(mark)), None):
                pair(number, found.pop())

    pair_by(lambda entry: json.dumps(entry, sort_keys=True))
    pair_by(lambda entry: fold(str(entry.get("id", ""))))
    pair_by(identity)
    pair_by(identity, lambda entry: [identity(entry, name) for name in entry.get("formerly", ())])
    # A question with a new picture, and then one that is reworded.
    pair_by(lambda entry: (fold(str(entry.get(key, ""))), anchor(entry)))
    names: dict[str, dict[int, str]] = defaultdict(dict)
    for index, entry in old.items():
        names[anchor(entry)][index] = str(entry.get(key, ""))
    for number, entry in list(new.items()):
        alike = names[anchor(entry)]
        if found := process.extractOne(
            entry.get(key, ""), alike, scorer=fuzz.ratio, processor=fold, score_cutoff=_ALIKE
        ):
            del alike[found[2]]
            pair(number, found[2])

    for number, (index, was, now) in sorted(pairs.items()):
        if was != now:
            yield EntryChange(deck, was, now, index, entries[number])
    yield from (EntryChange(deck, entry, {}, index) for index, entry in old.items())
    yield from (EntryChange(deck, {}, entry, None, entries[number]) for number, entry in new.items())


def _meaning(entry: _Data) -> _Data:
    """An entry says "false" only where the edition says otherwise, and that is the same as saying nothing."""
    return {key: value for key, value in entry.items() if value is not False}
