"""The service with no server."""

import asyncio
import subprocess
import sys

from kalooki import read_record
from kalooki.rules import Draft
from kalooki.service.requests import api, coaching, lesson, playing
from kalooki.service.service import Service
from tests.support.server.memory import InPlace, MemoryStore, settled


async def played_match(service, deals):
    """A match against `normal`, with every move taken from the coach."""
    made = await api.create_table(service, ["human", "normal"], "Ala", deals=deals)
    me = made["table"], made["token"]
    while (state := (await playing.look(service, *me))["state"])["status"] != "finished":
        if state["status"] == "waiting":
            await playing.ready(service, *me, "cut", state["commitment"])
        elif state["waiting_for"]:
            advice = await coaching.hint(service, *me)
            assert advice["nudge"].text("pl") != advice["nudge"].text("en")
            await playing.move(service, *me, state["next_move"], advice["move"])
        await settled(service)
    return me, state


def test_a_whole_match_with_hints_and_a_review():
    async def play():
        service = Service(MemoryStore(), InPlace())
        (table, _), state = await played_match(service, deals=2)
        assert await coaching.review(service, table, 2, 0) == {
            "progress": 0,
            "review": None,
            "hinted": [],
        }
        await settled(service)
        review = (await coaching.review(service, table, 2, 0))["review"]
        record = read_record(await api.download_record(service, table))
        assert [deal.result for deal in record.deals] == state["results"]
        mine = [past.turn for past in record.deals[1].history if past.seat == 0]
        assert [(turn.played, turn.mistake) for turn in review.turns] == [(t, False) for t in mine]

    asyncio.run(play())


def test_a_match_is_loaded_once_and_each_move_refereed_once(monkeypatch):
    async def load():
        log = MemoryStore()
        me, state = await played_match(Service(log, InPlace()), deals=3)
        restarted, verdicts, finish = Service(log, InPlace()), [], Draft.finish
        monkeypatch.setattr(Draft, "finish", lambda draft: verdicts.append(1) or finish(draft))
        seen = await asyncio.gather(*(playing.look(restarted, *me) for _ in range(20)))
        assert [snapshot["state"] for snapshot in seen] == [state] * 20
        deals = (await restarted.table(me[0])).finished_deals
        assert (log.reads[me[0]], len(verdicts)) == (1, sum(len(d.deal.history) for d in deals))

        verdicts.clear()
        made = await api.create_table(restarted, ["human", "human"], "Ala")
        guest = await api.take_seat(restarted, made["table"], "Ola")
        tokens = made["token"], guest["token"]
        for token in tokens:
            view = (await api.be_ready(restarted, made["table"], token, ""))["view"]
        mover = made["table"], tokens[view["to_move"]]
        card = (await api.make_move(restarted, *mover, 0, "draw"))["view"]["hand"][0]
        await api.make_move(restarted, *mover, 1, f"discard {card}")
        assert len(verdicts) == 1

    asyncio.run(load())


def test_the_lessons_script_is_legal_and_wins():
    async def follow():
        service, moves = Service(MemoryStore(), InPlace()), []
        while not (shown := await lesson.lesson(service, moves))["snapshot"]["state"]["results"]:
            steps = [step["step"] for step in shown["turn"]]
            assert all(step["words"].text("pl") for step in shown["turn"])
            moves += ["draw", "; ".join(steps[1:])] if steps[0] == "draw" else ["; ".join(steps)]
        return shown["snapshot"]["state"]["results"][0].winner

    assert asyncio.run(follow()) == 0


def test_the_service_needs_the_standard_library_alone():
    program = "import kalooki, kalooki.service.requests, kalooki.service.requests.facts"
    source = api.__file__.rpartition("kalooki")[0]
    bare = [sys.executable, "-I", "-S", "-c", f"import sys; sys.path.append({source!r}); {program}"]
    assert subprocess.run(bare, capture_output=True, text=True).stderr == ""
