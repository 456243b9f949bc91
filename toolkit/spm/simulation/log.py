"""One game written down in full, as plain values that a program can referee."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from spm.engine.box import Card
from spm.engine.game import Game
from spm.engine.player import Piece
from spm.engine.watcher import Cause, Stop, Watcher
from spm.simulation.profiles import Profile
from spm.simulation.series import MOST_TURNS, Series

Event = dict[str, Any]


def logged_game(series: Series, seed: int, seating: Sequence[Profile]) -> list[Event]:
    """The very game that a playtest plays with this seed and these players."""
    game = series.set_up(seed, seating)
    game.watcher = writer = LogWriter(game, seed, [str(profile) for profile in seating])
    series.play_out(game, seating)
    return writer.finish()


class LogWriter(Watcher):
    def __init__(self, game: Game, seed: int, profiles: Sequence[str]) -> None:
        self._game, box, edition = game, game.box, game.box.edition
        assert edition.board
        self._categories = [category.name for category in edition.categories]
        self._events: list[Event] = []
        self._note(
            "setup",
            format=1,
            title=edition.title,
            seed=seed,
            variant=box.variant,
            most_turns=MOST_TURNS,
            rules={"pass" if key == "passing" else key: value for key, value in asdict(game.rules).items()},
            players=[
                {
                    "profile": profile,
                    "child": audience == "children",
                    "recipe": edition.recipes[hand.recipe].name,
                    "needs": [
                        {"name": box.name(kind), "category": self._categories[box.category_of[kind]]}
                        for kind in box.recipes[hand.recipe]
                    ],
                }
                for profile, audience, hand in zip(profiles, game.table.audiences, game.hands, strict=True)
            ],
            map=[list(row) for row in edition.board.rows],
            squares={
                edition.board.sign(cell): self._categories[category]
                for cell, category in zip(game.floor.cells, game.floor.category_at, strict=True)
                if category is not None
            },
            cards=[
                {"name": box.name(card.kind), "category": self._categories[card.category], "portal": card.portal}
                for card in box.cards
            ],
            piles={name: _numbers(pile) for name, pile in zip(self._categories, game.piles, strict=True)},
            chance_cards=[{"effect": card.effect, "text": card.plain(card.text)} for card in box.chance],
            chance_pile=list(game.chance),
            question_cards=[[len(question.choices) for question in card] for card in box.question_cards],
            featured_cards=list(box.featured),
            cards_without_roll=[card for card, rolled in enumerate(box.needs_roll) if not rolled],
        )

    def finish(self) -> list[Event]:
        # The question piles are shuffled as they are used, so only now is their order known.
        piles = self._game.question_piles
        self._events[0] |= {
            "question_pile": list(piles["adults"].cards),
            "children_pile": list(piles["children"].cards),
        }
        self._note("end", winner=self._game.winner, turns=self._game.turns, on_rounds=self._game.won_on_rounds())
        return self._events

    def began_turn(self, seat: int) -> None:
        self._note("turn", seat=seat, turn=self._game.turns, round=self._game.round)

    def missed_turn(self, seat: int) -> None:
        self._note("miss", seat=seat)

    def rolled(self, seat: int, number: int) -> None:
        self._note("roll", seat=seat, number=number)

    def moved(self, seat: int, piece: Piece, origin: int, end: int, steps: int) -> None:
        floor, table = self._game.floor, self._game.table
        route = [list(floor.cells[square]) for square in floor.route(origin, end, steps, table.pawns, table.cameraman)]
        self._note("move", seat=seat, piece=piece, origin=list(floor.cells[origin]), route=route)

    def waited(self, seat: int) -> None:
        self._note("wait", seat=seat)

    def hit(self, seat: int, victim: int) -> None:
        self._note("hit", seat=seat, victim=victim)

    def used_immunity(self, seat: int, card: int, category: int | None) -> None:
        self._note("immunity", seat=seat, card=card, category=None if category is None else self._categories[category])

    def sent_to_start(self, seat: int) -> None:
        self._note("to_start", seat=seat)

    def sent_to_terrace(self) -> None:
        self._note("to_terrace")

    def took_question_card(self, reader: int, card: int) -> None:
        self._note("question_card", seat=reader, card=card)

    def rolled_for_question(self, seat: int, number: int) -> None:
        self._note("question_roll", seat=seat, number=number)

    def asked(self, seat: int, card: int, place: int) -> None:
        asked = self._game.box.question_cards[card][place]
        question, answer = asked.plain(asked.question), asked.plain(asked.answer)
        self._note("ask", seat=seat, card=card, number=place + 1, question=question, answer=answer)

    def answered(self, seat: int, right: bool) -> None:
        self._note("answer", seat=seat, right=right, stop=None)

    def stopped_passing(self, reason: Stop) -> None:
        self._events[-1]["stop"] = reason

    def drew(self, seat: int, category: int, cards: Sequence[Card], cause: Cause) -> None:
        name = self._categories[category]
        self._note("draw", seat=seat, category=name, cards=_numbers(cards), cause=cause, closed=self._closed())

    def handed(self, giver: int, taker: int, card: Card, cause: Cause) -> None:
        self._note("hand_over", giver=giver, taker=taker, card=card.number, cause=cause, closed=self._closed())

    def tidied(self, seat: int, cards: Sequence[Card]) -> None:
        self._note("tidy", seat=seat, cards=_numbers(cards))

    def shuffled_chance(self, pile: Sequence[int]) -> None:
        self._note("shuffle", pile=list(pile))

    def drew_chance(self, seat: int, card: int) -> None:
        self._note("chance", seat=seat, card=card, effect=self._game.box.chance[card].effect)

    def _closed(self) -> list[list[int]]:
        return [sorted(_numbers(hand.closed)) for hand in self._game.hands]

    def _note(self, event: str, **fields: Any) -> None:
        self._events.append({"event": event, **fields})


def _numbers(cards: Sequence[Card]) -> list[int]:
    return [card.number for card in cards]
