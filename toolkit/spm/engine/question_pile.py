"""A pile of question cards during a game (S4, S6, Q5)."""

from collections.abc import Sequence

from spm.engine.dice import Dice


class QuestionPile:
    """It is shuffled card by card as it is used, since a game reads few of what may be thousands."""

    __slots__ = ("_featured", "_unshuffled", "cards", "taken")

    def __init__(self, featured: Sequence[int], others: Sequence[int], *, stacked: bool = False) -> None:
        self.cards = [*featured, *others]
        self.taken = 0
        self._featured = len(featured)
        self._unshuffled = 0 if stacked else len(self.cards)

    def take(self, dice: Dice) -> int:
        """A used card goes under the pile (Q5), so the second time through has the order of the first."""
        cards, taken = self.cards, self.taken
        if taken < self._unshuffled:  # S4
            other = dice.pick(range(taken, self._featured if taken < self._featured else len(cards)))  # S6
            cards[taken], cards[other] = cards[other], cards[taken]
        self.taken += 1
        return cards[taken % len(cards)]
