"""People who come, go, dawdle and play again, against what the manual promises them."""

import asyncio
import json

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from kalooki import View, choose_move
from kalooki.log.errors import RequestError
from kalooki.service.ports import ServiceConfig
from kalooki.service.requests import api, playing, seating
from kalooki.service.service import Service
from tests.support.server.evening import open_page
from tests.support.server.memory import InPlace, MemoryStore, run_and_settle

OVERDUE_SECONDS, TICK = 60, 5
PERSON = st.integers(0, 2)


class Evening(RuleBasedStateMachine):
    """People act only through open pages. The model knows what they did, and reads the log."""

    def begin(self, people, computer, clock, terms):
        self.loop, self.time, self.store = asyncio.new_event_loop(), 0, MemoryStore()
        self.service = Service(self.store, InPlace(), ServiceConfig(now=lambda: self.time))
        self.people, self.clock, self.pages = people, clock, {}
        seats = ["human"] * people + ["normal"] * computer
        made = self.run(api.create_table(self.service, seats, "Ala", clock=clock, **terms))
        self.table, self.tokens = made["table"], [made["token"]]
        self.read, self.given_up, self.acted, self.turn_began = 0, set(), {}, 0
        self.open_page(0)

    def seat_the_guests(self):
        for person in range(1, self.people):
            self.tokens.append(self.run(api.take_seat(self.service, self.table, "Ola"))["token"])
            self.open_page(person)
        self.acted = dict.fromkeys(range(self.people), self.time)

    @initialize(
        people=st.integers(2, 3),
        computer=st.booleans(),
        clock=st.sampled_from([None, 30]),
        terms=st.sampled_from([{}, {"deals": 2}, {"limit": 20}]),
        guests_come_after=st.sampled_from([0, 90]),
    )
    def start(self, people, computer, clock, terms, guests_come_after):
        self.begin(people, computer, clock, terms)
        self.wait(guests_come_after)
        self.seat_the_guests()

    def teardown(self):
        if hasattr(self, "loop"):
            self.loop.close()

    def run(self, work):
        return run_and_settle(self.loop, self.service, work)

    def seen(self, person=None):
        return self.service.tables.by_id[self.table].snapshot(person)

    def is_playing(self, person, out):
        return person in self.pages and person not in self.given_up and person not in out

    def step(self, work, change=lambda: None):
        """Do one thing, and hold all that follows from it to the promises."""
        out = self.seen()["state"]["score"]["out"]
        try:
            self.run(work)
        except RequestError:
            return False
        change()
        assert all(page.is_up_to_date() for page in self.pages.values())
        someone = any(self.is_playing(person, out) for person in range(self.people))
        for _, _, events in map(json.loads, self.store.entries[self.table][self.read :]):
            self.check(events, someone)
        self.read = len(self.store.entries[self.table])
        return True

    def check(self, events, someone_plays):
        for event in events:
            by, seat = event.get("by"), event.get("seat")
            if by or event["type"] == "dealt":
                everyone_out = set(range(self.people)) <= set(event.get("out", ()))
                assert someone_plays or everyone_out, "the match moved with nobody playing"
            if by == "stand-in":
                assert seat in self.given_up, "a stand-in took the turn of someone who came back"
            if by == "clock":
                assert self.time - self.turn_began >= self.clock, "the clock struck early"
            if event["type"] == "dealt" or event.get("move", "draw") != "draw":
                self.turn_began = self.time

    def ask(self, request, person, *arguments, change=lambda: None):
        return self.step(request(self.service, self.table, self.tokens[person], *arguments), change)

    def own_action(self, request, person, *arguments):
        def change():
            self.given_up.discard(person)
            self.acted[person] = self.time

        return self.ask(request, person, *arguments, change=change)

    @rule(person=PERSON)
    def open_page(self, person):
        async def watch():
            self.pages[person] = await open_page(self.service, self.table, self.tokens[person])

        if person < len(self.tokens) and person not in self.pages:
            self.step(watch())

    @rule(person=PERSON)
    def close_page(self, person):
        async def close():
            await self.pages.pop(person).aclose()

        if person in self.pages:
            self.step(close())

    @rule(seconds=st.sampled_from([5, 25, 35, 65, 125]))
    def wait(self, seconds):
        async def tick():
            self.time += TICK
            self.service.tables.update_presence(await self.service.tables.get(self.table))

        for _ in range(seconds // TICK):
            self.step(tick())

    @rule(person=PERSON)
    def act(self, person):
        self.do_what_is_awaited(person)

    def do_what_is_awaited(self, person):
        if person not in self.pages:
            return False
        state = self.seen(person)["state"]
        if person not in state["waiting_for"]:
            return False
        if state["status"] == "waiting":
            return self.own_action(playing.ready, person, "cut", None)
        move = choose_move(View.from_json(state["view"]))
        assert self.own_action(playing.move, person, state["next_move"], move)
        return True

    @rule(moves=st.sampled_from([6, 200]))
    def everyone_there_plays(self, moves):
        for _ in range(moves):
            if not sum(map(self.do_what_is_awaited, list(self.pages))):
                break

    @rule(person=PERSON)
    def leave(self, person):
        if person in self.pages:
            self.ask(playing.leave, person, change=lambda: self.given_up.add(person))

    @rule(person=PERSON)
    def come_back(self, person):
        if person in self.pages and person in self.given_up:
            assert self.own_action(playing.come_back, person)

    @rule(person=PERSON, other=PERSON)
    def ask_for_a_stand_in(self, person, other):
        if person not in self.pages or other >= self.people or other in self.given_up:
            return
        state, live = (self.seen(person)[part] for part in ("state", "live"))
        offered = live["replaceable_in"][other] == 0
        offered = offered and person != other and self.is_playing(person, state["score"]["out"])
        done = self.ask(playing.stand_in, person, other, change=lambda: self.given_up.add(other))
        assert done == offered, "the page's button and the service disagree"
        if done:
            assert not state["seats"][other]["ready"], "someone who was ready was replaced"
            assert self.time - self.acted[other] >= OVERDUE_SECONDS, "someone was replaced too soon"

    @rule(person=PERSON)
    def play_again(self, person):
        if person not in self.pages or self.seen()["state"]["status"] != "finished":
            return
        there, old = list(self.pages), self.seen()["state"]
        # Whoever has left gets no seat at a rematch, and this model never numbers seats afresh.
        for number, seat in enumerate(old["seats"]):
            if seat["left"]:
                self.run(playing.come_back(self.service, self.table, self.tokens[number]))
        again = self.run(seating.rematch(self.service, self.table, self.tokens[person]))
        for each in there:
            self.run(seating.rematch(self.service, self.table, self.tokens[each]))
            self.close_page(each)
        self.table, self.read = again["state"]["rematch"], 0
        self.given_up = set()
        self.acted = dict.fromkeys(range(self.people), self.time)
        for each in there:
            self.open_page(each)

    @rule(person=PERSON, flapping=st.booleans())
    def whoever_is_playing_gets_a_move(self, person, flapping):
        """The others do nothing but open and close their pages. Each costs two minutes at most."""
        if person >= self.people:
            return
        self.open_page(person)
        self.come_back(person)
        others = [other for other in range(self.people) if other != person]
        for _ in range(len(others) * (2 * OVERDUE_SECONDS // TICK + 1) + 1):
            state = self.seen(person)["state"]
            if state["status"] == "finished" or person in state["score"]["out"]:
                return
            if self.do_what_is_awaited(person) and state["status"] == "playing":
                return
            self.wait(TICK)
            for other in others:
                self.ask_for_a_stand_in(person, other)
                if flapping:
                    self.close_page(other)
                    self.open_page(other)
        raise AssertionError("a person who is playing was kept waiting for too long")


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=120, stateful_step_count=30)


def evening(people=2, clock=None, late=0, **terms):
    made = Evening()
    made.start(people, False, clock, terms, late)
    return made


def test_opening_a_page_moves_no_stand_in():
    table = evening(deals=5)
    table.everyone_there_plays(2)
    for person in (0, 1):
        table.close_page(1 - person)
        table.open_page(person)
        table.leave(person)
    moves = table.seen()["state"]["next_move"]
    table.open_page(0)
    table.wait(125)
    assert (table.seen()["state"]["next_move"], table.seen()["live"]["paused"]) == (moves, True)
    table.come_back(0)
    assert table.seen()["state"]["waiting_for"] == [0]


def test_a_stand_in_is_offered_under_a_short_clock():
    table = evening(clock=30)
    table.do_what_is_awaited(0), table.do_what_is_awaited(1)
    for _ in range(2):
        while table.do_what_is_awaited(0):
            pass
        table.ask_for_a_stand_in(0, 1)
        assert table.given_up == set()
        table.wait(30)
    while table.do_what_is_awaited(0):
        pass
    table.ask_for_a_stand_in(0, 1)
    assert table.given_up == {1}


def test_a_late_guest_waits_a_whole_minute_for_the_host():
    table = evening(late=90)
    table.do_what_is_awaited(1)
    for waited, replaced in ((55, set()), (5, {0})):
        table.wait(waited)
        table.ask_for_a_stand_in(1, 0)
        assert table.given_up == replaced
