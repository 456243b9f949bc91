"""What happens on a category square (Q1 to Q5, S7, V1, V2, X2, X7)."""

from collections.abc import Iterator

from spm.engine.game import Game
from spm.engine.player import IllegalChoiceError
from spm.engine.watcher import Stop
from spm.model import Question

PRIZE = 3


def play_for_cards(game: Game, seat: int, category: int) -> None:
    """A right answer wins three cards (Q2). A wrong one passes the question on (Q3, X2)."""
    if not game.can_draw(category):
        return
    if game.box.variant == "slim":  # V1
        game.draw(seat, category, PRIZE, "square")
        return
    card, place = _pick_by_reader(game, seat) if game.box.variant == "choices" else _pick_by_die(game, seat)
    game.question = card, place
    game.table.asked.add(game.question)
    game.watcher.asked(seat, card, place)
    question = game.box.question_cards[card][place]
    for answerer, left, reason in _going_round(game, seat, question):
        if reason:
            game.watcher.stopped_passing(reason)
            return
        right = game.players[answerer].answer(question.difficulty, left, question.audience)
        game.watcher.answered(answerer, right)
        if right:
            game.draw(answerer, category, PRIZE, "answer" if answerer == seat else "passed")
            return


def answerers(game: Game, seat: int, question: Question) -> list[int]:
    """The seats that get a try, in their order, if each of them misses."""
    return [answerer for answerer, _, reason in _going_round(game, seat, question) if not reason]


def _going_round(game: Game, seat: int, question: Question) -> Iterator[tuple[int, int, Stop | None]]:
    """Each seat that the question comes to, and the choices left. The last may have a reason to get no try."""
    for missed in range(_tries(game)):
        answerer, left = (seat + missed) % game.seats, max(len(question.choices) - missed, 0)
        reason = _stop(game, question, left, answerer) if missed else None
        yield answerer, left, reason
        if reason:
            return


def _tries(game: Game) -> int:
    """The player and the one to the left (Q3); or everyone but the reader, or the player alone (X2)."""
    passing = game.rules.passing
    return 2 if passing == "left" else game.seats - 1 if passing == "round" else 1


def _stop(game: Game, question: Question, choices_left: int, seat: int) -> Stop | None:
    """A last choice may be barred from passing on (X7), and a children's question passes only to a child (S7)."""
    if choices_left == 1 and game.rules.last_choice == "stops":
        return "last_choice"
    return "adult" if question.for_children and game.table.audiences[seat] == "adults" else None


def _pick_by_die(game: Game, seat: int) -> tuple[int, int]:
    """The die picks a question (Q1), and is rolled again at an empty place. Some cards need no roll (Q5)."""
    card = _take_card(game, seat)
    if not game.box.needs_roll[card]:
        return card, 0
    while True:
        number = game.dice.roll()
        game.watcher.rolled_for_question(seat, number)
        if number <= len(game.box.question_cards[card]):
            return card, number - 1


def _pick_by_reader(game: Game, seat: int) -> tuple[int, int]:
    """The reader picks a question with choices, from the first card that has one (V2)."""
    reader = game.right_of(seat)
    while True:
        card = _take_card(game, seat)
        if places := [place for place, question in enumerate(game.box.question_cards[card]) if question.choices]:
            place = game.players[reader].pick_question(card, places)
            if place not in places:
                raise IllegalChoiceError(place)
            return card, place


def _take_card(game: Game, seat: int) -> int:
    """The player to the right takes it (Q1), from the pile of the player whose turn it is (S7)."""
    card = game.question_piles[game.table.audiences[seat]].take(game.dice)
    game.watcher.took_question_card(game.right_of(seat), card)
    return card
