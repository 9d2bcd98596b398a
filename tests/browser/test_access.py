"""Size, reach and accessibility."""

import pytest
from playwright.sync_api import expect

from kalooki.server.http.pages import PAGE
from tests.support.browser.axe import violations
from tests.support.browser.scenes import late_table, lay_two_more, person_of, reviewed_deal
from tests.support.browser.targets import expect_in_view_and_big_enough
from tests.support.server.clubs import Club

# A link within a sentence is as high as its line, and a checkbox is as large as its label.
SMALL_TARGETS = """[...document.querySelectorAll("button, a, select, input, summary")]
    .filter(each => each.checkVisibility() && !each.closest("p a, li a"))
    .map(each => [each.outerHTML, (each.closest("label") ?? each).getBoundingClientRect()])
    .filter(([, { width, height }]) => Math.min(width, height) < 43.5)
    .map(([html]) => html.slice(0, 120))"""


@pytest.mark.parametrize(
    "size", [(360, 640), (640, 280), (740, 360), (820, 1180), (1024, 768), (1440, 900)]
)
def test_everything_is_in_view_and_big_enough(site, phones, size):
    phone = phones(size=size, language="pl").sit(late_table(site))

    def check(selector, count):
        expect_in_view_and_big_enough(phone, selector, count, size)

    check("[data-card]", 14)
    check(".piles button, .actions button", 6)
    lay_two_more(phone)
    check("[data-meld]", 14)
    assert phone.zone("table").evaluate("felt => felt.scrollHeight <= felt.clientHeight + 1")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == size[0]


@pytest.mark.parametrize(("theme", "language"), [("light", "en"), ("dark", "pl")])
def test_axe_finds_nothing_and_every_target_suits_a_finger(site, phones, theme, language):
    phone = phones(theme=theme, language=language)
    page = phone.page

    def audit(ready):
        expect(page.locator(ready).first).to_be_visible()
        faults = [(v["id"], v["nodes"][0]["html"]) for v in violations(page)]
        assert faults + page.evaluate(SMALL_TARGETS) == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth") == 360, page.url

    late, finished, lobby = late_table(site), reviewed_deal(site), site.create("human", "easy")
    club = Club(site, "W" * 24, "Ola", called="W" * 24)
    club.match(*club.members)
    for path, ready in [
        (f"/t/{lobby.table}", "form"),
        (f"/t/{late.table}", "[data-meld]"),
        (f"/t/{finished.table}#token={finished.token}", "[data-zone=result]"),
        (f"/t/{finished.table}/deals/1", "[data-review]"),
        (f"/t/{finished.table}/deals/1/turns/1", "[data-comparison]"),
        ("/puzzles", "[data-puzzles]"),
        (f"/t/{lobby.table}#token={lobby.token}", "[data-code]"),
        ("/", "[data-games]"),
        ("/today", "[data-streak]"),
        ("/progress", "[data-habit]"),
        ("/rules", "article"),
        ("/advice", "article"),
        ("/learn", "h1"),
        ("/games", "[data-games]"),
        ("/choose", "form"),
        ("/me", "[data-devices] .field"),
        (f"/c/{club.id}#key={club.state()['invitation']}", "form"),
    ]:
        phone.visit(path)
        audit(ready)
    (me := person_of(phone, site)).told("describe_me", name="Ela")
    club.add(me)
    for path, ready in [
        (f"/c/{club.id}", "[data-results]"),
        (f"/c/{club.id}/standings", "[data-meetings] p"),
        (f"/c/{club.id}/members", "[data-members]"),
        (f"/c/{club.id}/chat", "form"),
        ("/new", "form"),
    ]:
        phone.visit(path)
        audit(ready)
    for summary in page.locator("summary").all():
        summary.click()
    audit("details[open]")
    phone.sit(late).choose("9h")
    audit("[data-card]")
    phone.press(phone.action("chat"))
    audit("[data-zone=chat]")
    for item in range(7):
        page.locator("[data-action=menu]").click()
        page.locator("nav button").nth(item).click()
        audit("dialog[open]")
        page.keyboard.press("Escape")


def test_the_home_page_needs_under_200_kb(site, phones):
    phone, sizes = phones(language="pl", options={}), {}
    phone.page.on("requestfinished", lambda r: sizes.update({r.url: r.sizes()["responseBodySize"]}))
    phone.goto(phone.url, wait_until="networkidle")
    assert sum(address.endswith(".woff2") for address in sizes) == 2
    assert 100_000 < sum(sizes.values()) < 200_000
    script = next(PAGE.glob("assets/index-*.js"))
    assert site.http.get(f"/assets/{script.name}").headers["content-encoding"] == "gzip"
