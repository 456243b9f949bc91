"""What the Play button starts: the server of `spm play`, in a process that ends with the studio."""

import atexit
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from spm.model import CallError, Progress
from spm.web.server.faults import finding_for
from spm.web.studio.answers import Hosting
from spm.web.studio.child import Child
from spm.web.studio.refusals import RefusalError
from spm.web.studio.requests import StartPlaying


@dataclass(frozen=True, slots=True)
class _Failure:
    """`case` is that of a refusal."""

    case: str
    cause: str = ""


class PlayButton:
    """`hosting` is set while the server runs."""

    def __init__(self, path: Path, announce: Callable[[], None]) -> None:
        self.hosting: Hosting | None = None
        self.child = Child(_Starter)
        self._path, self._announce, self._lock = path, announce, threading.RLock()

    def press(self, options: StartPlaying) -> Hosting:
        """Other options take a new server, on which the saved games go on."""
        with self._lock:
            if self.hosting and (self.hosting.options != options or not self.child.is_alive):
                self.stop()
            if not self.hosting:
                if isinstance(started := self.child.run((self._path, options)), _Failure):
                    self.stop()
                    raise RefusalError(started.case, cause=started.cause)
                self.hosting = started
                self._announce()
            return self.hosting

    def stop(self) -> None:
        with self._lock:
            self.child.stop()
            self.hosting = None
        self._announce()


class _Starter:
    def __call__(self, order: tuple[Path, StartPlaying], progress: Progress) -> Hosting | _Failure:
        try:
            return _serve(*order)
        except Exception as fault:
            return _Failure("play_failed", finding_for(fault).message)


def _serve(path: Path, options: StartPlaying) -> Hosting | _Failure:
    from spm.pipeline.playing import PlayedEdition
    from spm.web.play.invitations import lan_addresses
    from spm.web.play.serving import serve_games

    played = PlayedEdition(path, language=options.language)
    atexit.register(played.close)
    only_reader = options.reader or played.outcome().edition.lone_deck
    if played.errors() and played.outcome().edition.translation:
        return _Failure("play_untranslated")
    if not played.can_be_served(only_reader=only_reader):
        return _Failure("play_faulty")
    if options.lan and not lan_addresses():
        return _Failure("no_network")
    try:
        server = serve_games(played, None, lan=options.lan, only_reader=only_reader)
    except CallError:
        return _Failure("games_taken")

    def draw_the_board() -> None:
        # A fault is told when a game is started.
        with suppress(Exception):
            played.for_a_game()

    if not only_reader:
        threading.Thread(target=draw_the_board).start()
    return Hosting(server.address, options)
