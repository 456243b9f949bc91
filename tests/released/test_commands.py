"""The released commands, options, exit codes, finding codes, JSON fields and replay log."""

import os
import re
import signal

import pytest

from tests.released import observing
from tests.released.observing import FIRST, JSON_SHAPES, LATER_JSON_SHAPES, QUICK, ROOT, SECOND, Program
from tests.released.shapes import breaks, shape


@pytest.fixture
def program(editions):
    return Program(editions)


def test_a_lost_or_retyped_field_is_a_break_and_a_new_one_is_not():
    released = shape({"files": [{"pages": 2}], "ok": True})
    assert breaks(released, shape({"files": [{"pages": 2.5, "new": 1}, {"pages": None}], "ok": False})) == []
    assert breaks(released, shape({"files": [{"pages": 2}, {"pages": "2"}], "okay": True})) == [
        "files[].pages was number, and is number text",
        "ok was boolean, and is gone",
    ]
    assert breaks(released, shape({"files": [], "ok": None})) == [
        "files[] was object, and is gone",
        "files[].pages was number, and is gone",
        "ok was boolean, and is null",
    ]


def test_every_command_takes_its_arguments_and_options(recorded, program):
    commands = [command for commands in recorded("commands") for command in commands.items()]
    helps = {name: program.run(name, "--help") for name in dict(commands)}
    assert set(helps) <= set(observing.commands(program))
    assert re.fullmatch(r"spm \d\S+\n", program.run("--version"))
    for name, released in commands:
        text = helps[name]
        current = observing.usage(text)
        assert len(current["arguments"]) >= len(released["arguments"]), name
        assert current["arguments"].count("required") <= released["arguments"].count("required"), name
        entries = observing.help_entries(text, "Options")
        for option, description in released["options"].items():
            kind, *choices = description.split()
            assert option in current["options"], (name, option)
            assert (current["options"][option] == "flag") == (kind == "flag"), (name, option)
            # A choice may move from the option's placeholder into its description.
            entry = next(entry for typed, entry in entries if option in re.split(r"[, ]+", typed))
            assert set(choices) <= set(re.findall(r"[\w-]+", entry)), (name, option)
        required = [option for option, description in current["options"].items() if description.startswith("required")]
        assert [option for option in required if not released["options"].get(option, "").startswith("required")] == []


def test_a_warning_exits_with_0_and_with_1_if_strict(program):
    (program.folder / "twice.yaml").write_text("- {question: Which nut is in marzipan, answer: Almond}\n" * 2)
    lenient, strict = (
        program.json("validate", "twice.yaml"),
        program.json("validate", "twice.yaml", "--strict", status=1),
    )
    assert (lenient["ok"], strict["ok"]) == (True, False)
    assert {finding["severity"] for finding in strict["findings"]} == {"warning"}


def test_faulty_content_exits_with_1_and_writes_nothing(program):
    (program.folder / "faulty.yaml").write_text("- question: Which song?\n  answer: Mambo #5\n")
    annotation = program.run("build", "faulty.yaml", "--format", "github", status=1)
    assert re.match(r"::error .*file=faulty\.yaml,.*line=2\b", annotation)
    assert not (program.folder / "output").exists()


@pytest.mark.parametrize(
    "call", ["validate", "validate absent", "build plain --no-such-option", "build plain --since absent.json"]
)
def test_a_faulty_call_exits_with_2(program, call):
    assert program.run(*call.split(), status=2) == ""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_stopped_command_exits_with_the_status_of_its_signal(program, number, status):
    def hear_ctrl_c():
        """A test run in the background would hand down that it is ignored."""
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    process = program.start("playtest", "plain", "--games", "200000", "--jobs", "1", preexec_fn=hear_ctrl_c)
    process.stderr.readline()  # The first line of progress.
    process.send_signal(number)
    process.communicate(timeout=60)
    assert process.returncode == status


def test_the_commands_without_json_write_where_they_did(program):
    program.run("init", "party", "--language", "da")
    program.run("add", "party", "-q", "Hvad hedder mormors kat?", "-a", "Misser", "--wrong", "Felix")
    assert (program.folder / "party/edition.yaml").is_file()
    assert "mormors kat" in (program.folder / "party/questions.yaml").read_text("utf-8")
    program.run("export", "plain", "--out", "proof.csv", "--separator", "semicolon")
    assert '";"Tarragon"' in (program.folder / "proof.csv").read_text("utf-8")
    program.run("build", "plain/questions.yaml", *QUICK)
    written = {file.name for file in (program.folder / "output").iterdir()}
    assert written >= {"questions.pdf", "boxes.pdf", "manifest.json"}


def test_every_finding_code_is_still_raised_and_listed_with_its_severity(recorded):
    codes = {code: severity for codes in recorded("codes") for code, severity in codes.items()}
    source = "".join(file.read_text("utf-8") for file in (ROOT / "toolkit").rglob("*.py") if file.name != "codes.py")
    assert [code for code in codes if f'"{code}"' not in source] == []
    assert codes.items() - observing.finding_codes(ROOT).items() == set()
    raised = set(re.findall(r'\b(error|warning|advice)\(\s*"([a-z0-9-]+)"', source))
    other = {"error": "warning", "warning": "error", "advice": "warning"}
    changed = [code for code, was in codes.items() if (other[was], code) in raised and (was, code) not in raised]
    assert changed == []


@pytest.mark.parametrize(
    ("release", "command"),
    [*((FIRST, name) for name in JSON_SHAPES), *((SECOND, name) for name in LATER_JSON_SHAPES)],
    ids=[*JSON_SHAPES, *LATER_JSON_SHAPES],
)
def test_json_keeps_its_fields_and_their_types(recorded, program, command):
    current = (JSON_SHAPES | LATER_JSON_SHAPES)[command](program)
    assert [broken for released in recorded("json", command) for broken in breaks(released, current)] == []


def test_the_replay_log_keeps_its_events_and_their_fields(recorded, program):
    """No game has to go as it did, so games are replayed until every event has come up."""
    events = []
    for seed in range(30):
        log = observing.replay_log(program, seed)
        assert (log[0]["event"], log[0]["format"], log[0]["seed"], len(log[0]["players"])) == ("setup", 1, seed, 6)
        assert log[-1]["event"] == "end"
        assert [event["turn"] for event in log if event["event"] == "turn"] == list(range(1, log[-1]["turns"] + 1))
        events += log
        current = observing.log_shape(events)
        if not (broken := [broken for released in recorded("log") for broken in breaks(released, current)]):
            break
    assert broken == []
    assert observing.replay_log(program, seed) == log
