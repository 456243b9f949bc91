"""`spm stats` on questions without a source, and on those that are overdue."""

import json

EDITION = """\
edition: {extends: en-quick, keep: {at_most: 2}, require: [source, checked]}
questions:
- {question: Who holds the record?, answer: The baker, source: The news, checked: 2019-06-01, expires: 2021-01-31}
- {question: Who is the mayor?, answer: The cook, source: The news, expires: 2020-01-31}
- {question: Who built the oven?, answer: The mason, checked: 2024-05-01, expires: 2999-01-01}
"""


def test_the_unsourced_and_the_overdue_are_listed_at_their_lines(spm, tmp_path):
    (tmp_path / "e.yaml").write_text(EDITION, "utf-8")
    assert spm("stats", "e.yaml").stdout.endswith(
        "  3 questions have no source (2 inherited).\n"
        "  2 questions have expired.\n"
        '  1 question has no "checked", which the edition requires.\n'
        "\nOverdue\n"
        '  e.yaml:4: "Who is the mayor?" (expires: 2020-01-31)\n'
        '  e.yaml:3: "Who holds the record?" (expires: 2021-01-31)\n'
        "\nWithout a source\n"
        '  e.yaml:5: "Who built the oven?" (expires: 2999-01-01)\n'
    )
    figures = json.loads(spm("stats", "e.yaml", "--own", "--format", "json").stdout)
    assert [row["line"] for row in figures["unsourced"]] == [5]
    assert figures["overdue"][1] == {
        "question": "Who holds the record?",
        "file": "e.yaml",
        "line": 3,
        "inherited": False,
        "checked": "2019-06-01",
        "expires": "2021-01-31",
    }
    gaps = {gap["kind"]: gap["count"] for gap in figures["gaps"]}
    assert (gaps["no-source"], gaps["overdue"], gaps["no-checked"]) == (1, 2, 1)
