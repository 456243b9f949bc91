"""What people's games say about each row, kept up to date while they play."""

import time
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from spm.model import Finding
from spm.pipeline.games_folder import games_folder
from spm.pipeline.played import peoples_games
from spm.sitting.saved_game import SUFFIX
from spm.web.preview.findings import Describer
from spm.web.studio.answers import AtTheTable, RowTries
from spm.web.studio.results import KeptResults


class PeoplesResults:
    """`seconds` is how long the last reading of the games took."""

    def __init__(self, path: Path, results: KeptResults, lock: AbstractContextManager[object]) -> None:
        self.shown, self.seconds = AtTheTable(), 0.0
        self.folder = games_folder(path)
        self._path, self._results, self._lock = path, results, lock
        self._read: tuple[object, object] = None, None

    def follow(self) -> bool:
        """Read the games again if they or the edition have changed, and say whether there is anything new to show."""
        outcome, stamps, started = self._results.outcome, self._stamps(), time.monotonic()
        self.seconds = 0
        if not (outcome and self._results.is_current) or (self._read[0] is outcome and self._read[1] == stamps):
            return False
        damaged: list[Finding] = []
        played, questions = peoples_games(outcome.edition, outcome.edition.questions, self.folder, damaged)
        self.seconds = time.monotonic() - started
        with self._lock:
            if outcome is not self._results.outcome or not self._results.is_current:
                return False
            ids = [self._results.id_of(question.origin) for question in questions]
        describer, before = Describer(self._path, outcome.edition.language), self.shown
        self._read = outcome, stamps
        self.shown = AtTheTable(
            games=played.games,
            minutes=played.minutes,
            estimated_minutes=played.estimated_minutes,
            questions={
                id_: RowTries(it.tries, it.right, it.flags, it.proposed_difficulty)
                for id_, it in zip(ids, played.questions, strict=True)
            },
            damaged=[describer.finding(finding) for finding in damaged],
        )
        return self.shown != before

    def _stamps(self) -> dict[str, tuple[int, int]]:
        stamps = {}
        for file in self.folder.glob(f"*{SUFFIX}"):
            with suppress(OSError):
                stamps[file.name] = (status := file.stat()).st_mtime_ns, status.st_size
        return stamps
