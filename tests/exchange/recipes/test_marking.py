"""Which of two lines is marked, for each thing that speaks for or against one."""

from dataclasses import replace

import pytest

from spm.exchange.recipes.amounts import ingredient_in
from spm.exchange.recipes.kitchen import Kitchen
from spm.exchange.recipes.marking import mark
from spm.exchange.recipes.raw import RawRecipe
from spm.exchange.recipes.words import languages
from spm.model import Category, Edition, Ingredient

PILES = {
    "Fridge": "Milk Butter Cream Cheese",
    "Pantry": "Rice Flour",
    "Garden": "Dill",
    "Butcher": "Bacon",
    "Sea": "Cod",
}
EDITION = Edition(
    categories=(*map(Category, PILES), Category("Drawer", utensils=True)),
    ingredients=tuple(Ingredient(name, pile) for pile, names in PILES.items() for name in names.split()),
)


@pytest.mark.parametrize(
    ("name", "lines", "left"),
    [
        ("Stew", "1 milk, 1 rice, 1 dill, 1 cod, 1 bacon", "bacon"),
        ("Stew", "1 milk, 1 rice, 1 dill, cod, 1 bacon", "cod"),
        ("Stew", "1 milk, 1 rice, 1 dill, 1 butter, bacon", "butter"),
        ("Butter stew", "1 milk, 1 rice, 1 dill, 1 bacon, 1 butter", "milk"),
        ("Milk and butter stew", "1 milk, 1 rice, 1 dill, 1 bacon, 1 butter", "bacon"),
        ("Stew", "1 milk, 1 butter, 1 rice, 1 leek, 1 cream", "leek"),
        ("Stew", "1 milk, 1 butter, 1 cream, 1 cheese, 1 salmon", "cheese"),
        ("Stew", "1 milk, 1 butter, 1 cream, 1 zzz, 1 cheese", "zzz"),
        ("Stew", "1 milk, 1 rice, 1 dill, 1 salt, zzz", "salt"),
    ],
)
def test_the_line_that_most_speaks_against_is_left_unmarked(name, lines, left):
    recipe = RawRecipe(1, name, list(map(ingredient_in, lines.split(", "))))
    assert [item.name for item in mark(recipe, Kitchen(EDITION)).also] == [left]


def marking_of(lines, edition=EDITION, name="Stew", **more):
    return mark(
        RawRecipe(1, name, list(map(ingredient_in, ["1 milk", "1 rice", "1 dill", *lines])), **more), Kitchen(edition)
    )


@pytest.mark.parametrize(
    ("name", "first", "worth"),
    [
        ("Stew", "bacon", 80),
        ("Stew", "1 butter", 110),
        ("Cod with milk, rice and dill", "1 bacon", 120),
        ("Stew", "1 salmon", 300),
        ("Stew", "1 zzz", 660),
        ("Stew", "1 salt", 1410),
    ],
)
@pytest.mark.parametrize(("further", "takes_cod"), [(-1, True), (1, False)])
def test_each_thing_that_speaks_against_a_line_is_worth_so_many_lines(name, first, worth, further, takes_cod):
    marking = marking_of([first, *["-"] * (worth + further - 1), "1 cod"], name=name)
    assert (marking.collect[-1].card.name == "Cod") == takes_cod


def test_a_new_card_is_named_by_three_words_and_an_own_one_is_known_by_four():
    assert marking_of(["1 www xxx yyy zzz"]).collect[-1].card.name == "Xxx yyy zzz"
    for name, is_new in (("Www xxx yyy zzz", False), ("Vvv www xxx yyy zzz", True)):
        edition = replace(EDITION, ingredients=(*EDITION.ingredients, Ingredient(name, "Sea")))
        assert marking_of([f"1 {name}"], edition).collect[-1].is_new == is_new


@pytest.mark.parametrize(("length", "reason"), [(29, "named"), (30, "guessed")])
def test_a_long_line_of_equipment_names_no_utensil(length, reason):
    assert marking_of(["1 cod"], utensils=["z" * length]).utensil.reason == reason


def test_a_stem_keeps_three_letters():
    assert languages()["en"].stems("rye pies eggs") == ("rye", "pie", "egg")
