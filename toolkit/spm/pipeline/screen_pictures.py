"""Copies of an edition's pictures for a screen. They carry no metadata, and their names say nothing."""

import io
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from spm.files import write_atomically
from spm.model import Picture
from spm.printing.paper.checksum import digest
from spm.printing.paper.framing import Framing, crop
from spm.printing.render.photo_pixels import WHOLE, printed_copy
from spm.printing.theme.file_digests import file_digest
from spm.printing.theme.photos import PhotoError, photo_facts

FOLDER = ".pictures"
"""Hidden, so that neither a watch nor the studio takes the copies for the edition's own."""
_LARGE, _SMALL = 1200, 400
_SVG = "{http://www.w3.org/2000/svg}"


class KeptPictures:
    """The pictures of a folder's games. Each is made once, and is never changed."""

    def __init__(self, games: Path) -> None:
        self.folder = games / FOLDER

    def of(self, picture: Picture | None, *, square: bool = False) -> str:
        """The copy's name, or "" if there is no picture to show."""
        if picture is None:
            return ""
        path, framing = picture.path, Framing(picture.focus, picture.fit) if square else None
        if path.suffix.lower() == ".svg":
            return self.kept(f"{file_digest(path)}.svg", lambda: _without_words(path.read_bytes()))
        name = f"{digest(file_digest(path), repr(framing))}.webp"
        try:
            return self.kept(name, lambda: screen_copy(path.read_bytes(), _SMALL if square else _LARGE, framing))
        except PhotoError:
            return ""

    def kept(self, name: str, make: Callable[[], bytes]) -> str:
        if not (self.folder / name).is_file():
            self.folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self.folder / name, make())
        return name


def screen_copy(data: bytes, side: int, square: Framing | None = None) -> bytes:
    """A photo as WebP, upright and in sRGB as it is printed. Raises `PhotoError`."""
    facts = photo_facts(data)
    width, height = facts.upright_size
    part = crop(width / height, 1, square.focus) if square and square.crops(opaque_photo=not facts.cut_out) else WHOLE
    sides = width * part.size.width, height * part.size.height
    across, down = (max(1, round(each * min(1, side / max(sides)))) for each in sides)
    return webp(Image.open(io.BytesIO(printed_copy(data, facts, part, (across, down)))).convert("RGBA"))


def webp(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "WEBP", method=0, quality=85)
    return file.getvalue()


def _without_words(svg: bytes) -> bytes:
    """A drawing's title, or the name that its editor saved it under, may be the answer."""
    from lxml import etree

    parser = etree.XMLParser(remove_comments=True, remove_pis=True, resolve_entities="internal", recover=True)
    root = etree.fromstring(svg, parser)
    etree.strip_elements(root, *(f"{_SVG}{tag}" for tag in ("title", "desc", "metadata")), with_tail=False)
    etree.strip_attributes(
        root, "aria-label", *(f"{{{uri}}}*" for name, uri in root.nsmap.items() if name and name != "xlink")
    )
    root.attrib.pop("id", None)
    return bytes(etree.tostring(root))
