"""What a table says no to, and its limits."""

import unicodedata
from typing import Literal

MOST_GAMES = 20
"""Unfinished ones, in one folder."""
MOST_PHONES = 4
"""That join one pawn."""
MOST_FLAGS = 200
"""In one game, or among the reader's last thousand steps."""
LONGEST_NAME, LONGEST_REMARK = 24, 300

RefusalCode = Literal[
    "past",
    "not_yours",
    "no_option",
    "no_key",
    "seats",
    "taken",
    "full",
    "name",
    "remark",
    "flags",
    "games",
    "not_now",
    "no_game",
    "no_choices",
    "no_board",
]


class TableRefusalError(Exception):
    """The page has the words for each code."""

    def __init__(self, code: RefusalCode) -> None:
        super().__init__(code)
        self.code = code


def typed_text(text: str, longest: int, code: RefusalCode) -> str:
    """On one line, and without the characters that would steer a terminal or turn the text around it."""
    joiners = "\u200c\u200d"
    kept = "".join(c for c in text if c.isspace() or c in joiners or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    if len(clean := " ".join(kept.split())) > longest:
        raise TableRefusalError(code)
    return clean
