"""The page's two backends: a test starts a game on either, and opens a phone there.

Only a server's cards can be chosen, so a game for the pocket app begins on a server too. When a
phone comes to it, its log moves into that phone's storage, and the server hears no more of it.
"""

import json
from itertools import count

from kalooki.store.entries import Entries
from tests.support.browser.phones import QUICK_AND_QUIET, Phone
from tests.support.browser.pocket import PocketPhone, StoredSeat
from tests.support.server.servers import Seat, Site, until

_WRITE = """([store, rows]) => new Promise((done, failed) => {
    indexedDB.open("kalooki").onsuccess = ({ target }) => {
        const writing = target.result.transaction(store, "readwrite");
        if (!rows) writing.objectStore(store).clear();
        for (const [key, row] of rows ?? []) writing.objectStore(store).add(row, key);
        writing.oncomplete = () => done();
        writing.onabort = () => failed(writing.error);
        target.result.close();
    };
})"""
_SETTINGS = "JSON.parse(localStorage['kalooki.settings'] ?? '{}')"
# The page numbers its own questions upwards, and ignores the answers to others.
_QUESTIONS = count(-1, -1)


class ServerBackend(Site):
    def __init__(self, server, open_phone):
        self.port, self.url, self.http = server.port, server.url, server.http
        self.packs, self.phone = server.packs, open_phone


class PocketBackend(ServerBackend):
    def __init__(self, server, open_phone):
        super().__init__(server, open_phone)
        self._entries, self.holders = Entries(server.store.database), {}

    def seat(self, table, token):
        return MovingSeat(self, table, token)

    def move_in(self, table, phone):
        if table not in self.holders:
            rows = [
                [[table, version], [version, at, json.dumps(events)]]
                for version, at, events in self._entries.read(table)
            ]
            phone.page.evaluate(_WRITE, ["entries", rows])
            self.holders[table] = phone


class MovingSeat(Seat):
    """Once its game has moved, it is read from the phone's storage, and moves in its worker."""

    @property
    def _phone(self):
        return self.site.holders.get(self.table)

    def get(self, path=""):
        assert not self._phone, "the game has left the server"
        return super().get(path)

    def post(self, path, **body):
        assert not self._phone, "the game has left the server"
        return super().post(path, **body)

    def ask(self, request, **details):
        assert not self._phone, "the game has left the server"
        return super().ask(request, **details)

    def page(self):
        if not self._phone:
            return super().page()
        return StoredSeat(self._phone.page.evaluate, self.table, self.token).page()

    def state(self):
        return self.page()["state"] if self._phone else super().state()

    def move(self, *moves):
        if not self._phone:
            return super().move(*moves)
        for move in moves:
            number = self.state()["next_move"]
            question = {"table": self.table, "token": self.token, "number": number, "move": move}
            message = json.dumps({"id": next(_QUESTIONS), "request": "move", "question": question})
            self._phone.page.workers[-1].evaluate("data => void onmessage({ data })", message)
            until(lambda before=number: self.state()["next_move"] > before)
        return self.state()


class LentPhone(PocketPhone):
    def come_to(self, seat):
        seat.site.move_in(seat.table, self)
        return self.visit(f"/t/{seat.table}#token={seat.token}")


class WarmPockets:
    """Python takes seconds to start in a browser, so tabs are lent to one test after another."""

    def __init__(self, browser, port, pace):
        self._browser, self._port, self._pace = browser, port, pace
        self._spare, self._lent = {True: [], False: []}, []  # With a touch screen, and without.

    def lend(self, kind=Phone, size=(360, 640), pace=None, **settings):
        spare, kind = self._spare[kind.touch], type(kind.__name__, (LentPhone, kind), {})
        phone = spare.pop() if spare else self._start(kind)
        self._lent.append(phone)
        phone.__class__, phone.pace = kind, pace or self._pace
        phone.set_pace(phone.pace)
        phone.page.set_viewport_size({"width": size[0], "height": size[1]})
        phone.visit("/nothing").page.evaluate(_WRITE, ["seats", None])
        # The settings are all that the page keeps in memory from one screen to the next.
        before, settings = phone.page.evaluate(_SETTINGS), {**QUICK_AND_QUIET, **settings}
        phone.page.evaluate("localStorage.clear()")
        phone.store(settings=settings)
        return phone if before == settings else phone.reload()

    def take_back(self, sound):
        """Returns their faults. After a test that failed they may be in any state, and are shut."""
        lent, self._lent, faults = self._lent, [], []
        for phone in lent:
            if sound:
                self._spare[phone.touch].append(phone.visit("/nothing"))
            else:
                phone.context.close()
            faults += phone.unexpected_faults()
            phone.faults[:], phone.expected = [], []
        return faults

    def close(self):
        for phone in [*self._spare[True], *self._spare[False]]:
            phone.context.close()

    def _start(self, kind):
        phone = kind(self._browser, self._port).visit()
        # The home page makes the database.
        until(lambda: phone.page.evaluate("indexedDB.databases()"))
        return phone
