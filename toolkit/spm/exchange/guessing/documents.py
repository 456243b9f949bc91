"""The candidate readings of a text, of Markdown and of a Word document."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, pairwise
from statistics import mode

from spm.exchange.containers.lines import StyledLine, StyledText
from spm.exchange.guessing import answer_lists, answers
from spm.exchange.guessing.answer_places import answer_all, split_at
from spm.exchange.guessing.blocks import blocks_in
from spm.exchange.guessing.guess import Guess
from spm.exchange.guessing.headings import role_of
from spm.exchange.guessing.quiz_lines import QuizLine, quiz_line, quiz_lines, with_choices_marked
from spm.exchange.guessing.score import Candidate, is_asked
from spm.exchange.guessing.text_entries import add_note, parts_in
from spm.exchange.guessing.tidying import take_all
from spm.exchange.options import POINTERS, TEXT, LayoutOverrides
from spm.exchange.result import NO_ANSWER, ImportResult
from spm.exchange.rich_text.marks import as_plain
from spm.exchange.thresholds import FEW, MANY, SAMPLE, counts, is_sentence, majority, mostly, sample, share
from spm.exchange.vocabulary import asks, truth_of
from spm.model import fold
from spm.model.findings import advice
from spm.model.phrasing import quoted

_SEPARATOR = re.compile(
    r"(?<=\?) ?[:*`=#~^;|]+ ?|(?<=\?)[-,](?=\w)| [-–—=:→⇒|]{1,3}>? | ?[/|;:=#*~@$%^&<>+\\-]{2,} ?"
    r"|\t+|: |[*`=]|(?<=\w),(?=[^\W\d])"
)


@dataclass(frozen=True, slots=True)
class TextLayout:
    """`name` is what --layout calls it. `lists` says which lists of answers are looked for: "headed", "any" or none."""

    name: str
    starts: Callable[[list[QuizLine], int], object]
    """Whether a question begins at a line."""
    styles: Sequence[str] = ()
    """The ways in which the questions are numbered."""
    separators: Sequence[str] = ()
    lists: str = ""
    is_swapped: bool = False
    is_glossary: bool = False


@dataclass(slots=True)
class _Read:
    entries: list[Guess]
    unread: list[QuizLine]
    used: float
    doubts: list[str]
    dropped: list[QuizLine]
    """The unread sentences that stand right under an answer."""
    is_glossary: bool


def candidates_of(
    document: StyledText, lines: Sequence[StyledLine], overrides: LayoutOverrides, result: ImportResult
) -> list[Candidate]:
    """A long text is judged by its beginning and its end, unless its answers are listed there."""
    reach = SAMPLE * FEW
    some = quiz_lines([*lines[:reach], *lines[reach:][-reach:]])
    titles = (quiz_line(it) for it in lines[reach:-reach] if it.gap and not is_sentence(it.text))
    if lines[reach:][reach:] and any(it.role == "answers" for it in chain(some, titles)):
        some = quiz_lines(lines)
    given = [role for role, _ in overrides.columns if role in POINTERS]
    found: list[tuple[tuple[str, ...], _Read, Callable[[], None]]] = []
    for lists, body, listed in _without_lists(some):
        for proposed in _layouts(body):
            layout = replace(proposed, lists=lists, name=proposed.name + "-listed" * bool(lists))
            read = _read(body, listed, layout, result)
            ways = given[:1] or [way for way in answers.ways_of(read.entries) if way != answers.APART] or [TEXT]
            for way in ways:
                options = ("--layout", layout.name, *(("--column", f"{way}=answer") if len(ways) > 1 else ()))
                own = replace(read, entries=answers.resolved(read.entries, way, copy=len(ways) > 1))
                found.append((options, own, partial(_take, document, lines, layout, way, result)))
            if overrides.layout == f"{layout.name}-swapped":
                take = partial(_take, document, lines, replace(layout, is_swapped=True), TEXT, result)
                found.append((("--layout", overrides.layout), read, take))
    sure = max(sum(it.is_sure for it in read.entries if not it.flaw) for _, read, _ in found)
    candidate, size = partial(Candidate, expected=sure), len(some) or 1
    return [
        candidate(its, it.entries, min(it.used / size, 1), take, is_glossary=it.is_glossary) for its, it, take in found
    ]


def _without_lists(lines: list[QuizLine]) -> Iterator[tuple[str, list[QuizLine], list[answer_lists.AnswerList]]]:
    """A list under a heading is always read, since it may disagree with a mark."""
    for lists in ("headed", "any"):
        body, listed = answer_lists.split_off(lines, headed=lists == "headed")
        if lists == "any":
            yield "", with_choices_marked(lines), []
        if listed:
            yield lists, with_choices_marked(body), listed
            return


def _layouts(lines: list[QuizLine]) -> Iterator[TextLayout]:
    """The kinds of line at which a question may begin."""
    texts = (re.sub(r"\bhttps?://\S*", "", line.text) for line in sample(lines) if not line.source.code)
    counted = Counter(found for text in texts for found in dict.fromkeys(_SEPARATOR.findall(text)))
    separators = [separator for separator, count in counted.most_common(FEW) if count > 1 or len(lines) <= FEW]
    styles = _styles(lines)
    layout = partial(TextLayout, styles=styles, separators=separators)
    for at, own in enumerate([styles, *([style] for style in styles if len(styles) > 1)] if styles else []):
        yield layout("numbers" + f"-{at}" * bool(at), partial(_has_style, own))
    if any(line.role == "question" for line in lines):
        yield layout("labels", lambda lines, at: False)
    yield layout("questions", lambda lines, at: asks(lines[at].text))
    for level in sorted({line.source.heading for line in lines if not line.role} - {0}, reverse=True)[:FEW]:
        yield layout(f"headings-{level}", partial(_has_level, level))
    yield layout("paragraphs", lambda lines, at: (it := lines[at]).source.gap and (it.asks or not it.source.heading))
    if sum(not one.source.indent and other.source.indent > 0 for one, other in pairwise(lines)) >= MANY:
        yield layout("indents", lambda lines, at: not lines[at].source.indent)
    if sum(bool(line.bullet) and not line.choice for line in lines) >= FEW:
        yield layout("bullets", lambda lines, at: lines[at].bullet and (lines[at].asks or not lines[at].source.indent))
    if sum(map(_is_letter, lines)) >= FEW:
        yield layout("letters", lambda lines, at: not at or _is_letter(lines[at - 1]))
    for size in range(FEW + 1 if styles else 2, min(MANY, len(lines) // FEW + 1)):
        places = [lines[start::size] for start in range(size)]
        asking = [share(line.asks for line in place) for place in places]
        has_keys = any(all(len(it.body) == 1 or truth_of(it.body) is not None for it in place) for place in places)
        if has_keys or sum(majority(line.asks for line in place) for place in places) == 1:
            yield layout("records", partial(_begins_record, asking.index(max(asking)), size))
            break
    if majority(line.asks for line in lines):
        yield layout("each-line", lambda lines, at: True)
    for at, separator in enumerate(separators):
        if majority(len(split_at(separator, line.text)) > 1 for line in sample(lines)):
            name = "lines" + f"-{at + 1}" * bool(at)
            yield layout(name, partial(_has_separator, separator), is_glossary=separator != ",")


def _styles(lines: list[QuizLine]) -> list[str]:
    """Those in which lines are numbered, the commonest first. In a long list, the numbers may have gaps."""
    numbers: dict[str, list[int]] = defaultdict(list)
    numbered = [it for it in lines if it.label and not it.choice and it.role in ("", "question")]
    lettered = {"a ", *(line.style for line in lines if line.choice and line.label.isalpha())}
    numbered = [line for line in numbered if line.style not in lettered and not line.body.isdigit()]
    for line in numbered:
        numbers[line.style].append(line.number or ord(line.label[0]) - ord("a") + 1)
    styles = {it for it, own in numbers.items() if counts(own) or (len(own) >= MANY and it[-1] in ".)")}
    # One who types the numbers may put a full stop after some and a bracket after others.
    asking = [line for line in numbered if line.style[0] == " " and line.asks]
    styles |= {it.style for it in asking} if counts([it.number or 0 for it in asking]) else set()
    styles |= {it.style for it in asking if len(numbers[it.style]) == 1 and it.style[-1] in ".)"}
    kept = (it for it in numbers if it in styles and (len(set(numbers[it])) > 1 or it[0] == " " or role_of(it[:-2])))
    return sorted(kept, key=lambda style: -len(numbers[style]))[:FEW]


def _has_style(styles: list[str], lines: list[QuizLine], at: int) -> bool:
    return lines[at].style in styles


def _has_level(level: int, lines: list[QuizLine], at: int) -> bool:
    return lines[at].source.heading == level


def _is_letter(line: QuizLine) -> bool:
    return len(line.body) == 1 and line.body.lower() in "abcdef"


def _begins_record(start: int, size: int, _: list[QuizLine], at: int) -> bool:
    return at % size == start


def _has_separator(separator: str, lines: list[QuizLine], at: int) -> bool:
    return separator in lines[at].body or asks(lines[at].text)


def _read(
    body: list[QuizLine], listed: list[answer_lists.AnswerList], layout: TextLayout, result: ImportResult
) -> _Read:
    if layout.name.startswith("lines") and sum(bool(line.role or line.choice) for line in body) * MANY < len(body):
        # In a glossary, "Source" is a term like any other.
        body = [replace(line, role="", choice=0, text=line.body) if line.role or line.choice else line for line in body]
    starts = {at for at in range(len(body)) if layout.starts(body, at)} | set(_numbered_questions(body, layout.styles))
    blocks = blocks_in(body, starts)
    answer_lists.match(listed, [block for block in blocks if block.lead])
    every = [parts_in(block, layout.styles) for block in blocks if block.lead]
    doubts = answer_all(every, layout.separators)
    # A sheet for the players may stand before the same questions with their answers.
    answered = {fold(parts.entry.question) for parts in every if parts.is_answered}
    entries, unread = list[Guess](), [line for block in blocks if not block.lead for line in block.tail]
    strays, dropped = list[QuizLine](), list[QuizLine]()
    marked = sum(bool(parts.entry.marked) and parts.block.lead[0].asks for parts in every)
    is_numbered = len(every) > FEW and mostly(it.block.lead[0].style in layout.styles for it in every if it.is_answered)
    for parts in every:
        entry, first = parts.entry, parts.block.lead[0]
        is_plain = is_numbered and not (first.label or first.role or entry.choices or entry.is_sure)
        if is_plain and not (entries and first.asks):
            unread += parts.block.lead  # A title, a welcome or a farewell.
            continue
        if marked >= MANY and len(entry.choices) < FEW and not (entry.answer_named or is_asked(entry.question)):
            # Beside questions whose answers are marked, two lines that ask nothing are some other exercise.
            entry.fault = NO_ANSWER if {*map(truth_of, (entry.answer, *entry.choices))} == {None} else entry.fault
        is_question = entry.choices or first.role or first.style in layout.styles or asks(entry.question)
        if parts.is_answered:
            unread += (loose := add_note(parts))
            # Where a question has its answer on its line, so may the next line have had.
            near = [line for line in loose if not line.source.gap and is_sentence(line.body)]
            (strays if parts.used == 1 else dropped).extend(near if parts.used == 1 or near[:1] == loose[:1] else ())
            entries.append(entry)
        elif not is_question and not (layout.name in ("each-line", "records") and is_sentence(entry.question)):
            unread += parts.block.lead
        elif fold(entry.question) not in answered:
            entries.append(entry)
    strays += [line for line in unread if _is_stray(line, layout) and fold(line.text) not in answered]
    entries += {id(line): Guess(line.source.number, line.text) for line in strays}.values()
    answers.prepare(entries, literal=result.literal)
    used = len({id(block.heading) for block in blocks if block.heading}) + sum(
        parts.used for parts in every if parts.is_answered
    )
    return _Read(sorted(entries, key=lambda entry: entry.line), unread, used, doubts, dropped, layout.is_glossary)


def _numbered_questions(lines: list[QuizLine], styles: Sequence[str]) -> Iterator[int]:
    """In any layout, one begins at a numbered line that asks or is answered, or is counted along with one that asks."""
    for style in styles:
        own = [at for at, line in enumerate(lines) if line.number and line.style == style and not line.choice]
        is_usual = majority(lines[at].asks for at in own)
        for before, at in pairwise([*own[:1], *own]):
            line, after = lines[at], lines[min(at + 1, len(lines) - 1)]
            is_next = is_usual and line.number == (lines[before].number or 0) + 1
            is_heading = line.source.heading and style == styles[0]
            if is_next or is_heading or asks(line.text) or after.choice == 1 or after.role == "answer":
                yield at


def _is_stray(line: QuizLine, layout: TextLayout) -> bool:
    """Whether a line that was not read is a question, by its mark or its number."""
    return not line.source.code and not line.choice and (line.text.endswith("?") or line.style in layout.styles[:1])


def _take(
    document: StyledText, lines: Sequence[StyledLine], layout: TextLayout, way: str, result: ImportResult
) -> None:
    every = quiz_lines(lines)
    body, listed = answer_lists.split_off(every, headed=layout.lists == "headed") if layout.lists else (every, [])
    read = _read(with_choices_marked(body), listed, layout, result)
    entries, result.format = answers.resolved(read.entries, way), document.format
    is_labelled = any(line.role == "answer" for line in body) and any(it.answer_named for it in entries)
    if result.format == "text" and is_labelled:
        result.format = "aiken"
    elif result.format == "text" and not layout.styles and not any(entry.choices for entry in entries):
        result.format = "cards" if any(split_at(it, body[0].body)[1:] for it in layout.separators[:1]) else "text"
    if layout.name == "paragraphs" and majority(
        not (it.is_sure or is_asked(it.question)) for it in entries if not it.flaw
    ):
        read.doubts.append("the first line of each paragraph was taken for a clue, and the second for its answer")
    greets = read.unread and read.unread[0].source.number == lines[0].number and lines[0].text.endswith(",")
    if greets and not any(it.is_sure for it in entries):
        read.doubts.append("the file begins as a letter does, but what follows each question was taken for its answer")
    _turn_terms([entry for entry in entries if not entry.flaw and not entry.choices], layout, result)
    result.unread += sum(len(line.body) for line in read.unread if not _is_stray(line, layout))
    is_spare = any(line.source.number == entries[0].line - 1 for line in read.unread)
    if is_spare and entries[-1].flaw and not any(entry.choices for entry in entries):
        read.doubts.append("the last question has no answer and a line stands before the first, so all may be shifted")
    for line in read.dropped[:1]:
        result.unsure(line.source.number, line.body, "follows an answer, and was not read", "unread")
    for doubt in read.doubts:
        result.doubt(entries[0].line, doubt, 'If that is wrong, write "Answer:" before each answer.', case="place")
    _mention_odd_ones([entry for entry in entries if entry.choices and not entry.flaw], result)
    take_all(entries, result, document.picture, plain=document.format == "text")


def _turn_terms(entries: list[Guess], layout: TextLayout, result: ImportResult) -> None:
    """Nothing shows whether a term asks for its definition, or is the answer to it."""
    if layout.is_swapped:
        for entry in entries:
            entry.question, entry.answer = entry.answer, entry.question
    elif mostly(
        is_sentence(it.answer) and not (it.is_sure or is_sentence(it.question) or is_asked(it.question))
        for it in entries
    ):
        question = as_plain(entries[0].question)
        message = (
            f"terms such as {quoted(question)} were taken for the questions, and their definitions for the answers"
        )
        hint = f"To ask for the terms, add --layout {layout.name}-swapped."
        result.findings.append(advice("import-terms", result.at(entries[0].line), message, hint, question=question))


def _mention_odd_ones(entries: list[Guess], result: ImportResult) -> None:
    """Where nearly all have equally many choices, one that has not may have lost a line, or gained one."""
    offering = [entry for entry in entries if truth_of(entry.answer) is None]
    usual = mode(len(entry.choices) for entry in offering) if len(offering) >= MANY else 0
    odd = [entry for entry in offering if len(entry.choices) != usual]
    if odd and len(odd) * MANY <= len(offering):
        question, lines = as_plain(odd[0].question), ", ".join(str(entry.line) for entry in odd[:MANY])
        message = f"{quoted(question)} was read with {len(odd[0].choices)} choices, and nearly all others with {usual}"
        hint = f"Check that no line was lost or added. Such questions begin at these lines: {lines}."
        result.findings.append(advice("import-irregular", result.at(odd[0].line), message, hint, question=question))
