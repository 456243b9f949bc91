"""The one way from an answer to the choice that it means, for tables, trees and texts alike."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from spm.exchange.guessing.choices import labels_of, parts_of, split_at_labels, without_ticks
from spm.exchange.guessing.guess import Guess
from spm.exchange.options import INDEX, LETTER, NUMBER, POINTERS, TEXT
from spm.exchange.result import SEVERAL_RIGHT, Fault, not_offered
from spm.exchange.rich_text.marks import without_strong
from spm.exchange.thresholds import FEW, MANY, majority, more_than_half
from spm.exchange.vocabulary import any_of, truth_of
from spm.model import fold
from spm.model.phrasing import quoted

APART = "apart"
"""The way of answers that are none of their choices, which are then the wrong ones."""

_AND = any_of("and")
_WORD_BEFORE = re.compile(
    rf"(?:{any_of('choice', 'answer', 'alternative', 'letter', table='headings')}[ _:-]*)+(?=\(?(?:[a-j]|\d\d?)\b)",
    re.IGNORECASE,
)
_POINTER = re.compile(r"[(\[\"']{0,2}([^\W\d_]|\d{1,2}|ii+|iv)(?:\.0+)?[.):\]\"']{0,2}")
_WITH_REST = re.compile(r"[(\[]?([^\W_])(?:\s*(?:[.):\]]+(?!\d)|[-–—,=](?=\s)|(?=\())\s*|(\s+))(\S.*)", re.DOTALL)
_WITH_REMARK = re.compile(r"(.+?)(?: \((.+)\)\.?|(?:\.| [-–—]) (.+))", re.DOTALL)
_ANOTHER_LABEL = re.compile(rf"(?:^|[,;&] |\b{_AND} )\(?[A-Fa-f](?:\)|\. )|\s[B-Fb-f]\) ")
_BETWEEN = re.compile(rf"(?:[,;&|/+\s]|\b{_AND}\b)+")
_ENCODED = re.compile(r"[\w+/]{2,}={1,2}|[0-9a-f]{32,}")
_INITIAL = re.compile(r"[A-Z]\.( [A-ZÀ-Þ]\S*)+")
_UNMARKED = Fault("none of its choices is marked as right", 'Star the right one, or add "Answer: B".', "no-answer")
_DISAGREE = Fault("it marks one choice as right, and names another as its answer", "Make the two agree.", "disagree")
_NO_CHOICES = Fault("its answer is a letter, and no choices were found", "Label them A), B) and so on.", "no-choices")


def prepare(entries: Sequence[Guess], *, literal: bool, may_point: bool = True) -> tuple[int, str, str] | None:
    """Find the choices, and take their labels and ticks off. Returns the line and both forms of one that changed."""
    _find_choices([entry for entry in entries if entry.answer and not entry.choices and not entry.wrong], may_point)
    offering = [entry for entry in entries if entry.choices]
    for entry in offering:
        if entry.answer in ("T", "F") and sorted(map(truth_of, entry.choices[:FEW]), key=str) == [False, True]:
            entry.answer = str(entry.answer == "T")
        # The test of the ends spares nearly every row of a large file the search for ticks.
        is_plain = entry.answer and (literal or all(it[-1:].isalnum() and it[:1].isalnum() for it in entry.choices))
        if not is_plain and (not entry.answer or entry.answer not in entry.choices):
            entry.choices, ticked = without_ticks(entry.choices, stars=not entry.answer and not entry.marked)
            entry.marked = entry.marked or ticked
    labelled = [] if literal else [(entry, found) for entry in offering if (found := labels_of(entry.choices))]
    usual, example = len(labelled) > 1 and more_than_half(len(labelled), len(offering)), None
    for entry, found in labelled:
        bare = [label.string[label.end() :] for label in found]
        doubtful = all(_INITIAL.fullmatch(label.string) for label in found[:FEW]) and len(found) <= FEW
        if entry.answer in bare or (not any(label[2] for label in found) and (usual or not doubtful)):
            example = example or (entry.line, entry.choices[0], bare[0])
            place = written_at(entry.answer, entry.choices)
            entry.answer = entry.answer if place is None else bare[place]
            entry.choices, entry.labels = bare, [label[1].lower() for label in found]
    return example


def _find_choices(entries: list[Guess], may_point: bool) -> None:
    """They may stand in the question or in the answer. One row alone may be "How many are fish? 1) Cod 2) Elk"."""
    within = [(entry, *split_at_labels(entry.question)) for entry in entries if _WITH_LABEL(entry.answer)]
    within = [found for found in within if found[1] and found[2]]
    for entry, question, choices in within:
        if not entry.answer[0].isdigit() or (len(within) > 1 and more_than_half(len(within), len(entries))):
            entry.question, entry.choices = question, [re.sub(r"^(\(?\w)[.:]\s*", r"\1) ", text) for text in choices]
    if len(entries) >= FEW and majority(_lists_choices(entry.answer) for entry in entries[:MANY]):
        for entry in entries:
            if listed := _lists_choices(entry.answer):
                entry.answer, (entry.choices, entry.marked) = "", listed
    letters = [entry for entry in entries if not entry.choices and re.fullmatch(r"\(?[A-Ea-e][.)]?", entry.answer)]
    if may_point and len(letters) >= FEW and more_than_half(len(letters), len(entries)):
        for entry in letters:
            entry.fault = entry.fault or _NO_CHOICES


_WITH_LABEL = re.compile(r"\(?[A-Ha-h1-8](?:$|[.):])").match


def _lists_choices(answer: str) -> tuple[list[str], list[int]] | None:
    """As in "Wrong: Oat, Right: Rye", and in "Oat, Rye, Rye"."""
    parts = parts_of(answer)
    if len(parts) >= FEW and parts[-1] in parts[:-1]:
        return parts[:-1], [parts.index(parts[-1])]
    bare, ticked = without_ticks(parts, stars=False)
    return (bare, ticked) if len(parts) > 1 and ticked else None


def ways_of(entries: Sequence[Guess]) -> list[str]:
    """How the answers may point at their choices. It holds for all, since one answer "2" cannot show it."""
    keyed = [entry for entry in entries if entry.choices and entry.answer and not entry.fault]
    short = [entry for entry in keyed if _pointers(entry)]
    hits = {way: {at for at, entry in enumerate(short) if _pointed_at(entry, way)} for way in POINTERS}
    written = [entry for entry in keyed if not _pointers(entry) and _spelt_at(entry)[0]]
    if keyed and not majority(_is_related(entry) for entry in keyed) and len(written) * FEW < len(keyed):
        return [APART]
    votes = {way: len(found) for way, found in hits.items()}
    votes[TEXT] += sum(truth_of(entry.answer) is None for entry in written)
    if not short:
        return [TEXT]
    ways = [way for way in POINTERS if votes[way] == max(votes.values())]
    if LETTER in ways:
        return [way for way in ways if way in (TEXT, LETTER)]
    only = sorted((len(hits[NUMBER] - hits[INDEX]), len(hits[INDEX] - hits[NUMBER])))
    return [NUMBER, INDEX] if TEXT not in ways and only[0] * FEW > only[1] else ways


def _is_related(entry: Guess) -> bool:
    """Whether the answer has to do with the choices, even if it picks none of them."""
    if entry.marked or _ENCODED.fullmatch(entry.answer) or _spelt_at(entry)[0]:
        return True
    if pointers := _pointers(entry):
        return pointers[0] in entry.labels or not pointers[0].isdecimal() or int(pointers[0]) <= len(entry.choices)
    words = f" {entry.answer.casefold()} "
    return any(f" {choice.casefold()} " in words for choice in entry.choices if choice)


def resolved(entries: list[Guess], way: str, *, copy: bool = False) -> list[Guess]:
    entries = [replace(entry) for entry in entries] if copy else entries
    for entry in entries:
        resolve(entry, way)
    return entries


def resolve(entry: Guess, way: str) -> None:
    """Write the answer out, or give the entry the fault that prevents it."""
    choices, answer = entry.choices, entry.answer
    points_into_nothing = entry.has_empty_list and way in (NUMBER, INDEX) and re.fullmatch(r"\d", answer)
    if entry.fault or not (choices or points_into_nothing):
        return
    if way == APART and answer:
        entry.answer = choices[places[0]] if (places := _spelt_at(entry)[0]) else answer
        entry.wrong, entry.choices = [*entry.wrong, *choices], []
        return
    places, remark = [], ""
    if way == LETTER and len(answer) == 1 and (place := _place(entry, answer.lower(), way)) >= 0:
        places = [place]  # The usual case, by the shortest way.
    elif answer and _pointers(entry):
        places = _pointed_at(entry, way)
        if not places and (way == LETTER or not answer.isdigit()):
            places = _pointed_at(entry, TEXT) or _pointed_at(entry, LETTER)
    elif answer:
        places, remark = _spelt_at(entry)
    if places and entry.marked and set(places) != set(entry.marked):
        entry.fault = _DISAGREE
    elif len(picked := places or entry.marked) > 1 and not (places and entry.accepts_several):
        entry.fault = SEVERAL_RIGHT
    elif picked:
        entry.answer, entry.note, entry.answer_shown = choices[picked[0]], entry.note or remark, True
        entry.accept = [*entry.accept, *(choices[at] for at in picked[1:])]
        if entry.wrong:
            entry.wrong, entry.choices = [*entry.wrong, *choices], []
    elif answer and way != TEXT and _pointers(entry):
        reason = f"its answer {quoted(answer)} points at none of its choices"
        entry.fault = Fault(reason, "Fix the answer or the choices.", "not-a-choice")
    else:
        entry.fault = not_offered(answer, choices) if answer else _UNMARKED


def written_at(answer: str, choices: Sequence[str]) -> int | None:
    """The place of the choice that an answer spells out."""
    if answer in choices:
        return choices.index(answer) if answer else None
    for form in (_folded, lambda text: _folded(text).strip(".!\"'`")):
        if (key := form(answer)) and key in (forms := list(map(form, choices))):
            return forms.index(key)
    return None


def _folded(text: str) -> str:
    # Folding alone would make 10² the same as 102.
    return fold(text if text.isascii() else re.sub("[²³¹⁰-₎]", lambda found: f"^{found[0]}", without_strong(text)))


@lru_cache(maxsize=1024)
def pointers_in(answer: str) -> tuple[str, ...]:
    """The letters or numbers that an answer consists of, as in "Option B" and "2, 3"."""
    answer = _WORD_BEFORE.sub("", without_strong(answer)).strip()
    parts = list(answer) if re.fullmatch("A?B?C?D?E?F?", answer) else _BETWEEN.split(answer.strip("[]"))
    found = [_POINTER.fullmatch(part) for part in parts if part]
    return tuple(pointer[1].lower() for pointer in found if pointer) if all(found) else ()


def _pointers(entry: Guess) -> tuple[str, ...]:
    if (key := entry.answer.lower()) in entry.labels:
        return (key,)
    if len(key) > 1 and entry.answer in entry.choices and not key.isdigit():
        return ()
    found = pointers_in(entry.answer)
    # In "C: 3", the 3 is the words of choice C and not a second pointer.
    if len(found) == 2 and (place := _place(entry, found[0], LETTER)) >= 0 and entry.choices[place].lower() == found[1]:
        return ()
    return found if len({pointer.isdigit() for pointer in found}) == 1 else ()


def _pointed_at(entry: Guess, way: str) -> list[int]:
    if way == TEXT:
        return [] if (written := written_at(entry.answer, entry.choices)) is None else [written]
    places = [_place(entry, pointer, way) for pointer in _pointers(entry)]
    return [] if -1 in places else list(dict.fromkeys(places))


def _place(entry: Guess, pointer: str, way: str) -> int:
    if way != LETTER:
        place = int(pointer) - (way == NUMBER) if pointer.isdecimal() else -1
    elif pointer in entry.labels:
        place = entry.labels.index(pointer)
    else:
        place = ord(pointer) - ord("a") if len(pointer) == 1 else -1
    return place if 0 <= place < len(entry.choices) and entry.choices[place] else -1


def _spelt_at(entry: Guess) -> tuple[list[int], str]:
    """The choices that an answer in words means, and a remark after it: "Rye (B)", "B) Rye", "B (it is a grain)"."""
    answer, choices = entry.answer, entry.choices
    if (place := written_at(answer, choices)) is not None:
        return [place], ""
    if (truth := truth_of(answer)) is not None:
        return [at for at, choice in enumerate(choices) if truth_of(choice) is truth][:1], ""
    answer = _WORD_BEFORE.sub("", without_strong(answer), count=1).strip()
    if (found := _WITH_REST.fullmatch(answer)) and (picked := _labelled_at(entry, found))[0]:
        return picked
    if (spelt := _WITH_REMARK.fullmatch(answer)) and (place := written_at(spelt[1], choices)) is not None:
        return [place], "" if pointers_in(remark := spelt[2] or spelt[3]) else remark
    places = [written_at(part, choices) for part in parts_of(answer)]
    return ([] if None in places else [place for place in places if place is not None]), ""


def _labelled_at(entry: Guess, found: re.Match[str]) -> tuple[list[int], str]:
    """Words after a label that name another choice are a contradiction."""
    label, rest = found[1].lower(), _unbracketed(found[3].strip())
    place, named = _place(entry, label, LETTER), written_at(rest, entry.choices)
    if named is not None:
        return ([named] if named == place or (place < 0 and not found[2]) else []), ""
    if place < 0 or _ANOTHER_LABEL.search(rest) or _ANOTHER_LABEL.match(entry.choices[place]):
        return [], ""
    own = without_strong(entry.choices[place]).rstrip(".")
    repeats = re.match(rf"{re.escape(own)}(?!\w)[\s.,:;–—-]*", rest, re.IGNORECASE)
    # "A dog" has no label, but "A since it does" has.
    if found[2] and not repeats and len(rest.split()) < FEW:
        return [], ""
    return [place], _unbracketed(rest[repeats.end() :] if repeats else rest)


def _unbracketed(text: str) -> str:
    return text[1:-1] if text[:1] + text[-1:] == "()" else text
