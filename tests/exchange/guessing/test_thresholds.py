"""A case on each side of each number on which a guess turns, so that none can be moved unnoticed."""

import json

import pytest

from spm.exchange.guessing.guess import Guess
from spm.exchange.guessing.score import Candidate, choose
from spm.exchange.limits import UnreadableError
from spm.exchange.result import ImportResult, tidy
from spm.exchange.thresholds import majority, sample


def _candidate(answer, score):
    entries = [Guess(at, f"Which is {at}?", f"{answer} {at}", answer_shown=True) for at in range(40)]
    return Candidate(("--layout", answer), entries, score, lambda: None)


def _outcome(*candidates):
    try:
        return choose(candidates, ImportResult("quiz")).options[1]
    except UnreadableError as refusal:
        return refusal.finding.facts["case"]


@pytest.mark.parametrize(("score", "outcome"), [(0.251, "rye"), (0.249, "no-quiz")])
def test_low(score, outcome):
    assert _outcome(_candidate("rye", score)) == outcome


@pytest.mark.parametrize(("second", "outcome"), [(0.899, "rye"), (0.901, "close")])
def test_close(second, outcome):
    assert _outcome(_candidate("rye", 1), _candidate("oat", second)) == outcome


@pytest.mark.parametrize(("headings", "score"), [("Question,Answer\n", 1), ("", 0.7)])
def test_unsure(imported, headings, score):
    read = imported(headings + "".join(f"Which is {at}?,Jar {at}\n" for at in range(9)))
    assert read.result.candidates[0]["score"] == score


@pytest.mark.parametrize(
    ("question", "answer", "likeness"),
    [("Which jar?", "Jam", 0.7), ("Jar", "Jam", 0.7**3), ("Which jar?", "Is it jam?", 0.7**3)],
)
def test_what_each_doubt_costs(question, answer, likeness):
    assert Candidate((), [Guess(1, question, answer)], 1, lambda: None).evidence.likeness == pytest.approx(likeness)


def test_what_answers_that_recur_cost():
    entries = [Guess(at, f"Which is {at}?", f"Jar {at % 6}") for at in range(31)]
    assert Candidate((), entries, 1, lambda: None).evidence.variety == pytest.approx(0.25)


def test_half():
    assert (majority([1, 0] * 500), majority([1, 0] * 500 + [1]), majority([])) == (False, True, False)


def _numbered(imported, numbered, rows):
    text = "".join(f"{f'{at}. ' * (at <= numbered)}Which is jar {at}?,Jam\n" for at in range(1, rows + 1))
    return imported(f"Question,Answer\n{text}").pairs[0][0]


@pytest.mark.parametrize(("numbered", "first"), [(80, "Which is jar 1?"), (79, "1. Which is jar 1?")])
def test_most(imported, numbered, first):
    assert _numbered(imported, numbered, 100) == first


@pytest.mark.parametrize(("rows", "first"), [(3, "Which is jar 1?"), (2, "1. Which is jar 1?")])
def test_few(imported, rows, first):
    assert _numbered(imported, rows, rows) == first


@pytest.mark.parametrize(("count", "read"), [(10, 10), (9, 0)])
def test_many(imported, count, read):
    text = "".join(f"Which is jar {at}?\n{at % 3 + 1}\nJam\nOil\nTea\n\n" for at in range(count))
    assert len(imported(text).questions) == read


@pytest.mark.parametrize(("part", "accepted"), [("Soak the cod", 1), ("Soak the cod well", 0)])
def test_name_words(imported, part, accepted):
    read = imported(json.dumps({"How is it made?": [part, f"B{part}"], "Who eats it?": ["Ann"]}))
    assert len(read.questions[0].accept) == accepted


def test_sample():
    some = sample(range(30_000))
    assert (len(some), {at % 3 for at in some}, some[-1] > 29_000) == (200, {0, 1, 2}, True)


@pytest.mark.parametrize(("sizes", "mixed"), [((5, 5, 2), True), ((4, 4, 3), False)])
def test_the_odds_at_which_answers_that_come_first_are_a_habit(imported, sizes, mixed):
    records = [
        {"q": f"Which is {at}?", "options": list("vwxyz"[:size]), "answer": "v"} for at, size in enumerate(sizes)
    ]
    assert any(choices[0] != "v" for choices in imported(json.dumps(records)).choices) == mixed


@pytest.mark.parametrize(("question", "kept"), [("Which nut rattles?", 2), ("Which nut?", 1)])
def test_the_words_that_a_question_needs_to_do_without_its_picture(imported, question, kept):
    assert len(imported(f"Question,Answer,Image\n{question},Pecan,a.png\nWhich fish?,Cod,").questions) == kept


@pytest.mark.parametrize(("count", "kept"), [(6, 2), (7, 1)])
def test_the_choices_that_a_card_holds(imported, count, kept):
    records = [{"q": "Which?", "options": list("tuvwxyz"[:size]), "answer": "u"} for size in (2, count)]
    assert len(imported(json.dumps(records)).questions) == kept


def test_a_tab_indents_by_four():
    assert tidy("Why?\n\tSo") == "Why?\n    So"
