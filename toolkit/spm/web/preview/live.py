"""Keeping the preview up to date. One thread reads and draws; the server only asks and waits."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, NoReturn

from msgspec.structs import replace

from spm.model import CallError, Finding
from spm.pipeline.ordering import Order
from spm.pipeline.outcome import Outcome
from spm.pipeline.validation import validate
from spm.pipeline.watching import Watch
from spm.web.preview.findings import Describer
from spm.web.preview.snapshot import Snapshot
from spm.web.preview.state import GalleryState, gallery_state
from spm.web.server.api import as_json
from spm.web.server.faults import finding_for
from spm.web.server.updates import Updates

# The page asks for faces a moment after each save and each other, and should not find the drawing thread busy.
_LULL = 0.3
_LONGEST_PAUSE = 3
PIXELS, _LARGE_PIXELS = 620, 1400
"""The width of a face: twice what the page shows, for sharp screens."""


class LivePreview:
    """`outcome` is the last reading and `snapshot` the last good one, which `errors` keep from being renewed.

    `on_change` is called when the files have changed, and `on_result` when more is known about them.
    """

    def __init__(self, path: Path, order: Order | None = None, *, is_studio: bool = False) -> None:
        self.path, self._order, self._is_studio = path, order or Order(), is_studio
        self.updates, self.state = Updates(), b""
        self.outcome: Outcome | None = None
        self.snapshot: Snapshot | None = None
        self.errors: list[Finding] = []
        self.on_change: Callable[[], None] = lambda: None
        self.on_result: Callable[[], None] = lambda: None
        self._cards = GalleryState(title=path.resolve().name)
        self._orders: SimpleQueue[tuple[str, bool, Future[bytes | None]] | None] = SimpleQueue()
        self._woken = threading.Event()
        self._watch = Watch(path, self._wake)
        self._read_seconds = self._paused_until = 0.0

    def give_way(self) -> None:
        """The editor is busy. Reading and checking wait for a pause, which is longer where a reading takes longer."""
        self._paused_until = time.monotonic() + min(_LONGEST_PAUSE, max(_LULL, self._read_seconds / 2))

    def picture(self, key: str, *, large: bool = False) -> Future[bytes | None]:
        """The face with this key as a PNG, if the edition has it. For any thread."""
        answer: Future[bytes | None] = Future()
        self._orders.put((key, large, answer))
        return answer

    def run(self) -> NoReturn:
        """A save goes first, then the faces that the page asks for, and last the search for cards that do not fit."""
        try:
            self._watch.changed()
            self._guarded(self._read)
            idle_from = time.monotonic() + _LULL
            while True:
                if self._step(may_check=time.monotonic() >= idle_from):
                    idle_from = time.monotonic() + _LULL
        finally:
            self._watch.close()

    def _step(self, *, may_check: bool) -> bool:
        """Do the most urgent thing, and say whether the editor was waiting for it."""
        pause = self._paused_until - time.monotonic()
        if self._woken.is_set() and pause <= 0:
            self._woken.clear()
            if self._watch.changed():
                self._guarded(self._read)
                return True
        is_checking = bool(self.snapshot and not self.snapshot.is_checked and not self.errors) and pause <= 0
        try:
            # On Windows, Ctrl-C does not end a wait that has no time limit.
            order = self._orders.get(
                block=not (is_checking and may_check), timeout=pause if 0 < pause < _LULL else _LULL
            )
        except Empty:
            if is_checking:
                self._guarded(self._check)
            return False
        if order and order[2].set_running_or_notify_cancel():
            order[2].set_result(self._guarded(self._draw, *order[:2]))
        return order is not None

    def _wake(self) -> None:
        self._woken.set()
        self._orders.put(None)

    def _read(self) -> None:
        if not self.path.exists():
            hint = "Put it back, and the page goes on. If it was renamed, stop spm and start it again."
            raise CallError(f'"{self.path}" has been moved or deleted', hint)
        started = time.monotonic()
        self.on_change()
        outcome = self.outcome = validate(self.path, language=self._order.language, unfinished=True)
        self._watch.follow(outcome)
        self.errors = [finding for finding in outcome.findings if finding.severity == "error"]
        if not self.errors:
            self.on_result()
            snapshot = Snapshot(outcome, self._order.settings(outcome.edition, {}), self.snapshot)
            self.errors = snapshot.template_errors()
            if not self.errors:
                self.snapshot, self._cards = snapshot, gallery_state(snapshot, self.path, self._describer())
        self._read_seconds = time.monotonic() - started
        self._publish()

    def _check(self) -> None:
        if self.snapshot and self.snapshot.check_some():
            self._cards = gallery_state(self.snapshot, self.path, self._describer())
            self._publish()

    def _draw(self, key: str, large: bool) -> bytes | None:
        if not self.snapshot or not (face := self.snapshot.faces.get(key)):
            return None
        pixels = (_LARGE_PIXELS if large else PIXELS) * (2 if face.template.startswith("board/") else 1)
        return self.snapshot.png(face, dpi=pixels / face.size.width * 25.4)

    def _guarded(self, work: Callable[..., bytes | None], *arguments: Any) -> bytes | None:
        try:
            return work(*arguments)
        except Exception as fault:
            self.errors = [finding_for(fault)]
        self._publish()
        return None

    @property
    def language(self) -> str:
        return self.outcome.edition.language if self.outcome else "en"

    def _describer(self) -> Describer:
        return Describer(self.path, self.language if self._is_studio else None)

    def _publish(self) -> None:
        version, describer = Updates.new_version(), self._describer()
        errors = [describer.finding(error, quoting=True) for error in self.errors]
        self.state = as_json(replace(self._cards, errors=errors, language=self.language, version=version))
        self.updates.announce(version)
        self.on_result()
