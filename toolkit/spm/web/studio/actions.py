"""What each of the page's requests to change something does."""

from pathlib import Path
from typing import assert_never

from spm.content.edit import Rewrite
from spm.content.edit.rewrite import bytes_of
from spm.content.fixes import fix as retype
from spm.content.loader import collection_paused
from spm.pipeline.deck_access import holding
from spm.web.studio import requests
from spm.web.studio.answers import Done, Hosting, Photo, TranslationList
from spm.web.studio.changes import ChangeSet
from spm.web.studio.fixes import clear_samples, make_fix
from spm.web.studio.photos import own_pictures, placed_photo, unused_pictures
from spm.web.studio.print_runs import OUTPUT, is_still_there, marking
from spm.web.studio.refusals import RefusalError
from spm.web.studio.workspace import Workspace


def change(workspace: Workspace, request: requests.Save) -> Done:
    def take_all(changes: ChangeSet) -> None:
        for operation in request.operations:
            changes.take(operation)

    def translate() -> Done:
        with workspace.writing():
            return workspace.translations.save(request)

    if any(operation.deck == "translation" for operation in request.operations):
        return workspace.once(request, translate)
    return workspace.once(request, lambda: workspace.change(take_all, request.label, request.group))


def translation(workspace: Workspace, language: str) -> TranslationList:
    with workspace.lock, collection_paused():
        return workspace.translations.listing(language)


def act(workspace: Workspace, request: requests.Act) -> Done:
    return workspace.once(request, lambda: _act(workspace, request))


def play(workspace: Workspace, request: requests.StartPlaying) -> Hosting:
    workspace.history.check_inside(workspace.people.folder)
    return workspace.play.press(request)


def add_photo(workspace: Workspace, query: requests.NameQuery, data: bytes) -> Photo:
    """Without a label it is no step to undo, so that no undo takes it from under an entry that is being typed."""
    name, rewrite = placed_photo(workspace.own.folder, query.name, data)
    with workspace.writing():
        if query.label is not None:
            workspace.history.write(query.label, [rewrite])
        elif rewrite.old is None:
            workspace.history.write_for_good([rewrite])
    return Photo(name)


def _act(workspace: Workspace, request: requests.Act) -> Done:
    if isinstance(request, requests.Run):
        _start(workspace, request)
        return Done()
    if isinstance(request, requests.Stop):
        workspace.jobs.stop()
        return Done()
    with workspace.writing():
        match request:
            case requests.Redo():
                workspace.history.redo(request.step)
            case requests.Undo():
                workspace.history.undo(request.step)
            case requests.Import():
                return Done(step=workspace.uploads.bring_in(request, workspace.edition.language))
            case requests.MarkPrinted():
                return _mark_printed(workspace, request)
            case requests.AcceptBalance():
                return _accept_balance(workspace, request)
            case requests.ApplyFix():
                return _fix(workspace, request)
            case requests.ClearSamples():
                _need_results(workspace)
                return workspace.change(lambda it: clear_samples(it, workspace.results.samples), request.label)
            case requests.StartTranslation():
                return workspace.translations.start(request.language, request.label)
            case requests.RemovePhoto():
                return _remove_photo(workspace, request)
            case _:
                assert_never(request)
    return Done()


def _start(workspace: Workspace, request: requests.Run) -> None:
    if request.task == "build":
        output = workspace.history.check_inside(workspace.own.folder / OUTPUT)
        for link in filter(Path.is_symlink, output.rglob("*")):
            workspace.history.check_inside(link)
    workspace.own.refresh()
    workspace.jobs.start(request.task, request.options, workspace.translations.version(request.options.language))


def _mark_printed(workspace: Workspace, request: requests.MarkPrinted) -> Done:
    job, details = workspace.jobs.latest.get("build"), workspace.jobs.result("build").details
    if not (job and details.get("record")):
        raise RefusalError("nothing_built")
    if request.job not in (None, job.id) or not is_still_there(workspace.own.folder, details):
        raise RefusalError("built_again", status=409)
    return Done(step=workspace.history.write(request.label, marking(workspace.edition, details)))


def _accept_balance(workspace: Workspace, request: requests.AcceptBalance) -> Done:
    if not (job := workspace.jobs.latest.get("balance")) or not job.result:
        return Done()
    if request.job not in (None, job.id) or job.files != workspace.translations.version(job.options.language):
        raise RefusalError("stale_balance", status=409)
    step = workspace.history.write(request.label, job.result.rewrites)
    del workspace.jobs.latest["balance"]
    return Done(step=step)


def _fix(workspace: Workspace, request: requests.ApplyFix) -> Done:
    if not (offered := workspace.results.fixes.get(request.fix)):
        raise RefusalError("out_of_date", status=409)
    fix, row = offered
    if fix.action != "retype":
        _need_results(workspace)
        return workspace.change(lambda changes: make_fix(changes, fix, row), request.label)
    before = {workspace.history.check_inside(path): deck.file.content for path, deck in workspace.own.decks.items()}
    retype(workspace.own.path, holding)
    written = [Rewrite(path, content, bytes_of(path)) for path, content in before.items()]
    return Done(step=workspace.history.write(request.label, [], already=written))


def _need_results(workspace: Workspace) -> None:
    if not workspace.results.is_current:
        raise RefusalError("out_of_date", status=409)


def _remove_photo(workspace: Workspace, request: requests.RemovePhoto) -> Done:
    if request.name not in unused_pictures(workspace.own, own_pictures(workspace.own)):
        raise RefusalError("photo_in_use", name=request.name)
    file = workspace.own.folder / request.name
    return Done(step=workspace.history.write(request.label, [Rewrite(file, file.read_bytes(), None)]))
