"""Games in real browsers."""

import json
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.simulation.referee import Referee
from tests.web.browsers import check_access, launching, press, visiting
from tests.web.play.players import GLANCE, PHONE, decide, hurry, shows, turns
from tests.web.play.running import serving

NAMES = ("Ida", "<b>Bo</b>", "Åse")
SEED = 20
"""It gives a short game, with most kinds of decision."""


@pytest.fixture(scope="module")
def browsers():
    with launching() as browser:
        yield browser


@pytest.fixture
def server(samples, tmp_path):
    """Each test has its own, since the order of the questions depends on the folder's earlier games."""
    with serving(samples, tmp_path) as running:
        yield running


def go_on(page, game):
    hurry(page)
    page.locator(f"a[href='{game['table']}']").click()


@pytest.mark.parametrize("name", ["chromium", "firefox"])
def test_a_table_and_three_phones_play_a_whole_game_though_one_drops_out(server, browsers, name):
    game, browser, seen = server.start(seed=SEED), browsers(name), set()
    with ExitStack() as stack:
        table = stack.enter_context(visiting(browser, server.address))
        go_on(table, game)
        invitation = table.locator(".invitation a").get_attribute("href")
        phones = [stack.enter_context(visiting(browser, invitation, **PHONE)) for _ in NAMES]
        for pawn, phone in enumerate(phones):
            hurry(phone)
            phone.get_by_label("Your name").fill(NAMES[pawn])
            phone.locator("button.tile").nth(pawn).click()
            expect(phone.get_by_role("heading", name="You are in!")).to_be_visible()
        expect(table.locator(".tile.phone > b")).to_have_text(list(NAMES))
        press(table, "Start the game")
        table.locator(".game").wait_for()

        for view in turns(server, game["table"], phones.__getitem__):
            kind, seat = view["awaited"]["kind"], view["awaited"]["seat"]
            if kind in seen:
                continue
            seen.add(kind)
            if kind == "move":
                shows(gone := phones[seat], view)
                recipe = gone.locator(".recipe h3").inner_text()
                phones[seat] = gone.context.new_page()
                gone.close()
                expect(table.locator(".prompt")).to_have_text(f"Waiting for {NAMES[seat]}.")
                phones[seat].goto(invitation)
                expect(phones[seat].locator(".recipe h3")).to_have_text(recipe)
            screens = [table, *phones]
            for screen in screens:
                shows(screen, view)
            if kind == "judge":
                assert [screen.locator(".answer").count() for screen in screens] == [n == seat + 1 for n in range(4)]
            assert [screen.locator(".recipe").count() for screen in screens] == [0, 1, 1, 1]
            assert phones[seat].evaluate("document.querySelector('.game').scrollWidth") <= 360
            if name == "chromium":
                check_access(phones[seat])

        assert seen >= {"roll", "move", "choice", "judge"}
        winner = server.view(game["table"])["winner"]
        for screen in (table, *phones):
            expect(screen.locator(".sentence")).to_have_text(f"{NAMES[winner]} wins. Dinner is served!")
        check_access(table)
    Referee(list(map(json.loads, server.ask(f"{server.host}api/games/{game['game']}/log").body.splitlines()))).judge()


def test_one_person_starts_a_game_with_bots_and_plays_by_the_keyboard(server, browsers):
    with visiting(browsers("chromium"), server.address) as page:
        hurry(page)
        page.get_by_label("Name for Orange").fill("Ida")
        check_access(page)
        press(page, "Play at this screen")
        expect(page.locator(".lesson")).to_contain_text("secret recipe")
        expect(page.locator(".recipe")).to_have_count(0)
        expect(page.get_by_role("button", name="Roll the die")).to_be_focused()
        page.keyboard.press("Enter")
        page.keyboard.press("Enter")
        expect(page.locator("button.lit").first).to_be_visible()
        story = server.view(page.url.removeprefix(server.origin))["story"]
        assert [event["kind"] for event in story] == ["roll"]
        press(page, "Show my recipe")
        expect(page.locator(".recipe li")).to_have_count(5)
        check_access(page)


def test_at_one_screen_the_host_takes_an_answer_back_and_a_flag_reaches_the_editor(server, browsers, spm):
    game = server.start(seats=["person"] * 3, seed=SEED)
    view = server.play(game, until=lambda view: view["awaited"]["kind"] == "judge")
    with visiting(browsers("chromium"), server.address) as page:
        go_on(page, game)
        shows(page, view)
        expect(page.locator(".answer, .recipe, .prompt .link")).to_have_count(0)
        page.locator(".player .link").first.click()
        expect(page.get_by_role("dialog")).to_have_text("Only Orange may look.Show my recipeCancel")
        press(page, "Cancel")
        page.wait_for_timeout(1000 * GLANCE)
        decide(page, view)
        expect(page.locator(".got .card, .answer")).not_to_have_count(0)
        press(page, "⚑ Flag this question")
        page.get_by_label("The question is unclear").check()
        page.get_by_label("A remark for the editor").fill("Too easy")
        press(page, "Send")
        press(page, "Menu")
        check_access(page)
        press(page, "Take back an answer")
        press(page, "Take back an answer")
        expect(page.locator(".prompt")).to_contain_text("answers aloud")
    assert server.view(game["table"])["position"] == view["position"]
    assert "Too easy" in spm("stats", server.folder).stdout


def test_the_reader_shows_a_question_and_then_its_answer(server, browsers):
    with visiting(browsers("chromium"), server.address, **PHONE) as page:
        press(page, "Ask questions beside the paper board")
        press(page, "Next question")
        expect(page.locator(".asked")).to_be_visible()
        expect(page.locator(".answer, .choice.right")).to_have_count(0)
        page.wait_for_timeout(1000 * GLANCE)
        press(page, "Show the answer")
        expect(page.locator(".answer strong, .choice.right")).to_have_count(1)
        check_access(page)
