"""A second tab, a changed mind, a slip of the hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browsers import check_access, drop, paste, press, visiting
from tests.web.studio.games import DECK, HEAD, make_game
from tests.web.studio.page.steps import field, go_to, photo, read, save_in_text_editor, saved
from tests.web.studio.running import RunningStudio


def another_tab(page, view="questions"):
    other = page.context.new_page()
    other.goto(f"{page.url.partition('#')[0]}#{view}")
    other.locator(".rail").wait_for()
    return other


def test_fault_1_a_draft_belongs_to_its_tab_until_that_is_closed(page, folder):
    page.keyboard.press("n")
    page.keyboard.type("Who hid the almond?\n")
    other = another_tab(page)
    expect(other.locator(".row.own")).to_have_count(2)
    field(page, "Answer").fill("Mum")
    saved(page)
    other.get_by_text("Who hid the almond?").click()
    field(other, "Note").fill("In 1998.")
    saved(other)
    assert read(folder, "questions")[-1] == {"question": "Who hid the almond?", "answer": "Mum", "note": "In 1998."}

    press(other, "New question")
    other.keyboard.type("Who burnt the duck?\n")
    other.close()
    expect(another_tab(page).locator(".row", has_text="Not saved yet")).to_contain_text("Who burnt the duck?")
    saved(page)


def test_a_tab_that_has_lost_its_studio_follows_it_to_the_new_address_with_what_was_typed(browser, samples, tmp_path):
    first = RunningStudio(folder := make_game(samples, tmp_path), ".")
    with visiting(browser, first.address) as page:
        field(page, "Note").wait_for()
        first.stop()
        field(page, "Note").fill("Typed in the dark.")
        expect(page.locator(".saving")).to_have_text("Not connected")
        second = RunningStudio(folder, ".", port=first.port)
        try:
            page.context.new_page().goto(second.address)
            expect(page).to_have_url(re.compile(second.key))
            saved(page)
        finally:
            second.stop()
    assert read(folder, "questions")[0]["note"] == "Typed in the dark."


def test_a_choice_that_is_emptied_and_typed_anew_keeps_its_comment(page, folder):
    choices = "    choices:\n      - Soy\n      - Mung  # too easy?\n      - Fava\n"
    save_in_text_editor(folder / "questions.yaml", "answer: Soy\n", f"answer: Soy\n{choices}")
    expect(second := page.locator('[data-key="choices"] :is(input, textarea)').nth(1)).to_have_value("Mung")
    second.fill("")
    expect(page.locator(".saving")).to_have_text("Saved when you leave the field")
    second.fill("Lima")
    saved(page)
    assert re.search(r"- Lima +# too easy", (folder / "questions.yaml").read_text())


def test_fault_2_a_toast_undoes_the_step_that_it_names(page, folder):
    page.get_by_text("Which nut is in marzipan?").click()
    press(page, "Delete")
    undo = page.locator(".toast").get_by_role("button", name="Undo")
    expect(undo).to_be_visible()
    page.get_by_text("Which bean is tofu").click()
    field(page, "Question").fill("Which bean is miso made from?")
    undo.click()
    expect(page.locator(".toast")).to_contain_text("Undone: Deleted")
    assert (folder / "questions.yaml").read_text() == DECK.replace("tofu", "miso")


def test_fault_3_only_what_is_ticked_is_deleted(page, folder):
    for index in (1, 2, 3):
        page.locator(".rows .tick").nth(index).click()
    page.keyboard.press("Delete")
    expect(page.locator(".toast")).to_contain_text("3 entries")
    assert [each["answer"] for each in read(folder, "questions")] == ["Soy"]


def test_a_double_click_deletes_one_entry_and_one_undo_takes_back_a_drop_of_photos(page, folder):
    page.get_by_role("button", name="Delete", exact=True).dblclick(delay=400)
    drop(page, photo("a.jpg"), photo("b.png", "red"))
    press(page, "A question for each")
    expect(page.locator(".rows").get_by_text("Not saved yet")).to_have_count(2)
    page.get_by_role("banner").get_by_role("button", name="Undo").click()
    expect(page.locator(".rows").get_by_text("Not saved yet")).to_have_count(0)
    assert [each["answer"] for each in read(folder, "questions")] == ["Almond"]


def test_fault_5_a_name_that_is_taken_is_refused_and_can_be_corrected(page, folder):
    go_to(page, "ingredients")
    press(page, "New ingredient")
    page.keyboard.type("Eggs\n")
    field(page, "Category").select_option("Fridge")
    expect(page.locator(".form:visible .finding")).to_contain_text("“Eggs” is taken")
    expect(page.locator(".saving")).to_have_text("Not saved")
    field(page, "Name").fill("Duck eggs")
    page.keyboard.press("Enter")
    saved(page)
    assert read(folder, "ingredients") == [{"name": "Duck eggs", "category": "Fridge"}]
    assert (folder / "edition.yaml").read_text() == HEAD


def test_fault_9_a_photo_that_fails_is_named_and_the_others_are_kept(page, folder):
    drop(page, photo("a.jpg"), photo("b.bmp"), photo("c.png"), photo("d.jpg", "red"))
    press(page, "Keep for later")
    expect(page.get_by_role("dialog")).to_contain_text("3 of 4")
    expect(page.get_by_role("dialog")).to_contain_text("b.bmp")
    assert sorted(file.name for file in (folder / "pictures").iterdir()) == ["a.jpg", "c.png", "d.jpg"]
    page.keyboard.press("Escape")
    press(page, "Picture: Choose…")
    press(page, "Delete the unused photo pictures/c.png")
    expect(page.locator(".unused")).to_have_count(2)


def test_fault_13_a_category_with_no_square_is_no_yes_and_its_brush_follows_its_name(page, folder):
    go_to(page, "board")
    press(page, "Square")
    for _ in range(2):
        page.locator('.cell[title$="Fishmonger"]').first.click()
        saved(page)
    expect(page.locator(".board-side .finding")).to_contain_text("Fishmonger")
    expect(page.locator(".board-side .verdict")).to_have_count(0)
    press(page, "Fishmonger")
    go_to(page, "categories", "Fishmonger")
    field(page, "Name").fill("Harbour")
    go_to(page, "board")
    expect(page.get_by_role("button", name="Harbour", exact=True)).to_have_attribute("aria-pressed", "true")
    page.locator('.cell[title$=": Square"]').first.click()
    saved(page)
    assert "Harbour" in read(folder, "board")["squares"].values()


def test_fault_16_the_card_sizes_shown_are_those_in_force(page, folder):
    sizes = "  print: {card_size: {questions: tarot, chance: mini}}\n"
    save_in_text_editor(folder / "edition.yaml", HEAD, HEAD + sizes)
    go_to(page, "print")
    expect(page.locator('[data-key="print.card_size"] select:visible option:checked')).to_have_text(
        ["Tarot (large print)", "Poker (the usual)", "Poker (the usual)", "Mini"]
    )
    page.get_by_label("A size for each deck").uncheck()
    field(page, "Card size").select_option("Bridge")
    saved(page)
    assert read(folder, "edition")["print"] == {"card_size": "bridge"}


def test_fault_20_text_with_tabs_is_pasted_where_the_caret_is(page):
    go_to(page, "recipes")
    field(page, "Story").focus()
    assert not paste(page, "1958\tShe made it first.\n1998\tShe burnt it.")


def test_fault_21_a_line_is_swapped_its_card_is_made_and_hiding_that_asks(page, folder):
    go_to(page, "recipes", "Frikadeller")
    field(page, "Other ingredients").first.fill("Lovage")
    press(page, "Collect another ingredient…")
    page.get_by_label("in place of").select_option(label="Onion")
    press(page, "Swap them")
    press(page, "Make the card “Lovage”")
    page.get_by_label("Which category").select_option("Herb garden")
    press(page, "Make the card")
    expect(page.locator(".form:visible .finding")).to_have_count(0)
    saved(page)
    (recipe,) = read(folder, "recipes")
    assert ("Lovage" in recipe["collect"], recipe["also"][0]) == (True, "Onion")
    go_to(page, "ingredients", "Lovage")
    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("Frikadeller")
    check_access(page)
    press(page, "Cancel")
    assert read(folder, "ingredients") == [{"name": "Lovage", "category": "Herb garden"}]


def test_fault_23_enter_changes_many_the_topic_shows_and_a_method_gets_its_steps(page, folder):
    expect(page.get_by_role("columnheader", name="Topic")).to_be_visible()
    page.get_by_label("Filter").select_option("mine")
    page.get_by_label("Select all").check()
    page.get_by_label("Change it to").fill("Us")
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text("Changed 2 entries")
    assert [each["topic"] for each in read(folder, "questions")] == ["Us", "Us"]

    go_to(page, "recipes", "Frikadeller")
    field(page, "Method").fill("Mix.")
    saved(page)
    page.reload()
    go_to(page, "recipes", "Frikadeller")
    field(page, "Method").fill("Mix.\nFry.")
    saved(page)
    assert read(folder, "recipes")[0]["method"] == ["Mix.", "Fry."]


def test_fault_24_seven_tabs_follow_each_other(page, folder):
    tabs = [another_tab(page, "cards" if number % 2 else "questions") for number in range(6)]
    field(page, "Answer").fill("Edamame")
    expect(page.locator(".saving")).to_have_text("Saved", timeout=15_000)
    expect(field(tabs[0], "Answer")).to_have_value("Edamame")
    tabs[1].get_by_role("searchbox").fill("edamame")
    expect(tabs[1].locator(".card .match").first).to_contain_text("Edamame")


@pytest.mark.parametrize("key", ["Enter", "Escape"])
def test_fault_24_a_key_that_ends_a_composition_stays_in_the_field(page, key):
    field(page, "Answer").focus()
    for how in ({"isComposing": True}, {"keyCode": 229}):
        field(page, "Answer").dispatch_event("keydown", {"key": key, **how})
        expect(field(page, "Answer")).to_be_focused()


def test_a_yaml_error_locks_its_deck_until_its_button_fixes_it(page, folder):
    save_in_text_editor(folder / "questions.yaml", "Soy", "Mambo #5")
    expect(page.locator("#errors")).to_contain_text("answer: Mambo #5")
    expect(field(page, "Note")).to_be_disabled()
    press(page, "Fix it")
    expect(field(page, "Answer")).to_have_value("Mambo #5")


def test_a_key_that_is_new_in_a_schema_gets_a_field(page):
    page.evaluate("""async () => {
      const { store } = await import("./studio/store.js");
      store.catalogue.schemas.chance.properties.mood = { title: "Mood", type: "string", enum: ["glad", "grim"] };
    }""")
    go_to(page, "chance")
    expect(field(page, "Mood").locator("option")).to_have_text(["—", "glad", "grim"])


def test_the_page_follows_the_editions_language(page):
    go_to(page, "edition")
    field(page, "Language").select_option("Dansk")
    expect(page.locator("html")).to_have_attribute("lang", "da")
    expect(page.get_by_role("link", name="Spørgsmål")).to_be_visible()
