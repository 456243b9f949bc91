"""The specimen of a question card: WeasyPrint lays out the real template once, with a word in each kind of place.

From it the direct typesetter has all that is not text, and the font, colour and box of each kind of text.
"""

from functools import cached_property
from typing import Any, NamedTuple

from spm.printing.paper.face import Face, Rendering
from spm.printing.paper.geometry import POINTS_PER_MM

PANGO_UNITS = 1024
"""To a CSS pixel."""
PLACEHOLDER = "Ж"
SIZES = (6.0, 12.0)
"""It is measured at both, and each measure at another type size follows from the two."""
TEMPLATES = ("cards/question-front.html", "cards/question-back.html", "children/front.html", "children/back.html")
_FRONT: dict[str, Any] = {
    "questions": [(PLACEHOLDER, PLACEHOLDER), (PLACEHOLDER, "")],
    "choice_rows": [[[PLACEHOLDER] * 2], []],
}
_BACK: dict[str, Any] = {"id": PLACEHOLDER, "answers": [(PLACEHOLDER,) * 3, (PLACEHOLDER, "", "")]}


class TextStyle(NamedTuple):
    """A paragraph or a span, in CSS pixels. `wording` is its text in the specimen, and `colour` a PDF operator.

    `left` and `width` are those of its content. `baseline` counts from the top of a line.
    """

    typeface: str
    colour: str
    wording: str
    centred: bool
    size: float
    line_height: float
    baseline: float
    left: float
    width: float
    top: float
    margin: float
    padding: float
    padding_right: float
    least_height: float


class Measures(NamedTuple):
    """`styles` has a dict for each of SIZES, by the classes of each element. All is plain data, for the cache.

    `top` and `bottom` bound the rows. `die` is the left edge, the width and the height of each row's die.
    """

    styles: list[dict[str, tuple[Any, ...]]]
    top: float
    bottom: float
    die: tuple[float, float, float]


def besides_texts(face: Face) -> dict[str, Any]:
    """Cards of one kind share a specimen unless they differ in this, as in a mark."""
    return {key: value for key, value in face.context.items() if key not in _FRONT and key not in _BACK}


def specimen_of(face: Face) -> Face:
    context = besides_texts(face) | (_BACK if "answers" in face.context else _FRONT)
    return Face(face.template, context, face.size, SIZES, face.bleed, face.margin, specimen=True)


class Specimen:
    """As it was laid out. Its first page is the card without its texts and dice, and the rest are the dice."""

    def __init__(self, rendering: Rendering) -> None:
        self.rendering = rendering
        self.measures = Measures(*rendering.measures)
        self._styles: dict[float, dict[str, TextStyle]] = {}

    @cached_property
    def dice(self) -> list[str]:
        """The operators that draw each die, with a gap for the height of its lower edge."""
        left, width, height = self.measures.die
        return [
            f"q {width / across:.5f} 0 0 {-height / down:.5f} {left:.3f} %.3f cm /{die.key} Do Q"
            for die in self.rendering.pages[1:]
            for across, down in [(side * POINTS_PER_MM for side in die.size)]
        ]

    def styles(self, type_size: float) -> dict[str, TextStyle]:
        if type_size not in self._styles:
            share = (type_size - SIZES[0]) / (SIZES[1] - SIZES[0])
            small, large = self.measures.styles
            self._styles[type_size] = {name: _between(small[name], large[name], share) for name in small}
        return self._styles[type_size]


def _between(small: tuple[Any, ...], large: tuple[Any, ...], share: float) -> TextStyle:
    pairs = zip(small, large, strict=True)
    style = TextStyle._make(one + (two - one) * share if isinstance(one, float) else one for one, two in pairs)
    return style._replace(size=int(style.size * PANGO_UNITS + 1e-6) / PANGO_UNITS)
