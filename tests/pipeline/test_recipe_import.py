import base64
import gzip
import io
import json
import zipfile

import pytest
from PIL import Image

from spm.exchange.options import Options
from spm.exchange.recipes.marking import CardChoice, RecipeChoice
from spm.exchange.recipes.reader import read_recipes
from spm.model import CallError, Item
from spm.pipeline.imports import import_file
from spm.pipeline.recipe_import import import_recipes
from spm.pipeline.validation import validate

PIE = ["100 g Cheddar cheese, grated", "2 large leeks", "1 egg", "2 chicken breasts", "a pinch of salt"]


def recipe_file(folder, lines, method="Bake it for an hour.", name="Pie"):
    path = folder / "recipe.txt"
    path.write_text("\n".join([name, "", "Ingredients", *lines, "", "Method", method]), "utf-8")
    return path


def deck_in(folder, head="{extends: en}"):
    (folder / "game").mkdir()
    (folder / "game/edition.yaml").write_text(f"edition: {head}\n", "utf-8")
    return folder / "game/recipes.yaml"


def imported(source, deck, edition=None):
    """The edition after the import, which must validate, and its own recipe."""
    assert import_file(source, deck, Options()).ok()
    outcome = validate(edition or deck.parent)
    assert outcome.ok(), outcome.findings
    return outcome.edition, next(it for it in reversed(outcome.edition.recipes) if not it.origin.inherited)


def test_the_editions_cards_are_marked_and_a_missing_one_is_added(tmp_path):
    edition, recipe = imported(recipe_file(tmp_path, PIE), deck_in(tmp_path))
    assert recipe.collect == (
        Item("Cheese", "100 g (Cheddar, grated)"),
        Item("Leeks", "2 (large)"),
        Item("Eggs", "1"),
        Item("Chicken", "2 (breasts)"),
    )
    assert (recipe.utensil, recipe.also, recipe.steps) == (
        Item("Oven dish"),
        (Item("salt", "a pinch of"),),
        ("Bake it for an hour.",),
    )
    assert (edition.ingredient("Leeks").category, edition.ingredient("Leeks").image.name) == ("Greengrocer", "leeks")


@pytest.mark.parametrize(
    ("base", "lines", "cards"),
    [
        ("en", "milk, butter, cream, eggs, cheese, rice, bacon, dill", "Milk, Rice, Bacon, Dill"),
        (
            "en",
            "chicken stock, peanut butter, onion powder, garlic cloves, lemon juice, peas",
            "Stock, Garlic, Lemon, Peas",
        ),
        ("da", "rødløg, kyllingebryst, æggeblommer, purløg, salt og peber", "Løg, Kylling, Æg, Purløg"),
        ("da", "salt and pepper, butter, onions, flour, sliced bacon", "Smør, Løg, Hvedemel, Bacon"),
        ("en", "Weizenmehl, Äpfel, Knoblauchzehen, Schlagsahne, Salz", "Flour, Apples, Garlic, Cream"),
        ("en", "vispgrädde, laxfilé, morötter, strösocker, salt", "Cream, Salmon, Carrots, Sugar"),
        ("en", "pommes de terre, lait entier, blanc de poulet, ail, sel", "Potatoes, Milk, Chicken, Garlic"),
    ],
)
def test_the_cards_are_found_in_any_form_and_spread_over_the_piles(tmp_path, base, lines, cards):
    source = recipe_file(tmp_path, [f"100 g {name}" for name in lines.split(", ")], method="…")
    _, recipe = imported(source, deck_in(tmp_path, f"{{extends: {base}}}"))
    assert ", ".join(item.name for item in recipe.collect) == cards


def test_an_edition_with_its_own_categories_gets_cards_in_them(tmp_path, cafe):
    before = validate(cafe).edition
    edition, recipe = imported(recipe_file(tmp_path, ["1 l buttermilk", "1 quince", "2 plums", "1 leek"]), cafe, cafe)
    assert (recipe.name, edition.categories) == ("Pie", before.categories)
    assert edition.ingredient("Buttermilk").category == before.ingredient("Butter").category
    assert edition.ingredient("Quince")


def test_a_deck_with_no_edition_becomes_one_in_the_recipes_language(tmp_path):
    source = recipe_file(tmp_path, ["2 æg", "1 dl mælk", "2 spsk mel", "1 løg"], "Steg det på en pande.")
    edition, recipe = imported(source, tmp_path / "mad.yaml", tmp_path / "mad.yaml")
    assert (edition.language, recipe.utensil.name) == ("da", "Stegepande")


def test_a_second_import_adds_nothing_and_reports_a_difference(tmp_path):
    deck = deck_in(tmp_path)
    imported(recipe_file(tmp_path, PIE), deck)
    before = deck.read_bytes()
    same = import_file(recipe_file(tmp_path, PIE), deck, Options())
    other = import_file(recipe_file(tmp_path, PIE, "Fry it."), deck, Options())
    assert (same.details["already_there"], same.findings, deck.read_bytes()) == (1, (), before)
    assert [finding.code for finding in other.findings] == ["imported-repeat"]


def test_a_recipe_of_three_ingredients_is_refused(tmp_path):
    deck = deck_in(tmp_path)
    outcome = import_file(recipe_file(tmp_path, [*PIE[:3], "2 eggs"]), deck, Options())
    assert ([finding.code for finding in outcome.findings], deck.exists()) == (["not-imported", "import-empty"], False)


def test_a_photo_in_the_file_comes_along(tmp_path):
    Image.new("RGB", (900, 900), "red").save(photo := io.BytesIO(), "JPEG")
    given = {"name": "Pie", "ingredients": "\n".join(PIE), "directions": "Bake ~1 hour, *not* more."}
    given["photo_data"] = base64.b64encode(photo.getvalue()).decode()
    (source := tmp_path / "Pie.paprikarecipe").write_bytes(gzip.compress(json.dumps(given).encode()))
    _, recipe = imported(source, deck_in(tmp_path, "{extends: en, markup: yes}"))
    assert (recipe.image.name, recipe.image.path.read_bytes()) == ("pictures/pie.jpg", photo.getvalue())
    assert recipe.plain(recipe.method) == given["directions"]


@pytest.mark.parametrize(
    ("name", "key"), [("pie.json", "image"), ("pie.json", "imageUrl"), ("pie.paprikarecipes", "image_url")]
)
def test_a_photo_that_is_only_a_web_address_is_reported(tmp_path, name, key):
    given = json.dumps({"name": "Pie", "ingredients": PIE, "directions": "Bake it.", key: "https://pie.invalid/1.jpg"})
    (source := tmp_path / name).write_text(given, "utf-8")
    if source.suffix != ".json":
        with zipfile.ZipFile(source, "w") as archive:
            archive.writestr("Pie.paprikarecipe", gzip.compress(given.encode()))
    outcome = import_file(source, deck_in(tmp_path), Options())
    (finding,) = outcome.findings
    assert outcome.ok()
    assert finding.code == "imported-in-part"
    assert '"https://pie.invalid/1.jpg" is a web address' in finding.message


def test_a_web_address_beside_a_photo_that_is_taken_is_not_reported(tmp_path):
    Image.new("RGB", (900, 900), "red").save(tmp_path / "pie.jpg")
    given = {"name": "Pie", "ingredients": PIE, "steps": ["Bake it."], "image": ["//pie.invalid/1.jpg", "pie.jpg"]}
    (source := tmp_path / "pie.json").write_text(json.dumps(given), "utf-8")
    assert import_file(source, deck_in(tmp_path), Options()).findings == ()


def test_sync_is_refused(tmp_path):
    with pytest.raises(CallError, match="--sync is for questions"):
        import_file(recipe_file(tmp_path, PIE), tmp_path / "deck.yaml", Options(), sync=True)


def test_a_dry_run_says_what_it_would_choose_and_writes_nothing(tmp_path, spm):
    arguments = ("import", recipe_file(tmp_path, PIE), "--out", deck := deck_in(tmp_path), "--dry-run")
    text, report = spm(*arguments).stdout, json.loads(spm(*arguments, "--format", "json").stdout)
    assert "Leeks (a new card in Greengrocer)  ←  2 large leeks" in text
    assert "Would add 1 recipe and 1 card" in text
    assert report["recipes"][0]["utensil"] == {
        "card": "Oven dish",
        "category": "Drawer",
        "new": False,
        "reason": "implied",
    }
    assert not deck.exists()


def with_choice(folder, collect, utensil=(), **options):
    choice = RecipeChoice(tuple(CardChoice(*it) for it in collect), CardChoice(None, *utensil))
    source = recipe_file(folder, PIE)
    file = read_recipes(source.read_bytes(), str(source))
    return import_recipes(file, deck_in(folder), choices={"Pie": choice}, **options)


def test_a_dry_run_gives_every_line_with_the_card_that_it_would_have(tmp_path):
    (recipe,) = import_file(recipe_file(tmp_path, PIE), deck_in(tmp_path), Options(), dry_run=True).details["recipes"]
    assert [(line["text"], line["marked"]) for line in recipe["lines"]] == [(text, "salt" not in text) for text in PIE]
    assert recipe["lines"][1]["card"] == {"card": "Leeks", "category": "Greengrocer", "new": True}
    assert [card["line"] for card in recipe["collect"]] == [0, 1, 2, 3]


def test_the_editor_may_choose_the_lines_their_cards_and_the_category_of_a_new_one(tmp_path):
    assert with_choice(tmp_path, [(4, "Sea salt", "fridge"), (1, "", "Pantry"), (2,), (0, "butter")], ["Pie tin"]).ok()
    outcome = validate(tmp_path / "game")
    recipe = next(it for it in outcome.edition.recipes if it.name == "Pie")
    assert outcome.ok()
    assert recipe.collect == (
        Item("Butter", "100 g (Cheddar cheese, grated)"),
        Item("Leeks", "2 (large)"),
        Item("Eggs", "1"),
        Item("Sea salt", "a pinch (salt)"),
    )
    assert (recipe.utensil, recipe.also) == (Item("Pie tin"), (Item("chicken breasts", "2"),))
    categories = [outcome.edition.ingredient(name).category for name in ("Leeks", "Sea salt", "Pie tin")]
    assert categories == ["Pantry", "Fridge", "Drawer"]


@pytest.mark.parametrize(
    ("collect", "utensil", "case"),
    [
        ([(0,), (1,), (2,)], [], "recipe-four-cards"),
        ([(0,), (1,), (2,), (9,)], [], "recipe-four-cards"),
        ([(0,), (1,), (2,), (3, "Eggs")], [], "recipe-four-cards"),
        ([(0,), (1,), (2,), (3, "Saucepan")], [], "recipe-card-name"),
        ([(0,), (1,), (2,), (3,)], ["Eggs"], "recipe-card-name"),
        ([(0,), (1, "", "Drawer"), (2,), (3,)], [], "recipe-category"),
    ],
)
def test_a_choice_that_cannot_be_played_is_refused(tmp_path, collect, utensil, case):
    assert [finding.facts["case"] for finding in with_choice(tmp_path, collect, utensil).findings] == [case]
    assert not (tmp_path / "game/recipes.yaml").exists()
