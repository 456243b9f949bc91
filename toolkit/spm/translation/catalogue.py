"""One language's PO file: where it lies, its header and plural rule, and its bytes."""

import gettext
import hashlib
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.localedata import exists
from babel.messages.plurals import get_plural

from spm.content.edition_files import deck_text
from spm.content.limits import RefusedError
from spm.files import confined
from spm.files.languages import language_of
from spm.model import Location, error
from spm.translation import po
from spm.translation.po import Message, unreadable
from spm.translation.texts import WORDS

FORMAT = 1
_PLURAL = re.compile(r"nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;]+)")


@dataclass(frozen=True)
class PoFile:
    """`messages` are all but the `header`. A file that does not exist yet has none."""

    path: Path
    language: str
    header: Message = field(default=Message(None, ""))
    messages: tuple[Message, ...] = ()
    trailer: tuple[str, ...] = ()
    line_end: str = "\n"

    @classmethod
    def read(cls, path: Path, language: str) -> "PoFile":
        """Raises RefusedError."""
        if not confined(path, [path.parent.parent]):
            message = f'"{path.name}" is reached by a link that leads outside the edition\'s folder, so it is not read'
            raise RefusedError(error("outside-edition", Location(str(path)), message, "Copy it into the folder."))
        decoded = deck_text(path)
        if decoded.legacy_lines or decoded.damaged:
            place = Location(str(path), next(iter(decoded.legacy_lines), 1))
            raise unreadable(place, "the file is not in UTF-8", "Open it in its editor, and save it as UTF-8.")
        messages, trailer = po.parse(decoded.text, str(path))
        messages = _each_once(messages)
        header = next((it for it in messages if (it.context, it.source, it.obsolete) == (None, "", False)), None)
        others = tuple(message for message in messages if message is not header)
        line_end = "\r\n" if "\r\n" in decoded.line_ends else "\n"
        read = cls(path, language, header or Message(None, ""), others, tuple(trailer), line_end)
        if (format := read.field("X-Spm-Format") or str(FORMAT)) != str(FORMAT):
            message = f"the translation is in format {format}, and this spm reads format {FORMAT}"
            raise unreadable(read.header.location, message, "Get a newer spm.")
        return read

    def field(self, name: str) -> str:
        found = re.search(rf"(?mi)^{name}:(.*)", self.header.strings[0])
        return found[1].strip() if found else ""

    @cached_property
    def word_groups(self) -> set[str]:
        """The groups of spm's words that it has messages for, such as "rules"."""
        contexts = (message.context or "" for message in self.messages if not message.obsolete)
        return {context.split(".")[1] for context in contexts if context.startswith(WORDS)}

    @cached_property
    def plural_rule(self) -> str:
        """The header's, where that is sound, and else the language's usual one."""
        rule = self.field("Plural-Forms")
        return rule if _forms_by(rule) else _usual_rule(self.language)

    @cached_property
    def plural_forms(self) -> tuple[int, ...]:
        """The index of the form for each number from 0 to 199."""
        return _forms_by(self.plural_rule)

    @property
    def form_count(self) -> int:
        return int(re.findall(r"\d", self.plural_rule)[0])

    def with_header(self, title: str, source_language: str, source_file: str) -> "PoFile":
        """With the fields that gettext and spm need. Those that a translator's program fills in stay as they are."""
        unless_given = {
            "Project-Id-Version": " ".join(title.split()) or "spm",
            "PO-Revision-Date": time.strftime("%Y-%m-%d %H:%M+0000", time.gmtime()),
            **dict.fromkeys(("Last-Translator", "Language-Team"), ""),
            "Language": self.language.replace("-", "_"),
            "MIME-Version": "1.0",
        }
        always = {
            "Content-Type": "text/plain; charset=UTF-8",
            "Content-Transfer-Encoding": "8bit",
            "Plural-Forms": self.plural_rule,
            "X-Source-Language": source_language.replace("-", "_"),
            "X-Spm-Format": str(FORMAT),
            "X-Spm-Source": source_file,
        }
        text = self.header.strings[0]
        for name, value in (unless_given | always).items():
            if not (found := re.search(rf"(?mi)^{name}:.*", text)):
                text = f"{text.rstrip(chr(10))}\n{name}: {value}\n".lstrip("\n")
            elif name in always and self.field(name).lower() != value.lower():
                text = f"{text[: found.start()]}{name}: {value}{text[found.end() :]}"
        return replace(self, header=replace(self.header, strings=(text,)))

    @cached_property
    def checksum(self) -> str:
        return hashlib.sha256(self.as_bytes()).hexdigest()

    def as_bytes(self) -> bytes:
        """In UTF-8 without a byte order mark, which gettext refuses."""
        return po.as_text([self.header, *self.messages], list(self.trailer)).replace("\n", self.line_end).encode()


def language_name(tag: str, spoken: str = "en") -> str:
    """Such as "Dutch". A tag that Babel does not know has none."""
    locale = _locale(tag) or _locale(language_of(tag))
    return (locale and locale.get_display_name(_locale(spoken) or "en")) or ""


def languages_named(spoken: str) -> dict[str, str]:
    """Those with a code of two letters, to choose among."""
    names = (_locale(spoken) or Locale("en")).languages
    return {code: names[code] for code in map(str, names) if len(code) == 2 and exists(code)}


def _locale(tag: str) -> Locale | None:
    try:
        return Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        return None


def _usual_rule(language: str) -> str:
    return str(get_plural(_locale(language) or _locale(language_of(language)) or "en").plural_forms)


def _forms_by(rule: str) -> tuple[int, ...]:
    if not (found := _PLURAL.match(rule)):
        return ()
    try:
        pick: Callable[[int], int] = gettext.c2py(found[2])
        forms = tuple(map(pick, range(200)))
    except (ValueError, ArithmeticError):
        return ()
    return forms if set(forms) <= set(range(int(found[1]))) else ()


def _each_once(messages: list[Message]) -> list[Message]:
    """A merge in git may leave a message twice. That is a fault only where the two say different things."""
    kept: dict[tuple[str | None, str], Message] = {}
    for message in messages:
        first = kept.setdefault(key := (message.context, message.source), message)
        if first is message:
            continue
        if first.strings != message.strings and not (first.is_empty or message.is_empty):
            cause = f"this text is translated twice, differently, first at line {first.location.line}"
            raise unreadable(message.location, cause, "Remove one of the two messages.")
        comments = (*first.comments, *(line for line in message.comments if line not in first.comments))
        kept[key] = replace(message if first.is_empty else first, comments=comments)
    return list(kept.values())
