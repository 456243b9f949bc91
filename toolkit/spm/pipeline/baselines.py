"""Finding what a build starts from: the print that `--since` names, the newest release, and a pack's game."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from spm.model import CallError, Edition
from spm.pipeline.ordering import Order
from spm.pipeline.outcome import Outcome
from spm.pipeline.output_folder import read_printed
from spm.pipeline.releases import Releases
from spm.printing.plan.baseline import Baseline
from spm.printing.plan.manifest import Manifest
from spm.printing.plan.print_plan import PrintPlan
from spm.printing.plan.release import Release, read_release


def starting_point(path: Path, read: Outcome, order: Order) -> tuple[Edition, Order, Baseline]:
    """The edition as it is printed, the order with `since` as a file, and the baseline."""
    edition, since = read.edition if order.drafts else read.edition.without_drafts(), order.since and Path(order.since)
    if not read.ok():
        # Which releases are its own cannot be told yet. A manifest that is at fault still counts first.
        return edition, order, Baseline(read_printed(since) if since and since.suffix == ".json" else None)
    releases, pack = Releases(read.edition, pack=order.pack), None
    if order.pack:
        from spm.pipeline.packs import within_its_game

        edition, pack = within_its_game(path, edition, order)
    baseline = Baseline(release=None if order.new_deal else releases.newest(), pack=pack, next_name=order.release)
    if not since:
        return edition, order, baseline
    earlier = _earlier(since, releases)
    if order.pack and is_of_a_whole_game(earlier):
        raise CallError(
            f"{since} is a print of the whole game, and a pack takes no card out of its game",
            "Leave out --since, since a pack has only new cards. To reprint a pack, name its own release or manifest.",
        )
    if not isinstance(earlier, Release):
        return edition, replace(order, since=since), replace(baseline, earlier=earlier)
    from spm.pipeline.diff.changes import changes_between
    from spm.pipeline.diff.content import recorded

    changes = changes_between(earlier.content, recorded(read.edition), read.edition) if earlier.content else []
    return edition, replace(order, since=earlier.path), replace(baseline, earlier=earlier, changes=changes)


def is_of_a_whole_game(printed: Manifest) -> bool:
    """A manifest does not say so, but a pack has no other document than its box."""
    if isinstance(printed, Release):
        return not printed.pack
    return bool(printed.board or (printed.documents or {}).keys() - {"boxes/pack"})


def _earlier(since: Path, releases: Releases) -> Manifest:
    """A release's name comes before a file or folder of that name, which a longer path can still name."""
    is_a_name = len(since.parts) == 1 and not since.anchor
    if is_a_name and (release := releases.named(since.name)):
        return release
    if is_a_name and not since.exists() and since.suffix != ".json":
        raise CallError(
            f'there is no release called "{since}", and no manifest at {since}',
            releases.hint
            or "Give the manifest.json that spm build wrote beside the PDFs that you printed. "
            "The edition has no release yet: spm release makes one.",
        )
    manifest = read_printed(since)
    return (since.is_file() and read_release(since)) or manifest


def baseline_details(plan: PrintPlan) -> dict[str, Any]:
    """The fields `release` and `pack` of a build's JSON, where they apply."""
    details: dict[str, Any] = {}
    if (release := plan.baseline.release) and (name := plan.release_name):
        ids = {record["id"] for record in release.cards}
        other = sum(card.id not in ids for card in plan.decks["questions"])
        details["release"] = {"name": release.name, "changed": name.changed, "other_question_cards": other}
    if pack := plan.baseline.pack:
        details["pack"] = {"game": plan.theme.title, "cards": plan.counts, "notes": list(pack.notes)}
    return details
