"""`spm validate`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from spm.cli.options import EditionArgument, Format, FormatOption, LanguageOption, StrictOption

FixOption = Annotated[bool, typer.Option("--fix", help="First correct the lines whose fault has only one fix.")]


def command(
    edition: EditionArgument = None,
    strict: StrictOption = False,
    fix: FixOption = False,
    language: LanguageOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Find the faults in an edition or a deck, without playing it."""
    from spm.cli.edition import chosen
    from spm.cli.show import finish
    from spm.pipeline.validation import validate, with_translations_checked

    path = chosen(edition, must_be_named=True)
    details = {"fixed": _fix(path)} if fix else {}
    outcome = with_translations_checked(validate(path, language=language), path)
    counts = [_counted(key, count) for key, count in outcome.edition.counts().items() if count]
    summary = ""
    if outcome.ok(strict=strict):
        summary = f"Valid: {', '.join(counts)}."
        if waiting := sum(question.status != "ready" for question in outcome.edition.questions):
            summary += f" Not ready, and so not printed: {_counted('questions', waiting)}."
    finish(outcome.adding(details=details), format, strict=strict, summary=summary)


def _fix(path: Path) -> list[dict[str, object]]:
    from spm.content.fixes import fix
    from spm.pipeline.deck_access import holding

    changed = fix(path, holding)
    for file, lines in changed.items():
        which = ", ".join(map(str, lines[:10])) + (f" and {len(lines) - 10:,} more" if len(lines) > 10 else "")
        print(f"Fixed {file}: line{'s' * (len(lines) > 1)} {which}.", file=sys.stderr)
    return [{"file": str(file), "lines": lines} for file, lines in changed.items()]


def _counted(key: str, count: int) -> str:
    many = "chance cards" if key == "chance" else key
    return f"{count:,} {many}" if count != 1 else f"1 {many.replace('ies', 'y').removesuffix('s')}"
