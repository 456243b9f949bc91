"""What is found in a translation, and at which line."""

import re

import pytest

from spm.model import CallError
from spm.pipeline.build import check
from spm.pipeline.ordering import Order
from spm.pipeline.validation import validate
from tests.translation.translator import Translator, shown
from tests.wording.checking import WORDS, assert_worded, name_of

BASIL = 'msgstr "ZBasil"'
ACCEPT = 'msgstr "Zor {answers}"'
# The finding, what is typed over in the finished file, and what the line that it points at then begins with.
FAULTS = [
    ("translation-missing", BASIL, 'msgstr " "', 'msgstr " "'),
    ("translation-outdated", 'msgid "Basil"', 'msgid "Basel"', BASIL),
    ("translation-broken.lost-blank", ACCEPT, 'msgstr "of"', 'msgstr "of"'),
    ("translation-broken.unknown-blank", ACCEPT, 'msgstr "of {antwoord}"', 'msgstr "of {antwoord}"'),
    ("translation-broken.forms", 'msgstr[1] "Z1 {n} cards"', "", 'msgstr[0] "Z0 {n} cards"'),
    ("translation-broken.joined", BASIL, 'msgstr "#-#-#-#-# a.po"', 'msgstr "#-#-#-#-# a.po"'),
    ("translation-broken.control", BASIL, 'msgstr "Basil\\a"', 'msgstr "Basil\\a"'),
    ("translation-broken.long", BASIL, f'msgstr "{"x" * 2001}"', f'msgstr "{"x" * 2001}"'),
    ("translation-clash.choice", 'msgstr "ZThe uncle"', 'msgstr "zthe aunt"', 'msgstr "zthe aunt"'),
]


@pytest.mark.parametrize(("name", "old", "new", "line"), FAULTS, ids=[fault[0] for fault in FAULTS])
def test_a_fault_is_a_warning_at_its_line_until_the_language_is_used(deck, name, old, new, line):
    dutch = Translator(deck.folder, "nl").finish().retype(old, new)
    (finding,) = dutch.warnings()
    assert (name_of(finding), shown([finding])) == (name, [("warning", finding.code, line)])
    assert shown(dutch.outcome().findings) == [("error", finding.code, line)]
    assert dutch.outcome(unfinished=True).ok()
    assert_worded(finding)


def test_every_wording_of_a_translations_finding_is_provoked():
    codes = {code: words for code, words in WORDS["en"]["codes"].items() if code.startswith("translation-")}
    names = {f"{code}.{case}" if isinstance(it, dict) else code for code in codes for case, it in codes[code].items()}
    below = {"translation-clash.name", "translation-markup", "translation-new-words"}
    assert names == {fault[0] for fault in FAULTS} | below


def test_a_text_that_the_file_lacks_is_found_where_it_was_typed(deck):
    deck.finish().write("more.yaml", "- question: Why so?\n  answer: 4")
    assert shown(deck.warnings()) == [("warning", "translation-missing", "- question: Why so?")]


def test_a_corrected_answer_stops_the_translation_before_and_after_the_file_is_updated(deck):
    deck.finish().edit("q.yaml", "answer: Basil", "answer: Parsley")
    for _ in range(2):
        (finding,) = deck.outcome().findings
        assert finding.message == 'this translates "Basil", but the source has become "Parsley"'
        assert shown([finding]) == [("error", "translation-outdated", BASIL)]
        deck.update()


def test_two_ingredients_with_one_name_are_one_error(game):
    findings = game.finish(Eggs="Smör", Butter="smör").outcome().findings
    assert shown(findings) == [("error", "translation-clash", 'msgstr "Smör"')]
    assert_worded(findings[0])


def test_an_accepted_answer_may_not_become_a_wrong_choice(deck):
    deck.edit("q.yaml", "note: It was 100% spelt.", "accept: Auntie").finish(
        Auntie="Släkting", **{"The uncle": "Släkting"}
    )
    assert [it.code for it in deck.outcome().findings] == ["translation-clash"]


def test_lost_markup_is_a_warning_that_a_comment_switches_off(deck):
    deck.write("q.yaml", "- {question: What is 10^3^?, answer: A thousand, markup: yes}")
    (finding,) = deck.finish(**{"What is 10^3^?": "Vad är 103?"}).outcome().findings
    assert shown([finding]) == [("warning", "translation-markup", 'msgstr "Vad är 103?"')]
    assert_worded(finding)
    assert deck.retype("#. A question", "# ignore: translation-markup\n#. A question").outcome().findings == ()


def test_a_word_that_a_newer_spm_has_added_or_reworded_is_only_advice(deck):
    dutch = Translator(deck.folder, "nl").finish().retype('msgid "Roll again"', 'msgid "Throw again"')
    dutch.write(dutch.file, re.sub(r'msgctxt "words.proof.note"\n.*\n.*\n', "", dutch.file.read_text("utf-8")))
    outcome = dutch.outcome()
    assert (outcome.findings, [it.code for it in outcome.advice]) == ((), ["translation-new-words"] * 2)
    assert_worded(outcome.advice[0])


def test_the_lints_read_the_translation_of_inherited_questions_too(game, tmp_path):
    pack = Translator(tmp_path / "pack").write("edition.yaml", "edition: {extends: ../game}")
    pack.finish(**{"From which flower is saffron picked?": "Vilken krokus ger saffran?", "A crocus": "Krokus"})
    expected = [("warning", "answer-in-question", 'msgstr "Vilken krokus ger saffran?"')]
    assert shown(pack.warnings()) == shown(pack.outcome().findings) == expected


def test_two_questions_that_have_come_to_be_one_are_named(deck):
    deck.finish(**{"When did the oven break?": "Vad?", "Which herb is in pesto?": "Vad?"})
    assert "conflicting-answers" in [it.code for it in deck.outcome().findings]


def test_what_does_not_fit_points_at_the_translation(deck):
    deck.finish(Basil="basilika " * 200).update()
    (finding,) = check(deck.folder, Order(language="sv", only=("questions",), jobs=1)).findings
    lines = deck.file.read_text("utf-8").split("\n")
    assert (finding.code, lines[finding.location.line - 2]) == ("does-not-fit", 'msgid "Basil"')


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        (f'<<<<<<< HEAD\n{BASIL}\n=======\nmsgstr "B"\n>>>>>>> theirs', "merge conflict"),
        ("msgstr Basilika", "straight quote"),
        ("msgstr “Basilika”", "straight quote"),
        ('msgstr "Basilika', "no closing quote"),
        ('msgstr "Den "söta" basilikan"', "quote inside"),
        ('msgstr "a\\c"', "not a code"),
        ('msgtsr "Basilika"', "not a line"),
        ('msgstr[0] "Basilika"', "this message has"),
    ],
)
def test_a_broken_line_is_an_error_there_and_the_file_is_left_alone(deck, typed, words):
    broken = deck.finish().retype(BASIL, typed).file.read_bytes()
    (finding,) = deck.warnings()
    assert shown([finding]) == [("error", "translation-unreadable", typed.partition("\n")[0])]
    assert words in finding.message
    with pytest.raises(AssertionError, match="translation-unreadable"):
        deck.update()
    assert deck.file.read_bytes() == broken


def test_a_message_that_a_merge_left_twice_is_a_fault_only_if_the_two_differ(deck):
    last = deck.finish().file.read_text("utf-8").rstrip().rpartition("\n\n")[2]
    assert deck.retype(last, f"{last}\n\n# Mine\n{last}").warnings() == ()
    deck.update()
    assert (
        deck.file.read_text("utf-8").count('msgid "Sweet basil"') == deck.file.read_text("utf-8").count("# Mine") == 1
    )
    deck.write(deck.file, f"{deck.file.read_text('utf-8')}\n{last.replace('ZSweet', 'Söt')}")
    assert shown(deck.warnings()) == [("error", "translation-unreadable", 'msgstr "Söt basil"')]


def test_another_encoding_and_a_newer_format_are_refused(deck):
    deck.finish(Basil="Söt").update()
    text = deck.file.read_text("utf-8")
    deck.file.write_text(text, "latin-1")
    assert "not in UTF-8" in deck.warnings()[0].message
    assert "format 2" in deck.write(deck.file, text.replace("Format: 1", "Format: 2")).warnings()[0].message


@pytest.mark.parametrize("language", ["nb", "no"])
def test_norwegian_lints_read_a_translation_and_spare_an_edition_that_passed_without_them(deck, language):
    dated = "Hvem er nåværende kokk?"
    norwegian = Translator(deck.folder, language).finish(**{"Who baked the cake?": dated})
    assert shown(norwegian.warnings()) == [("warning", "dated-wording", f'msgstr "{dated}"')]
    deck.write("q.yaml", f"edition: {{language: {language}}}\nquestions: [{{question: '{dated}', answer: Ada}}]")
    assert validate(deck.folder).findings == ()


def test_a_lint_says_how_to_switch_it_off_in_a_po_file(deck):
    (finding,) = deck.finish(**{"Which herb is in pesto?": "Är basilika i pesto?", "Basil": "Basilika"}).warnings()
    comment = re.search(r'add the comment "(.*?)"', finding.hint)[1]
    assert deck.retype("#. A question", f"{comment}\n#. A question").warnings() == ()
    deck.retype(comment, comment + "s")
    assert ("warning", "unknown-ignore", 'msgstr "Är basilika i pesto?"') in shown(deck.warnings())


def test_a_file_that_came_back_under_another_name_is_pointed_out(deck):
    deck.finish().file.rename(deck.file.with_name("sv (1).po"))
    with pytest.raises(CallError, match=r"It has sv \(1\)\.po, and this one must be called sv\.po"):
        deck.outcome()
