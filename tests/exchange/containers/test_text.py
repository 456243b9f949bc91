"""Texts as grids and as styled lines."""

import pytest

from spm.content import decoding
from spm.exchange.containers.delimited import separators_in, table_in
from spm.exchange.containers.lines import document_in
from spm.exchange.containers.opening import contents_of
from spm.exchange.limits import UnreadableError
from spm.exchange.result import ImportResult

MARKDOWN = (
    "---\ntitle: Fish\n---\n# Sea\n\n  - *Cod* <!-- Answer: yes -->\n```\n*x*\n```\n| a | b |\n|-|-|\n| 1 | 2 |\n"
)


def test_markdown_keeps_its_blocks_at_their_lines():
    document = document_in(MARKDOWN, markdown=True)
    assert document.front_matter == "\ntitle: Fish\n"
    assert [(it.number, it.text, it.heading, it.indent, it.comment, it.code) for it in document.lines] == [
        (4, "Sea", 1, 0, False, False),
        (6, "- Cod", 0, 2, False, False),
        (6, "Answer: yes", 0, 0, True, False),
        (8, "*x*", 0, 0, False, True),
    ]
    assert [(row.line, row.cells[1]) for row in document.tables[0].rows] == [(10, "b"), (12, "2")]


@pytest.mark.parametrize("options", [{"markdown": False}, {"markdown": True, "literal": True}])
def test_only_markdown_s_words_are_changed(options):
    typed = r"*Cod* &amp; <b>eel</b> \(x^2\)"
    assert [line.text for line in document_in(typed, **options).lines] == [typed]


@pytest.mark.parametrize(("line", "found"), [("a#b#c\n", False), ("a#b#c#d\n", True)])
def test_an_unusual_separator_needs_four_cells(line, found):
    assert ("#" in separators_in(line * 5)) == found


@pytest.mark.parametrize(("alike", "width"), [(47, 1), (48, 2)])
def test_rows_within_one_cell_are_divided_if_four_in_five_become_alike(alike, width):
    text = '"Why?,So"\n' + "Why?,So\n" * (alike - 1) + "a,b,c\n" * (60 - alike)
    assert table_in(text, ImportResult("quiz")).rows[0].width == width


@pytest.mark.parametrize(("before", "separator"), [(49_997, ";"), (49_998, ",")])
def test_a_separator_is_looked_for_in_the_first_fifty_thousand_characters(before, separator):
    assert separators_in("a" * before + "a;b") == [separator]


@pytest.mark.parametrize(("before", "separator"), [(59, ";"), (60, ",")])
def test_a_separator_is_looked_for_in_the_first_sixty_rows(before, separator):
    assert separators_in("a\n" * before + "a;b\n") == [separator]


@pytest.mark.parametrize(("quoted", "first"), [(2, "a,b"), (1, "'a")])
def test_single_quotes_enclose_cells_if_that_more_than_halves_the_odd_rows(quoted, first):
    text = "a,b,c,d\n" + "a,b\n" * 5 + "'a,b',c\n" * quoted
    assert table_in(text, ImportResult("quiz")).rows[-1].cells[0] == first


def test_ten_control_characters_at_the_start_show_that_it_is_no_text():
    assert contents_of(b"Why?\x01" * 9, ImportResult("quiz"))
    with pytest.raises(UnreadableError, match="neither text"):
        contents_of(b"a" * 190 + b"\x01" * 10, ImportResult("quiz"))
    assert contents_of(b"a" * 191 + b"\x01" * 10, ImportResult("quiz"))


@pytest.mark.parametrize(("count", "calls"), [(1_000, 1_001), (1_001, 1)])
def test_up_to_a_thousand_pasted_lines_are_each_asked_about(monkeypatch, count, calls):
    asked = []
    monkeypatch.setattr(decoding, "_detected", lambda data, _: asked.append(data) or "cp1252")
    assert decoding.decode("æ\n".encode() + b"\xf8\n" * count).text == "æ\n" + "ø\n" * count
    assert len(asked) == calls


def test_ten_plain_lines_show_chardet_the_language(monkeypatch):
    asked = []
    monkeypatch.setattr(decoding, "_detected", lambda data, _: asked.append(data) or "cp1252")
    decoding.decode(b"a\n" * 11 + b"\xa3")
    assert asked == [b"a\n" * 10 + b"\xa3"]


def test_a_deck_is_never_taken_for_another_old_encoding():
    for text in ("Ål", "Ø", "£5 ½", "Ðe", "ÆØÅ ÀÉÎÕÜ"):
        assert decoding.decode(text.encode("cp1252")).text == text
