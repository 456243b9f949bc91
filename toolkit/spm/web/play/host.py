"""What the host may do: start games, list them, and step in."""

import json
from typing import get_args

from starlette.responses import Response

from spm.engine.box import Variant
from spm.pipeline.playing import PlayedEdition
from spm.sitting.games import Games
from spm.sitting.refusals import LONGEST_NAME, TableRefusalError, typed_text
from spm.sitting.sitting import Sitting
from spm.sitting.views import view_of
from spm.web.play import messages
from spm.web.play.messages import GameList, GamePaths, GameQuery, KeyPath, ListedGame, NewGame
from spm.web.play.refusals import fault_of
from spm.web.server.api import Api, Nothing


class Host:
    def __init__(self, edition: PlayedEdition, games: Games) -> None:
        self._edition, self._games = edition, games

    def add_routes(self, api: Api) -> None:
        api.get("games", Nothing, lambda query: self._listed())
        api.post("games", Nothing, NewGame, lambda query, body: self._start(body))
        api.get("games/{game}", GameQuery, lambda query: _paths(self._games.named(query.game)))
        api.post("games/{game}", GameQuery, messages.HostAction, self._act)
        api.get("games/{game}/log", GameQuery, self._log)
        api.post("reader", Nothing, Nothing, lambda query, body: self._reader())

    def _listed(self) -> GameList:
        edition, errors = self._edition.outcome().edition.without_drafts(), self._edition.errors()
        games = []
        for sitting in reversed(self._games.unfinished()):
            view = view_of(sitting, table := sitting.opened.table)
            round_ = view.position.round if view.position else 0
            games.append(ListedGame(sitting.id, f"/{table}/", sitting.saved.entries[-1].at, round_, view.pawns))
        has_choices = any(question.choices for question in edition.questions)
        variants = [variant for variant in get_args(Variant) if has_choices or variant != "choices"]
        faults = list(map(fault_of, (*errors[:5], *self._games.damaged)))
        return GameList(games, faults, variants, can_start=bool(edition.board) and not errors)

    def _start(self, request: NewGame) -> GamePaths:
        """All is checked before the game's file is made."""
        seats = request.seats or []
        pawns = request.pawns or list(range(len(seats)))
        names = [typed_text(name, LONGEST_NAME, "name") for name in request.names or [""] * len(seats)]
        is_whole = len(seats) == len(pawns) == len(names) and pawns == sorted(set(pawns))
        if not is_whole or (seats and "person" not in seats) or not set(request.children) <= set(range(len(seats))):
            raise TableRefusalError("seats")
        kit, questions = self._edition.for_a_game()
        sitting = self._games.start(kit, questions, seed=request.seed, variant=request.variant, skill=request.skill)
        for seat, who in enumerate(seats):
            sitting.seat(pawns[seat], who, names[seat], child=seat in request.children)
        if seats:
            sitting.begin()
        return _paths(sitting)

    def _act(self, query: GameQuery, action: messages.HostAction) -> GamePaths:
        sitting = self._games.named(query.game)
        match action:
            case messages.GivePawn():
                sitting.seat(action.pawn, action.who, child=action.child)
            case messages.BeginGame():
                sitting.begin()
            case messages.TakeAnswerBack():
                sitting.take_back(action.step)
            case messages.CallLastRound():
                sitting.call_last_round()
            case messages.PutGameAway():
                self._games.put_away(query.game)
        return _paths(sitting)

    def _log(self, query: GameQuery) -> Response:
        lines = "".join(json.dumps(event) + "\n" for event in self._games.finished(query.game).log())
        return Response(lines, media_type="application/jsonl")

    def _reader(self) -> KeyPath:
        self._edition.contents()
        reader = self._games.open_reader(self._edition.contents, create=True)
        assert reader
        return KeyPath(f"/{reader.key}/")


def _paths(sitting: Sitting) -> GamePaths:
    with sitting.lock:
        seating = sitting.seating
        keys = [seating.pawns[pawn].key for pawn in seating.began.pawns] if seating.began else []
        return GamePaths(sitting.id, f"/{sitting.opened.table}/", [f"/{key}/" if key else None for key in keys])
