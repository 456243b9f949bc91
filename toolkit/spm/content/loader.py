"""From an edition's path to an Edition, with `extends` resolved."""

import gc
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from spm.content import limits
from spm.content.inheritance import ignored_settings
from spm.content.layer import Layer, holds_edition, read_layer
from spm.content.overlay import Overlay, overlay_of
from spm.content.renaming import with_new_names
from spm.content.schema.published import GAME_KEYS, KEYS
from spm.content.unused_cards import without_unused
from spm.files import built_in_editions
from spm.files.addresses import relative
from spm.model import Edition, Finding, Fix, Location, Origin, error, warning
from spm.model.phrasing import did_you_mean, listed, nearest, quoted


@dataclass(slots=True)
class Reading:
    """An edition as far as it could be read.

    `gaps` are the keys of which something was lost to a fault. `guessed` are the files and lines where reading went
    on from a guess at what was meant. A proof that fails for either reason is not a fault of its own.
    `languages` has the language that each file is written in, where its edition says so.
    """

    edition: Edition
    findings: list[Finding] = field(default_factory=list)
    gaps: set[str] = field(default_factory=set)
    guessed: set[tuple[str, int]] = field(default_factory=set)
    languages: dict[str, str] = field(default_factory=dict)


def load(path: Path) -> tuple[Edition, list[Finding]]:
    """Read a folder or a file. Where a finding is an error, the edition lacks what could not be read."""
    reading = read(path)
    return reading.edition, reading.findings


def read(path: Path) -> Reading:
    with collection_paused():
        resolved = _resolved(path, (), {})
    merged = resolved.reading.edition
    optional = {card for overlay in resolved.overlays for card in overlay.optional}
    spare = {card.name for card in merged.ingredients if id(card) in optional}
    return replace(resolved.reading, edition=without_unused(with_new_names(merged, resolved.overlays), spare))


def own_layer(path: Path, heirs: tuple[Path, ...] = ()) -> tuple[Layer, list[Path | None], list[Finding]]:
    """An edition's own files, the paths that it extends, and the findings about those. A faulty path is None."""
    # A file that is named through a link is read where it really is, so that its lines can be quoted.
    path = Path(os.path.realpath(path)) if path.is_symlink() and not path.is_dir() else path
    layer = read_layer(path, inherited=bool(heirs), without=heirs)
    findings: list[Finding] = []
    head = layer.head()
    if not (head and head.data and "extends" in head.data):
        return layer, [], findings
    names = head.data["extends"]
    bases = [
        _base(name, head.origin.where(f"extends.{index}"), (*heirs, path.resolve()), findings)
        for index, name in enumerate([names] if isinstance(names, str) else names)
    ]
    _leave_out(layer, filter(None, bases))
    return layer, bases, findings


def _leave_out(layer: Layer, bases: Iterable[Path]) -> None:
    """An edition that lies inside the folder of its heir is no part of the heir's own files."""
    for base in map(Path.resolve, bases):
        if layer.path.resolve() in base.parents:
            layer.decks = [deck for deck in layer.decks if not deck.path.resolve().is_relative_to(base)]


@contextmanager
def collection_paused() -> Iterator[None]:
    """Reading makes many objects and no cycles, so looking for cycles meanwhile would only double its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class _Resolved(NamedTuple):
    """`overlays` are the editions that make it up, from the bottom to itself."""

    reading: Reading
    overlays: tuple[Overlay, ...]


def _resolved(path: Path, heirs: tuple[Path, ...], known: dict[Path, _Resolved]) -> _Resolved:
    """`heirs` are the real paths of the editions that extend this one. `known` lets a shared base be read once."""
    if path.resolve() in known:
        return known[path.resolve()]
    layer, paths, findings = own_layer(path, heirs)
    bases = {index: _resolved(base, (*heirs, path.resolve()), known) for index, base in enumerate(paths) if base}
    base, below = _combined(list(bases.values()))
    _leave_out(layer, (overlay.layer.path for overlay in below))
    head = layer.head()
    given = (head and head.data) or {}
    origin = head.origin if head else Origin(str(layer.decks[0].path if layer.decks else path))
    findings = [*layer.findings(), *findings, *_listed_too_late(bases, given.get("extends", ()), origin)]
    gaps = layer.gaps() | (base.gaps - set(given.get("replace", ())))
    unsure = "edition" in gaps and not below and not layer.given() >= set(GAME_KEYS)
    if unsure or None in paths or (head and head.lost & {"extends", "replace", "exclude"}):
        gaps = set(KEYS)
    elif not base.gaps and "edition" not in gaps:
        findings += ignored_settings(base.edition if below else None, given, origin)
    overlay = overlay_of(layer, origin, given, base.edition, findings)
    edition = overlay.over(base.edition)
    if sum(edition.counts().values()) > limits.ENTRIES:
        findings.append(limits.too_many_entries(origin.where("extends")))
    # Warnings about an inherited edition are for its own editor, and so are the fixes of its errors.
    findings += [replace(finding, fix=None) for finding in base.findings if finding.severity == "error"]
    guessed = {(str(deck.path), index + 1) for deck in layer.decks for index in deck.guessed}
    stated = layer.decks if "language" in given or base.languages else ()
    languages = base.languages | {str(deck.path): edition.language for deck in stated}
    reading = Reading(edition, findings, gaps, guessed | base.guessed, languages)
    known[path.resolve()] = _Resolved(reading, (*below, overlay))
    return known[path.resolve()]


def _combined(bases: list[_Resolved]) -> _Resolved:
    """Each edition lies over those before it. One that several extend counts once, where it first comes."""
    if len(bases) == 1 and not bases[0].overlays[-1].questions_only:
        return bases[0]
    overlays = tuple(dict.fromkeys(overlay for base in bases for overlay in base.overlays))
    reading = Reading(Edition())
    for overlay in overlays:
        reading.edition = overlay.over(reading.edition, as_base=True)
    for base, _ in bases:
        reading.findings = list(dict.fromkeys((*reading.findings, *base.findings)))
        reading.gaps |= base.gaps
        reading.guessed |= base.guessed
        reading.languages |= base.languages
    return _Resolved(reading, overlays)


def _listed_too_late(bases: dict[int, _Resolved], names: Sequence[str], origin: Origin) -> Iterator[Finding]:
    seen: set[Overlay] = set()
    for index, (_, overlays) in bases.items():
        if overlays[-1] in seen:
            message = f"{quoted(names[index])} does nothing here, as it is already inherited earlier in the list"
            hint = "Remove it. An edition counts once, and always lies under those that extend it."
            yield warning(
                "ignored-setting",
                origin.where(f"extends.{index}"),
                message,
                hint,
                fix=Fix("set", f"extends.{index}", None, "edition"),
                case="inherited-twice",
                name=names[index],
            )
        seen.update(overlays)


def _base(name: str, place: Location, chain: tuple[Path, ...], findings: list[Finding]) -> Path | None:
    """Where `extends` leads. Nothing is said of a file that is no edition, not even whether it exists."""
    built_in = built_in_editions().get(name.lower())
    path = Path(os.path.realpath(Path(place.file).parent / name.replace("\\", "/")))
    if PureWindowsPath(name).anchor or not holds_edition(path):
        if not built_in:
            findings.append(_unknown(name, place))
            return None
        path = built_in
    elif built_in and built_in.resolve() != path:
        message = f"{quoted(name)} here is the edition beside this file, not the built-in one"
        findings.append(
            warning("shadowed-edition", place, message, f'Write "./{name}" if that is meant, or rename it.')
        )
    if path.resolve() in chain:
        message = f"{quoted(name)} leads back to this edition, so the editions extend each other in a circle"
        findings.append(error("extends-circle", place, message, 'Remove "extends" from the one that is the base.'))
    elif len(chain) > limits.EXTENDS:
        message = f"more than {limits.EXTENDS} editions extend one another here, which is the limit"
        findings.append(error("too-deep", place, message, "Merge some of them."))
    else:
        return path if path == built_in or Path(place.file).is_absolute() else relative(path, Path.cwd())
    return None


def _unknown(name: str, place: Location) -> Finding:
    near = nearest(name, built_in_editions())
    hint = (
        f"{did_you_mean(near)}Give a built-in name ({listed(built_in_editions())}), or "
        'a relative path to a file with an "edition" key or to the folder that holds that file.'
    )
    return error(
        "unknown-edition",
        place,
        f'"extends" names {quoted(name)}, which is not an edition',
        hint,
        name=name,
        near=near or "",
        known=tuple(built_in_editions()),
    )
