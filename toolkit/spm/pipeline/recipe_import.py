"""Bringing recipes into a deck, with the cards that they need."""

import re
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from spm.content.edit import Add, DeckFile, Edit, Set
from spm.content.loader import load
from spm.exchange.recipes.kitchen import Kitchen
from spm.exchange.recipes.marking import ChoiceError, MarkedCard, Marking, RecipeChoice, mark
from spm.exchange.recipes.raw import MOST_INGREDIENTS, MOST_STEPS, RawRecipe
from spm.exchange.recipes.reader import RecipeFile, is_too_long
from spm.files import built_in_editions
from spm.model import Edition, Finding, Item, Location, Picture, Question, Recipe, error, fold, has_errors
from spm.model.phrasing import counted, quoted
from spm.pipeline.deck_access import DeckContents, contents_of, holding, is_edition_folder
from spm.pipeline.deck_pictures import DeckPictures
from spm.pipeline.outcome import Outcome

_WRONG_CHOICES = {
    "four-cards": ("the chosen cards are not four different ingredients and a utensil", "Mark four different lines."),
    "card-name": ("no such card can have the name {name}", "Give it another name."),
    "category": ("the edition has no category {name} for such a card", "Choose one of its categories."),
}

# "from" is the line as the recipe has it, and `line` its place in `lines`. Only a utensil has a `reason`.
ImportedCard = TypedDict(
    "ImportedCard",
    {
        "card": str,
        "category": str,
        "new": bool,
        "from": NotRequired[str],
        "line": NotRequired[int | None],
        "reason": NotRequired[str],
    },
)


class ImportedLine(TypedDict):
    """`card` is the one that it has, or would have if it were marked."""

    text: str
    marked: bool
    card: ImportedCard | None


class ImportedRecipe(TypedDict):
    name: str
    ingredients: int
    steps: int
    lines: list[ImportedLine]
    collect: list[ImportedCard]
    utensil: ImportedCard
    replaces_inherited: bool


@dataclass(frozen=True, slots=True)
class _NewRecipe:
    raw: RawRecipe
    recipe: Recipe
    marking: Marking
    replaces_inherited: bool

    @property
    def new_cards(self) -> list[MarkedCard]:
        return [it for it in (*self.marking.collect, self.marking.utensil) if it.is_new]


def import_recipes(
    file: RecipeFile,
    deck: Path,
    *,
    dry_run: bool = False,
    strict: bool = False,
    choices: Mapping[str, RecipeChoice] | None = None,
) -> Outcome:
    """The outcome's edition holds the new recipes and cards. Unless it is ok, the deck is left as it was.

    `choices` has the editor's own cards, by the recipe's name. The detail "recipes" lists ImportedRecipe.
    """
    new, done, known, base, written = list[_NewRecipe](), list[_NewRecipe](), 0, "", list[str]()
    if not has_errors(file.findings):
        with nullcontext() if dry_run else holding(deck):
            contents = contents_of(deck)
            base = _base_for(contents, file)
            edition = contents.edition
            if base:
                inherited = load(built_in_editions()[base])[0]
                edition = _over(edition, inherited)
            file.findings += contents.errors or _lacking_piles(edition, deck)
            if not has_errors(file.findings):
                new, known = _plan(file, edition, choices or {})
                if new and Outcome(Edition(), tuple(file.findings)).ok(strict=strict):
                    done, written = new, _save(new, file, contents, base, dry_run)
    details = {
        "deck": str(deck),
        "source": {"format": file.format, "encoding": file.encoding, "tables": []},
        "added": len(done),
        "changed": 0,
        "removed": 0,
        "already_there": known,
        "left_out": len(file.recipes) - len(new) - known,
        "pictures": written,
        "changes": [],
        "extends": base if done else "",
        "recipes": list(map(_described, done)),
    }
    cards = tuple(it.card for one in new for it in one.new_cards)
    return Outcome(Edition(recipes=tuple(it.recipe for it in new), ingredients=cards), tuple(file.findings), details)


def _base_for(deck: DeckContents, file: RecipeFile) -> str:
    """Recipes need a game. A deck that is part of none is made to extend the built-in edition in their language."""
    in_folder = is_edition_folder(deck.folder)
    if deck.edition.categories or in_folder or "edition" in DeckFile(deck.path, deck.content).data:
        return ""
    code = file.recipes[0].language().code
    return next((name for name in (code, f"{code}-quick") if name in built_in_editions()), "en")


def _over(own: Edition, base: Edition) -> Edition:
    inherited = (replace(recipe, origin=replace(recipe.origin, inherited=True)) for recipe in base.recipes)
    return replace(base, ingredients=(*own.ingredients, *base.ingredients), recipes=(*inherited, *own.recipes))


def _lacking_piles(edition: Edition, deck: Path) -> Iterator[Finding]:
    if len({category.utensils for category in edition.categories}) < 2:
        message = "recipes need a category of food and one of utensils, and the edition lacks that"
        hint = 'Add "extends: en" under "edition:", or list categories, one of them with "utensils: yes".'
        yield error("no-categories", Location(edition.where().file or str(deck)), message, hint)


def _plan(file: RecipeFile, edition: Edition, choices: Mapping[str, RecipeChoice]) -> tuple[list[_NewRecipe], int]:
    """The recipes to add, and how many the edition has already."""
    kitchen, new, known = Kitchen(edition), dict[str, _NewRecipe](), 0
    there = {fold(recipe.plain(recipe.name)): recipe for recipe in edition.recipes}
    for raw in file.recipes:
        old = there.get(name := fold(raw.name))
        if name in new:
            message = "the file has another recipe of this name, so this one was left out"
            file.warn(
                "imported-repeat",
                raw,
                message,
                "If they differ, give it another name and import again.",
                case="recipe-twice",
            )
        elif old and not old.origin.inherited and (known := known + 1):
            if _differs(old, raw):
                message = f"it differs from the recipe at line {old.where().line} of {old.where().file}, which was kept"
                file.warn(
                    "imported-repeat",
                    raw,
                    message,
                    "To take this one, remove or rename that and import again.",
                    case="recipe-differs",
                )
        elif marking := _marked(raw, kitchen, file, choices.get(raw.name)):
            new[name] = _NewRecipe(raw, _recipe(raw, marking, file.photo(raw)), marking, old is not None)
    if not new and not known and not has_errors(file.findings):
        hint = "The warnings say what each lacks."
        file.findings.append(
            error("import-empty", Location(file.file, 1), "no recipe in the file can be played", hint, case="recipes")
        )
    return list(new.values()), known


def _differs(old: Recipe, raw: RawRecipe) -> bool:
    """A line may have got another card since, so of the ingredients only the numbers are compared."""
    ours, theirs = (
        (len(lines), sorted(re.findall(r"\d+", " ".join(f"{line.amount} {line.name}" for line in lines))))
        for lines in (old.collect + old.also, raw.ingredients)
    )
    return fold(old.method) != fold("".join(raw.steps)) or ours != theirs


def _marked(raw: RawRecipe, kitchen: Kitchen, file: RecipeFile, choice: RecipeChoice | None) -> Marking | None:
    if is_too_long(raw):
        most = f"{MOST_INGREDIENTS} ingredients, {MOST_STEPS} steps or 2,000 characters in a line"
        file.warn(
            "not-imported",
            raw,
            f"it was left out, as it has more than {most}",
            "Shorten it, and import again.",
            case="recipe-too-long",
        )
        return None
    try:
        marking = mark(raw, kitchen, choice)
    except ChoiceError as fault:
        reason, hint = _WRONG_CHOICES[fault.case]
        place, message = Location(file.file, raw.line), f"{quoted(raw.name)}: {reason.format(name=quoted(fault.name))}"
        case = f"recipe-{fault.case}"
        file.findings.append(error("import-unclear", place, message, hint, case=case, recipe=raw.name, name=fault.name))
        return None
    if not marking:
        found = counted(len(raw.ingredients), "ingredient")
        message = f"it was left out, as it lists {found}, and a player must collect four different ones"
        hint = "Add what the dish is seasoned or served with, and import again."
        file.warn("not-imported", raw, message, hint, case="recipe-too-few", count=len(raw.ingredients))
        return None
    for doubt, text in raw.doubts:
        hint = "If that is wrong, change it in the deck."
        file.warn("import-guess", raw, doubt, hint, case="recipe-line" if text else "recipe-title", text=text)
    if not raw.steps:
        file.warn(
            "imported-in-part",
            raw,
            "no method was found",
            'Write it in the deck, under "method:".',
            case="recipe-method",
        )
    return marking


def _recipe(raw: RawRecipe, marking: Marking, image: Picture | None) -> Recipe:
    return Recipe(
        raw.name,
        tuple(Item(it.card.name, it.amount) for it in marking.collect),
        Item(marking.utensil.card.name),
        tuple(marking.also),
        method="\n".join(raw.steps),
        steps=tuple(raw.steps),
        serves=raw.serves,
        time=raw.time,
        story=raw.story,
        image=image,
    )


def _save(new: list[_NewRecipe], file: RecipeFile, deck: DeckContents, base: str, dry_run: bool) -> list[str]:
    pictures = DeckPictures(deck, file.pictures.files)
    # Pictures are placed as those of questions are.
    placed = [pictures.placed(Question("", "", image=it.recipe.image)) for it in new]
    edits: list[Edit] = [Set(("edition", "extends"), base)] if base else []
    for it, photo in zip(new, placed, strict=True):
        edits.append(Add(("recipes",), _recipe_data(replace(it.recipe, image=photo.image), deck.edition.markup)))
        for card in (marked.card for marked in it.new_cards):
            data = {"name": card.name, "category": card.category, "image": card.image.name if card.image else ""}
            edits.append(Add(("ingredients",), data))
    return pictures.save(DeckFile(deck.path, deck.content), edits, placed, dry_run=dry_run)


def _recipe_data(recipe: Recipe, edition_has_markup: bool) -> dict[str, Any]:
    def line(item: Item) -> str | dict[str, str]:
        return {"name": item.name, "amount": item.amount} if item.amount else item.name

    data: dict[str, Any] = {
        "name": recipe.name,
        "serves": recipe.serves,
        "time": recipe.time,
        "story": recipe.story,
        "image": recipe.image.name if recipe.image else "",
        "collect": list(map(line, recipe.collect)),
        "utensil": recipe.utensil.name,
        "also": list(map(line, recipe.also)),
        "method": list(recipe.steps),
    }
    # The texts are plain, so an asterisk or a tilde in them must stay one.
    return data | {"markup": False} if edition_has_markup and set(str(data)) & set("*~^`\\") else data


def _described(new: _NewRecipe) -> ImportedRecipe:
    def card(marked: MarkedCard) -> ImportedCard:
        return {"card": marked.card.name, "category": marked.card.category, "new": marked.is_new}

    offered, marked = new.marking.offered, {it.line for it in new.marking.collect}
    return {
        "name": new.recipe.name,
        "ingredients": len(new.recipe.collect + new.recipe.also),
        "steps": len(new.recipe.steps),
        "lines": [
            {"text": line.text, "marked": at in marked, "card": card(offered[at]) if at in offered else None}
            for at, line in enumerate(new.raw.ingredients)
        ],
        "collect": [{**card(it), "from": it.source, "line": it.line} for it in new.marking.collect],
        "utensil": {**card(new.marking.utensil), "reason": new.marking.utensil.reason},
        "replaces_inherited": new.replaces_inherited,
    }
