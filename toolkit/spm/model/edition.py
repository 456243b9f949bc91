"""A whole edition, with `extends` resolved."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from spm.model.board import Board
from spm.model.entries import Category, Chance, Entry, Ingredient, Pawn, Picture, Question, Recipe
from spm.model.names import fold
from spm.model.settings import DealSettings, DeckColours, HouseRules, PrintSettings, TimeModel
from spm.model.translation import Translation


@dataclass(frozen=True, slots=True)
class Edition(Entry):
    """Its `origin` is the `edition` key, or the first file of a lone deck.

    `folders` are the edition's own folder and then those of the editions that it extends. Templates are looked for
    there, and nothing outside them and the shipped assets may be read. `translation` is None in the source language.
    """

    title: str = ""
    language: str = "en"
    questions: tuple[Question, ...] = ()
    categories: tuple[Category, ...] = ()
    ingredients: tuple[Ingredient, ...] = ()
    recipes: tuple[Recipe, ...] = ()
    chance: tuple[Chance, ...] = ()
    board: Board | None = None
    lone_deck: bool = False
    printing: PrintSettings = field(default_factory=PrintSettings)
    seconds: TimeModel = field(default_factory=TimeModel)
    folders: tuple[Path, ...] = field(default=(), compare=False)
    subtitle: str = ""
    dedication: str = ""
    credits: str = ""
    cover: Picture | None = None
    mark: str | Picture = ""
    colours: DeckColours = field(default_factory=DeckColours)
    deal: DealSettings = field(default_factory=DealSettings)
    rules: HouseRules = field(default_factory=HouseRules)
    pawns: tuple[Pawn, ...] = ()
    cameraman: Pawn | None = None
    require: tuple[str, ...] = ()
    translation: Translation | None = None
    _categories: dict[str, Category] = field(default_factory=dict, init=False, repr=False, compare=False)
    _ingredients: dict[str, Ingredient] = field(default_factory=dict, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        # Of two entries with one name, the first counts.
        self._categories.update((fold(category.name), category) for category in reversed(self.categories))
        self._ingredients.update((fold(card.name), card) for card in reversed(self.ingredients))

    def category(self, name: str) -> Category | None:
        return self._categories.get(fold(name))

    def ingredient(self, name: str) -> Ingredient | None:
        return self._ingredients.get(fold(name))

    def without_drafts(self) -> "Edition":
        """With only the questions that are ready, as it is played and printed."""
        ready = tuple(question for question in self.questions if question.status == "ready")
        return self if len(ready) == len(self.questions) else replace(self, questions=ready)

    def counts(self) -> dict[str, int]:
        """Entries, not copies."""
        return {
            "questions": len(self.questions),
            "recipes": len(self.recipes),
            "ingredients": len(self.ingredients),
            "categories": len(self.categories),
            "chance": len(self.chance),
        }
