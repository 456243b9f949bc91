"""Drawing each picture once, and stamping it wherever it is used."""

import math
import re
import traceback
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from weasyprint.images import SVGImage
from weasyprint.urls import iri_to_uri

from spm.printing.paper.drawing import Drawing
from spm.printing.paper.geometry import POINTS_PER_MM, Size
from spm.printing.render.typesetting.canvas import POINTS_PER_PIXEL, Canvas, PangoFonts, printed_scale
from spm.printing.render.typesetting.framed_picture import FramedPicture
from spm.printing.render.typesetting.photo_image import PhotoImage
from spm.printing.render.typesetting.plain_svg import paint_if_plain
from spm.printing.theme.photos import PhotoError

MM_PER_PIXEL = POINTS_PER_PIXEL / POINTS_PER_MM
_ANY_SIZE = 200
_SPM = Path(__file__).parents[2]
_NOT_A_NUMBER = re.compile(rb"\s-?(inf|nan)\s")


class _UndrawableError(Exception):
    """The picture is at fault, and not spm."""


def entry_digest(url: str) -> str:
    """The digest that ends the address of an entry's own picture; empty for any other address."""
    found = re.fullmatch(r"file:[^?]*\?([0-9a-f]{24})", url)
    return found[1] if found else ""


class PictureCache(dict[str, Any]):
    """The pictures that have been loaded, by address: each is a Stamp, or a frame around one.

    `faults` collects the addresses of pictures that are "damaged" or "blank".
    """

    def __init__(self, fonts: PangoFonts) -> None:
        super().__init__()
        self.fonts = fonts
        self.faults: dict[str, str] = {}
        self.drawing: list[str] = []

    def note(self, url: str, fault: str) -> None:
        """A fault within an entry's picture is that picture's, whatever it embeds."""
        self.faults[next(filter(entry_digest, self.drawing), url)] = fault

    def add(self, url: str, image: Any) -> "Stamp | None":
        if image is None:
            # Not kept, so that every face that needs the picture hears of the fault.
            self.note(url, "damaged")
            return None
        stamp = self[url] = Stamp(self, url, image)
        return stamp


class Stamp:
    """An SVG or a photo, which is drawn once for each size."""

    def __init__(self, pictures: PictureCache, url: str, image: Any) -> None:
        self._pictures, self._url, self.image = pictures, url, image
        self._drawn: dict[tuple[float, float], tuple[Drawing, Canvas]] = {}
        self._depends_on_size: bool | None = None
        self.get_intrinsic_size = cache(image.get_intrinsic_size)

    def depends_on_size(self) -> bool:
        """Whether it is or holds a photo, whose pixels go by its printed size, or corners that are given in mm."""
        if self._depends_on_size is None:
            # Set first, since a drawing may hold itself.
            self._depends_on_size = isinstance(self.image, PhotoImage)
            self._depends_on_size = self._depends_on_size or any(map(_depends_on_size, self._inner_pictures()))
        return self._depends_on_size

    def _inner_pictures(self) -> list[Any]:
        elements = self.image._svg.tree._etree_node.iter()
        links = (
            link
            for element in elements
            if element.tag.rpartition("}")[2] == "image"
            for name, link in element.attrib.items()
            if name.endswith("href")
        )
        return list(map(self._inner_picture, links))

    def _inner_picture(self, link: str) -> Any:
        if not (link := link.strip()):
            return None
        url = iri_to_uri(link if link.startswith("data:") else urljoin(self._url, link))
        return self.image._context.get_image_from_uri(url=url)

    def _scales(self) -> bool:
        """Whether it looks the same at every size."""
        image = self.image
        sizeless = (
            isinstance(image, SVGImage) and image._svg.get_viewbox() and self.get_intrinsic_size(1, 16)[0] is None
        )
        return bool(sizeless) and not self.depends_on_size()

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        if self._url in self._pictures.drawing or not width or not height:
            # A picture that holds itself would never end.
            return
        self._pictures.drawing.append(self._url)
        try:
            if isinstance(stream, Canvas):
                self._stamp(stream, width, height, style)
            else:
                self._draw(stream, width, height, style)
        except _UndrawableError:
            self._pictures.note(self._url, "damaged")
        finally:
            self._pictures.drawing.pop()

    def _stamp(self, canvas: Canvas, width: float, height: float, style: Any) -> None:
        scale = printed_scale(canvas)[0]
        shape = (round(width * scale, 1), round(height * scale, 1))
        if not all(shape):
            return
        if self._scales():
            shape = (_ANY_SIZE, round(_ANY_SIZE * height / width, 2))
        if shape not in self._drawn:
            own = Canvas(self._pictures.fonts, Size(shape[0] * MM_PER_PIXEL, shape[1] * MM_PER_PIXEL), 0)
            self._draw(own, *shape, style)
            if _NOT_A_NUMBER.search(own.operators()):
                raise _UndrawableError
            drawn = own.finish(), own
            if not self._pictures.faults and self._is_blank(drawn[0], style):
                self._pictures.note(self._url, "blank")
            if self._pictures.faults:
                return
            self._drawn[shape] = drawn
        drawing, own = self._drawn[shape]
        canvas.stamp(drawing, width, height)
        canvas.stamped_fonts += (*own.fonts, *own.stamped_fonts)
        for key, dpi in own.resolutions.items():
            canvas.resolutions[key] = min(dpi * shape[0] / (width * scale), canvas.resolutions.get(key, math.inf))

    def _is_blank(self, drawing: Drawing, style: Any) -> bool:
        """Whether an entry's own SVG is lost in print. A template may blank a picture on purpose."""
        image = self.image
        if not (entry_digest(self._url) and isinstance(image, SVGImage)):
            return False
        from spm.printing.render.typesetting import blanks

        if image._svg.get_viewbox() or None not in image._svg.get_intrinsic_size(16):
            return blanks.is_blank(drawing)
        larger = Canvas(self._pictures.fonts, Size(*(side * blanks.LARGER for side in drawing.size)), 0)
        width, height = (side * blanks.LARGER / MM_PER_PIXEL for side in drawing.size)
        self._draw(larger, width, height, style)
        return blanks.is_blank(drawing) or blanks.is_cut_off(drawing, larger.finish())

    def _draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        try:
            self._draw_image(stream, width, height, style)
        except (RecursionError, PhotoError):
            raise _UndrawableError from None
        except Exception as fault:
            if isinstance(fault, MemoryError) or _is_our_bug(fault):
                raise
            # A drawing with a bad value can make WeasyPrint fail in any way.
            raise _UndrawableError from fault

    def _draw_image(self, stream: Any, width: float, height: float, style: Any) -> None:
        image = self.image
        if not isinstance(image, SVGImage):
            image.draw(stream, width, height, style)
        elif not paint_if_plain(image._svg.tree._etree_node, stream, width, height, self._inner_picture):
            # Not image.draw, which swallows every exception, Ctrl-C included.
            image._svg.draw(stream, width, height, image._base_url, image._context)


def _depends_on_size(picture: Stamp | FramedPicture | None) -> bool:
    if isinstance(picture, FramedPicture):
        return bool(picture.framing.radius) or _depends_on_size(picture.picture)
    return picture is not None and picture.depends_on_size()


def _is_our_bug(fault: Exception) -> bool:
    """Whether spm's code raised it, or a library that spm called for itself and not through WeasyPrint."""
    files = [Path(frame.f_code.co_filename) for frame, _ in traceback.walk_tb(fault.__traceback__)]
    last = next(file for file in reversed(files) if file.is_relative_to(_SPM) or "weasyprint" in file.parts)
    return last.is_relative_to(_SPM)
