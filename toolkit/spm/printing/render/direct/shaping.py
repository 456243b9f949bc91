"""Shaping text with HarfBuzz, a word at a time, and breaking it into lines. Needs no Pango.

The text fonts kern nothing against a space, so a word is the same wherever it stands.
Widths are in thousandths of an em.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import uharfbuzz

from spm.printing.paper.drawing import Glyphs
from spm.printing.render.direct.line_breaks import JOINED, TIED, pieces, words_of
from spm.printing.render.direct.specimen import PANGO_UNITS
from spm.printing.theme.typefaces import TYPEFACES, opened, spellings

_WIDEST = 1000
"""No common letter is wider, and a character that the font lacks is taken to be this wide."""
_ROUNDING = 4
"""Pango rounds each glyph's width, which over a line adds up to less than this."""
_AS_NUMBERS = uharfbuzz.BufferSerializeFlags.NO_CLUSTERS | uharfbuzz.BufferSerializeFlags.NO_GLYPH_NAMES
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class UnprovenError(Exception):
    """WeasyPrint might set this differently, and so has to."""


class _Glyph(NamedTuple):
    """`spelling` is None if the font's own map gives it. One that is missing or moved, as an accent is, is unproven."""

    number: int
    spelling: str | None
    is_proven: bool


class _Memo(dict[_Key, _Value]):
    def __init__(self, make: Callable[[_Key], _Value]) -> None:
        self._make = make

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._make(key)
        return value


class Shaper:
    """One of the shipped typefaces, in one language.

    A shaped word is kept as a run: a text with a letter of its own for each glyph at each advance.
    """

    def __init__(self, name: str, language: str) -> None:
        self._name, self._language = name, language
        self._font, self._buffer = opened(TYPEFACES[name]), uharfbuzz.Buffer()
        self._runs, self._widths, self._letters = _Memo(self._run), _Memo(self._width), _Memo(self._letter)
        self._plain = spellings(TYPEFACES[name])
        self._glyphs: dict[str, _Glyph] = {}
        self._advances: dict[str, int] = {}
        self._operands: list[str] = []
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

    def run_of(self, words: Iterable[str]) -> str:
        return self._runs[" "].join(map(self._runs.__getitem__, words))

    def shown(self, run: str) -> str:
        """The operand of a PDF's TJ."""
        return f"[<{run.translate(self._operands)}>]"

    def glyphs(self, run: str) -> Glyphs:
        """Raises UnprovenError if one of them is."""
        numbers, texts, proven = zip(*map(self._glyphs.__getitem__, {*run, *self._runs[" "]}), strict=True)
        if not all(proven):
            raise UnprovenError
        spelt = {(number, text) for number, text in zip(numbers, texts, strict=True) if text is not None}
        return Glyphs(self._name, sum(map((1).__lshift__, set(numbers))), tuple(sorted(spelt)))

    def _shaped(self, text: str, font: Any = None) -> Any:
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(text)
        buffer.language = self._language
        buffer.guess_segment_properties()
        uharfbuzz.shape(font or self._font, buffer)
        return buffer

    def _run(self, word: str) -> str:
        if "\xa0" in word and len(word) > 1:
            return self._runs["\xa0"].join(map(self._runs.__getitem__, word.split("\xa0")))
        if not word:
            return ""
        # As text, such as "[182+628|543+769]", the glyphs are much quicker to get than as objects.
        shaped = self._shaped(word)
        glyphs = shaped.serialize(self._font, flags=_AS_NUMBERS)[1:-1].split("|")
        run = "".join(map(self._letters.__getitem__, glyphs))
        if len(run) == len(glyphs):
            return run
        starts = [glyph.cluster for glyph in shaped.glyph_infos]
        texts = (word[start : min((later for later in starts if later > start), default=None)] for start in starts)
        pairs = zip(glyphs, texts, strict=True)
        return "".join(self._letters[glyph] or self._letters[f"{glyph} {text}"] for glyph, text in pairs)

    def _letter(self, glyph: str) -> str:
        """A ligature or another substitute has one only together with the text that it spells."""
        shaped, is_spelt, spelling = glyph.partition(" ")
        place, _, width = shaped.partition("+")
        number, advance, letter = int(place.partition("@")[0]), int(width), chr(len(self._operands))
        if not is_spelt and number not in self._plain:
            return ""
        kerning = self._font.get_glyph_h_advance(number) - advance
        self._operands.append(f"{number:04x}>{kerning}<" if kerning else f"{number:04x}")
        self._advances[letter] = advance if number else _WIDEST
        self._glyphs[letter] = _Glyph(number, spelling if is_spelt else None, bool(number) and "@" not in place)
        return letter

    def _width(self, piece: str) -> int:
        widths = self._widths
        if piece[:1] == JOINED:
            return widths[piece[1:]] - widths[piece[1:2]] - self.space
        return sum(map(self._advances.__getitem__, self._runs[piece.replace(TIED, " ")]))

    def _hanging(self, piece: str) -> int:
        """A no-break space may hang past the end of a line, as it does after a choice."""
        return self._widths["\xa0"] if piece[-1:] == "\xa0" else 0

    def _just_fits(self, line: list[str], room: float, size: float) -> bool:
        font = uharfbuzz.Font(self._font.face)
        font.scale = (round(size * PANGO_UNITS),) * 2
        shaped = self._shaped(" ".join(words_of(line)).removesuffix("\xa0"), font)
        return bool(sum(place.x_advance for place in shaped.glyph_positions) <= int(room * PANGO_UNITS))


@lru_cache(maxsize=8)
def shaper(name: str, language: str) -> Shaper:
    return Shaper(name, language)
