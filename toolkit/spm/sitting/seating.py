"""Who has which pawn, and which key opens it."""

from dataclasses import dataclass, field

from spm.engine.box import SEATS
from spm.sitting.entries import Began, GameEntry, Joined, Seated

PAWNS = range(SEATS[-1])


@dataclass
class Seating:
    """`phones` go by what each calls itself. `began` is None while people are still joining."""

    pawns: dict[int, Seated] = field(default_factory=lambda: {pawn: Seated(pawn, "nobody") for pawn in PAWNS})
    phones: dict[str, Joined] = field(default_factory=dict)
    began: Began | None = None

    def note(self, entry: GameEntry) -> None:
        match entry:
            case Seated():
                self.pawns[entry.pawn] = entry
                self.phones = {name: phone for name, phone in self.phones.items() if phone.pawn != entry.pawn}
            case Joined():
                self.phones[entry.phone] = entry
            case Began():
                self.began = entry

    def phones_at(self, pawn: int) -> list[Joined]:
        return [phone for phone in self.phones.values() if phone.pawn == pawn]

    def who(self, pawn: int) -> Seated:
        """With the phones that have joined it. A team with an adult gets the adults' questions."""
        if phones := self.phones_at(pawn):
            return Seated(pawn, "phone", child=all(phone.child for phone in phones))
        return self.pawns[pawn]

    def names(self, pawn: int) -> list[str]:
        given = [phone.name for phone in self.phones_at(pawn) if phone.name] or [self.pawns[pawn].name]
        return list(dict.fromkeys(filter(None, given)))

    def is_free(self, pawn: int) -> bool:
        """Whether a new phone may take it. Once there are secrets, that takes the host's word."""
        if self.began:
            return self.pawns[pawn].who == "phone" and not self.phones_at(pawn)
        return self.pawns[pawn].who in ("nobody", "phone")

    def pawn_with(self, key: str) -> int | None:
        holders: list[Seated | Joined] = [*self.pawns.values(), *self.phones.values()]
        return next((holder.pawn for holder in holders if key and holder.key == key), None)
