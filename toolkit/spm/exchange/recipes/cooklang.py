"""Cooklang, in which the ingredients and utensils are marked within the steps."""

import os
import re
from pathlib import PurePath

from spm.exchange.containers.lines import front_matter_in
from spm.exchange.containers.tree import Branch
from spm.exchange.recipes.raw import MOST_INGREDIENTS, IngredientLine, RawRecipe, tidy, under_heading
from spm.exchange.recipes.records import fields_of, front_fields, recipe_from
from spm.exchange.recipes.thresholds import MARKS_PER_QUESTION
from spm.exchange.result import ImportResult
from spm.exchange.thresholds import FEW

_COMMENT = re.compile(r"\\.|(\[-.*?(?:-\]|\Z)|(?<!-)--(?!-)[^\n]*)", re.DOTALL)
_METADATA = re.compile(r">>([^:]+):(.*)")
# A name of several words runs up to its braces.
_MARK = re.compile(
    r"\\(?P<escaped>\W)|(?P<kind>(?<![A-Za-z0-9])[@#]|~|@(?=[^\s@#~{}]{1,60}\{))(?P<modifiers>[&?+@-]{0,4})(?:\([~=\d]{1,4}\))?"
    r"(?:(?P<long>(?! )[^@#~{}]{0,100})\{(?P<amount>[^{}]{0,200})\}|(?P<word>\w+(?:[-'’]\w+)*))"
    r"(?:\((?P<note>[^()@#]{0,200})\))?"
)
_SURE = re.compile(r"(?<!\S)@[^\W\d][^@#~{}\n?]{0,60}\{(?:[\d ./]{1,12}(?:%[^{}\n]{1,20})?)?\}")


def recognises(head: str, name: str) -> bool:
    if name.lower().endswith(".cook"):
        return "@" in head
    marks = _SURE.findall(head)
    return len(marks) >= FEW and "%" in "".join(marks) and len(marks) > MARKS_PER_QUESTION * head.count("?")


def read(text: str, result: ImportResult) -> RawRecipe:
    front_matter, text = front_matter_in(text)
    # A comment leaves a mark that is not blank, so that a line of comment does not end a step.
    lines = _COMMENT.sub(lambda found: "\0" if found[1] else found[0], text).split("\n")
    metadata = [found for line in lines if (found := _METADATA.match(line.strip()))]
    fields = fields_of(Branch([(found[1].strip(), tidy(found[2])) for found in metadata], 1))
    recipe = recipe_from(fields | front_fields(front_matter, result), 1)
    recipe.ingredients, recipe.steps = [], []
    section, heading, notes, paragraph = "", "", [recipe.story], list[str]()
    for line in [*map(str.strip, lines), ""]:
        if line and line[0] not in ">=":
            paragraph.append(line.removesuffix("\\"))
            continue
        if step := _step(tidy(" ".join(paragraph)), recipe, section):
            recipe.steps += under_heading(heading, [step])
            heading = ""
        paragraph = []
        if line.startswith("="):
            section = heading = tidy(line).strip("= ")
        elif not _METADATA.match(line):
            notes.append(line.lstrip(">"))
    recipe.story = tidy(" ".join(notes))
    file = PurePath(result.file)
    beside = (f"{file.stem}{suffix}" for suffix in (".jpg", ".jpeg", ".png", ".webp"))
    recipe.photos += [name for name in beside if os.path.isfile(file.parent / name)]  # noqa: PTH113 - never raises
    return recipe


def _step(text: str, recipe: RawRecipe, section: str) -> str:
    """The step as it is read aloud. What it marks is added to the recipe."""

    def replaced(mark: re.Match[str]) -> str:
        if mark["escaped"]:
            return mark["escaped"]
        if mark["word"] and (mark["kind"] == "~" or mark["word"].isdigit()):
            return mark["word"] if mark["word"][0].isalpha() else mark[0]
        name, _, alias = (mark["long"] or mark["word"] or "").strip().partition("|")
        name = name.rpartition("/")[2] if name.startswith(("./", "../")) else name
        amount = tidy(re.sub(r"\*? ?%", " ", mark["amount"] or "")).strip("=* ")
        note = f" ({mark['note']})" if mark["note"] else ""
        if mark["kind"] == "~":
            return (amount or name) + note
        if mark["kind"] == "#":
            recipe.utensils.append(name)
        elif name and (amount or ("&" not in mark["modifiers"] and name.lower() not in seen)):
            seen.add(name.lower())
            recipe.ingredients.append(IngredientLine(f"{name}, {mark['note']}" if note else name, amount, section))
        return (alias or name) + note

    seen = {line.name.partition(",")[0].lower() for line in recipe.ingredients[:MOST_INGREDIENTS]}
    return tidy(_MARK.sub(replaced, text))
