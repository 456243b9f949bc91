"""Choosing what a build prints: all that was asked for, or of that only what differs from an earlier print."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from spm.model import HouseRules
from spm.model.phrasing import counted, listed
from spm.printing.faces.cards import PrintedCard
from spm.printing.faces.documents import Document
from spm.printing.plan.fingerprints import Fingerprint, Fingerprinter
from spm.printing.plan.in_print import InPrint
from spm.printing.plan.manifest import JsonObject, Manifest, card_record, settings_record
from spm.printing.plan.print_plan import PrintPlan
from spm.printing.plan.release import Release

# Why a document is printed again. A part's name stands for a change in what it says.
_REASONS = {
    "asked": "you asked for it",
    "new": "it was not in the earlier print",
    "outgrown": "there are more cards than the old box holds",
    "look": "your templates or words for it have changed",
    "board": "its map, categories, title, rules or cameraman have changed",
    "pieces": "the title or the pawns have changed",
    "rules": "what it says of the game has changed",
    "cookbook": "its recipes, title or cover have changed",
    "boxes": "the title or the cover has changed",
}


@dataclass(slots=True)
class Selection:
    """What is printed, with a manifest that lacks only the files. A reprint gives `reasons`, by part.

    `causes` are the reasons as data, and `notices` are kept by their case.
    """

    manifest: Manifest
    decks: dict[str, list[PrintedCard]] = field(default_factory=dict)
    documents: list[Document] = field(default_factory=list)
    reasons: dict[str, str] = field(default_factory=dict)
    causes: dict[str, list[JsonObject]] = field(default_factory=dict)
    notices: dict[str, str] = field(default_factory=dict)


def select(plan: PrintPlan, parts: Collection[str], forced: Collection[str], prints: Fingerprinter) -> Selection:
    """Of the `parts`, a reprint leaves out what has not changed, except the documents that are `forced`."""
    selection, earlier = Selection(Manifest(plan.target, settings_record(plan.settings))), plan.baseline.earlier
    decks = {deck: list(cards) for deck, cards in plan.decks.items() if deck in parts}
    documents = plan.documents_among(parts)
    if "cookbook" in forced and not plan.cookbook:
        selection.notices["no-cookbook"] = (
            "There is no cookbook, since every recipe fits on its card. "
            "To get one, give a recipe a story, or its method as a list of steps."
        )
    if earlier is None:
        selection.decks, selection.documents = decks, documents
    else:
        _select_cards(selection, decks, InPrint(earlier), prints)
        _select_documents(selection, plan, documents, forced, earlier, prints)
    selection.decks = {deck: cards for deck, cards in selection.decks.items() if cards}
    for document in selection.documents:
        _note(selection.manifest, document, prints.of(document))
    if isinstance(earlier, Release):
        from spm.printing.plan.errata import errata

        discard = selection.manifest.discard
        selection.documents += errata(plan, earlier, selection.decks, discard, selection.documents, is_all=not forced)
    return selection


def whole_manifest(plan: PrintPlan, prints: Fingerprinter) -> Manifest:
    """What the editor has once all of the plan is printed, in whatever files."""
    manifest = Manifest(plan.target, settings_record(plan.settings), documents={})
    manifest.cards = [card_record(card, prints) for cards in plan.decks.values() for card in cards]
    for document in plan.documents:
        _note(manifest, document, prints.of(document))
    return manifest


def _select_cards(
    selection: Selection, decks: dict[str, list[PrintedCard]], in_print: InPrint, prints: Fingerprinter
) -> None:
    manifest = selection.manifest
    for deck, cards in decks.items():
        new = selection.decks[deck] = []
        for card in cards:
            if record := in_print.take(deck, fingerprint := prints.of(card)):
                plain = {key: value for key, value in record.items() if key not in Fingerprint._fields}
                manifest.kept.append(plain | fingerprint.as_record())
            else:
                new.append(card)
        restyled = Counter(in_print.has_content(deck, prints.of(card)) for card in new)
        causes = {False: "new or changed", True: "changed by your templates or words"}
        if new:
            reasons = (f"{counted(restyled[kind], 'card')} {cause}" for kind, cause in causes.items() if restyled[kind])
            selection.reasons[deck] = listed(reasons, "and")
            selection.causes[deck] = [
                {"case": "restyled" if kind else "changed", "count": restyled[kind]}
                for kind in causes
                if restyled[kind]
            ]
    manifest.kept += [record for record in in_print.left() if record["deck"] not in decks]
    manifest.discard = [record for record in in_print.left() if record["deck"] in decks]


def _select_documents(
    selection: Selection,
    plan: PrintPlan,
    documents: list[Document],
    forced: Collection[str],
    earlier: Manifest,
    prints: Fingerprinter,
) -> None:
    manifest = selection.manifest
    manifest.board, manifest.documents = earlier.board, dict(earlier.documents or {})
    if earlier.documents is None:
        manifest.documents = _inferred(plan, earlier, prints)
    for document in documents:
        record, now = manifest.documents.get(document.name), prints.of(document)
        if reason := _reason(document, now, record) or "asked" * (document.part in forced):
            selection.documents.append(document)
            selection.reasons.setdefault(document.part, _REASONS[reason])
            selection.causes.setdefault(document.part, [{"case": reason}])
        elif record and record.get("counts", "") != document.counts:
            selection.notices["rulebook-kept"] = (
                "The rulebook is not printed again, since only the numbers of cards in it have changed. "
                "To print it, build with --only rules."
            )
        elif record and document.part != "boxes":
            _note(manifest, document, now)


def _reason(document: Document, now: Fingerprint, record: JsonObject | None) -> str:
    if record is None:
        return "new"
    before = Fingerprint.recorded(record)
    if document.cards > record.get("room", 0):
        return "outgrown"
    # Other numbers give another look, which then says nothing about the templates.
    renumbered = (record.get("counts", ""), record.get("cards", 0)) != (document.counts, document.cards)
    if before.matches(now) or (renumbered and before.digest == now.digest and before.agrees_on_later(now)):
        return ""
    return "look" if before.says_the_same(now) else document.part


def _note(manifest: Manifest, document: Document, fingerprint: Fingerprint) -> None:
    numbers = {"counts": document.counts, "cards": document.cards, "room": document.room}
    record = fingerprint.as_record() | {key: value for key, value in numbers.items() if value}
    manifest.documents = (manifest.documents or {}) | {document.name: record}
    if document.part == "board":
        manifest.board = document.digest


def _inferred(plan: PrintPlan, earlier: Manifest, prints: Fingerprinter) -> dict[str, JsonObject]:
    """A manifest of the first release lists no documents but the board, so its cards must tell about the others.

    If any card is just as it was, then so are the title and the templates that all parts share.
    """
    records = [record for record in InPrint(earlier).left() if record["deck"] != "questions" or plan.edition.lone_deck]
    recorded = {record["digest"] for record in records}
    cards = [card for deck in plan.decks.values() for card in deck]
    unchanged = not records or any(card.digest in recorded for card in cards)
    had_no_templates = any(card.content in recorded for card in cards)
    has_newer_rules = plan.edition.rules != HouseRules() or any(card.for_children for card in cards)
    inferred = Manifest(documents={})
    for document in plan.documents:
        if document.part == "board":
            if earlier.board:
                _note(inferred, document, Fingerprint(earlier.board, earlier.board))
        elif document.name in ("cookbook", "boxes/children"):
            # The first release printed none.
            continue
        elif document.part == "rules" and has_newer_rules:
            _note(inferred, document, Fingerprint("", ""))
        elif unchanged:
            _note(inferred, document, prints.of(document))
        else:
            _note(inferred, document, Fingerprint("", document.content * had_no_templates))
    return inferred.documents or {}
