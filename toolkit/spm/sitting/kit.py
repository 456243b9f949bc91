"""A game's own copy of the edition, so that an edit changes no game that has begun. It is part of the saved format.

A picture is the name of a file that is kept with the games, or "".
"""

from msgspec import Struct

from spm.engine.box import Box, Variant
from spm.model import Board, Category, Chance, Edition, Effect, HouseRules, Ingredient, Item, Question, Recipe
from spm.model.entries import Audience, Difficulty

Area = tuple[float, float, float, float]
"""Left, top, right and bottom, in mm from the board's top left corner."""


class KitCategory(Struct):
    name: str
    colour: str
    picture: str
    portals: int


class KitCard(Struct):
    name: str
    category: int
    picture: str
    copies: int


class KitRecipe(Struct):
    """`marked` are its five cards, by their places among the kit's."""

    name: str
    picture: str
    marked: list[int]


class KitChance(Struct):
    effect: Effect
    title: str
    text: str
    picture: str
    copies: int


class KitPawn(Struct):
    """`cook` is the number of the cook of ours that it is, or replaces."""

    name: str
    colour: str
    picture: str
    cook: int = 0


class KitBoard(Struct):
    """`squares` gives each letter's category. `origin` is the corner of the first cell, and `ground` is all the map."""

    rows: list[list[str]]
    squares: dict[str, int]
    picture: str
    size: tuple[float, float]
    origin: tuple[float, float]
    pitch: float
    ground: Area
    piles: list[Area]


class KitQuestion(Struct, omit_defaults=True):
    """Results are kept under its `key`. `wording` is a checksum of its texts, and `right` numbers the right choices.

    Of the questions on one card, those of the lowest `rank` are asked first.
    """

    key: str
    wording: str
    question: str
    answer: str
    choices: list[str] = []
    right: list[int] = []
    accept: list[str] = []
    note: str = ""
    topic: str = ""
    markup: bool = False
    difficulty: Difficulty | None = None
    audience: Audience = "adults"
    featured: bool = False
    picture: str = ""
    answer_picture: str = ""
    rank: int = 0


class Kit(Struct):
    """All but the questions. A lone deck has no `board`, and is only for the reader.

    `words` are the few printed ones that the page needs, and `pictures` those that belong to no entry.
    """

    title: str
    language: str
    colours: dict[str, str]
    pictures: dict[str, str]
    words: dict[str, str]
    rules: HouseRules
    categories: list[KitCategory]
    cards: list[KitCard]
    recipes: list[KitRecipe]
    chance: list[KitChance]
    pawns: list[KitPawn]
    cameraman: KitPawn
    board: KitBoard | None


def box_of(kit: Kit, question_cards: list[list[KitQuestion]], variant: Variant | None) -> Box:
    assert kit.board
    piles = [category.name for category in kit.categories]
    recipes = [(recipe.name, [Item(kit.cards[card].name) for card in recipe.marked]) for recipe in kit.recipes]
    edition = Edition(
        title=kit.title,
        rules=kit.rules,
        categories=tuple(Category(category.name, portals=category.portals) for category in kit.categories),
        ingredients=tuple(Ingredient(card.name, piles[card.category], card.copies) for card in kit.cards),
        recipes=tuple(Recipe(name, tuple(collect), utensil) for name, (*collect, utensil) in recipes),
        chance=tuple(Chance(card.effect, card.text, card.copies) for card in kit.chance),
        board=Board(tuple(map(tuple, kit.board.rows)), {sign: piles[n] for sign, n in kit.board.squares.items()}),
    )
    return Box(edition, [[_question(each) for each in card] for card in question_cards], variant, stacked=True)


def _question(kept: KitQuestion) -> Question:
    return Question(
        kept.question,
        kept.answer,
        tuple(kept.choices),
        difficulty=kept.difficulty,
        featured=kept.featured,
        audience=kept.audience,
        markup=kept.markup,
    )
