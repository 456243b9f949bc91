"""What each line of a text begins with: a bullet, a number, a letter or a label such as "Answer:"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache
from itertools import groupby, pairwise

from spm.exchange.containers.lines import StyledLine
from spm.exchange.guessing.choices import TICK, count_from_start, split_at_labels, without_tick
from spm.exchange.guessing.headings import ROUND, kinds_in, role_of, words_of
from spm.exchange.limits import MOST_CHARACTERS
from spm.exchange.result import MOST_CHOICES
from spm.exchange.rich_text import marks
from spm.exchange.thresholds import FEW, MANY, UNSURE, counts, is_sentence, majority, more_than_half, mostly
from spm.exchange.vocabulary import any_of, any_quiz_word, asks, languages, quiz_words, reads_as_question

_BULLET = re.compile(
    r"(?P<bullet>[-*+–—]\s|o\t|[•●○◦▪■□‣·➢➤►◆❖\uf000-\uf8ff])?\s*"
    rf"(?P<box>(?P<tick>{TICK}|\[[xX+]\]|\([xX*]\)(?=\s)|(?:[*=+#]|==|-*> ?|→ ?|X )(?=\(?\w[.)]\s))"
    r"|\[[ -]?\](?=\s)|\( \)|☐)?\s*(?=\S)"
)
_WORD = r"[^\W\d_]+"
_NUMBER = re.compile(
    rf"\W{{0,3}}?(?P<word>(?:[^\W\d_]{_WORD}|[Qq])\.? ?(?:(?i:n[or°º])[.:]? ?|=)?|[^\W\d_]"
    r"|\d\d?\.(?=\d\d?\.?\s+[^a-z]))?#?(?P<label>\d{1,4})"
    r"(?P<end>\ufe0f?\u20e3|\s?→|\s?[.):\]、．]+[-–]?(?!\d)|\s?[-–—](?!\s?\d+$|\d+\b)|(?:[ºª°]|st|nd|rd|th)[.)]?|\t|\s|$)\s*"
)
_LETTER = re.compile(
    r"[(\[]?(?P<label>[^\W\d_]|ii+|iv)(?P<end>[)\]](?:[.:](?!\.))?|\.\)|[=/]\s|\s?[.:)](?![^\W\d]\.)-?|\s?[-–]\s|[-、．]|\t|\s(?=\S))\s*"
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
    rf"(?i:(?P<question>{_ASKING}|q)\s+(?!\d+ ?[.):]|\d+$|no\b)"
    rf"|(?:{_ANSWERING})\s+(?!\d+ ?[.):]|\d+$)|ans\s+(?!\d+[.):]))"
    r"(?=[A-Z\d¿\"]|[a-f]\) )"
    rf"|(?i:\W*{any_quiz_word('answer_is')}):?\s*"
)
_WORTH = re.compile(rf"(?:[(\[]|\d+ / )\d+ ?{any_quiz_word('points')}[)\]]?", re.IGNORECASE)
_ANSWER_WITHIN = re.compile(
    rf"(?<=\S)\s+[-–—|]?\s*(?P<open>[(\[])?(?=(?:{any_of('right', table='headings')} )?"
    rf"{any_of('answer', 'solution', table='headings')}\s?:)|\s+(?=A:(?!.*\sB:))|\s(?=(?:{_ASKING}) \d+:$)",
    re.IGNORECASE,
)
_THEN_QUESTION = re.compile(rf"(?:{_ASKING})(?::\s*|$)", re.IGNORECASE)
_OF_A_QUESTION = re.compile(rf"^(?:{_ASKING}) \d+ (?=(?:{_ANSWERING}):)", re.IGNORECASE)
_LETTERS_LISTED = re.compile(
    r"(?:[^\d:]{1,30}:\s*)?(1\W{0,3}[A-Fa-f]\W+2\W{0,3}[A-Fa-f]\W+3.*"
    r"|(?<=[:\s])(?=.*?([A-FX]).*\2)(?:[A-FX12][ ,;-]+){5,}[A-FX12]\.?)"
)
_NUMBER_SIGN = re.compile(
    r"(?i)(?<=\w) n[or°º][.:]{0,2}(?= ?\d)|(?<=\w \d)(?: of |/)\d+(?=:|$)|(?<=\w \d\d)(?: of |/)\d+(?=:|$)"
)
_FIRST_CHOICE = re.compile(r"(?<=[?:.;])\W*?\s(?=\W?[Aa][.)]\s)")
_GOES_ON = re.compile(r"(?!\d+[.)]\s)[a-z\d=][^?]*[^:?]$")
_FIELDS = ("question", "answer", "choices", "wrong", "accept", "topic", "difficulty", "note", "source", "image", "tags")
_RULE = re.compile(r"([-_=*~])\1{2,}")
_POINTS = re.compile(r"[^\W\d_](?:$|[.)](?: |$))")
# Patterns that look for a gap would take long over one that is wider than any text needs.
_WIDE_GAP = re.compile(r"\s{40,}")
_NEXT_COLUMN = re.compile(r"(?:\t|\s\s)\s*(?=\(?[B-Fb-f][.)]\s)")
_FORM = re.compile(
    rf"(?:{_WORD}(?: {_WORD})?(?::\s*[_.…]{{3,}}+|\s*_{{8,}}+)[\s/\d_]*+)+"
    rf"|(?i:{any_quiz_word('page')}) \d+(?: \S+ \d+)?"
)
_BLANK = re.compile(r"(?<=\?)\s*[_.…]{4,}$|(?<=\w\.)\s+_{4,}$|^_{2,}\s*(?=\d+[.)]\s)|(?<=\S)\s+PTS:\s.*")
_TRUTH_BEFORE = re.compile(rf"(?i)^({any_of('true', 'false')}): +(\S+ \S+ \S.*)")
_KEY_BEFORE = re.compile(r"(?:_+ ?|[(\[] ?)([A-Fa-f]|[Tt]rue|[Ff]alse) ?(?:_+|[)\]])\s*(\d+[.)、]\s*\S+ \S+ \S.*)")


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
    def looks(self) -> frozenset[str]:
        return self.looks_of(self.text)

    def looks_of(self, words: str) -> frozenset[str]:
        """Those that most of these words of it have."""
        counted = Counter(look for looks in self.each_look(words) for look in looks)
        return frozenset(look for look, count in counted.items() if more_than_half(count, len(words)))

    def each_look(self, words: str) -> list[frozenset[str]]:
        """The looks of each character. The runs are those of the whole line, even if this is a part of it."""
        whole = "".join(text for text, _ in self.source.runs)
        start = whole.find(words, max(whole.find(self.body), 0))
        return [looks for text, looks in self.source.runs for _ in text][start : start + len(words)] * (start >= 0)


def quiz_lines(lines: Sequence[StyledLine]) -> list[QuizLine]:
    """A line that holds several things is divided, and a label that stands alone is joined to its words."""
    # Several lines with "#" at the top are a comment.
    comment = next((at for at, line in enumerate(lines) if line.heading != 1 or line.number != at + 1), 0)
    # A number at the top tells a program how many questions follow.
    is_count = any(line.text.isdecimal() and line.text not in "01" for line in lines[:1])
    if mostly(_TRUTH_BEFORE.fullmatch(line.text) for line in lines):
        lines = [replace(it, text=_TRUTH_BEFORE.sub(r"Question: \2 (Answer: \1)", it.text)) for it in lines]
    found, is_parted = list[QuizLine](), False
    for line in lines[comment if comment >= FEW else is_count :]:
        if line.code or not (_RULE.fullmatch(line.text) or _FORM.fullmatch(marks.without_strong(line.text))):
            found += _divided(replace(line, gap=True) if is_parted else line)
        is_parted = bool(_RULE.fullmatch(line.text))
    for at in reversed(range(1, len(found))):
        if found[at].label == "b" and found[at - 1].label != "a":
            found[at - 1 : at] = _without_first_choice(found[at - 1])
    found = _in_order(found)
    _learn_labels(found)
    _mark_lone_answers(found)
    _mark_offered_answers(found)
    _mark_boxed_answers(found)
    _answers_last(found)
    _mark_titles(found)
    _mend_numbers(found)
    return _joined([line for line in found if not line.source.comment or line.role == "answer"])


def _in_order(lines: list[QuizLine]) -> list[QuizLine]:
    """Choices in two columns are read as a, c, b, d."""
    ordered = []
    for _, together in groupby(lines, lambda line: line.style):
        own = list(together)
        by_label = sorted(own, key=lambda line: line.label)
        ordered += by_label if own[0].label == "a" and count_from_start([line.label for line in by_label]) else own
    return ordered


def _without_first_choice(line: QuizLine) -> list[QuizLine]:
    """That may have stayed on the question's line."""
    question, *choice = _FIRST_CHOICE.split(line.source.text, maxsplit=1)
    own = [replace(line.source, text=question), *(replace(line.source, text=text, gap=False) for text in choice)]
    return list(map(quiz_line, own)) if choice else [line]


def _mark_lone_answers(lines: list[QuizLine]) -> None:
    """An "A:" without a "B:" is an answer, and so is "Option: B" without other options."""
    for before, line, after in zip(lines, lines[1:], [*lines[2:], None], strict=False):
        is_lone = line.label == "a" and not (after and after.label in ("a", "b"))
        is_lone = is_lone and (line.style != "a " or before.body.startswith("Q "))
        if line.role == "choices" and not line.label and before.role != "choices" and re.fullmatch("[A-F]", line.text):
            line.role = "choices" if after and after.role == "choices" else "answer"
        if is_lone and (before.role == "question" or (line.style == "a:" and before.label != "a")):
            line.role, line.label = "answer", ""


def _mark_offered_answers(lines: list[QuizLine]) -> None:
    """As in a table, "Answers" or several lines with "Answer" are the choices where another says which is right."""
    own: list[QuizLine] = []
    for line in lines:
        is_right = "right" in kinds_in(line.body.partition(":")[0])
        if line.role in ("answer", "answers") and not is_right:
            own.append(line)
        elif line.role == "answer":
            is_plural = len(own) == 1 and kinds_in(own[0].body.partition(":")[0]) == {"answers"}
            for offered in own if is_plural or FEW <= len(own) <= MOST_CHOICES else ():
                offered.role = "choices"
        if is_right or line.role == "question" or (line.asks and not line.role):
            own = []


def _mark_boxed_answers(lines: list[QuizLine]) -> None:
    """Boxes to tick are choices, even under "Answers"."""
    for line, after in pairwise(lines):
        if line.role in ("answer", "answers") and not line.text and after.bullet == "[]":
            line.role = "choices"


def _answers_last(lines: list[QuizLine]) -> None:
    """Where each question's paragraph begins with its answer, the two change places."""
    labelled = [at for at, line in enumerate(lines) if line.role in ("answer", "question")]
    pairs = list(zip(labelled[::2], labelled[1::2], strict=False))
    if all((lines[one].role, lines[other].role, other - one) == ("answer", "question", 1) for one, other in pairs):
        for one, other in pairs if len(pairs) * 2 == len(labelled) else ():
            lines[one], lines[other] = lines[other], lines[one]


def _mark_titles(lines: list[QuizLine]) -> None:
    """A label recurs. "Questions" or "Multiple choice" now and then, on a line of its own, heads a part."""
    for role in ("question", "choices"):
        bare = [it for it in lines if it.role == role and not (it.text or it.label or it.body.endswith(":"))]
        for line in bare if len(bare) < FEW and len(bare) * MANY <= len(lines) else ():
            line.role, line.body = "round", ""


def _mend_numbers(lines: list[QuizLine]) -> None:
    """A number that fills the gap between two others is one of them, with or without their full stop."""
    numbered = [line for line in lines if line.number and not line.role and (line.asks or is_sentence(line.text))]
    for before, line, after in zip(numbered, numbered[1:], numbered[2:], strict=False):
        number = line.number or 0
        if (before.number, after.number) == (number - 1, number + 1) and before.style == after.style:
            line.style = before.style if line.style[0] == " " else line.style


def _learn_labels(lines: list[QuizLine]) -> None:
    """In any language, a label that recurs shows what it is by what follows it: questions, letters or its like."""
    labelled: dict[str, dict[int, str]] = defaultdict(dict)
    for at, line in enumerate(lines):
        if not (line.role or line.source.code) and (own := re.match(r"\W*([^:：?.←]{1,30})[:：]\s*(?=\S)", line.body)):
            labelled[re.sub(r"\d+", "#", own[1].lower())][at] = line.body[own.end() :]
    known = Counter(it.body.partition(":")[0].lower() for it in lines if it.role == "answer")
    usual = [label for label, count in known.items() if count >= FEW]
    for label, texts in labelled.items():
        pointing = sum(bool(_POINTS.match(text)) for text in texts.values())
        signs = {
            "question": [asks(text) and "#" not in label for text in texts.values()],
            "answer": [pointing >= max(FEW, len(texts) / MANY)],
            "choices": [len(label) == 1 and (at + 1 in texts or at - 1 in texts) for at in texts],
        }
        role = next((role for role, shown in signs.items() if majority(shown)), "")
        role = role if len(texts) >= FEW and (role == "choices" or label not in "abcde") else ""
        role = role or "answer" * bool(len(texts) < FEW and get_close_matches(label, usual, cutoff=UNSURE))  # A slip.
        for at, text in texts.items() if role else ():
            lines[at] = replace(lines[at], role=role, text=text, label="", style="")


def _joined(lines: list[QuizLine]) -> list[QuizLine]:
    """A word with a number is a label where the numbers count and sentences follow, unlike "Apollo 11"."""
    lone: dict[str, list[tuple[int, bool]]] = defaultdict(list)
    for line, after in pairwise(lines):
        if line.number and not line.text and (not line.body.isdigit() or after.asks):
            lone[line.style].append((line.number, is_sentence(after.body) or after.asks))
        elif line.style in ("a.", "a)") and line.label and not line.text:
            lone[line.style].append((ord(line.label[0]) - ord("a") + 1, not after.asks))
    styles = {style for style, own in lone.items() if counts([at for at, _ in own]) and majority(it for _, it in own)}
    # A bare number may as well be a key or a level, unless the count goes on beyond those.
    styles -= {" # "} if max(lone[" # "], default=(0,))[0] <= MOST_CHOICES else set()
    joined = lines[:1]
    for line in lines[1:]:
        last = joined[-1]
        is_open = not last.text and (last.role == "question" or (last.style in styles and not last.role))
        is_open = is_open and (not last.body.isdigit() or line.asks or (last.source.gap and not line.source.gap))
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
    line = replace(line, text=_WIDE_GAP.sub("\t", line.text)) if _WIDE_GAP.search(line.text) else line
    if marks.STRONG in line.text and not line.runs:
        pieces = enumerate(re.split(f"[{marks.STRONG}{marks.END_STRONG}]", line.text))
        line = replace(line, runs=[(text, frozenset(["bold"] * (at % 2))) for at, text in pieces])
    text = _OF_A_QUESTION.sub("", _BLANK.sub("", marks.without_strong(line.text).strip()))
    line = replace(line, text=f"{key[2]} [{key[1]}]" if (key := _KEY_BEFORE.fullmatch(text)) else text)
    whole = quiz_line(line)
    parts = _parts(whole) if whole.role in ("", "question", "choices") else []
    if not parts:
        yield whole
    for at, part in enumerate(parts):
        own = replace(line, text=part, gap=line.gap and not at, heading=0 if at else line.heading)
        yield from [quiz_line(own)] if at and not _NEXT_COLUMN.search(part) else _divided(own)


def _parts(line: QuizLine) -> list[str]:
    """A question with its answer, or a row of choices. That may begin at any letter, as the second of two rows does."""
    plain = line.source.text
    if line.label.isalpha() and (key := re.fullmatch(r"(.{4,}?)(?:\t|  )\s*([A-Fa-f])", plain)):
        return [key[1], key[2]]
    if line.style in ("a.", "a)") and len(columns := _NEXT_COLUMN.split(plain)) == 2 and "?" not in plain:
        return columns
    if ":" in line.text and (within := _ANSWER_WITHIN.search(plain, len(plain) - len(line.text))) and "←" not in plain:
        head, rest = plain[: within.start()], plain[within.end() :]
        follows_question = rest[-1] != ":" and (asks(head) or line.style or line.role)
        if within["open"] or head.endswith((".", "?")) or rest[-2].isdigit() or follows_question:
            return [head, rest[:-1] if within["open"] else rest]
    before, choices = split_at_labels(
        plain, line.label if len(line.label) == 1 and line.style[:-1] == "a" != line.style.strip() else "aа"
    )
    if line.label == "1" and re.search(r"\sX[.):]\s.*\s2[.):]\s", plain):
        before, choices = split_at_labels(plain, "1")
    before = "" if before.strip() == line.bullet else before
    if before and not asks(before) and len(choices) < FEW and not before.endswith(":"):
        return []
    return [before, *choices] if before and choices else choices


def quiz_line(line: StyledLine) -> QuizLine:
    body = line.text.strip()
    found = QuizLine(line, body, body)
    if start := _BULLET.match(body):
        found.body = found.text = body = body[start.end() :].removesuffix("==" if start["tick"] == "==" else "")
        bullet, box = (start["bullet"] or "").strip(), start["box"] or ""
        found.bullet, found.ticked = "[]" if box[:1] == "[" else bullet or "[]" * bool(box), bool(start["tick"])
    if listed := _LETTERS_LISTED.fullmatch(body):
        found.role, found.text = "answers", listed[1]
        return found
    labelled = _LABELLED.match(_NUMBER_SIGN.sub("", body.rpartition(" = ")[2] if body.endswith(":") else body))
    role = labelled and _role(labelled["words"], labelled["end"].strip(), bool(labelled["label"]), bool(line.heading))
    if found.bullet and re.match(r"\w=\S", body):
        return found  # An equation, even if it is about Q.
    if _WORTH.fullmatch(body):
        found.role = "aside"
    elif (
        (bare := _WITHOUT_COLON.match(body))
        and not (role and labelled and (labelled["end"].strip(" .)") or (labelled["label"] and bare["question"])))
        and role != "answers"
    ):
        found.role, found.text = "question" if bare["question"] else "answer", body[bare.end() :]
        found.text = "" if bare["question"] and found.text.isalpha() else found.text  # As in "Question Seven".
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
        word, end = (numbered["word"] or "").strip(". =").lower(), numbered["end"].strip() or " "
        word = "part" if word.isdigit() else word
        found.role = "answer" if word == "a" else "question" if role_of(word) == "question" else ""
        found.label, found.style, found.text = numbered["label"], f"{word} #{end * (not word)}", body[numbered.end() :]
        if (asking := _THEN_QUESTION.match(found.text)) and not word:
            found.role, found.text = "question", found.text[asking.end() :]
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
    if key in quiz_words("hint", "instructions") or (end == ":" and (role == "kind" or kinds_in(words) == {"score"})):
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
    """Lines that begin alike, and are spaced alike. One may go on in code, or in a line that begins with no capital."""
    first, run = lines[start], [start]
    is_item = (first.role == "choices" and first.text) or (first.bullet and not first.role)
    for at in range(start + 1, len(lines) if is_item else 0):
        line = lines[at]
        if first.bullet == "[]" and line.source.code:
            continue
        is_apart = line.source.gap > lines[start + 1].source.gap and not lines[at - 1].source.code
        if is_apart or (first.bullet in "–—" and first.bullet != line.bullet):
            break
        is_level = line.source.indent == first.source.indent or line.bullet == first.bullet == "[]"
        if is_level and (line.role, bool(line.bullet)) == (first.role, bool(first.bullet)):
            run.append(at)
        elif line.source.gap or line.bullet or line.role or not _GOES_ON.match(line.body) or at > run[-1] + 1:
            break
    return run


def _counted_run(lines: list[QuizLine], start: int) -> Sequence[int]:
    """Lines whose labels count. A lettered one may go on over further lines. In "- 1 egg", the number is no label."""
    first, run = lines[start], [start]
    if first.role not in ("", "choices", "answer") or not first.text or (first.bullet and first.style == " # "):
        return run
    if first.number and asks(first.text):
        return run
    for at in range(start + 1, len(lines) if count_from_start([first.label]) else 0):
        line, labels = lines[at], [*(lines[it].label for it in run), lines[at].label]
        if line.role == first.role and count_from_start(labels):
            # Question 4 may follow choice 3.
            has_choices = any(it.label in ("1", "a") and not it.asks for it in lines[at + 1 : at + 2])
            leads = len(run) > 1 and is_sentence(line.text) and has_choices
            is_outer = (line.style != first.style and line.label != "x") or line.source.indent < first.source.indent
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
    is_marked = len({line.looks for line in run}) > 1 or run[0].bullet == "[]" or run[0].role == "choices"
    is_asked = before.asks or before.text.endswith((":", "…", "...")) or before.source.code
    if majority(asks(line.text) for line in run):
        return (is_answered or (is_marked and is_asked)) and not run[0].number
    is_lettered = run[0].label.isalpha() and (run[0].style != "a " or len(run) >= FEW)
    is_led = before.number or before.role in ("question", "choices", "aside")
    return bool(is_lettered or is_answered or is_marked or is_asked or is_led)
