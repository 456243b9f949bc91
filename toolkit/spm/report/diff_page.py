"""The report of a diff: one web page, which needs no other file, with each changed card before and after."""

import base64
import io
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any

from markupsafe import Markup

from spm.model.change import value_text
from spm.pipeline.diff.comparison import Comparison
from spm.printing.faces.cards import PrintedCard, with_id
from spm.printing.paper.face import Face
from spm.printing.pdf.raster import rasterised
from spm.printing.plan.manifest import JsonObject
from spm.printing.plan.printout import Printout
from spm.printing.plan.swaps import Swap, swaps
from spm.report.diff_words import CARDS, effects, headline, place_of, title_of
from spm.report.page import report_template

_MOST_CARDS = 400
_CARD_DPI, _BOARD_PIXELS = 170, 1400


def diff_page(comparison: Comparison, changes: list[dict[str, Any]]) -> str:
    """`changes` are the JSON's."""
    pairs = list(_pairs(comparison))
    shown, sides = pairs[:_MOST_CARDS], (comparison.before, comparison.after)
    for side, printout in enumerate(sides):
        if printout:
            printout.renderer.draw(face for _, *both in shown for face in both[side][1])
    return report_template("diff.html").render(
        edition=comparison.read.edition,
        headline=headline(comparison),
        notes=comparison.notes,
        effects=effects(comparison),
        changes=[
            {
                **change,
                "title": title_of(change),
                "place": place_of(change),
                "rows": [(key, *_marked(**it)) for key, it in change["fields"].items()],
            }
            for change in changes
        ],
        cards=[
            {
                "title": title,
                "sides": [
                    {"name": name, "pictures": list(_pictures(faces, printout))}
                    for (name, faces), printout in zip(both, sides, strict=True)
                ],
            }
            for title, *both in shown
        ],
        left_out=len(pairs) - len(shown),
    )


_Side = tuple[str, Sequence[Face]]


def _pairs(comparison: Comparison) -> Iterator[tuple[str, _Side, _Side]]:
    """A title, and a caption and the faces of each side. A back that many cards share is left out if it stays."""
    before, after = comparison.before, comparison.after
    if not (before and after):
        return
    cards = [card for deck in before.plan.decks.values() for card in deck]
    by_id, by_words = {card.id: card for card in cards}, {_words_of(card): card for card in cards}

    def earlier(record: JsonObject) -> PrintedCard | None:
        """A release's card with a picture has another id once it is read back."""
        card = by_id.get(record["id"]) or by_words.get((record["deck"], *record.get("questions", [record.get("name")])))
        return with_id(card, record["id"]) if card and card.deck == "questions" else card

    for swap in swaps(after.decks, after.selection.manifest.discard, comparison.changes):
        old, new = earlier(swap.old[0]) if swap.old else None, swap.new[0] if swap.new else None
        backs = swap.deck == "questions" or bool(old and new and _backs_differ(old, before, new, after))
        both = [
            (_caption(card, copies), [card.front, card.back] if backs else [card.front]) if card else ("", [])
            for card, copies in ((old, len(swap.old)), (new, len(swap.new)))
        ]
        yield _title(swap), both[0], both[1]
    if "board" in after.documents:
        boards = [document.faces[:1] for document in before.plan.documents if document.part == "board"]
        yield "Board", ("", boards[0] if boards else []), ("", after.documents["board"][:1])


def _title(swap: Swap) -> str:
    """It says where on a question card to look."""
    title = CARDS[swap.deck].capitalize()
    said = [f"number {reason.number} {reason.kind}" for reason in swap.reasons if reason.number]
    if gone := sum(not reason.number and not reason.change for reason in swap.reasons):
        said.append(f"{gone} taken off")
    return f"{title}: {', '.join(said)}" if said and swap.deck == "questions" and swap.old and swap.new else title


def _backs_differ(old: PrintedCard, before: Printout, new: PrintedCard, after: Printout) -> bool:
    return (old.back.key, before.plan.theme.key) != (new.back.key, after.plan.theme.key)


def _words_of(card: PrintedCard) -> tuple[str, ...]:
    return card.deck, *([question.question for question in card.questions] or [card.name])


def _caption(card: PrintedCard, copies: int) -> str:
    name = card.name or card.id
    return f"{name} × {copies}" if copies > 1 else name


def _pictures(faces: Sequence[Face], printout: Printout | None) -> Iterator[dict[str, Any]]:
    for face in faces if printout else ():
        if printout and (pages := printout.renderer[face].pages):
            dpi = min(_CARD_DPI, _BOARD_PIXELS / face.size.width * 25.4)
            rasterised(pages[0], dpi).save(file := io.BytesIO(), "WEBP", quality=80, method=2)
            yield {
                "address": f"data:image/webp;base64,{base64.b64encode(file.getvalue()).decode()}",
                "mm": face.size.width,
            }


def _marked(before: Any, after: Any) -> tuple[Markup, Markup]:
    """Both values, with the words that differ marked."""
    old, new = (re.findall(r"\w+|\W", value_text(value)) for value in (before, after))
    sides = Markup(), Markup()
    for step, *ends in SequenceMatcher(None, old, new).get_opcodes():
        texts = "".join(old[ends[0] : ends[1]]), "".join(new[ends[2] : ends[3]])
        forms = ("{}", "{}") if step == "equal" or not (old and new) else ("<del>{}</del>", "<ins>{}</ins>")
        first, second = (Markup(form).format(text) if text else "" for form, text in zip(forms, texts, strict=True))
        sides = sides[0] + first, sides[1] + second
    return sides
