"""What a client can make grow, or make costly."""

import asyncio
import base64
from dataclasses import replace

import pytest

from kalooki import read_record
from kalooki.cards import STANDARD
from kalooki.log.errors import RequestError
from kalooki.log.holders import Holder
from kalooki.pads import entering, keeping, sheet
from kalooki.pads import events as pad_events
from kalooki.records import MatchTerms, reading
from kalooki.service.client import client_address
from kalooki.service.ports import Append
from kalooki.service.requests import coaching, games, pad_page, pads
from kalooki.service.reviews import LONGEST_QUEUE
from kalooki.service.service import Service
from kalooki.tables import creating, events, playing
from kalooki.words import KalookiError
from tests.support.cases import DATA
from tests.support.games.long_records import as_upload, long_record
from tests.support.server.memory import InPlace, MemoryStore, guest

TEXT = (DATA / "format-1/record.txt").read_text("utf-8")


@pytest.fixture
def service():
    return Service(MemoryStore(), InPlace())


def counted(monkeypatch, module, name):
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: calls.append(given) or function(*given))
    return calls


async def opened(service, content):
    return (await games.import_record(service, base64.b64encode(content).decode()))["table"]


def test_a_record_opened_twice_is_one_table(service):
    async def run():
        tables = {await opened(service, TEXT.encode(coding)) for coding in ("utf-8", "utf-16")}
        restarted = Service(service.store, InPlace())
        assert tables == {await opened(restarted, TEXT.encode())} == set(service.store.entries)

    asyncio.run(run())


def test_spoilt_names_are_told_with_every_replay(service):
    async def run():
        spoilt = await opened(service, TEXT.encode("cp1250", "replace"))
        sound, restarted = await opened(service, TEXT.encode()), Service(service.store, InPlace())
        replays = [await coaching.replay(restarted, table, 1) for table in (spoilt, sound)]
        assert [replay["names_spoilt"] for replay in replays] == [True, False]

    asyncio.run(run())


@pytest.mark.parametrize("too_many", ["deals", "turns"])
def test_too_long_a_record_is_refused_before_any_refereeing(service, monkeypatch, too_many):
    short = read_record(TEXT)
    record = (
        replace(short, recorded=short.recorded * 101) if too_many == "deals" else long_record(130)
    )
    verified = counted(monkeypatch, reading, "verify")
    with pytest.raises(KalookiError, match="the most is 200 deals and 20000 turns"):
        asyncio.run(games.import_record(service, as_upload(record)))
    assert (verified, service.store.entries) == ([], {})


def test_a_longer_record_that_is_already_stored_still_opens(service):
    short = read_record(TEXT)
    change = creating.imported(replace(short, match=None, recorded=short.recorded[:1] * 201))

    async def run():
        await service.store.append(Append(change.state.id, "table", change.entry(0), None))
        assert (await coaching.replay(service, change.state.id, 201))["deals"] == 201
        held = [{"table": change.state.id, "token": ""}] * 30
        assert [game["deals"] for game in (await games.my_games(service, held))["games"]] == [[]]

    asyncio.run(run())


def test_my_games_sums_each_deal_up_once_and_only_so_many(service, monkeypatch):
    monkeypatch.setattr(games, "MOST_DEALS_LISTED", 2)
    summed = counted(monkeypatch, games, "_finished_deal")

    def play_a_deal(change):
        change.add(
            events.Dealt(seed=1, pack=" ".join(map(str, void.pack)), first=void.first, out=[])
        )
        for past in void.deal.history:
            playing.play(change, past.seat, past.steps[:1])
            playing.play(change, past.seat, past.steps[1:])

    async def run():
        table = await service.tables.create(
            lambda: creating.on_one_device(guest(), ["Ola"], ["human"] * 2, STANDARD)
        )
        for listed in (1, 2, 2):
            await service.tables.change(table, play_a_deal)
            for _ in range(2):
                found = await games.my_games(service, [{"table": table.table.id, "token": "token"}])
                assert len(found["games"][0]["deals"]) == len(summed) == listed

    (void,) = long_record(1).recorded
    asyncio.run(run())


def test_one_addresss_reviews_neither_fill_nor_hold_up_anothers_queue():
    class Stuck(InPlace):
        async def coach(self, level, task, *arguments):
            if level:
                self.started.append(client_address.get())
                await asyncio.Future()
            return task(*arguments)

    async def run():
        service, short = Service(MemoryStore(), Stuck()), read_record(TEXT)
        service.compute.started = []
        record = replace(short, match=None, recorded=short.recorded[:1] * (LONGEST_QUEUE + 1))
        table = (await games.import_record(service, as_upload(record)))["table"]
        client_address.set("greedy")
        for deal in range(1, LONGEST_QUEUE + 1):
            await coaching.review(service, table, deal, 0)
        with pytest.raises(RequestError, match="busy"):
            await coaching.review(service, table, LONGEST_QUEUE + 1, 0)
        client_address.set("other")
        await coaching.review(service, table, LONGEST_QUEUE + 1, 0)
        await asyncio.sleep(0)
        assert service.compute.started == ["greedy", "other"]
        await service.close()

    asyncio.run(run())


def test_a_pad_takes_only_so_many_changes_and_can_still_be_closed(service, monkeypatch):
    monkeypatch.setattr(pad_events, "MOST_CHANGES_TO_A_PAD", 5)

    async def run():
        kept = await pads.create_pad(service, ["Ala", "Ola"])
        for points in range(20, 24):
            await pads.put_deal(service, **kept, number=1, winner=0, hands=[None, points])
        with pytest.raises(RequestError, match="a pad takes 5 changes"):
            await pads.put_deal(service, **kept, number=1, winner=0, hands=[None, 30])
        await pad_page.close_pad(service, **kept, closed=True)
        with pytest.raises(RequestError, match="a pad takes 5 changes"):
            await pad_page.close_pad(service, **kept, closed=False)
        assert len(service.store.entries[kept["pad"]]) == 6

    asyncio.run(run())


def test_a_write_on_a_long_pad_scores_one_deal(monkeypatch):
    change = keeping.new_pad(["Ala", "Ola"], Holder.of_token("token"), STANDARD, MatchTerms())
    scored = counted(monkeypatch, sheet, "result_of")
    for number in (*range(1, 51), 1):
        entering.enter(change, number, 0, "out", [None, 20 + len(scored)], None)
    assert len(scored) == 51
