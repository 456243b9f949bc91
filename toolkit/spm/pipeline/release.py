"""Making a release: check as a build does, and record what it would print."""

from dataclasses import replace
from pathlib import Path

from spm.files import built_in_editions, write_atomically
from spm.files.addresses import shown
from spm.files.publishing import locked
from spm.model import CallError, Progress, unwatched
from spm.pipeline.build import Warmth, check
from spm.pipeline.diff.content import recorded
from spm.pipeline.ordering import Order
from spm.pipeline.outcome import Outcome
from spm.pipeline.releases import Releases, tidy_name
from spm.pipeline.validation import read_in
from spm.printing.plan.printout import Printout
from spm.printing.plan.release import Release
from spm.printing.plan.reprint import whole_manifest


def release(path: Path, name: str, order: Order, *, source: str = "", progress: Progress = unwatched) -> Outcome:
    """Write releases/NAME.json if nothing is at fault. Its details have `release`, with what was written."""
    if path.resolve() in map(Path.resolve, built_in_editions().values()):
        raise CallError("a built-in edition cannot be released", "Start your own with spm init, and release that.")
    name = tidy_name(name)
    # A name that is taken is refused before the long work, and again after it.
    Releases(read_in(path, order.language).edition).file_for(name)
    printouts: list[Printout] = []
    order = replace(order, release=name)
    outcome = check(path, order, source=source, progress=progress, warmth=Warmth(), take=printouts.append)
    outcome = replace(outcome, details={key: value for key, value in outcome.details.items() if key != "release"})
    if not outcome.ok(strict=order.strict):
        return outcome
    manifest = whole_manifest(printouts[0].plan, printouts[0].fingerprinter)
    with locked(outcome.edition.folders[0]):
        releases = Releases(outcome.edition, pack=order.pack)
        file, last = releases.file_for(name), releases.newest()
        made = releases.as_next(Release(**vars(manifest), content=recorded(outcome.edition)), name)
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, made.as_json())
    ids = {card["id"] for card in last.cards} if last else set()
    written = {
        "name": name,
        "file": shown(file),
        "cards": len(made.cards),
        "previous": last and last.name,
        "kept": sum(card["id"] in ids for card in made.cards),
    }
    return outcome.adding(details={"release": written})
