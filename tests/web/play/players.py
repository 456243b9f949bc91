"""People who play in a browser, by what their screens offer."""

import time

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}}
KNOWN = ", ".join(f"button.choice:has-text('{answer}')" for answer in ("Rice", "Tarragon", "Sheep"))
# What a player taps for each decision: the first of these that is on the screen.
TAPS = {
    "roll": [".prompt .primary"],
    "move": [".prompt .plain:has(.star)", "button.lit"],
    "question": [".prompt .choice"],
    "choice": [KNOWN, "button.choice"],
    "reveal": [".prompt .primary"],
    "judge": [".prompt .right", ".prompt .primary"],
    "immunity": [".prompt .primary"],
    "take": ["button.offer", ".prompt .plain"],
    "give": ["button.offer"],
    "category": [".prompt .plain"],
}
GLANCE = 0.56
"""A tap that follows another sooner is taken for half of a double tap."""


def hurry(page):
    page.evaluate("""localStorage.setItem("spm play pace", '"at_once"')""")


def shows(page, view):
    expect(page.locator(".game")).to_have_attribute("data-step", str(view["step"]))


def decide(page, view):
    """One who judges at a shared screen first asks for the answer."""
    shows(page, view)
    for _ in range(2):
        selector = next(each for each in TAPS[view["awaited"]["kind"]] if page.locator(each).count())
        is_only_a_look = view["awaited"]["kind"] == "judge" and "right" not in selector
        time.sleep(max(getattr(page, "tapped", 0) + GLANCE - time.monotonic(), 0))
        page.locator(selector).first.click()
        page.tapped = time.monotonic()
        if not is_only_a_look:
            break


def turns(server, table, screen_of):
    """Yields the table's view before each decision, and makes it on the screen of its seat."""
    view = server.view(table)
    while not view["over"]:
        yield view
        decide(screen_of(view["awaited"]["seat"]), view)
        step, view = view["step"], server.call(f"{table}api/view?after={view['step']}")
        assert view["step"] > step
