"""Whether a club's page and a person's home page slow down as their history grows."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial

import sqlalchemy as sa

from benchmarks.support.figures import seconds
from kalooki.cards import STANDARD
from kalooki.coach.review import REVIEW_VERSION
from kalooki.log.holders import Holder
from kalooki.notation import parse_step, split_steps
from kalooki.service.ports import Append
from kalooki.store.entries import MOST_AT_ONCE, Entries
from kalooki.store.schema import results
from kalooki.tables import creating, playing, seating
from kalooki.tables.seat import Newcomer
from tests.support.browser.phones import Phone, chromium
from tests.support.server.clubs import GOING_OUT, Club, won_at_once
from tests.support.server.servers import LanServer, Person

MEMBERS = 200
ROUNDS = 21
PACKS = {players: won_at_once(0, players) for players in range(2, 6)}


def past_match(people: Sequence[Person], club: str | None, at: int) -> Append:
    """The first goes out at once. A page's lists never read a match's turns."""
    host, *guests = (Newcomer(Holder(person=each.id), each.id[:6]) for each in people)
    change = creating.new_match(host, ["human"] * len(people), STANDARD, club=club)
    for guest in guests:
        seating.sit_down(change, guest)
    for seat in range(len(people)):
        playing.ready(change, seat, "cut", None, lambda *_: PACKS[len(people)])
    for move in ("draw", GOING_OUT):
        playing.play(change, 0, tuple(map(parse_step, split_steps(move))), None)
    entry, table = change.entry(at), change.state
    return Append(table.id, "table", entry, table.summary(), table.listing())


def store(site: LanServer, tables: Sequence[Sequence[Person]], club: str | None) -> None:
    """They are stored as reviewed, or the server would spend the run on that."""
    start = int(time.time()) - len(tables)
    made = [past_match(people, club, start + number) for number, people in enumerate(tables)]
    for first in range(0, len(made), MOST_AT_ONCE):
        Entries(site.store.database).append(made[first : first + MOST_AT_ONCE])
    with site.store.database.connect() as connection:
        connection.execute(
            sa.update(results).filter_by(reviewed="").values(reviewed=REVIEW_VERSION)
        )


def add_matches(club: Club, count: int) -> None:
    lots = random.Random(count)
    store(club.site, [lots.sample(club.members, lots.randint(2, 5)) for _ in range(count)], club.id)


def open_page(phone: Phone, path: str, ready: str) -> float:
    """Seconds from the start of a load until `ready` shows, on the page's own clock."""
    phone.goto("about:blank").goto(phone.url + path, wait_until="commit")
    shown = "ready => document.querySelector(ready) && performance.now()"
    return phone.page.wait_for_function(shown, arg=ready).json_value() / 1000


def after_a_match(club: Club) -> float:
    add_matches(club, 1)
    return seconds(club.state)


def compare(name: str, small: Callable[[], float], large: Callable[[], float]) -> None:
    """The two take turns, so that the machine's swings meet both."""
    rounds = [(small(), large()) for _ in range(ROUNDS)]
    short, long = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"{name}: baseline {short:.1f} ms, large {long:.1f} ms, ratio {long / short:.2f}")


def main(small: LanServer, large: LanServer) -> None:
    names = [f"Member {number}" for number in range(MEMBERS)]
    clubs, people = [Club(site, *names) for site in (small, large)], []
    for club, matches, games in zip(clubs, (20, 20_000), (20, 2000), strict=True):
        add_matches(club, matches)
        people.append(person := club.site.person())
        store(club.site, [[person, club.admin]] * games, None)
        person.create("human")  # The home page lists only games that are not over.
        print(f"adding up {matches} matches, once: {1000 * seconds(club.state):.0f} ms")
    compare("the club's request", *(partial(seconds, club.state) for club in clubs))
    with chromium() as browser:

        def loader(person: Person, path: str, ready: str) -> Callable[[], float]:
            return partial(open_page, Phone(browser, person.site.port, person=person), path, ready)

        pages = (loader(club.admin, f"/c/{club.id}", "[data-standings]") for club in clubs)
        compare("the club's page", *pages)
        for name, path in (("the home page", "/"), ("my games", "/games")):
            compare(name, *(loader(person, path, "[data-games] a") for person in people))
    compare("the club's request after a match", *(partial(after_a_match, club) for club in clubs))


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(LanServer(f"{folder}/small")) as one,
        closing(LanServer(f"{folder}/large")) as other,
    ):
        main(one, other)
