"""What a page of `spm play` is given besides its view: words, the open box, and pictures."""

import html
import re
from dataclasses import asdict
from pathlib import Path

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from spm.printing.paper.face import with_texts
from spm.printing.theme.cameraman import BLANK, with_name
from spm.sitting.kit import Kit
from spm.web.play.messages import OpenBox
from spm.web.server.pages import INERT, KEPT, Words, not_found, page_language, page_words

_PICTURE = re.compile(r"[0-9a-f]{24}\.(svg|webp)")
_CLOSED_LOOK = "max-width:26rem;margin:20vh auto;padding:1.5rem;background:#fbf6ea;font:1.3rem/1.35 sans-serif"


def open_box(kit: Kit, *, has_children: bool) -> OpenBox:
    shared = {name: getattr(kit, name) for name in OpenBox.__struct_fields__ if name in Kit.__struct_fields__}
    return replace(OpenBox(**shared, has_children=has_children), rules=asdict(kit.rules))


def words_for(language: str, kit: Kit | None) -> Words:
    """With the cameraman's name in them."""
    words = page_words(language, "play")
    usual = str(words["common"]["cameraman"])

    def named(text: str) -> str:
        if kit and kit.cameraman.name:
            return with_name(text, kit.cameraman.name, kit.words["articles"])
        return with_name(text, usual, "")

    filled: Words = with_texts(words, lambda text: named(text) if BLANK in text else text)
    return filled


def closed_door(language: str) -> Response:
    """For a person who has opened an address that leads nowhere, or no longer does."""
    text = html.escape(str(page_words(language, "play")["refused"]["no_key"]))
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>spm</title>'
    body = f'<body style="{_CLOSED_LOOK}"><p>{text}</p>'
    return HTMLResponse(f'<!doctype html><html lang="{page_language(language, "play")}">{head}{body}', 403, INERT)


def picture_route(folder: Path) -> Route:
    """A picture is asked for by its checksum, so only one who was shown it, or has it already, can get it."""

    def picture(request: Request) -> Response:
        found = _PICTURE.fullmatch(request.path_params["name"])
        if not found or not (file := folder / found[0]).is_file():
            return not_found()
        kind = "image/svg+xml" if found[1] == "svg" else "image/webp"
        return Response(file.read_bytes(), media_type=kind, headers=INERT | KEPT)

    return Route("/pictures/{name}", picture)
