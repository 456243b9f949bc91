"""Reading and writing a PO file, so that whatever is not changed keeps its lines as another program wrote them.

Babel escapes and wraps the strings. Its catalogue is not used: it drops unknown headers and the flags of obsolete
messages, reads `#|` as a translator's comment, and takes a line without quotes for a text.
"""

import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from babel.messages.pofile import normalize, unescape

from spm.content.limits import RefusedError
from spm.model import Location, error
from spm.model.phrasing import quoted

_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?)(?![\w\[])\s*(.*)")
_STRING = re.compile(r'"(?:[^"\\]|\\[\\abfnrtv"])*"')
_ORDER = re.compile(r"(msgctxt )?msgid (msgstr|msgid_plural( msgstr\[\d\])+)")
_CONFLICT = re.compile(r"(<{7}|={7}|>{7}|\|{7})( |$)")
_WIDTH = 76


@dataclass(frozen=True, slots=True)
class Message:
    """`strings` has the translation, or one for each plural form. `previous` is the source that it was made for.

    `comments` are the translator's lines, `note` is spm's comment, and `files` says where the source is. `written`
    has the lines of each part as they were read, by keyword and value.
    """

    context: str | None
    source: str
    plural: str = ""
    strings: tuple[str, ...] = ("",)
    flags: tuple[str, ...] = ()
    previous: str | None = None
    comments: tuple[str, ...] = ()
    note: str = ""
    files: str = ""
    obsolete: bool = False
    location: Location = field(default=Location(""), compare=False)
    written: Mapping[tuple[str, object], list[str]] = field(default_factory=dict, compare=False, repr=False)

    @property
    def is_fuzzy(self) -> bool:
        return "fuzzy" in self.flags

    @property
    def is_empty(self) -> bool:
        return not any(map(str.strip, self.strings))

    def flagged(self, flag: str, on: bool) -> "Message":
        if (flag in self.flags) == on:
            return self
        return replace(self, flags=(flag, *self.flags) if on else tuple(it for it in self.flags if it != flag))


def parse(text: str, file: str) -> tuple[list[Message], list[str]]:
    """The messages, and any comments after the last. Raises RefusedError at the first line that is at fault."""
    messages, reader = [], _MessageReader(file)
    for number, line in enumerate(text.split("\n"), 1):
        if bare := line.strip():
            if reader.ends_before(bare):
                messages.append(reader.message())
                reader = _MessageReader(file)
            reader.take(number, line)
    if reader.fields:
        return [*messages, reader.message()], []
    return messages, [line for lines in reader.comments.values() for line in lines]


class _MessageReader:
    def __init__(self, file: str) -> None:
        self._file = file
        self.comments: dict[str, list[str]] = {}
        self.fields: list[tuple[str, list[str], list[str], Location]] = []

    def ends_before(self, line: str) -> bool:
        is_whole = bool(self.fields) and self.fields[-1][0].startswith("msgstr")
        return is_whole and _code_of(line).startswith(("#", "msgctxt", "msgid"))

    def take(self, number: int, line: str) -> None:
        code = _code_of(line.strip())
        place = Location(self._file, number, 1, len(line))
        if _CONFLICT.match(line):
            hint = "Keep one of the two versions, and remove the lines with <<<<<<<, ======= and >>>>>>>."
            raise unreadable(place, "git has left a merge conflict here", hint)
        if code.startswith("#"):
            self.comments.setdefault(code[1:2] if code[1:2] in ".:,|" else "", []).append(line)
            return
        found = _KEYWORD.fullmatch(code)
        string = found[2] if found else code
        if not (found or (self.fields and code.startswith('"'))):
            hint = "Put a translation in straight quotes after msgstr, and each further line of it in quotes too."
            raise unreadable(place, f"{quoted(code, 40)} is not a line of a PO file", hint)
        place = Location(self._file, number, len(line.rstrip()) - len(string) + 1, len(string))
        if not _STRING.fullmatch(string):
            raise unreadable(place, *_bad_string(string))
        if found:
            self.fields.append((found[1], [], [], place))
        self.fields[-1][1].append(unescape(string))
        self.fields[-1][2].append(line)

    def message(self) -> Message:
        keywords = [keyword for keyword, *_ in self.fields]
        forms = [keyword for keyword in keywords if "[" in keyword]
        if not _ORDER.fullmatch(" ".join(keywords)) or forms != [f"msgstr[{n}]" for n in range(len(forms))]:
            hint = "Each has msgctxt, msgid and msgstr once, in that order. With msgid_plural, msgstr[0] and so on."
            raise unreadable(self.fields[-1][3], f"this message has {', '.join(keywords)}", hint)
        obsolete = self.fields[0][2][0].lstrip().startswith("#~")
        values = {keyword: "".join(parts) for keyword, parts, *_ in self.fields}
        said = {kind: [_code_of(line.strip())[2:].strip() for line in lines] for kind, lines in self.comments.items()}
        flags = tuple(filter(None, map(str.strip, ",".join(said.get(",", ())).split(","))))
        note, files, previous = " ".join(said.get(".", ())), " ".join(said.get(":", ())), _previous(said.get("|", []))
        remarks = {".": note, ":": files, ",": flags, "|": (previous, obsolete)}
        written: dict[tuple[str, object], list[str]] = {
            **{(kind, value): self.comments.get(kind, []) for kind, value in remarks.items()},
            **{(keyword, (values[keyword], obsolete)): lines for keyword, _, lines, _ in self.fields},
        }
        return Message(
            values.get("msgctxt"),
            values["msgid"],
            values.get("msgid_plural", ""),
            tuple(value for keyword, value in values.items() if keyword.startswith("msgstr")),
            flags,
            previous,
            tuple(self.comments.get("", ())),
            note,
            files,
            obsolete,
            next(place for keyword, *_, place in self.fields if keyword.startswith("msgstr")),
            written,
        )


def _code_of(line: str) -> str:
    """Without the mark of an obsolete message."""
    if not line.startswith("#~"):
        return line
    return f"#{line[2:]}" if line.startswith("#~|") else line[2:].lstrip() or "#"


def _previous(lines: list[str]) -> str | None:
    found = re.search(rf"(?m)^msgid\s*((?:{_STRING.pattern}\s*)+)", "\n".join(lines))
    return "".join(map(unescape, _STRING.findall(found[1]))) if found else None


def _bad_string(string: str) -> tuple[str, str]:
    if not string.startswith('"'):
        return "the text does not begin with a straight quote", 'Put it in straight quotes: "…".'
    if code := next((code for code in re.findall(r"\\.", string) if code[1] not in '\\abfnrtv"'), None):
        return f"{code} is not a code that a PO file has", "Write a backslash twice, or remove it."
    if re.sub(r"\\.", "", string).count('"') < 2:
        return "the text has no closing quote", 'End the line with ". Each further line has quotes of its own.'
    return "the text has a quote inside it, which ends it too early", 'Write \\" for a quote, or use curly ones.'


def unreadable(place: Location, message: str, hint: str) -> RefusedError:
    return RefusedError(error("translation-unreadable", place, message, hint))


def as_text(messages: list[Message], trailer: list[str]) -> str:
    blocks = [*(list(_lines(message)) for message in messages), *([trailer] if trailer else [])]
    return "\n".join("\n".join(block) + "\n" for block in blocks)


def _lines(message: Message) -> Iterator[str]:
    written, obsolete = message.written, message.obsolete
    yield from message.comments
    yield from written.get((".", message.note)) or (
        f"#. {line}" for line in textwrap.wrap(message.note, _WIDTH, break_long_words=False, break_on_hyphens=False)
    )
    if message.files:
        yield from written.get((":", message.files)) or [f"#: {message.files}"]
    if message.flags:
        yield from written.get((",", message.flags)) or [f"#, {', '.join(message.flags)}"]
    if message.previous is not None:
        start = "#~| " if obsolete else "#| "
        yield from written.get(("|", (message.previous, obsolete))) or _field("msgid", message.previous, start)
    fields = {"msgctxt": message.context, "msgid": message.source, "msgid_plural": message.plural or None}
    fields |= {f"msgstr[{n}]" if message.plural else "msgstr": text for n, text in enumerate(message.strings)}
    for keyword, value in fields.items():
        if value is not None:
            yield from written.get((keyword, (value, obsolete))) or _field(keyword, value, "#~ " if obsolete else "")


def _field(keyword: str, value: str, start: str) -> list[str]:
    return f"{start}{keyword} {normalize(value, start, _WIDTH)}".split("\n")
