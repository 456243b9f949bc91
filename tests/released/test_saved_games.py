"""Saved games of format 1 open where they were left. Among them they have every kind of entry."""

import json
import shutil

import msgspec
import pytest

from spm.pipeline.stats import stats
from spm.sitting.games import Games
from spm.sitting.views import view_of
from tests.released.observing import RELEASES
from tests.simulation.referee import Referee

EDITION = RELEASES / "games-format-1"
SEEN = json.loads((EDITION / "seen.json").read_bytes())


@pytest.fixture
def games(tmp_path):
    opened = Games(shutil.copytree(EDITION / "games", tmp_path / "games"))
    yield opened
    opened.close()


def as_far_as(recorded, value):
    """A later version may add fields."""
    if isinstance(recorded, dict):
        return {name: as_far_as(part, value[name]) for name, part in recorded.items()}
    return [as_far_as(*pair) for pair in zip(recorded, value, strict=True)] if isinstance(recorded, list) else value


@pytest.mark.parametrize("game", SEEN)
def test_its_key_shows_what_it_showed(games, game):
    key, recorded = SEEN[game]["key"], SEEN[game]["view"]
    assert as_far_as(recorded, json.loads(msgspec.json.encode(view_of(games.opened_by(key), key)))) == recorded


def test_the_unfinished_one_can_be_played_to_its_end(games):
    [sitting] = games.unfinished()
    for pawn in sitting.seating.began.pawns:
        if not sitting.is_over:
            sitting.seat(pawn, "bot")
    Referee(sitting.log()).judge()


def test_what_they_taught_is_still_at_its_line():
    outcome = stats(EDITION)
    played = outcome.details["played"]
    tries = {row["line"]: (row["tries"], row["right"]) for row in played["questions"]}
    assert tries == {43: (3, 2), 44: (3, 1), 45: (2, 1), 46: (2, 0), 47: (1, 1), 48: (1, 1)}
    assert [(flag["remark"], flag["settled"]) for flag in played["questions"][0]["flags"]] == [("Which kind?", False)]
    assert (played["games"], outcome.findings) == (1, ())
