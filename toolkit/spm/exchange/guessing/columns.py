"""What one column holds, as the user says, else as its heading says, else as its cells show."""

import re
from dataclasses import dataclass, field, replace

from spm.exchange.guessing.choices import are_ticks, count_from_start
from spm.exchange.guessing.guess import Items
from spm.exchange.guessing.headings import families_in, is_aside, kinds_in, label_of, role_of, words_of
from spm.exchange.guessing.score import is_asked
from spm.exchange.guessing.tables import SheetTable
from spm.exchange.options import POINTERS, LayoutOverrides
from spm.exchange.thresholds import FEW, MANY, counts, is_sentence, majority, more_than_half, mostly
from spm.exchange.vocabulary import folded, key_of, quiz_words
from spm.model import fold

_LISTED = {"difficulty": "difficulties", "status": "statuses", "audience": "audiences"}
_PICTURE = re.compile(r"\S.*\.(?:png|jpe?g|gif|svg|webp|heic)", re.IGNORECASE)
_BY_A_PROGRAM = re.compile(r"https?://\S+|\d{4}-\d\d-\d\d[T ]\d\S+|[0-9a-f-]{16,}")


class NoSuchColumnError(Exception):
    """The user has named a column that the table does not have."""


@dataclass(frozen=True, slots=True)
class ColumnRoles:
    """The columns of each role. The first "answer" that a row fills is its answer, and a second has to agree."""

    roles: dict[str, list[int]] = field(default_factory=dict)
    way: str = ""
    """How the answers point at their choices, if that is settled."""
    guessed: frozenset[str] = frozenset()
    given: frozenset[str] = frozenset()
    """The roles that the user has named."""
    headings: float = 1
    """How well it agrees with the headings."""
    doubt: str = ""
    may_be_apart: bool = False
    """Whether its choices may be the wrong ones, should the answers be none of them."""

    def __getitem__(self, role: str) -> list[int]:
        return self.roles.get(role, [])

    def role_at(self, column: int) -> str:
        return next((role for role, columns in self.roles.items() if column in columns), "")

    def named(self, **roles: list[int]) -> "ColumnRoles":
        """With these columns in these roles and in no other."""
        moved = {at for columns in roles.values() for at in columns}
        kept = {role: [at for at in columns if at not in moved] for role, columns in self.roles.items()}
        return replace(self, roles=kept | roles)

    def guess(self, **roles: list[int]) -> "ColumnRoles":
        return replace(self.named(**roles), guessed=self.guessed | roles.keys())


def known_roles(table: SheetTable, overrides: LayoutOverrides) -> ColumnRoles:
    """All that is known before any guess. There may be no question, or several, and an "answer?" may be a choice."""
    roles: dict[str, list[int]] = {}
    way = ""
    for role, name in overrides.columns:
        if not (columns := table.named(name)):
            raise NoSuchColumnError(name)
        role, way = ("answer", role) if role in POINTERS else (role, way)
        roles.setdefault(role, []).extend(columns)
    given, taken = frozenset(roles), {at for columns in roles.values() for at in columns}
    headed = _by_headings(table)
    for at in sorted({*table.values, *headed} - taken):
        role = _checked(headed.get(at, ""), table, at) if at in table.values else headed[at]
        if role and role not in given and (at in table.values or role in ("choices", "wrong")):
            roles.setdefault(role, []).append(at)
    for role in ("choices", "wrong"):
        if role in roles.keys() - given:
            roles[role] = _in_order(roles[role], table) if table.values.keys() & set(roles[role]) else []
    lists = [at for at in roles.get("choices", ()) if is_list(table.values.get(at, []))]
    if len(lists) == 1 and "choices" not in given:
        roles["choices"] = lists  # Beside a list of "options", an "option" is no further one.
    return ColumnRoles(roles, way, given=given)


def _by_headings(table: SheetTable) -> dict[int, str]:
    roles = {at: role for at, heading in table.headings.items() if (role := role_of(heading))}
    labels = {words_of(table.headings[at]): at for at, role in roles.items() if role == "choices"}
    if {"a", "b"} <= labels.keys():
        roles = {at: role for at, role in roles.items() if not table.headings[at].isdigit()}
    elif (
        not count_from_start(lone := sorted(label for label in labels if len(label) == 1) or ["a", "b"])
        or len(lone) == 1
    ):
        are_digits = len(lone) > 1 and lone[0].isdigit()
        roles |= {labels[it]: "choices" if are_digits else "answer?" if it == "a" else "" for it in lone}
    if not {"choices", "wrong"} & set(roles.values()):
        roles |= dict.fromkeys(families_in(table.headings), "choices")
    # "Choices" may stand over several columns, and so may "Answer" beside "Correct".
    spanning = ("choices", "wrong", "answer?") if "answer" in roles.values() else ("choices", "wrong")
    for at, values in table.values.items():
        if at not in table.headings and roles.get(at - 1) in spanning and len(values) * MANY > len(table.sample):
            roles[at] = "" if label_of(table.headings.get(at - 1, "")) else roles[at - 1]
    return roles


def _checked(role: str, table: SheetTable, column: int) -> str:
    """The heading's role, unless the cells are about something else, as under a "Level" of 100."""
    values, heading = table.values[column], table.headings.get(column, "")
    if not role:
        return "skip" if is_aside(heading) else _by_cells(values, heading.lower(), table)
    if role in _LISTED and not any(key_of(text, _LISTED[role]) for text in values):
        return "skip" if len(values) > FEW or values[0].isdigit() else role
    if role in ("id", "status") and (table.header_is_guessed or not table.grid.counts_rows):
        return "skip"
    is_tally = kinds_in(heading) == {"wrong"} and all(map(str.isdigit, values))
    if role == "wrong" and is_tally and not table.grid.counts_rows:
        return "skip"
    if role == "id" and not more_than_half(len(set(values)), len(values)):
        return "skip"
    return "skip" if role == "question" and mostly(re.fullmatch(r"Q?\d+\.?", text) for text in values) else role


def _by_cells(values: list[str], key: str, table: SheetTable) -> str:
    for role in ("passage", "recording") if not table.grid.counts_rows else ():
        if key in quiz_words(role):
            return role
    if mostly(key_of(text, "difficulties") for text in values) and (len(values) == len(table.sample) or key):
        return "difficulty"
    if mostly(fold(text) in folded("kinds") for text in values):
        return "kind"
    if mostly(map(_PICTURE.fullmatch, values)):
        return "image"
    return "skip" if mostly(map(_BY_A_PROGRAM.fullmatch, values)) else ""


def _in_order(columns: list[int], table: SheetTable) -> list[int]:
    """Choice B is the second choice wherever its column stands."""
    labels = {at: label_of(table.headings.get(at, "")) for at in columns}
    alike = len({label.isdigit() for label in labels.values()}) == 1
    if alike and all(labels.values()) and len(set(labels.values())) == len(columns):
        return sorted(columns, key=lambda at: labels[at].zfill(FEW))
    return columns


def is_numbering(values: list[str]) -> bool:
    numbers = [int(found[1]) for text in values if (found := re.fullmatch(r"Q?(\d{1,6})\.?", text))]
    return len(numbers) == len(values) and (numbers == sorted(set(numbers)) or counts(numbers))


def is_category(values: list[str]) -> bool:
    """Whether a few words recur all through it."""
    few = len(values) >= FEW and len(set(values)) * FEW <= len(values)
    are_words = majority(len(text) > 1 and not text.isdigit() for text in values)
    return few and are_words and not are_ticks(values) and fold(values[0]) not in folded("last")


def is_list(values: list[str]) -> bool:
    return any(isinstance(text, Items) for text in values)


def are_others(heading: str) -> bool:
    """ "Other answers" may be wrong ones, unlike "Other correct answers"."""
    return "other" in (kinds := kinds_in(heading)) and not kinds & {"right", "accept"}


def asking(values: list[str]) -> tuple[int, int]:
    """Sorts first the column that looks most like the questions."""
    return -sum(map(is_asked, values)), -sum(map(is_sentence, values))
