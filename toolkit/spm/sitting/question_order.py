"""The order of a game's questions: those that the folder's games have asked least come first."""

from collections.abc import Mapping, Sequence
from math import ceil

from msgspec.structs import replace

from spm.engine.box import Variant
from spm.engine.dice import Dice
from spm.model.entries import AUDIENCES
from spm.sitting.kit import KitQuestion

MOST_QUESTIONS = 600
"""Of each pile, a game takes no more than these along."""
_TO_PICK_FROM = 6


def in_order(questions: Sequence[KitQuestion], asked: Mapping[str, int], dice: Dice) -> list[KitQuestion]:
    """A featured question is on top (S6) until it has been asked. Equals are shuffled (S4)."""

    def rank(question: KitQuestion) -> int:
        return asked.get(question.key) or -question.featured

    first = sorted(dice.shuffled(questions), key=rank)[:MOST_QUESTIONS]
    return [replace(question, rank=rank(question), featured=rank(question) < 0) for question in first]


def question_cards(
    questions: Sequence[KitQuestion], asked: Mapping[str, int], variant: Variant | None, dice: Dice
) -> list[list[KitQuestion]]:
    """Each has a card of its own, since a die would pick some again before others. For V2 the reader needs several."""
    if variant == "slim":
        return []
    cards = []
    for audience in AUDIENCES:
        usable = [it for it in questions if it.audience == audience and (it.choices or variant != "choices")]
        pile = in_order(usable, asked, dice)
        count = ceil(len(pile) / _TO_PICK_FROM) if variant == "choices" else len(pile)
        cards += [pile[first::count] for first in range(count)]
    return cards
