"""Choosing the game, keeping and sending a family's rules, and reading them."""

from playwright.sync_api import expect

from kalooki import HouseRules

NAME = "<img src=x>U Żanety"


def test_a_choice_is_remembered_played_named_and_sent(solo):
    phone = solo().visit()
    page, chosen = phone.page, phone.page.locator("[data-chosen]")
    expect(chosen).to_contain_text("Kalooki 40 · One deal")
    phone.press(chosen)
    phone.press(page.get_by_role("radio", name="Remik 51"))
    phone.press(phone.button("Done"))
    expect(chosen).to_contain_text("Remik 51 · Knock-out over 500")

    phone.press(chosen)
    page.get_by_role("combobox", name="Re-buys").select_option("2")
    phone.press(page.get_by_text("House rules"))
    page.get_by_role("spinbutton", name="Jokers").fill("6")
    phone.press(phone.button("Keep"))
    expect(page.get_by_role("alert")).to_have_text("First give these rules a name.")
    page.get_by_label("A name for them").fill(f" {NAME} ")
    page.keyboard.press("Enter")
    link = page.get_by_label("Link to these rules").input_value()
    assert link.startswith(f"{phone.url}/choose/")
    expect(phone.reload().page.get_by_role("radio", name=NAME)).to_be_checked()

    # With its storage gone, it is somebody else's phone.
    page.evaluate("['choice', 'sets'].forEach(key => localStorage.removeItem(`kalooki.${key}`))")
    phone.goto(link[:-9]).reload()
    expect(page.get_by_role("alert")).to_contain_text("This link is damaged or cut short")
    phone.goto(f"{link}.")
    terms = "Remik 51 · Knock-out over 500, 2 re-buys · Jokers: 6"
    expect(page.locator("main section")).to_have_text(f"{NAME} {terms}")
    phone.press(phone.button("Keep and use these rules"))
    expect(chosen).to_contain_text(NAME)
    phone.press(page.locator("[data-action=play]"))
    expect(page.locator("[data-terms]")).to_have_text(f"{NAME} · Knock-out over 500, 2 re-buys")
    state = phone.seat().page()["state"]
    assert state["rules"] == HouseRules.preset("remik-51", jokers=6).to_json()
    assert (state["match"]["limit"], state["match"]["rebuys"]) == (500, 2)

    # The table's rules are its own, whatever is chosen later.
    phone.visit("/choose").press(page.get_by_role("radio", name="British Kaluki"))
    phone.visit(f"/t/{state['table']}").press(phone.button("Menu"))
    phone.press(page.get_by_role("link", name="Rules"))
    rule = page.locator("article ol > li")
    expect(rule.nth(0)).to_contain_text("two packs and 6 jokers, 110 cards in all.")
    expect(rule.nth(8)).to_contain_text("must be worth 51 or more")
    expect(rule.nth(17)).to_contain_text("In this match each player has 2.")
    page.get_by_role("textbox").fill("As 2s 3s")
    expect(page.locator("[data-verdict]")).to_contain_text("A run, 6 points")
    phone.press(phone.button("Polski"))
    expect(rule.nth(0)).to_contain_text("z 6 jokerami, razem 110 kart.")
    phone.visit("/rules")
    expect(rule.nth(9)).to_contain_text("musi być w nowym układzie")


def test_the_lesson_stays_kalooki_40(phones):
    phone = phones().visit().store(choice={"preset": "remik-51"}).visit("/learn")
    phone.press(phone.page.get_by_role("link", name="Begin the lesson"))
    expect(phone.zone("table")).to_contain_text("must total 40.")
    phone.press(phone.button("Menu"))
    phone.press(phone.page.get_by_role("link", name="Rules"))
    expect(phone.page.locator("[data-terms]")).to_have_text("Kalooki 40 · One deal")


def test_what_cannot_be_read_from_storage_is_passed_over_and_kept(phones):
    newer, own = {"preset": "gin", "name": "Newer"}, {"preset": "british", "name": "Dom"}
    phone = phones(opponents=3).visit().store(choice=newer, sets=[newer, None, own]).reload()
    page = phone.page
    expect(page.locator("[data-chosen]")).to_contain_text("Kalooki 40 · One deal")
    expect(page.locator("[data-chosen]")).to_contain_text("3 opponents")
    phone.press(page.locator("[data-chosen]"))
    phone.press(page.get_by_role("radio", name="Dom"))
    phone.press(phone.button("Remove"))
    expect(page.locator("[name=game]")).to_have_count(3)
    assert page.evaluate("JSON.parse(localStorage['kalooki.sets'])") == [newer, None]


def test_a_value_out_of_range_is_pointed_at_and_not_remembered(phones):
    phone = phones().visit("/choose")
    page, opening = phone.page, phone.page.get_by_role("spinbutton", name="Opening")
    phone.press(page.get_by_text("House rules"))
    opening.fill("30")
    expect(page.locator("summary")).to_have_text("House rules · 1 change")
    opening.blur()
    opening.fill("300")
    page.get_by_label("A name for them").fill("Dom")
    for button in ("Keep", "Done"):
        phone.press(phone.button(button))
        expect(opening).to_be_focused()
    expect(phone.visit().page.locator("[data-chosen]")).to_contain_text("One deal · Opening 30")


def test_a_list_of_choices_leaves_room_for_its_explanation_on_a_phone(phones):
    phone = phones().visit("/choose")
    phone.press(phone.button("Polski"))
    phone.press(phone.page.get_by_text("Zasady domowe"))
    label = phone.page.locator("details label:has(select)")
    assert label.locator("span").bounding_box()["width"] > label.bounding_box()["width"] / 2
