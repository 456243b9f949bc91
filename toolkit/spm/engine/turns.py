"""A game from turn to turn: rolling, moving, and what a move sets off."""

from collections.abc import Sequence

from spm.engine.chance import draw_chance_card
from spm.engine.game import Game
from spm.engine.player import IllegalChoiceError, Player
from spm.engine.questions import PRIZE, play_for_cards


def play(game: Game, players: Sequence[Player], most_turns: int) -> None:
    """Play until someone wins or `most_turns` have been taken. The first seat begins; play passes left (S1)."""
    game.players = players
    skips = game.table.skips
    seat = 0
    while game.winner is None and game.turns < most_turns:
        if skips[seat]:
            skips[seat] -= 1
            game.watcher.missed_turn(seat)
        elif take_turn(game, seat):
            continue
        seat = game.left_of(seat)
        if not seat and game.winner is None:
            _end_round(game)


def _end_round(game: Game) -> None:
    """Once the last round is over, a player who alone has the most closed cards wins (X6)."""
    closed, last = game.table.closed, game.rules.rounds
    if last is not None and game.round >= last and closed.count(max(closed)) == 1:
        game.winner = closed.index(max(closed))
    else:
        game.round += 1


def take_turn(game: Game, seat: int) -> bool:
    """Play one turn, and say whether it earned another."""
    game.seat = seat
    game.turns += 1
    game.watcher.began_turn(seat)
    if game.table.immunities[seat] and game.rules.immunity == "anywhere":
        _offer_immunity(game, seat)
        if game.winner is not None:
            return False
    steps = game.dice.roll()
    game.watcher.rolled(seat, steps)
    _move(game, seat, steps)
    return steps == 6 and game.winner is None and draw_chance_card(game, seat) == "again"  # T2, T4


def _offer_immunity(game: Game, seat: int) -> None:
    """Immunity lifts a block and gives three cards of that category with no question (H4, X5)."""
    category = game.blocked()
    if category is not None and game.players[seat].use_immunity(category):
        game.spend_immunity(seat, category)
        game.draw(seat, category, PRIZE, "immunity")


def _move(game: Game, seat: int, steps: int) -> None:
    """Move the pawn or the cameraman (T1); on a six only him (T2). Only a pawn that is stuck may wait (T3)."""
    floor, table = game.floor, game.table
    pawns, cameraman = table.pawns, table.cameraman
    pawn = pawns[seat]
    pawn_ends = floor.pawn_moves(pawn, steps, pawns, cameraman) if steps < 6 else ()
    cameraman_ends = floor.cameraman_moves(cameraman, steps, pawns, pawn)
    if not pawn_ends and not cameraman_ends:  # T3, T4
        game.watcher.waited(seat)
        return
    may_wait = steps < 6 and not pawn_ends
    move = game.players[seat].move(pawn_ends, cameraman_ends, may_wait)
    if move is None:
        if not may_wait:
            raise IllegalChoiceError("waiting")
        game.watcher.waited(seat)
        return
    piece, end = move
    if piece == "pawn" and end in pawn_ends:
        pawns[seat] = end
        game.watcher.moved(seat, piece, pawn, end, steps)
        if (category := floor.category_at[end]) is None:
            if floor.is_machine[end]:
                game.offer_open_cards(seat, "machine")
        elif table.immunities[seat] and game.rules.immunity == "on-square" and category == game.blocked():
            _offer_immunity(game, seat)
        else:
            play_for_cards(game, seat, category)
    elif piece == "cameraman" and end in cameraman_ends:
        table.cameraman = end
        game.watcher.moved(seat, piece, cameraman, end, steps)
        if end in pawns:
            _hit(game, seat, pawns.index(end))
    else:
        raise IllegalChoiceError(move)


def _hit(game: Game, seat: int, victim: int) -> None:
    """The pawn goes to start and a closed card is taken unseen (C2), unless its owner has immunity (H3)."""
    game.watcher.hit(seat, victim)
    if game.table.immunities[victim]:
        game.spend_immunity(victim, None)
        return
    game.send_to_start(victim)
    if closed := game.hands[victim].closed:
        game.hand_over(victim, seat, game.dice.pick(closed), "cameraman")
