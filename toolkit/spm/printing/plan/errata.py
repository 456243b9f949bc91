"""The errata: a slip that tells the owner of a release which cards to swap, and why."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from spm.model.change import EntryChange, value_text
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
_QUOTED = (
    *("question", "answer", "choices", "accept", "note"),
    *("name", "text", "title", "category", "copies", "collect", "utensil"),
)
"""The fields whose old and new values are printed."""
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
    *,
    is_all: bool,
) -> list[Document]:
    """None if nothing is to be swapped. What the release never had in print is no correction of it.

    `is_all` says that no part of the game was left out of the reprint.
    """
    had = set(DECKS) if release.pack else {record["deck"] for record in release.cards}
    every = [swap for swap in swaps(printed, discard, plan.baseline.changes) if swap.deck in had]
    decks = [
        {"deck": deck, "rows": _rows(of_deck, plan.decks[deck])}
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
        "result": result.name if is_all and result and result.name != release.name and not result.changed else "",
        "decks": decks,
        "parts": parts,
    }
    paper = sizes.paper(plan.settings.paper).size
    face = Face("errata/slip.html", context, paper, (_TYPE_SIZE,), bleed=0, margin=_MARGIN, flows=True)
    return [Document("errata", "errata", (face,), face.key, face.key)]


def _rows(of_deck: Sequence[Swap], deck: Sequence[PrintedCard]) -> list[dict[str, Any]]:
    """A card is given with its number of copies wherever the game has several."""
    staying = Counter(card.name for card in deck) - Counter(card.name for swap in of_deck for card in swap.new)

    def side(names: Sequence[str]) -> dict[str, Any] | None:
        if not names:
            return None
        return {"name": names[0], "count": len(names) if len(names) > 1 or staying[names[0]] else 0}

    rows = [
        {
            "out": side([str(record.get("name", record["id"])) for record in swap.old]),
            "in": side([card.name or card.id for card in swap.new]),
            "why": [line for reason in swap.reasons for line in _lines(reason)],
        }
        for swap in of_deck
    ]
    old, new = sum(len(swap.old) for swap in of_deck), sum(len(swap.new) for swap in of_deck)
    if len(rows) > _MOST_LISTED and new == len(deck) and not all(row["why"] for row in rows):
        return [{"out": {"name": "", "count": old}, "in": {"name": "", "count": new}, "why": []}]
    return rows


def _lines(reason: SwapReason) -> Iterator[dict[str, Any]]:
    """Nothing for a change that does not show on the card."""
    change = reason.change
    fields = [key for key in change.fields if key not in _UNPRINTED] if change else []
    if fields or not change:
        yield {
            "kind": "picture" if fields and {"image", "answer_image"}.issuperset(fields) else reason.kind,
            "question": reason.question,
            "number": reason.number,
            "fields": [_values(change, key) for key in fields if change and key in _QUOTED],
        }


def _values(change: EntryChange, key: str) -> dict[str, str]:
    """Of a list, only the items that differ, unless they have merely changed places."""

    def items(data: Mapping[str, Any]) -> list[str]:
        value = data.get(key, "")
        texts = map(value_text, value if isinstance(value, list) else [value])
        return [plain(text) if data.get("markup") else text for text in texts]

    old, new = items(change.before), items(change.after)
    if set(old) != set(new):
        old, new = [it for it in old if it not in new], [it for it in new if it not in old]
    return {"field": key, "before": " · ".join(old), "after": " · ".join(new)}
