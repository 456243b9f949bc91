"""Making the plan: dealing by each question's lines, and moving questions off the cards that prove too full."""

from dataclasses import replace
from typing import cast

from spm.dealing.deal import packs
from spm.model import Edition, PrintSettings, Question, Recipe
from spm.printing.faces.cards import PrintedCard, faces_of
from spm.printing.faces.pile_cards import PileCards
from spm.printing.faces.question_cards import QuestionCards
from spm.printing.paper.face import Face
from spm.printing.paper.sizes import card_of, resolved
from spm.printing.plan.baseline import Baseline
from spm.printing.plan.dealer import Dealer
from spm.printing.plan.fingerprints import Fingerprinter
from spm.printing.plan.kept_loads import KeptLoads
from spm.printing.plan.print_plan import PrintPlan
from spm.printing.render.memory import Memory
from spm.printing.render.renderer import Renderer


class Planner:
    """`plan` begins as an estimate, which needs no Pango, and each `refit` replaces it with one nearer the print.

    The cards of the `baseline` are kept wherever they still read rightly.
    `memory` has what an earlier plan in this process worked out.
    """

    def __init__(
        self,
        edition: Edition,
        settings: PrintSettings,
        renderer: Renderer,
        target: str = "home",
        baseline: Baseline | None = None,
        memory: Memory | None = None,
    ) -> None:
        theme, settings = renderer.theme, resolved(edition, settings)
        self.fingerprinter = Fingerprinter(theme, renderer.cache)
        self._renderer = renderer
        memory = memory or Memory()
        loads = KeptLoads(theme, len(edition.questions), renderer.cache, memory)
        self._maker = QuestionCards(edition, theme, card_of(settings, "questions"), loads.known)
        self._piles = piles = PileCards(edition, theme, settings)
        self._dealer = Dealer(baseline or Baseline(), self._maker, self.fingerprinter, memory)
        self.plan = self._dealer.first_plan(edition, settings, target, theme, piles)
        loads.keep()

    def doubtful(self, *, deal: bool = True, recipes: bool = True) -> list[Face]:
        """The faces that have yet to be laid out before the plan is sure of its `deal` and of its `recipes`.

        With our own templates and fonts, few question cards are in doubt.
        """
        themed, estimator = self.plan.theme.has_own_templates, self._maker.estimator
        waiting = (
            card for card in self._movable() if card.front not in self._renderer or card.back not in self._renderer
        )
        cards = [card for card in waiting if deal and (themed or not estimator.surely_fits(card.questions))]
        faces = faces_of(cards) + [card.front for card in self._with_methods() if recipes]
        return [face for face in faces if face not in self._renderer]

    def settle_the_deal(self) -> PrintPlan:
        while True:
            self._renderer.draw(self.doubtful(recipes=False))
            if not self._refit_questions():
                return self.plan

    def refit(self) -> bool:
        """Relieve each card that was laid out and found too full. Say whether there was any."""
        return self._refit_questions() | self._refit_recipes()

    def _refit_questions(self) -> bool:
        load = self._maker.estimator.loads[-1]
        lighter: dict[str, PrintedCard] = {}
        shed: list[Question] = []
        for card in self._movable():
            if sides := [side for side, face in enumerate(faces_of([card])) if self._is_too_full(face)]:
                questions = card.questions
                loads = [load(question)[sides[0]] for question in questions]
                shed.append(questions.pop(loads.index(max(loads))))
                lighter[card.id] = self._maker.card(questions)
        if not shed:
            return False
        # Each round makes smaller cards than the one before, so the rounds end.
        most = max(len(card.entries) for card in lighter.values())
        cards = [lighter.get(card.id, card) for card in self.plan.decks["questions"]]
        for pack in packs(shed):
            cards += (self._maker.card(pack[start : start + most]) for start in range(0, len(pack), most))
        self.plan = replace(self.plan, decks={**self.plan.decks, "questions": self._dealer.numbered(cards)})
        return True

    def _refit_recipes(self) -> bool:
        """A method that its card cannot hold goes to the cookbook."""
        full = {card.id: card for card in self._with_methods() if self._is_too_full(card.front)}
        if full:
            cards = tuple(
                replace(card, front=self._piles.without_method(card.front)) if card.id in full else card
                for card in self.plan.decks["recipes"]
            )
            overlong = (*self.plan.overlong, *(cast(Recipe, card.entries[0]) for card in full.values()))
            self.plan = replace(self.plan, decks={**self.plan.decks, "recipes": cards}, overlong=overlong)
        return bool(full)

    def _is_too_full(self, face: Face) -> bool:
        return face in self._renderer and bool(self._renderer[face].misfit)

    def _with_methods(self) -> list[PrintedCard]:
        cards = self.plan.decks["recipes"]
        return [card for card in cards if card.front.context["method"] and not card.front.context["in_cookbook"]]

    def _movable(self) -> list[PrintedCard]:
        fixed = self._dealer.fixed
        return [card for card in self.plan.decks["questions"] if len(card.entries) > 1 and card.id not in fixed]
