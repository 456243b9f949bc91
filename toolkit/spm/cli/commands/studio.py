"""`spm studio`."""

from contextlib import suppress
from typing import Annotated

import typer

from spm.cli.browser import NoOpenOption, PortOption, open_in_browser
from spm.cli.options import LanguageOption

_EDITION_HELP = "An edition's folder, a deck, or a new folder to start one in."


def command(
    edition: Annotated[
        str | None, typer.Argument(metavar="[EDITION]", help=_EDITION_HELP, show_default="this folder")
    ] = None,
    port: PortOption = None,
    no_open: NoOpenOption = False,
    language: LanguageOption = None,
) -> None:
    """Make your edition in the browser: write, import, test and print it. Only this computer can see the page."""
    import secrets

    from spm.content.translation_files import checked_tag
    from spm.printing.render.pango import load_typesetter
    from spm.web.server.listening import listening, serve
    from spm.web.studio.routes import studio_app
    from spm.web.studio.start_page import StartPage

    start = StartPage(edition)
    view = "" if language is None else f"?language={checked_tag(language)}#translation"
    load_typesetter()  # Without Pango, say so here and not on the page.
    address = serve(studio_app(start), listening(port), key=secrets.token_urlsafe(24)) + view
    with suppress(KeyboardInterrupt):
        print(f"The studio is at {address}\nEvery change is saved in your files. Press Ctrl-C to stop.", flush=True)
        if not no_open:
            open_in_browser(address)
        start.run()
