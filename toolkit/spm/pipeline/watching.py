"""Noticing that an edition's files have changed.

The system says when something happens in a folder, and the files' sizes and times then say whether it matters. They
are also looked at every two seconds, since a save on a network drive raises no event. An edition in one file may lie
in a huge folder, so only a folder that is itself the edition is watched in depth.
"""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from spm.checks.entry_index import entries
from spm.pipeline.outcome import Outcome

_LOOK_EVERY = 2
Stamps = dict[str, tuple[int, int, int]]
_TEXTS = (".yaml", ".yml", ".json", ".html", ".css", ".toml", ".po")
_READ = (*_TEXTS, ".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".heif", ".ttf", ".otf")


class Watch:
    """`wake` is called, from another thread, when it is worth asking `changed`."""

    def __init__(self, path: Path, wake: Callable[[], None]) -> None:
        self._path, self._wake = path.absolute(), wake
        self._deep = {self._path} if path.is_dir() else set()
        self._shallow = set() if path.is_dir() else {self._path.parent, path.resolve().parent}
        self._stamps = self._look()
        self._watched: set[tuple[Path, bool, int]] = set()
        self._stop = threading.Event()
        self._threads: list[threading.Thread] = []

    def changed(self) -> bool:
        """Whether anything is different from the last time that this was asked."""
        self._subscribe()
        before, self._stamps = self._stamps, self._look()
        return before != self._stamps

    def follow(self, outcome: Outcome) -> None:
        """Also watch what the edition turned out to use: what it extends, its templates and its pictures."""
        edition = outcome.edition
        files = {entry.origin.file for entry in entries(edition)} | {f.location.file for f in outcome.findings}
        fields = ("image", "answer_image", "cover")
        pictures = (getattr(entry, field, None) for entry in entries(edition) for field in fields)
        self._deep |= {
            folder / name for folder in edition.folders for name in ("templates", "releases", "translations")
        }
        self._shallow |= {*edition.folders, *(Path(file).absolute().parent for file in files if file)}
        self._shallow |= {picture.path.parent for picture in pictures if picture}
        known = {Path(name).parent for name in self._stamps}
        # The old stamps stay, so that a save made during the reading is still noticed.
        self._stamps |= {name: stamp for name, stamp in self._look().items() if Path(name).parent not in known}
        self._subscribe()

    def close(self) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def _look(self) -> Stamps:
        folders = [(folder, False) for folder in self._shallow] + [(folder, True) for folder in self._deep]
        return {name: stamp for folder, deep in folders for name, stamp in _stamps(str(folder.absolute()), deep=deep)}

    def _subscribe(self) -> None:
        """The folder above is watched too, to learn when the edition is moved or put back."""
        above = next(folder for folder in (*self._path.resolve().parents, Path(self._path.anchor)) if folder.is_dir())
        wanted = set()
        for folders, deep in ((self._deep, True), ({*self._shallow, above}, False)):
            for folder in folders:
                with suppress(OSError):
                    wanted.add((folder, deep, folder.stat().st_ino))
        if wanted == self._watched:
            return
        self.close()
        self._watched, self._stop, self._threads = wanted, threading.Event(), []
        for deep in (True, False):
            if paths := [folder for folder, is_deep, _ in wanted if is_deep == deep]:
                self._threads.append(threading.Thread(target=self._listen, args=(paths, deep, self._stop), daemon=True))
                self._threads[-1].start()
        self._threads.append(threading.Thread(target=self._tick, args=(self._stop,), daemon=True))
        self._threads[-1].start()

    def _tick(self, stop: threading.Event) -> None:
        while not stop.wait(_LOOK_EVERY):
            self._wake()

    def _listen(self, folders: list[Path], deep: bool, stop: threading.Event) -> None:
        # The system may have no watches left to give.
        with suppress(OSError, RuntimeError):
            batches = watchfiles.watch(
                *folders,
                watch_filter=None,
                debounce=400,
                step=30,
                stop_event=stop,
                rust_timeout=200,
                yield_on_timeout=True,
                recursive=deep,
                ignore_permission_denied=True,
            )
            for number, changes in enumerate(batches):
                # The first look covers what was saved before the watch began.
                if changes or not number:
                    self._wake()


def _stamps(folder: str, *, deep: bool) -> Iterator[tuple[str, tuple[int, int, int]]]:
    with suppress(OSError), os.scandir(folder) as listing:
        for found in listing:
            if found.name.startswith(".") or found.name == "output":
                continue
            with suppress(OSError):
                if deep and found.is_dir(follow_symlinks=False):
                    yield from _stamps(found.path, deep=True)
                elif found.name.lower().endswith(_READ):
                    status = found.stat()
                    yield found.path, (status.st_mtime_ns, status.st_ctime_ns, status.st_size)
