"""Every match can end."""

from contextlib import closing

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from kalooki import Refusal, read_record
from kalooki.cards import DRAW
from kalooki.log.holders import Holder
from kalooki.notation import parse_move
from kalooki.service.requests import api, games, playing, seating
from kalooki.tables.playing import fair_dealer
from tests.support.games.deals import prepared_pack
from tests.support.server.evening import Evening
from tests.support.server.memory import InPlace

PERSON, HOW = st.integers(0, 2), st.sampled_from(["now", "by-computer"])
WINS = "Kc Kd Kh Ks 2c 3c 4c 6h 7h 8h 9s 10s Js"
DEAR = "Ac Ad Ah As Qc Qd Qh Qs Jc Jd Jh 10c 10d"
CHEAP = "2d 2d 2h 2h 2s 2s 3d 3d 3h 3h 3s 3s 4d"


def finished(table):
    return table.status == "finished"


def last_seat_wins_at_once(*others):
    pack = prepared_pack([*others, WINS], stock="5d")
    return lambda table, key: (pack, len(others))


class Trouble(RuleBasedStateMachine):
    """After whatever people did, any one of them can bring the match to its end alone."""

    @initialize(
        people=st.integers(1, 3),
        computers=st.integers(1, 2),
        terms=st.sampled_from([{"deals": 2}, {"limit": 20}, {"limit": 20, "rebuys": 1}]),
    )
    def start(self, people, computers, terms):
        self.evening = Evening(*["human"] * (people - 1), *["normal"] * computers, **terms)
        self.evening.play_until(lambda table: table.deal)

    def teardown(self):
        if hasattr(self, "evening"):
            self.evening.close()

    def token(self, person):
        return self.evening.tokens[person % len(self.evening.tokens)]

    @rule(person=PERSON, how=HOW, other=PERSON, agreed=st.booleans(), data=st.data())
    def ask(self, person, how, other, agreed, data):
        requests = [
            (playing.leave,),
            (playing.come_back,),
            (playing.stand_in, other),
            (playing.propose_end, how),
            (playing.answer_proposal, how, agreed),
        ]
        request, *arguments = data.draw(st.sampled_from(requests))
        self.evening.refusal(request, self.token(person), *arguments)

    @rule(person=PERSON, there=st.booleans())
    def come_or_go(self, person, there):
        (self.evening.open_page if there else self.evening.close_page)(self.token(person))

    @rule(moves=st.sampled_from([2, 60]))
    def play(self, moves):
        for _ in range(moves):
            if not any(map(self.evening.act, self.evening.tokens)):
                break

    @rule(seconds=st.sampled_from([16, 61]))
    def wait(self, seconds):
        self.evening.wait(seconds)

    @rule()
    def restart(self):
        self.evening.restart()

    @rule(person=PERSON, how=HOW)
    def one_person_ends_it(self, person, how):
        evening, token = self.evening, self.token(person)
        evening.ask(playing.come_back, token)
        evening.ask(playing.propose_end, token, how)
        evening.wait(60)
        live = evening.table
        assert finished(live)
        evening.restart()
        assert (evening.table.status, evening.table.match) == ("finished", live.match)


TestTrouble = Trouble.TestCase
TestTrouble.settings = settings(max_examples=40, stateful_step_count=12)


def endless_knock_out():
    """The last seat wins every deal at once, and nobody comes near the limit."""
    return Evening("normal", dealer=last_seat_wins_at_once(CHEAP), limit=10_000)


def test_a_knock_out_ends_after_a_hundred_deals_and_totals_place_those_still_in():
    with closing(endless_knock_out()) as evening:
        evening.play_until(finished)
        table = evening.table
        assert (table.match.played, table.match.out, table.winners) == (100, (), [1])


def test_a_longer_one_that_is_already_stored_still_opens(monkeypatch):
    with closing(endless_knock_out()) as evening:
        with monkeypatch.context() as earlier_release:
            earlier_release.setattr("kalooki.tables.table.MOST_DEALS", 1000)
            evening.play_until(lambda table: table.match.played == 103)
        evening.restart()
        assert (evening.table.status, evening.table.match.played) == ("finished", 103)


def test_computers_whose_bonus_outweighs_their_penalties_stop_too():
    def in_turn(table, key):
        winner = 1 + table.match.played % 2
        hands = [DEAR, CHEAP, CHEAP]
        hands[winner] = WINS
        return prepared_pack(hands[len(table.match.out) :], stock="5d"), winner

    terms = {"limit": 150, "rules": {"winner_bonus": 100}}
    with closing(Evening("normal", "normal", dealer=in_turn, **terms)) as evening:
        evening.play_until(finished)
        assert (evening.table.match.played, evening.table.match.out) == (100, (0,))


@pytest.mark.parametrize("how", ["now", "by-computer"])
def test_a_host_who_is_out_ends_a_match_that_the_guest_has_left(how):
    def dealer(table, key):
        prepared = last_seat_wins_at_once(DEAR, CHEAP, "")
        return (fair_dealer if table.match.played else prepared)(table, key)

    with closing(Evening("human", "normal", "normal", dealer=dealer, limit=150)) as evening:
        host, guest = evening.tokens
        evening.play_until(lambda table: table.match.played)
        evening.ask(playing.leave, guest)
        evening.open_page(host)
        evening.wait(120)
        assert (evening.table.status, evening.table.match.out) == ("waiting", (0,))
        evening.ask(playing.propose_end, host, how)
        assert finished(evening.table)
        assert (evening.table.match.played == 1) == (how == "now")


@pytest.fixture
def second_deal():
    with closing(Evening("human", "human", deals=3)) as evening:
        evening.play_until(lambda table: table.match.played == 1 and table.status == "playing")
        yield evening


def test_a_match_that_all_agree_to_end_stands_at_its_last_full_deal(second_deal):
    evening, (ala, ola, ela) = second_deal, second_deal.tokens
    totals = evening.table.match.totals
    evening.ask(playing.propose_end, ala, "now")
    assert not finished(evening.table)
    for token in (ola, ola, ala):
        evening.ask(playing.answer_proposal, token, "now", True)
    evening.ask(playing.answer_proposal, ela, "by-computer", True)
    assert not finished(evening.table)
    state = evening.ask(playing.answer_proposal, ela, "now", True)["state"]
    assert (state["status"], state["view"]["phase"]) == ("finished", "over")
    assert (len(state["results"]), state["score"]["totals"]) == (1, totals)
    assert games.game_at(evening.table, ala)["winners"] == [totals.index(min(totals))]
    record = evening.run(api.download_record(evening.service, evening.id))
    assert len(read_record(record).deals) == 1
    with pytest.raises(Refusal, match="the deal is over"):
        evening.ask(playing.move, ala, state["next_move"], "draw")
    assert evening.ask(seating.rematch, ola)["state"]["rematch"]


@pytest.mark.parametrize("objection", ["no", "a move", None])
def test_one_objection_stops_it_and_silence_does_not(second_deal, objection):
    evening, to_move = second_deal, second_deal.table.deal.to_move
    proposer, mover = evening.tokens[to_move - 1], evening.tokens[to_move]
    evening.ask(playing.propose_end, proposer, "now")
    evening.wait(59)
    assert not finished(evening.table)
    if objection == "no":
        evening.ask(playing.answer_proposal, mover, "now", False)
    elif objection:
        evening.act(mover)
    evening.wait(1)
    assert finished(evening.table) == (objection is None)


def test_a_second_proposal_gets_its_whole_minute(second_deal):
    evening, (ala, ola, _) = second_deal, second_deal.tokens
    for token in (ala, ola):
        evening.ask(playing.propose_end, token, "now")
        evening.wait(50)
    assert not finished(evening.table)


def test_a_host_leaves_a_lobby_and_the_last_to_go_closes_it():
    with closing(Evening("human")) as evening:
        host, guest = evening.tokens
        evening.ask(seating.stand_up, host)
        assert evening.table.host == evening.table.seat_held_by(Holder.of_token(guest)) == 1
        evening.ask(seating.stand_up, guest)
        assert finished(evening.table)
        assert evening.refusal(seating.sit_down, evening.new_person(), True) == "started"


def test_only_the_host_closes_a_lobby_and_nobody_has_won():
    with closing(Evening("human")) as evening:
        host, guest = evening.tokens
        assert evening.refusal(seating.close_table, guest) == "host-only"
        evening.ask(seating.close_table, host)
        for token in evening.tokens:
            evening.ask(playing.ready, token, "cut", None)
        assert (finished(evening.table), evening.table.deal, evening.table.winners) == (
            True,
            None,
            [],
        )


class Failing(InPlace):
    def __init__(self, fault, times):
        self.fault, self.times, self.levels = fault, times, []

    async def move(self, view, level):
        self.levels.append(level)
        if len(self.levels) > self.times:
            return await super().move(view, level)
        if self.fault == "illegal":
            return parse_move("meld 2c 2c 2c")
        raise RuntimeError("dictionary changed size during iteration")


@pytest.mark.parametrize("fault", ["crash", "illegal"])
def test_a_failed_move_is_tried_again_at_its_own_level(fault):
    compute, dealer = Failing(fault, 3), last_seat_wins_at_once(CHEAP)
    with closing(Evening("normal", compute=compute, dealer=dealer)) as evening:
        evening.act(*evening.tokens)
        assert evening.table.next_move == 0
        evening.wait(5)
        assert (evening.table.winners, set(compute.levels)) == ([1], {"normal"})


def test_a_player_that_always_fails_holds_nobody_up_for_good(caplog):
    compute, dealer = Failing("crash", 1000), last_seat_wins_at_once(CHEAP)
    with closing(Evening("normal", compute=compute, dealer=dealer)) as evening:
        evening.act(*evening.tokens)
        evening.wait(40)
        assert (evening.table.moves[0].move, evening.table.deal.to_move) == (DRAW, 0)
        assert "keeps failing" in caplog.text


def test_a_match_left_to_the_computer_is_not_shown_as_paused():
    with closing(Evening("easy", deals=2)) as evening:
        evening.play_until(lambda table: table.deal)
        answer = evening.ask(playing.propose_end, evening.tokens[0], "by-computer")
        assert (answer["state"]["status"], answer["live"]["paused"]) == ("playing", False)
