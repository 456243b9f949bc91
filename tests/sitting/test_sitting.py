"""People in the engine's seats."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spm.sitting.games import Games
from spm.sitting.refusals import MOST_FLAGS, MOST_GAMES, MOST_PHONES, TableRefusalError
from spm.sitting.views import view_of
from tests.engine.test_random_play import any_rules
from tests.simulation.referee import Referee
from tests.sitting.tables import Table, kit_of, mixed_questions, open_questions


def refusal(action, *arguments, **options):
    with pytest.raises(TableRefusalError) as caught:
        action(*arguments, **options)
    return caught.value.code


@settings(max_examples=40)
@given(st.integers(0, 10**9))
def test_the_referee_agrees_with_games_of_people_under_any_rules(seed):
    random = Random(seed)
    kit = kit_of(random.choice(["short-game.yaml", "corner-cafe.yaml"]), any_rules(random))
    seats = "".join(random.sample(["p", *random.choices("pcb", k=5)], 6)[: random.randint(2, 5)]) + "p"
    with TemporaryDirectory() as folder:
        games, variant = Games(Path(folder)), random.choice([None, None, "slim", "choices"])
        table = Table.start(games, seats, kit=kit, questions=mixed_questions(), seed=seed, variant=variant).steps(60)
        if table.view().judged:
            table.sitting.take_back(table.sitting.step)
        if not table.sitting.is_over:
            table.sitting.call_last_round()
        log = table.play(seed=seed).sitting.log()
        games.close()
    Referee(log).judge()
    assert [player["profile"] == "person" for player in log[0]["players"]] == [who != "b" for who in seats]
    assert log[-1]["winner"] == table.view().winner is not None


def test_bots_move_at_once_and_their_thinking_moves_no_die(games):
    def rolls(seats):
        table = Table.start(games, seats, variant="slim").play(lambda table: table.view().told > 8)
        return [event.number for event in table.view().story if event.kind == "roll"][:3]

    assert Table.start(games, "bbp").awaited.seat == 2
    assert rolls("bbp") == rolls("ppp")


def test_a_double_tap_decides_once_and_only_the_seat_that_is_due_decides(games):
    table = Table.start(games)
    step, decide = table.sitting.step, table.sitting.decide
    assert [refusal(decide, table.key(seat), step, 0) for seat in (1, None)] == ["not_yours"] * 2
    assert [refusal(decide, table.key(0), step, option) for option in (-1, 1)] == ["no_option"] * 2
    assert refusal(decide, table.key(0), step + 1, 0) == "past"
    decide(table.key(0), step, 0)
    assert refusal(decide, table.key(0), step, 0) == "past"
    assert [event.kind for event in table.view().story] == ["roll"]


def test_a_change_of_seats_does_not_spoil_another_player_s_tap(games):
    table = Table.start(games)
    step = table.sitting.step
    table.sitting.seat(2, "bot")
    table.sitting.decide(table.key(0), step, 0)
    assert table.awaited.kind == "move"


def test_the_server_judges_a_choice_and_the_next_player_cannot_pick_it_again(games):
    table = Table.start(games, questions=open_questions(choices=["x", "y", "z"], right=[1])).reach("choice")
    first = table.awaited.seat
    table.pick(lambda options: options[0])
    assert [option.number for option in table.view((first + 1) % 3).decision.options] == [1, 2]
    table.pick(lambda options: options[0])
    answers = [(event.seat, event.right) for event in table.view().story if event.kind == "answer"]
    assert answers == [(first, False), ((first + 1) % 3, True)]


@pytest.mark.parametrize(
    ("seats", "passing", "judge"),
    [
        ("ppp", "left", 2),
        ("pppp", "round", 3),
        ("pbpb", "left", 2),
        ("ppb", "no", 1),
        ("ppb", "left", 0),
        ("pbb", "left", 0),
    ],
)
def test_an_open_answer_is_judged_by_a_person_who_has_no_try_to_come_or_else_by_its_giver(games, seats, passing, judge):
    table = Table.start(games, seats, kit=kit_of(passing=passing), seed=3)
    table.pick("roll")
    table.pick(lambda options: next(it for it in options if it.name == "pawn"))
    assert (table.awaited.seat, table.awaited.kind) == (judge, "judge" if judge else "reveal")
    answer = table.view().story[-1].question.text[0].text.replace("question", "answer")
    people = [seat for seat, who in enumerate(seats) if who == "p"]
    assert [seat for seat in (*people, None) if answer in table.text(seat)] == [judge] * bool(judge)
    if not judge:
        table.pick("reveal")
        assert [seat for seat in (*people, None) if answer in table.text(seat)] == [0]


def test_a_misjudged_answer_is_taken_back_with_all_that_followed(games):
    table = Table.start(games).reach("judge")
    before = table.view(table.awaited.seat)
    table.pick("right")
    table.pick("roll")
    assert (table.view().judged.right, table.view().judged.turns) == (True, 1)
    assert refusal(table.sitting.take_back, table.sitting.step - 1) == "past"
    table.sitting.take_back(table.sitting.step)
    after = table.view(table.awaited.seat)
    assert (after.position, after.story, after.decision) == (before.position, before.story, before.decision)
    assert after.step > before.step and after.rewrites == 1


def test_a_seat_that_is_given_away_shuts_out_its_old_key(games):
    table = Table.start(games)
    old = table.key(0)
    table.sitting.seat(0, "bot")
    assert table.awaited.seat != 0 and refusal(view_of, table.sitting, old) == "no_key"
    table.sitting.seat(0, "phone")
    new = table.sitting.join("new phone", 0, "Bo", child=False)
    assert view_of(table.sitting, new).hands[0].recipe
    assert refusal(table.sitting.join, "a stranger", 0, "", child=False) == "taken"


def test_the_last_round_ends_with_one_leader(games):
    table = Table.start(games, kit=kit_of("corner-cafe.yaml")).steps(30)
    table.sitting.call_last_round()
    called = table.view().position.round
    view = table.play().view()
    first, second, _ = sorted(view.position.closed, reverse=True)
    assert view.last_round == called and 5 > view.position.closed[view.winner] == first > second


def test_phones_share_a_pawn_up_to_a_limit_and_may_change_their_minds(games):
    sitting = Table.start(games, "").sitting
    keys = [sitting.join(f"phone {n}", 4, f"Name {n}", child=False) for n in range(MOST_PHONES)]
    assert refusal(sitting.join, "one more", 4, "", child=False) == "full"
    assert sitting.join("phone 0", 1, " Ida\n\u202e<b> ", child=True) == keys[0]
    assert refusal(sitting.join, "wordy", 2, "x" * 25, child=False) == "name"
    sitting.begin()
    view = view_of(sitting, keys[1])
    assert [(view.pawns[pawn].who, view.pawns[pawn].child) for pawn in view.seats] == [
        ("bot", False),
        ("phone", True),
        ("phone", False),
    ]
    assert (view.pawns[1].names, view.pawns[4].names) == (["Ida <b>"], ["Name 1", "Name 2", "Name 3"])
    assert view_of(sitting, keys[2]) == view and sitting.join("phone 1", 0, "", child=False) == keys[1]


def test_games_and_flags_have_limits(games):
    table = Table.start(games).reach("judge")
    assert refusal(table.sitting.flag, 1, "wrong", "") == "not_now"
    assert refusal(table.sitting.flag, 0, "wrong", "x" * 301) == "remark"
    for _ in range(MOST_FLAGS):
        table.sitting.flag(0, "wrong", "")
    assert refusal(table.sitting.flag, 0, "wrong", "") == "flags"
    for _ in range(MOST_GAMES - 1):
        Table.start(games, "")
    assert refusal(Table.start, games) == "games"
    games.put_away(table.sitting.id)
    assert Table.start(games).awaited.kind == "roll"


@pytest.mark.parametrize(("first", "tries"), [("right", 1), ("wrong", 3)])
def test_a_question_that_is_judged_again_passes_on_only_if_its_answer_has_not_been_shown(games, first, tries):
    table = Table.start(games, "pppp", kit=kit_of(passing="round")).reach("judge")
    table.pick(first)
    table.sitting.take_back(table.sitting.step)
    while table.awaited.kind == "judge":
        table.pick("wrong")
    answers = [event for event in table.view().story if event.kind == "answer"]
    assert (len(answers), table.awaited.kind, table.view().position.closed) == (tries, "roll", [0] * 4)
    assert (answers[-1].other, table.view().judged.seat) == (None, answers[-1].seat)
    Referee(table.play().sitting.log()).judge()


def test_a_team_with_an_adult_is_no_child(games):
    table = Table.start(games, "")
    for phone, (pawn, child) in enumerate([(0, True), (0, False), (1, True), (1, True)]):
        table.sitting.join(f"phone {phone}", pawn, "", child=child)
    assert [pawn.child for pawn in table.view().pawns[:2]] == [False, True]
