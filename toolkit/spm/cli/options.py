"""The arguments and options that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"


EditionArgument = Annotated[
    str | None,
    typer.Argument(
        metavar="[EDITION]",
        help="A folder, a file, or a built-in name, such as en, da or de-quick.",
        show_default=False,
    ),
]
FormatOption = Annotated[Format, typer.Option("--format", help="For people, for programs, or for GitHub Actions.")]
LanguageOption = Annotated[
    str | None,
    typer.Option("--language", metavar="TAG", help="Use the edition's translation into this language, such as nl."),
]
StrictOption = Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")]
JobsOption = Annotated[
    int | None, typer.Option("--jobs", min=1, help="How many processes to use.", show_default="one a core")
]
