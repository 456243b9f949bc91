"""Loading the typesetter, or saying how to install the library that it needs."""

from __future__ import annotations

import gc
import io
import shutil
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout
from functools import cache
from typing import TYPE_CHECKING

from spm.model import CallError
from spm.printing.render.typesetting.importing import font_tools_postponed, pillow_settings, weasyprint_import
from spm.workers import Worker, cores

if TYPE_CHECKING:
    from spm.printing.paper.face import Face, Rendering
    from spm.printing.theme.theme import Theme

_COMMANDS = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "apk": "sudo apk add pango harfbuzz-subset",
}


def install_command() -> str:
    if sys.platform == "darwin":
        return "brew install pango"
    if sys.platform == "win32":
        pacman = "pacman -S --noconfirm mingw-w64-ucrt-x86_64-pango"
        return rf'winget install MSYS2.MSYS2; C:\msys64\usr\bin\bash -lc "{pacman}"'
    return next((command for tool, command in _COMMANDS.items() if shutil.which(tool)), _COMMANDS["apt-get"])


def typeset(setting: tuple[Theme, str], faces: Sequence[Face]) -> list[Rendering]:
    return load_typesetter()(setting, faces)


@contextmanager
def early_worker(jobs: int | None) -> Iterator[Worker | None]:
    """A worker that loads the typesetter, which takes half a second, while this process reads the edition."""
    with Worker(_get_ready) if (jobs or cores()) > 1 else nullcontext() as worker:
        yield worker


def _get_ready() -> Iterator[None]:
    gc.disable()
    from spm.printing.theme.templates import compile_ahead

    with font_tools_postponed():
        load_typesetter()
    gc.freeze()
    gc.enable()
    for _ in compile_ahead():
        gc.collect(0)  # Each template leaves its syntax tree behind.
        yield


@cache
def load_typesetter() -> Callable[[tuple[Theme, str], Sequence[Face]], list[Rendering]]:
    try:
        # WeasyPrint prints advice of its own where Pango is missing, and warns of a machine without fonts.
        with redirect_stdout(io.StringIO()), weasyprint_import(), warnings.catch_warnings(action="ignore"):
            from spm.printing.render.typesetting.typesetter import typeset
    except OSError:
        shell = " in PowerShell" if sys.platform == "win32" else ""
        hint = f"Install it{shell} with:  {install_command()}\n  (spm validate and spm playtest work without it.)"
        raise CallError("laying out cards needs the Pango library, which is not installed", hint) from None
    return pillow_settings()(typeset)
