"""The pocket app's file of saved games carries pads whole."""

import json

from kalooki.pads.pad import is_pad
from tests.pocket.test_app import Tab, in_a_loop


async def enter(tab, held, number, points):
    version = (await tab.ask("show_pad", pad=held["table"], token=None))["state"]["version"]
    deal = {"number": number, "winner": 0, "ending": "out", "hands": [None, points]}
    await tab.ask("enter_deal", pad=held["table"], token=held["token"], **deal, version=version)


async def totals(tab, held):
    shown = await tab.ask("show_pad", pad=held["table"], token=held["token"])
    return shown["state"]["score"]["totals"]


@in_a_loop
async def test_a_pad_is_restored_and_both_sides_are_kept_if_it_went_on_differently():
    here, there = Tab(), Tab()
    made = await here.ask("create_pad", names=["Żaneta", "Ola"])
    held = {"table": made["pad"], "token": made["token"]}
    await enter(here, held, 1, 20)
    assert await there.ask("restore_games", file=await here.saved(held)) == {
        "held": [held],
        "damaged": 0,
    }
    assert there.rows == here.rows
    await enter(here, held, 2, 5)
    await enter(there, held, 2, 7)
    (copy,) = (await there.ask("restore_games", file=await here.saved(held)))["held"]
    assert is_pad(copy["table"])
    assert (await totals(there, copy), await totals(there, held)) == ([0, 25], [0, 27])

    saved = await here.saved(held)
    for old, new in [("[null, 5]", "[null, 5.5]"), ("[null, 5]", "[5]"), (held["token"], "x")]:
        assert old in saved
        restored = await Tab().ask("restore_games", file=saved.replace(old, new))
        assert restored == {"held": [], "damaged": 1}
    renamed = json.loads(saved.replace(held["table"], held["table"][3:]))
    assert (await Tab().ask("restore_games", file=json.dumps(renamed)))["damaged"] == 1
