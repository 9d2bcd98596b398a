"""Size, reach and accessibility."""

import gzip
from pathlib import Path

import pytest
from playwright.sync_api import expect

from kalooki.server.http.pages import PAGE
from tests.support.browser.scenes import late_table, lay_two_more, person_of, reviewed_deal
from tests.support.browser.targets import expect_in_view_and_big_enough
from tests.support.server.clubs import Club

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
# Describing each element that passes would take most of the time.
VIOLATIONS = """axe.run({
    rules: { "target-size": { enabled: true } },
    resultTypes: ["violations"],
}).then(results => results.violations)"""


@pytest.mark.parametrize("size", [(360, 640), (740, 360), (820, 1180), (1440, 900)])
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
def test_axe_finds_nothing_serious(site, phones, theme, language):
    phone = phones(theme=theme, language=language)
    page = phone.page

    def audit(ready):
        expect(page.locator(ready).first).to_be_visible()
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text("utf-8"))
        found = page.evaluate(VIOLATIONS)
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == [], page.url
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
        ("/new", "form"),
    ]:
        phone.visit(path)
        audit(ready)
    page.locator("summary").click()
    audit("details[open]")
    phone.sit(late).choose("9h")
    audit("[data-card]")
    for item in range(6):
        page.locator("header button").click()
        page.locator("nav button").nth(item).click()
        audit("dialog[open]")
        page.keyboard.press("Escape")


def test_the_whole_page_is_under_200_kb_compressed(site):
    files = [file for file in PAGE.rglob("*") if file.is_file() and file.suffix != ".gz"]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 200_000
    script = next(PAGE.glob("assets/index-*.js"))
    assert site.http.get(f"/assets/{script.name}").headers["content-encoding"] == "gzip"
