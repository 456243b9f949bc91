"""The state of the cards, and their faces."""

import asyncio
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from spm.web.preview.live import LivePreview
from spm.web.server.pages import KEPT, not_found


def card_routes(preview: Callable[[], LivePreview]) -> list[Route]:
    async def state(request: Request) -> Response:
        is_new = await preview().updates.after(request.query_params.get("after", ""))
        return Response(preview().state if is_new else b"", 200 if is_new else 204, media_type="application/json")

    async def face(request: Request) -> Response:
        order = preview().picture(request.path_params["key"], large="large" in request.query_params)
        if png := await asyncio.wrap_future(order):
            # A face's key is a digest of all that is on it.
            return Response(png, media_type="image/png", headers=KEPT)
        return not_found()

    return [Route("/state", state), Route("/faces/{key}.png", face)]
