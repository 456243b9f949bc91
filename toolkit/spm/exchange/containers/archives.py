"""A zip archive within the limits, and its XML parts. Their names are read without namespaces, which vary."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote
from xml.etree.ElementTree import Element, iterparse

from spm.content.limits import ENTRIES
from spm.exchange.limits import (
    MOST_ROWS,
    MOST_TAGS,
    MOST_UNPACKED_BYTES,
    UnreadableError,
    check_size,
    cut_short,
    too_large,
)
from spm.exchange.result import ImportResult

_PICTURE = re.compile(r"(^|/)(media|pictures)/[^/]+$", re.IGNORECASE)
_ROW_ENDS = (b"</v></c></row>", b"</is></c></row>", b"</table:table-row>")


def open_archive(data: bytes, result: ImportResult) -> zipfile.ZipFile:
    """What is too much is refused before it is parsed. No part unpacks to more than the size that it states."""
    tags = rows = 0
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        check_size(sum(part.file_size for part in archive.infolist()), MOST_UNPACKED_BYTES, result.file)
        for part in archive.infolist():
            # zipfile can unpack only these a piece at a time.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(part) as file:
                while piece := file.read(2**22):
                    if not part.filename.endswith((".xml", ".rels")):
                        continue
                    tags += piece.count(b"<") - piece.count(b"</")
                    rows += sum(map(piece.count, _ROW_ENDS))
                    if tags > MOST_TAGS or rows > MOST_ROWS:
                        excess = f"has more than {ENTRIES:,} rows, or too many tags"
                        raise UnreadableError(too_large(result.file, excess))
                    if b"<!ENTITY" in piece.replace(b"\0", b""):
                        raise ValueError("no document defines entities")
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError):
        raise cut_short(result.file) from None
    return archive


class Package:
    """The parts of an .xlsx or .ods workbook."""

    def __init__(self, archive: zipfile.ZipFile, file: str) -> None:
        self._archive, self._file, self._tags = archive, file, 0
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in archive.infolist()}
        self._pictures: dict[str, bytes] = {}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def tree(self, name: str) -> Element:
        """A whole part, or an empty element if there is none."""
        *_, root = [*self.elements(name)] if name in self else [Element("none")]
        return root

    def elements(self, name: str, *tags: str) -> Iterator[Element]:
        """Each element with one of the tags as soon as it ends, after which it is emptied; and last the root."""
        with self._archive.open(self._parts[name.lower()]) as file:
            for _, element in iterparse(file):
                element.tag = _local(element.tag)
                self._tags += 1
                # A part may be referred to again and again, so the count goes on here.
                if self._tags > MOST_TAGS:
                    raise UnreadableError(too_large(self._file, f"has more than {MOST_TAGS:,} tags"))
                if element.tag in tags:
                    yield element
                    element.clear()
            yield element

    def links(self, name: str) -> dict[str, tuple[str, str]]:
        """The kind and the target of each of a part's relationships, by its id."""
        folder, file = posixpath.split(name)
        links = {}
        for link in self.tree(posixpath.join(folder, "_rels", f"{file}.rels")):
            target = link.get("Target", "")
            if link.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join("/", folder, unquote(target.replace("\\", "/")))).lstrip("/")
            links[link.get("Id", "")] = link.get("Type", "").rpartition("/")[2], target
        return links

    def picture(self, name: str) -> bytes | str:
        """A picture's bytes; or its name, if the workbook only links to it."""
        key = name.lower()
        if key in self._parts and key not in self._pictures:
            self._pictures[key] = self._archive.read(self._parts[key])
        return self._pictures.get(key, name)

    def unread_pictures(self) -> int:
        return sum(bool(_PICTURE.search(name)) for name in self._parts.keys() - self._pictures.keys())


def attributes(element: Element) -> dict[str, str]:
    return {_local(name): value for name, value in element.attrib.items()}


@lru_cache(maxsize=1024)
def _local(name: str) -> str:
    return name.rpartition("}")[2]
