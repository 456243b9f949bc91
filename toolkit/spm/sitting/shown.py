"""What a screen is sent. A card is its kind: a place among the kit's cards, and after those a portal a category."""

from typing import Literal

from msgspec import Struct

from spm.engine.box import Variant
from spm.engine.player import Piece
from spm.engine.watcher import Cause, Stop
from spm.model import Cell
from spm.model.entries import Audience, Difficulty
from spm.model.markup import Span, spans
from spm.sitting.entries import Who
from spm.sitting.kit import KitQuestion
from spm.sitting.paused_game import DecisionKind

Rich = tuple[Span, ...]


class ShownAnswer(Struct):
    text: Rich
    accept: list[Rich]
    note: Rich
    picture: str
    right: list[int]


class ShownQuestion(Struct):
    """It is flagged by its `number`. `picked` are the choices that have been tried."""

    number: int
    text: Rich
    choices: list[Rich]
    topic: Rich
    picture: str
    audience: Audience
    difficulty: Difficulty | None
    featured: bool
    picked: list[int]
    answer: ShownAnswer | None


class Position(Struct):
    """All that lies open on the table. The lists are by seat, but `piles` has the cards left in each category."""

    turn: int
    round: int
    pawns: list[Cell]
    cameraman: Cell
    blocked: int | None
    open: list[list[int]]
    closed: list[int]
    immunities: list[int]
    skips: list[int]
    piles: list[int]


class Happening(Struct, omit_defaults=True):
    """One event of the story, and the position after it. The kinds are those of a replay log."""

    kind: Literal[
        "miss",
        "roll",
        "move",
        "wait",
        "hit",
        "immunity",
        "to_start",
        "to_terrace",
        "ask",
        "answer",
        "stop",
        "draw",
        "hand_over",
        "tidy",
        "chance",
    ]
    seat: int
    position: Position
    other: int | None = None
    number: int | None = None
    piece: Piece | None = None
    route: list[Cell] | None = None
    category: int | None = None
    cause: Cause | Stop | None = None
    cards: list[int] | None = None
    right: bool | None = None
    question: ShownQuestion | None = None


class ShownOption(Struct, omit_defaults=True):
    """`name` is "roll", "pawn", "right" and the like. `seat` owns the card, or the pawn that would be hit."""

    name: str
    route: list[Cell] | None = None
    number: int | None = None
    seat: int | None = None
    question: ShownQuestion | None = None


class ShownDecision(Struct):
    """One who judges is given the `answer`."""

    kind: DecisionKind | Literal["reveal", "next"]
    options: list[ShownOption]
    answer: ShownAnswer | None = None


class Awaited(Struct):
    """`seat` decides, for the `player` whose move or answer it is. Anyone could work out the `moves`."""

    kind: DecisionKind | Literal["reveal"]
    seat: int
    player: int
    moves: list[ShownOption]


class ShownPawn(Struct):
    """One that is `free` waits for a phone."""

    who: Who
    names: list[str]
    child: bool
    free: bool


class ShownHand(Struct):
    """`marked` are the recipe's five cards, and `covers` has the closed card that stands for each, if any."""

    recipe: str
    picture: str
    marked: list[int]
    covers: list[int | None]


class Judged(Struct):
    """The answer that the host can take back, and the turns that have begun since."""

    seat: int
    right: bool
    question: Rich
    turns: int


class SeatView(Struct, kw_only=True):
    """`pawn` is the viewer's own. `seats` has each seat's pawn, and is empty until the game begins.

    `story` is the end of a story of `told` events, and `rewrites` counts the times that it was taken back.
    `hands` has those that the viewer may see, by seat.
    """

    game: str
    step: int
    over: bool
    variant: Variant | None
    pawns: list[ShownPawn]
    pawn: int | None
    seats: list[int]
    decision: ShownDecision | None = None
    awaited: Awaited | None = None
    position: Position | None = None
    story: list[Happening] = []
    told: int = 0
    rewrites: int = 0
    hands: list[ShownHand | None] = []
    last_round: int | None = None
    judged: Judged | None = None
    winner: int | None = None


class ReaderView(Struct, kw_only=True):
    """`fresh` counts the questions that have not been asked, by pile."""

    step: int
    over: bool = False
    decision: ShownDecision
    question: ShownQuestion | None
    right: bool | None
    fresh: dict[str, int]


def rich(question: KitQuestion, text: str, language: str) -> Rich:
    return spans(text, language) if question.markup else (Span(text),) * bool(text)


def shown_answer(question: KitQuestion, language: str) -> ShownAnswer:
    answer, note, *accept = (rich(question, it, language) for it in (question.answer, question.note, *question.accept))
    return ShownAnswer(answer, accept, note, question.answer_picture, question.right)


def shown_question(
    question: KitQuestion, number: int, language: str, *, picked: tuple[int, ...] = (), answered: bool = False
) -> ShownQuestion:
    text, topic, *choices = (
        rich(question, it, language) for it in (question.question, question.topic, *question.choices)
    )
    answer = shown_answer(question, language) if answered else None
    kind = question.audience, question.difficulty, question.featured
    return ShownQuestion(number, text, choices, topic, question.picture, *kind, list(picked), answer)
