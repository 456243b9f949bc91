"""The first stage: read an edition and prove what can be proved without playing."""

import os
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from spm.checks.ignoring import without_ignored
from spm.checks.lexicon import Lexicon
from spm.checks.lints import lints
from spm.checks.proofs import proofs
from spm.content.inherited_language import languages_agree
from spm.content.layer import holds_edition
from spm.content.loader import Reading, collection_paused, read
from spm.content.translation_files import checked_tag, translation_files
from spm.files import built_in_editions
from spm.files.languages import language_data, language_of
from spm.model import CallError, Edition, Finding, Question
from spm.model.phrasing import did_you_mean, listed, nearest
from spm.pipeline.outcome import Outcome
from spm.printing.paper.sizes import size_findings
from spm.printing.theme.typefaces import lacking


def locate(name_or_path: str | Path) -> Path:
    """The folder or file that is meant. A built-in name is the built-in edition, unless such a path holds one."""
    path = Path(name_or_path)
    built_in = built_in_editions().get(name_or_path) if isinstance(name_or_path, str) else None
    if built_in and not holds_edition(path):
        return built_in
    if name_or_path == "" or not os.path.exists(path):  # noqa: PTH110 - it must not raise for a name that is too long
        beside = [file.name for file in path.parent.glob("[!.]*")] if os.path.isdir(path.parent) else []  # noqa: PTH112
        guess = did_you_mean(nearest(path.name, [*built_in_editions(), *beside]))
        hint = f"{guess}Name an edition's folder, a deck, or a built-in edition ({listed(built_in_editions())})."
        raise CallError(f'there is no folder or file "{name_or_path}"', hint)
    return path


@cache
def lexicon_for(language: str, *, is_translated: bool = False) -> Lexicon:
    """The lints' words for an edition in the language."""
    own = language_of(language)
    tables = (words for code, words in language_data("lints").items() if words.get("always") or code == own)
    return Lexicon(words for words in tables if is_translated or not words.get("translations_only"))


def read_in(path: Path, language: str | None, *, drafts: bool = False, unfinished: bool = False) -> Reading:
    """The edition in the language of one of its translations, or with None as it was written.

    A text that is not translated is an error, unless the translation may be `unfinished`. If the source has errors,
    the reading is the source with those.
    """
    source = read(path)
    if language is None:
        return source
    from spm.pipeline.translating import in_language

    language = checked_tag(language)
    if errors := errors_in(source):
        return replace(source, findings=errors)
    return in_language(source, path, language, is_printing=not unfinished, drafts=drafts)


def errors_in(reading: Reading) -> list[Finding]:
    return [it for it in (*reading.findings, *proved(reading, drafts=True)) if it.severity == "error"]


def validate(path: Path, *, drafts: bool = False, language: str | None = None, unfinished: bool = False) -> Outcome:
    """Read the edition and run the proofs and the lints. The findings come file by file, from the top down.

    The edition keeps its questions of every status. With `drafts`, those that are not ready count as playable.
    """
    reading = read_in(path, language, drafts=drafts, unfinished=unfinished)
    return Outcome(reading.edition, gathered(reading, proved(reading, drafts=drafts), linted(reading)))


def with_translations_checked(outcome: Outcome, path: Path) -> Outcome:
    """With what is missing, outdated or wrong in each translation of a sound source, and the lints of its texts."""
    edition = outcome.edition
    if edition.translation or not outcome.ok() or not translation_files(edition.folders[0]):
        return outcome
    from spm.pipeline.translating import is_in_a_translation, own_translations

    for reading in own_translations(read(path), path):
        lints = filter(is_in_a_translation, linted(reading) if reading.edition.translation else ())
        outcome = outcome.adding(_in_order(without_ignored(reading.edition, [*reading.findings, *lints])))
    return outcome


def proved(reading: Reading, *, drafts: bool) -> list[Finding]:
    with collection_paused():
        return [f for f in proofs(reading.edition, reading.gaps, drafts=drafts) if not _at_a_guess(f, reading)]


def linted(reading: Reading) -> list[Finding]:
    """None of them is an error."""
    edition = reading.edition
    lexicon = lexicon_for(edition.language, is_translated=bool(edition.translation))
    lint = partial(lints, lacking=lacking, lexicon=lexicon)
    with collection_paused():
        if edition.translation:
            from spm.pipeline.translating import translation_lints

            return translation_lints(edition, lint)
        return [f for f in lint(edition) if not _at_a_guess(f, reading)]


def gathered(reading: Reading, of_proofs: list[Finding], of_lints: list[Finding]) -> tuple[Finding, ...]:
    """With those of the reading itself, less what the edition ignores."""
    edition = reading.edition
    # A question that is given twice with two answers is one fault, and the lint says more about it.
    conflicts = {q.where("question") for q in _conflicting(edition, of_lints)}
    found = [f for f in reading.findings if f.code != "duplicate-question" or f.location not in conflicts]
    found = [f for f in found if f.code != "unknown-edition" or not _at_a_guess(f, reading)]
    said = set(found)
    found += [finding for finding in of_proofs if finding not in said]
    found += [*of_lints, *size_findings(edition), *languages_agree(edition, reading.languages)]
    return _in_order(without_ignored(edition, found))


def _in_order(findings: list[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(findings, key=lambda f: (f.location.file, f.location.line, f.location.column)))


def _conflicting(edition: Edition, linted: list[Finding]) -> list[Question]:
    places = {finding.location for finding in linted if finding.code == "conflicting-answers"}
    return [question for question in edition.questions if question.where("answer") in places] if places else []


def _at_a_guess(finding: Finding, reading: Reading) -> bool:
    return (finding.location.file, finding.location.line) in reading.guessed
