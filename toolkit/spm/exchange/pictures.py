"""The pictures that come with an import: checked, kept within limits, and given names for the deck."""

import base64
import hashlib
import os
import re
import tempfile
import unicodedata
from pathlib import Path, PurePosixPath, PureWindowsPath
from urllib.parse import unquote

from spm.content.limits import FILE_BYTES
from spm.exchange.limits import MOST_PICTURE_BYTES, MOST_PICTURES
from spm.files import built_in_pictures, confined
from spm.model import Location, Picture
from spm.model.phrasing import quoted

FOLDER = "pictures"
_SUFFIXES = {
    rb"\x89PNG": ".png",
    rb"\xff\xd8\xff": ".jpg",
    rb"GIF8": ".gif",
    rb"RIFF....WEBP": ".webp",
    rb"....ftyp(hei|hev|mif|msf)": ".heic",
    rb"[^\0]{0,2000}?<svg": ".svg",
}
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|//|www\.", re.IGNORECASE)
_INLINE = re.compile(r"data:image/[^,]{1,60};base64,", re.IGNORECASE)
_PUT_BESIDE = "Put the picture in the folder of the file that you import, and give its name there."


class PictureError(Exception):
    """A picture cannot be taken. `reason` is a whole clause."""

    def __init__(self, reason: str, hint: str) -> None:
        super().__init__(reason, hint)
        self.reason, self.hint = reason, hint


def is_web_address(source: bytes | str) -> bool:
    return isinstance(source, str) and bool(_ADDRESS.match(source))


class PictureStore:
    """`files` has the bytes of each picture, by the name that the deck will use. Equal pictures share a name."""

    def __init__(self, folder: Path | None) -> None:
        self.files: dict[str, bytes] = {}
        self._folder = folder
        self._known: dict[bytes | str, Picture | PictureError] = {}
        self._names: set[str] = set()
        self._size = 0

    def add(self, source: bytes | str, name: str = "") -> Picture:
        """From a picture's bytes, a `data:` address, or the name of a built-in picture or of a file in the folder."""
        if source not in self._known:
            try:
                new = self._from_bytes(source, name) if isinstance(source, bytes) else self._from_name(source.strip())
                self._known[source] = new
            except PictureError as error:
                self._known[source] = error.with_traceback(None)
        if isinstance(known := self._known[source], PictureError):
            raise PictureError(known.reason, known.hint)
        return known

    def _from_name(self, name: str) -> Picture:
        if inline := _INLINE.match(name):
            try:
                return self.add(base64.b64decode(name[inline.end() :]))
            except ValueError:
                raise PictureError("the image is damaged", _PUT_BESIDE) from None
        if is_web_address(name):
            hint = "Download it into the folder of the file that you import, and give its name there."
            raise PictureError(f"{quoted(name)} is a web address, and spm fetches nothing", hint)
        if built_in := built_in_pictures().get("-".join(name.lower().split())):
            return Picture(name, built_in)
        file = self._file(name)
        try:
            with file.open("rb") as opened:
                data = opened.read(FILE_BYTES + 1)
        except OSError:
            raise PictureError(f"{quoted(name)} cannot be opened", "Check that you may read it.") from None
        return Picture(self.add(data, file.name).name, file)

    def _file(self, name: str) -> Path:
        typed, folder = name.replace("\\", "/"), self._folder
        if folder is None:
            raise PictureError(f"there is no file {quoted(name)} beside the imported one", _PUT_BESIDE)
        forms = (typed, unicodedata.normalize("NFD", typed), unquote(typed))
        inside = [] if PureWindowsPath(name).anchor else [confined(folder / form, [folder]) for form in forms]
        if not inside or not inside[0]:
            raise PictureError(f"{quoted(name)} is outside the folder of the imported file", _PUT_BESIDE)
        if file := next((path for path in inside if path and os.path.isfile(path)), None):  # noqa: PTH113 - never raises
            return file
        raise PictureError(f"there is no file {quoted(name)} beside the imported one", _PUT_BESIDE)

    def _from_bytes(self, data: bytes, name: str) -> Picture:
        self._size += len(data)
        if len(self.files) >= MOST_PICTURES or self._size > MOST_PICTURE_BYTES:
            most = f"{MOST_PICTURES:,} pictures or {MOST_PICTURE_BYTES // 10**6} MB of them"
            raise PictureError(f"one import takes at most {most}", "Split the file, and import each part.")
        suffix = next((suffix for start, suffix in _SUFFIXES.items() if re.match(start, data, re.DOTALL)), "")
        _check(data, suffix, name)
        given = PurePosixPath(name.replace("\\", "/"))
        suffix = given.suffix if given.suffix.lower().replace("jpeg", "jpg") == suffix else suffix
        stem = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", given.stem)).strip("-")[:60]
        # A checksum gives a picture the same name in every import, wherever its row has moved to.
        if not stem or f"{stem}{suffix}".casefold() in self._names:
            stem = f"{stem or 'picture'}-{hashlib.sha256(data).hexdigest()[:10]}"
        self._names.add(f"{stem}{suffix}".casefold())
        path = f"{FOLDER}/{stem}{suffix}"
        self.files[path] = data
        return Picture(path, Path(path))


def _check(data: bytes, suffix: str, name: str) -> None:
    """By the check that a deck's pictures get, so that what is imported also validates."""
    from spm.content.picture_files import picture_fault

    shown = quoted(name) if name else "in the file"
    if not suffix:
        raise PictureError(f"the image {shown} is of a kind that cannot be printed", "Save it as PNG or JPEG.")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, f"picture{suffix}")
        file.write_bytes(data)
        if fault := picture_fault(file, shown, Location(name)):
            raise PictureError(fault.message, fault.hint)
