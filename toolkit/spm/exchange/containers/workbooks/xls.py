"""Workbooks of Excel up to 2003 (.xls), through xlrd. It gives no pictures, so those are read from the records."""

import io
import re
import struct
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import xlrd

from spm.exchange.containers.grid import Grid, Unshown
from spm.exchange.containers.workbooks.cells import CellFont, CellStyle, CellValue, GridBuilder, row_of_picture
from spm.exchange.containers.workbooks.compound_file import stream_in
from spm.exchange.containers.workbooks.number_formats import BUILT_IN
from spm.exchange.limits import refuse
from spm.exchange.result import ImportResult

_PLAIN_COLOURS = (0, 1, 8, 9, 64, 65, 0x7FFF)
# The records of [MS-XLS], and those of [MS-ODRAW] within its drawings.
_BEGIN, _END, _CONTINUE, _PASSWORD, _OBJECT, _DRAWINGS, _DRAWING = 0x809, 0x0A, 0x3C, 0x2F, 0x5D, 0xEB, 0xEC
_STORED_PICTURE, _SHAPE, _PROPERTIES, _ANCHOR, _PICTURE_NUMBER = 0xF007, 0xF004, 0xF00B, 0xF010, 0x104
_PHOTO = re.compile(rb"\x89PNG|\xff\xd8\xff")


def sheets_in(data: bytes, result: ImportResult) -> list[Grid]:
    stream = stream_in(data, ("workbook", "book"))
    stored, *drawings = _drawings(stream, result.file)
    bodies = (body for kind, _, body in _shapes(stored) if kind == _STORED_PICTURE)
    # A picture that is neither PNG nor JPEG keeps its header, and is reported.
    pictures = dict(enumerate((it[at.start() :] if (at := _PHOTO.search(it, 61, 400)) else it for it in bodies), 1))
    unplaced = {number for number, picture in pictures.items() if len(picture) > 100}
    book = xlrd.open_workbook(
        file_contents=stream, logfile=io.StringIO(), formatting_info=True, ragged_rows=True, on_demand=True
    )
    builder = GridBuilder(result, from_1904=bool(book.datemode))
    fonts = list(map(_font, book.font_list))
    styles = [_style(book, given, fonts) for given in book.xf_list]
    for index, sheet in enumerate(book):
        builder.expect(0, sum(map(sheet.row_len, range(sheet.nrows))) // 4)
        for row in range(sheet.nrows):
            if row in sheet.rowinfo_map and sheet.rowinfo_map[row].hidden:
                builder.hide(row + 1)
            for column, cell in enumerate(sheet.row(row)):
                if cell.value != "":
                    value = _value(cell, sheet.rich_text_runlist_map.get((row, column)), fonts)
                    builder.put(row + 1, column, value, styles[cell.xf_index])
        for top, bottom, left, _ in sheet.merged_cells:
            builder.merge(top + 1, bottom, left)
        for row, column, number in _placed(b"".join(drawings[index : index + 1])):
            builder.paste(row, column, pictures.get(number, b""))
            unplaced.discard(number)
        builder.end_sheet(sheet.name, hidden=bool(sheet.visibility))
    result.mention_stray_pictures(len(unplaced), "in no cell of the workbook")
    return builder.grids


def _font(font: Any) -> CellFont:
    marked = font.weight >= 700 or bool(font.underline_type) or font.colour_index not in _PLAIN_COLOURS
    return CellFont({1: 1, 2: -1}.get(font.escapement, 0), bool(font.struck_out), marked)


def _style(book: Any, given: Any, fonts: list[CellFont]) -> CellStyle:
    own = book.format_map[given.format_key].format_str
    is_own = own != xlrd.formatting.std_format_strings.get(given.format_key)
    filled = given.background.fill_pattern and given.background.pattern_colour_index not in _PLAIN_COLOURS
    pattern = (own if is_own else BUILT_IN.get(given.format_key)) or "General"
    return CellStyle(fonts[given.font_index] if given.font_index < len(fonts) else CellFont(), pattern, bool(filled))


def _value(cell: Any, runs: list[tuple[int, int]] | None, fonts: list[CellFont]) -> CellValue:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return Unshown(f"a cell shows the error {xlrd.error_text_from_code[cell.value]}")
    if not runs:
        return bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value
    # Where a font begins is counted in UTF-16.
    wide, spans = cell.value.encode("utf-16-le"), pairwise([(0, -1), *sorted(runs), (2 * len(cell.value), -1)])
    return [
        (wide[2 * start : 2 * end].decode("utf-16-le", "replace"), fonts[font] if 0 <= font < len(fonts) else None)
        for (start, font), (end, _) in spans
    ]


def _drawings(stream: bytes, file: str) -> list[bytes]:
    """The workbook's store of pictures, and then the drawing of each worksheet. A chart's own is passed over."""
    parts: list[list[bytes]] = []
    at, depth, last, is_chart = 0, 0, 0, False
    while at + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, at)
        body, at = stream[at + 4 : at + 4 + size], at + 4 + size
        if kind == _PASSWORD:
            refuse(file, "password")
        if kind == _BEGIN and not depth and not (is_chart := body[2] not in (0x05, 0x10)):
            parts.append([])
        depth += (kind == _BEGIN) - (kind == _END)
        last = last if kind == _CONTINUE else kind
        # A long drawing goes on in the pieces that follow its objects.
        if depth == 1 and not is_chart and last in (_DRAWINGS, _DRAWING, _OBJECT) and kind != _OBJECT:
            parts[-1].append(body)
    return list(map(b"".join, parts))


def _placed(drawing: bytes) -> Iterator[tuple[int, int, int]]:
    """The row, the column and the number among the stored pictures, from 1, of each picture on a sheet."""
    number = 0
    for kind, count, body in _shapes(drawing):
        if kind == _SHAPE:
            number = 0
        elif kind == _PROPERTIES:
            properties = struct.iter_unpack("<HI", body[: min(count, len(body) // 6) * 6])
            number = next((value for key, value in properties if key & 0x3FFF == _PICTURE_NUMBER), 0)
        elif kind == _ANCHOR and number:
            column, _, top, above, _, _, bottom = struct.unpack_from("<7H", body, 2)
            yield row_of_picture(top + 1, above / 256, goes_on=bottom > top), column, number


def _shapes(data: bytes) -> Iterator[tuple[int, int, bytes]]:
    """A drawing's records. A container comes with no body, and is followed by what it holds."""
    at = 0
    while at + 8 <= len(data):
        head, kind, size = struct.unpack_from("<HHI", data, at)
        size = 0 if head & 15 == 15 else size
        yield kind, head >> 4, data[at + 8 : at + 8 + size]
        at += 8 + size
