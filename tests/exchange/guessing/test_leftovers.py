"""What a reading may have missed is read rightly, or pointed out without failing --strict."""

import io

import docx
import pytest

SOUND = "Which root is red?\nAnswer: Beet\n\nWhich nut is sweet?\nAnswer: Almond\n\n"
CHOICES = [
    ("Which fish is salted?", "Cod", "Eel", "Ling"),
    ("Which nut is sweet?", "Almond", "Pecan", "Acorn"),
    ("Which root is red?", "Beet", "Yam", "Swede"),
    ("Which is a herb?", "Dill", "Oat", "Rye"),
    ("Which is a fruit?", "Fig", "Kale", "Leek *"),
]


@pytest.mark.parametrize(
    ("text", "case", "quoted"),
    [
        ("Question,Answer\nWhich nut?,Pecan\n7. Which fish?,Cod\nWhich root?,Yam", "numbers", '"7."'),
        (SOUND + "Which fish is salted?\nCod\nEel\nAnswer: The first of them", "lines", "Cod Eel"),
        ("1. Why knead?\nIt builds up the gluten.\nIt also mixes air in.\n\n2. Why salt?\nFor taste", "unread", "air"),
        ("Question;Answer;Wrong 1;Wrong 2\nWhen was bread sliced?;1928;1,908;1948", "year", '"1,908"'),
    ],
)
def test_a_leftover_is_pointed_out(imported, text, case, quoted):
    read = imported(text)
    assert (read.codes, read.cases, quoted in read.said) == ([], [case], True)


@pytest.mark.parametrize(("right", "wrong"), [("{};true", "{};false"), ("{}+++", "{}")])
def test_a_mark_after_a_choice_is_read_with_or_without_a_space(imported, right, wrong):
    text = ""
    for at, (question, answer, *others) in enumerate(CHOICES):
        lines = list(map(wrong.format, others))
        lines.insert(at % 3, right.format(answer + " " * (at < 4 and "+" in right)))
        text += "\n".join([question, *lines, "\n"])
    assert imported(text).pairs == [row[:2] for row in CHOICES]


def test_true_or_false_before_each_statement_is_its_answer(imported):
    read = imported("True: Cod is a fish.\nFalse: Dill is a nut.\nTrue: Rye is a grain.")
    assert read.pairs == [("Cod is a fish.", "True"), ("Dill is a nut.", "False"), ("Rye is a grain.", "True")]


def test_an_exclamation_mark_may_follow_the_question_mark(imported):
    read = imported("1. Which fish? Cod\n2. Which nut? Pecan\n3. Who ate it?! The cat")
    assert read.pairs[2] == ("Who ate it?!", "The cat")


def test_two_bold_choices_that_word_letters_are_not_taken_for_one(imported):
    word = docx.Document()
    numbering = word.part.numbering_part.element
    for style in numbering.xpath("//w:numFmt[@w:val='decimal']"):
        style.set(style.keys()[0], "lowerLetter")
    for at, (question, *choices) in enumerate([*CHOICES[:3], ("Which are fish?", "Carp", "Cod", "Elk")]):
        word.add_paragraph(f"{at + 1}. {question}")
        counter = numbering.add_num(
            int(numbering.xpath("w:abstractNum[w:lvl/w:pStyle/@w:val='ListNumber']/@w:abstractNumId")[0])
        )
        counter.add_lvlOverride(0).add_startOverride(1)
        for place, choice in enumerate(choices):
            paragraph = word.add_paragraph()
            paragraph.paragraph_format.element.get_or_add_pPr().get_or_add_numPr().get_or_add_numId().val = (
                counter.numId
            )
            paragraph.add_run(choice).bold = place <= (at == 3)
    word.save(file := io.BytesIO())
    read = imported(file.getvalue())
    assert (read.answers, read.cases) == (["Cod", "Almond", "Beet"], ["several"])
