"""An import says how sure it is, what it changed and what it left, and every option that it names works."""

import json
import shlex

import pytest

from spm.exchange.options import LayoutOverrides, Options
from spm.exchange.reading import grids_in, read_file
from spm.exchange.recipes.reader import RecipeFile
from spm.pipeline.imports import import_file

FOODS = [("Which root is red?", "Beet"), ("Which nut is sweet?", "Almond"), ("Which fish is salted?", "Cod")]
RECIPE = "Leek soup\n\nIngredients\n2 leeks\n1 l stock\n30 g butter\n\nMethod\nBoil the leeks in the stock.\n"


def _each(form):
    return "".join(form.format(question, answer, at) for at, (question, answer) in enumerate(FOODS, 1))


@pytest.mark.parametrize(
    "answers", [["B (on the Seine)", "C"], ["B, C", "A"], ["1", "2"], ["0", "2"], ["b) Paris", "Rome"]]
)
def test_the_same_rows_give_the_same_questions_as_csv_and_as_json(imported, answers):
    rows = [
        {"question": f"Which is city {at}?", "A": "Bonn", "B": "Paris", "C": "Rome", "D": "Oslo", "answer": answer}
        for at, answer in enumerate(answers)
    ]
    table, tree = imported("\n".join(map(";".join, [rows[0], *map(dict.values, rows)]))), imported(json.dumps(rows))
    assert (table.questions, table.codes) == (tree.questions, tree.codes)
    assert len(table.questions) == 2


@pytest.mark.parametrize(
    "text",
    [_each("{0},{1},Oat {2},Rye {2}\n"), _each("{0}\n- Oat\n- {1}\n- Rye\nAnswer: 1\n\n"), "Fig,Plum\nOat,Rye\n"],
)
def test_each_option_of_a_close_call_gives_the_reading_that_it_shows(imported, text):
    asked = imported(text)
    assert (asked.codes, len(asked.result.findings[0].facts["options"])) == (["import-unclear"], 2)
    for typed, candidate in zip(asked.result.findings[0].facts["options"], asked.result.candidates, strict=False):
        pairs = list(zip(*[iter(shlex.split(typed))] * 2, strict=True))
        columns = [value for option, value in pairs if option == "--column"]
        read = imported(text, *columns, layout=dict(pairs).get("--layout", ""))
        assert read.pairs[0] == (candidate["question"], candidate["answer"])


def test_a_file_without_answers_gets_one_diagnosis(imported):
    read = imported("".join(f"{at}. Which is jar {at}?\na) Jam\nb) Oil\n\n" for at in range(1, 61)))
    assert (read.codes, read.cases, "none of its choices is marked" in read.said) == (
        ["import-empty"],
        ["unanswered"],
        True,
    )


def test_two_columns_that_disagree_leave_the_question_out(imported):
    read = imported("Question,A,B,Answer letter,Answer\nRed?,Oat,Beet,B,Beet\nGreen?,Kale,Oat,A,Oat\n")
    assert (read.answers, read.cases) == (["Beet"], ["disagree"])


@pytest.mark.parametrize(
    ("case", "form"),
    [
        ("numbers", "{2}. {0};{1}\n"),
        ("points", "{0} (2 points);{1}\n"),
        ("entities", '"Liv&#39;s: {0}";{1}\n'),
        ("html", "<i>{2}th</i> {0};{1}\n"),
        ("backslashes", "Liv\\'s: {0};{1}\n"),
    ],
)
def test_tidying_is_reported_once_as_advice_and_literal_turns_it_off(imported, case, form):
    text = "Question;Answer\n" + _each(form)
    tidied, literal = imported(text), imported(text, literal=True)
    assert (tidied.cases, tidied.codes, "--literal" in tidied.said) == ([case], [], True)
    assert (literal.cases, literal.pairs[0][0]) == ([], form.format(*FOODS[0], 1).rpartition(";")[0].strip('"'))
    assert tidied.pairs[0][0] != literal.pairs[0][0]


@pytest.mark.parametrize(
    ("kind", "form"),
    [("prefix", "{0},Vastaus: {1}\n"), ("list", "{0},{1}|Oat|Rye\n"), ("script", "{0} <script>go()</script>,{1}\n")],
)
def test_residue_is_warned_of_once(imported, kind, form):
    assert [finding.facts["kind"] for finding in imported("Question,Answer\n" + _each(form)).result.findings] == [kind]


def test_a_numbered_question_that_is_not_read_is_reported(imported):
    read = imported(_each("{2}. {0}\nAnswer: {1}\n\n") + "4. Sing a song of sixpence\n")
    assert (read.pairs, read.lines) == (FOODS, [10])


@pytest.mark.parametrize(
    "form",
    [
        "Pytanie {2}: {0}\nA) Oat\nB) {1}\nPoprawna odpowiedź: B\n\n",
        "P:{0}\nR:B\nA:Oat\nA:{1}\n",
        "{2}、{0}\nA、Oat\nB、{1}\n答案：B\n",
        "{0}\n-Oat\n+{1}\n\n",
        "{2}. {0}\ni) Oat\nii) {1}\nAnswer: {1}\n",
        "{2}. {0}\na) Oat  b) {1}\t\tB\n",
        "{2}. {0}\nAnswer: B\nA-Oat\nB-{1}\n",
    ],
)
def test_structure_is_enough_in_any_language(imported, form):
    read = imported(_each(form))
    assert (read.pairs, read.choices[0], read.codes) == (FOODS, ("Oat", "Beet"), [])


def test_statements_before_lettered_choices_belong_to_the_question(imported):
    read = imported(_each("Q{2}: {0}\n1. It is raw.\n2. It is hot.\na) Oat\nb) {1}\nAnswer: b\n\n"))
    assert read.pairs[0] == ("Which root is red?\n1. It is raw.\n2. It is hot.", "Beet")


def test_lists_side_by_side_and_a_record_with_other_keys(imported):
    questions, answers = zip(*FOODS, strict=True)
    assert imported(json.dumps({"questions": questions, "answers": answers})).pairs == FOODS
    odd = imported(json.dumps([*({"q": q, "answer": a} for q, a in FOODS), {"q": "Why?", "x": "a", "y": "b"}]))
    assert (odd.pairs, odd.cases) == (FOODS, ["no-answer"])


@pytest.mark.parametrize(
    ("heading", "cell"), [("Audience", "children"), ("Målgruppe", "Børn"), ("Zielgruppe", "Kinder")]
)
def test_a_column_says_which_questions_are_for_children(imported, heading, cell):
    read = imported(f"Question,Answer,{heading}\nRed?,Beet,{cell}\nGreen?,Kale,\n")
    assert [question.audience for question in read.questions] == ["children", "adults"]


def test_bemerkung_is_a_note(imported):
    assert imported("Frage;Antwort;Bemerkung\nRot?;Bete;Sehr\n").questions[0].note == "Sehr"


def test_columns_for_one_sheet_leave_the_others_as_they_are(workbook, tmp_path):
    book = workbook(Fish=[["Question", "Answer"], ["Which swims?", "Cod"]], Words=[["Salt", "Sel"], ["Egg", "Oeuf"]])
    book.save(file := tmp_path / "quiz.xlsx")
    overrides = LayoutOverrides(per_sheet={"words": LayoutOverrides((("question", "B"), ("answer", "A")))})
    assert [question.answer for question in read_file(file, Options(overrides)).questions] == ["Cod", "Salt", "Egg"]
    assert [(grid.name, len(grid.rows)) for grid in grids_in(file, Options())] == [("Fish", 2), ("Words", 2)]


def test_the_cells_of_a_text_are_given_even_if_it_is_unclear(tmp_path):
    (file := tmp_path / "words.csv").write_text("Salt;Sel\nEgg;Oeuf\n")
    assert [row.cells for row in grids_in(file, Options())[0].rows] == [{0: "Salt", 1: "Sel"}, {0: "Egg", 1: "Oeuf"}]


def test_a_recipe_is_a_candidate_and_the_editor_has_the_last_word(tmp_path):
    (file := tmp_path / "soup.txt").write_text(RECIPE)
    assert isinstance(read_file(file, Options()), RecipeFile)
    assert not isinstance(read_file(file, Options(kind="questions")), RecipeFile)
    file.write_text(_each("{0}\nAnswer: {1}\n\n") * 4 + RECIPE)
    assert len(read_file(file, Options()).questions) == 12
    assert isinstance(read_file(file, Options(kind="recipes")), RecipeFile)


def test_an_import_gives_three_questions_as_read_and_the_share_unused(tmp_path):
    rows = "".join(f"Which {at}?,Jar {at},{'x' * 13}\n" for at in range(5))
    (file := tmp_path / "quiz.csv").write_text(f"Question,Answer,Hint\n{rows}")
    details = import_file(file, tmp_path / "deck.yaml", Options(), dry_run=True).details
    assert ([example["answer"] for example in details["examples"]], details["unused"]) == (
        ["Jar 0", "Jar 2", "Jar 4"],
        0.5,
    )


SUMS = [("What is 1+1?", "1,3,2", 3), ("How many sides has a triangle?", "3,2,1", 1), ("How many moons?", "2,1,3", 2)]


@pytest.mark.parametrize("form", ["{0},{1},{2}\n", "{0}\n1) {1[0]}\n2) {1[2]}\n3) {1[4]}\nAnswer: {2}\n\n"])
def test_numbers_that_may_be_choices_or_point_at_them_are_put_to_the_editor(imported, form):
    headings = "Question,Option 1,Option 2,Option 3,Correct\n" * form.startswith("{0},")
    assert imported(headings + "".join(form.format(*row) for row in SUMS)).cases == ["close"]


@pytest.mark.parametrize(
    "text",
    [
        "1. {0[0]}\nAnswer: {0[1]}\n2 {1[0]}\nanswer; {1[1]}\n3){2[0]}\nAnswer:{2[1]}",
        "1. {0[0]}\n(2 points)\n{0[1]}\n2. {1[0]}\nHint: it is white\n{1[1]}\n3. {2[0]}\n{2[1]}",
        "{0[0]} - {0[1]}\n{1[0]} – {1[1]}\n{2[0]} - {2[1]}",
        "Question\tAnswer\n{0[0]}\t{0[1]}\n{1[0]}\t\t{1[1]}\n{2[0]}\t\t\t{2[1]}",
        "Question 1,Answer 1,Question 2,Answer 2\n{0[0]},{0[1]},{2[0]},{2[1]}\n{1[0]},{1[1]},,",
        "Tidsstempel,Hvad spørger du om?,Hvad er rigtigt?\n1/2,{0[0]},{0[1]}\n1/2,{1[0]},{1[1]}\n2/2,{2[0]},{2[1]}",
    ],
)
def test_a_quiz_that_is_typed_unevenly_is_read_whole(imported, text):
    assert imported(text.format(*FOODS)).pairs == FOODS


@pytest.mark.parametrize(
    "text",
    ["Statement,True,False\nBats are blind.,,x\nIce floats.,x,", "1. Bats are blind. False\n2. Ice floats. True"],
)
def test_true_and_false_may_be_ticked_or_follow_the_statement(imported, text):
    assert imported(text).pairs == [("Bats are blind.", "False"), ("Ice floats.", "True")]


def test_a_title_does_not_take_the_place_of_the_first_round(imported):
    read = imported("Pub quiz\nRound 1: Food\n" + _each("{2}. {0}\nAnswer: {1}\n"))
    assert {question.topic for question in read.questions} == {"Food"}


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1. {0[0]} Answer: {0[1]}\n2. Why?\nBecause: So\n3. {1[0]} Answer: {1[1]}\n4. {2[0]} Answer: {2[1]}", 2),
        ("{0[0]} - {0[1]}\nThe capital of Peru is Lima\n{1[0]} - {1[1]}\n{2[0]} - {2[1]}", 2),
    ],
)
def test_an_odd_entry_is_reported_and_joins_no_other(imported, text, line):
    read = imported(text.format(*FOODS))
    assert (read.pairs, read.lines, {question.note for question in read.questions}) == (FOODS, [line], {""})


def test_questions_beside_a_table_are_read_in_their_order(imported):
    table = "| Question | Answer |\n|---|---|\n| {2[0]} | {2[1]} |"
    assert imported(f"1. {{0[0]}} {{0[1]}}\n2. {{1[0]}} {{1[1]}}\n\n{table}".format(*FOODS)).pairs == FOODS
