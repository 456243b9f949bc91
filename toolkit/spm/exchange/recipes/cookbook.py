"""Recipes written as in a cookbook, in a text or a Word document: a title, the ingredients and the method."""

import math
import re
from dataclasses import replace
from itertools import pairwise

from spm.exchange.containers.lines import StyledText
from spm.exchange.recipes.amounts import ingredient_in, is_group, is_measured
from spm.exchange.recipes.lines import CAPITALS, SECTIONS, RecipeLine, lines_of
from spm.exchange.recipes.raw import RawRecipe
from spm.exchange.recipes.records import Fields, recipe_from
from spm.exchange.recipes.sections import RecipeSections, are_amounts, is_sentence, list_starts
from spm.exchange.recipes.thresholds import FOODS, SAMPLE, TITLE, TITLE_ABOVE
from spm.exchange.recipes.words import WORD, every
from spm.exchange.thresholds import majority


def recognises(document: StyledText) -> bool:
    """Whether it lists ingredients and is not a quiz about them."""
    lines = lines_of(replace(document, blocks=document.blocks[:SAMPLE]))
    before_notes = lines[: next((at for at, line in enumerate(lines) if line.role == "notes"), None)]
    if not (starts := list_starts(lines)) or any(line.answers for line in before_notes):
        return False
    roles = {line.role for line in lines}
    # An unfilled template may stand first.
    first = next((at for at in starts if not any(it.text.startswith("[") for it in lines[at : at + 2])), starts[0])
    end = next((at for at in range(first + 1, len(lines)) if lines[at].role in SECTIONS[1:]), len(lines))
    listed = [line for line in lines[first:end] if not (line.role or line.level or line.is_prose) or line.asks]
    foods, asking = sum(line.is_food or line.has_amount for line in listed), sum(line.asks for line in before_notes)
    if roles >= {"ingredients", "method"}:
        return foods > FOODS * sum(line.asks for line in listed)
    if foods < FOODS or asking >= FOODS + ("ingredients" in roles):
        return False
    has_method = any(line.is_prose or _is_method(line) for line in lines[first:])
    if "ingredients" in roles:
        is_shopping = lines[0].text.lower().strip(":") in every("shopping")
        return has_method or (not is_shopping and any(line.has_amount for line in listed))
    if any(line.asks for line in lines[max(0, first - 1) : first + 1]):
        return False
    # With neither headings nor a method, it has to be a title and a list of foods. Nobody shops by spoons or servings.
    units = {word for line in listed for word in WORD.findall(ingredient_in(line.text).amount.lower())}
    is_for_cooking = "serves" in roles or bool(units & every("spoons"))
    are_foods = majority(line.is_food or line.has_amount for line in listed)
    is_list = not asking and lines[0].may_be_title and are_foods and is_for_cooking
    return (has_method or is_list) and (any(is_measured(line.text) for line in listed) or are_amounts(listed))


def read(lines: list[RecipeLine], fields: Fields) -> list[RawRecipe]:
    """`fields` are those of the front matter."""
    given = recipe_from(fields, 1)
    starts = list_starts(lines)
    titles = _titles(lines, starts)
    if len(titles) > 1 and (not given.name or all(lines[at].level == 1 for at in titles)):
        return [
            RecipeSections(
                RawRecipe(lines[start].number, _unnumbered(lines[start].text)), lines[start + 1 : end]
            ).read()
            for start, end in pairwise([*titles, len(lines)])
        ]
    intro = lines[: starts[0]] if starts else lines
    title = next((line for line in intro if line.level == 1 and not line.role), None)
    if not given.name:
        # A cookbook's own title may stand above that of its first recipe.
        named = [line for line in intro if line.may_be_title and line.text.lower() not in every("recipes")]
        title = (title if title and title.text.lower() not in every("recipes") else None) or next(iter(named), title)
        title = title or next((line for line in intro[:1] if not line.role and len(line.text) <= TITLE), None)
    if title:
        given.name, given.line = given.name or title.text.rstrip(":."), title.number
        given.photos += title.pictures
    is_repeat = bool(intro) and intro[0].text.lower() in (given.name.lower(), *every("recipes"))
    return [RecipeSections(given, [line for line in lines[is_repeat:] if line is not title]).read()]


def _titles(lines: list[RecipeLine], starts: list[int]) -> list[int]:
    """The title of each list of ingredients that has its own, and so begins a recipe."""
    titles: list[int] = []
    for previous, start in pairwise([-1, *starts]):
        between = range(previous + 1, start)
        if titles:
            between = range(next((at for at in between if _is_method(lines[at])), start) + 1, start)
        found = [at for at in between if lines[at].may_be_title and not _names_part(lines[at], bool(titles))]
        headings = [at for at in found if 0 < lines[at].level < (lines[start].level or math.inf)]
        if titles and (level := lines[titles[0]].level):
            found = [at for at in found if 0 < lines[at].level <= level]
        elif headings:
            found = headings
        else:
            # The line just above a list with no heading may name a part of the dish, or be a step.
            near = [at for at in found if not titles or start - at <= TITLE_ABOVE]
            found = [at for at in found if not lines[at].numbered] or near
        if found:
            titles.append(found[-1])
        elif not titles:
            return []
    level = lines[titles[0]].level if len(titles) > 1 else 0
    sections = (line for line in lines if line.role in SECTIONS)
    if level and not any(0 < it.level <= level or (level == CAPITALS and it.text.isupper()) for it in sections):
        # A recipe with no list of ingredients must not become the end of the one before it.
        alike = (at for at in range(titles[0], len(lines)) if lines[at].level == level)
        return sorted({*titles, *(at for at in alike if not _names_part(lines[at], True))})
    return titles


def _unnumbered(title: str) -> str:
    return re.sub(r"^\d{1,3}[.)] +(?=\D)", "", title)


def _is_method(line: RecipeLine) -> bool:
    return line.role == "method" or line.numbered or is_sentence(line)


def _names_part(line: RecipeLine, after_a_title: bool) -> bool:
    return is_group(line.text) or (after_a_title and line.text.lower() in every("components"))
