"""The candidate readings of a table, and importing the tables of a file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from spm.exchange.containers.delimited import unwrapped
from spm.exchange.containers.grid import Grid, letter
from spm.exchange.containers.workbooks.locales import conventions
from spm.exchange.guessing import answers
from spm.exchange.guessing.columns import ColumnRoles, NoSuchColumnError, known_roles
from spm.exchange.guessing.guess import Guess, Items
from spm.exchange.guessing.headings import kinds_in, known_in, language_of_headings, role_of
from spm.exchange.guessing.layouts import is_plain, layouts_of
from spm.exchange.guessing.rows import UNREAD, attach_pictures, entries_in
from spm.exchange.guessing.score import Candidate, choose, is_asked, ranked, typed
from spm.exchange.guessing.shapes import board_as_list, with_flags_read
from spm.exchange.guessing.tables import SheetTable, tables_in
from spm.exchange.guessing.tidying import take_all
from spm.exchange.limits import UnreadableError
from spm.exchange.options import INDEX, LETTER, NUMBER, TEXT, LayoutOverrides
from spm.exchange.result import ImportResult, RawQuestion
from spm.exchange.taking import EmbeddedPictures
from spm.exchange.thresholds import ASKING, HALF, MANY, UNSURE, majority, share
from spm.model import error, fold
from spm.model.phrasing import quoted

_DOUBTS = {
    "first": "column {answer} was taken for the right answers, and those beside it for wrong ones",
    "accept": "column {answer} was taken for the answers, and those after it for others that are right too",
    "other": "column {wrong} was taken to hold wrong choices",
    "swapped": "column {question} holds what is read aloud, so it was taken for the questions",
    "apart": "the answers are not among the choices, so they were mixed in with them",
    "from-1": "nothing shows whether the choices are counted from 0 or 1, so the first was taken for 1",
    "from-0": "nothing but the word index shows how the choices are counted, so the first was taken for 0",
}
_NAME_THEM = "Name the columns, as in --column question=COLUMN --column answer=COLUMN --column choices=COLUMNS."


def tables_of(grid: Grid, overrides: LayoutOverrides) -> list[SheetTable]:
    if overrides.columns:
        return tables_in(unwrapped(grid), overrides)
    return list(map(with_flags_read, tables_in(board_as_list(unwrapped(grid)), overrides)))


def candidates_of(
    table: SheetTable, overrides: LayoutOverrides, result: ImportResult, embedded: EmbeddedPictures | None = None
) -> list[Candidate]:
    """Raises NoSuchColumnError."""
    known, cells = known_roles(table, overrides), Counter(at for row in table.sample for at in row.cells)

    def entries_of(layout: ColumnRoles, *, may_point: bool) -> list[Guess]:
        entries = [entry for _, entry in entries_in(table.sample, table, layout)]
        answers.prepare(entries, literal=result.literal, may_point=may_point)
        return entries

    found = []
    for proposed in layouts_of(table, known):
        has_plain_shape = is_plain(table, proposed)
        entries = entries_of(proposed, may_point=not has_plain_shape)
        for at, layout in enumerate(_with_ways(table, proposed, entries)):
            entries = entries_of(layout, may_point=not has_plain_shape) if at else entries
            answers.resolved(entries, layout.way)
            # A cell in a column of unknown use is half explained.
            unread = sum(count for column, count in cells.items() if not layout.role_at(column))
            take, explained = partial(_take, table, layout, result, embedded), 1 - HALF * unread / cells.total()
            plain = bool(layout.guessed) and has_plain_shape
            found.append(Candidate(_options(table, layout), entries, explained, take, layout.headings, is_plain=plain))
    if any(it.is_plain for it in found):
        found = [it for it in found if it.is_plain or any(entry.choices for entry in it.whole)]
    return found or [Candidate((), [], 0, lambda: None)]


def _with_ways(table: SheetTable, layout: ColumnRoles, entries: list[Guess]) -> Iterator[ColumnRoles]:
    """Where 0 and 1 fit equally well, choices that have a column or a label each are counted as people count."""
    ways = [layout.way] if layout.way else answers.ways_of(entries)
    if ways == [answers.APART]:
        apart = replace(layout, way=answers.APART, doubt="apart", headings=UNSURE)
        yield apart if layout.may_be_apart else replace(layout, way=TEXT)
    elif ways == [NUMBER, INDEX] and not any(entry.answer == "0" for entry in entries):
        if "index" in kinds_in(table.headings.get(layout["answer"][0], "").rpartition(".")[2]):
            yield replace(layout, way=INDEX, doubt="from-0")
        elif len(layout["choices"]) > 1 or table.grid.counts_rows or _has_keys(table, layout["choices"]):
            yield replace(layout, way=NUMBER, doubt="from-1")
        else:
            yield from (replace(layout, way=way) for way in ways)
    else:
        yield from (replace(layout, way=way) for way in ways)


def _has_keys(table: SheetTable, columns: list[int]) -> bool:
    return any(isinstance(cell, Items) and cell.labels for at in columns for cell in table.values.get(at, ()))


def _roles_shown(table: SheetTable, layout: ColumnRoles) -> dict[str, list[int]]:
    """The roles as the options call them."""
    roles = {role: columns for role, columns in layout.roles.items() if columns and role not in UNREAD}
    if layout.way == answers.APART:
        roles["wrong"] = roles.pop("choices", []) + layout["wrong"]
    elif layout["choices"] and layout["answer"]:
        way, first = layout.way, table.values.get(layout["answer"][0], [""])[0]
        if way == LETTER and first.isdigit() and len(layout["choices"]) > 1:
            way = INDEX if table.headings.get(layout["choices"][0], "").endswith("0") else NUMBER
        roles[way] = roles.pop("answer")
    roles["question"] = roles["question"] + roles.pop("passage", [])
    roles.pop("recording", None)
    return roles


def _options(table: SheetTable, layout: ColumnRoles) -> tuple[str, ...]:
    roles = _roles_shown(table, layout)
    main = [role for role in roles if role.partition("-")[0] in ("question", "answer", "choices", "wrong", "accept")]
    main.sort(key=lambda role: (role != "question", not role.startswith("answer")))
    named = {role: roles[role][:1] if role.startswith(("question", "answer")) else roles[role] for role in main}
    pairs = (("--column", f"{role}={','.join(map(table.option_for, columns))}") for role, columns in named.items())
    return tuple(part for pair in pairs for part in pair)


def read_grids(
    grids: list[Grid], result: ImportResult, overrides: LayoutOverrides, embedded: EmbeddedPictures | None = None
) -> None:
    """A sheet that holds no questions is passed over where another does. One that holds them unclearly stops all."""
    tables = [table for grid in grids for table in tables_of(grid, overrides.of_sheet(grid.name)) if table.rows]
    weighed: list[tuple[SheetTable, list[Candidate]]] = []
    for table in tables:
        with suppress(NoSuchColumnError):
            weighed.append((table, candidates_of(table, overrides.of_sheet(table.grid.name), result, embedded)))
    asked_for = [fold(name) for name in (*overrides.sheets, *overrides.per_sheet)]
    # Beside a sheet with headings, one that asks now and then holds settings.
    least = ASKING if any(known_in(table.headings) > 1 for table in tables) else 1 / MANY
    quizzes = [pair for pair in weighed if fold(pair[0].grid.name) in asked_for or holds_questions(*pair, least)]
    quizzes = quizzes or weighed[:1]
    chosen = {id(table): candidates for table, candidates in quizzes}
    for table in tables:
        if id(table) in chosen or not weighed or fold(table.grid.name) in asked_for:
            read_table(
                table, overrides.of_sheet(table.grid.name), result, chosen.get(id(table)), several=len(grids) > 1
            )
        else:
            result.unread += sum(len(text) for row in table.rows for text in row.cells.values())
            result.pass_over(table.grid.name, "holds no table of questions", "no-quiz")
    for grid in {id(table.grid): table.grid for table, _ in quizzes}.values():
        for row in grid.struck_rows:
            raw = RawQuestion(row.line, max(row.cells.values(), key=len), place=grid.place(row))
            result.skip(raw, "it is struck out", "If it is wanted, remove the line through it.", "struck")
        for number, pictures in grid.pictures.items():
            place = f'{f"in row {number}" if number else "in no cell"} of the sheet "{grid.name}"'
            result.mention_stray_pictures(len(pictures), place, max(number, 1))


def holds_questions(table: SheetTable, candidates: Sequence[Candidate], least: float = 1 / MANY) -> bool:
    best = ranked(candidates)[0]
    asking = share(is_asked(entry.question) for entry in best.entries)
    is_filled = majority(len(row.cells) > 1 for row in table.sample)
    return (len(table.values) > 1 and known_in(table.headings) > 1) or (
        is_filled and (asking >= least if best.is_quiz else asking > HALF)
    )


def read_table(
    table: SheetTable,
    overrides: LayoutOverrides,
    result: ImportResult,
    candidates: Sequence[Candidate] | None = None,
    *,
    several: bool = False,
) -> None:
    try:
        candidates = candidates or candidates_of(table, overrides, result)
    except NoSuchColumnError as missing:
        columns = ", ".join(map(table.shown, table.values))
        message, hint = f"there is no column {quoted(missing)}", f"Name one by its heading or its letter: {columns}."
        finding = error("import-unclear", result.at(table.line), message, hint, case="no-column", name=str(missing))
        raise UnreadableError(finding) from None
    hint = _NAME_THEM if table.header or len(table.values) > 1 else ""
    choose(candidates, result, table.grid.name if several else "", hint).take()


def _take(table: SheetTable, layout: ColumnRoles, result: ImportResult, embedded: EmbeddedPictures | None) -> None:
    ids = [text for at in layout["id"] for text in table.values.get(at, ())]
    if "id" not in layout.given and majority(map(result.has_id, ids)):
        layout = layout.named(skip=layout["skip"] + layout["id"])
    read = entries_in(table.rows, table, layout)
    entries = [entry for _, entry in read]
    if example := answers.prepare(entries, literal=result.literal, may_point=not is_plain(table, layout)):
        result.tidy("labels", *example)
    answers.resolved(entries, layout.way)
    if table.grid.pictures or layout["image"] or layout["answer_image"]:
        for row, entry in read:
            attach_pictures(entry, row, table, layout, result)
    for number in [at for at in table.grid.pictures if table.header and 0 < at < table.header.number]:
        del table.grid.pictures[number]  # Above the headings, it is a logo.
    for row in table.above:
        if len(row.cells) > 1 and any(text.endswith("?") for text in row.cells.values()):
            raw = RawQuestion(row.line, max(row.cells.values(), key=len), place=table.grid.place(row))
            result.skip(raw, "it stands above the headings", "If it is a question, move it below them.", "above")
    unread = [at for at in table.values if layout.role_at(at) in UNREAD]
    result.unread += sum(len(row.cells.get(at, "")) for at in unread for row in table.rows)
    _mention_guesses(table, layout, result)
    take_all(entries, result, embedded, plain=bool(table.grid.separator) or not table.grid.counts_rows)
    result.layouts.append(_described(table, layout))


def _mention_guesses(table: SheetTable, layout: ColumnRoles, result: ImportResult) -> None:
    grid, line = table.grid, table.line
    sheet = f'sheet "{grid.name}": ' if grid.name else ""
    name_them = f"If that is wrong, name the columns. They were read as {typed(_options(table, layout))}."
    if table.header and table.header_is_guessed:
        seen = ", ".join(map(quoted, list(table.headings.values())[:4]))
        message = f"{grid.place(table.header)} was taken for headings: {seen}"
        result.doubt(line, message, "If it is a question, add --header 0.", case="header", row=table.header.number)
    elif table.header and grid.counts_rows:
        for role in [
            role for role in ("question", "answer") if role in layout.guessed and layout[role] and not layout.doubt
        ]:
            message = (
                f"{sheet}no heading says where the {role}s are, so column {table.shown(layout[role][0])} was taken"
            )
            result.doubt(line, message, name_them, case="column", role=role, column=letter(layout[role][0]))
    if layout.doubt:
        columns = {
            role: table.shown((layout[role] or layout["wrong"] or [0])[0]) for role in ("question", "answer", "wrong")
        }
        other = {"from-1": INDEX, "from-0": NUMBER}.get(layout.doubt)
        hint = (
            f"If that is wrong, add --column {other}={table.option_for(layout['answer'][0])}." if other else name_them
        )
        result.doubt(line, sheet + _DOUBTS[layout.doubt].format(**columns), hint, case=layout.doubt)
    if hidden := [row for row in table.rows if row.number in grid.hidden_rows] if grid.hidden_rows else []:
        message = f"{sheet}hidden rows were read like the others ({len(hidden):,}, from row {hidden[0].number})"
        result.doubt(hidden[0].line, message, "Delete those that you do not want.", case="hidden", count=len(hidden))
    column = next((at for at in grid.localised if layout.role_at(at) not in UNREAD), None)
    if column is not None and result.language == "en" and (spoken := language_of_headings(table.headings)) != "en":
        row = grid.localised[column]
        message = f"{grid.place(row)}: {quoted(row.cells.get(column, ''))} was read as an English spreadsheet shows it"
        hint = f"For decimal commas and {conventions(spoken).name} dates, add --language {spoken}."
        result.doubt(row.line, message, hint, case="language", language=spoken)


def _described(table: SheetTable, layout: ColumnRoles) -> dict[str, Any]:
    roles = {at: role for role, columns in _roles_shown(table, layout).items() for at in columns}
    # A column that is there and empty tells a sync to clear its field.
    empty = {role_of(heading) for at, heading in table.headings.items() if at not in {*table.values, *layout["skip"]}}
    return {
        "sheet": table.grid.name,
        "header": table.header.number if table.header else 0,
        "columns": [
            {"column": letter(at), "heading": table.headings.get(at, ""), "role": roles.get(at, "skip")}
            for at in table.values
        ],
        "empty": sorted(empty - {""}),
        "marked": bool(layout["choices"]) and not layout["answer"] and table.grid.counts_rows,
    }
