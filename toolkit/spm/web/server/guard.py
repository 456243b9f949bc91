"""Who is answered, and the headers that keep an edition's content from running in the page."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
OUR_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]+)?")
_ANY_NUMBERS = re.compile(r"([0-9]{1,3}(\.[0-9]{1,3}){3}|localhost)(:[0-9]+)?")


class Guard:
    """With a `key`, every address must begin with it, and the application sees only the rest.

    With `lan`, the computer may be called by any of its numeric addresses.
    """

    def __init__(self, app: ASGIApp, key: str = "", *, lan: bool = False) -> None:
        self._app, self._key, self._lan = app, key, lan

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if refusal := self._refusal(scope):
            await PlainTextResponse(f"{refusal}\n", 403)(scope, receive, send_guarded)
        else:
            await self._app({**scope, "root_path": f"/{self._key}" if self._key else ""}, receive, send_guarded)

    def _refusal(self, scope: Scope) -> str:
        headers = Headers(scope=scope)
        hosts, origins = headers.getlist("host"), headers.getlist("origin")
        # Another site can point its own name at loopback, but the browser then sends that name as the Host.
        if len(hosts) != 1 or not (_ANY_NUMBERS if self._lan else OUR_HOST).fullmatch(hosts[0].lower()):
            return "spm answers only at the address that it shows." if self._lan else "spm answers only at 127.0.0.1."
        if (origins or scope["method"] not in ("GET", "HEAD")) and origins != [f"http://{hosts[0]}"]:
            return "spm answers only its own page."
        given = scope["path"].removeprefix("/").partition("/")[0]
        if self._key and not secrets.compare_digest(given.encode(errors="replace"), self._key.encode()):
            return "This address lacks the studio's key. Open the whole address that spm studio printed."
        return ""
