"""`spm playtest`."""

from pathlib import Path
from typing import Annotated

import typer

from spm.cli.options import EditionArgument, Format, FormatOption, JobsOption, LanguageOption, StrictOption
from spm.cli.play_options import TableOption, VariantOption, playable
from spm.cli.print_options import CardSize, Drafts, sizes_in
from spm.pipeline.ordering import Order


def command(
    edition: EditionArgument = None,
    games: Annotated[int | None, typer.Option(min=1, help="How many games to play.", show_default="1000")] = None,
    players: Annotated[
        int | None, typer.Option(min=3, max=6, help="How many sit at the table.", show_default="3 to 6 in turn")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="The same seed plays the same games.")] = 0,
    variant: VariantOption = None,
    table: TableOption = None,
    card_size: CardSize = None,
    drafts: Drafts = False,
    language: LanguageOption = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a web page with charts.")] = None,
    jobs: JobsOption = None,
    strict: StrictOption = False,
    format: FormatOption = Format.TEXT,
) -> None:
    """Let bots play test games, and say whether games end, are fair and fill an evening."""
    from spm.cli.progress import watching
    from spm.cli.show import finish
    from spm.pipeline.outcome import Outcome
    from spm.pipeline.playtest import arrange, study
    from spm.report.terminal import summary

    content, _, source = playable(edition, format, drafts=drafts, language=language)
    order = Order(card_size=sizes_in(card_size), drafts=drafts)
    if content.lone_deck and not report:
        no_games = {"games": 0, "stalled": 0, "turns": {"total": 0, "median": 0, "p95": 0}, "recipes": []}
        note = "This is a lone deck of questions, with no board or recipes, so it has no test games."
        finish(Outcome(content, (), no_games), format, summary=note)
    series = arrange(content, players=players, seed=seed, variant=variant and variant.value, table=table, order=order)
    if report:
        from spm.report.page import check_destination, write_report

        check_destination(report)
    with watching() as progress:
        studied = study(series, source, games=games, jobs=jobs, progress=progress)
    text = summary(studied, asked_for=games)
    if report:
        write_report(studied, report)
        text += f"\nThe report is in {report}. Open it in a browser."
    finish(studied.outcome(), format, strict=strict, summary=text)
