"""What the studio's page is told. pages/studio/types.d.ts is made from these and from the requests."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from spm.model.entries import Difficulty
from spm.pipeline.played import Flag
from spm.pipeline.recipe_import import ImportedRecipe
from spm.web.preview.findings import ShownFinding
from spm.web.studio.requests import Data, DeckName, SheetChoices, StartPlaying, TaskOptions

Verdict = Literal["pending", "good", "warning", "error"]
Json = dict[str, object]
"""A part of a command's JSON, as docs/commands.md describes it."""


class RowFinding(ShownFinding, kw_only=True):
    """`id` and `field` lead to its entry, and `cell` to its row and column on the board.

    `fix` is the key of its fix, if it has one. `card` is the name of an ingredient whose card could be made.
    """

    id: str = ""
    field: list[str] = []
    cell: tuple[int, int] | None = None
    fix: str = ""
    card: str = ""


class Part(Struct):
    """The rows of a file, or with no `file` those that are inherited. `rows` is None if the page has them.

    `overriding` has the ids of those `rows` that stand in an inherited entry's place.
    """

    file: str
    version: str
    rows: list[tuple[str, DeckName, Data]] | None
    errors: list[RowFinding] = []
    overriding: list[str] = []


class PileCount(Struct):
    colour: str
    image: str


class SampleRow(Struct):
    """`field` is set where only that is the starter's."""

    id: str
    field: str


class BuiltFile(Struct):
    path: str
    sheets: int
    advice: str


class Built(Struct, kw_only=True):
    """`discard` names the old cards to throw away."""

    files: list[BuiltFile]
    notices: list[str]
    discard: list[str]
    can_mark: bool


class Played(Struct, kw_only=True):
    minutes: float
    games: int
    ended: int
    own: int
    heard: float
    is_judged: bool


class Recounted(Struct):
    name: str
    field: str
    before: int
    after: int


class Proposed(Struct, kw_only=True):
    """The minutes before and after, and the map of a new board with the category of each letter."""

    before: float | None
    after: float
    changes: list[Recounted]
    map: str
    squares: dict[str, str]


class JobState(Struct, kw_only=True):
    """`stale` says that the files have changed since it began. `offer` says that there is a balance to accept."""

    id: str
    options: TaskOptions
    progress: tuple[str, int, int]
    stale: bool
    running: bool | UnsetType = UNSET
    findings: list[RowFinding] | UnsetType = UNSET
    details: Json | UnsetType = UNSET
    offer: bool | UnsetType = UNSET
    verdict: Verdict = "pending"
    built: Built | None = None
    played: Played | None = None
    proposed: Proposed | None = None


class PrintState(Struct):
    """When files were last marked as printed, and whether those are the files of the last build."""

    time: float
    current: bool


class TranslationState(Struct):
    """`unfinished` counts the faults that keep it from being printed."""

    name: str
    unfinished: int
    printed: PrintState | None


class Hosting(Struct):
    """The server that the Play button has started. `address` is the host's page."""

    address: str
    options: StartPlaying


class RowTries(Struct):
    tries: int
    right: int
    flags: list[Flag]
    proposed_difficulty: Difficulty | None


class AtTheTable(Struct, kw_only=True):
    """What `spm stats` gives under `played`, with the `questions` by the ids of their rows."""

    games: int = 0
    minutes: float | None = None
    estimated_minutes: float | None = None
    questions: dict[str, RowTries] = {}
    damaged: list[ShownFinding] = []


class State(Struct, kw_only=True):
    """`current` says that the findings are about the files as they are, and `checked` that all is laid out too.

    `verdict` is that of `spm check` on these files. `serial` grows, and `reading` does when a card may look different.
    `squares` has the id of the category that each name on the board stands for. `hidden_in` is `hidden` by deck.
    """

    version: str
    serial: float
    ready: bool
    edition: str
    title: str
    folder: str
    language: str
    lone: bool
    parts: list[Part]
    settings: Data
    piles: dict[str, PileCount]
    squares: dict[str, str]
    hidden: list[str]
    hidden_in: dict[str, list[str]]
    samples: list[SampleRow]
    findings: list[RowFinding]
    counts: dict[str, int]
    checked: bool
    current: bool
    verdict: Verdict
    board: str
    reading: int
    undo: str | None
    redo: str | None
    undo_step: str | None
    redo_step: str | None
    jobs: dict[str, JobState]
    printed: PrintState | None
    translations: dict[str, TranslationState]
    only_reader: bool
    hosting: Hosting | None
    people: AtTheTable


class StartChoices(Struct):
    folder: str
    languages: list[str]
    editions: list[str]


class Offer(Struct):
    """The state until an edition is open."""

    version: str
    start: StartChoices | UnsetType = UNSET
    ready: bool = False


class Conflict(Struct):
    """A field that says something else by now. With an empty `path` the entry does, and with none it is gone."""

    id: str
    path: list[str] | None
    theirs: object


class Renamed(Struct):
    """`followers` are the names of the other entries that have the new name, or a deck's name for the board."""

    old: str
    new: str
    followers: list[str]
    board: bool


class Done(Struct, kw_only=True):
    """`step` is what to undo. `ids` has those that entries had before a restart, each with the one that it has."""

    conflicts: list[Conflict] = []
    step: str | None = None
    ids: dict[str, str] = {}
    renamed: list[Renamed] = []


class Written(Done, kw_only=True):
    state: State


class Reason(Struct):
    """`id` is that of an entry which stands in the way."""

    message: str
    hint: str = ""
    id: str = ""


class Refused(Struct):
    error: Reason


class PageLimits(Struct):
    upload: int
    map: int
    pawns: int


class Catalogue(Struct, kw_only=True):
    """What the forms are made from, and what their lists offer. `unused` are the `pictures` that nothing shows."""

    schemas: dict[str, Json]
    options: dict[str, list[str]]
    editions: list[str]
    targets: dict[str, str]
    parts: list[str]
    roles: list[str]
    art: list[str]
    pictures: list[str]
    unused: list[str]
    colours: list[str]
    limits: PageLimits


class Drawn(Struct):
    """`faces` are PNGs as data addresses, and there are none for an entry that cannot be read."""

    faces: list[str]
    shape: float | None
    findings: list[RowFinding]


class Used(Struct):
    """The names of the entries that need the given ones."""

    by: list[str]


class Photo(Struct):
    name: str


class TranslationLine(Struct, kw_only=True):
    """One text, or one plural `form` of it, which serves the `numbers`. `previous` is the old source."""

    language: str
    context: str
    source: str
    plural: str
    form: Annotated[int, Meta(ge=0, le=5)]
    numbers: list[int]
    field: str
    room: int
    translation: str
    state: Literal["done", "missing", "outdated", "faulty"]
    previous: str
    comment: str


class TranslationRow(Struct):
    """An entry's texts, or some of spm's own words. A text that several rows have has the same key in each."""

    id: str
    deck: str
    lines: dict[str, TranslationLine]


class TranslationList(Struct, kw_only=True):
    """`languages` and those `offered` have their names. With a `fault`, there are no `rows`."""

    serial: float
    languages: dict[str, str]
    offered: dict[str, str]
    source: str
    language: str
    rows: list[TranslationRow] = []
    fault: ShownFinding | None = None


class Upload(Struct):
    upload: str


class SampleLine(Struct):
    number: int
    cells: list[str]


class SheetSample(Struct, kw_only=True):
    """A sheet's first rows, and how it was read."""

    name: str
    columns: list[str]
    rows: list[SampleLine]
    count: int
    read: SheetChoices | None


class FieldDifference(Struct):
    field: str
    before: str
    after: str


class QuestionChange(Struct):
    change: Literal["added", "changed", "removed"]
    question: str
    answer: str
    fields: list[FieldDifference]


class OtherLayout(Struct):
    """A way to read the file that the importer cannot tell from another, with the first question that it gives."""

    options: list[str]
    question: str
    answer: str


class Tried(Struct, kw_only=True):
    """What an import would do. `follows` names the earlier file of which this is taken for a new version.

    `choices` are those by which each sheet was read, remembered ones too. `taken_out` counts the rows that stay out,
    since the editor has deleted or reworded their questions. `files` stands for the edition's files as they were.
    """

    ok: bool
    kind: Literal["questions", "recipes"]
    deck: str
    added: int
    changed: int
    removed: int
    already_there: int
    left_out: int
    taken_out: int
    follows: str
    files: str
    choices: dict[str, SheetChoices]
    changes: list[QuestionChange]
    layouts: list[Json]
    others: list[OtherLayout]
    sheets: list[SheetSample]
    questions: list[Data]
    recipes: list[ImportedRecipe] | None
    findings: list[ShownFinding]
