"""The board, the pieces, the booklets and the boxes as files to print."""

from collections.abc import Iterator, Sequence
from math import ceil

from spm.model.findings import Fact
from spm.printing.faces.board.tiles import MARGIN, labels_of, tiles
from spm.printing.faces.booklet import ENDPAPER
from spm.printing.paper import sizes
from spm.printing.paper.drawing import Drawing
from spm.printing.paper.face import Face
from spm.printing.paper.geometry import Rect
from spm.printing.pdf.writer import Page, bind, page_of, saved
from spm.printing.plan.outputs import Output
from spm.printing.plan.printout import Printout

_ON_CARD = "one-sided, on card of 200 to 300 g/m²"


def document_outputs(printout: Printout, part: str) -> Iterator[Output]:
    """The files of "board", "pieces", "rules", "cookbook", "boxes" or "errata"; none if the printout lacks it."""
    faces = printout.documents.get(part)
    if not faces:
        return
    printout.renderer.draw(faces)
    if part == "board":
        yield from _boards(printout, faces[0], faces[1:])
    elif part in ("rules", "cookbook"):
        yield _booklet(printout, part, faces)
    elif part == "errata":
        pages = [page_of(drawing) for drawing in printout.renderer[faces[0]].pages]
        yield _output(printout, part, part, pages, len(pages), "one-sided, on plain paper", case="one-sided")
    elif part == "boxes":
        pages = _box_sheets(printout, faces)
        yield _output(printout, part, part, pages, len(pages), f"optional: {_ON_CARD}", case="optional")
    else:
        pages = [page_of(drawing) for face in faces for drawing in printout.renderer[face].pages]
        yield _output(printout, part, part, pages, len(pages), _ON_CARD, case="on-card")


def _box_sheets(printout: Printout, faces: Sequence[Face]) -> list[Page]:
    """Tuck boxes that are narrow enough stand one above another on an upright sheet."""
    paper = sizes.paper(printout.settings.paper).size
    room = Rect.at(0, 0, paper).grown(-MARGIN).size
    areas = {face.key: Rect(*face.context["area"]) for face in faces if face.context.get("area")}
    stacks: list[list[Face]] = []
    for face in faces:
        open_stacks = (stack for stack in stacks if all(each.key in areas for each in (*stack, face)))
        for stack in open_stacks:
            taken = [areas[each.key].size for each in (*stack, face)]
            if max(size.width for size in taken) <= room.width and sum(size.height for size in taken) <= room.height:
                stack.append(face)
                break
        else:
            stacks.append([face])

    def sheet(stack: Sequence[Face]) -> Page:
        if len(stack) == 1:
            return page_of(printout.renderer[stack[0]].drawing)
        gap = (room.height - sum(areas[face.key].size.height for face in stack)) / (len(stack) + 1)
        page, top = Page(paper), MARGIN + gap
        for face in stack:
            area = areas[face.key]
            shift = (paper.width - area.size.width) / 2 - area.left, top - area.top
            page.place(printout.renderer[face].drawing, Rect.at(*shift, face.size), clip=area.moved(*shift))
            top += area.size.height + gap
        return page

    return list(map(sheet, stacks))


def _booklet(printout: Printout, part: str, faces: Sequence[Face]) -> Output:
    drawings = [drawing for face in faces if face.template != ENDPAPER for drawing in printout.renderer[face].pages]
    if endpaper := next((printout.renderer[face].drawing for face in faces if face.template == ENDPAPER), None):
        # The rulebook ends with the player aid, which belongs on the outside.
        cover, *inside, back = drawings if part == "rules" else [*drawings, endpaper]
        spare = [endpaper] * (-(len(inside) + 2) % 4)
        pages = [_with_bleed(drawing) for drawing in (cover, *spare[:1], *inside, *spare[1:], back)]
        width, height = cover.size
        advice = f"a booklet of {len(pages)} pages, {width:g} × {height:g} mm, to saddle-stitch on the long edge"
        how: dict[str, Fact] = {"case": "booklet", "count": len(pages), "width": width, "height": height}
        return _output(printout, part, part, pages, len(pages) // 2, advice, **how)
    pages = [page_of(drawing) for drawing in drawings]
    if sizes.layout(printout.settings.layout).backs != "behind":
        return _output(printout, part, part, pages, len(pages), "one-sided, on plain paper", case="one-sided")
    advice = "two-sided, flip on the long edge, on plain paper"
    return _output(printout, part, part, pages, ceil(len(pages) / 2), advice, case="two-sided")


def _with_bleed(drawing: Drawing) -> Page:
    """The art runs past the page's edges, and shows once the shop's target has made the page larger."""
    page, trim = Page(drawing.size), Rect.at(0, 0, drawing.size)
    page.place(drawing, trim, clip=trim.grown(drawing.bleed))
    return page


def _boards(printout: Printout, face: Face, marks: Sequence[Face]) -> Iterator[Output]:
    board = printout.renderer[face].drawing
    pages, paper = [], sizes.paper(printout.settings.paper).size
    for tile, mark in zip(tiles(face.size, paper, labels_of(face)), marks, strict=False):
        pages.append(page := Page(tile.paper))
        page.place(board, Rect.at(*tile.shift, face.size), clip=tile.shown.moved(*tile.shift))
        page.place(printout.renderer[mark].drawing, Rect.at(0, 0, tile.paper))
    width, height = map(ceil, face.size)
    advice = f"in place of the tiles: one piece of {width} × {height} mm, at a copy shop"
    if pages:
        yield _output(printout, "board-tiled", "board", pages, len(pages), _ON_CARD, case="on-card")
    yield _output(
        printout, "board", "board", [page_of(board)], 0, advice, case="whole-board", width=width, height=height
    )


def _output(
    printout: Printout, name: str, part: str, pages: list[Page], sheets: int, advice: str, **how: Fact
) -> Output:
    edition = printout.edition
    data = saved(bind(pages, edition.title, edition.language))
    return Output(f"{name}.pdf", part, data, len(pages), sheets, advice, how=how)
