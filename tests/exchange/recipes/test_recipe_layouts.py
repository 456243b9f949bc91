"""Recipes in Word, in tables and in older programs' formats, and a text on each side of each threshold."""

import json

import pytest

from spm.exchange.recipes.reader import read_recipes

LIST = "200 g flour\n2 eggs\n3 dl milk\n"
MEAL_MASTER = """---------- Recipe via Meal-Master (tm) v8.05
      Title: Leek pie
      Yield: 6 servings
MMMMM------PASTRY------
  1 1/2 c  Flour                               1 pn Salt
      2 T  Butter
           -softened

  Rub it in,
  and bake.
-----
"""


def recipe_in(text, **options):
    file = read_recipes(text.encode(), "x.txt", **options)
    return file and file.recipes[0]


def read_sample(path):
    return read_recipes(path.read_bytes(), str(path))


def words(count):
    return " ".join(["Stir", *["it"] * (count - 1)])


@pytest.mark.parametrize(
    "name", ["mealmaster.mmf", "script-after-the-steps.md", "shopping-list-table.md", "word-recipe-in-a-table.docx"]
)
def test_each_layout_gives_the_same_soup(samples, name):
    (recipe,) = read_sample(samples / "misread/recipes" / name).recipes
    names = {line.name.lower() for line in recipe.ingredients}
    assert (recipe.name, names, len(recipe.steps)) == (
        "Carrot soup",
        {"carrots", "onion", "butter", "stock", "orange"},
        3,
    )


def test_meal_master_has_groups_two_columns_and_several_recipes():
    first, second = read_recipes((MEAL_MASTER * 2).encode(), "x.mmf").recipes
    assert [line.text for line in first.ingredients] == ["1 1/2 cup Flour", "1 pinch Salt", "2 tbsp Butter softened"]
    assert (first.serves, first.ingredients[0].group, first.steps) == ("6", "Pastry", ["Rub it in, and bake."])
    assert second.line == 12


def test_mealie_s_amounts_are_shown_as_mealie_shows_them(samples):
    (recipe,) = read_sample(samples / "misread/unchecked/mealie.json").recipes
    assert (recipe.serves, recipe.time) == ("24 cookies", "25 min")
    assert [line.text for line in recipe.ingredients[:4]] == [
        "3 eggs",
        "⅓ cup milk",
        "2 cups oats",
        "100 g butter, soft",
    ]


def test_a_name_in_cooklang_may_have_a_full_stop(samples):
    assert read_sample(samples / "misread/unchecked/spec.cook").recipes[0].ingredients[-1].text == "50 g St. Agur"


def test_a_cookbook_s_own_title_is_not_its_recipe_s():
    recipe = recipe_in(f"Recipes\n\nPancakes\n\n{LIST}\nFry them thin.")
    assert (recipe.name, recipe.story) == ("Pancakes", "")


def test_a_text_is_one_reading_among_others_unless_it_is_forced():
    file = read_recipes(
        f"Pancakes\n\n{LIST}zzz\n\nFry them thin.\n\nWhy not have two, or even three?".encode(), "x.txt"
    )
    assert (file.announced, file.explained, file.resolved) == (False, pytest.approx(6 / 7), 3 / 4)
    unknown = "Ruisleipä\n\nIngredients\nruisjauho\nvesi\n"
    assert (recipe_in(unknown), len(recipe_in(unknown, forced=True).ingredients)) == (None, 2)


@pytest.mark.parametrize(("line", "steps"), [("Sea salt.", 0), ("Fry them thin.", 1), (words(11), 0), (words(12), 1)])
def test_a_sentence_ends_the_ingredients(line, steps):
    assert len(recipe_in(f"Pancakes\n\nIngredients\n{LIST}{line}").steps) == steps


@pytest.mark.parametrize(("count", "group"), [(3, True), (4, False)])
def test_a_short_line_with_a_colon_names_a_group_and_a_longer_one_is_a_step(count, group):
    recipe = recipe_in(f"Pancakes\n\n{LIST}\n{words(count)}:\n1 dl sugar\n\nFry them thin.")
    assert bool(recipe.ingredients[-1].group) == group


@pytest.mark.parametrize(("length", "steps"), [(45, 2), (46, 1)])
def test_a_full_line_goes_on_in_the_next(length, steps):
    assert (
        len(recipe_in(f"Pancakes\nIngredients\n{LIST}Method\n{'Fry '.ljust(length, 'o')}\nFlip them.").steps) == steps
    )


@pytest.mark.parametrize(("length", "titled"), [(70, True), (71, False)])
def test_a_long_first_line_is_no_title(length, titled):
    assert (recipe_in(f"{'P' + 'a' * (length - 1)}\n\n{LIST}\nFry them thin.").name != "X") == titled


@pytest.mark.parametrize(("second", "found"), [("2 zzz", False), ("2 eggs", True)])
def test_two_known_foods_make_a_list_one_of_ingredients(second, found):
    assert bool(recipe_in(f"Pancakes\n\n200 g flour\n{second}\nyyy\n\nFry them thin.")) == found


@pytest.mark.parametrize(
    "top",
    [
        "---\ntitle: Pancakes\n\ncooked by: Ann\n---\nPancakes",
        '+++\ntitle = "Pancakes"\ndate = 2020-01-02\n+++',
        "**Pancakes**",
    ],
)
def test_the_title_may_be_in_front_matter_or_in_bold(top):
    recipe = recipe_in(f"{top}\n\n{LIST}\nFry them thin.")
    assert (recipe.name, recipe.story) == ("Pancakes", "")


def test_a_cookbook_s_numbers_are_no_part_of_its_titles():
    text = f"# 1. Pancakes\n\n{LIST}\nFry them thin.\n\n# 2. Waffles\n\n{LIST}\nBake them well."
    assert [recipe.name for recipe in read_recipes(text.encode(), "x.md").recipes] == ["Pancakes", "Waffles"]


def test_a_new_page_may_begin_the_next_recipe():
    text = f"Pancakes\n\n{LIST}\nFry them thin.\n\fWaffles\n\n{LIST}\nBake them well."
    assert [recipe.name for recipe in read_recipes(text.encode(), "x.txt").recipes] == ["Pancakes", "Waffles"]


@pytest.mark.parametrize("title", ["Shopping", "Shopping list:", "# Einkaufsliste", "Saturday"])
def test_a_list_of_foods_with_no_method_is_a_recipe_only_by_its_heading_or_its_spoons(title):
    assert recipe_in(f"{title}\n{LIST}toothpaste") is None
    assert len(recipe_in(f"{title}\n{LIST}", forced=True).ingredients) == 3
    assert len(recipe_in(f"Pancakes\nIngredients\n{LIST}").ingredients) == 3
    assert len(recipe_in(f"Pancakes\n{LIST}1 tsp salt").ingredients) == 4


@pytest.mark.parametrize(("length", "steps"), [(39, 1), (40, 2)])
def test_a_short_line_with_a_colon_heads_the_next_step(length, steps):
    heading = "Fry ".ljust(length - 1, "o")
    assert len(recipe_in(f"Pancakes\nIngredients\n{LIST}Method\n\n{heading}:\n\nFlip them.").steps) == steps


@pytest.mark.parametrize(("between", "recipes"), [(1, 2), (2, 1)])
def test_a_numbered_line_is_a_title_only_just_above_its_list(between, recipes):
    remarks = "They are crisp.\n" * between
    text = f"1. Pancakes\n\n{LIST}\nFry them thin.\n\n2. Waffles\n\n{remarks}\n{LIST}\nBake them well."
    assert len(read_recipes(text.encode(), "x.txt").recipes) == recipes


@pytest.mark.parametrize(("empty", "found"), [(396, True), (397, False)])
def test_a_recipe_has_to_show_within_four_hundred_lines(empty, found):
    assert bool(recipe_in("Pancakes" + "\n" * (empty + 1) + "Ingredients\n200 g flour\n2 eggs")) == found


@pytest.mark.parametrize(("marks", "asked", "found"), [(3, 0, True), (2, 0, False), (5, 2, True), (4, 2, False)])
def test_cooklang_without_its_suffix_is_known_by_its_marks(marks, asked, found):
    assert bool(recipe_in("Add @rye{1%kg}. " * marks + "Why? " * asked)) == found


@pytest.mark.parametrize(("shared", "repeated"), [(30, False), (29, True)])
def test_a_step_s_name_is_dropped_if_it_only_begins_the_text(shared, repeated):
    step = {"name": "a" * shared + "b", "text": "a" * shared + "c"}
    recipe = recipe_in(json.dumps({"name": "Pie", "ingredients": ["rye"], "steps": [step]}))
    assert ("b: " in recipe.steps[0]) == repeated


@pytest.mark.parametrize(
    ("lines", "found"),
    [
        ("2 pory|1 cebula|3 buraki|1 seler", True),
        ("2 pory|1 cebula|3 buraki|sól", False),
        ("1 por|2 cebule|3 buraki|4 selery", False),
    ],
)
def test_four_amounts_that_count_nothing_make_a_list_of_unknown_foods(lines, found):
    text = "Zupa\n\n" + lines.replace("|", "\n") + "\n\nGotuj to wszystko razem."
    assert bool(read_recipes(text.encode(), "zupa.txt")) == found


def test_a_title_needs_no_space_after_its_hash():
    assert recipe_in(f"#Pancakes\n---\n## Ingredients\n{LIST}\n## Method\nFry them.").name == "Pancakes"


def test_a_long_step_that_begins_like_a_measure_is_no_ingredient():
    step = "1st: warm the milk in a wide pan until it just begins to steam"
    recipe = recipe_in(f"Pancakes\n\n{LIST}\nThese are best on Sundays.\n\n{step}\n\nFry them thin.")
    assert (len(recipe.ingredients), recipe.steps[1]) == (3, step)
