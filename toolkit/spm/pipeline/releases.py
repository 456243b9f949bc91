"""An edition's releases: finding them, and giving the next one its name and its file."""

import re
import unicodedata
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from pathlib import Path

from spm.model import CallError, Edition
from spm.model.phrasing import listed, quoted
from spm.printing.plan.release import Release, read_release

FOLDER = "releases"
_LONGEST_NAME = 30
_NAME = re.compile(r"[^\W_]([\w .+-]*[^\W_])?")
_ON_WINDOWS = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


class Releases:
    """Those of the edition's whole game, or of its `pack`. A translation has its own, in a folder named for it."""

    def __init__(self, edition: Edition, *, pack: bool = False) -> None:
        self._edition, self._pack = edition, pack
        language = edition.language if edition.translation else ""
        self.folder = edition.folders[0] / FOLDER / language if edition.folders else None

    @cached_property
    def in_folder(self) -> list[Release]:
        """Oldest first, also those of other editions in the same folder. A clone changes nothing that orders them."""
        files = sorted(self.folder.glob("[!.]*.json")) if self.folder else []
        here = Path.cwd()
        files = [file.relative_to(here) if file.is_relative_to(here) else file for file in files if file.is_file()]
        found = filter(None, (_read(file, here, file.stat().st_size, file.stat().st_ctime_ns) for file in files))
        return sorted(found, key=lambda release: (release.number, release.time))

    @cached_property
    def all(self) -> list[Release]:
        return [release for release in self.in_folder if release.pack == self._pack and self._is_ours(release)]

    @property
    def hint(self) -> str:
        """For a name that is none of theirs."""
        if self.all:
            return f"The releases are {listed((release.name for release in self.all), 'and')}."
        option = f"--language {self._edition.language}"
        return f"A translation has releases of its own: spm release {option}." if self._edition.translation else ""

    def newest(self) -> Release | None:
        return self.all[-1] if self.all else None

    def named(self, name: str) -> Release | None:
        """Raises CallError if the name is of the pack's release where the game's is wanted, or the other way round."""
        found = [each for each in self.in_folder if _key(each.name) == _key(name) and self._is_ours(each)]
        if found and found[-1].pack != self._pack:
            what, hint = ("a pack", "Add --pack.") if found[-1].pack else ("the whole game", "Leave out --pack.")
            raise CallError(f"release {found[-1].name} is of {what}", hint)
        return found[-1] if found else None

    def file_for(self, name: str) -> Path:
        """Where a new release of this name goes. Raises CallError for a name that is unfit or taken."""
        assert self.folder
        _check_name(name)
        if taken := self._file_of(name):
            raise CallError(
                f"there is a release {taken.stem} already, and a release is never overwritten",
                f"Give this one another name. If nothing was printed from the other, delete {taken} first.",
            )
        return self.folder / f"{name}.json"

    def free_name(self, start: str) -> str:
        names = (f"{start}.{number}" if number > 1 else start for number in range(1, 10**6))
        return next(name for name in names if not self._file_of(name))

    def as_next(self, release: Release, name: str) -> Release:
        return replace(
            release,
            name=name,
            number=max((each.number for each in self.in_folder), default=0) + 1,
            time=datetime.now(UTC).isoformat(timespec="seconds"),
            edition=self._name_of(self._edition.origin.file),
            pack=self._pack,
        )

    def _file_of(self, name: str) -> Path | None:
        """Names that differ only in case are one file on Windows and macOS."""
        files = [release.path for release in self.in_folder if _key(release.name) == _key(name)]
        files += (
            [file for file in self.folder.glob("*") if _key(file.name) == _key(f"{name}.json")] if self.folder else []
        )
        return files[0] if files else None

    def _is_ours(self, release: Release) -> bool:
        """A release whose file has been renamed since is taken to be."""
        edition = self._edition
        if (
            release.edition == self._name_of(edition.origin.file)
            or not (edition.folders[0] / release.edition).is_file()
        ):
            return True
        return release.edition in map(self._name_of, {question.origin.file for question in edition.questions})

    def _name_of(self, file: str) -> str:
        path, folder = Path(file).resolve(), self._edition.folders[0]
        return path.relative_to(folder).as_posix() if path.is_relative_to(folder) else ""


def tidy_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def _key(name: str) -> str:
    return tidy_name(name).casefold()


def _check_name(name: str) -> None:
    if len(name) > _LONGEST_NAME:
        raise CallError(f"a release's name may have {_LONGEST_NAME} characters, since it is printed on the box")
    if not _NAME.fullmatch(name) or _ON_WINDOWS.fullmatch(name) or name.lower().endswith(".json"):
        raise CallError(
            f"{quoted(name)} cannot name a release, whose name is also that of a file on any system",
            'Use letters and digits, with spaces, dots, "+", "-" or "_" between them, as in 1.0 or "Winter 2027".',
        )


@lru_cache(maxsize=32)
def _read(file: Path, *state: object) -> Release | None:
    """Read again only if its `state` differs, since the preview asks at each save."""
    return read_release(file)
