"""The studio's main jobs, in Chromium and in Firefox."""

import urllib.request

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.web.browsers import check_access, drop, paste, press, visiting
from tests.web.studio.games import DECK
from tests.web.studio.page.steps import field, go_to, in_both_browsers, photo, read, save_in_text_editor, saved
from tests.web.studio.running import RunningStudio
from tests.web.studio.saved_games import save_reading

pytestmark = in_both_browsers
RECIPE = """Fish soup

Ingredients
300 g\tplaice
2\teggs
50 g\tflour
1\tkohlrabi
25 g\tbutter

Method
1. Soften the kohlrabi in the butter in a saucepan.
2. Add the plaice, the eggs and the flour, and simmer.
"""


def test_a_gift_is_started_in_an_empty_folder_and_its_samples_are_cleared(browser, tmp_path):
    studio = RunningStudio(tmp_path)
    try:
        with visiting(browser, studio.address) as page:
            page.get_by_label("What is it called?").fill("Ida turns 70")
            check_access(page)
            press(page, "Start my game")
            expect(page.get_by_role("heading", level=1)).to_have_text("Ida turns 70")
            expect(page.locator(".row .badge.sample")).to_have_count(2)
            go_to(page, "print")
            expect(page.locator(".print .samples")).to_contain_text("7 samples, which would be printed")
            press(page, "Clear all samples")
            expect(page.locator(".print .samples")).to_be_hidden()
            assert not read(tmp_path, "questions")
    finally:
        studio.stop()


def test_questions_are_typed_with_the_keyboard_alone_and_drawn_beside_the_form(page, folder):
    page.keyboard.press("n")
    page.keyboard.type("Which cake does Ida bake?\nLemon drizzle")
    page.keyboard.press("Control+Enter")
    page.keyboard.type("Her song: which <b>one</b>?\nMambo #5\n\nMusic\nShe knows it all.")
    saved(page)
    assert read(folder, "questions")[-2:] == [
        {"question": "Which cake does Ida bake?", "answer": "Lemon drizzle"},
        {
            "question": "Her song: which <b>one</b>?",
            "answer": "Mambo #5",
            "topic": "Music",
            "note": "She knows it all.",
        },
    ]
    expect(page.locator(".row.current")).to_contain_text("<b>one</b>")
    expect(page.locator(".sketch:visible")).to_have_attribute("aria-busy", "false")
    back = page.get_by_alt_text("As printed, back")
    before = back.get_attribute("src")
    field(page, "Note").fill("She knows all the words.")
    expect(back).not_to_have_attribute("src", before)
    saved(page)


def test_a_finding_stands_at_its_field_with_its_fix_and_steps_are_undone(page, folder):
    field(page, "Choices").fill("Mung")
    field(page, "Choices 2").fill("Fava")
    page.keyboard.press("Escape")
    fix = page.locator('[data-key="answer"] .finding button')
    expect(fix).to_be_visible()
    check_access(page)
    fix.click()
    expect(field(page, "Choices 3")).to_have_value("Soy")
    page.keyboard.press("Control+z")
    expect(field(page, "Choices 3")).to_have_value("")
    press(page, "Redo")
    expect(field(page, "Choices 3")).to_have_value("Soy")
    assert read(folder, "questions")[0]["choices"] == ["Mung", "Fava", "Soy"]


def test_fault_11_words_in_a_number_field_are_kept_and_pointed_out(page, folder):
    go_to(page, "ingredients", "Eggs")
    field(page, "Copies").fill("")
    page.keyboard.type("3 cards")
    expect(page.locator('[data-key="copies"] .finding')).to_contain_text("number")
    saved(page)
    assert read(folder, "ingredients")[0]["copies"] == "3 cards"


def test_typed_text_survives_a_lost_connection_and_a_reload_and_a_conflict_is_shown(page, folder):
    page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()); }")
    field(page, "Answer").fill("Typed offline")
    page.keyboard.press("Control+s")
    save_in_text_editor(folder / "questions.yaml", "Soy", "From the text editor")
    page.reload()
    expect(field(page, "Answer")).to_have_value("Typed offline")
    expect(page.locator(".conflict")).to_contain_text("From the text editor")
    assert read(folder, "questions")[0]["answer"] == "From the text editor"
    press(page, "Keep mine")
    saved(page)
    assert read(folder, "questions")[0]["answer"] == "Typed offline"


def test_a_sheet_is_corrected_by_pointing_and_the_deck_follows_its_next_version(page, folder):
    rows = "Question\tAnswer\tTopic\nIda's first pet?\tPets\tA goat\nIda's first car?\tCars\tA Volvo\n"
    assert paste(page, rows + "Ida's first job?\tWork\tBaker\n")
    page.get_by_label("Column C").select_option("answer")
    expect(page.locator(".read b")).to_have_text(["A goat", "A Volvo", "Baker"])
    check_access(page)
    assert (folder / "questions.yaml").read_text("utf-8") == DECK
    press(page, "Add 3 questions")
    expect(page.get_by_role("dialog")).to_be_hidden()

    drop(page, ("quiz.tsv", "text/plain", (rows.replace("Volvo", "Saab") + "Ida's first trip?\tWork\tRome\n").encode()))
    expect(page.locator(".read.changed")).to_contain_text("A Volvo → A Saab")
    expect(page.locator(".read.removed")).to_contain_text("first job")
    press(page, "Update: 1 changed, 1 added, 1 removed")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert [each["answer"] for each in read(folder, "questions")] == ["Soy", "Almond", "A goat", "A Saab", "Rome"]


def test_a_dropped_photo_becomes_a_question_and_keeps_the_focus_that_is_clicked(page, folder):
    drop(page, ida := photo("ida.jpg"))
    press(page, "A new question")
    expect(field(page, "Question")).to_be_focused()
    page.keyboard.type("Who is this?\nIda\n")
    expect(page.locator(".focus img")).not_to_have_js_property("naturalWidth", 0)
    box = page.locator(".focus img").bounding_box()
    page.locator(".focus img").click(position={"x": box["width"] * 0.3, "y": box["height"] * 0.2})
    # Fault 11.
    for _ in range(2):
        saved(page)
        page.get_by_label("Show the whole photo").click()
    saved(page)
    image = read(folder, "questions")[-1]["image"]
    assert image == {"file": "pictures/ida.jpg", "focus": pytest.approx([30, 20], abs=1)}
    assert (folder / image["file"]).read_bytes() == ida[2]


def test_a_recipe_is_pasted_with_other_cards_and_follows_its_ingredient_to_a_new_name(page, folder):
    assert paste(page, RECIPE)
    expect(page.get_by_label("Read it as")).to_have_value("recipes")
    first = page.get_by_label("To collect 1", exact=True)
    left_over = first.locator("option:not(:checked)").inner_text()
    first.select_option(label=left_over)
    expect(page.get_by_label("To collect 1: Card")).to_have_value(left_over.split()[-1].capitalize())
    check_access(page)
    press(page, "Add 1 recipe")
    expect(field(page, "Name")).to_have_value("Fish soup")
    [card] = [it["name"] for it in read(folder, "recipes")[0]["collect"] if it["name"].lower() in left_over]

    go_to(page, "ingredients", card)
    field(page, "Name").fill("Something rare")
    expect(page.locator(".saving")).to_have_text("Saved when you leave the field")
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text(
        f"Renamed “{card}” to “Something rare”. The new name is also used in"
    )
    [recipe] = read(folder, "recipes")
    assert "Something rare" in [it["name"] for it in recipe["collect"]]


def test_the_board_is_painted_with_its_verdict_in_half_a_window(page, folder):
    page.set_viewport_size({"width": 680, "height": 720})
    go_to(page, "board")
    press(page, "Nothing")
    page.locator(".cell:has(.start)").click()
    expect(page.locator(".board-side .finding").first).to_contain_text("Start")
    saved(page)
    assert "S" not in read(folder, "board")["map"]
    check_access(page)
    assert page.evaluate("document.querySelector('main').scrollWidth <= innerWidth")
    page.get_by_role("banner").get_by_role("button", name="Undo").click()
    expect(page.locator(".verdict:visible")).to_contain_text("Yes.", timeout=120_000)


def test_test_games_give_a_report_whose_script_runs_apart_from_the_page(page):
    go_to(page, "test")
    page.get_by_label("Games").select_option("200")
    press(page, "Play test games")
    expect(page.locator(".figure").nth(1)).to_contain_text("200 of 200", timeout=90_000)
    expect(page.locator(".outcome .verdict")).to_have_text("The game can be played, and it ends.", timeout=120_000)
    report = page.frame_locator(".report")
    expect(report.locator("h1")).to_contain_text("Corner")
    assert report.locator("body").evaluate("() => window.origin") == "null"


def downloaded(page, name):
    address = page.get_by_role("link", name=f"Download {name}").evaluate("(link) => link.href", timeout=90_000)
    with pypdfium2.PdfDocument(
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address).read()
    ) as pdf:
        return pdf[0].get_size(), " ".join(" ".join(each.get_textpage().get_text_range() for each in pdf).split())


def test_the_cards_are_printed_and_later_only_what_has_changed(page, folder):
    go_to(page, "print")
    field(page, "Paper").select_option("US Letter")
    page.locator(".print summary").click()
    page.locator(".print").get_by_label("Questions", exact=True).check()
    page.get_by_label("Play test games first").uncheck()
    press(page, "Make the files")
    size, text = downloaded(page, "questions.pdf")
    assert (sorted(map(round, size)), "Soy" in text, "Irish coffee" in text) == ([612, 792], True, True)
    press(page, "I have printed these")
    expect(page.get_by_role("checkbox", name="Only what has changed")).to_be_checked()
    check_access(page)

    go_to(page, "questions", "tofu")
    field(page, "Answer").fill("Edamame")
    go_to(page, "print")
    press(page, "Make the files")
    expect(page.get_by_text("Throw away these old cards")).to_be_visible(timeout=90_000)
    _, reprint = downloaded(page, "questions.pdf")
    assert ("Edamame" in reprint, len(reprint) < 0.6 * len(text)) == (True, True)


def test_a_language_is_added_and_an_outdated_text_is_found_and_confirmed(page, folder):
    go_to(page, "translation")
    press(page, "Add a language")
    page.keyboard.type("danish\n")
    expect(field(page, "Title")).to_be_visible()
    page.locator(".translating .search").fill("tofu")
    field(page, "Answer").fill("Soja")
    expect(page.locator(".translating .face img")).to_have_count(2)
    saved(page)
    save_in_text_editor(folder / "questions.yaml", "Soy", "The soy bean")
    expect(page.locator(".translating .version")).to_have_text("The original wasSoy")
    expect(page.locator('.translating option[value="doubtful"]')).to_have_text("Needs checking (1)")
    check_access(page)
    press(page, "It is right as it is")
    saved(page)
    assert 'msgid "The soy bean"\nmsgstr "Soja"' in (folder / "translations/da.po").read_text("utf-8")


def test_a_proposed_difficulty_is_taken_with_one_click(page, folder):
    save_reading(folder, "tofu", [False] * 9, [("unclear", "Which <b>tofu</b>?")])
    expect(page.locator(".row.current .tries")).to_have_text("0/9")
    expect(page.locator(".at-the-table q")).to_have_text("Which <b>tofu</b>?")
    check_access(page)
    press(page, "Set it to “Hard”")
    expect(field(page, "Difficulty")).to_have_value("hard")
    assert read(folder, "questions")[0]["difficulty"] == "hard"
