"""What a plan starts from besides the edition: an earlier print, a release, or the game that a pack goes with."""

from collections.abc import Sequence
from dataclasses import dataclass

from spm.model import Edition
from spm.model.change import EntryChange
from spm.printing.paper.checksum import digest
from spm.printing.plan.manifest import Manifest
from spm.printing.plan.release import Release


@dataclass(frozen=True, slots=True)
class Pack:
    """`notes` tell the editor what of their edition is no part of the pack."""

    title: str
    game: Edition
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Baseline:
    """`earlier` is what a reprint adds to. If that is a release, `changes` say what has happened since.

    `release` is the newest one. `next_name` is given while the next one is made.
    """

    earlier: Manifest | None = None
    release: Release | None = None
    changes: Sequence[EntryChange] = ()
    pack: Pack | None = None
    next_name: str = ""

    @property
    def dealt(self) -> Manifest | None:
        """The deal to keep. Errata lead to the newest release's, so that all owners end up with the same cards."""
        is_a_print = self.earlier and not isinstance(self.earlier, Release)
        return self.earlier if is_a_print else self.release or self.earlier

    @property
    def key(self) -> str:
        """A digest of all that it gives to a build that is no reprint."""
        return digest(repr((self.release, self.pack and (self.pack.notes, self.pack.game.printing))))
