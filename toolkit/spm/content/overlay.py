"""One edition's own part, in a form that can be laid over whatever lies below it."""

from dataclasses import dataclass, replace
from typing import Any

from spm.content.inheritance import dropped, merged
from spm.content.layer import Layer, without_repeats
from spm.content.schema.published import DECKS
from spm.content.settings import settings
from spm.model import Edition, Finding, Fix, Origin, warning

_OF_A_GAME = ("extends", "replace", "exclude", "keep", "rules", "seconds")


@dataclass(frozen=True, slots=True, eq=False)
class Overlay:
    """`own` holds the entries under each key that the edition's files give.

    The sets hold the `id()` of inherited entries: those that `replace` clears away, those that `exclude` and `keep`
    drop, and the cards that stay only if a recipe marks them. They are worked out from what the edition itself extends,
    so that among several packs, one never drops the entries of another.
    """

    layer: Layer
    origin: Origin
    head: dict[str, Any]
    own: dict[str, list[Any]]
    cleared: frozenset[int]
    dropped: frozenset[int]
    optional: frozenset[int]

    @property
    def questions_only(self) -> bool:
        """Whether it is a pack that says it has no game, and has none."""
        alone = self.own.keys() <= {"edition", "questions"} and "extends" not in self.head
        return alone and bool(self.head.get("questions_only"))

    @property
    def is_lone_deck(self) -> bool:
        """Whether it has questions, and no game of its own, from another edition or in its settings."""
        has_deck = self.own.keys() <= {"questions"} or self.own.keys() == {"edition", "questions"}
        return self.questions_only or (has_deck and self.head.keys().isdisjoint(_OF_A_GAME))

    def over(self, base: Edition, *, as_base: bool = False) -> Edition:
        """A pack of questions only keeps its title and settings to itself where it serves `as_base`."""
        decks: dict[str, Any] = {}
        for key in DECKS:
            inherited = [entry for entry in getattr(base, key) if id(entry) not in self.cleared]
            decks[key] = merged(inherited, self.own.get(key, []), self.dropped)
        board = None if id(base.board) in self.cleared else base.board
        return Edition(
            origin=self.origin,
            board=next(iter(self.own.get("board", [board])), None),
            pawns=tuple(self.own.get("pawns", base.pawns)),
            cameraman=next((own for own in self.own.get("cameraman", [base.cameraman]) if _is_someone(own)), None),
            lone_deck=self.is_lone_deck,
            folders=(self.layer.folder.resolve(), *base.folders),
            **settings({} if as_base and self.questions_only else self.head, base),
            **decks,
        )


def overlay_of(layer: Layer, origin: Origin, head: dict[str, Any], base: Edition, findings: list[Finding]) -> Overlay:
    own = {key: _with_defaults(key, layer.entries(key), head) for key in layer.given()}
    own |= {key: without_repeats(key, own[key], findings) for key in DECKS if key in own}
    if head.get("deal", {}).get("feature") == "own" and not own.get("questions") and not layer.gaps():
        message = '"deal.feature" does nothing, as the edition has no questions of its own'
        findings.append(
            warning(
                "ignored-setting",
                origin.where("deal.feature"),
                message,
                "Add some, or remove the setting.",
                fix=Fix("set", "deal.feature", None, "edition"),
                case="nothing-to-act-on",
                key="deal.feature",
                lacking="questions of its own",
            )
        )
    replaced = head.get("replace", ())
    cleared = [entry for key in replaced for entry in ([base.board] if key == "board" else getattr(base, key))]
    gone = [entry for key in DECKS for entry in dropped(key, getattr(base, key), own.get(key, []), head)]
    optional = base.ingredients if head.get("keep", {}).get("ingredients") == "used" else ()
    overlay = Overlay(layer, origin, head, own, *(frozenset(map(id, entries)) for entries in (cleared, gone, optional)))
    if head.get("questions_only") and not overlay.questions_only:
        message = '"questions_only" does nothing, as the edition extends another or has more than questions'
        place, fix = origin.where("questions_only"), Fix("set", "questions_only", None, "edition")
        findings.append(warning("ignored-setting", place, message, "Remove it.", fix=fix, case="questions-only"))
    return overlay


def _with_defaults(key: str, entries: list[Any], head: dict[str, Any]) -> list[Any]:
    """The entries with what `markup`, `mark` and `deal.feature` say of them, unless they say otherwise themselves."""
    defaults = {"markup": head.get("markup") and key not in ("edition", "board")}
    if key == "questions":
        defaults |= {"mark": head.get("mark"), "featured": head.get("deal", {}).get("feature") == "own"}
    if not (defaults := {field: value for field, value in defaults.items() if value}):
        return entries
    return [
        replace(entry, **{field: value for field, value in defaults.items() if field not in entry.origin.fields})
        for entry in entries
    ]


def _is_someone(piece: Any) -> bool:
    return piece is not None and bool(piece.name or piece.image)
