"""Recipes as keys and values: schema.org, Mealie, Paprika, and the front matter of a text."""

import base64
import re
from collections.abc import Iterator
from contextlib import suppress

from spm.exchange import vocabulary
from spm.exchange.containers.tree import Branch, Value, from_yaml
from spm.exchange.recipes.amounts import ingredient_in, is_group
from spm.exchange.recipes.raw import IngredientLine, RawRecipe, tidy, under_heading
from spm.exchange.recipes.thresholds import SHORT_NAME
from spm.exchange.recipes.words import CookingLanguage, any_of, every
from spm.exchange.result import ImportResult
from spm.exchange.rich_text.html import unescaped
from spm.exchange.thresholds import FEW

Fields = dict[str, Value]
INGREDIENTS_KEY = re.compile(rf"""(?:^|["'\s:])(?:recipe_?)?{any_of("ingredients")}["']? ?:""", re.IGNORECASE)
_BLOCK_TAG = re.compile(r"</?(?:br|p|li|div|ol|ul|h\d)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_STEP_MARK = re.compile(r"^(?:\d{1,2}[.)](?: |(?=[A-Z]))|[-*•▢] )")
_DURATION = re.compile(
    r"P(?:0+Y)?(?:0+M)?(?:(\d{1,4})D)?(?:T(?:(\d{1,4}(?:\.\d+)?)H)?(?:(\d{1,6})M)?(?:(\d{1,7})(?:\.\d+)?S)?)?", re.I
)
_SERVINGS = re.compile(
    rf"^(?:{any_of('serves')}:? )?(\d+(?: ?[-–] ?\d+)?)(?:\.0)?(?: (?:{any_of('people')}|\w+\(\w{{1,2}}\)))?$", re.I
)
_FRACTIONS = {"5": "½", "25": "¼", "75": "¾", "333": "⅓", "666": "⅔", "667": "⅔", "125": "⅛"}
_NAME = ("name", "title", "titel", "recipename", "headline")


def _key(text: str) -> str:
    return re.sub(r"[\s_.-]", "", text.rpartition(":")[2].rpartition("/")[2].lower())


def _keys(subject: str, *first: str) -> tuple[str, ...]:
    return (*first, *sorted(map(_key, every(subject))))


_INGREDIENTS = _keys("ingredients", "recipeingredient", "recipeingredients")
_STEPS = _keys("method", "recipeinstructions", "instructions", "directions", "steps")
_PHOTO_ADDRESSES = ("imageurl", "photourl", "thumbnailurl")
_SERVES = _keys("serves", "recipeservings", "servings", "serves", "recipeyield")
_TIME = _keys("time", "totaltime")
_OF_A_QUESTION = vocabulary.folded("question", "answer", table="headings") - {"text", "title"}


def fields_of(value: Value) -> Fields:
    return {_key(key): item for key, item in value.pairs if item} if isinstance(value, Branch) else {}


def front_fields(front_matter: str, result: ImportResult) -> Fields:
    return fields_of(next(iter(from_yaml(front_matter, result)), ""))


def servings(text: str) -> str:
    """Only the number, unless it counts something other than people."""
    return _SERVINGS.sub(r"\1", text)


def recipes_in(value: Value) -> Iterator[RawRecipe]:
    """Those at any depth, except within a quiz's question."""
    if isinstance(value, list):
        for item in value:
            yield from recipes_in(item)
    elif isinstance(value, Branch):
        fields = fields_of(value)
        if "@type" not in fields and not _OF_A_QUESTION.isdisjoint(fields):
            return
        listed = _first(fields, *_INGREDIENTS)
        typed = "recipe" in map(_key, _lines(fields.get("@type", ""))) or "recipeingredient" in fields
        if listed and (typed or (_first(fields, *_NAME) and _first(fields, *_STEPS))):
            yield recipe_from(fields, value.line)
        elif typed and _first(fields, *_NAME):
            yield RawRecipe(value.line, _text(_first(fields, *_NAME)))
        else:
            yield from recipes_in(list(fields.values()))


def recipe_from(fields: Fields, line: int) -> RawRecipe:
    recipe = RawRecipe(line, _text(_first(fields, *_NAME)))
    recipe.ingredients = list(_ingredients(_first(fields, *_INGREDIENTS)))
    recipe.steps = _steps(_first(fields, *_STEPS))
    if recipe.steps:
        recipe.steps += _steps(fields.get("notes", ""))
    recipe.utensils = _lines(_first(fields, "tool", "tools", "equipment"))
    recipe.story = _text(_first(fields, "description", "story", "introduction"))
    if (serves := _first(fields, *_SERVES)) and isinstance(serves, list):
        # ["12", "12 muffins"]: the longer one says what is counted.
        serves = max(_lines(serves), key=len, default="")
    if count := "" if _first(fields, "recipeservings") else _number(_text(_first(fields, "recipeyieldquantity"))):
        serves = f"{count} {_text(serves)}".strip()
    recipe.serves = servings(_text(serves))
    recipe.time = _time(fields, recipe.language())
    with suppress(ValueError):
        recipe.photos += filter(None, [base64.b64decode(str(fields.get("photodata", "")))])
    names = _addresses(_first(fields, "image", "images", "img", "photo", "picture", "cover", *_PHOTO_ADDRESSES))
    recipe.photos += [name for name in names if "." in name or name.startswith("data:")]
    return recipe


def _first(fields: Fields, *keys: str) -> Value:
    return next((fields[key] for key in keys if fields.get(key, "0") not in ("0", "0.0", "None", "none")), "")


def _lines(value: Value) -> list[str]:
    """The texts in a value, a line each and without HTML."""
    if isinstance(value, list):
        return [line for item in value for line in _lines(item)]
    if isinstance(value, Branch):
        return _lines(_first(fields_of(value), "text", "name", "@value", "value"))
    # Pages often escape their texts twice.
    text = unescaped(_TAG.sub("", _BLOCK_TAG.sub("\n", unescaped(value))))
    return list(filter(None, map(tidy, text.splitlines())))


def _text(value: Value) -> str:
    return " ".join(_lines(value))


def _addresses(value: Value) -> list[str]:
    if isinstance(value, list):
        return [name for item in value for name in _addresses(item)]
    return [value] if isinstance(value, str) else _addresses(_first(fields_of(value), "url", "contenturl", "src"))


def _ingredients(value: Value, group: str = "") -> Iterator[IngredientLine]:
    if isinstance(value, str) and len(_lines(value)) == 1 and value.count(", ") >= FEW:
        value = list(re.split(r", (?![^()]{0,200}\))", value))
    for item in value if isinstance(value, list) else [value]:
        fields = fields_of(item)
        if isinstance(item, str):
            for text in _lines(item):
                if is_group(text):
                    group = text
                else:
                    yield ingredient_in(re.sub(r"^[-*•▢] ", "", text), group)
        elif isinstance(item, list):
            yield from _ingredients(item, group)
        elif inner := _first(fields, *_INGREDIENTS[:2], "ingredients", "items", "itemlistelement"):
            yield from _ingredients(inner, _text(_first(fields, "name", "title", "group", "section")))
        elif fields.keys() & {"food", "note", "name", "item", "ingredient", "text", "display", "originaltext", "title"}:
            group = _text(fields.get("title", "")) or group
            if (line := _from_parts(fields, group)).name:
                yield line
        else:
            for key, given in item.pairs:
                if not isinstance(given, str):
                    yield from _ingredients(given, key)
                elif not key.startswith("@") and _key(key) not in ("referenceid", "quantity", "disableamount", "id"):
                    yield IngredientLine(tidy(key), _text(given), group)


def _from_parts(fields: Fields, group: str) -> IngredientLine:
    number = _text(_first(fields, "quantity", "amount", "qty", "value", "requiredquantity"))
    given, many = _first(fields, "unit", "units", "unittext", "unitcode"), not re.fullmatch(r"0\.\d+|1(\.0)?|", number)
    unit = _named(given, many)
    food = _named(_first(fields, "food", "name", "item", "ingredient"), many and not unit)
    number = _number(number, fraction=isinstance(given, Branch) and fields_of(given).get("fraction") == "true")
    note = _text(_first(fields, "note", "notes", "preparation", "comment"))
    name = ", ".join(filter(None, (food, note))) or _text(_first(fields, "text", "originaltext", "display"))
    # Mealie gives a line that it has not parsed the quantity 1.
    unparsed = not (food or unit) and (number == "1" or fields.get("disableamount") == "true" or not note)
    if unparsed or not (number or unit):
        return ingredient_in(name, group)
    return IngredientLine(name, f"{number} {unit}".strip(), ingredient_in("", group).group)


def _named(value: Value, many: bool) -> str:
    """Mealie's foods and units have a plural, and a unit may be shown by its abbreviation."""
    fields = fields_of(value)
    name = "abbreviation" if fields.get("useabbreviation") == "true" else "name"
    return _text(_first(fields, f"plural{name}" if many else name, name) or value)


def _number(text: str, *, fraction: bool = False) -> str:
    if fraction and (found := re.fullmatch(r"(\d+)\.(\d{1,3})\d*", text)) and found[2] in _FRACTIONS:
        return found[1].lstrip("0") + _FRACTIONS[found[2]]
    return re.sub(r"^(\d+)\.0$|^(\d+\.\d{3})\d+$", r"\1\2", text)


def _steps(value: Value) -> list[str]:
    if isinstance(value, list):
        return [step for item in value for step in _steps(item)]
    if isinstance(value, str):
        return [_STEP_MARK.sub("", line) for line in _lines(value)]
    fields = fields_of(value)
    inner = _first(fields, "itemlistelement", "steps", "text", "instruction", "description", "item", "step")
    heading, steps = _text(_first(fields, "title", "name", "summary")), _steps(inner)
    if not heading and not inner:
        named = (under_heading(tidy(key), _steps(item)) for key, item in value.pairs if item and key[:1].isupper())
        return [step for part in named for step in part]
    # A step's name is often just the start of its text, or its number.
    repeats = steps and steps[0].startswith(_STEP_MARK.sub("", heading).rstrip(".… ")[:SHORT_NAME])
    return steps if repeats or re.fullmatch(r"\w* ?\d+[.:]?", heading) else under_heading(heading, steps)


def _time(fields: Fields, language: CookingLanguage) -> str:
    total = _first(fields, *_TIME)
    parts = [_first(fields, "preptime"), _first(fields, "cooktime", "performtime")]
    if isinstance(total, Branch):
        total, parts = "", list(fields_of(total).values())
    texts = [_text(total)] if _minutes(_text(total)) != 0 else [text for text in map(_text, parts) if text]
    minutes = list(map(_minutes, texts))
    if None in minutes:
        pairs = zip(texts, minutes, strict=True)
        return " + ".join(text if count is None else _in_words(count, language) for text, count in pairs)
    return _in_words(sum(filter(None, minutes)), language)


def _minutes(text: str) -> int | None:
    """Of an ISO 8601 duration or a bare number. None for a time that is in words already."""
    if re.fullmatch(r"[0-9]{0,5}|P.*NaN.*", text):
        return int(text) if text.isdigit() else 0
    if not (found := _DURATION.fullmatch(text)):
        return None
    days, hours, minutes, seconds = (float(part or 0) for part in found.groups())
    return round(days * 1440 + hours * 60 + minutes + seconds / 60)


def _in_words(minutes: int, language: CookingLanguage) -> str:
    parts = zip(divmod(minutes, 60), ("hours", "minutes"), strict=True)
    return " ".join(f"{count} {language.data[unit]}" for count, unit in parts if count)
