"""What has happened at a table, event by event."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from spm.engine.box import Card
from spm.engine.game import Game
from spm.engine.player import Piece
from spm.engine.watcher import Cause, Stop, Watcher
from spm.model import Cell
from spm.sitting.kit import KitQuestion
from spm.sitting.paused_game import PausedGame
from spm.sitting.shown import Happening, Position, ShownQuestion, shown_question


@dataclass(frozen=True, slots=True)
class Told:
    """The `public` event is for everybody. Its `cards` were seen by the `witnesses` alone."""

    public: Happening
    cards: Sequence[int] = ()
    witnesses: Sequence[int] = ()


def position_of(game: Game) -> Position:
    table, cells = game.table, game.floor.cells
    return Position(
        turn=game.seat,
        round=game.round,
        pawns=[cells[square] for square in table.pawns],
        cameraman=cells[table.cameraman],
        blocked=game.blocked(),
        open=[_kinds(cards) for cards in table.open],
        closed=list(table.closed),
        immunities=list(map(len, table.immunities)),
        skips=list(table.skips),
        piles=list(map(len, game.piles)),
    )


def route_of(game: Game, origin: int, end: int, steps: int) -> list[Cell]:
    squares = game.floor.route(origin, end, steps, game.table.pawns, game.table.cameraman)
    return [game.floor.cells[square] for square in squares]


class Story(Watcher):
    """`questions` are those asked so far. `answers` has each try's question, its pick's number and its turn."""

    def __init__(self, paused: PausedGame, language: str) -> None:
        self._paused, self._game, self._language = paused, paused.game, language
        self.events: list[Told] = []
        self.questions: list[KitQuestion] = []
        self.answers: list[tuple[Happening, int, int]] = []
        self.steps = 0

    def _tell(self, kind: Any, seat: int, secret: Sequence[Card] = (), *witnesses: int, **facts: Any) -> None:
        self.events.append(Told(Happening(kind, seat, position_of(self._game), **facts), _kinds(secret), witnesses))

    def _question(self) -> ShownQuestion:
        """With its answer, once nobody has a try left."""
        asking = self._paused.asking
        assert asking
        number, is_over = len(self.questions) - 1, not asking.waiting
        return shown_question(asking.question, number, self._language, picked=asking.picked, answered=is_over)

    def missed_turn(self, seat: int) -> None:
        self._tell("miss", seat)

    def rolled(self, seat: int, number: int) -> None:
        self.steps = number
        self._tell("roll", seat, number=number)

    def moved(self, seat: int, piece: Piece, origin: int, end: int, steps: int) -> None:
        self._tell("move", seat, piece=piece, route=route_of(self._game, origin, end, steps))

    def waited(self, seat: int) -> None:
        self._tell("wait", seat)

    def hit(self, seat: int, victim: int) -> None:
        self._tell("hit", seat, other=victim)

    def used_immunity(self, seat: int, card: int, category: int | None) -> None:
        self._tell("immunity", seat, category=category)

    def sent_to_start(self, seat: int) -> None:
        self._tell("to_start", seat)

    def sent_to_terrace(self) -> None:
        self._tell("to_terrace", self._game.seat)

    def asked(self, seat: int, card: int, place: int) -> None:
        self.questions.append(self._paused.begin_question().question)
        category = self._game.floor.category_at[self._game.table.pawns[seat]]
        self._tell("ask", seat, category=category, question=self._question())

    def answered(self, seat: int, right: bool) -> None:
        asking = self._paused.asking
        assert asking
        pick = self._paused.picks - 1
        # A try that was skipped took no pick.
        if not self.answers or self.answers[-1][1] != pick:
            self._tell("answer", seat, right=right, other=next(iter(asking.waiting), None), question=self._question())
            self.answers.append((self.events[-1].public, pick, self._game.turns))

    def stopped_passing(self, reason: Stop) -> None:
        self._tell("stop", self._game.seat, cause=reason)

    def drew(self, seat: int, category: int, cards: Sequence[Card], cause: Cause) -> None:
        self._tell("draw", seat, cards, seat, category=category, number=len(cards), cause=cause)

    def handed(self, giver: int, taker: int, card: Card, cause: Cause) -> None:
        if cause == "cameraman":
            self._tell("hand_over", taker, [card], giver, taker, other=giver, cause=cause)
        else:
            self._tell("hand_over", taker, other=giver, cause=cause, cards=[card.kind])

    def tidied(self, seat: int, cards: Sequence[Card]) -> None:
        self._tell("tidy", seat, number=len(cards))

    def drew_chance(self, seat: int, card: int) -> None:
        chance = self._game.box.edition.chance
        self._tell("chance", seat, number=chance.index(self._game.box.chance[card]))


def _kinds(cards: Sequence[Card]) -> list[int]:
    return [card.kind for card in cards]
