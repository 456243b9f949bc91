"""What the commands with a page share: their options, and opening the page."""

import os
import sys
import threading
from typing import Annotated

import typer

PortOption = Annotated[
    int | None,
    typer.Option("--port", min=0, max=65535, help="The port; 0 is any.", show_default="a free one from 8642"),
]
NoOpenOption = Annotated[bool, typer.Option("--no-open", help="Do not open the browser.")]


def open_in_browser(address: str) -> None:
    """Not without a screen, where a text browser would take over the terminal."""
    import webbrowser

    has_desktop = sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.stdout.isatty() and has_desktop:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
