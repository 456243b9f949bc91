"""Separating the amount in a line of ingredients from the name."""

import re

from spm.exchange.limits import MOST_SEARCHED
from spm.exchange.recipes.raw import IngredientLine, tidy
from spm.exchange.recipes.thresholds import TITLE
from spm.exchange.recipes.words import WORD, any_of, every, food_words

_FRACTION = "[¼-¾⅐-⅞]"
_NUMBER = rf"(?:\d+(?:(?:[ -]| and )\d+[/⁄]\d+|[/⁄]\d+|(?:[.,]\d+)+| \d{{3}}\b| ?{_FRACTION})?|[.,]\d+|{_FRACTION})"
_UNIT = rf"(?:{any_of('sizes')} )?{any_of('units')}(?:\(\w{{1,2}}\)|/n)?(?![\w'’-])\.?"
_MEASURE = rf"(?>{_NUMBER}(?:(?: ?[-–—x×] ?| to | or ){_NUMBER})?)(?:[ -]?{_UNIT}|(?=[ (]|$))"
_ABOUT = rf"(?:{any_of('about')}\.? |~ ?)?"
_AMOUNT = (
    rf"{_ABOUT}(?:{_MEASURE}|\({_NUMBER}\)|{any_of('numbers')}(?: (?:to|or) {any_of('numbers')})?(?: {_UNIT}|(?= )))"
    rf"(?:(?: ?[/|+] ?| plus ){_MEASURE}| {_NUMBER} ?{_UNIT}| ?\({_ABOUT}{_NUMBER}[^()]{{0,30}}\)(?: {_UNIT})?){{0,2}}"
)
_FIRST = re.compile(rf"({_AMOUNT}|(?=\w{{4}}){_UNIT}(?= {any_of('of')} )) ?(?:({any_of('of')})(?: |(?<=')))?(.+)", re.I)
_LAST = re.compile(rf"(.+?)(?:(?::|,| [-–—]) ({_ABOUT}{_NUMBER}.*)| ({_NUMBER}(?: ?{_UNIT}|(?<!\d{{2}}))))", re.I)
_MEASURED = re.compile(rf"{_ABOUT}{_NUMBER} ?{_UNIT}", re.I)
_GROUP = re.compile(rf"^{any_of('group')} ", re.I)


def ingredient_in(text: str, group: str = "") -> IngredientLine:
    text, group = tidy(text), _GROUP.sub("", tidy(group)).rstrip(": ")
    if len(text) <= MOST_SEARCHED:
        if (first := _FIRST.fullmatch(text)) and WORD.search(first[3]):
            return IngredientLine(first[3].lstrip(" ,:-–"), first[1], group, first[2] or "")
        if last := _LAST.fullmatch(text):
            # "Optional: 2 eggs" is not two of something.
            if last[2] and last[1].lower() in every("descriptions") and (line := ingredient_in(last[2])).amount:
                return IngredientLine(f"{line.name}, {last[1].lower()}", line.amount, group)
            return IngredientLine(last[1], last[2] or last[3], group)
    return IngredientLine(text, "", group)


def is_measured(text: str) -> bool:
    """Whether it begins with a number and a unit."""
    return bool(_MEASURED.match(text[:MOST_SEARCHED]))


def names_food(text: str) -> bool:
    return not food_words().isdisjoint(WORD.findall(text[:MOST_SEARCHED].lower()))


def is_group(text: str) -> bool:
    """Whether a line among the ingredients is a heading, such as "For the sauce" or "Filling:"."""
    if len(text) > TITLE or re.match(rf"\d|{_FRACTION}", text):
        return False
    return text.endswith(":") or bool(_GROUP.match(text) and not re.search(r"[:,\d]", text))
