"""A saved game's file: JSON Lines that are only ever added to. Each has a checksum of itself and of those before it."""

import os
import zlib
from codecs import BOM_UTF8
from collections.abc import Sequence
from pathlib import Path

import msgspec

from spm.model import Finding, Location, warning
from spm.sitting.entries import FORMAT, AnyEntry, GameEntry, Opened, ReaderOpened

SUFFIX = ".jsonl"


class _Line(msgspec.Struct):
    check: int
    data: msgspec.Raw


class _Format(msgspec.Struct):
    format: int = FORMAT


class DamagedGameError(Exception):
    def __init__(self, path: Path, line: int, cause: str, hint: str = "") -> None:
        super().__init__(path, line, cause)
        hint = hint or (
            f"It is left as it is. To go on from before line {line}, delete that line and all after it."
            if line > 1
            else "It is left as it is. Put back a copy of it, or move it out of the folder."
        )
        message = f"this saved game cannot be opened: {cause}"
        self.finding: Finding = warning("damaged-game", Location(str(path), line), message, hint)


class SavedGame:
    """A last line that was cut off was never confirmed to anybody, so it is dropped when the next is added."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.entries: list[GameEntry] = []
        self._check, self._end = 0, 0

    @classmethod
    def read(cls, path: Path) -> "SavedGame":
        saved = cls(path)
        try:
            data = path.read_bytes()
        except OSError as fault:
            raise DamagedGameError(path, 1, str(fault.strerror).lower(), "Check that you may read it.") from None
        start = 0
        for number, text in enumerate(data.split(b"\n"), 1):
            try:
                if text.strip():
                    saved._take(text.removeprefix(BOM_UTF8))
                    saved._end = start + len(text.rstrip())
            except (ValueError, RecursionError):
                if start + len(text) < len(data):
                    raise DamagedGameError(path, number, "the line is not as spm wrote it") from None
            start += len(text) + 1
        if not saved.entries or not isinstance(saved.entries[0], Opened | ReaderOpened):
            raise DamagedGameError(path, 1, "its beginning is missing")
        return saved

    def add(self, entries: Sequence[GameEntry]) -> None:
        """They are on the disk when this returns. Only its owner may read the file, which holds the game's secrets."""
        if self._end and not (self.path.exists() and self.path.stat().st_size >= self._end):
            # It has been removed, or replaced by an older copy, while the game went on.
            self.path.parent.mkdir(parents=True, exist_ok=True)
            (whole := SavedGame(self.path)).add(self.entries)
            self._check, self._end = whole._check, whole._end
        check, lines = self._check, [b""] if self._end else []
        for entry in entries:
            check = zlib.crc32(data := msgspec.json.encode(entry), check)
            lines.append(msgspec.json.encode(_Line(check, msgspec.Raw(data))))
        text = b"\n".join(lines)
        mode = "r+b" if self._end else "wb"
        with open(self.path, mode, opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.truncate(self._end)
            file.seek(self._end)
            file.write(text + b"\n")
            file.flush()
            os.fsync(file.fileno())
        self._check, self._end = check, self._end + len(text)
        self.entries += entries

    def _take(self, text: bytes) -> None:
        line = msgspec.json.decode(text, type=_Line)
        if line.check != zlib.crc32(line.data, self._check):
            raise ValueError(line.check)
        if not self.entries and msgspec.json.decode(line.data, type=_Format).format > FORMAT:
            raise DamagedGameError(self.path, 1, "it was saved by a later version of spm", "Upgrade spm.")
        self.entries.append(msgspec.json.decode(line.data, type=AnyEntry))
        self._check = line.check
