"""Routes whose requests and answers have declared types. A request of another shape is refused before any work."""

import json
from collections.abc import Awaitable, Callable
from types import UnionType
from typing import Any, TypeVar

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from spm.model import CallError

Query = TypeVar("Query", bound=msgspec.Struct)
Body = TypeVar("Body")
Answer = msgspec.Struct | Response


class Nothing(msgspec.Struct):
    """A query or an answer with no fields."""


class MalformedError(CallError):
    def __init__(self, cause: object) -> None:
        super().__init__(f"the request is malformed: {cause}", "Nothing was done. Reload the page, and try again.")


class TooLargeError(CallError):
    def __init__(self, most_bytes: int) -> None:
        limit = f"{most_bytes / 2**20:g} MB" if most_bytes >= 2**20 else f"{most_bytes:,} bytes"
        super().__init__(f"that is more than {limit}, which is the limit", "Split the file, or make the photo smaller.")


class Api:
    """Collects the routes under api/. The work is done in a thread, and `refusal` is the answer when it raises."""

    def __init__(self, refusal: Callable[[Exception], Response], most_bytes: int) -> None:
        self.routes: list[Route] = []
        self._refusal, self._most_bytes = refusal, most_bytes

    def get(
        self,
        name: str,
        query: type[Query],
        work: Callable[[Query], Answer],
        wait: Callable[[Query], Awaitable[object]] | None = None,
    ) -> None:
        async def answer(request: Request) -> Answer:
            asked = _converted({**request.query_params, **request.path_params}, query)
            if wait:
                await wait(asked)
            return await run_in_threadpool(work, asked)

        self._add(name, "GET", answer)

    def post(
        self, name: str, query: type[Query], body: type[Body] | UnionType, work: Callable[[Query, Body], Answer]
    ) -> None:
        """`body` is the type of the JSON, or `bytes` for a file."""

        async def answer(request: Request) -> Answer:
            asked, data = _converted({**request.query_params, **request.path_params}, query), await self._body(request)
            return await run_in_threadpool(lambda: work(asked, _parsed(data, body)))

        self._add(name, "POST", answer)

    def _add(self, name: str, method: str, answer: Callable[[Request], Awaitable[Answer]]) -> None:
        async def endpoint(request: Request) -> Response:
            try:
                given = await answer(request)
                return given if isinstance(given, Response) else await run_in_threadpool(json_response, given)
            except ClientDisconnect:
                return Response(status_code=400)
            except Exception as fault:
                return self._refusal(fault)

        self.routes.append(Route(f"/api/{name}", endpoint, methods=[method]))

    async def _body(self, request: Request) -> bytes:
        """One that is too large is refused by its stated length, or else as soon as it passes the limit."""
        if int(request.headers.get("content-length", 0)) > self._most_bytes:
            raise TooLargeError(self._most_bytes)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > self._most_bytes:
                raise TooLargeError(self._most_bytes)
        return bytes(body)


def as_json(answer: msgspec.Struct) -> bytes:
    # msgspec's own encoder refuses a file name that is not Unicode.
    return json.dumps(msgspec.to_builtins(answer), separators=(",", ":")).encode()


def json_response(answer: msgspec.Struct, status: int = 200) -> Response:
    return Response(as_json(answer), status, media_type="application/json")


def _parsed(data: bytes, kind: object) -> Any:
    try:
        return data if kind is bytes else _converted(json.loads(data), kind)
    except (ValueError, RecursionError):
        raise MalformedError("it is not JSON") from None


def _converted(data: object, kind: Any) -> Any:
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as fault:
        raise MalformedError(fault) from None
