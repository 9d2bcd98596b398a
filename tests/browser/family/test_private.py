"""A family's own server, from the owner's link to a guest at a table."""

from contextlib import closing

from playwright.sync_api import expect

from kalooki.store.people.owner_links import make_key
from tests.support.server.servers import LanServer


def test_the_owner_the_family_a_guest_and_a_stranger(phones, tmp_path):
    with closing(LanServer(str(tmp_path / "db"), private=True)) as site:

        def owners_link():
            return f"/owner#key={make_key(site.store.database, site.service.config.unix_time())}"

        def link_on(phone):
            link = phone.page.locator("input[readonly]").input_value()
            return link[link.index("/", 8) :]

        owner, member, guest, moved = everyone = [phones(port=site.port) for _ in range(4)]
        expect(guest.visit().page.locator("[data-private]")).to_be_visible()
        expect(guest.visit("/club").page.locator("[data-private]")).to_be_visible()
        owner.visit(link := owners_link()).press(owner.button("Go on"))
        owner.page.wait_for_url("**/club")
        owner.page.get_by_label("Your name").fill("Ala")
        owner.page.get_by_role("textbox").first.fill("Sunday cards")
        owner.press(owner.page.locator("form .primary"))
        member.visit(link_on(owner)).page.get_by_label("Your name").fill("Ola")
        member.press(member.page.locator("form .primary"))
        expect(member.page.get_by_label("Your name")).to_have_count(0)
        expect(member.page.locator("h1")).to_have_text("Sunday cards")
        member.press(member.link("Kalooki").first)
        member.press(member.link("Play with friends"))
        member.press(member.button("Create the table"))

        guest.expected.append("status of 403")
        expect(guest.visit(link).page.get_by_role("alert")).to_contain_text("has been used")
        guest.visit(link_on(member)).page.get_by_label("Your name").fill("Jan")
        guest.press(guest.button("Sit down"))
        expect(member.page.locator("main")).to_contain_text("Jan")
        member.press(member.button("Deal the cards"))
        expect(guest.zone("hand").locator("[data-card]")).to_have_count(13)
        guest.settle()
        expect(guest.visit().page.locator("[data-games] a")).to_have_count(1)
        expect(guest.action("play")).to_have_count(0)

        (tmp_path / "backups").touch()
        site.run(site.context.backups.look())
        moved.visit(owners_link()).press(moved.page.get_by_role("button", name="I am Ala"))
        expect(moved.page.locator("[data-club]")).to_contain_text("Sunday cards")
        moved.press(moved.link("The last backup failed"))
        expect(moved.page.get_by_role("alert")).to_contain_text("backups")
        expect(moved.page.locator("[data-status=people]")).to_contain_text("3")
        for phone in everyone:
            phone.goto(f"{phone.origin}/livez")
