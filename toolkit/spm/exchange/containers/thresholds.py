"""The numbers by which a file's format is told. Each has a test with a file on either side of it."""

from collections.abc import Iterable

HEAD = 50_000
"""How many characters at the start are looked at."""
HEAD_ROWS = 60
"""How many of a table's first rows are looked at."""
MOST = 0.8
"""The share of the rows or entries that have to be alike."""
FEW = 3
"""How often a sign has to occur to be no accident."""
UNUSUAL_WIDTH = 4
"""How many cells a separator such as "#" has to make of a row."""
REQUOTING_GAIN = 2
"""Single quotes enclose cells if that leaves over so many times fewer rows of an odd width."""


def majority(truths: Iterable[object]) -> bool:
    return sum(1 if truth else -1 for truth in truths) > 0
