"""JSON and YAML of any nesting."""

import json
import random

import pytest
import yaml

from spm.model import has_errors

ASKED = ["Which swims?", "Which moos?", "Which hoots?"]
ANIMALS = ["Cod", "Cow", "Owl"]
RIGHT = list(zip(ASKED, ANIMALS, strict=True))


def _flags(n, text, flag):
    return [{text: animal, flag: at == n} for at, animal in enumerate(ANIMALS)]


SHAPES = [
    lambda n: {"question": ASKED[n], "options": ANIMALS, "answer": n},
    lambda n: {"question": ASKED[n], "options": ANIMALS, "answer": n + 1},
    lambda n: {"q": ASKED[n], "o": ANIMALS, "a": "abc"[n]},
    lambda n: {"q": ASKED[n], "g": True, "a": ANIMALS, "correct": "abc"[n]},
    lambda n: {"title": ASKED[n], "options": ANIMALS, "correct": [n]},
    lambda n: {
        "question": {"text": ASKED[n]},
        "answers": {"correct": ANIMALS[n], "wrong": ANIMALS[:n] + ANIMALS[n + 1 :]},
    },
    lambda n: {"question": ASKED[n], "answers": _flags(n, "label", "isCorrect")},
    lambda n: {"domanda": ASKED[n], "risposte": _flags(n, "testo", "giusta")},
    lambda n: {"question": ASKED[n], "answers": [[animal, at == n] for at, animal in enumerate(ANIMALS)]},
    lambda n: {"question": ASKED[n], "answers": {animal: at == n for at, animal in enumerate(ANIMALS)}},
    lambda n: {"question": ASKED[n], "options": dict(zip("ABC", ANIMALS, strict=True)), "answer": "ABC"[n]},
    lambda n: {"question": ASKED[n], "options": ["A) Cod", "B) Cow", "C) Owl"], "answer": "ABC"[n]},
    lambda n: {"question": ASKED[n], "options": ["A. Cod", "B. Cow", "C. Owl"], "answer": f"{'ABC'[n]}. {ANIMALS[n]}"},
    lambda n: {"question": ASKED[n], "options": ["*" * (at == n) + animal for at, animal in enumerate(ANIMALS)]},
    lambda n: {"question": ASKED[n], "option1": "Cod", "option2": "Cow", "option3": "Owl", "answer": f"option{n + 1}"},
    lambda n: {
        "question": ASKED[n],
        "options": [{"id": 7 + at, "text": ANIMALS[at]} for at in range(3)],
        "answer": 7 + n,
    },
    lambda n: {
        "question": ASKED[n],
        "options": [{"id": f"x{a}", "text": a} for a in ANIMALS],
        "answer": f"x{ANIMALS[n]}",
    },
    lambda n: {"question": {"da": "Hvad?", "en": ASKED[n]}, "options": {"da": ["a", "b"], "en": ANIMALS}, "answer": n},
    lambda n: {"question": ASKED[n], "answers": ANIMALS, "correct": {"index": n, "text": "So they say."}},
    lambda n: {"pytanie": ASKED[n], "odpowiedzi": ANIMALS, "poprawna": ANIMALS[n]},
    lambda n: {ASKED[n]: {"options": ANIMALS, "answer": ANIMALS[n]}},
    lambda n: {"pk": n, "fields": {"text": ASKED[n], "options": ANIMALS, "right": "abc"[n]}},
    lambda n: {"text": ASKED[n], "answers": [{"text": it, "score": 10 * (it == ANIMALS[n])} for it in ANIMALS]},
    lambda n: [ASKED[n], ANIMALS, ANIMALS[n]],
    lambda n: {
        "question": ASKED[n],
        "answers": {**{f"answer_{'abc'[at]}": ANIMALS[at] for at in range(3)}, "answer_d": None},
        "correct_answers": {f"answer_{'abcd'[at]}_correct": str(at == n).lower() for at in range(4)},
    },
]
WRAPPERS = [
    lambda records: records,
    lambda records: dict(enumerate(records)),
    lambda records: {"title": "Are you ready?", "data": {"questions": records}},
    lambda records: [{"name": "Farm", "rounds": [{"items": [record]} for record in records]}],
]


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_questions_however_it_is_nested(imported, shape):
    records = [shape(n) for n in range(3)]
    for text in (*(json.dumps(wrap(records)) for wrap in WRAPPERS), "\n".join(map(json.dumps, records))):
        if isinstance(records[0], list) and "\n" in text:
            continue
        read = imported(text)
        assert (read.pairs, [sorted(choices) for choices in read.choices]) == (RIGHT, [ANIMALS] * 3), read.said


def test_rounds_become_topics_in_yaml_and_json(imported):
    rounds = {"rounds": [{"title": "Round 1: Sea", "questions": [{"question": ASKED[0], "answer": "No"}]}]}
    rounds["Farm"] = [{"question": ASKED[1], "answer": "007"}, {"question": ASKED[2], "answer": True}]
    for text in (yaml.safe_dump(rounds, sort_keys=False), json.dumps(rounds)):
        assert [(q.topic, q.answer) for q in imported(text).questions] == [
            ("Sea", "No"),
            ("Farm", "007"),
            ("Farm", "True"),
        ]


def test_numbers_that_may_count_from_0_or_1_are_refused_until_the_option_says(imported):
    text = json.dumps([{"question": ASKED[1], "options": ANIMALS, "answer": 1}])
    read = imported(text)
    assert (read.codes, "--column answer-index=answer" in read.said) == (["import-unclear"], True)
    assert (imported(text, "answer-index=answer").answers, imported(text, "answer-number=answer").answers) == (
        ["Cow"],
        ["Cod"],
    )


def test_a_number_among_numbers_is_read_as_the_rest_of_the_file_is(imported):
    sums = {"question": "What is 1 + 1?", "options": ["2", "3", "4"]}
    written = [{**sums, "answer": "2"}, {"question": ASKED[1], "options": ANIMALS, "answer": "Cow"}]
    pointing = [{**sums, "answer": 0}, {"question": "What is 2 + 2?", "options": ["2", "3", "4"], "answer": 2}]
    assert (imported(json.dumps(written)).answers, imported(json.dumps(pointing)).answers) == (["2", "Cow"], ["2", "4"])


def test_a_bare_list_may_be_choices_or_accepted_answers(imported):
    text = json.dumps({ASKED[0]: ["Cod", "Eel"], ASKED[1]: ["Cow", "Ox"]})
    assert "--column wrong=answers" in imported(text).said
    assert [sorted(choices) for choices in imported(text, "wrong=answers").choices] == [["Cod", "Eel"], ["Cow", "Ox"]]
    assert [q.accept for q in imported(text, "accept=answers").questions] == [("Eel",), ("Ox",)]


def test_sentences_in_a_list_are_one_answer_and_words_are_several(imported):
    steps = ["Soak the cod for two whole days", "Change the water every morning"]
    read = imported(json.dumps({"How is it made?": steps, "Which fish?": ["Cod", "Codfish"], "Who eats it?": ["Ann"]}))
    assert [(q.answer, q.accept) for q in read.questions[:2]] == [("\n".join(steps), ()), ("Cod", ("Codfish",))]


def test_the_settings_of_a_quiz_are_no_question_and_an_odd_entry_is_reported(imported):
    questions = [*({"question": asked, "answer": answer} for asked, answer in RIGHT), {"colour": "red"}]
    read = imported(json.dumps({"intro": "Are you ready?", "correctAnswerText": "Yes!", "questions": questions}))
    assert (read.pairs, read.codes) == (RIGHT, ["not-imported"])


def test_several_right_choices_are_reported_at_their_line(imported):
    flagged = [{"text": "Cod", "correct": True}, {"text": "Eel", "correct": True}]
    records = [
        {"question": ASKED[0], "answers": flagged},
        {"question": ASKED[1], "answers": _flags(1, "text", "correct")},
    ]
    read = imported("\n" + "\n".join(map(json.dumps, records)))
    assert (read.answers, read.lines, "picked together" in read.said) == (["Cow"], [2], True)


def test_initials_stay_and_tags_stay_where_they_are_the_subject(imported):
    records = [
        {"question": "Who was 16th?", "options": ["A. Lincoln", "B. Harrison"], "answer": "A. Lincoln"},
        {"question": "Which HTML is bold?", "options": ["<b>x</b>", "<i>x</i>"], "answer": "<b>x</b>"},
        {"question": "<p>What is 10<sup>2</sup>?</p>", "options": ["100", "20"], "answer": "100"},
    ]
    read = imported(json.dumps(records))
    assert (read.answers, read.pairs[2][0]) == (["A. Lincoln", "<b>x</b>", "100"], "What is 10²?")


def test_a_terminal_s_colours_are_dropped(imported):
    assert imported(json.dumps([{"question": "\x1b[32mWhich swims?\x1b[0m", "answer": "Cod"}])).pairs == RIGHT[:1]


def test_brackets_and_a_tag_among_words_are_text(imported):
    read = imported(json.dumps([{"question": "Why use <br> here?", "options": ["[] list", "x"], "answer": "[] list"}]))
    assert read.pairs == [("Why use <br> here?", "[] list")]


def test_a_player_s_score_is_not_taken_for_the_answer(imported):
    text = json.dumps([{"question": ASKED[0], "answer": "Cod", "correct": 3, "wrong": 1}])
    read = imported(text)
    assert (read.answers, read.choices) == (["Cod"], [()])


def test_aliases_and_nesting_stay_within_the_limits(imported):
    doubled = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
    for text in ("a0: &a0\n  - question: Why?\n    answer: So\n" + doubled, "[" * 5000 + "]" * 5000):
        assert imported(text).codes == ["import-too-large"]


def test_a_tree_made_at_random_gives_questions_or_an_error(imported):
    chance = random.Random(0)
    keys = [
        "question",
        "answer",
        "answers",
        "options",
        "correct",
        "text",
        "id",
        "a",
        "b",
        "en",
        "Why so?",
        "wrong",
        "x",
    ]

    def value(depth):
        kind = chance.randrange(3) if depth else 0
        if kind == 1:
            return [value(depth - 1) for _ in range(chance.randrange(4))]
        if kind == 2:
            return {key: value(depth - 1) for key in chance.sample(keys, chance.randrange(5))}
        return chance.choice(["Why is it?", "a", "B) x", "*y", "", "²", 0, 1, 2, -1, 1.5, True, False, None])

    for _ in range(600):
        records = [{"question": "Why is it?", **{key: value(3) for key in chance.sample(keys, 3)}} for _ in range(2)]
        read = imported(chance.choice([json.dumps, yaml.safe_dump])(chance.choice([records, [value(4)]])))
        assert bool(read.questions) != has_errors(read.result.findings)


def test_one_choice_among_bare_texts_may_be_called_correct(imported):
    read = imported("- q: Which swims?\n  a:\n    - Elk\n    - correct: Cod\n")
    assert (read.answers, read.choices) == (["Cod"], [("Elk", "Cod")])


def test_an_answer_that_is_hidden_in_base64_is_not_mixed_in_with_the_choices(imported):
    keys = ("YQ==", "Yg==", "Yw==")
    read = imported(json.dumps([{"q": ASKED[n], "options": ANIMALS, "correct": keys[n]} for n in range(3)]))
    assert (read.questions, read.cases) == ([], ["unanswered"])


def test_a_lone_letter_may_be_the_key_of_the_question(imported):
    text = '[{"f": "Which nut?", "l": ["Pea", "Almond"], "a": 2}, {"f": "Which fish?", "l": ["Cod", "Owl"], "a": 1}]'
    assert imported(text).pairs == [("Which nut?", "Almond"), ("Which fish?", "Cod")]


@pytest.mark.parametrize("empty", [[], [None] * 3, [float("nan")] * 3])
@pytest.mark.parametrize(("key", "answers"), [(1, []), (1969, ["1969"]), ("Oslo", ["Oslo"])])
def test_a_digit_beside_an_empty_list_of_choices_points_at_nothing(imported, empty, key, answers):
    records = [{"q": ASKED[n], "options": ANIMALS, "correct": n} for n in range(3)]
    read = imported(json.dumps([*records, {"q": "And this?", "options": empty, "correct": key}]))
    assert (read.answers[3:], read.codes) == (answers, [] if answers else ["not-imported"])
