"""Each way of breaking a sound edition gives one error, at the line to fix, that names what is wrong."""

from pathlib import Path

import pytest

from spm.checks.proofs import proofs
from spm.content.loader import load

BOTTOM, TOP, MIDDLE = "H . H . . . . . I . I", "# # # # # T # # # # #", "M - . . . S . . . - M"
UPPER_WALL = "B . B\n    . # # # # | # # # # ."
LOWER_WALL = ". # # # # | # # # # .\n    H"

# What is replaced, by what; the code; words of the message; text on the line that is pointed at.
BREAKAGES = {
    "misspelt ingredient": ({"[Plaice, B": "[Plaise, B"}, "unknown-ingredient", ["Plaise", "Fried plaice"], "Plaise"),
    "misspelt utensil": (
        {"Parsley]\n    utensil: Frying pan": "Parsley]\n    utensil: Pan"},
        "unknown-ingredient",
        ['"Pan"'],
        ": Pan",
    ),
    "card of two recipes is gone": (
        {"  - {name: Eggs, category: Fridge}\n": ""},
        "unknown-ingredient",
        ["Eggs", "Frikadeller", "Biksemad"],
        "Minced pork, Onion",
    ),
    "card is misspelt": ({"name: Eggs,": "name: Egss,"}, "unknown-ingredient", ["Eggs"], "Egss"),
    "misspelt category": (
        {"Dill, category: Herb garden": "Dill, category: Herb gardn"},
        "unknown-category",
        ["Dill", "Herb gardn"],
        "gardn",
    ),
    "category is misspelt": ({"name: Butcher,": "name: Buther,"}, "unknown-category", ["Butcher"], "Buther"),
    "category is gone": (
        {'  - {name: Drawer, colour: "#5b6570", utensils: yes}\n': ""},
        "unknown-category",
        ["Drawer"],
        "Frying pan",
    ),
    "square of no category": ({"I: Fishmonger": "I: Fishmongr"}, "unknown-category", ["Fishmongr"], "Fishmongr"),
    "no copies": (
        {"Eggs, category: Fridge}": "Eggs, category: Fridge, copies: 0}"},
        "no-copies",
        ["Eggs"],
        "copies: 0",
    ),
    "three ingredients": (
        {"Onion, Eggs, Flour]": "Onion, Eggs]"},
        "not-four-ingredients",
        ["Frikadeller", "3"],
        "Onion, Eggs]",
    ),
    "five ingredients": (
        {"Eggs, Flour]": "Eggs, Flour, Milk]"},
        "not-four-ingredients",
        ["Frikadeller", "5"],
        "Flour, Milk",
    ),
    "ingredient twice": ({"Eggs, Flour]": "Eggs, EGGS]"}, "repeated-ingredient", ["Frikadeller", "EGGS"], "EGGS"),
    "food as utensil": (
        {"Dill]\n    utensil: Chef's knife": "Dill]\n    utensil: Butter"},
        "not-a-utensil",
        ["Butter", "Herring on rye"],
        "utensil: Butter",
    ),
    "utensil as food": (
        {"Eggs, Flour]": "Eggs, Whisk]"},
        "utensil-as-ingredient",
        ["Whisk", "Frikadeller"],
        "Eggs, Whisk",
    ),
    "utensil in the fridge": (
        {"Whisk, category: Drawer": "Whisk, category: Fridge"},
        "not-a-utensil",
        ["Whisk", "Fridge"],
        "name: Whisk",
    ),
    "no category of utensils": ({", utensils: yes": ""}, "not-a-utensil", ["Drawer"], "name: Drawer"),
    "food marked as utensils": (
        {"name: Fridge,": "name: Fridge, utensils: yes,"},
        "utensil-as-ingredient",
        ["Fridge"],
        "name: Fridge",
    ),
    "answer not offered": (
        {"[Barley, Millet, Rice]": "[Barley, Millet]"},
        "answer-not-a-choice",
        ["Rice", "sake"],
        "answer: Rice",
    ),
    "category off the board": (
        {BOTTOM: "H . H . . . . . . . ."},
        "category-off-board",
        ["Fishmonger"],
        "I: Fishmonger",
    ),
    "category without a letter": (
        {"categories:\n": "categories:\n  - name: Cellar\n"},
        "category-off-board",
        ["Cellar"],
        "Cellar",
    ),
    "stray letter": ({BOTTOM: "H . H . X . X . I . I"}, "unknown-square", ['"X"'], "X . X"),
    "category walled in": ({BOTTOM: "H . H . . . . . # I #"}, "category-out-of-reach", ["Fishmonger"], "# I #"),
    "category behind start": (
        {
            MIDDLE: "M - . . . S I # . - M",
            BOTTOM: "H . H . . . . . . . .",
            ". . M . # .\n    . # . . . . .": ". . M . # .\n    . # . . . . #",
            "- M\n    . # . . . . .": "- M\n    . # . . . . #",
        },
        "category-out-of-reach",
        ["Fishmonger", "never come back"],
        "S I #",
    ),
    "letter in place of start": ({" S ": " X "}, "unknown-square", ['"X"'], ". X ."),
    "no start": ({" S ": " . "}, "not-one-start", ["no start"], None),
    "two starts": ({". # . M . .": ". # . M S ."}, "not-one-start", ["2 start"], "M S"),
    "no terrace": ({TOP: TOP.replace("T", "#")}, "not-one-terrace", ["no terrace"], None),
    "two terraces": ({TOP: "T # # # # T # # # # #"}, "not-one-terrace", ["2 terraces"], "T # # # # T"),
    "terrace walled in": ({"G . G . . . . . B": "G . G . . # . . B"}, "terrace-off-path", ["cannot leave"], TOP),
    "terrace in the kitchen": (
        {TOP: TOP.replace("T", "#"), ". # . M . .": ". # . M T ."},
        "terrace-off-path",
        ["kitchen"],
        "M T",
    ),
    "terrace on an island": (
        {TOP: f"# # # # # T . # # # #\n    {TOP.replace('T', '#')}"},
        "terrace-off-path",
        ["cut off"],
        "T .",
    ),
    "start walled in": (
        {
            MIDDLE: "M - . . # S # . . - M",
            ". . M . # .\n    . # . . . .": ". . M . # .\n    . # . . . #",
            "- M\n    . # . . . .": "- M\n    . # . . . #",
        },
        "start-walled-in",
        ["start"],
        "# S #",
    ),
    "arrow turned": ({UPPER_WALL: UPPER_WALL.replace("|", "-")}, "arrow-joins-nothing", ['"-"'], "# - #"),
    "arrow within the kitchen": (
        {". # . M . . . .": ". # . M . - . ."},
        "arrow-joins-nothing",
        ["kitchen at both"],
        "M . - .",
    ),
    "no arrows": (
        {
            UPPER_WALL: UPPER_WALL.replace("|", "#"),
            LOWER_WALL: LOWER_WALL.replace("|", "#"),
            MIDDLE: MIDDLE.replace("-", "#"),
        },
        "no-arrows",
        ["arrow"],
        None,
    ),
    "no machine": (
        {MIDDLE: MIDDLE.replace("M", "."), ". M . # .": ". . . # .", ". # . M": ". # . ."},
        "no-machine",
        ["machine"],
        None,
    ),
}


def broken(cafe, changes):
    text = cafe.read_text("utf-8")
    for old, new in changes.items():
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    cafe.write_text(text, "utf-8")
    return errors(cafe)


def errors(path):
    edition, findings = load(path)
    return [finding for finding in (*findings, *proofs(edition)) if finding.severity == "error"]


def line_of(finding):
    return Path(finding.location.file).read_text("utf-8").splitlines()[finding.location.line - 1]


def test_a_sound_edition_has_no_errors(cafe):
    assert errors(cafe) == []


@pytest.mark.parametrize(("changes", "code", "words", "line"), BREAKAGES.values(), ids=BREAKAGES)
def test_one_fault_is_one_error(cafe, changes, code, words, line):
    (finding,) = broken(cafe, changes)
    assert finding.code == code
    assert [word for word in words if word not in finding.message] == []
    assert (line or "") in line_of(finding)
    assert finding.hint


@pytest.mark.parametrize(
    ("changes", "other"),
    [
        ({"I: Fishmonger": "I: Zoo"}, "unknown-category"),
        ({"    I: Fishmonger\n": ""}, "unknown-square"),
        ({BOTTOM: "H . H . X . . . . . ."}, "unknown-square"),
        ({BOTTOM: "H . H . . . . . . . .", "B: Butcher": "B: Buther"}, "unknown-category"),
        ({BOTTOM: "H . H . . . . . . . .", "I: Fishmonger": "I: Fishmongr"}, "unknown-category"),
        ({BOTTOM: "H . H . . . . . . . .", " S ": " . "}, "not-one-start"),
    ],
)
def test_a_category_without_a_square_is_named_whatever_else_is_wrong_with_the_board(cafe, changes, other):
    found = {finding.code: finding for finding in broken(cafe, changes)}
    assert found.keys() == {other, "category-off-board"}
    assert found["category-off-board"].facts["category"] == "Fishmonger"


def test_a_lone_square_that_nobody_can_reach_gets_advice_if_its_category_has_another(cafe):
    assert broken(cafe, {TOP: f"I {TOP[2:].replace('T', '#')}\n    {TOP}"}) == []
    (finding,) = proofs(load(cafe)[0])
    assert (finding.severity, finding.code) == ("advice", "square-out-of-reach")
    assert finding.facts == {"category": "Fishmonger", "row": 1, "column": 1}


def test_a_near_name_is_suggested(cafe):
    (finding,) = broken(cafe, {"[Plaice, B": "[Plaise, B"})
    assert finding.hint.startswith('Did you mean "Plaice"?')


def test_a_far_name_is_not_suggested(cafe):
    (finding,) = broken(cafe, {"[Plaice, B": "[Walrus, B"})
    assert "Did you mean" not in finding.hint


def test_names_match_whatever_their_case_spacing_and_unicode_form(cafe):
    assert broken(cafe, {"Bacon, Crème fraîche": "BACON, cre\u0300me  fraîche"}) == []


def test_a_gap_in_the_wall_is_pointed_at(cafe):
    (finding,) = broken(cafe, {LOWER_WALL: LOWER_WALL.replace("|", ".")})
    assert (finding.code, line_of(finding).strip()) == ("kitchen-not-walled", ". # # # # . # # # # .")


def test_a_letter_with_a_meaning_of_its_own_cannot_name_a_category(cafe):
    (finding,) = broken(cafe, {"I: Fishmonger": "S: Fishmonger", BOTTOM: BOTTOM.replace("I", "S")})
    assert "S: Fishmonger" in line_of(finding)


def test_a_card_that_no_recipe_needs_may_have_no_copies(cafe):
    assert broken(cafe, {"ingredients:\n": "ingredients:\n  - {name: Kale, category: Fridge, copies: 0}\n"}) == []


@pytest.mark.parametrize(
    ("first", "last", "code"),
    [
        ("categories:", "ingredients:", "no-categories"),
        ("ingredients:", "recipes:", "no-ingredients"),
        ("recipes:", "chance:", "too-few-recipes"),
        ("  - name: Chicken salad", "chance:", "too-few-recipes"),
        ("chance:", "board:", "no-chance-cards"),
        ("board:", "questions:", "no-board"),
        ("questions:", None, "no-questions"),
        ("categories:", "board:", "no-game"),
    ],
)
def test_a_missing_part_is_one_error(cafe, first, last, code):
    text = cafe.read_text("utf-8")
    cafe.write_text(text[: text.index(first)] + (text[text.index(last) :] if last else ""), "utf-8")
    assert [finding.code for finding in errors(cafe)] == [code]


def test_a_lone_deck_gets_only_the_question_checks(samples):
    assert [finding.code for finding in errors(samples / "typed/not-a-choice.yaml")] == ["answer-not-a-choice"]


@pytest.mark.parametrize(
    ("own", "code", "line"),
    [
        ("  exclude: [Eggs, Dill]\n", "unknown-ingredient", "exclude"),
        ("  exclude: [Butcher]\n", "unknown-category", "exclude"),
        ("ingredients:\n  - {name: Whisk, category: Fridge}\n", "not-a-utensil", "Whisk"),
        ("categories:\n  - name: Drawer\n", "not-a-utensil", "Drawer"),
        ("categories:\n  - name: Cellar\n", "category-off-board", "Cellar"),
    ],
)
def test_a_fault_that_an_extension_causes_is_shown_in_its_own_file(cafe, tmp_path, own, code, line):
    mine = tmp_path / "mine.yaml"
    mine.write_text(f"edition:\n  extends: ./{cafe.name}\n{own}", "utf-8")
    (finding,) = errors(mine)
    assert finding.code == code
    assert finding.location.file.endswith("mine.yaml")
    assert line in line_of(finding)
