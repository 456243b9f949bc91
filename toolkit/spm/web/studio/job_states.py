"""What the page is told of a job."""

from collections.abc import Mapping
from typing import Any

from spm.web.server.pages import page_words
from spm.web.studio.answers import Built, BuiltFile, JobState, Played, Proposed, Recounted, Verdict
from spm.web.studio.jobs import Job
from spm.web.studio.print_runs import is_still_there
from spm.web.studio.tasks import TaskResult
from spm.web.studio.workspace import Workspace
from spm.wording import printing_advice, printing_notices

_MOST_FINDINGS = 100


def job_state(workspace: Workspace, job: Job) -> JobState:
    is_stale = job.files != workspace.translations.version(job.options.language)
    state = JobState(id=job.id, options=job.options, progress=job.progress, stale=is_stale)
    if (result := job.result) is None:
        state.running = True
        return state
    details, results = result.details, workspace.results
    state.findings = list(results.placed(result.findings[:_MOST_FINDINGS], is_stale=is_stale or not results.is_current))
    state.details = {key: value for key, value in details.items() if key != "record"}
    state.offer, state.verdict = bool(result.rewrites) and not is_stale, _verdict(result)
    if job.kind == "build" and is_still_there(workspace.own.folder, details):
        state.built = _built(details, workspace.live.language)
    elif job.kind == "playtest" and details:
        state.played = _played(result)
    elif job.kind == "balance" and details:
        state.proposed = _proposed(details)
    return state


def _verdict(result: TaskResult) -> Verdict:
    severities = {finding.severity for finding in result.findings}
    return "error" if "error" in severities else "warning" if "warning" in severities else "good"


def _built(details: Mapping[str, Any], language: str) -> Built:
    words, notices = page_words(language), printing_notices(details, language)
    if details["is_whole"]:
        notices.insert(0, str(words["print"]["made_whole"]))
    files = [
        BuiltFile(file["path"], file["sheets"] or 0, printing_advice(file, details["settings"], language))
        for file in details["files"]
    ]
    discard = [
        f"{str(words['gallery']['card']).format(name=card['id'])}: {card['questions'][0]}"
        if card["deck"] == "questions"
        else card["name"]
        for card in details["discard"]
    ]
    return Built(files=files, notices=notices, discard=discard, can_mark=bool(details["record"]))


def _played(result: TaskResult) -> Played:
    details = result.details
    return Played(
        minutes=details["minutes"]["median"],
        games=details["games"],
        ended=details["games"] - details["stalled"],
        own=details["own"]["questions"],
        heard=details["own"]["heard"],
        is_judged=all(finding.code != "too-few-games" for finding in result.findings),
    )


def _proposed(details: Mapping[str, Any]) -> Proposed:
    return Proposed(
        before=details["before"] and details["before"]["minutes"]["median"],
        after=details["after"]["minutes"]["median"],
        changes=[Recounted(**change) for change in details["changes"]],
        map=details["board"]["map"] if details["board"] else "",
        squares=details["board"]["squares"] if details["board"] else {},
    )
