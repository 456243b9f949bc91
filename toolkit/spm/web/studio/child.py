"""A process for work that must not wait for the validation of a large edition, nor hold the page up."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Generic, TypeVar

from spm.model import Progress, unwatched
from spm.web.studio.refusals import RefusalError

Order = TypeVar("Order")
Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class _Step:
    activity: str
    done: int
    total: int


class Child(Generic[Order, Result]):
    """Carries out one order at a time, with what `make_worker` gives, and keeps that warm between them.

    It is spawned, as the studio has threads, and may start workers of its own. One that has ended is started again.
    """

    def __init__(self, make_worker: Callable[[], Callable[[Order, Progress], Result]]) -> None:
        self._make_worker = make_worker
        self._running: tuple[BaseProcess, Connection] | None = None
        self._is_closed = False
        self._working, self._starting = threading.Lock(), threading.Lock()

    @property
    def is_alive(self) -> bool:
        return bool((running := self._running) and running[0].is_alive())

    def start(self) -> Connection:
        with self._starting:
            # A process that is started while the studio ends would keep it from ending.
            if self._is_closed:
                raise RefusalError("cut_short")
            if not self._running:
                context = multiprocessing.get_context("spawn")
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(self._make_worker, theirs))
                process.start()
                theirs.close()
                self._running = process, ours
            return self._running[1]

    def run(self, order: Order, progress: Progress = unwatched) -> Result:
        with self._working:
            pipe = self.start()
            try:
                pipe.send(order)
                while isinstance(message := pipe.recv(), _Step):
                    progress(message.activity, message.done, message.total)
            except (EOFError, OSError):
                self.stop()
                raise RefusalError("cut_short") from None
        result: Result = message
        return result

    def stop(self) -> None:
        with self._starting:
            running, self._running = self._running, None
        if running:
            running[0].terminate()
            running[0].join(5)
            running[0].kill()

    def close(self) -> None:
        self._is_closed = True
        self.stop()


def _serve(make_worker: Callable[[], Callable[[object, Progress], object]], pipe: Connection) -> None:
    # Ctrl-C reaches the whole process group, and the parent alone answers it. Unwinding clears a build's drafts away.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(0))
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        work = make_worker()
        while True:
            pipe.send(work(pipe.recv(), lambda *step: pipe.send(_Step(*step))))
    except (EOFError, ConnectionError):
        pass
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
