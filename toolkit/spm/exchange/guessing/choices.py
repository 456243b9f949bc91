"""Choices as they are typed: several in one text, with labels before them, or with a tick on the right one."""

import re
from collections.abc import Sequence
from itertools import pairwise

from spm.exchange.containers.grid import Marked, cell_of
from spm.exchange.guessing.guess import Items
from spm.exchange.rich_text.html import ROMAN
from spm.exchange.vocabulary import any_of, folded
from spm.model import fold

TICK, CROSS = "[✓✔✅☑☒√]\ufe0f?", "[✗✘❌☐]"
_RIGHT, _WRONG = any_of("correct", "true"), any_of("incorrect", "false")
_ANSWER = any_of("answer", table="headings")
_SAYS_RIGHT = rf"(?:{_ANSWER} )?{any_of('correct')}(?: {_ANSWER})?"
_TICKED = re.compile(
    rf"^(?:{TICK}|\[x\]|{_RIGHT}:|\({_SAYS_RIGHT}\))\s*"
    rf"|\s?(?:{TICK}(?: \(?{_SAYS_RIGHT}\)?| ?\([^()]*\))?"
    rf"|[(\[](?:{TICK} ?)?(?:{_SAYS_RIGHT}|{_RIGHT}|{_ANSWER}|{TICK})!?[)\]]"
    rf"|[;|] ?{_RIGHT}|(?:<[-=]+|\s[-–—]|-+>|//|#) ?{_SAYS_RIGHT}|<[-=]+|←(?: ?[\w ]+: \w| ?{_SAYS_RIGHT})?)$",
    re.IGNORECASE,
)
_CROSSED = re.compile(rf"(?i)^(?:{CROSS}|\[ ?\]\s|{_WRONG}:)\s*|\s?(?:{CROSS}|\({_WRONG}\)|[;|] ?{_WRONG})$")
_STARRED = re.compile(r"\*{1,3}\s?([^*]+)|([^*]+?)\s?\(?\*{1,3}\)?|\*\*([^*]+)\*\*|\+(.+)")
_LABEL = re.compile(r"[(\[]?([^\W_])(?:[)\]](?:[.:](?!\.))?\s*|\s?[.:]\s+|\s[-–]\s|(\s))(?=\S)")
_LABEL_WITHIN = re.compile(r"(?:^|(?<=[\s#|;,?:]))(?:\*|\[x\] )?[(\[]?([^\W_])(?:[)\]、．]|\.(?![\d.]|\w\.)|:(?!:))")
_ALPHABETS = [
    *([chr(ord(first) + at) for at in range(26)] for first in "aаαא"),
    [str(number) for number in range(1, 100)],
    ["1", "x", "2"],
    list(ROMAN),
]
_FOLLOWS = {(case(one), case(other)) for it in _ALPHABETS for one, other in pairwise(it) for case in (str, str.upper)}
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"' + r"|'((?:[^'\\]|\\.)*)'")
# Likeliest first. A comma or a slash between digits is part of a number.
_SEPARATORS = tuple(map(re.compile, (r"\n", r"\|+", ";", r",\s", r"\s/\s", r"(?<!\d),|,(?!\d)", r"(?<!\d)/|/(?!\d)")))
_WITHOUT_COMMAS = _SEPARATORS[:3]


def parts_of(text: str, answer: str = "", *, commas: bool = True) -> list[str]:
    """The items in one cell. A separator that leaves the answer whole is preferred."""
    if isinstance(text, Items):
        return list(text.items)
    if not text:
        return []
    if text[0] + text[-1] in ("[]", "{}"):
        quoted = [re.sub(r"\\(['\"\\])", r"\1", double or single) for double, single in _QUOTED.findall(text)]
        if quoted and not _QUOTED.sub("", text).strip("[]{}, \n"):
            return quoted
        text = text[1:-1]
    before, labelled = split_at_labels(text := text.removesuffix(","))
    if labelled and not before:
        return labelled
    separators = _SEPARATORS if commas else _WITHOUT_COMMAS
    splits = [[cell_of(part) for part in each.split(text)] for each in separators if each.search(text)] or [[text]]
    splits += [text.split(",")] * commas
    return [part for part in next((parts for parts in splits if answer and answer in parts), splits[0]) if part]


def split_at_labels(text: str, first: str = "aа1") -> tuple[str, list[str]]:
    """What stands before "A) Oat B) Rye", and those choices with their labels."""
    starts: list[re.Match[str]] = []
    every = list(_LABEL_WITHIN.finditer(text))
    # Where each has a line, what looks like a label within one is none.
    leading = [found for found in every if text[found.start() - 1] == "\n"] if "\n" in text else []
    by_line = len(leading) > 1 and count_from_start([found[1].lower() for found in leading]) and leading[0][1].isalpha()
    for found in leading if by_line else every:
        if starts and (starts[-1][1], found[1]) in _FOLLOWS:
            starts.append(found)
        elif found[1].lower() in first and len(starts) < 2:
            starts = [found]
    ends = [found.start() for found in starts[1:]]
    parts = [text[found.start() : end].rstrip(" \t\n#|;,/") for found, end in zip(starts, [*ends, None], strict=False)]
    if len(parts) < 2 or any(part == found[0] for part, found in zip(parts, starts, strict=True)):
        return text, []
    return text[: starts[0].start()].rstrip(None if by_line else " \t\n#|;,"), parts


def count_from_start(labels: Sequence[str]) -> bool:
    """Whether they run a, b, c in any alphabet, or 1, 2, 3, or i, ii, iii, or 1, X, 2 as on a pools coupon."""
    return any(alphabet[: len(labels)] == list(labels) for alphabet in _ALPHABETS)


def labels_of(choices: Sequence[str]) -> list[re.Match[str]]:
    """Each choice's label, if they all have one and these count. Its second group is set for a mere space."""
    if len(choices) < 2 or not _LABEL.match(choices[0]):
        return []
    found = [label for choice in choices if (label := _LABEL.match(choice))]
    complete = len(found) == sum(map(bool, choices)) > 1
    return found if complete and count_from_start([label[1].lower() for label in found]) else []


def without_tick(choice: str) -> tuple[str, bool]:
    bare = _TICKED.sub("", choice)
    return (bare, True) if bare and bare != choice else (_CROSSED.sub("", choice) or choice, False)


def without_ticks(choices: Sequence[str], *, stars: bool) -> tuple[list[str], list[int]]:
    """The bare choices, and the places of those that are ticked. A star or bold type counts only on one of them."""
    read = list(map(without_tick, choices))
    bare, ticked = [text for text, _ in read], [at for at, (_, is_ticked) in enumerate(read) if is_ticked]
    if ticked or not stars:
        return (bare, ticked) if ticked else (list(choices), [])
    starred = {at: found for at, text in enumerate(choices) if (found := _STARRED.fullmatch(text))}
    if 0 < len(starred) < sum(map(bool, choices)):
        bare = [starred[at][starred[at].lastindex or 0] if at in starred else text for at, text in enumerate(choices)]
        if all(text[:1] in "+-" for text in choices):
            bare = [text[1:] for text in choices]
        return bare, list(starred)
    bold = [at for at, text in enumerate(choices) if isinstance(text, Marked)]
    return list(choices), bold if len(bold) == 1 else []


def is_tick(cell: str) -> bool:
    """Whether a cell beside a choice says that it is right."""
    key = fold(cell)
    return key in ("x", "1", "*", "y") or key in folded("true", "yes", "correct") or bool(re.fullmatch(TICK, cell))


def are_ticks(cells: Sequence[str]) -> bool:
    blank = {"", "0", "-", "n", *folded("false", "no", "incorrect")}
    return any(map(is_tick, cells)) and all(is_tick(cell) or fold(cell) in blank for cell in cells)
