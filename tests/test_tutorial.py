"""The tutorial's commands, read from its page, lead to a printed edition."""

import json
import re
import shlex
from pathlib import Path

PAGE = (Path(__file__).parents[1] / "docs/tutorial.md").read_text("utf-8")


def _blocks(kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


def _keep_fewer_questions(edition):
    """Follow the page's tip, which also makes the build quicker."""
    (setting,) = re.findall(r"`(keep: .*?)`", PAGE)
    text = edition.read_text("utf-8")
    assert f"# {setting}" in text
    edition.write_text(text.replace(f"# {setting}", setting), "utf-8")


def test_the_tutorial_goes_from_a_spreadsheet_to_a_printed_edition(spm, tmp_path):
    (sheet,) = _blocks("csv")
    (tmp_path / "quiz.csv").write_text(sheet, "utf-8")
    said = ""
    for line in "".join(_blocks("sh")).splitlines():
        program, *arguments = shlex.split(line)
        # The check has played the test games that the build would.
        done = spm(*arguments, *(["--no-playtest"] if arguments[0] == "build" else []))
        assert (program, done.returncode) == ("spm", 0), done.stdout + done.stderr
        said += done.stdout
        if arguments[0] == "init":
            _keep_fewer_questions(tmp_path / "family/edition.yaml")
    assert all(shown in said for shown in _blocks("text"))
    assert all((tmp_path / "output" / name).is_file() for name in re.findall(r"`([\w-]+\.pdf)`", PAGE))
    cards = json.loads((tmp_path / "output/manifest.json").read_text("utf-8"))["cards"]
    printed = {question for card in cards for question in card.get("questions", [])}
    assert {row.partition(",")[0] for row in sheet.splitlines()[1:]} | {"Who burnt the Christmas duck?"} <= printed
