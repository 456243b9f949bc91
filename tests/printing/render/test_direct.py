"""The direct typesetter against its reference, WeasyPrint."""

import ctypes
import random
import zlib
from dataclasses import replace

import pypdfium2
import pypdfium2.raw as raw
import pytest
from PIL import ImageChops

import spm
from spm.files import built_in_editions
from spm.model import DealSettings, Edition, Picture, Question
from spm.printing.faces.cards import faces_of
from spm.printing.faces.choices import choices_line
from spm.printing.faces.question_cards import QuestionCards
from spm.printing.paper.face import Face
from spm.printing.paper.sizes import card_size
from spm.printing.pdf.raster import rasterised
from spm.printing.pdf.writer import bind, page_of, saved
from spm.printing.render.renderer import Renderer
from spm.printing.theme.theme import Theme

SIZES = ("poker", "tarot", "bridge", "mini", "square", "88x63")
ACROSS, DOWN = 0.015, 0.001
"""How far apart two glyphs may be, in ems. WeasyPrint cuts each kerning down to a whole thousandth of one."""
ALPHABETS = {
    "en": "AVTWaeeffiilnorsty",
    "da": "ÆÅØæøåefirt",
    "tr": "İIıifşğTa",
    "ru": "ГТУАадеорт",
    "el": "ΑΤΥάεορστ",
}
SIGNS = [*"--//,.:;!?()[]'\"’“”«»„–—…%°$€+&*#=<>·½²×\xa0", " - ", " – ", " ? ", "( ", "  ", "12", "3.5", "180 "]


def glyphs(drawing):
    """Each glyph's text, font, colour, size and origin, as a PDF reader finds them."""
    with pypdfium2.PdfDocument(saved(bind([page_of(drawing)]))) as pdf:
        text, found = pdf[0].get_textpage(), []
        x, y, font, colour = (
            ctypes.c_double(),
            ctypes.c_double(),
            (ctypes.c_char * 80)(),
            [*map(ctypes.c_uint, [0] * 4)],
        )
        for index in range(text.count_chars()):
            if not (letter := chr(raw.FPDFText_GetUnicode(text, index))).isspace():
                raw.FPDFText_GetCharOrigin(text, index, x, y)
                raw.FPDFText_GetFontInfo(text, index, font, len(font), None)
                raw.FPDFText_GetFillColor(text, index, *colour)
                size = round(raw.FPDFText_GetFontSize(text, index), 2)
                look = font.value.partition(b"+")[2], [part.value for part in colour], size
                # PDFium has a sign of its own for a hyphen at the end of a line.
                found.append((letter.replace("\x02", "-"), look, x.value, y.value))
    return found


def is_direct(rendering):
    return zlib.decompress(rendering.drawing.content).startswith(b"/")


def both_ways(edition, cards_by_size, *, ink_saver=False):
    theme, faces = Theme.of(edition, ink_saver=ink_saver), []
    for size, cards in cards_by_size.items():
        maker = QuestionCards(edition, theme, card_size(size))
        faces += faces_of(list(map(maker.card, cards)))
    direct, reference = (Renderer(theme, cache="off", jobs=1, direct=way) for way in (True, False))
    direct.draw(faces)
    # So that one typesetter serves both, with the style sheets that it has parsed.
    reference._scratch = direct._scratch
    reference.draw(face for face in faces if is_direct(direct[face]))
    return [(face, direct[face], reference[face]) for face in faces if is_direct(direct[face])]


def assert_alike(face, direct, reference):
    assert (direct.type_size, direct.misfit) == (reference.type_size, reference.misfit), face.context
    ours, theirs = glyphs(direct.drawing), glyphs(reference.drawing)
    if face.context.get("mark"):
        # It is drawn before the answers, and not after.
        ours, theirs = (sorted(each, key=lambda glyph: glyph[1]) for each in (ours, theirs))
    assert [glyph[:2] for glyph in ours] == [glyph[:2] for glyph in theirs], face.context
    for one, other in zip(ours, theirs, strict=True):
        em = one[1][2] * 0.75
        assert abs(one[2] - other[2]) < ACROSS * em and abs(one[3] - other[3]) < DOWN * em, (one, other, face.context)


def random_question(draw, letters, longest):
    def text(most):
        def word():
            return "".join(draw.choice(SIGNS if draw.random() < 0.12 else letters) for _ in range(draw.randint(1, 8)))

        return " ".join(word() for _ in range(draw.randint(1, most))).strip() or "1"

    choices = tuple(text(2) for _ in range(draw.choice([0, 0, 2, 3, 4])))
    # Its phrase is English, and a text must keep to one alphabet.
    accept = (text(3),) * (draw.random() < 0.4 and min(letters) < "Ā")
    return Question(text(longest), text(4), choices, accept, note=text(longest) * (draw.random() < 0.3))


@pytest.mark.parametrize("name", built_in_editions())
def test_the_built_in_editions_are_set_as_weasyprint_sets_them(name):
    edition = spm.load(built_in_editions()[name])
    questions = [question for question in edition.questions if not question.has_own_card]
    cards = {size: [random.Random(size).sample(questions, 3 if size == "mini" else 5)] for size in SIZES}
    faces = both_ways(edition, cards)
    assert {face.size for face, _, _ in faces} == {card_size(size).size for size in SIZES}
    for face in faces:
        assert_alike(*face)


@pytest.mark.parametrize(("size", "language"), list(zip(SIZES, [*ALPHABETS, "en"], strict=True)))
def test_random_texts_are_set_as_weasyprint_sets_them(size, language):
    draw = random.Random(size)
    most = 3 if size == "mini" else 6
    cards = [[random_question(draw, ALPHABETS[language], 14) for _ in range(draw.randint(2, most))] for _ in range(15)]
    faces = both_ways(Edition(language=language), {size: cards})
    assert len(faces) > 24
    for face in faces:
        assert_alike(*face)


def test_the_space_after_a_choice_may_hang_past_the_line():
    theme = Theme.of(Edition())
    choices = choices_line(["Saute on low heat", "Add some salt", "Stir", "Pour additional water"])
    context = {"questions": [("How?", choices)], "choice_rows": [[]], "topics": []}
    face = Face("cards/question-front.html", context, card_size("poker").size, (8, 7))
    direct, reference = (Renderer(theme, cache="off", jobs=1, direct=way)[face] for way in (True, False))
    assert is_direct(direct)
    assert direct.type_size == 8
    assert_alike(face, direct, reference)


TOPICS = ("Food", "Straße", "Art & song", "Sport", "Maps", "Odds")


@pytest.mark.parametrize("kind", ["plain", "ink saver", "topics", "letters", "picture", "children"])
def test_every_kind_of_card_looks_the_same_both_ways(kind):
    art = built_in_editions()["en"].parents[1] / "templates/art/butter.svg"
    fields = {
        "letters": {"mark": "XMAS"},
        "picture": {"mark": Picture("butter", art)},
        "children": {"audience": "children"},
    }
    card = [
        replace(
            Question("Which is it?", "That", ("This", "That") * (n == 0), ("So",) * n),
            topic=topic,
            **fields.get(kind, {}),
        )
        for n, topic in enumerate(TOPICS[: 6 if kind == "topics" else 3])
    ]
    edition = Edition(questions=tuple(card), deal=DealSettings(topics=TOPICS if kind == "topics" else "mix"))
    faces = both_ways(edition, {"poker": [card], "mini": [card]}, ink_saver=kind == "ink saver")
    assert len(faces) == 4
    assert bool(faces[0][0].context["topics"]) == (kind == "topics")
    for face, direct, reference in faces:
        assert_alike(face, direct, reference)
        difference = ImageChops.difference(rasterised(direct.drawing, 150), rasterised(reference.drawing, 150))
        assert sum(difference.convert("L").histogram()[100:]) < 30


@pytest.mark.parametrize(
    "text",
    ["מה זה?", "Was Москва first?", "Two\nlines?", "Soft\xadly?", "A cafe\u0301?", "Is *this* it?", "W" * 60, "🍰?"],
)
def test_what_it_cannot_prove_is_left_to_weasyprint(text):
    faces = both_ways(Edition(), {"poker": [[Question(text, "Yes", markup="*" in text)]]})
    assert [face.template for face, _, _ in faces] == ["cards/question-back.html"]


@pytest.mark.parametrize(
    ("name", "direct"),
    [("custom.css", 0), ("frames/die.svg", 0), ("cards/question-front.html", 1), ("rules/style.css", 2)],
)
def test_an_own_template_takes_only_its_own_faces_to_weasyprint(tmp_path, name, direct):
    (file := tmp_path / "templates" / name).parent.mkdir(parents=True)
    file.write_text('<svg xmlns="http://www.w3.org/2000/svg"/>' if name.endswith("svg") else "")
    assert len(both_ways(Edition(folders=(tmp_path,)), {"poker": [[Question("Why?", "So")]]})) == direct
