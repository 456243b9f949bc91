"""One entry's card and findings, from what stands in its form, however large the edition is."""

import base64
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from spm.checks.ignoring import without_ignored
from spm.checks.lints import lints
from spm.checks.proofs import proofs
from spm.content.deck import read_deck
from spm.content.edit import Add, DeckFile, Set
from spm.content.loader import Reading
from spm.content.pictures import PictureFinder
from spm.content.schema.published import schema_of
from spm.model import Edition, Entry, Finding, Location, Picture, PrintSettings, Question, fold
from spm.pipeline.ordering import Order
from spm.pipeline.validation import lexicon_for, linted
from spm.printing.faces.cards import PrintedCard
from spm.printing.faces.question_cards import QuestionCards
from spm.printing.paper.face import Face
from spm.printing.paper.sizes import card_of
from spm.printing.plan.findings import layout_findings
from spm.printing.plan.planner import Planner
from spm.printing.render.renderer import Renderer
from spm.printing.theme.theme import Theme
from spm.printing.theme.typefaces import lacking
from spm.web.preview.findings import Describer
from spm.web.preview.live import PIXELS
from spm.web.preview.png import png_of
from spm.web.studio.answers import Drawn, RowFinding
from spm.web.studio.results import card_to_make, cell_of
from spm.web.studio.rows import SINGLE
from spm.web.studio.values import as_written

_DOCUMENTS = {"edition": "rules", "board": "board", "pawns": "pieces", "cameraman": "pieces"}
_MOST_KEPT = 400
TYPED = "typed.po"


@dataclass(frozen=True, slots=True)
class CardOrder:
    """`edition` has no questions but the others on the card. The entry takes the place `index` in its list.

    Until the `results` have another number, the edition's templates are taken to be as they were.
    """

    edition: Edition
    deck: str
    data: dict[str, Any]
    index: int
    beside: Path
    draw: bool = True
    results: int = -1


@dataclass(frozen=True, slots=True)
class TranslatedCard:
    """A finding at a line of the file TYPED is about that one of the `fields`. Without a `deck`, nothing is drawn."""

    edition: Edition
    deck: str
    entry: Entry | None
    fields: list[str]
    findings: list[Finding]


class CardDrawer:
    def __init__(self) -> None:
        self._renderer: Renderer | None = None
        self._results: int | None = None
        self._pictures: dict[str, str] = {}
        self._scratch = tempfile.TemporaryDirectory()

    def draw(self, order: CardOrder) -> Drawn:
        file, entry, findings = self._read(order)
        edition, faces = order.edition, list[Face]()
        if entry is not None:
            edition = _with(order, entry)
            # No proof about the rest of the game points at a question.
            findings += proofs(replace(edition, lone_deck=order.deck == "questions"), drafts=True)
            findings += lints(edition, lacking, lexicon_for(edition.language))
        if order.draw and (entry is not None or order.deck == "edition"):
            faces = self._faces(edition, order.deck, entry, order.results, findings)
        own = [it for it in without_ignored(edition, findings) if it.location.file == str(file.path)]
        paths = {finding: file.path_at(finding.location.line, finding.location.column) for finding in own}
        return self._drawn(
            faces,
            [in_form(it, [step for step in path[1:] if isinstance(step, str)], order) for it, path in paths.items()],
        )

    def draw_translated(self, card: TranslatedCard) -> Drawn:
        edition = card.edition
        findings = [*card.findings, *linted(Reading(edition))]
        faces = self._faces(edition, card.deck, card.entry, None, findings) if card.deck else []
        describer = Describer(edition.folders[0], edition.translation.source_language if edition.translation else None)
        shown = [
            RowFinding(**asdict(describer.finding(replace(it, fix=None))), field=[card.fields[it.location.line - 1]])
            for it in without_ignored(edition, findings)
            if it.location.file == TYPED
        ]
        return self._drawn(faces, shown)

    def _faces(
        self, edition: Edition, deck: str, entry: Any, results: int | None, findings: list[Finding]
    ) -> list[Face]:
        settings = Order().settings(edition, {})
        renderer = self._renderer_for(edition, settings, results)
        if deck in _DOCUMENTS:
            documents = Planner(_drawable(edition), settings, renderer).plan.documents
            return [each.faces[0] for each in documents if each.part == _DOCUMENTS[deck]][:1]
        if not (card := _card(edition, deck, entry, settings, renderer)):
            return []
        findings += layout_findings([card], [], renderer, edition)
        return [card.front, card.back]

    def _drawn(self, faces: list[Face], findings: list[RowFinding]) -> Drawn:
        pictures = [picture for face in faces if (picture := self._picture(face))]
        return Drawn(pictures, faces[0].size.width / faces[0].size.height if faces else None, findings)

    def _read(self, order: CardOrder) -> tuple[DeckFile, Any, list[Finding]]:
        """Through a file of its own, so that it is read just as it will be once it is saved."""
        empty = DeckFile(Path(self._scratch.name, "entry.yaml"), None)
        if order.deck == "edition" or not order.data:
            return empty, None, []
        value = as_written(order.data, schema_of(order.deck))
        file = empty.edited([Set((order.deck,), value) if order.deck in SINGLE else Add((order.deck,), value)])
        file.path.write_bytes(file.content or b"")
        pictures = _AnyFolderFinder(order.edition.folders, order.beside)
        deck = read_deck(file.path, order.edition.folders[0], pictures=pictures)
        return file, next(iter(deck.entries.get(order.deck, ())), None), deck.findings

    def _renderer_for(self, edition: Edition, settings: PrintSettings, results: int | None) -> Renderer:
        if self._renderer and results is not None and results == self._results:
            return self._renderer
        self._results = results
        theme = Theme.of(edition, ink_saver=settings.ink_saver)
        if not self._renderer or self._renderer.theme != theme or len(self._pictures) > _MOST_KEPT:
            # Half-typed texts are not worth a place in the user's cache.
            self._renderer, self._pictures = Renderer(theme.frozen(), cache="read", jobs=1), {}
        return self._renderer

    def _picture(self, face: Face) -> str:
        assert self._renderer
        if face.key not in self._pictures:
            pixels = PIXELS if face.template.startswith(("cards/", "children/")) else 2 * PIXELS
            png = png_of(self._renderer[face], pixels / face.size.width * 25.4)
            self._pictures[face.key] = f"data:image/png;base64,{base64.b64encode(png).decode()}" if png else ""
        return self._pictures[face.key]


class _AnyFolderFinder(PictureFinder):
    """Looks where the entry's real file lies, and in inherited editions too, whose pictures a save will copy."""

    def __init__(self, folders: Sequence[Path], beside: Path) -> None:
        super().__init__(folders[0])
        self._bases, self._beside = folders[1:], beside

    def find(self, name: str, beside: Path, place: Location, findings: list[Finding]) -> Picture | None:
        faults: list[Finding] = []
        own = super().find(name, self._beside, place, faults)
        inherited = (PictureFinder(base).find(name, base, place, []) for base in self._bases)
        found = own or next(filter(None, inherited), None)
        findings += faults if own or not found else []
        return found


def _with(order: CardOrder, entry: Any) -> Edition:
    if order.deck not in SINGLE:
        others = getattr(order.edition, order.deck)
        entry = (*others[: order.index], entry, *others[order.index :])
    return replace(order.edition, **{order.deck: entry})


def _drawable(edition: Edition) -> Edition:
    """Less what an error elsewhere keeps from being drawn."""
    known = {fold(category.name) for category in edition.categories}
    return replace(edition, ingredients=tuple(it for it in edition.ingredients if fold(it.category) in known))


def _card(edition: Edition, deck: str, entry: Any, settings: PrintSettings, renderer: Renderer) -> PrintedCard | None:
    if isinstance(entry, Question):
        maker = QuestionCards(edition, renderer.theme, card_of(settings, "questions"))
        shared = maker.card([entry] if entry.has_own_card else edition.questions)
        renderer.draw([shared.front, shared.back])
        # A build moves questions off a card that is too full.
        return maker.card([entry]) if renderer[shared.front].misfit or renderer[shared.back].misfit else shared
    alone: dict[str, Any] = {"questions": (), "recipes": (), "chance": ()}
    if deck == "categories":
        entry, alone["ingredients"] = replace(entry, portals=1), ()
    elif deck != "recipes":
        entry = replace(entry, copies=1)
    alone[deck] = (entry,)
    planner = Planner(_drawable(replace(edition, **alone)), settings, renderer)
    renderer.draw(planner.doubtful())
    planner.refit()
    return next((card for cards in planner.plan.decks.values() for card in cards if card.entries[0] is entry), None)


def in_form(finding: Finding, field: list[str], order: CardOrder) -> RowFinding:
    """With no place, since the lines of the scratch file mean nothing to the editor."""
    shown = Describer(order.beside, order.edition.language).finding(finding)
    shown.place = ""
    return RowFinding(**asdict(shown), field=field, cell=cell_of(finding), card=card_to_make(finding))
