"""Play that goes on through failures, and the proof that it lost nothing."""

import threading
import time

import httpx

from kalooki import View, choose_move
from kalooki.cards import move_text, moves_of
from kalooki.records import read_record
from tests.support.server.servers import Seat


class Players(threading.Thread):
    """Plays match after match. Each person talks to the first of `sites` that answers them."""

    def __init__(self, sites, tables):
        super().__init__(daemon=True)
        self.sites, self.acknowledged, self.times, self.faults = sites, [], [], []
        self.playing, self.finished = [], []
        self.enough, self._tables = threading.Event(), tables

    def run(self):
        try:
            while self.playing or not self.enough.is_set():
                if len(self.playing) < self._tables and not self.enough.is_set():
                    self._seat_a_table()
                for people in list(self.playing):
                    if {self._step(person, seat) for seat, person in enumerate(people)} == {
                        "finished"
                    }:
                        self.playing.remove(people)
                        self.finished.append(people)
        except Exception as fault:
            self.faults.append(fault)
            raise

    def _seat_a_table(self):
        try:
            host = self.sites[-1].create("human", "normal", deals=2)
            self.playing.append([host, self.sites[-1].join(host.table)])
        except (httpx.TransportError, AssertionError):
            time.sleep(0.05)

    def _ask(self, person, seat, request):
        """The same request, again and again, until it gets an answer."""
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline:
            for site in self.sites[seat:] + self.sites[:seat]:
                try:
                    answer = request(Seat(site, person.table, person.token))
                except httpx.TransportError:
                    continue
                if answer.status_code != 503:
                    assert answer.status_code == 200, answer.text
                    return answer.json()
            time.sleep(0.05)
        raise TimeoutError("no server came back")

    def _step(self, person, seat):
        state = self._ask(person, seat, Seat.get)
        view, number = state["view"], state["next_move"]
        if state["status"] == "waiting":
            self._ask(person, seat, lambda me: me.post("ready", cut="x"))
        elif state["status"] == "playing" and view["to_move"] == seat:
            move = choose_move(View.from_json(view))
            self._ask(person, seat, lambda me: me.post("moves", number=number, move=move))
            self.acknowledged.append((person, seat, number, move))
            self.times.append(time.monotonic())
        else:
            time.sleep(0.002)  # Polling flat out would starve the computer's turn.
        return state["status"]

    def finish_and_check(self):
        """Every table ends; each acknowledged move is in its record once, even if sent again."""
        self.enough.set()
        self.join(200)
        assert (self.faults, self.playing) == ([], [])
        played = {}
        for host, _ in self.finished:
            me = Seat(self.sites[-1], host.table, host.token)
            turns = [
                turn
                for deal in read_record(me.get("/record").content).deals
                for turn in deal.history
            ]
            played[host.table] = [
                (t.seat, move_text(move)) for t in turns for move in moves_of(t.steps)
            ]
            assert me.state()["next_move"] == len(played[host.table])
        for person, seat, number, move in self.acknowledged:
            assert played[person.table][number] == (seat, move)
        for person, seat, number, move in self.acknowledged[::20]:
            again = self._ask(
                person, seat, lambda me, n=number, m=move: me.post("moves", number=n, move=m)
            )
            assert again["next_move"] == len(played[person.table])
        return len(self.acknowledged), len(self.finished)

    def wait_for_moves(self, count):
        wanted, deadline = len(self.acknowledged) + count, time.monotonic() + 90
        while len(self.acknowledged) < wanted:
            assert time.monotonic() < deadline
            assert self.is_alive()
            time.sleep(0.001)


def kill_under_play(site, kills, rng):
    players = Players([site], tables=4)
    players.start()
    for _ in range(kills):
        players.wait_for_moves(rng.randint(1, 25))
        time.sleep(rng.random() * 0.02)
        site.kill()
        site.run()
    return players.finish_and_check()


def lose_a_server_and_the_database(sites, postgres, tables, moves):
    """Returns the moves, the tables, and how long the slowest table took to move again.

    That time runs from the order to start PostgreSQL, so it includes the database's own recovery.
    """
    players = Players(sites, tables)
    players.start()
    players.wait_for_moves(moves)
    sites[0].kill()
    players.wait_for_moves(moves)
    postgres.stop()
    assert sites[1].http.get("/healthz").status_code == 503
    assert sites[1].http.get("/livez").status_code == 200
    time.sleep(1)
    interrupted, back = {people[0].table for people in players.playing}, time.monotonic()
    postgres.start()
    players.wait_for_moves(moves)
    counts, resumed = players.finish_and_check(), {}
    for (person, *_), moment in zip(players.acknowledged, players.times, strict=True):
        if moment > back and person.table in interrupted:
            resumed.setdefault(person.table, moment - back)
    return (*counts, max(resumed.values()))
