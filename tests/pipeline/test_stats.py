"""`spm stats` counts what the edition holds, and names the gaps."""

import json

import pytest

from spm.model import Question
from spm.pipeline.stats import form_of, stats

DECK = """\
questions:
  - {question: One, answer: 1, topic: Sums, difficulty: easy, author: Ida, tags: [new, short]}
  - {question: Two, answer: B, choices: [A, B], topic: sums, difficulty: hard, author: ida, status: draft}
  - {question: Three, answer: Figs, topic: Sums, image: apples, tags: new, featured: yes}
  - {question: Four, answer: Figs}
"""


def test_questions_are_counted_every_way(spm, tmp_path):
    (tmp_path / "deck.yaml").write_text(DECK)
    report = json.loads(spm("stats", "deck.yaml", "--format", "json").stdout)
    assert (report["questions"], report["own"], report["featured"]) == (4, 4, 1)
    assert report["topics"] == {"Sums": 3, "": 1}
    assert report["topics_by_difficulty"]["Sums"] == {"easy": 1, "medium": 0, "hard": 1, "": 1}
    assert {form for form, count in report["forms"].items() if count} == {
        "number",
        "multiple choice",
        "picture",
        "open",
    }
    assert report["statuses"] == {"draft": 1, "review": 0, "ready": 3}
    assert (report["authors"], report["tags"]) == ({"Ida": 2, "": 2}, {"new": 2, "short": 1})
    assert report["files"] == {"deck.yaml": 4}
    gaps = [(gap["kind"], gap["count"]) for gap in report["gaps"]]
    assert gaps == [("no-topic", 1), ("no-difficulty", 2), ("no-source", 4), ("not-ready", 1)]
    lines = [line.split() for line in spm("stats", "deck.yaml").stdout.splitlines()]
    assert ["Sums", "3", "75%", "1", "0", "1", "1"] in lines


def test_a_thin_topic_and_a_missing_difficulty_are_gaps(tmp_path):
    rows = [("Fish", "easy")] * 9 + [("Wine", "easy"), ("Wine", "hard")] * 4 + [("Tea", "hard")]
    entries = [
        {"question": f"Q{n}", "answer": "A", "topic": row[0], "difficulty": row[1], "source": "S"}
        for n, row in enumerate(rows)
    ]
    (tmp_path / "deck.yaml").write_text(json.dumps(entries))
    gaps = stats(tmp_path / "deck.yaml").details["gaps"]
    assert [(gap["kind"], gap["topic"]) for gap in gaps] == [("missing-difficulty", "Fish"), ("thin-topic", "Tea")]


def test_inherited_questions_can_be_left_out(tmp_path):
    (tmp_path / "base.yaml").write_text("edition: {title: Base}\n" + DECK)
    (mine := tmp_path / "mine.yaml").write_text("edition: {extends: base.yaml}\nquestions: [{question: Q, answer: A}]")
    assert [stats(mine, own=own).details["inherited"] for own in (False, True)] == [4, 0]


def test_a_deck_with_errors_shows_them_and_no_figures(spm, tmp_path):
    (tmp_path / "deck.yaml").write_text(DECK.replace("answer: 1, ", ""))
    done = spm("stats", "deck.yaml")
    assert (done.returncode, "deck.yaml:2:" in done.stdout, "Topic" in done.stdout) == (1, True, False)


@pytest.mark.parametrize(
    ("question", "language", "form"),
    [
        (Question("Figs are fruit.", "True", ("True", "False")), "en", "true or false"),
        (Question("True or false: are figs fruit?", "True"), "en", "true or false"),
        (Question("Are figs fruit?", "Yes", ("No", "Yes")), "en", "yes or no"),
        (Question("What is the symbol for nobelium?", "No"), "en", "open"),
        (Question("Hvad laves glas af?", "Sand"), "da", "open"),
        (Question("Which is it?", "True", ("True", "Blue")), "en", "multiple choice"),
        (Question("How many?", "1,000"), "en", "number"),
    ],
)
def test_a_form_is_told_only_where_it_is_sure(question, language, form):
    assert form_of(question, language) == form


def test_childrens_questions_are_counted_and_their_topics_compared_among_themselves(spm, tmp_path):
    piles = [("adults", "Wine", 30), ("children", "Pets", 7), ("children", "Toys", 1)]
    deck = [
        {"question": f"{topic} {n}?", "answer": "A", "topic": topic, "difficulty": "easy", "audience": audience}
        for audience, topic, count in piles
        for n in range(count)
    ]
    (tmp_path / "deck.json").write_text(json.dumps(deck))
    report = json.loads(spm("stats", "deck.json", "--format", "json").stdout)
    assert report["audiences"] == {"adults": 30, "children": 8}
    assert [gap["message"] for gap in report["gaps"]] == [
        "38 questions have no source.",
        '"Toys" for children has 1 ready, where the average topic has 4.',
    ]
    assert "children 8 21% 8 0 0" in " ".join(spm("stats", "deck.json").stdout.split())
