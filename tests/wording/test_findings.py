"""Every finding that has words for a page is provoked, is worded in each language, and goes when its fix is made."""

import sys
from dataclasses import replace
from functools import partial

import pytest
from PIL import Image

from spm.content import limits
from spm.content.loader import load
from spm.model import HouseRules, Item, TimeModel
from spm.pipeline.balance import Proposal, Standing
from spm.pipeline.build import build, check
from spm.pipeline.ordering import Order
from spm.pipeline.playtest import playtest, study
from spm.pipeline.stats import stats
from spm.pipeline.validation import validate
from spm.printing.render.cache import Cache
from spm.simulation.diagnosis import Analyst
from spm.simulation.series import play_series
from spm.wording import for_page
from spm.wording.language import Language
from tests.checks.test_proofs import BOTTOM, BREAKAGES, LOWER_WALL, MIDDLE, TOP
from tests.simulation.editions import alike, haystack, series, studied, with_copies
from tests.wording.checking import UNFIT, WORDS, assert_worded, carry_out, name_of

EGGS = "{name: Eggs, category: Fridge"
BASE = "edition:\n  extends: ./corner-cafe.yaml\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
RECIPE = "recipes:\n- {name: Ours, collect: [Eggs, Milk, Rice, Dill], utensil: Whisk, "


def setting(text):
    return {"  language: en": f"  {text}"}


def asking(*questions):
    return {"\nquestions:\n": "\nquestions:\n" + "".join(f"  - {{{text}}}\n" for text in questions)}


def quiz(choices):
    return "".join(
        f"- {{question: Who came in {1990 + n}, answer: Cook {n}, choices: [{choices(n)}]}}\n" for n in range(10)
    )


def broken(name):
    return BREAKAGES[name][0]


# The key of the words, and either what is replaced in the sample edition, or an edition that lies beside it.
VALIDATED = [
    ("missing-key.empty", {f"{EGGS}}}": "{name: Eggs}"}),
    ("fact-expired", asking("question: Q, answer: A, expires: 2020-01-31")),
    ("field-required", setting("require: [source, checked]")),
    ("missing-key.invisible", asking("question: \u200b, answer: A")),
    ("text-too-long", asking(f"question: {'a' * 2001}, answer: A")),
    ("text-too-long.method", {"method: Stir": f"method: {'Stir ' * 400}"}),
    ("text-too-long.endless", "- question: A\n" + "    b\n" * 4100),
    ("out-of-range.least", {"name: Fridge,": "name: Fridge, portals: -1,"}),
    ("out-of-range.most", setting("seconds: {turn: 9999}")),
    ("wrong-count.too-few", asking("question: Q, answer: A, choices: [A]")),
    ("wrong-count.too-many", asking("question: Q, answer: A, choices: [A, B, C, D, E, F, G]")),
    ("wrong-count.exactly", setting("deal: {topics: [A, B]}")),
    ("wrong-count.pawns", f"{BASE}pawns:\n" + "".join(f"- name: {name}\n" for name in "ABCDEFG")),
    ("wrong-value.choice", asking("question: Q, answer: A, difficulty: eazy")),
    ("wrong-value.whole-number", {EGGS: f"{EGGS}, copies: 3 cards"}),
    ("wrong-value.number", setting("seconds: {turn: long}")),
    ("wrong-value.like", setting("colours: {chance: b2}")),
    ("wrong-value.colour", setting("colours: {chance: sunset}")),
    ("wrong-value.mark", setting("mark: Grandma")),
    ("wrong-shape.list", asking("question: Q, answer: A, choices: A")),
    ("bad-size.setting", setting("print: {card_size: 9x9}")),
    ("duplicate-name", {EGGS: f"{EGGS}}}\n  - {EGGS}"}),
    ("duplicate-id", asking("question: Q, answer: A, id: x", "question: R, answer: B, id: x")),
    ("duplicate-question", asking("question: Q, answer: A", "question: Q, answer: A")),
    ("mixed-languages", f"{BASE}  language: da\n"),
    ("unknown-edition", setting("extends: en-quik")),
    ("not-inherited", f"{BASE}  exclude: [Biksemat]"),
    ("not-inherited.gone", f"{BASE}  exclude: [Biksemad, Walrus]"),
    ("not-inherited.topic", f"{BASE}  keep: {{topics: [Walrus]}}"),
    ("not-inherited.no-base", setting("exclude: [Eggs]\n  replace: [board]")),
    ("ignored-setting", setting("questions_only: yes")),
    ("ignored-setting.nothing-to-act-on", f"{BASE}  deal: {{feature: own}}"),
    ("ignored-setting.nothing-to-act-on", f"{BASE}  mark: X"),
    ("ignored-setting.focus", setting("cover: {file: lemon, fit: contain, focus: [1, 1]}")),
    ("ignored-setting.cards-replaced", f"{BASE}  replace: [ingredients]\n  keep: {{ingredients: used}}"),
    ("ignored-setting.inherited-twice", "edition: {extends: [en-quick, en-quick]}"),
    ("unknown-ignore", setting("ignore: near-repaet")),
    ("unknown-ignore.unknown", setting("ignore: [walrus]")),
    (
        "unknown-topic",
        setting("deal: {topics: [Herb, Herb, Herb, Herb, Herb, Herb]}")
        | asking("question: Q, answer: A, topic: Herbs"),
    ),
    ("uneven-topics", setting("deal: {topics: [T, T, T, T, T, T]}") | asking("question: Q, answer: A, topic: T")),
    (
        "uneven-topics.no-cards",
        f"{BASE}  replace: [questions]\n  deal: {{topics: [T, T, T, T, T, T], feature: own}}\n"
        "questions: [{question: Q, answer: A, topic: T}]",
    ),
    ("no-audience", "".join(f"- {{question: Q{n}, answer: A{', audience: children' * bool(n)}}}\n" for n in range(4))),
    ("unused-cards", f"{BASE}  replace: [recipes]\n{RECIPE}}}"),
    ("last-choice-passes", f"{BASE}  replace: [questions]\nquestions:\n" + quiz(lambda n: f"Cook {n}, Nobody") * 3),
    ("answer-not-a-choice", asking("question: Q, answer: Basel, choices: [Basil, Sage]")),
    ("answer-not-a-choice.absent", broken("answer not offered")),
    ("no-questions", f"{BASE}  replace: [questions]"),
    ("no-questions.none-kept", f"{BASE}  keep: {{topics: [Walrus]}}"),
    ("no-questions.none-ready", "- {question: Q, answer: A, status: draft}"),
    ("no-game", "edition: {title: Ours}"),
    ("no-categories", f"{BASE}  replace: [categories]"),
    ("no-ingredients", f"{BASE}  replace: [ingredients]"),
    ("too-few-recipes", f"{BASE}  replace: [recipes]\n{RECIPE}}}"),
    ("no-chance-cards", f"{BASE}  replace: [chance]"),
    ("unknown-category", broken("misspelt category")),
    ("unknown-category", broken("category is gone")),
    ("unknown-category.on-board", broken("square of no category")),
    ("unknown-category.renamed", broken("category is misspelt")),
    ("unknown-category.hidden", f"{BASE}  exclude: [Butcher]"),
    ("unknown-ingredient", broken("misspelt utensil")),
    ("unknown-ingredient", {"{name: Milk, amount": "{name: Mlik, amount"}),
    ("unknown-ingredient", {"[Plaice, B": "[Walrus, B"}),
    ("unknown-ingredient.renamed", broken("card is misspelt")),
    ("unknown-ingredient.hidden", f"{BASE}  exclude: [Eggs, Dill]"),
    ("not-four-ingredients", broken("three ingredients")),
    ("not-four-ingredients.too-many", broken("five ingredients")),
    ("repeated-ingredient", broken("ingredient twice")),
    ("no-copies", broken("no copies")),
    ("not-a-utensil.card", broken("food as utensil")),
    ("not-a-utensil.category", broken("no category of utensils")),
    ("utensil-as-ingredient.card", broken("utensil as food")),
    ("utensil-as-ingredient.category", broken("food marked as utensils")),
    ("no-board", f"{BASE}  replace: [board]"),
    ("uneven-map", {TOP: "# # # # # T"}),
    ("unknown-square", {"    I: Fishmonger\n": ""}),
    ("category-off-board", broken("category off the board")),
    ("category-out-of-reach", broken("category walled in")),
    ("category-out-of-reach.dead-end", broken("category behind start")),
    ("square-out-of-reach", {BOTTOM: "H . H . . . . I # I #"}),
    ("not-one-start.none", broken("no start")),
    ("not-one-start.several", broken("two starts")),
    ("not-one-terrace.none", broken("no terrace")),
    ("not-one-terrace.several", broken("two terraces")),
    ("start-walled-in", broken("start walled in")),
    ("terrace-off-path", broken("terrace walled in")),
    ("terrace-off-path.cut-off", broken("terrace on an island")),
    ("terrace-off-path.by-kitchen", broken("terrace in the kitchen")),
    ("arrow-joins-nothing.down", {MIDDLE: MIDDLE.replace("-", "|", 1)}),
    ("arrow-joins-nothing.across", broken("arrow turned")),
    ("arrow-joins-nothing.in-kitchen", broken("arrow within the kitchen")),
    ("arrow-joins-nothing.on-path", {BOTTOM: "H . H - . . . . I . I"}),
    ("kitchen-not-walled", {LOWER_WALL: LOWER_WALL.replace("|", ".")}),
    ("no-arrows.none", broken("no arrows")),
    ("no-arrows.out-of-reach", f"{BASE}board:\n  map: |\n    S . # . - . T\n  squares: {{F: Fridge}}"),
    ("no-machine", broken("no machine")),
    ("no-machine.cut-off", broken("no machine") | {TOP: f"M {TOP[2:].replace('T', '#')}\n    {TOP}"}),
    ("near-repeat", asking("question: What herb gives pesto alla genovese its colour, answer: Basil")),
    (
        "near-repeat.inherited",
        f"{BASE}questions:\n- {{question: What herb gives pesto alla genovese its colour, answer: Basil}}",
    ),
    ("conflicting-answers", asking("question: Q, answer: Rye", "question: Q, answer: Oats")),
    ("answer-in-question", asking("question: What is in lemon curd, answer: Lemon")),
    ("repeated-choice", asking("question: Q, answer: Rye, choices: [Rye, Oats, oats, OATS]")),
    ("answer-in-one-place", quiz(lambda n: f"Cook {n}, Nobody, Somebody")),
    ("answer-is-longest", quiz(lambda n: f"Cook {n}, Bo, Al")),
    ("dated-wording", asking("question: Who currently cooks, answer: Bo")),
    ("garbled-letters", asking("question: Q, answer: CrÃ¨me, choices: [CrÃ¨me, SautÃ©]")),
    ("html-entity", asking("question: Q, answer: 'M&amp;amp;M', choices: ['M&amp;amp;M', 'R&D']")),
    ("html-entity", {"[Salt, Pepper]": "['Salt &amp; pepper', {name: 'Oil&#33;', amount: '&frac12; l'}]"}),
    ("missing-character", asking("question: Q, answer: 東京")),
    ("open-markup", asking("question: Who is *he, answer: Bo, markup: yes")),
    ("missing-image", {EGGS: f"{EGGS}, image: lemmon"}),
    ("outside-edition.picture", {EGGS: f"{EGGS}, image: ../egg.png"}),
    ("outside-edition.drawing", {EGGS: f"{EGGS}, image: linked.svg"}),
    ("not-a-picture", {EGGS: f"{EGGS}, image: text.png"}),
    ("not-a-picture.heic", {EGGS: f"{EGGS}, image: phone.heic"}),
    ("file-too-large.picture", {EGGS: f"{EGGS}, image: heavy.png"}),
    ("image-too-large", {EGGS: f"{EGGS}, image: vast.png"}),
    ("blank-picture", {EGGS: f"{EGGS}, image: clear.png"}),
]
# The part that is laid out, and the edition.
LAID_OUT = [
    ("low-resolution", "questions", "- {question: Q, answer: A, image: small.png}"),
    ("blank-picture.drawing", "questions", "- {question: Q, answer: A, image: empty.svg}"),
    ("file-refused.picture", "questions", "- {question: Q, answer: A, image: endless.svg}"),
    ("no-font-has-it", "questions", "- {question: Q \U0010fffd, answer: A}"),
    ("does-not-fit.small-card", "questions", f"- {{question: {'WWW ' * 490}, answer: A}}"),
    (
        "does-not-fit.card",
        "questions",
        f"{BASE}  replace: [questions]\n  print: {{card_size: 50x100}}\n"
        f"questions: [{{question: {'WWW ' * 490}, answer: A}}]",
    ),
    ("does-not-fit", "pieces", f"{BASE}pawns: [{{name: {'WWW ' * 100}}}]"),
    ("method-in-cookbook", "recipes", f"{BASE}{RECIPE}method: {'Stir well. ' * 170}}}"),
    (
        "sparse-cards",
        "questions",
        "".join(f"- {{question: {'Which word ' * 20}{n}, answer: A, audience: children}}\n" for n in range(12)),
    ),
    ("no-words", "pieces", f"{BASE}  language: fi"),
    ("starter-samples", "pieces", f"{BASE}  dedication: For you, with love from all of us."),
]
PICTURES = {
    "linked.svg": lambda file: file.write_text(SVG.format('<image href="egg.png"/>')),
    "empty.svg": lambda file: file.write_text(SVG.format("")),
    "endless.svg": lambda file: file.write_text(SVG.format('<g id="a"><circle r="4"/><use href="#a"/></g>')),
    "text.png": lambda file: file.write_text("Not a picture"),
    "phone.heic": lambda file: file.write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
    "heavy.png": lambda file: file.write_bytes(bytes(limits.FILE_BYTES + 1)),
    "vast.png": lambda file: Image.new("1", (8000, 7000)).save(file),
    "clear.png": lambda file: Image.new("RGBA", (9, 9)).save(file),
    "small.png": lambda file: Image.new("RGB", (90, 90), "red").save(file),
}


def shared_utensil():
    edition = alike(portals=0)
    return with_copies(replace(edition, recipes=tuple(replace(it, utensil=Item("U0")) for it in edition.recipes)), U0=1)


def for_children():
    young = (replace(question, audience="children") for question in alike(questions=6).questions)
    return replace(alike(), questions=(*alike().questions[6:], *young))


def first_recipe(count, **others):
    return with_copies(alike(**others), **{f"{pile}0": count for pile in "ABCDU"})


FAR = f"# T\nS M U B C D {'. ' * 34}\n{'# ' * 39}.\nA A {'. ' * 38}"
# The edition, the number of games and the table.
PLAYED = [
    ("games-stall", haystack, 2, ""),
    ("recipe-never-wins", partial(first_recipe, 1, copies=40, portals=0), 100, ""),
    ("unfair-recipe.weak", partial(first_recipe, 1, copies=4, portals=0), 150, "casual," * 3),
    ("unfair-recipe.strong", partial(first_recipe, 8), 100, "casual," * 3),
    ("scarce-card", shared_utensil, 40, "casual," * 3),
    ("game-too-long", lambda: replace(alike(), seconds=TimeModel(turn=300)), 12, ""),
    ("game-too-long", lambda: replace(alike(plan=FAR, portals=0), seconds=TimeModel(turn=60)), 12, "child," * 5),
    ("game-too-short", lambda: replace(alike(), rules=HouseRules(rounds=3)), 12, ""),
    ("questions-repeat", partial(alike, questions=6), 4, ""),
    ("questions-repeat.children", for_children, 4, "child," * 3),
    ("too-few-games", alike, 1, ""),
]
BALANCED = ["games-stall.balanced", *(f"length-out-of-reach.{case}" for case in ("counts", "board", "rounds"))]


def written(cafe, source):
    for name, make in PICTURES.items():
        if name in str(source):
            make(cafe.with_name(name))
    if isinstance(source, str):
        (file := cafe.with_name("mine.yaml")).write_text(source + "\n", "utf-8")
        return file
    text = cafe.read_text("utf-8")
    for old, new in source.items():
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    cafe.write_text(text, "utf-8")
    return cafe


def named(name, outcome):
    return [finding for finding in (*outcome.findings, *outcome.advice) if name_of(finding) == name]


def assert_provoked_and_fixed(name, run):
    outcome = run()
    assert named(name, outcome), [(name_of(it), it.message) for it in outcome.findings]
    finding = named(name, outcome)[0]
    assert_worded(finding)
    if finding.fix:
        carry_out(finding, **({"category": "Fridge"} if finding.fix.section == "ingredients" else {}))
        after = run()
        assert finding.code not in {it.code for it in (*after.findings, *after.advice)}
        # These two may come to light: a new category holds food, and a topic that is found may be short of questions.
        new = {it.code for it in after.findings} - {it.code for it in outcome.findings}
        assert new <= {"not-a-utensil", "uneven-topics"}


def keys(rows):
    return [row[0] for row in rows]


@pytest.mark.parametrize(("name", "source"), VALIDATED, ids=keys(VALIDATED))
def test_a_fault_in_the_content(cafe, monkeypatch, name, source):
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    assert_provoked_and_fixed(name, partial(validate, written(cafe, source)))


@pytest.mark.parametrize(("name", "part", "source"), LAID_OUT, ids=keys(LAID_OUT))
def test_a_fault_in_the_layout(cafe, name, part, source):
    file, order = written(cafe, source), Order(only=(part,), playtest=False, jobs=1)
    assert_provoked_and_fixed(name, partial(check, file, order))


@pytest.mark.parametrize(("name", "edition", "games", "table"), PLAYED, ids=keys(PLAYED))
def test_a_finding_of_the_test_games(name, edition, games, table):
    finding, *_ = named(name, studied(edition(), games, table).outcome())
    assert_worded(finding)
    if finding.fix:
        fixed = with_copies(edition(), **{finding.fix.name: finding.fix.value})
        assert not named(name, studied(fixed, games, table).outcome())


def test_a_game_that_is_short_by_nature():
    quick = replace(alike(recipes=3, copies=3, portals=3), rules=HouseRules(stop_early=True))
    (finding,) = named("game-too-short", studied(quick, 60, "expert," * 3, variant="slim").outcome())
    assert finding.facts["cause"] == "quick-game"
    assert_worded(finding)


def test_unheard_questions_are_heard_once_they_are_featured(cafe):
    inherited = "".join(f"  - {{question: Which is number {n}, answer: The {n}th}}\n" for n in range(300))
    cafe.write_text(cafe.read_text("utf-8").replace("\nquestions:\n", f"\nquestions:\n{inherited}"), "utf-8")
    file = written(cafe, f"{BASE}questions:\n" + quiz(lambda n: f"Cook {n}, Bo, Al"))
    assert_provoked_and_fixed("own-questions-unheard", lambda: playtest(load(file)[0], "", games=6, jobs=1))


def test_facts_come_through_the_cache_and_from_other_processes(cafe, tmp_path):
    file, cache = written(cafe, "- {question: Q, answer: A, image: small.png}"), Cache("on")

    def facts(jobs):
        built = build(file, tmp_path / "out", Order(only=("questions",), jobs=jobs))
        played = study(series(shared_utensil(), "casual," * 3), "", games=40, jobs=jobs, cache=cache)
        return {it.code: (it.facts, it.fix) for it in (*built.findings, *played.findings)}

    first = facts(2)
    assert (first["low-resolution"][0]["name"], first["scarce-card"][1].name) == ("small.png", "U0")
    assert facts(1) == first


def test_too_many_entries(cafe, monkeypatch):
    monkeypatch.setattr(limits, "ENTRIES", 9)
    assert_provoked_and_fixed("too-many-entries", partial(validate, cafe))


def test_a_damaged_game(cafe, tmp_path):
    (tmp_path / "old.jsonl").write_text("no game\n")
    (finding,) = named("damaged-game", stats(cafe, games=tmp_path))
    assert_worded(finding)


@pytest.mark.parametrize("name", BALANCED)
def test_a_balance_that_fails(name):
    edition = haystack() if name.startswith("games-stall") else replace(alike(), rules=HouseRules(rounds=8))
    standing = Standing(studied(edition, 1, "casual," * 3).overall, 0, [])
    longest = 20 if name.endswith("rounds") else None
    (finding,) = Proposal(edition, 900, [], None, standing, None, name.endswith("board"), longest).findings()
    assert name_of(finding) == name
    assert_worded(finding)


def test_every_cause_of_a_slow_or_quick_card_has_the_facts_for_its_words(cafe):
    dry = alike(recipes=6, copies=1, portals=0)
    editions = [
        load(cafe)[0],
        dry,
        haystack(),
        first_recipe(8),
        first_recipe(1, copies=4),
        shared_utensil(),
        alike(plan=FAR),
    ]
    causes = set()
    for edition in editions:
        games = series(edition, "casual," * 6, variant="slim")
        analyst = Analyst(play_series(games, games.seeds(2), jobs=1))
        of_recipes = [on(n) for on in (analyst.on_slow_recipe, analyst.on_quick_recipe) for n in range(6)]
        for facts in (diagnosis.facts for diagnosis in (analyst.on_slowest_card(), *of_recipes)):
            causes.add(facts["cause"])
            for language in WORDS:
                assert not UNFIT.search(Language(language).fill("{cause:causes} {cause:cures}", facts))
    # These three are causes of a game's length, and are provoked above.
    assert causes == WORDS["en"]["causes"].keys() - {"seconds", "rounds", "quick-game"}


def test_no_words_are_left_unprovoked():
    provoked = {
        *keys(VALIDATED),
        *keys(LAID_OUT),
        *keys(PLAYED),
        *BALANCED,
        "own-questions-unheard",
        "too-many-entries",
        "damaged-game",
    }
    for code, words in WORDS["en"]["codes"].items():
        cases = {f"{code}.{case}" for case in words if isinstance(words[case], dict)}
        if "import" not in code and "translation" not in code and code not in ("sync-removes-most", ""):
            assert (cases or {code}) <= provoked


def test_what_only_a_text_editor_can_cause_keeps_its_words_and_may_be_retyped(cafe):
    (finding,) = validate(written(cafe, {"answer: An almond": "answer: Almond #5"})).findings
    text = for_page(finding, "da-DK")
    assert (text.in_file, text.message.lower(), text.button) == (True, f"{finding.message}.".lower(), "Ret det")
    carry_out(finding)
    assert validate(cafe).findings == ()


def test_a_finding_reads_as_a_sentence_with_the_pages_own_labels(cafe):
    (finding,) = validate(written(cafe, asking("question: Q, answer: A, choices: [A]"))).findings
    assert for_page(finding, "de").message == "„Auswahl“ hat 1 Eintrag und braucht mindestens 2."
    assert for_page(finding, "fi") == for_page(finding, "en")
