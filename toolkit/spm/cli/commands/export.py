"""`spm export`."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from spm.cli.options import EditionArgument, LanguageOption
from spm.model import CallError, Edition, Finding, has_errors


class Kind(StrEnum):
    JSON = "json"
    CSV = "csv"
    XLSX = "xlsx"
    PDF = "pdf"


class Separator(StrEnum):
    COMMA = "comma"
    SEMICOLON = "semicolon"
    TAB = "tab"


_CHARACTERS = {Separator.COMMA: ",", Separator.SEMICOLON: ";", Separator.TAB: "\t"}


def command(
    edition: EditionArgument = None,
    to: Annotated[
        Kind | None,
        typer.Option(
            "--to", help="json is the whole edition; csv and xlsx are its questions, and pdf is a proof of them."
        ),
    ] = None,
    out: Annotated[
        Path | None, typer.Option("--out", metavar="FILE", help="The file to write.", show_default="standard output")
    ] = None,
    own: Annotated[bool, typer.Option("--own", help="For csv, xlsx and pdf: leave out inherited questions.")] = False,
    separator: Annotated[
        Separator | None,
        typer.Option("--separator", help="For csv.", show_default="as usual in the edition's language"),
    ] = None,
    language: LanguageOption = None,
) -> None:
    """Write the questions as a spreadsheet or a PDF for proof-reading, or the whole edition as JSON."""
    from spm.cli.edition import chosen
    from spm.files import write_atomically
    from spm.pipeline.earlier_export import check_replaceable
    from spm.pipeline.validation import read_in

    kind = _kind(to, out)
    if own and kind == Kind.JSON:
        raise CallError("--own is for csv, xlsx and pdf", "JSON is the whole edition, with what it inherits.")
    reading = read_in(chosen(edition), language)
    read, findings = reading.edition, reading.findings
    if out:
        check_replaceable(out, read)
    _stop_at_errors(findings)
    questions = tuple(question for question in read.questions if not (own and question.origin.inherited))
    data = _proof(replace(read, questions=questions)) if kind == Kind.PDF else b""
    if out:
        out.parent.mkdir(parents=True, exist_ok=True)
    if kind != Kind.PDF:
        exported = read if kind == Kind.JSON else Edition(language=read.language, questions=questions)
        data = _written(_with_pictures(exported, out), kind, separator)
    count = len(questions)
    if out:
        write_atomically(out, data)
        print(f"Wrote {out} with {count:,} question{'s' * (count != 1)}.")
    else:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def _kind(to: Kind | None, out: Path | None) -> Kind:
    named = next((kind for kind in Kind if out and out.suffix.lower() == f".{kind}"), None)
    kind = to or named
    if kind is None:
        raise CallError("no format was named", "Add --to json, --to csv, --to xlsx or --to pdf.")
    if out and named and named != kind:
        raise CallError(f'"{out}" is not a name for {kind}', f"Call it {out.with_suffix(f'.{kind}')}, or change --to.")
    if kind == Kind.XLSX and not out and sys.stdout.isatty():
        raise CallError("a workbook cannot be shown here", "Name a file for it: --out questions.xlsx")
    if kind == Kind.PDF and not out and sys.stdout.isatty():
        raise CallError("a PDF cannot be shown here", "Name a file for it: --out proof.pdf")
    return kind


def _stop_at_errors(findings: Sequence[Finding]) -> None:
    from spm.cli.show import show_findings

    if has_errors(findings):
        show_findings([finding for finding in findings if finding.severity == "error"], sys.stderr)
        print("Nothing was exported.", file=sys.stderr)
        raise typer.Exit(1)


def _proof(edition: Edition) -> bytes:
    from spm.cli.progress import watching
    from spm.pipeline.proof import proof

    with watching() as progress:
        data, findings = proof(edition, progress)
    _stop_at_errors(findings)
    return data


def _with_pictures(edition: Edition, out: Path | None) -> Edition:
    from spm.pipeline.export import own_pictures, pictures_folder, with_pictures_beside

    if not own_pictures(edition):
        return edition
    if out is None:
        print("The edition's pictures are only named. With --out FILE, they go with the file.", file=sys.stderr)
        return edition
    edition = with_pictures_beside(edition, out)
    if pictures_folder(out).is_dir():
        print(f"Its pictures are in {pictures_folder(out)}. Keep that folder beside the file.", file=sys.stderr)
    return edition


def _written(edition: Edition, kind: Kind, separator: Separator | None) -> bytes:
    if kind == Kind.JSON:
        from spm.content.document import as_document
        from spm.pipeline.earlier_export import as_json

        return as_json(as_document(edition)).encode()
    from spm.exchange.export import as_csv, as_xlsx, usual_separator

    if kind == Kind.XLSX:
        return as_xlsx(edition.questions)
    between = _CHARACTERS[separator] if separator else usual_separator(edition.language)
    return as_csv(edition.questions, between)
