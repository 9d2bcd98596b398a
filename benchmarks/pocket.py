"""The pocket app's size, start, answers and memory, in Chromium on a CPU slowed four times.

Chromium's own throttling leaves workers at full speed, so its processes are instead stopped
after each millisecond, for as long as it takes to slow a loop in the worker at least four times.
"""

import argparse
import contextlib
import json
import multiprocessing
import shutil
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Page, expect

from benchmarks.solver import SLOWEST
from benchmarks.support.figures import spread_ms
from kalooki import View, choose_move
from kalooki.notation import split_steps
from tests.support.browser.phones import Phone, chromium
from tests.support.browser.pocket import FileHost, PocketPhone, build, start_game

SLOWDOWN = 4.0

_PYODIDE = Path(__file__).parent.parent / "web/node_modules/pyodide"
_BARE = {
    "index.html": """<link rel="icon" href="data:,"><script>
        new Worker("bare.js", { type: "module" }).onmessage = () => document.title = "ready"
        </script>""",
    "bare.js": """import { loadPyodide } from "./pyodide.mjs";
        loadPyodide().then(() => postMessage(0));""",
}
_WHEN = """selector => new Promise(shown => {
    const look = () => document.querySelector(selector) || document.title === selector
        ? shown(performance.now()) : setTimeout(look, 10);
    look();
})"""
_SPIN = """() => {
    let [start, sum] = [performance.now(), 0];
    for (let i = 0; i < 2e8; i++) sum = (sum + i) | 0;
    return performance.now() - start + sum * 0;
}"""
# Speaks to the app's worker as its page does, under numbers that the page never reaches.
_TAP_THE_WORKER = """
let number = 1e6;
window.Worker = class extends Worker {
    constructor(...given) { super(...given); window.service = this; }
};
window.ask = (request, question, wanted = () => true) => new Promise(answered => {
    const [id, start] = [number++, performance.now()];
    service.addEventListener("message", function hear({ data }) {
        const heard = typeof data === "string" ? JSON.parse(data) : {};
        if (heard.id !== id || !wanted(heard.update)) return;
        service.removeEventListener("message", hear);
        service.postMessage(JSON.stringify({ id, request: "stop" }));
        answered({ ...heard, seconds: (performance.now() - start) / 1000 });
    });
    service.postMessage(JSON.stringify({ id, request, question }));
});
window.myTurnAfter = (request, seat, question, number) => {
    void ask(request, { ...seat, ...question });
    // A move's update has only what it changed, so it has no status while play goes on.
    return ask("watch", seat, ({ state: { view, next_move, status = "playing" } }) =>
        view && next_move > number && (status !== "playing" || view.to_move === 0));
};
"""
_MEMORY = """
import json, pyodide_js, kalooki
from kalooki.players import backend
for position in json.loads(positions):
    for source in ("draw", "take"):
        kalooki.solve(kalooki.Position.from_json(position), source)
pyodide_js._module.HEAPU8.length + backend.current().memory_bytes
"""


def _hold_back(ids: list[int], stop: float, begun: Any, done: Any) -> None:
    processes = [psutil.Process(each) for each in ids]
    begun.set()
    while not done.is_set():
        for step, pause in ((psutil.Process.suspend, stop), (psutil.Process.resume, 0.001)):
            for process in processes:
                with contextlib.suppress(psutil.NoSuchProcess):
                    step(process)
            time.sleep(pause)


@contextlib.contextmanager
def slowed(stop: float) -> Iterator[None]:
    """The pages and workers of the browser that this program started, `stop` seconds at a time."""
    ours = psutil.Process().children(recursive=True)
    ids = [each.pid for each in ours if "--type=renderer" in " ".join(each.cmdline())]
    context = multiprocessing.get_context("spawn")
    begun, done = context.Event(), context.Event()
    holder = context.Process(target=_hold_back, args=(ids, stop, begun, done))
    holder.start()
    try:
        assert begun.wait(60)
        time.sleep(1)  # For whatever the page is still doing after its start.
        yield
    finally:
        done.set()
        holder.join()


def slowdown(page: Page, stop: float) -> float:
    """The best of several runs each way, so that a busy moment cannot pass for a slow CPU."""

    def spin_ms() -> float:
        return min(page.workers[-1].evaluate(_SPIN) for _ in range(5))

    quick = spin_ms()
    with slowed(stop):
        slow = spin_ms()
    return slow / min(quick, spin_ms())


def calibrated_stop(page: Page) -> float:
    """The stop that came nearest to the wanted slowdown from above."""
    stop, enough = 0.003, []
    for _ in range(6):
        if (reached := slowdown(page, stop)) >= SLOWDOWN:
            enough.append((reached, stop))
            if reached <= 1.1 * SLOWDOWN:
                break
        # The time added is in proportion to the stop. Aiming a little over allows for noise.
        stop *= min(2, (1.04 * SLOWDOWN - 1) / max(reached - 1, 0.1))
    if not enough:
        raise SystemExit(f"a worker was slowed only {reached:.2f} times, so nothing was timed")
    reached, stop = min(enough)
    print(f"stops of {stop * 1000:.2f} ms slow a worker {reached:.2f} times (target 4)")
    return stop


def first_visit(phone: PocketPhone, host: FileHost) -> None:
    shown = threading.Event()
    host.before = lambda path: path.endswith("sw.js") and shown.wait(60)
    Phone.visit(phone)
    expect(phone.page.locator("[data-action=play]")).to_be_visible()
    phone.page.evaluate("document.fonts.ready.then(() => {})")
    needed = host.compressed_bytes(held_back="sw.js")
    print(f"the home page, in Polish: {needed / 1000:.0f} KB (target 200)")
    shown.set()
    phone.ready()
    print(f"in all: {host.compressed_bytes() / 1e6:.2f} MB (target 8.5)")


def start_ms(page: Page, awaited: str) -> float:
    page.reload(wait_until="commit")
    return page.evaluate(_WHEN, awaited)


def later_starts(phone: PocketPhone, times: int, stop: float) -> None:
    start_game(phone)
    address, page, ours, bare = phone.page.url, phone.page, [], []
    for _ in range(times):
        page.goto(phone.url.replace("#", "bare/"))
        page.evaluate(_WHEN, "ready")
        with slowed(stop):
            bare.append(start_ms(page, "ready"))
        page.goto(address)
        phone.ready()
        with slowed(stop):
            ours.append(start_ms(page, "[data-zone=hand] [data-card]"))
    ours_ms, bare_ms = statistics.median(ours), statistics.median(bare)
    print(f"a later start, to the cards of a saved game: {ours_ms:.0f} ms")
    print(f"baseline, bare Pyodide: {bare_ms:.0f} ms; ratio {ours_ms / bare_ms:.2f} (target 1.5)")


def play(page: Page, drafts: list[float], turns: list[float]) -> None:
    """One deal. The expert's turn runs from my discard until both of its moves are stored."""

    def call(function: str, *arguments: object) -> Any:
        return page.evaluate(f"given => {function}(...given)", list(arguments))

    made = call("ask", "create_table", {"name": "Ala", "seats": ["human", "expert"]})["answer"]
    seat = {"table": made["table"], "token": made["token"]}
    call("myTurnAfter", "ready", seat, {"cut": "", "commitment": None}, -1)
    while (state := call("ask", "look", seat)["answer"]["state"])["status"] == "playing":
        view, number = state["view"], state["next_move"]
        move = choose_move(View.from_json(view))
        steps = [] if move == "draw" else split_steps(move)
        position = {"hand": view["hand"], "melds": view["table"], "rules": view["rules"]}
        position |= {"opened": view["opened"][0], "drawn": view["phase"] == "play"}
        position |= {"top": view["discards"][-1], "cards": [], "put": False, "onto": None}
        for count in range(len(steps)):
            verdict = call("ask", "draft", {**position, "steps": steps[:count]})
            assert verdict["answer"]["drafts"], verdict
            drafts.append(verdict["seconds"])
        heard = call("myTurnAfter", "move", seat, {"number": number, "move": move}, number)
        if heard["update"]["state"]["next_move"] > number + 1:
            turns.append(heard["seconds"])


def measure(phone: PocketPhone, host: FileHost, turn_count: int, starts: int) -> None:
    page = phone.page
    page.add_init_script(_TAP_THE_WORKER)
    first_visit(phone, host)
    stop = calibrated_stop(page)
    later_starts(phone, starts, stop)
    phone.visit()
    drafts: list[float] = []
    turns: list[float] = []
    with slowed(stop):
        while len(turns) < turn_count:
            play(page, drafts, turns)
    print(f"{len(drafts)} verdicts on drafts: {spread_ms(drafts)} (target 99% 50)")
    print(f"{len(turns)} turns of the expert: {spread_ms(turns)} (target 99% 1000)")
    print(f"measured again, the slowdown is {slowdown(page, stop):.2f} times")
    code = f"positions = {json.dumps(SLOWEST.read_text('utf-8'))}\n{_MEMORY}"
    memory = page.workers[-1].evaluate("code => python.runPython(code)", code)
    print(f"WebAssembly memory after the worst known position: {memory / 1e6:.0f} MB (target 256)")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=300)
    parser.add_argument("--starts", type=int, default=3)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        app = build(Path(scratch))
        shutil.copytree(_PYODIDE, app / "bare")
        for name, text in _BARE.items():
            (app / "bare" / name).write_text(text, "utf-8")
        with contextlib.closing(FileHost(app)) as served:
            measure(
                PocketPhone(browser, served.port, language="pl"), served, asked.turns, asked.starts
            )
