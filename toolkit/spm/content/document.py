"""An Edition as plain data with the keys of format 1."""

from dataclasses import fields
from typing import Any

from spm.content.schema.published import ENTRY_LISTS
from spm.content.settings import FRONT_MATTER
from spm.model import Board, Edition, Entry, Item, Picture, PrintSettings, Question, Recipe

_LONGEST_TEXT = 2000


def as_document(edition: Edition) -> dict[str, Any]:
    """The edition with `extends` resolved. Written as JSON or YAML, it is read back equal beside its pictures."""
    document: dict[str, Any] = {"edition": _head(edition)}
    if edition.lone_deck and document["edition"] == _head(Edition()):
        document = {}
    for key in ENTRY_LISTS:
        if entries := getattr(edition, key):
            document[key] = [_entry(entry, edition) for entry in entries]
    if edition.cameraman:
        document["cameraman"] = _entry(edition.cameraman, edition)
    if edition.board:
        document["board"] = _board(edition.board)
    return document or {"questions": []}


def _is_pack(edition: Edition) -> bool:
    return edition.lone_deck and "questions_only" in edition.origin.fields


def _head(edition: Edition) -> dict[str, Any]:
    texts = {key: getattr(edition, key) for key in FRONT_MATTER}
    head = {
        "format": 1,
        **{key: text if len(text) <= _LONGEST_TEXT else text.split("\n") for key, text in texts.items()},
        "language": edition.language,
        "questions_only": _is_pack(edition),
        "cover": _plain(edition.cover),
        "mark": _mark(edition.mark),
        "markup": edition.markup,
        "colours": _changed(edition.colours),
        "deal": _changed(edition.deal),
        "rules": {"pass" if key == "passing" else key: value for key, value in _changed(edition.rules).items()},
        "print": _printing(edition.printing),
        "seconds": _changed(edition.seconds),
        "require": list(edition.require),
        "ignore": list(edition.ignore),
    }
    return {key: value for key, value in head.items() if value}


def _changed(settings: Any) -> dict[str, Any]:
    """The fields of a dataclass that differ from their defaults."""
    given = ((field, getattr(settings, field.name)) for field in fields(settings))
    return {field.name: _plain(value) for field, value in given if value != field.default}


def _printing(settings: PrintSettings) -> dict[str, Any]:
    given = _changed(settings)
    if sizes := dict(given.pop("deck_sizes", ())):
        given["card_size"] = sizes | ({"default": given["card_size"]} if "card_size" in given else {})
    return given


def _entry(entry: Entry, edition: Edition) -> dict[str, Any]:
    """It says its own `markup` and `mark`, and says "false" where it would otherwise get the edition's."""
    names = [field.name for field in fields(entry) if field.name not in ("origin", "ignore", "markup", "steps")]
    given = {name: getattr(entry, name) for name in (*names, "markup", "ignore")}
    written = {name: _plain(value) for name, value in given.items() if value not in ("", (), None)}
    if not (entry.markup or edition.markup):
        del written["markup"]
    if isinstance(entry, Recipe) and entry.steps:
        written["method"] = list(entry.steps)
    if isinstance(entry, Question):
        if not entry.featured:
            del written["featured"]
        if entry.status == "ready":
            del written["status"]
        if not entry.for_children:
            del written["audience"]
        if entry.mark or edition.mark:
            written["mark"] = _mark(entry.mark)
    return written


def _mark(mark: str | Picture) -> Any:
    """A picture always has its keys, since a short name would be read as letters."""
    return _picture(mark) if isinstance(mark, Picture) else mark or False


def _picture(picture: Picture) -> dict[str, Any]:
    given = {"file": picture.name, "focus": _plain(picture.focus), "fit": picture.fit}
    return {key: value for key, value in given.items() if value}


def _board(board: Board) -> dict[str, Any]:
    drawn = {"map": "".join(" ".join(row) + "\n" for row in board.rows), "squares": dict(board.squares)}
    return {**drawn, "ignore": list(board.ignore)} if board.ignore else drawn


def _plain(value: object) -> Any:
    match value:
        case tuple():
            return [_plain(part) for part in value]
        case Item(name, amount):
            return {"name": name, "amount": amount} if amount else name
        case Picture():
            return _picture(value) if value.focus or value.fit else value.name
    return value
