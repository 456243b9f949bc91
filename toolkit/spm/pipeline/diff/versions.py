"""Finding and reading the version that `--against` names."""

import json
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from spm.content.edition_files import SUFFIXES
from spm.content.loader import Reading, read
from spm.content.translation_files import translation_files
from spm.files import built_in_editions
from spm.files.addresses import shown
from spm.model import CallError, Edition, Entry, Location
from spm.model.change import EntryChange
from spm.model.phrasing import quoted
from spm.pipeline.diff.content import Content, recorded, restored
from spm.pipeline.diff.git import Revision, mirrored
from spm.pipeline.outcome import Outcome
from spm.pipeline.releases import Releases
from spm.pipeline.validation import gathered, locate, proved, read_in
from spm.printing.plan.release import Release, read_release


@dataclass
class Version:
    """An earlier state of the edition, as it was read from `path`. A revision's files lie under `copy`."""

    kind: Literal["release", "revision", "folder"]
    name: str
    path: Path
    outcome: Outcome = field(default_factory=lambda: Outcome(Edition()))
    release: Release | None = None
    commit: str = ""
    copy: Path | None = None
    notes: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        commit = f" ({self.commit[:7]})" if not self.commit.startswith(self.name) else ""
        return {"release": f"release {self.name}", "revision": f"git's {self.name}{commit}"}.get(self.kind, self.name)

    @cached_property
    def content(self) -> Content:
        return self.release.content if self.release else recorded(self.outcome.edition)

    def place_of(self, change: EntryChange) -> Location:
        """Where an entry stands, or one that is removed stood."""
        if change.entry:
            translated = change.entry.origin.translated or ()
            named = (key for key in change.fields if change.deck == "edition" or key in translated)
            return change.entry.where(next(named, ""))
        if self.release:
            was = self.content[change.deck]
            line = json.dumps(was[change.index or 0], ensure_ascii=False) if isinstance(was, list) else ""
            return Location(str(self.release.path), self._lines.get(line, 1))
        earlier = getattr(self.outcome.edition, change.deck)
        entry: Entry = earlier[change.index or 0] if isinstance(earlier, tuple) else earlier
        return self.in_work_tree(entry.where())

    def in_work_tree(self, place: Location) -> Location:
        file = Path(place.file)
        if self.copy and file.is_relative_to(top := mirrored(Path(file.anchor), self.copy)):
            return Location(shown(file.anchor / file.relative_to(top)), place.line, place.column)
        return place

    @cached_property
    def _lines(self) -> dict[str, int]:
        lines = self.release.path.read_text("utf-8", "replace").split("\n") if self.release else ()
        return {line.strip().removesuffix(","): number for number, line in enumerate(lines, 1)}


def proved_outcome(reading: Reading) -> Outcome:
    """With its errors only. The warnings are for `spm check` to give."""
    findings = gathered(reading, proved(reading, drafts=False), [])
    return Outcome(reading.edition, tuple(finding for finding in findings if finding.severity == "error"))


def version_named(name: str, path: Path, today: Edition, releases: Releases, scratch: Path) -> Version:
    """A release comes first, then a git revision, and then a folder, a file or a built-in edition."""
    if release := releases.named(name):
        return _of_release(release, today, scratch)
    try:
        revision = Revision(today.folders[0], name)
    except CallError as fault:
        no_revision = fault
    else:
        return _of_revision(revision, name, path.resolve(), today, scratch)
    try:
        path = locate(name)
    except CallError:
        raise CallError(
            f"cannot compare with {quoted(name)}: {no_revision.message}",
            f"{no_revision.hint} {releases.hint}".rstrip(),
        ) from None
    if path.suffix == ".json" and (release := read_release(path)):
        return _of_release(release, today, scratch)
    version = _read_like(today, Version("folder", name, path))
    if version.outcome.findings and not version.outcome.edition.questions:
        raise CallError(
            f"cannot compare with {quoted(name)}: it holds no edition, since {version.outcome.findings[0].message}",
            "Name an edition, a release or a git revision. A build's manifest goes with spm build --since.",
        )
    return version


def _read_like(today: Edition, version: Version) -> Version:
    """In today's translation, if that is what is compared."""
    reading = read(version.path)
    if today.translation:
        if not any(today.language in translation_files(folder) for folder in reading.edition.folders):
            return replace(version, notes=(f"The translation is not in {version.label}, so all of it is new.",))
        reading = read_in(version.path, today.language, unfinished=True)
    return replace(version, outcome=proved_outcome(reading))


def _of_release(release: Release, today: Edition, scratch: Path) -> Version:
    if not release.content:
        raise CallError(
            f"release {release.name} records its cards but not their content",
            f'"spm build --since {release.name}" says which cards have changed.',
        )
    return Version("release", release.name, scratch, proved_outcome(restored(release.content, scratch, today)), release)


def _of_revision(revision: Revision, name: str, path: Path, today: Edition, scratch: Path) -> Version:
    """The decks come first, since only they can tell which folders the edition was made from."""
    copy, top = mirrored(path, scratch), mirrored(revision.root, scratch)
    revision.copy(
        scratch, lambda file: file.suffix.lower() in SUFFIXES or mirrored(revision.root / file, scratch) == copy
    )
    version = Version("revision", name, copy, commit=revision.commit, copy=scratch)
    if not copy.exists():
        version.notes = (f"The edition is not in {version.label}, so all of it is new.",)
        return version
    ours = set(map(Path.resolve, built_in_editions().values()))
    outside = []
    for folder in sorted(set(today.folders[1:]) - ours):
        link = mirrored(folder, scratch)
        if not link.exists():
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(folder, target_is_directory=True)
            outside.append(folder)
    folders = read(copy).edition.folders
    inside = [folder.relative_to(top) for folder in folders if folder.is_relative_to(top)]
    revision.copy(
        scratch,
        lambda file: any(file.is_relative_to(each) and not file.is_relative_to(each / "output") for each in inside),
    )
    version = _read_like(today, version)
    version.notes += tuple(
        f"{shown(folder)} is not in {version.label}, so it is taken as it is today."
        for folder in outside
        if folder in folders
    )
    return version
