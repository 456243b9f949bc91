"""The layouts that a table may have: where its questions, its answers and its choices could be."""

import re
from collections.abc import Iterator
from dataclasses import replace
from operator import eq
from statistics import fmean

from spm.exchange.guessing.answers import pointers_in
from spm.exchange.guessing.choices import are_ticks, parts_of
from spm.exchange.guessing.columns import ColumnRoles, are_others, asking, is_category, is_list, is_numbering
from spm.exchange.guessing.guess import Items
from spm.exchange.guessing.headings import kinds_in, words_of
from spm.exchange.guessing.score import is_asked
from spm.exchange.guessing.shapes import RESPONSE, are_prices
from spm.exchange.guessing.tables import SheetTable
from spm.exchange.thresholds import (
    ASKING,
    FEW,
    HALF,
    MANY,
    MOST,
    UNSURE,
    is_sentence,
    majority,
    more_than_half,
    mostly,
    share,
)
from spm.exchange.vocabulary import any_of, truth_of

_OF_A_QUIZ_SHOW = re.compile(any_of("quiz_show"))
_CLUE = re.compile(rf"\b{any_of('clue')}\b", re.IGNORECASE)


def layouts_of(table: SheetTable, known: ColumnRoles) -> Iterator[ColumnRoles]:
    for asked in _questions(table, known):
        for layout in list(_answers(table, _with_topic(table, asked))) or [asked]:
            yield from _either_way_round(table, layout)


def is_plain(table: SheetTable, layout: ColumnRoles) -> bool:
    """Whether one column stands out as the questions and one is left, which holds the answers whatever they are."""
    if not layout["answer"] or layout["choices"] or layout["wrong"] or layout["accept"]:
        return False
    asked, given = (table.values.get(layout[role][0], []) for role in ("question", "answer"))
    others = layout["aside"] + _free(table, layout)
    if others[1:] or any(at < layout["answer"][0] or not _is_aside(table.values[at], given) for at in others):
        return False
    if "question" not in layout.guessed:
        return True
    worded = min(sum(any(map(str.isalnum, text)) for text in texts) for texts in (asked, given))
    if not more_than_half(worded, len(table.sample)):
        return False
    if max(asks := [share(map(is_asked, texts)) for texts in (asked, given)]) >= ASKING:
        return asks[1] < MOST * asks[0]
    words, answered = (fmean(len(text.split()) for text in texts) for texts in (asked, given))
    return words >= FEW and answered <= HALF * words and not majority(map(is_sentence, given))


def _is_aside(values: list[str], answers: list[str]) -> bool:
    return (len(set(values)) == 1 and len(values) >= FEW) or (is_category(values) and set(values).isdisjoint(answers))


def _free(table: SheetTable, layout: ColumnRoles) -> list[int]:
    """Those that have no role yet. Each may be tried in several, so those far to the right of a wide table are not."""
    return [at for at in table.values if not layout.role_at(at)][: 2 * MANY]


def _questions(table: SheetTable, known: ColumnRoles) -> Iterator[ColumnRoles]:
    """Those that are headed so, but for titles beside a column that asks. Else those that look most like it."""
    named = known["question"]
    columns = named or [at for at in _free(table, known) if not is_list(table.values[at])]
    best = sorted(columns, key=lambda at: asking(table.values.get(at, [])))[:2]
    asked = [sum(map(is_asked, table.values.get(at, ()))) for at in best]
    best = [at for at, count in zip(best, asked, strict=True) if count >= HALF * asked[0]]
    for at in best:
        others = [*known["skip"], *set(named) - {at}]
        yield known.named(question=[at], skip=others) if named else known.guess(question=[at])


def _with_topic(table: SheetTable, layout: ColumnRoles) -> ColumnRoles:
    """Before the question, numbers count the rows and words that recur are topics. Choices may recur together."""
    free = _free(table, layout)
    recurring = [at for at in free if len(free) > 1 and _recurs(table, at, layout["question"][0], free[-1])]
    for at in free:
        before, values = at < layout["question"][0], table.values[at]
        if before and is_numbering(values) and (free[1:] or [text.strip("Q.") for text in values[:FEW]] == list("123")):
            layout = layout.named(skip=[*layout["skip"], at])
        elif at in recurring and before and not layout["topic"] and (not table.headings or table.header_is_guessed):
            layout = layout.named(topic=[at])
        elif at in recurring and (before or (at - 1 not in recurring and at + 1 not in recurring)):
            layout = layout.named(aside=[*layout["aside"], at])
    return layout


def _recurs(table: SheetTable, column: int, question: int, last: int) -> bool:
    values, rows = table.values[column], len(table.sample)
    in_runs = column < question and rows > FEW and more_than_half(sum(map(eq, values, values[1:])) + 1, rows)
    # Less will do where the answers can stand after the question.
    names = column < question < last and len(set(values)) <= UNSURE * len(values) and min(map(len, values)) >= FEW
    return in_runs or ((is_category(values) or (names and not are_ticks(values))) and not is_list(values))


def _answers(table: SheetTable, layout: ColumnRoles) -> Iterator[ColumnRoles]:
    """Those that the user or a heading names. Else the marks or the order of choices, or any other column."""
    if "answer" in layout.given:
        yield from _choices(table, replace(layout, may_be_apart=True))
        return
    plural = [at for at in layout["choices"] if kinds_in(table.headings.get(at, "")) == {"answers"}]
    named = [at for at in layout["answer"] + layout["answer?"] if not _lists_several(table, at)]
    layout = layout.named(choices=layout["choices"] or [at for at in layout["answer?"] if at not in named])
    if not named and "choices" not in layout.given:
        named = [at for at in plural if at in table.values and not is_list(table.values[at])]
    for at in named or layout["answer"]:
        yield from _choices(table, _with_answer(table, layout, at, named))
    if named == plural or not named + layout["answer"]:
        choices = layout["choices"]
        beside = [at for at in _free(table, layout) if len(choices) > 1 and at in (min(choices) - 1, max(choices) + 1)]
        beside = [at for at in beside if _are_alike(table, at, choices[0])]
        yield from _without_answers(table, layout, by_place=not beside)
        for at in _free(table, layout) + layout["aside"] or ([] if choices else layout["author"]):
            found = _choices(table, replace(layout.guess(answer=[at]), may_be_apart=at in beside))
            # Under headings, what stands before the question is a name for it, unless it picks a choice.
            yield from (it for it in found if it["choices"] or at > layout["question"][0] or not table.headings)


def _lists_several(table: SheetTable, column: int) -> bool:
    return majority(isinstance(text, Items) and len(text.items) > 1 for text in table.values[column])


def _with_answer(table: SheetTable, layout: ColumnRoles, column: int, named: list[int]) -> ColumnRoles:
    """Other columns that are headed "Answer" hold its choices, fill its gaps or say it in another way."""
    others = [at for at in named if at != column]
    bare, layout = [at for at in others if at in layout["answer?"]], replace(layout, may_be_apart=True)
    if not layout["choices"] and len(bare) > 1:
        return layout.named(answer=[column], choices=bare)
    rivals = [at for at in others if any(at in row.cells and column in row.cells for row in table.sample)]
    rivals = [] if layout["choices"] else rivals
    return layout.named(answer=[column, *(at for at in others if at not in rivals)], aside=layout["aside"] + rivals)


def _choices(table: SheetTable, layout: ColumnRoles) -> Iterator[ColumnRoles]:
    """With those that are known; else with none, and with the columns that the answers may point into."""
    others = layout["accept"]
    if others and "accept" not in layout.given and not layout["choices"] + layout["wrong"]:
        beside = kinds_in(table.headings.get(layout["answer"][0], ""))
        if "right" in beside and all(are_others(table.headings.get(at, "")) for at in others):
            layout = replace(layout.named(wrong=others), doubt="other")
    yield layout
    if not layout["choices"] and not layout["wrong"]:
        for run in _runs(table, _free(table, layout)):
            for columns in _within_reach(table, run, layout["answer"][0]):
                yield replace(layout.guess(choices=columns), may_be_apart=False)


def _runs(table: SheetTable, columns: list[int]) -> list[list[int]]:
    """Neighbours whose texts are alike, and single columns of lists."""
    runs: list[list[int]] = []
    order = list(table.values)
    for at in columns:
        if runs and order.index(at) - order.index(runs[-1][-1]) == 1 and _are_alike(table, runs[-1][-1], at):
            runs[-1].append(at)
        else:
            runs.append([at])
    return [run for run in runs if len(run) > 1 or majority(len(parts_of(text)) > 1 for text in table.values[run[0]])]


def _are_alike(table: SheetTable, one: int, other: int) -> bool:
    """Judged on the rows that have both. Numbers beside words are a score, and sentences an explanation."""
    pairs = [(row.cells[one], row.cells[other]) for row in table.sample if one in row.cells and other in row.cells]
    if not pairs or is_list([text for pair in pairs for text in pair]):
        return False
    shorter, longer = sorted(fmean(len(text.split()) for text in texts) for texts in zip(*pairs, strict=True))
    kinds = (len({bool(pointers_in(text) or text.isdigit()) for text in pair}) == 1 for pair in pairs)
    return HALF * (longer - 1) <= shorter and majority(kinds)


def _within_reach(table: SheetTable, run: list[int], answer: int) -> list[list[int]]:
    """In a long table, a column that no answer ever picks is no choice. Letters do not show which end that is."""
    values = table.values.get(answer, [])
    is_long = len(values) >= 2 * MANY
    if mostly(map(pointers_in, values)):
        reach = len({pointer for text in values for pointer in pointers_in(text)})
        falls_short = reach < len(run) if is_long else FEW <= reach <= HALF * len(run)
        return [run[:reach], run[-reach:]] if falls_short and reach > 1 else [run]
    picked = [
        at for at in run if any(at in row.cells and row.cells[at] == row.cells.get(answer) for row in table.sample)
    ]
    return [run[run.index(picked[0]) : run.index(picked[-1]) + 1] if is_long and len(picked) >= FEW else run]


def _without_answers(table: SheetTable, layout: ColumnRoles, *, by_place: bool) -> Iterator[ColumnRoles]:
    """A choice is marked as right, or its place says so, or all of them are right."""
    if layout.given & {"wrong", "accept"} and not _free(table, layout):
        yield layout.named(choices=[])
        return
    free = [at for at in _free(table, layout) if at > layout["question"][0] or table.headings]
    runs = [layout["choices"]] if layout["choices"] else _runs(table, free)
    for run in runs + [free] * (len(free) > 1 and free not in runs and not layout["choices"]):
        yield layout if layout["choices"] else layout.guess(choices=run)
        if by_place and (len(run) > 1 or is_list(table.values.get(run[0], []))):
            yield from _by_place(table, layout.named(choices=[]), run, are_alike=run in runs)


def _by_place(table: SheetTable, layout: ColumnRoles, run: list[int], *, are_alike: bool) -> Iterator[ColumnRoles]:
    """Where many rows have one answer only, the others have further right ones."""
    first, rest = (run[:1], run[1:]) if len(run) > 1 else ([], run)
    cells = ([row.cells[at] for at in run if at in row.cells] for row in table.sample)
    sizes = [len(texts if first or not texts else parts_of(texts[0])) for texts in cells]
    if any(isinstance(text, Items) and text.marked for text in table.values.get(run[0], ())):
        return
    if sizes.count(1) * MANY > len(sizes):
        if table.grid.separator != ",":
            yield replace(layout.guess(answer=first, accept=rest), doubt="accept" if first else "")
    elif are_alike:
        is_shown = bool(layout["kind"] and not table.headings) or _has_both_orders(table, run)
        yield replace(layout.guess(answer=first, wrong=rest), doubt="first")
        other = layout.guess(answer=run[-1:], wrong=run[:-1]) if first else layout.guess(answer=[], accept=run)
        yield replace(other, headings=UNSURE if is_shown else 1, doubt="first")


def _has_both_orders(table: SheetTable, run: list[int]) -> bool:
    """Choices that begin now with true and now with false have the right one first."""
    pairs = {tuple(truth_of(row.cells[at]) for at in run if at in row.cells) for row in table.sample}
    return {(True, False), (False, True)} <= pairs


def _either_way_round(table: SheetTable, layout: ColumnRoles) -> Iterator[ColumnRoles]:
    """A quiz show calls its clue the answer, and some lists follow it. What is read aloud is a card's question."""
    is_headed = not layout.guessed and not layout.given & {"question", "answer"}
    if not is_headed or not layout["answer"] or layout["choices"] or layout["wrong"]:
        yield layout
        return
    asked, given = (table.values[layout[role][0]] for role in ("question", "answer"))
    responses = mostly(map(RESPONSE.fullmatch, asked))
    longer = sum(map(len, given)) > sum(map(len, asked)) and majority(map(is_sentence, given)) and not are_ticks(given)
    show = any(_OF_A_QUIZ_SHOW.search(words_of(heading)) for heading in table.headings.values())
    clues, priced = share(map(_CLUE.search, given)) * FEW > 1, any(map(are_prices, table.values.values()))
    is_sure = show or (mostly(map(is_asked, given)) and not responses) or (clues and priced)
    may_be_turned = longer and (is_sure or clues or (priced and not responses))
    if not may_be_turned or (majority(map(is_asked, asked)) and not responses):
        yield layout
        return
    yield replace(layout, headings=UNSURE if is_sure else 1)
    yield replace(layout.named(question=layout["answer"][:1], answer=layout["question"]), doubt="swapped")
