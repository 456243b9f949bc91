"""Dividing a text into a block for each question, given the lines at which one may begin."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from spm.exchange.guessing.headings import topic_in
from spm.exchange.guessing.quiz_lines import QuizLine
from spm.exchange.thresholds import FEW, is_sentence

_MOODLE_TYPES = ("multichoice", "shortanswer", "truefalse", "numerical")


@dataclass(slots=True)
class Block:
    """The `lead` is the question and the lines under it. The `tail` follows its choices or its answer.

    One without a lead holds the lines that stand between a heading and the first question.
    """

    heading: QuizLine | None = None
    lead: list[QuizLine] = field(default_factory=list)
    choices: list[list[QuizLine]] = field(default_factory=list)
    fields: dict[str, list[QuizLine]] = field(default_factory=dict)
    """The labelled lines, each with those that continue it."""
    tail: list[QuizLine] = field(default_factory=list)
    key: QuizLine | None = None
    """Its line in a list of answers."""
    open: list[QuizLine] | None = None
    """The field that a plain line would continue."""

    @property
    def is_complete(self) -> bool:
        return bool(self.choices) or "answer" in self.fields or not self.lead

    @property
    def topic(self) -> str:
        line = self.heading
        return topic_in(line.text if line.role else line.body) if line and (line.role or line.source.heading) else ""


def blocks_in(lines: Sequence[QuizLine], starts: Container[int]) -> list[Block]:
    """`starts` are places in `lines`. A second run of choices, or a second answer, shows a start that they lack."""
    blocks = [Block()]
    titles = [line for line in lines if line.source.heading == 1 and not line.role]
    for at, (line, after) in enumerate(zip(lines, [*lines[1:], *lines[-1:]], strict=True)):
        block = blocks[-1]
        if line.body in _MOODLE_TYPES or (titles == [line] and not at and not line.asks):
            continue
        if block.open and not block.open[-1].text and _fills(block.open[-1], line, at in starts):
            block.open[-1] = replace(block.open[-1], text=line.text if line.role else line.body)
        elif _begins(line, block, at in starts):
            _begin(blocks, line)
        elif _is_round(line, block, after, at + 1 in starts):
            blocks.append(Block(line))
        else:
            if _is_second(line, block) and block.tail:
                start = max((at for at, it in enumerate(block.tail) if it.source.gap and not it.source.code), default=0)
                blocks.append(Block(block.heading, block.tail[start:]))
                del block.tail[start:]
            _add(blocks[-1], line, after)
    return blocks


def _fills(label: QuizLine, line: QuizLine, may_begin: bool) -> bool:
    """Whether the line is the text of a label that stands alone, as "B. Cod" is under "Answer:"."""
    is_other = (may_begin and (line.asks or line.number)) or (label.role == "answers" and line.number == 1)
    return not is_other and label.role != "choices" and line.role in ("", "choices", label.role)


def _begins(line: QuizLine, block: Block, may: bool) -> bool:
    """What follows "Question:" goes on until an empty line."""
    if line.choice or line.source.code or line.role not in ("", "question"):
        return False
    if block.lead and 0 < block.lead[0].source.heading < line.source.heading and block.lead[0].role:
        return line.role == "question"
    is_open = not block.is_complete and not (line.style.endswith((".", ")", "#")) or line.source.gap)
    is_open = is_open and not 0 < line.source.heading <= block.lead[0].source.heading
    is_title = block.lead and (block.lead[0].source.heading or block.lead[0].style in (" #.", " #)"))
    goes_on = is_open and (block.lead[0].role == "question" or (is_title and not any(it.asks for it in block.lead)))
    return line.role == "question" or (may and not goes_on)


def _begin(blocks: list[Block], first: QuizLine) -> None:
    """The line above may be the name of a round, or the start of the question's paragraph."""
    last, lead = blocks[-1], [first]
    heading, above = last.heading, last.tail[-1] if last.tail and last.tail[-1].source.gap else None
    is_lone = len(last.lead) == 1 and not (last.lead[0].asks or last.is_complete or last.fields or last.lead[0].role)
    if first.number == 1 and (first.role or first.style[0] == " ") and is_lone:
        heading = blocks.pop().lead[0]
    elif above and first.number == 1 and not is_sentence(above.body):
        heading = last.tail.pop()
    elif above and not (first.source.gap or first.number or first.role):
        is_rest = is_sentence(above.body) and (first.body[:1].islower() or first.body.count("`") == 1)
        lead = [last.tail.pop(), first] if is_rest or above.body.endswith((".", ":", '"', "”")) else lead
    blocks.append(Block(heading, lead))


def _is_round(line: QuizLine, block: Block, after: QuizLine, leads: bool) -> bool:
    """A heading may also be that of a section of one question, and a topic that of the question above it."""
    if line.role == "topic":
        is_habit = block.heading is not None and block.heading.role == "topic"
        return block.is_complete and (is_habit or not block.lead or line.source.gap > after.source.gap)
    if line.role or line.choice or not line.source.heading:
        return line.role == "round"
    return leads or not (block.lead and 0 < block.lead[0].source.heading < line.source.heading)


def _is_second(line: QuizLine, block: Block) -> bool:
    if line.choice == 1:
        return block.is_complete and not _has_statements(block, line)
    is_apart = line.role == "wrong" and any(it.source.gap for it in block.tail)
    return (line.role == "answer" or is_apart) and (not block.lead or "answer" in block.fields)


def _has_statements(block: Block, first: QuizLine) -> bool:
    """Whether what looked like its choices is a list, to which the lettered choices that begin here refer."""
    is_open = bool(block.choices) and not block.fields and not any(line.number for line in block.tail)
    is_marked = len({lines[0].looks for lines in block.choices if lines[0].bullet}) > 1
    return is_open and not is_marked and first.label == "a" and block.choices[0][0].label != "a"


def _add(block: Block, line: QuizLine, after: QuizLine) -> None:
    if line.choice == 1 and _has_statements(block, line):
        block.lead += [*chain.from_iterable(block.choices), *block.tail]
        block.choices, block.tail = [], []
    if not block.lead:
        block.tail.append(line)
    elif line.choice and line.choice == len(block.choices) + 1 and not {"note", "extra"} & block.fields.keys():
        block.choices.append([line])
        block.open = None
    elif line.role or line.choice or (line.source.heading and block.is_complete):
        role = "answer" if line.role == "answers" and not line.text else line.role or "extra"
        block.fields.setdefault(role, []).append(line)
        goes_on = role in ("answer", "note", "extra", "choices", "source") or (role == "wrong" and not line.text)
        block.open = block.fields[role] if goes_on else None
    elif block.open and _continues_field(block, line, after):
        block.open.append(line)
    elif block.choices and not block.tail and not block.fields.get("answer") and _continues_choice(block, line, after):
        block.choices[-1].append(line)
    else:
        (block.tail if block.is_complete else block.lead).append(line)
        block.open = None


def _continues_field(block: Block, line: QuizLine, after: QuizLine) -> bool:
    """Under a heading, a field goes on until the next one. Elsewhere it ends where a question may begin."""
    leads = after.choice == 1 or (after.role == "answer" and after is not line)
    if line.asks and (leads or block.open is block.fields.get("answer")):
        return False
    return bool(block.lead[0].source.heading) or not (line.source.gap or (leads and block.is_complete))


def _continues_choice(block: Block, line: QuizLine, after: QuizLine) -> bool:
    """After the last choice, a line may as well be the answer."""
    if line.source.code or after.choice > 1:
        return True
    is_answer = len(line.body) < FEW or any(line.body == lines[0].text for lines in block.choices)
    return not line.source.gap and not is_answer and line.body[:1].islower() and is_sentence(block.choices[-1][-1].text)
