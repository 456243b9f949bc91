"""Whole quizzes as teachers and quizmasters type them, in text, in Word and in workbooks."""

import io
import re

import docx
import pytest
from docx.shared import RGBColor

QUIZ = [
    ("Which fish is salted?", ["Eel", "Cod", "Pike", "Carp"], 1),
    ("Marzipan is made of the", ["Almond", "Pecan", "Hazel", "Cashew"], 0),
    ("How many legs has a crab?", ["6", "8", "10", "12"], 2),
    ("Name the bird that hoots.", ["Hen", "Owl", "Tit", "Jay"], 1),
    ("Which root is red?", ["Beet", "Swede", "Yam", "Parsnip"], 0),
    ("Which grain is in porridge?", ["Rye", "Rice", "Oat", "Corn"], 2),
    ("Which herb is in pesto?", ["Dill", "Basil", "Sage", "Mint"], 1),
    ("Which fruit is in cider?", ["Plum", "Fig", "Apple", "Lime"], 2),
]
PAIRS = [(question, choices[right]) for question, choices, right in QUIZ]


def each(form, between="\n", right="{}"):
    """The form for each question: its number `n`, `q`, its answer `a`, the choices by place, and kinds of key."""
    return between.join(
        form.format(
            *(right.format(text) if at == key else text for at, text in enumerate(choices)),
            n=number,
            q=question,
            a=choices[key],
            letter="ABC"[key],
            pools="1X2"[key],
            roman="i" * (key + 1),
        )
        for number, (question, choices, key) in enumerate(QUIZ, 1)
    )


def word(text):
    """A line that begins with a bar is a table's row. <b>, <i>, <u> and <r> for red last until </>."""
    document, table = docx.Document(), None
    for line in text.split("\n"):
        cells = line.split("|")[1:]
        table = (table or document.add_table(0, len(cells))) if cells else None
        paragraphs = [cell.paragraphs[0] for cell in table.add_row().cells] if table else [document.add_paragraph()]
        for paragraph, typed in zip(paragraphs, cells or [line], strict=True):
            for looks, words in re.findall(
                r"(?:<(\w+)>|</>|^)([^<]*)", typed.replace("<", "</><").replace("</></>", "</>")
            ):
                run = paragraph.add_run(words)
                run.bold, run.italic, run.underline = ("b" in looks, "i" in looks, "u" in looks)
                run.font.color.rgb = RGBColor(255, 0, 0) if "r" in looks else None
    document.save(file := io.BytesIO())
    return file.getvalue()


def check(read, choices):
    assert (read.pairs, read.codes) == (PAIRS, []), read.said
    assert read.choices == [tuple(offered[:choices]) for _, offered, _ in QUIZ]


ASKED, ANSWERED = each("{n}. {q}"), each("{n}. {a}")
OFFERED = each("{n}. {q}\na) {0}\nb) {1}\nc) {2}\nd) {3}\n")
OPEN = {
    "a form above and a farewell below": "Our quiz\nName: ______  Date: ______\n\n"
    + each("{n}. {q}\n{a}\n")
    + "\nThanks for playing!\nwww.example.org",
    "no colons": each("Q {q}\nA {a}\n"),
    "ans": each("{n}) {q}\nAns {a}"),
    "a slash after the label": each("{n}. {q}\nR/ {a}\n"),
    "brackets below": each("{n}. {q}\n({a})\n"),
    "brackets after": each("{n}. {q} ({a})"),
    "a dash after the label": each("{n}. {q}\nR.- {a}\n"),
    "tags": each("[Q] {q}\n[A] {a}\n"),
    "an unknown label on the line": each("{n}. {q} Vastaus: {a}"),
    "the answer first": each("Answer: {a}\nQuestion: {q}\n"),
    "prices": each("${n}00: {q}\nAnswer: {a}"),
    "round and number": each("2.{n} {q}\nAnswer: {a}\n"),
    "a number on its own line": each("{n}\n{q}\n{a}\n"),
    "a number out of so many": each("Question {n} of 8\n{q}\nAnswer: {a}\nPage {n} of 8\n"),
    "a slip in a label": each("{n}. {q}\nAnswer: {a}").replace("Answer: Owl", "Anwser: Owl"),
    "a number without its stop": each("{n}. {q}\n{a}").replace("2. ", "2 "),
    "lines to write on": each("{n}. {q}\nAnswer: ________\n") + f"\nAnswer key\n{ANSWERED}",
    "labelled answers in a run": each("Q{n}. {q}") + "\n\n" + each("A{n}. {a}"),
    "answers without numbers": f"{ASKED}\n\nAnswers\n" + each("{a}"),
    "asked again": f"{ASKED}\n\nQuestions and answers\n" + each("{n}. {q}\n{a}"),
    "asked again on one line": f"{ASKED}\n\nFor the host\n" + each("{n}. {q} {a}"),
    "a heading among them": ASKED.replace("5. ", "Harder ones:\n5. ") + f"\n\nAnswers\n{ANSWERED}",
    "ranks after the answers": f"{ASKED}\n\nAnswers\n{ANSWERED}\n\nYour rank\n5-8: Chef\n0-4: Guest",
}
CHOICES = {
    "key on a line": f"{OFFERED}\nKey: " + each("{n}{letter}", ", "),
    "key in any language": f"{OFFERED}\nOdpowiedzi: " + each("{n}-{letter}", ", "),
    "key of letters alone": f"{OFFERED}\nAnswers: " + each("{letter}", ", "),
    "key in columns": f"{OFFERED}\nAnswers\n1. B\t5. A\n2. A\t6. C\n3. C\t7. B\n4. B\t8. C",
    "key before the number": each("__{letter}__ {n}. {q}\na. {0}\nb. {1}\nc. {2}\nd. {3}\n"),
    "key after the question": each("{n}. {q} ({letter})\na. {0}\nb. {1}\nc. {2}\nd. {3}\n"),
    "two columns": each("{n}. {q}\na. {0}\t\tc. {2}\nb. {1}\t\td. {3}\nAnswer: {letter}\n"),
    "an arrow at the letter": re.sub(
        r"(\w\)) !", r"-> \1 ", each("{n}. {q}\na) {0}\nb) {1}\nc) {2}\nd) {3}", right="!{}")
    ),
    "numbered answers": each("{n}. {q}\nAnswer 1: {0}\nAnswer 2: {1}\nAnswer 3: {2}\nAnswer 4: {3}\nCorrect: {a}\n"),
    "answers on a line": each("{n}. {q}\nAnswers: {0}, {1}, {2}, {3}\nCorrect answer: {a}\n"),
    "the number first": each("{n}. Frage: {q}\nA= {0}\nB= {1}\nC= {2}\nD= {3}\nAntwort: {letter}\n"),
    "counts for a program": "8\n" + each("{q}\n4\n{0}\n{1}\n{2}\n{3}\n{letter}"),
    "roman": each("{n}. {q}\n(i) {0}\n(ii) {1}\n(iii) {2}\n(iv) {3}\nAnswer: ({roman})\n"),
    "letters on their own lines": each("{n}. {q}\nA.\n{0}\nB.\n{1}\nC.\n{2}\nD.\n{3}\nAnswer: {letter}\n"),
    "boxes under a label": each(
        "## Question {n}\n{q}\n\n*Answers* :\n* [ ] {0}\n* [ ] {1}\n* [ ] {2}\n* [ ] {3}\n", right="!{}"
    ).replace("[ ] !", "[x] "),
    "the right one again with a star": each("# Question {n}\n{q}\n- {0}\n- {1}\n- {2}\n- {3}\n* {a}\n"),
    "a tick and its word in any language": each(
        "{n}. {q}\na) {0}\nb) {1}\nc) {2}\nd) {3}\n", right="{}  ✓ (Oikea vastaus)"
    ),
    "a test bank": each("{n}.\t{q}\na.\t{0}\nb.\t{1}\nc.\t{2}\nd.\t{3}\n\nANS:\t{letter}\tPTS:\t1\n"),
    "a sentence as key": each("Question No: {n}\n{q}\nA. {0}\nB. {1}\nC. {2}\nD. {3}\n{letter} is correct.\n"),
}
POOLS = [
    each("{n}. {q}\n1. {0}\nX. {1}\n2. {2}\n") + "\nFacit\n" + each("{n}. {pools}"),
    each("Fråga {n}\n{q}\n1) {0}\nX) {1}\n2) {2}\nRätt svar: {pools}\n"),
    each("Fråga {n}: {q}\n1: {0}   X: {1}   2: {2}\n") + "\nRätt rad: " + each("{pools}", " "),
]
WORD = {
    "red among bold": (each("<b>{n}. {q}</>\n<b>A. {0}\tB. {1}\tC. {2}\tD. {3}</>", right="<br>{}<b>"), 4),
    "between tabs": (each("{n}. {q}\n{0}\t{1}\t{2}", right="<b>{}</>"), 3),
    "italics": (each("{n}. {q}\na) {0}\nb) {1}\nc) {2}\nd) {3}", right="<i>{}</>"), 4),
    "the letter alone": (re.sub(r"(\w)\) !", r"<u>\1</>) ", each("{n}. {q}\na) {0}\nb) {1}\nc) {2}", right="!{}")), 3),
    "plain after bold": (each("<b>{n}. {q}</> {a}"), 0),
    "after a tab": (each("{n}.\t{q}\t{a}"), 0),
    "a row for each": (each("|Q{n}|{q}\n|A{n}|{a}"), 0),
    "a form for each": (each("|Question|{q}\n|Option A|{0}\n|Option B|{1}\n|Option C|{2}\n|Answer|{letter}\n"), 3),
    "choices in a frame": (each("{n}. {q}\n|a.|{0}|c.|{2}\n|b.|{1}|d.|{3}\nANS: {letter}"), 4),
    "bold in a frame": (each("|{n}.|{q}\n|A|{0}\n|B|{1}\n|C|{2}", right="<b>{}</>"), 3),
    "a key that lies down": (f"{OFFERED}Answers\n|No|{each('{n}', '|')}\n|Answer|{each('{letter}', '|')}", 4),
}
SHEETS = {
    "a sheet of answers": ({"Quiz": "No|Question\n" + each("{n}|{q}"), "Host": "No|Answer\n" + each("{n}|{a}")}, 0),
    "a sheet of letters": (
        {"Sheet1": "No|Question|A|B|C\n" + each("{n}|{q}|{0}|{1}|{2}"), "Answers": each("{n}|{letter}")},
        3,
    ),
    "one column": ({"Quiz": each("{n}. {q}\nAnswer: {a}")}, 0),
    "a row for each choice": ({"Quiz": each("{n}|{q}\na|{0}\nb|{1}\nc|{2}\nAnswer|{letter}")}, 3),
}


@pytest.mark.parametrize("name", OPEN)
def test_open_questions(imported, name):
    check(imported(OPEN[name]), 0)


@pytest.mark.parametrize("name", CHOICES)
def test_questions_with_choices(imported, name):
    check(imported(CHOICES[name]), 4)


@pytest.mark.parametrize("text", POOLS)
def test_choices_may_be_called_1_x_and_2(imported, text):
    check(imported(text), 3)


@pytest.mark.parametrize("name", WORD)
def test_word(imported, name):
    text, choices = WORD[name]
    check(imported(word(text)), choices)


@pytest.mark.parametrize("name", SHEETS)
def test_a_workbook_that_has_no_row_for_each_question_and_its_answer(imported, workbook, name):
    sheets, choices = SHEETS[name]
    rows = {title: [row.split("|") for row in text.split("\n")] for title, text in sheets.items()}
    check(imported(workbook(**rows)), choices)


def test_a_question_that_the_sheet_of_answers_lacks_is_reported_at_its_row(imported, workbook):
    asked, given = ([row.split("|") for row in each(form).split("\n")] for form in ("{n}|{q}", "{n}|{a}"))
    read = imported(workbook(Quiz=asked, Answers=given[:-1]))
    assert (read.pairs, read.codes) == (PAIRS[:-1], ["not-imported"])
    assert 'sheet "Quiz", row 8' in read.said


def test_a_box_may_hold_code(imported):
    box = "* [{}] It is\n```js\n{}\n```\n"
    text = "## Question 1\nWhich is a list?\n\n" + "\n".join(box.format(*it) for it in (" 1", ("x", "[1]"), " 2"))
    read = imported(text, name="quiz.md")
    assert (read.answers, len(read.choices[0])) == (["It is\n[1]"], 3)


def test_a_record_that_asks_nothing_and_has_no_answer_is_reported(imported):
    records = ["\n".join([question, *choices, str(key)]) for question, choices, key in QUIZ]
    read = imported("\n".join([*records[:4], "The sum of those two comes to\n4\n2\n0\n-2\n1", *records[4:]]))
    assert (read.pairs, read.codes) == (PAIRS, ["not-imported"])


def test_numbered_rules_get_none_of_the_answers(imported):
    read = imported(f"Rules\n1. Put your phone away.\n2. The host is always right.\n\n{ASKED}\n\nAnswers\n{ANSWERED}")
    assert read.pairs == PAIRS


def test_terms_are_the_questions_unless_the_editor_turns_them(imported):
    text = "1. Roux: Flour that is cooked in butter\n2. Zest: The outer peel of a lemon\n3. Brine: Water with much salt"
    read = imported(text)
    assert (read.pairs[0][0], read.codes) == ("Roux", [])
    assert imported(text, layout=re.search(r"--layout ([\w-]+)", read.said)[1]).answers == ["Roux", "Zest", "Brine"]


def test_cells_that_say_which_is_true_keep_their_dots(imported):
    read = imported(
        each("{q};a)...{0}(false);b)...{1}(false);c)...{2}(false)", right="{}!").replace("!(false", "(true")
    )
    assert read.answers == [f"...{answer}" for _, answer in PAIRS]


def test_a_heading_that_asks_nothing_does_not_swallow_the_next(imported):
    check(imported(each("## {q}\n{0}\n{1}\n{2}", right="**{}**"), name="quiz.md"), 3)


def test_answers_above_their_questions_are_doubted(imported):
    assert "all may be shifted" in imported(each("{a}\n{q}\n")).said


def test_t_and_f_pick_true_and_false(imported):
    text = "1. The sun is a star.\na) True\nb) False\nAnswer: T\n2. Bats are blind.\na) True\nb) False\nAnswer: F"
    assert imported(text).answers == ["True", "False"]


def test_the_answers_to_a_long_quiz_are_found_in_its_middle(imported):
    asked, given = (
        "".join(form.format(at) for at in range(1, 651)) for form in ("{0}. Which is {0}?\n", "{0}. Jar {0}\n")
    )
    assert imported(f"{asked}\nAnswers\n{given}").pairs[-1] == ("Which is 650?", "Jar 650")


@pytest.mark.parametrize("form", ["{q}\n{a}\n", "{n}. {q}\n{a}\n", "{n}. {q}\nAnswer: {a}"])
def test_an_answer_that_ends_in_a_question_mark_does_not_sink_the_others(imported, form):
    read = imported(each(form).replace("Basil", "Guess Who?"))
    assert [pair for pair in read.pairs if pair[1] != "Guess Who?"] == [*PAIRS[:6], PAIRS[7]]
    assert "Guess Who?" in read.answers or "not-imported" in read.codes


def test_a_short_definition_goes_on_in_the_next_line(imported, samples):
    read = imported((samples / "misread/quizlet-two-lines.txt").read_bytes(), name="cards.txt")
    assert read.answers[0].startswith("a white fish\n")


def test_comments_above_the_rows_are_no_questions(imported):
    read = imported("# One to a line, like this\n# First the question, then its answer\n" + each("{q},{a}"))
    assert read.pairs == PAIRS


def test_choices_after_code_begin_at_the_empty_line(imported):
    read = imported("Q1\nWhat is printed?\nx = 1\nprint(x)\n\nOne\nTwo\nAnswer: One\n\nQ2\nWhy?\n\nSo\nNo\nAnswer: So")
    assert (read.pairs[0][0], read.choices[0]) == ("What is printed?\nx = 1\nprint(x)", ("One", "Two"))
