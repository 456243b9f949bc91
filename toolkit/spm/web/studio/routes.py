"""The studio's routes, on top of the preview's. The guard has checked key, Host and Origin before any is reached."""

from msgspec.structs import asdict
from starlette.applications import Starlette
from starlette.responses import Response

from spm.content.edit import ConflictError
from spm.content.limits import FILE_BYTES
from spm.model import CallError
from spm.web.preview.routes import card_routes
from spm.web.server.api import Api, Nothing, TooLargeError, json_response
from spm.web.server.faults import finding_for
from spm.web.server.pages import page_routes, page_words
from spm.web.studio import actions, downloads, requests
from spm.web.studio.answers import Done, Drawn, Offer, Reason, Refused, State, Tried, Upload, Used, Written
from spm.web.studio.names import users
from spm.web.studio.refusals import RefusalError
from spm.web.studio.requests import NameQuery, StateQuery
from spm.web.studio.start_page import StartPage
from spm.web.studio.state import catalogue, studio_state


def studio_app(start: StartPage) -> Starlette:
    def refusal(fault: Exception) -> Response:
        if isinstance(fault, RefusalError):
            return json_response(Refused(Reason(*fault.worded(start.language), fault.row)), fault.status)
        finding = finding_for(fault)
        status = 413 if isinstance(fault, TooLargeError) else 409 if isinstance(fault, ConflictError) else 400
        return json_response(Refused(Reason(finding.message, finding.hint)), status)

    def state(query: StateQuery) -> State | Offer:
        return studio_state(start.workspace, query.have.split(",")) if start.is_open else start.offer()

    def written(query: StateQuery, done: Done) -> Response:
        answer = Written(**asdict(done), state=studio_state(start.workspace, query.have.split(",")))
        return json_response(answer, 409 if done.conflicts else 200)

    def act(query: StateQuery, request: requests.Act) -> Response:
        return written(query, actions.act(start.workspace, request))

    def trial(query: Nothing, request: requests.ImportChoices) -> Tried:
        return start.workspace.uploads.trial(request, start.language)

    def stop_playing(query: Nothing, request: Nothing) -> Nothing:
        start.workspace.play.stop()
        return Nothing()

    def picture(query: NameQuery) -> Response:
        return downloads.picture(start.workspace.edition.folders if start.is_open else (), query.name, query.deck)

    def sketch(query: Nothing, request: requests.Draw) -> Drawn:
        start.workspace.live.give_way()
        return start.workspace.cards.draw(request, start.workspace.edition)

    def uses(query: Nothing, request: requests.Uses) -> Used:
        with (workspace := start.workspace).lock:
            rows = workspace.inherited.shown() | workspace.own.rows
        board = str(page_words(start.language)["kind"]["board"])
        return Used(users([rows[id_] for id_ in request.ids if id_ in rows], rows.values(), board))

    api = Api(refusal, FILE_BYTES)
    api.get("state", StateQuery, state, wait=lambda query: start.updates.after(query.after))
    api.get("catalogue", Nothing, lambda query: catalogue(start.workspace))
    api.get("translation", NameQuery, lambda query: actions.translation(start.workspace, query.name))
    api.get("picture", NameQuery, picture)
    api.get("report", Nothing, lambda query: downloads.report(start.workspace))
    api.get("file", NameQuery, lambda query: downloads.built_file(start.workspace, query.name))
    api.get("files.zip", Nothing, lambda query: downloads.built_archive(start.workspace))
    api.post("enter", Nothing, requests.Enter, lambda query, body: start.enter(body))
    api.post("change", StateQuery, requests.Save, lambda it, body: written(it, actions.change(start.workspace, body)))
    api.post("act", StateQuery, requests.Act, act)
    api.post("sketch", Nothing, requests.Draw, sketch)
    api.post("uses", Nothing, requests.Uses, uses)
    api.post("photo", NameQuery, bytes, lambda query, body: actions.add_photo(start.workspace, query, body))
    api.post("upload", NameQuery, bytes, lambda query, body: Upload(start.workspace.uploads.keep(query.name, body)))
    api.post("trial", Nothing, requests.ImportChoices, trial)
    api.post("play", Nothing, requests.StartPlaying, lambda query, body: actions.play(start.workspace, body))
    api.post("stop-playing", Nothing, Nothing, stop_playing)
    routes = [*api.routes, *card_routes(lambda: start.workspace.live), *page_routes(is_studio=True)]
    return Starlette(routes=routes, exception_handlers={CallError: lambda request, fault: refusal(fault)})
