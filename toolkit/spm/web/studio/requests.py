"""What the studio's page may ask. pages/studio/types.d.ts is made from these and from the answers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

DeckName = Literal[
    "edition",
    "questions",
    "categories",
    "ingredients",
    "recipes",
    "chance",
    "board",
    "pawns",
    "cameraman",
    "translation",
]
"""The row of a translation holds one entry's texts in another language."""
TaskKind = Literal["playtest", "balance", "build"]
Data = dict[str, object]
"""An entry as it was typed: texts, lists and records."""
Id = Annotated[str, Meta(min_length=1, max_length=64)]
Number = Annotated[int, Meta(ge=0, le=10**6)] | Annotated[str, Meta(pattern="^[0-9]{0,6}$")]
"""As a form has it, where nothing stands for the usual."""


class StateQuery(Struct):
    """`have` lists the versions of the parts that the page has, with commas between."""

    after: str = ""
    have: str = ""


class NameQuery(Struct):
    name: str
    deck: str = ""
    label: str | None = None


class Enter(Struct):
    """Opens one of the editions that were offered, or starts one."""

    open: str | None = None
    title: str = ""
    language: str = "en"
    gift: bool = False
    children: bool = False


class Operation(Struct, tag_field="do", kw_only=True):
    id: Id
    deck: DeckName


class AddEntry(Operation, tag="add"):
    """`again` says that it has been sent before, perhaps to a studio that has since been restarted."""

    data: Data
    after: str | None = None
    again: bool = False


class FieldEdit(Struct):
    path: Annotated[list[str], Meta(min_length=1, max_length=4)]
    was: object
    value: object


class ChangeEntry(Operation, tag="change"):
    """`base` is the entry as the page saw it, by which it is found if the studio has been restarted."""

    fields: list[FieldEdit]
    base: Data | None = None


class RemoveEntry(Operation, tag="remove"):
    """With `restore`, the inherited entry in whose place it stood comes back."""

    base: Data
    restore: bool = False


class DuplicateEntry(Operation, tag="duplicate"):
    """`id` is that of the copy."""

    of: Id


AnyOperation = AddEntry | ChangeEntry | RemoveEntry | DuplicateEntry


class Write(Struct, kw_only=True):
    """`label` names the step for undo. A `request` that has been carried out once does nothing more."""

    label: str = ""
    request: str = ""


class Save(Write):
    """All of it is made, or none. Steps in a row with the same `group` become one."""

    operations: list[AnyOperation]
    group: str = ""


class TaskOptions(Struct, frozen=True):
    players: Number = ""
    games: Number = ""
    minutes: Number = 45
    board: bool = False
    target: str = "home"
    only: tuple[str, ...] = ()
    paper: str | None = None
    card_size: str | None = None
    layout: str | None = None
    since: bool = False
    drafts: bool = False
    playtest: bool = True
    language: str | None = None


class PickedCard(Struct):
    """One of a recipe's five: which of its lines it is, if any, and its card. `category` is for a new card."""

    line: int | None = None
    card: str = ""
    category: str = ""


class SheetChoices(Struct):
    """`columns` gives a letter its role."""

    columns: dict[str, str] = {}
    header: int | None = None


class ImportChoices(Write, kw_only=True):
    """How to read an upload. `columns` and `header` hold for every sheet that is read, and `sheets` for one each.

    `layout` has the options of one that was offered. `cards` has a recipe's four ingredients and then its utensil, by
    its name. With `update`, the questions that came from this file before follow it, and with `recall` it is read as
    it was then. One that `is_part` of a file, as a paste may be, removes nothing. `files` is as its trial gave it.
    """

    upload: str
    files: str = ""
    is_part: bool = False
    kind: Literal["questions", "recipes"] | None = None
    sheet: str | None = None
    columns: dict[str, str] = {}
    header: int | None = None
    sheets: dict[str, SheetChoices] = {}
    layout: list[str] = []
    cards: dict[str, Annotated[list[PickedCard], Meta(min_length=5, max_length=5)]] = {}
    update: bool = False
    recall: bool = False


class Action(Write, tag_field="do", kw_only=True):
    pass


class Undo(Action, tag="undo"):
    """Without a `step`, the last one."""

    step: str | None = None


class Redo(Undo, tag="redo"):
    pass


class Import(ImportChoices, tag_field="do", tag="import"):
    pass


class Run(Action, tag="run"):
    task: TaskKind
    options: TaskOptions = field(default_factory=TaskOptions)


class Stop(Action, tag="stop"):
    pass


class AcceptBalance(Action, tag="accept-balance"):
    """`job` is the one whose result the page shows."""

    job: str | None = None


class MarkPrinted(AcceptBalance, tag="mark-printed"):
    pass


class ApplyFix(Action, tag="fix"):
    fix: str


class ClearSamples(Action, tag="clear-samples"):
    pass


class RemovePhoto(Action, tag="remove-photo"):
    name: str


class StartTranslation(Action, tag="translate"):
    language: str


Act = (
    Undo
    | StartTranslation
    | Redo
    | Import
    | Run
    | Stop
    | AcceptBalance
    | MarkPrinted
    | ApplyFix
    | ClearSamples
    | RemovePhoto
)


class StartPlaying(Struct, frozen=True):
    """The options of `spm play`."""

    lan: bool = False
    reader: bool = False
    language: str | None = None


class Draw(Struct):
    """The card of an entry as it stands in its form. Without `draw`, only its findings."""

    id: Id
    deck: DeckName
    data: Data
    draw: bool = True


class Uses(Struct):
    ids: list[Id]
