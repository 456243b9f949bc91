"""The edits that add questions to a deck."""

from itertools import compress
from operator import attrgetter, ne
from typing import Any

from spm.content.edit import Add
from spm.model import Picture, Question

FIELDS = (
    *("id", "question", "image", "choices", "answer", "answer_image", "accept", "topic", "difficulty"),
    *("note", "source", "checked", "expires", "author", "tags", "status", "audience", "only_in", "featured"),
    *("mark", "markup", "formerly", "ignore"),
)
"""The fields that are written, in their usual order."""
_BLANK = Question("", "")
_fields_of = attrgetter(*FIELDS)
_BLANKS = _fields_of(_BLANK)


def picture_data(picture: Picture) -> str | dict[str, Any]:
    if picture.focus or picture.fit:
        return {"file": picture.name, "focus": picture.focus, "fit": picture.fit}
    return picture.name


def field_data(question: Question, name: str) -> Any:
    """A field as plain data, or None if it has the value that goes without saying."""
    value = getattr(question, name)
    if isinstance(value, Picture):
        return picture_data(value)
    return None if value == getattr(_BLANK, name) else value


def addition(question: Question) -> Add:
    given = compress(FIELDS, map(ne, _fields_of(question), _BLANKS))
    return Add(("questions",), {name: field_data(question, name) for name in given})
