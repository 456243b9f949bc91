"""Real browsers, and what a person does in them."""

import base64
import json
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)
AXE = Path(sys.prefix) / "tools/node_modules/axe-core/axe.min.js"
PROGRAMS = {"chromium": shutil.which("chromium"), "firefox": shutil.which("firefox-esr") or shutil.which("firefox")}
# These keep a browser from asking anyone but the test's own server.
QUIET = {"network.proxy.type": 1, "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": 9}
_DROP = """(files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, type, data] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name, { type }));
  }
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
_PASTE = """(text) => {
  const event = new ClipboardEvent("paste", { clipboardData: new DataTransfer(), bubbles: true, cancelable: true });
  event.clipboardData.setData("text/plain", text);
  return !document.activeElement.dispatchEvent(event);
}"""
# What is fading in has too little contrast.
_CHECK = """async () => {
  const ending = document.getAnimations().filter((it) => it.effect.getComputedTiming().endTime < Infinity);
  for (const animation of ending) animation.finish();
  return JSON.stringify(await axe.run({ iframes: false, preload: false, resultTypes: ["violations"] }));
}"""


@contextmanager
def launching():
    """Gives a function from a browser's name to the browser, which is started when it is first asked for."""
    started = {}
    with sync_playwright() as playwright:

        def browser(name):
            if not PROGRAMS[name]:
                pytest.skip(f"{name} is not installed")
            if name not in started:
                # Debian's Firefox is driven through WebDriver BiDi.
                options = {"channel": "moz-firefox", "firefox_user_prefs": QUIET} if name == "firefox" else {}
                started[name] = getattr(playwright, name).launch(executable_path=PROGRAMS[name], **options)
            return started[name]

        yield browser


@contextmanager
def visiting(browser, address, **options):
    """A tab in a new profile. No script of any of its tabs may fail."""
    context, faults = browser.new_context(locale="en-GB", **options), []
    context.set_default_timeout(30_000)
    context.on("weberror", lambda fault: faults.append(fault.error))
    try:
        page = context.new_page()
        page.goto(address)
        yield page
    finally:
        context.close()
    assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def drop(page, *files):
    """Each is a name, a media type and the bytes."""
    page.evaluate(_DROP, [[name, kind, base64.b64encode(data).decode()] for name, kind, data in files])


def paste(page, text):
    """Says whether the page took it from the field."""
    return page.evaluate(_PASTE, text)


def check_access(page):
    """Without axe-core, which needs npm, the rest of a test still runs."""
    if AXE.exists():
        page.evaluate("Boolean(window.axe)") or page.evaluate(f"() => {{ {AXE.read_text('utf-8')} }}")
        found = json.loads(page.evaluate(_CHECK))["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert not serious, [(each["id"], each["nodes"][0]["html"]) for each in serious]
