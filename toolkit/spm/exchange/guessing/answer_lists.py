"""Answers that are listed apart from their questions, after each round or at the end."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from spm.exchange.guessing.blocks import Block
from spm.exchange.guessing.headings import topic_in
from spm.exchange.guessing.quiz_lines import QuizLine
from spm.exchange.limits import MOST_SEARCHED
from spm.exchange.thresholds import FEW, counts, is_sentence, majority, more_than_half
from spm.model import fold

_ITEM = re.compile(r"(?:^|(?<=[\s,;|]))Q?(\d{1,3})\s?(?:[.):=–-]+(?!\d)|(?=[A-Fa-f]\b))")


class AnswerList(NamedTuple):
    """The `heading` may say which round it belongs to."""

    heading: QuizLine | None
    items: list[QuizLine]


def split_off(lines: Sequence[QuizLine], *, headed: bool) -> tuple[list[QuizLine], list[AnswerList]]:
    """The other lines, and the lists: those under a heading such as "Answers", or else any that count from 1."""
    body: list[QuizLine] = []
    lists: list[AnswerList] = []
    asked: set[str] = set()
    is_key, heading, named = False, None, set[str]()
    for section in _sections(list(_with_heading(lines))):
        goes_on = not _is_heading(section[0]) or _names(section[0]) & named or not section[0].body
        is_key = _heads_list(section[0]) or (is_key and bool(goes_on))
        heading = section[0] if _is_heading(section[0]) else heading
        items, rest = _items(section, asked)
        is_list = is_key if headed else len(items) >= FEW and items[0].number == 1 and len(rest) <= len(items)
        is_list = is_list and not more_than_half(sum(line.label == "b" for line in section), len(items))
        if is_list and asked and len(items) > 1 and not majority(item.asks for item in items):
            lists.append(AnswerList(heading, [replace(item, role="answer" * headed) for item in items]))
            body += [replace(section[0], role="round", label="", body="", text=""), *rest]
        elif not is_key or len(section) > 1 or not _heads_list(section[0]) or section[0].text:
            body += section
            named |= _names(heading)
            asked |= {fold(line.text) for line in section if line.asks or line.number}
            is_key = is_key and not items
    return body, lists


def _with_heading(lines: Sequence[QuizLine]) -> Iterator[QuizLine]:
    """A run such as "Answer 1:", "Answer 2:" is a list that needs none."""
    for are_answers, together in groupby(lines, lambda line: line.role == "answer" and bool(line.number)):
        own = list(together)
        if are_answers and len(own) >= FEW:
            yield replace(own[0], role="answers", label="", text="")
            own = [replace(line, role="") for line in own]
        yield from own


def _heads_list(line: QuizLine) -> bool:
    return line.role == "answers" or (line.role == "answer" and not line.text and line.source.heading > 0)


def _is_heading(line: QuizLine) -> bool:
    return (
        line.role == "round" or _heads_list(line) or bool(line.source.heading and not line.role and line.number is None)
    )


def _number(line: QuizLine) -> int:
    """A number with nothing after it is an answer."""
    return 0 if line.body.isdigit() else line.number or 0


def _sections(lines: Sequence[QuizLine]) -> Iterator[list[QuizLine]]:
    """Each begins at a heading, or where the numbers begin anew, perhaps under a name."""
    section: list[QuizLine] = []
    for line in (part for whole in lines for part in _divided(whole)):
        counted = next(filter(None, map(_number, reversed(section))), 0)
        is_apart = line.source.gap or line.asks or (line.number == 1 and counted != 2)
        is_anew = is_apart and 0 < _number(line) <= counted and line.role in ("", "question")
        if section and (_is_heading(line) or is_anew):
            last = section[-1]
            stands_out = last.source.gap or (len(section) > 1 and section[-2].body.endswith("?"))
            name = [section.pop()] if is_anew and stands_out and not (last.label or last.asks or last.role) else []
            yield section
            section = name
        section.append(line)
    yield from [section] if section else []


def _items(section: list[QuizLine], asked: set[str]) -> tuple[list[QuizLine], list[QuizLine]]:
    """The answers that a section would give, without any questions that they repeat, and the lines after them."""
    lines = [line for line in section if not _is_heading(line)]
    numbered = [at for at, line in enumerate(lines) if _number(line) and line.style[:1] in (" ", "q", "a", "p", "")]
    if not numbered:
        is_list = section[0].role == "answers" or all(line.bullet for line in lines)
        is_list = is_list and not any(line.role == "answer" for line in lines)
        return [
            replace(line, text=line.body, label="") for line in lines if is_list and line.bullet == lines[-1].bullet
        ], []
    items = []
    for at, after in zip(numbered, [*numbered[1:], len(lines)], strict=True):
        text = lines[at].text
        ends = [found.start() for found in re.finditer(r"(?<=\?)|\s", text[:MOST_SEARCHED])] if asked else []
        ends += [len(text)] * (at + 1 < after)
        repeats = (end for end in ends if fold(text[:end]) in asked and (is_sentence(text[:end]) or "?" in text[:end]))
        text = text[max(repeats, default=0) :]
        below = next((line.text if line.role else line.body for line in lines[at + 1 : after]), "")
        items.append(replace(lines[at], text=re.sub(r"^(?:[\s:=→⇒➜]|[-–—]+>?\s)+", "", text or below)))
    last = lines[numbered[-1] :]
    return items, next((last[at:] for at, line in enumerate(last) if at and line.source.gap), [])


def _divided(line: QuizLine) -> list[QuizLine]:
    """A line may hold several, as "1-B, 2-A" does."""
    text = line.text if line.role == "answers" else line.body
    if line.role == "answers" and re.fullmatch(r"(?:[A-F][ ,;-]+)+[A-F]\.?|(?=.*X)(?:[12X][ ,;]+)+[12X]", text):
        text = " ".join(f"{at}. {key}" for at, key in enumerate(re.findall(r"\w", text), 1))
    before, *parts = _ITEM.split(text)
    numbers = list(map(int, parts[::2]))
    in_columns = numbers == sorted(set(numbers)) and ("\t" in text or all(len(it.strip()) == 1 for it in parts[1::2]))
    if before or not parts or not (counts(numbers) or in_columns if parts[2:] else line.role == "answers"):
        return [line]
    pairs = zip(parts[::2], parts[1::2], strict=True)
    source = replace(line.source, gap=False, heading=0)
    items = [
        replace(line, source=source, label=label, style=" #.", role="", text=text.strip(" \t,;|"))
        for label, text in pairs
    ]
    return [replace(line, text=""), *items] if line.role == "answers" else items


def match(lists: Sequence[AnswerList], blocks: Sequence[Block]) -> None:
    """Give each block its line, by round and number, or by place where there are equally many."""

    def blocks_before(each: AnswerList) -> int:
        return sum(block.lead[0].source.number < each.items[0].source.number for block in blocks)

    done = 0
    for end, together in groupby(lists, blocks_before):
        batch, rounds, done = list(together), _rounds(blocks[done:end]), end
        asking = [own for own in rounds if any(it.choices or it.lead[0].asks for it in own)]
        # The rules of a quiz are numbered too.
        is_spare = sum(len(each.items) for each in batch) == sum(map(len, asking))
        rounds = asking if is_spare else rounds
        named = [own for each in batch for own in rounds if _names(each.heading) & _names(own[0].heading)]
        each_names_one = len(batch) == len(set(map(id, named))) == len(named)
        if each_names_one or len(batch) == len(rounds):
            for each, own in zip(batch, named if each_names_one else rounds, strict=True):
                _pair(each.items, own)
        else:
            _pair([item for each in batch for item in each.items], [block for own in rounds for block in own])


def _rounds(blocks: Sequence[Block]) -> list[list[Block]]:
    """A round ends where the numbers begin anew, or at a heading unless the numbers go on."""
    blocks = [block for block in blocks if block.lead[0].number] or blocks
    rounds = [[block] for block in blocks[:1]]
    for before, block in pairwise(blocks):
        earlier, later = before.lead[0].number or 0, block.lead[0].number or 0
        if later < earlier or (before.heading is not block.heading and later == earlier):
            rounds.append([])
        rounds[-1].append(block)
    rounds = [own for own in rounds if not all("answer" in block.fields for block in own)] or rounds
    # A table of contents is numbered too.
    return [
        own for own in rounds if any(it.choices or is_sentence(it.lead[0].text) or it.lead[0].asks for it in own)
    ] or rounds


def _names(heading: QuizLine | None) -> set[str]:
    return {heading.label, fold(topic_in(heading.text))} - {""} if heading else set()


def _pair(items: Sequence[QuizLine], blocks: Sequence[Block]) -> None:
    numbered = {item.number: item for item in items if item.number is not None}
    numbers = {block.lead[0].number for block in blocks} - {None}
    if len(numbered) == len(items) and len(numbers) == len(blocks) and majority(at in numbers for at in numbered):
        for block in blocks:
            block.key = numbered.get(block.lead[0].number or 0)
    elif len(items) == len(blocks):
        in_order = sorted(items, key=lambda item: item.number or 0) if len(numbered) == len(items) else items
        for block, item in zip(blocks, in_order, strict=True):
            block.key = item
