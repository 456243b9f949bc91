"""The card beside a translation, from what stands in its form."""

from dataclasses import replace

from spm.dealing.choices import PLACES
from spm.model import Edition, Entry, Finding, Location, Question
from spm.translation.applying import translated
from spm.translation.faults import faults_in, stopped
from spm.translation.po import Message
from spm.translation.worksheet import Worksheet
from spm.web.studio.card_drawing import TYPED, TranslatedCard
from spm.web.studio.requests import Data
from spm.web.studio.translation_rows import TextGroup, forms_of, line_key
from spm.web.studio.values import value_at

# The groups of spm's own words that one picture can show, and whose picture that is.
_SHOWING_WORDS = {"words.board": "board", "words.board.lie": "board", "words.pieces": "pawns", "words.rules": "edition"}
_SHOWING_WORDS["words.pieces.steps"] = "pawns"


def translated_card(sheet: Worksheet, group: TextGroup, data: Data) -> TranslatedCard:
    """Each text of the form gets a line of the file TYPED, by which a finding about it finds its way back."""
    first, keys = group.texts[0], []
    source = replace(sheet.edition, questions=_card_of(sheet.edition, first.entry))
    shown = set(map(id, source.questions))
    texts = tuple(text for text in sheet.texts if not isinstance(text.entry, Question) or id(text.entry) in shown)
    pairs = {text.key: sheet.pairs[text.key] for text in texts}
    for text in group.texts:
        pair = pairs[text.key]
        forms = range(len(forms_of(sheet, pair)))
        strings = tuple(str(value_at(data, [line_key(text, form), "translation"])) for form in forms)
        keys.append(line_key(text))
        comments, place = pair.own.comments if pair.own else (), Location(TYPED, len(keys))
        typed = Message(pair.context, text.source, text.plural, strings, comments=comments, location=place)
        pairs[text.key] = replace(pair, own=typed, used=typed)
    small = replace(sheet, edition=source, texts=texts, pairs=pairs)
    faults = faults_in(small)
    edition = translated(small, stopped(faults))
    findings: list[Finding] = [fault for fault in faults.values() if fault.code != "translation-missing"]
    deck, entry = group.deck, None
    if first.is_word:
        deck = "" if source.lone_deck else _SHOWING_WORDS.get(first.kind.rpartition(".")[0], "")
    elif deck not in ("edition", "pawns"):
        entry = getattr(edition, deck)[list(map(id, getattr(source, deck))).index(id(first.entry))]
    return TranslatedCard(edition, deck, entry, keys, findings)


def _card_of(edition: Edition, entry: Entry) -> tuple[Question, ...]:
    """The question with its neighbours in the list, which show the type as small as a full card has it."""
    if not isinstance(entry, Question) or entry.has_own_card:
        return (entry,) if isinstance(entry, Question) else ()
    alike = [it for it in edition.questions if not it.has_own_card and it.audience == entry.audience]
    start = list(map(id, alike)).index(id(entry)) // PLACES * PLACES
    return tuple(alike[start : start + PLACES])
