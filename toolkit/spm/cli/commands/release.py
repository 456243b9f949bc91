"""`spm release`."""

import shlex
from collections.abc import Mapping
from typing import Annotated, Any

import typer

from spm.cli import print_options as printing
from spm.cli.options import EditionArgument, Format, FormatOption, JobsOption, LanguageOption, StrictOption


def command(
    name: Annotated[str, typer.Option("--name", metavar="NAME", help="Such as 1.0. It is printed on the box.")],
    edition: EditionArgument = None,
    new_deal: Annotated[
        bool, typer.Option("--new-deal", help="Deal afresh, and not as in the last release. Most ids then change.")
    ] = False,
    pack: printing.PackOption = False,
    paper: printing.Paper = None,
    card_size: printing.CardSize = None,
    layout: printing.Layout = None,
    ink_saver: printing.InkSaver = None,
    target: printing.Target = "home",
    language: LanguageOption = None,
    no_playtest: printing.NoPlaytest = False,
    strict: StrictOption = False,
    jobs: JobsOption = None,
    format: FormatOption = Format.TEXT,
) -> None:
    """Check an edition, then fix its deal in releases/NAME.json for all later builds."""
    from dataclasses import replace

    from spm.cli.edition import chosen
    from spm.cli.progress import watching
    from spm.cli.show import finish
    from spm.model.names import language_tag
    from spm.pipeline.release import release

    order = printing.order(
        paper=paper,
        card_size=card_size,
        layout=layout,
        ink_saver=ink_saver,
        target=target,
        pack=pack,
        language=language,
        no_playtest=no_playtest,
        strict=strict,
        jobs=jobs,
    )
    path = chosen(edition, must_be_named=True)
    with watching() as progress:
        outcome = release(path, name, replace(order, new_deal=new_deal), source=edition or "", progress=progress)
    build = [word for word in ("spm", "build", edition, "--pack" if pack else None) if word]
    options = {"--paper": order.paper, "--card-size": order.card_size, "--layout": order.layout}
    options["--language"] = language
    options["--target"] = order.target if order.target != "home" else None
    build += [word for option, value in options.items() if value for word in (option, value)]
    build += [] if ink_saver is None else ["--ink-saver" if ink_saver else "--no-ink-saver"]
    # Under output/, which the starter keeps out of git.
    errata = "output/errata" + (f"-{language_tag(language)}" if language else "")
    written = outcome.details.get("release")
    finish(
        outcome, format, strict=strict, summary=_summary(written, build, errata) if written else "No release was made."
    )


def _summary(written: Mapping[str, Any], build: list[str], errata: str) -> str:
    name, previous, cards = written["name"], written["previous"], written["cards"]
    kept = f", of which {written['kept']:,} are as in {previous}" if previous else ""
    steps = {"To print it:": build}
    if previous and written["kept"] < cards:
        steps[f"Errata for owners of {previous}:"] = [*build, "--since", previous, "--out", errata]
    lines = [
        f"Release {name} has {cards:,} card{'s' * (cards != 1)}{kept}.",
        f"Commit {written['file']}: later builds keep its cards and their ids.",
    ]
    return "\n".join([*lines, *(f"{what}  {shlex.join(words)}" for what, words in steps.items())])
