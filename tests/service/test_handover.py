"""No one person can get at another's cards in a running deal."""

from contextlib import closing

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from kalooki.log.holders import Holder
from kalooki.people.tokens import read_token
from kalooki.service.requests import PAGE_REQUESTS, playing, seating
from kalooki.shuffle import commitment
from kalooki.tables.events.base import MOST_REPEATS
from tests.support.server.evening import Evening

SEAT, PICK = st.integers(0, 3), st.integers(0, 50)


def claim(evening, seat, at=None):
    evening.ask(seating.claim_seat, token := evening.new_person(), seat, at=at)
    return token


def holder(token):
    return Holder(person=found.person) if (found := read_token(token)) else Holder.of_token(token)


def agree(evening, by, seat, claimant, at=None):
    number = holder(claimant).check_number
    return evening.refusal(seating.answer_claim, by, seat, number, True, at=at)


def holds(evening, token):
    return evening.table.seat_held_by(holder(token))


def dealt(*players, **terms):
    evening = Evening(*players, **terms)
    evening.play_until(lambda table: table.deal)
    evening.wait(16)  # Nobody's last request counts as being there any more.
    return evening


class Cheat(RuleBasedStateMachine):
    """Seat 1 has any number of browsers, and asks anything at any table of the chain.

    The others play, come and go, and agree to nothing.
    """

    @initialize(people=st.integers(2, 4), deals=st.sampled_from([1, 3]), begun=st.booleans())
    def start(self, people, deals, begun):
        self.evening = (dealt if begun else Evening)(*["human"] * (people - 1), deals=deals)
        self.honest = self.evening.tokens.copy()
        self.cheats, self.chain = [self.honest.pop(1)], [self.evening.id]
        self.dealt_to_others = {}

    def teardown(self):
        if hasattr(self, "evening"):
            self.evening.close()

    def seated(self, tokens):
        return [token for token in tokens if holds(self.evening, token) is not None]

    @rule(at=PICK, seat=SEAT, agreeing=st.booleans())
    def claim_a_seat(self, at, seat, agreeing):
        at, token = self.chain[-1 - at % len(self.chain)], self.evening.new_person()
        if not self.evening.refusal(seating.claim_seat, token, seat, at=at):
            self.cheats.append(token)
            for by in self.cheats * agreeing:
                agree(self.evening, by, seat, token, at)
                self.others_cards_stay_hidden()

    @rule(at=PICK, by=PICK, seat=SEAT, data=st.data())
    def ask_anything(self, at, by, seat, data):
        at, by = self.chain[at % len(self.chain)], self.cheats[by % len(self.cheats)]
        self.cheats.append(self.evening.new_person())
        claimed = (table := self.evening.run(self.evening.service.table(at))).seats
        number = (claimed[seat % len(claimed)].claim or Holder("0")).check_number
        name, *arguments = data.draw(
            st.sampled_from(asking(seat, number, commitment(table.secret)))
        )
        self.evening.refusal(PAGE_REQUESTS[name], by, *arguments, at=at)

    @rule(who=PICK, there=st.booleans())
    def come_or_go(self, who, there):
        if seated := self.seated(self.honest):
            (self.evening.open_page if there else self.evening.close_page)(
                seated[who % len(seated)]
            )

    @rule(seconds=st.sampled_from([16, 61]))
    def wait(self, seconds):
        self.evening.wait(seconds)

    @rule(moves=st.sampled_from([2, 300]), others_too=st.booleans())
    def play(self, moves, others_too):
        for _ in range(moves):
            ended = len(self.evening.table.finished_deals)
            if not any(map(self.evening.act, self.seated(self.cheats + self.honest * others_too))):
                break
            self.others_cards_stay_hidden()
            if len(self.evening.table.finished_deals) > ended:
                break

    @rule()
    def go_to_the_rematch(self):
        for token in self.seated(self.cheats + self.honest)[:1]:
            if not self.evening.refusal(seating.rematch, token):
                for page in list(self.evening.pages):
                    self.evening.close_page(page)
                self.evening.id = self.evening.table.rematch
                self.chain.append(self.evening.id)

    @invariant()
    def others_cards_stay_hidden(self):
        table = self.evening.table
        if table.status == "playing":
            others = {holds(self.evening, token) for token in self.honest} - {None}
            deal = table.id, len(table.finished_deals)
            others = self.dealt_to_others.setdefault(deal, others)
            assert not others & {holds(self.evening, token) for token in self.cheats}


def asking(seat, number, commitment):
    """Every request of the page's that changes who sits where, or how the match goes on."""
    return [
        ("add_computer", "easy"),
        ("deal_now", "cut", commitment),
        ("claim_seat", seat),
        ("answer_claim", seat, number, True),
        ("answer_claim", seat, number, False),
        ("sit_down", True),
        ("vacate", seat),
        ("allow_hints", seat, True),
        ("stand_in", seat),
        ("ready", "cut", None),
        ("propose_end", "now"),
        ("propose_end", "by-computer"),
        ("answer_proposal", "now", True),
        *((name,) for name in ("stand_up", "close_table", "leave", "come_back", "rematch")),
    ]


TestCheat = Cheat.TestCase
TestCheat.settings = settings(max_examples=60, stateful_step_count=20)


def test_the_cheat_knows_every_request_that_could_move_a_seat():
    modules = {seating.__name__, playing.__name__}
    there = {name for name, request in PAGE_REQUESTS.items() if request.__module__ in modules}
    untried = there - {name for name, *_ in asking(0, "", "")}
    assert untried == {"create_on_one_device", "look", "move", "deal_before", "put_off"}


def test_one_word_waits_for_the_next_deal():
    with closing(dealt("human", deals=2)) as evening:
        ala, ola = evening.tokens
        evening.open_page(ola)
        assert agree(evening, ola, 0, again := claim(evening, 0)) is None
        assert (holds(evening, again), holds(evening, ala)) == (None, 0)
        while evening.act(ola):
            pass
        evening.wait(60)
        evening.ask(playing.stand_in, ola, 0)
        evening.play_until(lambda table: table.finished_deals, [ola])
        assert holds(evening, again) is None
        evening.act(ola)
        assert (holds(evening, again), holds(evening, ala)) == (0, None)
        assert (evening.table.status, evening.table.seats[0].stand_in) == ("playing", False)


def test_the_owners_return_cancels_it_and_their_own_word_is_enough():
    with closing(dealt("human", deals=2)) as evening:
        ala, ola = evening.tokens
        agree(evening, ola, 0, again := claim(evening, 0))
        evening.play_until(lambda table: len(table.earlier_moves) == 2)
        assert (holds(evening, again), holds(evening, ala)) == (None, 0)
        agree(evening, ala, 0, again)
        assert (holds(evening, again), holds(evening, ala)) == (0, None)


def test_two_other_people_give_a_seat_at_once_but_not_one_twice_or_one_who_left():
    with closing(dealt("human", "human", "human")) as evening:
        _, ola, ela, gone = evening.tokens
        evening.ask(playing.leave, gone)
        again = claim(evening, 0)
        assert [agree(evening, by, 0, again) for by in (ola, ola, gone)] == [
            None,
            None,
            "not-playing",
        ]
        assert holds(evening, again) is None
        agree(evening, ela, 0, again)
        assert holds(evening, again) == 0


@pytest.mark.parametrize("order", [1, -1])
def test_a_seat_got_on_one_word_is_no_second_word(order):
    with closing(Evening("human", "human")) as evening:
        _, ola, ela = evening.tokens
        evening.wait(16)
        agree(evening, ola, 0, second := claim(evening, 0))
        evening.play_until(lambda table: table.deal, [ola, ela])
        evening.wait(16)
        third = claim(evening, 2)
        for by in (ola, second)[::order]:
            agree(evening, by, 2, third)
        assert [holds(evening, token) for token in (second, third, ela)] == [0, None, 2]


def test_nothing_at_an_earlier_table_reaches_the_rematch():
    with closing(dealt("human")) as evening:
        (ala, ola), first = evening.tokens, evening.id
        evening.play_until(lambda table: table.status == "finished")
        evening.id = evening.ask(seating.rematch, ola)["state"]["rematch"]
        evening.play_until(lambda table: table.deal)
        evening.wait(16)
        assert evening.refusal(seating.claim_seat, evening.new_person(), 0, at=first) == "stale"
        assert holds(evening, ala) == 0


@pytest.mark.parametrize("owner_returns", [False, True])
def test_a_claim_that_was_agreed_to_goes_on_to_the_rematch(owner_returns):
    with closing(dealt("human")) as evening:
        (ala, ola), first = evening.tokens, evening.id
        evening.play_until(lambda table: table.status == "finished")
        evening.wait(16)
        agree(evening, ola, 0, again := claim(evening, 0))
        evening.id = evening.ask(seating.rematch, ola)["state"]["rematch"]
        if owner_returns:
            evening.ask(playing.look, ala, at=first)
        evening.play_until(lambda table: table.deal, [ola, ala])
        assert holds(evening, ala if owner_returns else again) == 0


def test_a_rematch_that_was_removed_is_made_again():
    with closing(dealt("easy")) as evening:
        evening.play_until(lambda table: table.status == "finished")
        again = evening.ask(seating.rematch, *evening.tokens)["state"]["rematch"]
        del evening.store.entries[again]
        evening.restart()
        evening.id = evening.ask(seating.rematch, *evening.tokens)["state"]["rematch"]
        assert evening.act(*evening.tokens)


def test_going_round_in_circles_stops_and_costs_the_others_nothing():
    with closing(dealt("human")) as evening:
        ala, ola = evening.tokens
        for _ in range(MOST_REPEATS):
            evening.ask(playing.leave, ola)
            evening.ask(playing.come_back, ola)
        evening.restart()
        assert evening.refusal(playing.leave, ola) == "too-often"
        assert evening.refusal(playing.leave, ala) is None


def test_a_stranger_uses_up_a_seats_claims_for_one_deal_only(monkeypatch):
    monkeypatch.setattr("kalooki.tables.events.base.MOST_REPEATS", 2)
    with closing(dealt("human", deals=2)) as evening:
        codes = [evening.refusal(seating.claim_seat, evening.new_person(), 1) for _ in range(3)]
        assert codes == [None, None, "too-often"]
        evening.play_until(lambda table: table.finished_deals and table.status == "playing")
        assert evening.refusal(seating.claim_seat, evening.new_person(), 1) is None


def test_a_padded_move_is_stored_short_and_still_known_when_repeated():
    with closing(dealt("human")) as evening:
        mover, padded = evening.tokens[evening.table.deal.to_move], "draw" + " " * 4000
        for _ in range(2):
            assert evening.ask(playing.move, mover, 0, padded)["state"]["next_move"] == 1
            evening.restart()
        assert len(evening.store.entries[evening.id][-1]) < 150
