"""From a file's bytes to its contents, by what the bytes show."""

import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from spm.content.limits import FILE_BYTES
from spm.exchange import limits
from spm.exchange.containers.archives import Package, open_archive
from spm.exchange.containers.grid import Grid
from spm.exchange.containers.lines import StyledText
from spm.exchange.containers.text import text_of
from spm.exchange.limits import UnreadableError, check_size, damaged, refuse
from spm.exchange.result import ImportResult

Contents = str | list[Grid] | StyledText | zipfile.ZipFile
"""A text; the sheets of a workbook; a Word document; or any other zip archive."""

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_BY_START = {
    b"%PDF": "pdf",
    b"{\\rtf": "rtf",
    b"\x89PNG": "picture",
    b"\xff\xd8\xff": "picture",
    b"\x1f\x8b": "gz",
    b"SQLite format": "database",
}
_BY_PART = {"xl/workbook.bin": "xlsb", "ppt/presentation.xml": "pptx", "Index/Document.iwa": "numbers"}
# A text has fewer control characters than this within its start.
MOST_CONTROLS, _START = 10, 200


def contents_of(data: bytes, result: ImportResult, encoding: str | None = None) -> Contents:
    """Sets the result's `encoding` for a text, and its `format` for a workbook or Word. Raises UnreadableError."""
    check_size(len(data), FILE_BYTES, result.file, "is larger than")
    if data.startswith(_ZIP):
        return _in_archive(data, result)
    if data.startswith(_OLE):
        from spm.exchange.containers.workbooks import xls

        if "EncryptedPackage".encode("utf-16-le") in data:
            refuse(result.file, "password")
        if "WordDocument".encode("utf-16-le") in data and "Workbook".encode("utf-16-le") not in data:
            refuse(result.file, "doc")
        with _reading(result, "xlsx"):
            return xls.sheets_in(data, result)
    if kind := next((kind for start, kind in _BY_START.items() if data.startswith(start)), None):
        refuse(result.file, kind)
    text = text_of(data, result, encoding)
    if len(re.findall("[\x00-\x08\x0e-\x1a]", text[:_START].rstrip("\0") or text[:_START])) >= MOST_CONTROLS:
        refuse(result.file, "binary")
    return text


def _in_archive(data: bytes, result: ImportResult) -> Contents:
    archive = open_archive(data, result)
    package = Package(archive, result.file)
    if kind := next((kind for part, kind in _BY_PART.items() if part in package), None):
        refuse(result.file, kind)
    if any(re.fullmatch(r"word/document\d?\.xml", part) for part in archive.namelist()):
        from spm.exchange.containers import word

        with _reading(result, "docx"):
            return word.document_in(archive)
    # OpenDocument puts its type first, and unpacked.
    if re.search(rb"mimetype.*opendocument\.(text|presentation|graphics)", data[:_START], re.DOTALL):
        refuse(result.file, "odt")
    if "META-INF/manifest.xml" in archive.namelist() and b"encryption-data" in archive.read("META-INF/manifest.xml"):
        refuse(result.file, "password")
    if "content.xml" not in package and "[Content_Types].xml" not in package:
        return archive
    from spm.exchange.containers.workbooks import ods, xlsx

    with _reading(result, "xlsx"):
        sheets = (ods.sheets_in if "content.xml" in package else xlsx.sheets_in)(package, result)
    result.mention_stray_pictures(package.unread_pictures(), "in no cell of the workbook")
    return sheets


@contextmanager
def _reading(result: ImportResult, format: str) -> Iterator[None]:
    """A damaged file can make the libraries raise nearly anything."""
    result.format = format
    try:
        yield
    except UnreadableError:
        raise
    except Exception:
        kind, hint = ("Word document", limits.SAVE_AS_WORD) if format == "docx" else ("workbook", limits.SAVE_AS_EXCEL)
        raise UnreadableError(damaged(result.file, 1, f"the {kind} is damaged, or of an unusual kind", hint)) from None
