"""Which key opens which routes. The guard has checked Host and Origin before any is reached."""

import secrets
from collections.abc import Callable
from functools import lru_cache
from weakref import WeakKeyDictionary

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from spm.model import CallError
from spm.pipeline.playing import PlayedEdition
from spm.sitting.games import Games
from spm.sitting.kit import Kit
from spm.sitting.reader import QuestionReader
from spm.sitting.shown import ReaderView, SeatView
from spm.sitting.sitting import Sitting, new_key
from spm.sitting.views import view_of
from spm.web.play.host import Host
from spm.web.play.invitations import invitations
from spm.web.play.messages import FlagQuestion, Invitations, JoinPawn, KeyPath, PickOption, PlayPage, Role, ViewQuery
from spm.web.play.page import closed_door, open_box, picture_route, words_for
from spm.web.play.rate_limit import RateLimit
from spm.web.play.refusals import refusal_for_guest, refusal_for_host, refused
from spm.web.server.api import Api, Nothing, json_response
from spm.web.server.guard import OUR_HOST
from spm.web.server.listening import LOOPBACK
from spm.web.server.pages import files_route, page_language
from spm.web.server.updates import Updates

PLAY_PORTS = range(8652, 8662)
"""Apart from the studio's, so that a restart gets the port that the phones know."""
MOST_BODY_BYTES = 4096
MOST_SCREENS = 12
"""So many requests may wait under one key."""
Served = Sitting | QuestionReader


class PlayApp:
    """`addresses` gives this computer's on the network, if phones are let in."""

    def __init__(
        self,
        edition: PlayedEdition,
        games: Games,
        port: int,
        addresses: Callable[[], list[str]] | None = None,
        *,
        only_reader: bool = False,
    ) -> None:
        self.host_key = new_key()
        self._edition, self._games, self._port = edition, games, port
        self._addresses, self._only_reader = addresses, only_reader
        self._limit, self._pictures = RateLimit(), picture_route(edition.pictures.folder)
        self._updates: WeakKeyDictionary[Served, dict[str, Updates]] = WeakKeyDictionary()
        self._guest = lru_cache(maxsize=1024)(self._guest_routes)
        games.open_reader(edition.contents, create=False)
        api = Api(refusal_for_host, MOST_BODY_BYTES)
        Host(edition, games).add_routes(api)
        self._host = self._router(api, "host")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        key, _, rest = scope["path"].removeprefix("/").partition("/")
        client, reader = scope["client"][0], self._games.reader
        is_here = client == LOOPBACK and bool(OUR_HOST.fullmatch(Headers(scope=scope)["host"].lower()))
        app: ASGIApp
        if client != LOOPBACK and not self._limit.allows(client):
            app = refused("hurry")
        elif is_here and secrets.compare_digest(key.encode(errors="replace"), self.host_key.encode()):
            app = self._host
        elif served := reader if reader and key == reader.key else self._games.opened_by(key):
            app = self._guest(served, key)
        else:
            app = refused("no_key") if rest else closed_door(self._edition.language)
        await app({**scope, "root_path": f"/{key}"}, receive, send)

    def _guest_routes(self, served: Served, key: str) -> Router:
        api, waiting = Api(refusal_for_guest, MOST_BODY_BYTES), self._updates.setdefault(served, {})
        updates, role = waiting.setdefault(key, Updates(MOST_SCREENS)), _role(served, key)
        served.on_change = lambda: _announce(waiting)

        async def wait(query: ViewQuery) -> None:
            version = updates.version
            if query.after is not None and served.step <= int(query.after):
                await updates.after(version)

        def view(query: ViewQuery) -> SeatView | ReaderView:
            told = None if query.told is None else int(query.told)
            return view_of(served, key, told) if isinstance(served, Sitting) else served.view()

        def decide(query: Nothing, body: PickOption) -> Nothing:
            served.decide(key, body.step, body.option)
            return Nothing()

        def flag(query: Nothing, body: FlagQuestion) -> Nothing:
            served.flag(body.question, body.complaint, body.remark)
            return Nothing()

        def invite(query: Nothing) -> Invitations:
            """The table invites to the game, and any other screen to its own place."""
            invited = served.opened.invitation if isinstance(served, Sitting) and role == "table" else key
            return invitations(self._addresses() if self._addresses else [], self._port, invited)

        api.get("view", ViewQuery, view, wait)
        if isinstance(served, Sitting) and role == "invitation":
            api.post("join", Nothing, JoinPawn, lambda query, body: _join(served, body))
        else:
            api.get("invitations", Nothing, invite)
            api.post("decide", Nothing, PickOption, decide)
            api.post("flag", Nothing, FlagQuestion, flag)
        return self._router(api, role, served if isinstance(served, Sitting) else None)

    def _router(self, api: Api, role: Role, sitting: Sitting | None = None) -> Router:
        def page(request: Request) -> Response:
            kit, has_children = (sitting.opened.kit, "children" in sitting.box.audiences) if sitting else self._kit()
            tag = kit.language if kit else self._edition.language
            box = open_box(kit, has_children=has_children) if kit else None
            lan, language = bool(self._addresses), page_language(tag, "play")
            return json_response(PlayPage(role, lan, self._only_reader, language, words_for(tag, kit), box))

        return Router([*api.routes, Route("/page.json", page), self._pictures, files_route("play/index.html")])

    def _kit(self) -> tuple[Kit | None, bool]:
        """With errors in the edition, the host can still go on with the games that have begun."""
        try:
            kit, questions = self._edition.contents()
        except CallError:
            return None, False
        return kit, any(question.audience == "children" for question in questions)


def _role(served: Served, key: str) -> Role:
    if isinstance(served, QuestionReader):
        return "reader"
    return "table" if key == served.opened.table else "invitation" if key == served.opened.invitation else "seat"


def _announce(waiting: dict[str, Updates]) -> None:
    for updates in waiting.copy().values():
        updates.announce()


def _join(sitting: Sitting, body: JoinPawn) -> KeyPath:
    return KeyPath(f"/{sitting.join(body.phone, body.pawn, body.name, child=body.child)}/")
