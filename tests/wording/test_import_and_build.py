"""The commoner findings of an import, and the builds that are refused, as the page words them."""

import pytest

from spm.exchange.options import Options
from spm.model import CallError
from spm.pipeline.build import build
from spm.pipeline.imports import import_file
from spm.pipeline.ordering import Order
from spm.pipeline.playtest import arrange
from spm.pipeline.validation import validate
from spm.web.server.faults import finding_for
from spm.wording import for_page
from tests.wording.checking import assert_worded

ROWS = "What is tofu made of?,Soy\nWhat is sake made of?,Rice\nWhat is cider made of?,Apples\n"
TABLE = "Question,Answer\n" + ROWS
DECK = "questions:\n  - question: What is mead made of?\n    answer: Honey\n"
SOUP = "Ingredients\n2 leeks\n3 potatoes\n1 l milk\n50 g butter\n"
METHOD = "\nMethod\nBoil it all in a pot.\n"
# The code and the case, a file that provokes it, and some of its English words.
IMPORTS = [
    ("import-unsupported.pdf", "q.pdf", "%PDF-1.4", "it is a PDF"),
    ("import-unsupported.gz", "q.gz", b"\x1f\x8b", "Unpack it"),
    ("import-damaged.file", "q.xlsx", "PK\x03\x04", "damaged or incomplete"),
    ("import-damaged.syntax", "q.json", '[\n{"question": "Why?" "answer": "So"}]', "line no. 2"),
    ("import-too-large.size", "q.csv", TABLE + "a,b\n" * 600_000, "too many rows"),
    ("import-empty.nothing", "q.txt", "", "No questions"),
    ("import-empty.unanswered", "q.txt", "1. Why?\nA) So\nB) No\n\n2. Who?\nA) Me\nB) You\n", "Why?”: no right"),
    ("import-unclear.unanswered", "q.csv", "Question,Answer\nWhy?,\nWho?,\n", "“Why?”: no right answer"),
    ("not-imported.no-answer", "q.csv", TABLE + "Why?,\n", "“Why?” is left out: no right answer"),
    ("not-imported.no-question", "q.csv", TABLE + ",Milk\n", "“Milk” is left out: it has no question"),
    ("imported-in-part.value", "q.csv", "Question,Answer,Difficulty\nWhy?,So,odd\nWho?,Me,easy\n", "without “odd”"),
    ("imported-in-part.picture", "q.csv", "Question,Answer,Picture\nWhat is tofu?,Soy,a.png\n", "“What is tofu?”"),
    (
        "imported-in-part.id",
        "q.csv",
        "Id,Question,Answer\nq1,Why?,So\nq1,Who?,Me\nq2,How?,Thus\n",
        "“Who?” comes in without its id",
    ),
    ("imported-in-part.differs", "q.csv", "Question,Answer,Topic\nWhat is mead made of?,Honey,Ale\n", "“Topic”"),
    ("imported-repeat.twice", "q.csv", TABLE + "What is sake made of?,Koji\n", "“What is sake made of?” is asked"),
    ("import-guess.first", "q.csv", ROWS.replace("\n", ",Oats,Rye\n"), "one column is read as right"),
    ("import-guess.place", "q.txt", ROWS.replace(",", " "), "were guessed"),
    ("import-tidied.html", "q.csv", TABLE.replace(",S", ",<p>S").replace("oy", "oy</p>"), "becomes “Soy”"),
    ("import-encoding.legacy", "q.csv", (TABLE + "What is rösti?,Potato\n").encode("cp1252"), "rösti"),
    ("import-guess.recipe-title", "soup.txt", SOUP + METHOD, "is called “Soup”"),
    (
        "import-guess.recipe-foods",
        "r.txt",
        "Zupa\n\n2 pory\n1 cebula\n3 marchewki\n1 seler\n\nGotuj to wszystko razem.",
        "“Zupa”",
    ),
    ("imported-in-part.recipe-method", "r.txt", "Leek soup\n\n" + SOUP, "No method was found for “Leek soup”"),
    (
        "not-imported.recipe-too-few",
        "r.txt",
        "Soup\n\n" + SOUP.replace("2 leeks\n", "") + METHOD,
        "lists 3 ingredients",
    ),
]
BUILDS = [
    ("small-paper", Order(paper="150x200"), "do not fit on this paper"),
    ("large-card", Order(only=("questions",), paper="110x110", card_size="tarot"), "70 × 120 mm"),
    ("back-offset", Order(back_offset=(40, 40)), "off the paper"),
    ("size-not-offered", Order(target="drivethru", card_size="mini"), "or “Bridge”"),
    ("not-made", Order(target="mpc", only=("boxes",)), "“Boxes” cannot"),
]


def assert_says(finding, words):
    assert_worded(finding)
    text = for_page(finding, "en")
    assert words in f"{text.message} {text.hint}"


@pytest.mark.parametrize(("key", "name", "content", "words"), IMPORTS, ids=[row[0] for row in IMPORTS])
def test_an_import(tmp_path, key, name, content, words):
    source, deck = tmp_path / name, tmp_path / "deck.yaml"
    source.write_bytes(content if isinstance(content, bytes) else content.encode())
    deck.write_text(DECK)
    outcome = import_file(source, deck, Options(), dry_run=True)
    found = {f"{it.code}.{it.facts.get('case')}": it for it in (*outcome.findings, *outcome.advice)}
    assert key in found
    assert_says(found[key], words)
    for finding in found.values():
        assert_worded(finding)


def assert_refused(work, case, words):
    with pytest.raises(CallError) as refusal:
        work()
    finding = finding_for(refusal.value)
    assert finding.facts["case"] == case
    assert_says(finding, words)


@pytest.mark.parametrize(("case", "order", "words"), BUILDS, ids=[row[0] for row in BUILDS])
def test_a_refused_build(cafe, tmp_path, case, order, words):
    assert_refused(lambda: build(cafe, tmp_path / "out", order), case, words)


def test_what_is_refused_for_a_lone_deck_and_its_earlier_files(tmp_path):
    deck, out = tmp_path / "deck.yaml", tmp_path / "out"
    deck.write_text(DECK)
    assert_refused(lambda: build(deck, out, Order(only=("board",))), "lone-deck", "only its cards")
    assert_refused(lambda: arrange(validate(deck).edition), "no-test-games", "no board or recipes")
    order = Order(only=("questions",), jobs=1)
    assert build(deck, out, order).ok()
    assert_refused(lambda: build(deck, out, Order(since=out, target="tts")), "every-card", "needs every card")
    assert_refused(lambda: build(deck, out, Order(since=out, card_size="mini")), "other-size", "size “Poker")
    (out / "questions.pdf").write_text("mine")
    assert_refused(lambda: build(deck, out, order), "foreign-files", "“questions.pdf” in the folder “out” was")
