"""`spm build --pack`, and a lone deck's own settings."""

import pytest

from spm.model import CallError
from spm.pipeline.baselines import starting_point
from spm.pipeline.build import check
from spm.pipeline.diff.comparison import comparing
from spm.pipeline.ordering import Order
from spm.pipeline.validation import validate
from tests.paper import attempt, built, face, made_up, picture, replaced, spelt, write_deck
from tests.pipeline.test_release import NEW, ids, released, text_of
from tests.translation.translator import Translator

HEAD = "edition: {extends: ../corner-cafe.yaml, title: Christmas, colours: {chance: '#aa0000'}}\n"


@pytest.fixture
def pack(cafe, tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack/edition.yaml").write_text(HEAD + "chance: [{effect: skip, text: The elf ate your porridge.}]\n")
    write_deck(tmp_path / "pack/questions.yaml", made_up(7, words=(3, 5)))
    return tmp_path / "pack"


def test_a_pack_is_its_new_cards_with_the_games_backs_and_one_box(pack, cafe, tmp_path):
    (pack / "more.yaml").write_text("ingredients: [{name: Eggs, category: Fridge, copies: 3}]\n")
    made = built(pack, tmp_path / "out", pack=True)
    assert [card["deck"] for card in made["cards"]] == ["questions", "questions", "ingredients", "chance"]
    game = built(cafe, tmp_path / "game", only=("chance",))

    def back(folder, card):
        return picture(folder / "chance.pdf", card["back"]["page"], box=card["back"]["box"]).tobytes()

    assert back(tmp_path / "out", made["cards"][-1]) == back(tmp_path / "game", game["cards"][0])
    assert made["files"][-1]["pages"] == 1
    assert "Christmas" in (box := text_of(tmp_path / "out/boxes.pdf")) and "Corner" not in box


def test_its_test_games_have_the_games_cards_too(pack):
    printouts = []
    check(pack, Order(pack=True, playtest=False, jobs=1, only=("questions",)), take=printouts.append)
    played = [question.question for card in printouts[0].plan.deal for question in card]
    assert sorted(played) == sorted(question.question for question in validate(pack).edition.questions)


def test_it_has_the_size_of_the_games_release_and_releases_of_its_own(pack, cafe, tmp_path):
    released(cafe, "1.0")
    replaced(tmp_path / "releases/1.0.json", '"card_size": "poker"', '"card_size": "bridge"')
    first = released(pack, "2026", pack=True)
    write_deck(pack / "questions.yaml", [NEW, *made_up(7, words=(3, 5))])
    errata = built(pack, tmp_path / "errata", pack=True, since="2026")
    assert (errata["settings"]["card_size"], len(errata["cards"])) == ("bridge", 1)
    assert ids(errata["kept"]) <= ids(first["cards"])
    with pytest.raises(CallError, match="Add --pack"):
        attempt(pack, tmp_path / "whole", since="2026")


def test_a_pack_never_asks_to_throw_its_game_away(pack, cafe, tmp_path, spm):
    released(cafe, "1.0")
    release = tmp_path / "releases/1.0.json"
    built(cafe, tmp_path / "game", only=("recipes", "board"))
    for printed in (release, tmp_path / "game"):
        with pytest.raises(CallError, match="a print of the whole game"):
            attempt(pack, tmp_path / "out", pack=True, since=printed)
    for game in (release, cafe):
        with comparing(pack, str(game), Order(pack=True, playtest=False, jobs=1)) as comparison:
            reprint = comparison.outcome().details["reprint"]
        assert (reprint["cards"], reprint["discard"]) == ({"questions": 2, "chance": 1}, {})
    said = spm("build", pack, "--since", release, "--only", "recipes", "--no-playtest", "--jobs", "1").stdout
    assert "If this is an expansion, keep them: --pack" in said


def test_a_translated_pack_needs_its_game_translated(pack, tmp_path):
    Translator(pack, "sv").finish()
    with pytest.raises(CallError, match=r"the pack's game has no translation(.|\n)*corner-cafe\.yaml first"):
        attempt(pack, tmp_path / "out", pack=True, language="sv")


def test_what_a_pack_cannot_bring_is_said(pack):
    replaced(pack / "edition.yaml", "title:", "exclude: [From which flower is saffron picked?], title:")
    notes = " ".join(starting_point(pack, validate(pack), Order(pack=True))[2].pack.notes)
    assert "its game's colours" in notes and "saffron" in notes


def test_what_cannot_be_a_pack_is_refused(pack, cafe, tmp_path):
    with pytest.raises(CallError, match="extends none"):
        attempt(cafe, tmp_path / "out", pack=True)
    (pack / "templates").mkdir()
    (pack / "templates/custom.css").write_text("h1 { color: red }")
    with pytest.raises(CallError, match=r"custom\.css could make"):
        attempt(pack, tmp_path / "out", pack=True)
    (pack / "questions.yaml").unlink()
    (pack / "edition.yaml").write_text(HEAD)
    with pytest.raises(CallError, match="would be empty"):
        attempt(pack, tmp_path / "out", pack=True)


def test_a_lone_deck_has_its_own_language_size_and_mark(tmp_path):
    deck = write_deck(tmp_path / "deck.yaml", made_up(2))
    deck.write_text("edition: {language: da, mark: JUL, print: {card_size: tarot}}\n" + deck.read_text())
    made = built(deck, tmp_path / "out", only=("questions",))
    back = spelt(face(tmp_path / "out", made["cards"][0], "back")).lower()
    assert (made["settings"]["card_size"], "slåom" in back, "jul" in back) == ("tarot", True, True)
