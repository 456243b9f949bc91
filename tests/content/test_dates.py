"""`checked`, `expires`, `only_in` and `require`."""

import json

import pytest

from spm.content.document import as_document
from spm.content.loader import load

DATES = {
    "2024-05-31": "2024-5-31|2024/05/31|20240531|31.5.2024|31/5/2024|5/31/2024|31-05-2024|31/5-2024|'2024-05-31'"
    "|31 May 2024|May 31st, 2024|31. maj 2024|den 31 maj 2024|2024-05-31T10:00:00Z|2024-05-31 00:00:00"
    "|2024-05-31  # by Anna",
    "2024-05-01": "1.5.2024|2024-05|5/2024|May 2024|Mai 2024",
    "2024-01-01": "2024|1/1/2024",
}


def asking(line):
    return f"- question: Why?\n  answer: So\n  {line}\n"


@pytest.mark.parametrize(("day", "typed"), [(day, typed) for day, ways in DATES.items() for typed in ways.split("|")])
def test_a_date_is_read_as_people_type_it(read, day, typed):
    edition, findings = read(asking(f"checked: {typed}"))
    assert (findings, edition.questions[0].checked) == ([], day)


@pytest.mark.parametrize(
    "typed", ["soon", "yes", "2024-02-30", "31.5.24", "45443", "2024-31-05", "Q3 2024", "2024-2025"]
)
def test_what_is_no_date_is_an_error_at_its_line(read, typed):
    assert read(asking(f"expires: {typed}"))[1] == [("wrong-value", 3)]


def test_a_date_that_can_mean_two_days_names_both(write):
    [finding] = load(write("deck.yaml", asking("checked: 1/5/2024")))[1]
    assert "2024-05-01 or 2024-01-05" in finding.hint


@pytest.mark.parametrize("typed", ["[NO, pt_br]", "no, pt-BR"])
def test_languages_are_read_as_tags(read, typed):
    edition, findings = read(asking(f"only_in: {typed}"))
    assert (findings, edition.questions[0].only_in) == ([], ("no", "pt-BR"))


def test_the_keys_survive_an_export_and_require_is_not_inherited(write):
    question = "{question: Why?, answer: So, checked: 1.5.2024, expires: 2030, only_in: da}"
    edition, findings = load(write("a/edition.yaml", f"edition: {{require: source}}\nquestions: [{question}]"))
    again = load(write("again.json", json.dumps(as_document(edition))))[0]
    assert (findings, again, again.require, again.questions[0].expires) == ([], edition, ("source",), "2030-01-01")
    assert load(write("b/edition.yaml", "edition: {extends: ../a}"))[0].require == ()
