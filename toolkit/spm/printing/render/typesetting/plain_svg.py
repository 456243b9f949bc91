"""Painting an SVG of plain shapes in flat colours, as all of spm's own are, several times as fast as WeasyPrint.

The curves are the ones that WeasyPrint draws, so a picture looks the same either way. A test compares the two.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from math import cos, radians, sin
from typing import Any
from xml.etree.ElementTree import Element

from spm.printing.render.typesetting.framed_picture import FramedPicture
from spm.printing.render.typesetting.svg_outlines import ellipse, numbers, path, rectangle

_PAINT = {
    "fill": "#000",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "none",
}
_ATTRIBUTES = {
    f"{{http://www.w3.org/2000/svg}}{tag}": {*names.split(), *_PAINT}
    for tag, names in {
        "g": "transform",
        "path": "transform d",
        "circle": "transform cx cy r",
        "ellipse": "transform cx cy rx ry",
        "rect": "transform x y width height rx",
        "image": "transform x y width height href",
    }.items()
}
_OF_THE_ROOT = {"viewBox", "width", "height", *_PAINT}
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
_COLOUR = re.compile("#([0-9a-fA-F]{3}){1,2}")
_TRANSFORM = re.compile(r"([a-z]+)\(([^)]*)\) *")
_Step = Callable[[], object]


def paint_if_plain(root: Element, stream: Any, width: float, height: float, picture_at: Callable[[str], Any]) -> bool:
    """Say whether it was painted. If it holds anything else, or a value in any other form, the stream is untouched."""
    try:
        left, top, across, down = numbers(root.get("viewBox", ""))
        if min(across, down) <= 0 or root.attrib.keys() - _OF_THE_ROOT:
            return False
        steps = list(_children(root, _PAINT, stream, picture_at))
    except (ValueError, ArithmeticError):
        return False
    with stream.stacked():
        stream.set_alpha(1, stroke=True, fill=True)
        _fit(stream, width, height, across, down)
        stream.transform(e=-left, f=-top)
        for step in steps:
            step()
    return True


def _children(
    parent: Element, inherited: Mapping[str, str], stream: Any, picture_at: Callable[[str], Any]
) -> Iterator[_Step]:
    for element in parent:
        given, tag = element.attrib, element.tag.rpartition("}")[2]
        if element.tag not in _ATTRIBUTES or given.keys() - _ATTRIBUTES[element.tag] or (tag != "g" and len(element)):
            raise ValueError(tag)
        if moves := given.get("transform"):
            yield stream.push_state
            yield from (partial(stream.transform, *matrix) for matrix in _matrices(moves))
        paint = {**inherited, **parent.attrib}
        if tag == "g":
            yield from _children(element, paint, stream, picture_at)
        elif tag == "image":
            yield _image(given, stream, picture_at)
        elif outline := _outline(tag, given):
            before, after = _painting(*map((paint | given).get, _PAINT))
            yield partial(stream.stream.append, f"q {before}\n{outline}{after} Q".encode())
        if moves:
            yield stream.pop_state


def _outline(tag: str, given: Mapping[str, str]) -> str:
    def measures(names: str) -> Iterator[float]:
        return (float(given.get(name, 0)) for name in names.split())

    if tag == "path":
        return path(given.get("d", ""))
    if tag == "rect":
        return rectangle(*measures("x y width height rx"))
    return ellipse(*measures("cx cy r r" if tag == "circle" else "cx cy rx ry"))


@lru_cache(maxsize=1024)
def _painting(fill: str, stroke: str, width: str, cap: str, join: str, dashes: str) -> tuple[str, str]:
    """The operators before a shape's outline, and the one after it."""
    filling = "" if fill == "none" else f"{_rgb(fill)} rg "
    if stroke == "none" or not float(width):
        return filling, "f" if filling else "n"
    lengths = [] if dashes == "none" else numbers(dashes)
    if min(lengths, default=1) <= 0:
        raise ValueError(dashes)
    line = f"{float(width):f} w {_CAPS.index(cap)} J {_JOINS.index(join)} j 4 M"
    return f"{filling}{_rgb(stroke)} RG {line} [{' '.join(map('{:f}'.format, lengths))}] 0 d", "B" if filling else "S"


def _rgb(colour: str) -> str:
    if not _COLOUR.fullmatch(colour):
        raise ValueError(colour)
    digits = colour[1:] if len(colour) == len("#rrggbb") else "".join(digit * 2 for digit in colour[1:])
    return " ".join(f"{part / 255:f}" for part in bytes.fromhex(digits))


def _matrices(text: str) -> Iterator[tuple[float, ...]]:
    if _TRANSFORM.sub("", text):
        raise ValueError(text)
    for name, values in _TRANSFORM.findall(text):
        match name, numbers(values):
            case "matrix", [a, b, c, d, x, y] if a * d != b * c:
                yield a, b, c, d, x, y
            case "translate", [x, y]:
                yield 1, 0, 0, 1, x, y
            case "scale", [_] | [_, _] as factors if all(factors):
                yield factors[0], 0, 0, factors[-1], 0, 0
            case "rotate", [degrees, *centre]:
                (x, y), c, s = centre or (0, 0), cos(radians(degrees)), sin(radians(degrees))
                yield c, s, -s, c, x - c * x + s * y, y - s * x - c * y
            case _:
                raise ValueError(text)


def _image(given: Mapping[str, str], stream: Any, picture_at: Callable[[str], Any]) -> _Step:
    x, y, width, height = (float(given.get(name, 0)) for name in ("x", "y", "width", "height"))
    if min(width, height) <= 0 or not (picture := picture_at(given.get("href", ""))):
        raise ValueError(given)
    across, down, ratio = picture.get_intrinsic_size(1, 16)
    is_framed = isinstance(picture, FramedPicture)
    if across is None and down is None:
        across, down = width, height if is_framed else width / (ratio or 0)
    if not (across and down):
        raise ValueError(given)

    def draw() -> None:
        with stream.stacked():
            stream.transform(e=x, f=y)
            if not is_framed:
                stream.stream.append(f"{rectangle(0, 0, width, height, 0)}W n".encode())
                _fit(stream, width, height, across, down)
            picture.draw(stream, across, down, {"image_rendering": "auto"})

    return draw


def _fit(stream: Any, width: float, height: float, across: float, down: float) -> None:
    """Scale what is `across` by `down` so that it stands whole in the middle of a box."""
    scale = min(width / across, height / down)
    stream.transform(scale, 0, 0, scale, (width - across * scale) / 2, (height - down * scale) / 2)
