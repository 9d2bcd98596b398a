"""The worker's Python, with a dictionary for the browser's database."""

import base64
from random import Random
from types import SimpleNamespace

import pytest

from kalooki import View, choose_move
from kalooki.players import backend
from kalooki.records import LARGEST_RECORD
from kalooki.service.requests import PAGE_REQUESTS
from tests.support.browser.pocket import as_json
from tests.support.pocket_tab import Tab, in_a_loop


@in_a_loop
async def test_answers_are_the_json_that_the_server_would_send():
    seat = await (tab := Tab()).game()

    async def same(request, **question):
        direct = await PAGE_REQUESTS[request](tab.pocket.service, **question)
        assert await tab.ask(request, **question) == as_json(direct)

    while (state := await tab.turn(seat))["status"] == "playing":
        await same("hint", **seat)
        await tab.move(seat, choose_move(View.from_json(state["view"])))
    direct = await PAGE_REQUESTS["look"](tab.pocket.service, **seat)
    assert state == as_json(direct["state"])
    deal = {"table": seat["table"], "deal": 1}
    while not (await tab.ask("review", **deal, seat=0))["review"]:
        pass
    await same("review", **deal, seat=0)
    await same("replay", **deal)
    await same("my_games", held=[seat])
    await same("try_meld", text="Ah 2h 3h")


@pytest.mark.parametrize(
    "terms", [{"deals": 0}, {"deals": 101}, {"clock": 3601}, {"seats": ["human"]}]
)
@in_a_loop
async def test_the_bounds_of_a_request_hold(terms):
    answer = await Tab().ask("create_table", **{"name": "A", "seats": ["human", "easy"], **terms})
    assert (answer["error"], answer["words"]["values"]["cause"]) == ("bad-request", *terms)


@in_a_loop
async def test_a_move_that_cannot_be_stored_is_not_made():
    seat = await (tab := Tab()).game()
    before = await tab.turn(seat)
    tab.error = "storage-forbidden"
    refusal = await tab.ask("move", **seat, number=before["next_move"], move="draw")
    assert refusal["words"]["key"] == "pocket.storage-forbidden"
    tab.error = None
    assert await tab.turn(seat) == before


@in_a_loop
async def test_saved_games_opened_as_a_record_point_to_restoring():
    await (tab := Tab()).game()
    file = await tab.saved()
    for content in (file.encode(), file.encode("utf-16"), file.encode().ljust(LARGEST_RECORD + 1)):
        refusal = await tab.ask("import_record", file=base64.b64encode(content).decode())
        assert refusal["words"]["key"] == "records.saved-games"


@in_a_loop
async def test_a_search_with_no_room_is_explained_and_the_game_goes_on(monkeypatch):
    def no_room(*question):
        raise MemoryError

    monkeypatch.setattr("kalooki.shuffle.secrets", SimpleNamespace(token_bytes=Random(1).randbytes))
    seat = await (tab := Tab()).game()
    before = await tab.move(seat, "draw")
    with monkeypatch.context() as patch:
        patch.setattr(type(backend.current()), "ask", no_room)
        patch.setattr("kalooki.service.computer_turns._RETRY_SECONDS", 0)
        assert (await tab.ask("hint", **seat))["words"]["key"] == "errors.no-room"
        assert (await tab.turn(seat))["view"] == before["state"]["view"]
        await tab.move(seat, f"discard {before['state']['drawn']}")
        last = (await tab.turn(seat))["view"]["history"][-1]
        assert (last["seat"], last["turn"].startswith("draw; discard")) == (1, True)

    while (state := await tab.turn(seat))["status"] == "playing":
        await tab.move(seat, choose_move(View.from_json(state["view"])))

    async def reviewed():
        while "progress" in (answer := await tab.ask("review", **deal)) and not answer["review"]:
            pass
        return answer

    deal = {"table": seat["table"], "deal": 1, "seat": 0}
    with monkeypatch.context() as patch:
        patch.setattr(type(backend.current()), "ask", no_room)
        assert (await reviewed())["words"]["key"] == "errors.no-room"
    assert (await reviewed())["review"]["turns"]
