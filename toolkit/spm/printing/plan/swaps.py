"""Pairing the cards that a reprint throws away with those that it prints, and saying why each pair differs."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from spm.model import Question
from spm.model.change import EntryChange
from spm.model.markup import plain
from spm.printing.faces.cards import DECKS, PrintedCard
from spm.printing.plan.manifest import JsonObject


@dataclass(frozen=True, slots=True)
class SwapReason:
    """Of the question with this text, or else of a whole card. `number` is its place on the new card, or 0."""

    kind: Literal["added", "removed", "moved", "changed"]
    question: str = ""
    number: int = 0
    change: EntryChange | None = None


@dataclass(frozen=True, slots=True)
class Swap:
    """The copies of one card that go out, and those that come in. Without `reasons`, none of its entries changed."""

    deck: str
    old: Sequence[JsonObject]
    new: Sequence[PrintedCard]
    reasons: Sequence[SwapReason]


def swaps(
    printed: Mapping[str, Sequence[PrintedCard]], discard: Sequence[JsonObject], changes: Sequence[EntryChange]
) -> list[Swap]:
    by_entry = {id(change.entry): change for change in changes if change.kind == "changed"}
    found: list[Swap] = []
    for deck in DECKS:
        old = [record for record in discard if record["deck"] == deck]
        found += (_of_questions if deck == "questions" else _of_a_pile)(deck, old, printed.get(deck, ()), by_entry)
    return found


def _of_questions(
    deck: str, old: list[JsonObject], new: Sequence[PrintedCard], changes: Mapping[int, EntryChange]
) -> Iterator[Swap]:
    """A new card takes the place of the old one with which it shares most questions."""

    def former(question: Question) -> str:
        return change.name_in(change.before) if (change := changes.get(id(question))) else question.question

    holders: dict[str, list[int]] = defaultdict(list)
    for number, record in enumerate(old):
        for text in record["questions"]:
            holders[text].append(number)
    staying = {former(question) for card in new for question in card.questions}

    def reasons(texts: Sequence[str], questions: Sequence[Question]) -> Iterator[SwapReason]:
        for place, question in enumerate(questions, 1):
            number = 0 if question.has_own_card else place
            if former(question) not in holders:
                yield SwapReason("added", question.plain(question.question), number)
            elif change := changes.get(id(question)):
                yield SwapReason("changed", question.plain(question.question), number, change)
            elif question.question not in texts:
                yield SwapReason("moved", question.plain(question.question), number)
        here = set(map(former, questions))
        yield from (SwapReason("moved" if text in staying else "removed", text) for text in texts if text not in here)

    left = dict(enumerate(old))
    for card in new:
        shared = Counter(n for question in card.questions for n in holders.get(former(question), ()) if n in left)
        out = [left.pop(number) for number, _ in shared.most_common(1)]
        yield Swap(deck, out, [card], list(reasons(out[0]["questions"] if out else (), card.questions)))
    for record in left.values():
        yield Swap(deck, [record], [], list(reasons(record["questions"], ())))


def _of_a_pile(
    deck: str, old: list[JsonObject], new: Sequence[PrintedCard], changes: Mapping[int, EntryChange]
) -> Iterator[Swap]:
    out: dict[str, list[JsonObject]] = defaultdict(list)
    for record in old:
        out[record["name"]].append(record)
    coming: dict[str, list[PrintedCard]] = defaultdict(list)
    for card in new:
        coming[card.name].append(card)
    for name, cards in coming.items():
        change = changes.get(id(cards[0].entries[0]))
        former = change.name_in(change.before) if change else name
        former = plain(former) if change and change.before.get("markup") else former
        gone = out.pop(name, None) or ([] if former in coming else out.pop(former, []))
        reasons = [SwapReason("changed", change=change)] if change else [] if gone else [SwapReason("added")]
        yield Swap(deck, gone, cards, reasons)
    fewer = {change.name: change for change in changes.values() if change.deck == deck}
    for name, records in out.items():
        yield Swap(
            deck, records, [], [SwapReason("changed", change=fewer[name]) if name in fewer else SwapReason("removed")]
        )
