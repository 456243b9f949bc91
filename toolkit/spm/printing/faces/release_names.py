"""Naming the release on the rulebook and the boxes. The name is no part of what a reprint compares."""

from dataclasses import replace
from typing import NamedTuple

from spm.printing.faces.documents import Document
from spm.printing.paper.face import Face

_NAMING = ("rules/cover.html", "boxes/panel.html", "boxes/box.html")


class ReleaseName(NamedTuple):
    """`changed` says that the content is not quite that of the release."""

    name: str
    changed: bool


def named(document: Document, release: ReleaseName | None) -> Document:
    if release is None:
        return document
    faces = (
        replace(face, context={**face.context, "release": release._asdict()}) if face.template in _NAMING else face
        for face in document.faces
    )
    return replace(document, faces=tuple(faces))


def unnamed(face: Face) -> Face:
    if "release" not in face.context:
        return face
    return replace(face, context={key: value for key, value in face.context.items() if key != "release"})
