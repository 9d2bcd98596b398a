"""A new browser costs twice as much as loading the page, so phones are wiped and used again."""

from collections import defaultdict

# What a test does with these methods cannot all be undone.
_PATCHING = ("route", "add_", "on", "expose", "emulate", "grant", "new_", "set_", "close")
_FRESH_STORAGE = """stored => {
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, stored);
}"""


class SparePhones:
    """For the server at one port. A phone that a test has patched is not used again."""

    def __init__(self, browser, port):
        self._browser, self._port = browser, port
        self._spare, self._unpatched = defaultdict(list), set()

    def lend(self, kind, pace, size=(360, 640), **settings):
        if not (spare := self._spare[kind]):
            phone = kind(self._browser, self._port, size, pace=pace, **settings)
            self._watch(phone)
            return phone
        phone = spare.pop()
        phone.context.clear_cookies()
        phone.page.evaluate(_FRESH_STORAGE, phone.storage_for(**settings))
        phone.page.set_viewport_size({"width": size[0], "height": size[1]})
        phone.start_over(pace)
        self._unpatched.add(phone)
        return phone

    def take_back(self, phone):
        """False if it cannot be used again."""
        if phone not in self._unpatched or phone.page.is_closed():
            return False
        # A document of the same origin that runs no script.
        self._spare[type(phone)].append(phone.goto(f"{phone.origin}/livez"))
        return True

    def close(self):
        for phone in list(self._unpatched):
            phone.context.close()

    def _watch(self, phone):
        def noting(method):
            return lambda *more, **named: self._unpatched.discard(phone) or method(*more, **named)

        for part, names in (
            (phone.page, _PATCHING),
            (phone.context, _PATCHING),
            (phone.page.clock, ""),
        ):
            for name in dir(part):
                if name.startswith(names) and not name.startswith("_"):
                    setattr(part, name, noting(getattr(part, name)))
        self._unpatched.add(phone)
