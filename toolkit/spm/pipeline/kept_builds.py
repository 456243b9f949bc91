"""Remembering what a build was given and what it made, so that the next can stop early if nothing has changed."""

import os
import pickle
from pathlib import Path

from spm.content.kept_decks import KeptDecks
from spm.files.publishing import JOURNAL
from spm.files.shipped import LANGUAGES
from spm.model import Edition
from spm.pipeline.ordering import Order
from spm.pipeline.outcome import Outcome
from spm.printing.paper.checksum import digest
from spm.printing.render.cache import Cache
from spm.printing.theme.file_digests import file_digest
from spm.printing.theme.theme import Theme, installed


class LastBuild:
    """The last build into one folder. One that reads a manifest or a colour profile is not remembered."""

    def __init__(
        self, out: Path, order: Order, source: str, read: Outcome, decks: KeptDecks, theme: Theme, baseline: str
    ) -> None:
        self._out, self._key = out, digest("last build", os.path.realpath(out))
        self._cache = Cache("on" if order.cache and not (order.since or order.icc) else "off")
        pictures = {found.path for kept in decks.now.values() for _, _, found in kept.lookups if found}
        self._given = self._cache.path and digest(
            repr((order, out, source, read.findings, read.advice, list(decks.now), theme.folders, theme.key)),
            baseline,
            *(kept.text for kept in decks.now.values()),
            *(f"{path} {file_digest(path)}" for path in sorted(pictures)),
            *map(installed, (Path(__file__).parents[1], LANGUAGES)),
        )

    def outcome(self, edition: Edition) -> Outcome | None:
        """Its outcome, if it was given the same as this build and its files are still as it left them."""
        given, files, said = self._cache.recall_value(self._key) or (None, {}, b"")
        if not given or given != self._given or os.path.lexists(self._out / JOURNAL):
            return None
        if not all(_holds(self._out / name, known) for name, known in files.items()):
            return None
        return Outcome(edition, *pickle.loads(said))

    def keep(self, outcome: Outcome, files: dict[str, str]) -> None:
        if self._given and "notices" not in outcome.details:
            said = pickle.dumps((outcome.findings, outcome.details, outcome.advice))
            self._cache.keep_value(self._key, (self._given, files, said))


def _holds(file: Path, known: str) -> bool:
    try:
        return not file.is_symlink() and digest(file.read_bytes()) == known
    except OSError:
        return False
