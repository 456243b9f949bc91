"""The boxes as faces, one for each sheet."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from spm.model import Edition, PrintSettings
from spm.printing.faces.board.tiles import MARGIN
from spm.printing.faces.boxes import game_box, tuck
from spm.printing.faces.boxes.game_box import Bundle, GameBox, Strip
from spm.printing.faces.categories import category_context
from spm.printing.faces.heading import cover_frame, heading_context, measured_words, own_heading
from spm.printing.faces.type_size import SIZES, ems
from spm.printing.paper import sizes
from spm.printing.paper.face import Face
from spm.printing.paper.geometry import Rect, Size
from spm.printing.theme.own_files import own_files
from spm.printing.theme.theme import Theme

GAME_BOX = "boxes/game"
_ON_THE_LID = 8
_STEPS_AREA = 1300.0
"""The mm² that a tuck box's instructions take, in the wordiest language."""
_READABLE = 0.7
"""In ems. A title that would be smaller on a tuck box's side gives way to the deck's name."""


@dataclass(frozen=True, slots=True)
class PrintedBox:
    """`shown` is what the edition puts on it. It is made for so many `cards`, and has `room` for so many.

    The game box counts both in the thickness of a card, up from its floor.
    """

    name: str
    faces: list[Face]
    shown: object
    cards: int
    room: int


def printed_boxes(
    edition: Edition,
    theme: Theme,
    settings: PrintSettings,
    counts: Mapping[str, int],
    board: Size | None,
    children: int = 0,
) -> list[PrintedBox]:
    """The game box, if there is a board, and then the tuck boxes of each deck. The `children` have their own."""
    boxes, blocks = [], []
    piles = [(deck, deck, count - children * (deck == "questions")) for deck, count in counts.items()]
    for pile, deck, count in (*piles, ("children", "questions", children)):
        if tucks := tuck.tuck_boxes(count, settings, deck):
            colour = getattr(theme.colours, pile, "")
            faces, room = _tuck_faces(theme, settings, pile, deck, count), tuck.capacity(count, settings, deck)
            boxes.append(PrintedBox(f"boxes/{pile}", faces, (pile, colour) if colour else pile, count, room))
            blocks += [Bundle(Size(box.width + 1, box.height + 1), box.depth + 1) for box in tucks]
        elif count:
            blocks.append(Bundle(sizes.card_of(settings, deck).size, count * tuck.thickness(settings, deck)))
    sheet = tuck.sheet_of(settings)
    if board and (box := game_box.game_box(blocks, board, sheet)):
        decks = [deck for deck, count in counts.items() if count]
        shown = own_heading(edition, theme), theme.colours, decks
        cards, room = (int(height / settings.card_thickness) for height in (box.filled, box.depth))
        boxes.insert(0, PrintedBox(GAME_BOX, list(_game_faces(edition, theme, box, sheet, decks)), shown, cards, room))
    return boxes


def pack_box(title: str, theme: Theme, settings: PrintSettings, counts: Mapping[str, int]) -> PrintedBox | None:
    """A tuck box that the largest of the cards fit, in the colour of the deck that has most."""
    decks, count = [deck for deck, cards in counts.items() if cards], sum(counts.values())
    sides = [sorted(sizes.card_of(settings, deck).size) for deck in decks]
    size = "x".join(f"{max(side):g}" for side in zip(*sides, strict=True))
    settings = replace(settings, card_size=size, deck_sizes=())
    thickest = max(decks, key=lambda deck: tuck.thickness(settings, deck))
    if not tuck.tuck_boxes(count, settings, thickest):
        return None
    faces = _tuck_faces(theme, settings, max(decks, key=counts.__getitem__), thickest, count, title)
    return PrintedBox("boxes/pack", faces, title, count, tuck.capacity(count, settings, thickest))


def _tuck_faces(
    theme: Theme, settings: PrintSettings, pile: str, deck: str, count: int, pack: str | None = None
) -> list[Face]:
    """The box of a `pack` has that title in place of the game's."""
    title = theme.title if pack is None else pack
    boxes, sheet = tuck.tuck_boxes(count, settings, deck), tuck.sheet_of(settings)
    box, name = boxes[0], measured_words(theme)["decks"][pile if pack is None else "pack"]
    # As low as on the deepest box, which leaves room for the instructions above the front.
    left, top = (sheet.width - box.net.width) / 2, MARGIN + tuck.CLEAR + tuck.TUCK + tuck.deepest(settings, deck)
    net = {
        "wide": box.width,
        "high": box.height,
        "deep": box.depth,
        **box.paths(),
        "seam": box.seam,
        "left": round(left, 2),
        "top": round(top, 2),
    }
    sign = Rect(4, 8.5, box.width - 4, 8.5 + box.height * 0.33)
    band = Size(box.width - 12, min(box.depth - 2.4, 13) - 0.6)
    on_side = ems(title, *band, 17)
    context = {
        "deck": pile,
        "count": count,
        "boxes": len(boxes),
        "cards": box.cards,
        "net": net,
        "title_size": ems(title, box.width - 20, 6.5, 9),
        "sign": [sign.left, sign.top, *sign.size],
        "sign_size": ems(title or name, sign.size.width - 7, sign.size.height - 6, 30),
        "name_size": ems(name, box.width - 17, 4.2, 10),
        "side_title_size": on_side if title and on_side >= _READABLE else 0,
        "side_name_size": ems(name, *band, 12),
        **({} if pack is None else {"title": title, "pack": True}),
    }
    # A box that has its instructions close by can share a sheet. An edition's own may put anything anywhere.
    is_ours = not any(file.name.startswith("boxes/") or file.name.endswith(".css") for file in own_files(theme))
    above = max(tuck.TUCK + box.depth, _STEPS_AREA / (box.width - 4) + 8)
    area = Rect(left, max(top - above, MARGIN + 1), left + box.net.width, top + box.height + box.depth).grown(0.5)
    context["area"] = [round(edge, 2) for edge in area] if is_ours and len(boxes) == 1 else None
    if len(theme.find_all("boxes/net.svg")) > 1:
        # An edition's own drawing of the box has one label, under the picture.
        context |= {"sign": None, "sign_size": ems(title or name, box.width - 17, 11, 18)}
    return [
        Face("boxes/box.html", context | {"number": number}, sheet, SIZES, bleed=0, margin=MARGIN)
        for number in range(1, len(boxes) + 1)
    ]


def _game_faces(edition: Edition, theme: Theme, box: GameBox, sheet: Size, decks: list[str]) -> Iterator[Face]:
    piles = list(category_context(edition, theme).values())[:_ON_THE_LID]

    def panel(tray: str, size: Size) -> tuple[str, dict[str, Any]]:
        wide, high = size
        on_lid = tray == "lid"
        photo = cover_frame(edition, Rect(16, 34, 16 + wide * 0.56, high - 26)) if on_lid and edition.cover else None
        text = Rect(photo.right + 8, 34, wide - 16, high - 26) if photo else Rect(22, 32, wide - 22, high * 0.58)
        return "boxes/panel.html", {
            "tray": tray,
            "box": [(sheet.width - wide) / 2, MARGIN + game_box.PANEL_CAPTION + 0.5, wide, high],
            "photo": [photo.left, photo.top, *photo.size] if photo else None,
            "text": [text.left, text.top, *text.size],
            "heading": heading_context(edition, theme, text.size, 84 if on_lid else 44),
            "piles": [{"colour": pile["colour"], "picture": pile["picture"]} for pile in piles],
            "decks": decks,
        }

    def side(strip: Strip, top: float) -> dict[str, Any]:
        band = min(strip.depth - 10, 20)
        return {
            **strip._asdict(),
            "left": (sheet.width - strip.length) / 2,
            "top": top,
            "band": band,
            "size": ems(theme.title, strip.length * 0.8 - 12, band - 4, 34),
        }

    sides = [
        ("boxes/sides.html", {"flap": game_box.FLAP, "sides": [side(*placed) for placed in strips]})
        for strips in box.strips(sheet)
    ]
    sheets = [panel("lid", box.lid), panel("base", box.base), *sides]
    for number, (template, context) in enumerate(sheets, 1):
        yield Face(template, context | {"number": number, "count": len(sheets)}, sheet, SIZES, bleed=0, margin=MARGIN)
