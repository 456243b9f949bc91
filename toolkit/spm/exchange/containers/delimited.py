"""CSV and TSV as programs save them and as people type them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from spm.content.limits import ENTRIES
from spm.exchange.containers.grid import Grid, Row, Unshown
from spm.exchange.limits import MOST_CELLS, MOST_COLUMNS, MOST_ROWS, UnreadableError, refuse_at_sight, too_large
from spm.exchange.result import ImportResult
from spm.exchange.thresholds import FEW, HALF, HEAD, HEAD_ROWS, MOST, UNUSUAL_WIDTH
from spm.model.spacing import trimmed

SEPARATORS, _UNUSUAL = "\t;|,", "#*~^@$:/"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_OPEN_QUOTE = Unshown("a quote is opened in it and never closed")
_ROW = re.compile(r'(?=[^\s,;|])(?>(?:[^\n"]++|"[^"]*+"?)*)')


def table_in(text: str, result: ImportResult) -> Grid:
    return grid_in(text, separators_in(text)[0], result)


def separators_in(text: str) -> list[str]:
    """Those that divide its first rows, the likeliest first: into rows of one width, with questions that end a cell."""
    if declared := _DECLARED.match(text):
        return [declared[1]]
    head, fitness = text[:HEAD], {}
    for separator in filter(head.__contains__, SEPARATORS + _UNUSUAL):
        sample = _divided(list(islice(rows_in(_repaired(head, separator), separator), HEAD_ROWS)), separator)
        rows = [row for row in sample if len(row.cells) > 1]
        if rows and (separator in SEPARATORS or _usual_width(sample) >= UNUSUAL_WIDTH):
            asking = sum(any(cell.endswith("?") for cell in row.cells.values()) for row in rows)
            broken = sum(_OPEN_QUOTE in row.cells.values() for row in sample)
            fitness[separator] = max(Counter(row.width for row in rows).values()) + asking - broken
    return sorted(fitness, key=lambda separator: -fitness[separator]) or [","]


def grid_in(text: str, separator: str, result: ImportResult) -> Grid:
    refuse_at_sight(text, _ROW, result.file)
    declared = _DECLARED.match(text)
    text = _repaired(text[declared.end() if declared else 0 :], separator)
    # Most of the cells may be empty.
    is_huge = text.count(separator) > 4 * MOST_CELLS
    rows = [] if is_huge else list(islice(rows_in(text, separator, 1 + bool(declared)), MOST_ROWS + 1))
    if is_huge or len(rows) > MOST_ROWS or sum(len(row.cells) for row in rows) > MOST_CELLS:
        raise UnreadableError(too_large(result.file, f"has more than {ENTRIES:,} rows or {MOST_CELLS:,} cells"))
    return Grid(_divided(rows, separator), separator=separator)


def unwrapped(table: Grid) -> Grid:
    """A sheet with each row in one cell, as when a spreadsheet opens a CSV file with the wrong separator."""
    if len(table.rows) < 2 or any(len(row.cells) > 1 for row in table.rows):
        return table
    text = "\n".join(cell for row in table.rows for cell in row.cells.values())
    separator = separators_in(text)[0]
    if text.count(separator) > MOST_CELLS or text.count("\n") > ENTRIES:
        return table
    rows = _divided(table.rows, separator)
    return table if rows == table.rows else replace(table, rows=rows, separator=separator, localised={})


def _divided(rows: list[Row], separator: str) -> list[Row]:
    """With each row that lies in one cell divided, if that makes the rows alike."""

    def parts(row: Row) -> list[Row]:
        cell = next(iter(row.cells.values()))
        inner = rows_in(cell, separator) if len(row.cells) == 1 and separator in cell else ()
        return [Row(row.number, row.line, part.cells, part.width) for part in inner] or [row]

    def is_sentence(row: Row) -> bool:
        """A title or a lone question has a space after each of its commas."""
        cell = next(iter(row.cells.values()))
        return cell.count(separator) == cell.count(f"{separator} ") and f"?{separator}" not in cell

    lone = {row.number for row in rows if len(row.cells) == 1}
    if not lone or len(rows) < 2 or not (width := _usual_width(parts(row)[0] for row in rows[:HEAD_ROWS])):
        return rows
    every = len(lone) == len(rows) and (width >= FEW or not all(map(is_sentence, rows[1:])))

    def is_wrapped(row: Row) -> bool:
        return every or (row.number in lone and parts(row)[0].width == width and not is_sentence(row))

    return [part for row in rows for part in (parts(row) if is_wrapped(row) else [row])]


def _usual_width(rows: Iterable[Row]) -> int:
    """0 unless the rows are alike, in two or more cells."""
    widths = Counter(row.width for row in rows)
    width = max(widths, key=widths.__getitem__, default=0)
    return width if width > 1 and widths[width] >= MOST * widths.total() else 0


def _repaired(text: str, separator: str) -> str:
    """With cells in double quotes, and no semicolons that a spreadsheet put after the headings and each row."""
    head, edge = text[:HEAD], re.escape(separator)
    if separator != ";" and (filled := re.match(rf"\s*[^;?\n]*{edge}[^;?\n]*(;+)\n.*;\n", head)):
        text = re.sub(rf";{{1,{len(filled[1])}}}$", "", text, flags=re.MULTILINE)
    if f"{separator}'" not in head and "\n'" not in head:
        return text
    quoted = re.compile(rf"(?<![^{edge}\n])'([^\n]{{0,2000}}?)'(?![^{edge}\n])")

    def requoted(part: str) -> str:
        return quoted.sub(lambda found: '"' + found[1].replace('"', '""').replace("''", "'") + '"', part)

    def odd_rows(part: str) -> int:
        widths = Counter(row.width for row in rows_in(part, separator))
        return widths.total() - max(widths.values(), default=0)

    return requoted(text) if odd_rows(requoted(head)) < HALF * odd_rows(head) else text


def rows_in(text: str, separator: str, line: int = 1) -> Iterator[Row]:
    """Unlike the csv module, this keeps the quotes of `"Jaws" is by whom?`, and an open quote swallows no rows."""
    character = re.escape(separator)
    # A database may write a quote within quotes as \" in place of "".
    inside = r'(?>(?:[^"]++|"")*)' + r'|(?>(?:[^"\\\n]++|\\.)*)' * ('\\"' in text)
    cell = re.compile(rf'[ \xa0]*+"({inside})"[ \xa0]*+({character}|\n|\Z)|([^\n{character}]*+)({character}|\n|\Z)')
    position, number = 0, line - 1
    while position < len(text):
        end = text.find("\n", position) + 1 or len(text)
        if text.find('"', position, end) < 0:
            texts = text[position:end].split(separator, MOST_COLUMNS)
        else:
            texts, end = _quoted_row(text, position, cell)
        number += 1
        cells = {at: kept for at, given in enumerate(texts[:MOST_COLUMNS]) if (kept := _stripped(given))}
        if cells:
            yield Row(number, line, cells, len(texts))
        line += text.count("\n", position, end)
        position = end


def _quoted_row(text: str, position: int, cell: re.Pattern[str]) -> tuple[list[str], int]:
    texts: list[str] = []
    while (found := cell.match(text, position)) and len(texts) <= MOST_COLUMNS:
        position = found.end()
        if found[1] is not None:
            texts.append(found[1].replace('""', '"'))
        else:
            unclosed = found[3].lstrip().startswith('"') and found[3].count('"') == 1
            texts.append(_OPEN_QUOTE if unclosed else found[3])
        if (found[2] or found[4] or "\n") == "\n":
            return texts, position
    return texts, text.find("\n", position) + 1 or len(text)


def _stripped(text: str) -> str:
    return text if text is _OPEN_QUOTE else trimmed(text)
