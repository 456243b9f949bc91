"""A question on its way from a table, a tree or a text to the result."""

from collections.abc import Sequence
from dataclasses import dataclass

from spm.exchange.result import NO_ANSWER, NO_QUESTION, Fault, RawQuestion


@dataclass(slots=True)
class Guess(RawQuestion):
    """Its `answer` may still point at a choice. An empty choice keeps its place, so that "D" stays the fourth."""

    labels: Sequence[str] = ()
    """What the file calls the choices, in lower case: letters, numbers or ids. None, where they are a bare list."""
    marked: Sequence[int] = ()
    """The places of the choices that are ticked or set apart."""
    question_named: bool = False
    """Whether a heading, a key, a label or the user says that this is a question."""
    answer_named: bool = False
    answer_shown: bool = False
    """Whether the answer picks one of the choices, which is more than its place alone would show."""
    accepts_several: bool = False
    """Whether an answer such as "2, 3" means that either will do, as in the spreadsheets of quiz programs."""
    has_empty_list: bool = False
    """Whether it has a list for its choices, with nothing in it."""
    fault: Fault | None = None

    @property
    def is_sure(self) -> bool:
        return self.answer_named or self.answer_shown

    @property
    def flaw(self) -> Fault | None:
        return self.fault or (NO_QUESTION if not self.question else None if self.answer else NO_ANSWER)


class Items(str):
    """A cell that is a list already."""

    items: list[str]
    labels: Sequence[str]
    marked: Sequence[int]

    @staticmethod
    def of(items: list[str], labels: Sequence[str] = (), marked: Sequence[int] = ()) -> "Items":
        cell = Items("\n".join(items))
        cell.items, cell.labels, cell.marked = items, labels, marked
        return cell
