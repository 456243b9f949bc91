"""SVG's shapes as PDF operators, with the same curves as WeasyPrint's. A point is a complex number.

What is unusual or at fault raises ValueError or ArithmeticError.
"""

import cmath
import re
from collections.abc import Iterator
from math import asin, pi, radians, sqrt, tan

_NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]+)?|[^\s,]")
_COMMAND = re.compile("([A-Za-df-z])")
_COUNTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "q": 4, "a": 7}
_ZEROS = re.compile(r"\.?0+ ")
_MOVE, _LINE, _CURVE = "%f %f m\n", "%f %f l\n", "%f %f %f %f %f %f c\n"
_Segment = tuple[str, tuple[complex, ...]]


def numbers(text: str) -> list[float]:
    return list(map(float, _NUMBER.findall(text)))


def path(text: str) -> str:
    if text.lstrip()[:1] not in "mM":
        raise ValueError(text)
    return _written(list(_segments(text)))


def ellipse(x: float, y: float, across: float, down: float) -> str:
    if not (across and down):
        return ""
    centre, handle = complex(x, y), 1 / sqrt(pi)
    spokes = across, down * 1j, -across, -down * 1j
    quarters = (
        (_CURVE, (centre + one + two * handle, centre + two + one * handle, centre + two))
        for one, two in zip(spokes, (*spokes[1:], across), strict=True)
    )
    return _written([(_MOVE, (centre + across,)), *quarters, ("h\n", ())])


def rectangle(x: float, y: float, width: float, height: float, radius: float) -> str:
    if width <= 0 or height <= 0:
        return ""
    if not radius:
        return _written([("%f %f %f %f re\n", (complex(x, y), complex(width, height)))])
    across, down, handle = min(radius, width / 2), min(radius, height / 2) * 1j, 4 * (sqrt(2) - 1) / 3
    start, rest = complex(x, y), 1 - handle
    segments: list[_Segment] = [(_MOVE, (start + across,))]
    for way, first in ((1, start + width), (-1, start + height * 1j)):
        second, along, up = first + way * height * 1j, way * across, way * down
        segments += [
            (_LINE + _CURVE, (first - along, first - along * rest, first + up * handle, first + up)),
            (_LINE + _CURVE, (second - up, second - up * rest, second - along * rest, second - along)),
        ]
    return _written([*segments, ("h\n", ())])


def _written(segments: list[_Segment]) -> str:
    parts = tuple([part for _, points in segments for point in points for part in (point.real, point.imag)])
    return _ZEROS.sub(" ", "".join([operator for operator, _ in segments]) % parts)


def _segments(text: str) -> Iterator[_Segment]:
    _, *parts = _COMMAND.split(text)
    here = start = 0j
    kind = ""
    for letter, rest in zip(parts[::2], parts[1::2], strict=True):
        before, kind, is_relative, given = kind, letter.lower(), letter.islower(), _NUMBER.findall(rest)
        if kind == "z" and before not in "mz" and not given:
            here = start
            yield "h\n", ()
            continue
        if kind not in _COUNTS or not given or len(given) % _COUNTS[kind]:
            raise ValueError(text)
        values, count = list(map(float, given)), _COUNTS[kind]
        for first in range(0, len(values), count):
            origin, last = here if is_relative else 0j, first + count - 1
            if kind == "h":
                end = complex(origin.real + values[last], here.imag)
            elif kind == "v":
                end = complex(here.real, origin.imag + values[last])
            else:
                end = origin + complex(values[last - 1], values[last])
            if kind == "m":
                kind, start = "l" if len(values) > count else "m", end
                yield _MOVE, (end,)
            elif kind in "lhv":
                yield _LINE, (end,)
            elif kind == "a":
                large, sweep = (_flag(flag) for flag in given[first + 3 : first + 5])
                yield from _arc(here, end, values[first], values[first + 1], values[first + 2], large, sweep)
            else:
                one = origin + complex(values[first], values[first + 1])
                if kind == "c":
                    yield _CURVE, (one, origin + complex(values[first + 2], values[first + 3]), end)
                else:
                    yield _CURVE, ((here + 2 * one) / 3, (end + 2 * one) / 3, end)
            here = end


def _flag(text: str) -> bool:
    """It may be typed with no space before the next number, and then was not split off."""
    return bool(("0", "1").index(text))


def _arc(
    start: complex, end: complex, across: float, down: float, degrees: float, large: bool, sweep: bool
) -> Iterator[_Segment]:
    """It is worked out as part of a circle, which is then squashed and turned."""
    if min(across, down) <= 0:
        raise ValueError(across, down)
    turn, squash = cmath.rect(1, radians(degrees)), down / across
    chord = (end - start) / turn
    half = complex(chord.real, chord.imag / squash) / 2
    radius = max(across / abs(half), 1)
    centre = half * complex(1, sqrt(radius**2 - 1) * (-1 if large == sweep else 1))
    pieces, angle = 3 if large else 1, 2 * asin(1 / radius)
    step = (2 * pi - angle if large else angle) * (1 if sweep else -1) / pieces
    spoke, handle = -centre, 4j / 3 * tan(step / 4)
    for _ in range(pieces):
        before, spoke = spoke, spoke * cmath.rect(1, step)
        points = centre + before * (1 + handle), centre + spoke * (1 - handle), centre + spoke
        yield _CURVE, tuple([start + complex(point.real, point.imag * squash) * turn for point in points])
