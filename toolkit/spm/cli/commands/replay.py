"""`spm replay`."""

from enum import StrEnum
from typing import Annotated

import typer

from spm.cli.options import EditionArgument, Format, LanguageOption
from spm.cli.play_options import TableOption, VariantOption, playable
from spm.cli.print_options import CardSize, Drafts, sizes_in
from spm.pipeline.ordering import Order


class Telling(StrEnum):
    TEXT = "text"
    JSON = "json"


def command(
    edition: EditionArgument = None,
    seed: Annotated[int, typer.Option(min=0, help="Which game. Findings from play name one.")] = 0,
    players: Annotated[int | None, typer.Option(min=3, max=6, help="How many play.", show_default="4")] = None,
    variant: VariantOption = None,
    table: TableOption = None,
    card_size: CardSize = None,
    drafts: Drafts = False,
    language: LanguageOption = None,
    format: Annotated[Telling, typer.Option(help="In words, or as JSON Lines.")] = Telling.TEXT,
) -> None:
    """Tell one test game, move by move."""
    import json

    from spm.pipeline.playtest import arrange
    from spm.report.narration import story
    from spm.report.terminal import plain
    from spm.simulation.log import logged_game

    content, *_ = playable(edition, Format(format), drafts=drafts, language=language)
    order = Order(card_size=sizes_in(card_size), drafts=drafts)
    series = arrange(content, players=players, variant=variant and variant.value, table=table or "casual", order=order)
    log = logged_game(series, seed, series.table)
    if format == Telling.JSON:
        print("\n".join(json.dumps(event) for event in log), flush=True)
    else:
        print("\n".join(plain(line.replace("\n", " ")) for line in story(log)), flush=True)
