import os

import pytest

from spm.sitting.games import Games


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda file: None)


@pytest.fixture
def games(tmp_path):
    opened = Games(tmp_path / "games")
    yield opened
    opened.close()
