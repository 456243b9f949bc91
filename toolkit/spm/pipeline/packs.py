"""An edition as a pack: its own cards, made to be shuffled into the game that it extends."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from spm.content.layer import identity
from spm.content.loader import own_layer, read
from spm.files.addresses import shown
from spm.files.shipped import file_label
from spm.model import CallError, Edition
from spm.model.phrasing import all_of, listed, quoted
from spm.pipeline.ordering import Order
from spm.pipeline.releases import Releases
from spm.pipeline.validation import read_in
from spm.printing.paper.catalogue import target_named
from spm.printing.plan.baseline import Pack
from spm.printing.plan.release import Release
from spm.printing.theme.own_files import own_files
from spm.printing.theme.theme import Theme, plain_title

_OF_THE_GAME = ("language", "colours", "rules", "board", "pawns", "cameraman", "categories")
_OFF_THE_BACKS = (
    *("cards/question-", "cards/recipe-", "cards/ingredient-", "cards/chance-", "frames/question-", "frames/recipe-"),
    *("children/", "boxes/", "errata/", "board/", "rules/", "cookbook/", "proof/", "pieces/", "calibration/"),
)
_WHOLE = "leave out --pack to print the whole game"


def within_its_game(path: Path, edition: Edition, order: Order) -> tuple[Edition, Pack]:
    """The edition with all that shows on the backs, and all that is not a card, taken from its game."""
    game = _game_of(path, order.language)
    if order.target != "home" and target_named(order.target, edition).kind == "tabletop":
        raise CallError("a saved game needs every card, not just a pack's", "Leave out --pack.")
    for category in edition.categories:
        if not game.category(category.name):
            raise CallError(
                f"{category.origin.file}:{category.origin.line}: the game has no pile {quoted(category.name)}, and a "
                "pack has no board on which to add one",
                f"Put its cards in a category of the game's, or {_WHOLE}.",
            )
    _refuse_other_backs(edition)
    release = Releases(game).newest()
    sizes = release.settings if release else {}
    printing = replace(
        edition.printing,
        card_size=sizes.get("card_size", game.printing.card_size),
        deck_sizes=tuple(dict(sizes.get("deck_sizes", game.printing.deck_sizes)).items()),
        ink_saver=sizes.get("ink_saver", game.printing.ink_saver),
    )
    within = replace(
        edition,
        **{name: getattr(game, name) for name in ("title", "markup", *_OF_THE_GAME)},
        printing=printing,
    )
    notes = tuple(_notes(edition, game, release))
    return within, Pack(plain_title(edition), replace(game.without_drafts(), printing=printing), notes)


def _game_of(path: Path, language: str | None) -> Edition:
    """The first of the editions that it extends that is a whole game."""
    for base in filter(None, own_layer(path)[1]):
        if (edition := read(base).edition).board:
            return _translated(base, language) if language else edition
    raise CallError(
        "--pack prints what an edition adds to a game, and this one extends none",
        'Add "extends: ../game" under "edition:", with the folder of the game or a built-in name such as en.',
    )


def _translated(game: Path, language: str) -> Edition:
    try:
        return read_in(game, language, unfinished=True).edition
    except CallError:
        raise CallError(
            f"the pack's game has no translation into \"{language}\", and the cards' backs must be the game's",
            f"Run spm translate --language {language} on {file_label(shown(game))} first, or {_WHOLE}.",
        ) from None


def _refuse_other_backs(edition: Edition) -> None:
    """A card with another back could be told from the others in its pile."""
    if all(entry.origin.inherited for entry in (*edition.recipes, *edition.ingredients, *edition.chance)):
        return
    for file in own_files(Theme.of(edition)):
        is_read = file.name.endswith((".html", ".css", ".svg", ".yaml"))
        if not file.depth and is_read and not file.name.startswith(_OFF_THE_BACKS):
            raise CallError(
                f"the pack's templates/{file.name} could make its cards' backs differ from the game's",
                f"Remove the file, or {_WHOLE}.",
            )


def _notes(edition: Edition, game: Edition, release: Release | None) -> Iterator[str]:
    differing = [name for name in _OF_THE_GAME if getattr(edition, name) != getattr(game, name)]
    if "print.card_size" in edition.origin.fields and edition.printing.card_size != game.printing.card_size:
        differing.append("card size")
    if differing:
        yield f"A pack has its game's {listed(differing, 'and')}, so what the edition says of that is not used."
    replaced = []
    for deck, key in (("questions", "question"), ("recipes", "name"), ("ingredients", "name"), ("chance", "text")):
        entries = {identity(entry): entry for entry in getattr(edition, deck)}
        for old in getattr(game.without_drafts(), deck):
            new = entries.get(identity(old))
            if new is None or not (new.origin.inherited or getattr(new, "copies", 0) > getattr(old, "copies", 0)):
                replaced.append(old.plain(getattr(old, key)))
    if replaced:
        yield f"The edition overrides or drops {all_of(replaced, 4)}, and a pack takes no card out of its game."
    head = release.content.get("edition", {}) if release else {}
    if release and head and head.get("title", "") != game.title:
        yield f"The backs have the game's present title, so they differ from those of its release {release.name}."
