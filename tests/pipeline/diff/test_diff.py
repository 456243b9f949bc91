"""`spm diff`: what counts as a change, where the earlier version comes from, and how it is shown."""

import subprocess

import pytest
from PIL import Image

from spm.files import CONTENT
from spm.model import CallError
from spm.pipeline.diff.comparison import comparing
from spm.pipeline.ordering import Order
from spm.report.diff_page import diff_page
from spm.report.diff_words import effects, place_of
from tests.paper import built, line_of, made_up, replaced, write_deck
from tests.pipeline.test_release import NEW, released

QUICK = Order(playtest=False, jobs=1)


def git(folder, *arguments):
    who = ("-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgSign=false")
    subprocess.run(["git", "-C", folder, *who, *arguments], check=True, capture_output=True)


def commit(folder):
    for arguments in (["init"], ["add", "."], ["commit", "--message", "Save"]):
        git(folder, *arguments)


def diff(edition, against="HEAD"):
    with comparing(edition, str(against), QUICK) as comparison:
        return comparison.outcome().details


def summary(details):
    return [
        (it["change"], it["name"], *(it["fields"] if it["change"] == "changed" else ())) for it in details["changes"]
    ]


@pytest.fixture
def quiz(tmp_path):
    (tmp_path / "quiz").mkdir()
    write_deck(tmp_path / "quiz/deck.yaml", made_up(12, words=(3, 5), choices=0))
    commit(tmp_path / "quiz")
    return tmp_path / "quiz"


def test_moving_entries_between_files_is_no_change_and_git_is_left_as_it_was(quiz):
    questions = made_up(12, words=(3, 5), choices=0)
    write_deck(quiz / "deck.yaml", questions[:4:-1])
    write_deck(quiz / "a.yaml", questions[:5])
    before = {file: file.read_bytes() for file in quiz.rglob("*") if file.is_file()}
    details = diff(quiz)
    assert (details["changes"], details["reprint"]["sheets"]) == ([], 0)
    assert {file: file.read_bytes() for file in quiz.rglob("*") if file.is_file()} == before


def test_an_entry_is_followed_through_a_rewording(tmp_path):
    same = {"question": "Is rye a grain?", "answer": "True"}
    old = [{"id": "a", "question": "One?", "answer": "1"}, {"question": "Two?", "answer": "2"}, same]
    old += [{"question": "Who baked the cake?", "answer": "Ida"}, {"question": "Do eels sing?", "answer": "True"}]
    new = [{"id": "a", "question": "Uno?", "answer": "I"}, {"question": "Due?", "answer": "II", "formerly": "Two?"}]
    new += [same, {"question": "Who baked the big cake?", "answer": "Ida"}, {**NEW, "answer": "True"}]
    details = diff(write_deck(tmp_path / "new.yaml", new), write_deck(tmp_path / "old.yaml", old))
    assert summary(details) == [
        ("changed", "Uno?", "question", "answer"),
        ("changed", "Due?", "question", "answer", "formerly"),
        ("changed", "Who baked the big cake?", "question"),
        ("removed", "Do eels sing?"),
        ("added", "Who came last?"),
    ]
    assert [(it["file"][-8:], it["line"]) for it in details["changes"][3:]] == [("old.yaml", 6), ("new.yaml", 6)]


def test_a_change_in_a_base_is_seen_with_its_games_and_the_sheets_that_a_reprint_takes(cafe, tmp_path):
    (tmp_path / "repository/game").mkdir(parents=True)
    game = tmp_path / "repository/game"
    base = cafe.rename(game.parent / cafe.name)
    (game / "edition.yaml").write_text("edition: {extends: ../corner-cafe.yaml}\n")
    commit(game.parent)
    built(game, tmp_path / "first", only=("questions", "ingredients"))
    replaced(base, "{name: Eggs, category: Fridge}", "{name: Eggs, category: Fridge, copies: 14}")
    replaced(game / "edition.yaml", "}", ", seconds: {turn: 200}}")
    with comparing(game, "HEAD", Order(jobs=1), games=20) as comparison:
        details, said = comparison.outcome().details, effects(comparison)
    assert summary(details) == [("changed", "edition", "seconds.turn"), ("changed", "Eggs", "copies")]
    assert (details["changes"][1]["file"], details["changes"][1]["line"]) == (str(base), line_of(base, "copies: 14"))
    assert "more than before" in said["Length"] and "times their share" in said["Fairness"]
    reprint = built(game, tmp_path / "reprint", only=("questions", "ingredients"), since=tmp_path / "first")
    assert details["reprint"]["parts"]["ingredients"] == reprint["files"][0]["pages"] // 2 == 2


def test_a_new_picture_of_the_same_name_is_a_change_and_a_release_shows_both_cards(quiz):
    Image.new("RGB", (900, 900), "red").save(quiz / "dog.png")
    write_deck(quiz / "dog.yaml", [{"question": "Who is this?", "answer": "Rex <b>", "image": "dog.png"}])
    released(quiz, "1.0")
    commit(quiz)
    git(quiz, "tag", "1.0")
    assert diff(quiz, "1.0")["changes"] == diff(quiz, "tags/1.0")["changes"] == []
    Image.new("RGB", (900, 900), "blue").save(quiz / "dog.png")
    for against, kind in {"1.0": "release", "tags/1.0": "revision"}.items():
        with comparing(quiz, against, QUICK) as comparison:
            details = comparison.outcome().details
            page = diff_page(comparison, details["changes"])
        assert (details["against"]["kind"], summary(details)) == (kind, [("changed", "Who is this?", "image")])
        assert (details["reprint"]["cards"], page.count("data:image/webp")) == ({"questions": 1}, 4)


def test_an_earlier_version_that_is_broken_or_missing_is_said_to_be(quiz):
    (quiz / "later").mkdir()
    assert "all of it is new" in diff(write_deck(quiz / "later/deck.yaml", [NEW]).parent)["notes"][0]
    replaced(quiz / "deck.yaml", '"answer"', '"anser"')
    commit(quiz)
    assert (diff(quiz)["changes"], diff(quiz)["against"]) == ([], None)
    replaced(quiz / "deck.yaml", '"anser"', '"answer"')
    assert f"{quiz / 'deck.yaml'}:2" in diff(quiz)["notes"][0]


def test_a_builds_files_are_no_earlier_version(quiz, tmp_path):
    built(quiz, tmp_path / "out", only=("questions",))
    for against in (tmp_path / "out", tmp_path / "out/manifest.json"):
        with pytest.raises(CallError, match="holds no edition"):
            diff(quiz, against)


def test_a_built_in_file_is_named_without_the_folder_of_spm():
    assert place_of({"file": str(CONTENT / "en/recipes.yaml"), "line": 3}) == "en/recipes.yaml (built in)"
    assert place_of({"file": "recipes.yaml", "line": 3}) == "recipes.yaml:3"


def test_what_git_cannot_give_is_explained(quiz, tmp_path, monkeypatch):
    write_deck(quiz / "more.yaml", [NEW])
    commit(quiz)
    git(tmp_path, "clone", "--depth", "1", quiz.as_uri(), "shallow")
    for edition, against, message in [
        (tmp_path / "shallow", "HEAD~1", "shallow clone.*fetch-depth"),
        (quiz, "mian", "no such branch"),
        (quiz, "--output=x", "no such branch"),
        (write_deck(tmp_path / "alone.yaml", [NEW]), "HEAD", "not in a git repository"),
    ]:
        with pytest.raises(CallError, match=message):
            diff(edition, against)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(CallError, match="git is not installed"):
        diff(quiz)
    assert diff(quiz, tmp_path / "shallow")["changes"] == []


def test_github_gets_a_summary_in_which_no_text_is_markup(quiz, spm, tmp_path):
    replaced(quiz / "deck.yaml", "Reply 0x3", "<b>Bold</b>")
    env = {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md")}
    done = spm("diff", quiz, "--format", "github", "--report", "changes.html", "--jobs", "1", env=env)
    assert (done.returncode, 'answer: "Reply 0x3"  →  "<b>Bold</b>"' in done.stdout) == (0, True)
    for name in ("summary.md", "changes.html"):
        text = (tmp_path / name).read_text("utf-8")
        assert "1 sheet, for 1 question card" in text and "&lt;" in text and "<b>Bold" not in text
