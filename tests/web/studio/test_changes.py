"""What the page's operations do to the files."""

import difflib

import pytest

from spm.content.edit import EditError
from spm.web.studio.answers import Conflict
from spm.web.studio.refusals import RefusalError
from tests.web.studio.games import DECK, HEAD


def test_one_field_is_one_line(editor):
    editor.change("tofu", question="Which bean is miso made from?")
    added = [line for line in difflib.ndiff(DECK.splitlines(), editor.text().splitlines()) if line[0] == "+"]
    assert added == ["+   - question: Which bean is miso made from?   # Ida's favourite"]


def test_a_setting_leaves_its_neighbours_as_they_were_typed(editor):
    editor.write(head := HEAD + "  print: {card_thickness: 0.50, paper: a4}\n", "edition.yaml")
    fields = [{"path": ["print", "paper"], "was": "a4", "value": "letter"}]
    editor.do({"do": "change", "id": "edition", "deck": "edition", "fields": fields})
    assert editor.text("edition.yaml") == head.replace("a4", "letter")


def test_a_change_elsewhere_to_the_same_field_is_a_conflict_and_to_another_is_kept(editor):
    row = editor.row("tofu")
    theirs = DECK.replace("Soy", "Soya").replace("questions:\n", "questions:\n  - {question: A?, answer: B}\n")
    editor.write(theirs)
    assert editor.change(row, answer="Edamame").conflicts == [Conflict(row["id"], ["answer"], "Soya")]
    assert editor.do({"do": "remove", **row}).conflicts != []
    assert editor.text() == theirs
    assert editor.change(row, topic="Food").conflicts == []
    assert editor.text() == theirs.replace("Soya\n", "Soya\n    topic: Food\n")


def test_a_row_keeps_its_id_when_a_text_editor_rewords_it_or_moves_it_to_another_file(editor):
    tofu, nut = editor.row("tofu"), editor.row("marzipan")
    kept, moved = DECK.replace("tofu", "miso").split("\n\n")
    editor.write(kept), editor.write("questions:\n" + moved, "nuts.yaml")
    editor.validate()
    assert (editor.row("miso")["id"], editor.row("marzipan")["id"]) == (tofu["id"], nut["id"])


@pytest.mark.parametrize(
    "other",
    ["Who burnt the duck?, answer: Dad", "Who burnt the duck?, answer: Ida", "Who baked the cakes?, answer: Bo"],
)
def test_fault_7_an_entry_that_takes_anothers_place_does_not_get_its_note(editor, other):
    editor.write("- {question: Who baked the cake?, answer: Ida, topic: Us}\n")
    editor.validate()
    row = editor.row("baked")
    editor.write(theirs := f"- {{question: {other}, topic: Us}}\n")
    assert editor.change(row, note="In 1998.").conflicts == [Conflict(row["id"], None, None)]
    assert editor.text() == theirs


@pytest.mark.parametrize(("was", "answer"), [("true", "yes"), ("no", "off"), ("On", "on")])
def test_fault_6_only_a_flag_has_several_spellings(editor, was, answer):
    editor.write(f"- {{question: Is it?, answer: {was}, featured: true}}\n")
    editor.validate()
    editor.change("Is it?", answer=answer, featured="yes")
    assert editor.text() == f'- {{question: Is it?, answer: "{answer}", featured: true}}\n'


def test_a_deck_with_a_yaml_error_is_not_written_to(editor):
    row = editor.row("tofu")
    editor.write(broken := DECK.replace("Almond}", '"Almond}'))
    with pytest.raises(EditError, match="line 6"):
        editor.change(row, answer="Soya")
    assert editor.text() == broken


def test_an_entry_that_is_added_twice_is_there_once_also_after_a_restart(editor):
    add = {"do": "add", "id": "new", "deck": "questions", "data": {"question": "Who?", "answer": "Ida"}}
    for _ in range(2):
        editor.do({**add, "after": editor.row("tofu")["id"]})
    editor.restart()
    assert editor.do({**add, "again": True}).ids == {"new": editor.row("Who?")["id"]}
    assert [row.name[:9] for row in editor.workspace.own.of("questions")] == ["Which bea", "Who?", "Which nut"]


def test_fault_8_removing_one_of_two_alike_twice_leaves_the_other(editor):
    twin = editor.row(editor.add("questions", **editor.row("marzipan")["base"]))
    for _ in range(2):
        editor.do({"do": "remove", **twin})
    assert editor.text() == DECK


def test_a_request_that_comes_again_does_nothing_even_where_it_could(editor):
    fields = [{"path": ["answer"], "was": "Soy", "value": "Soya"}]
    change = {"do": "change", **editor.row("tofu"), "fields": fields}
    step = editor.do(change, request="first").step
    editor.change("marzipan", note="Sweet.")
    for _ in range(2):
        editor.act("undo", request="second")
    assert ("Soya" in editor.text(), "Sweet" in editor.text()) == (True, False)
    editor.act("undo")
    assert (editor.do(change, request="first").step, editor.text()) == (step, DECK)


def test_hiding_inherited_entries_writes_exclude(editor):
    editor.do(*({"do": "remove", **editor.row(text)} for text in ("Irish coffee", "The dough must rise")))
    assert "Irish coffee" not in str(editor.edition().questions)
    assert (editor.text(), len(editor.state().hidden)) == (DECK, 2)


def test_numbers_and_flags_are_written_bare(editor):
    editor.change("Eggs", copies="5")
    editor.change("tofu", featured="yes")
    assert ("copies: 5" in editor.text("ingredients.yaml"), "featured: yes" in editor.text()) == (True, True)


def test_fault_11_a_field_that_is_emptied_keeps_its_comment_and_its_place(editor):
    editor.write(text := "- question: Who?\n  note: Twice.  # Ask Bo\n  answer: Ida\n")
    editor.validate()
    editor.change("Who?", note="")
    assert (editor.text(), editor.edition().questions[-1].note) == (text.replace(" Twice.", ""), "")
    editor.change("Who?", note="Twice.")
    assert editor.text() == text


def test_fault_18_an_emptied_subtitle_is_not_inherited(editor):
    editor.write("edition:\n  extends: en-quick\n  subtitle: For you\n", "edition.yaml")
    editor.validate()
    editor.change("edition", subtitle="")
    assert editor.edition().subtitle == ""
    editor.change("edition", subtitle="For Ida")
    assert editor.edition().subtitle == "For Ida"


def test_changing_one_inherited_pawn_keeps_the_others_and_their_photos(editor):
    editor.change("Bobo", name="Bodil")
    ida, bodil = editor.edition().pawns
    assert (ida.image.path, bodil.name) == (editor.folder.resolve() / "ida.png", "Bodil")
    editor.act("undo")
    assert sorted(editor.files()) == ["edition.yaml", "questions.yaml"]


def test_fault_23_there_is_no_seventh_pawn(editor):
    copy = {"do": "duplicate", "deck": "pawns", "of": editor.row("Bobo")["id"]}
    editor.do(*({**copy, "id": f"copy{number}"} for number in range(4)))
    with pytest.raises(RefusalError, match="6 pawns"):
        editor.do({**copy, "id": "seventh"})
    names = [pawn.name for pawn in editor.edition().pawns]
    assert (names[:2], len(names)) == (["Ida", "Bobo"], 6)


def test_dates_and_languages_are_typed_and_outlast_other_edits(editor):
    editor.change("tofu", checked="2024-05-31", expires="31.1.2099", only_in="da, sv")
    editor.change("tofu", question="Which bean makes tofu?", answer="Soya")
    [tofu] = [it for it in editor.edition().questions if it.answer == "Soya"]
    assert (str(tofu.checked), str(tofu.expires), tofu.only_in) == ("2024-05-31", "2099-01-31", ("da", "sv"))


def test_an_override_keeps_the_dates_and_languages_of_the_inherited_question(editor):
    base = (
        "questions:\n  - {question: Who won?, answer: Ida, checked: 2024-05-31, expires: 2099-01-31, only_in: [da]}\n"
    )
    editor.write(base, "../base/more.yaml")
    editor.validate()
    editor.change("Who won?", answer="Bobo")
    [won] = [it for it in editor.edition().questions if it.question == "Who won?"]
    assert (won.answer, str(won.checked), str(won.expires), won.only_in) == (
        "Bobo",
        "2024-05-31",
        "2099-01-31",
        ("da",),
    )
