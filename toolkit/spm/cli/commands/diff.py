"""`spm diff`."""

from pathlib import Path
from typing import Annotated

import typer

from spm.cli import print_options as printing
from spm.cli.options import EditionArgument, Format, FormatOption, JobsOption, LanguageOption


def command(
    edition: EditionArgument = None,
    against: Annotated[
        str, typer.Option("--against", metavar="REF", help="A release, a git revision, or another folder or file.")
    ] = "HEAD",
    report: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Also write a web page with each changed card before and after."),
    ] = None,
    pack: printing.PackOption = False,
    language: LanguageOption = None,
    games: Annotated[
        int | None, typer.Option(min=1, help="How many games to play of each version.", show_default="1000")
    ] = None,
    no_playtest: printing.NoPlaytest = False,
    jobs: JobsOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Say which entries have changed, what that does to the game, and what a reprint takes."""
    from spm.cli.edition import chosen
    from spm.cli.progress import watching
    from spm.cli.show import finish
    from spm.cli.show.github import write_diff_summary
    from spm.files import write_atomically
    from spm.pipeline.diff.comparison import comparing
    from spm.report.diff_page import diff_page
    from spm.report.diff_words import as_text, effects, headline
    from spm.report.page import check_destination

    if report:
        check_destination(report)
    path = chosen(edition, must_be_named=True)
    order = printing.order(pack=pack, language=language, no_playtest=no_playtest, jobs=jobs)
    with watching() as progress, comparing(path, against, order, games=games, progress=progress) as comparison:
        outcome = comparison.outcome()
        changes = outcome.details["changes"]
        if report and outcome.ok():
            write_atomically(report, diff_page(comparison, changes).encode("utf-8", "replace"))
    if not outcome.ok():
        finish(outcome, format, summary="Nothing was compared.")
    if format == Format.GITHUB:
        said = [f"{heading}: {text}" for heading, text in effects(comparison).items()]
        write_diff_summary([headline(comparison), *comparison.notes, *said], changes)
    text = as_text(comparison, changes, whole=format == Format.GITHUB)
    if report:
        text += f"\nThe report is in {report}. Open it in a browser."
    finish(outcome, Format.JSON if format == Format.JSON else Format.TEXT, summary=text)
