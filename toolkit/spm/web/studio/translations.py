"""The edition's translations in the studio: reading them for the page, and writing what is typed there."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import msgspec

from spm.content.edit import Rewrite
from spm.content.edit.rewrite import bytes_of
from spm.content.kept_decks import KeptDecks
from spm.content.limits import RefusedError
from spm.content.loader import Reading, read
from spm.content.translation_files import checked_tag, new_file, translation_files
from spm.content.yaml.invisibles import CONTROL
from spm.model import CallError
from spm.model.names import language_tag
from spm.pipeline.translating import is_anothers, source_name
from spm.pipeline.validation import errors_in
from spm.printing.paper.checksum import digest
from spm.translation.catalogue import PoFile, language_name, languages_named
from spm.translation.po import Message
from spm.translation.updating import updated
from spm.translation.worksheet import Worksheet, file_in, tidied
from spm.web.preview.findings import Describer
from spm.web.preview.live import LivePreview
from spm.web.server.api import MalformedError
from spm.web.studio.answers import Conflict, Done, TranslationLine, TranslationList, TranslationRow
from spm.web.studio.history import History
from spm.web.studio.own_decks import OwnDecks
from spm.web.studio.refusals import RefusalError
from spm.web.studio.requests import ChangeEntry, FieldEdit, Save
from spm.web.studio.translation_rows import TextGroup, forms_of, groups_of, rows_of

_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class OpenTranslation:
    sheet: Worksheet

    @cached_property
    def groups(self) -> dict[str, TextGroup]:
        return groups_of(self.sheet)

    @cached_property
    def rows(self) -> list[TranslationRow]:
        return rows_of(self.sheet, self.groups)


class Translations:
    """`shown` has each language as the page last got it, and `unfinished` its faults at the last check.

    The workspace's lock is held for every call.
    """

    def __init__(self, own: OwnDecks, history: History, live: LivePreview) -> None:
        self._own, self._history, self._live = own, history, live
        self._decks = KeptDecks()
        self.shown: dict[str, OpenTranslation] = {}
        self.unfinished: dict[str, int] = {}

    def names(self) -> dict[str, str]:
        """Each translation's, in the edition's language."""
        return {tag: language_name(tag, self._live.language) or tag for tag in translation_files(self._own.folder)}

    def listing(self, language: str) -> TranslationList:
        """Of the language if there is such a translation, and else of the first."""
        spoken, tags = self._live.language, self.names()
        answer = TranslationList(
            serial=time.monotonic(),
            languages=tags,
            offered=languages_named(spoken),
            source=language_name(spoken, spoken) or spoken,
            language=wanted if (wanted := language_tag(language)) in tags else next(iter(tags), ""),
        )
        if answer.language:
            source = self._source()
            try:
                for error in errors_in(source)[:1]:
                    raise RefusedError(error)
                self.shown[answer.language] = OpenTranslation(Worksheet.of(source, answer.language))
                answer.rows = self.shown[answer.language].rows
            except RefusedError as refusal:
                answer.fault = Describer(self._own.path, spoken).finding(refusal.finding, quoting=True)
        return answer

    def start(self, typed: str, label: str) -> Done:
        try:
            language = checked_tag(typed)
        except CallError:
            language = ""
        if not (language and language_name(language)):
            raise RefusalError("no_language", name=typed)
        if errors_in(source := self._source()):
            raise RefusalError("source_faulty")
        old, sheet = self._sheet(source, language)
        if not sheet.pairs:
            raise RefusalError("same_language", name=language_name(language, self._live.language))
        return self._write(old, updated(sheet, source_name(self._own.path)), label)

    def save(self, request: Save) -> Done:
        """No other message is touched. A text whose source has changed meanwhile is saved too, and is outdated."""
        operation, lines = _typed_lines(request)
        language, source = checked_tag(lines[0][1].language), self._source()
        old, sheet = self._sheet(source, language)
        file, conflicts = _with_typed(sheet, lines)
        if conflicts:
            return Done(conflicts=[Conflict(operation.id, edit.path, theirs) for edit, theirs in conflicts])
        if any(finding.severity == "error" for finding in source.findings):
            return self._write(old, file, request.label, request.group)
        # spm's own comments and flags on a message are those that `spm translate` would give it.
        whole = updated(Worksheet.of(source, language, file), source_name(self._own.path))
        typed = {(line.context, line.source) for _, line in lines}
        fresh = {_key(it): it for it in whole.messages if _key(it) in typed and not it.obsolete}
        messages = tuple(fresh.get(_key(it), it) for it in file.messages)
        return self._write(old, replace(whole, messages=messages), request.label, request.group)

    def version(self, language: str | None) -> str:
        """Of the files that a job in the language, or with None in the source, begins from."""
        files = translation_files(self._own.folder).get(language_tag(language), []) if language else []
        return digest(self._own.version, *(bytes_of(file) or b"" for file in files)) if files else self._own.version

    def _source(self) -> Reading:
        with self._decks.reading():
            return read(self._own.path)

    def _sheet(self, source: Reading, language: str) -> tuple[bytes | None, Worksheet]:
        """With the file's bytes from before it was read, so that a save from outside meanwhile is not overwritten."""
        folder = self._own.folder
        path = self._history.check_inside(translation_files(folder).get(language, [new_file(folder, language)])[0])
        old = bytes_of(path)
        try:
            sheet = Worksheet.of(source, language, file_in(folder, language))
        except RefusedError as refusal:
            place = refusal.finding.location
            raise RefusalError("translation_unreadable", name=place.file, line=place.line) from None
        if is_anothers(sheet.files[0], self._own.path):
            raise RefusalError("translation_taken", name=path.name)
        return old, sheet

    def _write(self, old: bytes | None, file: PoFile, label: str, group: str = "") -> Done:
        return Done(step=self._history.write(label, [Rewrite(file.path.absolute(), old, file.as_bytes())], group))


def _with_typed(
    sheet: Worksheet, lines: Sequence[tuple[FieldEdit, TranslationLine]]
) -> tuple[PoFile, list[tuple[FieldEdit, str]]]:
    """The file with the edits, and those edits whose line says something else by now, with that."""
    file, conflicts = sheet.files[0], []
    pairs = {(pair.context, pair.text.source): pair for pair in sheet.pairs.values()}
    messages = list(file.messages)
    reworded = {(message.context, message.previous): message for message in file.messages if message.is_fuzzy}
    edited: dict[tuple[str, str], list[str]] = {}
    for edit, line in lines:
        pair = pairs.get(key := (line.context, line.source))
        own = next((it for it in messages if _key(it) == key), None) or (pair.own if pair else reworded.get(key))
        if not own:
            # Obsolete messages stay at the end.
            end = max((at + 1 for at, it in enumerate(messages) if not it.obsolete), default=0)
            messages.insert(end, own := Message(*key))
        strings = edited.get(key) or (forms_of(sheet, pair) if pair else list(own.strings))
        strings += [""] * (line.form + 1 - len(strings))
        # Otherwise the translation is confirmed as the page showed it.
        is_typed = edit.path[-1] == "translation"
        was, mine = map(_printable, (edit.was, edit.value) if is_typed else (line.translation, line.translation))
        if (theirs := tidied(strings[line.form])) in (was, mine):
            strings[line.form], edited[key] = mine, strings
            typed = Message(*key, line.plural, tuple(strings), own.flags, comments=own.comments, written=own.written)
            messages[messages.index(own)] = typed.flagged("fuzzy", False)
        elif is_typed:
            conflicts.append((edit, theirs))
    return replace(file, messages=tuple(messages)), conflicts


def _key(message: Message) -> tuple[str | None, str]:
    return message.context, message.source


def _typed_lines(request: Save) -> tuple[ChangeEntry, Sequence[tuple[FieldEdit, TranslationLine]]]:
    """Each edit, with its line as the page had it."""
    match request.operations:
        case [ChangeEntry(base=dict(base), fields=[_, *_]) as operation]:
            try:
                return operation, [
                    (it, msgspec.convert(base.get(it.path[0]), TranslationLine)) for it in operation.fields
                ]
            except msgspec.ValidationError as fault:
                raise MalformedError(fault) from None
    raise MalformedError("a translation is saved by one change")


def _printable(typed: object) -> str:
    return tidied(CONTROL.sub("", _SURROGATE.sub("", str(typed))))
