"""From the rows of a table to entries, under one layout."""

import re
from collections.abc import Callable, Sequence

from spm.exchange.containers.grid import Row, Unshown, letter
from spm.exchange.guessing.answers import written_at
from spm.exchange.guessing.choices import is_tick, parts_of
from spm.exchange.guessing.columns import ColumnRoles
from spm.exchange.guessing.guess import Guess, Items
from spm.exchange.guessing.headings import label_of, role_of, words_of
from spm.exchange.guessing.tables import SheetTable
from spm.exchange.result import SEVERAL_RIGHT, Fault, ImportResult
from spm.exchange.rich_text import marks
from spm.exchange.taking import PICTURED_CHOICES
from spm.exchange.thresholds import is_sentence, majority
from spm.exchange.vocabulary import any_of, truth_of
from spm.model.phrasing import quoted

UNREAD = ("", "skip", "kind", "aside", "answer?")
_TEXTS = ("topic", "difficulty", "source", "id", "status", "author", "audience")
_LETTERS = {letter: at for at, letter in enumerate("abcdef")}
_TOTAL = re.compile(rf"{any_of('total')}:?", re.IGNORECASE)
_TYPED_IN = re.compile(any_of("typed_in"))
_NO_PICTURE = re.compile(r"[-–—0]+|n/?a|none|null|nan", re.IGNORECASE)
_RECORDING = Fault("it has a sound or a video", "A card can hold neither.", "unprintable")


def entries_in(rows: Sequence[Row], table: SheetTable, layout: ColumnRoles) -> list[tuple[Row, Guess]]:
    """A row that has nothing but a number or a topic is no entry."""
    asked, answers, choices = layout["question"][0], layout["answer"], layout["choices"]
    read = {at for role, columns in layout.roles.items() if role not in UNREAD for at in columns}
    needed = {asked, *answers, *choices, *layout["wrong"]}
    texts = [(role, columns[0]) for role in _TEXTS if (columns := layout[role])]
    others = [(role, columns) for role, columns in layout.roles.items() if columns and role in _FILLERS]
    # A column that lists several wrong choices does so in most of its cells.
    lists_wrong = majority(len(parts_of(it)) > 1 for at in layout["wrong"] for it in table.values.get(at, ()))
    labels = [label_of(table.headings.get(at, "")) for at in choices]
    labels = labels if len(set(labels) - {""}) == len(choices) > 1 else []
    named = "question" not in layout.guessed, "answer" not in layout.guessed
    width, place, entries = table.width, table.grid.place, []
    for row in rows:
        cells = row.cells
        is_blank = needed.isdisjoint(cells) and not any(is_sentence(cells[at]) for at in cells.keys() - read)
        if is_blank and table.grid.counts_rows:
            continue
        if asked not in cells and cells.get(asked - 1, "").endswith("?"):
            # A cell that is merged with the one before it has its text there.
            cells = {asked if at == asked - 1 else at: text for at, text in cells.items()}
        entry = Guess(row.line, cells.get(asked, ""), place=place(row), labels=labels, accepts_several=True)
        entry.question_named, entry.answer_named = named
        for at in answers:
            entry.answer = entry.answer or cells.get(at, "")
        if len(choices) > 1:
            entry.choices = [cells.get(at, "") for at in choices] if not cells.keys().isdisjoint(choices) else []
        elif choices and (cell := cells.get(choices[0])):
            entry.choices = parts_of(cell, entry.answer)
            if isinstance(cell, Items):
                entry.labels, entry.marked, entry.has_empty_list = cell.labels, cell.marked, not any(cell.items)
                entry.choices = [] if entry.has_empty_list else entry.choices
        for role, at in texts:
            setattr(entry, role, cells.get(at, ""))
        for role, columns in others:
            own = [cells[at] for at in columns if at in cells]
            _FILLERS[role](entry, own, len(columns) == 1 and (role != "wrong" or lists_wrong))
        if isinstance(entry.answer, Items):
            _read_list(entry, entry.answer)
        elif not answers:
            _take_first(entry, layout)
        elif len(answers) > 1 and entry.choices:
            _read_second_answers(
                entry, [cells[at] for at in answers[1:] if cells.get(at, entry.answer) is not entry.answer]
            )
        entry.fault = entry.fault or _fault(row, entry, read, width)
        entries.append((row, entry))
    return entries


def _read_second_answers(entry: Guess, texts: list[str]) -> None:
    """One that names a choice has to agree with the first, and a sentence explains it."""
    for text in texts:
        if (place := _LETTERS.get(text.lower(), written_at(text, entry.choices))) is not None and place < len(
            entry.choices
        ):
            entry.marked = entry.marked or [place]
        elif is_sentence(text):
            entry.note = entry.note or text


def _read_list(entry: Guess, answer: Items) -> None:
    """An answer that is a list ticks the choices, names those to pick together, or has other spellings."""
    items, entry.accepts_several = answer.items, False
    if answer.marked:
        entry.answer, entry.choices = "", entry.choices or items
        entry.marked = [at for at in answer.marked if at < len(entry.choices)]
    elif entry.choices or len(items) == 1:
        entry.answer = items[0] if len(items) == 1 else " | ".join(items)
    elif entry.wrong:
        entry.fault = SEVERAL_RIGHT
    else:
        _accept_all(entry, items)


def _accept_all(entry: Guess, items: list[str]) -> None:
    """Sentences are the parts of one answer."""
    whole = all(map(is_sentence, items))
    entry.answer, *entry.accept = ["\n".join(items)] if whole else items


def _take_first(entry: Guess, layout: ColumnRoles) -> None:
    if entry.wrong and not layout["choices"]:
        entry.answer, *entry.wrong = entry.wrong
    elif entry.accept and not layout["choices"]:
        _accept_all(entry, entry.accept)
    elif len(offered := list(filter(None, entry.choices))) == 1:
        entry.answer, entry.choices, entry.answer_named = offered[0], [], False


def _wrong(entry: Guess, cells: list[str], lone: bool) -> None:
    is_list = len(cells) == 1 and (lone or isinstance(cells[0], Items))
    entry.wrong = parts_of(cells[0], commas="," not in entry.answer) if is_list else cells


def _accept(entry: Guess, cells: list[str], lone: bool) -> None:
    entry.accept = parts_of(cells[0], commas=False) if lone and cells else cells


def _kind(entry: Guess, cells: list[str], _: bool) -> None:
    """The "choices" of a question whose answer is typed in are all right."""
    offered = list(filter(None, entry.choices))
    if offered and any(_TYPED_IN.search(words_of(text)) for text in cells):
        entry.answer, entry.choices = Items.of(offered), []


def _markup(entry: Guess, cells: list[str], _: bool) -> None:
    """The cells are markup already, so a superscript made in the spreadsheet joins it, and nothing is escaped."""
    if entry.markup or any(map(is_tick, cells)):
        entry.markup = True
        entry.question, entry.answer = (marks.as_markup(text, str) for text in (entry.question, entry.answer))
        entry.choices = [marks.as_markup(text, str) for text in entry.choices]


_FILLERS: dict[str, Callable[[Guess, list[str], bool], None]] = {
    "wrong": _wrong,
    "accept": _accept,
    "kind": _kind,
    "markup": _markup,
    "note": lambda entry, cells, _: setattr(entry, "note", "\n".join(cells)),
    "tags": lambda entry, cells, _: setattr(entry, "tags", [tag for cell in cells for tag in parts_of(cell)]),
    "featured": lambda entry, cells, _: setattr(entry, "featured", any(map(is_tick, cells))),
    "passage": lambda entry, cells, _: setattr(entry, "question", "\n".join([entry.question, *cells])),
    "recording": lambda entry, cells, _: setattr(entry, "fault", _RECORDING if cells else None),
}


def _fault(row: Row, entry: Guess, read: set[int], width: int) -> Fault | None:
    for column, text in row.cells.items():
        if isinstance(text, Unshown) and column in read:
            entry.question = "" if isinstance(entry.question, Unshown) else entry.question
            return Fault(text, f"Fix the cell in column {letter(column)}.", "cell")
    if width and row.width > width and (last := max(row.cells)) >= width:
        reason = f"it has more cells than the other rows, ending in {quoted(row.cells[last])}"
        return Fault(reason, "Put quotes around a text that holds the separator, or head the column.", "shifted")
    return Fault("it is a total") if _TOTAL.fullmatch(entry.question) else None


def attach_pictures(entry: Guess, row: Row, table: SheetTable, layout: ColumnRoles, result: ImportResult) -> None:
    """Those that are pasted into the row, and those that its cells name."""
    on_row = table.grid.pictures.pop(row.number, [])
    if elsewhere := [picture for picture in on_row if picture.column not in table.columns]:
        table.grid.pictures[row.number] = elsewhere
    pasted = [picture for picture in on_row if picture.column in table.columns]
    for picture in pasted:
        role = layout.role_at(picture.column) or role_of(table.headings.get(picture.column, ""))
        if role in ("choices", "wrong"):
            entry.fault = PICTURED_CHOICES
        else:
            result.attach(entry, picture.source, answer=role in ("answer", "answer?", "answer_image"))
    for role in ("image", "answer_image"):
        for column in set(layout[role]) - {picture.column for picture in pasted}:
            name = row.cells.get(column, "")
            if name and not isinstance(name, Unshown) and not _NO_PICTURE.fullmatch(name) and truth_of(name) is None:
                result.attach(entry, name, answer=role == "answer_image")
