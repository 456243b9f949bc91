"""An edition as the plain data that a release keeps and a diff compares, and that data as an edition again."""

import json
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from spm.content.document import as_document
from spm.content.loader import Reading, read
from spm.content.schema.published import ENTRY_LISTS
from spm.files import TEMPLATES
from spm.model import Edition, Entry, Picture
from spm.model.fingerprints import fingerprint

Content = dict[str, Any]
_AnEntry = TypeVar("_AnEntry", bound=Entry)
_PICTURED = ("image", "answer_image", "cover", "mark")


def recorded(edition: Edition) -> Content:
    """A picture goes by its name and checksum, as in dog.3fa2b1c4.jpg, so that a new file of the same name differs."""
    return as_document(_with_pictures(edition, lambda picture: replace(picture, name=_name_of(picture))))


def restored(content: Content, folder: Path, today: Edition) -> Reading:
    """Writes it into the empty `folder`. It gets today's templates and words, and grey for a picture that is gone."""
    from PIL import Image

    files: dict[str, Path] = {}
    _with_pictures(today, lambda picture: replace(picture, path=files.setdefault(_name_of(picture), picture.path)))
    by_checksum = {_checksum_in(name): path for name, path in files.items()}
    places = {*today.folders, *(path.parent for path in files.values())}
    entries = [entry for part in content.values() for entry in (part if isinstance(part, list) else [part])]
    for shade, name in enumerate({picture_name(entry.get(key)) for entry in entries for key in _PICTURED}):
        if _checksum_in(name) and name == Path(name).name:
            stem, checksum, suffix = name.rsplit(".", 2)
            namesakes = (place / f"{stem}.{suffix}" for place in places)
            unused = (file for file in namesakes if fingerprint(file)[:8] == checksum)
            if found := by_checksum.get(checksum) or next(unused, None):
                shutil.copyfile(found, folder / name)
            else:
                # Two questions with the same words and the same picture would be one.
                Image.new("L", (1200 + shade, 900), 205).save(folder / name, "PNG")
    (file := folder / "edition.json").write_text(json.dumps(content), "utf-8")
    reading = read(file)
    folders = (*reading.edition.folders, *today.folders)
    return replace(reading, edition=replace(reading.edition, folders=folders, translation=today.translation))


def picture_name(value: object) -> str:
    return str((value.get("file") if isinstance(value, dict) else value) or "")


def picture_identity(value: object) -> str:
    """The same for one file under any name."""
    return _checksum_in(picture_name(value)) or picture_name(value)


def _name_of(picture: Picture) -> str:
    if picture.path.parent == TEMPLATES / "art":
        return picture.path.stem
    return f"{picture.path.stem}.{fingerprint(picture.path)[:8]}{picture.path.suffix or '.png'}"


def _checksum_in(name: str) -> str:
    return name.split(".")[-2] if name.count(".") > 1 else ""


def _with_pictures(edition: Edition, change: Callable[[Picture], Picture]) -> Edition:
    def changed(entry: _AnEntry) -> _AnEntry:
        pictures: dict[str, Any] = {key: getattr(entry, key, None) for key in _PICTURED}
        pictures = {key: change(value) for key, value in pictures.items() if isinstance(value, Picture)}
        return replace(entry, **pictures) if pictures else entry

    decks: dict[str, Any] = {key: tuple(map(changed, getattr(edition, key))) for key in ENTRY_LISTS}
    return replace(changed(edition), cameraman=edition.cameraman and changed(edition.cameraman), **decks)
