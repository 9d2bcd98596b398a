"""Whatever is not done says why: in view, in my language, and only while it is true."""

from playwright.sync_api import expect

from tests.support.browser.gestures import Dragging
from tests.support.browser.scenes import late_table, my_turn
from tests.support.games.deals import prepared_pack

KALOOKI = "Kc Kd Kh 9d 10d Jd 3c 4c 5c 8h 9h 10h Ah"


def test_a_faulty_field_in_a_folded_section_is_shown(phones):
    phone = phones().visit("/new").unfold_the_game()
    page = phone.page
    page.get_by_label("Your name").fill("Ala")
    page.get_by_text("House rules").tap()
    page.get_by_role("spinbutton", name="Opening").fill("400")
    page.get_by_text("House rules").tap()
    phone.press(phone.button("Create the table"))
    expect(page.get_by_role("spinbutton", name="Opening")).to_be_focused()


def test_every_drop_gets_an_answer(backend):
    phone = backend.phone(Dragging).sit(late_table(backend))
    stock, pile, meld = phone.zone("stock"), phone.zone("discard"), phone.meld(1)
    for source, target, words in [
        (pile, phone.zone("hand"), "You already have"),
        (phone.card("9h"), stock, "No card goes back on the stock"),
        (pile, meld, "You already have"),
        (phone.card("9h"), meld, "Open before you add"),
        (stock, pile, "You already have"),
    ]:
        phone.drag(source, target)
        expect(phone.page.get_by_role("alert")).to_contain_text(words)

    phone.sit(my_turn(backend, "")[0])
    for source in (stock, pile):
        phone.press(phone.place(0))
        phone.drag(source, phone.zone("table"))
        expect(phone.page.get_by_role("alert")).to_contain_text("Drag it to your hand first")
    assert len(phone.hand()) == 13


def test_a_nudge_in_the_lobby_is_seen_by_both(site, phones):
    host = site.create("human")
    seat = site.join(host.table)
    both = [phones().come_to(each) for each in (host, seat)]
    both[1].press(both[1].button("Nudge"))
    for phone in both:
        expect(phone.page.locator("[data-message]")).to_have_text("We are waiting!")


def test_a_damaged_records_error_is_in_view(phones):
    phone = phones().visit("/games")
    phone.expected.append("422")
    file = {"name": "deal.txt", "mimeType": "text/plain", "buffer": b"nonsense"}
    phone.page.locator("[type=file]").set_input_files(file)
    expect(phone.page.get_by_role("alert")).to_be_in_viewport(ratio=1, timeout=120_000)


def test_an_outage_follows_the_language_and_goes_when_the_server_is_back(phones):
    phone = phones().visit()
    phone.page.wait_for_load_state("networkidle")
    alert = phone.page.get_by_role("alert")
    with phone.offline():
        phone.press(phone.page.locator("[data-action=play]"))
        expect(alert).to_contain_text("The server does not answer")
        phone.press(phone.action("settings"))
        phone.page.get_by_label("Language").select_option("pl")
        phone.page.keyboard.press("Escape")
        expect(alert).to_contain_text("Serwer nie odpowiada")
    expect(alert).to_have_count(0)


def test_what_failed_to_load_comes_when_the_server_is_back(site, phones):
    phone = phones().sit(my_turn(site, "")[0])
    with phone.offline():
        for name in ("Menu", "Invitation"):
            phone.press(phone.button(name))
        expect(phone.page.get_by_role("alert")).to_contain_text("The server does not answer")
    expect(phone.page.locator("[data-code]")).to_be_visible()


def test_the_rules_come_when_the_server_is_back(phones):
    phone = phones().visit("/learn")
    expect(phone.link("Rules")).to_be_visible()
    with phone.offline():
        phone.press(phone.link("Rules"))
        expect(phone.page.get_by_role("alert")).to_contain_text("The server does not answer")
    expect(phone.page.locator("article")).to_contain_text("Reclaiming a joker")


def test_refusals_follow_a_change_of_language(site, phones):
    phone = phones().sit(my_turn(site, "Kc Kd Kh 2s 9s Js")[0])
    alert = phone.page.get_by_role("alert")
    phone.play("draw; meld Kc Kd Kh; meld 2s 9s Js")
    expect(alert).to_contain_text("must follow one another")
    for name in ("Menu", "Settings"):
        phone.press(phone.button(name))
    phone.page.get_by_label("Language").select_option("pl")
    phone.press(phone.button("Zamknij"))
    expect(alert).to_contain_text("karty muszą")
    phone.card("2s", chosen=True).press("Escape")
    phone.choose("2s")
    phone.press(phone.page.locator("[data-action=discard]"))
    expect(alert).to_contain_text("30 punktów")


def test_the_clock_says_why_my_melds_came_back(site, phones):
    me, _ = my_turn(site, "Kc Kd Kh", stock="2d", clock=15)
    phone = phones().sit(me)
    phone.play("draw; meld Kc Kd Kh")
    assert phone.table() == ["Kc-Kd-Kh"]
    expect(phone.page.get_by_role("alert")).to_contain_text("Your time ran out", timeout=60_000)
    assert (phone.table(), len(phone.hand())) == ([], 13)


def test_a_refused_name_is_not_remembered(phones):
    phone = phones().visit("/new")
    phone.expected.append("422")
    field, alert = phone.page.get_by_label("Your name"), phone.page.get_by_role("alert")
    field.fill("A" * 26)
    phone.press(phone.button("Create the table"))
    expect(alert).to_contain_text("24")
    field.fill("A" * 25)
    expect(alert).to_have_count(0)
    phone.reload()
    expect(field).to_have_value("")


def test_a_bad_name_from_an_earlier_visit_does_not_block_a_game(phones):
    phone = phones(name="A" * 26).visit()
    phone.expected.append("422")
    phone.press(phone.page.locator("[data-action=play]"))
    expect(phone.zone("hand")).to_be_visible()


def test_a_hint_that_could_not_be_laid_out_is_not_offered_to_play(site, phones):
    (me,) = site.start("easy", pack=prepared_pack([KALOOKI, ""], "2c"))
    phone = phones().sit(me)
    phone.press(phone.button("Hint"))
    expect(phone.button("Show the move")).to_be_visible(timeout=120_000)
    with phone.offline():
        phone.press(phone.button("Show the move"))
        dialog = phone.page.get_by_role("dialog")
        expect(dialog.get_by_role("alert")).to_contain_text("The server does not answer")
        expect(phone.button("Play it")).to_have_count(0)
    for name in ("Show the move", "Play it"):
        phone.press(phone.button(name))
    expect(phone.zone("result")).to_contain_text("Kalooki! You win the deal!")


def test_a_discard_does_not_go_ahead_of_a_meld_that_fails(site, phones):
    me, _ = my_turn(site, "2s 9s Js 4d")
    phone, held = phones().sit(me), []
    phone.play("draw")
    phone.page.route("**/ui/draft", lambda route: held.append(route))
    phone.lay(["2s", "9s", "Js"])
    phone.throw("4d")
    phone.page.unroute("**/ui/draft")
    phone.settle()
    expect(phone.page.get_by_role("alert")).to_contain_text("must follow one another")
    assert me.state()["view"]["phase"] == "play"


def test_the_lesson_survives_a_reload_and_a_look_at_the_rules(backend):
    phone = backend.phone().visit("/learn")
    phone.press(phone.page.get_by_role("link", name="Begin the lesson"))
    phone.play("draw; discard 2h; draw; meld Kc Kd Kh")
    phone.reload()
    expect(phone.zone("prompt")).to_contain_text("Not enough yet")
    phone.press(phone.button("Menu"))
    for name in ("Rules", "Go on with the lesson"):
        phone.press(phone.page.get_by_role("link", name=name))
    expect(phone.zone("prompt")).to_contain_text("Not enough yet")
    assert phone.table() == ["Kc-Kd-Kh"]
