"""Releases: their files, the deal that later builds keep, and errata."""

import json
import os
import shutil
from pathlib import Path

import pypdfium2
import pytest

from spm.model import CallError
from spm.pipeline.ordering import Order
from spm.pipeline.planning import plan_of
from spm.pipeline.release import release
from spm.pipeline.releases import Releases
from spm.pipeline.validation import validate
from tests.paper import attempt, built, made_up, replaced, write_deck

NEW = {"question": "Who came last?", "answer": "Uncle"}


def released(edition, name, **options):
    outcome = release(edition, name, Order(playtest=False, jobs=1, **options))
    assert outcome.ok(), outcome.findings
    return json.loads(Path(outcome.details["release"]["file"]).read_bytes())


def ids(cards):
    return {card["id"] for card in cards}


def dealt(edition, **options):
    return {card.id for card in plan_of(validate(edition).edition, Order(jobs=1, **options)).decks["questions"]}


def text_of(file):
    with pypdfium2.PdfDocument(file) as pdf:
        return " ".join(" ".join(page.get_textpage().get_text_bounded() for page in pdf).split())


@pytest.fixture
def questions():
    return made_up(30, words=(3, 6))


@pytest.fixture
def deck(tmp_path, questions):
    (tmp_path / "quiz").mkdir()
    return write_deck(tmp_path / "quiz/deck.yaml", questions)


def test_one_errata_sheet_turns_either_release_into_todays_print(deck, questions, tmp_path):
    first = ids(released(deck, "1.0")["cards"])
    questions[7] = {"question": questions[7]["question"], "answer": "Gull's eggs"}
    second = ids(released(write_deck(deck, [NEW, *questions]), "1.1")["cards"])
    gone = questions.pop(20)["question"]
    write_deck(deck, [NEW, *questions])
    today = ids(built(deck, tmp_path / "today", only=("questions",))["cards"])
    assert (len(first - second), len(second - today), dealt(deck)) == (1, 1, today)
    for name, had in {"1.1": second, "1.0": first}.items():
        errata = built(deck, tmp_path / "errata", since=name)
        assert (ids(errata["cards"]), ids(errata["discard"])) == (today - had, had - today)
    slip = text_of(tmp_path / "errata/errata.pdf")
    for words in ("Release 1.0", "“Gull's eggs” in place of “Reply 0x7”", f"{gone} Taken out", "Who came last? New"):
        assert words in slip
    assert all(id_ in slip for id_ in first ^ today)


def test_the_rulebook_and_the_box_name_the_release_and_say_when_the_content_has_changed(cafe, tmp_path):
    released(cafe, "First  print")

    def naming():
        details = attempt(cafe, tmp_path / "out", only=("rules", "boxes")).details
        texts = (text_of(tmp_path / "out" / name) for name in ("rules.pdf", "boxes.pdf"))
        return details["release"]["changed"], {("Release First print" in it, "later changes" in it) for it in texts}

    replaced(cafe, "answer: A crocus", "answer: A crocus\n    source: A book")
    assert naming() == (False, {(True, False)})
    assert attempt(cafe, tmp_path / "none", since="first print").details["files"] == []
    replaced(cafe, "language: en", "language: en\n  rules: {stop_early: yes}")
    assert naming() == (True, {(True, True)})


def test_a_new_look_keeps_the_ids_and_the_slip_is_in_the_editions_language(deck, tmp_path):
    deck.write_text("edition: {language: da}\n" + deck.read_text("utf-8"), "utf-8")
    first = ids(released(deck, "1.0")["cards"])
    (deck.parent / "templates").mkdir()
    (deck.parent / "templates/custom.css").write_text(".answer { color: #234 }")
    outcome = attempt(deck, tmp_path / "errata", since="1.0", only=("questions",), paper="letter")
    assert (dealt(deck), outcome.details["release"]["changed"]) == (first, False)
    assert "Nyt udseende" in text_of(tmp_path / "errata/errata.pdf")


def test_another_size_keeps_the_cards_that_still_fit(deck, tmp_path):
    first = ids(released(deck, "1.0")["cards"])
    assert dealt(deck, card_size="tarot") == first
    small = attempt(deck, tmp_path / "small", card_size="mini", only=("questions",))
    assert (small.ok(), small.details["release"]["changed"]) == (True, False)
    assert small.details["release"]["other_question_cards"] > 0
    assert attempt(deck, tmp_path / "none", since="1.0", card_size="tarot", only=("questions",)).details["files"] == []


def test_a_new_deal_closes_the_gaps(deck, questions):
    released(deck, "1.0")
    write_deck(deck, questions[::3])
    assert len(dealt(deck)) > len(released(deck, "2.0", new_deal=True)["cards"]) == len(dealt(deck)) == 2


def test_the_newest_is_known_by_neither_its_name_nor_its_files_time(deck):
    for name in ("9", "10"):
        released(deck, name)
    os.utime(deck.parent / "releases/10.json", (0, 0))
    assert Releases(validate(deck).edition).newest().name == "10"


def test_a_build_that_is_otherwise_unchanged_sees_a_new_release(deck, tmp_path):
    assert "release" not in attempt(deck, tmp_path / "out").details
    released(deck, "1.0")
    assert attempt(deck, tmp_path / "out").details["release"]["name"] == "1.0"
    assert "Release 1.0" in text_of(tmp_path / "out/boxes.pdf")


@pytest.mark.parametrize("name", ["", "../up", "a/b", "1.0.", ".1", "a:b", "NUL", "1.0.json", "x" * 31])
def test_a_name_that_no_file_can_have_everywhere_is_refused(deck, name):
    with pytest.raises(CallError, match="name"):
        released(deck, name)
    assert not (deck.parent / "releases").exists()


def test_a_release_is_never_overwritten_nor_made_of_a_faulty_edition(deck):
    first = released(deck, "Påske")
    for name in ("Påske", "PÅSKE", "Pa\u030aske"):
        with pytest.raises(CallError, match="never overwritten"):
            released(deck, name)
    assert not release(replaced(deck, '"answer"', '"anser"'), "2", Order(jobs=1)).ok()
    assert [json.loads(file.read_bytes()) for file in deck.parent.glob("releases/*")] == [first]


def test_a_name_means_the_release_and_a_longer_path_the_folder(deck, spm, tmp_path):
    released(deck, "1.0")
    (tmp_path / "1.0").mkdir()
    assert "Nothing has changed" in spm("build", deck, "--since", "1.0", "--jobs", "1").stdout
    assert "no manifest" in spm("build", deck, "--since", "./1.0", "--jobs", "1").stderr
    with pytest.raises(CallError, match=r"The releases are 1\.0"):
        attempt(deck, tmp_path / "out", since="1.1")


def test_the_releases_of_another_edition_in_the_folder_and_other_files_are_passed_over(deck):
    released(deck, "1.0")
    (deck.parent / "releases/notes.json").write_text("[1]")
    other = Path(shutil.copy(deck, deck.with_name("other.yaml")))
    assert [len(Releases(validate(it).edition).all) for it in (deck, other)] == [1, 0]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('  "number"', '<<<<<<< HEAD\n  "number"', r"1\.0\.json:4: git has left a merge conflict"),
        ('"number": 1', '"number": "one"', 'json:4: the release is damaged at "number"'),
        ('"release": "1.0"', '"release": 1.0', 'json:3: the release is damaged at "release"'),
        ("[0.0, 0.0]", "[null, 0.0]", 'json:9: the release is damaged at the setting "back_offset"'),
        ('"deck": "questions"', '"deck": null', "json:15: the release is damaged at card 1"),
        ('"format": 1', '"format": 2', "a later spm"),
        ('"cards": [', '"cards": [[', "is damaged or is not JSON"),
    ],
)
def test_a_damaged_release_is_named_and_never_passed_over(deck, tmp_path, old, new, message):
    released(deck, "1.0")
    replaced(deck.parent / "releases/1.0.json", old, new)
    with pytest.raises(CallError, match=message):
        attempt(deck, tmp_path / "out")
