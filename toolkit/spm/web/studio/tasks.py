"""The long work that the studio asks of another process: a check, test games, a balance and a build."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from spm.content.edit import Rewrite
from spm.content.translation_files import translation_files
from spm.model import CallError, Finding, Progress
from spm.pipeline.outcome import Outcome
from spm.pipeline.validation import read_in, validate
from spm.web.server.faults import finding_for
from spm.web.studio.requests import Number, TaskKind, TaskOptions


@dataclass(frozen=True, slots=True)
class Task:
    kind: TaskKind | Literal["check"]
    path: Path
    options: TaskOptions = field(default_factory=TaskOptions)


@dataclass(frozen=True, slots=True)
class TaskResult:
    """`details` are the command's JSON. The `report` is a web page, and the `rewrites` wait to be accepted."""

    findings: tuple[Finding, ...] = ()
    details: Mapping[str, Any] = field(default_factory=dict)
    report: str = ""
    rewrites: tuple[Rewrite, ...] = ()


class TaskRunner:
    def __init__(self) -> None:
        from spm.pipeline.builder import Builder

        self._builder = Builder()

    def __call__(self, task: Task, progress: Progress) -> TaskResult:
        kinds = {"check": self._check, "playtest": _playtest, "balance": _balance, "build": self._build}
        try:
            return kinds[task.kind](task, progress)
        except Exception as fault:
            return TaskResult((finding_for(fault),))

    def _check(self, task: Task, progress: Progress) -> TaskResult:
        from spm.pipeline.ordering import Order

        result = _result(self._builder.check(task.path, Order(jobs=1)))
        return replace(result, details={"unfinished": _unfinished(task.path)})

    def _build(self, task: Task, progress: Progress) -> TaskResult:
        from spm.web.studio.print_runs import build

        return _result(build(self._builder, task.path, task.options, progress))


def in_the_background() -> Callable[[Task, Progress], TaskResult]:
    """A runner that takes only the processor time which the editor's own work leaves over."""
    if hasattr(os, "nice"):
        os.nice(10)
    return TaskRunner()


def _unfinished(path: Path) -> dict[str, int]:
    """For each translation, how many faults keep it from being printed."""
    counts = {}
    for language in translation_files(path if path.is_dir() else path.parent):
        # The file may be that of another deck in the folder.
        with suppress(CallError):
            counts[language] = sum(it.severity == "error" for it in read_in(path, language).findings)
    return counts


def _playtest(task: Task, progress: Progress) -> TaskResult:
    from spm.pipeline.playtest import arrange, study
    from spm.report.page import page

    if not (checked := validate(task.path)).ok():
        return TaskResult(checked.findings)
    series = arrange(checked.edition, players=_number(task.options.players))
    studied = study(series, str(task.path), games=_number(task.options.games), progress=progress)
    return replace(_result(studied.outcome()), report=page(studied))


def _balance(task: Task, progress: Progress) -> TaskResult:
    from spm.pipeline.balance import errors_beside_the_board, propose, rewrites_for
    from spm.pipeline.playtest import arrange

    checked, board = validate(task.path), task.options.board
    errors = [finding for finding in checked.findings if finding.severity == "error"]
    if errors := list(errors_beside_the_board(checked)) if board else errors:
        return TaskResult(tuple(errors))
    seated = partial(arrange, players=_number(task.options.players), table="casual")
    proposal = propose(checked.edition, _number(task.options.minutes) or 1, seated, board=board, progress=progress)
    result = _result(proposal.outcome(written=False))
    # The nearest length that can be reached is offered too, but not a game that stalls.
    stalls = any(finding.code == "games-stall" for finding in result.findings)
    return result if stalls else replace(result, rewrites=tuple(rewrites_for(task.path, proposal)))


def _result(outcome: Outcome) -> TaskResult:
    return TaskResult((*outcome.findings, *outcome.advice), outcome.details)


def _number(typed: Number) -> int | None:
    return int(typed) if typed else None
