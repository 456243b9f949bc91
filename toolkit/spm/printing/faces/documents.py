"""All that is printed besides the cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from spm.model import Edition, PrintSettings, Recipe
from spm.printing.faces.board.face import board_content, board_faces, map_of
from spm.printing.faces.boxes.faces import pack_box, printed_boxes
from spm.printing.faces.cookbook import cookbook_content, cookbook_faces
from spm.printing.faces.pieces import pieces_content, pieces_face
from spm.printing.faces.rulebook import rulebook_content, rulebook_faces
from spm.printing.paper import sizes
from spm.printing.paper.checksum import digest
from spm.printing.paper.face import Face
from spm.printing.theme.default_pictures import without_symbols
from spm.printing.theme.released_digest import NO_TEMPLATES, own_templates
from spm.printing.theme.theme import Theme


@dataclass(frozen=True, slots=True)
class Document:
    """The board and its tiles' marks, the pieces, a booklet, the game box, or the sheets of one deck's tuck boxes.

    `content`, `digest` and `later` are as a card's. `counts` is a digest of the numbers of cards that it states. A box
    has `room` for so many cards, and is made for `cards`.
    """

    part: str
    name: str
    faces: tuple[Face, ...]
    content: str
    digest: str
    counts: str = ""
    cards: int = 0
    room: int = 0
    later: str = ""


def documents(
    edition: Edition,
    theme: Theme,
    settings: PrintSettings,
    counts: Mapping[str, int],
    target: str = "home",
    cookbook: Sequence[Recipe] = (),
    children: int = 0,
) -> list[Document]:
    """`counts` are the physical cards of each deck, and `cookbook` its recipes, if any. A lone deck has only boxes.

    So many of the question cards are for `children`.
    """
    own = own_templates(theme, "the rest")

    def document(part: str, name: str, faces: list[Face], shown: object, **more: int | str) -> Document:
        content = digest(without_symbols(ascii((shown, theme.title, theme.language))))
        return Document(part, name, tuple(faces), content, digest(content, own), **more)  # type: ignore[arg-type]

    board = _board(edition, theme, settings) if edition.board else None
    boxes = [
        document("boxes", box.name, box.faces, box.shown, cards=box.cards, room=box.room)
        for box in printed_boxes(edition, theme, settings, counts, board.faces[0].size if board else None, children)
    ]
    if board is None:
        return boxes
    paper = sizes.paper(settings.paper).size
    sheets = {box.name: len(box.faces) for box in boxes}
    rules = rulebook_faces(edition, theme, settings, counts, board.faces[0], sheets, target, children)
    shown, stated = rulebook_content(rules, theme)
    pieces = pieces_face(edition, theme, paper)
    book = cookbook_faces(edition, theme, settings, cookbook, target) if cookbook else []
    return [
        board,
        document("pieces", "pieces", [pieces], pieces_content(pieces, theme)),
        document("rules", "rules", rules, shown, counts=digest(ascii(stated)), later=digest(ascii(map_of(edition)))),
        *([document("cookbook", "cookbook", book, cookbook_content(book, theme))] if book else []),
        *boxes,
    ]


def pack_documents(title: str, theme: Theme, settings: PrintSettings, counts: Mapping[str, int]) -> list[Document]:
    """The one box for all the cards of a pack, unless the paper is too small for it."""
    if not (box := pack_box(title, theme, settings, counts)):
        return []
    content = digest(ascii((box.shown, theme.language)))
    whole = digest(content, own_templates(theme, "the rest"))
    return [Document("boxes", box.name, tuple(box.faces), content, whole, cards=box.cards, room=box.room)]


def _board(edition: Edition, theme: Theme, settings: PrintSettings) -> Document:
    """Its digest is the `board` of released manifests."""
    shown, own = without_symbols(ascii(board_content(edition, theme))), own_templates(theme, "board")
    faces = tuple(board_faces(edition, theme, settings))
    whole = digest(shown) if own == NO_TEMPLATES else digest(shown, own)
    return Document("board", "board", faces, digest(shown), whole, later=digest(theme.cameraman))
