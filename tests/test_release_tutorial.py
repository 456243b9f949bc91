"""The commands of docs/releases.md, read from the page, lead from a release through errata to a second language."""

import json
import re
import shlex
import subprocess
from pathlib import Path

from tests.paper import replaced
from tests.pipeline.test_release import text_of
from tests.translation.translator import Translator

PAGE = (Path(__file__).parents[1] / "docs/releases.md").read_text("utf-8")
WHO = ("-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgSign=false")


def _blocks(kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


def test_the_tutorial_goes_from_a_pull_request_to_a_second_language(spm, tmp_path):
    said = ""
    for line in "".join(_blocks("sh")).splitlines():
        program, *arguments = shlex.split(line)
        if program == "git":
            subprocess.run([program, *WHO, *arguments], cwd=tmp_path, check=True, capture_output=True)
            continue
        if arguments[0] == "diff":
            file, old, new = re.search(r"In `(\S+)`, change `(.*?)` to `(.*?)`", PAGE).groups()
            replaced(tmp_path / file, old, new)
        # Test games have tests of their own, and would take most of the time.
        done = spm(*arguments, *["--no-playtest", "--jobs", "1"] * (arguments[0] in ("release", "diff", "build")))
        assert (program, done.returncode) == ("spm", 0), done.stdout + done.stderr
        said += done.stdout
        if arguments[0] == "translate":
            source, translation = re.findall(r'"(.*)"', *_blocks("po"))
            norwegian = Translator(tmp_path / "pub", "nb").finish(**{source: translation})
    assert all(shown in said for shown in _blocks("text"))
    [card] = json.loads((tmp_path / "errata/manifest.json").read_bytes())["cards"]
    slip = text_of(tmp_path / "errata/errata.pdf")
    assert card["id"] in slip and "“Hermione” in place of “Herman”" in slip and "release 1.1" in slip
    assert "Hermione" in (tmp_path / "changes.html").read_text("utf-8")
    assert translation in text_of(tmp_path / "output/nb/questions.pdf")
    assert "Versjon 1.1. Spillet er uoffisielt" in text_of(tmp_path / "output/nb/rules.pdf")
    norwegian.edit("questions.yaml", "Hermione", "Hector")
    assert [(it.severity, it.code) for it in norwegian.outcome().findings if it.code.startswith("translation-")] == [
        ("error", "translation-outdated")
    ]
