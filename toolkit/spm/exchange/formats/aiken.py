"""Moodle's Aiken format: a line that asks, choices lettered from A, and "ANSWER:" with the right letter."""

import re
from string import ascii_uppercase

from spm.exchange.limits import refuse_at_sight
from spm.exchange.result import ImportResult, RawQuestion
from spm.exchange.thresholds import HEAD_ROWS, majority

_ANSWER = re.compile(r"\nANSWER:")
# At least A and B, and each later letter only after the one before it.
_CHOICES = "".join(rf"(?:{letter}[.)].*+\n\s*+" for letter in ascii_uppercase) + ")?" * 24 + "))"
_ENTRY = re.compile(rf"\s*+(.+)\n\s*+({_CHOICES})ANSWER: *([A-Z])[^\S\n]*(?:\n|\Z)")
_CHOICE = re.compile(r"[A-Z][.)][^\S\n]*+(.*)")
# The format has no labels, numbers or markup. Where a file does, its writer meant something looser.
_LABEL = re.compile(r"\W{0,2}(?:[^\W\d]{1,12} ?)?\d+ ?[.):-]|\w+:|[#*-]")
_MARKUP = re.compile(r"\w<su[bp]>|[^\W\d]&#?\w+;|\\[(\[]|\$\$|\$\S*[\\^]|\[(?:la)?tex\]")


def read(text: str, head: str, result: ImportResult) -> bool:
    """Only if all of the text is in the format."""
    may_have_markup = not result.literal and any(map(text.__contains__, "<&\\$["))
    if not _ENTRY.match(head) or (may_have_markup and _MARKUP.search(text)):
        return False
    refuse_at_sight(text, _ANSWER, result.file)
    entries, position, start, line = [], 0, 0, 1
    while found := _ENTRY.match(text, position):
        asked, listed, answer = found.groups()
        line, start, position = line + text.count("\n", start, found.start(1)), found.start(1), found.end()
        choices, right = _CHOICE.findall(listed), ascii_uppercase.index(answer)
        entries.append(RawQuestion(line, asked, choices[right] if right < len(choices) else answer, choices))
    if text[position:].strip() or majority(_LABEL.match(raw.question) for raw in entries[:HEAD_ROWS]):
        return False
    result.format = "aiken"
    for raw in entries:
        result.take(raw)
    return True
