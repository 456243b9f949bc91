"""Choosing the four ingredients and the utensil that a player must collect (S2)."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from spm.exchange.limits import MOST_CHARACTERS
from spm.exchange.recipes.foods import FoodFinder, FoodMatch, mentioned
from spm.exchange.recipes.kitchen import Kitchen
from spm.exchange.recipes.raw import IngredientLine, RawRecipe, tidy
from spm.exchange.recipes.thresholds import SHORT_NAME
from spm.exchange.recipes.words import WORD, CookingLanguage
from spm.model import Ingredient, Item, fold

MARKED = 4
# What speaks against marking a line. A second and a third card from one pile cost less than a new card does.
_NEW_CARD, _UNKNOWN_FOOD, _LAST_RESORT = 3.0, 2.5, 10.0
_SAME_PILE, _NO_AMOUNT, _IN_TITLE, _EACH_LINE_DOWN = 1.1, 0.8, -1.2, 0.01


@dataclass(frozen=True, slots=True)
class MarkedCard:
    """`source` is what the recipe says. `reason` is "named", "implied", "guessed" or "chosen"."""

    card: Ingredient
    key: str
    is_new: bool
    source: str
    amount: str = ""
    reason: str = "named"
    line: int | None = None
    """Its place among the recipe's ingredients, from 0."""
    cost: float = 0


@dataclass(frozen=True, slots=True)
class CardChoice:
    """A card that the editor picks. With no `card`, the line's own is taken. `category` counts only for a new card."""

    line: int | None = None
    card: str = ""
    category: str = ""


@dataclass(frozen=True, slots=True)
class RecipeChoice:
    collect: tuple[CardChoice, ...]
    utensil: CardChoice = CardChoice()


class ChoiceError(Exception):
    """`case` is "four-cards", "card-name" or "category", and `name` the card or category at fault."""

    def __init__(self, case: str, name: str = "") -> None:
        self.case, self.name = case, name


@dataclass(frozen=True, slots=True)
class Marking:
    collect: list[MarkedCard]
    utensil: MarkedCard
    also: list[Item]
    offered: dict[int, MarkedCard]
    """The card that each line would have if it were marked."""


def mark(recipe: RawRecipe, kitchen: Kitchen, choice: RecipeChoice | None = None) -> Marking | None:
    """None if there are not four different ingredients. The cards that were missing are added to the kitchen."""
    language = recipe.language(kitchen.code)
    options, chosen = list(_options(recipe, kitchen, language)), dict[int, MarkedCard]()
    offered = dict(sorted(options, key=lambda option: -option[1].cost))
    if choice:
        chosen = _chosen(recipe, choice, offered, kitchen)
    while len(chosen) < MARKED:
        if not options:
            return None
        used = Counter(fold(it.card.category) for it in chosen.values())
        line, best = min(options, key=lambda option: option[1].cost + _SAME_PILE * used[fold(option[1].card.category)])
        chosen[line], taken = best, language.stems(best.card.name)
        options = [(at, it) for at, it in options if at != line and language.stems(it.card.name) != taken]
    names = {fold(it.card.name) for it in chosen.values()}
    utensil = next((it for it in _utensils(recipe, kitchen, language) if fold(it.card.name) not in names), None)
    if choice:
        utensil = _as_chosen(utensil, choice.utensil, kitchen, utensils=True)
        if len({*names, fold(utensil.card.name)}) <= MARKED:
            raise ChoiceError("four-cards")
    if not utensil:
        return None
    for marked in (*chosen.values(), utensil):
        if marked.is_new:
            kitchen.add(marked.card, marked.key)
    rest = [line for at, line in enumerate(recipe.ingredients) if at not in chosen]
    return Marking([chosen[at] for at in sorted(chosen)], utensil, list(map(_unmarked, rest)), offered | chosen)


def _chosen(
    recipe: RawRecipe, choice: RecipeChoice, offered: dict[int, MarkedCard], kitchen: Kitchen
) -> dict[int, MarkedCard]:
    wanted = {it.line: it for it in choice.collect if it.line is not None and 0 <= it.line < len(recipe.ingredients)}
    if not len(wanted) == len(choice.collect) == MARKED:
        raise ChoiceError("four-cards")
    chosen = {}
    for at, one in wanted.items():
        chosen[at] = marked = _as_chosen(offered.get(at), one, kitchen)
        if marked.line is None:
            # Under another card's name, the line keeps all its words.
            line = recipe.ingredients[at]
            whole = FoodMatch("", 0, len(line.name))
            amount = _amount(line, whole, marked.card, kitchen.language)
            chosen[at] = replace(marked, source=line.text, amount=amount, line=at)
    return chosen


def _as_chosen(own: MarkedCard | None, choice: CardChoice, kitchen: Kitchen, *, utensils: bool = False) -> MarkedCard:
    name = tidy(choice.card)
    if not own or (name and fold(name) != fold(own.card.name)):
        there = kitchen.named(name, utensils=utensils)
        card = there or (kitchen.new_card("", name, utensils=utensils) if 0 < len(name) <= MOST_CHARACTERS else None)
        if not card:
            raise ChoiceError("card-name", name)
        own = MarkedCard(card, "", not there, "", reason="chosen")
    if not own.is_new or not choice.category:
        return own
    if not (category := kitchen.category(choice.category, utensils=utensils)):
        raise ChoiceError("category", choice.category)
    return replace(own, card=replace(own.card, category=category))


def _unmarked(line: IngredientLine) -> Item:
    """It is printed as the amount and then the name, so "a pinch of nutmeg" keeps its "of"."""
    name = f"{line.name} ({line.group})" if line.group else line.name
    if line.link.endswith("'"):
        return Item(line.link + name, line.amount)
    return Item(name, f"{line.amount} {line.link}".strip())


def _options(recipe: RawRecipe, kitchen: Kitchen, language: CookingLanguage) -> Iterator[tuple[int, MarkedCard]]:
    """Each line as its food's card and, in case another line takes that, as a card in its own words."""
    index = kitchen.index(language)
    finder = FoodFinder(language, index)
    staples = FoodFinder(language, language.index({"staple": language.words("staples")}))
    in_title = set(mentioned(recipe.name, language, index))
    for at, line in enumerate(recipe.ingredients):
        food = finder.find(line.name)
        for match in filter(None, (food, finder.plain_name(line.name))):
            name = language.foods.get(match.key, [line.name[match.start : match.end]])[0]
            there = kitchen.card(match.key)
            if not (card := there or kitchen.new_card(match.key, name, like=food.key if food else "")):
                continue
            is_new = not there and card is not kitchen.card(f"={card.name}")
            cost = _NEW_CARD * is_new + _NO_AMOUNT * (not line.amount) + _EACH_LINE_DOWN * at
            if match.key:
                cost += _IN_TITLE * (match.key in in_title)
            else:
                cost += _LAST_RESORT if food or staples.find(line.name) else _UNKNOWN_FOOD
            amount = _amount(line, match, card, language)
            yield at, MarkedCard(card, match.key, is_new, line.text, amount, line=at, cost=cost)


def _amount(line: IngredientLine, match: FoodMatch, card: Ingredient, language: CookingLanguage) -> str:
    """The amount, and in brackets whatever the line says that the card's name does not."""
    before, words, after = line.name[: match.start], line.name[match.start : match.end], line.name[match.end :]
    rest = line.name
    if language.stems(words) == language.stems(card.name) and not (before and WORD.match(after.strip())):
        rest = ", ".join(filter(None, (before.strip(" ,-"), after.strip(" ,."))))
    # "Zwiebel(n)" has an ending in its brackets. Other brackets would stand within these.
    pieces = re.split(r"[()]", re.sub(r"(?<![ (])\([a-z]{1,2}\)", "", rest))
    rest = ", ".join(filter(None, (piece.strip(" ,") for piece in (*pieces, line.group))))
    return f"{line.amount} ({rest})" if line.amount and rest else line.amount or rest


def _utensils(recipe: RawRecipe, kitchen: Kitchen, language: CookingLanguage) -> Iterator[MarkedCard]:
    """The best first: a card that the recipe names, a new one that it lists, one that it implies, then any."""
    index, method = kitchen.index(language, utensils=True), " ".join(recipe.steps)
    named = list(dict.fromkeys(mentioned(" . ".join([*recipe.utensils, method]), language, index)))
    actions = language.index({key: language.words(key, "actions") for key in language.utensils})
    implied = [key for key, _ in Counter(mentioned(method, language, actions)).most_common()]
    for keys, reason in ((named, "named"), (implied, "implied")):
        for key in keys:
            if card := kitchen.card(key, utensils=True):
                yield MarkedCard(card, key, False, "", reason=reason)
    missing = [(key, language.utensils[key][0], "named") for key in named if key in language.utensils]
    missing += [("", name, "named") for name in recipe.utensils if 0 < len(name) < SHORT_NAME]
    missing += [(key, language.utensils[key][0], "implied") for key in implied]
    for key, name, reason in missing:
        if card := kitchen.new_card(key, name, utensils=True):
            yield MarkedCard(card, key, card is not kitchen.card(f"={card.name}", utensils=True), "", reason=reason)
    for card in filter(None, (kitchen.card("knife", utensils=True), kitchen.card("whisk", utensils=True))):
        yield MarkedCard(card, "", False, "", reason="guessed")
    yield from (MarkedCard(card, "", False, "", reason="guessed") for card in kitchen.utensils())
    if card := kitchen.new_card("knife", "Knife", utensils=True):
        yield MarkedCard(card, "knife", True, "", reason="guessed")
