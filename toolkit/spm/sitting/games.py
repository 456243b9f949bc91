"""The games of one folder: starting them, finding the one that a key opens, and picking them up after a restart."""

import secrets
import threading
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock, Timeout

from spm.engine.box import Variant
from spm.engine.dice import Dice
from spm.model import CallError, Finding
from spm.sitting import entries
from spm.sitting.entries import FORMAT, GameEntry, Skill
from spm.sitting.kit import Kit, KitQuestion
from spm.sitting.question_order import question_cards
from spm.sitting.reader import Contents, QuestionReader
from spm.sitting.refusals import MOST_GAMES, TableRefusalError
from spm.sitting.results import PlayResults, saved_games
from spm.sitting.saved_game import SUFFIX, DamagedGameError, SavedGame
from spm.sitting.sitting import Sitting, new_key

_FINISHED_KEPT = 10
"""The keys of so many finished games still open them."""


class Games:
    """One process has the folder at a time. Files that cannot be opened are in `damaged`, and are never written to."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._lock, self._in_use = folder, threading.RLock(), _claimed(folder)
        self.damaged: list[Finding] = []
        self.sittings: dict[str, Sitting] = {}
        self._closed = PlayResults()
        self._reader_file: SavedGame | None = None
        self.reader: QuestionReader | None = None
        finished: list[SavedGame] = []
        for saved in saved_games(folder, self.damaged):
            if isinstance(saved.entries[0], entries.ReaderOpened):
                if self._reader_file:
                    self._closed.add(self._reader_file.entries)
                self._reader_file = saved
            elif isinstance(saved.entries[-1], entries.PutAway):
                self._closed.add(saved.entries)
            elif entries.ending(saved.entries):
                finished.append(saved)
                if len(finished) > _FINISHED_KEPT:
                    self._closed.add(finished.pop(0).entries)
            else:
                self._resume(saved)
        for saved in finished:
            self._resume(saved)

    def unfinished(self) -> list[Sitting]:
        return [sitting for sitting in self.sittings.copy().values() if not sitting.is_over]

    def opened_by(self, key: str) -> Sitting | None:
        return next((sitting for sitting in self.sittings.copy().values() if sitting.opens(key)), None)

    def named(self, game: str) -> Sitting:
        if sitting := self.sittings.get(game):
            return sitting
        raise TableRefusalError("no_game")

    def finished(self, game: str) -> Sitting:
        """Also one that was finished long ago."""
        if game not in self.sittings:
            files = (path for path in self.folder.glob(f"*{SUFFIX}") if path.stem == game)
            if (path := next(files, None)) and entries.ending((saved := SavedGame.read(path)).entries):
                return Sitting(saved)
        return self.named(game)

    def start(
        self, kit: Kit, questions: Sequence[KitQuestion], *, seed: int | None, variant: Variant | None, skill: Skill
    ) -> Sitting:
        """A game with nobody seated yet."""
        with self._lock:
            if len(self.unfinished()) >= MOST_GAMES:
                raise TableRefusalError("games")
            if not kit.board:
                raise TableRefusalError("no_board")
            seed, asked = secrets.randbits(128) if seed is None else seed, self._asked(reader=True)
            cards = question_cards(questions, asked, variant, Dice(seed + (1 << 256)))
            if variant == "choices" and not cards:
                raise TableRefusalError("no_choices")
            for old in [sitting for sitting in self.sittings.values() if sitting.is_over][:-_FINISHED_KEPT]:
                self._close(old)
            opened = entries.Opened(FORMAT, seed, new_key(), new_key(), variant, skill, kit, cards)
            sitting = Sitting(self._new_file("", opened))
            self.sittings[sitting.id] = sitting
            return sitting

    def put_away(self, game: str) -> None:
        with self._lock:
            (sitting := self.named(game)).put_away()
            self._close(sitting)
        sitting.on_change()

    def open_reader(self, contents: Contents, *, create: bool) -> QuestionReader | None:
        with self._lock:
            if create and not self._reader_file:
                self._reader_file = self._new_file("reader-", entries.ReaderOpened(FORMAT, new_key()))
            if self._reader_file and not self.reader:
                self.reader = QuestionReader(self._reader_file, contents, lambda: self._asked(reader=False))
            return self.reader

    def close(self) -> None:
        for sitting in self.sittings.values():
            sitting.close()
        self._in_use.release()

    def _resume(self, saved: SavedGame) -> None:
        try:
            self.sittings[saved.path.stem] = Sitting(saved)
        except DamagedGameError as fault:
            self.damaged.append(fault.finding)

    def _close(self, sitting: Sitting) -> None:
        self._closed.add(self.sittings.pop(sitting.id).saved.entries)

    def _asked(self, *, reader: bool) -> Counter[str]:
        results = PlayResults(self._closed.asked.copy())
        for sitting in self.sittings.copy().values():
            results.add(sitting.saved.entries.copy())
        if reader and self._reader_file:
            results.add(self._reader_file.entries.copy())
        return results.asked

    def _new_file(self, prefix: str, first: GameEntry) -> SavedGame:
        saved = SavedGame(self.folder / f"{prefix}{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}{SUFFIX}")
        try:
            saved.add([first])
        except OSError:
            saved.path.unlink(missing_ok=True)
            raise
        return saved


def _claimed(folder: Path) -> FileLock:
    """A folder that spm makes keeps itself out of git, since its files hold keys."""
    if not folder.exists():
        folder.mkdir(parents=True)
        (folder / ".gitignore").write_text("*\n", "utf-8")
    elif not folder.is_dir():
        raise CallError(f"{folder} is a file, and games are kept in a folder", "Name a folder with --games.")
    try:
        (lock := FileLock(folder / ".lock", thread_local=False)).acquire(timeout=2)
    except Timeout:
        hint = "Use its page or stop it first, or name another folder with --games."
        raise CallError(f'another "spm play" has the games in {folder}', hint) from None
    return lock
