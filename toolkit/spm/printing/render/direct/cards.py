"""Setting the texts of a six-question card on its specimen, just where WeasyPrint would. A test compares the two."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from spm.printing.paper.checksum import digest
from spm.printing.paper.drawing import Drawing
from spm.printing.paper.face import Face, Rendering
from spm.printing.paper.geometry import POINTS_PER_MM
from spm.printing.render.direct.line_breaks import is_known
from spm.printing.render.direct.shaping import UnprovenError, shaper
from spm.printing.render.direct.specimen import PLACEHOLDER, Specimen, TextStyle
from spm.printing.theme.spacing import with_spaces_kept, with_units_kept

_SLACK = 0.05
_Paragraph = list[tuple[TextStyle, str]]
"""Runs of text with a space between them. The first style is the paragraph's own, and its text may be empty."""
_Line = tuple[TextStyle, float, float, list[str]]
"""A run's part of a line: its style, its left edge, its baseline and its words."""


def set_card(face: Face, specimen: Specimen, language: str) -> Rendering | None:
    """At the largest size that fits. None if none does, or if a text needs WeasyPrint."""
    try:
        for size in face.type_sizes:
            if drawing := _drawn(face, specimen, specimen.styles(size), language):
                whole = specimen.rendering
                return Rendering((drawing,), size, resolutions=whole.resolutions, reads=whole.reads)
    except UnprovenError:
        pass
    return None


def _drawn(face: Face, specimen: Specimen, styles: Mapping[str, TextStyle], language: str) -> Drawing | None:
    _, y, bottom, die = specimen.measures
    is_back = "answers" in face.context
    rows = list((_answers if is_back else _questions)(face.context, styles))
    spare = styles["alone spare"]
    rows += [[[(spare, spare.wording)]]] * (len(specimen.dice) - len(rows))
    set_rows: list[tuple[float, list[_Line]]] = []
    for row in rows:
        lines: list[_Line] = []
        set_rows.append((y + row[0][0][0].margin, lines))
        for paragraph in row:
            style = paragraph[0][0]
            y += style.margin + style.padding
            height = _set(paragraph, y, lines, language)
            if y + height > bottom + _SLACK:
                return None
            y += max(height, style.least_height)
    # The spare height is shared evenly around the rows.
    gap = max(bottom - y, 0) / len(rows)
    page = _Page(face, specimen, language)
    if is_back:
        page.write(_heading(styles["heading"], face.context["id"], language), 0)
    for number, (top, lines) in enumerate(set_rows):
        page.dice.append(specimen.dice[number] % (top + gap * (number + 0.5) + die[2]))
        page.write(lines, gap * (number + 0.5))
    return page.finish()


def _questions(context: Mapping[str, Any], styles: Mapping[str, TextStyle]) -> Iterator[list[_Paragraph]]:
    left, right, topics = styles["choices"], styles["beside choices"], context["topics"]
    for number, ((question, choices), columns) in enumerate(
        zip(context["questions"], context["choice_rows"], strict=True)
    ):
        style, text = styles["" if choices else "alone"], with_spaces_kept(question)
        row = [[(style, ""), (styles["topic"], topics[number].upper()), (style, text)] if topics else [(style, text)]]
        for pair in columns:
            row += ([(each, _worded(each, choice))] for each, choice in zip((left, right), pair, strict=False))
        if choices and not columns:
            row.append([(left, with_spaces_kept(choices))])
        yield row


def _answers(context: Mapping[str, Any], styles: Mapping[str, TextStyle]) -> Iterator[list[_Paragraph]]:
    for answer, accept, note in context["answers"]:
        paragraph = [(styles["answer" if note else "alone answer"], with_spaces_kept(answer))]
        if accept:
            paragraph.append((styles["accept"], _worded(styles["accept"], accept)))
        yield [paragraph, [(styles["note"], with_spaces_kept(note))]] if note else [paragraph]


def _worded(style: TextStyle, text: str) -> str:
    return style.wording.replace(PLACEHOLDER, with_spaces_kept(text))


def _heading(style: TextStyle, id_: str, language: str) -> list[_Line]:
    text, lines = with_units_kept(_worded(style, id_)), list[_Line]()
    if style.centred:
        width = shaper(style.typeface, language).width(text) * style.size / 1000
        style = style._replace(left=style.left + (style.width - width) / 2)
    if _set([(style, text)], style.top, lines, language) > style.line_height:
        raise UnprovenError
    return lines


def _set(paragraph: _Paragraph, top: float, lines: list[_Line], language: str) -> float:
    """Add the paragraph's lines, and give its height."""
    block, last = paragraph[0][0], paragraph[-1]
    y, indent = top + block.baseline, 0.0
    for run in paragraph:
        style, text = run
        if not text and run is not last:
            continue
        if not (text and is_known(text)) or text != text.strip(" ") or "  " in text:
            raise UnprovenError
        font = shaper(style.typeface, language)
        for number, words in enumerate(font.lines(with_units_kept(text), block.width, style.size, indent)):
            if number:
                y, indent = y + block.line_height, 0
            if words:
                lines.append((style, block.left + indent, y, words))
        if run is not last:
            if number and style.padding_right:
                raise UnprovenError
            space = shaper(block.typeface, language).space * block.size
            indent += (font.width(" ".join(words)) * style.size + space) / 1000 + style.padding_right
    return y - block.baseline + block.line_height - top


class _Page:
    """The operators of a face, in CSS pixels from the top left, as WeasyPrint paints."""

    def __init__(self, face: Face, specimen: Specimen, language: str) -> None:
        self._face, self._pages, self._language = face, specimen.rendering.pages, language
        self.dice: list[str] = []
        self._text: list[str] = []
        self._runs: dict[str, str] = defaultdict(str)
        self._pen: object = None

    def write(self, lines: list[_Line], shift: float) -> None:
        for style, x, y, words in lines:
            if (pen := (style.typeface, style.size, style.colour)) != self._pen:
                self._pen = pen
                self._text.append(f"{style.colour} /{style.typeface} {style.size:.4f} Tf")
            font = shaper(style.typeface, self._language)
            self._runs[style.typeface] += (run := font.run_of(words))
            self._text.append(f"1 0 0 -1 {x:.3f} {y + shift:.3f} Tm {font.shown(run)} TJ")

    def finish(self) -> Drawing:
        size, bleed = self._face.size, self._face.bleed
        start = f"/{self._pages[0].key} Do 0.75 0 0 -0.75 0 {(size.height + 2 * bleed) * POINTS_PER_MM:.4f} cm"
        content = "\n".join((start, *self.dice, "BT", *self._text, "ET")).replace("<>", "").encode()
        glyphs = tuple(shaper(name, self._language).glyphs(run) for name, run in self._runs.items())
        return Drawing(
            digest(repr((size, bleed)), content), size, bleed, zlib.compress(content, 1), self._pages, glyphs
        )
