"""The Edition that a translation gives."""

import subprocess
import sys

import pytest

from spm.model import CallError
from spm.pipeline.validation import validate
from spm.printing.theme.templates import Templates
from spm.printing.theme.theme import Theme
from spm.printing.theme.words import words_of
from spm.translation.texts import texts_of
from tests.translation.translator import Translator, shown

EXTRAS = """\
pawns: [{name: Anna}]
cameraman: {name: The ranger}
"""
RECIPE = """\
recipes:
  - name: Toast
    serves: Two or three
    time: Ten minutes
    story: From Granny.
    collect: [{name: butter, amount: a knob}, Rye bread, Eggs, Dill]
    utensil: Whisk
    also: [Milk, {name: salt, amount: a pinch}]
    method: [Toast it., Eat it.]
"""


def test_every_text_is_translated_and_all_that_names_a_card_follows_it(game):
    game.edit("edition.yaml", "\nrecipes:\n", f"\n{EXTRAS}{RECIPE}").edit("edition.yaml", "Café", "Café\n  credits: Us")
    edition = game.finish().edition()
    assert [text for text in texts_of(edition) if not (text.source.startswith("Z") or text.may_stay)] == []
    toast = edition.recipes[0]
    assert (toast.collect[0].name, toast.collect[0].amount, toast.method) == (
        "ZButter",
        "Za knob",
        "ZToast it.\nZEat it.",
    )
    assert (toast.story, toast.time, toast.also[1].name) == ("ZFrom Granny.", "ZTen minutes", "Zsalt")
    assert (edition.ingredients[0].category, edition.board.squares["G"]) == ("ZFridge", "ZGreengrocer")
    assert (edition.credits, edition.pawns[0].name, edition.cameraman.name) == ("ZUs", "ZAnna", "ZThe ranger")
    assert game.file.read_text("utf-8").count('msgid "Milk"') == 1


def test_a_card_keeps_the_picture_that_its_name_gave_it(game):
    edition = game.finish().edition()
    assert (edition.ingredients[0].image.name, edition.categories[0].image.name) == ("butter", "fridge")


def test_an_answer_is_its_choice_and_a_question_knows_its_source(deck):
    question = deck.finish(**{"The aunt": "Mostern"}).edition().questions[0]
    assert (question.answer, question.choices[0], question.formerly) == ("Mostern", "Mostern", ("Who baked the cake?",))


@pytest.mark.parametrize(("only_in", "kept"), [("en", False), ("pt", True), ("[en, pt_BR]", True), ("pt-PT", False)])
def test_only_in_leaves_a_question_out_of_other_translations(deck, only_in, kept):
    deck = Translator(deck.folder, "pt-BR").edit("q.yaml", "topic: Ovens", f"only_in: {only_in}").finish()
    assert ("oven break" in deck.file.read_text("utf-8"), len(deck.edition().questions)) == (kept, 2 + kept)
    assert len(validate(deck.folder).edition.questions) == 3


def test_a_draft_need_not_be_translated_until_drafts_are_printed(deck):
    deck.finish().write("more.yaml", "- {question: Why?, answer: So, status: draft}")
    assert (deck.outcome().findings, deck.warnings()) == ((), ())
    assert {it.code for it in deck.outcome(drafts=True).findings} == {"translation-missing"}


def test_spms_words_are_there_only_for_a_language_that_it_lacks_or_where_they_were_reworded(game):
    game.write("templates/words/en.yaml", "cards: {chance: Luck}").finish()
    assert [it.id for it in game.catalogue() if (it.context or "").startswith("words.")] == ["Luck"]
    assert words_of(Theme.of(game.edition()))["cards"]["chance"] == "ZLuck"
    dutch = Translator(game.folder, "nl").write("templates/words/nl.yaml", "cards: {portal: Poort}").finish()
    cards = words_of(Theme.of(dutch.edition()))["cards"]
    assert (cards["portal"], cards["chance"], cards["answers"]) == ("Poort", "ZLuck", "ZAnswers")


def test_a_count_gets_the_plural_form_of_its_language(deck):
    theme = Theme.of(Translator(deck.folder, "pl").finish().edition())
    source = '{% from "board/parts.html" import counted %}{% for n in (1, 2, 5, 22, 112, 1003) %}'
    printed = Templates(theme)._jinja.from_string(source + "{{ counted(words.count, n) }},{% endfor %}").render()
    assert printed == "Z0 1 cards,Z1 2 cards,Z2 5 cards,Z1 22 cards,Z2 112 cards,Z1 1003 cards,"


def test_a_named_cameraman_is_a_blank_in_the_inherited_cards(tmp_path):
    game = Translator(tmp_path, "nl").write(
        "edition.yaml", f"edition: {{extends: en-quick, keep: {{at_most: 6}}}}\n{EXTRAS}"
    )
    edition = game.finish(**{"The ranger": "De boswachter", "the a an our my your": "de"}).edition()
    assert any("Send de boswachter back" in card.text for card in edition.chance)
    assert words_of(Theme.of(edition))["board"]["low_roll"] == "ZMove your pawn or de boswachter."


def test_inherited_texts_in_another_language_get_advice_and_can_be_translated_alone(game, tmp_path):
    ours = Translator(tmp_path / "ours").write("edition.yaml", "edition:\n  extends: ../game\n  language: sv\n")
    ours.write("q.yaml", "- {question: Vem bakade?, answer: Moster}")
    assert shown(validate(ours.folder).advice) == [("advice", "mixed-languages", "language: sv")]
    outcome = ours.finish().outcome()
    assert (outcome.edition.questions[-1].answer, outcome.edition.title) == ("Moster", "ZThe Corner Café")
    assert (outcome.findings, outcome.advice) == ((), ())


def test_the_editions_own_language_needs_no_file_and_another_does(deck):
    assert Translator(deck.folder, "EN").edition().translation is None
    with pytest.raises(CallError, match="spm translate --language sv"):
        deck.outcome()


def test_an_edition_without_translations_loads_no_babel(game):
    script = "import spm, sys; spm.validate(sys.argv[1]); print({'babel', 'spm.translation'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", script, game.folder], text=True).strip() == "set()"
