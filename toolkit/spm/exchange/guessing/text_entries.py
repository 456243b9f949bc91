"""From a block to an entry, with all that labels, ticks and lists of answers say."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from spm.exchange.guessing.answers import pointers_in, written_at
from spm.exchange.guessing.blocks import Block
from spm.exchange.guessing.choices import parts_of, without_ticks
from spm.exchange.guessing.guess import Guess
from spm.exchange.guessing.quiz_lines import QuizLine
from spm.exchange.limits import MOST_CHARACTERS
from spm.exchange.result import Fault
from spm.exchange.rich_text import marks
from spm.exchange.thresholds import FEW, HALF, is_sentence, mostly
from spm.exchange.vocabulary import asks
from spm.model import fold

_TWO_ANSWERS = Fault("it has two different answers", "Keep one of them.", "disagree")


@dataclass(slots=True)
class Parts:
    """A block's entry so far. `loose` are the lines after its question that have no use yet."""

    block: Block
    entry: Guess
    loose: list[QuizLine]
    used: float
    """How many lines have a place in it. One that goes on with a note counts half."""

    @property
    def is_answered(self) -> bool:
        return bool(self.entry.answer or self.entry.marked)


def parts_in(block: Block, styles: Container[str]) -> Parts:
    """`styles` are the ways in which the questions are numbered."""
    lead, fields, first = block.lead, block.fields, block.lead[0]
    entry = Guess(first.source.number, "", topic=block.topic, question_named=first.role == "question")
    entry.place = first.source.place
    _read_fields(entry, block)
    asked = _end_of_question(block)
    entry.labels = [lines[0].label for lines in block.choices if lines[0].label]
    entry.choices = list(map(_joined, block.choices)) or entry.choices
    if entry.answer and not entry.choices:
        paragraph = max((at for at, line in enumerate(lead) if at and line.source.gap), default=asked)
        # The choices are its last paragraph, or all that follows the question, or its last line.
        for start in (paragraph if paragraph < len(lead) - 1 else asked, asked, max(len(lead) - 1, 1)):
            if choices := offered(lead[start:], entry.answer):
                entry.choices, lead, asked = choices, lead[:start], start
                break
        asked = next((at for at in range(asked, len(lead)) if block.key and _stands_apart(lead[at])), len(lead))
    elif entry.choices:
        asked = len(lead)
    is_labelled = first.role or (first.style in styles and first.text)
    entry.question = _joined(lead[:asked], first.text if is_labelled else first.body)
    if entry.answer not in entry.choices:
        entry.choices, ticked = without_ticks(entry.choices, stars=False)
        entry.marked = sorted({*ticked, *(at for at, lines in enumerate(block.choices) if lines[0].ticked)})
    entry.answer_named = bool(
        entry.marked or (entry.answer and (not block.key or block.key.role or "answer" in fields))
    )
    if picture := _joined(fields.get("image", ())):
        entry.question += picture if marks.pictures_in(picture) else marks.picture(picture)
    used: float = 1 + len(entry.choices) + bool(block.key) + sum(line.source.code for line in lead)
    used += HALF * sum(not line.source.code for line in lead[1:asked]) if block.choices and first.number else 0
    used += sum(bool(line.role or line.source.heading) for lines in fields.values() for line in lines)
    return Parts(block, entry, lead[asked:] + block.tail, used)


def _end_of_question(block: Block) -> int:
    """After the last line of its paragraph that asks, and after any code or picture below that."""
    lead = block.lead
    goes_on = block.is_complete or not asks(lead[0].text)
    asking = (at for at, line in enumerate(lead) if asks(line.text) or "___" in line.text)
    end = max((at for at in asking if goes_on or not lead[at].source.gap), default=0) + 1
    return end + len(list(takewhile(lambda line: line.source.code or not marks.words_only(line.body), lead[end:])))


def _stands_apart(line: QuizLine) -> bool:
    """After an empty line, or as the heading of the next questions."""
    return line.source.gap or (not is_sentence(line.body) and line.body.endswith(":"))


def offered(lines: Sequence[QuizLine], answer: str) -> list[str]:
    """The choices that lines without labels hold, one each or all in one, if the answer picks one of them."""
    texts = [line.body for line in lines if not line.source.code]
    if len(lines) == len(texts) == 1 and not asks(texts[0]) and len(listed := parts_of(texts[0], answer)) >= FEW:
        texts = listed
    is_picked = written_at(answer.partition(" (")[0], texts) is not None or written_at(answer, texts) is not None
    return texts if len(texts) >= max(len(lines), 2) and (is_picked or pointers_in(answer)) else []


def _joined(lines: Sequence[QuizLine], first: str | None = None) -> str:
    """The first without its label, and the others as they stand, indented as they are among themselves."""
    margin = min((line.source.indent for line in lines[1:] if not line.source.code), default=0)
    rest = (" " * (line.source.indent - margin) + line.source.text for line in lines[1:])
    return "\n".join([first or lines[0].text, *rest]).strip("\n") if lines else ""


def _read_fields(entry: Guess, block: Block) -> None:
    texts = {role: _joined(lines) for role, lines in block.fields.items()}
    _read_answer(
        entry, list(dropwhile(lambda line: not (line.role and line.text), block.fields.get("answer", ()))), block
    )
    entry.note = "\n".join(filter(None, (entry.note, texts.get("note"))))
    entry.topic, entry.source = texts.get("topic") or entry.topic, texts.get("source", "")
    entry.difficulty, entry.tags = texts.get("difficulty", ""), parts_of(texts.get("tags", ""))
    entry.accept = parts_of(texts.get("accept", ""), commas=False)
    for role in () if block.choices else ("choices", "wrong"):
        listed = [line.text if line.role else line.body for line in block.fields.get(role, ()) if line.text]
        setattr(entry, role, parts_of(listed[0], entry.answer) if len(listed) == 1 else listed)


def _read_answer(entry: Guess, lines: list[QuizLine], block: Block) -> None:
    """A sentence under a short answer is its note. A second answer has to agree with the first."""
    parts = [line.text for line in (*lines, block.key) if line][:1]
    notes: list[str] = []
    for line in lines[1:]:
        goes_on = line.bullet or line.source.code or line.body[:1].islower() or parts[-1].endswith((":", ","))
        if line.role and line.text and not is_sentence(line.text):
            one, other = fold(parts[0]), fold(line.text)
            points = block.choices and (pointers_in(one) or pointers_in(other))
            entry.fault = None if one in other or other in one or points else _TWO_ANSWERS
        else:
            is_part = goes_on and not (notes or block.choices or line.role)
            (parts if is_part else notes).append(line.text if line.role else line.body)
    entry.answer, entry.note = "\n".join(parts) if "".join(parts).strip(" _.…") else "", "\n".join(notes)


def add_note(parts: Parts) -> list[QuizLine]:
    """The sentences that follow an answer explain it. Returns the lines that have no use even so."""
    entry, loose = parts.entry, parts.loose
    explains = entry.answer_named and mostly(not line.asks and not line.number for line in loose)
    if explains and any(is_sentence(it.body) and (not it.source.gap or it.body.endswith((".", "!"))) for it in loose):
        entry.note, loose = "\n".join(filter(None, (entry.note, *(line.body for line in loose)))), []
    entry.note = entry.note if len(entry.note) <= MOST_CHARACTERS else ""
    parts.used += HALF * len(entry.note.splitlines())
    return loose if entry.note else parts.loose
