"""What the studio hands to the browser that an edition had a part in: pictures, the report and the built files."""

import base64
import hashlib
import io
import zipfile
from pathlib import Path

from starlette.responses import FileResponse, HTMLResponse, Response

from spm.files import confined
from spm.web.server.pages import INERT, not_found
from spm.web.studio.photos import picture_file, thumbnail
from spm.web.studio.print_runs import is_still_there
from spm.web.studio.workspace import Workspace


def picture(folders: tuple[Path, ...], name: str, deck: str) -> Response:
    file = picture_file(name, folders, deck.rpartition("/")[0])
    if not file or not (small := thumbnail(file)):
        return not_found()
    return Response(small[0], media_type=small[1], headers={**INERT, "Cache-Control": "private, max-age=30"})


def report(workspace: Workspace) -> Response:
    """In a sandbox with no origin, where only the report's own script, which is its last, may run."""
    if not (page := workspace.jobs.result("playtest").report):
        return not_found()
    script = page.rpartition("<script>")[2].partition("</script>")[0]
    checksum = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = (
        f"sandbox allow-scripts; default-src 'none'; script-src 'sha256-{checksum}'; style-src 'unsafe-inline'; "
        "img-src data:; font-src data:; frame-ancestors 'self'"
    )
    return HTMLResponse(page.encode("utf-8", "replace"), headers={"Content-Security-Policy": policy})


def built_file(workspace: Workspace, name: str) -> Response:
    if not (file := _built_files(workspace).get(name)):
        return not_found()
    return FileResponse(file, filename=file.name, headers=INERT)


def built_archive(workspace: Workspace) -> Response:
    with zipfile.ZipFile(archive := io.BytesIO(), "w", strict_timestamps=False) as packed:
        for name, file in _built_files(workspace).items():
            packed.write(file, name)
    return Response(archive.getvalue(), media_type="application/zip")


def _built_files(workspace: Workspace) -> dict[str, Path]:
    """Only what the last build says that it wrote."""
    folder, details = workspace.own.folder, workspace.jobs.result("build").details
    if not is_still_there(folder, details):
        return {}
    out = workspace.history.check_inside(folder / details["folder"])
    inside = {file["path"]: confined(out / file["path"], [out]) for file in details["files"]}
    return {name: file for name, file in inside.items() if file and file.is_file()}
