"""The file of saved games: restoring it loses nothing, and adds nothing twice."""

import asyncio
import json
from itertools import count, permutations
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from kalooki import View, choose_move
from kalooki.log.entries import decode_rows
from kalooki.pads.events import PAD
from kalooki.records import read_record
from kalooki.service.ports import ServiceConfig
from kalooki.tables.events import TABLE
from tests.support.pocket_tab import Tab, in_a_loop

FORMAT_1 = Path(__file__).parents[1] / "data/format-1/saved-games.json"


@pytest.fixture(autouse=True)
def reseed(monkeypatch):
    """Seeds the shuffles, and gives each entry a time of its own, as on two real devices."""
    shuffles, seconds = Random(1), count(1_800_000_000)
    monkeypatch.setattr("kalooki.shuffle.secrets", SimpleNamespace(token_bytes=shuffles.randbytes))
    monkeypatch.setattr(ServiceConfig, "unix_time", lambda _: next(seconds))
    return lambda: shuffles.seed(1)


def counts(restored):
    return restored["games"], restored["diverged"], restored["damaged"]


async def finish_deal(tab, seat):
    while (state := await tab.turn(seat))["status"] == "playing":
        await tab.move(seat, choose_move(View.from_json(state["view"])))


async def deal(tab, seat):
    await tab.ask("ready", **seat, cut="cut", commitment=None)
    await tab.turn(seat)


async def play_again(tab, seat):
    await tab.ask("rematch", **seat)
    again = {**seat, "table": table_on(tab, seat).rematch}
    if again not in tab.held:
        tab.held.insert(0, again)
    return again


def table_on(tab, seat):
    return TABLE.fold(decode_rows(tab.rows[seat["table"]]))


async def new_pad(tab):
    made = await tab.ask("start_pad", names=["Żaneta", "Ola"])
    tab.held.insert(0, held := {"table": made["pad"], "token": made["token"]})
    return held


async def sheet(tab, held):
    return (await tab.ask("show_pad", pad=held["table"], token=held["token"]))["state"]


async def enter(tab, held, hand, number=None):
    state = await sheet(tab, held)
    number = number or len(state["results"]) + 1
    entered = {"number": number, "winner": 0, "ending": "out", "hands": [None, hand]}
    keeper = {"pad": held["table"], "token": held["token"], "version": state["version"]}
    await tab.ask("enter_deal", **keeper, **entered)


async def on_both(tab):
    await (other := Tab()).restore(await tab.saved())
    return tab, other


@in_a_loop
async def test_restoring_only_adds_and_keeps_both_sides_of_a_game_that_parted():
    here, there = Tab(), Tab()
    seat = await here.game()
    await here.turn(seat)
    early = await here.saved()
    hand = (await here.move(seat, "draw"))["state"]["view"]["hand"]
    for file in ("\ufeff" + early, await here.saved(), early):
        assert counts(await there.restore(file)) == (1, 0, 0)
    assert (there.rows, there.held) == (here.rows, [seat])

    for tab, card in zip((here, there), sorted(set(hand)), strict=False):
        await tab.move(seat, f"discard {card}")
    mine, theirs = await here.turn(seat), await there.turn(seat)
    for diverged in (1, 0):
        assert counts(await there.restore(await here.saved())) == (1, diverged, 0)
        assert len(there.rows) == 2
    (copy,) = (other for other in there.held if other != seat)
    assert (await there.turn(copy))["view"] == mine["view"]
    assert await there.turn(seat) == theirs
    assert counts(await here.restore(await there.saved())) == (2, 1, 0)
    assert len(here.rows) == 2


@in_a_loop
async def test_play_again_on_both_devices_leaves_the_first_game_one_game():
    seat = await (here := Tab()).game()
    await finish_deal(here, seat)
    for tab in (pair := await on_both(here)):
        await deal(tab, await play_again(tab, seat))
    for tab, other in permutations(pair):
        assert (await tab.restore(await other.saved()))["diverged"] == 0
        games = (await tab.ask("my_games", held=tab.held))["games"]
        assert sorted(game["status"] for game in games) == ["finished", "playing", "playing"]


@in_a_loop
async def test_a_deal_finished_alike_on_both_goes_on_with_the_shuffle_of_the_one_ahead():
    seat = await (here := Tab()).game(deals=2)
    await here.turn(seat)
    here, there = await on_both(here)
    for tab in (here, there):
        await finish_deal(tab, seat)
    await deal(here, seat)
    await finish_deal(here, seat)
    again = [await play_again(here, seat)]
    await there.restore(await here.saved())
    for tab in (here, there):
        again.append(await play_again(tab, seat))
    assert again[0] == again[1] == again[2]
    record = await there.ask("download_record", table=seat["table"])
    assert record == await here.ask("download_record", table=seat["table"])
    assert (len(read_record(record).deals), len(there.rows)) == (2, 2)


@in_a_loop
async def test_each_side_of_a_parted_game_leads_to_its_own_rematch():
    seat = await (here := Tab()).game()
    await here.turn(seat)
    hand = (await here.move(seat, "draw"))["state"]["view"]["hand"]
    here, there = await on_both(here)
    for tab, card in zip((here, there), sorted(set(hand)), strict=False):
        await tab.move(seat, f"discard {card}")
        await finish_deal(tab, seat)
        await deal(tab, again := await play_again(tab, seat))
    await there.restore(await here.saved())
    tables = [table_on(there, held) for held in there.held]
    (copy,) = (table for table in tables if table.rematch and table.id != seat["table"])
    assert table_on(there, {"table": copy.rematch}).shuffled == table_on(here, again).shuffled
    assert table_on(there, seat).rematch == again["table"] != copy.rematch


@in_a_loop
async def test_a_pad_is_one_pad_while_its_sheets_agree_however_they_were_typed():
    held = await new_pad(here := Tab())
    await enter(here, held, 20)
    here, there = await on_both(here)
    assert there.rows == here.rows
    await enter(here, held, "Kh 2c")
    await enter(there, held, 99)
    await enter(there, held, "2c Kh", number=2)
    await enter(here, held, 5)
    await here.ask("close_pad", pad=held["table"], token=held["token"], closed=True)
    for tab, other in permutations((here, there)):
        assert counts(await tab.restore(await other.saved())) == (1, 0, 0)
        state = await sheet(tab, held)
        assert (tab.held, state["score"]["totals"], state["closed"]) == ([held], [0, 37], True)


@in_a_loop
async def test_both_sides_of_a_pad_are_kept_if_it_went_on_differently():
    held = await new_pad(here := Tab())
    here, there = await on_both(here)
    await enter(here, held, 5)
    await enter(there, held, 7)
    assert counts(await there.restore(saved := await here.saved())) == (1, 1, 0)
    assert [(await sheet(there, each))["score"]["totals"][1] for each in there.held] == [7, 5]

    pad = held["table"]
    spoilt = [("[null, 5]", "[null, 5.5]"), ("[null, 5]", "[5]"), (held["token"], "x")]
    for old, new in [*spoilt, (pad, pad[3:])]:
        assert old in saved
        assert counts(await Tab().restore(saved.replace(old, new))) == (0, 0, 1)


def contents(tab):
    """Each game as its packs and moves, and each pad as its deals, after a token."""
    found = []
    for held in tab.held:
        entries = decode_rows(tab.rows[held["table"]])
        if held["table"].startswith("pad"):
            found.append((held["token"], *PAD.fold(entries).deals))
        else:
            events = [event for entry in entries for event in entry.events]
            played = filter(None, (event.get("pack") or event.get("move") for event in events))
            found.append((held["token"], str(events[0].get("earlier")), *played))
    return found


def longest(games):
    """Those that no other is a continuation of."""
    return {one for one in games if not any(one == two[: len(one)] != two for two in games)}


async def act(tab, action, which, choice):
    held = tab.held[which % len(tab.held)]
    if held["table"].startswith("pad"):
        return await enter(tab, held, 5 + choice)
    state = await tab.turn(held)
    if state["status"] == "waiting":
        await deal(tab, held)
    elif state["status"] == "finished":
        again = await play_again(tab, held)
        if choice:
            await deal(tab, again)
    elif action == "finish":
        await finish_deal(tab, held)
    elif state["view"]["phase"] == "draw":
        await tab.move(held, "draw")
    else:
        await tab.move(held, f"discard {state['view']['hand'][choice]}")
        await tab.turn(held)


STEPS = st.tuples(
    st.sampled_from(["move", "finish", "save", "restore", "restore-old"]),
    st.integers(0, 1),
    st.integers(0, 3),
    st.integers(0, 1),
)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps=st.lists(STEPS, min_size=6, max_size=20))
@example(steps=[("finish", device, 1, 0) for device in (0, 1)])
@example(steps=[("move", device, 0, device) for device in (0, 1)])
@example(steps=[("finish", device, 1, device) for device in (0, 1) for _ in range(4)])
def test_any_play_and_restoring_on_two_devices_keeps_each_game_once(reseed, steps):
    async def restore(tab, file, saved):
        before = contents(tab)
        assert (await tab.restore(file))["damaged"] == 0
        after = contents(tab)
        assert longest(after) == longest(before + saved)
        # Only a rematch that was never dealt can have been the start of another already.
        assert len(after) - len(longest(after)) <= len(before) - len(longest(before))
        assert sorted(tab.rows) == sorted(held["table"] for held in tab.held)

    async def run():
        await (first := Tab()).turn(await first.game(deals=2))
        await new_pad(first)
        tabs, files = await on_both(first), [(await first.saved(), contents(first))]
        for action, device, which, choice in [*steps, *(("restore", n, 0, 0) for n in (0, 1))]:
            tab, other = tabs[device], tabs[1 - device]
            if action == "save":
                files.append((await tab.saved(), contents(tab)))
            elif action == "restore":
                await restore(tab, await other.saved(), contents(other))
            elif action == "restore-old":
                await restore(tab, *files[which % len(files)])
            else:
                await act(tab, action, which, choice)
        assert longest(contents(tabs[0])) == longest(contents(tabs[1]))
        keys = []
        for tab in tabs:
            tables = [held for held in tab.held if not held["table"].startswith("pad")]
            games = (await tab.ask("my_games", held=tables))["games"]
            keys.append({deal["key"] for game in games for deal in game["deals"]})
            # Reading a record checks each shuffle against its commitment.
            records = [
                read_record(await tab.ask("download_record", table=game["table"]))
                for game in games
                if game["deals"]
            ]
            played = {(d.pack, tuple(d.deal.history)) for each in records for d in each.recorded}
            assert len(keys[-1]) == len(played)
        assert keys[0] == keys[1]

    reseed()
    asyncio.run(run())


@in_a_loop
async def test_older_games_come_after_the_running_one_and_progress_is_told():
    older = [await new_pad(there := Tab())] + [await new_pad(there) for _ in range(15)]
    running = await new_pad(here := Tab())
    await here.restore(await there.saved())
    assert here.held == [running, *reversed(older)]
    assert here.updates == sorted(set(here.updates))
    assert (here.updates[0], len(here.updates) >= 16, 0.9 < here.updates[-1] < 1) == (0, True, True)


@in_a_loop
async def test_a_file_of_format_1_opens_whole():
    file = FORMAT_1.read_text("utf-8")
    assert json.loads(file)["version"] == 1
    restored = await (tab := Tab()).restore(file)
    assert (counts(restored), restored["belongings"]) == ((3, 0, 0), None)
    again = json.loads(await tab.saved())["games"]
    assert {g["table"]: g for g in again} == {g["table"]: g for g in json.loads(file)["games"]}


@in_a_loop
async def test_belongings_travel_even_with_no_game():
    file = await Tab().saved(mine := {"settings": {"name": "Żaneta"}})
    assert json.loads(file)["version"] == 2
    assert (await Tab().restore(file))["belongings"] == mine


@pytest.mark.parametrize(
    ("file", "reason"),
    [
        ("", "foreign"),
        ("[" * 100_000, "foreign"),
        ('{"games": []}', "foreign"),
        ('{"format": "kalooki-games", "version": 1, "ga', "damaged"),
        ('{"format": "kalooki-games", "version": 1, "games": 3}', "damaged"),
        ('{"format": "kalooki-games", "version": Infinity, "games": []}', "damaged"),
        ('{"format": "kalooki-games", "version": 2, "games": [], "belongings": [NaN]}', "damaged"),
        ('{"format": "kalooki-games", "version": 3, "games": []}', "newer"),
        ("Kalooki record, format 1\n", "record"),
    ],
    ids=range(9),
)
@in_a_loop
async def test_a_bad_file_is_named_for_what_it_is(file, reason):
    refusal = await (tab := Tab()).restore(file)
    assert (refusal["words"]["key"], tab.rows) == (f"pocket.file-{reason}", {})


@in_a_loop
async def test_a_damaged_game_does_not_keep_the_others_out():
    seat = await (here := Tab()).game()
    file = json.loads(await here.saved())
    (game,) = file["games"]
    (_, at, (created,)), *later = game["entries"]
    endless = float("inf")
    firsts = [
        [endless, at, [created]],
        [1, endless, [created]],
        [1, at, [created | {"clock": endless}]],
        [1, at, [created | {"earlier": ["many", [0, 0], [0, 0]]}]],
    ]
    spoilt = [{"token": "x"}, {"table": "other"}, {"entries": later}, {"entries": 1}]
    spoilt += [{"entries": [first, *later]} for first in firsts]
    file["games"] = [None, *(game | change for change in spoilt), game]
    assert counts(await (there := Tab()).restore(json.dumps(file))) == (1, 0, 9)
    assert list(there.rows) == [seat["table"]]


@in_a_loop
async def test_a_sound_copy_is_restored_beside_a_damaged_one():
    held = await new_pad(here := Tab())
    file = await here.saved()
    here.rows[held["table"]].append([2, 0, '[{"type": "undone"}]'])
    for _ in range(2):
        assert counts(await here.restore(file)) == (1, 0, 0)
        found = await here.ask("my_pads", pads=[each["table"] for each in here.held])
        assert (len(found["pads"]), found["damaged"]) == (1, [held["table"]])
