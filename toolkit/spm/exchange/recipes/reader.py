"""From a file to its recipes, if it may hold recipes. Every import asks, so the readers are loaded only when needed."""

import re
import textwrap
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from spm.content.limits import FILE_BYTES
from spm.exchange.containers import tree
from spm.exchange.containers.lines import StyledText, document_in, is_markdown
from spm.exchange.containers.opening import contents_of
from spm.exchange.limits import MOST_CHARACTERS, UnreadableError, too_large
from spm.exchange.pictures import PictureError, PictureStore, is_web_address
from spm.exchange.recipes.raw import MOST_INGREDIENTS, MOST_STEPS, RawRecipe, tidy
from spm.exchange.recipes.thresholds import SAMPLE
from spm.exchange.result import ImportResult
from spm.exchange.thresholds import HEAD
from spm.model import Finding, Location, Picture, warning
from spm.model.findings import Fact
from spm.model.phrasing import quoted

MOST_RECIPES = 2_000
MOST_LINES = 100_000
# A photo may stand before the ingredients.
_KEY_WITHIN = 300_000
_NEVER = (".csv", ".gift", ".xml", ".xlsx", ".xls", ".ods", ".apkg")
_TEXTS = ("recipe-text", "recipe-markdown", "recipe-docx")


@dataclass(slots=True)
class RecipeFile:
    """`pictures` has the bytes of the photos that were asked for with `photo`.

    Unless the format has `announced` recipes, this is one reading among others: `explained` is the share of the lines
    that neither ask nor answer, and `resolved` that of the ingredients which have an amount or a known food.
    """

    file: str
    format: str
    encoding: str
    recipes: list[RawRecipe]
    findings: list[Finding]
    explained: float = 1.0
    resolved: float = 1.0
    pictures: PictureStore = field(init=False)

    def __post_init__(self) -> None:
        self.pictures = PictureStore(Path(self.file).parent)

    @property
    def announced(self) -> bool:
        return self.format not in _TEXTS or not self.recipes

    def warn(self, code: str, recipe: RawRecipe, message: str, hint: str, **facts: Fact) -> None:
        place, message = Location(self.file, recipe.line), f"{quoted(recipe.name)}: {message}"
        self.findings.append(warning(code, place, message, hint, fix=None, recipe=recipe.name, **facts))

    def photo(self, recipe: RawRecipe) -> Picture | None:
        """The first photo that can be read. If there is none, a fault in a file says more than a web address."""
        faults = []
        for source in sorted(recipe.photos[:20], key=is_web_address):
            try:
                return self.pictures.add(source, recipe.name.lower().replace(".", " ").replace("/", " "))
            except PictureError as fault:
                faults.append(fault)
        if faults:
            reason, hint = faults[0].reason, faults[0].hint
            self.warn("imported-in-part", recipe, f"the photo was left out: {reason}", hint, case="recipe-photo")
        return None


def read_recipes(
    data: bytes, name: str, encoding: str | None = None, *, forced: bool = False, literal: bool = False
) -> RecipeFile | None:
    """None if it holds no recipes. `forced` reads any text as recipes, and `literal` keeps its Markdown as typed."""
    if len(data) > FILE_BYTES or (name.lower().endswith(_NEVER) and not forced):
        return None
    result = ImportResult(name, literal=literal)
    file = RecipeFile(name, "", "", [], result.findings)
    try:
        _read(data, file, result, encoding, forced)
        if len(file.recipes) > MOST_RECIPES:
            raise UnreadableError(too_large(name, f"has more than {MOST_RECIPES:,} recipes", "recipes", MOST_RECIPES))
    except UnreadableError as refusal:
        return RecipeFile(name, file.format, result.encoding, [], [refusal.finding]) if file.format else None
    file.encoding = result.encoding
    for recipe in file.recipes:
        if not recipe.name:
            recipe.name = tidy(re.sub(r"[_-]", " ", PurePath(name).stem)) or "?"
            recipe.name = recipe.name[0].upper() + recipe.name[1:]
            if file.format != "cooklang":
                recipe.doubts.append(("it has no title, and was named after the file", ""))
        _fit(recipe, file)
    return file if file.recipes else None


def _read(data: bytes, file: RecipeFile, result: ImportResult, encoding: str | None, forced: bool) -> None:
    """The file's format is set as soon as it is sure that these are recipes, so that a fault is told as theirs."""
    if data.startswith((b"PK\x03\x04", b"\x1f\x8b")) and b"word/document" not in data:
        from spm.exchange.recipes import archives

        is_paprika = ".paprikarecipe" in file.file.lower() or b".paprikarecipe" in data
        file.format = "paprika" if is_paprika else "mealie" if b"recipes/" in data else ""
        file.recipes = archives.read(data, result)
        file.format = file.format or ("mealie" if data.startswith(b"PK") else "paprika")
        return
    contents = contents_of(data, result, encoding)
    if isinstance(contents, str):
        _read_text(contents, file, result, forced)
    elif isinstance(contents, StyledText):
        _read_document(contents, file, result, forced)


def _read_text(text: str, file: RecipeFile, result: ImportResult, forced: bool) -> None:
    head, name = text.lstrip()[:HEAD], file.file.lower()
    if not forced and len(re.findall(r"(?m)^(?:ANSWER:|#Q )", head)) > 1:
        return
    from spm.exchange.recipes import cookbook, cooklang, meal_master, records

    if head.startswith("<") and not name.endswith(".md") and re.search(r"ld\+json|itemscope|<html|<body", text, re.I):
        from spm.exchange.recipes import web_page

        file.format = "web-page"
        file.recipes = web_page.read(text, result)
    elif tree.is_json(head) or name.endswith((".yaml", ".yml")):
        if records.INGREDIENTS_KEY.search(text, 0, _KEY_WITHIN):
            values = (tree.from_json if tree.is_json(head) else tree.from_yaml)(text, result)
            file.format = "recipe-json" if tree.is_json(head) else "recipe-yaml"
            file.recipes = list(records.recipes_in(values))
    elif text.count("\n") > MOST_LINES:
        return
    elif meal_master.START.search(head):
        file.format, file.recipes = "meal-master", meal_master.read(text)
    elif cooklang.recognises(head, name):
        file.format = "cooklang"
        file.recipes = [cooklang.read(text, result)]
    else:
        markdown = is_markdown(head, name) or bool(re.search(r"\A(?:---|\+\+\+)\n|\*\*\w.*\*\*|\]\(\S+\)", head))
        sample = document_in("\n".join(head.split("\n")[:SAMPLE]), markdown=markdown)
        if (is_recipe := cookbook.recognises(sample)) or forced or records.INGREDIENTS_KEY.search(sample.front_matter):
            file.format = _format_of(sample, name) if is_recipe else ""
            _read_document(document_in(text, markdown=markdown, literal=result.literal), file, result, forced=True)


def _read_document(document: StyledText, file: RecipeFile, result: ImportResult, forced: bool) -> None:
    from spm.exchange.recipes import amounts, cookbook, lines, records

    if len(document.blocks) > MOST_LINES or not (forced or cookbook.recognises(document)):
        return
    typed, fields = lines.lines_of(document), records.front_fields(document.front_matter, result)
    file.format, file.recipes = _format_of(document, file.file.lower()), cookbook.read(typed, fields)
    file.explained = 1 - sum(line.asks or line.answers for line in typed) / max(len(typed), 1)
    listed = [line for recipe in file.recipes for line in recipe.ingredients]
    file.resolved = sum(bool(line.amount) or amounts.names_food(line.name) for line in listed) / max(len(listed), 1)
    if listed and not any(amounts.names_food(line.name) for line in listed):
        message, hint = "none of its foods is known, so it was read by its numbers alone", "Check it in the deck."
        file.warn("import-guess", file.recipes[0], message, hint, case="recipe-foods")
    for recipe in file.recipes if document.picture else ():
        recipe.photos = [data for name in recipe.photos if document.picture and (data := document.picture(str(name)))]


def _format_of(document: StyledText, name: str) -> str:
    return _TEXTS[2 if document.format == "docx" else name.endswith((".md", ".markdown"))]


def _fit(recipe: RawRecipe, file: RecipeFile) -> None:
    """Divide and join the steps so that a deck can hold them, with every word kept."""
    steps = [part for step in recipe.steps for part in _in_parts(step)]
    if len(steps) > MOST_STEPS:
        steps[MOST_STEPS // 2 :] = _in_parts(" ".join(steps[MOST_STEPS // 2 :]))
    recipe.steps = steps
    if len(recipe.story) > MOST_CHARACTERS:
        recipe.story = _in_parts(recipe.story[: 2 * MOST_CHARACTERS])[0]
        message = f"the story was cut to {MOST_CHARACTERS:,} characters, which is the limit"
        hint = "Shorten it in the deck."
        file.warn("imported-in-part", recipe, message, hint, case="recipe-story", most=MOST_CHARACTERS)


def _in_parts(text: str) -> list[str]:
    return [text] if len(text) <= MOST_CHARACTERS else textwrap.wrap(text, MOST_CHARACTERS, break_on_hyphens=False)


def is_too_long(recipe: RawRecipe) -> bool:
    # A marked line is printed with its amount, its own words and its group in one text.
    lines = (f"{line.amount} ({line.name}, {line.group})" for line in recipe.ingredients)
    longest = max(map(len, (recipe.name, recipe.serves, recipe.time, *lines)))
    return len(recipe.ingredients) > MOST_INGREDIENTS or len(recipe.steps) > MOST_STEPS or longest > MOST_CHARACTERS
