"""A translation as the page shows it: a row for each entry, with a line for each of its texts."""

from collections.abc import Iterator
from dataclasses import dataclass

from spm.model import Category, Chance, Edition, Finding, Ingredient, Pawn, Question, Recipe
from spm.printing.paper.checksum import digest
from spm.translation.faults import faults_in, stops
from spm.translation.notes import TranslatorNotes
from spm.translation.texts import Text
from spm.translation.worksheet import TextPair, Worksheet
from spm.web.studio.answers import TranslationLine, TranslationRow
from spm.web.studio.requests import DeckName

_DECKS: dict[type, DeckName] = {
    Edition: "edition",
    Question: "questions",
    Category: "categories",
    Ingredient: "ingredients",
    Recipe: "recipes",
    Chance: "chance",
    Pawn: "pawns",
}


@dataclass(frozen=True, slots=True)
class TextGroup:
    """The texts of one entry, or spm's words for one part of the game."""

    deck: str
    texts: list[Text]


def groups_of(sheet: Worksheet) -> dict[str, TextGroup]:
    """By the id of their row, which lasts through restarts. Entries that read alike share a row."""
    by_entry: dict[object, dict[object, Text]] = {}
    for text in sheet.texts:
        owner = tuple(text.kind.split(".")[1:-1][:2]) if text.is_word else id(text.entry)
        texts = by_entry.setdefault(owner, {})
        # The right choice is shown as the answer.
        texts[text.key] = text if text.field == "answer" else texts.get(text.key, text)
    groups: dict[str, TextGroup] = {}
    for first, *others in map(dict.values, by_entry.values()):
        id_ = f"{sheet.language}-{digest(ascii([first.key, *(text.key for text in others)]))[:12]}"
        groups.setdefault(id_, TextGroup("words" if first.is_word else _DECKS[type(first.entry)], [first, *others]))
    return groups


def line_key(text: Text, form: int = 0) -> str:
    return digest(ascii((text.key, form)))[:10]


def forms_of(sheet: Worksheet, pair: TextPair) -> list[str]:
    """A string for each form that the text needs."""
    count = sheet.files[0].form_count if pair.text.plural else 1
    return [*pair.strings, *[""] * count][:count]


def rows_of(sheet: Worksheet, groups: dict[str, TextGroup]) -> list[TranslationRow]:
    notes, faults = TranslatorNotes(sheet.edition), faults_in(sheet)
    return [
        TranslationRow(
            id_,
            group.deck,
            dict(line for text in group.texts for line in _lines(sheet, text, notes, faults.get(text.key))),
        )
        for id_, group in groups.items()
    ]


def _lines(
    sheet: Worksheet, text: Text, notes: TranslatorNotes, fault: Finding | None
) -> Iterator[tuple[str, TranslationLine]]:
    pair, picks = sheet.pairs[text.key], sheet.files[0].plural_forms
    comments = (line.strip().lstrip("#").strip() for line in (pair.own.comments if pair.own else ()))
    for form, string in enumerate(forms_of(sheet, pair)):
        line = TranslationLine(
            language=sheet.language,
            context=pair.context,
            source=text.source,
            plural=text.plural,
            form=form,
            numbers=[n for n in range(1, 200) if picks[n] == form][:4] or [0] if text.plural else [],
            field=text.kind if text.is_word else text.field,
            room=notes.room(text),
            translation=string,
            state="faulty" if pair.state == "done" and fault and stops(fault) else pair.state,
            previous=pair.previous or "",
            comment="\n".join(comments),
        )
        yield line_key(text, form), line
