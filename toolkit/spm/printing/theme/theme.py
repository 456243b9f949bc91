"""All that the faces of one build have in common, and the templates that they are made from."""

import ctypes
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from spm.files import TEMPLATES, confined
from spm.files.addresses import address_of, relative
from spm.files.libraries import library_path
from spm.model import DeckColours, Edition, Picture
from spm.model.markup import plain
from spm.model.translation import Translation
from spm.printing.paper.checksum import digest
from spm.printing.paper.framing import Framing
from spm.printing.theme.file_digests import file_digest
from spm.printing.theme.typefaces import TYPEFACES
from spm.version import __version__

_LIBRARIES = {
    "pango_version_string": ("libpango-1.0.so.0", "libpango-1.0.0.dylib", "libpango-1.0-0.dll"),
    "hb_version_string": ("libharfbuzz.so.0", "libharfbuzz.0.dylib", "libharfbuzz-0.dll"),
}


@dataclass(frozen=True, slots=True)
class Theme:
    """`folders` are the edition's, and `key` is a digest of the whole theme.

    `common` is a digest of what every face depends on: all but the title and `own`, the name and digest of each file
    among the edition's templates.

    `files` holds the edition's own templates by folder and name, once it is `frozen`.
    """

    title: str
    language: str
    ink_saver: bool
    folders: tuple[Path, ...]
    key: str
    files: Mapping[Path, tuple[Path, bytes]] | None = field(default=None, compare=False, repr=False)
    colours: DeckColours = field(default_factory=DeckColours)
    common: str = ""
    own: tuple[tuple[str, str], ...] = ()
    cameraman: str = ""
    translation: Translation | None = None

    @classmethod
    def of(cls, edition: Edition, *, ink_saver: bool = False) -> "Theme":
        folders = tuple(Path(os.path.realpath(folder)) for folder in edition.folders)
        own = tuple(
            file for folder in folders if _has_templates(folder) for file in _digests(folder / "templates", folders)
        )
        name = " ".join(edition.cameraman.plain(edition.cameraman.name).split()) if edition.cameraman else ""
        translation = edition.translation
        words = translation and (translation.plural_forms, [(word.keys, word.forms) for word in translation.words])
        options = repr((edition.language, ink_saver, edition.colours, name, words))
        common, title = digest(options, installed(TEMPLATES), toolchain()), plain_title(edition)
        key = digest(common, repr((title, own, translation and translation.checksum)))
        return cls(
            title, edition.language, ink_saver, folders, key, None, edition.colours, common, own, name, translation
        )

    @property
    def template_folders(self) -> tuple[Path, ...]:
        """Where a template is looked for, in order. Addresses in templates start from the first."""
        return (*(folder / "templates" for folder in self.folders), TEMPLATES)

    @property
    def has_own_templates(self) -> bool:
        return any(map(_has_templates, self.folders)) if self.files is None else bool(self.files)

    def frozen(self) -> "Theme":
        """A theme that goes on drawing as the templates are now, however they are changed meanwhile."""
        paths = (path for folder in self.template_folders[:-1] if self.readable(folder) for path in folder.rglob("*"))
        files = {path: (real, real.read_bytes()) for path in paths if (real := self.readable(path)) and real.is_file()}
        return replace(self, files=files)

    def read(self, path: Path) -> bytes:
        """A file that `find_all` gave."""
        kept = dict((self.files or {}).values())
        return kept[path] if path in kept else path.read_bytes()

    def readable(self, path: Path) -> Path | None:
        """The real path of a file that this edition may read."""
        return confined(path, (*self.folders, TEMPLATES))

    def find_all(self, name: str) -> list[Path]:
        """The files of this name among the templates, the edition's own first."""
        own = [folder / name for folder in self.template_folders[:-1]]
        if self.files is None:
            found = [self.readable(path) for path in own if os.path.isfile(path)]  # noqa: PTH113 - it must not raise
        else:
            found = [self.files[path][0] for path in own if path in self.files]
        return [path for path in (*found, _built_in(name)) if path]

    def address(self, picture: Picture | None, otherwise: str = "") -> str:
        """How a template names a picture. An editor's own carries its digest, so that a changed file is redrawn."""
        if picture is None:
            return f"art/{otherwise}.svg" if otherwise else ""
        framing = Framing(picture.focus, picture.fit)
        if picture.path.parent == TEMPLATES / "art":
            return framing.added_to(f"art/{picture.path.name}")
        path = relative(Path(os.path.realpath(picture.path)), self.template_folders[0])
        return framing.added_to(f"{address_of(path)}?{file_digest(picture.path)}")


def plain_title(edition: Edition) -> str:
    return plain(edition.title, edition.language) if edition.markup else edition.title


@lru_cache(maxsize=1024)
def _built_in(name: str) -> Path | None:
    return confined(TEMPLATES / name, (TEMPLATES,)) if os.path.isfile(TEMPLATES / name) else None  # noqa: PTH113


def _has_templates(folder: Path) -> bool:
    return (folder / "templates").is_dir() and folder / "templates" != TEMPLATES


def _digests(folder: Path, allowed: tuple[Path, ...], suffix: str = "") -> list[tuple[str, str]]:
    """The name and digest of each file in the folder or below it."""
    found = []
    for parent, _, names in os.walk(folder) if confined(folder, allowed) else ():
        start = parent[len(str(folder)) + 1 :].replace(os.sep, "/")
        for name in names:
            path = Path(parent, name) if name.endswith(suffix) else None
            if path and path.is_file() and (not path.is_symlink() or confined(path, allowed)):
                found.append((f"{start}/{name}" if start else name, file_digest(path)))
    return sorted(found)


@cache
def installed(folder: Path) -> str:
    """A digest of the sizes and times of the files in one of spm's own folders, which is quicker than reading them."""

    def stamps(folder: str) -> Iterator[object]:
        for found in sorted(os.scandir(folder), key=lambda found: found.name):
            if found.is_file():
                yield found.path, found.stat().st_size, found.stat().st_mtime_ns
            elif found.is_dir() and found.name != "__pycache__":
                yield from stamps(found.path)

    return digest(repr(list(stamps(str(folder)))))


@cache
def design_digest() -> str:
    """A digest of the built-in templates and of the code that describes faces for them."""
    faces = Path(__file__).parents[1] / "faces"
    return digest(repr((_digests(TEMPLATES, (TEMPLATES,)), _digests(faces, (faces,), ".py"))))


@cache
def toolchain() -> str:
    """A digest of the code, fonts and libraries that draw. None of the libraries is imported for it."""
    here = Path(__file__).parents[1]
    parts: list[bytes | str] = [__version__, installed(here)]
    parts += [f"{face.path} {face.path.stat().st_size} {face.path.stat().st_mtime_ns}" for face in TYPEFACES.values()]
    for module in ("weasyprint", "pydyf", "jinja2", "PIL"):
        if (spec := find_spec(module)) and spec.origin:
            # Each of them states its version in one of these files.
            files = (Path(spec.origin), Path(spec.origin).with_name("_version.py"))
            parts += [file.read_bytes() for file in files if file.is_file()]
    return digest(*parts, *(_library_version(call, names) for call, names in _LIBRARIES.items()))


def _library_version(call: str, names: tuple[str, ...]) -> bytes:
    for name in names:
        try:
            version = getattr(ctypes.CDLL(library_path(name) or name), call)
        except OSError:
            continue
        version.restype = ctypes.c_char_p
        return bytes(version())
    return b""
