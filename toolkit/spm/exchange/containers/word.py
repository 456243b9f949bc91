"""A Word document as styled lines and tables. A paragraph counts as a line, and so does a table's row."""

import io
import re
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import docx

from spm.exchange.containers.grid import Grid, Row, cell_of
from spm.exchange.containers.lines import Run, StyledLine, StyledText
from spm.exchange.limits import MOST_COLUMNS
from spm.exchange.rich_text import marks
from spm.exchange.rich_text.formulas import FORMULA
from spm.exchange.rich_text.html import ROMAN
from spm.exchange.thresholds import FEW

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# A text box is read after its paragraph, and "rt" is the reading above a Japanese word.
_UNSEEN = ("del", "moveFrom", "pPr", "rPr", "Fallback", "instrText", "sdtPr", "ctrlPr", "rt", "txbxContent")
# The Symbol font, from its "A" on, and the ticks of Wingdings.
_SYMBOL = dict(enumerate("ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ", 0x41)) | dict(
    zip(b"\xa3\xa5\xac\xae\xb0\xb1\xb3\xb4\xb7\xb8\xb9\xbb\xd6\xde", "≤∞←→°±≥×•÷≠≈√⇒", strict=True)
)
_WINGDINGS = {0xFC: "✓", 0xFE: "✓", 0xE0: "→", 0xE8: "→"}
_LOOKS = {"b": "bold", "u": "underline", "i": "italic"}


def document_in(archive: zipfile.ZipFile) -> StyledText:
    word = docx.Document(_transitional(archive))

    def picture(name: str) -> bytes | None:
        link = word.part.rels.get(name)
        return None if link is None or link.is_external else bytes(link.target_part.blob)

    reader = _WordReader(word)
    reader.read(word.element.body)
    return StyledText(reader.blocks, "docx", picture=picture)


def _transitional(archive: zipfile.ZipFile) -> io.BytesIO:
    """python-docx knows only the usual dialect, from which the strict one differs in its namespaces."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            part = archive.read(name)
            if name.endswith((".xml", ".rels")):
                part = re.sub(rb"purl\.oclc\.org/ooxml/(\w+)/", rb"schemas.openxmlformats.org/\1/2006/", part)
            copy.writestr(name, part)
    return file


def _name(node: Any) -> str:
    return str(node.tag).rpartition("}")[2]


def _value(node: Any, path: str, attribute: str = "val") -> str | None:
    """The value of a property: None where it is not set, and "" where it is set without one."""
    found = None if node is None else node.find(_W + path.replace("/", f"/{_W}"))
    return None if found is None else found.get(_W + attribute, "")


def _within(parent: Any, *names: str) -> Iterator[Any]:
    """The outermost nodes of these names that can be seen."""
    for node in parent:
        if _name(node) in names:
            yield node
        elif _name(node) not in _UNSEEN:
            yield from _within(node, *names)


def _is_colour(colour: str | None) -> bool:
    """Black, white and greys set nothing apart."""
    return bool(colour) and colour not in ("auto", "none", "white") and not re.fullmatch(r"(..)\1\1", colour or "")


class _WordReader:
    def __init__(self, word: Any) -> None:
        self.blocks: list[StyledLine | Grid] = []
        self.styles = {style.get(f"{_W}styleId"): style for style in word.styles.element}
        parts = (link.target_part for link in word.part.rels.values() if link.reltype.endswith("/numbering"))
        numbering = next((list(part.element) for part in parts), [])
        self.lists = {node.get(f"{_W}numId"): node for node in numbering if _name(node) == "num"}
        self.kinds = {node.get(f"{_W}abstractNumId"): node for node in numbering if _name(node) == "abstractNum"}
        self.counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        self.started: set[tuple[str, int]] = set()
        self.place, self.gap = 0, True
        colours = Counter(_value(run, "rPr/color") for run in word.element.body.iter(f"{_W}r"))
        self.usual_colour = max(colours, key=colours.__getitem__, default=None)

    def read(self, parent: Any) -> None:
        for node in _within(parent, "p", "tbl"):
            if _name(node) == "tbl":
                self.table(node)
                continue
            self.paragraph(node)
            for box in _within(node, "txbxContent"):
                self.read(box)

    def table(self, table: Any) -> None:
        rows = [list(_within(row, "tc")) for row in _within(table, "tr") if _value(row, "trPr/del") is None]
        # One of a single column, or with tables in it, only lays out the page.
        if all(len(cells) < 2 for cells in rows) or (len(rows) < FEW and table.find(f".//{_W}tbl") is not None):
            for cell in (cell for cells in rows for cell in cells):
                self.read(cell)
            return
        grid, above = Grid([]), dict[int, str]()
        for cells in rows:
            self.place += 1
            row = Row(self.place, self.place, {})
            for cell in cells:
                lines = (text.replace("\t", " ") for node in _within(cell, "p") for text, _ in self.lines(node))
                is_merged = _value(cell, "tcPr/vMerge") in ("", "continue")
                text = above.get(row.width, "") if is_merged else cell_of("\n".join(lines))
                if text and row.width < MOST_COLUMNS:
                    row.cells[row.width] = text
                row.width += int(_value(cell, "tcPr/gridSpan") or 1)
            above = row.cells
            if row.cells:
                grid.rows.append(row)
        if grid.rows:
            self.blocks.append(grid)
        self.gap = True

    def paragraph(self, node: Any) -> None:
        self.place += 1
        style = self.styles.get(_value(node, "pPr/pStyle"))
        level = re.fullmatch(r"heading (\d)|title", (_value(style, "name") or "").lower())
        heading, indent, lines = int(level[1] or 1) if level else 0, 4 * self.numbering(node)[1], self.lines(node)
        for text, runs in lines:
            self.blocks.append(StyledLine(self.place, text, indent, self.gap, heading, runs=runs))
            self.gap = False
        # A paragraph that was deleted with changes tracked is no empty line.
        if lines or _value(node, "pPr/rPr/del") is None:
            self.gap = not lines or bool(level)

    def lines(self, node: Any) -> list[tuple[str, list[Run]]]:
        """A paragraph's lines, each with its runs. The first has the paragraph's number, letter or bullet."""
        pieces: list[list[Run]] = [[]]
        for run in _within(node, "r", "oMath"):
            text, looks = self.run(run)
            first, *others = text.split("\n")
            pieces[-1].append((first, looks))
            pieces += [[(piece, looks)] for piece in others]
        lines = [(text, runs) for runs in pieces if (text := _marked(runs))]
        label = self.label(node) if lines or _value(node, "pPr/rPr/del") is None else ""
        return [(f"{label} {lines[0][0]}", lines[0][1]), *lines[1:]] if label and lines else lines

    def numbering(self, node: Any) -> tuple[str, int]:
        style = self.styles.get(_value(node, "pPr/pStyle"))
        number = _value(node, "pPr/numPr/numId") or _value(style, "pPr/numPr/numId") or ""
        return number, int(_value(node, "pPr/numPr/ilvl") or _value(style, "pPr/numPr/ilvl") or 0) % 9

    def label(self, node: Any) -> str:
        """The number, letter or bullet that Word puts before a paragraph. The file holds only the rule for it."""
        number, depth = self.numbering(node)
        kind = _value(self.lists.get(number), "abstractNumId")
        if kind not in self.kinds or kind is None:
            return ""
        at_depth = f"[@{_W}ilvl='{depth}']"
        override = self.lists[number].find(f"{_W}lvlOverride{at_depth}")
        own = None if override is None else override.find(f"{_W}lvl")
        level = self.kinds[kind].find(f"{_W}lvl{at_depth}") if own is None else own
        counts = self.counts[kind] = {at: count for at, count in self.counts[kind].items() if at <= depth}
        restart = None if (number, depth) in self.started else _value(override, "startOverride")
        self.started.add((number, depth))
        count = counts[depth] = int(restart or counts.get(depth, int(_value(level, "start") or 1) - 1) + 1)
        style = _value(level, "numFmt") or "decimal"
        if style.endswith("Letter"):
            return f"{chr(ord('a') + (count - 1) % 26)})"
        if style.endswith("Roman") and depth:
            return f"({ROMAN[(count - 1) % 10]})"
        return "" if style == "none" else "-" if style == "bullet" else f"{count}."

    def run(self, node: Any) -> Run:
        if _name(node) == "oMath" and not all(_name(part) in ("r", "ctrlPr") for part in node):
            return FORMULA, frozenset()
        # A run's own properties override those of its style.
        style = self.styles.get(_value(node, "rPr/rStyle"))
        holders = [node] if style is None else [style, node]
        given = {_name(part): part for holder in holders for part in holder.iterfind(f"{_W}rPr/*")}
        values = {name: part.get(f"{_W}{'fill' if name == 'shd' else 'val'}", "") for name, part in given.items()}
        values = {name: value for name, value in values.items() if value not in ("0", "false", "off", "none")}
        if values.keys() & {"strike", "dstrike", "vanish"}:
            return "", frozenset()
        text = "".join(_pieces(node))
        if "rFonts" in given and given["rFonts"].get(f"{_W}ascii") == "Symbol":
            text = re.sub("[\uf020-\uf0ff]", lambda found: chr(ord(found[0]) & 0xFF), text).translate(_SYMBOL)
        if (script := values.get("vertAlign")) in ("superscript", "subscript"):
            text = marks.raised(text) if script == "superscript" else marks.lowered(text)
        looks = {look for name, look in _LOOKS.items() if name in values}
        if _is_colour(values.get("color")) and values["color"] != self.usual_colour:
            looks.add(f"colour {values['color']}")
        looks |= {f"highlight {values[name]}" for name in ("highlight", "shd") if _is_colour(values.get(name))}
        return text, frozenset(looks)


def _marked(runs: list[Run]) -> str:
    """Italics are for titles and names too, so they are not strong."""
    text = "".join(marks.strong(piece) if looks - {"italic"} else piece for piece, looks in runs)
    return re.sub(rf"{marks.END_STRONG}(\s*){marks.STRONG}", r"\1", text).strip()


def _pieces(run: Any) -> Iterator[str]:
    for node in _within(run, "t", "blip", "imagedata", "sym", "chart", *_CHARACTERS):
        match _name(node):
            case "t":
                yield node.text or ""
            case "blip" | "imagedata":
                yield marks.picture(node.get(f"{_R}embed") or node.get(f"{_R}id") or "linked")
            case "sym":
                font = _SYMBOL if node.get(f"{_W}font") == "Symbol" else _WINGDINGS
                yield font.get(int(node.get(f"{_W}char", "0"), 16) & 0xFF) or marks.unprintable("a symbol")
            case "chart":
                yield marks.unprintable("a chart")
            case name:
                yield _CHARACTERS[name]
