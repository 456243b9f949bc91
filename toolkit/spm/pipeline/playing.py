"""An edition for people to play: where its games are kept, and a copy of it as its files are now."""

import threading
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from spm.model import CallError, Finding
from spm.pipeline.games_folder import games_folder
from spm.pipeline.outcome import Outcome
from spm.pipeline.play_kit import KitMaker
from spm.pipeline.screen_pictures import KeptPictures
from spm.pipeline.validation import validate
from spm.pipeline.watching import Watch
from spm.sitting.kit import Kit, KitBoard, KitQuestion
from spm.sitting.saved_game import SUFFIX


class PlayedEdition:
    """It is read again when its files have changed. Any thread may call it, and one at a time draws."""

    def __init__(self, path: Path, games: Path | None = None, language: str | None = None) -> None:
        self._path, self._translation, self.games = path, language, games or games_folder(path)
        self.pictures = KeptPictures(self.games)
        self._lock, self._watch = threading.RLock(), Watch(path, lambda: None)
        self._outcome: Outcome | None = None
        self._copied: Outcome | None = None
        self._copy: tuple[Kit, list[KitQuestion]] | None = None
        self._board: KitBoard | None = None

    @property
    def language(self) -> str:
        return self._outcome.edition.language if self._outcome else "en"

    def outcome(self) -> Outcome:
        with self._lock:
            if self._watch.changed() or not self._outcome:
                self._outcome = validate(self._path, language=self._translation)
                self._watch.follow(self._outcome)
            return self._outcome

    def errors(self) -> list[Finding]:
        return [finding for finding in self.outcome().findings if finding.severity == "error"]

    def can_be_served(self, *, only_reader: bool) -> bool:
        """Games that have begun have their own copy of the edition, so its errors do not stop them."""
        return not self.errors() or (not only_reader and any(self.games.glob(f"*{SUFFIX}")))

    def contents(self) -> tuple[Kit, Sequence[KitQuestion]]:
        """Without the board. While the files have errors, it is the last good copy."""
        with self._lock:
            if not (self._copy and self.errors()):
                self._refresh()
            assert self._copy
            return self._copy

    def for_a_game(self) -> tuple[Kit, Sequence[KitQuestion]]:
        with self._lock:
            self._refresh()
            assert self._copy and self._copied
            self._board = self._board or KitMaker(self._copied.edition, self.pictures).board()
            return replace(self._copy[0], board=self._board), self._copy[1]

    def close(self) -> None:
        self._watch.close()

    def _refresh(self) -> None:
        if errors := self.errors():
            place = errors[0].location
            raise CallError(f"{place.file}:{place.line}: {errors[0].message}", errors[0].hint)
        if self._outcome and not (self._outcome is self._copied and self.pictures.folder.is_dir()):
            maker = KitMaker(self._outcome.edition, self.pictures)
            self._copy, self._copied, self._board = (maker.kit(), maker.questions()), self._outcome, None
