"""An Edition in the language of a translation."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any, TypeVar

from spm.files import built_in_pictures
from spm.model import Category, Chance, Edition, Entry, Ingredient, Item, Location, Picture, Question, Recipe, fold
from spm.model.spacing import on_one_line
from spm.model.translation import TranslatedWord, Translation
from spm.printing.theme.cameraman import BLANK, with_name
from spm.printing.theme.default_pictures import picture_named
from spm.printing.theme.theme import Theme
from spm.printing.theme.words import words_of
from spm.translation.texts import WORDS, TextKey
from spm.translation.worksheet import TextPair, Worksheet

AnEntry = TypeVar("AnEntry", bound=Entry)
_IGNORE = re.compile(r"#\s*ignore:(.*)", re.IGNORECASE)


def translated(sheet: Worksheet, unusable: Collection[TextKey]) -> Edition:
    """The `unusable` texts stay as they are. A finding about any other points at its line in the PO file."""
    source, fields, words = sheet.edition, dict[int, dict[str, TextPair]](), []
    for text in sheet.texts:
        pair = sheet.pairs[text.key]
        if text.key in unusable or pair.state != "done":
            continue
        if text.is_word:
            keys = tuple(text.kind.removeprefix(WORDS).split("."))
            words.append(TranslatedWord(keys, pair.strings, sheet.place(pair), counts=bool(text.plural)))
        else:
            fields.setdefault(id(text.entry), {})[text.field] = pair

    def each(entries: tuple[AnEntry, ...]) -> tuple[AnEntry, ...]:
        return tuple(_entry(entry, fields.get(id(entry), {})) for entry in entries)

    categories, cards = each(source.categories), each(source.ingredients)
    piles = {fold(old.name): new.name for old, new in zip(source.categories, categories, strict=True)}
    names = {fold(old.name): new.name for old, new in zip(source.ingredients, cards, strict=True)}
    board = source.board
    checksum = " ".join(file.checksum for file in sheet.files)
    edition = replace(
        _entry(source, fields.get(id(source), {})),
        language=sheet.language,
        translation=Translation(source.language, checksum, tuple(words), sheet.files[0].plural_forms),
        questions=each(source.questions),
        categories=categories,
        ingredients=tuple(replace(card, category=piles.get(fold(card.category), card.category)) for card in cards),
        recipes=tuple(_marking(recipe, names) for recipe in each(source.recipes)),
        chance=each(source.chance),
        pawns=each(source.pawns),
        cameraman=source.cameraman and each((source.cameraman,))[0],
        board=board and replace(board, squares={sign: piles.get(fold(it), it) for sign, it in board.squares.items()}),
    )
    return _with_cameraman_named(edition)


def _entry(entry: AnEntry, fields: dict[str, TextPair]) -> AnEntry:
    if not fields:
        return entry
    changed: Any = entry
    places: dict[str, Location] = {}
    ignored = list(entry.ignore)
    # A list that does not fit points at its longest item.
    for path, pair in sorted(fields.items(), key=lambda field: len(field[1].strings[0])):
        steps = path.split(".")
        is_step = isinstance(entry, Recipe) and path.startswith("method.")
        changed = _with(changed, ["steps", steps[1]] if is_step else steps, pair.strings[0])
        if pair.used:
            places |= {".".join(steps[:end]): pair.used.location for end in range(1, len(steps) + 1)}
            comments = filter(None, map(_IGNORE.match, pair.used.comments if not isinstance(entry, Edition) else ()))
            for code in (code for found in comments for code in re.findall(r"[\w-]+", found[1])):
                places[f"ignore.{len(ignored)}"] = pair.used.location
                ignored.append(code)
    more: dict[str, Any] = {"origin": replace(entry.origin, translated=places), "ignore": tuple(ignored)}
    if isinstance(entry, Recipe) and entry.steps:
        more["method"] = "\n".join(map(on_one_line, changed.steps))
    if isinstance(entry, Question) and changed.question != entry.question:
        more["formerly"] = (*entry.formerly, entry.question)
    if isinstance(entry, Category | Ingredient) and not entry.image and (name := picture_named(entry.name)):
        more["image"] = Picture(name, built_in_pictures()[name])
    made: AnEntry = replace(changed, **more)
    return made


def _with(value: Any, steps: list[str], text: str) -> Any:
    if not steps:
        return text
    if isinstance(value, tuple):
        return tuple(_with(item, steps[1:], text) if str(at) == steps[0] else item for at, item in enumerate(value))
    return replace(value, **{steps[0]: _with(getattr(value, steps[0]), steps[1:], text)})


def _marking(recipe: Recipe, names: dict[str, str]) -> Recipe:
    def renamed(item: Item) -> Item:
        return replace(item, name=names.get(fold(item.name), item.name))

    return replace(recipe, collect=tuple(map(renamed, recipe.collect)), utensil=renamed(recipe.utensil))


def _with_cameraman_named(edition: Edition) -> Edition:
    def named(card: Chance) -> Chance:
        return replace(card, text=with_name(card.text, name, articles)) if card.origin.inherited else card

    if not (edition.cameraman and any(BLANK in card.text for card in edition.chance)):
        return edition
    theme = Theme.of(edition)
    name, articles = theme.cameraman, words_of(theme)["named"]["articles"]
    return replace(edition, chance=tuple(map(named, edition.chance)))
