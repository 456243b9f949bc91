"""The options that the commands which play games share, and the valid edition that they play."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from spm.cli.options import Format
from spm.model import Edition


class Variant(StrEnum):
    SLIM = "slim"
    CHOICES = "choices"


VariantOption = Annotated[
    Variant | None, typer.Option("--variant", help="slim asks no questions; choices asks only those with choices.")
]
TableOption = Annotated[
    str | None,
    typer.Option(
        "--table",
        metavar="WHO,WHO,…",
        help="Who plays, one a seat: child, casual or expert; or knowledge/cunning, as in expert/child.",
        show_default="all casual",
    ),
]
GamesOption = Annotated[
    Path | None,
    typer.Option("--games", metavar="DIR", help="The folder of people's games.", show_default="games/ in the edition"),
]


def playable(
    argument: str | None,
    format: Format = Format.TEXT,
    *,
    new_board: bool = False,
    drafts: bool = False,
    language: str | None = None,
) -> tuple[Edition, Path, str]:
    """The edition, its path, and how to name it in a command. If it has errors, show them and exit.

    Errors that a `new_board` will fix are let through.
    """
    from spm.cli.edition import chosen
    from spm.cli.show import finish
    from spm.files import built_in_editions
    from spm.pipeline.outcome import Outcome
    from spm.pipeline.validation import validate

    path = chosen(argument)
    checked = validate(path, drafts=drafts, language=language)
    errors = tuple(finding for finding in checked.findings if finding.severity == "error")
    if errors and new_board:
        from spm.pipeline.balance import errors_beside_the_board

        errors = errors_beside_the_board(checked)
    if errors:
        finish(Outcome(checked.edition, errors), format, summary="No games were played. Fix the errors first.")
    built_in = {folder: name for name, folder in built_in_editions().items()}
    return checked.edition, path, argument or built_in.get(path, str(path))
