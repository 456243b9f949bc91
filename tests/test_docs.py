"""The docs name every command, option and finding code, and lead nowhere that does not exist."""

import importlib
import re
from pathlib import Path

import pytest
import typer
import typer.main

from spm.checks.codes import ADVICE, ERRORS, GROUPS, SEVERITIES, WARNINGS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.fixture
def reference(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return importlib.import_module("write_reference")


def test_the_reference_is_current(reference):
    for path, text in reference.pages().items():
        assert path.read_text("utf-8") == text, "run scripts/write_reference.py"


def test_a_new_code_outdates_its_page_alone(reference, monkeypatch):
    before = reference.pages()
    monkeypatch.setitem(GROUPS[0].warnings, "burnt-toast", "It smells.")
    (changed,) = [text for path, text in reference.pages().items() if text != before[path]]
    assert "- `burnt-toast`: It smells.\n" in changed


def test_an_option_is_shared_only_where_it_means_the_same(reference):
    app = typer.Typer(add_completion=False)
    for name, meaning in {"boil": "How hot.", "fry": "How hot.", "chill": "Unlike --fan, *cold*."}.items():

        @app.command(name, help="Cook.")
        def command(heat: int = typer.Option(3, min=1, max=9, help=meaning)):
            pass

    assert list(reference.commands(typer.main.get_command(app))) == [
        *("### `spm boil`", "Cook.", "[Shared options](#shared-options): `--heat`."),
        *("### `spm fry`", "Cook.", "[Shared options](#shared-options): `--heat`."),
        *("### `spm chill`", "Cook.", r"- `--heat N`: Unlike `--fan`, \*cold\*. From 1 to 9. Default: 3."),
        *("### Shared options", "- `--heat N`: How hot. From 1 to 9. Default: 3."),
    ]


def test_the_codes_that_are_listed_are_those_that_are_given():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "toolkit").rglob("*.py") if path.name != "codes.py")
    given = {(code, kind) for kind, code in re.findall(r'\b(error|warning|advice)\(\s*"([a-z0-9-]+)"', source)}
    given |= {(code, "warning") for code in re.findall(r'[._]warn\(\s*"([a-z0-9-]+)"', source)}
    assert len(given) > 80
    assert given - SEVERITIES.items() == set(), "add it to checks/codes.py"
    assert [code for code in SEVERITIES if f'"{code}"' not in source] == []
    assert len(SEVERITIES) == len(ERRORS + WARNINGS + ADVICE), "a code is listed twice"


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    text = page.read_text("utf-8")
    assert page == PAGES[0] or f"docs/{page.name}" in PAGES[0].read_text("utf-8")
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
