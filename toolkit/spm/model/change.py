"""How one entry differs between two versions of an edition."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from spm.model.entries import Entry

NAMED_BY = {"questions": "question", "chance": "text"}
"""The key that names an entry of these decks. In the others it is `name`."""


@dataclass(frozen=True, slots=True)
class EntryChange:
    """`before` and `after` are plain data with the keys of format 1, and one is empty for an entry that is not there.

    `deck` may also be "edition", "board", "pawns" or "cameraman". `index` is the entry's place in its earlier deck,
    and `entry` is what it has become.
    """

    deck: str
    before: Mapping[str, Any]
    after: Mapping[str, Any]
    index: int | None = None
    entry: Entry | None = None

    @property
    def kind(self) -> Literal["added", "removed", "changed"]:
        return "added" if self.index is None else "removed" if self.entry is None else "changed"

    @property
    def name(self) -> str:
        return self.name_in(self.after or self.before)

    def name_in(self, data: Mapping[str, Any]) -> str:
        return str(data.get(NAMED_BY.get(self.deck, "name"), self.deck))

    @property
    def fields(self) -> dict[str, tuple[Any, Any]]:
        """The value before and after of each key that differs. None stands for a key that is not given."""
        pairs = {key: (self.before.get(key), self.after.get(key)) for key in {**self.after, **self.before}}
        return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}


def value_text(value: Any) -> str:
    """A field's value for people to read. A recipe's line has its amount first."""
    if isinstance(value, dict):
        if "name" in value:
            return f"{value.get('amount', '')} {value['name']}"
        return ", ".join(f"{key}: {value_text(part)}" for key, part in value.items())
    if isinstance(value, list):
        return " · ".join(map(value_text, value))
    return "yes" if value is True else "" if value is None else str(value).rstrip("\n")
