"""Where an answer may stand that no label points out. A place counts only where its round has most answers there."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, groupby, pairwise, takewhile
from typing import NamedTuple

from spm.exchange.guessing.answers import pointers_in, written_at
from spm.exchange.guessing.choices import parts_of, without_ticks
from spm.exchange.guessing.guess import Guess
from spm.exchange.guessing.quiz_lines import QuizLine
from spm.exchange.guessing.text_entries import Parts, offered
from spm.exchange.result import MOST_CHOICES
from spm.exchange.rich_text.marks import words_only
from spm.exchange.thresholds import FEW, MANY, MOST, counts, is_sentence, majority, more_than_half, sample
from spm.exchange.vocabulary import any_of, any_quiz_word, asks
from spm.model import fold

_ARROWS = ("→", "⇒", "➜", "➡")
_PREFIX = re.compile(
    r"[^\w\s\"'“‘„«¿¡(\[$€£<_.…\ufde0-\ufde7-]*(?:[-–]+>?\s|-(?=[^\W\d])|\s)?\s*"
    r"(?:[^\W\d]+(?: [^\W\d]+){0,2} ?\d*\s?[:./=-]+\s+|[<\[]\w[>\]]\s*|[$€£]?\d+00 ?[-–:.)]\s+|\.{4,}\s*)?"
)
_NOT_AN_ANSWER = re.compile(
    rf"[\s_.…]*|\(?\d+ ?{any_quiz_word('points')}\b.*|{any_of('true')} ?(/|{any_of('and')}) ?{any_of('false')}\W*",
    re.IGNORECASE,
)
_OWN_TICK = re.compile(r"(?<=\S)(?: \([^()]+\)| +\S+|[^\w\s.)]+)$|^[^\w\s\"'“„(¿$<]+")
# Each divides a question from its answer. Further brackets hold further answers.
_WITHIN = (
    r"(?P<question>[^][]*[^][\s])\s*[\[{](?P<answer>[^][{}]+)[\]}](?P<more>(?:\s+\[[^][]+\])*)\.?",
    r"(?P<question>.+?(?:[?.:]|(?P<weak>\w(?= ))))\s*\((?P<answer>[^()]+)\)\.?",
    r"(?P<question>.+?)\s*\|\|(?P<answer>.+)\|\|\.?",
    rf"(?P<question>.+?[.?!])\s+(?P<answer>(?i:{any_of('true', 'false')}))\b\W*(?P<note>.*?)\)?",
    r"(?P<question>.*[?？]!*[\"”’»)]?|[^?]*\w\w\.(?=[^?.]+$))(?:\s\s+|\t|(?P<doubt> |(?=\w)))(?P<answer>[^?]+)",
)


class Found(NamedTuple):
    """What one place holds. It uses up the first `lines` of the loose ones."""

    answer: str = ""
    question: str = ""
    marked: Sequence[int] = ()
    choices: Sequence[str] = ()
    lines: int = 0
    doubt: str = ""
    accept: Sequence[str] = ()
    note: str = ""
    is_weak: bool = False
    """Whether it counts only where other questions have shown the place."""


Place = Callable[[Parts], Found | None]


def _choices(parts: Parts) -> tuple[list[str], list[QuizLine], int]:
    """Its choices, or else the lines that may be; their first lines; and how many of those are loose."""
    if parts.entry.choices:
        return parts.entry.choices, [lines[0] for lines in parts.block.choices], 0
    lines = parts.loose if all(line.source.gap for line in parts.loose) else _paragraph(parts.loose)
    # Word may number the questions and their choices in one run.
    are_counted = all(it.style == " #." for it in lines) and counts([it.number or 0 for it in lines])
    return [line.text if are_counted else line.body for line in lines], lines, len(lines)


def _paragraph(lines: list[QuizLine]) -> list[QuizLine]:
    return [*lines[:1], *takewhile(lambda line: not line.source.gap, lines[1:])]


def _looks(line: QuizLine) -> frozenset[str]:
    signs = {line.bullet, line.body[:1] * bool(line.choice and line.label)} & {"+", "*", "(", "●"}
    is_typed = line.label and line.body in "".join(text for text, _ in line.source.runs)  # And not counted by Word.
    of_letter = {f"letter {look}" for look in line.looks_of(line.body.lstrip("(")[:1]) if is_typed}
    return frozenset({*signs, *["tick"] * line.ticked, *line.looks, *of_letter})


def _odd_ones(looks: Sequence[frozenset[str]]) -> list[int]:
    """Those with a look of their own. Italics and the look of a letter count only where nothing else differs."""
    counted = Counter(look for own in looks for look in own)
    lone = {look for look, count in counted.items() if count == 1}
    lone = {look for look in lone if not look.startswith(("italic", "letter"))} or lone
    return [at for at, own in enumerate(looks) if own & lone]


def _set_apart(parts: Parts) -> Found | None:
    """The one choice that looks different, or has a tick or a star. They may share the line under the question."""
    choices, lines, loose = _choices(parts)
    looks, doubt = list(map(_looks, lines)), ""
    if loose == 1 and len(listed := parts_of(re.sub(r"\s*\t\s*", "\n", choices[0]))) >= (
        2 if lines[0].source.runs else FEW
    ):
        choices, looks = listed, list(map(lines[0].looks_of, listed))
    odd = _odd_ones(looks)
    bare, ticked = (choices, []) if parts.entry.answer else without_ticks(choices, stars=True)
    if len(odd) != 1 and (grade := next((text for text in choices if re.fullmatch(r"[A-Z]\*", text)), "")):
        doubt = f'the star in "{grade}" was taken to mark it as right'
    choices, odd = (bare, ticked) if len(odd) != 1 or odd == ticked else (choices, odd)
    if odd == [len(choices) - 1] and choices[-1] in choices[:-1]:
        return Found(choices[-1], choices=choices[:-1], lines=loose)  # It repeats the right one.
    bold = [at for at, own in enumerate(looks) if "bold" in own]
    if not (odd or loose or parts.entry.answer) and 1 < len(bold) < len(choices):
        return Found(marked=bold, is_weak=True)
    return Found(marked=odd, choices=choices, lines=loose, doubt=doubt) if len(odd) == 1 < len(choices) else None


def _own_tick(tick: str, parts: Parts) -> Found | None:
    choices, _, loose = _choices(parts)
    bare = [text.removesuffix(tick).removeprefix(tick).strip() or text for text in choices]
    ticked = [at for at, text in enumerate(choices) if text != bare[at]]
    others = [text.rpartition(" ") for at, text in enumerate(bare) if at not in ticked]
    if tick[0] == " " and len(others) > 1 and len({end for *_, end in others}) == 1 and all(it for it, *_ in others):
        bare = [(text if at in ticked else text.rpartition(" ")[0]).rstrip(" -–:") for at, text in enumerate(bare)]
    doubt = f'the choice with "{tick.strip()}" was taken for the right one'
    return Found(marked=ticked, choices=bare, lines=loose, doubt=doubt) if len(ticked) == 1 < len(bare) else None


def _own_ticks(every: Sequence[Parts]) -> list[Place]:
    """A word or a sign at an end of one choice of most questions, now in one place and now in another."""
    texts = ((at, text) for parts in sample(every) for at, text in enumerate(_choices(parts)[0]))
    ticks = ((tick, at) for at, text in texts for tick in _OWN_TICK.findall(text))
    ends = [(re.sub("^ +", " " * any(map(str.isalnum, tick)), tick), at) for tick, at in ticks]
    common = [tick for tick, count in Counter(tick for tick, _ in ends).most_common(FEW) if count > FEW]
    moving = [tick for tick in common if len({at for end, at in ends if end == tick}) > 1]
    return [partial(_own_tick, it) for it in moving if not re.search(rf"(?i)\b{any_of('false', 'incorrect')}\b", it)]


def _key_at(at: int, parts: Parts) -> Found | None:
    """One of the lines under the question repeats a choice or points at one, perhaps after a label of its own."""
    loose, choices = parts.loose, parts.entry.choices
    if not -len(loose) <= at < len(loose) or (choices and at):
        return None
    key = loose[at].body
    if choices:
        key = re.sub(rf"(?i)^(\w) \w+ {any_of('correct')}\b\.?", r"\1", key)
        key = key if written_at(key, choices) is not None or loose[0].label else _PREFIX.sub("", key, count=1)
        picks = pointers_in(key) or written_at(key, choices) is not None or re.match(r"\(?\w[.)] ", key)
        return Found(key, lines=1) if picks else None
    others, after = (loose[:at], loose[at:][1:]) if at else (loose[1:], [])
    found = offered(others, key)
    if key not in found and (len(key) > 1 or (key.isdecimal() and int(key) > len(found))):
        return None
    has_figures = any(len(text) == 1 for text in found) and not all(text[0].isdigit() for text in found)
    if at and key.isdecimal() and has_figures:
        return None  # Counts and scores stand around the choices.
    doubt = "the lines after each answer were not read" if after and not after[0].source.gap else ""
    if not at and key.isdecimal():
        doubt = "the number under each question was taken for that of its right choice"
    return Found(key, choices=found, lines=len(others) + 1, doubt=doubt) if found else None


def _next_line(parts: Parts) -> Found | None:
    """Several short lines are more likely choices. A sentence may go on, or be followed by its note."""
    loose = parts.loose
    if parts.entry.choices or not loose or asks(loose[0].body):
        return None
    if loose[0].label == "a" and any(it.label == "b" for it in chain(loose, *parts.block.fields.values())):
        return None
    lines = _paragraph(loose)
    texts = [
        it.text if it.style == "a)" or (it.number == 1 and it.source.indent and it.text) else it.body for it in lines
    ]
    texts[0] = re.sub(r"^\(([^()]+)\)$", r"\1", texts[0])
    if len(texts) == 2 and not words_only(texts[1]):
        return Found("".join(texts), lines=2)  # The answer has a picture.
    if len(texts) == 2 and texts[1].startswith(_ARROWS) and "?" not in parts.entry.question:
        return Found(texts[1], f"{parts.entry.question}\n{texts[0]}", lines=2)  # An order, its subject and the answer.
    if texts[0].endswith(":") or all(is_sentence(one) and other[:1].islower() for one, other in pairwise(texts)):
        return Found("\n".join(texts), lines=len(texts))
    return Found(texts[0], lines=1) if len(texts) == 2 and is_sentence(texts[1]) else None


def split_at(separator: str, text: str) -> list[str]:
    """A separator right after the question mark is the one that counts, and one dash is as good as another."""
    pattern = re.sub(r"^\\ (\\-|–|—)\\ $", " [-–—] ", re.escape(separator))
    if separator == ",":
        pattern = r",(?! )(?<!\d,(?=\d))"
    first = re.split(rf"(?<=\?){pattern}", text, maxsplit=1) if separator.strip() in (":", "-", "–") else []
    return first if len(first) > 1 else re.split(pattern, text, maxsplit=separator == ": ")


def _after_separator(separator: str, parts: Parts) -> Found | None:
    """A definition goes on in the lines below it."""
    question, *answers = (part.strip() for part in split_at(separator, parts.entry.question))
    if not (question and answers and answers[0]) or parts.entry.choices or (asks(answers[0]) and not asks(question)):
        return None
    if len(answers) > 1:
        return Found(answers[0], question, accept=answers[1:]) if asks(question) and separator not in ",  - " else None
    is_whole = asks(question) or (parts.block.lead[0].number and not is_sentence(answers[0]))
    more = list(takewhile(lambda line: not (is_whole or line.source.gap or separator in line.body), parts.loose))
    return Found("\n".join([answers[0], *(line.body for line in more)]), question, lines=len(more))


def _in_other_type(parts: Parts) -> Found | None:
    """The end of the question's line looks different from its start. After a mere term in bold, it is a definition."""
    text = parts.entry.question
    looks = [] if parts.entry.choices else parts.block.lead[0].each_look(text)
    end = max((at + 1 for at, own in enumerate(looks) if own != looks[-1] and text[at].strip()), default=0)
    question, answer = text[:end].rstrip(" \t-–—:=→"), text[end:].lstrip("?.").strip()
    question += text[end : end + 1] * text[end:].startswith(("?", "."))
    is_end = end and looks[0] != looks[-1] and (looks[-1] - looks[0] or asks(question) or is_sentence(question))
    return Found(re.sub(r"^[-–—:=→]+\s", "", answer), question) if is_end and not asks(answer) else None


def _within(pattern: re.Pattern[str], parts: Parts) -> Found | None:
    found, choices = pattern.fullmatch(parts.entry.question), parts.entry.choices
    if not found or (found["question"][-1] == "." and pattern.pattern == _WITHIN[-1] and not parts.block.lead[0].asks):
        return None
    answer, others = found["answer"].strip(), found.groupdict()
    doubt = "what follows each question mark was taken for the answer" * (others.get("doubt") is not None)
    accept = [text.strip() for text in re.findall(r"\[(.+?)\]", others.get("more", ""))]
    fits = not choices or pointers_in(answer) or written_at(answer, choices) is not None
    note, is_weak = others.get("note", ""), bool(others.get("weak")) and not choices
    return Found(answer, found["question"], doubt=doubt, accept=accept, note=note, is_weak=is_weak) if fits else None


def answer_all(every: Sequence[Parts], separators: Sequence[str]) -> list[str]:
    """Each round has its answers in the place that most of its blocks have one. Returns the doubts."""
    if len(every) >= FEW and all(it.loose[FEW:] and it.loose[0].body == str(len(it.loose) - 2) for it in every):
        for parts in every:  # A program is told how many choices stand before the key.
            parts.loose, parts.used = parts.loose[1:], parts.used + 1
    places: list[Place] = [_set_apart, *(partial(_key_at, at) for at in (-1, *range(MOST_CHOICES + 1)))]
    places += [*_own_ticks(every), _next_line, _in_other_type, *(partial(_after_separator, it) for it in separators)]
    places += [partial(_within, re.compile(pattern, re.DOTALL)) for pattern in _WITHIN]
    _check_marks([parts for parts in every if parts.entry.answer and parts.entry.choices and not parts.entry.marked])
    rounds = (list(own) for _, own in groupby(every, lambda parts: id(parts.block.heading)))
    groups = [group for own in rounds for group in _by_kind(own)]
    winners = [_winner(places, group, len(every)) for group in (*groups, *_by_kind(every))]
    habits, doubts = [place for place in dict.fromkeys(winners) if place], []
    for group, own in zip(groups, winners, strict=False):
        for parts in (parts for parts in group if not parts.is_answered):
            first = parts.block.lead[0]
            tried = (own, *habits) if own or parts.entry.choices or first.asks or first.label else ()
            if found := next(filter(None, (_found(place, parts) for place in tried if place)), None):
                doubts.append(_apply(found, parts))
    _drop_suffix([parts.entry for parts in every if parts.entry.answer and not parts.entry.choices])
    _drop_prefix([parts.entry for parts in every if parts.entry.answer and not parts.entry.answer_named], "answer")
    _drop_prefix(
        [parts.entry for parts in every if parts.entry.question.startswith(parts.block.lead[0].body[:FEW])], "question"
    )
    return list(dict.fromkeys(filter(None, doubts)))


def _by_kind(every: Sequence[Parts]) -> list[list[Parts]]:
    groups = ([parts for parts in every if bool(parts.entry.choices) is offers] for offers in (True, False))
    return [group for group in groups if group]


def _found(place: Place, parts: Parts) -> Found | None:
    found = place(parts)
    return found if found and (found.marked or not _NOT_AN_ANSWER.fullmatch(found.answer)) else None


def _winner(places: list[Place], group: list[Parts], total: int) -> Place | None:
    """The first place that is about as good as any. Text after an open question says little, unless it is a habit."""
    unanswered = [parts for parts in group if not parts.is_answered]
    some, offers = sample(unanswered), bool(group[0].entry.choices)
    if not some or not (offers or more_than_half(len(unanswered), len(group))):
        return None

    def votes(place: Place) -> int:
        """What leaves the same question again and again has cut off a label. A few numbers may be levels."""
        found = [(parts, it) for parts in some if (it := _found(place, parts)) and not it.is_weak]
        asked = [it.question or id(at) for at, it in found if total >= MANY or not it.doubt.startswith("the number")]
        return min(len(asked), FEW * len(set(asked)))

    counted = list(map(votes, places))
    first = next(place for place, count in zip(places, counted, strict=True) if count >= MOST * max(counted))
    is_habit = more_than_half(max(counted), len(some)) or (offers and first is _set_apart and max(counted) >= MANY)
    return first if is_habit and (offers or max(counted) > 1 or total == 1) else None


def _check_marks(answered: list[Parts]) -> None:
    """Where most also have one choice set apart, that has to agree with the answer."""
    found = list(map(_set_apart, answered))
    for parts, place in zip(answered, found, strict=True) if majority(found) else ():
        parts.entry.marked = place.marked if place else []


def _apply(found: Found, parts: Parts) -> str:
    entry = parts.entry
    entry.answer, entry.question, entry.marked = found.answer, found.question or entry.question, found.marked
    entry.choices = list(found.choices) or entry.choices
    entry.accept, entry.note = [*entry.accept, *found.accept], entry.note or found.note
    parts.loose = parts.loose[found.lines :]
    parts.used += found.lines if entry.choices else min(found.lines, 1)
    return found.doubt


def _drop_suffix(entries: list[Guess]) -> None:
    """One word or sign that follows the question mark of most is what led over to the answer."""
    ends = Counter(found[1] for entry in entries if (found := re.search(r"\?( ?[^\s\"”»)]+)$", entry.question)))
    for end, count in ends.most_common(1):
        for entry in entries if count >= FEW and more_than_half(count, len(entries)) else ():
            entry.question = entry.question.removesuffix(end)
            entry.answer = entry.answer.removesuffix(")" * ("(" in end))


def _drop_prefix(entries: list[Guess], part: str) -> None:
    """What most begin with is a label in another language. An arrow is one anyhow."""
    starts = [found[0] if (found := _PREFIX.match(getattr(entry, part))) else "" for entry in entries]
    shapes = [fold(re.sub(r"\d", "", start)) for start in starts]
    counted = Counter(shapes)
    for entry, start, shape in zip(entries, starts, shapes, strict=True):
        if shape.startswith(_ARROWS) or (counted[shape] > 1 and more_than_half(counted[shape], len(shapes))):
            setattr(entry, part, getattr(entry, part).removeprefix(start) or start)
