"""The requests and answers of `spm play`, besides the views of `sitting`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from spm.engine.box import SEATS, Variant
from spm.sitting.entries import Complaint, Skill, Who
from spm.sitting.kit import KitBoard, KitCard, KitCategory, KitChance, KitPawn
from spm.sitting.shown import ShownPawn

PawnNumber = Annotated[int, Meta(ge=0, lt=SEATS[-1])]
_Count = Annotated[str, Meta(pattern=r"^-?[0-9]{1,15}$")]


class ViewQuery(Struct):
    after: _Count | None = None
    told: _Count | None = None


class GameQuery(Struct):
    game: str


class NewGame(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """`names` and `pawns` go by seat, and `children` lists seats. With no `seats`, the game waits for phones."""

    seats: Annotated[list[Literal["person", "bot"]], Meta(min_length=SEATS[0], max_length=SEATS[-1])] | None = None
    seed: Annotated[int, Meta(ge=0)] | None = None
    names: list[str] = []
    pawns: list[PawnNumber] = []
    children: list[int] = []
    variant: Variant | None = None
    skill: Skill = "casual"


class PickOption(Struct):
    step: int
    option: int


class JoinPawn(Struct):
    phone: Annotated[str, Meta(min_length=16, max_length=64, pattern=r"^[0-9a-zA-Z_-]+$")]
    pawn: PawnNumber
    name: str = ""
    child: bool = False


class FlagQuestion(Struct):
    question: int
    complaint: Complaint
    remark: str = ""


class _HostAction(Struct, tag_field="do"):
    pass


class GivePawn(_HostAction, tag="seat", omit_defaults=True):
    pawn: PawnNumber
    who: Who
    child: bool = False


class BeginGame(_HostAction, tag="begin"):
    pass


class TakeAnswerBack(_HostAction, tag="take-back"):
    step: int


class CallLastRound(_HostAction, tag="last-round"):
    pass


class PutGameAway(_HostAction, tag="put-away"):
    pass


HostAction = GivePawn | BeginGame | TakeAnswerBack | CallLastRound | PutGameAway


class GamePaths(Struct):
    """`seats` has a path for each person who is not on a phone."""

    game: str
    table: str
    seats: list[str | None]


class KeyPath(Struct):
    path: str


class ListedGame(Struct):
    """`at` is the time of its last step, and `round` is 0 until it begins."""

    game: str
    table: str
    at: int
    round: int
    pawns: list[ShownPawn]


class PlayFault(Struct):
    """The page has words for some codes. The `message` is in English."""

    message: str
    hint: str = ""
    code: str = ""


class PlayRefused(Struct):
    error: PlayFault


class GameList(Struct):
    """`faults` are the edition's errors, and the saved games that are damaged."""

    games: list[ListedGame]
    faults: list[PlayFault]
    variants: list[Variant]
    can_start: bool


class Invitation(Struct):
    """`code` is a picture of the address as a QR code."""

    address: str
    code: str


class Invitations(Struct):
    invitations: list[Invitation]


class OpenBox(Struct):
    """What anybody sees who opens the game's box: no recipe and no question. `rules` go by their keys."""

    title: str
    language: str
    colours: dict[str, str]
    pictures: dict[str, str]
    words: dict[str, str]
    rules: dict[str, str | int | bool | None]
    categories: list[KitCategory]
    cards: list[KitCard]
    chance: list[KitChance]
    pawns: list[KitPawn]
    cameraman: KitPawn
    board: KitBoard | None
    has_children: bool


Role = Literal["host", "table", "seat", "invitation", "reader"]


class PlayPage(Struct):
    """With `only_reader`, the host's page opens the reader at once."""

    role: Role
    lan: bool
    only_reader: bool
    language: str
    words: dict[str, dict[str, str | list[str]]]
    box: OpenBox | None
