"""What an import gathers: the questions that a card can hold, and a finding for every entry that it cannot."""

import os
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple, cast

from spm.content.limits import ENTRIES
from spm.exchange import vocabulary
from spm.exchange.limits import MOST_CHARACTERS, MOST_SEARCHED, UnreadableError, too_large
from spm.exchange.pictures import PictureError, PictureStore
from spm.exchange.shuffle import mixed
from spm.model import Finding, Location, Origin, Picture, Question, fold
from spm.model.entries import Difficulty, Status
from spm.model.findings import Fact, advice
from spm.model.phrasing import quoted
from spm.model.spacing import is_invisible, trimmed

MOST_CHOICES = 6
_TAB = 4
# A question of fewer words cannot do without its picture.
_WORDS_WITHOUT_PICTURE = 3
_POINTS_AT_PICTURE = re.compile(rf"\b{vocabulary.any_of('pointing')}\b", re.IGNORECASE)
_LINE_BREAK = re.compile("\r\n|[\r\x0b\x0c\x85]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_is_tidy = re.compile("[!-~][ -~]*(?<! )").fullmatch
_LISTED = (
    ("difficulty", "difficulties", "A difficulty is easy, medium or hard."),
    ("audience", "audiences", "An audience is adults or children."),
    ("status", "statuses", "A status is draft, review or ready."),
)
_NO_FIELDS: Mapping[str, tuple[int, int, int]] = {}


class Fault(NamedTuple):
    """Why an entry is left out, the fix, and the finding's case."""

    reason: str
    hint: str = ""
    case: str = "unreadable"


NO_QUESTION = Fault("it has no question", "Write the question, or delete the entry.", "no-question")
NO_ANSWER = Fault("it has no answer", "If it is a question, give it an answer.", "no-answer")
SEVERAL_RIGHT = Fault("several of its choices have to be picked together", "A card has one right answer.", "several")


@dataclass(slots=True)
class RawQuestion:
    """An entry as its source has it. `wrong` are choices that the source keeps apart from the answer."""

    line: int
    question: str
    answer: str = ""
    choices: list[str] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)
    accept: list[str] = field(default_factory=list)
    topic: str = ""
    difficulty: str = ""
    note: str = ""
    source: str = ""
    ignore: list[str] = field(default_factory=list)
    place: str = ""
    """Such as 'sheet "Cakes", row 4', where a line number alone would not find the entry."""
    image: Picture | None = None
    answer_image: Picture | None = None
    markup: bool = False
    """Set where the printed texts are markup, and so have their own asterisks and the like escaped."""
    id: str = ""
    status: str = ""
    author: str = ""
    tags: list[str] = field(default_factory=list)
    featured: bool = False
    audience: str = ""
    mark: str | Picture = ""
    formerly: Sequence[str] = ()
    lost_pictures: list[tuple[PictureError, bool]] = field(default_factory=list)
    """Each picture that could not be taken, and whether it belongs to the answer."""

    @property
    def named(self) -> str:
        name = quoted(self.question) if self.question.strip() else "the entry"
        return f"{self.place}: {name}" if self.place else name


@dataclass(slots=True)
class ImportResult:
    """`language` is that of the words and numbers that the file leaves to its reader; `layouts` say how it was read."""

    file: str
    language: str = "en"
    format: str = ""
    encoding: str = ""
    questions: list[Question] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    layouts: list[dict[str, Any]] = field(default_factory=list)
    skipped: int = 0
    left_out: list[RawQuestion] = field(default_factory=list)
    verbatim: bool = False
    """Set for a file that spm exported, whose texts and order of choices are kept to the letter."""
    literal: bool = False
    """Set by --literal: no HTML, Markdown, escapes or labels are read."""
    unread: int = 0
    """How many characters belong to no entry, such as those of a column that is passed over."""
    candidates: list[dict[str, Any]] = field(default_factory=list)
    """The ways of reading the file that were weighed, each with its score and the options that pick it."""
    files: dict[str, bytes] = field(default_factory=dict)
    """The pictures of the questions, by the names that those give them. They are to be written beside the deck."""
    _pictures: PictureStore = field(init=False, repr=False)
    _ids: set[str] = field(default_factory=set, init=False, repr=False)
    _tidied: set[str] = field(default_factory=set, init=False, repr=False)

    def __post_init__(self) -> None:
        self.language = vocabulary.known_language(self.language)
        self._pictures = PictureStore(Path(self.file).parent if os.path.isfile(self.file) else None)  # noqa: PTH113

    def at(self, line: int) -> Location:
        return Location(self.file, line)

    def has_id(self, name: str) -> bool:
        return fold(name) in self._ids

    def picture(self, source: bytes | str, name: str = "") -> Picture:
        """From a picture's bytes, or the name of a file in the source's folder. Raises PictureError.

        It comes into `files` when a question that has it is taken. Until that is written, bytes have no real path.
        """
        return self._pictures.add(source, name)

    def attach(self, raw: RawQuestion, source: bytes | str, name: str = "", *, answer: bool = False) -> None:
        """Give the entry a `picture`. If that fails, `take` says so, and leaves out a question that needs it."""
        try:
            picture = self.picture(source, name)
            if (raw.answer_image if answer else raw.image) not in (None, picture):
                raise PictureError("a card holds one picture on each side", "Join the pictures into one.")
        except PictureError as error:
            raw.lost_pictures.append((error, answer))
        else:
            raw.image, raw.answer_image = (raw.image, picture) if answer else (picture, raw.answer_image)

    def take(self, raw: RawQuestion) -> None:
        """Add the entry as a question, or report why a card cannot hold it."""
        status, audience = vocabulary.key_of(raw.status, "statuses"), vocabulary.key_of(raw.audience, "audiences")
        given = Question(
            raw.question,
            raw.answer,
            tuple(raw.choices),
            tuple(raw.accept),
            raw.topic,
            cast("Difficulty | None", vocabulary.key_of(raw.difficulty, "difficulties") or None),
            raw.note,
            raw.source,
            image=raw.image,
            answer_image=raw.answer_image,
            featured=raw.featured,
            audience="children" if audience == "children" else "adults",
            mark=raw.mark,
            formerly=tuple(raw.formerly),
            id=raw.id,
            author=raw.author,
            tags=tuple(raw.tags),
            status=cast("Status", status or "ready"),
            markup=raw.markup,
            ignore=tuple(raw.ignore),
            origin=Origin(self.file, raw.line, 1, _NO_FIELDS),
        )
        entry = with_wrong(tidied(given, self.verbatim), raw.wrong)
        if fault := _needs_lost_picture(raw) or unfit(entry):
            self.skip(raw, *fault)
            return
        for key, table, hint in _LISTED if raw.difficulty or raw.audience or raw.status else ():
            if (typed := getattr(raw, key)) and not vocabulary.key_of(typed, table):
                self.trim(raw, f"its {key} {quoted(typed)}", hint, case="value", key=key, text=typed)
        if entry.id and self.has_id(entry.id):
            self.trim(
                raw, f"its id {quoted(entry.id)}, which an earlier one has", "Give each an id of its own.", case="id"
            )
            entry = replace(entry, id="")
        elif entry.id:
            self._ids.add(fold(entry.id))
        for lost, _ in raw.lost_pictures:
            self.trim(raw, f"its picture, because {lost.reason}", lost.hint, case="picture")
        for picture in (entry.image, entry.answer_image, entry.mark):
            if isinstance(picture, Picture) and picture.name in self._pictures.files:
                self.files[picture.name] = self._pictures.files[picture.name]
        self.questions.append(entry)
        self._count()

    def skip(self, raw: RawQuestion, reason: str, hint: str = "", case: str = "unreadable", **facts: Fact) -> None:
        message = f"{raw.named} was left out, because {reason}"
        name = next(filter(str.strip, (raw.question, raw.answer, *raw.choices, *raw.wrong, raw.note, raw.topic)), "…")
        self._warn(
            "not-imported", raw.line, message, hint, {"case": case, "question": raw.question, "name": name, **facts}
        )
        self.skipped += 1
        self.left_out.append(raw)
        self._count()

    def trim(self, raw: RawQuestion, lost: str, hint: str, **facts: Fact) -> None:
        message = f"{raw.named} was imported without {lost}"
        self._warn("imported-in-part", raw.line, message, hint, {"case": "part", "question": raw.question, **facts})

    def doubt(self, line: int, message: str, hint: str, **facts: Fact) -> None:
        """Say that the file could be read in another way than it was."""
        self._warn("import-guess", line, message, hint, {"case": "layout", **facts})

    def unsure(self, line: int, text: str, what: str, case: str) -> None:
        """Point out what may well be right, and so does not fail --strict."""
        message, hint = f"{quoted(text, MOST_SEARCHED)} {what}", "If that is not meant, fix it and import it again."
        if (found := advice("import-unsure", self.at(line), message, hint, case=case, text=text)) not in self.findings:
            self.findings.append(found)

    def tidy(self, case: str, line: int, before: str, after: str) -> None:
        """Say that texts were changed, once for each `case` of change."""
        if before != after and case not in self._tidied:
            self._tidied.add(case)
            message = f"texts were tidied, so that {quoted(before)} became {quoted(after)}"
            hint = "To keep every text as it was typed, add --literal."
            self.findings.append(
                advice("import-tidied", self.at(line), message, hint, case=case, before=before, after=after)
            )

    @property
    def unused(self) -> float:
        """The share of the file's text that is in no question."""
        lost = self.unread + sum(map(size_of, self.left_out))
        return lost and lost / (lost + sum(map(size_of, self.questions)))

    def mention_stray_pictures(self, count: int, place: str, line: int = 1) -> None:
        if count:
            message = f"{count:,} picture{'s' * (count > 1)} {place} {'were' if count > 1 else 'was'} left out"
            hint = "To give a question a picture, paste it into a cell of the question's row."
            self._warn("imported-in-part", line, message, hint, {"case": "stray-pictures", "count": count})

    def pass_over(self, sheet: str, reason: str, case: str) -> None:
        message, hint = (
            f'the sheet "{sheet}" was left out, because it {reason}',
            f'To import it, add --sheet "{sheet}".',
        )
        self._warn("sheet-not-imported", 1, message, hint, {"case": case, "sheet": sheet})

    def true_and_false(self) -> list[str]:
        return [vocabulary.in_language(self.language, "words")[key][0] for key in ("true", "false")]

    def _warn(self, code: str, line: int, message: str, hint: str, facts: Mapping[str, Fact]) -> None:
        self.findings.append(Finding("warning", code, self.at(line), message, hint, facts))

    def _count(self) -> None:
        if len(self.questions) + self.skipped > ENTRIES:
            raise UnreadableError(too_large(self.file, f"has more than {ENTRIES:,} entries"))


def size_of(entry: RawQuestion | Question) -> int:
    return len(entry.question) + len(entry.answer) + len(entry.note) + sum(map(len, entry.choices))


def _needs_lost_picture(raw: RawQuestion) -> Fault | None:
    lost = next((error for error, of_answer in raw.lost_pictures if not of_answer), None)
    if lost and (len(raw.question.split()) < _WORDS_WITHOUT_PICTURE or _POINTS_AT_PICTURE.search(raw.question)):
        return Fault(f"it needs a picture, and {lost.reason}", lost.hint, "picture")
    return None


def tidied(entry: Question, verbatim: bool = False) -> Question:
    """The question as a deck will hold it: with tidy texts, no empty choices, and its answer spelt as its choice is."""
    texts = (entry.question, entry.answer, entry.topic, entry.note, entry.source, entry.id, entry.author)
    lists = (entry.choices, entry.accept, entry.ignore, entry.tags)
    offered = not entry.choices or (len(entry.choices) > 1 and entry.answer in entry.choices)
    if offered and all(map(_is_tidy, chain(filter(None, texts), *lists))):
        return entry
    question, answer, topic, note, source, id_, author = (text and tidy(text, verbatim) for text in texts)
    choices, accept, ignore, tags = (
        listed and tuple(kept for text in listed if (kept := tidy(text, verbatim))) for listed in lists
    )
    if answer not in choices and not verbatim:
        answer = next((choice for choice in choices if fold(choice) == fold(answer)), answer)
    choices = () if len(choices) == 1 and fold(choices[0]) == fold(answer) else choices
    return replace(
        entry,
        question=question,
        answer=answer,
        choices=choices,
        accept=accept,
        topic=topic,
        note=note,
        source=source,
        id=id_,
        author=author,
        tags=tags,
        ignore=ignore,
    )


def with_wrong(entry: Question, wrong: Sequence[str]) -> Question:
    """The question with its answer mixed in among wrong choices, if there are any."""
    others = [choice for choice in map(tidy, wrong) if choice and choice != entry.answer]
    return replace(entry, choices=mixed(entry.question, (entry.answer, *others))) if others else entry


def unfit(entry: Question) -> Fault | None:
    """Why a deck would refuse this question, and the fix."""
    if not entry.question:
        return NO_QUESTION
    if not entry.answer:
        return NO_ANSWER
    texts = (entry.question, entry.answer, *entry.choices, *entry.accept, entry.topic, entry.note, entry.source)
    if max(map(len, (*texts, entry.id, entry.author, *entry.tags))) > MOST_CHARACTERS:
        return Fault(f"it has a text of more than {MOST_CHARACTERS:,} characters", "Shorten it.", "too-long")
    if entry.choices and entry.answer not in entry.choices and not entry.offers(entry.answer):
        return not_offered(entry.answer, entry.choices)
    if len(entry.choices) > MOST_CHOICES:
        reason = f"it has {len(entry.choices)} choices, and a card holds {MOST_CHOICES}"
        return Fault(reason, "Remove some wrong ones.", "too-many-choices")
    return None


def not_offered(answer: str, choices: Sequence[str]) -> Fault:
    offered = ", ".join(quoted(choice) for choice in choices[:MOST_CHOICES] if choice)
    reason = f"its answer {quoted(answer)} is not among its choices ({offered})"
    return Fault(reason, "Make it one of them.", "not-a-choice")


def tidy(text: str, verbatim: bool = False) -> str:
    """Text without control characters; and unless it is `verbatim`, without other things that cannot be seen.

    Indentation and runs of spaces stay. A text of which nothing can be seen is empty.
    """
    if not text.isprintable():
        text = _CONTROL.sub("", _LINE_BREAK.sub("\n", text))
        if not verbatim:
            text = re.sub("[\u2028\u2029]", "\n", re.sub("[\u200b\ufeff]", "", text))
            text = "\n".join(map(_without_tabs, text.split("\n")))
    return "" if is_invisible(text) else unicodedata.normalize("NFC", trimmed(text))


def _without_tabs(line: str) -> str:
    words = line.lstrip()
    indentation = line[: len(line) - len(words)].expandtabs(_TAB)
    return (indentation + words.replace("\t", " ")).rstrip()
