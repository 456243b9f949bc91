"""Excel workbooks (.xlsx), in the usual dialect and the strict one."""

import re
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element

from spm.exchange.containers.archives import Package, attributes
from spm.exchange.containers.grid import Grid, Unshown
from spm.exchange.containers.workbooks.cells import CellFont, CellStyle, CellValue, GridBuilder, Runs
from spm.exchange.containers.workbooks.number_formats import BUILT_IN
from spm.exchange.containers.workbooks.xlsx_pictures import CellPictures, floating_pictures
from spm.exchange.result import ImportResult

_NOT_WORKED_OUT = Unshown("it has a formula that was never worked out (open the workbook and save it)")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_REFERENCE = re.compile(r"\$?([A-Z]{1,3})\$?(\d+)")
_PLAIN_COLOURS = ("000000", "FFFFFF", "0", "1", "8", "9", "64")
_NO = ("0", "false", "none")
_PLAIN = CellStyle()


def sheets_in(package: Package, result: ImportResult) -> list[Grid]:
    main = dict(package.links("").values()).get("officeDocument", "xl/workbook.xml")
    book, links = package.tree(main), package.links(main)
    if book.tag != "workbook":
        raise ValueError(book.tag)
    reader = _XlsxReader(package, book, dict(links.values()), result)
    for sheet in map(attributes, book.iterfind("sheets/sheet")):
        kind, part = links.get(sheet.get("id", ""), ("", ""))
        if kind == "worksheet":
            reader.read_sheet(part)
            reader.builder.end_sheet(sheet["name"], hidden=sheet.get("state", "visible") != "visible")
    return reader.builder.grids


class _XlsxReader:
    def __init__(self, package: Package, book: Element, parts: dict[str, str], result: ImportResult) -> None:
        mac = any(settings.get("date1904") in ("1", "true") for settings in book.iter("workbookPr"))
        self._package, self.builder = package, GridBuilder(result, from_1904=mac)
        self._styles = _styles(package.tree(parts.get("styles", "")))
        self._pictures = CellPictures(package, parts)
        strings = parts.get("sharedStrings", "xl/sharedStrings.xml")
        items = package.elements(strings, "si") if strings in package else ()
        self._strings = [_runs(item) for item in items if item.tag == "si"]

    def read_sheet(self, part: str) -> None:
        number, heights = 0, {}
        for element in self._package.elements(part, "row"):
            if element.tag == "row":
                number = int(element.get("r") or number + 1)
                self._read_row(element, number)
                if height := element.get("ht"):
                    heights[number] = float(height)
        for span in element.iter("mergeCell"):
            ends = _REFERENCE.findall(span.get("ref", ""))
            self.builder.merge(int(ends[0][1]), int(ends[-1][1]), _column(ends[0][0]))
        for picture in floating_pictures(self._package, part, heights):
            self.builder.paste(*picture)

    def _read_row(self, row: Element, number: int) -> None:
        if row.get("hidden") in ("1", "true"):
            self.builder.hide(number)
        column = -1
        for cell in row:
            column = _column(place[1]) if (place := _REFERENCE.match(cell.get("r", ""))) else column + 1
            if not len(cell):
                continue
            if (picture := self._pictures.picture_in(cell)) is not None:
                self.builder.paste(number, column, picture)
                continue
            style = self._styles.get(int(cell.get("s") or 0), _PLAIN)
            if cell.get("t") == "d" and style.pattern == "General":
                style = CellStyle(style.font, "yyyy-mm-dd", style.filled)
            self.builder.put(number, column, self._value(cell), style)

    def _value(self, cell: Element) -> CellValue:
        kind, text = cell.get("t", "n"), cell.findtext("v")
        if (inline := cell.find("is")) is not None:
            return _runs(inline)
        if not text:
            return _NOT_WORKED_OUT if kind != "str" and cell.find("f") is not None else ""
        match kind:
            case "s":
                return self._strings[int(text)]
            case "n":
                return int(text) if text.isdigit() and len(text) < 20 else float(text)
            case "b":
                return text not in _NO
            case "e":
                return Unshown(f"a cell shows the error {text}")
            case "d":
                return _serial(text, self.builder.epoch)
        return _unescaped(text)


def _serial(moment: str, epoch: datetime) -> float:
    """The strict dialect writes dates and times out."""
    whole = moment if "-" in moment[:5] else f"{epoch.date()}T{moment}"
    days = (datetime.fromisoformat(whole).replace(tzinfo=None) - epoch) / timedelta(days=1)
    return days - (epoch.year == 1899 and 2 <= days < 61)


def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters))) - 1


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text


def _runs(item: Element) -> str | Runs:
    runs: Runs = [(_unescaped(item.findtext("t", "")), None)]
    for run in item.iterfind("r"):
        font = run.find("rPr")
        runs.append((_unescaped(run.findtext("t", "")), None if font is None else _font(font)))
    return runs[0][0] if len(runs) == 1 else runs


def _font(font: Element) -> CellFont:
    set_to = {part.tag: part.get("val", "1") for part in font if part.get("val") not in _NO}
    script = {"superscript": 1, "subscript": -1}.get(set_to.get("vertAlign", ""), 0)
    return CellFont(script, "strike" in set_to, "b" in set_to or "u" in set_to or _is_colour(font.find("color")))


def _is_colour(colour: Element | None) -> bool:
    given = {} if colour is None else colour.attrib
    return (given.get("rgb", "")[-6:].upper() or given.get("theme") or given.get("indexed", "0")) not in _PLAIN_COLOURS


def _styles(sheet: Element) -> dict[int, CellStyle]:
    own = {int(one.get("numFmtId", 0)): one.get("formatCode", "") for one in sheet.iterfind("numFmts/numFmt")}
    patterns = BUILT_IN | own
    # A font may be wrapped in a choice between versions of Excel.
    fonts = dict(enumerate(_font(next(font.iter("font"), font)) for font in sheet.iterfind("fonts/*")))
    colours = (fill.find("patternFill[@patternType!='none']/fgColor") for fill in sheet.iterfind("fills/*"))
    filled = {number for number, colour in enumerate(colours) if _is_colour(colour)}
    return {
        number: CellStyle(
            fonts.get(int(style.get("fontId", 0)), CellFont()),
            patterns.get(int(style.get("numFmtId", 0))) or "General",
            int(style.get("fillId", 0)) in filled,
        )
        for number, style in enumerate(sheet.iterfind("cellXfs/*"))
    }
