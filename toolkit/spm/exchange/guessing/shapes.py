"""Tables that have no row for each question, or no cell for its answer, turned into ones that have."""

import re
from dataclasses import replace

from spm.exchange.containers.grid import Grid, Marked, Row
from spm.exchange.guessing.choices import are_ticks, is_tick
from spm.exchange.guessing.guess import Items
from spm.exchange.guessing.headings import role_of
from spm.exchange.guessing.tables import SheetTable
from spm.exchange.thresholds import SAMPLE, is_sentence, mostly
from spm.exchange.vocabulary import any_of, folded
from spm.model import fold

RESPONSE = re.compile(rf"{any_of('response')} [^?]+\??", re.IGNORECASE)
_BETWEEN = re.compile(rf"[;|\n]|::|\s(?={any_of('response')} [^?]+\?$)", re.IGNORECASE)


def with_flags_read(table: SheetTable) -> SheetTable:
    """A column beside each choice, or a column beside choices that have a row each, may tick the right one."""
    roles = {at: role_of(heading) for at, heading in table.headings.items() if at in table.values}
    choices = [at for at, role in roles.items() if role in ("choices", "answer?")]
    truths = {at: text for at, text in table.headings.items() if fold(text) in folded("true", "false")}
    if len(truths) == 2 and are_ticks([text for at in truths for text in table.values.get(at, ())]):
        headings = {at: text for at, text in table.headings.items() if at not in truths} | {min(truths): "Answer"}
        return replace(table, rows=[_with_truth(row, truths) for row in table.rows], headings=headings)
    verdicts = [at for at, texts in table.values.items() if set(map(fold, texts)) <= folded("correct", "incorrect")]
    if len(verdicts) > 1 and not table.headings:
        return replace(table, rows=[_flagged(row, {at: at - 1 for at in verdicts}) for row in table.rows])
    for side in (1, -1) if len(choices) > 1 else ():
        flags = {at + side: at for at in choices}
        cells = [text for at in flags for text in table.values.get(at, ())]
        if flags.keys() <= table.headings.keys() - set(choices) and are_ticks(cells):
            headings = {at: text for at, text in table.headings.items() if at not in flags}
            return replace(table, rows=[_flagged(row, flags) for row in table.rows], headings=headings)
    asked = next((at for at, role in roles.items() if role == "question"), None)
    choices = [at for at, role in roles.items() if role == "wrong"] or choices
    if asked is None or len(choices) != 1:
        return table
    flag = next((at for at, role in roles.items() if role == "answer" and are_ticks(table.values[at])), None)
    groups: list[list[Row]] = []
    for row in table.rows if flag is not None or roles[choices[0]] != "answer?" else ():
        if not groups or row.cells.get(asked) not in (None, groups[-1][0].cells.get(asked)):
            groups.append([])
        groups[-1].append(row)
    if not mostly(len(group) > 1 for group in groups):
        return table
    headings = {at: text for at, text in table.headings.items() if at != flag}
    headings |= {choices[0]: "Choices"} if flag is not None else {}
    return replace(table, rows=[_stacked(group, choices[0], flag) for group in groups], headings=headings)


def _flagged(row: Row, flags: dict[int, int]) -> Row:
    ticked = {choice for flag, choice in flags.items() if is_tick(row.cells.get(flag, ""))}
    cells = {at: Marked(text) if at in ticked else text for at, text in row.cells.items() if at not in flags}
    return replace(row, cells=cells or row.cells)


def _with_truth(row: Row, truths: dict[int, str]) -> Row:
    """The heading over the one tick is the answer."""
    ticked = [heading for at, heading in truths.items() if is_tick(row.cells.get(at, ""))]
    cells = {at: text for at, text in row.cells.items() if at not in truths}
    return replace(row, cells=cells | ({min(truths): ticked[0]} if len(ticked) == 1 else {}) or row.cells)


def _stacked(rows: list[Row], column: int, flag: int | None) -> Row:
    offering = [row.cells for row in rows if column in row.cells]
    marked = [at for at, cells in enumerate(offering) if flag in cells and is_tick(cells[flag or 0])]
    merged = {at: text for row in reversed(rows) for at, text in row.cells.items() if at != flag}
    choices = {column: Items.of([cells[column] for cells in offering], (), marked)} if offering else {}
    return replace(rows[0], cells=merged | choices or rows[0].cells)


def are_prices(texts: list[str]) -> bool:
    return mostly(re.fullmatch(r"[$€£]?[\d,]+00", text) for text in texts)


def board_as_list(grid: Grid) -> Grid:
    """A quiz show's board has a column for each topic. A response shares its clue's cell, or stands below it."""
    rows = [row for row in grid.rows[:SAMPLE] if len(row.cells) > 1]
    if len(rows) <= 2 or len(grid.rows) > SAMPLE:
        return grid
    top, *body = rows
    first = min(min(row.cells) for row in rows)
    priced = are_prices([row.cells[first] for row in body if any(map(str.isdigit, row.cells.get(first, "")))])
    topics = {at: text for at, text in top.cells.items() if at != first or not priced}
    if len(topics) < 2 or any("?" in text or role_of(text) in ("question", "answer?") for text in topics.values()):
        return grid
    cells = [(row, topics[at], _halves(row.cells[at])) for at in topics for row in body if at in row.cells]
    if not mostly(len(halves) == 2 and (priced or RESPONSE.fullmatch(halves[1])) for _, _, halves in cells):
        pairs = list(zip(body[::2], body[1::2], strict=False))
        if priced and pairs and all(below.cells.get(first) in (None, clues.cells.get(first)) for clues, below in pairs):
            cells = [
                (clues, topics[at], [clues.cells[at], below.cells.get(at, "")])
                for at in topics
                for clues, below in pairs
                if at in clues.cells
            ]
        elif not (priced and mostly(is_sentence(halves[0]) for _, _, halves in cells)):
            return grid
    texts = [(top, ["Topic", "Question", "Answer"]), *((row, [topic, *halves]) for row, topic, halves in cells)]
    listed = [Row(row.number, row.line, {at: text for at, text in enumerate(own) if text}) for row, own in texts]
    pictures = [picture for on_row in grid.pictures.values() for picture in on_row]
    return replace(grid, rows=listed, separator="", pictures={0: pictures})


def _halves(cell: str) -> list[str]:
    """A cell that could be divided in several places is left whole, and so has no answer."""
    parts = [part.strip() for part in _BETWEEN.split(cell) if part.strip()]
    if len(parts) > 2 and RESPONSE.fullmatch(parts[-1]):
        return [cell[: cell.rindex(parts[-1])].rstrip(";|:\n "), parts[-1]]
    return parts if len(parts) == 2 else [cell]
