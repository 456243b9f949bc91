"""Starting the server of `spm play`."""

from dataclasses import dataclass

from spm.model import CallError
from spm.pipeline.playing import PlayedEdition
from spm.sitting.games import Games
from spm.web.play.invitations import lan_addresses
from spm.web.play.routes import PLAY_PORTS, PlayApp
from spm.web.server.listening import listening, serve


@dataclass(frozen=True)
class PlayServer:
    """`address` is the host's."""

    address: str
    games: Games


def serve_games(edition: PlayedEdition, port: int | None, *, lan: bool, only_reader: bool) -> PlayServer:
    if lan and not lan_addresses():
        raise CallError("this computer is on no network", "Join the Wi-Fi that the phones are on, or leave --lan out.")
    listener, games = listening(port, PLAY_PORTS, lan=lan), Games(edition.games)
    app = PlayApp(edition, games, listener.getsockname()[1], lan_addresses if lan else None, only_reader=only_reader)
    return PlayServer(f"{serve(app, listener, lan=lan)}{app.host_key}/", games)
