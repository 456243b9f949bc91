"""A Word document as styled lines and tables."""

import io
import zipfile

import docx
import pytest
from docx.enum.text import WD_COLOR_INDEX
from docx.shared import RGBColor

from spm.exchange.containers.opening import contents_of
from spm.exchange.result import ImportResult


def opened(data):
    return contents_of(data, ImportResult("quiz.docx"))


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


@pytest.fixture(scope="module")
def runs(samples):
    return (samples / "misread/unchecked/docx-runs.docx").read_bytes()


def test_symbols_and_subscripts_are_read_and_a_japanese_word_s_reading_is_not(imported, runs):
    assert imported(runs).answers == ["π", "H₂O", "東京"]


def test_the_strict_dialect_reads_the_same(runs):
    with zipfile.ZipFile(io.BytesIO(runs)) as old, zipfile.ZipFile(file := io.BytesIO(), "w") as new:
        for name in old.namelist():
            part = old.read(name)
            for kind in (b"wordprocessingml", b"officeDocument"):
                part = part.replace(b"schemas.openxmlformats.org/%b/2006/" % kind, b"purl.oclc.org/ooxml/%b/" % kind)
            new.writestr(name, part)
    assert opened(file.getvalue()).blocks == opened(runs).blocks


def test_the_colour_of_most_of_the_text_sets_nothing_apart():
    document = docx.Document()
    for text, colour in (("Cow", "0000FF"), ("Cod", "0000FF"), ("Hen", "0000FF"), ("Eel", "FF0000")):
        run = document.add_paragraph().add_run(text)
        run.font.color.rgb = RGBColor.from_string(colour)
        run.font.highlight_color = WD_COLOR_INDEX.YELLOW if text == "Cod" else None
    looks = [set(line.runs[0][1]) for line in opened(saved(document)).lines]
    assert looks == [set(), {"highlight yellow"}, set(), {"colour FF0000"}]


def test_merged_cells_keep_the_others_in_their_columns():
    document = docx.Document()
    table = document.add_table(3, 3)
    table.cell(0, 0).merge(table.cell(1, 0))
    table.cell(2, 0).merge(table.cell(2, 1))
    for row, column, text in ((0, 0, "Fish"), (0, 1, "Cod"), (1, 1, "Eel"), (2, 0, "Wide"), (2, 2, "Last")):
        table.cell(row, column).text = text
    (grid,) = opened(saved(document)).tables
    assert [row.cells for row in grid.rows] == [{0: "Fish", 1: "Cod"}, {0: "Fish", 1: "Eel"}, {0: "Wide", 2: "Last"}]


def test_a_text_box_follows_its_paragraph_once(samples):
    texts = [line.text for line in opened((samples / "misread/word-text-box.docx").read_bytes()).lines]
    assert texts[2:6] == ["2. Which nut is in marzipan?", "Answer: Almond", "Good luck", "everyone"]


def test_a_deleted_choice_takes_no_letter(samples):
    texts = [line.text for line in opened((samples / "misread/word-tracked-deletion.docx").read_bytes()).lines]
    assert texts[1:4] == ["a) Cod", "b) Sturgeon", "c) Eel"]
