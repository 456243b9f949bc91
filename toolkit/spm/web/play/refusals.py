"""A refusal as an answer."""

from starlette.responses import Response

from spm.files.languages import language_data
from spm.model import Finding
from spm.sitting.refusals import TableRefusalError
from spm.sitting.saved_game import DamagedGameError
from spm.web.play.messages import PlayFault, PlayRefused
from spm.web.server.api import TooLargeError, json_response
from spm.web.server.faults import finding_for

_STATUS = {"no_key": 403, "no_game": 404, "games": 429, "flags": 429, "full": 429, "hurry": 429}
_CONFLICTS = ("past", "not_yours", "not_now", "taken")


def refused(code: str) -> Response:
    status = 409 if code in _CONFLICTS else _STATUS.get(code, 400)
    return json_response(PlayRefused(PlayFault(language_data("play")["en"]["refused"][code], code=code)), status)


def refusal_for_host(fault: Exception) -> Response:
    if isinstance(fault, TableRefusalError):
        return refused(fault.code)
    shown = fault_of(fault.finding if isinstance(fault, DamagedGameError) else finding_for(fault))
    status = 413 if isinstance(fault, TooLargeError) else 507 if isinstance(fault, OSError) else 400
    return json_response(PlayRefused(shown), status)


def refusal_for_guest(fault: Exception) -> Response:
    """A guest is told no file's name."""
    if isinstance(fault, OSError):
        return json_response(PlayRefused(PlayFault(str(fault.strerror), code="not_saved")), 507)
    return refusal_for_host(fault)


def fault_of(finding: Finding) -> PlayFault:
    place = finding.location
    return PlayFault(f"{place.file}:{place.line}: {finding.message}" if place.file else finding.message, finding.hint)
