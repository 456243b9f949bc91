"""Writing plain data as YAML or JSON that is read back unchanged."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from spm.content.edit.data import EmptyQuotes

_WIDTH = 100
_PLAIN = re.compile(r"(?:[^\W_]|[(“‘«¿¡£$€])(?:[^:#]++|:(?=\S)|(?<=\S)#)*")
_NOT_IN_BRACKETS = re.compile(r"[,\[\]{}:#?]")
# Other programs that read the deck would make a number, a date or a truth value of these.
_TRUTHS = "y|n|yes|no|on|off|true|false|null"
_RETYPED = re.compile(rf"{_TRUTHS}|0[xob]\w+|(?![1-9]\d{{0,14}}$|0$)\d[\d_.:eTZ +-]*", re.IGNORECASE)
# The commonest texts, which one look shows to need no quotes: outside brackets, and within them.
_is_plain = [
    re.compile(rf"(?!(?i:{_TRUTHS})\Z)[A-Za-z][A-Za-z0-9 .'{marks}-]*(?<! )").fullmatch for marks in (",?", "")
]


@dataclass(frozen=True, slots=True)
class Writer:
    """A character that the `encoding` lacks is written as an escape. Without `blocks`, so is a line break."""

    encoding: str = "utf-8"
    is_json: bool = False
    blocks: bool = True

    def scalar(self, value: Any, *, in_brackets: bool = False, quote: str | None = None) -> str:
        """A value on one line, in quotes only where it needs them or a `quote` is given."""
        if isinstance(value, str) and not (quote or self.is_json) and _is_plain[in_brackets](value):
            return value
        if isinstance(value, bool):
            return json.dumps(value) if self.is_json else "yes" if value else "no"
        if isinstance(value, EmptyQuotes):
            return '""'
        text = str(value)
        if not (isinstance(value, str) or quote):
            return text
        if self.is_json or not self._is_visible(text):
            return f'"{"".join(map(self._escaped, text))}"'
        plain = not quote and _PLAIN.fullmatch(text) and not _RETYPED.fullmatch(text) and text == text.strip()
        if plain and not (in_brackets and _NOT_IN_BRACKETS.search(text)):
            return text
        return "'" + text.replace("'", "''") + "'" if quote == "'" or '"' in text or "\\" in text else f'"{text}"'

    def key(self, key: str) -> str:
        return key if key.isascii() and key.isalpha() and not self.is_json else self.scalar(key, in_brackets=True)

    def flow(self, value: Any, margin: str | None = None, step: str = "  ") -> str:
        """A value in brackets or braces: on one line, or with a `margin` on a line for each part."""
        if not isinstance(value, list | dict):
            return self.scalar(value, in_brackets=True)
        inner = None if margin is None else margin + step
        if isinstance(value, list):
            ends, parts = "[]", [self.flow(item, inner, step) for item in value]
        else:
            ends, parts = "{}", [f"{self.key(key)}: {self.flow(part, inner, step)}" for key, part in value.items()]
        if inner is None or not parts:
            return ends[0] + ", ".join(parts) + ends[1]
        return f"{ends[0]}\n{inner}" + f",\n{inner}".join(parts) + f"\n{margin}{ends[1]}"

    def field(self, key: str, value: Any, column: int) -> list[str]:
        if isinstance(value, str) and "\n" not in value:
            return [f"{' ' * column}{self.key(key)}: {self.scalar(value)}"]
        head, *rest = self.value(value, column, len(key))
        return [f"{' ' * column}{self.key(key)}:{head}", *rest]

    def item(self, value: Any, column: int, offset: int = 2) -> list[str]:
        """An item with its dash at `column`, and its keys `offset` further in."""
        dash = " " * column + "-"
        if isinstance(value, dict) and value:
            first, *rest = (line for key, part in value.items() for line in self.field(key, part, column + offset))
            return [dash + first[column + 1 :], *rest]
        if isinstance(value, str) and self.fits_block(value):
            head, *rest = self.value(value, column)
            return [dash + head, *rest]
        is_bare = isinstance(value, str) and ":" not in value
        return [f"{dash} {self.scalar(value) if is_bare else self.flow(value)}"]

    def value(self, value: Any, column: int, key_width: int = 0) -> list[str]:
        """What follows the colon of a key at `column`: the rest of its line, and the lines below."""
        if isinstance(value, dict) and value:
            return ["", *(line for key, part in value.items() for line in self.field(key, part, column + 2))]
        if isinstance(value, list | dict):
            if not any(isinstance(item, dict) or (isinstance(item, str) and "\n" in item) for item in value):
                line = self.flow(value)
                if column + key_width + 2 + len(line) <= _WIDTH:
                    return [f" {line}"]
            return ["", *self.items(list(value), column + 2, spaced=column == 0)]
        if isinstance(value, str) and self.fits_block(value):
            # YAML takes the margin from the first line, unless a number gives it.
            return [" |2-" if value.startswith(" ") else " |-", *indented(value, column + 2)]
        return [f" {self.scalar(value)}"]

    def items(self, values: list[Any], column: int, *, spaced: bool) -> Iterator[str]:
        """With `spaced`, entries are separated by an empty line."""
        for index, value in enumerate(values):
            if spaced and index and isinstance(value, dict):
                yield ""
            yield from self.item(value, column)

    def fits_block(self, text: str) -> bool:
        if "\n" not in text or not self.blocks or text[0] == "\n":
            return False
        return all(self._is_visible(line) and line == line.rstrip() and "```" not in line for line in text.split("\n"))

    def _is_visible(self, text: str) -> bool:
        encoding = self.encoding
        return text.isprintable() and (
            encoding.startswith("utf") or text.encode(encoding, "ignore").decode(encoding) == text
        )

    def _escaped(self, character: str) -> str:
        """In YAML, "\\n" would be reported as a likely slip, so it gets a number like the rest."""
        if character in '"\\':
            return "\\" + character
        if self._is_visible(character):
            return character
        if self.is_json:
            return json.dumps(character)[1:-1]
        return f"\\u{ord(character):04X}" if character < "\U00010000" else f"\\U{ord(character):08X}"


def indented(text: str, column: int) -> list[str]:
    return [" " * column + line if line else "" for line in text.split("\n")]
