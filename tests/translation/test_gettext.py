"""gettext's own programs, as independent readers and writers of the files."""

import shutil
import subprocess

import pytest

from tests.translation.translator import Translator

pytestmark = pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs gettext")

ODD = """\
- question: |-
    Is "100% sure" a {blank},
    or a \\ with a\ttab?
  answer: "50%s off, for a question that is far too long to stay on a single line of a PO file"
"""


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("language", ["nl", "pl", "ja", "ar", "pt-BR"])
def test_msgfmt_accepts_a_new_a_finished_and_an_outdated_file(deck, tmp_path, language):
    deck = Translator(deck.folder, language).write("odd name.yaml", ODD)

    def check():
        deck.update()
        run("msgfmt", "--check", "--output-file", tmp_path / "out.mo", deck.file)

    check()
    deck.finish()
    check()
    deck.edit("odd name.yaml", "far too", "too").edit("odd name.yaml", "Is", "Was").write("q.yaml", "questions:")
    check()
    assert len(deck.waiting()) == 2


def test_a_file_survives_msgmerge_and_is_not_rewrapped_afterwards(game, tmp_path):
    game = Translator(game.folder, "nl").write("odd.yaml", ODD)
    game.update()
    template = shutil.copyfile(game.file, tmp_path / "template.po")
    game.finish().update()
    run("msgfmt", "--check", "--output-file", tmp_path / "out.mo", game.file)
    before = game.edition()
    run("msgmerge", "--quiet", "--update", "--backup=none", "--previous", "--width=50", game.file, template)
    run("msgcat", "--width=50", "--output-file", game.file, game.file)
    after = game.edition()
    assert (after.questions, after.recipes, after.chance) == (before.questions, before.recipes, before.chance)
    assert [word.forms for word in after.translation.words] == [word.forms for word in before.translation.words]
    assert not game.update()["changed"]


def test_what_msgmerge_makes_fuzzy_is_outdated(deck, tmp_path):
    theirs = shutil.copyfile(deck.finish().file, tmp_path / "theirs.po")
    deck.edit("q.yaml", "The uncle", "The uncles").update()
    run("msgmerge", "--quiet", "--previous", "--output-file", tmp_path / "merged.po", theirs, deck.file)
    shutil.copyfile(tmp_path / "merged.po", deck.file)
    assert [it.message for it in deck.warnings()] == [
        'this translates "The uncle", but the source has become "The uncles"'
    ]
