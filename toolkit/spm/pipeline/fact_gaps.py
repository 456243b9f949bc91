"""The questions that have no source, are overdue or lack a required key, for `spm stats`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from spm.checks.facts import has_expired, lacked_keys
from spm.model import Edition, Question


def doubtful_facts(questions: Sequence[Question], today: date) -> dict[str, list[dict[str, Any]]]:
    """The unsourced with the editor's own first, and the overdue with the oldest first."""
    unsourced = sorted((it for it in questions if not it.source), key=lambda it: it.origin.inherited)
    overdue = sorted((it for it in questions if has_expired(it, today)), key=lambda it: it.expires)
    return {"unsourced": [_row(it) for it in unsourced], "overdue": [_row(it) for it in overdue]}


def fact_gaps(questions: Sequence[Question], edition: Edition, today: date) -> Iterator[tuple[str, str, int]]:
    """Each gap's kind, what its questions have, and how many they are."""
    if unsourced := [question for question in questions if not question.source]:
        inherited = sum(question.origin.inherited for question in unsourced)
        yield "no-source", f"no source ({inherited:,} inherited)" if inherited else "no source", len(unsourced)
    if overdue := sum(has_expired(question, today) for question in questions):
        yield "overdue", "expired", overdue
    for key, count in Counter(key for question in questions for key in lacked_keys(question, edition)).items():
        # These three are gaps whether or not they are required.
        if key not in ("source", "topic", "difficulty"):
            yield f"no-{key}", f'no "{key}", which the edition requires', count


def _row(question: Question) -> dict[str, Any]:
    return {
        "question": question.question,
        "file": question.origin.file,
        "line": question.origin.line,
        "inherited": question.origin.inherited,
        "checked": question.checked,
        "expires": question.expires,
    }
