"""Shaping text with HarfBuzz, a word at a time, and breaking it into lines. Needs no Pango.

The text fonts kern nothing against a space, so a word is the same wherever it stands.
Widths are in thousandths of an em.
"""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, reduce
from operator import or_
from typing import Any, TypeVar

import uharfbuzz

from spm.printing.paper.drawing import Glyphs
from spm.printing.render.direct.line_breaks import JOINED, TIED, pieces, words_of
from spm.printing.theme.typefaces import TYPEFACES, opened, spellings

PANGO_UNITS = 1024
"""To a CSS pixel."""
_WIDEST = 1000
"""No common letter is wider, and a character that the font lacks is taken to be this wide."""
_ROUNDING = 4
"""Pango rounds each glyph's width, which over a line adds up to less than this."""
_AS_NUMBERS = uharfbuzz.BufferSerializeFlags.NO_CLUSTERS | uharfbuzz.BufferSerializeFlags.NO_GLYPH_NAMES
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class UnprovenError(Exception):
    """WeasyPrint might set this differently, and so has to."""


class _Memo(dict[_Key, _Value]):
    def __init__(self, make: Callable[[_Key], _Value]) -> None:
        self._make = make

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._make(key)
        return value


class Shaper:
    """One of the shipped typefaces, in one language."""

    def __init__(self, name: str, language: str) -> None:
        self._name, self._language = name, language
        self._font, self._buffer = opened(TYPEFACES[name]), uharfbuzz.Buffer()
        self._spelt: dict[int, str] = {}
        self._runs, self._widths, self._operands = _Memo(self._run), _Memo(self._width), _Memo(self._operand)
        self._advances, self._kerned, self._bits = _Memo(_advance), _Memo(self._glyph_operand), _Memo(_bit)
        self._used = {"": 0}
        self.space = self._widths[" "]

    def width(self, text: str) -> int:
        return sum(map(self._widths.__getitem__, text.split(" "))) + text.count(" ") * self.space

    def extent(self, text: str, room: float, indent: float = 0) -> tuple[int, float]:
        """How many lines it takes, and where the last ends. A word that is too wide takes as many as it would fill."""
        space, widths = self.space, self._widths
        lines, used = 1, indent - space
        for piece in pieces(text):
            used += space + widths[piece]
            if used > room and used - self._hanging(piece) > room:
                lines += used > space + widths[piece]
                used = widths[piece[2:] if piece[:1] == JOINED else piece]
                if used > room:
                    lines, used = lines + int(used // room), used % room
        return lines, used

    def count_lines(self, text: str, room: float) -> int:
        if "\n" in text:
            return sum(max(1, self.count_lines(line, room)) for line in text.split("\n"))
        return int(bool(text)) if len(text) * _WIDEST < room else self.extent(text, room)[0]

    def lines(self, text: str, room: float, size: float, indent: float = 0) -> list[list[str]]:
        """The words of each line. The rest is in pixels. After an `indent`, the first line may be empty.

        Raises UnprovenError for a word that is wider than a line.
        """
        whole, first = room * 1000 / size, (room - indent) * 1000 / size
        if len(text) * _WIDEST < first:
            return [text.split(" ")]
        space, widths, parts = self.space, self._widths, pieces(text)
        lines, start, used, limit = [], 0, -space, first - _ROUNDING
        for number, piece in enumerate(parts):
            used += space + widths[piece]
            if used > limit:
                over = used - self._hanging(piece) - limit
                if over <= 0 or (
                    over < 2 * _ROUNDING and self._just_fits(parts[start : number + 1], room - indent, size)
                ):
                    continue
                lines.append(words_of(parts[start:number]))
                used = widths[piece[2:] if piece[:1] == JOINED else piece]
                start, limit, indent = number, whole - _ROUNDING, 0
                if used > limit:
                    raise UnprovenError
        return [*lines, words_of(parts[start:])]

    def shown(self, words: Iterable[str]) -> str:
        """The operand of a PDF's TJ."""
        return f"[<{self._operands[' '].join(map(self._operands.__getitem__, words))}>]"

    def glyphs(self, words: Iterable[str]) -> Glyphs:
        """Of words that have been `shown`."""
        used = reduce(or_, map(self._used.__getitem__, words), self._used[" "])
        spelt = sorted(pair for pair in self._spelt.items() if used >> pair[0] & 1)
        return Glyphs(self._name, used, tuple(spelt))

    def _shaped(self, text: str, font: Any = None) -> Any:
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(text)
        buffer.language = self._language
        buffer.guess_segment_properties()
        uharfbuzz.shape(font or self._font, buffer)
        return buffer

    def _run(self, word: str) -> str:
        """Each glyph's number and advance, as in "182+628|543+769". Text is much quicker to get than objects."""
        return str(self._shaped(word).serialize(self._font, flags=_AS_NUMBERS)[1:-1])

    def _width(self, piece: str) -> int:
        widths = self._widths
        if piece[:1] == JOINED:
            return widths[piece[1:]] - widths[piece[1:2]] - self.space
        if "\xa0" in piece and len(piece) > 1:
            return sum(map(widths.__getitem__, piece.split("\xa0"))) + piece.count("\xa0") * widths["\xa0"]
        return sum(map(self._advances.__getitem__, self._runs[piece.replace(TIED, " ")].split("|"))) if piece else 0

    def _hanging(self, piece: str) -> int:
        """A no-break space may hang past the end of a line, as it does after a choice."""
        return self._widths["\xa0"] if piece[-1:] == "\xa0" else 0

    def _just_fits(self, line: list[str], room: float, size: float) -> bool:
        font = uharfbuzz.Font(self._font.face)
        font.scale = (round(size * PANGO_UNITS),) * 2
        shaped = self._shaped(" ".join(words_of(line)).removesuffix("\xa0"), font)
        return bool(sum(place.x_advance for place in shaped.glyph_positions) <= int(room * PANGO_UNITS))

    def _operand(self, word: str) -> str:
        """It notes the word's glyphs too."""
        if "\xa0" in word and len(word) > 1:
            parts = word.split("\xa0")
            operand = self._operands["\xa0"].join(map(self._operands.__getitem__, parts))
            self._used[word] = reduce(or_, map(self._used.__getitem__, parts), self._used["\xa0"])
            return operand
        if not word:
            return ""
        glyphs = self._runs[word].split("|")
        operand = "".join(map(self._kerned.__getitem__, glyphs))
        used = self._used[word] = reduce(or_, map(self._bits.__getitem__, glyphs))
        if used & self._substitutes:
            self._note_spellings(word, self._shaped(word).glyph_infos)
        return operand

    def _glyph_operand(self, glyph: str) -> str:
        if "@" in glyph:
            # It is moved from its place, as an accent is.
            raise UnprovenError
        number, advance = _numbers(glyph)
        kerning = self._font.get_glyph_h_advance(number) - advance
        return f"{number:04x}>{kerning}<" if kerning else f"{number:04x}"

    def _note_spellings(self, word: str, glyphs: list[Any]) -> None:
        """Of ligatures and other substitutes. What a glyph spells must not depend on which word came first."""
        for glyph in (glyph for glyph in glyphs if self._substitutes >> glyph.codepoint & 1):
            end = min((later.cluster for later in glyphs if later.cluster > glyph.cluster), default=len(word))
            text = word[glyph.cluster : end]
            if not glyph.codepoint or self._spelt.setdefault(glyph.codepoint, text) != text:
                raise UnprovenError

    @cached_property
    def _substitutes(self) -> int:
        """A bit for each glyph that no one character stands for."""
        return ~sum(1 << number for number in spellings(TYPEFACES[self._name]))


def _numbers(glyph: str) -> tuple[int, int]:
    number, _, advance = glyph.partition("+")
    return int(number.partition("@")[0]), int(advance)


def _advance(glyph: str) -> int:
    number, advance = _numbers(glyph)
    return advance if number else _WIDEST


def _bit(glyph: str) -> int:
    return 1 << _numbers(glyph)[0]


@lru_cache(maxsize=8)
def shaper(name: str, language: str) -> Shaper:
    return Shaper(name, language)
