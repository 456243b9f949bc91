"""Translating in the studio: what the page is told, what a save touches, and printing in the language."""

import difflib
import subprocess
from shutil import which

import msgspec
import pytest

from spm.model import CallError
from spm.web.server.api import MalformedError
from spm.web.studio import actions
from spm.web.studio.card_drawing import CardDrawer
from spm.web.studio.refusals import RefusalError
from spm.web.studio.tasks import Task, TaskRunner
from spm.web.studio.translation_card import translated_card
from tests.web.studio.editor import Editor
from tests.web.studio.games import DECK

PO = "translations/da.po"
TOFU = "Which bean is tofu made from?"


@pytest.fixture
def editor(tmp_path):
    """Of a lone deck, which has few texts."""
    (tmp_path / "questions.yaml").write_text(DECK)
    editor = Editor(tmp_path)
    editor.act("translate", language="da")
    return editor


def lines(editor):
    """By their source: the row as the page has it, and the line's key there."""
    rows = msgspec.to_builtins(actions.translation(editor.workspace, "da").rows)
    return {line["source"]: (row, key) for row in rows for key, line in row["lines"].items()}


def shown(editor, source):
    row, key = lines(editor)[source]
    return tuple(row["lines"][key][name] for name in ("state", "translation", "previous"))


def save(editor, line, value, part="translation"):
    row, key = lines(editor)[line] if isinstance(line, str) else line
    field = {"path": [key, part], "was": row["lines"][key].get(part, ""), "value": value}
    return editor.do({"do": "change", "id": row["id"], "deck": "translation", "base": row["lines"], "fields": [field]})


def changed(before, after):
    return [line for line in difflib.ndiff(before.splitlines(), after.splitlines()) if line[0] in "+-"]


def test_a_new_language_is_the_file_of_spm_translate_and_one_step_to_undo(editor, spm):
    started = editor.text(PO)
    spm("translate", editor.folder, "--language", "da")
    assert (editor.text(PO), editor.state().translations["da"].name) == (started, "Danish")
    assert editor.act("translate", language="DA").step is None
    editor.act("undo")
    assert (editor.state().translations, (editor.folder / PO).exists()) == ({}, False)


@pytest.mark.parametrize(("typed", "said"), [("Elvish", "no language"), ("../da", "no language"), ("en", "already")])
def test_what_is_no_other_language_starts_nothing(editor, typed, said):
    with pytest.raises(RefusalError, match=said):
        editor.act("translate", language=typed)
    assert list(editor.state().translations) == ["da"]


def test_a_save_changes_one_line_and_keeps_what_a_text_editor_saved_meanwhile(editor):
    line = lines(editor)["Soy"]
    outside = editor.text(PO).replace('msgid "Almond"\nmsgstr ""', 'msgid "Almond"\nmsgstr ""\n"Man"\n"del"')
    editor.write(outside := outside.replace("#. The answer", "# Ask Ida.\n#. The answer"), PO)
    editor.change("marzipan", question="Which nut is in real marzipan?")
    editor.add("questions", question="Who baked it?", answer="Ida")
    save(editor, line, ' "Soja"\0 ')
    assert (outside.count("# Ask Ida."), changed(outside, editor.text(PO))) == (
        2,
        ['- msgstr ""', '+ msgstr "\\"Soja\\""'],
    )


def test_a_text_that_the_file_lacks_gets_one_message_that_gettext_accepts(editor):
    before = editor.text(PO)
    editor.add("questions", question="Who baked it?", answer="Aunt Ida")
    save(editor, "Aunt Ida", "Moster Ida")
    assert editor.text(PO).startswith(before)
    assert editor.text(PO).removeprefix(before).count("msgid") == 1
    save(editor, "Who baked it?", "Hvem bagte den?")
    assert shown(editor, "Aunt Ida") == ("done", "Moster Ida", "")
    if which("msgfmt"):
        subprocess.run(["msgfmt", "--check", "-o", "da.mo", PO], cwd=editor.folder, check=True, capture_output=True)


def test_a_second_tab_overwrites_nothing(editor):
    line = lines(editor)["Soy"]
    save(editor, line, "Soja")
    assert [conflict.theirs for conflict in save(editor, line, "Sojabønne").conflicts] == ["Soja"]
    assert (save(editor, line, "Soja").conflicts, shown(editor, "Soy")[1]) == ([], "Soja")


@pytest.mark.parametrize("is_updated", [False, True])
def test_an_outdated_text_shows_its_old_source_until_it_is_confirmed(editor, spm, is_updated):
    save(editor, "Soy", "Soja")
    editor.change("tofu", answer="The soy bean")
    if is_updated:
        spm("translate", editor.folder, "--language", "da")
    assert shown(editor, "The soy bean") == ("outdated", "Soja", "Soy")
    save(editor, "The soy bean", "yes", "confirmed")
    assert (shown(editor, "The soy bean"), 'msgid "Soy"' in editor.text(PO)) == (("done", "Soja", ""), False)


def test_a_translation_of_a_source_that_has_changed_meanwhile_is_kept_as_outdated(editor):
    line = lines(editor)["Soy"]
    editor.change("tofu", answer="Mung")
    save(editor, line, "Soja")
    assert shown(editor, "Mung") == ("outdated", "Soja", "Soy")


def test_typing_goes_on_while_the_source_has_an_error(editor):
    line = lines(editor)["Soy"]
    editor.write("questions: [")
    save(editor, line, "Soja")
    editor.write(DECK)
    assert (shown(editor, "Soy"), "#~" in editor.text(PO)) == (("done", "Soja", ""), False)


def test_a_file_that_cannot_be_read_is_named_at_its_line_and_not_written(editor):
    line = lines(editor)["Soy"]
    editor.write(broken := editor.text(PO) + "Soja\n", PO)
    with pytest.raises(RefusalError, match=f"Line {len(broken.splitlines())} of"):
        save(editor, line, "Soja")
    assert (actions.translation(editor.workspace, "da").fault.code, editor.text(PO)) == (
        "translation-unreadable",
        broken,
    )


def test_a_request_names_no_file(editor):
    row, key = lines(editor)["Soy"]
    row["lines"][key]["language"] = "../../da"
    with pytest.raises(CallError, match="not the code of a language"):
        save(editor, (row, key), "Soja")
    with pytest.raises(MalformedError):
        editor.do({"do": "add", "id": "a1", "deck": "translation", "data": {}})
    assert editor.run("build", language="../da").built is None


def test_the_card_is_drawn_from_what_is_typed_and_a_fault_leads_to_its_field(editor):
    editor.change("tofu", choices=["Soy", "Mung"])
    (row, soy), (_, mung) = (lines(editor)[source] for source in ("Soy", "Mung"))
    opened = editor.workspace.translations.shown["da"]
    card = translated_card(
        opened.sheet, opened.groups[row["id"]], {key: {"translation": "Bønne"} for key in (soy, mung)}
    )
    drawn = CardDrawer().draw_translated(card)
    assert (len(drawn.faces), [(it.code, it.field) for it in drawn.findings]) == (2, [("translation-clash", [mung])])


def test_only_a_finished_translation_is_printed_and_it_has_releases_of_its_own(editor):
    assert {it.code for it in editor.run("build", language="da").findings} == {"translation-missing"}
    for source in lines(editor):
        save(editor, source, f"Dansk {source}")
    job = editor.run("build", language="da")
    assert ((editor.folder / "output/da/questions.pdf").exists(), job.stale) == (True, False)
    editor.act("mark-printed", job=job.id)
    state = editor.state()
    assert (state.printed, state.translations["da"].printed.current) == (None, True)
    assert len(list(editor.folder.glob("releases/da/*.json"))) == 1
    save(editor, "Soy", "Soja")
    assert editor.state().jobs["build"].stale
    built = editor.run("build", language="da", since=True).built
    assert (len(built.discard), (editor.folder / "output/da/reprint/errata.pdf").exists()) == (1, True)


def test_the_background_check_counts_what_is_unfinished(editor):
    save(editor, TOFU, "Hvilken bønne laves tofu af?")
    left = sum(row["lines"][key]["state"] != "done" for row, key in lines(editor).values())
    assert TaskRunner()(Task("check", editor.folder), lambda *step: None).details == {"unfinished": {"da": left}}
    assert left >= 3
