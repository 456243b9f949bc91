"""The four files of words agree with each other, with the studio's labels and with the source."""

import ast
import re
from pathlib import Path

import pytest

from spm.exchange import limits
from spm.exchange.containers.text import _ODD_LETTERS
from spm.exchange.guessing import grids
from spm.pipeline import recipe_import
from spm.wording.findings import cases_in
from spm.wording.language import BLANK, Language
from tests.wording.checking import WORDS

TOOLKIT = Path(__file__).parents[2] / "toolkit/spm"
# Only a text editor can cause these: all in YAML's syntax and in templates, and the faults of spm's own files.
IN_A_FILE = ("content/yaml/", "content/edit/", "printing/theme/", "printing/render/", "printing/preflight/")
TYPED = {
    *("no-decks", "unreadable-file", "not-text", "bad-encoding", "not-utf8", "unknown-key", "duplicate-key"),
    *("unknown-format", "shadowed-edition", "extends-circle", "too-deep", "too-many-faults", "wrong-shape"),
    *("map-sign", "map-too-large", "reserved-letter", "bad-size.sheets", "file-too-large", "outside-edition"),
    *("wrong-shape.typed", "template-fault", "translation-unreadable"),
}


def sentences(table, path=""):
    for key, value in table.items():
        yield from sentences(value, f"{path}{key}.") if isinstance(value, dict) else [(path + key, value)]


def blanks(language):
    """Whether a word has a plural differs between languages."""
    return {
        key: {blank[0] for blank in BLANK.finditer(text) if "|" not in blank[0]}
        for key, text in sentences(WORDS[language])
    }


@pytest.mark.parametrize("language", ["da", "de", "sv"])
def test_a_language_has_the_english_keys_and_blanks(language):
    assert blanks(language) == blanks("en")


@pytest.mark.parametrize("language", WORDS)
def test_each_control_that_is_named_has_a_label(language):
    named = {blank.strip("{}") for found in blanks(language).values() for blank in found if "." in blank}
    assert len(named) > 30
    assert [name for name in named if not Language(language).label(*name.split("."))] == []


def literals(node):
    if isinstance(node, ast.IfExp):
        return [*literals(node.body), *literals(node.orelse)]
    return [node.value] if isinstance(node, ast.Constant) else []


def given_in_source():
    for file in sorted(TOOLKIT.rglob("*.py")):
        text = file.read_text("utf-8")
        if file.relative_to(TOOLKIT).as_posix().startswith(IN_A_FILE) or "from spm.model" not in text:
            continue
        for call in (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call) and node.args):
            if getattr(call.func, "id", "") in ("error", "warning", "advice"):
                cases = [case for given in call.keywords if given.arg == "case" for case in literals(given.value)]
                # A case that is worked out is left to the tests that provoke it.
                if cases or not any(given.arg == "case" for given in call.keywords):
                    yield from ((code, case) for code in literals(call.args[0]) for case in cases or [""])


def has_words(code, case):
    general = WORDS["en"]["codes"].get(code, {})
    words = general | cases_in(general).get(case, {})
    picked = re.findall(r"\{case:(\w+)\}", f"{words.get('message')} {words.get('hint')}")
    return {"message", "hint"} <= words.keys() and all(case in WORDS["en"][table] for table in picked)


def test_every_finding_that_the_page_can_cause_has_words():
    given = set(given_in_source())
    wordless = {f"{code}.{case}".rstrip(".") for code, case in given if not has_words(code, case)}
    assert len(given) > 100
    assert wordless - TYPED == set(), "Word these in languages/*/findings.toml"


# The import's helpers: the code that each gives, and the place of the case among its arguments.
HELPERS = {
    "Fault": ("not-imported", 2),
    "result.skip": ("not-imported", 3),
    "skip": ("not-imported", 4),
    "result.trim": ("imported-in-part", None),
    "self.trim": ("imported-in-part", None),
    "result.doubt": ("import-guess", None),
    "self.result.doubt": ("import-guess", None),
    "result.pass_over": ("sheet-not-imported", 2),
    "damaged": ("import-damaged", 4),
    "too_large": ("import-too-large", 2),
    "CallError": ("", None),
    "SettingError": ("", None),
}


def given_through_helpers():
    for file in sorted(TOOLKIT.rglob("*.py")):
        text = file.read_text("utf-8")
        if file.relative_to(TOOLKIT).parts[0] not in ("exchange", "pipeline") and "CallError(" not in text:
            continue
        for call in (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call) and node.args):
            name, cases = ast.unparse(call.func), [given.value for given in call.keywords if given.arg == "case"]
            if name in HELPERS:
                code, at = HELPERS[name]
                cases += call.args[at : at + 1] if at else []
                assert cases or at or not code, f"{file}:{call.lineno} gives no case"
                yield from ((code, case) for given in cases for case in literals(given))
            elif name.endswith((".warn", "._warn")):
                found = [case for given in cases for case in literals(given)]
                found += re.findall(r"'case': '([\w-]+)'", ast.unparse(call))
                yield from ((code, case) for code in literals(call.args[0]) for case in found)


def test_every_case_of_the_import_and_of_a_refused_build_has_words():
    worked_out = {
        "import-unsupported": limits._UNSUPPORTED,
        "import-guess": grids._DOUBTS,
        "import-encoding": _ODD_LETTERS,
        "import-unclear": ["unanswered", "nothing", *(f"recipe-{case}" for case in recipe_import._WRONG_CHOICES)],
        "import-empty": ["unanswered", "no-quiz", "download"],
        "not-imported": ["unreadable", "download"],
        "import-damaged": ["file"],
        "import-too-large": ["size"],
    }
    given = {*given_through_helpers(), *((code, case) for code, cases in worked_out.items() for case in cases)}
    # These two are defaults, which every call overrides.
    given -= {("imported-in-part", "part"), ("import-guess", "layout")}
    assert len(given) > 85
    assert {pair for pair in given if not has_words(*pair)} == set(), "Word these in languages/*/findings.toml"
