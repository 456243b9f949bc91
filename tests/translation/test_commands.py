"""`spm translate`, and `--language` on the other commands."""

import json

import pypdfium2
import typer.main

from spm.cli.main import COMMANDS, application
from spm.pipeline.builder import Builder
from spm.pipeline.ordering import Order
from spm.pipeline.watching import Watch
from tests.translation.translator import Translator


def text_of(pdf):
    return "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)).lower()


def test_from_the_first_file_to_a_build_in_a_folder_of_its_own(deck, spm):
    done = spm("translate", "deck", "--language", "SV")
    assert done.stdout.startswith("Wrote deck/translations/sv.po: 10 texts in Swedish, 9 to translate.")
    assert spm("export", "deck", "--language", "sv", "--to", "json").returncode == 1
    deck.finish()
    assert (
        json.loads(spm("export", "deck", "--language", "sv", "--to", "json").stdout)["questions"][2]["answer"]
        == "ZBasil"
    )
    assert spm("build", "deck", "--language", "sv", "--only", "questions", "--jobs", "1").returncode == 0
    assert "zbasil" in text_of(deck.folder.parent / "output/sv/questions.pdf")


def test_each_command_that_shows_plays_prints_or_exports_takes_a_language():
    commands = typer.main.get_command(application([])).commands
    without = {name for name in COMMANDS if not any("--language" in it.opts for it in commands[name].params)}
    # These change the source, or have the choice on their page.
    assert without <= {"add", "import", "balance", "studio"}


def test_a_saved_translation_is_noticed_and_no_cache_keeps_its_old_text(deck, tmp_path):
    dutch, builder, order = (
        Translator(deck.folder, "nl").finish(),
        Builder(),
        Order(language="nl", only=("questions",), jobs=1),
    )
    watch = Watch(deck.folder / "q.yaml", lambda: None)
    try:
        watch.follow(builder.build(deck.folder, tmp_path / "out", order))
        for old, new in (("ZBasil", "Basilicum"), ("ZAnswers", "Antwoorden")):
            dutch.retype(f'"{old}"', f'"{new}"')
            assert watch.changed()
            assert builder.build(deck.folder, tmp_path / "out", order).findings == ()
            assert new.lower() in text_of(tmp_path / "out/questions.pdf")
    finally:
        watch.close()
