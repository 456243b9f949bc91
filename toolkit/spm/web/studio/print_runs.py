"""A build for the page: which files it lists, and the release that they make once they are printed."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from spm.content.edit import Rewrite
from spm.content.edit.rewrite import bytes_of
from spm.content.translation_files import checked_tag
from spm.files import write_atomically
from spm.model import CallError, Edition, Progress
from spm.model.translation import Translation
from spm.pipeline.builder import Builder
from spm.pipeline.diff.content import recorded
from spm.pipeline.ordering import PARTS, Order
from spm.pipeline.outcome import Outcome
from spm.pipeline.releases import Releases
from spm.pipeline.validation import validate
from spm.printing.paper.catalogue import target_named
from spm.printing.paper.checksum import digest
from spm.printing.plan.fingerprints import Fingerprint
from spm.printing.plan.in_print import InPrint
from spm.printing.plan.manifest import NAME, Manifest, read_manifest, resized_decks, settings_record
from spm.printing.plan.release import Release, release_in
from spm.web.server.api import as_json
from spm.web.studio.answers import PrintState
from spm.web.studio.requests import TaskOptions

OUTPUT, PRINTED = "output", "printed.json"
"""In the edition's folder: a build's files, and what an earlier spm recorded as printed."""
_BUILT_FOLDER = re.compile(rf"{OUTPUT}(/[\w-]+)?(/reprint)?")
_LAST_BUILD = f"{OUTPUT}/.studio.json"
_KEPT_DETAILS = ("files", "discard", "notices", "notice_cases", "settings")


class BuildRecord(msgspec.Struct):
    """What the page shows again after a restart. `files` is the version of the edition's files that it began from."""

    id: str
    options: TaskOptions
    files: str
    details: dict[str, Any]


def build(builder: Builder, path: Path, options: TaskOptions, progress: Progress) -> Outcome:
    """Its details add the files' `folder` and `translation`, the `manifest`'s digest, and a release's `record`."""
    folder = path if path.is_dir() else path.parent
    order = Order(
        only=options.only,
        paper=options.paper,
        card_size=options.card_size,
        layout=options.layout,
        target=options.target,
        playtest=options.playtest,
        drafts=options.drafts,
        language=checked_tag(options.language) if options.language else None,
    )
    checked = validate(path, drafts=order.drafts, language=order.language)
    prints = _prints(checked.edition, is_needed=options.since) if checked.ok() else {}
    alike = [file for file, printed in prints.items() if _is_made_alike(printed, order, checked.edition)]
    since = alike[-1].absolute() if options.since and alike else None
    translation = checked.edition.language if checked.edition.translation else ""
    out = "/".join(filter(None, (OUTPUT, translation, "reprint" if since else "")))
    outcome = builder.build(path, folder / out, replace(order, since=since), progress)
    if "files" not in outcome.details:
        return replace(outcome, details={})
    built = read_manifest(folder / out)
    listed = {file["path"] for file in outcome.details["files"]}
    last = prints[(alike or list(prints))[-1]] if prints else Manifest()
    printed = built if since else _with_printed(built, listed, last)
    record = Release(**vars(replace(printed, cards=InPrint(printed).left())), content=recorded(outcome.edition))
    is_paper = order.target == "home" or target_named(order.target, outcome.edition).kind != "tabletop"
    details = {key: outcome.details[key] for key in _KEPT_DETAILS if key in outcome.details}
    details |= {"folder": out, "manifest": _manifest_digest(folder / out), "is_whole": options.since and not since}
    details |= {"translation": translation, "record": record.as_json().decode() if is_paper else ""}
    return replace(outcome, details=details)


def marking(edition: Edition, details: Mapping[str, Any]) -> list[Rewrite]:
    """The writes that make a build's `record` a release, named for the day. None if it is the newest one already.

    A printed.json that is there is kept in step, for the scripts that give it to --since.
    """
    record, translation = details["record"], details.get("translation", "")
    releases = _releases(edition, translation)
    if _is_recorded(record, releases.newest()):
        return []
    name = releases.free_name(date.today().isoformat())
    release = releases.as_next(_release_of(record), name)
    rewrites = [Rewrite(releases.file_for(name), None, release.as_json())]
    if not translation and (old := bytes_of(file := edition.folders[0] / PRINTED)) is not None:
        rewrites.append(Rewrite(file, old, Manifest.as_json(replace(release, cards=[], kept=InPrint(release).left()))))
    return rewrites


def print_state(edition: Edition, details: Mapping[str, Any], translation: str = "") -> PrintState | None:
    """Of the source, or of one translation. The `details` are the last build's."""
    record = details.get("record", "") if details.get("translation", "") == translation else ""
    with suppress(OSError, ValueError, CallError):
        if release := _releases(edition, translation).newest():
            return PrintState(datetime.fromisoformat(release.time).timestamp(), _is_recorded(record, release))
        file = edition.folders[0] / PRINTED if edition.folders and not translation else None
        return PrintState(file.stat().st_mtime, file.read_bytes() == record.encode()) if file else None
    return None


def _releases(source: Edition, translation: str) -> Releases:
    """Finding those of a translation takes none of its texts."""
    if translation:
        source = replace(source, language=checked_tag(translation), translation=Translation(source.language, ""))
    return Releases(source)


@lru_cache(maxsize=1)
def _release_of(record: str) -> Release:
    """A build that an earlier spm remembered has a manifest as its record."""
    release = release_in(json.loads(record), Path(_LAST_BUILD))
    return replace(release, cards=InPrint(release).left(), files=[], kept=[], discard=[])


def _is_recorded(record: str, release: Release | None) -> bool:
    def printed(it: Release) -> object:
        return it.target, it.settings, it.documents, {(card["id"], Fingerprint.recorded(card)) for card in it.cards}

    return bool(record and release and printed(_release_of(record)) == printed(release))


def is_still_there(folder: Path, details: Mapping[str, Any]) -> bool:
    """Whether no other build has replaced these files."""
    out = str(details.get("folder"))
    return bool(_BUILT_FOLDER.fullmatch(out)) and details.get("manifest") == _manifest_digest(folder / out)


def remember(folder: Path, last: BuildRecord) -> None:
    with suppress(OSError):
        write_atomically(folder / _LAST_BUILD, as_json(last))


def recall(folder: Path) -> BuildRecord | None:
    with suppress(OSError, ValueError, msgspec.ValidationError):
        last = msgspec.convert(json.loads((folder / _LAST_BUILD).read_bytes()), BuildRecord)
        return last if is_still_there(folder, last.details) else None
    return None


def _manifest_digest(out: Path) -> str:
    return digest(bytes_of(out / NAME) or b"")


def _prints(edition: Edition, *, is_needed: bool) -> dict[Path, Manifest]:
    """All that has been printed, oldest first, by its file."""
    prints: dict[Path, Manifest] = {}
    try:
        if not edition.translation and (file := edition.folders[0] / PRINTED).exists():
            prints[file] = read_manifest(file)
    except CallError:
        if is_needed and not Releases(edition).all:
            raise
    return prints | {release.path: release for release in Releases(edition).all}


def _is_made_alike(printed: Manifest, order: Order, edition: Edition) -> bool:
    """Whoever asks for another target, paper, layout or size wants those files, changed or not."""
    asked = settings_record(order.settings(edition, {}))
    is_alike = all(printed.settings.get(key) == asked[key] for key in ("paper", "layout", "ink_saver"))
    return is_alike and printed.target == order.target and not resized_decks(printed.settings, asked)


def _with_printed(built: Manifest, listed: set[str], earlier: Manifest) -> Manifest:
    """Only the `listed` files count, since the folder's manifest also has those of earlier builds."""
    files = [file for file in built.files if file["path"] in listed]
    parts = {file["part"] for file in files}
    gone = parts | set(resized_decks(earlier.settings, built.settings))

    def is_new(document: str) -> bool:
        return (document if document in PARTS else "boxes") in parts

    documents = {name: record for name, record in (earlier.documents or {}).items() if not is_new(name)}
    return replace(
        built,
        files=files,
        cards=[card for card in built.cards if card["file"] in listed],
        kept=[card for card in InPrint(earlier).left() if card["deck"] not in gone],
        board=built.board if "board" in parts else earlier.board,
        documents=documents | {name: record for name, record in (built.documents or {}).items() if is_new(name)},
    )
