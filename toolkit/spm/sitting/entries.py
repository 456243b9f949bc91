"""The lines of a saved game. Released games hold these names and fields, so add only fields that have a default."""

import time
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, field

from spm.engine.box import Variant
from spm.model.entries import Audience
from spm.sitting.kit import Kit, KitQuestion

FORMAT = 1
Who = Literal["nobody", "person", "phone", "bot"]
"""A `person` plays at the host's screen, or wherever the seat's own key is."""
Skill = Literal["child", "casual", "expert"]
Complaint = Literal["wrong", "unclear"]


class GameEntry(Struct, kw_only=True, tag=str.lower, tag_field="entry", omit_defaults=True):
    at: int = field(default_factory=lambda: int(time.time()))


class Opened(GameEntry):
    """The first line of a game. `table` and `invitation` are keys, and `skill` is the bots'."""

    format: int
    seed: int
    table: str
    invitation: str
    variant: Variant | None
    skill: Skill
    kit: Kit
    questions: list[list[KitQuestion]]


class Seated(GameEntry):
    """Who has a pawn from now on. Its earlier keys and phones stop working."""

    pawn: int
    who: Who
    key: str = ""
    name: str = ""
    child: bool = False


class Joined(GameEntry):
    """A phone takes a pawn. `phone` is what it calls itself, so that asking twice gives the same `key`."""

    pawn: int
    phone: str
    key: str
    name: str = ""
    child: bool = False


class Began(GameEntry):
    """The pawns in the order of their seats, and the seats that count as children."""

    pawns: list[int]
    children: list[int]


class Attempt(Struct, omit_defaults=True):
    """One try at the question with this key. It is the `first`, or one that was passed on."""

    question: str
    right: bool
    first: bool = False
    child: bool = False


class Decided(GameEntry):
    """`pick` names the option in the engine's terms. Bots' picks are kept too, so that a better bot changes no game."""

    pick: str
    bot: bool = False
    tried: Attempt | None = None


class Revealed(GameEntry):
    """The answer is shown to the one who gave it, or beside the paper board to the reader."""


class TakenBack(GameEntry):
    """Only so many of the decisions before this stand. The answer that is judged again may have been `seen` by all."""

    keep: int
    seen: bool = False


class LastRound(GameEntry):
    round: int


class Flagged(GameEntry):
    """`wording` is that of the question as it was asked."""

    question: str
    wording: str
    complaint: Complaint
    remark: str = ""


class Ended(GameEntry):
    """The people's share of a finished game, for comparing its length with the edition's `seconds`."""

    turns: int
    questions: int
    chance_cards: int


class PutAway(GameEntry):
    """The host has given the game up. What it has taught about the questions stays."""


class ReaderOpened(GameEntry):
    """The first line of the reader's file."""

    format: int
    key: str


class ReadOut(GameEntry):
    """The reader asks a question of an adult or a child."""

    question: KitQuestion
    whom: Audience


AnyEntry = (
    Opened
    | Seated
    | Joined
    | Began
    | Decided
    | Revealed
    | TakenBack
    | LastRound
    | Flagged
    | Ended
    | PutAway
    | ReaderOpened
    | ReadOut
)


def standing(entries: Sequence[GameEntry]) -> list[Decided]:
    """The decisions that have not been taken back."""
    decisions: list[Decided] = []
    for entry in entries:
        if isinstance(entry, Decided):
            decisions.append(entry)
        elif isinstance(entry, TakenBack):
            del decisions[entry.keep :]
    return decisions


def ending(entries: Sequence[GameEntry]) -> Ended | None:
    """Unless the answer that ended the game was taken back."""
    last = next((entry for entry in reversed(entries) if isinstance(entry, Ended | TakenBack)), None)
    return last if isinstance(last, Ended) else None
