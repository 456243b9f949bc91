"""What people's games tell the editor."""

import shutil

import pytest

from spm.model import Question
from spm.pipeline.play_kit import KitMaker
from spm.pipeline.played import proposed_difficulty
from spm.pipeline.stats import stats
from spm.pipeline.validation import validate
from spm.sitting.entries import Attempt
from spm.sitting.games import Games
from tests.sitting.tables import NamedPictures, Table, kit_of

MARZIPAN = "Which nut is marzipan made from?"


@pytest.fixture
def edition(samples, tmp_path):
    return shutil.copyfile(samples / "short-game.yaml", tmp_path / "edition.yaml")


@pytest.fixture
def table(edition):
    """The first question is the featured one, and two people have missed it."""
    games, questions = Games(edition.parent / "games"), KitMaker(validate(edition).edition, NamedPictures()).questions()
    table = Table.start(games, "ppp", kit=kit_of(), questions=questions).reach("judge")
    table.pick("wrong")
    table.pick("wrong")
    yield table
    games.close()


def played(edition):
    return stats(edition.parent).details["played"]


def test_tries_and_flags_are_at_the_question_s_line(edition, table, spm):
    table.sitting.flag(0, "unclear", "Sweet or bitter?")
    line = edition.read_text("utf-8").partition(MARZIPAN)[0].count("\n") + 1
    [row] = played(edition)["questions"]
    assert (row["question"], row["line"], row["tries"], row["right"]) == (MARZIPAN, line, 2, 0)
    said = spm("stats", ".").stdout
    assert f'edition.yaml:{line}: "{MARZIPAN}": 0 of 2 right' in said and "Sweet or bitter?" in said


def test_a_try_that_was_taken_back_and_a_bot_s_are_not_counted(edition, table):
    table.sitting.take_back(table.sitting.step)
    table.sitting.seat(table.awaited.player, "bot")
    assert len(table.sitting.story.answers) >= 2
    assert [row["tries"] for row in played(edition)["questions"]] == [1]


def test_a_correction_keeps_the_tries_and_settles_the_flags(edition, table):
    table.sitting.flag(0, "wrong", "")
    assert [flag["settled"] for flag in played(edition)["questions"][0]["flags"]] == [False]
    reworded = f'"Which nut goes into marzipan?", formerly: ["{MARZIPAN}"]'
    edition.write_text(edition.read_text("utf-8").replace(f'"{MARZIPAN}"', reworded), "utf-8")
    [row] = played(edition)["questions"]
    assert (row["question"], row["tries"], row["flags"][0]["settled"]) == ("Which nut goes into marzipan?", 2, True)


def test_the_minutes_of_finished_games_leave_out_a_break(edition, table, monkeypatch):
    assert (played(edition)["games"], played(edition)["minutes"]) == (0, None)
    next_day = table.sitting.saved.entries[-1].at + 86_400
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: next_day)
        table.play()
    figures = played(edition)
    assert (figures["games"], round(figures["minutes"])) == (1, 5) and figures["estimated_minutes"] > 0


def test_stats_names_a_damaged_game(edition, table):
    (edition.parent / "games/old.jsonl").write_text("not a game\n")
    outcome = stats(edition.parent)
    assert [finding.code for finding in outcome.findings] == ["damaged-game"] and outcome.details["played"]["questions"]


@pytest.mark.parametrize(
    ("difficulty", "right", "wrong", "proposed"),
    [("easy", 0, 4, None), ("easy", 0, 5, "hard"), ("hard", 0, 5, None), ("hard", 9, 0, "easy"), ("easy", 5, 2, None)],
)
def test_a_difficulty_is_proposed_only_where_the_tries_tell(difficulty, right, wrong, proposed):
    tries = [Attempt("", place < right, first=True) for place in range(right + wrong)]
    unfair = [Attempt("", True), Attempt("", True, first=True, child=True)] * 9
    assert proposed_difficulty(Question("?", "", difficulty=difficulty), tries + unfair) == proposed
