"""The deal of the day, and what a list of games tells of each."""

import asyncio
from datetime import date, datetime, timedelta

import pytest

from kalooki import read_record
from kalooki.cards import STANDARD
from kalooki.log.entries import Entry
from kalooki.log.errors import RequestError
from kalooki.log.tokens import new_token
from kalooki.players import choose
from kalooki.records import MatchTerms
from kalooki.service.requests import api, coaching, daily, games, playing, seating
from kalooki.service.service import Service
from kalooki.shuffle import seed_key, shuffled_pack
from kalooki.tables import creating
from kalooki.tables.events import TABLE
from kalooki.tables.playing import ready
from tests.support.browser.past_games import past_daily, past_match, played_out, two_dates
from tests.support.games.deals import prepared_pack
from tests.support.server.memory import InPlace, MemoryStore, guest, settled


class Hurried(InPlace):
    """A server so busy that the expert would play quite differently."""

    async def move(self, view, level, may_hurry=True):
        if not may_hurry:
            return await super().move(view, level)
        return choose(view, "easy")


@pytest.fixture
def dates():
    return list(map(str, two_dates()))


async def begun(service, day, token=None):
    held = await daily.create_daily(service, "Ala", day, 60, token or new_token())
    await settled(service)
    return held["table"], held["token"]


async def refusal(request):
    with pytest.raises(RequestError) as caught:
        await request
    return caught.value


def game_of(past):
    return games.game_at(TABLE.fold(past.entries), past.token)


@pytest.mark.parametrize(
    ("moment", "days"),
    [
        ("2027-03-14T00:00", [13, 14]),
        ("2027-03-14T09:59", [13, 14]),
        ("2027-03-14T10:00", [13, 14, 15]),
        ("2027-03-14T11:59", [13, 14, 15]),
        ("2027-03-14T12:00", [14, 15]),
        ("2027-03-14T23:59", [14, 15]),
    ],
)
def test_only_dates_that_are_today_somewhere_are_dealt(moment, days):
    assert daily.todays(datetime.fromisoformat(moment)) == {f"2027-03-{day}" for day in days}


@pytest.mark.parametrize("day", ["", "today", "2001-01-01", "9999-12-31", "2027-02-30"])
def test_a_refused_date_makes_no_table(day):
    service = Service(log := MemoryStore(), InPlace())
    error = asyncio.run(refusal(daily.create_daily(service, "Ala", day, 0, new_token())))
    assert "check this device" in error.words.text("en")
    assert log.entries == {}


def test_a_dates_cards_follow_from_its_digits_alone():
    tables = [
        creating.daily(f"2026-12-{day}", zone, guest(name=name), new_token()).state
        for day, zone, name in [(25, -720, "Ala"), (25, 840, "Ola"), (26, -720, "Ala")]
    ]
    assert tables[0].shuffled == tables[1].shuffled != tables[2].shuffled
    assert tables[0].shuffled.pack == shuffled_pack(seed_key(20261225), 2)
    assert [seat.player for seat in tables[0].seats] == ["human", "expert"]


def test_asking_again_comes_to_the_same_table_as_it_stands(dates):
    async def ask():
        service, token = Service(log := MemoryStore(), InPlace()), new_token()
        (me,) = set(await asyncio.gather(*(begun(service, dates[0], token) for _ in range(3))))
        number = (await playing.look(service, *me))["state"]["next_move"]
        drawn = (await playing.move(service, *me, number, "draw"))["state"]
        assert await begun(restarted := Service(log, InPlace()), dates[0], token) == me
        assert (await playing.look(restarted, *me))["state"] == drawn
        others = [await begun(service, dates[0]), await begun(service, dates[1], token)]
        assert len({table for table, _ in [me, *others]}) == len(log.entries) == 3

    asyncio.run(ask())


def test_the_expert_gives_no_hint_and_its_score_only_at_the_end(dates):
    async def play():
        service = Service(log := MemoryStore(), Hurried())
        me = table, token = await begun(service, dates[0])
        assert "without hints" in (await refusal(coaching.hint(service, *me))).words.text("en")
        assert (await refusal(daily.compare_with_expert(service, *me))).code == "no-such-deal"
        scores = games.game_at(await service.table(table), token)["daily"]
        assert scores == {"day": dates[0], "zone": 60, "mine": None, "experts": None}

        while (now := await service.table(table)).status == "playing":
            move = choose(now.deal.view(0), "expert")
            await playing.move(service, *me, now.next_move, move)
            await settled(service)
        stranger = daily.compare_with_expert(service, table, new_token())
        assert (await refusal(stranger)).code == "bad-token"
        both = await asyncio.gather(*(daily.compare_with_expert(service, *me) for _ in range(2)))
        own, others = now.deal.result.penalties
        # To play as the expert does is to score what it scores, however busy the server.
        assert both[0]["daily"]["experts"] == both[0]["daily"]["mine"] == others - own
        assert len(log.entries[table]) == now.version + 1
        assert await daily.compare_with_expert(Service(log, InPlace()), *me) == both[0] == both[1]
        assert len(log.entries[table]) == now.version + 1

        (replayed,) = read_record(await api.download_record(service, table)).deals
        assert replayed.history == now.deal.history
        assert (await refusal(seating.rematch(service, *me))).code == "unfinished"

    asyncio.run(play())


def test_the_experts_score_does_not_depend_on_how_i_played():
    async def compare(level):
        token = new_token()
        change = creating.daily("2026-12-25", 0, guest(token), token)
        past = played_out(change, token, [level, "normal"])
        await (log := MemoryStore()).append(past.first_append)
        game = await daily.compare_with_expert(Service(log, InPlace()), past.table, token)
        return game["daily"]["experts"], change.state.deal.history

    (one, easy), (other, normal) = (asyncio.run(compare(level)) for level in ("easy", "normal"))
    assert easy != normal
    assert one == other is not None


def test_no_other_table_is_compared_with_the_expert():
    async def ask():
        await (log := MemoryStore()).append((past := past_match("normal")).first_append)
        return await refusal(daily.compare_with_expert(Service(log, InPlace()), **past.held))

    assert asyncio.run(ask()).code == "no-such-deal"


def test_a_deal_finished_on_a_later_date_keeps_its_own():
    day = date.today() - timedelta(days=9)
    game = game_of(past_daily(day))
    assert (game["kind"], game["status"], game["daily"]["day"]) == ("daily", "finished", str(day))


def test_each_deal_has_the_time_at_which_it_ended():
    past = past_match("normal", terms=MatchTerms(deals=2))
    events = past.entries[0].events
    parting = next(place for place, event in enumerate(events) if event["type"] == "sealed")
    parts = events[:1], events[1:parting], events[parting:], [{"type": "rematch", "table": "x"}]
    past.entries = [Entry(version, 100 * version, part) for version, part in enumerate(parts, 1)]
    game = game_of(past)
    assert (game["begun"], game["updated"]) == (100, 400)
    assert [deal["ended"] for deal in game["deals"]] == [200, 300]


@pytest.mark.parametrize(("by", "kalooki", "own"), [(None, 0, 1), ("stand-in", None, 0)])
def test_a_stand_ins_turns_and_kalooki_are_not_the_seats_own(by, kalooki, own):
    token = new_token()
    change = creating.new_match(guest(token, "Żaneta"), ["human", "easy"], STANDARD)
    pack = prepared_pack(["Kc Kd Kh Ks 2c 3c 4c 6h 7h 8h 9s 10s Js", ""], "2d", "5d")
    ready(change, 0, "cut", None, lambda *_: (pack, 0))
    game = game_of(played_out(change, token, ["normal"] * 2, by=lambda deal: by))
    (deal,) = game["deals"]
    assert (deal["kalooki"], deal["turns"], deal["own_turns"]) == (kalooki, [1, 0], [own, 0])
    assert (game["winners"], game["people"]) == ([0], ["zaneta", None])
