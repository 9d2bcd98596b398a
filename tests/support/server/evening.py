"""A table in a service with no server, on a clock that the test moves."""

import asyncio
import contextlib
import inspect
import secrets

from kalooki import choose_move
from kalooki.log.errors import RequestError
from kalooki.people.devices import new_person
from kalooki.people.tokens import device_token
from kalooki.service.client import client_token
from kalooki.service.ports import ServiceConfig
from kalooki.service.requests import api, playing
from kalooki.service.service import Service
from kalooki.service.watching import watching
from kalooki.tables.events import TABLE
from tests.support.server.memory import InPlace, MemoryStore, run_and_settle, settled
from tests.support.server.updates import in_full


class Page(contextlib.AsyncExitStack):
    state = None

    def catch_up(self):
        """Takes in the messages that wait for it, and returns their types."""
        types = []
        while not self.watcher.dismissed and (message := self.watcher.next_message()):
            types.append(message["type"])
            self.state = in_full(message, self.state).get("state", self.state)
        return types

    def is_up_to_date(self):
        self.catch_up()
        watcher = self.watcher
        return watcher.dismissed or self.state == watcher.table.snapshot(watcher.seat)["state"]


async def open_page(service, table, token):
    """It stays open until its `aclose`."""
    page = Page()
    watch = watching(service, TABLE, table, token, lambda: None)
    page.watcher, _ = await page.enter_async_context(watch)
    return page


class Evening:
    """Its people are known by their tokens, which `tokens` lists in the order of their seats."""

    def __init__(self, *players, compute=None, dealer=None, **terms):
        self.loop, self.store = asyncio.new_event_loop(), MemoryStore()
        self.time, self.pages = 0, {}
        self._compute, self._dealer = compute or InPlace(), {"dealer": dealer} if dealer else {}
        self.restart()
        made = self.run(api.create_table(self.service, ["human", *players], "Ala", **terms))
        self.id, self.tokens = made["table"], [made["token"]]
        for _ in range(players.count("human")):
            self.tokens.append(self.run(api.take_seat(self.service, self.id, "Ola"))["token"])

    def restart(self):
        for token in list(self.pages):
            self.close_page(token)
        config = ServiceConfig(now=lambda: self.time, **self._dealer)
        self.service = Service(self.store, self._compute, config)

    def close(self):
        for token in list(self.pages):
            self.close_page(token)
        self.loop.close()

    def run(self, work):
        result = run_and_settle(self.loop, self.service, work)
        assert all(page.is_up_to_date() for page in self.pages.values())
        return result

    @property
    def table(self):
        cached = self.service.tables.by_id.get(self.id)
        return cached.table if cached else self.run(self.service.table(self.id))

    def ask(self, request, token, *arguments, at=None):
        """A person's token goes where the page puts it, and also where the request takes one."""
        given = [token] * ("token" in inspect.signature(request).parameters)

        async def as_client():
            client_token.set(token)
            return await request(self.service, at or self.id, *given, *arguments)

        return self.run(as_client())

    def new_person(self):
        secret = secrets.token_hex(24)
        made = self.run(self.service.people.create(lambda: new_person("Ola", secret, "phone", 0)))
        return device_token(made.latest.id, secret)

    def refusal(self, request, token, *arguments, at=None):
        """The problem's code, or None if the request was met."""
        try:
            self.ask(request, token, *arguments, at=at)
        except RequestError as error:
            return error.code

    def open_page(self, token):
        async def watch():
            self.pages[token] = await open_page(self.service, self.id, token)

        if token not in self.pages:
            self.run(watch())

    def close_page(self, token):
        async def close():
            await self.pages.pop(token).aclose()

        if token in self.pages:
            self.run(close())

    def wait(self, seconds):
        async def tick():
            for _ in range(seconds):
                cached = await self.service.tables.get(self.id)
                self.time += 1
                self.service.tables.update_presence(cached)
                await settled(self.service)

        self.run(tick())

    def act(self, token):
        """Do what the table awaits of this token's seat, if anything."""
        seat = self.ask(Service.visit, token).seat
        if seat not in (table := self.table).waiting_for:
            return False
        if table.status == "waiting":
            self.ask(playing.ready, token, "cut", None)
        else:
            move = choose_move(table.deal.view(seat), "normal")
            self.ask(playing.move, token, table.next_move, move)
        return True

    def play_until(self, done, tokens=None):
        while not done(self.table):
            assert any(self.act(token) for token in tokens or self.tokens), "the table is stuck"
