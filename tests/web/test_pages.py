"""What holds for the pages' files as a whole."""

import asyncio
import json
import sys
import threading
from pathlib import Path

import watchfiles

from spm.files import TEMPLATES
from spm.pipeline.watching import Watch
from spm.web.server.pages import PAGES
from spm.web.server.updates import Updates

ROOT = Path(__file__).parents[2]


def test_the_declared_types_are_those_of_the_server(monkeypatch):
    monkeypatch.setattr(sys, "path", [str(ROOT / "scripts"), *sys.path])
    from declare_types import declared

    assert {file: file.read_text("utf-8") for file in declared()} == declared(), "run scripts/declare_types.py"


def test_every_script_is_checked_by_both_checkers_unless_it_is_listed_as_older():
    listed = json.loads((ROOT / "biome.json").read_text("utf-8"))["files"]["includes"]
    older = {PAGES / name.removeprefix("!**/pages/") for name in listed if name.startswith("!**/pages/")}
    assert {file for file in PAGES.rglob("*.js") if not file.read_text("utf-8").startswith("// @ts-check\n")} == older


def test_no_script_of_a_page_is_among_what_is_printed():
    assert {file.parent.name for file in TEMPLATES.rglob("*.js")} == {"report"}


def test_fault_24_the_pages_use_nothing_that_safari_lacks():
    text = "".join(file.read_text("utf-8") for file in PAGES.rglob("*") if file.suffix in (".js", ".css"))
    assert "checkVisibility" not in text
    assert text.count(" user-select:") == text.count("-webkit-user-select:") > 0


def test_fault_24_only_two_requests_wait_for_an_update():
    async def six_tabs():
        updates = Updates()
        updates.announce("first")
        tabs = [asyncio.create_task(updates.after("first")) for _ in range(6)]
        sent_home = await asyncio.gather(*tabs[:4])
        updates.announce("second")
        return sent_home, await asyncio.gather(*tabs[4:])

    assert asyncio.run(six_tabs()) == ([False] * 4, [True] * 2)


def test_fault_24_a_save_that_raises_no_event_is_noticed(tmp_path, monkeypatch):
    monkeypatch.setattr(watchfiles, "watch", lambda *folders, **options: iter(()))
    woken = threading.Event()
    watch = Watch(tmp_path, woken.set)
    assert not watch.changed()
    (tmp_path / "questions.yaml").write_text("[]")
    assert (woken.wait(30), watch.changed()) == (True, True)
    watch.close()
