"""A PO file brought up to date with its source. Nothing that a translator wrote is lost."""

import os
from dataclasses import replace
from pathlib import Path

from spm.model import Edition
from spm.translation.catalogue import PoFile
from spm.translation.notes import TranslatorNotes
from spm.translation.po import Message
from spm.translation.texts import Text
from spm.translation.worksheet import TextPair, Worksheet, copy_note


def updated(sheet: Worksheet, source_file: str) -> PoFile:
    """With a message for each text, in their order, and then the obsolete ones."""
    file, notes, edition = sheet.files[0], TranslatorNotes(sheet.edition), sheet.edition
    places: dict[str, str] = {}
    messages = []
    for pair in sheet.pairs.values():
        message = _message(pair, file.form_count)
        is_copy = pair.used is not pair.own and message.strings == getattr(pair.used, "strings", None)
        note = notes.note(pair.text) + (f" {copy_note(message.strings)}" if is_copy else "")
        messages.append(replace(message, note=note, files=_file_of(pair.text, edition, places)))
    used = {id(pair.own) for pair in sheet.pairs.values()}
    left = (it for it in file.messages if id(it) not in used and (it.obsolete or it.comments or not it.is_empty))
    obsolete = [it if it.obsolete else replace(it, obsolete=True, note="", files="") for it in left]
    file = file.with_header(edition.plain(edition.title), edition.language, source_file)
    return replace(file, messages=(*messages, *obsolete))


def _message(pair: TextPair, forms: int) -> Message:
    text, used, previous = pair.text, pair.used, pair.previous
    strings = used.strings if used else ()
    is_fuzzy = bool(used and not used.is_empty and (used.is_fuzzy or pair.is_changed))
    if text.may_stay and pair.is_untouched:
        strings, is_fuzzy = (text.source,), False
    elif used and is_fuzzy and previous is None:
        previous = used.source if pair.is_changed else used.previous
    if pair.is_changed and previous == text.source and used and used.source != text.source:
        # The source is again what was translated.
        is_fuzzy = False
    count = max(forms, len(strings)) if text.plural else 1
    message = replace(
        pair.own or Message(None, ""),
        context=pair.context,
        source=text.source,
        plural=text.plural,
        strings=(*strings, *[""] * count)[:count],
        previous=previous if is_fuzzy else None,
        obsolete=False,
    )
    # With the right flags, gettext and Poedit check the blanks too, and take no "100% sure" for one.
    message = message.flagged("python-brace-format", text.has_blanks).flagged("python-format", False)
    return message.flagged("fuzzy", is_fuzzy)


def _file_of(text: Text, edition: Edition, known: dict[str, str]) -> str:
    """Without the line, which would change in every message below an added one."""
    file = text.entry.origin.file
    is_inherited_setting = text.entry is edition and text.field.partition(".")[0] not in edition.origin.fields
    if text.is_word or text.entry.origin.inherited or is_inherited_setting:
        return ""
    if file not in known:
        path = Path(os.path.realpath(file))
        name = path.relative_to(edition.folders[0]).as_posix() if path.is_relative_to(edition.folders[0]) else path.name
        known[file] = f"\u2068{name}\u2069" if " " in name else name
    return known[file]
