"""Tables are read from what their cells hold, and no hint proposes a column that the cells do not speak for."""

import json
import re

import pytest

from spm.exchange import vocabulary
from spm.exchange.guessing.headings import role_of

CLUES = [("This nut becomes marzipan", "the almond"), ("This herb turns pesto green", "basil")]


def test_the_kinds_of_file_found_in_public_are_read_with_no_options(imported, samples):
    folder = samples / "sheets/found"
    for name, expected in json.loads((folder / "expected.json").read_text("utf-8")).items():
        questions = imported((folder / name).read_bytes()).questions
        got = [[one.question, one.answer, *[sorted(one.choices)] * bool(one.choices)] for one in questions]
        assert sorted(got) == sorted(expected), name


@pytest.mark.parametrize(
    ("role", "headings"),
    [
        ("question", "Spørsmål|Fragetext|Frågan|Énoncé|texto_pregunta|QuizQuestion|Domanda"),
        ("answer", "Bonne réponse|respuesta_correcta|Rätt svar|Loesung|Juiste antwoord|correctIndex|Gabarito"),
        ("choices", "Antwortmöglichkeit 2|Svarsalternativ 1|reponseB|Opção C|optionb|Keuze 3|Risposta 4"),
        ("wrong", "Falsche Antwort 1|mauvaise_reponse2|Fel svar|Respuestas incorrectas|Answer 2 (wrong)"),
        ("answer_image", "Answer image|Svarbillede"),
        ("", "Answered by|False|Other|12 34|Questionnaire|Valley"),
    ],
)
def test_a_heading_is_read_from_its_words_in_any_language_and_order(role, headings):
    assert {heading: role_of(heading) for heading in headings.split("|")} == dict.fromkeys(headings.split("|"), role)


@pytest.mark.parametrize("code", vocabulary.languages())
def test_a_language_has_only_keys_that_english_explains_and_its_difficulties_clash_with_none(code):
    english, own = vocabulary.languages()["en"], vocabulary.languages()[code]
    assert all(own[table].keys() <= english[table].keys() for table in own)
    for table in ("difficulties", "statuses"):
        assert all(vocabulary.key_of(word, table) == key for key, words in own[table].items() for word in words)


def test_the_first_and_the_last_column_are_offered_where_nothing_shows_the_answer(imported):
    read = imported("Kysymys,Eka,Toka,Kolmas\nRed?,Oat,Kale,Beet\nGreen?,Oat,Kale,Beet")
    assert read.codes == ["import-unclear"]
    assert re.findall(r"answer=(\w+)", read.said) == ["B", "D"]


@pytest.mark.parametrize("answers", [("Beet", "Kale"), ("C", "B"), ("3", "2")])
def test_under_unknown_headings_the_answer_is_the_column_that_points(imported, answers):
    read = imported("Kysymys,Eka,Toka,Kolmas,Oikea\nRed?,Oat,Kale,Beet,{}\nGreen?,Oat,Kale,Beet,{}".format(*answers))
    assert (read.answers, read.choices) == (["Beet", "Kale"], [("Oat", "Kale", "Beet")] * 2)
    assert "--header 0" in read.said


def test_a_topic_between_the_question_and_its_choices_is_no_choice(imported):
    rows = (f"Which is {n}?,{'Food' if n % 2 else 'Drink'},a{n},b{n},c{n},{'ABC'[n % 3]}" for n in range(9))
    assert imported("\n".join(rows)).answers == [f"{'abc'[n % 3]}{n}" for n in range(9)]


def test_letters_that_never_reach_the_last_column_are_not_trusted(imported):
    rows = (f"Which is {n}?,hint{n},a{n},b{n},c{n},{'ABC'[n % 3]}" for n in range(20))
    assert imported("\n".join(rows)).codes == ["import-unclear"]


def test_choices_that_alternate_with_remarks_are_refused(imported):
    read = imported("\n".join(f"Which is {n}?,a{n},no{n},b{n},oh{n},c{n},ah{n},{n % 3}" for n in range(8)))
    assert read.codes == ["import-unclear"]


def test_a_digit_over_a_column_is_no_choice_beside_letters(imported):
    assert imported("Question,a,b,c,2\nRed?,Oat,Kale,Beet,3\nGreen?,Oat,Kale,Beet,2").answers == ["Beet", "Kale"]


@pytest.mark.parametrize(
    ("row", "choices"),
    [
        ("A. Lincoln|B. Harrison,B", ("A. Lincoln", "B. Harrison")),
        ("A. Oats|B. Rye,Rye", ("Oats", "Rye")),
        ("A. The old one|B. The new one,B", ("The old one", "The new one")),
        ("A 21 t|B 36 t,36 t", ("21 t", "36 t")),
        ("A minor|B minor,B", ("A minor", "B minor")),
    ],
)
def test_in_a_table_without_labels_a_rows_letters_go_only_where_they_are_labels(imported, row, choices):
    assert imported(f"Question,Choices,Answer\nRed?,Oat|Beet,Beet\nWhich?,{row}").choices[1] == choices


def test_true_and_false_in_both_orders_show_that_the_answer_comes_first(imported):
    read = imported("Is cod a fish?,True,False\nIs kale a nut?,False,True\nWhich is red?,Beet,Oat,Kale")
    assert (read.answers, read.codes) == (["True", "False", "Beet"], ["import-guess"])


def test_a_row_with_a_stray_separator_is_left_out_and_not_shifted(imported):
    rows = [f"Which is {n}?;a{n}" for n in range(10)]
    read = imported("\n".join([*rows, "Say it; what is eaten?;Pasta"]))
    assert (len(read.questions), read.codes, read.lines) == (10, ["not-imported"], [11])


@pytest.mark.parametrize(
    "table",
    [
        "Show Number,Value,Question,Answer\n1,$200,{0},{1}\n1,$400,{2},{3}",
        "Air Date,Answer,Question\n2001,{0},{1}\n2001,{2},{3}",
        "Value,Answer,Question\n200,{0},{1}\n400,{2},{3}",
    ],
)
def test_the_clue_is_the_question_whatever_it_is_called(imported, table):
    assert imported(table.format(*CLUES[0], *CLUES[1])).pairs == CLUES


def test_a_long_answer_to_a_short_question_is_not_taken_for_a_clue(imported):
    read = imported(
        "Points,Question,Answer\n100,What is yeast?,A fungus that makes bread rise\n200,Why salt?,It gives taste"
    )
    assert [question for question, _ in read.pairs] == ["What is yeast?", "Why salt?"]


def test_a_board_may_have_its_responses_in_the_row_below(imported):
    read = imported(",Nuts,Herbs\n200,{0},{2}\n,{1},{3}".format(*CLUES[0], *CLUES[1]))
    assert (read.pairs, [question.topic for question in read.questions]) == (CLUES, ["Nuts", "Herbs"])


def test_a_board_without_responses_is_refused(imported):
    row = f"{CLUES[0][0]},{CLUES[1][0]}"
    assert "it has no answer" in imported(f",Nuts,Herbs\n200,{row}\n400,{row}").said


@pytest.mark.parametrize(
    ("row", "question", "answer"),
    [
        ('Who wrote \\"Emma\\"?,Jane\\\'s pen', 'Who wrote "Emma"?', "Jane's pen"),
        ('"Who said \\"Veni, vidi\\"?",Caesar', 'Who said "Veni, vidi"?', "Caesar"),
        ("Who wrote &quot;Emma&quot;?,Jane&#039;s pen", 'Who wrote "Emma"?', "Jane's pen"),
        ('What does print("a\\"bc") show?,a"bc', 'What does print("a\\"bc") show?', 'a"bc'),
        ("Which entity is <?,&lt;", "Which entity is <?", "&lt;"),
    ],
)
def test_escapes_are_undone_only_where_they_are_the_files_habit(imported, row, question, answer):
    assert imported(f"Question,Answer\n{row}").pairs == [(question, answer)]


def test_a_long_dump_that_escapes_only_some_of_its_quotes_loses_those_backslashes(imported):
    rows = "".join(f'Who wrote "Emma {at}\\" and "Persuasion"?\tAusten\n' for at in range(300))
    assert imported(f"Question\tAnswer\n{rows}").pairs[0][0] == 'Who wrote "Emma 0" and "Persuasion"?'


def test_the_html_of_a_list_of_clues_is_not_printed(imported):
    read = imported("Air Date,Question,Answer\n2001,This nut is in <i>marzipan</i>,the almond")
    assert read.pairs == [("This nut is in marzipan", "the almond")]


def test_hints_are_neither_answers_nor_choices(imported):
    assert imported("Question,Hint\nRed?,A root\nGreen?,A leaf").codes == ["import-unclear"]
    assert imported("Question,Answer,Hint 1,Hint 2\nLegs?,2,a,b\nNoses?,1,c,d").answers == ["2", "1"]


def test_an_answer_that_rewords_a_choice_does_not_make_that_choice_wrong(imported):
    assert imported("Question,A,B,Answer\nRed?,Oat,Beet,It is beet\nGreen?,Kale,Oat,It is kale").questions == []


@pytest.mark.parametrize(("numbers", "first"), [((1, 2, 3), "May is when?"), ((1, 5, 17), "1. May is when?")])
def test_only_numbers_that_count_the_questions_are_dropped(imported, numbers, first):
    assert imported("Question,Answer\n" + "".join(f"{n}. May is when?,Spring\n" for n in numbers)).pairs[0][0] == first


def test_noughts_and_ones_beside_statements_are_mentioned(imported):
    read = imported("Question,Answer\nCod is a fish,1\nKale is a nut,0")
    assert (read.codes, read.cases) == ([], ["code"])


def test_the_fields_for_a_team_are_read(imported):
    (question,) = imported('ID,Frage,Antwort,Status,Autor,Tags,Featured\nk1,Rot?,Bete,Entwurf,Ann,"a, b",x').questions
    assert (question.id, question.status, question.author) == ("k1", "draft", "Ann")
    assert (question.tags, question.featured) == (("a", "b"), True)


def test_numbers_that_begin_anew_are_no_ids_and_unknown_levels_no_difficulties(imported):
    read = imported("ID,Level,Question,Answer\n" + "1,100,Red?,Beet\n2,200,Green?,Kale\n" * 2)
    assert ({(question.id, question.difficulty) for question in read.questions}, read.codes) == ({("", None)}, [])


@pytest.mark.parametrize("separator", "#:~*")
def test_cells_may_be_separated_by_an_unusual_character(imported, separator):
    text = "Which is red?;Beet;Kale;Leek;A\nWhich is blue, if any?;Rye;Oat;Plum;C\n"
    assert imported(text.replace(";", separator)).answers == ["Beet", "Plum"]


def test_html_is_read_unless_the_question_is_about_html(imported):
    text = "Question,Answer\nIt is red.<br/>What is it?,Beet\n"
    assert imported(text).pairs == [("It is red.\nWhat is it?", "Beet")]
    assert imported("Question,Answer\nWhat is <strong>not</strong> red?,Kale\n").pairs == [("What is not red?", "Kale")]
    assert imported(text + "Which tag is bold?,<b>x</b>\n").answers[1] == "<b>x</b>"


@pytest.mark.parametrize(
    "rows",
    [
        "Which is red? A) Beet B) Kale|A\nWhich is green? (a) Beet (b) Kale|b",
        "Which is red? A. Beet B. Kale|A. Beet\nWhich is green? A. Beet B. Kale|B. Kale",
        "Which is red?#1) Beet#2) Kale|1\nWhich is green?#1) Beet#2) Kale|2",
    ],
)
def test_choices_in_the_cell_of_the_question_are_taken_out_of_it(imported, rows):
    read = imported(f"Question|Answer\n{rows}")
    assert read.pairs == [("Which is red?", "Beet"), ("Which is green?", "Kale")]
    assert read.choices == [("Beet", "Kale")] * 2


def test_one_numbered_list_in_a_question_is_no_choices(imported):
    assert imported("Question,Answer\nHow many are red? 1) Beet 2) Kale,1\nGreen?,Kale").answers == ["1", "Kale"]


def test_sums_are_questions_but_years_are_not(imported):
    assert imported("5+5,10\n9-2,7\n").pairs == [("5+5", "10"), ("9-2", "7")]
    assert imported("1914-1918,4\n1939-1945,6\n").codes == ["import-empty"]


def test_cells_may_be_in_single_quotes_where_that_keeps_the_rows_alike(imported):
    read = imported("Question,Answer\n'In May, what is red?',Beet\nWhat is green?,'Kale, mostly'\nBlue?,Plum\n")
    assert read.pairs[:2] == [("In May, what is red?", "Beet"), ("What is green?", "Kale, mostly")]
    assert imported("Question,Answer\nWhich word means fish?,'Pesce'\n").answers == ["'Pesce'"]


def test_an_answer_with_a_label_does_not_stand_beside_the_same_choice(imported):
    rows = "".join(f"Which is jar {at}?,Oat;Rye,Jam\n" for at in range(5))
    read = imported(f"Question,Options,Answer\n{rows}Which is dark?,Oat;Rye,c) Rye\n")
    assert (read.answers[-1], sorted(read.choices[-1])) == ("Rye", ["Oat", "Rye"])


def test_labels_with_a_space_before_their_colon_are_removed(imported):
    rows = "Red?,a : Beet | b : Kale,a\nGreen?,a : Beet | b : Kale,b\n"
    assert imported(f"Question,Choices,Correct\n{rows}").answers == ["Beet", "Kale"]


def test_choices_are_found_between_doubled_separators(imported):
    text = "Which nut?||Almond||Pea||Rye||1\nWhich fish?||Owl||Hen||Cod||3\nWhich herb?||Oat||Dill||Fig||2\n"
    assert imported(text).answers == ["Almond", "Cod", "Dill"]


def test_a_question_s_short_name_is_not_the_question(imported):
    text = "Question name,Question text,Answer\nNuts 1,Which nut?,Almond\nFish 1,Which fish?,Cod\n"
    assert imported(text).pairs == [("Which nut?", "Almond"), ("Which fish?", "Cod")]


def test_a_tag_that_nearly_every_row_has_is_not_the_answer(imported):
    rows = [f"What is step {at}?;Fold the dough {at} times;{'baking' if at else 'knives'}\n" for at in range(30)]
    assert imported("".join(rows)).answers[:2] == ["Fold the dough 0 times", "Fold the dough 1 times"]
