"""releases/NAME.json: the manifest of a whole game, with a name and the content that it was made from."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from spm.model import CallError, Edition
from spm.printing.faces.cards import PrintedCard
from spm.printing.faces.documents import Document
from spm.printing.plan.fingerprints import Fingerprint
from spm.printing.plan.manifest import FORMAT, JsonObject, Manifest, json_by_lines, line_with, manifest_in, read_json

_HINT = "Put back the file as spm wrote it, from git or a backup. If nothing was printed from it, delete it."
_FIELDS = {"release": "name"} | {key: key for key in ("number", "time", "edition", "pack", "content")}
"""Those that a manifest lacks, by their keys in the file."""
_LISTS = ("questions", "categories", "ingredients", "recipes", "chance", "pawns")


@dataclass
class Release(Manifest):
    """The highest `number` is the newest, and `time` settles a tie, as when two branches have each made one.

    `edition` is the name of the file that began the edition, since several editions may share a folder. `content` is
    that edition as plain data, with `extends` resolved. `path` is where the release was read.
    """

    name: str = ""
    number: int = 0
    time: str = ""
    edition: str = ""
    pack: bool = False
    content: JsonObject = field(default_factory=dict)
    path: Path = field(default_factory=Path, compare=False)

    def as_json(self) -> bytes:
        keys = ("number", "time", "edition", "pack", "target", "settings", "board", "documents", "cards", "content")
        head = {"format": FORMAT, "release": self.name}
        return json_by_lines(head | {key: getattr(self, key) for key in keys}, nested=("documents", "content"))

    def has_other_cards(self, decks: Mapping[str, Sequence[PrintedCard]]) -> bool:
        """A deck that it lacks does not count: the studio records only what was printed."""
        released = Counter((record["deck"], Fingerprint.recorded(record).content) for record in self.cards)
        known = decks if self.pack else {deck for deck, _ in released}
        return released != Counter((deck, card.content) for deck in known for card in decks.get(deck, ()))

    def differs_beyond_cards(self, documents: Sequence[Document], edition: Edition) -> bool:
        """Which recipes are in the cookbook depends on the card size, and all but their stories is on their cards."""
        for document in documents:
            if document.part != "cookbook" and (record := (self.documents or {}).get(document.name)):
                now = Fingerprint(document.digest, document.content, later=document.later)
                if not Fingerprint.recorded(record).says_the_same(now):
                    return True
        stories = {str(recipe.get("story", "")) for recipe in self.content.get("recipes", ())}
        return bool(stories) and not self.pack and stories != {recipe.story for recipe in edition.recipes}


def read_release(path: Path) -> Release | None:
    """None for a JSON file of another kind. Raises CallError for one that is damaged."""
    document = read_json(path, "release", _HINT)
    return (
        release_in(document, path) if isinstance(document, dict) and {"release", "format"} <= document.keys() else None
    )


def release_in(document: JsonObject, path: Path) -> Release:
    manifest, blank = manifest_in(document, path, "release", _HINT), Release()
    given = {}
    for key, name in _FIELDS.items():
        value = given[name] = document.get(key, usual := getattr(blank, name))
        if type(value) is not type(usual) or (key == "content" and not _is_content(value)):
            raise CallError(f'{path}:{line_with(key, path)}: the release is damaged at "{key}"', _HINT)
    return Release(**vars(manifest), **given, path=path)


def _is_content(content: dict[str, Any]) -> bool:
    def is_sound(key: str, value: Any) -> bool:
        if key in _LISTS:
            return isinstance(value, list) and all(isinstance(entry, dict) for entry in value)
        return isinstance(value, dict)

    return all(is_sound(*pair) for pair in content.items())
