"""What a build is asked for, and the print settings that follow from it."""

from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from spm.model import CallError, Edition, PrintSettings
from spm.printing.paper import sizes
from spm.printing.paper.tables import SettingError

if TYPE_CHECKING:
    from spm.printing.plan.manifest import Manifest

DECKS = sizes.DECKS
PARTS = (*DECKS, "board", "pieces", "rules", "cookbook", "boxes")
_OF_A_PACK = (*DECKS, "boxes")


@dataclass(frozen=True, slots=True, kw_only=True)
class Order:
    """The options of `spm build`. A print setting that is None is taken from the edition.

    `card_size` is one size for all decks, or a list such as "mini,questions=poker". `since` is a manifest, or the
    name of a release. `release` names the one that is being made, and with `new_deal` it keeps no earlier deal.
    """

    only: tuple[str, ...] = ()
    paper: str | None = None
    card_size: str | None = None
    layout: str | None = None
    back_offset: tuple[float, float] | None = None
    ink_saver: bool | None = None
    target: str = "home"
    icc: Path | None = None
    since: Path | None = None
    playtest: bool = True
    cache: bool = True
    jobs: int | None = None
    strict: bool = False
    drafts: bool = False
    pack: bool = False
    release: str = ""
    new_deal: bool = False
    language: str | None = None

    def __post_init__(self) -> None:
        for part in self.only:
            if part not in PARTS:
                raise CallError(f'--only cannot be "{part}"', f"Choose among: {', '.join(PARTS)}.")
            if self.pack and part not in _OF_A_PACK:
                raise CallError(f"a pack has only cards and their box, and no {part}", "Leave out --pack or --only.")
        _card_sizes(self.card_size)
        if self.icc and self.target == "home":
            raise CallError("--icc is for a print shop's files", "Add --target press, or leave --icc out.")

    @property
    def parts(self) -> tuple[str, ...]:
        return tuple(part for part in (_OF_A_PACK if self.pack else PARTS) if part in self.only or not self.only)

    @property
    def card_options(self) -> tuple[str, ...]:
        """The options that decide which questions share a card, as they are typed."""
        return ("--drafts",) * self.drafts + (("--card-size", self.card_size) if self.card_size else ())

    def settings_after(self, edition: Edition, earlier: "Manifest | None") -> PrintSettings:
        """A release may have been printed in any size, so a size that is asked for outright is not refused."""
        from spm.printing.plan.release import Release

        any_size = isinstance(earlier, Release) and bool(self.card_size)
        return self.settings(edition, earlier.settings if earlier else {}, any_size=any_size)

    def settings(self, edition: Edition, earlier: dict[str, Any], *, any_size: bool = False) -> PrintSettings:
        """An option overrides the edition's own setting, which overrides what an earlier print had."""
        chosen: dict[str, Any] = {}
        for field in fields(PrintSettings):
            if field.name in earlier and not _is_set(edition, field.name):
                chosen[field.name] = _as_setting(earlier[field.name])
            if field.name != "card_size" and (asked := getattr(self, field.name, None)) is not None:
                chosen[field.name] = asked
        settings = replace(edition.printing, **chosen)
        by_deck = _card_sizes(self.card_size)
        if "" in by_deck:
            settings = replace(settings, card_size=by_deck.pop(""), deck_sizes=())
        settings = replace(settings, deck_sizes=tuple(sorted((dict(settings.deck_sizes) | by_deck).items())))
        settings = sizes.resolved(edition, settings)
        if "card_size" in earlier and not any_size:
            _refuse_other_sizes(settings, earlier)
        if not edition.lone_deck and set(self.parts) & {"pieces", "rules", "cookbook"}:
            _refuse_small_paper(edition, settings)
        return settings


def _is_set(edition: Edition, setting: str) -> bool:
    """The sizes of all decks and of single decks are typed under one key, and count as one setting."""
    names = ("card_size", "deck_sizes") if setting in ("card_size", "deck_sizes") else (setting,)
    usual = PrintSettings()
    return f"print.{names[0]}" in edition.origin.fields or any(
        getattr(edition.printing, name) != getattr(usual, name) for name in names
    )


def _card_sizes(typed: str | None) -> dict[str, str]:
    """By deck. The size of all other decks is under the empty name."""
    by_deck: dict[str, str] = {}
    for item in () if typed is None else typed.split(","):
        deck, _, size = (word.strip() for word in item.rpartition("="))
        deck = "" if deck == "default" else deck
        if deck and deck not in DECKS:
            raise CallError(f'--card-size names "{deck}", which is not a deck', f"The decks are {', '.join(DECKS)}.")
        if by_deck.setdefault(deck, size) != size:
            raise CallError(
                f'--card-size gives two sizes for {deck or "all decks"}, "{by_deck[deck]}" and "{size}"',
                "Name the deck that each is for, as in questions=tarot. Write decimals with a point, as in 63.5x88.",
            )
    return by_deck


def _refuse_small_paper(edition: Edition, settings: PrintSettings) -> None:
    paper = sizes.paper(settings.paper)
    if not paper.holds_a_page:
        cause = f"{paper.name} paper is too small for the pieces and the booklets, which need A4, Letter or larger"
        hint = "Choose a larger paper, or build just the decks, the board or the boxes with --only."
        if settings.paper == edition.printing.paper:
            raise SettingError(edition.where("print.paper"), cause, hint, case="small-paper")
        raise CallError(cause, hint, case="small-paper")


def _refuse_other_sizes(settings: PrintSettings, earlier: dict[str, Any]) -> None:
    from spm.printing.plan.manifest import card_measures, resized_decks, settings_record, size_name

    if not (resized := resized_decks(earlier, settings_record(settings))):
        return
    deck = resized[0]
    before, now = size_name(earlier, deck), settings.size_of(deck)
    if before == now:
        before = "x".join(f"{side:g}" for side in card_measures(earlier, deck))
    every = len(resized) == len(DECKS) and not earlier.get("deck_sizes")
    cards, option = ("cards", before) if every else (f"{deck.removesuffix('s')} cards", f"{deck}={before}")
    raise CallError(
        f"the earlier {cards} are of {before} size, so {now} cards would not match",
        f"Give --card-size {option}, or leave --since out to print them all anew.",
        case="other-size",
        before=before,
    )


def _as_setting(recorded: Any) -> Any:
    if isinstance(recorded, dict):
        return tuple(recorded.items())
    return tuple(recorded) if isinstance(recorded, list) else recorded
