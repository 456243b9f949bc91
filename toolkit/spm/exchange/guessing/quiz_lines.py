"""What each line of a text begins with: a bullet, a number, a letter or a label such as "Answer:"."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from spm.exchange.containers.lines import StyledLine
from spm.exchange.guessing.choices import TICK, count_from_start, split_at_labels, without_tick
from spm.exchange.guessing.headings import ROUND, role_of, words_of
from spm.exchange.guessing.thresholds import FEW, MANY, counts, is_sentence, majority
from spm.exchange.limits import MOST_CHARACTERS
from spm.exchange.rich_text import marks
from spm.exchange.vocabulary import any_of, any_quiz_word, asks, languages, quiz_words, reads_as_question

_BULLET = re.compile(
    r"(?P<bullet>[-*+–—]\s|o\t|[•●○◦▪■□‣·➢➤►◆❖\uf000-\uf8ff])?\s*"
    rf"(?P<box>(?P<tick>{TICK}|\[[xX+]\]|\([xX*]\)(?=\s)|(?:[*=+]|==)(?=\(?\w[.)]\s))"
    r"|\[[ -]?\](?=\s)|\( \)|☐)?\s*(?=\S)"
)
_WORD = r"[^\W\d_]+"
_NUMBER = re.compile(
    rf"\W{{0,3}}?(?P<word>(?:[^\W\d_]{_WORD}|[Qq])\.? ?(?:n[or°º]\.? ?)?|[^\W\d_])?#?(?P<label>\d{{1,4}})"
    r"(?P<end>\ufe0f?\u20e3|\s?→|\s?[.):\]、．]+[-–]?(?!\d)|\s?[-–—](?!\s?\d+$)|[ºª°][.)]?|\t|\s|$)\s*"
)
_LETTER = re.compile(
    r"[(\[]?(?P<label>[^\W\d_]|ii+|iv)(?P<end>[)\]][.:]?|\s?[.:)](?![^\W\d]\.)-?|\s?[-–]\s|[-、．]|\t|\s(?=\S))\s*"
)
_LABELLED = re.compile(
    rf"[^\w¿]*(?P<words>{_WORD}(?:[ '’/]{_WORD}){{0,4}}?)(?:\(s\))? ?#?(?P<label>\d{{1,4}}|\b[A-F])?"
    r"(?: ?\([^()]*\))?\s*(?P<end>[:：=]+[->]?|;\s|[.)](?=\s|$)|\s[-–—]+>?\s|→|$)\s*"
)
# Without a colon, only each language's plainest word is a label.
_ASKING, _ANSWERING, _SOLVING = (
    "|".join(word for data in languages().values() for word in data["headings"].get(key, ())[:1])
    for key in ("question", "answer", "solution")
)
_PLAIN = re.compile(rf"\b(?:{_ASKING}|{_ANSWERING}|q|ans)\b|^(?:{_SOLVING})$", re.IGNORECASE)
_WITHOUT_COLON = re.compile(
    rf"(?i:(?P<question>{_ASKING})|{_ANSWERING})\s+(?!\d+ ?[.):]|\d+$)(?=[A-Z\d¿\"])"
    rf"|(?i:\W*{any_quiz_word('answer_is')}):?\s*"
)
_WORTH = re.compile(rf"[(\[]\d+ ?{any_quiz_word('points')}[)\]]", re.IGNORECASE)
_ANSWER_WITHIN = re.compile(
    rf"(?<=\S)\s+[-–—|]?\s*(?P<open>[(\[])?(?=(?:{any_of('right', table='headings')} )?"
    rf"{any_of('answer', 'solution', table='headings')}\s?:)|\s+(?=A:(?!.*\sB:))|\s(?=(?:{_ASKING}) \d+:$)",
    re.IGNORECASE,
)
_OF_A_QUESTION = re.compile(rf"^(?:{_ASKING}) \d+ (?=(?:{_ANSWERING}):)", re.IGNORECASE)
_LETTERS_LISTED = re.compile(r"1\W{0,3}[A-Fa-f]\W+2\W{0,3}[A-Fa-f]\W+3")
_FIRST_CHOICE = re.compile(r"(?<=[?:.;])\W*?\s(?=\W?[Aa][.)]\s)")
_GOES_ON = re.compile(r"(?!\d+[.)]\s)[a-z\d=][^?]*[^:?]$")
_FIELDS = ("question", "answer", "choices", "wrong", "accept", "topic", "difficulty", "note", "source", "image", "tags")
_RULE = re.compile(r"([-_=*~])\1{2,}")
_POINTS = re.compile(r"[^\W\d_](?:$|[.)](?: |$))")
_NUMERALS = ["i", "ii", "iii", "iv"]


@dataclass(slots=True)
class QuizLine:
    """`body` is the line without its bullet and its bold type, and `text` is that without its number or label too."""

    source: StyledLine
    body: str
    text: str
    bullet: str = ""
    label: str = ""
    """Its number, or its letter in lower case."""
    style: str = ""
    """How that is written, as in "question #" and "a)"."""
    role: str = ""
    """A field of a question; "round"; "answers", over a list of them; or "aside", which is not printed."""
    ticked: bool = False
    choice: int = 0
    """Its place from 1 in a run of choices."""

    @property
    def number(self) -> int | None:
        return int(self.label) if self.label.isdecimal() else None

    @property
    def asks(self) -> bool:
        return not self.source.code and reads_as_question(self.text)

    @property
    def strong(self) -> str:
        return " ".join(re.findall(f"{marks.STRONG}([^{marks.END_STRONG}]*)", self.source.text)).strip()


def quiz_lines(lines: Sequence[StyledLine]) -> list[QuizLine]:
    """A line that holds several things is divided, and a label that stands alone is joined to its words."""
    # Several lines with "#" at the top are a comment.
    comment = next((at for at, line in enumerate(lines) if line.heading != 1 or line.number != at + 1), 0)
    found, is_parted = list[QuizLine](), False
    for line in lines[comment if comment >= FEW else 0 :]:
        if line.code or not _RULE.fullmatch(line.text):
            found += _divided(replace(line, gap=True) if is_parted else line)
        is_parted = bool(_RULE.fullmatch(line.text))
    for at in reversed(range(1, len(found))):
        if found[at].label == "b" and found[at - 1].label != "a":
            found[at - 1 : at] = _without_first_choice(found[at - 1])
    _learn_labels(found)
    _mark_lone_answers(found)
    return _joined([line for line in found if not line.source.comment or line.role == "answer"])


def _without_first_choice(line: QuizLine) -> list[QuizLine]:
    """That may have stayed on the question's line."""
    question, *choice = _FIRST_CHOICE.split(line.source.text, maxsplit=1)
    own = [replace(line.source, text=question), *(replace(line.source, text=text, gap=False) for text in choice)]
    return list(map(quiz_line, own)) if choice else [line]


def _mark_lone_answers(lines: list[QuizLine]) -> None:
    """An "A:" without a "B:" is an answer."""
    for before, line, after in zip(lines, lines[1:], [*lines[2:], None], strict=False):
        is_lone = line.label == "a" and line.style != "a " and not (after and after.label in ("a", "b"))
        if is_lone and (before.role == "question" or (line.style == "a:" and before.label != "a")):
            line.role, line.label = "answer", ""


def _learn_labels(lines: list[QuizLine]) -> None:
    """In any language, a label that recurs shows what it is by what follows it: questions, letters or its like."""
    labelled: dict[str, dict[int, str]] = defaultdict(dict)
    for at, line in enumerate(lines):
        if (
            not line.role
            and not line.source.code
            and (own := re.match(r"\W*([^:：?.←]{1,30})[:：]\s*(?=\S)", line.body))
        ):
            labelled[re.sub(r"\d+", "#", own[1].lower())][at] = line.body[own.end() :]
    for label, texts in labelled.items():
        signs = {
            "question": [asks(text) and "#" not in label for text in texts.values()],
            "answer": [True]
            * FEW
            * (sum(map(bool, map(_POINTS.match, texts.values()))) >= max(FEW, len(texts) / MANY)),
            "choices": [len(label) == 1 and (at + 1 in texts or at - 1 in texts) for at in texts],
        }
        role = next((role for role, shown in signs.items() if majority(shown)), "")
        for at, text in (
            texts.items() if role and len(texts) >= FEW and (role == "choices" or label not in "abcde") else ()
        ):
            lines[at] = replace(lines[at], role=role, text=text, label="", style="")


def _joined(lines: list[QuizLine]) -> list[QuizLine]:
    """A word with a number is a label where the numbers count and sentences follow, unlike "Apollo 11"."""
    lone: dict[str, list[tuple[int, bool]]] = defaultdict(list)
    for line, after in pairwise(lines):
        if line.number and not line.text and not line.body.isdigit():
            lone[line.style].append((line.number, is_sentence(after.body) or after.asks))
    styles = {style for style, own in lone.items() if counts([at for at, _ in own]) and majority(it for _, it in own)}
    joined = lines[:1]
    for line in lines[1:]:
        last = joined[-1]
        is_open = not last.text and (last.role == "question" or (last.style in styles and not last.role))
        if is_open and line.role in ("", "question") and not (line.style and line.style == last.style):
            text, source = line.text if line.role else line.body, replace(last.source, text=line.source.text)
            joined[-1] = replace(
                last, source=source, body=f"{last.body} {text}", text=text, role=last.role or line.role
            )
        else:
            joined.append(line)
    return joined


def _divided(line: StyledLine) -> Iterator[QuizLine]:
    if line.code:
        yield QuizLine(line, line.text, line.text)
        return
    # What is cut off is far too long for a card anyhow.
    line = line if len(line.text) <= FEW * MOST_CHARACTERS else replace(line, text=line.text[: FEW * MOST_CHARACTERS])
    whole = quiz_line(replace(line, text=_OF_A_QUESTION.sub("", line.text)) if ":" in line.text else line)
    parts = _parts(whole) if whole.role in ("", "question", "choices") else []
    if not parts:
        yield whole
    for at, part in enumerate(parts):
        own = replace(line, text=part, gap=line.gap and not at, heading=0 if at else line.heading)
        yield from [quiz_line(own)] if at else _divided(own)


def _parts(line: QuizLine) -> list[str]:
    """A question with its answer, or a row of choices. That may begin at any letter, as the second of two rows does."""
    text = re.sub(rf"{marks.STRONG}(\s*\(?\w[.)])", rf"\1{marks.STRONG}", line.source.text)
    plain = marks.without_strong(text).strip()
    if line.label.isalpha() and (key := re.fullmatch(r"(.{4,}?)(?:\t|  )\s*([A-Fa-f])", plain)):
        return [key[1], key[2]]
    if ":" in line.text and (within := _ANSWER_WITHIN.search(plain, len(plain) - len(line.text))) and "←" not in plain:
        head, rest = plain[: within.start()], plain[within.end() :]
        if (
            within["open"]
            or head.endswith((".", "?"))
            or rest[-2].isdigit()
            or (rest[-1] != ":" and (asks(head) or line.style or line.role))
        ):
            return [head, rest[:-1] if within["open"] else rest]
    before, choices = split_at_labels(
        text, line.label if len(line.label) == 1 and line.style[:-1] == "a" != line.style.strip() else "a"
    )
    before = "" if before.strip() == line.bullet else before
    if before and not asks(before) and len(choices) < FEW and not before.endswith(":"):
        return []
    return [before, *choices] if before and choices else choices


def quiz_line(line: StyledLine) -> QuizLine:
    body = marks.without_strong(line.text).strip()
    found = QuizLine(line, body, body)
    if start := _BULLET.match(body):
        found.body = found.text = body = body[start.end() :].removesuffix("==" if start["tick"] == "==" else "")
        found.bullet, found.ticked = (start["bullet"] or "").strip() or "[]" * bool(start["box"]), bool(start["tick"])
    labelled = _LABELLED.match(body.rpartition(" = ")[2] if body.endswith(":") else body)
    role = labelled and _role(labelled["words"], labelled["end"].strip(), bool(labelled["label"]), bool(line.heading))
    if found.bullet and re.match(r"\w=\S", body):
        return found  # An equation, even if it is about Q.
    if _WORTH.fullmatch(body) or _LETTERS_LISTED.match(body):
        found.role = "answers" if body[0].isdigit() else "aside"
    elif (
        (bare := _WITHOUT_COLON.match(body))
        and not (role and labelled and labelled["end"].strip(" .)"))
        and role != "answers"
    ):
        found.role, found.text = "question" if bare["question"] else "answer", body[bare.end() :]
    elif labelled and role:
        found.role, found.text = role, labelled.string[labelled.end() :]
        if role == "answers" and found.text and not re.match(r"Q?1\b\W*\w", found.text):
            found.role = "answer"
        elif role == "answer" and labelled["label"] and not found.text and ":" not in labelled["end"]:
            found.text = labelled["label"]
        elif labelled["label"]:
            found.label, found.style = labelled["label"].lower(), f"{labelled['words'].lower()} #"
    elif _heads_answers(body):
        found.role, found.text, found.label = "answers", "", "".join(re.findall(r"\d+", body)[:1])
    elif (round_ := ROUND.match(body)) and not asks(body):
        found.role, found.label = "round", round_[1].lower()
    elif numbered := _NUMBER.match(body):
        word, end = (numbered["word"] or "").strip(". ").lower(), numbered["end"].strip() or " "
        found.role = "answer" if word == "a" else "question" if role_of(word) == "question" else ""
        found.label, found.style, found.text = numbered["label"], f"{word} #{end * (not word)}", body[numbered.end() :]
    elif lettered := _LETTER.match(body):
        end = lettered["end"].strip() or " "
        found.label, found.style, found.text = lettered["label"].lower(), f"a{end}", body[lettered.end() :]
    return found


@lru_cache(maxsize=1024)
def _role(words: str, end: str, is_numbered: bool, is_heading: bool) -> str:
    """A word on its own, or before a full stop, is a label only if it says "question" or "answer"."""
    key, role = words.lower(), role_of(words).rstrip("?") if len(words) > 1 or words in "Qq" else ""
    if key in quiz_words("answer_list") and not is_numbered:
        return "answers"
    if key in quiz_words("hint", "instructions"):
        return "aside"
    if is_numbered and role in ("topic", "difficulty"):
        return "round"
    if re.search(rf"(?i)\b{any_of('false')}$", words) or role not in _FIELDS:
        return ""
    is_label = end not in ("", ".", ")") or is_heading or _PLAIN.search(words) or role == "note"
    return role if is_label or (is_numbered and role in ("question", "answer", "choices")) else ""


def _heads_answers(text: str) -> bool:
    """As "Show the answers" and "Answers to round 2" do."""
    if is_sentence(" ".join(text.split()[::2])):
        return False
    words = " ".join(
        word for word in re.findall(_WORD, text.lower()) if word not in quiz_words("beside_answer", "round")
    )
    return words in quiz_words("answer_list") or (
        words != words_of(text) and role_of(words) == "answer?" and not asks(text)
    )


def with_choices_marked(lines: Sequence[QuizLine]) -> list[QuizLine]:
    """Copies, in which the runs of choices are numbered."""
    lines, at = [replace(line) for line in lines], 1
    while at < len(lines):
        counted = _counted_run(lines, at)
        run = counted if len(counted) > 1 else _bulleted_run(lines, at)
        if len(run) > 1 and _are_choices([lines[it] for it in run], lines[at - 1], lines[run[-1] + 1 : run[-1] + 2]):
            for place, line in enumerate((lines[it] for it in run), 1):
                line.text, line.label = (line.text, line.label) if run is counted or line.role else (line.body, "")
                line.choice, line.role = place, ""
            at = run[-1]
        at += 1
    return lines


def _bulleted_run(lines: list[QuizLine], start: int) -> list[int]:
    """Lines that begin alike, and are spaced alike. One may go on in a line that begins with no capital."""
    first, run = lines[start], [start]
    is_item = (first.role == "choices" and first.text) or (first.bullet and not first.role)
    for at in range(start + 1, len(lines) if is_item else 0):
        line = lines[at]
        if line.source.gap > lines[start + 1].source.gap or (first.bullet in "–—" and first.bullet != line.bullet):
            break
        if (line.role, bool(line.bullet), line.source.indent) == (first.role, bool(first.bullet), first.source.indent):
            run.append(at)
        elif line.source.gap or line.bullet or line.role or not _GOES_ON.match(line.body) or at > run[-1] + 1:
            break
    return run


def _counted_run(lines: list[QuizLine], start: int) -> Sequence[int]:
    """Lines whose labels count. A lettered one may go on over further lines. In "- 1 egg", the number is no label."""
    first, run = lines[start], [start]
    if first.role not in ("", "choices", "answer") or not first.text or (first.bullet and first.style == " # "):
        return run
    for at in range(start + 1, len(lines) if first.label == "i" or count_from_start([first.label]) else 0):
        line, labels = lines[at], [*(lines[it].label for it in run), lines[at].label]
        if line.role == first.role and (count_from_start(labels) or labels == _NUMERALS[: len(labels)]):
            # Question 4 may follow choice 3.
            leads = (
                len(run) > 1
                and is_sentence(line.text)
                and any(it.label in ("1", "a") and not it.asks for it in lines[at + 1 : at + 2])
            )
            is_outer = line.style != first.style or line.source.indent < first.source.indent
            if first.number and (is_outer or leads or asks(line.text)):
                break
            run.append(at)
        elif not line.source.code:
            is_marked = line.role or line.source.heading or line.style.endswith((".", ")"))
            if is_marked or first.number or first.style == "a " or at - run[-1] > FEW:
                break
    return run


def _are_choices(run: list[QuizLine], before: QuizLine, after: list[QuizLine]) -> bool:
    """A list of questions, or of statements with their answers, is none."""
    if before.role == "round" or (before.role in ("answers", "answer") and not before.text):
        return False
    is_answered = any(line.role == "answer" for line in after) or any(
        it.ticked or without_tick(it.text)[1] for it in run
    )
    is_marked = (
        0 < sum(bool(line.strong) for line in run) < len(run) or run[0].bullet == "[]" or run[0].role == "choices"
    )
    is_asked = before.asks or before.text.endswith((":", "…", "...")) or before.source.code
    if majority(asks(line.text) for line in run):
        return (is_answered or (is_marked and is_asked)) and not run[0].number
    is_lettered = run[0].label.isalpha() and (run[0].style != "a " or len(run) >= FEW)
    return (
        is_lettered
        or is_answered
        or is_marked
        or is_asked
        or bool(before.number)
        or before.role in ("question", "choices", "aside")
    )
