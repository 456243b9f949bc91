"""The edition's pictures: taking new ones in, listing them, and showing them small."""

import hashlib
import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from spm.content.edit import Rewrite
from spm.content.schema.published import schema_of
from spm.exchange.pictures import PictureError, PictureStore
from spm.files import built_in_pictures, confined
from spm.model import fold
from spm.model.entries import PIXELS
from spm.pipeline.screen_pictures import screen_copy
from spm.printing.theme.photos import PhotoError
from spm.web.studio.own_decks import OwnDecks
from spm.web.studio.refusals import RefusalError

_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".heif", ".svg")
_MOST_LISTED, _SIDE = 2000, 900


def placed_photo(folder: Path, name: str, data: bytes) -> tuple[str, Rewrite]:
    """The name that a deck gives the photo, and the write that puts it there. No other file is replaced."""
    try:
        given = Path(PictureStore(None).add(data, name).name)
    except PictureError:
        raise RefusalError("no_photo", name=name, n=PIXELS // 10**6) from None
    for choice in (given, given.with_stem(f"{given.stem}-{hashlib.sha256(data).hexdigest()[:10]}")):
        path = folder / choice
        if not os.path.lexists(path):
            return choice.as_posix(), Rewrite(path, None, data)
        if confined(path, [folder]) and path.is_file() and path.read_bytes() == data:
            return choice.as_posix(), Rewrite(path, data, data)
    raise RefusalError("photo_name_taken", name=given.name)


def own_pictures(own: OwnDecks) -> list[str]:
    """An edition in one file may lie in a huge folder, of which only `pictures` is searched in depth."""
    folder, deep, names = own.folder, own.path.is_dir(), []
    for parent, folders, files in os.walk(folder):
        skipped = {"output", "templates"} if deep or parent != str(folder) else set(folders) - {"pictures"}
        folders[:] = sorted(name for name in folders if name not in skipped and not name.startswith("."))
        names += [Path(parent, name) for name in sorted(files) if name.lower().endswith(_SUFFIXES) and name[0] != "."]
        if len(names) >= _MOST_LISTED:
            break
    return [path.relative_to(folder).as_posix() for path in names[:_MOST_LISTED] if confined(path, [folder])]


def unused_pictures(own: OwnDecks, pictures: Sequence[str]) -> list[str]:
    """Those whose name stands in no entry and no template. Beside an edition in one file, only the studio's own."""
    if any(deck.file.errors for deck in own.decks.values()):
        return []
    texts = [str(deck.file.data) for deck in own.decks.values()]
    files = [file for file in (own.folder / "templates").rglob("*") if confined(file, [own.folder]) and file.is_file()]
    files += [own.folder / name for name in pictures if name.lower().endswith(".svg")]
    used = fold("".join([*texts, *(file.read_text("utf-8", "replace") for file in files)]))
    ours = (name for name in pictures if own.path.is_dir() or name.startswith("pictures/"))
    others = [base.relative_to(own.folder).as_posix() + "/" for base in own.bases]
    return [name for name in ours if fold(Path(name).name) not in used and not name.startswith(tuple(others))]


def picture_file(name: str, folders: Sequence[Path], beside: str = "") -> Path | None:
    """The picture that a deck means, if it lies in one of the folders. The deck is in the subfolder `beside`."""
    for folder in folders:
        for start in (folder, folder / beside):
            path = confined(start / name.replace("\\", "/"), [folder])
            if path and path.suffix.lower() in _SUFFIXES and os.path.isfile(path):  # noqa: PTH113 - never raises
                return path
    return built_in_pictures().get("-".join(name.lower().split()))


def thumbnail(file: Path) -> tuple[bytes, str] | None:
    """The bytes and their type. A photo is as it is printed, upright too, since a focus is measured on that."""
    return (file.read_bytes(), "image/svg+xml") if file.suffix.lower() == ".svg" else _small(file, file.stat().st_mtime)


@lru_cache(maxsize=200)
def _small(file: Path, modified: float) -> tuple[bytes, str] | None:
    try:
        return screen_copy(file.read_bytes(), _SIDE), "image/webp"
    except PhotoError:
        return None


def copies_of_inherited(deck: str, data: dict[str, Any], folder: Path, bases: Sequence[Path]) -> dict[Path, Rewrite]:
    """An entry may name only pictures in its own edition's folder, so an override brings along those of the base."""
    copies = {}
    for key, field in schema_of(deck)["properties"].items():
        value = data.get(key, "") if "focus" in field.get("properties", ()) else ""
        name = value.get("file", "") if isinstance(value, dict) else value
        if name and not picture_file(name, [folder]) and (source := picture_file(name, bases)):
            copies[folder / name] = Rewrite(folder / name, None, source.read_bytes())
    return copies
