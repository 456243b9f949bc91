"""A process pool that gives results in order and leaves no worker behind.

The standard library's pools can hang when Ctrl-C finds their threads holding a lock. This one has a pipe to each
worker, and no threads or locks in the parent.
"""

import gc
import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from typing import Any, TypeVar

Shared = TypeVar("Shared")
Task = TypeVar("Task")
Result = TypeVar("Result")

_Steps = Callable[[], Iterable[object]]
_WARMING_UP = -1
_STOPS = {signal.SIGINT, signal.SIGTERM}


class WorkerDiedError(Exception):
    """A worker process ended without an answer, most often because the system ran out of memory."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def if_forked(jobs: int | None) -> int | None:
    """The jobs for under a second's work. Where a worker has to start Python anew, as on a Mac, one is quickest."""
    import multiprocessing

    method = multiprocessing.get_start_method(allow_none=True) or multiprocessing.get_all_start_methods()[0]
    return jobs if method == "fork" else 1


class Worker:
    """A process that takes the steps of `prepare` until `spread` gives it work. Leaving its `with` block ends it."""

    def __init__(self, prepare: _Steps = tuple, assignment: tuple[Any, Any] | None = None) -> None:
        import multiprocessing

        self.pipe, theirs = multiprocessing.Pipe()
        self.is_free = assignment is None
        self._process = multiprocessing.Process(target=_serve, args=(theirs, prepare, assignment), daemon=True)
        # It must not hear Ctrl-C before it has chosen to ignore it.
        _hold_signals(True)
        try:
            self._process.start()
        finally:
            theirs.close()
            _hold_signals(False)

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, *fault: object) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def spread(
    work: Callable[[Shared, Task], Result],
    shared: Shared,
    tasks: Sequence[Task],
    jobs: int | None = None,
    ready: Worker | None = None,
    taken: Callable[[], int] = int,
    warm_up: Task | None = None,
) -> Iterator[Result]:
    """Yield `work(shared, task)` for each task, in order. `shared` reaches each process once.

    `work` is a module-level function and all values can be pickled, since workers may be started by `spawn`.
    `ready` is a worker that was started early, and is used up. Without one, a single job or task runs in this process.
    `taken` says how many of the jobs other work is using. Workers for those start only once it has ended.
    `warm_up` is each new worker's first task, and its result is dropped. So no real task waits for a slow start.
    """
    most = jobs or cores()
    with ExitStack() as stack:
        workers = []
        if ready and ready.is_free:
            ready.is_free = False
            workers.append(stack.enter_context(ready))
            # If it has died, its first task shows that.
            with suppress(OSError):
                ready.pipe.send((work, shared))
        elif min(most, len(tasks)) <= 1:
            yield from (work(shared, task) for task in tasks)
            return

        def further() -> Any:
            if len(workers) >= max(most - taken(), 1):
                return None
            workers.append(stack.enter_context(Worker(assignment=(work, shared))))
            return workers[-1].pipe

        yield from _results([worker.pipe for worker in workers], further, tasks, warm_up)


def _results(idle: list[Any], further: Callable[[], Any], tasks: Sequence[Any], warm_up: Any) -> Iterator[Any]:
    from multiprocessing.connection import wait

    busy: dict[Any, int] = {}
    answers: dict[int, tuple[Any, Exception | None]] = {}
    given = 0
    for number in range(len(tasks)):
        try:
            while True:
                while given < len(tasks) and idle:
                    (pipe := idle.pop()).send(tasks[given])
                    busy[pipe], given = given, given + 1
                if len(tasks) - given > [*busy.values()].count(_WARMING_UP) and (pipe := further()):
                    if warm_up is None:
                        idle.append(pipe)
                    else:
                        pipe.send(warm_up)
                        busy[pipe] = _WARMING_UP
                    continue
                if number in answers:
                    break
                ready: list[Any] = wait(list(busy))
                answers.update((busy.pop(pipe), pipe.recv()) for pipe in ready)
                idle += ready
        except (EOFError, OSError):
            raise WorkerDiedError from None
        result, fault = answers.pop(number)
        if fault:
            raise fault
        yield result


def _serve(pipe: Any, prepare: _Steps, assignment: tuple[Any, Any] | None) -> None:
    import threading
    import traceback

    # A search for cycles among what it has from its parent would copy all that memory.
    gc.freeze()
    gc.enable()
    # Ctrl-C reaches the whole process group; the parent alone answers it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    _hold_signals(False)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # What fails here fails again in the work itself, which can report it.
    with suppress(Exception):
        for _ in prepare():
            if pipe.poll():
                break
    try:
        work, shared = assignment or pipe.recv()
        while True:
            task = pipe.recv()
            try:
                answer = work(shared, task), None
            except Exception as fault:
                fault.add_note(f"In a worker: {traceback.format_exc()}")
                pipe.send((None, fault))
            else:
                pipe.send(answer)
    except (EOFError, OSError):
        os._exit(1)


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _hold_signals(held: bool) -> None:
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK if held else signal.SIG_UNBLOCK, _STOPS)
