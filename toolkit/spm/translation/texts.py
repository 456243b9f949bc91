"""Every text of an edition that is printed, in the order in which a translator meets them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from spm.files.languages import language_of
from spm.model import Category, Chance, Edition, Entry, Ingredient, Pawn, Question, Recipe, fold
from spm.printing.theme.cameraman import BLANK, with_blanks

FRONT_MATTER = ("title", "subtitle", "dedication", "credits")
OWNERS = ("question", "recipe")
"""The kinds of text that name an entry whose other texts are its alone."""
WORDS = "words."
_NUMBER = re.compile(r"[0-9¼-¾⅐-⅞]+(?:[-–][0-9]+)?")
_METRIC = re.compile(r" ?(?:k?g|[mcd]?l)$")
TextKey = tuple[str, str, str]


class Text(NamedTuple):
    """The `field` of an entry. Those with the same `key` are translated once.

    `owner` is the question or the recipe's name, for a text whose sense depends on it. The `kind` of one of spm's
    words is its keys, such as "words.cards.answers", and one that counts has a `plural`. It `is_built_in`
    unless the edition has reworded it.
    """

    kind: str
    source: str
    entry: Entry
    field: str
    owner: str = ""
    plural: str = ""
    is_built_in: bool = False

    @property
    def key(self) -> TextKey:
        return self.kind, self.owner, self.source

    @property
    def is_word(self) -> bool:
        return self.kind.startswith(WORDS)

    @property
    def has_blanks(self) -> bool:
        """Whether spm fills in what it has in braces."""
        return "{" in self.source + self.plural and (self.is_word or BLANK in self.source)

    @property
    def may_stay(self) -> bool:
        """Whether it is the same in most languages, so that nobody has to translate it."""
        number = _METRIC.sub("", self.source) if self.kind == "amount" else self.source
        return self.kind == "mark" or _NUMBER.fullmatch(number) is not None


def is_kept_in(question: Question, language: str) -> bool:
    """`only_in: pt` covers pt-BR."""
    return not question.only_in or any(
        tag == language if "-" in tag else language_of(tag) == language_of(language) for tag in question.only_in
    )


def texts_of(edition: Edition) -> Iterator[Text]:
    """Names come before the recipes that use them, and the questions last."""
    topics = _topics(edition)
    entries = (
        *(edition, *edition.categories, *edition.ingredients, *edition.recipes, *edition.chance),
        *(*edition.pawns, *filter(None, [edition.cameraman]), *edition.questions),
    )
    return (text for entry in entries for text in _of_entry(entry, edition, topics) if text.source)


def _topics(edition: Edition) -> dict[str, str]:
    """One spelling of each."""
    dealt = edition.deal.topics if isinstance(edition.deal.topics, tuple) else ()
    return {fold(topic): topic for topic in reversed((*dealt, *dict.fromkeys(q.topic for q in edition.questions)))}


def _of_entry(entry: Entry, edition: Edition, topics: dict[str, str]) -> Iterator[Text]:
    match entry:
        case Edition():
            yield from (Text(key, getattr(entry, key), entry, key) for key in FRONT_MATTER)
            for index, topic in enumerate(entry.deal.topics if isinstance(entry.deal.topics, tuple) else ()):
                yield Text("topic", topics[fold(topic)], entry, f"deal.topics.{index}")
        case Category():
            yield Text("category", entry.name, entry, "name")
        case Ingredient():
            yield Text("ingredient", entry.name, entry, "name")
        case Pawn():
            yield Text("cameraman" if entry is edition.cameraman else "pawn", entry.name, entry, "name")
        case Chance():
            is_named = entry.origin.inherited and edition.cameraman and edition.cameraman.name
            yield Text("chance title", entry.title, entry, "title")
            yield Text("chance", with_blanks(entry.text, edition.language) if is_named else entry.text, entry, "text")
        case Recipe():
            yield from _of_recipe(entry, edition)
        case Question():
            yield from _of_question(entry, topics)
    if isinstance(mark := getattr(entry, "mark", None), str):
        yield Text("mark", mark, entry, "mark")


def _of_recipe(recipe: Recipe, edition: Edition) -> Iterator[Text]:
    """The marked cards are named as their ingredients are, and so is a further one that is written like a card."""
    yield Text("recipe", recipe.name, recipe, "name", recipe.name)
    yield from (Text(key, getattr(recipe, key), recipe, key) for key in ("serves", "time"))
    yield Text("story", recipe.story, recipe, "story", recipe.name)
    yield from (Text("amount", it.amount, recipe, f"collect.{n}.amount") for n, it in enumerate(recipe.collect))
    yield Text("amount", recipe.utensil.amount, recipe, "utensil.amount")
    for index, item in enumerate(recipe.also):
        card = edition.ingredient(item.name)
        yield Text("amount", item.amount, recipe, f"also.{index}.amount")
        yield Text("ingredient" if card and card.name == item.name else "also", item.name, recipe, f"also.{index}.name")
    steps = {f"method.{index}": step for index, step in enumerate(recipe.steps)} or {"method": recipe.method}
    yield from (Text("method", step, recipe, field, recipe.name) for field, step in steps.items())


def _of_question(question: Question, topics: dict[str, str]) -> Iterator[Text]:
    owner, answer = question.question, question.answer
    if question.choices and answer not in question.choices:
        meant = fold(question.plain(answer))
        answer = next((choice for choice in question.choices if fold(question.plain(choice)) == meant), answer)
    yield Text("question", owner, question, "question", owner)
    for key in ("choices", "accept"):
        yield from (Text("answer", it, question, f"{key}.{n}", owner) for n, it in enumerate(getattr(question, key)))
        if key == "choices":
            yield Text("answer", answer, question, "answer", owner)
    yield Text("note", question.note, question, "note", owner)
    yield Text("topic", topics[fold(question.topic)], question, "topic")
