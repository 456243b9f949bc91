"""Make a quiz board game from YAML.

The four calls here are for scripts. Each takes a folder, a file or the name of a built-in edition, prints nothing,
and raises `spm.model.CallError` where the command would exit with 2. `language` is the commands' `--language`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pathlib import Path

    from spm.model import Edition
    from spm.pipeline.outcome import Outcome

__all__ = ["ContentError", "build", "load", "playtest", "validate"]


class ContentError(Exception):
    """An edition has errors. `findings` lists them."""

    def __init__(self, outcome: Outcome) -> None:
        self.findings = tuple(finding for finding in outcome.findings if finding.severity == "error")
        super().__init__("\n".join(f"{f.location.file}:{f.location.line}: {f.message}" for f in self.findings))


def validate(edition: str | Path, *, language: str | None = None) -> Outcome:
    """What `spm validate` finds."""
    from spm.pipeline import validation

    path = validation.locate(edition)
    return validation.with_translations_checked(validation.validate(path, language=language), path)


def _validated(edition: str | Path, language: str | None) -> Outcome:
    """Faults in the other languages do not matter here."""
    from spm.pipeline import validation

    return validation.validate(validation.locate(edition), language=language)


def load(edition: str | Path, *, language: str | None = None) -> Edition:
    """The edition as it is understood, with `extends` resolved. Raises ContentError if it is not valid."""
    outcome = _validated(edition, language)
    if not outcome.ok():
        raise ContentError(outcome)
    return outcome.edition


def playtest(edition: str | Path, *, language: str | None = None, **options: Any) -> Outcome:
    """What `spm playtest` finds. Options: games, players, seed, variant, jobs."""
    from spm.pipeline.playtest import playtest as play

    outcome = _validated(edition, language)
    return play(outcome.edition, str(edition), **options) if outcome.ok() else outcome


def build(edition: str | Path, out: str | Path = "output", **options: Any) -> Outcome:
    """What `spm build` does. The options are the fields of `spm.pipeline.ordering.Order`."""
    from pathlib import Path

    from spm.pipeline import ordering, validation
    from spm.pipeline.build import build as run

    return run(validation.locate(edition), Path(out), ordering.Order(**options), source=str(edition))
