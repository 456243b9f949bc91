"""Tables that have no row for each question, as the lines of a text: forms, lists of answers, frames around a text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from spm.exchange.containers.grid import Grid, Marked
from spm.exchange.containers.lines import StyledLine, StyledText
from spm.exchange.guessing.headings import label_of, role_of
from spm.exchange.rich_text import marks
from spm.exchange.thresholds import FEW, SAMPLE, is_sentence, majority

_NUMBER = re.compile(r"(?:Q[Nn]?[ .=]{0,2})?(\d{1,4})[.):]?")
_LETTER = re.compile(r"\(?([A-Fa-f])[.):]?")
_ANSWERS = ("answer", "answer?")


def is_form(grid: Grid) -> bool:
    """Whether its first cells label the rest of each row, as "a" and "b" do, or "Question" and "Answer"."""
    firsts = [next(iter(row.cells.values())) for row in grid.rows[:SAMPLE]]
    kinds = "".join(map(_kind, firsts))
    is_used = bool(re.search("ab|[qn]=|cc", kinds)) and not re.search("(?<!a)b", kinds) and "==" not in kinds
    return is_used and bool(kinds.strip("abc")) and majority(kind != " " for kind in kinds)


def _kind(cell: str) -> str:
    """One character: "a", "b" or "c" for the first, the second or any choice, "=" for an answer, "q" or "n"."""
    if is_sentence(cell):
        return " "
    if _NUMBER.fullmatch(cell):
        return "n"
    if re.fullmatch(r"A ?\d+[.:)]?", cell) or (role := role_of(cell)) in _ANSWERS:
        return "="
    label = label_of(cell)
    return (label if label in ("a", "b") else "c") if role == "choices" else "q" if role == "question" else " "


def sheets_as_text(sheets: list[Grid], format: str) -> StyledText:
    """A name other than "Sheet1" is a heading. The numbers of the lines go on from sheet to sheet."""
    text, start = StyledText([], format), 0
    for sheet in (sheet for sheet in sheets if sheet.rows):
        text.blocks += [StyledLine(start + 1, sheet.name, gap=True, heading=2)] * (
            not re.fullmatch(r"\w*\d|", sheet.name)
        )
        places = {row.line: sheet.place(row) for row in sheet.rows}
        text.blocks += [replace(it, number=start + it.number, place=places[it.number]) for it in as_lines(sheet)]
        start += sheet.rows[-1].line
    return text


def as_lines(grid: Grid, *, keeps_rows: bool = False) -> Iterator[StyledLine]:
    """With `keeps_rows`, a table that has neither numbers nor labels is part of a question."""
    rows = [(row.line, row.cells) for row in grid.rows]
    top = list(rows[0][1].values())
    if len(top) > FEW and all(map(_NUMBER.fullmatch, top[1:])):
        pairs = zip(rows[::2], rows[1::2], strict=False)
        rows = [
            (line, {0: above[at], 1: below[at]}) for (line, above), (_, below) in pairs for at in above if at in below
        ]
    is_numbered = majority(_NUMBER.fullmatch(next(iter(cells.values()))) for _, cells in rows[:SAMPLE])
    if keeps_rows and not is_numbered and not is_form(grid):
        yield from (StyledLine(line, " | ".join(cells.values()), code=True) for line, cells in rows)
        return
    headings: dict[int, str] = {}
    if is_numbered and any(role_of(text) for text in rows[0][1].values()) and not _NUMBER.fullmatch(top[0]):
        (line, headings), *rows = rows
        asked = (text for _, cells in rows for at, text in cells.items() if role_of(headings.get(at, "")) == "question")
        if not any(map(is_sentence, asked)):
            yield from [StyledLine(line, "Answers", gap=True)] * any(
                role_of(it) in _ANSWERS for it in headings.values()
            )
    for (before, _), (line, cells) in pairwise([(-1, {}), *rows]):
        parts = [part for text in _texts(cells, headings) for part in text.split("\n") if part.strip()]
        yield from (StyledLine(line, part, gap=not at and line > before + 1) for at, part in enumerate(parts))


def _texts(cells: dict[int, str], headings: dict[int, str]) -> Iterator[str]:
    """Each cell after its label, which is the cell before it or its column's heading."""
    label = ""
    for at, cell in cells.items():
        heading = headings.get(at, "") if role_of(headings.get(at, "")) not in ("", "question", "id") else ""
        if not label and not heading and at < max(cells) and _is_label(cell, is_first=at == min(cells)):
            label = _as_label(cell)
        elif label or not re.fullmatch("(?i)(in)?correct", cell):
            own = _as_label(heading) if heading and not label else label
            verdict = " ✓" * (cells.get(at + 1, "").lower() == "correct")
            yield own + (marks.strong(cell) if isinstance(cell, Marked) and "\n" not in cell else cell) + verdict
            label = ""


def _is_label(cell: str, *, is_first: bool) -> bool:
    """A cell such as "A. 6" has its label already."""
    return bool(_NUMBER.fullmatch(cell) or _LETTER.fullmatch(cell) or (is_first and _is_word(cell)))


def _is_word(cell: str) -> bool:
    return (
        bool(re.fullmatch(r"[^\W\d]{2,}[^.)]*\.?|[QA]\d*[.:]?", cell)) and not is_sentence(cell) and bool(role_of(cell))
    )


def _as_label(cell: str) -> str:
    if found := _NUMBER.fullmatch(cell) or _LETTER.fullmatch(cell):
        return f"{found[1]}{'.' if found.re is _NUMBER else ')'} "
    return f"{cell.rstrip(':. ')}: "
