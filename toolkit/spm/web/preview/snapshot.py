"""One good reading of an edition: its plan, what is found about it, and which cards differ from the reading before.

Neither Pango nor PDFium may be used by two threads at once, so use it from one.
"""

import time
from dataclasses import replace

from spm.model import Edition, Finding, PrintSettings
from spm.pipeline.outcome import Outcome
from spm.pipeline.releases import Releases
from spm.printing.faces.cards import faces_of
from spm.printing.faces.documents import Document
from spm.printing.paper.face import Face
from spm.printing.plan.baseline import Baseline
from spm.printing.plan.findings import layout_findings, template_findings
from spm.printing.plan.fit_findings import once_each
from spm.printing.plan.planner import Planner
from spm.printing.render.renderer import Renderer
from spm.printing.theme.theme import Theme
from spm.web.preview.items import PreviewItem, preview_items
from spm.web.preview.png import png_of

# A card with one of these errors can still be drawn, and seeing it is the quickest way to understand the error.
_DRAWABLE = ("does-not-fit", "no-font-has-it", "hidden-text", "blank-picture")
_BATCH = 3
_QUICK = 24
"""So many doubtful faces are laid out before a save is shown. More are left for the idle time after it."""


class Snapshot:
    """`changed` lists the cards that differ, those with an edited entry first. `edited` is the first such card.

    What a build would find is known only once everything is laid out, which `check_some` does a little at a time.
    """

    def __init__(self, outcome: Outcome, settings: PrintSettings, earlier: "Snapshot | None") -> None:
        self.edition: Edition = outcome.edition
        theme = Theme.of(self.edition, ink_saver=settings.ink_saver)
        same = earlier and earlier._renderer.theme == theme
        self._renderer: Renderer = earlier._renderer if earlier and same else Renderer(theme.frozen(), jobs=1)
        baseline = Baseline(release=Releases(self.edition).newest())
        self._planner = Planner(self.edition.without_drafts(), settings, self._renderer, baseline=baseline)
        # Drafts get cards of their own, so that the other cards are those of a build.
        drafts = tuple(question for question in self.edition.questions if question.status != "ready")
        only_drafts = replace(self.edition, questions=drafts, recipes=(), chance=(), ingredients=(), categories=())
        self._drafts = Planner(only_drafts, settings, self._renderer).plan.decks["questions"] if drafts else ()
        self._general = [*outcome.findings, *outcome.advice, *template_findings(self.edition, theme)]
        self._earlier = earlier
        self.changed: list[PreviewItem] = []
        self.edited: PreviewItem | None = None
        self.time = time.strftime("%H:%M:%S")
        self.number: int = 0
        self._doubtful: list[Face] = []
        while len(doubtful := self._planner.doubtful()) <= _QUICK:
            self._renderer.draw(doubtful)
            if not self._planner.refit():
                break
        self._take_plan()
        if earlier:
            earlier._earlier = None

    @property
    def findings(self) -> list[Finding]:
        return once_each([*self._general, *self._found])

    @property
    def is_checked(self) -> bool:
        return not (self._doubtful or self._unchecked)

    def check_some(self) -> bool:
        """Lay out a few more faces, and say whether that brought news: other cards, a finding, or the end."""
        if self._doubtful:
            batch, self._doubtful = self._doubtful[: 2 * _BATCH], self._doubtful[2 * _BATCH :]
            self._renderer.draw(batch)
            if self._doubtful or not self._planner.refit():
                return self.is_checked
            self._take_plan()
            return True
        return self._check(self._unchecked[:_BATCH]) or self.is_checked

    def template_errors(self) -> list[Finding]:
        """What stops cards from being drawn at all. One card of each deck that has changed is tried."""
        cards = [each for each in reversed(self._unchecked) if isinstance(each, PreviewItem) and each.card]
        self._check(list({item.deck: item for item in cards}.values()))
        return [finding for finding in self.findings if finding.severity == "error" and finding.code not in _DRAWABLE]

    def png(self, face: Face, dpi: float) -> bytes | None:
        return png_of(self._renderer[face], dpi)

    def _take_plan(self) -> None:
        plan = self.plan = self._planner.plan
        self.items = preview_items(plan, self._drafts)
        self.faces = {key: face for item in self.items for key, face in item.faces}
        self._doubtful = self._planner.doubtful()
        self._found: list[Finding] = []
        if self._earlier:
            self._compare(self._earlier)
        order = {item.id: number for number, item in enumerate(self.changed)}
        cards = [item for item in self.items if item.card]
        cards.sort(key=lambda item: (order.get(item.id, len(order)), item.is_inherited))
        own = [item for item in cards if item.id in order or not item.is_inherited]
        self._unchecked: list[PreviewItem | Document] = [*own, *plan.documents, *cards[len(own) :]]
        # What is laid out already costs next to nothing to look at again, and its lines may have moved.
        self._check([each for each in self._unchecked if all(face in self._renderer for face in _faces(each))])

    def _check(self, batch: list[PreviewItem | Document]) -> bool:
        done = set(map(id, batch))
        self._unchecked = [each for each in self._unchecked if id(each) not in done]
        cards = [each.card for each in batch if isinstance(each, PreviewItem) and each.card]
        documents = [each for each in batch if isinstance(each, Document)]
        found = layout_findings(cards, documents, self._renderer, self.edition)
        if self._doubtful:
            # Questions may yet be moved off a card that is too full.
            found = [finding for finding in found if finding.code != "does-not-fit"]
            self._unchecked += batch
        # A build leaves drafts out, so nothing about them is an error yet.
        drafts = {entry.where(path) for card in self._drafts for entry in card.entries for path in entry.origin.fields}
        self._found += [replace(it, severity="warning") if it.location in drafts else it for it in found]
        return bool(found)

    def _compare(self, earlier: "Snapshot") -> None:
        drawn = {item.keys for item in earlier.items}
        if drawn == {item.keys for item in self.items}:
            marked = {item.keys for item in earlier.changed}
            self.changed, self.edited = [item for item in self.items if item.keys in marked], None
            self.time, self.number = earlier.time, earlier.number
            return
        self.number = earlier.number + 1
        written = {ascii(entry) for item in earlier.items for entry in item.entries}
        different = [item for item in self.items if item.keys not in drawn]
        edited = {item.id for item in different if not written.issuperset(map(ascii, item.entries))}
        # Where a new title or template has changed every card, none stands out.
        stands_out = edited or len(different) < len(self.items)
        self.changed = sorted(different, key=lambda item: item.id not in edited) if stands_out else []
        self.edited = self.changed[0] if edited else None


def _faces(thing: PreviewItem | Document) -> list[Face]:
    return list(thing.faces) if isinstance(thing, Document) else faces_of([thing.card] if thing.card else [])
