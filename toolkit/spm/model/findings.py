"""Faults, and the places in an editor's files that they point at."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

Severity = Literal["error", "warning", "advice"]
Fact = str | int | float | tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Location:
    """A place in a file. Lines and columns count from 1; `width` is how many characters to underline."""

    file: str
    line: int = 1
    column: int = 1
    width: int = 0


@dataclass(frozen=True, slots=True)
class Origin:
    """Where an entry was written.

    `fields` maps a dotted path within the entry ("answer", "choices.1", "collect.0") to line, column and width.
    `inherited` marks an entry that came through `extends`. `translated` has the place in a PO file of each field that
    was translated.
    """

    file: str = ""
    line: int = 1
    column: int = 1
    fields: Mapping[str, tuple[int, int, int]] = field(default_factory=dict)
    inherited: bool = False
    translated: Mapping[str, Location] | None = None

    def where(self, path: str = "") -> Location:
        """The place of a field, or failing that of the nearest thing around it."""
        while path:
            if self.translated and path in self.translated:
                return self.translated[path]
            if place := self.fields.get(path):
                return Location(self.file, *place)
            path = path.rpartition(".")[0]
        return Location(self.file, self.line, self.column)


@dataclass(frozen=True, slots=True)
class Fix:
    """A change that settles a finding, for a program to make.

    `set` gives `field` (a dotted path in the entry that the finding points at, or in `section` where that is
    "edition" or "board") the `value`, and None takes the field out. `remove` takes out that entry. `add` puts `value`
    into the deck `section` as a new entry. `retype` is what `spm validate --fix` does.

    With a `name`, `set` is for the entry of that name in the deck `section`, which may be inherited. `also` has further
    fields of the same entry, each with its value.
    """

    action: Literal["set", "remove", "add", "retype"]
    field: str = ""
    value: object = None
    section: str = ""
    name: str = ""
    also: Mapping[str, object] = dataclasses.field(default_factory=dict)

    @property
    def changes(self) -> dict[tuple[str | int, ...], object]:
        """All that `set` changes: each field's keys and indices, and its value."""
        fields = {self.field: self.value, **self.also}
        return {tuple(int(s) if s.isdecimal() else s for s in path.split(".")): new for path, new in fields.items()}


@dataclass(frozen=True, slots=True)
class Finding:
    """One fault: its place, its cause (`message`) and its fix (`hint`), as a terminal words them.

    `facts` and `fix` say the same as data. Where a code has several causes, the fact `case` names this one.
    """

    severity: Severity
    code: str
    location: Location
    message: str
    hint: str = ""
    facts: Mapping[str, Fact] = field(default_factory=dict, compare=False)
    fix: Fix | None = field(default=None, compare=False)


def error(
    code: str, location: Location, message: str, hint: str = "", *, fix: Fix | None = None, **facts: Fact
) -> Finding:
    return Finding("error", code, location, message, hint, facts, fix)


def warning(
    code: str, location: Location, message: str, hint: str = "", *, fix: Fix | None = None, **facts: Fact
) -> Finding:
    return Finding("warning", code, location, message, hint, facts, fix)


def advice(
    code: str, location: Location, message: str, hint: str = "", *, fix: Fix | None = None, **facts: Fact
) -> Finding:
    """Counsel on something that prints rightly but could be better. It never fails --strict."""
    return Finding("advice", code, location, message, hint, facts, fix)


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


class CallError(Exception):
    """The call or the machine is at fault, not the content. The command line shows it and exits with 2.

    One that the studio's page can cause has a `case` and other `facts`, as a finding has.
    """

    def __init__(self, message: str, hint: str = "", **facts: Fact) -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint
        self.facts = facts

    def __str__(self) -> str:
        return f"{self.message}. {self.hint}" if self.hint else self.message
