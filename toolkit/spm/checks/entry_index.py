"""From a place in a file back to the entry that stands there."""

from bisect import bisect_right
from collections.abc import Iterator

from spm.model import Edition, Entry, Location


def entries(edition: Edition) -> Iterator[Entry]:
    """Everything that has a place, the edition itself first."""
    yield edition
    for deck in (edition.questions, edition.categories, edition.ingredients, edition.recipes, edition.chance):
        yield from deck
    yield from edition.pawns
    yield from filter(None, (edition.cameraman, edition.board))


class EntryIndex:
    def __init__(self, edition: Edition) -> None:
        self._files: dict[str, list[Entry]] = {}
        for entry in sorted(entries(edition), key=_start):
            self._files.setdefault(entry.origin.file, []).append(entry)
        self._translated = {
            place: entry for entry in entries(edition) for place in (entry.origin.translated or {}).values()
        }

    def entry_at(self, location: Location) -> Entry | None:
        """The last entry to begin at or before the place."""
        if location in self._translated:
            return self._translated[location]
        written = self._files.get(location.file, [])
        index = bisect_right(written, (location.line, location.column), key=_start)
        return written[index - 1] if index else None


def _start(entry: Entry) -> tuple[int, int]:
    return entry.origin.line, entry.origin.column
