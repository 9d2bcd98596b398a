"""A player's browser, used by tapping."""

import copy
import json
import os
import shutil
from contextlib import contextmanager
from datetime import datetime

from playwright.sync_api import expect, sync_playwright

from kalooki import View, choose_move
from kalooki.cards import Add, Discard, Draw, Lay, Swap, Take
from kalooki.notation import parse_step, split_steps
from tests.support.browser.history import MATCHES_DIALOGS, READY_TO_LEAVE
from tests.support.server.servers import until

_QUIET = ["background-networking", "component-update", "sync", "quic"]

# The same cards in every run. A cut is the only thing of 16 random bytes that the page asks for.
_CUT_ALIKE = """{
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = bytes => bytes.length === 16 ? bytes.fill(7) : random(bytes);
}"""

QUICK_AND_QUIET = {"speed": "instant", "sound": False}

expect.set_options(timeout=20_000)


def find_chromium(*preferred):
    usual = ("chromium", "chromium-browser", "google-chrome", "chromium-headless-shell")
    names = (os.environ.get("CHROMIUM", ""), *preferred, *usual)
    return next(filter(None, map(shutil.which, names)), None)


def launch(browser_type, program=None, *flags):
    # A name that is not loopback gets what a phone on the home network gets: no secure context.
    flags = [*flags, *(f"--disable-{name}" for name in _QUIET)]
    flags += [
        "--no-first-run",
        "--no-proxy-server",
        "--host-resolver-rules=MAP home.test 127.0.0.1, MAP *.trycloudflare.com 127.0.0.1",
    ]
    return browser_type.launch(executable_path=program or find_chromium(), args=flags)


@contextmanager
def chromium(program=None, *flags):
    with sync_playwright() as playwright:
        yield launch(playwright.chromium, program, *flags)


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Phone:
    """Plays by touch. It keeps the console's errors and any request to another origin.

    `pace` is the speed of the page's animations, which also time its guard against stray taps.
    """

    touch = True
    host, start = "home.test", ""

    def __init__(self, browser, port, size=(360, 640), options=None, pace=1, **settings):
        self.origin = f"http://{self.host}:{port}"
        self.url, self.faults, self.pace = self.origin + self.start, [], pace
        self.expected = []  # Parts of the faults that the test itself causes.
        items = self.storage_for(**settings).items()
        stored = [{"name": name, "value": value} for name, value in items]
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=self.touch,
            storage_state={"origins": [{"origin": self.origin, "localStorage": stored}]},
            **(options or {}),
        )
        self.context.add_init_script(_CUT_ALIKE)
        self.open_tab()

    @staticmethod
    def storage_for(person=None, **settings):
        items = {"settings": {**QUICK_AND_QUIET, **settings}}
        items |= {"person-token": person.token} if person else {}
        return {f"kalooki.{key}": json.dumps(value) for key, value in items.items()}

    def start_over(self, pace):
        """Forgets what an earlier test did, but for its storage."""
        self._screen.send("Page.resetNavigationHistory")
        self.url, self.expected, self.pace = self.origin + self.start, [], pace
        self.faults.clear()
        self.set_pace(pace)

    def open_tab(self):
        self.page, self._heard = self.context.new_page(), set()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        own = (self.origin, f"blob:{self.origin}", "data:")
        self.page.on("request", lambda r: r.url.startswith(own) or self.faults.append(r.url))
        self.page.on("websocket", self._note_socket)
        self._screen = self.context.new_cdp_session(self.page)
        self.set_pace(self.pace)
        return self

    def _note_socket(self, socket):
        socket.once("framereceived", lambda _: self._heard.add(socket.url.split("/")[-2]))

    def set_pace(self, pace):
        self._screen.send("Animation.setPlaybackRate", {"playbackRate": pace})

    def unexpected_faults(self):
        return [fault for fault in self.faults if not any(part in fault for part in self.expected)]

    def another_tab(self):
        return copy.copy(self).open_tab()

    def goto(self, address, **options):
        self.page.wait_for_function(READY_TO_LEAVE, arg=address)
        self.page.goto(address, **options)
        return self

    def reload(self):
        self.page.wait_for_function(READY_TO_LEAVE)
        self.page.reload()
        return self

    def back(self):
        self.page.wait_for_function(MATCHES_DIALOGS)
        self.page.go_back()
        return self

    def visit(self, path="/"):
        return self.goto(self.url + path)

    def come_to(self, seat):
        """Opens its table, and waits until nothing that happens there can be missed."""
        self._heard.discard(seat.table)
        self.visit(f"/t/{seat.table}#token={seat.token}")
        self.until(lambda: seat.table in self._heard)
        return self

    def until(self, condition):
        """The browser's events reach a test only while it is calling the browser."""
        return until(lambda: condition() or self.page.wait_for_timeout(0))

    def sit(self, seat):
        self.come_to(seat)
        expect(self.page.locator("[data-zone=hand], [data-zone=result]")).to_be_visible()
        self.settle()
        return self

    def zone(self, name):
        return self.page.locator(f"[data-zone={name}]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def card(self, card, chosen=False):
        return (
            self.zone("hand")
            .locator(f"[data-card='{card}'][aria-pressed={str(chosen).lower()}]")
            .first
        )

    def place(self, index):
        return self.zone("hand").locator("[data-card]").nth(index)

    def meld(self, number):
        return self.zone("table").locator("[data-meld]").nth(number - 1)

    def hand(self):
        return (
            self.zone("hand")
            .locator("[data-card]")
            .evaluate_all("all => all.map(c => c.dataset.card)")
        )

    def arranged_hand(self):
        """For comparing orders: the cards move once more when their groups arrive."""
        self.settle()
        return self.hand()

    def table(self):
        return (
            self.zone("table")
            .locator("[data-meld]")
            .evaluate_all("all => all.map(m => m.dataset.meld)")
        )

    def press(self, target):
        target.tap() if self.touch else target.click()

    def choose(self, *cards):
        for card in cards:
            self.press(self.card(card))

    def settle(self):
        expect(self.page.locator("main[aria-busy=true]")).to_have_count(0)

    def rest(self):
        """Wait until nothing glides, and everything takes taps."""
        self.page.wait_for_function(
            "() => !document.getAnimations().length && !document.querySelector('[data-guarded]')"
        )

    @contextmanager
    def in_one_moment(self):
        """Stops the page's animations, so that no guard against stray taps ends."""
        self.rest()
        self.set_pace(0)
        yield
        self.set_pace(self.pace)
        self.rest()

    def stop_the_clock(self):
        """No timer that the page sets from now on will end."""
        now = datetime.now()
        self.page.clock.set_fixed_time(now)
        self.page.clock.pause_at(now)

    def stray_tap(self, target):
        """A tap where the target is, whether or not it is ready for one."""
        self.page.touchscreen.tap(*middle(target))

    @contextmanager
    def offline(self):
        self.context.set_offline(True)
        yield
        self.context.set_offline(False)
        self.expected += ["net::ERR_", "WebSocket"]

    def store(self, **items):
        """Put things in the page's storage, as an earlier visit would have."""
        stored = {f"kalooki.{key}": json.dumps(value) for key, value in items.items()}
        self.page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
        return self

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def unfold_the_game(self):
        self.press(self.page.locator("[data-game] > summary"))
        return self

    def replace(self, name):
        self.press(self.action("stop-waiting"))
        self.press(self.button(f"Let the computer play for {name}"))

    def action(self, name):
        return self.page.locator(f"[data-action={name}]")

    def ask_for_the_record(self):
        self.press(self.action("menu"))
        self.press(self.action("record"))

    def shuffle_verdict(self):
        expect(self.zone("result")).to_be_visible()
        self.press(self.action("menu"))
        verdict = self.page.locator("dialog [data-fairness]").get_attribute("data-fairness")
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog")).to_have_count(0)
        return verdict

    def draw(self):
        self.press(self.zone("stock"))

    def take(self):
        self.press(self.zone("discard"))

    def lay(self, cards):
        self.choose(*cards)
        self.press(self.button("Meld"))

    def put(self, cards, number):
        self.choose(*cards)
        self.press(self.meld(number))

    def throw(self, card):
        self.choose(card)
        self.press(self.button("Discard"))

    def play(self, steps):
        """Make these steps, answering the page's questions about jokers and risky discards."""
        for step in map(parse_step, split_steps(steps)):
            match step:
                case Draw():
                    self.draw()
                case Take():
                    self.take()
                case Lay(pieces):
                    self.lay([str(piece.card) for piece in pieces])
                case Add(pieces, number):
                    self.put([str(piece.card) for piece in pieces], number)
                case Swap(cards, number):
                    self.put(list(map(str, cards)), number)
                case Discard(card):
                    self.throw(str(card))
            self.settle()
            self._answer(step)

    def _answer(self, step):
        if self.page.locator("[data-way]").count():
            wanted = "-".join(map(str, step.pieces))
            self.press(
                self.page.locator(
                    f"[data-way{'=' if isinstance(step, Lay) else '*='}'{wanted}']"
                ).first
            )
        elif isinstance(step, Discard) and self.button("Discard it").count():
            self.press(self.button("Discard it"))
        self.settle()

    def play_as_normal(self, seat):
        """If it is this seat's turn, make the computer's move by hand. Returns the state before."""
        state = seat.state()
        view = state["view"]
        if state["status"] == "playing" and view["to_move"] == view["seat"]:
            expect(self.page.locator(f"main[data-move='{state['next_move']}']")).to_be_visible()
            self.play(choose_move(View.from_json(view)))
        else:
            # Callers ask again at once, and would take the CPU from whoever is to move.
            self.page.wait_for_timeout(20)
        return state


class OwnComputer(Phone):
    """A browser on the computer that runs the server."""

    host = "127.0.0.1"
