"""Games on a small edition, and people who play them by their views alone."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import msgspec

from spm.model import HouseRules
from spm.pipeline.play_kit import KitMaker
from spm.pipeline.validation import validate
from spm.sitting.kit import KitBoard, KitQuestion
from spm.sitting.views import view_of

SAMPLES = Path(__file__).parents[1] / "samples"


class NamedPictures:
    def of(self, picture, *, square=False):
        return picture.path.name if picture else ""


@cache
def _kit(sample):
    """Its board is not drawn."""
    edition = validate(SAMPLES / sample).edition
    piles = [category.name for category in edition.categories]
    squares = {sign: piles.index(name) for sign, name in edition.board.squares.items()}
    board = KitBoard(list(map(list, edition.board.rows)), squares, "", (0, 0), (0, 0), 0, (0, 0, 0, 0), [])
    return msgspec.structs.replace(KitMaker(edition, NamedPictures()).kit(), board=board)


def kit_of(sample="short-game.yaml", rules=None, **changed):
    return msgspec.structs.replace(_kit(sample), rules=replace(rules or HouseRules(), **changed))


def question(number, **fields):
    """No text of one is part of another's."""
    texts = {"note": f"<note {number}>", "accept": [f"<also {number}>"], "answer_picture": f"<shown {number}>"}
    return KitQuestion(f"key {number}", "", f"<question {number}>", f"<answer {number}>", **texts | fields)


def open_questions(count=12, **fields):
    return [question(number, **fields) for number in range(count)]


def mixed_questions():
    choices = [{}, {"choices": ["x", "y", "z"], "right": [1]}, {"choices": ["yes", "no"], "right": [0]}]
    return [
        question(n, **choices[n % 3], audience="children" if n % 4 == 0 else "adults", featured=n == 5)
        for n in range(36)
    ]


class Table:
    """`seats` has a letter for each: p for a person, c for a child and b for a bot."""

    def __init__(self, sitting):
        self.sitting = sitting

    @classmethod
    def start(cls, games, seats="ppp", *, kit=None, questions=None, seed=1, variant=None):
        sitting = games.start(
            kit or kit_of(), questions or open_questions(), seed=seed, variant=variant, skill="casual"
        )
        for pawn, who in enumerate(seats):
            sitting.seat(pawn, "bot" if who == "b" else "person", child=who == "c")
        if seats:
            sitting.begin()
        return cls(sitting)

    def key(self, seat):
        """The table's own for None."""
        return self.sitting.opened.table if seat is None else self.sitting.seating.pawns[seat].key

    def view(self, seat=None, told=0):
        return view_of(self.sitting, self.key(seat), told)

    def text(self, seat=None):
        return msgspec.json.encode(self.view(seat)).decode()

    @property
    def awaited(self):
        return self.view(told=None).awaited

    def pick(self, choose):
        """`choose` is an option's name, or a function of the options that gives one of them."""
        view = self.view(seat := self.awaited.seat, None)
        options = view.decision.options
        chosen = choose(options) if callable(choose) else next(it for it in options if it.name == choose)
        self.sitting.decide(self.key(seat), view.step, options.index(chosen))

    def play(self, until=lambda table: False, seed=0):
        """At random, until the condition holds or the game is over."""
        random = Random(seed)
        while not (self.sitting.is_over or until(self)):
            self.pick(random.choice)
        return self

    def reach(self, kind):
        assert self.play(lambda table: table.awaited.kind == kind).awaited
        return self

    def steps(self, count):
        goal = self.sitting.step + count
        return self.play(lambda table: table.sitting.step >= goal)
