"""The numbers on which the reading of questions turns. Each has a test with a case on either side of it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

LOW = 0.25
"""A score below this is no quiz, unless headings or labels say that it is one."""
CLOSE = 0.9
"""A different reading with this share of the best score is put to the editor."""
UNSURE = 0.7
"""What a score is multiplied by for each thing that only its place speaks for."""
MOST = 0.8
"""The share from which something holds for a whole column or file, and the rest are slips."""
HALF = 0.5
"""The share above which something is the habit of a column, a round or a file. What may be used counts for this."""
ASKING = 0.3
"""The share of a column's cells that have to ask, for it to hold questions whatever the others hold."""
FEW = 3
"""How often a thing has to occur to be no accident."""
MANY = 10
"""How many entries it takes for what never occurs, or always recurs, to mean something."""
NAME_WORDS = 3
"""A text of more words is a sentence, and no name or heading."""
SAMPLE = 200
"""How many rows a candidate is scored on."""
HEAD = 50_000
"""How many characters at the start show a file's format."""
HEAD_ROWS = 60
"""How many of a table's first rows show it."""
UNUSUAL_WIDTH = 4
"""How many cells a separator such as "#" has to make of a row."""

_GOLDEN_RATIO = (1 + 5**0.5) / 2
_Item = TypeVar("_Item")


def share(truths: Iterable[object]) -> float:
    """How many of them hold, from 0 to 1."""
    listed = list(map(bool, truths))
    return sum(listed) / len(listed) if listed else 0.0


def mostly(truths: Iterable[object]) -> bool:
    return share(truths) >= MOST


def majority(truths: Iterable[object]) -> bool:
    return share(truths) > HALF


def more_than_half(part: float, whole: float) -> bool:
    return part > HALF * whole


def counts(numbers: Sequence[int]) -> bool:
    """Whether they number things, perhaps anew in each round. Dates and ranks do not."""
    steps = [later in (earlier + 1, 1) for earlier, later in pairwise(numbers)]
    return majority(steps) if steps else list(numbers) == [1]


def is_sentence(text: str) -> bool:
    return len(text.split(maxsplit=NAME_WORDS)) > NAME_WORDS


def sample(items: Sequence[_Item]) -> Sequence[_Item]:
    """Spread over all of them by the golden ratio, so that it falls in with no pattern that repeats."""
    if len(items) <= SAMPLE:
        return items
    return [items[at] for at in sorted({int(step * _GOLDEN_RATIO % 1 * len(items)) for step in range(SAMPLE)})]
