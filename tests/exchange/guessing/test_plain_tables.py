"""A table with one column of questions and one other is read, whatever its answers look like."""

import pytest

TOWNS = [f"{start}{end}" for start in ("Ash", "Elm", "Oak", "Yew") for end in ("by", "ford", "ton", "wick", "ham")]
QUESTIONS = {
    "asked": lambda at: f"Onko {TOWNS[at]} rannikolla?",
    "stated": lambda at: f"{TOWNS[at]} on pieni kaupunki",
    "mixed": lambda at: f"{TOWNS[at]} on pieni kaupunki{'?' * (at % 2)}",
}
ANSWERS = {
    "recurring": lambda at: ("oikein", "väärinpä", "oikein")[at % 3],
    "the same": lambda at: "Pohjola",
    "digits": lambda at: str(at * at % 5),
    "decimals": lambda at: f"{at}.5",
    "letters": lambda at: "CDE"[at % 3],
    "true and false": lambda at: str(at % 3 > 0),
}


@pytest.mark.parametrize("answers", ANSWERS)
@pytest.mark.parametrize("questions", QUESTIONS)
@pytest.mark.parametrize(("row", "count"), [("{q};{a};", 20), ("{q}\t{a}", 3), ("{n},{q},{a}", 6), ("{a};{q}", 6)])
def test_the_one_column_that_is_left_holds_the_answers(imported, row, count, questions, answers):
    pairs = [(QUESTIONS[questions](at), ANSWERS[answers](at)) for at in range(count)]
    text = "\n".join(row.format(n=at, q=question, a=answer) for at, (question, answer) in enumerate(pairs, 1))
    read = imported(text, name="quiz.txt")
    assert (read.pairs, read.codes) == (pairs, [])


@pytest.mark.parametrize(("questions", "answers"), [("stated", "recurring"), ("asked", "letters")])
def test_answers_before_a_tab_are_neither_terms_nor_labels(imported, questions, answers):
    pairs = [(QUESTIONS[questions](at), ANSWERS[answers](at)) for at in range(6)]
    assert imported("\n".join(f"{answer}\t{question}" for question, answer in pairs), name="quiz.txt").pairs == pairs


@pytest.mark.parametrize("count", [1, 2, 3, 17])
@pytest.mark.parametrize("answers", ["digits", "decimals", "letters"])
@pytest.mark.parametrize("questions", QUESTIONS)
def test_a_figure_or_a_letter_before_a_tab_is_read_however_few_the_rows(imported, questions, answers, count):
    pairs = [(QUESTIONS[questions](at), ANSWERS[answers](at + 1)) for at in range(count)]
    read = imported("\n".join(f"{answer}\t{question}" for question, answer in pairs), name="quiz.txt")
    assert (read.pairs, read.codes) == (pairs, [])


@pytest.mark.parametrize(
    "pairs",
    [
        [("Lemon", "C"), ("Carrot", "A"), ("Sunlight", "D")],
        [("Roux", "It is flour cooked in butter."), ("Zest", "It is the peel of a lemon.")],
    ],
)
def test_a_short_list_of_terms_is_imported_with_advice(imported, pairs):
    read = imported("\n".join(map("\t".join, pairs)), name="cards.txt")
    assert (read.pairs, read.codes, "no-quiz" in read.cases) == (pairs, [], True)


@pytest.mark.parametrize("separator", ["\t", " - ", ": "])
def test_the_answers_in_a_list_of_terms_may_recur(imported, separator):
    pairs = [(town, ("der", "die", "das")[at % 3]) for at, town in enumerate(TOWNS)]
    assert imported("\n".join(map(separator.join, pairs)), name="nouns.txt").pairs == pairs


def test_letters_under_a_heading_are_answers_and_are_mentioned(imported):
    read = imported("Question,Answer\nThe vitamin in lemons,C\nThe vitamin in carrots,A\nThe vitamin from sunlight,D")
    assert (read.answers, read.codes, read.cases) == (["C", "A", "D"], [], ["code"])


def test_pairs_that_look_little_like_a_quiz_are_imported_with_advice(imported):
    read = imported("".join(f"The rain in {town},{at}.5\n" for at, town in enumerate(TOWNS)))
    assert (len(read.pairs), read.codes, read.cases) == (20, [], ["no-quiz"])


def test_a_topic_need_recur_only_a_little(imported):
    topics = ["Fish", "Nuts", "Fish", "Herbs", "Nuts"]
    read = imported("".join(f"{topic},Which is jar {at}?,Jam {at}\n" for at, topic in enumerate(topics)))
    assert ([question.topic for question in read.questions], read.answers[0]) == (topics, "Jam 0")


def test_answers_that_recur_may_stand_before_a_topic(imported):
    read = imported("".join(f"Is {town} old?,{'OX'[at % 2]}k,Round {at // 10}\n" for at, town in enumerate(TOWNS)))
    assert read.answers == ["Ok", "Xk"] * 10


def test_years_in_order_before_the_questions_are_no_numbering(imported):
    assert imported("1810,When was the tin can made?\n1928,When was bread sliced?").answers == ["1810", "1928"]


@pytest.mark.parametrize(("asking", "count"), [(6, 21), (5, 1)])
def test_how_much_a_sheet_has_to_ask_beside_one_with_headings(imported, workbook, asking, count):
    other = [[f"Sell the bread in {town}{'?' * (at < asking)}", f"Van {at}"] for at, town in enumerate(TOWNS)]
    read = imported(workbook(Quiz=[["Question", "Answer"], ["Which fish?", "Cod"]], Settings=other))
    assert (len(read.pairs), "sheet-not-imported" in read.codes) == (count, count == 1)


def test_choices_on_lines_of_their_own_may_end_like_labels(imported):
    read = imported('Question,Answer\n"Carrots have,\na) vitamin A.\nb) vitamin B.\nc) vitamin C.",A')
    assert (read.pairs, len(read.choices[0])) == ([("Carrots have,", "vitamin A.")], 3)
