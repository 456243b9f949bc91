"""What is in the box: an edition's board and cards, numbered once for any number of games."""

from collections.abc import Sequence
from copy import copy
from dataclasses import astuple, dataclass, replace
from typing import Literal

from spm.engine.floor import Floor
from spm.model import Board, CallError, Edition, Question, fold
from spm.model.entries import AUDIENCES, Audience

Variant = Literal["slim", "choices"]
SEATS = range(3, 7)
"""Three to six players (S1)."""


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One physical card of a category. Identical cards have the same `kind`."""

    number: int
    kind: int
    category: int
    portal: bool


class Box:
    """Categories and recipes are numbered in the edition's order. Kinds are its ingredients, then a portal a category.

    The edition must be valid and whole. `question_cards` says which questions share a card. If they are
    `stacked`, they are drawn in that order, and a card with one question needs no roll.
    """

    def __init__(
        self,
        edition: Edition,
        question_cards: Sequence[Sequence[Question]],
        variant: Variant | None = None,
        *,
        stacked: bool = False,
    ) -> None:
        if edition.board is None:
            raise CallError("there is no board to play on")
        self.audiences = {
            asked.audience for card in question_cards for asked in card if asked.choices or variant != "choices"
        }
        """Whose piles have a question that can be asked (S7, V2)."""
        if variant == "choices" and not self.audiences:
            raise CallError(
                "the variant `choices` asks only questions with choices, and this edition has none",
                "Give some questions `choices`, or play without --variant.",
            )
        self.edition = edition
        self.variant = variant
        self.rules = edition.rules
        self.question_cards = question_cards
        self.stacked = stacked
        self.featured = [card for card, held in enumerate(question_cards) if held[0].featured]
        self.question_piles: dict[Audience, tuple[list[int], list[int]]] = {whose: ([], []) for whose in AUDIENCES}
        """Each pile's featured cards and its others (S6, S7)."""
        for card, held in enumerate(question_cards):
            self.question_piles[held[0].audience][not held[0].featured].append(card)
        self.needs_roll = [len(held) > 1 or not (stacked or held[0].has_own_card) for held in question_cards]  # Q5
        self.own_questions = {
            (card, place)
            for card, held in enumerate(question_cards)
            for place, asked in enumerate(held)
            if not asked.origin.inherited
        }
        self._categories = categories = {
            fold(category.name): number for number, category in enumerate(edition.categories)
        }
        kinds = {fold(ingredient.name): kind for kind, ingredient in enumerate(edition.ingredients)}
        self.floor = Floor(edition.board, categories, edition.rules)
        self.first_portal = len(edition.ingredients)
        self.category_of = [categories[fold(entry.category)] for entry in edition.ingredients]
        self.category_of += range(len(edition.categories))
        self.recipes = [tuple(kinds[fold(item.name)] for item in recipe.marked) for recipe in edition.recipes]
        self.chance = [entry for entry in edition.chance for _ in range(entry.copies)]
        self._fill((*(entry.copies for entry in edition.ingredients), *(entry.portals for entry in edition.categories)))

    def audience_of(self, *, child: bool) -> Audience:
        """Whose pile a player draws from (S7). Where only one has questions to ask, everybody uses that one."""
        return "children" if "children" in self.audiences and (child or "adults" not in self.audiences) else "adults"

    def cards_for(self, audience: Audience) -> list[Sequence[Question]]:
        return [card for card in self.question_cards if card[0].audience == audience]

    def with_copies(self, copies: tuple[int, ...]) -> "Box":
        """The same box with another number of each kind. It shares the routes that have been worked out."""
        other = copy(self)
        other._fill(copies)
        return other

    def with_board(self, board: Board) -> "Box":
        """The same cards on another board."""
        other = copy(self)
        other.edition = replace(self.edition, board=board)
        other.floor = Floor(board, self._categories, self.rules)
        return other

    def fingerprint(self) -> tuple[object, ...]:
        """All that bears on the course of a game or on what is counted of it, as plain data, and no name or wording.

        Two boxes with the same fingerprint play the same games, so it can be the key of a cache.
        """
        floor = self.floor
        questions = tuple(
            tuple((asked.difficulty or "", len(asked.choices), asked.origin.inherited) for asked in card)
            for card in self.question_cards
        )
        return (
            self.variant or "",
            astuple(self.rules),
            tuple(zip(floor.neighbours, floor.in_kitchen, floor.is_machine, floor.category_at, strict=True)),
            tuple(self.category_of),
            self.first_portal,
            self.copies,
            tuple(self.recipes),
            tuple(card.effect for card in self.chance),
            questions,
            tuple((card[0].audience, card[0].featured, card[0].has_own_card) for card in self.question_cards),
        )

    def _fill(self, copies: tuple[int, ...]) -> None:
        self.copies = copies
        self.cards: list[Card] = []
        self.piles: list[list[Card]] = [[] for _ in self.edition.categories]
        for kind, category in enumerate(self.category_of):
            for _ in range(self.copies[kind]):
                card = Card(len(self.cards), kind, category, kind >= self.first_portal)
                self.cards.append(card)
                self.piles[category].append(card)

    def name(self, kind: int) -> str:
        if kind < self.first_portal:
            return self.edition.ingredients[kind].name
        return f"{self.edition.categories[kind - self.first_portal].name} portal"
