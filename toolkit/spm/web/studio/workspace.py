"""One edition in the studio: its files, what is known about them, and all that is under way."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

from spm.content.loader import collection_paused
from spm.model import Edition
from spm.web.preview.live import LivePreview
from spm.web.server.pages import page_words
from spm.web.server.updates import Updates
from spm.web.studio.answers import Done
from spm.web.studio.card_preview import CardPreview
from spm.web.studio.changes import ChangeSet
from spm.web.studio.child import Child
from spm.web.studio.file_edits import FileEdits
from spm.web.studio.history import History
from spm.web.studio.inherited import Inherited
from spm.web.studio.jobs import Jobs
from spm.web.studio.own_decks import OwnDecks
from spm.web.studio.peoples_results import PeoplesResults
from spm.web.studio.play_button import PlayButton
from spm.web.studio.refusals import RefusalError
from spm.web.studio.requests import Write
from spm.web.studio.results import KeptResults
from spm.web.studio.tasks import Task, in_the_background
from spm.web.studio.translations import Translations
from spm.web.studio.uploads import Uploads

_MOST_REQUESTS = 5000
_CHECK_EVERY = 0.3


class Workspace:
    """`lock` is held while the rows are read or the files are written. Nothing runs by itself before `run`."""

    def __init__(self, path: Path, updates: Updates) -> None:
        self.updates, self.lock = updates, threading.RLock()
        self.own = OwnDecks(path)
        self.inherited = Inherited(self.own)
        self.history = History(self.own.folder)
        self.uploads = Uploads(self.own, self.history)
        self.jobs = Jobs(path, self.own.folder, updates.announce)
        self.live = LivePreview(path, is_studio=True)
        self.results = KeptResults(self.live, self.own, self.inherited)
        self.translations = Translations(self.own, self.history, self.live)
        self.cards = CardPreview(self.own, self.inherited, self.results, self.translations)
        self.play = PlayButton(path, updates.announce)
        self.people = PeoplesResults(path, self.results, self.lock)
        self.live.on_change, self.live.on_result = self._on_change, self._on_result
        self._checker = Child(in_the_background)
        self._carried_out: dict[str, Done] = {}

    @property
    def edition(self) -> Edition:
        return self.live.outcome.edition if self.live.outcome else Edition(folders=(self.own.folder,))

    def run(self) -> NoReturn:
        try:
            self.cards.child.start()
            threading.Thread(target=self._keep_checking, daemon=True).start()
            threading.Thread(target=self._follow_games, daemon=True).start()
            self.live.run()
        finally:
            self.close()

    def close(self) -> None:
        for child in (self.jobs.child, self.cards.child, self.play.child, self._checker):
            child.close()

    def once(self, request: Write, work: Callable[[], Done]) -> Done:
        """A request that comes again gets the answer that it got the first time."""
        with self.lock:
            if done := self._carried_out.get(request.request):
                return done
            done = work()
            if request.request and not done.conflicts:
                self._carried_out[request.request] = done
                if len(self._carried_out) > _MOST_REQUESTS:
                    del self._carried_out[next(iter(self._carried_out))]
            return done

    @contextmanager
    def writing(self) -> Iterator[None]:
        """The rows are those of the files at its start, and again at its end."""
        with self.lock, collection_paused():
            if not self.own.path.exists():
                raise RefusalError("moved", name=self.own.path.name)
            self.live.give_way()
            self.own.refresh()
            try:
                yield
            finally:
                self.live.give_way()
                self.own.refresh()
                self.updates.announce()

    def change(self, make: Callable[[ChangeSet], None], label: str, group: str = "") -> Done:
        """Write what `make` does to the rows as one step, unless there are conflicts."""
        with self.writing():
            changes = ChangeSet(self.own, self.inherited, str(page_words(self.live.language)["table"]["copy"]))
            make(changes)
            if changes.conflicts:
                return Done(conflicts=changes.conflicts, ids=changes.found)
            edits = FileEdits(changes, self.own, self.edition.folders[1:])
            step = self.history.write(label, edits.rewrites, group)
            self.own.refresh(edits.files, edits.ids)
            return Done(step=step, ids=changes.found, renamed=changes.renamed)

    def _keep_checking(self) -> None:
        """Run `spm check` whenever the editor has paused, and nothing quicker has found an error."""
        while True:
            time.sleep(_CHECK_EVERY)
            with self.lock:
                outcome = self.results.outcome if self.results.is_laid_out else None
                if not outcome or self.results.verdict != "pending":
                    continue
            with suppress(RefusalError):
                checked = self._checker.run(Task("check", self.own.path))
                with self.lock:
                    self.own.refresh()
                    self.results.take_check(outcome, checked.findings)
                    self.translations.unfinished = checked.details.get("unfinished", {})
                self.updates.announce()

    def _follow_games(self) -> None:
        """Each move changes a saved game, so reading them is held to a tenth of the time."""
        while True:
            time.sleep(_CHECK_EVERY + 9 * self.people.seconds)
            if self.people.follow():
                self.updates.announce()

    def _on_change(self) -> None:
        with self.lock, collection_paused():
            self.own.refresh()
            self.results.begin()
        self.updates.announce()

    def _on_result(self) -> None:
        with self.lock:
            self.results.follow()
        self.updates.announce()
