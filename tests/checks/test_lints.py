"""Each lint fires on what deserves it, stays quiet on what does not, and can be switched off."""

import re
from dataclasses import replace

import pytest

from spm.checks import near_repeats
from spm.checks.ignoring import without_ignored
from spm.checks.lints import lints
from spm.checks.near_repeats import near_repeats_of
from spm.model import (
    Chance,
    Edition,
    Ingredient,
    Item,
    Location,
    Origin,
    Pawn,
    Picture,
    Question,
    Recipe,
    error,
    warning,
)
from spm.pipeline.validation import lexicon_for
from spm.printing.theme.typefaces import lacking

WORDS = lexicon_for("en")


def deck(*questions, inherited=0, **settings):
    """An edition of the questions, one to a line. The first few are inherited."""
    made = [question if isinstance(question, Question) else Question(*question) for question in questions]
    origins = [
        Origin("base.yaml" if n < inherited else "deck.yaml", n + 1, inherited=n < inherited) for n in range(len(made))
    ]
    return Edition(questions=tuple(replace(q, origin=o) for q, o in zip(made, origins, strict=True)), **settings)


def codes(edition):
    return [finding.code for finding in lints(edition, lacking, lexicon_for(edition.language))]


def habit(place, answer="Leek"):
    choices = ["Fennel", "Celery"]
    return [(f"Riddle {n}?", answer, (*choices[: place(n)], answer, *choices[place(n) :])) for n in range(12)]


FLAGGED = {
    "near-repeat": [("Which grain is sake brewed from?", "Rice"), ("Sake is brewed from what grain?", "rice")],
    "conflicting-answers": [("Which grain is sake brewed from?", "Rice"), ("Which grain is sake brewed from", "Oats")],
    "answer-in-question": [("Which fruit goes into an apple pie?", "An apple")],
    "repeated-choice": [("Which is a herb?", "Dill", ("Dill", "Leek", "leek"))],
    "answer-in-one-place": habit(lambda n: 0),
    "answer-is-longest": habit(lambda n: n % 3, "Horseradish"),
    "dated-wording": [("Who currently runs the corner bakery?", "Ada")],
    "garbled-letters": [("Hvad er Ã¦bleskiver?", "Kager")],
    "html-entity": [("Who sells fish &amp; chips?", "A chippy")],
    "missing-character": [("What does 寿司 mean?", "Sushi")],
}


@pytest.mark.parametrize("code", FLAGGED)
def test_a_lint_fires_once(code):
    assert codes(deck(*FLAGGED[code])) == [code]


@pytest.mark.parametrize("code", FLAGGED)
def test_an_edition_can_switch_a_lint_off(code):
    assert codes(deck(*FLAGGED[code], ignore=(code,))) == []


@pytest.mark.parametrize("code", FLAGGED)
def test_entries_can_switch_a_lint_off(code):
    assert codes(deck(*(Question(*question, ignore=(code,)) for question in FLAGGED[code]))) == []


@pytest.mark.parametrize("code", FLAGGED)
def test_inherited_entries_are_not_the_editors_fault(code):
    assert codes(deck(*FLAGGED[code], inherited=99)) == []


@pytest.mark.parametrize("code", ["near-repeat", "conflicting-answers"])
def test_a_clash_with_an_inherited_question_is_shown_at_ones_own(code):
    (finding,) = lints(deck(*FLAGGED[code], inherited=1), lacking, WORDS)
    assert finding.location.file == "deck.yaml"
    assert "base.yaml, line 1" in finding.message


@pytest.mark.parametrize("which", [0, 1])
def test_either_of_two_repeats_can_switch_the_lint_off(which):
    pair = [Question(*question) for question in FLAGGED["near-repeat"]]
    pair[which] = replace(pair[which], ignore=("near-repeat",))
    assert codes(deck(*pair)) == []


@pytest.mark.parametrize(
    ("one", "other", "answer"),
    [
        ("Which herb gives pesto its colour?", "What herb gives pesto its green color?", "Basil"),
        ("Who wrote Babette's Feast?", "Who is the author of “Babette’s Feast”?", "Karen Blixen"),
        ("Where does mozzarella come from?", "Where does mozarella come from?", "Italy"),
        ("Is a peanut a true nut?", "Is the peanut a true nut", "No"),
        ("Hvilket korn brygges sake af?", "Sake brygges af hvilket slags korn?", "Ris"),
    ],
)
def test_rewordings_are_near_repeats(one, other, answer):
    assert codes(deck((one, answer), (other, answer))) == ["near-repeat"]
    assert near_repeats_of(Question(one, answer), [Question(other, answer)], WORDS) == [Question(other, answer)]


@pytest.mark.parametrize(
    ("one", "other", "answer"),
    [
        ("In which country is the old town of Lyon?", "In which country is the old town of Nice?", "France"),
        ("On which continent is Gambia?", "On which continent is Zambia?", "Africa"),
        ("In Italian cooking, what colour is basil?", "In Italian cooking, what colour is parsley?", "Green"),
        ("Where did Cheddar cheese originate?", "Stilton is a cheese which originated where?", "England"),
        ("Is a tomato a fruit?", "Is a green tomato a fruit?", "Yes"),
        ("What is 2 + 2?", "What is 2 × 2?", "4"),
        ("Who won the baking cup in 1992?", "In 1996, the baking cup was won by whom?", "Ada"),
        ("Which oil is rich in vitamin A?", "Which oil is rich in vitamin D?", "Cod liver"),
    ],
)
def test_one_pattern_filled_in_two_ways_is_no_repeat(one, other, answer):
    assert codes(deck((one, answer), (other, answer))) == []


def test_a_deck_from_one_pattern_is_not_compared_pair_by_pair(monkeypatch):
    compared, alike = [], near_repeats._alike
    monkeypatch.setattr(near_repeats, "_alike", lambda *pair: compared.append(pair) or alike(*pair))
    questions = [(f"Did cook {n // 40} meet baker {100 + n % 40} in town?", "Yes") for n in range(1600)]
    assert codes(
        deck(
            *questions, ("In town did cook 7 meet baker 107?", "No"), ("Did the cook 7 meet baker 107 in town?", "Yes")
        )
    ) == ["near-repeat"]
    assert len(compared) < len(questions)


@pytest.mark.parametrize(
    "questions",
    [
        [("Which is a fruit?", "Fig", ("Fig", "Leek")), ("Which is a fruit", "Plum", ("Kale", "Plum"))],
        [("Who wrote it?", "Karen Blixen"), ("Who wrote it", "Blixen")],
        [("Which is older, brie or gouda?", "Brie")],
        [("Hvad er ældst, brie eller gouda?", "Brie")],
        [("Of brie and gouda, which is softer?", "Brie", ("Gouda", "Brie"))],
        [("Which Harry Potter character loves treacle tart?", "Harry Potter")],
        [("Which fruit is shaped like a pineapple?", "Apple")],
        [("Which is cobalt?", "Co", ("CO", "Co"))],
        [("The tin can was patented in this year.", "1810")],
        [("As of 2020, who is the current champion?", "Ada")],
        [('Who sang "Right Now"?', "Ada")],
        [("What was the last year of rationing?", "1954")],
        [("Which ocean current warms Norway?", "The Gulf Stream")],
        [("Hvad skete der i år 1000?", "Intet")],
        [("Hvad står der: »PÅ«, “CAFÉ” eller SÃO…?", "Smørrebrød, crème brûlée og Łódź")],
        [("Who makes M&Ms; and R&D;?", "Mars")],
        habit(lambda n: n % 3),
        habit(lambda n: 0)[:5],
        [(f"Is {n} odd?", "Yes", ("Yes", "No")) for n in range(1, 40, 2)],
    ],
)
def test_sound_questions_are_left_alone(questions):
    assert codes(deck(*questions)) == []


@pytest.mark.parametrize(
    "question",
    [
        "Who won the baking cup this year?",
        "Who is Denmark's current top chef?",
        "What is her latest cookbook?",
        "Last year, who won the cup?",
        "Hvem vandt bagedysten i år?",
        "Hvem er den nuværende mester?",
        "Hvem vandt sidste år?",
    ],
)
def test_wording_that_dates_is_flagged(question):
    assert codes(deck((question, "Ada"))) == ["dated-wording"]


@pytest.mark.parametrize("text", ["æble", "Århus", "it’s", "5 €", "Łódź", "½ dl"])
def test_garbled_letters_get_their_likely_reading(text):
    garbled = text.encode().decode("latin-1" if "Ł" in text else "cp1252")
    (finding,) = lints(deck(("What is it?", garbled, (garbled, "Other"))), lacking, WORDS)
    assert finding.code == "garbled-letters"
    assert re.search('probably "(.+?)"', finding.hint)[1] in text


def test_the_letters_of_other_cards_are_checked_too():
    assert codes(Edition(ingredients=(Ingredient("Salt &amp; pepper", "Pantry"),))) == ["html-entity"]


def test_an_unknown_code_gets_a_suggestion():
    (finding,) = lints(deck(("What is it?", "Dill"), ignore=("near-repeats",)), lacking, WORDS)
    assert (finding.code, finding.hint[:27]) == ("unknown-ignore", 'Did you mean "near-repeat"?')


def test_ignore_reaches_only_its_own_entry_and_never_an_error():
    edition = deck(Question("One?", "A", ignore=("html-entity",)), ("Two?", "B"))
    first, second = (warning("html-entity", Location("deck.yaml", line, 9), "") for line in (1, 2))
    grave = error("html-entity", first.location, "")
    assert without_ignored(edition, [first, second, grave]) == [second, grave]


@pytest.mark.parametrize("code", FLAGGED)
def test_the_lints_see_through_markup(code):
    def marked(question, answer, choices=()):
        return Question(question.replace("a", "**a**"), f"*{answer}*", choices, markup=True)

    questions = FLAGGED[code]
    assert codes(deck(*questions[:-1], marked(*questions[-1]))) == [code]


def test_a_superscript_makes_another_choice_and_italics_do_not():
    assert codes(deck(Question("Which is larger?", "2^10^", ("2^10^", "210"), markup=True))) == []
    assert codes(deck(Question("Which?", "Dill", ("Dill", "*Dill*"), markup=True))) == ["repeated-choice"]


def test_open_markup_is_flagged_only_where_markup_is_read():
    assert codes(deck(Question("Who made *Jaws?", "Ada", markup=True))) == ["open-markup"]
    assert codes(deck(Question("Who made *Jaws?", "Ada"))) == []


@pytest.mark.parametrize(("answer", "code"), [("Bo", "conflicting-answers"), ("Al", "near-repeat")])
def test_questions_about_different_pictures_are_different(tmp_path, answer, code):
    def pair(content):
        (tmp_path / "a").write_text("one")
        (tmp_path / content).write_text(content)
        first = Question("Who is this cook?", "Al", image=Picture("a", tmp_path / "a"))
        return first, Question("Who is this cook", answer, image=Picture(content, tmp_path / content))

    assert (codes(deck(*pair("two"))), codes(deck(*pair("one")))) == ([], [code])
    assert near_repeats_of(pair("two")[0], pair("two")[1:], WORDS) == []


@pytest.mark.parametrize(
    "edition",
    [
        Edition(dedication="Ã¦", origin=Origin(fields={"dedication": (1, 1, 1)})),
        Edition(mark="Ã¦", origin=Origin(fields={"mark": (1, 1, 1)})),
        Edition(pawns=(Pawn("Ã¦"),)),
        Edition(cameraman=Pawn("Ã¦")),
        Edition(chance=(Chance("none", "Sing", title="Ã¦"),)),
        *(
            Edition(recipes=(Recipe("Cake", (), Item("Whisk"), **given),))
            for given in ({"story": "Ã¦"}, {"time": "Ã¦"}, {"steps": ("Mix", "Ã¦")})
        ),
    ],
)
def test_every_printed_text_is_checked_for_garbled_letters(edition):
    assert codes(edition) == ["garbled-letters"]


@pytest.mark.parametrize(
    ("language", "code", "questions"),
    [
        ("de-AT", "dated-wording", [("Wer gewann dieses Jahr den Pokal?", "Ada")]),
        ("sv", "dated-wording", [("Vem vann cupen förra året?", "Ada")]),
        ("de", "near-repeat", [("Wer schrieb den Faust?", "Goethe"), ("Wie heißt der Autor von Faust?", "Goethe")]),
        ("sv", "near-repeat", [("Vem skrev Röda rummet?", "A"), ("Vad heter författaren av Röda rummet?", "A")]),
    ],
)
def test_german_and_swedish_words_count_in_their_own_editions(language, code, questions):
    assert (codes(deck(*questions, language=language)), codes(deck(*questions))) == ([code], [])
