"""The exports of Paprika and Mealie: JSON in a zip archive, in gzip, or in both."""

import gzip
import io
import posixpath
import re
import zlib

from spm.content.decoding import decode
from spm.content.limits import FILE_BYTES
from spm.exchange.containers.archives import open_archive
from spm.exchange.containers.tree import from_json
from spm.exchange.limits import MOST_UNPACKED_BYTES, check_size, cut_short
from spm.exchange.pictures import is_web_address
from spm.exchange.recipes.raw import RawRecipe
from spm.exchange.recipes.records import recipes_in
from spm.exchange.result import ImportResult

_GZIP = b"\x1f\x8b"
_RECIPE = re.compile(r"(?!__MACOSX/)(?:.*/)?[^./][^/]*\.(?:paprikarecipe|json)", re.IGNORECASE)
_PHOTO = re.compile(r"(?:(.*?)/)??(?:images/)?(?:original|full)\.(?:webp|jpe?g|png)")


def read(data: bytes, result: ImportResult) -> list[RawRecipe]:
    """Nothing if it is another kind of archive, such as a workbook."""
    if data.startswith(_GZIP):
        return _recipes(_unpacked(data, result), result)
    if b"[Content_Types].xml" in data or not re.search(rb"(?i)\.json|\.paprikarecipe", data):
        return []
    archive, size, recipes = open_archive(data, result), 0, []
    names = archive.namelist()
    photos = {found[1] or "": name for name in names if (found := _PHOTO.fullmatch(name))}
    for part in sorted(filter(_RECIPE.fullmatch, names)):
        content = _unpacked(archive.read(part), result)
        check_size(size := size + len(content), MOST_UNPACKED_BYTES, result.file)
        found_here = _recipes(content, result)
        photo = photos.pop(posixpath.dirname(part), None) if len(found_here) == 1 else None
        for recipe in found_here:
            recipe.line = 1
            # A file's name means one in the archive, and never one beside it.
            own = [it for it in recipe.photos if isinstance(it, bytes) or is_web_address(it)]
            recipe.photos = [archive.read(photo)] if photo else own
        recipes += found_here
    return recipes


def _recipes(content: bytes, result: ImportResult) -> list[RawRecipe]:
    text = decode(content).text
    return list(recipes_in(from_json(text, result))) if re.search(r'[iI]ngredients?"\s*:', text) else []


def _unpacked(data: bytes, result: ImportResult) -> bytes:
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(data)).read(FILE_BYTES + 1) if data.startswith(_GZIP) else data
    except (OSError, EOFError, zlib.error):
        raise cut_short(result.file) from None
    check_size(len(content), FILE_BYTES, result.file)
    return content
