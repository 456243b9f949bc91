"""The errata: a slip that tells the owner of a release which cards to swap, and why."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from spm.model.change import EntryChange
from spm.model.markup import plain
from spm.printing.faces.cards import DECKS, PrintedCard
from spm.printing.faces.documents import Document
from spm.printing.paper import sizes
from spm.printing.paper.face import Face
from spm.printing.plan.manifest import JsonObject
from spm.printing.plan.print_plan import PrintPlan
from spm.printing.plan.release import Release
from spm.printing.plan.swaps import Swap, SwapReason, swaps

_MARGIN, _TYPE_SIZE = 14.0, 10
_QUOTED = ("question", "answer", "choices", "accept", "note", "name", "text", "title", "category", "copies")
"""The fields whose old and new values are printed. Each has its word under `errata.fields`."""
_UNPRINTED = {
    *("id", "author", "tags", "status", "source", "checked", "expires", "only_in", "formerly", "ignore"),
    *("topic", "difficulty", "story"),
}
_MOST_LISTED = 6
"""A longer list of cards that makes up a whole deck is given as one row."""


def errata(
    plan: PrintPlan,
    release: Release,
    printed: Mapping[str, Sequence[PrintedCard]],
    discard: Sequence[JsonObject],
    documents: Sequence[Document],
) -> list[Document]:
    """None if nothing is to be swapped. What the release never had in print is no correction of it."""
    had = set(DECKS) if release.pack else {record["deck"] for record in release.cards}
    every = [swap for swap in swaps(printed, discard, plan.baseline.changes) if swap.deck in had]
    decks = [
        {"deck": deck, "rows": _rows(of_deck, len(plan.decks[deck]))}
        for deck in DECKS
        if (of_deck := [swap for swap in every if swap.deck == deck])
    ]
    recorded = release.documents or {}
    is_whole = "rules" in recorded
    parts = list(dict.fromkeys(each.part for each in documents if is_whole or each.name in recorded))
    if not decks and not parts:
        return []
    result = plan.release_name
    context = {
        "title": plan.baseline.pack.title if plan.baseline.pack else plan.theme.title,
        "since": release.name,
        "result": result.name if result and result.name != release.name and not result.changed else "",
        "decks": decks,
        "parts": parts,
    }
    paper = sizes.paper(plan.settings.paper).size
    face = Face("errata/slip.html", context, paper, (_TYPE_SIZE,), bleed=0, margin=_MARGIN, flows=True)
    return [Document("errata", "errata", (face,), face.key, face.key)]


def _rows(of_deck: Sequence[Swap], cards_in_deck: int) -> list[dict[str, Any]]:
    rows = [
        {
            "out": _cards([str(record.get("name", record["id"])) for record in swap.old]),
            "in": _cards([card.name or card.id for card in swap.new]),
            "why": [line for reason in swap.reasons for line in _lines(reason)],
        }
        for swap in of_deck
    ]
    old, new = sum(len(swap.old) for swap in of_deck), sum(len(swap.new) for swap in of_deck)
    if len(rows) > _MOST_LISTED and new == cards_in_deck and not all(row["why"] for row in rows):
        return [{"out": {"name": "", "count": old}, "in": {"name": "", "count": new}, "why": []}]
    return rows


def _cards(names: Sequence[str]) -> dict[str, Any] | None:
    return {"name": names[0], "count": len(names)} if names else None


def _lines(reason: SwapReason) -> Iterator[dict[str, Any]]:
    """Nothing for a change that does not show on the card."""
    fields = {key: pair for key, pair in reason.change.fields.items() if key not in _UNPRINTED} if reason.change else {}
    if fields or not reason.change:
        values = [_values(reason.change, key) for key in fields if key in _QUOTED and reason.change]
        yield {"kind": reason.kind, "question": reason.question, "number": reason.number, "fields": values}


def _values(change: EntryChange, key: str) -> dict[str, str]:
    def text(data: Mapping[str, Any]) -> str:
        value = data.get(key, "")
        typed = " · ".join(map(str, value)) if isinstance(value, list) else str(value)
        return plain(typed) if data.get("markup") else typed

    return {"field": key, "before": text(change.before), "after": text(change.after)}
