"""Which cards a plan has, and their ids, given what has been printed or released before."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from spm.dealing.deal import deal
from spm.model import CallError, Edition, PrintSettings, Question
from spm.printing.faces.cards import PrintedCard, with_id
from spm.printing.faces.pile_cards import PileCards
from spm.printing.faces.question_cards import QuestionCards, card_id, variant
from spm.printing.plan.baseline import Baseline
from spm.printing.plan.fingerprints import Fingerprint, Fingerprinter
from spm.printing.plan.in_print import InPrint
from spm.printing.plan.print_plan import PrintPlan
from spm.printing.plan.release import Release
from spm.printing.render.memory import Memory
from spm.printing.theme.theme import Theme

Decks = dict[str, tuple[PrintedCard, ...]]


class Dealer:
    """`fixed` has the ids of the question cards that the editor has, which stay as they are even if they seem too full.

    A release's cards keep their questions and ids through a change of templates.
    """

    def __init__(self, baseline: Baseline, maker: QuestionCards, prints: Fingerprinter, memory: Memory) -> None:
        self._baseline, self._maker, self._prints, self._memory = baseline, maker, prints, memory
        self._any_look = isinstance(baseline.dealt, Release)
        self.fixed: set[str] = set()

    def first_plan(
        self, edition: Edition, settings: PrintSettings, target: str, theme: Theme, piles: PileCards
    ) -> PrintPlan:
        baseline, decks = self._baseline, _piles(piles)
        questions: Sequence[Question] = edition.questions
        rest: Sequence[Sequence[Question]] = ()
        if baseline.pack:
            game = baseline.pack.game
            had = _piles(PileCards(game, theme, settings))
            decks = {deck: tuple(_own_and_new(cards, had[deck])) for deck, cards in decks.items()}
            questions = _own_questions(edition, game)
            own = set(map(id, questions))
            rest = deal([q for q in edition.questions if id(q) not in own], self._maker.estimator.loads, edition.deal)
        cards = [self._maker.remembered(card, self._memory) for card in self._dealt(questions, edition)]
        decks = {"questions": self.numbered(cards), **decks}
        if baseline.pack and not any(decks.values()):
            raise CallError(
                "the edition has no cards of its own that its game lacks, so its pack would be empty",
                "Add some questions, or leave out --pack to print the whole game.",
            )
        has_other_cards = bool(baseline.release and baseline.release.has_other_cards(decks))
        return PrintPlan(edition, settings, target, theme, decks, (), baseline, has_other_cards, rest)

    def numbered(self, cards: Sequence[PrintedCard]) -> tuple[PrintedCard, ...]:
        """A card that is in print keeps its id, and no other card takes the id of one that is."""
        dealt = InPrint(self._baseline.dealt, any_look=self._any_look)
        earlier = InPrint(self._baseline.earlier)
        taken = {record["id"] for record in (*dealt.left(), *earlier.left())}
        numbered = []
        self.fixed = set()
        for card in cards:
            released = dealt.take("questions", self._fingerprint(card)) if self._any_look else None
            owned = earlier.take("questions", self._prints.of(card)) if self._baseline.earlier else None
            if record := owned or released:
                id_ = record["id"]
            else:
                ids = (card_id(card.digest, attempt) for attempt in count())
                taken.add(id_ := next(each for each in ids if each not in taken))
            if owned:
                self.fixed.add(id_)
            numbered.append(with_id(card, id_))
        return tuple(numbered)

    def _dealt(self, questions: Sequence[Question], edition: Edition) -> Sequence[Sequence[Question]]:
        loads, in_print = self._maker.estimator.loads, InPrint(self._baseline.dealt, any_look=self._any_look)
        if not in_print.question_cards:
            return deal(questions, loads, edition.deal)
        from spm.dealing.redeal import redeal

        def is_printed(card: Sequence[Question]) -> bool:
            made = self._maker.remembered(card, self._memory)
            return in_print.find("questions", self._fingerprint(made)) is not None

        return redeal(questions, in_print.question_cards, is_printed, variant, loads, edition.deal)

    def _fingerprint(self, card: PrintedCard) -> Fingerprint:
        return Fingerprint(card.digest, card.content) if self._any_look else self._prints.of(card)


def _own_questions(edition: Edition, game: Edition) -> list[Question]:
    """Those of a pack, less any that its game has printed in the same words."""
    had = {(question.question, variant(question)) for question in game.questions}
    return [q for q in edition.questions if not q.origin.inherited and (q.question, variant(q)) not in had]


def _piles(piles: PileCards) -> Decks:
    return {
        "recipes": tuple(piles.recipes()),
        "ingredients": tuple(piles.ingredients()),
        "chance": tuple(piles.chance()),
    }


def _own_and_new(cards: Sequence[PrintedCard], had: Sequence[PrintedCard]) -> Iterator[PrintedCard]:
    """A pack that raises a card's number of copies has only the further ones."""
    left = Counter(card.content for card in had)
    for card in cards:
        left[card.content] -= 1
        if left[card.content] < 0 and not card.entries[0].origin.inherited:
            yield card
