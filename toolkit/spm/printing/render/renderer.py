"""Getting faces drawn: from the cache if it has them, else by one of the two typesetters, on several processes."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial

from spm.model import Progress, unwatched
from spm.printing.paper.checksum import digest
from spm.printing.paper.face import Face, Rendering
from spm.printing.render.cache import Cache, CacheMode, is_sound
from spm.printing.render.direct.cards import set_card
from spm.printing.render.direct.specimen import TEMPLATES, Specimen, besides_texts, specimen_of
from spm.printing.render.font_folder import font_folder
from spm.printing.render.memory import Memory
from spm.printing.render.pango import typeset
from spm.printing.theme.reads import reads_of
from spm.printing.theme.theme import Theme, toolchain
from spm.workers import Worker, if_forked, spread

BATCH = 24
"""Faces to a document: enough to share the cost of starting one, few enough to keep memory low."""
_WORTH_A_POOL = 40
_FACES_TO_A_FLOW = 10
_DIRECT_BATCH, _DIRECT_WORTH_A_POOL = 250, 1000


class Renderer:
    """Draws faces in one theme, and remembers each rendering for as long as it lives.

    With `cache="read"` it writes nothing to the user's cache, and with `cache="off"` it leaves it alone.
    With `direct=False`, WeasyPrint lays out the question cards too.
    """

    def __init__(
        self,
        theme: Theme,
        *,
        cache: CacheMode = "on",
        jobs: int | None = None,
        progress: Progress = unwatched,
        ready: Worker | None = None,
        memory: Memory | None = None,
        direct: bool = True,
    ) -> None:
        self.theme, self.memory = theme, memory or Memory()
        self.cache, self._cache_mode = Cache(cache), cache
        self._processes, self._progress = jobs, progress
        self.ready, self._direct = ready, direct
        self._reads = lru_cache(maxsize=None)(partial(reads_of, theme))
        self._renderings: dict[str, Rendering] = {}
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._done = self._total = 0
        self.taken: Callable[[], int] = int
        """How many of the jobs are at other work."""

    def __contains__(self, face: Face) -> bool:
        """Whether it has been laid out."""
        return face.key in self._renderings

    def __getitem__(self, face: Face) -> Rendering:
        if face.key not in self._renderings:
            self.draw([face])
        return self._renderings[face.key]

    def draw(self, faces: Iterable[Face]) -> None:
        """Draw many at once, which is far quicker than one by one."""
        if not (wanted := self._not_kept(faces)):
            return
        cards = _by_specimen(filter(self._is_direct, wanted))
        specimens = self._not_kept(specimen for specimen, _ in cards)
        others = [face for face in wanted if not self._is_direct(face)]
        self._done, self._total = 0, len(wanted)
        # The workers go on to the other faces while this process sets the cards.
        laying = self._typeset(specimens, others)
        while not all(face in self for face in specimens):
            next(laying)
        for specimen, alike in cards:
            self._set_directly(alike, self[specimen])
        list(laying)
        list(self._typeset([], [face for face in wanted if face not in self]))
        made = {self._key(face): self[face] for face in (*specimens, *wanted)}
        self.cache.keep(made)
        self._remember(made)

    def is_repeatable(self) -> bool:
        """Whether all that it has drawn follows from the faces and the theme alone."""
        return all(map(_is_repeatable, self._renderings.values()))

    def passed(self, test: str) -> frozenset[str]:
        """The keys of the drawings that passed this test when the edition was last built."""
        ledger = self._ledger(test)
        return frozenset(self.memory.get(ledger) or self.cache.recall_value(ledger) or ())

    def note_passed(self, test: str, faces: Iterable[Face]) -> None:
        ledger, keys = self._ledger(test), frozenset(page.key for face in faces for page in self[face].pages)
        self.memory.put(ledger, keys)
        self.cache.keep_value(ledger, keys)

    def _ledger(self, test: str) -> str:
        return digest(test, toolchain(), *map(str, self.theme.folders))

    def _key(self, face: Face) -> str:
        return self._reads(face.template).key + face.key

    def _is_direct(self, face: Face) -> bool:
        return self._direct and face.template in TEMPLATES and not self._reads(face.template).is_own

    def _not_kept(self, faces: Iterable[Face]) -> list[Face]:
        """Take what the memory and the cache have, and give the other faces, each once."""
        wanted = {}
        for face in faces:
            if face.key not in self._renderings:
                if rendering := self.memory.get(key := self._key(face)):
                    self._renderings[face.key] = rendering
                else:
                    wanted[key] = face
        recalled = self.cache.recall(wanted) if wanted else {}
        self._renderings.update((wanted.pop(key).key, rendering) for key, rendering in recalled.items())
        self._remember(recalled)
        return list(wanted.values())

    def _remember(self, renderings: dict[str, Rendering]) -> None:
        for key, rendering in renderings.items():
            # Only the cache checks that the further files which were read are unchanged.
            if _is_repeatable(rendering):
                self.memory.put(key, rendering)

    def _set_directly(self, faces: list[Face], specimen: Rendering) -> None:
        if not (is_sound(specimen) and specimen.measures):
            return
        starts = range(0, len(faces), _DIRECT_BATCH)
        processes = if_forked(self._processes) if len(faces) >= _DIRECT_WORTH_A_POOL else 1
        results = spread(_set_batch, (faces, Specimen(specimen), self.theme.language), starts, processes)
        for start, renderings in zip(starts, results, strict=True):
            self._take(faces[start : start + _DIRECT_BATCH], renderings)

    def _typeset(self, first: list[Face], then: list[Face]) -> Iterator[None]:
        """Yields after each batch."""
        batches = [*_batches(first), *_batches(then)]
        if not batches:
            return
        # A process goes on with its typesetter for as long as the theme and this folder stay the same.
        kept = "font folder", self.theme.key
        if self._scratch is None:
            self._scratch = self.memory.get(kept) or font_folder()
            self.memory.put(kept, self._scratch)
        work = sum(_FACES_TO_A_FLOW if face.flows else 1 for face in then)
        processes = self._processes if work >= _WORTH_A_POOL else 1
        setting = self.theme, self._scratch.name, self._cache_mode
        results = spread(_typeset_batch, setting, batches, processes, self.ready, self.taken, warm_up=[])
        for batch, renderings in zip(batches, results, strict=True):
            self._take(batch, renderings)
            if processes != 1 or not all(map(_is_repeatable, renderings)):
                # Workers leave their fonts in it, and a typesetter would remember a file that may change.
                self.memory.put(kept, None)
            yield

    def _take(self, faces: Sequence[Face], renderings: Sequence[Rendering | None]) -> None:
        for face, rendering in zip(faces, renderings, strict=True):
            if rendering:
                self._renderings[face.key] = rendering
                self._done += not face.specimen
        self._progress("Laying out", self._done, self._total)


def _is_repeatable(rendering: Rendering) -> bool:
    return is_sound(rendering) and not rendering.reads


def _by_specimen(faces: Iterable[Face]) -> list[tuple[Face, list[Face]]]:
    groups: dict[object, list[Face]] = defaultdict(list)
    for face in faces:
        groups[face.kind, repr(besides_texts(face))].append(face)
    return [(specimen_of(alike[0]), alike) for alike in groups.values()]


def _set_batch(cards: tuple[list[Face], Specimen, str], start: int) -> list[Rendering | None]:
    faces, specimen, language = cards
    return [set_card(face, specimen, language) for face in faces[start : start + _DIRECT_BATCH]]


def _typeset_batch(setting: tuple[Theme, str, CacheMode], faces: Sequence[Face]) -> list[Rendering]:
    from spm.printing.render.photo_cache import photo_cache

    theme, scratch, cache = setting
    with photo_cache(cache):
        return typeset((theme, scratch), faces)


def _batches(faces: list[Face]) -> Iterator[list[Face]]:
    """The rarest kinds come first: they are the board and the rulebook, which take longest."""
    kinds: dict[object, list[Face]] = defaultdict(list)
    for face in faces:
        kinds[face.kind].append(face)
    for alike in sorted(kinds.values(), key=len):
        count = len(alike) if alike[0].flows else -(-len(alike) // BATCH)
        yield from (alike[len(alike) * n // count : len(alike) * (n + 1) // count] for n in range(count))
