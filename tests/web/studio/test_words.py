"""The page's words: none is missing, and each language fills in the same blanks."""

import re

import pytest

from spm.files.languages import language_data
from spm.web.server.pages import PAGES, page_words

WORDS = language_data("studio")


def blanks(word):
    return set(re.findall(r"\{(\w+)\}", str(word)))


def test_every_word_that_a_script_names_is_there():
    files = [file for folder in ("shared", "preview", "studio") for file in (PAGES / folder).glob("*.js")]
    scripts = "".join(file.read_text("utf-8") for file in files)
    named = set(re.findall(rf'(?<!\bh\()"({"|".join(WORDS["en"])})\.([a-z_]+)"', scripts)) - {("table", "key")}
    assert len(named) > 150
    assert [(table, key) for table, key in named if key not in WORDS["en"][table]] == []


@pytest.mark.parametrize("code", sorted(WORDS.keys() - {"en"}))
def test_a_language_has_the_english_keys_and_blanks(code):
    for name, english in WORDS["en"].items():
        own = WORDS[code][name]
        # Names of papers, sizes and languages are the same everywhere.
        assert own.keys() == english.keys() or (name == "values" and own.keys() < english.keys()), name
        assert {key: blanks(word) for key, word in own.items()} == {key: blanks(english[key]) for key in own}


def test_a_region_gets_its_language_and_an_unknown_language_english():
    assert [page_words(tag)["common"]["close"] for tag in ("da-DK", "fi")] == ["Luk", "Close"]
