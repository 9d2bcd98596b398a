"""The main path in the engines of Safari and Firefox."""

import subprocess

import pytest

from kalooki import View, choose_move
from kalooki.cards import Add, Discard, Draw, Lay, Swap, Take
from kalooki.notation import parse_move
from tests.support.browser.pocket import StoredSeat
from tests.support.browser.webdrivers import Window, firefox, webkit
from tests.support.server.servers import KALOOKI, until

# Selenium's WebKit driver calls Selenium in a way that Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture(params=[webkit, firefox])
def window(request, site, tmp_path):
    with request.param(tmp_path) as browser:
        yield Window(browser, site)


def change_settings(window):
    window.visit()
    window.click("[data-action=settings]")
    ticked = window.find("dialog [type=checkbox]").is_selected()
    window.click("dialog [type=checkbox]")
    window.click("dialog option[value=instant]")
    window.click("dialog option[value=en]")
    window.visit()
    window.click("[data-action=settings]")
    assert window.find("dialog [type=checkbox]").is_selected() != ticked
    assert window.find("dialog option[value=instant]").is_selected()


def make(window, step):
    match step:
        case Draw():
            window.click("[data-zone=stock]")
        case Take():
            window.click("[data-zone=discard]")
        case Lay(pieces):
            window.choose(*(piece.card for piece in pieces))
            window.click("//button[normalize-space()='Meld']")
        case Add(pieces, number):
            window.choose(*(piece.card for piece in pieces))
            window.click(f"(//*[@data-meld])[{number}]")
        case Swap(cards, number):
            window.choose(*cards)
            window.click(f"(//*[@data-meld])[{number}]")
        case Discard(card):
            window.choose(card)
            window.click("[data-action=discard]")
    window.settle()
    if window.all("[data-way]"):
        window.click(f"[data-way*='{'-'.join(map(str, step.pieces))}']")
    elif window.all("[data-action=confirm]"):
        window.click("[data-action=confirm]")


def awaited(seat, since):
    """The state, once the seat is to move again or the deal is over."""

    def state():
        now = seat.state()
        mine = now["status"] != "playing" or now["view"]["to_move"] == 0
        return mine and now["next_move"] > since and now

    return until(state)


def play_deal(window, seat):
    moves, number = [], -1
    while (state := awaited(seat, number))["status"] == "playing":
        number = state["next_move"]
        window.find(f"[data-move='{number}']")
        moves.append(choose_move(View.from_json(state["view"])))
        for step in parse_move(moves[-1]):
            make(window, step)
    mine = [past["turn"] for past in state["view"]["history"] if past["seat"] == 0]
    assert "; ".join(mine) == "; ".join(moves)
    window.find("[data-zone=result]")
    return moves


def test_a_changed_setting_a_whole_deal_and_its_record(site, window, tmp_path):
    seat = site.start("easy")[0]
    change_settings(window)
    window.visit()
    window.click("[data-action=play]")
    window.find("[data-zone=hand] [data-card]")

    window.visit(f"/t/{seat.table}#token={seat.token}")
    assert "meld" in str(play_deal(window, seat))
    window.click("[data-action=menu]")
    window.click("[data-action=record]")
    record = seat.get("/record").content
    (saved,) = until(lambda: [f for f in tmp_path.glob("*.txt") if f.read_bytes() == record])
    assert subprocess.run([*KALOOKI, "replay", saved]).returncode == 0


def test_a_whole_deal_in_the_pocket_app(host, window, tmp_path):
    def evaluate(expression):
        return window.browser.execute_script(f"return {expression}")

    window.site = host
    window.visit()
    window.click("[data-action=settings]")
    window.click("dialog option[value=instant]")
    window.click("dialog option[value=en]")
    window.find("html[data-pocket=ready] [data-kept=true]")
    host.close()
    # WebDriver's own reload is a forced one, which passes the service worker by.
    window.goto("about:blank")
    window.visit("/choose")
    window.click("[value=expert]")
    window.visit()
    window.click("[data-action=play]")
    window.find("[data-zone=hand] [data-card]")
    play_deal(window, StoredSeat(evaluate))
    window.click("[data-action=menu]")
    window.click("[data-action=record]")
    (saved,) = until(lambda: [f for f in tmp_path.glob("kalooki-*.txt") if f.stat().st_size])
    assert subprocess.run([*KALOOKI, "replay", saved]).returncode == 0
