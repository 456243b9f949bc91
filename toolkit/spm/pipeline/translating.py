"""Reading an edition in one of its languages, checking its translations, and bringing one up to date."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from spm.checks.entry_index import entries
from spm.content.edit import write_all
from spm.content.edit.rewrite import Rewrite, bytes_of
from spm.content.layer import without_repeats
from spm.content.limits import RefusedError
from spm.content.loader import Reading, collection_paused
from spm.content.schema.published import DECKS
from spm.content.translation_files import FOLDER, new_file, translation_files
from spm.files import CONTENT, built_in_editions, confined
from spm.model import CallError, Edition, Finding
from spm.model.names import language_tag
from spm.model.phrasing import listed
from spm.pipeline.deck_access import holding
from spm.pipeline.outcome import Outcome
from spm.translation.applying import translated
from spm.translation.catalogue import PoFile, language_name
from spm.translation.faults import faults_in, findings_of, stopped
from spm.translation.updating import updated
from spm.translation.worksheet import Worksheet


def in_language(source: Reading, path: Path, language: str, *, is_printing: bool, drafts: bool = False) -> Reading:
    """Of a source that has no errors. Whatever is not translated stays as it is, and has a finding."""
    edition = source.edition
    if not any(language in translation_files(folder) for folder in edition.folders):
        if language == language_tag(edition.language):
            return source
        hint = f"Start one with: spm translate --language {language}"
        if edition.folders[0].is_relative_to(CONTENT):
            hint = f"Name a built-in edition in that language, if there is one: {listed(built_in_editions())}."
        elif others := sorted({file.name for folder in edition.folders for file in (folder / FOLDER).glob("*.po")}):
            hint = f"It has {listed(others, 'and')}, and this one must be called {language}.po. {hint}"
        raise CallError(f'the edition has no translation into "{language}"', hint)
    try:
        with collection_paused():
            sheet = Worksheet.of(source, language)
            _refuse_anothers(sheet.files[0], path)
            return reading_of(source, sheet, is_printing=is_printing, drafts=drafts)
    except RefusedError as refusal:
        return replace(source, findings=[*source.findings, refusal.finding])


def own_translations(source: Reading, path: Path) -> Iterator[Reading]:
    """The edition in each language that it has a file for, with only the findings about that translation."""
    bare = replace(source, findings=[])
    for language in translation_files(source.edition.folders[0]):
        try:
            with collection_paused():
                sheet = Worksheet.of(source, language)
                reading = None if is_anothers(sheet.files[0], path) else reading_of(bare, sheet, is_printing=False)
        except RefusedError as refusal:
            reading = replace(bare, findings=[refusal.finding])
        if reading:
            yield reading


def reading_of(source: Reading, sheet: Worksheet, *, is_printing: bool, drafts: bool = False) -> Reading:
    faults = faults_in(sheet)
    edition = translated(sheet, stopped(faults))
    findings = [*source.findings, *findings_of(sheet, faults, is_printing=is_printing, drafts=drafts)]
    pairs = zip(sheet.edition.questions, edition.questions, strict=True)
    without_repeats("questions", list({old.identity: new for old, new in pairs}.values()), findings)
    return replace(source, edition=edition, findings=findings)


def translation_lints(edition: Edition, lint: Callable[[Edition], Iterable[Finding]]) -> list[Finding]:
    """A translator's texts are linted even where their source is inherited."""
    own = {entry.origin.file for entry in entries(edition) if not entry.origin.inherited}
    decks: dict[str, Any] = {
        deck: tuple(replace(it, origin=replace(it.origin, inherited=False)) for it in getattr(edition, deck))
        for deck in DECKS
    }
    return [
        _for_a_translator(finding) if is_in_a_translation(finding) else finding
        for finding in lint(replace(edition, **decks))
        if finding.location.file in own or (is_in_a_translation(finding) and finding.code != "answer-in-one-place")
    ]


def _for_a_translator(finding: Finding) -> Finding:
    """A PO file has comments where a deck has keys."""
    key, comment = f'"ignore: [{finding.code}]"', f'the comment "# ignore: {finding.code}"'
    return replace(finding, hint=finding.hint.replace(key, comment))


def is_in_a_translation(finding: Finding) -> bool:
    return finding.location.file.lower().endswith(".po")


def translate(source: Reading, path: Path, language: str) -> Outcome:
    """Write or update the PO file of a source that has no errors."""
    edition = source.edition
    folder = edition.folders[0]
    if folder.is_relative_to(CONTENT):
        hint = f"Start your own with: spm init FOLDER --extends {folder.name}. Its translation has the inherited texts."
        raise CallError("a built-in edition is not changed, so it cannot hold a translation", hint)
    if not confined(new_file(folder, language).parent, [folder]):
        raise CallError("the translations folder is a link that leads outside the edition", "Make it a real folder.")
    file = translation_files(folder).get(language, [new_file(folder, language)])[0]
    try:
        if not file.exists():
            _refuse_a_needless(source, language)
        with holding(file), collection_paused():
            old = bytes_of(file) if file.is_file() else None
            sheet = Worksheet.of(source, language)
            _refuse_anothers(sheet.files[0], path)
            new = updated(sheet, source_name(path))
            write_all([Rewrite(file, old, data := new.as_bytes())])
    except RefusedError as refusal:
        return Outcome(edition, (refusal.finding,))
    states = Counter(pair.state for pair in Worksheet.of(source, language, new).pairs.values())
    details = {
        "language": language,
        "name": language_name(language),
        "file": str(file),
        "changed": data != old,
        "texts": states.total(),
        "translated": states["done"],
        "missing": states["missing"],
        "outdated": states["outdated"],
        "obsolete": sum(message.obsolete for message in new.messages),
        "left_out": len(edition.questions) - len(sheet.edition.questions),
    }
    return Outcome(edition, (), details)


def source_name(path: Path) -> str:
    return "." if path.is_dir() else path.resolve().name


def is_anothers(file: PoFile, path: Path) -> bool:
    """Decks that lie in one folder share its translations folder, and a file there says whose it is."""
    name = file.field("X-Spm-Source")
    return not path.is_dir() and name not in ("", source_name(path)) and (file.path.parent.parent / name).exists()


def _refuse_anothers(file: PoFile, path: Path) -> None:
    if is_anothers(file, path):
        name = file.field("X-Spm-Source")
        whose = "the whole folder" if name == "." else f'"{name}"'
        hint = "Name that instead, or give this deck a folder of its own."
        raise CallError(f'{file.path} is the translation of {whose}, not of "{path.name}"', hint)


def _refuse_a_needless(source: Reading, language: str) -> None:
    if not language_name(language):
        hint = "Give its ISO 639 code, such as da for Danish, sv for Swedish or pt-BR for Brazilian Portuguese."
        raise CallError(f'no language has the code "{language}"', hint)
    if not Worksheet.of(source, language).pairs:
        hint = 'Name another language. If this is not its own, correct "language" under "edition".'
        raise CallError(f'the edition is already in "{language}"', hint)
