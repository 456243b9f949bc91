"""What a user can see of spm from outside. record.py writes it down for a release, and the tests compare with that."""

import http.client
import json
import os
import re
import runpy
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml

from tests.released.shapes import shape

ROOT = Path(__file__).parents[2]
RELEASES = ROOT / "tests/samples/released"
FIRST, SECOND = RECORDED = (RELEASES / "0.1.0", RELEASES / "0.1.0-491ca43")
BUILT_IN = ("en", "da", "en-quick", "da-quick", "de-quick", "sv-quick")
CURRENT = (sys.executable, "-m", "spm")
QUICK = ("--no-playtest", "--jobs", "1")


@dataclass(frozen=True)
class Program:
    """An spm command, run in a scratch copy of a release's samples."""

    folder: Path
    command: tuple[str, ...] = CURRENT

    def start(self, *arguments, **options):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        env = {**os.environ, "SPM_DEBUG": "1"}
        command = [*self.command, *arguments]
        return subprocess.Popen(command, cwd=self.folder, env=env, encoding="utf-8", **pipes, **options)

    def run(self, *arguments, status=0):
        process = self.start(*arguments)
        output, errors = process.communicate()
        assert process.returncode == status and "Traceback" not in errors, output + errors
        return output

    def json(self, *arguments, status=0):
        return json.loads(self.run(*arguments, "--format", "json", status=status))


def replace_in(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def change_an_answer(folder):
    replace_in(folder / "plain/questions.yaml", "answer: Whiskey", "answer: Irish whiskey")


def help_entries(text, heading):
    """The entries under a heading of --help, as (what is typed, the whole entry)."""
    section = re.search(rf"(?ms)^{heading}:\n(.*?)(?=^\S|\Z)", text)
    entries = re.findall(r"(?m)^  (\S.*(?:\n   .*)*)", section[1] if section else "")
    return [(re.split(r"\s\s", entry)[0], " ".join(entry.split())) for entry in entries]


def commands(spm):
    return [name for name, _ in help_entries(spm.run("--help"), "Commands")]


def usage(text):
    """A command's arguments and options, from its --help."""
    arguments = ["required" if "[required]" in entry else "optional" for _, entry in help_entries(text, "Arguments")]
    options = {}
    for typed, entry in help_entries(text, "Options"):
        names, value = re.fullmatch(r"((?:-[\w-]+(?:, | / )?)+) ?(.*)", typed).groups()
        kind = ("required" if "[required]" in entry else "value") if value else "flag"
        choices = value.strip("<>[]").split("|") if "|" in value else []
        options |= dict.fromkeys(re.split(r", | / ", names), " ".join([kind, *choices]))
    return {"arguments": arguments, "options": options}


def finding_codes(checkout):
    """The first two releases list theirs only in the manual."""
    page = (checkout / "docs/findings.md").read_text("utf-8")
    listed = dict(re.findall(r"(?m)^\| `([a-z0-9-]+)` \| (error|warning|advice) ", page))
    return listed or runpy.run_path(str(checkout / "toolkit/spm/checks/codes.py"))["SEVERITIES"]


def validate_json(spm):
    (spm.folder / "faulty.yaml").write_text("- question: Which song?\n  answer: Mambo #5\n", "utf-8")
    return shape(spm.json("validate", "faulty.yaml", status=1), spm.json("validate", "faulty.yaml", "--fix"))


def playtest_json(spm):
    play = ("playtest", "plain", "--games", "60", "--jobs", "1")
    return shape(spm.json(*play), spm.json(*play, "--table", "child,casual,expert", "--variant", "choices"))


def balance_json(spm):
    """Only recorded here. The search takes 15 s, so the tests of balancing, which shorten it, do the comparing."""
    found = shape(spm.json("balance", "plain", "--minutes", "1", status=1))
    # Whether any card is scarce depends on how the bots play, and the keys of `dry` on the edition.
    return {path: types for path, types in found.items() if not path.endswith("scarce[]") and ".dry." not in path}


def check_json(spm):
    return shape(spm.json("check", "plain", "--only", "questions", "--jobs", "1"))


def build_json(spm):
    """With the manifests, through a print, a reprint into the same folder, and a change of card size."""
    documents = []

    def build(*options):
        result = spm.json("build", "plain", *options)
        documents.append({**result, "(manifest)": json.loads((spm.folder / "output/manifest.json").read_bytes())})

    build("--only", "questions", "--only", "chance", "--jobs", "1")
    change_an_answer(spm.folder)
    build("--only", "questions", "--since", "output/manifest.json", *QUICK)
    build("--only", "chance", "--card-size", "tarot", "--layout", "duplex-short", *QUICK)
    return shape(*documents)


def import_json(spm):
    rows = ["Question,Answer,Topic", "Which nut is in marzipan?,Almond,Food", "Which fruit gives cider?,,Drink"]
    (spm.folder / "sheet.csv").write_text("\n".join(rows), "utf-8")
    return shape(spm.json("import", "sheet.csv", "--out", "deck.yaml"))


def export_json(spm):
    return shape(json.loads(spm.run("export", "themed", "--to", "json")))


def stats_json(spm):
    return shape(spm.json("stats", "gift"))


def sync_json(spm):
    """With a question that is changed, one that is added and one that is removed."""
    spm.run("export", "plain", "--out", "sheet.csv")
    replace_in(spm.folder / "sheet.csv", "Whiskey", "Irish whiskey")
    replace_in(spm.folder / "plain/questions.yaml", "How many items make a baker's dozen?", "What is 6 + 7?")
    replace_in(spm.folder / "plain/questions.yaml", "answer: 13", "answer: Thirteen")
    return shape(spm.json("import", "sheet.csv", "--out", "plain/questions.yaml", "--sync"))


def recipe_import_json(spm):
    return shape(spm.json("import", "imports/recipe.md", "--out", "plain/recipes.yaml"))


def gift_export_json(spm):
    return shape(json.loads(spm.run("export", "gift", "--to", "json")))


def gift_build_json(spm):
    result = spm.json("build", "gift", "--only", "questions", "--only", "cookbook", "--drafts", *QUICK)
    return shape({**result, "(manifest)": json.loads((spm.folder / "output/manifest.json").read_bytes())})


JSON_SHAPES = {
    "validate": validate_json,
    "playtest": playtest_json,
    "check": check_json,
    "build": build_json,
    "import": import_json,
    "export": export_json,
}
# These need the samples of the second release.
LATER_JSON_SHAPES = {
    "stats": stats_json,
    "sync": sync_json,
    "recipe import": recipe_import_json,
    "gift export": gift_export_json,
    "gift build": gift_build_json,
}


def reading(deck):
    """What an import wrote, with every value as text."""
    return yaml.load(deck.read_text("utf-8"), yaml.BaseLoader) if deck.exists() else None


def replay_log(spm, seed):
    log = spm.run("replay", "cramped", "--seed", str(seed), "--players", "6", "--format", "json")
    return [json.loads(line) for line in log.splitlines()]


def log_shape(events):
    return shape(*({event["event"]: event} for event in events))


@dataclass(frozen=True)
class Preview:
    process: subprocess.Popen
    port: int

    def get(self, path):
        """The status, the media type and the body."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request("GET", path)
            response = connection.getresponse()
            return response.status, response.headers.get_content_type(), response.read()
        finally:
            connection.close()

    def state(self, until):
        """The first state that is as wanted."""
        version = ""
        while True:
            status, kind, body = self.get(f"/state?after={version}")
            assert (status, kind) == (200, "application/json"), "no such state came"
            if until(state := json.loads(body)):
                return state
            version = state["version"]


@contextmanager
def previewing(spm):
    process = spm.start("preview", "plain", "--port", "0", "--no-open")
    try:
        address = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())
        assert address, "the first line holds no address"
        yield Preview(process, int(address[1]))
    finally:
        process.terminate()
        process.communicate(timeout=30)


def state_shape(preview, folder):
    """At the start, after a save that earns a warning, and after one with an error."""
    deck = folder / "plain/questions.yaml"
    states = [preview.state(lambda state: state["cards"])]
    replace_in(deck, "Which spirit gives Irish coffee its strength?", "From which flower is saffron picked?")
    states.append(preview.state(lambda state: state["changed"] and any(card["findings"] for card in state["cards"])))
    replace_in(deck, "answer: Whiskey", "answer: Mambo #5")
    states.append(preview.state(lambda state: state["errors"]))
    return shape(*states)
