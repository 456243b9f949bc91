"""`spm play`."""

import sys
import time
from contextlib import suppress
from typing import Annotated

import typer

from spm.cli.browser import NoOpenOption, PortOption, open_in_browser
from spm.cli.options import EditionArgument, Format, LanguageOption
from spm.cli.play_options import GamesOption


def command(
    edition: EditionArgument = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on your network join.")] = False,
    reader: Annotated[bool, typer.Option("--reader", help="Only ask questions, beside the paper board.")] = False,
    games: GamesOption = None,
    language: LanguageOption = None,
    port: PortOption = None,
    no_open: NoOpenOption = False,
) -> None:
    """Play the edition in your browser: at one screen, with phones, or as the question deck of a paper game."""
    from spm.cli.edition import chosen
    from spm.cli.show import finish, show_findings
    from spm.model import CallError
    from spm.pipeline.outcome import Outcome
    from spm.pipeline.playing import PlayedEdition
    from spm.web.play.serving import serve_games

    played = PlayedEdition(chosen(edition), games, language)
    content, errors = played.outcome().edition, played.errors()
    if not played.can_be_served(only_reader=reader):
        finish(Outcome(content, tuple(errors)), Format.TEXT, summary="Nothing can be played. Fix the errors first.")
    if content.lone_deck and not reader and not errors:
        hint = "Give --reader to ask its questions beside a paper board, or put it in an edition with spm init."
        raise CallError("this is a lone deck of questions, with no board or recipes", hint)
    server = serve_games(played, port, lan=lan, only_reader=reader)
    with suppress(KeyboardInterrupt):
        print(f"The game is at {server.address}", flush=True)
        show_findings((*errors, *server.games.damaged), sys.stderr)
        if not no_open:
            open_in_browser(server.address)
        notes = [f"Every move is saved in {played.games}. Press Ctrl-C to stop."]
        if errors:
            notes.insert(0, "Until the errors are fixed, only games that have begun can be played.")
        if lan:
            notes.insert(0, "Phones on this network join by the QR code on that page.")
        elif any(sitting.seating.phones for sitting in server.games.unfinished()):
            notes.insert(0, "An unfinished game has players on phones, who can come back only if you give --lan.")
        print(*notes, sep="\n", flush=True)
        if not errors and not reader:
            played.for_a_game()
        while True:
            time.sleep(60)
