"""What all kinds of workbook share: a cell's text from its value and style, and a grid from the cells."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from spm.content.limits import ENTRIES
from spm.exchange.containers.grid import Grid, Marked, PastedPicture, Row, Unshown
from spm.exchange.containers.workbooks.number_formats import shown
from spm.exchange.limits import MOST_CELLS, MOST_COLUMNS, MOST_PICTURES, MOST_ROWS, UnreadableError, too_large
from spm.exchange.result import ImportResult
from spm.exchange.rich_text import marks
from spm.model.spacing import trimmed

# A language whose numbers, dates and truth values all look different from English ones.
_CONTRAST = "de"
LOW_IN_ROW = 0.6
_MOST_CHARACTERS = 100_000_000
_GAP = re.compile(r"(?:^|(?<=\s))\0+ *| ?\0+(?=[,.;:?!)])|\0")


@dataclass(frozen=True, slots=True)
class CellFont:
    """`script` is 1 for superscript and -1 for subscript. What is `marked` is bold, underlined or in colour."""

    script: int = 0
    struck: bool = False
    marked: bool = False


@dataclass(frozen=True, slots=True)
class CellStyle:
    font: CellFont = CellFont()
    pattern: str = "General"
    filled: bool = False


Runs = list[tuple[str, CellFont | None]]
"""The pieces of a text, each with its font, or with None for the cell's own."""
CellValue = str | Runs | float | bool


class GridBuilder:
    """Gathers one workbook's grids, within the limits. Rows count from 1, and columns from 0."""

    def __init__(self, result: ImportResult, from_1904: bool = False) -> None:
        self.grids: list[Grid] = []
        self._result, self.epoch = result, datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
        self._cells = self._characters = self._row_count = self._picture_count = 0
        self._begin()

    def put(self, number: int, column: int, value: CellValue, style: CellStyle) -> None:
        if column >= MOST_COLUMNS:
            return
        if isinstance(value, float | int):
            text = shown(value, style.pattern, self._result.language, self.epoch).strip()
            if column not in self._localised and text != shown(value, style.pattern, _CONTRAST, self.epoch).strip():
                self._localised[column] = number
            value = text
        runs: Runs = [(value, None)] if isinstance(value, str) else value
        self._spend(1 + len(runs) // 10, sum(len(text) for text, _ in runs))
        if isinstance(value, Unshown):
            self._row(number).cells[column] = value
        elif text := _text(runs, style.font):
            marked = style.filled or all((font or style.font).marked for piece, font in runs if piece.strip())
            self._row(number).cells[column] = Marked(text) if marked else text
        elif struck := trimmed("".join(text for text, _ in runs)):
            self._struck.setdefault(number, Row(number, number, {})).cells[column] = struck

    def expect(self, rows: int, cells: int) -> None:
        """Refuse at once what would pass a limit with so many more."""
        too_many = self._cells + cells > MOST_CELLS or self._row_count + rows > MOST_ROWS
        if too_many or self._characters > _MOST_CHARACTERS:
            excess = f"has more than {ENTRIES:,} rows or {MOST_CELLS:,} cells, or too much text"
            raise UnreadableError(too_large(self._result.file, excess))

    def hide(self, number: int) -> None:
        self._hidden.add(number)

    def merge(self, first: int, last: int, column: int) -> None:
        if last > first:
            self._merged.append((first, last, column))

    def paste(self, number: int, column: int, source: bytes | str) -> None:
        """A row of 0 is for a picture whose place is not known."""
        self._picture_count += 1
        if self._picture_count > 10 * MOST_PICTURES:
            excess = f"has more than {MOST_PICTURES:,} pictures"
            raise UnreadableError(too_large(self._result.file, excess, "pictures", MOST_PICTURES))
        self._pictures.setdefault(number, []).append(PastedPicture(column, source))

    def end_sheet(self, name: str, *, hidden: bool) -> None:
        rows = [self._rows[number] for number in sorted(self._rows)]
        self._fill_merged(rows)
        for row in rows:
            row.cells = dict(sorted(row.cells.items()))
        localised = {column: self._rows[at] for column, at in self._localised.items() if at in self._rows}
        grid = Grid(rows, name, hidden, frozenset(self._hidden), localised, pictures=self._pictures)
        grid.struck_rows = [row for number, row in self._struck.items() if number not in self._rows]
        self.grids.append(grid)
        self._begin()

    def _begin(self) -> None:
        self._rows: dict[int, Row] = {}
        self._struck: dict[int, Row] = {}
        self._hidden: set[int] = set()
        self._localised: dict[int, int] = {}
        self._merged: list[tuple[int, int, int]] = []
        self._pictures: dict[int, list[PastedPicture]] = {}

    def _row(self, number: int) -> Row:
        if number not in self._rows:
            self._rows[number] = Row(number, max(number, 1), {})
            self._row_count += 1
        return self._rows[number]

    def _spend(self, cells: int, characters: int = 0) -> None:
        self._cells, self._characters = self._cells + cells, self._characters + characters
        self.expect(0, 0)

    def _fill_merged(self, rows: list[Row]) -> None:
        """A cell that is merged downwards, such as a topic, belongs to every row that it spans."""
        numbers = [row.number for row in rows]
        for first, last, column in self._merged:
            spanned = rows[bisect_left(numbers, first) : bisect_right(numbers, last)]
            self._spend(len(spanned))
            if spanned and spanned[0].number == first and (text := spanned[0].cells.get(column)):
                for row in spanned[1:]:
                    row.cells[column] = text


def row_of_picture(top: int, share_above: float, *, goes_on: bool) -> int:
    """A picture that begins in the lower part of a row and goes on below it was meant for the next row."""
    return top + (goes_on and share_above > LOW_IN_ROW)


def _text(runs: Runs, own: CellFont) -> str:
    """Without what is struck out, and with 10³ kept apart from 103."""
    if len(runs) == 1 and not (font := runs[0][1] or own).script:
        return "" if font.struck else trimmed(runs[0][0])
    # A whole cell that is raised is merely in small type.
    level = len({(font or own).script for text, font in runs if text.strip()}) < 2
    looks = groupby(runs, lambda run: ((run[1] or own).struck, 0 if level else (run[1] or own).script))
    return trimmed(_GAP.sub("", "".join(_piece(same, *look) for look, same in looks)))


def _piece(runs: Iterable[tuple[str, CellFont | None]], struck: bool, script: int) -> str:
    text = "".join(text for text, _ in runs)
    if struck:
        # The spaces and line breaks around struck-out words still separate their neighbours.
        return "\n" if "\n" in text else " " * text[:1].isspace() + "\0" + " " * text[-1:].isspace()
    if not script or not text.strip():
        return text
    return text.replace(text.strip(), (marks.raised if script > 0 else marks.lowered)(text.strip()))
