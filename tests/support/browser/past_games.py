"""Games played some time ago, as logs that either backend can be given."""

import json
import time
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from kalooki import HouseRules
from kalooki.log.tokens import new_token
from kalooki.players import choose
from kalooki.pocket.games_file import FORMAT, VERSION
from kalooki.service.ports import Append
from kalooki.shuffle import first_seat, seed_key, shuffled_pack
from kalooki.store.entries import Entries
from kalooki.tables import creating, playing
from tests.support.browser.pocket import PocketPhone
from tests.support.server.memory import guest

DAY = 86_400


def two_dates():
    """A date and the next, which are both someone's today, and will be for another hour."""
    first = (datetime.now(UTC) - timedelta(hours=11)).date()
    return first, first + timedelta(days=1)


@dataclass
class PastGame:
    table: str
    token: str
    entries: list

    @property
    def first_append(self):
        return Append(self.table, "table", self.entries[0], None)

    @property
    def held(self):
        return {"table": self.table, "token": self.token}


def played_out(change, token, levels, seed=0, ago=0, by=lambda deal: None):
    """To the end, each seat as its level would. `by` gives the mark of a turn, if it has one."""
    table = change.state
    while table.status != "finished":
        if table.status == "waiting":
            key = seed_key(100 * seed + len(table.finished_deals))
            dealt = shuffled_pack(key, table.rules.jokers), first_seat(key, len(table.seats))
            for seat in table.waiting_for:
                playing.ready(change, seat, "cut", None, lambda *_, dealt=dealt: dealt)
        else:
            seat = table.deal.to_move
            playing.play(change, seat, choose(table.deal.view(seat), levels[seat]), by(table.deal))
    return PastGame(table.id, token, [change.entry(int(time.time() - ago))])


def past_match(*players, names=("Ala",), level="easy", terms=creating.ONE_DEAL, **more):
    """Seat 0 plays at `level`, and all others as `normal` does. Its people share a device."""
    token, seats = new_token(), ["human", *players]
    change = creating.on_one_device(guest(token, names[0]), names[1:], seats, HouseRules(), terms)
    return played_out(change, token, [level, *["normal"] * len(players)], **more)


def past_daily(day, zone=0, **more):
    token = new_token()
    return played_out(
        creating.daily(str(day), zone, guest(token), token), token, ["normal"] * 2, **more
    )


def stored_on(site, games):
    """Their seats, newest first, once the server has them."""
    for game in games:
        assert Entries(site.store.database).append([game.first_append])
    return [game.held for game in reversed(games)]


def given(phone, site, games):
    """A phone that has played these. The pocket app gets them as it would from another device."""
    if isinstance(phone, PocketPhone):
        file = {"name": "games.json", "mimeType": "text/json", "buffer": saved_file(games).encode()}
        phone.visit("/games").page.locator("[data-action=restore-games]").set_input_files(file)
        phone.page.get_by_role("status").wait_for(timeout=90_000)
    else:
        phone.visit().store(seats=stored_on(site, games))
    return phone


def saved_file(games):
    listed = [{**game.held, "entries": game.entries} for game in games]
    return json.dumps({"format": FORMAT, "version": VERSION, "games": listed})
