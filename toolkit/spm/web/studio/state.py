"""The studio's state, and its catalogue."""

import time
from collections.abc import Collection, Iterable
from contextlib import suppress

from spm.content.layer import NAMED_BY
from spm.content.limits import FILE_BYTES, MAP_SIDE, PAWNS
from spm.content.schema.published import KEYS, schema_of
from spm.exchange.options import ROLES
from spm.files import TEMPLATES, built_in_editions, built_in_pictures
from spm.model import CallError, fold
from spm.pipeline.ordering import PARTS
from spm.printing.paper.catalogue import targets
from spm.printing.paper.checksum import digest
from spm.printing.paper.tables import own_toml, read_toml
from spm.printing.theme.colours import CATEGORY_COLOURS
from spm.printing.theme.default_pictures import category_colours, picture_for
from spm.web.studio.answers import Catalogue, PageLimits, Part, PileCount, State, TranslationState
from spm.web.studio.inherited import Inherited
from spm.web.studio.job_states import job_state
from spm.web.studio.names import names_of
from spm.web.studio.own_decks import OwnDecks
from spm.web.studio.photos import own_pictures, unused_pictures
from spm.web.studio.print_runs import print_state
from spm.web.studio.rows import EntryRow
from spm.web.studio.values import listed_at
from spm.web.studio.workspace import Workspace


def studio_state(workspace: Workspace, have: Collection[str]) -> State:
    """The rows come in parts: each file, and what is inherited. A part that the page has is only named."""
    with workspace.lock:
        own, edition, history, results = workspace.own, workspace.edition, workspace.history, workspace.results
        version, parts = workspace.updates.version, []
        for path, deck in own.decks.items():
            parts.append(part := _part(own.name(path), deck.file.version, deck.rows, have))
            part.errors = list(results.placed(deck.file.errors[:3]))
            part.overriding = _overriding(deck.rows, workspace.inherited) if part.rows else []
        inherited = workspace.inherited.shown().values()
        parts.append(_part("", ascii([row.data for row in inherited]), inherited, have))
        colours, built = category_colours(edition), workspace.jobs.result("build").details
        undo, redo = (steps[-1] if steps else None for steps in (history.done, history.undone))
        return State(
            version=version,
            serial=time.monotonic(),
            ready=bool(results.number or workspace.live.errors),
            edition=digest(ascii(own.path))[:12],
            title=edition.title or own.path.name,
            folder=str(own.path),
            language=edition.language,
            lone=edition.lone_deck and not own.rows.keys() & {"edition", "board"},
            parts=parts,
            settings=workspace.inherited.settings,
            piles={it.name: PileCount(colours[it.name], picture_for(it)) for it in edition.categories},
            squares=_squares([*own.rows.values(), *inherited]),
            hidden=(hidden := _hidden(own)),
            hidden_in=_by_deck(hidden, workspace.inherited),
            samples=results.samples,
            findings=results.findings,
            counts=results.counts,
            checked=results.is_laid_out,
            current=results.is_current,
            verdict=results.verdict,
            board=results.board,
            reading=results.number,
            undo=undo.label if undo else None,
            redo=redo.label if redo else None,
            undo_step=undo.id if undo else None,
            redo_step=redo.id if redo else None,
            jobs={kind: job_state(workspace, job) for kind, job in workspace.jobs.latest.copy().items()},
            printed=print_state(edition, built),
            translations={
                tag: TranslationState(
                    name, workspace.translations.unfinished.get(tag, 0), print_state(edition, built, tag)
                )
                for tag, name in workspace.translations.names().items()
            },
            only_reader=edition.lone_deck,
            hosting=workspace.play.hosting,
            people=workspace.people.shown,
        )


def catalogue(workspace: Workspace) -> Catalogue:
    edition, sheets, named = workspace.edition, [read_toml(TEMPLATES / "sheets.toml")], {}
    # A fault in the edition's own tables is among its findings.
    with suppress(CallError):
        sheets += own_toml(edition, "sheets.toml")
        named = {name: target.title for name, target in targets(edition).items()}

    def names(table: str) -> list[str]:
        return list(dict.fromkeys(name for file in sheets for name in file.tables.get(table, ())))

    pictures = own_pictures(workspace.own)
    return Catalogue(
        schemas={key: dict(schema_of(key)) for key in KEYS},
        options={
            "paper": names("papers"),
            "card_size": names("cards"),
            "layout": names("layouts"),
            "language": sorted(file.stem for file in (TEMPLATES / "words").glob("*.yaml")),
        },
        editions=list(built_in_editions()),
        targets=named,
        parts=list(PARTS),
        roles=list(ROLES),
        art=list(built_in_pictures()),
        pictures=pictures,
        unused=unused_pictures(workspace.own, pictures),
        colours=list(CATEGORY_COLOURS),
        limits=PageLimits(FILE_BYTES, MAP_SIDE, PAWNS),
    )


def _part(name: str, content: str, rows: Iterable[EntryRow], have: Collection[str]) -> Part:
    version = digest(ascii(name), content, *(row.id for row in rows))[:10]
    return Part(name, version, None if version in have else [(row.id, row.deck, row.data) for row in rows])


def _squares(rows: Collection[EntryRow]) -> dict[str, str]:
    ids = {fold(name): row.id for row in rows if row.deck == "categories" for name in names_of(row)}
    squares = next((row.data.get("squares") for row in rows if row.deck == "board"), None)
    names = map(str, squares.values()) if isinstance(squares, dict) else ()
    return {name: ids[fold(name)] for name in names if fold(name) in ids}


def _hidden(own: OwnDecks) -> list[str]:
    """What `exclude` names, unless an entry of the editor's own stands in its place."""
    if not (excluded := [name for name in listed_at(own.head, ["exclude"]) if isinstance(name, str)]):
        return []
    standing = {fold(name) for row in own.rows.values() for name in names_of(row)}
    return [name for name in excluded if fold(name) not in standing]


def _by_deck(hidden: list[str], inherited: Inherited) -> dict[str, list[str]]:
    """A question may be hidden by its id, which is no name."""
    decks: dict[str, list[str]] = {}
    for name in hidden:
        for deck in [deck for deck in NAMED_BY if inherited.has_name(deck, name)] or ["questions"]:
            decks.setdefault(deck, []).append(name)
    return decks


def _overriding(rows: Iterable[EntryRow], inherited: Inherited) -> list[str]:
    below = {deck: inherited.names(deck) for deck in NAMED_BY}
    return [row.id for row in rows if below.get(row.deck) and below[row.deck] & set(map(fold, names_of(row)))]
