"""The engine, stopped at the decision that is due.

The engine calls its players and waits for their picks, so it runs on a thread of its own. That thread and its caller
take turns, and never run at once.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from queue import SimpleQueue
from typing import Any, Literal

from spm.engine.box import Card
from spm.engine.dice import Dice
from spm.engine.game import Game
from spm.engine.player import Move, Player
from spm.engine.questions import answerers
from spm.engine.turns import play
from spm.model.entries import Audience, Difficulty
from spm.simulation.series import MOST_TURNS
from spm.sitting.kit import KitQuestion

DecisionKind = Literal["roll", "move", "immunity", "question", "choice", "judge", "take", "give", "category"]
WRONG_AND_SEEN = "wrong and seen"
"""A pick that is never offered. The answer has been shown, so whoever has a try to come misses without being asked."""


@dataclass(frozen=True, slots=True)
class Due:
    """`options` has what the engine is given for each pick, by the pick's name. `by` asks a bot for one of those."""

    seat: int
    kind: DecisionKind
    options: Mapping[str, Any]
    by: Callable[[Player], Any]

    def pick_of(self, bot: Player) -> str:
        chosen = self.by(bot)
        return next(name for name, option in self.options.items() if option == chosen)


@dataclass(frozen=True, slots=True)
class Asking:
    """A question going round. `waiting` has the seats with a try to come, and `picked` the choices made.

    The engine has yet to call on so many seats whose try is `skipped`.
    """

    question: KitQuestion
    place: tuple[int, int]
    waiting: tuple[int, ...]
    picked: tuple[int, ...] = ()
    tries: int = 0
    skipped: int = 0


class IllegalPickError(Exception):
    """The pick with this number, from 0, is not among the options at its point in the game."""


class _ClosedError(Exception):
    pass


class PausedGame:
    """`due` is None once the game is over. `asking` is the last question."""

    def __init__(self, game: Game, questions: Sequence[Sequence[KitQuestion]]) -> None:
        self.game, self.questions = game, questions
        self.due: Due | None = None
        self.asking: Asking | None = None
        self.picks = 0
        self.times_asked: dict[tuple[int, int], int] = {}
        self._script: deque[str] = deque()
        self._to_engine: SimpleQueue[str | None] = SimpleQueue()
        self._from_engine: SimpleQueue[Due | Exception | None] = SimpleQueue()

    def start(self, picks: Iterable[str]) -> None:
        """Play as far as the picks go."""
        self._script.extend(picks)
        self.game.dice = _ThrownDice(self.game.dice, self._throw)
        threading.Thread(target=self._play, daemon=True).start()
        self._wait()

    def take(self, pick: str) -> None:
        self._to_engine.put(pick)
        self._wait()

    def close(self) -> None:
        self._to_engine.put(None)

    def end_after(self, round_: int) -> None:
        """As if the edition had that many rounds (X6)."""
        self.game.rules = replace(self.game.rules, rounds=round_)

    def ask(self, seat: int, kind: DecisionKind, options: Mapping[str, Any], by: Callable[[Player], Any]) -> Any:
        """On the engine's thread."""
        if not self._script:
            self._from_engine.put(Due(seat, kind, options, by))
            if (pick := self._to_engine.get()) is None:
                raise _ClosedError
            self._script.append(pick)
        name, options = self._script.popleft(), {**options, WRONG_AND_SEEN: None} if kind == "judge" else options
        if name not in options:
            raise IllegalPickError(self.picks)
        self.picks += 1
        return options[name]

    def begin_question(self) -> Asking:
        """The engine's question. It is the same one for as long as somebody has a try to come."""
        if not (self.asking and self.asking.waiting):
            card, place = at = self.game.question
            line = answerers(self.game, self.game.seat, self.game.box.question_cards[card][place])
            self.asking = Asking(self.questions[card][place], at, tuple(line))
            self.times_asked[at] = self.times_asked.get(at, 0) + 1
        return self.asking

    def _throw(self) -> None:
        self.ask(self.game.seat, "roll", {"roll": None}, lambda bot: None)

    def _play(self) -> None:
        try:
            play(self.game, [_Chair(self, seat) for seat in range(self.game.seats)], MOST_TURNS)
            self._from_engine.put(IllegalPickError(self.picks) if self._script else None)
        except Exception as fault:
            self._from_engine.put(fault)

    def _wait(self) -> None:
        news = self._from_engine.get()
        if isinstance(news, Exception):
            raise news
        self.due = news


class _ThrownDice(Dice):
    """The same dice, but they wait for their player."""

    def __init__(self, dice: Dice, throw: Callable[[], None]) -> None:
        self.fraction, self._throw = dice.fraction, throw

    def roll(self) -> int:
        self._throw()
        return super().roll()


class _Chair:
    """What the engine takes for a player. It turns each call into a pick among named options."""

    def __init__(self, paused: PausedGame, seat: int) -> None:
        self._paused, self._seat = paused, seat

    def _ask(self, kind: DecisionKind, options: Mapping[str, Any], by: Callable[[Player], Any]) -> Any:
        return self._paused.ask(self._seat, kind, options, by)

    def move(self, pawn: Sequence[int], cameraman: Sequence[int], may_wait: bool) -> Move | None:
        cells = self._paused.game.floor.cells
        options: dict[str, Any] = {
            "{} {} {}".format(piece, *cells[end]): (piece, end)
            for piece, ends in (("pawn", pawn), ("cameraman", cameraman))
            for end in sorted(ends)
        }
        if may_wait:
            options["wait"] = None
        move: Move | None = self._ask("move", options, lambda bot: bot.move(pawn, cameraman, may_wait))
        return move

    def use_immunity(self, category: int) -> bool:
        return bool(self._ask("immunity", {"use": True, "keep": False}, lambda bot: bot.use_immunity(category)))

    def pick_question(self, card: int, places: Sequence[int]) -> int:
        """Only among those that have been asked least."""
        questions, times = self._paused.questions[card], self._paused.times_asked
        wear = {place: (times.get((card, place), 0), questions[place].rank) for place in places}
        fresh = [place for place in places if wear[place] == min(wear.values())]
        if len(fresh) == 1:
            return fresh[0]
        options = {f"question {card} {place}": (card, place) for place in fresh}
        return int(self._ask("question", options, lambda bot: (card, bot.pick_question(card, fresh)))[1])

    def answer(self, difficulty: Difficulty | None, choices: int, audience: Audience) -> bool:
        if (asking := self._paused.asking) and asking.skipped:
            self._paused.asking = replace(asking, skipped=asking.skipped - 1)
            return False
        asking = self._paused.begin_question()
        question, picked = asking.question, asking.picked

        def knows(bot: Player) -> bool:
            return bot.answer(difficulty, choices, audience)

        def choose(bot: Player) -> int:
            is_right = knows(bot)
            fitting = [choice for choice in left if (choice in question.right) == is_right] or left
            return fitting[self._paused.picks % len(fitting)]

        if left := [choice for choice in range(len(question.choices)) if choice not in picked]:
            picked += (self._ask("choice", {f"choice {choice}": choice for choice in left}, choose),)
            right: bool | None = picked[-1] in question.right
        else:
            right = self._ask("judge", {"right": True, "wrong": False}, knows)
        others = asking.waiting[1:]
        waiting, skipped = others if right is False else (), len(others) if right is None else 0
        self._paused.asking = replace(asking, waiting=waiting, picked=picked, tries=asking.tries + 1, skipped=skipped)
        return bool(right)

    def take(self, cards: Sequence[Card]) -> Card | None:
        card: Card | None = self._ask("take", {**_named(cards), "none": None}, lambda bot: bot.take(cards))
        return card

    def give(self, cards: Sequence[Card]) -> Card:
        card: Card = self._ask("give", _named(cards), lambda bot: bot.give(cards))
        return card

    def pick_category(self, categories: Sequence[int]) -> int:
        options = {f"pile {category}": category for category in categories}
        return int(self._ask("category", options, lambda bot: bot.pick_category(categories)))


def _named(cards: Sequence[Card]) -> dict[str, Card]:
    return {f"card {card.number}": card for card in cards}
