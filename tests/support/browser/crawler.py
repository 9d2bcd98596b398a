"""Finds a screen's controls, and those that they reveal, and uses each as a person would."""

import hashlib
import json
import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Error

from tests.support.browser.history import READY_TO_LEAVE

EYES = Path(__file__).with_suffix(".js")
# Seconds to wait for an effect: at first, and before a control is called dead.
GLANCE, PATIENCE = 0.6, 5
TYPED = {"text", "search", "textarea", "email", "url", "password"}


@dataclass
class Scene:
    """Where a crawl starts: an address, what the browser has stored, and what is done there."""

    address: str
    stored: dict = field(default_factory=dict)
    then: Callable = lambda phone: None


class SharedNames:
    """A set of names that several processes add to."""

    def __init__(self, folder):
        self._folder = folder
        folder.mkdir(exist_ok=True)

    def add(self, name):
        self._file(name).touch()

    def __contains__(self, name):
        return self._file(name).exists()

    def _file(self, name):
        return self._folder / hashlib.sha256(name.encode()).hexdigest()


def screen_of(address):
    return re.sub(r"(?<=^/./)[^/]+|\d+", "*", address)


class Crawler:
    """`stage` makes the scene anew. A link is followed unless it leads to one of `screens`.

    Controls are tried one after another, since starting over is slow. So one that seems dead is
    tried again from the start: the last control may have done its work for it.

    Dialogs and headers recur on many screens. `proven` names those of their controls that have
    worked and revealed no others; crawlers that share it do not try them again.
    """

    def __init__(self, phone, stage, screens=(), proven=None):
        self.phone, self.page, self.stage = phone, phone.page, stage
        self.screens, self.proven = screens, set() if proven is None else proven
        self.used, self.faults = [], {}
        self._routes, self._untried, self._outside = {}, [], 0
        self.page.add_init_script(path=EYES)
        for event in ("download", "filechooser", "popup"):
            self.page.on(event, self._note_outside)

    def crawl(self):
        """What is wrong, for each control that does not work."""
        self.phone.visit()
        self._stored = {"kalooki.settings": self.page.evaluate("localStorage['kalooki.settings']")}
        self._restart()
        self._discover(())
        while self._untried:
            near = [name for name in self._untried if name in self._seen["controls"]]
            self._try((near or self._untried)[0])
        return {" → ".join(self._routes[name][0]): why for name, why in self.faults.items()}

    def _try(self, name):
        self._untried.remove(name)
        if name in self.proven and self.used:
            return
        route, trail = self._routes[name]
        fault = "was not found again"
        if not (self._approach(route) and self._use(name, GLANCE) is None):
            # It may have turned up only thanks to earlier controls, which the trail repeats.
            for way in dict.fromkeys([route, trail]):
                self._restart()
                if self._follow(way):
                    fault = self._use(name, PATIENCE)
                    break
            if fault:
                self.faults[name] = fault
                return
        self.used.append(name)
        if not self._discover(route) and " > " in name:
            self.proven.add(name)
        self._evaluate("crawler.putBack()")

    def _restart(self):
        scene = self.stage()
        stored = {f"kalooki.{key}": json.dumps(value) for key, value in scene.stored.items()}
        self.page.wait_for_function(READY_TO_LEAVE)
        # From another address, since going to the same one with a fragment would not reload.
        self.page.evaluate(
            "stored => { sessionStorage.restart = stored; history.replaceState(null, '', '/-') }",
            json.dumps(self._stored | stored),
        )
        self.phone.context.clear_cookies()
        self.phone.goto(self.phone.url + scene.address, wait_until="networkidle", timeout=200_000)
        scene.then(self.phone)
        self._trail = ()
        self._start = self._survey()

    def _survey(self):
        self._seen = self._evaluate("crawler.survey()")
        return self._seen

    def _in_scene(self):
        """False once the game has moved on, the language has changed or a known screen is open."""
        now, start = self._seen, self._start
        if now["address"] != start["address"] and screen_of(now["address"]) in self.screens:
            return False
        return (now["language"], now["move"]) == (start["language"], start["move"])

    def _discover(self, route):
        """Note the controls that are new. Returns whether there were any."""
        found = self._seen["controls"] if self._in_scene() else []
        new = [name for name in found if name not in self._routes]
        self._routes |= {name: ((*route, name), (*self._trail, name)) for name in new}
        self._untried[:0] = [name for name in new if name not in self.proven]
        return bool(new)

    def _approach(self, route):
        """Come to the route's last control by the shortest way from here."""
        while self._in_scene():
            steps = [at for at, name in enumerate(route) if name in self._seen["controls"]]
            if steps:
                return self._follow(route[steps[-1] :], GLANCE)
            if not self._seen["dialog"] or self._trail[-3:] == ("Escape",) * 3:
                break
            self._use("Escape", GLANCE)
        self._restart()
        return self._follow(route, GLANCE)

    def _follow(self, route, patience=PATIENCE):
        for step, following in pairwise(route):
            self._use(step, GLANCE)
            if following != "Escape" and not self._aim(following, patience):
                return False
        return True

    def _aim(self, name, patience=0):
        return self._evaluate("([name, ms]) => crawler.aim(name, ms)", [name, patience * 1000])

    def _use(self, name, patience):
        """Returns what is wrong with the control, or None if it had an effect."""
        self._trail += (name,)
        if name == "Escape":
            self.page.keyboard.press(name)
            fault = None
        elif not (aim := self._aim(name, patience)):
            fault = "was not found again"
        elif not aim["point"]:
            fault = "is covered by something else"
        else:
            outside = self._outside
            self._operate(aim.get("type"), aim["point"])
            fault = None if self._has_effect(outside, patience) else "has no effect"
        self._evaluate("crawler.release()")
        self._survey()
        return fault

    def _operate(self, kind, point):
        if kind not in {*TYPED, "select-one", "number", "range"}:
            self.page.touchscreen.tap(*point)
            return
        control = self.page.evaluate_handle("crawler.control").as_element()
        if kind in TYPED:
            control.type("Ola")
        elif kind == "select-one":
            control.select_option(index=control.evaluate("s => (s.selectedIndex + 1) % s.length"))
        else:
            highest = control.evaluate("input => input.value === input.max")
            control.press("ArrowDown" if highest else "ArrowUp")

    def _has_effect(self, outside, patience):
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            try:
                if self.page.evaluate("crawler.changed(100)") or self._outside > outside:
                    return True
            except Error as error:
                if "navigation" not in error.message:
                    raise
                self.page.wait_for_load_state()
                return True
        return False

    def _evaluate(self, script, argument=None):
        """A control may replace the page a while after it was used."""
        try:
            return self.page.evaluate(script, argument)
        except Error as error:
            if "navigation" not in error.message:
                raise
            self.page.wait_for_function("window.crawler && document.readyState === 'complete'")
            return self._evaluate(script, argument)

    def _note_outside(self, _):
        self._outside += 1
