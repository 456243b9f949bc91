"""Laying out a batch of faces at the largest type that fits, and painting each as a rendering."""

import gc
import os
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import urljoin
from xml.etree.ElementTree import Element

from weasyprint import CSS, DEFAULT_OPTIONS

from spm.model import Finding
from spm.printing.paper.drawing import Drawing
from spm.printing.paper.face import Face, Rendering
from spm.printing.render.cache import is_sound
from spm.printing.render.direct.specimen import Measures
from spm.printing.render.photo_cache import cached_code, cached_facts
from spm.printing.render.typesetting.canvas import Canvas, PangoFonts
from spm.printing.render.typesetting.faults import file_error, hidden_text_error
from spm.printing.render.typesetting.fetcher import Fetcher
from spm.printing.render.typesetting.fit import crowded, is_hopeless, marked, misfit
from spm.printing.render.typesetting.fonts import CheckedFonts
from spm.printing.render.typesetting.layout import LaidOut, LayoutContext, face_element, lay_out_faces, lay_out_pages
from spm.printing.render.typesetting.patches import install
from spm.printing.render.typesetting.pictures import load_picture
from spm.printing.render.typesetting.specimens import paragraphs, rows_of, styles_of
from spm.printing.render.typesetting.stamps import PictureCache, entry_digest
from spm.printing.render.typesetting.visibility import dropped_text, hidden_text
from spm.printing.theme.reads import style_sheet_names
from spm.printing.theme.templates import Templates
from spm.printing.theme.theme import Theme
from spm.printing.theme.typefaces import TYPEFACES
from spm.printing.theme.words import TemplateFaultError

_StyleSheet = tuple[Any, dict[str, str]]
"""As parsed, and the addresses in it that were refused."""


def typeset(setting: tuple[Theme, str], faces: Sequence[Face]) -> list[Rendering]:
    """Draw faces of one kind. `setting` is the theme, and a folder for WeasyPrint's copies of the fonts."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        with install():
            return _typesetter(*setting, os.getpid()).renderings(faces)
    except TemplateFaultError as fault:
        return [Rendering((), findings=(fault.finding,))] * len(faces)
    finally:
        # Everything made for the batch is still young, so this frees it without a walk through the rest.
        gc.collect(0)
        if collecting:
            gc.enable()


@lru_cache(maxsize=1)
def _typesetter(theme: Theme, scratch: str, process: int) -> "Typesetter":
    """One for each process, since Pango's threads do not survive a fork."""
    if _typesetter.cache_info().currsize:
        # An earlier one holds megabytes of fonts, in cycles that are too old for Python to look at soon.
        gc.collect()
    return Typesetter(theme, Path(tempfile.mkdtemp(dir=scratch)))


class Typesetter:
    def __init__(self, theme: Theme, scratch: Path) -> None:
        self._theme = theme
        self._templates = Templates(theme, examine=cached_facts, keep=cached_code)
        self._fetcher = Fetcher(theme, self._templates.drawn)
        self._fonts = PangoFonts()
        self._pictures = PictureCache(self._fonts)
        self._font_config = CheckedFonts(scratch)
        self._sheets: dict[object, list[_StyleSheet]] = {}
        self._parsed: dict[str, _StyleSheet] = {}

    def renderings(self, faces: Sequence[Face]) -> list[Rendering]:
        if all(face.specimen for face in faces):
            return list(map(self._specimen, faces))
        bodies = list(map(self._templates.face, faces))
        # Only when no size will do may words be broken.
        tries = [[(size, tight) for tight in ("", "tight") for size in face.type_sizes] for face in faces]
        done: dict[int, Rendering] = {}
        while waiting := [number for number in range(len(faces)) if number not in done]:
            now = [tries[number].pop(0) for number in waiting]
            classes = (f"face {_size_class(size)} {tight}" for size, tight in now)
            elements = [face_element(bodies[number], names) for number, names in zip(waiting, classes, strict=True)]
            laid = self._lay_out(faces[0], elements, {size for size, _ in now})
            if len(waiting) > 1 and (self._pictures.faults or self._fetcher.refused):
                # One of them names a file that cannot be had, and only alone can each be judged.
                return [rendering for face in faces for rendering in self.renderings([face])]
            for number, (size, _), element, pages in zip(waiting, now, elements, laid, strict=True):
                unfit = next(filter(None, (misfit(page.box, page.written, flows=faces[0].flows) for page in pages)), "")
                if not unfit or not tries[number]:
                    done[number] = self._rendering(faces[number], element, pages, size, unfit)
                elif is_hopeless(pages[0].box, min(size for size, _ in tries[number]) / size):
                    del tries[number][:-1]
        return [done[number] for number in range(len(faces))]

    def _specimen(self, face: Face) -> Rendering:
        body = self._templates.face(face)
        elements = [face_element(body, f"face {_size_class(size)}") for size in face.type_sizes]
        pages = [page for (page,) in self._lay_out(face, elements, set(face.type_sizes))]
        styles, rows = [styles_of(page.box) for page in pages], rows_of(pages[0].box)
        canvas = Canvas(self._fonts, face.size, face.bleed)
        for box, address in marked(rows, "data-stamp"):
            width, height = self._stamp(canvas, box, address, 0, 0)
        top = rows.content_box_y()
        measures = Measures(styles, top, top + rows.height, (box.border_box_x(), width, height))
        # What is left is the same on every card.
        for box in paragraphs(pages[0].box):
            box.children = []
            box.element.attrib.pop("data-stamp", None)
        bare = self._rendering(face, elements[0], pages[:1], face.type_sizes[0], misfit(pages[0].box, ""))
        if bare.misfit or not is_sound(bare):
            return bare
        return replace(bare, pages=(bare.drawing, *canvas.stamps.values()), measures=tuple(measures))

    def _lay_out(self, face: Face, elements: list[Element], sizes: set[float]) -> list[list[LaidOut]]:
        """The pages of each face."""
        parsed = self._style_sheets(face)
        self._pictures.faults.clear()
        self._fetcher.refused = {url: why for _, refused in parsed for url, why in refused.items()}
        rules = "".join(f".{_size_class(size)}{{font-size:{size}pt}}" for size in sizes)
        # Whatever a style sheet says, a face is a box that holds all of its own content.
        rules += (
            "html,body{display:block!important}"
            + ".face{display:flow-root!important;position:relative!important;float:none!important}" * (not face.flows)
        )
        sheets = [*(sheet for sheet, _ in parsed), CSS(string=rules, url_fetcher=self._fetcher)]
        fetcher = self._fetcher
        setting = LayoutContext(self._theme.language, fetcher.base, fetcher, self._font_config, sheets, self._pictures)
        if face.flows:
            return [lay_out_pages(element, setting) for element in elements]
        return [[element] for element in lay_out_faces(elements, setting)]

    def _style_sheets(self, face: Face) -> list[_StyleSheet]:
        if face.kind not in self._sheets:
            texts = (self._templates.style_sheet(name, face) for name in style_sheet_names(face.template))
            self._sheets[face.kind] = list(map(self._style_sheet, texts))
        return self._sheets[face.kind]

    def _style_sheet(self, text: str) -> _StyleSheet:
        """Most kinds of face have the same texts."""
        if text not in self._parsed:
            fetcher, fonts = self._fetcher, self._font_config
            fetcher.refused = {}
            sheet = CSS(string=text, base_url=fetcher.base, url_fetcher=fetcher, font_config=fonts)
            fonts.check(fetcher)
            self._parsed[text] = sheet, fetcher.refused
        return self._parsed[text]

    def _rendering(self, face: Face, element: Element, pages: list[LaidOut], size: float, unfit: str) -> Rendering:
        canvases = [self._paint(face, page) for page in pages]
        fonts = [font for canvas in canvases for font in (*canvas.fonts, *canvas.stamped_fonts)]
        borrowed = (font for font in fonts if font.hash not in TYPEFACES and font.digest not in self._fetcher.given)
        # The lowest comes last, and so is kept.
        resolutions = dict(sorted((seen for canvas in canvases for seen in canvas.resolutions.items()), reverse=True))
        drawings = tuple(canvas.finish() for canvas in canvases)
        bad_pictures, findings = self._take_faults(face)
        if self._theme.has_own_templates and not (unfit or face.specimen):
            findings += self._hidden_text(face, element, pages, drawings)
        return Rendering(
            pages=drawings,
            type_size=size,
            misfit=unfit,
            missing="".join(sorted({chr(code) for font in fonts for code in font.missing})),
            borrowed="".join(sorted({c for font in borrowed for text in font.to_unicode.values() for c in text})),
            resolutions=tuple(resolutions.items()),
            reads=tuple(sorted(self._fetcher.reads.items())),
            findings=findings,
            bad_pictures=bad_pictures,
            crowded=crowded(element, [page.box for page in pages], flows=face.flows) if unfit else (),
        )

    def _paint(self, face: Face, laid: LaidOut) -> Canvas:
        canvas = Canvas(self._fonts, face.size, face.bleed)
        page = laid.box
        for box, address in marked(page, "data-frame"):
            self._stamp(canvas, box, address, 0, 0)
        for box, address in marked(page, "data-stamp"):
            self._stamp(canvas, box, address, box.border_box_x(), box.border_box_y())
        laid.paint(canvas)
        return canvas

    def _stamp(self, canvas: Canvas, box: Any, address: str, x: float, y: float) -> tuple[float, float]:
        """Draw a box's picture at its own size, or else at the box's, and give that size."""
        if not (picture := self._picture(urljoin(self._fetcher.base, address))):
            return 0, 0
        width, height, _ = picture.get_intrinsic_size(1, box.style["font_size"])
        size = width or box.border_width(), height or box.border_height()
        with canvas.stacked():
            canvas.transform(e=x, f=y)
            picture.draw(canvas, *size, box.style)
        return size

    def _picture(self, url: str, forced_mime_type: str | None = None) -> Any:
        return load_picture(self._pictures, self._fetcher, DEFAULT_OPTIONS, url, forced_mime_type, _Context(self))

    def _hidden_text(
        self, face: Face, element: Element, pages: list[LaidOut], drawings: Sequence[Drawing]
    ) -> tuple[Finding, ...]:
        boxes = [page.box for page in pages]
        hidden = dropped_text(element, boxes) if face.flows else None
        hidden = hidden or next(filter(None, map(hidden_text, boxes, drawings)), None)
        return (hidden_text_error(hidden, element, face.template, self._theme),) if hidden else ()

    def _take_faults(self, face: Face) -> tuple[tuple[tuple[str, str], ...], tuple[Finding, ...]]:
        """The faults of entries' pictures, which the caller knows the lines of, and those of the templates' files."""
        if self._fetcher.bug:
            raise self._fetcher.bug
        faults, refused = dict(sorted(self._pictures.faults.items())), self._fetcher.refused
        self._pictures.faults.clear()
        self._fetcher.refused = {}
        of_entries = tuple((entry_digest(url), fault) for url, fault in faults.items() if entry_digest(url))
        causes = dict.fromkeys(faults, "is not a picture that can be drawn") | refused
        causes = {url: why for url, why in causes.items() if not entry_digest(url)}
        if of_entries and not self._theme.has_own_templates:
            return of_entries, ()
        return of_entries, tuple(file_error(url, why, face.template, self._theme) for url, why in causes.items())


class _Context:
    """What an SVG needs of WeasyPrint's layout context, to draw its own text and pictures."""

    def __init__(self, typesetter: Typesetter) -> None:
        self.font_config = typesetter._font_config
        self.get_image_from_uri = typesetter._picture
        self.dictionaries: dict[object, object] = {}


def _size_class(size: float) -> str:
    return f"size-{round(size * 100)}"
