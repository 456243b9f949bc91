"""What a seat may see. Nothing about a game reaches a screen but through `view_of`."""

from typing import Any

from msgspec.structs import replace

from spm.engine.game import Game
from spm.sitting.kit import Kit
from spm.sitting.paused_game import Due, PausedGame
from spm.sitting.refusals import TableRefusalError
from spm.sitting.seating import PAWNS
from spm.sitting.shown import (
    Awaited,
    Judged,
    SeatView,
    ShownDecision,
    ShownHand,
    ShownOption,
    ShownPawn,
    shown_answer,
    shown_question,
)
from spm.sitting.sitting import Sitting
from spm.sitting.story import position_of, route_of

_RECENT, _MOST_EVENTS = 16, 120


def view_of(sitting: Sitting, key: str, told: int | None = None) -> SeatView:
    """The table's key has no seat, and the invitation's sees only the pawns. The story is given from event `told`."""
    with sitting.lock:
        if not sitting.opens(key):
            raise TableRefusalError("no_key")
        seating, paused, seat = sitting.seating, sitting.paused, sitting.seat_with(key)
        view = SeatView(
            game=sitting.id,
            step=sitting.step,
            over=sitting.is_over,
            variant=sitting.opened.variant,
            pawns=[_pawn(sitting, pawn) for pawn in PAWNS],
            pawn=seating.pawn_with(key),
            seats=seating.began.pawns if seating.began else [],
        )
        if not paused or key == sitting.opened.invitation:
            return view
        game, events = paused.game, sitting.story.events
        view.position, view.last_round, view.winner = position_of(game), game.rules.rounds, game.winner
        view.told, view.rewrites, view.judged = len(events), sitting.rewrites, _judged(sitting, game)
        first = max(len(events) - _RECENT if told is None else told, len(events) - _MOST_EVENTS, 0)
        view.story = [
            replace(it.public, cards=list(it.cards)) if seat in it.witnesses else it.public for it in events[first:]
        ]
        view.hands = [_hand(sitting.opened.kit, game, n) if view.over or n == seat else None for n in range(game.seats)]
        if due := paused.due:
            decision = _decision(sitting, paused, due)
            moves = decision.options if due.kind == "move" else []
            view.awaited = Awaited(
                "reveal" if decision.kind == "reveal" else due.kind, sitting.decider(), due.seat, moves
            )
            view.decision = decision if seat == view.awaited.seat else None
        return view


def _pawn(sitting: Sitting, pawn: int) -> ShownPawn:
    seating, seated = sitting.seating, sitting.seating.who(pawn)
    children = [seating.began.pawns[seat] for seat in seating.began.children] if seating.began else None
    child = seated.child if children is None else pawn in children
    return ShownPawn(seated.who, seating.names(pawn), child, seating.is_free(pawn) and not sitting.is_over)


def _hand(kit: Kit, game: Game, seat: int) -> ShownHand:
    hand = game.hands[seat]
    recipe, spare = kit.recipes[hand.recipe], [card.kind for card in hand.closed if card.portal]
    covers: list[int | None] = []
    for kind in recipe.marked:
        portal = game.box.first_portal + game.box.category_of[kind]
        stand_in = spare.pop(spare.index(portal)) if kind in hand.lacking and portal in spare else None
        covers.append(stand_in if kind in hand.lacking else kind)
    return ShownHand(recipe.name, recipe.picture, recipe.marked, covers)


def _judged(sitting: Sitting, game: Game) -> Judged | None:
    if (place := sitting.last_judged()) is None:
        return None
    event, _, turn = sitting.story.answers[place]
    assert event.question
    return Judged(event.seat, bool(event.right), event.question.text, game.turns - turn)


def _decision(sitting: Sitting, paused: PausedGame, due: Due) -> ShownDecision:
    if sitting.must_reveal():
        return ShownDecision("reveal", [ShownOption("reveal")])
    options = [_option(sitting, paused, due, pick.partition(" ")[0], value) for pick, value in due.options.items()]
    judged, language = paused.asking if due.kind == "judge" else None, sitting.opened.kit.language
    return ShownDecision(due.kind, options, shown_answer(judged.question, language) if judged else None)


def _option(sitting: Sitting, paused: PausedGame, due: Due, name: str, value: Any) -> ShownOption:
    game, table = paused.game, paused.game.table
    match name:
        case "pawn" | "cameraman":
            origin, end = table.pawns[due.seat] if name == "pawn" else table.cameraman, value[1]
            victim = table.pawns.index(end) if end in table.pawns else None
            return ShownOption(name, route_of(game, origin, end, sitting.story.steps), seat=victim)
        case "card":
            return ShownOption(
                name, number=value.kind, seat=next(n for n, its in enumerate(table.open) if value in its)
            )
        case "question":
            question = paused.questions[value[0]][value[1]]
            return ShownOption(name, question=shown_question(question, -1, sitting.opened.kit.language))
        case "choice" | "pile":
            return ShownOption(name, number=value)
    return ShownOption(name)
