"""Make docs/pictures/play.jpg, by playing a game of `en` some way and opening it in Chromium."""

import io
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parents[1]
GAME = {"seats": ["bot", "bot", "person", "person"], "seed": 4, "names": ["", "", "Granny", ""]}
TABLE, PHONE, FRAME = (1200, 760), (360, 700), 14
SEND = "([path, body]) => fetch(path, body && { method: 'POST', body: JSON.stringify(body) }).then((it) => it.json())"


def decisions(host: Page, game: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """From the eighth round on, each decision's kind and its seat's path, before it is made."""
    for turn in count():
        view = host.evaluate(SEND, [f"{game['table']}api/view"])
        seat = game["seats"][view["awaited"]["seat"]]
        if view["position"]["round"] >= 8:
            yield view["awaited"]["kind"], seat
        options = host.evaluate(SEND, [f"{seat}api/view"])["decision"]["options"]
        host.evaluate(SEND, [f"{seat}api/decide", {"step": view["step"], "option": turn % min(len(options), 4)}])


def screen(browser: Browser, address: str, size: tuple[int, int]) -> Image.Image:
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
    page.add_init_script("localStorage.setItem('spm play tips', 'false')")
    page.goto(address)
    page.locator(".game[data-step]").wait_for()
    page.evaluate("Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())])")
    with page:
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def side_by_side(table: Image.Image, phone: Image.Image) -> Image.Image:
    picture = Image.new("RGB", (table.width + phone.width + 4 * FRAME, table.height), "white")
    left, top = table.width + 3 * FRAME, (table.height - phone.height) // 2
    case = (left - FRAME, top - 2 * FRAME, left + phone.width + FRAME - 1, top + phone.height + 2 * FRAME)
    ImageDraw.Draw(picture).rounded_rectangle(case, 2 * FRAME, "#2b2622")
    picture.paste(table)
    picture.paste(phone, (left, top))
    return picture


def main() -> None:
    command = [sys.executable, "-m", "spm", "play", "en", "--port", "0", "--no-open", "--games"]
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "toolkit")}
    with (
        tempfile.TemporaryDirectory() as games,
        subprocess.Popen([*command, games], env=environment, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            (host := browser.new_page()).goto(server.stdout.readline().split()[-1])
            origin, game = host.evaluate("location.origin"), host.evaluate(SEND, ["api/games", GAME])
            for kind, seat in decisions(host, game):
                if kind == "move":
                    table = screen(browser, origin + game["table"], TABLE)
                elif kind == "choice":
                    phone = screen(browser, origin + seat, PHONE)
                    break
            side_by_side(table, phone).save(ROOT / "docs/pictures/play.jpg", quality=85, optimize=True, subsampling=0)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
