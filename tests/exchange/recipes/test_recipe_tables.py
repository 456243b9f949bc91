"""Recipes that are laid out in tables, and lists of amounts that may be recipes."""

import docx

from spm.exchange.options import Options
from spm.exchange.reading import read_file

FOODS = [("2", "leeks"), ("1 l", "stock"), ("30 g", "butter"), ("3", "potatoes")]


def _listed(recipe):
    return [(line.amount, line.name) for line in recipe.ingredients]


def test_of_amounts_for_several_numbers_of_people_the_first_are_taken(tmp_path):
    rows = "".join(f"| {amount} {food} | 1{amount} {food} |\n" for amount, food in FOODS)
    text = f"# Soup\n\n## Ingredients\n\n| 2 people | 12 people |\n|---|---|\n{rows}\n## Method\n\nBoil it all well.\n"
    (file := tmp_path / "soup.md").write_text(text)
    (recipe,) = read_file(file, Options()).recipes
    assert (recipe.serves, _listed(recipe)) == ("2", FOODS)


def test_cards_side_by_side_in_word_each_have_a_table_and_the_first_is_not_filled_in(tmp_path):
    word = docx.Document()
    cards = [("[Title]", [("[Amount]", "[Food]")] * 4), ("Leek soup", FOODS)]
    for cell, (title, foods) in zip(word.add_table(1, 2).rows[0].cells, cards, strict=True):
        cell.add_paragraph(title, "Heading 1")
        cell.add_paragraph("Ingredients:")
        places = [place for row in cell.add_table(2, 4).rows for place in row.cells]
        for place, text in zip(places, (text for pair in foods for text in pair), strict=True):
            place.text = text
        cell.add_paragraph("Directions:")
        cell.add_paragraph("Boil it all until it is soft.")
    word.save(file := tmp_path / "cards.docx")
    recipe = read_file(file, Options()).recipes[-1]
    assert (recipe.name, _listed(recipe)) == ("Leek soup", FOODS)


def test_a_refused_list_of_amounts_gets_no_advice_about_quizzes(tmp_path):
    (file := tmp_path / "soup.txt").write_text("".join(f"{amount} {food}\n" for amount, food in FOODS))
    (refusal,) = read_file(file, Options()).findings
    assert ("--as recipes" in refusal.hint, "Answer" in refusal.hint) == (True, False)
    assert _listed(read_file(file, Options(kind="recipes")).recipes[0]) == FOODS
