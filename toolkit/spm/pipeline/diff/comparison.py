"""What a change means: for the entries, for the game, and for the printer."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

from spm.content.loader import Reading
from spm.content.translation_files import translation_files
from spm.model import CallError, Edition, Progress, unwatched
from spm.model.change import EntryChange
from spm.pipeline.baselines import starting_point
from spm.pipeline.diff.changes import changes_between
from spm.pipeline.diff.content import recorded
from spm.pipeline.diff.versions import Version, proved_outcome, version_named
from spm.pipeline.ordering import Order
from spm.pipeline.outcome import Outcome
from spm.pipeline.playtest import Study, arrange, study
from spm.pipeline.releases import Releases
from spm.pipeline.validation import read_in
from spm.printing.plan.baseline import Baseline
from spm.printing.plan.manifest import Manifest, resized_decks, settings_record
from spm.printing.plan.planner import Planner
from spm.printing.plan.printout import Printout
from spm.printing.plan.reprint import Selection, select, whole_manifest
from spm.printing.render.renderer import Renderer
from spm.printing.targets.documents import document_outputs
from spm.printing.targets.home import sheet_for
from spm.printing.theme.theme import Theme
from spm.printing.theme.words import TemplateFaultError


@dataclass
class Comparison:
    """`before` has the earlier plan, and `after` what a reprint prints. Both are None if either side has errors.

    `sheets` are those of that reprint at home, by part. `games` are the studies before and after.
    """

    read: Outcome
    version: Version | None = None
    changes: list[EntryChange] = field(default_factory=list)
    before: Printout | None = None
    after: Printout | None = None
    sheets: dict[str, int] = field(default_factory=dict)
    games: tuple[Study, Study] | None = None
    notes: list[str] = field(default_factory=list)

    def outcome(self) -> Outcome:
        version, selection = self.version, self.after and self.after.selection
        details = {
            "against": version and {"kind": version.kind, "name": version.name, "commit": version.commit or None},
            "changes": [_described(change, version) for change in self.changes if version],
            "playtest": self.games and dict(zip(("before", "after"), map(_figures, self.games), strict=True)),
            "reprint": selection
            and {
                "sheets": sum(self.sheets.values()),
                "parts": self.sheets,
                "cards": {deck: len(cards) for deck, cards in selection.decks.items()},
                "discard": dict(Counter(record["deck"] for record in selection.manifest.discard)),
            },
            "notes": self.notes,
        }
        return self.read.adding(details=details)


@contextmanager
def comparing(
    path: Path, against: str, order: Order, *, games: int | None = None, progress: Progress = unwatched
) -> Iterator[Comparison]:
    """The earlier version's cards can be drawn for as long as the block lasts."""
    reading = read_in(path, order.language, unfinished=True)
    if not (today := proved_outcome(reading)).ok():
        yield Comparison(today)
        return
    with tempfile.TemporaryDirectory(prefix="spm-diff-") as scratch:
        releases = Releases(today.edition, pack=order.pack)
        version = version_named(against, path, today.edition, releases, Path(scratch).resolve())
        changes = changes_between(version.content, recorded(today.edition), today.edition)
        comparison = Comparison(today, version, changes, notes=[*version.notes, *_on_translations(reading, version)])
        if errors := version.outcome.findings:
            place = version.in_work_tree(errors[0].location)
            comparison.notes.append(
                f"The earlier version has errors, the first at {place.file}:{place.line}: {errors[0].message}. What "
                "could not be read counts as added, and the games and the reprint are not worked out."
            )
        elif version.content.get("questions"):
            try:
                _plan_both(comparison, version, path, order, progress)
            except TemplateFaultError as fault:
                comparison.notes.append(f"The reprint is not worked out, since {fault.finding.message}.")
        before, after = comparison.before, comparison.after
        if order.playtest and changes and before and after and before.edition.board and after.edition.board:
            play = partial(study, source=str(path), games=games, jobs=order.jobs, progress=progress)
            old, new = (play(arrange(it.edition, plan=it.plan), cache=it.renderer.cache) for it in (before, after))
            comparison.games = old, new
        yield comparison


def _on_translations(today: Reading, version: Version) -> Iterator[str]:
    def texts(edition: Edition) -> set[tuple[str, str]]:
        files = [(tag, files[0]) for folder in edition.folders for tag, files in translation_files(folder).items()]
        return {(tag, file.read_text("utf-8", "replace")) for tag, file in files}

    if today.edition.translation:
        if any(it.code.startswith("translation-") and it.severity == "warning" for it in today.findings):
            yield "The source stands in for what the translation lacks, or has not caught up with. spm check lists it."
    elif not version.release:
        for tag in sorted({tag for tag, _ in texts(today.edition) - texts(version.outcome.edition)}):
            yield f"The translation {tag} has changed. To compare it, add --language {tag}."


def _plan_both(comparison: Comparison, version: Version, path: Path, order: Order, progress: Progress) -> None:
    def planned(start: tuple[Edition, Order, Baseline], settings: dict[str, Any]) -> Printout:
        edition, _, baseline = start
        chosen = order.settings(edition, settings, any_size=True)
        theme = Theme.of(edition, ink_saver=chosen.ink_saver)
        renderer = Renderer(theme, cache="on" if order.cache else "off", jobs=order.jobs, progress=progress)
        if baseline.earlier:
            baseline = replace(baseline, earlier=_without_sizes_other_than(settings_record(chosen), baseline.earlier))
        planner = Planner(edition, chosen, renderer, baseline=baseline)
        # Without Pango the plan stays an estimate.
        with suppress(CallError):
            renderer.draw(planner.doubtful())
            while planner.refit():
                renderer.draw(planner.doubtful())
        return Printout(planner.plan, Selection(Manifest()), renderer, planner.fingerprinter)

    # Beside its game, all of a pack is new.
    release, was = version.release, version.outcome.edition
    is_its_game = order.pack and (
        not release.pack if release else was.folders[0] in comparison.read.edition.folders[1:]
    )
    if release:
        before = planned((was.without_drafts(), order, Baseline(release=release)), release.settings)
    else:
        before = planned(
            starting_point(version.path, version.outcome, replace(order, pack=order.pack and not is_its_game)), {}
        )
    edition, _, baseline = starting_point(path, comparison.read, order)
    earlier = Manifest(documents={}) if is_its_game else release or whole_manifest(before.plan, before.fingerprinter)
    baseline = replace(baseline, earlier=earlier)
    after = planned((edition, order, baseline), release.settings if release else {})
    selection = select(after.plan, order.parts, (), after.fingerprinter)
    selection.documents = [document for document in selection.documents if document.part != "errata"]
    comparison.before, comparison.after = before, (after := replace(after, selection=selection))
    for deck, cards in after.decks.items():
        comparison.sheets[deck] = ceil(len(cards) / len(sheet_for(after.settings, deck).fronts))
    for part, faces in after.documents.items():
        try:
            after.renderer.draw(faces)
        except CallError:
            comparison.notes.append(f"Without Pango, the sheets of the {part} are not counted.")
        else:
            if all(after.renderer[face].pages for face in faces):
                comparison.sheets[part] = sum(output.sheets for output in document_outputs(after, part))


def _without_sizes_other_than(settings: dict[str, Any], earlier: Manifest) -> Manifest:
    """No card of a deck that has changed its size can be kept."""
    resized = resized_decks(earlier.settings, settings)
    unlike = {"digest": "", "content": ""}
    return replace(earlier, cards=[card | unlike if card["deck"] in resized else card for card in earlier.cards])


def _described(change: EntryChange, version: Version) -> dict[str, Any]:
    place = version.place_of(change)
    return {
        "change": change.kind,
        "deck": change.deck,
        "name": change.name,
        "file": place.file,
        "line": place.line,
        "fields": {key: {"before": before, "after": after} for key, (before, after) in change.fields.items()},
    }


def _figures(played: Study) -> dict[str, Any]:
    figures = asdict(played.overall)
    findings = [{"severity": it.severity, "code": it.code, "message": it.message} for it in played.findings]
    return {key: figures[key] for key in ("games", "stalled", "minutes", "recipes", "seats")} | {"findings": findings}
