"""The card beside the form, which a process of its own draws from just the entries on that card."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from spm.content.schema.published import ENTRY_LISTS
from spm.files import CONTENT
from spm.model import Edition, Progress
from spm.web.server.faults import finding_for
from spm.web.studio.answers import Drawn
from spm.web.studio.card_drawing import CardDrawer, CardOrder, TranslatedCard, in_form
from spm.web.studio.child import Child
from spm.web.studio.inherited import Inherited
from spm.web.studio.own_decks import OwnDecks
from spm.web.studio.requests import Draw
from spm.web.studio.results import KeptResults
from spm.web.studio.translation_card import translated_card
from spm.web.studio.translations import Translations
from spm.web.studio.values import as_text, is_yes, value_at


class CardPreview:
    def __init__(self, own: OwnDecks, inherited: Inherited, results: KeptResults, translations: Translations) -> None:
        self._own, self._inherited, self._results, self._translations = own, inherited, results, translations
        self.child = Child(_make_drawer)

    def draw(self, request: Draw, edition: Edition) -> Drawn:
        """It takes no lock, so that the card is drawn while a large file is being saved."""
        if request.deck == "translation":
            return self._draw_translated(request)
        id_, deck, data = request.id, request.deck, as_text(request.data) or {}
        others, index = self._results.beside(id_, deck) if deck in ENTRY_LISTS else ((), 0)
        lists: dict[str, Any] = {"questions": ()} | ({deck: others} if deck in ENTRY_LISTS else {})
        row, head = self._own.rows.get(id_), self._own.head
        if data and deck not in ("edition", "board") and (row or id_ not in self._inherited.rows):
            given = {"markup": "yes" if is_yes(head.get("markup")) else ""}
            if deck == "questions":
                given |= {"featured": "yes" if value_at(head, ["deal", "feature"]) == "own" else ""}
                given |= {"mark": value_at(head, ["mark"])}
            data = as_text(given | data)
        beside = row.file.parent if row and row.file else self._own.folder
        order = CardOrder(replace(edition, **lists), deck, data, index, beside, request.draw, self._results.number)
        return self.child.run(order)

    def _draw_translated(self, request: Draw) -> Drawn:
        shown = self._translations.shown.get(request.id.rpartition("-")[0])
        if not shown or request.id not in shown.groups:
            return Drawn([], None, [])
        return self.child.run(translated_card(shown.sheet, shown.groups[request.id], request.data))


def _make_drawer() -> Callable[[CardOrder | TranslatedCard, Progress], Drawn]:
    drawer = CardDrawer()
    # The first card takes far longer than the rest, so one is drawn while the page opens.
    with suppress(Exception):
        drawer.draw(CardOrder(Edition(folders=(CONTENT,)), "questions", {"question": "?", "answer": "!"}, 0, CONTENT))

    def draw(order: CardOrder | TranslatedCard, progress: Progress) -> Drawn:
        try:
            return drawer.draw(order) if isinstance(order, CardOrder) else drawer.draw_translated(order)
        except Exception as fault:
            place = order if isinstance(order, CardOrder) else CardOrder(order.edition, "", {}, 0, CONTENT)
            return Drawn([], None, [in_form(finding_for(fault), [], place)])

    return draw
