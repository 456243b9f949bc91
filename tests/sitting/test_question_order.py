"""Questions that a folder's games have not asked come first, on the screen and beside the paper board."""

import pytest

from spm.sitting.results import PlayResults
from tests.sitting.tables import Table, kit_of, mixed_questions, open_questions


def asked_in(table):
    return [question.key for question in table.sitting.story.questions]


def tap(reader, name):
    view = reader.view()
    reader.decide(reader.key, view.step, [option.name for option in view.decision.options].index(name))
    return reader.view()


@pytest.mark.parametrize("variant", [None, "choices"])
def test_no_question_comes_again_while_one_is_unasked(games, variant):
    questions, asked = open_questions(60, choices=["x", "y"], right=[0]), []
    for _ in range(3):
        table = Table.start(games, "pbp", kit=kit_of("corner-cafe.yaml"), questions=questions, variant=variant)
        asked += asked_in(table.play(lambda it: len(asked_in(it)) >= 8 and it.awaited.kind == "roll"))
    assert len(set(asked)) == len(asked) >= 15


def test_a_featured_question_is_first_until_it_has_been_asked(games):
    questions = [*open_questions(30), *mixed_questions()[5:6]]
    questions[-1].key = "featured"
    firsts = [asked_in(Table.start(games, questions=questions).steps(20))[0] for _ in range(2)]
    assert [key == "featured" for key in firsts] == [True, False]


def test_the_reader_goes_through_each_pile_before_it_repeats_and_games_know_of_it(games):
    questions = mixed_questions()
    reader = games.open_reader(lambda: (kit_of(), questions), create=True)
    read = [tap(reader, "children").question for _ in range(9)] + [tap(reader, "adults").question for _ in range(24)]
    assert [question.audience for question in read] == ["children"] * 9 + ["adults"] * 24
    assert len({question.text for question in read}) == 33 and reader.view().fresh == {"adults": 3}
    table = Table.start(games, questions=questions).play(lambda it: len(asked_in(it)) == 3)
    assert not {event.question.text for event in table.view().story if event.question} & {it.text for it in read}


def test_the_reader_shows_the_answer_at_a_tap_and_only_the_last_mark_counts(games):
    reader = games.open_reader(lambda: (kit_of(), open_questions(1)), create=True)
    assert tap(reader, "adults").question.answer is None
    assert tap(reader, "reveal").question.answer.text[0].text == "<answer 0>"
    assert [tap(reader, mark).right for mark in ("wrong", "right")] == [False, True]
    (results := PlayResults()).add(reader._saved.entries)
    assert [attempt.right for attempt in results.tries["key 0"]] == [True]
