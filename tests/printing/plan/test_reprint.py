import json
import random
from collections import Counter
from dataclasses import fields

import pytest

from spm.files import TEMPLATES
from spm.model import CallError, Question
from spm.printing.plan.manifest import read_manifest
from spm.printing.theme.released_digest import NO_TEMPLATES, own_templates
from spm.printing.theme.theme import Theme
from tests.paper import attempt, built, contents, face, letters, made_up, replaced, spelt, write_deck

DECKS = ("questions", "recipes", "ingredients", "chance")


def in_the_box(manifest):
    return Counter(text for card in manifest["kept"] + manifest["cards"] for text in card.get("questions", ()))


def test_two_corrected_one_deleted_and_ten_added_is_one_sheet_and_the_next_reprint_goes_on(tmp_path):
    questions = made_up(600, words=(3, 8))
    deck = write_deck(tmp_path / "deck.yaml", questions)
    first = built(deck, tmp_path / "first")
    assert len(first["cards"]) == 100

    touched = {questions[number]["question"] for number in (7, 300, 451)}
    questions[7]["question"] += " Really?"
    questions[300]["note"] = "A note at last."
    del questions[451]
    questions[100:100] = [{**new, "question": "New " + new["question"]} for new in made_up(10, seed=1)]
    second = built(write_deck(deck, questions), tmp_path / "second", since=tmp_path / "first/manifest.json")
    assert [(file["path"], file["pages"]) for file in second["files"]] == [("questions.pdf", 2)]
    assert len(second["cards"]) == 5
    old = [card for card in first["cards"] if touched & set(card["questions"])]
    assert sorted(card["id"] for card in second["discard"]) == sorted(card["id"] for card in old)
    assert all(letters(card["id"]) in spelt(face(tmp_path / "first", card, "back")) for card in old)
    assert in_the_box(second) == Counter(question["question"] for question in questions)

    questions[8]["note"] = "One more."
    third = built(write_deck(deck, questions), tmp_path / "third", since=tmp_path / "second")
    assert (len(third["cards"]), len(third["discard"])) == (1, 1)
    assert in_the_box(third) == in_the_box(second)
    assert built(deck, tmp_path / "fourth", since=tmp_path / "third")["files"] == []


def test_the_other_decks_are_reprinted_by_name_and_copy(cafe, tmp_path, spm):
    built(cafe, tmp_path / "output")
    replaced(cafe, "{name: Eggs, category: Fridge}", "{name: Eggs, category: Fridge, copies: 3}")
    replaced(cafe, "immunity, copies: 3", "immunity, copies: 1")
    replaced(cafe, "serves: 6", "serves: 8")
    before = (tmp_path / "output/manifest.json").read_bytes()
    done = spm("build", cafe, "--since", "output/manifest.json", "--no-playtest")
    manifest = json.loads((tmp_path / "output/manifest.json").read_text("utf-8"))
    assert [card["name"] for card in manifest["cards"]] == ["Risalamande", "Eggs"]
    assert 'recipe card "Risalamande"' in done.stdout
    assert 'troubles you.", 2 copies' in done.stdout or '…", 2 copies' in done.stdout
    assert set(contents(tmp_path / "output")) == {
        "recipes.pdf",
        "ingredients.pdf",
        "manifest.json",
        "manifest-previous.json",
    }
    assert (tmp_path / "output/manifest-previous.json").read_bytes() == before

    waiting = contents(tmp_path / "output")
    assert "nothing to print" in spm("build", cafe, "--since", "output/manifest.json", "--no-playtest").stdout
    assert contents(tmp_path / "output") == waiting


def test_a_changed_map_reprints_the_board_and_the_rulebook_that_pictures_it(cafe, tmp_path):
    built(cafe, tmp_path / "first")
    replaced(cafe, "G . G . . . . . B . B", "G . . G . . . . B . B")
    files = built(cafe, tmp_path / "second", since=tmp_path / "first")["files"]
    assert {file["path"] for file in files} == {"board.pdf", "board-tiled.pdf", "rules.pdf"}


def test_a_reprint_matches_the_size_and_ink_of_the_earlier_cards(tmp_path):
    deck = write_deck(tmp_path / "deck.yaml", made_up(6))
    first = built(deck, tmp_path / "first", card_size="tarot", ink_saver=True, paper="letter")
    write_deck(deck, made_up(7))
    assert built(deck, tmp_path / "second", since=tmp_path / "first")["settings"] == first["settings"]
    with pytest.raises(CallError, match="tarot"):
        attempt(deck, tmp_path / "third", since=tmp_path / "first", card_size="poker")


def test_the_editions_own_setting_goes_before_the_earlier_one_even_if_it_is_the_default(cafe, samples, tmp_path):
    earlier = json.loads((samples / "manifest-format-1.json").read_text("utf-8"))
    earlier["settings"] |= {"paper": "letter", "layout": "fold"}
    (tmp_path / "old.json").write_text(json.dumps(earlier))
    replaced(cafe, "  language: en", "  language: en\n  print: {paper: a4}")
    settings = built(cafe, tmp_path / "out", since=tmp_path / "old.json")["settings"]
    assert (settings["paper"], settings["layout"]) == ("a4", "fold")


def test_questions_that_differ_only_in_their_choices_keep_their_cards(tmp_path):
    questions = [{"question": "Odd one out?", "answer": f"A{n}", "choices": [f"A{n}", "B"]} for n in range(24)]
    deck = write_deck(tmp_path / "deck.yaml", questions)
    built(deck, tmp_path / "0", only=("questions",))
    for step, gone in enumerate((1, 9), 1):
        del questions[gone]
        reprint = built(write_deck(deck, questions), tmp_path / f"{step}", since=tmp_path / f"{step - 1}")
        assert (len(reprint["cards"]), len(reprint["discard"]), in_the_box(reprint).total()) == (1, 1, 24 - step)


@pytest.mark.parametrize(
    ("files", "changed"),
    [
        ({"targets.toml": "", "rules/style.css": "", ".DS_Store": "", "custom.css~": ""}, set()),
        ({"board/style.css": ""}, {"board"}),
        ({"cards/chance-front.html": ""}, {"chance"}),
        ({"cards/chance-front.html": "{% include 'board/x.html' %}", "board/x.html": ""}, {"chance", "board"}),
        ({"cards/style.css": ""}, set(DECKS)),
        ({"custom.css": ""}, {*DECKS, "board"}),
    ],
)
def test_an_own_template_changes_only_the_parts_that_it_serves(tmp_path, files, changed):
    for name, text in files.items():
        (tmp_path / "templates" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "templates" / name).write_text(text)
    theme = Theme("", "en", False, (tmp_path.resolve(),), "")
    assert {part for part in (*DECKS, "board") if own_templates(theme, part) != NO_TEMPLATES} == changed


def test_an_own_style_for_the_board_reprints_it_and_no_card(cafe, samples, tmp_path):
    (tmp_path / "templates/board").mkdir(parents=True)
    (tmp_path / "templates/board/style.css").write_text(
        (TEMPLATES / "board/style.css").read_text("utf-8") + "h2 { color: navy }"
    )
    files = built(cafe, tmp_path / "out", since=samples / "manifest-format-1.json")["files"]
    assert {file["part"] for file in files} == {"board"}


def test_cards_that_only_left_in_another_size_are_named_and_reprinted(cafe, tmp_path):
    out = tmp_path / "out"
    built(cafe, out, only=("questions",), card_size="tarot")
    assert attempt(cafe, out, only=("chance",)).details["other_size"] == ["questions.pdf"]
    manifest = read_manifest(out)
    assert [manifest.built_with(file)["settings"]["card_size"] for file in manifest.files] == ["poker", "tarot"]
    reprint = built(cafe, tmp_path / "next", since=out, only=("questions", "chance"))
    assert [file["path"] for file in reprint["files"]] == ["questions.pdf"]


@pytest.mark.parametrize(
    ("target", "only", "cause"),
    [("tts", (), "every card"), ("tts", ("pieces",), "no pieces"), ("mpc", ("boxes",), "no boxes")],
)
def test_what_a_target_cannot_give_is_refused(cafe, samples, tmp_path, target, only, cause):
    with pytest.raises(CallError, match=cause):
        attempt(cafe, tmp_path / "out", target=target, only=only, since=samples / "manifest-format-1.json")


def mutated(value, draw):
    if isinstance(value, dict | list) and value and draw.random() < 0.85:
        key = draw.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy = value.copy()
        if draw.random() < 0.15:
            del copy[key]
        else:
            copy[key] = mutated(value[key], draw)
        return copy
    return draw.choice([None, True, -1, 1e308, float("nan"), "", "../x", "/x", "\0", "\ud800", [], [[]], {}, [None], 2])


def test_a_damaged_manifest_is_refused_or_used_but_never_a_crash(tmp_path):
    deck = write_deck(tmp_path / "deck.yaml", made_up(9))
    whole = built(deck, tmp_path / "out", only=("questions",))
    text, draw, results = json.dumps(whole), random.Random(0), Counter()
    manifest = tmp_path / "out/manifest.json"
    for damaged in [*(json.dumps(mutated(whole, draw)) for _ in range(250)), text[:200], "", "[" * 10**5]:
        manifest.write_text(damaged)
        try:
            read_manifest(manifest)
            results[attempt(deck, tmp_path / "out", since=manifest, only=("questions",)).ok()] += 1
        except CallError:
            results["refused"] += 1
    assert set(results) == {True, "refused"}


def test_a_manifest_of_format_1_still_vouches_for_every_card(cafe, samples, tmp_path):
    """The sample is never renewed: editors keep such files, and an upgrade must not make them print a card again."""
    manifest = built(cafe, tmp_path / "out", since=samples / "manifest-format-1.json")
    assert (manifest["files"], manifest["discard"], len(manifest["kept"])) == ([], [], 102)


PRINTED_KEYS = {
    "question": "Another?",
    "answer": "Another",
    "choices": ["Dish", "Bowl"],
    "accept": ["Plate"],
    "note": "A note",
    "image": "eggs",
    "answer_image": "eggs",
    "featured": "yes",
    "mark": "QM",
    "audience": "children",
    "markup": "yes",
    "status": "draft",
}


def test_each_key_of_a_question_is_known_to_be_printed_or_not():
    unprinted = {"topic", "difficulty", "source", "id", "author", "tags", "formerly", "ignore", "origin"}
    unprinted |= {"checked", "expires", "only_in"}
    assert {field.name for field in fields(Question)} == unprinted | PRINTED_KEYS.keys()


@pytest.mark.parametrize("key", PRINTED_KEYS)
def test_a_card_is_replaced_when_a_question_in_the_middle_of_it_gains_or_loses_a_key(tmp_path, key):
    questions = [{"question": f"Which is *number* {number}?", "answer": "Dish"} for number in range(3)]
    changed = [questions[0], {**questions[1], key: PRINTED_KEYS[key]}, questions[2]]

    def build(name, entries, **options):
        return built(write_deck(tmp_path / "deck.yaml", entries), tmp_path / name, only=("questions",), **options)

    [card] = build("first", questions)["cards"]
    second = build("second", changed, since=tmp_path / "first")
    assert ([old["id"] for old in second["discard"]], second["kept"]) == ([card["id"]], [])
    assert in_the_box(second).total() == 3 - (key == "status")
    assert build("third", changed, since=tmp_path / "second")["cards"] == []
    assert build("fourth", questions, since=tmp_path / "second")["cards"]
