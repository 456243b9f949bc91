"""Finding the headings in a grid, and the rows that stand under them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise, takewhile

from spm.exchange.containers.grid import Grid, Row, Unshown, letter
from spm.exchange.guessing.headings import families_in, is_aside, is_label, known_in, role_of, words_of
from spm.exchange.guessing.score import is_asked
from spm.exchange.limits import MOST_CHARACTERS, MOST_COLUMNS
from spm.exchange.options import LayoutOverrides
from spm.exchange.thresholds import FEW, MANY, MOST, is_sentence, majority, mostly, sample
from spm.exchange.vocabulary import any_of, asks
from spm.model import fold
from spm.model.phrasing import quoted

_RULE = re.compile(r"[-=_*+|:#─—–\s]{3,}|```\w*")
_TOO_LONG = Unshown(f"it has a text of more than {MOST_CHARACTERS:,} characters")
_ADVICE = re.compile(rf"\({any_of('advice')}|^[(\[][^()\[\]]*[)\]]$", re.IGNORECASE)


@dataclass
class SheetTable:
    """The `rows` that are entries, with their row of headings if there is one, and the rows `above` that."""

    grid: Grid
    rows: list[Row]
    header: Row | None = None
    headings: dict[int, str] = field(default_factory=dict)
    above: list[Row] = field(default_factory=list)
    columns: range = range(MOST_COLUMNS)
    header_is_guessed: bool = False

    def __post_init__(self) -> None:
        """A cell that no card could hold, even divided into choices, is not looked into."""
        for row in self.rows:
            if max(map(len, row.cells.values())) > FEW * MOST_CHARACTERS:
                row.cells = {
                    at: text if len(text) <= FEW * MOST_CHARACTERS else _TOO_LONG for at, text in row.cells.items()
                }

    @property
    def line(self) -> int:
        return (self.header or self.rows[0]).line

    @cached_property
    def sample(self) -> Sequence[Row]:
        return sample(self.rows)

    @cached_property
    def values(self) -> dict[int, list[str]]:
        """Some of the texts of each column that has any, from left to right."""
        used = sorted(set().union(*(row.cells for row in self.rows)))
        return {at: _texts(self.sample, at) or _texts(self.rows, at) for at in used}

    @cached_property
    def width(self) -> int:
        """How many cells a row of a text file has, so that one with a separator too many is known. 0 if they vary."""
        if not self.grid.separator or not self.rows:
            return 0
        headed = max(max(self.headings) + 1, self.header.width) if self.header else 0
        usual, count = Counter(row.width for row in self.sample).most_common(1)[0]
        if usual > max(headed, 1) and count >= max(MOST * len(self.sample), MANY):
            return usual
        return 0 if len(self.rows) > 1 and all(max(row.cells) >= headed for row in self.sample) else headed

    def named(self, name: str) -> list[int]:
        """The columns that a heading, a letter, a number, a range (C-F) or a list of those stands for; else none."""
        if found := _by_heading(name, self.headings):
            return found
        if "," in name:
            parts = list(map(self.named, name.split(",")))
            return [column for part in parts for column in part] if all(parts) else []
        used = {*self.values, *self.headings}
        places = {key: at for at in used for key in (letter(at), str(at + 1), f"@{letter(at)}")}
        ends = [places.get(end.strip().upper()) for end in re.split(r"[-:]", name)]
        first, last = ends[0], ends[-1]
        return [] if first is None or last is None or len(ends) > 2 else list(range(first, last + 1))

    def option_for(self, column: int) -> str:
        """How to name it in an option. Where a heading could be taken for its letter, "@" says which is meant."""
        if not self.grid.counts_rows and _by_heading(key := self.headings.get(column, ""), self.headings) == [column]:
            return key
        clashes = _by_heading(letter(column), self.headings) not in ([], [column])
        return f"@{letter(column)}" if clashes else letter(column)

    def shown(self, column: int) -> str:
        heading = self.headings.get(column)
        return f"{letter(column)} ({quoted(heading, 30)})" if heading else letter(column)


def _texts(rows: Sequence[Row], column: int) -> list[str]:
    return [text for row in rows if (text := row.cells.get(column))]


def _by_heading(name: str, headings: dict[int, str]) -> list[int]:
    return [column for column, heading in headings.items() if fold(heading) == fold(name)]


def tables_in(grid: Grid, overrides: LayoutOverrides) -> list[SheetTable]:
    """A grid has several where its rounds have headings of their own that differ, or stand side by side."""
    rows = [row for row in grid.rows if not all(map(_RULE.fullmatch, row.cells.values()))]
    comments = len(list(takewhile(lambda row: re.fullmatch(r"(#|//) [^?]+", row.cells.get(0, "")), rows)))
    rows = rows[comments:] if grid.separator and comments > 1 and not known_in(rows[comments - 1].cells) else rows
    if not (starts := _header_rows(rows, overrides)):
        if not rows:
            return []
        table = SheetTable(grid, rows) if overrides.header == 0 else _with_unknown_headings(grid, rows)
        return [table] if overrides.columns else _side_by_side(table)
    tables: list[SheetTable] = []
    for start, end in pairwise([*starts, len(rows)]):
        table = SheetTable(
            grid, rows[start + 1 : end], rows[start], dict(rows[start].cells), [] if tables else rows[:start]
        )
        _join_rows_of_headings(table)
        if tables and tables[-1].headings.items() >= table.headings.items():
            tables[-1].rows += table.rows
        else:
            tables.append(table)
    return tables if overrides.columns else [part for table in tables for part in _side_by_side(table)]


def _header_rows(rows: list[Row], overrides: LayoutOverrides) -> list[int]:
    if overrides.header is not None:
        return [at for at, row in enumerate(rows) if row.number == overrides.header]
    names = [part for _, name in overrides.columns for part in (name, *name.split(","))]
    names = [name for name in names if not re.fullmatch(r"@?[A-Za-z]|\d+", name)]
    for row in rows[: MANY * MANY] if names else ():
        if len(row.cells) > 1 and any(_by_heading(name, row.cells) for name in names):
            return [at for at, other in enumerate(rows) if other.cells == row.cells]
    known = {at: known_in(row.cells) for at, row in enumerate(rows[: 2 * MANY])}
    # One known heading is enough only where no better row follows and no entry has gone before.
    first = next((at for at, count in known.items() if count > 1), None)
    if first is None:
        first = next((at for at, count in known.items() if count or _is_entry(rows[at])), None)
    found = [first] if first is not None and known[first] else []
    for at in range(found[0] + 1 if found else len(known), len(rows)):
        count = known_in(rows[at].cells) if _names_questions(rows[at].cells) else 0
        if count > 1 and (not found or found[-1] < at - 1 or count > known_in(rows[at - 1].cells)):
            found.append(at)
    return found


def _names_questions(cells: dict[int, str]) -> bool:
    """The first test spares most rows the second."""
    return not any(text[-1] == "?" and is_sentence(text) for text in cells.values()) and any(
        role_of(text) == "question" for text in cells.values()
    )


def _is_entry(row: Row) -> bool:
    return len(row.cells) > 1 and any(text.endswith("?") for text in row.cells.values())


def _with_unknown_headings(grid: Grid, rows: list[Row]) -> SheetTable:
    """A first row of names is one of headings if a column goes on quite differently. Titles may stand above it."""
    start = next((at for at, row in enumerate(rows) if len(row.cells) > 1 or is_asked(max(row.cells.values()))), 0)
    first, below = rows[start], sample(rows[start + 1 :])
    are_names = not any(
        (is_sentence(text) and is_sentence(words_of(text))) or is_asked(text) or text.isdigit()
        for text in first.cells.values()
    )
    tests = (
        is_asked,
        lambda text: text.isdigit() or is_label(text),
        lambda text: is_sentence(text) and len(below) >= MANY,
    )
    unlike = (
        not test(text) and mostly(map(test, _texts(below, at))) for at, text in first.cells.items() for test in tests
    )
    # A form's headings ask, but its first column is known.
    is_form = is_aside(first.cells.get(0, "")) and mostly(text[0].isdigit() for text in _texts(below, 0))
    has_families = len(below) > 1 and families_in(first.cells) and not families_in(below[0].cells)
    if len(below) > 1 and (is_form or (are_names and (any(unlike) or has_families))):
        return SheetTable(grid, rows[start + 1 :], first, dict(first.cells), rows[:start], header_is_guessed=True)
    return SheetTable(grid, rows[start:], above=rows[:start])


def _join_rows_of_headings(table: SheetTable) -> None:
    """ "Wrong answers" may stand over "1", "2" and "3", and a template may have advice under its headings."""
    if table.above and table.header and table.above[-1].number == table.header.number - 1:
        upper = table.above[-1].cells
        if len(upper) > 1 or min(upper) > min(table.headings):
            table.headings = _joined(upper, table.headings)
    lower = table.rows[0].cells if table.rows else {}
    asked = [at for at, heading in table.headings.items() if role_of(heading) == "question"]
    advice = sum(bool(_ADVICE.search(text)) for text in lower.values())
    if advice > 1 and not any(map(asks, lower.values())):
        del table.rows[0]
    elif asked and all(lower.get(at, table.headings[at]) == table.headings[at] for at in asked):
        joined = _joined(table.headings, lower)
        if majority(role_of(joined[at]) and (role_of(text) or is_label(text)) for at, text in lower.items()):
            table.headings = joined
            del table.rows[0]


def _joined(upper: dict[int, str], lower: dict[int, str]) -> dict[int, str]:
    headings, over = {}, ""
    for column in sorted({*upper, *lower}):
        over, under = upper.get(column, over), lower.get(column, "")
        if not under:
            headings[column] = over
        elif role_of(both := f"{over} {under}") and (column in upper or is_label(under)):
            headings[column] = both
        else:
            headings[column] = under if role_of(under) or not role_of(upper.get(column, "")) else over
    return headings


def _side_by_side(table: SheetTable) -> list[SheetTable]:
    """Each begins under the same heading as the first, perhaps with another number, or with a column that asks."""
    stems = {at: re.sub(r"\s*\d+$", "", text) for at, text in sorted(table.headings.items())}
    is_counted = "question" in (role_of(stems[at]) for at in stems if not role_of(table.headings[at]))
    headings = sorted((stems if is_counted else table.headings).items())
    starts = [at for at, text in headings if words_of(text) == words_of(headings[0][1])]
    is_headed = bool(table.header) and not table.header_is_guessed
    starts = starts if is_headed else [at for at, texts in table.values.items() if mostly(map(asks, texts))]
    blocks = [range(start, end) for start, end in pairwise([*starts, MOST_COLUMNS])]
    roles = {tuple(role_of(text) for at, text in headings if at in block and role_of(text)) for block in blocks}
    widths = {sum(at in block for at in table.values) for block in blocks}
    are_alike = len(roles) == 1 and "question" in min(roles) if is_headed else len(widths) == 1 and min(widths) > 1
    if len(blocks) < 2 or not are_alike:
        return [table]

    def part(block: range) -> SheetTable:
        rows = (replace(row, cells={at: row.cells[at] for at in block if at in row.cells}) for row in table.rows)
        own, above = {at: text for at, text in headings if at in block}, table.above if block is blocks[0] else []
        return SheetTable(table.grid, [row for row in rows if row.cells], table.header, own, above, block)

    return list(map(part, blocks))
