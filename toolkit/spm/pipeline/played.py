"""What people's games say about an edition: tries and flags at each question's line, and the length of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from statistics import median
from typing import get_args

from spm.model import Edition, Finding, Question
from spm.model.entries import Difficulty
from spm.pipeline.question_keys import keys_of, wording_of
from spm.simulation.probability import interval
from spm.simulation.profiles import KNOWLEDGE
from spm.sitting.entries import Attempt, Complaint
from spm.sitting.results import PlayResults, saved_games

FEWEST_TRIES = 5


@dataclass(frozen=True, slots=True)
class Flag:
    """It is `settled` once the question has been changed."""

    complaint: Complaint
    remark: str
    date: str
    settled: bool


@dataclass(frozen=True, slots=True)
class PlayedQuestion:
    question: str
    file: str
    line: int
    inherited: bool
    tries: int
    right: int
    flags: list[Flag]
    difficulty: Difficulty | None
    proposed_difficulty: Difficulty | None


@dataclass(frozen=True, slots=True)
class PeoplesGames:
    """`minutes` is the median of the finished games, and the estimate is what `seconds` gives for the same turns."""

    games: int
    minutes: float | None
    estimated_minutes: float | None
    questions: list[PlayedQuestion]


def peoples_games(
    edition: Edition, questions: Sequence[Question], folder: Path, damaged: list[Finding]
) -> tuple[PeoplesGames, list[Question]]:
    """And the questions that it speaks of, in the same order: the flagged first, then those with a proposal."""
    results = PlayResults()
    for saved in saved_games(folder, damaged):
        results.add(saved.entries)
    rows = []
    wanted = set(map(id, questions))
    for question, keys in zip(
        edition.questions, keys_of(edition.questions) if results.tries or results.flags else (), strict=False
    ):
        tries = [attempt for key in keys for attempt in results.tries.pop(key, ())]
        flags = [
            Flag(it.complaint, it.remark, date.fromtimestamp(it.at).isoformat(), it.wording != wording_of(question))
            for key in keys
            for it in results.flags.pop(key, ())
        ]
        if (tries or flags) and id(question) in wanted:
            place, right = question.origin, sum(attempt.right for attempt in tries)
            row = PlayedQuestion(
                question.plain(question.question),
                place.file,
                place.line,
                place.inherited,
                len(tries),
                right,
                flags,
                question.difficulty,
                proposed_difficulty(question, tries),
            )
            rows.append((row, question))
    rows.sort(key=lambda it: (all(flag.settled for flag in it[0].flags), not it[0].proposed_difficulty, -it[0].tries))
    pace, finished = edition.seconds, results.finished
    estimates = [
        it.turns * pace.turn + it.questions * pace.question + it.chance_cards * pace.chance for _, it in finished
    ]
    minutes = [round(median(it) / 60, 1) if it else None for it in ([seconds for seconds, _ in finished], estimates)]
    return PeoplesGames(len(finished), minutes[0], minutes[1], [row for row, _ in rows]), [it for _, it in rows]


def proposed_difficulty(question: Question, tries: Sequence[Attempt]) -> Difficulty | None:
    """The one whose rate in test games is nearest, once the rate of its own lies outside the 95 % interval.

    Only first tries count, and only by those whom the question is for.
    """
    fair = [attempt.right for attempt in tries if attempt.first and attempt.child == question.for_children]
    if len(fair) < FEWEST_TRIES:
        return None
    known = KNOWLEDGE["child" if question.for_children else "casual"][question.audience]
    luck = 1 / len(question.choices) if question.choices else 0
    rates = {level: share + (1 - share) * luck for level, share in known.items()}
    low, high = interval(sum(fair), len(fair))
    nearest: Difficulty = min(get_args(Difficulty), key=lambda level: abs(rates[level] - sum(fair) / len(fair)))
    return None if low <= rates[question.difficulty] <= high or nearest == question.difficulty else nearest
