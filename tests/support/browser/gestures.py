"""Playing without taps: by dragging, and by keys."""

from tests.support.browser.phones import Phone, middle

BARE_SPOT = """felt => {
    const { left, right, top, bottom } = felt.getBoundingClientRect();
    const isBare = (x, y) => document.elementFromPoint(x, y).closest("[data-drop]") === felt;
    for (let y = bottom - 4; y > top; y -= 8)
        for (let x = right - 12; x > left; x -= 8) if (isBare(x, y)) return [x, y];
}"""


class Dragging(Phone):
    """Plays by dragging alone, with a mouse."""

    touch = False

    def drag(self, source, target, bare=False):
        self.rest()
        source.hover()
        self.page.mouse.down()
        self.page.mouse.move(*self._point(target, bare), steps=3)
        self.page.mouse.up()
        self._let_go()

    def _let_go(self):
        """The page ignores a click for 50 ms after a drop. This timer ends after that one."""
        self.page.evaluate("new Promise(done => setTimeout(done, 60))")

    def _point(self, target, bare):
        if isinstance(target, tuple):
            return target
        return tuple(target.evaluate(BARE_SPOT)) if bare else middle(target)

    def gap(self, cards_before):
        """A point between two cards of the hand, or just past the last."""
        self.rest()
        cards = self.zone("hand").locator("[data-card]")
        past = cards_before == cards.count()
        box = cards.nth(cards_before - past).bounding_box()
        return box["x"] + (box["width"] + 1.5 if past else -1), box["y"] + box["height"] / 2

    def draw(self):
        self.drag(self.zone("stock"), self.zone("hand"))

    def take(self):
        self.drag(self.zone("discard"), self.zone("hand"))

    def choose(self, *cards):
        for card in cards:
            self.drag(self.card(card), self.zone("table"), bare=True)

    def lay(self, cards):
        self.choose(*cards[:3])
        for card in cards[3:]:
            self.settle()
            self.drag(self.card(card), self.meld(len(self.table())))

    def put(self, cards, number):
        if len(cards) > 1:
            self.choose(*cards)
        self.drag(self.card(cards[0], chosen=len(cards) > 1), self.meld(number))

    def throw(self, card):
        self.drag(self.card(card), self.zone("discard"))


class FingerDragging(Dragging):
    touch = True

    def drag(self, source, target, bare=False):
        self.rest()
        source.tap(trial=True)
        start, end = self._point(source, False), self._point(target, bare)
        for kind, points in [("Start", [start]), ("Move", [end]), ("Move", [end]), ("End", [])]:
            # A finger that lifts at speed is a fling, and the browser then ignores the next tap.
            self.page.wait_for_timeout(0 if points else 100)
            touches = [{"x": x, "y": y} for x, y in points]
            self._screen.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
            )
        self._let_go()


class Typing(Phone):
    """Plays with Tab, the arrows and Enter alone."""

    touch = False

    def press(self, target):
        next_key = """target => {
            const here = document.activeElement;
            if (here === target) return "Enter";
            // Tab stops at only one card, and would pass to and fro over any other.
            const stop = target.closest("[data-zone=hand]")?.querySelector("[tabindex='0']");
            const goal = (target.dataset.card && !here.dataset.card && stop) || target;
            const ahead = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
            if (target.dataset.card && here.dataset.card) return ahead ? "ArrowRight" : "ArrowLeft";
            return ahead ? "Tab" : "Shift+Tab";
        }"""
        for _ in range(60):
            # It is found anew each time, as a card that changes its group is a new element.
            key = target.evaluate(next_key)
            self.page.keyboard.press(key)
            if key == "Enter":
                return
        raise AssertionError(f"the keyboard cannot reach {target}")
