"""A comparison in words, for the terminal, the job summary and the report alike."""

from collections import Counter
from collections.abc import Iterable, Mapping
from math import sqrt
from typing import Any

from spm.files.shipped import file_label
from spm.model import Finding
from spm.model.change import value_text
from spm.model.phrasing import listed
from spm.pipeline.diff.comparison import Comparison
from spm.pipeline.playtest import Study
from spm.report.terminal import plain
from spm.simulation.figures import Figures, Wins

_NOUNS = {
    "questions": "question",
    "categories": "category",
    "ingredients": "ingredient",
    "recipes": "recipe",
    "chance": "chance card",
    "pawns": "pawn",
    "edition": "settings",
}
CARDS = {
    "questions": "question card",
    "recipes": "recipe card",
    "ingredients": "ingredient card",
    "chance": "chance card",
}
_PARTS = {"rules": "rulebook"}
_SIGNS = {"added": "+", "removed": "-", "changed": "~"}
_UNFAIR = ("unfair-recipe", "recipe-never-wins")
_MOST_LISTED = 200


def headline(comparison: Comparison) -> str:
    assert comparison.version
    counts = Counter(change.kind for change in comparison.changes)
    said = listed((f"{counts[kind]:,} {kind}" for kind in ("changed", "added", "removed") if counts[kind]), "and")
    return f"Since {comparison.version.label}: {said or 'no entry or setting has changed'}."


def effects(comparison: Comparison) -> dict[str, str]:
    """What the change does, by the heading that it goes under."""
    said: dict[str, str] = {}
    if comparison.games:
        before, after = comparison.games
        said |= {"Length": _length(before.overall, after.overall), "Fairness": _fairness(before, after)}
        if new := [it for it in _gained(before, after) if it.code not in _UNFAIR]:
            said["New in the test games"] = " ".join(f"{_capitalised(it.message)} [{it.code}]." for it in new[:5])
    return said | ({"Reprint": _reprint(comparison)} if comparison.after else {})


def title_of(change: Mapping[str, Any]) -> str:
    """For one of the JSON's `changes`."""
    noun = _NOUNS.get(change["deck"], change["deck"])
    return noun if change["name"] == change["deck"] else f'{noun} "{change["name"]}"'


def place_of(change: Mapping[str, Any]) -> str:
    """Nobody edits a built-in file, so its line is left out."""
    label = file_label(change["file"])
    return f"{label}:{change['line']}" if label == change["file"] else label


def as_text(comparison: Comparison, changes: list[dict[str, Any]], *, whole: bool = False) -> str:
    lines = []
    for change in changes if whole else changes[:_MOST_LISTED]:
        title = " ".join(title_of(change).split())
        lines.append(f"{_SIGNS[change['change']]} {title}  {place_of(change)}")
        for key, field in change["fields"].items() if change["change"] == "changed" else ():
            lines += _field_lines(key, field["before"], field["after"])
    if len(changes) > _MOST_LISTED and not whole:
        lines.append(f"… and {len(changes) - _MOST_LISTED:,} more. --format json lists them all.")
    said = [f"{heading}: {text}" for heading, text in effects(comparison).items()]
    return plain("\n".join([*lines, "", headline(comparison), *comparison.notes, *said]).lstrip("\n"))


def _field_lines(key: str, before: Any, after: Any) -> list[str]:
    old, new = value_text(before), value_text(after)
    if "\n" in old + new:
        sides = (("-", old), ("+", new))
        return [f"    {key}:", *(f"      {sign} {line}" for sign, text in sides for line in text.splitlines())]
    quoted = ("(none)" if value is None else f'"{text}"' for value, text in ((before, old), (after, new)))
    return [f"    {key}: {'  →  '.join(quoted)}"]


def _length(before: Figures, after: Figures) -> str:
    old, new = round(before.minutes.median), round(after.minutes.median)
    # Twice the standard error of the difference of two medians, with the deviation taken from the middle 90 %.
    chance = 2 * sqrt(sum((1.25 * (it.minutes.p95 - it.minutes.p5) / 3.29) ** 2 / it.games for it in (before, after)))
    if old == new:
        said = f"A typical game takes {new:,} minutes, as before."
    elif abs(before.minutes.median - after.minutes.median) <= chance:
        said = f"A typical game takes {new:,} minutes, against {old:,} before, which is within chance."
    else:
        said = (
            f"A typical game takes {new:,} minutes, {abs(new - old):,} {'more' if new > old else 'fewer'} than before."
        )
    if before.stalled or after.stalled:
        said += f" {after.stalled:,} of {after.games:,} games stall, against {before.stalled:,} of {before.games:,}."
    return said


def _fairness(before: Study, after: Study) -> str:
    def recipes(findings: Iterable[Finding]) -> str:
        return listed((f'"{it.facts["recipe"]}"' for it in findings if it.code in _UNFAIR), "and")

    said = [f"Newly unfair: {worse}."] if (worse := recipes(_gained(before, after))) else []
    said += [f"No longer found unfair: {better}."] if (better := recipes(_gained(after, before))) else []
    if not said:
        said.append(f"Still unfair: {still}." if (still := recipes(after.findings)) else "No recipe is found unfair.")
    old, new = _shares(before.overall.recipes), _shares(after.overall.recipes)
    if old and new:
        said.append(f"Recipes win {new} times their share, {'as' if old == new else f'against {old}'} before.")
    return " ".join(said)


def _shares(recipes: list[Wins]) -> str:
    shares = [wins.share for wins in recipes if wins.share is not None]
    return f"{min(shares):.2f} to {max(shares):.2f}" if shares else ""


def _gained(before: Study, after: Study) -> list[Finding]:
    """The findings of the second that the first lacks. Their figures may differ."""

    def subject(finding: Finding) -> tuple[object, ...]:
        return finding.code, finding.facts.get("recipe") or finding.facts.get("card")

    known = set(map(subject, before.findings))
    return [it for it in after.findings if it.severity != "advice" and subject(it) not in known]


def _reprint(comparison: Comparison) -> str:
    assert comparison.after
    after, sheets = comparison.after, sum(comparison.sheets.values())
    parts = [_counted(len(cards), CARDS[deck]) for deck, cards in after.decks.items()]
    parts += [f"the {_PARTS.get(part, part)}" for part in after.documents]
    said = f"{_counted(sheets, 'sheet')}, for {listed(parts, 'and')}." if parts else "Nothing has to be printed."
    gone = len(after.selection.manifest.discard)
    return f"{said} {_counted(gone, 'old card')} to throw away." if gone else said


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
