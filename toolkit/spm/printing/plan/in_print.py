"""The cards that an editor has, by a manifest."""

from collections import defaultdict

from spm.dealing.deal import Printed
from spm.printing.plan.fingerprints import Fingerprint
from spm.printing.plan.manifest import JsonObject, Manifest

_PLACES_IN_FILES = ("file", "front", "back")


class InPrint:
    """Those that the manifest's files hold and those that it kept. Each can be taken once.

    With `any_look`, a card is found by what it says, whatever templates it was printed with.
    """

    def __init__(self, manifest: Manifest | None, *, any_look: bool = False) -> None:
        manifest = manifest or Manifest()
        self._is_same = Fingerprint.says_the_same if any_look else Fingerprint.matches
        odd = manifest.of_another_size()
        cards = (*manifest.kept, *(card for card in manifest.cards if str(card.get("file")) not in odd))
        records = [{key: value for key, value in card.items() if key not in _PLACES_IN_FILES} for card in cards]
        self.question_cards = [
            Printed(r["questions"], r.get("variants", ())) for r in records if r["deck"] == "questions"
        ]
        self._left = dict(enumerate(records))
        self._by_digest: dict[tuple[str, str], dict[int, Fingerprint]] = defaultdict(dict)
        for number, record in self._left.items():
            recorded = Fingerprint.recorded(record)
            for key in (recorded.digest, recorded.content):
                self._by_digest[record["deck"], key][number] = recorded

    def find(self, deck: str, wanted: Fingerprint) -> int | None:
        alike = (pair for key in (wanted.digest, wanted.content) for pair in self._by_digest[deck, key].items())
        return next((number for number, its in alike if number in self._left and self._is_same(its, wanted)), None)

    def take(self, deck: str, wanted: Fingerprint) -> JsonObject | None:
        number = self.find(deck, wanted)
        return None if number is None else self._left.pop(number)

    def has_content(self, deck: str, wanted: Fingerprint) -> bool:
        """Whether a card that is left says the same, in another look."""
        alike = self._by_digest[deck, wanted.content].items()
        return any(number in self._left and recorded.agrees_on_later(wanted) for number, recorded in alike)

    def left(self) -> list[JsonObject]:
        return list(self._left.values())
