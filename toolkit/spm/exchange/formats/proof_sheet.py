"""spm's own export for proof-reading, which is known by its headings and is read to the letter."""

import re

from spm.exchange import export, vocabulary
from spm.exchange.containers import delimited
from spm.exchange.containers.grid import Grid, Row, Unshown, letter
from spm.exchange.pictures import PictureError
from spm.exchange.result import ImportResult, RawQuestion
from spm.exchange.rich_text import marks
from spm.exchange.taking import skip, take
from spm.exchange.thresholds import HEAD, HEAD_ROWS
from spm.model import fold

_KNOWN_BY = ("question", "answer", "ignore")
_TEXTS = ("question", "answer", "topic", "difficulty", "note", "source", "id", "status", "author", "audience")
_ROLES = {"choice": "choices", "focus": "image", "answer_focus": "answer_image"}


def read_text(text: str, result: ImportResult, as_table: bool) -> list[Grid] | None:
    if export.headings()["ignore"].lower() not in text[:HEAD].lower():
        return None
    if (tables := read([delimited.table_in(text, result)], result, as_table)) is not None:
        result.format = "csv"
    return tables


def read(sheets: list[Grid], result: ImportResult, as_table: bool) -> list[Grid] | None:
    """None if no sheet is an export. Where the user names the columns, the sheets are given back as they were typed."""
    sheets = list(map(delimited.unwrapped, sheets))
    headers = [next(filter(_is_header, sheet.rows[:HEAD_ROWS]), None) for sheet in sheets]
    if not any(headers):
        return None
    result.verbatim = True
    for sheet, header in zip(sheets, headers, strict=True):
        # A CSV export keeps its apostrophes when a proof-reader saves it as a workbook.
        for row in sheet.rows if header and sheet.name != export.SHEET else ():
            row.cells = {column: export.unguarded(text) for column, text in row.cells.items()}
        if header and not as_table and (not sheet.hidden or len(sheets) == 1):
            _read_sheet(sheet, header, result)
        elif sheet.rows and not as_table:
            result.pass_over(sheet.name, "is hidden or no part of the export", "no-export")
    return sheets if as_table else []


def _fields(row: Row) -> dict[int, str]:
    """The field of each column that has one of the export's headings, with "Choice 1" before "Choice 2"."""
    keys = {fold(heading): key for key, heading in export.headings().items()}
    headings = sorted(row.cells.items(), key=lambda cell: (len(cell[1]), cell[1].lower()))
    return {at: key for at, text in headings if (key := keys.get(fold(text.rstrip("0123456789 "))))}


def _is_header(row: Row) -> bool:
    return set(_KNOWN_BY) <= set(_fields(row).values())


def _read_sheet(sheet: Grid, header: Row, result: ImportResult) -> None:
    fields, rows = _fields(header), [row for row in sheet.rows if row.number > header.number]
    for row in rows:
        result.unread += sum(len(text) for at, text in row.cells.items() if at not in fields)
        if not fields.keys().isdisjoint(row.cells) and row.cells != header.cells:
            _read_row(row, sheet, fields, result)
    for row in sheet.struck_rows:
        raw = RawQuestion(row.line, max(row.cells.values(), key=len), place=sheet.place(row))
        result.skip(raw, "it is struck out", "If it is wanted, remove the line through it.", "struck")
    result.mention_stray_pictures(sum(map(len, sheet.pictures.values())), "on no question's row")
    used = {at for row in rows for at in row.cells}
    roles = {at: _ROLES.get(key, key) for at, key in fields.items()}
    columns = [
        {"column": letter(at), "heading": header.cells.get(at, ""), "role": roles.get(at, "skip")}
        for at in sorted(used)
    ]
    # A column that is there and empty tells a sync to clear its field.
    empty = sorted({role for at, role in roles.items() if at not in used})
    result.layouts.append(
        {"sheet": sheet.name, "header": header.number, "columns": columns, "empty": empty, "marked": False}
    )


def _read_row(row: Row, sheet: Grid, fields: dict[int, str], result: ImportResult) -> None:
    cells: dict[str, list[str]] = {key: [] for key in export.headings()}
    for at in filter(row.cells.__contains__, fields):
        cells[fields[at]].append(row.cells[at])
    first = {key: next(iter(texts), "") for key, texts in cells.items()}
    raw = RawQuestion(row.line, "", place=sheet.place(row), formerly=cells["formerly"])
    for key in ("markup", "featured"):
        setattr(raw, key, vocabulary.truth_of(first[key]) or first[key].lower() in ("x", "1"))

    def typed(text: str) -> str:
        """Where the cells are markup already, a superscript made in the spreadsheet joins it, unescaped."""
        return marks.as_markup(text, str) if raw.markup and marks.is_marked(text) else text

    for key in _TEXTS:
        setattr(raw, key, typed(first[key]))
    raw.choices, raw.accept = (list(map(typed, cells[key])) for key in ("choice", "accept"))
    raw.tags, raw.ignore = export.tags_in(first["tags"]), re.findall(r"[^\s,;]+", first["ignore"])
    if fault := next((text for texts in cells.values() for text in texts if isinstance(text, Unshown)), None):
        skip(raw, result, fault, "Fix the cell.", "cell")
        return
    pasted = [(it.source, fields.get(it.column, "").startswith("answer")) for it in sheet.pictures.pop(row.number, [])]
    named = {False: first["image"], True: first["answer_image"]} | {of_answer: "" for _, of_answer in pasted}
    for source, of_answer in (*pasted, *((name, of_answer) for of_answer, name in named.items() if name)):
        result.attach(raw, source, answer=of_answer)
    raw.image = raw.image and export.cropped(raw.image, first["focus"])
    raw.answer_image = raw.answer_image and export.cropped(raw.answer_image, first["answer_focus"])
    try:
        raw.mark = result.picture(first["mark"]) if export.names_a_picture(first["mark"]) else first["mark"]
    except PictureError as lost:
        raw.lost_pictures.append((lost, True))
    take(raw, result)
