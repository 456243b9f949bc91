"""Facts that expire, and keys that an edition requires."""

import json
from datetime import UTC, date, datetime, timedelta

import pytest

from spm.checks.facts import facts_are_current
from spm.model import Edition, Question
from spm.pipeline.validation import validate

RECORD = "- {question: Who holds the record?, answer: The baker, %s}\n"


def found(folder, text):
    (folder / "edition.yaml").write_text(text, "utf-8")
    return validate(folder).findings


@pytest.mark.parametrize(("expires", "count"), [("", 0), ("2030-02-01", 0), ("2030-01-31", 1), ("2029-12-31", 1)])
def test_a_fact_expires_on_its_day(expires, count):
    edition = Edition(questions=(Question("Who holds the record?", "The baker", expires=expires),))
    assert len(list(facts_are_current(edition, date(2030, 1, 31)))) == count


def test_an_expired_fact_is_named_at_its_date(tmp_path):
    (finding,) = found(tmp_path, "- question: Who holds the record?\n  answer: The baker\n  expires: 31.1.2020\n")
    assert (finding.code, finding.location.line, finding.facts["date"]) == ("fact-expired", 3, "2020-01-31")


def test_an_inherited_fact_expires_too_but_need_not_have_what_is_required(cafe, tmp_path):
    base = cafe.read_text("utf-8").replace("answer: An almond", "answer: An almond\n    expires: 2020-01-31")
    cafe.write_text(base, "utf-8")
    (mine := tmp_path / "mine").mkdir()
    (finding,) = found(mine, "edition: {extends: ../corner-cafe.yaml, require: [source]}\n")
    assert (finding.code, finding.facts["case"]) == ("fact-expired", "inherited")
    assert finding.location.file.endswith("corner-cafe.yaml")


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("source: The parish news, checked: 2024-05-01, tags: [sport]", []),
        ("checked: 2024-05-01, tags: sport", [("field-required", ("source",))]),
        ("source: '', checked: , tags: []", [("field-required", ("source", "checked", "tags"))]),
        ("source: The parish news, checked: soon, tags: sport", [("wrong-value", None)]),
        ("expires: 2020-01-31, ignore: [field-required, fact-expired]", []),
    ],
)
def test_a_question_gets_one_warning_for_all_that_it_lacks(tmp_path, given, expected):
    text = "edition: {extends: en-quick, require: [source, checked, tags]}\nquestions:\n" + RECORD % given
    assert [(it.code, it.facts.get("keys")) for it in found(tmp_path, text)] == expected


def test_a_build_with_nothing_to_do_names_a_fact_that_has_expired_since_the_last(spm, tmp_path):
    """The day has come in the time zone furthest east, and is hours away in the one furthest west."""
    day = (datetime.now(UTC) + timedelta(hours=14)).date()
    (tmp_path / "deck.yaml").write_text(RECORD % f"expires: {day}", "utf-8")

    def build(zone):
        options = ("--only", "questions", "--strict", "--jobs", "1", "--format", "json")
        done = spm("build", "deck.yaml", *options, env={"TZ": zone})
        return done.returncode, [finding["code"] for finding in json.loads(done.stdout)["findings"]]

    assert build("WEST+12") == (0, [])
    assert build("EAST-14") == (1, ["fact-expired"])
