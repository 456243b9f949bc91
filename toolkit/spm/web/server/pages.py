"""The browser's files and words. No part of an address is ever used as a path."""

from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from spm.files.languages import language_data, language_of
from spm.printing.theme.typefaces import DISPLAY, TEXT, TEXT_BOLD

PAGES = Path(__file__).parents[1] / "pages"
"""Always the shipped pages: a stranger's edition must not be able to put a script of its own in the browser."""
Words = dict[str, dict[str, str | list[str]]]
KEPT = {"Cache-Control": "private, max-age=86400, immutable"}
INERT = {"Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"}
"""An SVG runs nothing in an <img>, and with this nothing when it is opened by itself."""
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
# Their files have been released at the top of the address. tsconfig.json says the same under "rootDirs".
_AT_THE_TOP = ("shared", "preview")


def page_routes(*, is_studio: bool = False) -> list[Route]:
    """The last route takes every address, so any others go before these."""

    async def page(request: Request) -> Response:
        language = page_language(request.query_params.get("language", "en"))
        return JSONResponse({"studio": is_studio, "language": language, "words": page_words(language)})

    return [Route("/page.json", page), files_route("index.html")]


@cache
def files_route(index: str) -> Route:
    files = {
        file.name if file.parent.name in _AT_THE_TOP else file.relative_to(PAGES).as_posix(): file
        for file in PAGES.rglob("*")
        if file.suffix in _TYPES
    }
    files |= {"": files[index], "display.ttf": DISPLAY.path}
    files |= {"text.ttf": TEXT.path, "text-bold.ttf": TEXT_BOLD.path}

    async def shipped(request: Request) -> Response:
        if not (file := files.get(request.path_params["name"])):
            return not_found()
        return Response(
            file.read_bytes(), media_type=_TYPES[file.suffix], headers=KEPT if file.suffix == ".ttf" else {}
        )

    return Route("/{name:path}", shipped)


def page_language(tag: str, subject: str = "studio") -> str:
    return language_of(tag) if language_of(tag) in language_data(subject) else "en"


def page_words(tag: str, subject: str = "studio") -> Words:
    """The page's words in the language, table by table. English stands in for what it lacks."""
    languages = language_data(subject)
    own = languages[page_language(tag, subject)]
    return {name: table | own.get(name, {}) for name, table in languages["en"].items()}


def not_found() -> Response:
    return PlainTextResponse("There is no such page.\n", 404)
