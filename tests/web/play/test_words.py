"""The page's words, and what its scripts may use."""

import re
from typing import get_args

import pytest

from spm.files.languages import language_data
from spm.sitting import refusals
from spm.web.play.page import words_for
from spm.web.server.pages import PAGES
from tests.sitting.tables import kit_of
from tests.web.studio.test_words import blanks

WORDS = language_data("play")
SCRIPTS = "".join(file.read_text("utf-8") for file in (PAGES / "play").glob("*.js"))


def test_every_word_that_a_script_or_a_refusal_names_is_there():
    named = set(re.findall(rf'(?<!\bh\()"({"|".join(WORDS["en"])})\.([a-z_]+)"', SCRIPTS))
    named |= {("refused", code) for code in get_args(refusals.RefusalCode)}
    assert len(named) > 120
    assert [(table, key) for table, key in named if key not in WORDS["en"][table]] == []


@pytest.mark.parametrize("code", sorted(WORDS.keys() - {"en"}))
def test_a_language_has_the_english_keys_and_blanks(code):
    def shape(words):
        return {(name, key): blanks(word) for name, table in words.items() for key, word in table.items()}

    assert shape(WORDS[code]) == shape(WORDS["en"])


def test_a_cameraman_with_a_name_has_it_in_the_story():
    kit = kit_of()
    assert words_for("en", kit)["story"]["hit"] == "The cameraman catches {other}!"
    kit.cameraman = type(kit.cameraman)("Uncle Bob", "", "")
    assert words_for("en", kit)["story"]["hit"] == "Uncle Bob catches {other}!"


def test_nothing_needs_a_secure_context_or_takes_text_for_markup():
    secure = r"randomUUID|\.subtle|clipboard|wakeLock|serviceWorker|navigator\.(share|locks|storage)|caches"
    assert re.findall(rf"{secure}|innerHTML|insertAdjacentHTML|https?://", SCRIPTS) == []
