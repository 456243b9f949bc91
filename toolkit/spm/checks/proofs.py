"""What can be proved about an edition without playing it. Each fault is one error."""

from collections.abc import Collection, Iterator
from datetime import date

from spm.checks.audience import childrens_questions_say_so
from spm.checks.dependencies import depends_on
from spm.checks.facts import facts_are_current
from spm.checks.last_choice import last_choices_give_nothing_away
from spm.checks.own_location import dropping
from spm.checks.recipes import cards_lie_in_the_right_piles, recipes_can_be_won
from spm.checks.references import categories_exist, ingredients_exist
from spm.checks.routes import board_can_be_played
from spm.checks.settings import (
    focus_has_effect,
    inherited_cards_are_needed,
    settings_have_effect,
    topics_fill_the_cards,
)
from spm.model import Edition, Finding, Fix, Location, Question, error, fold
from spm.model.phrasing import all_of, counted, did_you_mean, nearest, quoted

SEATS = 6
_MOST_CHOICES = 6


def proofs(edition: Edition, gaps: Collection[str] = (), *, drafts: bool = False) -> Iterator[Finding]:
    """A check is skipped if it depends on one of the `gaps`. With `drafts`, questions that are not ready count too."""
    for check in (answers_are_offered, there_are_questions, focus_has_effect, childrens_questions_say_so):
        yield from check(edition, gaps)
    # Not among the lints, which a build skips when no file has changed: a fact expires without any change.
    yield from facts_are_current(edition, date.today())
    if not drafts:
        yield from some_question_is_ready(edition, gaps)
    if edition.lone_deck:
        return
    if _missing_parts(edition):
        yield from there_is_a_game(edition, gaps)
        return
    for check in (
        there_are_categories,
        there_are_ingredients,
        there_are_enough_recipes,
        there_are_chance_cards,
        categories_exist,
        ingredients_exist,
        recipes_can_be_won,
        cards_lie_in_the_right_piles,
        board_can_be_played,
        settings_have_effect,
        inherited_cards_are_needed,
    ):
        yield from check(edition, gaps)
    for check in (topics_fill_the_cards, last_choices_give_nothing_away):
        yield from check(edition if drafts else edition.without_drafts(), gaps)


@depends_on("categories", "ingredients", "recipes", "chance", "board")
def there_is_a_game(edition: Edition) -> Iterator[Finding]:
    if missing := _missing_parts(edition):
        yield error(
            "no-game",
            edition.where(),
            f"the edition has no {', no '.join(missing)}, so there is no game to play",
            'To take them from the built-in edition, add "extends: en" under "edition:". Or write your own.',
        )


@depends_on()
def answers_are_offered(edition: Edition) -> Iterator[Finding]:
    for question in edition.questions:
        if question.choices and not question.offers(question.answer):
            near = nearest(question.answer, question.choices)
            yield error(
                "answer-not-a-choice",
                question.where("answer"),
                f"the answer {quoted(question.answer)} is not among the choices of {quoted(question.question)}",
                _how_to_offer(question, near),
                fix=_offering(question, near),
                case="misspelt" if near else "absent",
                answer=question.answer,
                near=near or "",
            )


def _is_split_at_comma(question: Question) -> bool:
    return "," in question.answer and fold(f",{question.answer},") in fold(f",{','.join(question.choices)},")


def _offering(question: Question, near: str | None) -> Fix | None:
    if _is_split_at_comma(question):
        return None
    if near:
        return Fix("set", "answer", near)
    return (
        Fix("set", "choices", [*question.choices, question.answer]) if len(question.choices) < _MOST_CHOICES else None
    )


def _how_to_offer(question: Question, near: str | None) -> str:
    if _is_split_at_comma(question):
        example = quoted(question.answer)
        return f"In brackets, a comma separates the choices. Put quotes around each that has one: {example}"
    return (
        f"{did_you_mean(near)}Write the answer just as it stands among "
        f"the choices ({all_of(question.choices)}), or add it to them."
    )


@depends_on("questions")
def there_are_questions(edition: Edition) -> Iterator[Finding]:
    if not edition.questions:
        inherits = "keep" in edition.origin.fields
        yield error(
            "no-questions",
            edition.where("keep") if inherits else _cause(edition),
            "there are no questions",
            'Write some under "questions:", each with a "question" and an "answer".'
            + (' Or loosen "keep", which leaves none of the inherited ones.' if inherits else ""),
            case="none-kept" if inherits else "none",
        )


@depends_on("questions")
def some_question_is_ready(edition: Edition) -> Iterator[Finding]:
    if edition.questions and not any(question.status == "ready" for question in edition.questions):
        first = min(edition.questions, key=lambda question: question.origin.inherited)
        yield error(
            "no-questions",
            _cause(edition) if first.origin.inherited else first.where("status"),
            "no question is ready, so there are none to play or print",
            'Give some "status: ready". To try the others out, add --drafts.',
            case="none-ready",
        )


@depends_on("categories")
def there_are_categories(edition: Edition) -> Iterator[Finding]:
    if not edition.categories:
        yield error("no-categories", _cause(edition), "there are no categories", 'List them under "categories:".')


@depends_on("ingredients")
def there_are_ingredients(edition: Edition) -> Iterator[Finding]:
    if not edition.ingredients:
        yield error(
            "no-ingredients",
            _cause(edition),
            "there are no ingredients",
            'List them, and the utensils, under "ingredients:".',
        )


@depends_on("recipes")
def there_are_enough_recipes(edition: Edition) -> Iterator[Finding]:
    if (count := len(edition.recipes)) < SEATS:
        own = [recipe for recipe in edition.recipes if not recipe.origin.inherited]
        yield error(
            "too-few-recipes",
            own[-1].where("name") if own else _cause(edition),
            f"the edition has {counted(count, 'recipe')}, but {SEATS} players need one each",
            f'Add {SEATS - count} more under "recipes:".',
            count=count,
            needed=SEATS,
            more=SEATS - count,
        )


@depends_on("chance")
def there_are_chance_cards(edition: Edition) -> Iterator[Finding]:
    if not any(card.copies for card in edition.chance):
        yield error(
            "no-chance-cards",
            edition.chance[0].where("copies") if edition.chance else _cause(edition),
            "there are no chance cards to draw on a 6" + (', as each has "copies: 0"' if edition.chance else ""),
            'Give at least one card under "chance:" an "effect", a "text" and one copy or more.',
        )


def _cause(edition: Edition) -> Location:
    return dropping(edition) or edition.where()


def _missing_parts(edition: Edition) -> list[str]:
    """What is lacking where so much is that the cause is one: a forgotten `extends`."""
    parts = {
        "categories": edition.categories,
        "ingredients": edition.ingredients,
        "recipes": edition.recipes,
        "chance cards": edition.chance,
        "board": edition.board,
    }
    missing = [name for name, part in parts.items() if not part]
    return missing if len(missing) >= 3 else []
