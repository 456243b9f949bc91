"""`spm preview`."""

from contextlib import suppress

from spm.cli.browser import NoOpenOption, PortOption, open_in_browser
from spm.cli.options import EditionArgument, LanguageOption
from spm.cli.print_options import CardSize


def command(
    edition: EditionArgument = None,
    port: PortOption = None,
    no_open: NoOpenOption = False,
    card_size: CardSize = None,
    language: LanguageOption = None,
) -> None:
    """Show the cards in your browser, and redraw them each time you save. Only this computer can see the page."""
    from starlette.applications import Starlette

    from spm.cli.edition import chosen
    from spm.pipeline.ordering import Order
    from spm.pipeline.validation import read_in
    from spm.printing.render.pango import load_typesetter
    from spm.web.preview.live import LivePreview
    from spm.web.preview.routes import card_routes
    from spm.web.server.listening import listening, serve
    from spm.web.server.pages import page_routes

    path, order = (
        chosen(edition),
        Order(card_size=",".join(card_size).lower() if card_size else None, language=language),
    )
    # A wrong size or language, or the lack of Pango, is told here and not on the page.
    if card_size or language is not None:
        order.settings(read_in(path, language).edition, {})
    load_typesetter()
    preview = LivePreview(path, order)
    address = serve(Starlette(routes=[*card_routes(lambda: preview), *page_routes()]), listening(port))
    with suppress(KeyboardInterrupt):
        print(f"The cards are at {address}\nThey are redrawn when you save. Press Ctrl-C to stop.", flush=True)
        if not no_open:
            open_in_browser(address)
        preview.run()
