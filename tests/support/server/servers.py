"""Real servers on loopback: one in a thread, whose cards a test can choose, or the command."""

import asyncio
import json
import secrets
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import fields
from functools import cache

import httpx
import sqlalchemy as sa
from websockets.sync.client import connect

from kalooki import View, choose_move
from kalooki.players import warm_up
from kalooki.server.compute.worker import Worker
from kalooki.server.compute.workers import Workers
from kalooki.server.http.settings import Settings
from kalooki.server.running import Server
from kalooki.server.sharing.addresses import listen_on
from kalooki.service.ports import ServiceConfig
from kalooki.store.database import Database
from kalooki.store.schema import outages
from kalooki.tables.playing import fair_dealer
from tests.support.server.ports import free_port
from tests.support.server.updates import in_full

KALOOKI = [sys.executable, "-m", "kalooki"]
# The flag that lets phones reach a `CommandServer`.
FOR_PHONES = "--public-url=http://home.test:{port}"
_WITH_FIXED_SECRETS = """
from kalooki.cli import main
from kalooki.shuffle import seed_key
from kalooki.tables import creating, playing
creating.new_secret, playing.new_secret = lambda: seed_key(1), lambda: seed_key(2)
main()
"""
# With phones, which all cut alike, its first two deals are the same in every run, and still fair.
SEEDED_KALOOKI = [sys.executable, "-c", _WITH_FIXED_SECRETS]


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


class Site:
    def __init__(self, port):
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False)

    def is_up(self):
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False

    def ask(self, request, /, **details):
        return self.http.post(f"/ui/{request}", json=details)

    def seat(self, table, token):
        return Seat(self, table, token)

    def person(self, name="Ala", **key):
        answer = self.http.post("/api/people", json={"name": name, **key})
        assert answer.status_code == 201, answer.text
        return Person(self, answer.json()["token"])

    def create(self, *players, name="Ala", **terms):
        answer = self.http.post(
            "/api/tables", json={"name": name, "seats": ["human", *players], **terms}
        )
        assert answer.status_code == 201, answer.text
        return self.seat(answer.json()["table"], answer.json()["token"])

    def join(self, table, name="Bartek"):
        answer = self.http.post(f"/api/tables/{table}/seats", json={"name": name})
        assert answer.status_code == 201, answer.text
        return self.seat(table, answer.json()["token"])

    def start(self, *players, pack=None, first=0, **terms):
        """A table whose first deal has begun. Returns its people."""
        people = [self.create(*players, **terms)]
        names = iter(["Bartek", "Celina", "Darek", "Ewa"])
        people += [
            self.join(people[0].table, next(names)) for player in players if player == "human"
        ]
        if pack:
            self.packs[people[0].table] = [(pack, first)]
        for person in people:
            assert person.post("ready", cut="cut").status_code == 200
        return people


class Seat:
    """One seat's side of the HTTP API; with no token, a spectator's."""

    def __init__(self, site, table, token=None):
        self.site, self.table, self.token = site, table, token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def get(self, path=""):
        return self.site.http.get(f"/api/tables/{self.table}{path}", headers=self.headers)

    def post(self, path, **body):
        address = f"/api/tables/{self.table}/{path}"
        return self.site.http.post(address, json=body, headers=self.headers)

    def ask(self, request, **details):
        """One of the page's own requests."""
        body = {"table": self.table, "token": self.token, **details}
        return self.site.http.post(f"/ui/{request}", json=body, headers=self.headers)

    def state(self):
        return self.get().json()

    def page(self):
        return self.ask("look").json()

    def move(self, *moves):
        for move in moves:
            answer = self.post("moves", number=self.state()["next_move"], move=move)
            assert answer.status_code == 200, answer.text
        return answer.json()

    def pass_turn(self):
        """Draw, and throw that card."""
        self.move("draw")
        return self.move(f"discard {self.page()['state']['drawn']}")

    def step(self, level="normal"):
        """Do whatever the table awaits of this seat. Returns the state that was seen."""
        state = self.state()
        view = state["view"]
        if state["status"] == "waiting":
            self.post("ready", cut="cut")
        elif state["status"] == "playing" and view["to_move"] == view["seat"]:
            self.post(
                "moves", number=state["next_move"], move=choose_move(View.from_json(view), level)
            )
        return state

    def socket(self, **options):
        return _socket(self.site, f"tables/{self.table}", {"token": self.token}, **options)


class Person:
    """One device of a person's, as a program or the page uses it."""

    def __init__(self, site, token):
        self.site, self.token, self.id = site, token, token.split("-")[1]
        self.headers = {"Authorization": f"Bearer {token}"}

    def call(self, method, path, **body):
        return self.site.http.request(method, path, json=body or None, headers=self.headers)

    def ask(self, request, /, **details):
        return self.site.http.post(f"/ui/{request}", json=details, headers=self.headers)

    def told(self, request, /, **details):
        """The answer to a request that must work."""
        answer = self.ask(request, **details)
        assert answer.is_success, answer.text
        return answer.json()

    def on(self, site):
        return Person(site, self.token)

    def at(self, table):
        return Seat(self.site, table, self.token)

    def create(self, *players, **terms):
        answer = self.call("POST", "/api/tables", seats=["human", *players], **terms)
        assert answer.status_code == 201, answer.text
        return self.at(answer.json()["table"])

    def join(self, table):
        answer = self.at(table).post("seats")
        assert answer.status_code == 201, answer.text
        return self.at(table)

    def listed(self, which="games", hold=(), forget=()):
        seats = self.told("my_seats", hold=hold, forget=forget, which=which)["seats"]
        return [seat["table"] for seat in seats]

    def another_device(self):
        return use_link(self.site, self.told("device_link"))

    def socket(self, kind, log_id, **more):
        greeting = {"token": None, "person": self.token, **more}
        return _socket(self.site, f"{kind}s/{log_id}", greeting)


def key_of(link):
    return link["url"].partition("#key=")[2]


def use_link(asker, link):
    """`asker` is a site, for a new browser, or a person whose device it was until now."""
    answer = asker.ask("use_link", key=key_of(link), secret=secrets.token_hex(24), kind="tablet")
    assert answer.is_success, answer.text
    return Person(getattr(asker, "site", asker), answer.json()["token"])


@contextmanager
def _socket(site, place, greeting, **options):
    address = f"ws://127.0.0.1:{site.port}/ui/{place}/socket"
    with connect(address, proxy=None, max_queue=None, **options) as socket:
        socket.send(json.dumps(greeting))
        yield socket


def hear(socket, wanted):
    """The first message that `wanted` accepts."""
    while True:
        known = getattr(socket, "last_state", None)
        message = in_full(json.loads(socket.recv(20)), known)
        socket.last_state = message.get("state", known)
        if wanted(message):
            return message


def finish(people, level="normal"):
    until(lambda: {person.step(level)["status"] for person in people} == {"finished"}, 120)
    return people[0].state()


@cache
def _processes():
    # At a lower priority, as a server's are, the tests' browsers would starve them.
    moves, *coaches = (Worker(niceness=0) for _ in range(3))
    moves.submit(warm_up, "normal")
    return moves, *coaches


class SharedWorkers(Workers):
    """All servers in this process compute in the same ones, as each takes seconds to start."""

    def __init__(self):
        super().__init__()
        self.moves, self.first_coach, self.second_coach = _processes()

    def _stop_processes(self):
        pass


class ThreadServer(Site):
    def __init__(self, database, **settings):
        self.packs, self.database, self.ahead = {}, database, settings.pop("ahead", 0)
        listener = listen_on("127.0.0.1", settings.get("port", 0))
        super().__init__(listener.getsockname()[1])
        own = {
            each.name: settings.pop(each.name)
            for each in fields(ServiceConfig)
            if each.name in settings
        }
        settings, self.workers = Settings(**{"rate_limit": False, **settings}), SharedWorkers()
        config = ServiceConfig(
            **{"dealer": self._deal, "clock": lambda: time.time() + self.ahead, **own}
        )
        self._server = Server(settings, Database(database), listener, self.workers, config)
        self.context = self._server.site
        self.service, self.store = self.context.service, self.context.store
        self._thread = threading.Thread(target=self._server.run)
        self._thread.start()
        until(self.is_up)

    def skip(self, days=0, seconds=0):
        """Moves the time that this server stores on."""
        self.ahead += days * 86_400 + seconds

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._server._loop).result(60)

    def look_at_the_time(self):
        """Does now what the server does every few seconds, and waits for all that falls due."""

        async def look():
            for _ in range(2):  # The first may find an earlier look still at work.
                await self._server.deadlines.check()
                await self._server.deadlines._waking
            self.store.has_news.set()

        self.run(look())

    def _deal(self, table, key):
        prepared = self.packs.get(table.id, [])[len(table.finished_deals) :]
        return prepared[0] if prepared else fair_dealer(table, key)

    def close(self):
        self.http.close()
        self._server.stop()
        self._thread.join()


def live_through(*sites, days=0, hours=0, seconds=0):
    """Time passes while these servers, on one database, keep running."""
    seconds += 86_400 * days + 3600 * hours
    with sites[0].store.database.connect() as connection:
        seen = sa.update(outages).where(outages.c.ended.is_(None))
        connection.execute(seen.values(began=int(time.time() + sites[0].ahead + seconds)))
    for site in sites:
        site.skip(seconds=seconds)
    with ThreadPoolExecutor() as together:
        list(together.map(ThreadServer.look_at_the_time, sites))


class LanServer(ThreadServer):
    """As with `--lan`, it answers to the name that phones use. It still listens on loopback."""

    def __init__(self, database, **settings):
        super().__init__(database, host="0.0.0.0", **settings)


class CommandServer(Site):
    def __init__(self, database, *flags, log=subprocess.DEVNULL, env=None, command=KALOOKI):
        super().__init__(free_port())
        flags = [flag.format(port=self.port) for flag in flags]
        self._command = [*command, "serve", f"--port={self.port}", f"--database={database}", *flags]
        self._log, self._env = log, env
        self.run()

    def run(self):
        self.process = subprocess.Popen(self._command, stderr=self._log, env=self._env)
        until(lambda: self.process.poll() is not None or self.is_up())
        assert self.process.poll() is None, "the server did not start"

    def kill(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.http.close()
        self.process.terminate()
        self.process.wait(30)
