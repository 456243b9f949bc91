"""The one plan of what is printed. Test games, boxes, the rulebook, reprints, targets and the preview read it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from spm.model import Edition, PrintSettings, Question, Recipe
from spm.printing.faces.cards import PrintedCard
from spm.printing.faces.documents import Document, documents, pack_documents
from spm.printing.faces.release_names import ReleaseName, named
from spm.printing.plan.baseline import Baseline
from spm.printing.theme.theme import Theme


@dataclass(frozen=True)
class PrintPlan:
    """The whole game or pack, whatever part of it a build prints. The texts on its faces know where they were typed."""

    edition: Edition
    settings: PrintSettings
    target: str
    theme: Theme
    decks: Mapping[str, tuple[PrintedCard, ...]]
    overlong: tuple[Recipe, ...] = ()
    """The recipes whose cards have no room for their methods."""
    baseline: Baseline = field(default_factory=Baseline)
    has_other_cards: bool = False
    """Whether its cards say anything else than those of the newest release."""
    rest: Sequence[Sequence[Question]] = ()
    """In a pack, the question cards of its game, which are played with but not printed."""

    @property
    def counts(self) -> dict[str, int]:
        """The physical cards of each deck."""
        return {deck: len(cards) for deck, cards in self.decks.items()}

    @property
    def deal(self) -> list[list[Question]]:
        return [*map(list, self.rest), *(card.questions for card in self.decks["questions"])]

    @property
    def cookbook(self) -> tuple[Recipe, ...]:
        """None, unless one has more to say than its card holds. Then also each of the edition's own."""
        recipes = () if self.baseline.pack else self.edition.recipes
        wordy = [recipe for recipe in recipes if recipe.story or recipe.steps or recipe in self.overlong]
        return tuple(recipe for recipe in recipes if recipe in wordy or not recipe.origin.inherited) if wordy else ()

    def documents_among(self, parts: Collection[str]) -> list[Document]:
        """Describing the board takes a while, and a build of cards alone is spared it."""
        return [] if self.decks.keys() >= set(parts) else [each for each in self.documents if each.part in parts]

    @cached_property
    def documents(self) -> tuple[Document, ...]:
        return tuple(named(document, self.release_name) for document in self._unnamed)

    @cached_property
    def release_name(self) -> ReleaseName | None:
        """What the rulebook and the boxes say of the release."""
        if self.baseline.next_name:
            return ReleaseName(self.baseline.next_name, changed=False)
        if not (release := self.baseline.release):
            return None
        return ReleaseName(
            release.name, self.has_other_cards or release.differs_beyond_cards(self._unnamed, self.edition)
        )

    @cached_property
    def _unnamed(self) -> list[Document]:
        if pack := self.baseline.pack:
            return pack_documents(pack.title, self.theme, self.settings, self.counts)
        children = sum(card.for_children for card in self.decks.get("questions", ()))
        return documents(self.edition, self.theme, self.settings, self.counts, self.target, self.cookbook, children)
