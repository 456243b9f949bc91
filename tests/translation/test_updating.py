"""`spm translate`: what it writes, and what it keeps when the source changes."""

import pytest

from spm.content.loader import read
from spm.files import built_in_editions
from spm.model import CallError
from spm.pipeline.translating import translate
from tests.translation.translator import QUESTIONS, Translator, shown


def test_each_text_is_there_once_with_its_place_and_room(deck):
    assert deck.update()["missing"] == 9
    messages = {it.id: it for it in deck.catalogue() if it.id}
    assert list(messages)[:4] == ["Who baked the cake?", "The aunt", "The uncle", "It was 100% spelt."]
    assert all(it.context and "Room for about" in " ".join(it.auto_comments) for it in messages.values())
    assert "Who baked the cake?" in " ".join(messages["The uncle"].auto_comments)
    assert messages["1972"].string == "1972"
    assert "X-Spm-Format: 1" in deck.file.read_text("utf-8")


def test_a_second_run_and_a_move_within_the_file_change_no_byte(game):
    game.update()
    first = game.file.read_bytes()
    game.edit("edition.yaml", "\ncategories:", "\n\n# The piles\ncategories:")
    assert (game.update()["changed"], game.file.read_bytes()) == (False, first)


def test_a_changed_answer_is_fuzzy_beside_its_old_source_and_no_other_message_changes(deck):
    deck.finish().update()
    before = deck.file.read_text("utf-8").split("\n\n")
    deck.edit("q.yaml", "The uncle", "A neighbour").update()
    (changed,) = set(deck.file.read_text("utf-8").split("\n\n")) - set(before)
    assert '#, fuzzy\n#| msgid "The uncle"\n' in changed
    assert deck.waiting() == {"A neighbour": "ZThe uncle"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Who baked the cake?", "Who baked the big cake?"),
        ("question: Who baked the cake?", "formerly: Who baked the cake?\n  question: Name our pastry cook"),
    ],
)
def test_a_reworded_question_keeps_its_answers(deck, old, new):
    deck.finish().edit("q.yaml", old, new).update()
    assert list(deck.waiting().values()) == ["ZWho baked the cake?"]


def test_an_id_holds_a_question_that_is_written_anew(deck):
    deck.edit("q.yaml", "{question: Which herb", "{id: herb, question: Which herb").finish()
    deck.edit("q.yaml", "Which herb is in pesto?, answer: Basil, accept: [Sweet basil]", "Green sauce?, answer: Dill")
    deck.update()
    assert deck.waiting()["Green sauce?"] == "ZWhich herb is in pesto?"


def test_two_changes_keep_the_source_that_was_translated_and_going_back_settles_it(deck):
    deck.finish().edit("q.yaml", "The uncle", "An uncle").update()
    deck.edit("q.yaml", "An uncle", "One uncle").update()
    assert '#| msgid "The uncle"' in deck.file.read_text("utf-8")
    deck.edit("q.yaml", "One uncle", "The uncle").update()
    assert deck.waiting() == {}


def test_a_changed_number_needs_no_translator(deck):
    deck.finish().edit("q.yaml", "1972", "1973")
    assert deck.edition().questions[1].answer == "1973"
    deck.update()
    assert (deck.waiting(), deck.edition().questions[1].answer) == ({}, "1973")


def test_comments_flags_and_obsolete_messages_are_never_lost(deck):
    deck.finish().update()
    text = deck.file.read_text("utf-8")
    start = text.rindex("\n\n", 0, text.index('msgid "Basil"')) + 2
    deck.file.write_text(f"{text[:start]}# Ask   Anna\n#, max-length:20\n{text[start:]}\n# The end\n", "utf-8")
    deck.write("q.yaml", QUESTIONS.rpartition("- {")[0])
    assert (deck.update()["obsolete"], deck.update()["changed"]) == (3, False)
    assert '#~ msgstr "ZBasil"' in deck.file.read_text("utf-8")
    deck.write("q.yaml", QUESTIONS)
    assert (deck.update()["obsolete"], deck.waiting()) == (0, {})
    assert all(kept in deck.file.read_text("utf-8") for kept in ("# Ask   Anna\n", "max-length:20", "# The end\n"))


def test_another_programs_header_wrapping_and_line_ends_stay(deck):
    deck.finish().update()
    deck.retype('"Language: sv\\n"', '"Language: sv\\n"\n"X-Generator: Poedit 3.4\\n"')
    deck.retype('msgstr "ZWho baked the cake?"', 'msgstr ""\n"ZWho baked "\n"the cake?"')
    theirs = deck.file.read_bytes().replace(b"\n", b"\r\n")
    deck.file.write_bytes(b"\xef\xbb\xbf" + theirs)
    assert deck.edition().questions[0].question == "ZWho baked the cake?"
    deck.update()
    assert deck.file.read_bytes() == theirs


def test_a_renamed_ingredient_is_fuzzy_once_for_all_its_recipes(game):
    game.finish().edit("edition.yaml", "Eggs", "Hen's eggs").update()
    assert game.waiting() == {"Hen's eggs": "ZEggs"}


def test_a_region_has_one_file_however_it_is_spelt(deck):
    portuguese = Translator(deck.folder, "pt-BR").finish()
    other = portuguese.file.rename(portuguese.file.with_name("pt_BR.po"))
    assert Translator(deck.folder, "pt_br").edition().language == "pt-BR"
    assert portuguese.update()["file"] == str(other)
    portuguese.file.write_bytes(other.read_bytes())
    assert [it.code for it in portuguese.outcome().findings] == ["translation-unreadable"]


def test_an_edition_that_extends_a_translated_one_starts_from_it_and_follows_it(game, tmp_path):
    game.finish()
    pack = Translator(tmp_path / "pack").write("edition.yaml", "edition: {extends: ../game}")
    assert pack.edition().ingredients[0].name == "ZButter"
    pack.write("q.yaml", "- {question: Who is new?, answer: Bo}").update()
    assert pack.waiting().keys() == {"Who is new?", "Bo"}
    pack.finish(Eggs="Our eggs")
    game.finish(Butter="Smör", Eggs="Ägg")
    assert [card.name for card in pack.edition().ingredients[:2]] == ["Smör", "Our eggs"]
    pack.update()
    assert 'msgstr "Smör"' in pack.file.read_text("utf-8")
    game.edit("edition.yaml", "Milk", "Whole milk")
    assert shown(pack.outcome().findings) == [("error", "translation-outdated", 'msgstr "ZMilk"')]


def test_decks_in_one_folder_do_not_take_each_others_file(deck):
    one, other = (
        deck.folder / "q.yaml",
        deck.write("other.yaml", "- {question: Why?, answer: So}").folder / "other.yaml",
    )
    translate(read(one), one, "sv")
    with pytest.raises(CallError, match=r'is the translation of "q\.yaml"'):
        translate(read(other), other, "sv")


@pytest.mark.parametrize(("language", "words"), [("en", "already in"), ("dk", "no language has the code")])
def test_a_language_that_cannot_be_meant_writes_nothing(deck, language, words):
    with pytest.raises(CallError, match=words):
        Translator(deck.folder, language).update()
    assert not deck.file.parent.exists()


def test_a_built_in_edition_and_a_folder_outside_are_not_written_to(deck, tmp_path):
    with pytest.raises(CallError, match="built-in"):
        translate(read(path := built_in_editions()["en-quick"]), path, "sv")
    deck.file.parent.symlink_to(tmp_path)
    with pytest.raises(CallError, match="outside"):
        deck.update()


def test_an_inherited_setting_is_not_said_to_be_in_the_editions_file(tmp_path):
    pub = Translator(tmp_path).write("edition.yaml", "edition: {title: Pub, extends: en-quick}")
    pub.update()
    files = {it.context: it.locations for it in pub.catalogue()}
    assert (files["title"], files["subtitle"]) == ([("edition.yaml", None)], [])
