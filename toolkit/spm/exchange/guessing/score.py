"""The one score of a candidate reading, and what follows from it: an import, a question or a diagnosis."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from os.path import commonprefix
from typing import NamedTuple

from spm.exchange.guessing.choices import are_ticks
from spm.exchange.guessing.guess import Guess
from spm.exchange.limits import UnreadableError
from spm.exchange.result import MOST_CHOICES, ImportResult
from spm.exchange.rich_text.marks import as_plain
from spm.exchange.thresholds import CLOSE, FEW, LOW, MANY, UNSURE, is_sentence, majority, sample, share
from spm.exchange.vocabulary import asks, reads_as_question, truth_of
from spm.model import error
from spm.model.phrasing import counted, quoted

_MADE_BY_A_PROGRAM = re.compile(
    r"""://|^[/~.]*(?:[\w.-]+/){2}[^\W\d]  # an address or a path
    |\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d        # a timestamp
    |\d\.\d+\.\d                           # a version
    |[^\W_]_[^\W_]|(?:^|\ )--[a-z]|\$\{    # a name or an option in a program
    |\w,[^\W\d][^,]*,\S|\t                 # the cells of a row
    """,
    re.VERBOSE,
)
_LISTED = re.compile(r"\d+[.)] .|[-•] ")
_CUT_FROM_A_ROW = re.compile(r'[(\[{]"|"[^"”]*$|.*\w\?[,;|]\w|.*\w\t\w.*\?$')
_DECIMAL = re.compile(r"[-+]?\d*\.\d+")
_SUM = re.compile(r"\d ?[+*×÷x^=] ?\(?\d|\d [-/:] \d|^\d{1,3}[-/]\d{1,3}$")
# How many doubts it is if a question is no longer than its answer and asks nothing, and if an answer asks or lists.
_MERE_PAIR, _NO_ANSWER = 2, 3
# The power of the variety in a score.
_REPETITION = 2
LITTLE_SHOWS_IT = "was read as a question, though little shows it"
_HOW_TO_LABEL = 'If it is a quiz, write "Answer:" before each answer, or head its columns "Question" and "Answer".'


class Evidence(NamedTuple):
    """Each from 0 to 1."""

    explained: float
    """The share of the file's cells or lines that the reading has a use for."""
    resolved: float
    """The share of its entries whose answer is found, even if a card cannot hold it."""
    likeness: float = 1
    """How much those look like questions and answers."""
    variety: float = 1
    """How little repeats."""
    headings: float = 1
    """How well it agrees with the headings."""


def score(evidence: Evidence) -> float:
    """Any of them alone can sink a reading."""
    return math.prod(evidence)


@dataclass(slots=True)
class Candidate:
    """A way to read a file. `entries` are what it gives, perhaps of a sample, and `take` imports all."""

    options: tuple[str, ...]
    """The options of `spm import` that pick it, each with its value."""
    entries: Sequence[Guess]
    explained: float
    take: Callable[[], None]
    headings: float = 1
    expected: int = 0
    """How many answers another reading of the same lines is sure of."""
    is_plain: bool = False
    """Whether the table's shape leaves no other reading. It is then imported even if it looks little like a quiz."""
    is_glossary: bool = False
    """Whether each line has a term and its answer. That is then no category, even if it recurs."""
    whole: list[Guess] = field(init=False)
    evidence: Evidence = field(init=False)

    def __post_init__(self) -> None:
        self.whole = [entry for entry in self.entries if not entry.flaw]
        some = sample(self.whole)
        self.is_plain &= majority(not (it.flaw or _CUT_FROM_A_ROW.match(it.question)) for it in self.entries)
        start = len(commonprefix([entry.question for entry in some]))  # noqa: RUF071
        likeness = sum(_likeness(entry, start) for entry in some) / (len(some) or 1)
        understood = sum(bool(it.fault and it.fault.case in ("disagree", "several")) for it in self.entries)
        resolved = (len(self.whole) + understood) / max(len(self.entries), self.expected, 1)
        variety = _variety(some, answers_may_recur=self.is_plain or self.is_glossary)
        self.evidence = Evidence(self.explained, resolved, likeness, variety, self.headings)

    @property
    def score(self) -> float:
        return max(score(self.evidence), LOW * self.is_plain)

    @property
    def is_quiz(self) -> bool:
        named = (entry.answer_named and is_question(entry) for entry in self.whole)
        return self.score >= LOW or (majority(named) and self.evidence.likeness > UNSURE**_MERE_PAIR)


def is_asked(text: str) -> bool:
    return reads_as_question(text) or (bool(_SUM.search(text)) and not any(map(str.isalpha, text.replace("x", ""))))


def is_question(entry: Guess) -> bool:
    return entry.question_named or is_asked(entry.question)


def _likeness(entry: Guess, common_start: int) -> float:
    question, answer = entry.question, entry.answer
    if not entry.question_named and _CUT_FROM_A_ROW.match(question):
        return 0
    doubts = 0
    if not is_question(entry):
        if not entry.answer_named and _is_data(entry, question[common_start:]):
            return 0
        doubts += 1 if entry.answer_shown or (is_sentence(question) and len(question) > len(answer)) else _MERE_PAIR
    if not entry.is_sure:
        doubts += _NO_ANSWER if asks(answer) or _LISTED.match(answer) else 1
    elif len(answer) == 1 and not (entry.choices or entry.wrong):
        doubts += 1  # It may point at choices that were not found.
    if "\n" in question:
        # It may have swallowed other questions, or choices.
        lines = question.split("\n")
        doubts += max(sum(map(asks, lines)) - 1, any(map(_LISTED.match, lines)))
    return UNSURE**doubts


def _is_data(entry: Guess, own_words: str) -> bool:
    """Nearly any file divides into pairs somehow."""
    offered = [choice for choice in (*entry.choices, *entry.wrong) if choice]
    if offered and not is_sentence(entry.question) and not any(map(str.isalpha, "".join(offered))):
        return True
    if (_DECIMAL.fullmatch(entry.answer) and " " not in own_words) or len(set(offered)) < len(offered):
        return True
    is_worded = any(map(str.isalpha, entry.question + entry.answer))
    is_figure = not is_worded or _DECIMAL.fullmatch(entry.question) or truth_of(entry.question) is not None
    return bool(is_figure) or any(map(_MADE_BY_A_PROGRAM.search, (entry.question, entry.answer)))


def _variety(entries: Sequence[Guess], *, answers_may_recur: bool) -> float:
    """A layout is shown by recurring. Questions that recur are a log's, and answers that recur are a category."""
    asked = [entry.question for entry in entries if not entry.question_named and not entry.answer_shown]
    given = [entry.answer for entry in entries if not entry.is_sure]
    if len(given) == len(entries) < FEW and all(is_sentence(text) and text[-1] == "." for text in given):
        return 0  # Prose asks a question now and then, and goes on.
    if len(entries) == len(given) == len(asked) == 1 and not is_asked(asked[0]):
        return 0  # Any sentence with a comma divides into one pair.
    given = [] if answers_may_recur else given
    varying = [texts for texts in (asked, given) if len(texts) >= FEW and not are_ticks(texts)]
    distinct = [(len(set(texts)) - 1) / (len(texts) - 1) for texts in varying]
    return (1 - (1 - UNSURE) ** len(entries)) * math.prod(min(1, FEW * part) ** _REPETITION for part in distinct)


def ranked(candidates: Sequence[Candidate]) -> list[Candidate]:
    """The best first. Of two that are equal, the one that was proposed first."""
    return sorted(candidates, key=lambda candidate: -candidate.score)


def choose(
    candidates: Sequence[Candidate], result: ImportResult, sheet: str = "", hint: str = "", *, forced: bool = False
) -> Candidate:
    """The clear winner. `hint` names the options by which the user could say what no candidate has found."""
    best, *others = ranked(candidates)
    distinct = [best]
    for other in others:
        if best.whole and other.whole and len(distinct) <= FEW and all(_differ(other, kept) for kept in distinct):
            distinct.append(other)
    described = [_described(candidate, sheet, candidate is best) for candidate in distinct if candidate.whole]
    result.candidates += [each for each in described if each not in result.candidates]
    place = f'in the sheet "{sheet}", ' if sheet else ""
    if not (best.is_quiz or (forced and best.whole)):
        raise _diagnosis(best if best.score else max(candidates, key=_questions_found), result, place, hint)
    if len(close := [candidate for candidate in distinct if candidate.score >= CLOSE * best.score]) > 1:
        raise _question(close, result, place, sheet)
    if best.is_plain and score(best.evidence) < LOW:
        first = best.whole[0]
        result.unsure(first.line, as_plain(first.question), LITTLE_SHOWS_IT, "no-quiz")
    # Of readings that agree, the one that passes over the least.
    fuller = (it for it in others if it.score >= CLOSE * best.score and it.explained > best.explained)
    return max((best, *fuller), key=lambda candidate: len(candidate.whole))


def prefers_recipes(explained: float, resolved: float, result: ImportResult) -> bool:
    """Weigh recipes against the best reading as questions. A file that is neither gets no advice about quizzes."""
    scores = [float(candidate["score"]) for candidate in result.candidates if candidate["best"]]
    quiz, recipes = max(scores, default=float(bool(result.questions))), score(Evidence(explained, resolved))
    described = {"sheet": "", "best": False, "score": round(recipes, 2), "question": "", "answer": ""}
    result.candidates.append({**described, "options": ["--as", "recipes"]})
    if result.questions and min(quiz, recipes) >= max(CLOSE * max(quiz, recipes), LOW):
        message, options = "the file can be read as questions and as recipes", ("--as questions", "--as recipes")
        hint = f"Add {' or '.join(options)}."
        raise UnreadableError(error("import-unclear", result.at(1), message, hint, case="close", options=options))
    return recipes > quiz or (not result.questions and quiz < LOW)


def _differ(one: Candidate, other: Candidate) -> bool:
    """Whether they give different answers to the same questions, or to different ones. A line more or less is not."""
    fewer, more = sorted((one.whole, other.whole), key=len)
    asked: dict[str, list[str]] = {}
    for entry in more:
        asked.setdefault(entry.answer, []).append(entry.question)
    agree = (
        any(entry.question in question or question in entry.question for question in asked.get(entry.answer, ()))
        for entry in sample(fewer)
    )
    picked = {(entry.line, entry.question): entry.answer for entry in more if entry.answer_shown}
    clash = any(picked.get((it.line, it.question), it.answer) != it.answer for it in fewer if it.answer_shown)
    if clash and one.options[:2] == other.options[:2]:
        return True
    first, second = one.whole[0], other.whole[0]
    return not majority(agree) or not {*first.wrong, *second.wrong}.isdisjoint({*first.accept, *second.accept})


def _described(candidate: Candidate, sheet: str, is_best: bool) -> dict[str, object]:
    first = candidate.whole[0]
    return {
        "sheet": sheet,
        "best": is_best,
        "score": round(candidate.score, 2),
        "options": list(candidate.options),
        "question": as_plain(first.question),
        "answer": as_plain(first.answer),
    }


def typed(options: Sequence[str]) -> str:
    """Options as they are typed in a shell."""
    return " ".join(part if re.fullmatch(r"[\w.,=@/-]+", part) else f'"{part}"' for part in options)


def _question(close: list[Candidate], result: ImportResult, place: str, sheet: str) -> UnreadableError:
    shown = [dict.fromkeys((it.question, it.answer, bool(it.accept)) for it in one.whole) for one in close]
    examples = [
        next((pair for pair in own if not all(pair in each for each in shown)), next(iter(own))) for own in shown
    ]
    lines = [
        f"{typed(candidate.options)} if {quoted(as_plain(question), 40)} has the answer {quoted(as_plain(answer), 40)}"
        + (", and the others are right too" if accepts else "")
        for candidate, (question, answer, accepts) in zip(close, examples, strict=True)
    ]
    message = f"{place}the file can be read in {len(close)} ways, and nothing in it shows which is meant"
    options = tuple(typed(candidate.options) for candidate in close)
    hint = "Add " + ",\nor ".join(lines) + "."
    hint += f'\nIf other sheets are laid out differently, add --sheet "{sheet}" too, and import them next.' * bool(
        sheet
    )
    at = result.at(close[0].whole[0].line)
    return UnreadableError(error("import-unclear", at, message, hint, case="close", options=options))


def _questions_found(candidate: Candidate) -> tuple[int, int]:
    offering = sum(bool(it.choices) for it in candidate.entries)
    return sum(map(is_question, candidate.entries)), len(candidate.whole) + offering


def _diagnosis(best: Candidate, result: ImportResult, place: str, hint: str) -> UnreadableError:
    """What is wrong with the file as a whole, by the reading that came nearest."""
    flawed = [entry for entry in best.entries if entry.flaw and entry.question and is_question(entry)]
    code = "import-unclear" if hint else "import-empty"
    if len(flawed) >= max(len(best.whole), 1) and len(flawed) * MANY >= len(best.entries):
        case = Counter(entry.flaw.case for entry in flawed if entry.flaw).most_common(1)[0][0]
        first, flaw = next((entry, entry.flaw) for entry in flawed if entry.flaw and entry.flaw.case == case)
        question = as_plain(first.question)
        most = "most of the questions" if best.whole else "the questions"
        message = f"{place}{most} cannot be read, such as {quoted(question)}: {flaw.reason}"
        at, fix = result.at(first.line), f"{flaw.hint} {hint}".strip()
        return UnreadableError(error(code, at, message, fix, case="unanswered", question=question, cause=case))
    if not (fitting := [it for it in best.whole if len(it.choices) + len(it.wrong) + bool(it.wrong) <= MOST_CHOICES]):
        message = f"{place}no question was found in the file"
        return UnreadableError(error(code, result.at(1), message, hint or _HOW_TO_LABEL, case="nothing"))
    first = fitting[0]
    question, answer = as_plain(first.question), as_plain(first.answer)
    why = "it asks little" if share(is_asked(it.question) for it in best.whole) < UNSURE else "little of it fits"
    example = f"{counted(len(fitting), 'question')}, beginning with {quoted(question)} with the answer {quoted(answer)}"
    message = f"{place}this does not look like a quiz, since {why}; it would give {example}"
    fix = f"{_HOW_TO_LABEL} To import it as it is, add {typed(best.options)}."
    facts = {"case": "no-quiz", "question": question, "answer": answer}
    return UnreadableError(error("import-empty", result.at(first.line), message, fix, fix=None, **facts))
