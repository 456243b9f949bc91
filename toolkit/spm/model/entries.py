"""The things that an editor lists: questions, categories, ingredients, recipes and chance cards."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from spm.model.findings import Location, Origin
from spm.model.fingerprints import fingerprint
from spm.model.markup import plain
from spm.model.names import fold

Effect = Literal["immunity", "draw", "steal", "give", "tidy", "start", "terrace", "again", "skip", "none"]
Difficulty = Literal["easy", "medium", "hard"]
Audience = Literal["adults", "children"]
AUDIENCES: tuple[Audience, ...] = ("adults", "children")
Status = Literal["draft", "review", "ready"]
PIXELS = 50_000_000
"""The most that a picture may have, whether an entry or a template names it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """What all entries have: a place, and the codes of the warnings that are switched off for them.

    Texts are held as they were typed. With `markup`, they may have italics and the like: see `spm.model.markup`.
    """

    origin: Origin = field(default_factory=Origin, compare=False, repr=False)
    ignore: tuple[str, ...] = ()
    markup: bool = False

    def where(self, path: str = "") -> Location:
        return self.origin.where(path)

    def plain(self, text: str) -> str:
        """One of the entry's texts as it is read aloud. Without `markup`, that is just as it was typed."""
        return plain(text) if self.markup else text


@dataclass(frozen=True, slots=True)
class Picture:
    """An `image` as it was typed, and the file that it stands for.

    `focus` is the point to keep when it is cropped, in per cent from the top left. With no `fit`, spm chooses.
    """

    name: str
    path: Path
    focus: tuple[float, float] | None = None
    fit: Literal["cover", "contain"] | None = None

    @property
    def identity(self) -> str:
        """The same for copies of one file with the same focus. A file that cannot be read goes by its name."""
        return (fingerprint(self.path) or self.name) + ("@{:g},{:g}".format(*self.focus) if self.focus else "")


@dataclass(frozen=True, slots=True)
class Question(Entry):
    """`mark` is that of the pack which it comes from. `formerly` holds earlier wordings, which `exclude` may name.

    `checked` and `expires` are YYYY-MM-DD, or empty. `only_in` holds language tags, such as pt-BR.
    """

    question: str
    answer: str
    choices: tuple[str, ...] = ()
    accept: tuple[str, ...] = ()
    topic: str = ""
    difficulty: Difficulty | None = None
    note: str = ""
    source: str = ""
    image: Picture | None = None
    answer_image: Picture | None = None
    featured: bool = False
    mark: str | Picture = ""
    id: str = ""
    author: str = ""
    tags: tuple[str, ...] = ()
    status: Status = "ready"
    formerly: tuple[str, ...] = ()
    audience: Audience = "adults"
    checked: str = ""
    expires: str = ""
    only_in: tuple[str, ...] = ()

    @property
    def for_children(self) -> bool:
        """Whether it belongs in the children's pile (S7)."""
        return self.audience == "children"

    @property
    def has_own_card(self) -> bool:
        return bool(self.featured or self.image or self.answer_image)

    @property
    def picture_identity(self) -> str:
        """What the front shows, or "". Questions that differ in this are different, whatever their words."""
        if self.image:
            return self.image.identity
        # A picture that could not be read is one fault, and does not also make the question a repeat.
        return str(self.where("image")) if "image" in self.origin.fields else ""

    @property
    def identity(self) -> str:
        """The same for two questions that ask the same: in the same words, markup aside, and of the same picture."""
        return self.identity_as(self.question)

    def identity_as(self, wording: str) -> str:
        """The identity that it has in other words, such as those of `formerly`."""
        words = fold(self.plain(wording))
        return f"{words} {picture}" if (picture := self.picture_identity) else words

    def without_markup(self) -> "Question":
        """With the texts that are read aloud as plain ones."""
        if not self.markup:
            return self
        return replace(
            self,
            question=plain(self.question),
            answer=plain(self.answer),
            choices=tuple(map(plain, self.choices)),
            accept=tuple(map(plain, self.accept)),
            topic=plain(self.topic),
            note=plain(self.note),
            formerly=tuple(map(plain, self.formerly)),
            markup=False,
        )

    def offers(self, answer: str) -> bool:
        return answer in self.choices or fold(self.plain(answer)) in (fold(self.plain(own)) for own in self.choices)


@dataclass(frozen=True, slots=True)
class Category(Entry):
    """A pile of cards. `colour` is "#rrggbb", or empty to let the printer pick one."""

    name: str
    colour: str = ""
    image: Picture | None = None
    portals: int = 2
    utensils: bool = False
    formerly: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Ingredient(Entry):
    """An ingredient or a utensil."""

    name: str
    category: str
    copies: int = 2
    image: Picture | None = None
    formerly: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Item:
    """A line of a recipe."""

    name: str
    amount: str = ""


@dataclass(frozen=True, slots=True)
class Recipe(Entry):
    """A method that is given as a list is held in `steps`, and in `method` as one text with a line for each."""

    name: str
    collect: tuple[Item, ...]
    utensil: Item
    also: tuple[Item, ...] = ()
    method: str = ""
    serves: str = ""
    image: Picture | None = None
    steps: tuple[str, ...] = ()
    time: str = ""
    story: str = ""
    formerly: tuple[str, ...] = ()

    @property
    def marked(self) -> tuple[Item, ...]:
        """The five cards that win the game (S2)."""
        return (*self.collect, self.utensil)


@dataclass(frozen=True, slots=True)
class Chance(Entry):
    effect: Effect
    text: str
    copies: int = 1
    title: str = ""
    image: Picture | None = None
    formerly: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Pawn(Entry):
    """A player's pawn, or the cameraman. `colour` is "#rrggbb", or empty for the usual one."""

    name: str = ""
    image: Picture | None = None
    colour: str = ""
