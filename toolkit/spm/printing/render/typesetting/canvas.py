"""Painting laid-out pages as drawings, so that a face's bytes do not depend on what was laid out beside it."""

import copy
import io
import math
import zlib
from functools import cache, partial
from typing import Any

import pydyf
from tinycss2.color5 import D50, D65
from weasyprint import DEFAULT_OPTIONS
from weasyprint.pdf import _use_references
from weasyprint.pdf.fonts import Font, build_fonts_dictionary
from weasyprint.pdf.stream import Stream
from weasyprint.text.fonts import get_pango_font_key

from spm.printing.paper.checksum import digest
from spm.printing.paper.drawing import Drawing, Glyphs
from spm.printing.paper.geometry import POINTS_PER_MM, Size
from spm.printing.theme.typefaces import TYPEFACES, opened, spellings

POINTS_PER_PIXEL = 0.75
_KINDS = ("ExtGState", "XObject", "Pattern", "Shading")


class PangoFonts:
    """The fonts that Pango has handed out. Each drawing gets its own copies, to note its own glyphs in."""

    def __init__(self) -> None:
        self._known: dict[Any, Any] = {}
        self._shipped = {digest(typeface.path.read_bytes()): name for name, typeface in TYPEFACES.items()}

    def copy(self, key: Any, pango_font: Any, description: Any, size: float) -> Any:
        if key not in self._known:
            font = self._known[key] = Font(pango_font, description, size)
            font.digest = digest(font.file_content)
            if name := self._shipped.get(font.digest):
                font.hash, font.widths, font.file_content = name, _widths(name), b""
        font = copy.copy(self._known[key])
        font.to_unicode, font.missing = {}, {}
        if font.hash not in TYPEFACES:
            font.widths = {}
        return font


@cache
def _widths(name: str) -> dict[int, int]:
    font = opened(TYPEFACES[name])
    return {glyph: font.get_glyph_h_advance(glyph) for glyph in range(font.face.glyph_count)}


class Canvas(Stream):  # type: ignore[misc]
    """The PDF stream of one drawing. WeasyPrint paints on it in CSS pixels from the top left.

    `resolutions` has the lowest dots per inch of each photo on it, by the digest of the photo's file.
    """

    def __init__(self, fonts: PangoFonts, size: Size, bleed: float) -> None:
        width, height = ((side + 2 * bleed) * POINTS_PER_MM for side in size)
        resources = pydyf.Dictionary({kind: pydyf.Dictionary() for kind in (*_KINDS, "ColorSpace")})
        rectangle = (0, 0, width / POINTS_PER_PIXEL, height / POINTS_PER_PIXEL)
        super().__init__({}, rectangle, resources, {}, None, {}, None, compress=False)
        self.stamps: dict[str, Drawing] = {}
        self.stamped_fonts: list[Any] = []
        self.resolutions: dict[str, float] = {}
        self._library, self._size, self._bleed = fonts, size, bleed
        self.transform(a=POINTS_PER_PIXEL, d=-POINTS_PER_PIXEL, f=height)

    @property
    def fonts(self) -> list[Any]:
        return list(self._fonts.values())

    def clone(self, **changes: Any) -> Any:
        return self._group_in(self, **changes)

    def _group_in(self, parent: Any, **changes: Any) -> Any:
        """A stream within this one, as for a background or for opacity. It starts with no transform of its own."""
        group = Stream.clone(parent, **changes)
        group.add_font, group.canvas, group.outer = self.add_font, self, _matrix(parent)
        group.clone = partial(self._group_in, group)
        return group

    def add_font(self, pango_font: Any) -> tuple[Any, float]:
        key, description, size = get_pango_font_key(pango_font)
        if key not in self._fonts:
            self._fonts[key] = self._library.copy(key, pango_font, description, size)
        return self._fonts[key], size

    def set_alpha(self, alpha: float, stroke: bool = False, fill: bool | None = None) -> None:
        # Opaque is how a drawing starts, so most need no graphics states at all.
        if alpha != 1 or self._resources["ExtGState"]:
            super().set_alpha(alpha, stroke, fill)

    def stamp(self, drawing: Drawing, width: float, height: float) -> None:
        """Place another drawing at the origin, this many pixels wide and high."""
        across, down = (side * POINTS_PER_MM for side in drawing.size)
        self.stamps[drawing.key] = drawing
        self.stream.append(
            b"q %.5f 0 0 %.5f 0 %.4f cm /%s Do Q" % (width / across, -height / down, height, drawing.key.encode())
        )

    def operators(self) -> bytes:
        parts = (part if isinstance(part, bytes) else str(part).encode() for part in self.stream)
        return b"\n".join(parts).replace(b">0<", b"")

    def finish(self) -> Drawing:
        content = self.operators()
        extras = self._extras(content)
        glyphs = tuple(_glyphs(name, self.fonts) for name in TYPEFACES if any(f.hash == name for f in self.fonts))
        key = digest(repr((self._size, self._bleed)), content, extras)
        return Drawing(key, self._size, self._bleed, zlib.compress(content), (*self.stamps.values(),), glyphs, extras)

    def _extras(self, content: bytes) -> bytes:
        others = {key: font for key, font in self._fonts.items() if font.hash not in TYPEFACES}
        resources = self._resources
        if not (others or any(resources[kind] for kind in _KINDS) or b"/lab-" in content):
            return b""
        pdf = pydyf.PDF()
        for name, white in (("lab-d50", D50), ("lab-d65", D65)):
            if b"/" + name.encode() in content:
                space = pydyf.Dictionary({"WhitePoint": pydyf.Array(white), "Range": pydyf.Array((-125, 125) * 2)})
                resources["ColorSpace"][name] = pydyf.Array(("/Lab", space))
        for font in others.values():
            # Two subsets of one font must differ in the six letters before their name.
            tag = bytes(65 + byte % 26 for byte in bytes.fromhex(digest(repr(sorted(font.to_unicode))))[:6])
            font.name = b"/" + tag + font.name[7:]
        fonts = build_fonts_dictionary(pdf, others, True, True, DEFAULT_OPTIONS)
        pdf.add_object(fonts)
        resources["Font"] = fonts.reference
        _use_references(pdf, resources, self._images, {})
        page = {"Type": "/Page", "Parent": pdf.pages.reference, "MediaBox": "[0 0 9 9]", "Resources": resources}
        pdf.add_page(pydyf.Dictionary(page))
        file = io.BytesIO()
        pdf.write(file)
        return file.getvalue()


def canvas_of(stream: Any) -> Canvas:
    """The canvas that a stream is, or is a group in."""
    canvas: Canvas = getattr(stream, "canvas", stream)
    return canvas


def printed_scale(stream: Any) -> tuple[float, float]:
    """How many CSS pixels of paper one unit of the stream now covers, across and down."""
    across, down, _ = _matrix(stream)
    return math.hypot(*across[:2]) / POINTS_PER_PIXEL, math.hypot(*down[:2]) / POINTS_PER_PIXEL


def _matrix(stream: Any) -> Any:
    return stream.ctm if isinstance(stream, Canvas) else stream.ctm @ stream.outer


def _glyphs(name: str, fonts: list[Any]) -> Glyphs:
    known = spellings(TYPEFACES[name])
    used, spelt = 0, {}
    for font in fonts:
        if font.hash == name:
            for glyph, text in font.to_unicode.items():
                used |= 1 << glyph
                if glyph not in known:
                    spelt[glyph] = text
    return Glyphs(name, used, tuple(sorted(spelt.items())))
