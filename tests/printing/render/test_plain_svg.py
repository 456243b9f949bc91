"""The painter of plain SVGs against its reference, WeasyPrint."""

import random
from xml.etree.ElementTree import fromstring

import pytest
from PIL import ImageChops

from spm.files import TEMPLATES
from spm.printing.paper.geometry import Size
from spm.printing.pdf.raster import rasterised
from spm.printing.render.pango import load_typesetter

load_typesetter()
from weasyprint.images import SVGImage  # noqa: E402

from spm.printing.render.typesetting.canvas import Canvas, PangoFonts  # noqa: E402
from spm.printing.render.typesetting.plain_svg import paint_if_plain  # noqa: E402

FONTS = PangoFonts()
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 2 100 120">{}</svg>'


def painted(svg):
    canvas = Canvas(FONTS, Size(30, 30), 0)
    return paint_if_plain(fromstring(svg), canvas, 110, 100, lambda link: None), canvas


def assert_alike(svg):
    is_plain, ours = painted(svg)
    assert is_plain, svg
    theirs = Canvas(FONTS, Size(30, 30), 0)
    SVGImage(fromstring(svg), "", None, None)._svg.draw(theirs, 110, 100, "", None)
    one, other = (rasterised(canvas.finish(), 150) for canvas in (ours, theirs))
    assert one.convert("L").getextrema()[0] < 250, svg
    assert ImageChops.difference(one, other).convert("L").getextrema()[1] < 12, svg


def test_the_built_in_pictures_are_painted_as_weasyprint_paints_them():
    for file in sorted((TEMPLATES / "art").glob("*.svg"))[::8]:
        assert_alike(file.read_text("utf-8"))


def test_random_shapes_are_painted_as_weasyprint_paints_them():
    draw = random.Random(0)

    def values(count, low=-25, high=60):
        return [f"{draw.uniform(low, high):.1f}" for _ in range(count)]

    def segment():
        letter, count = draw.choice([*zip("mlhvcqa", (4, 4, 1, 2, 6, 8, 2), strict=True)])
        arc = [*values(3, 1), *draw.choices("01", k=2)] * (letter == "a")
        return draw.choice((letter, letter.upper())) + " ".join(arc + values(count)) + draw.choice(("", "", "z"))

    for _ in range(12):
        x, y, wide, high, corner = values(5, 5)
        turn = draw.choice(("rotate(20 30 40)", "scale(-1 0.8) translate(-90, 4)", "matrix(0 1 1 0 3 0)", "rotate(9)"))
        cap, join = draw.choice(("butt", "round", "square")), draw.choice(("miter", "round", "bevel"))
        shapes = (
            f'<rect x="{x}" y="{y}" width="{wide}" height="{high}" rx="{corner}" stroke-dasharray="4 2.5"/>'
            f'<ellipse cx="{y}" cy="{x}" rx="{corner}" ry="9" fill="#0af" stroke-width="0"/>'
            f'<path d="M{x} {y}{"".join(segment() for _ in range(6))}" fill="none" stroke-width="3"/>'
        )
        paint = f'stroke="#b3201a" stroke-linecap="{cap}" stroke-linejoin="{join}"'
        assert_alike(SVG.format(f'<g transform="{turn}" {paint}>{shapes}</g><circle r="{corner}" fill="#e3a52b"/>'))


@pytest.mark.parametrize(
    "shape",
    [
        "<text>A</text>",
        '<rect width="50%" height="4"/>',
        '<rect width="5" height="4" opacity="0.5"/>',
        '<circle r="4" fill="red"/>',
        '<circle r="4" transform="skewX(9)"/>',
        '<path d="M0 0s1 2 3 4"/>',
        '<path d="M0 0a9 9 0 01.5.5 1"/>',
        '<path d="M0 0a9 9 0 0 1 0 0"/>',
        '<path d="M0 0l1"/>',
        '<image width="5" height="4" href="absent.png"/>',
    ],
)
def test_anything_else_is_left_to_weasyprint_with_nothing_painted(shape):
    is_plain, canvas = painted(SVG.format(f'<circle r="9"/>{shape}'))
    assert not is_plain
    assert canvas.operators() == Canvas(FONTS, Size(30, 30), 0).operators()
