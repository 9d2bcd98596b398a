"""How many taps a turn takes, and how smoothly the computer's turns are shown."""

import statistics
import tempfile
from collections import defaultdict
from contextlib import closing
from typing import Any

from playwright.sync_api import Locator, expect

from benchmarks.support.figures import percentile
from kalooki import View, choose_move
from kalooki.cards import Lay
from kalooki.notation import parse_step, split_steps
from kalooki.shuffle import seed_key, shuffled_pack
from tests.support.browser.phones import Phone, chromium
from tests.support.server.servers import LanServer, Seat, until

DEALS = 20
_MELD_GROUPS = """all => all.map(group =>
    [...group.querySelectorAll("[data-card]")].map(card => card.dataset.card).sort())"""
# The time between frames, by whether another seat's turn is being shown.
_FRAMES = """() => {
    window.gaps = { moving: [], still: [] };
    const note = before => requestAnimationFrame(now => {
        const kind = document.querySelector("[data-seat][aria-current=true]") ? "moving" : "still";
        if (before) gaps[kind].push(now - before);
        note(now);
    });
    note();
}"""


class Counting(Phone):
    """It makes the moves of `normal`, with Lay all wherever that lays the same melds."""

    taps = 0

    def press(self, target: Locator) -> None:
        self.taps += 1
        super().press(target)

    def play_move(self, move: str) -> None:
        steps = [step.strip() for step in split_steps(move)]
        if steps[0] == "take":
            self.play(steps.pop(0))
        melds = [step for step in map(parse_step, steps) if isinstance(step, Lay)]
        wanted = sorted(sorted(str(piece.card) for piece in meld.pieces) for meld in melds)
        groups = self.page.locator("[data-group=meld]").evaluate_all(_MELD_GROUPS)
        are_first = all(step.startswith("meld") for step in steps[: len(melds)])
        # Later steps name melds by their numbers, so the order must not matter.
        is_plain = len(melds) == 1 or not any(" to " in step or " in " in step for step in steps)
        if are_first and is_plain and sorted(groups) == wanted and self.action("lay-all").count():
            self.press(self.action("lay-all"))
            self.settle()
            steps = steps[len(melds) :]
        self.play("; ".join(steps))


def deal(site: LanServer, seed: int, *players: str) -> Seat:
    return site.start(*players, pack=shuffled_pack(seed_key(seed), 2))[0]


def my_turn(phone: Phone, me: Seat) -> dict[str, Any] | None:
    """The state once it is my move on screen, or None at the deal's end."""
    until(lambda: (view := me.state()["view"])["phase"] == "over" or view["to_move"] == 0)
    if (state := me.state())["status"] != "playing":
        return None
    expect(phone.page.locator(f"main[data-move='{state['next_move']}'] .acting")).to_be_visible()
    phone.settle()
    return state


def count_taps(browser: Any, site: LanServer, arranged: bool) -> None:
    phone, taps = Counting(browser, site.port, pace=20, arrangeHand=arranged), defaultdict(list)
    for seed in range(DEALS):
        phone.sit(me := deal(site, seed, "normal"))
        while state := my_turn(phone, me):
            view = state["view"]
            phone.taps *= view["phase"] == "play"
            phone.play_move(move := choose_move(View.from_json(view)))
            if "meld" in move and not view["opened"][0]:
                taps["an opening"].append(phone.taps)
            elif move.startswith("discard"):
                taps["a plain turn"].append(phone.taps)
    for kind, counts in taps.items():
        name = kind if arranged else f"baseline, not arranged: {kind}"
        median, most = statistics.median(counts), max(counts)
        print(f"{name}: median {median} taps, at most {most}, of {len(counts)}")


def time_frames(browser: Any, site: LanServer) -> None:
    phone = Phone(browser, site.port, speed="normal", sound=True)
    phone.sit(me := deal(site, 3, *["normal"] * 4))
    phone.context.new_cdp_session(phone.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    phone.page.evaluate(_FRAMES)
    for _ in range(6):
        while state := my_turn(phone, me):
            phone.play(move := choose_move(View.from_json(state["view"])))
            if move != "draw":
                break
        # Within the page, since the test's own polling would take the processor from it.
        phone.page.wait_for_timeout(1000)
        done = "() => !document.querySelector('[data-seat][aria-current=true]')"
        phone.page.wait_for_function(done, polling=1000, timeout=60_000)
    gaps = phone.page.evaluate("gaps")
    for name, kind in (("the computer's turns", "moving"), ("baseline: my own turns", "still")):
        share = sum(gap < 20 for gap in gaps[kind]) / len(gaps[kind])
        high = percentile(gaps[kind], 0.95)
        print(f"{name}: {share:.1%} of {len(gaps[kind])} frames under 20 ms; 95% {high:.1f} ms")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(LanServer(f"{folder}/db")) as server,
        chromium() as opened,
    ):
        time_frames(opened, server)
        for is_arranged in (True, False):
            count_taps(opened, server, is_arranged)
