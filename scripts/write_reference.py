"""Writes the commands into docs/commands.md and the finding codes into docs/findings.md. A test keeps them current.

Only what stands between a page's two marks is replaced.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum
from pathlib import Path

from typer.core import TyperArgument, TyperGroup, TyperOption
from typer.main import get_command

from spm.checks.codes import GROUPS
from spm.cli.main import application

DOCS = Path(__file__).parents[1] / "docs"
BEGIN, END = "<!-- Written by scripts/write_reference.py -->", "<!-- End -->"
_OPTION = re.compile(r"(?<![\w`-])--[a-z][a-z-]*")


def finding_codes() -> Iterator[str]:
    for group in GROUPS:
        yield f"### {group.title}"
        for label, codes in {"Errors": group.errors, "Warnings": group.warnings, "Advice": group.advice}.items():
            if codes:
                yield f"**{label}**"
                yield "\n".join(f"- `{code}`: {meaning}" for code, meaning in codes.items())


def commands(root: TyperGroup) -> Iterator[str]:
    """An option that several commands have in the same words is described once, after them."""
    options = {
        name: {_described(it): it for it in command.params if isinstance(it, TyperOption)}
        for name, command in root.commands.items()
    }
    uses = Counter(line for lines in options.values() for line in lines)
    shared: dict[str, str] = {}
    for line, count in uses.most_common():
        if count > 1:
            # One name has one shared meaning, so that a reader who looks it up finds the right one.
            shared.setdefault(next(lines[line] for lines in options.values() if line in lines).opts[0], line)
    for name, command in root.commands.items():
        arguments = [it.metavar or str(it.name).upper() for it in command.params if isinstance(it, TyperArgument)]
        yield f"### `{' '.join(['spm', name, *arguments])}`"
        yield _marked(" ".join((command.help or "").split("\n\n")[0].split()))
        if own := [line for line in options[name] if line not in shared.values()]:
            yield "\n".join(own)
        if others := [f"`{it.opts[0]}`" for line, it in options[name].items() if line in shared.values()]:
            yield f"[Shared options](#shared-options): {', '.join(others)}."
    yield "### Shared options"
    yield "\n".join(shared[name] for name in sorted(shared))


def _described(option: TyperOption) -> str:
    value = "" if option.is_flag else f" {_value(option)}"
    names = ", ".join(f"`{name}{value}`" for name in (*option.opts, *option.secondary_opts))
    return " ".join([f"- {names}:", _marked(option.help or ""), *_notes(option)])


def _value(option: TyperOption) -> str:
    choices = "|".join(getattr(option.type, "choices", ()))
    return option.metavar or choices or ("N" if option.type.name.startswith("int") else "TEXT")


def _notes(option: TyperOption) -> Iterator[str]:
    if (most := getattr(option.type, "max", None)) is not None:
        yield f"From {getattr(option.type, 'min', 0):,} to {most:,}."
    default = option.default.value if isinstance(option.default, Enum) else option.default
    if option.required:
        yield "Required."
    elif isinstance(option.show_default, str):
        yield f"Default: {_marked(option.show_default)}."
    elif option.show_default and not option.is_flag and default not in (None, ""):
        yield f"Default: {default.as_posix() if isinstance(default, Path) else default}."


def _marked(text: str) -> str:
    """A help text as Markdown."""
    return _OPTION.sub(r"`\g<0>`", re.sub(r"[*<]", r"\\\g<0>", text))


def with_reference(page: str, paragraphs: Iterable[str]) -> str:
    return "\n\n".join([page[: page.index(BEGIN)] + BEGIN, *paragraphs, page[page.rindex(END) :]])


def pages() -> dict[Path, str]:
    """Each page as it should be."""
    root = get_command(application([]))
    assert isinstance(root, TyperGroup)
    parts = {DOCS / "commands.md": commands(root), DOCS / "findings.md": finding_codes()}
    return {path: with_reference(path.read_text("utf-8"), paragraphs) for path, paragraphs in parts.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8", newline="\n")
