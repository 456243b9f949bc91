"""Warnings of facts that have expired, and of questions that lack what the edition requires."""

from collections.abc import Iterator
from datetime import date

from spm.model import Edition, Finding, Question, warning
from spm.model.phrasing import all_of, listed, quoted

_EXAMPLES = {
    "source": "where the answer can be checked",
    "checked": "the day on which it was checked, such as 2024-05-31",
    "expires": "the day from which it may be wrong, such as 2030-01-31",
}


def has_expired(question: Question, today: date) -> bool:
    return "" < question.expires <= today.isoformat()


def facts_are_current(edition: Edition, today: date) -> Iterator[Finding]:
    """Inherited questions count too, since they are printed like any other."""
    for question in edition.questions:
        if has_expired(question, today):
            inherited = question.origin.inherited
            yield warning(
                "fact-expired",
                question.where("expires"),
                f"the answer to {quoted(question.question)} expired on {question.expires}, and may be wrong",
                'Have it checked in the edition that it comes from, or name the question under "exclude".'
                if inherited
                else 'Check the answer. Then give "expires" a later date, or remove the question.',
                case="inherited" if inherited else "own",
                question=question.question,
                date=question.expires,
            )


def required_keys_are_given(edition: Edition) -> Iterator[Finding]:
    for question in edition.questions if edition.require else ():
        if keys := lacked_keys(question, edition):
            what = listed((f'"{key}" ({_EXAMPLES[key]})' if key in _EXAMPLES else f'"{key}"' for key in keys), "and")
            yield warning(
                "field-required",
                question.where("question"),
                f"{quoted(question.question)} lacks {all_of(keys, len(keys))}, which the edition requires",
                f"Add {what}.",
                question=question.question,
                keys=keys,
            )


def lacked_keys(question: Question, edition: Edition) -> tuple[str, ...]:
    """A key whose value could not be read has an error of its own, and is not lacking."""
    if question.origin.inherited:
        return ()
    return tuple(key for key in edition.require if not getattr(question, key) and key not in question.origin.fields)
