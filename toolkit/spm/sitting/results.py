"""What a folder's games have shown: each question's tries and flags, and how long the finished games took."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from spm.model import Finding
from spm.sitting.entries import (
    Attempt,
    Began,
    Decided,
    Ended,
    Flagged,
    GameEntry,
    ReaderOpened,
    ReadOut,
    ending,
    standing,
)
from spm.sitting.saved_game import SUFFIX, DamagedGameError, SavedGame

_LONGEST_THOUGHT = 300
"""A longer wait for one decision is a break, and counts as so many seconds."""


@dataclass
class PlayResults:
    """`tries` are people's alone, but a question that was put to a bot has been `asked` all the same."""

    asked: Counter[str] = field(default_factory=Counter)
    tries: defaultdict[str, list[Attempt]] = field(default_factory=lambda: defaultdict(list))
    flags: defaultdict[str, list[Flagged]] = field(default_factory=lambda: defaultdict(list))
    finished: list[tuple[float, Ended]] = field(default_factory=list)
    """Each game's seconds, and what happened in them."""

    def add(self, entries: Sequence[GameEntry]) -> None:
        decisions: Iterable[Decided] = standing(entries)
        if isinstance(entries[0], ReaderOpened):
            self.asked.update(entry.question.key for entry in entries if isinstance(entry, ReadOut))
            decisions = _last_marks(entries)
        else:
            self.asked.update(it.tried.question for it in decisions if it.tried and it.tried.first)
        for decided in decisions:
            if decided.tried and not decided.bot:
                self.tries[decided.tried.question].append(decided.tried)
        for entry in entries:
            if isinstance(entry, Flagged):
                self.flags[entry.question].append(entry)
        if ended := ending(entries):
            times = [entry.at for entry in entries if isinstance(entry, Began | Decided)]
            seconds = sum(min(max(then - at, 0), _LONGEST_THOUGHT) for at, then in pairwise(times))
            self.finished.append((seconds, ended))


def saved_games(folder: Path, damaged: list[Finding]) -> Iterator[SavedGame]:
    """The oldest first."""
    for path in sorted(folder.glob(f"[!.]*{SUFFIX}")):
        try:
            yield SavedGame.read(path)
        except DamagedGameError as fault:
            damaged.append(fault.finding)


def _last_marks(entries: Sequence[GameEntry]) -> list[Decided]:
    """A reader may change their mind."""
    steps = [entry for entry in entries if isinstance(entry, ReadOut | Decided)]
    return [it for it, then in pairwise([*steps, None]) if isinstance(it, Decided) and not isinstance(then, Decided)]
