"""What a manifest notes of a card or a document, to tell later whether it has to be printed again."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from spm.printing.faces.cards import PrintedCard, with_id
from spm.printing.faces.documents import Document
from spm.printing.faces.release_names import unnamed
from spm.printing.paper.checksum import digest
from spm.printing.paper.face import Face
from spm.printing.render.cache import Cache
from spm.printing.theme.theme import Theme, design_digest
from spm.printing.theme.words import TemplateFaultError

if TYPE_CHECKING:
    from spm.printing.theme.appearance import Filler


class Fingerprint(NamedTuple):
    """`content` covers what the editor's decks put on it. `digest` also covers every own template that may bear on it.

    Both outlast an upgrade of spm, but the second is coarse. `look` is exact: it covers what the own templates really
    make of it, and is empty where that is nothing. It can be compared only within one design of spm's, which it names.
    `later` covers what a release left off it, and counts only where both sides have it.
    """

    digest: str
    content: str
    look: str = ""
    later: str = ""

    @classmethod
    def recorded(cls, record: Mapping[str, Any]) -> "Fingerprint":
        content = str(record.get("content", record["digest"]))
        return cls(record["digest"], content, str(record.get("look", "")), str(record.get("later", "")))

    def as_record(self) -> dict[str, str]:
        more = {"content": self.content * (self.content != self.digest), "look": self.look, "later": self.later}
        return {"digest": self.digest} | {key: value for key, value in more.items() if value}

    def agrees_on_later(self, other: "Fingerprint") -> bool:
        return self.later == other.later or not (self.later and other.later)

    def says_the_same(self, other: "Fingerprint") -> bool:
        return self.content == other.content and self.agrees_on_later(other)

    def matches(self, other: "Fingerprint") -> bool:
        if not self.agrees_on_later(other):
            return False
        if self.content == other.content and self.look == other.look:
            return True
        comparable = bool(self.look) and self.look.partition(":")[0] == other.look.partition(":")[0]
        return self.digest == other.digest and not comparable


class Fingerprinter:
    """Only an edition with templates of its own makes this any work. Call `keep` to spare the next build that work."""

    def __init__(self, theme: Theme, cache: Cache) -> None:
        self._theme, self._cache = theme, cache
        self._is_themed = theme.has_own_templates
        self._key = digest("looks", theme.key, *map(str, theme.folders))
        self._known: dict[str, tuple[str, tuple[str, ...]]] = (self._is_themed and cache.recall_value(self._key)) or {}
        self._used: set[str] = set()
        self._fillers: tuple[Filler, Filler] | None = None
        if self._is_themed:
            from spm.printing.theme.appearance import OwnFiles

            self._files = OwnFiles(theme)

    def of(self, thing: PrintedCard | Document) -> Fingerprint:
        if not self._is_themed:
            return Fingerprint(thing.digest, thing.content, "", thing.later)
        if isinstance(thing, Document):
            # The marks on the board's tiles are cut away.
            faces: Sequence[Face] = thing.faces[:1] if thing.part == "board" else [*map(unnamed, thing.faces)]
        else:
            # A question card's id follows from its digest, and is no part of its look.
            faces = (thing.front, with_id(thing, "").back if thing.deck == "questions" else thing.back)
        looks = [part for face in faces for part in self._look(face)]
        look = f"{design_digest()[:6]}:{digest(*looks)}" if looks else ""
        return Fingerprint(thing.digest, thing.content, look, thing.later)

    def keep(self) -> None:
        if self._fillers:
            self._cache.keep_value(self._key, {key: self._known[key] for key in self._used})

    def _look(self, face: Face) -> list[str]:
        if face.key not in self._known:
            self._known[face.key] = self._filled(face)
        self._used.add(face.key)
        text, addresses = self._known[face.key]
        return list(filter(None, (text, *map(self._files.digest, addresses))))

    def _filled(self, face: Face) -> tuple[str, tuple[str, ...]]:
        from spm.printing.theme.appearance import Filler

        try:
            own, ours = self._fillers = self._fillers or (Filler(self._theme), Filler.built_in(self._theme))
            filled = own.filled(face)
        except TemplateFaultError as fault:
            # The layout reports it, if the face is to be printed.
            return digest(fault.finding.message), ()
        return filled.digest if filled.digest != ours.filled(face).digest else "", filled.addresses
