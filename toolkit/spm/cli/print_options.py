"""The options that `build` and `check` share."""

import math
import re
from pathlib import Path
from typing import Annotated

import typer

from spm.model import CallError
from spm.pipeline.ordering import Order

Only = Annotated[
    list[str] | None,
    typer.Option(
        "--only",
        metavar="DECK",
        help="Just this part: questions, recipes, ingredients, chance, board, pieces, rules, cookbook or boxes. "
        "May be repeated.",
        show_default=False,
    ),
]
Paper = Annotated[
    str | None,
    typer.Option("--paper", metavar="NAME", help="a4, letter, a3, legal, or mm as in 320x450.", show_default="a4"),
]
CardSize = Annotated[
    list[str] | None,
    typer.Option(
        "--card-size",
        metavar="[DECK=]SIZE",
        help="poker, tarot (the large print), bridge, mini, square, or mm as in 70x100. "
        "For all decks, or for one, as in questions=tarot. May be repeated.",
        show_default="poker",
    ),
]
Layout = Annotated[
    str | None,
    typer.Option(
        "--layout",
        metavar="NAME",
        help="duplex or duplex-short: two-sided, flipped on the long or the short edge. "
        "fold: one-sided, to fold and glue. fronts: one-sided, for sleeves.",
        show_default="duplex",
    ),
]
BackOffset = Annotated[
    str | None,
    typer.Option(
        "--back-offset",
        metavar="X,Y",
        help="Move the backs this many mm right and down. spm calibrate finds the numbers.",
        show_default=False,
    ),
]
InkSaver = Annotated[
    bool | None,
    typer.Option("--ink-saver/--no-ink-saver", help="Leave out the coloured backgrounds.", show_default=False),
]
Target = Annotated[
    str,
    typer.Option(
        "--target", metavar="NAME", help="Where it is printed: home, press, drivethru, gamecrafter, mpc or tts."
    ),
]
Icc = Annotated[
    Path | None,
    typer.Option("--icc", metavar="FILE", help="A print shop's own CMYK profile.", show_default=False),
]
Since = Annotated[
    str | None,
    typer.Option(
        "--since",
        metavar="RELEASE|MANIFEST",
        help="Only what is new or changed since this print. A release also gets errata.pdf.",
        show_default=False,
    ),
]
PackOption = Annotated[
    bool, typer.Option("--pack", help="Only the edition's own cards and a box, to go with the game that it extends.")
]
NoPlaytest = Annotated[bool, typer.Option("--no-playtest", help="Play no test games.")]
Drafts = Annotated[bool, typer.Option("--drafts", help="Also play and print the questions that are not yet ready.")]
NoCache = Annotated[bool, typer.Option("--no-cache", help="Lay out every face anew, and keep none.")]


def order(
    *,
    only: list[str] | None = None,
    paper: str | None = None,
    card_size: list[str] | None = None,
    layout: str | None = None,
    back_offset: str | None = None,
    ink_saver: bool | None = None,
    since: str | None = None,
    pack: bool,
    target: str = "home",
    icc: Path | None = None,
    no_playtest: bool,
    no_cache: bool = False,
    strict: bool = False,
    drafts: bool = False,
    jobs: int | None,
    language: str | None = None,
) -> Order:
    """The order that a command's options amount to."""
    parts = (part for listed in only or () for part in listed.split(","))
    return Order(
        only=tuple(part.strip().lower().removesuffix(".pdf") for part in parts),
        paper=name(paper),
        card_size=sizes_in(card_size),
        layout=name(layout),
        back_offset=offset(back_offset),
        ink_saver=ink_saver,
        target=target.strip().lower(),
        icc=icc,
        since=_since(since),
        pack=pack,
        playtest=not no_playtest,
        cache=not no_cache,
        jobs=jobs,
        strict=strict,
        drafts=drafts,
        language=language,
    )


def _since(typed: str | None) -> Path | None:
    """A Path forgets the "./" that tells a file from a release of the same name."""
    if typed is None:
        return None
    return Path(typed).absolute() if typed.startswith(("./", ".\\")) and len(Path(typed).parts) == 1 else Path(typed)


def sizes_in(card_size: list[str] | None) -> str | None:
    return name(",".join(card_size) if card_size else None)


def name(typed: str | None) -> str | None:
    return None if typed is None else typed.strip().lower()


def offset(text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    try:
        x, y = (float(number) for number in re.sub(r"\s|mm", "", text.replace("−", "-")).split(","))
    except ValueError:
        x = y = math.nan
    if not (math.isfinite(x) and math.isfinite(y)):
        raise CallError(
            f'--back-offset cannot be "{text}"', "Give two numbers in mm, with a point for decimals: 1.5,-2"
        )
    return x, y
