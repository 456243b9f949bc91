"""Editions to translate."""

import pytest

from tests.translation.translator import QUESTIONS, Translator


@pytest.fixture
def deck(tmp_path):
    """Three questions, to go into Swedish, whose printed words spm has."""
    return Translator(tmp_path / "deck").write("q.yaml", QUESTIONS)


@pytest.fixture
def game(tmp_path, samples):
    return Translator(tmp_path / "game").write("edition.yaml", (samples / "corner-cafe.yaml").read_text("utf-8"))
