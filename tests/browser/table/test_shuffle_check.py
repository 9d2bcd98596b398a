"""The page's check of the shuffle accuses a server that cheats, and no other."""

import pytest
from playwright.sync_api import expect

from kalooki.service import cached_table
from kalooki.service.states import own_page_state
from tests.support.server.servers import finish


def verdict(phone):
    return phone.shuffle_verdict()


def in_the_lobby(phones, seat):
    return phones().visit(f"/t/{seat.table}#token={seat.token}")


@pytest.mark.parametrize(("lies", "found"), [(True, "wrong-cut"), (False, "uncut")])
def test_a_server_that_drops_the_cut_is_caught(site, phones, monkeypatch, lies, found):
    me, phone, sent = site.create("easy"), phones(), {}

    def swap_the_cut(route):
        body = route.request.post_data_json
        if lies:
            sent["cut"] = body["cut"]
        route.continue_(post_data=body | {"cut": "the server's own"})

    monkeypatch.setattr(cached_table, "own_page_state", lambda *told: own_page_state(*told) | sent)
    phone.page.route("**/ui/ready", swap_the_cut)
    phone.sit(me)
    finish([me])
    assert verdict(phone) == found


def test_a_cut_that_never_arrived_is_not_held_against_the_server(site, phones):
    host = site.create("human")
    guest = site.join(host.table)
    phone = in_the_lobby(phones, host)
    expect(phone.page.locator("[data-code]")).to_be_visible()
    with phone.offline():
        phone.press(phone.button("Deal the cards"))
        expect(phone.page.get_by_role("alert")).to_contain_text("The server does not answer")
    finish([host, guest])
    assert verdict(phone) == "uncut"


def test_nor_is_the_cut_of_a_seat_that_was_freed(site, phones):
    host = site.create("human")
    guest = site.join(host.table)
    phone = in_the_lobby(phones, guest)
    phone.expected.append("401")
    expect(phone.page.get_by_text("Waiting for Ala…", exact=True)).to_be_visible()
    assert host.ask("vacate", seat=1).is_success
    assert host.ask("add_computer", level="easy").is_success
    finish([host])
    assert verdict(phone) == "uncut"


def test_a_deal_that_i_saw_is_remembered_after_many_others(site, phones):
    me = site.create("easy")
    phone = phones().sit(me)
    finish([me])
    assert verdict(phone) == "fair"
    for _ in range(14):
        phone.sit(site.start("human")[0])
    assert verdict(phone.sit(me)) == "fair"
