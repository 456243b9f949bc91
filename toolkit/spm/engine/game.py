"""The state of one game, and the ways in which cards and pieces change place."""

from collections import deque
from collections.abc import Collection, Sequence

from spm.engine.box import SEATS, Box, Card
from spm.engine.dice import Dice
from spm.engine.floor import START, TERRACE
from spm.engine.hand import MARKED, Hand
from spm.engine.player import IllegalChoiceError, Player, View
from spm.engine.question_pile import QuestionPile
from spm.engine.table import Table
from spm.engine.watcher import Cause, Watcher


def deal_recipes(box: Box, seats: int, dice: Dice) -> list[int]:
    """A recipe for each seat (S2). This is the first use of a game's dice."""
    return dice.shuffled(range(len(box.recipes)))[:seats]


class Game:
    """A game that is set up (S1 to S7). Seats count from 0, and a pile's top card is its first.

    `children` are the seats that the table agrees to count as children.
    """

    def __init__(self, box: Box, seats: int, seed: int, children: Collection[int] = ()) -> None:
        if seats not in SEATS:
            raise ValueError(f"the game is for {SEATS[0]} to {SEATS[-1]} players, not {seats}")
        self.box = box
        self.floor = box.floor
        self.rules = box.rules
        self.seats = seats
        self.dice = dice = Dice(seed)
        self.table = Table(box, seats, children)
        recipes = deal_recipes(box, seats, dice)
        self.hands = [Hand(box, self.table, seat, recipe) for seat, recipe in enumerate(recipes)]
        self.piles = [dice.shuffled(pile) for pile in box.piles]
        self.chance = deque(dice.shuffled(range(len(box.chance))))
        self.discards: list[int] = []
        self.question_piles = {
            audience: QuestionPile(*cards, stacked=box.stacked) for audience, cards in box.question_piles.items()
        }
        self.players: Sequence[Player] = ()
        self.watcher = Watcher()
        self.seat = 0
        """Whose turn it is."""
        self.question = 0, 0
        """The card and the place of the question that was asked last."""
        self.turns = 0
        self.round = 1
        self.winner: int | None = None

    def view(self, seat: int) -> View:
        return View(seat, self.hands[seat], self.table)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def right_of(self, seat: int) -> int:
        return (seat - 1) % self.seats

    def won_on_rounds(self) -> bool:
        """Whether the winner had only the most closed cards, and not all five (X6)."""
        return self.winner is not None and self.table.closed[self.winner] < MARKED

    def blocked(self) -> int | None:
        """The category that the cameraman stands on (C3)."""
        return self.floor.category_at[self.table.cameraman]

    def can_draw(self, category: int) -> bool:
        """Not from an empty pile (Q4), nor from any square of a blocked category (C3)."""
        return bool(self.piles[category]) and category != self.blocked()

    def draw(self, seat: int, category: int, count: int, cause: Cause) -> None:
        """Take cards from the top of a pile, or as many as it has (Q4)."""
        pile = self.piles[category]
        cards = pile[:count]
        del pile[:count]
        if not pile:
            self.table.stocked &= ~(1 << category)
        self.hands[seat].receive(cards)
        self._check_for_win(seat)
        self.watcher.drew(seat, category, cards, cause)

    def put_under(self, card: Card) -> None:
        self.piles[card.category].append(card)
        self.table.stocked |= 1 << card.category

    def hand_over(self, giver: int, taker: int, card: Card, cause: Cause) -> None:
        hand = self.hands[giver]
        if card in hand.closed:
            hand.give_closed(card)
        else:
            hand.give_open(card)
        self.hands[taker].receive((card,))
        self._check_for_win(taker, giver)
        self.watcher.handed(giver, taker, card, cause)

    def offer_open_cards(self, seat: int, cause: Cause) -> None:
        """The player may take one open card from another player (K4)."""
        others = [other for other in range(self.seats) if other != seat]
        offered = [card for other in others for card in self.table.open[other]]
        if offered and (card := self.players[seat].take(offered)):
            for other in others:
                if card in self.table.open[other]:
                    self.hand_over(other, seat, card, cause)
                    return
            raise IllegalChoiceError(card)

    def send_to_start(self, seat: int) -> None:
        self.table.pawns[seat] = START
        self.watcher.sent_to_start(seat)

    def send_to_terrace(self) -> None:
        self.table.cameraman = TERRACE
        self.watcher.sent_to_terrace()

    def spend_immunity(self, seat: int, category: int | None) -> None:
        """The card is used once and discarded (H2), and the cameraman goes to the terrace (H3, H4)."""
        card = self.table.immunities[seat].pop(0)
        self.discards.append(card)
        self.watcher.used_immunity(seat, card, category)
        self.send_to_terrace()

    def _check_for_win(self, *seats: int) -> None:
        """The first of them with five closed cards wins (W1). Losing a card can close two others (X4)."""
        for seat in seats:
            if self.table.closed[seat] == MARKED:
                self.winner = seat
                return
