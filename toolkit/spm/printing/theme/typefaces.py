"""The fonts that ship with spm, and which characters they hold. Needs no Pango."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple


class Typeface(NamedTuple):
    family: str
    weight: int
    style: str
    package: str
    file: str

    @property
    def path(self) -> Path:
        spec = find_spec(self.package)
        if spec is None or spec.origin is None:
            raise ModuleNotFoundError(self.package)
        return Path(spec.origin).parent / "files" / self.file


_FIRA, _ALEGREYA = "fontpkg_fira_sans_condensed", "fontpkg_alegreya_sans"
TEXT = Typeface("spm text", 400, "normal", _FIRA, "FiraSansCondensed-Regular.ttf")
TEXT_BOLD = Typeface("spm text", 600, "normal", _FIRA, "FiraSansCondensed-SemiBold.ttf")
TEXT_ITALIC = Typeface("spm text", 400, "italic", _FIRA, "FiraSansCondensed-Italic.ttf")
DISPLAY = Typeface("spm display", 800, "normal", _ALEGREYA, "AlegreyaSans-ExtraBold.ttf")
TYPEFACES = {
    "text": TEXT,
    "bold": TEXT_BOLD,
    "italic": TEXT_ITALIC,
    "bold-italic": Typeface("spm text", 600, "italic", _FIRA, "FiraSansCondensed-SemiBoldItalic.ttf"),
    "display": DISPLAY,
    "display-italic": Typeface("spm display", 800, "italic", _ALEGREYA, "AlegreyaSans-ExtraBoldItalic.ttf"),
}


@cache
def opened(typeface: Typeface) -> Any:
    """The typeface as a HarfBuzz font. Its em is 1,000 units, as in a PDF."""
    import uharfbuzz

    font = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(typeface.path)))
    font.scale = (1000, 1000)
    return font


@cache
def advances(typeface: Typeface) -> dict[str, float]:
    """The width of each character that the font holds, in ems."""
    font = opened(typeface)
    return {chr(code): font.get_glyph_h_advance(font.get_nominal_glyph(code)) / 1000 for code in font.face.unicodes}


@cache
def spellings(typeface: Typeface) -> dict[int, str]:
    """The character that each glyph stands for. Ligatures and other substitutes are not among them."""
    font = opened(typeface)
    found = {font.get_nominal_glyph(code): chr(code) for code in sorted(font.face.unicodes, reverse=True)}
    return {glyph: text for glyph, text in found.items() if not "\ufb00" <= text <= "\ufb04"}


def lacking(characters: Iterable[str]) -> set[str]:
    """Those of the characters that the text font cannot draw. Spaces and invisible marks need no drawing."""
    unusual = {c for c in characters if not " " <= c <= "\xff" and not _invisible(c)}
    return unusual - advances(TEXT).keys() if unusual else unusual


def _invisible(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
