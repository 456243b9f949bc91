"""Making the copy of a valid edition that people play with."""

from dataclasses import replace

from spm.model import CallError, Edition, Entry, Pawn, Picture, Question, fold
from spm.model.board import START
from spm.pipeline.ordering import Order
from spm.pipeline.question_keys import keys_of, wording_of
from spm.pipeline.screen_pictures import KeptPictures, webp
from spm.printing.faces.board.face import board_face
from spm.printing.faces.pieces import APRONS, pieces_face
from spm.printing.faces.pile_cards import PileCards
from spm.printing.paper.checksum import digest
from spm.printing.paper.geometry import Rect, Size, around
from spm.printing.paper.sizes import resolved
from spm.printing.pdf.raster import rasterised
from spm.printing.render.renderer import Renderer
from spm.printing.theme.colours import DECK_COLOURS
from spm.printing.theme.default_pictures import category_colours, category_pictures, picture_named
from spm.printing.theme.theme import Theme
from spm.printing.theme.words import words_of
from spm.sitting.kit import Kit, KitBoard, KitCard, KitCategory, KitChance, KitPawn, KitQuestion, KitRecipe

_BOARD_PIXELS = 2400
_CAMERAMAN = "#55606b"
_DRAWINGS = ("portal", "recipe", "question", "children", "machine", "effect-immunity", "effect-skip")


class KitMaker:
    def __init__(self, edition: Edition, pictures: KeptPictures) -> None:
        self._edition, self._pictures = edition.without_drafts(), pictures
        self._theme = Theme.of(edition)
        self._settings = resolved(edition, replace(Order().settings(edition, {}), ink_saver=False))
        self._piles = {fold(category.name): number for number, category in enumerate(edition.categories)}

    def kit(self) -> Kit:
        """Without the board, which takes Pango to draw."""
        edition, words = self._edition, words_of(self._theme)
        colours, drawings = category_colours(edition), category_pictures(edition)
        categories = [
            KitCategory(_name(it), colours[it.name], self._picture(it.image, drawings[it.name]), it.portals)
            for it in edition.categories
        ]
        cards = []
        for it in edition.ingredients:
            pile = self._piles[fold(it.category)]
            picture = self._picture(it.image, picture_named(it.name)) or categories[pile].picture
            cards.append(KitCard(_name(it), pile, picture, it.copies))
        kinds = {fold(card.name): kind for kind, card in enumerate(edition.ingredients)}
        printed = {card.entries[0]: card.name for card in PileCards(edition, self._theme, self._settings).chance()}
        pawns = [*edition.pawns, *[Pawn()] * (len(APRONS) - len(edition.pawns))]
        cooks = [it["number"] for it in pieces_face(edition, self._theme, Size(0, 0)).context["pawns"]]
        cameraman = edition.cameraman or Pawn()
        return Kit(
            title=self._theme.title,
            language=edition.language,
            colours={deck: getattr(edition.colours, deck, "") or usual for deck, usual in DECK_COLOURS.items()},
            pictures={name: self._picture(None, name) for name in _DRAWINGS},
            words={
                "articles": words["named"]["articles"],
                "portal": words["cards"]["portal"],
                "machine": words["board"]["machine"],
            },
            rules=edition.rules,
            categories=categories,
            cards=cards,
            recipes=[
                KitRecipe(_name(it), self._picture(it.image, ""), [kinds[fold(item.name)] for item in it.marked])
                for it in edition.recipes
            ],
            chance=[
                KitChance(
                    it.effect,
                    it.plain(it.title) or words["cards"]["effects"][it.effect],
                    printed.get(it, ""),
                    self._picture(it.image, f"effect-{it.effect}"),
                    it.copies,
                )
                for it in edition.chance
            ],
            pawns=[
                KitPawn(_name(pawn), pawn.colour or APRONS[cook - 1], self._picture(pawn.image, f"pawn-{cook}"), cook)
                for pawn, cook in zip(pawns, cooks, strict=True)
            ],
            cameraman=KitPawn(
                self._theme.cameraman, cameraman.colour or _CAMERAMAN, self._picture(cameraman.image, "cameraman")
            ),
            board=None,
        )

    def questions(self) -> list[KitQuestion]:
        questions = self._edition.questions
        return [self._question(it, keys[0]) for it, keys in zip(questions, keys_of(questions), strict=True)]

    def board(self) -> KitBoard | None:
        """The printed board as a picture, and where its squares lie."""
        if not (board := self._edition.board):
            return None
        face = board_face(self._edition, self._theme, self._settings)

        def draw() -> bytes:
            if not (rendering := Renderer(self._theme, jobs=1)[face]).pages:
                raise CallError("the board's template cannot be drawn", "spm check names the fault.")
            return webp(rasterised(rendering.drawing, _BOARD_PIXELS / max(face.size) * 25.4))

        drawn, (row, column) = face.context["ground"], board.find(START)[0]
        pitch, (left, top, *_) = drawn["pitch"], face.context["start"]
        cells = [Rect.at(x, y, Size(pitch, pitch)) for part in ("room", "path", "deck") for x, y in drawn[part]]
        return KitBoard(
            rows=list(map(list, board.rows)),
            squares={sign: self._piles[fold(name)] for sign, name in board.squares.items()},
            picture=self._pictures.kept(f"{digest(self._theme.key, face.key)}.webp", draw),
            size=(face.size.width, face.size.height),
            origin=(left - column * pitch, top - row * pitch),
            pitch=pitch,
            ground=around(cells).grown(4),
            piles=[Rect.at(x, y, Size(*size)) for x, y, *size in (pile["box"] for pile in face.context["piles"])],
        )

    def _picture(self, own: Picture | None, drawing: str | None) -> str:
        """An edition's own templates may replace a drawing of ours."""
        if not own and drawing:
            own = Picture(drawing, self._theme.find_all(f"art/{drawing}.svg")[0])
        return self._pictures.of(own, square=True)

    def _question(self, it: Question, key: str) -> KitQuestion:
        return KitQuestion(
            key,
            wording_of(it),
            it.question,
            it.answer,
            choices=list(it.choices),
            right=_right_choices(it),
            accept=list(it.accept),
            note=it.note,
            topic=it.topic,
            markup=it.markup,
            difficulty=it.difficulty,
            audience=it.audience,
            featured=it.featured,
            picture=self._pictures.of(it.image),
            answer_picture=self._pictures.of(it.answer_image),
        )


def _name(entry: Entry) -> str:
    return entry.plain(getattr(entry, "name", ""))


def _right_choices(question: Question) -> list[int]:
    """Where choices differ only in their capitals, the one that is typed as the answer is."""
    right: set[int] = set()
    for answer in (question.answer, *question.accept):
        alike = {
            n
            for n, choice in enumerate(question.choices)
            if fold(question.plain(choice)) == fold(question.plain(answer))
        }
        right |= {n for n in alike if question.choices[n] == answer} or alike
    return sorted(right)
