"""No secret is sent."""

import re
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from spm.engine.dice import Dice
from spm.engine.hand import Hand
from spm.sitting.games import Games
from spm.sitting.story import Told
from spm.sitting.views import view_of
from tests.engine.test_random_play import any_rules
from tests.sitting.tables import Table, kit_of, mixed_questions

SEEDS = st.integers(0, 10**9)


def any_table(games, random):
    kit = kit_of(random.choice(["short-game.yaml", "corner-cafe.yaml"]), any_rules(random))
    seats, variant = "".join(random.choices("ppc", k=random.randint(3, 6))), random.choice([None, None, "choices"])
    return Table.start(games, seats, kit=kit, questions=mixed_questions(), seed=random.getrandbits(99), variant=variant)


def change_what_is_hidden(sitting, viewer, random):
    """All that somebody in that seat could not know at a real table."""
    paused, game = sitting.paused, sitting.paused.game
    sitting.opened.seed, game.dice = random.getrandbits(99), Dice(random.getrandbits(99))
    for cards in (*game.piles, game.chance, *(pile.cards for pile in game.question_piles.values())):
        random.shuffle(cards)
    counts = list(game.table.closed)
    for seat in set(range(game.seats)) - {viewer}:
        opened, game.table.open[seat] = game.table.open[seat], []
        game.hands[seat] = Hand(game.box, game.table, seat, random.randrange(len(game.box.recipes)))
        game.hands[seat].closed, game.table.open[seat] = random.sample(game.box.cards, counts[seat]), opened
    game.table.closed[:] = counts
    for place, told in enumerate(sitting.story.events):
        if viewer not in told.witnesses:
            sitting.story.events[place] = Told(told.public, [random.randrange(5) for _ in told.cards], told.witnesses)
    offered = paused.due.options.values() if paused.due.kind == "question" and viewer == paused.due.seat else ()
    read = [*sitting.story.questions, *(paused.questions[card][place] for card, place in offered)]
    judged = paused.asking.question if paused.due.kind == "judge" and viewer == sitting.decider() else None
    for question in (question for card in paused.questions for question in card):
        if question is not judged or sitting.must_reveal():
            question.answer = question.note = question.answer_picture = "changed"
            question.accept, question.right = [], [0]
        if not any(question is it for it in read):
            question.question = question.picture = "changed"


@settings(max_examples=80)
@given(SEEDS)
def test_a_view_does_not_change_when_only_hidden_things_do(seed):
    random = Random(seed)
    with TemporaryDirectory() as folder:
        table = any_table(games := Games(Path(folder)), random).steps(random.randrange(60))
        if not table.sitting.is_over:
            viewer = random.choice([None, table.awaited.seat, random.randrange(3)])
            before = table.text(viewer)
            change_what_is_hidden(table.sitting, viewer, random)
            assert table.text(viewer) == before
        games.close()


@settings(max_examples=10)
@given(SEEDS)
def test_at_no_step_does_the_story_give_an_answer_or_a_closed_card_away(seed):
    random = Random(seed)

    def check(table):
        view = table.view(seat := random.choice([None, 0, 1]))
        for place, event in enumerate(view.story):
            if event.kind == "draw" or event.cause == "cameraman":
                assert (event.cards is not None) == (seat is not None and seat in (event.seat, event.other))
            if event.question:
                then = [*view.story[place + 1 : place + 2], None][0]
                is_tried_again = then.kind == "answer" if then else view.awaited.kind in ("choice", "judge", "reveal")
                assert (event.question.answer is None) == is_tried_again
        text = msgspec.json.encode(view).decode()
        recipes = [recipe.name for recipe in table.sitting.opened.kit.recipes if f'"{recipe.name}"' in text]
        assert recipes == ([] if seat is None else [view.hands[seat].recipe])
        assert str(table.sitting.opened.seed) not in text
        return table.sitting.step > 120

    with TemporaryDirectory() as folder:
        any_table(games := Games(Path(folder)), random).play(check, seed)
        games.close()


def test_no_view_has_a_key_and_the_invitation_s_has_only_the_pawns(games):
    table = Table.start(games).steps(20)
    keys = [table.sitting.opened.invitation, *map(table.key, (None, 0, 1, 2))]
    views = [view_of(table.sitting, key) for key in keys]
    assert not re.search("|".join(map(re.escape, keys)), msgspec.json.encode(views).decode())
    assert (views[0].position, views[0].story, views[0].hands, views[0].seats) == (None, [], [], [0, 1, 2])


def test_every_recipe_is_shown_at_the_end(games):
    view = Table.start(games).play().view()
    assert len({hand.recipe for hand in view.hands}) == 3 and None not in view.hands[view.winner].covers
