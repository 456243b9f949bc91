"""An edition's texts beside their translations into one language, and how far each has come."""

import re
import unicodedata
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from spm.content.limits import RefusedError
from spm.content.loader import Reading
from spm.content.translation_files import new_file, translation_files
from spm.model import Edition, Location
from spm.model.names import language_tag
from spm.model.spacing import is_invisible, trimmed
from spm.printing.theme.words import TemplateFaultError
from spm.translation.catalogue import PoFile
from spm.translation.matching import matches
from spm.translation.po import Message, unreadable
from spm.translation.texts import Text, TextKey, is_kept_in, texts_of
from spm.translation.word_texts import word_texts

Progression = Literal["done", "missing", "outdated"]
_COPIED = re.compile(r"Copied from the edition that this one extends \((\w+)\)")


@dataclass(frozen=True, slots=True)
class TextPair:
    """`own` is the text's message in the edition's own file, and `used` the one that counts, which may be inherited."""

    text: Text
    context: str
    own: Message | None
    used: Message | None

    @property
    def is_changed(self) -> bool:
        """Whether the source has changed since the file was written."""
        return self.used is not None and (self.used.source, self.used.plural) != (self.text.source, self.text.plural)

    @property
    def is_untouched(self) -> bool:
        return not self.used or self.used.is_empty or self.used.strings == (self.used.source,)

    @property
    def strings(self) -> tuple[str, ...]:
        """The translation as it is printed. Each form is empty where there is none."""
        if self.text.may_stay and self.is_untouched:
            return (self.text.source,)
        return tuple(map(tidied, self.used.strings)) if self.used else ("",)

    @property
    def state(self) -> Progression:
        if not all(self.strings):
            return "missing"
        if not self.used or (self.text.may_stay and self.is_untouched):
            return "done"
        # A newer spm may reword one of its own words, and a finished translation must go on printing.
        return "outdated" if self.used.is_fuzzy or (self.is_changed and not self.text.is_built_in) else "done"

    @property
    def previous(self) -> str | None:
        """The source that an outdated translation was made for."""
        if not self.used or self.state != "outdated":
            return None
        if self.used.is_fuzzy and self.used.previous is not None:
            return self.used.previous
        return self.used.source if self.is_changed else None


@dataclass(frozen=True, slots=True)
class Worksheet:
    """`edition` is the source, less the questions that the language leaves out. `files` begin with its own."""

    edition: Edition
    language: str
    files: tuple[PoFile, ...]
    texts: tuple[Text, ...]
    pairs: Mapping[TextKey, TextPair]

    @classmethod
    def of(cls, reading: Reading, language: str, own: PoFile | None = None) -> "Worksheet":
        """`own` stands in for the edition's file. Raises RefusedError."""
        source = reading.edition
        edition = replace(source, questions=tuple(it for it in source.questions if is_kept_in(it, language)))
        folder, *bases = dict.fromkeys(source.folders)
        own = own or file_in(folder, language) or PoFile(new_file(folder, language), language)
        files = (own, *filter(None, (file_in(base, language) for base in bases)))
        try:
            words = tuple(word_texts(source, language))
        except TemplateFaultError as fault:
            raise RefusedError(fault.finding) from None
        texts = (*(text for text in texts_of(edition) if not _is_in(language, text, reading)), *words)
        # Of those that are translated once, one that is printed speaks for all.
        firsts: dict[TextKey, Text] = {}
        for text in texts:
            if not is_printed(firsts.setdefault(text.key, text)) and is_printed(text):
                firsts[text.key] = text
        mine, *theirs = (matches(list(firsts.values()), file.messages) for file in files)
        pairs = {}
        for key, text in firsts.items():
            context, message = mine[key]
            inherited = (it for found in theirs if (it := found[key].message) and not _defers(it) and _fits(it, text))
            used = next(inherited, message) if not message or _defers(message) else message
            pairs[key] = TextPair(text, context, message, used)
        return cls(edition, language, files, texts, pairs)

    def place(self, pair: TextPair) -> Location:
        """Its message; or, for a text that has none yet, where the editor typed it."""
        if message := pair.used or pair.own:
            return message.location
        is_typed = not pair.text.entry.origin.inherited and not pair.text.is_word
        return pair.text.entry.where(pair.text.field) if is_typed else Location(str(self.files[0].path))


def file_in(folder: Path, language: str) -> PoFile | None:
    """Raises RefusedError."""
    first, *others = translation_files(folder).get(language, [None])
    if first and others:
        message = f'"{first.name}" is a translation into the same language'
        hint = "Keep one of the two files. gettext's msgcat can join them."
        raise unreadable(Location(str(others[0])), message, hint)
    return PoFile.read(first, language) if first else None


def is_printed(text: Text) -> bool:
    return getattr(text.entry, "status", "ready") == "ready"


def copy_note(strings: tuple[str, ...]) -> str:
    """By this a copy is known to be untouched, so that it follows when the other edition's translation is corrected."""
    return f"Copied from the edition that this one extends ({zlib.crc32(ascii(strings).encode()):08x})."


def _defers(message: Message) -> bool:
    found = _COPIED.search(message.note)
    return message.is_empty or (found is not None and found[0] in copy_note(message.strings))


def _fits(message: Message, text: Text) -> bool:
    """An edition's own text is no rewording of one that it hides."""
    return message.source == text.source or text.entry.origin.inherited or text.is_word


def _is_in(language: str, text: Text, reading: Reading) -> bool:
    """Whether it was written in the language. An inherited title may be in any of the edition's."""
    origin = text.entry.origin
    if isinstance(text.entry, Edition) and text.field.partition(".")[0] not in origin.fields:
        return all(language_tag(tag) == language for tag in (reading.edition.language, *reading.languages.values()))
    written = reading.languages.get(origin.file, "") if origin.inherited else ""
    return language_tag(written or reading.edition.language) == language


def tidied(string: str) -> str:
    return "" if is_invisible(string) else trimmed(unicodedata.normalize("NFC", string).replace("\r\n", "\n"))
