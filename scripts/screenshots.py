"""Screenshots to look at: `uv run python -m scripts.screenshots FOLDER [tables|pages|clubs]`."""

import sys
import tempfile
from contextlib import closing
from itertools import product
from pathlib import Path
from typing import Any

from playwright.sync_api import expect

from kalooki.shuffle import seed_key, shuffled_pack
from tests.support.browser.phones import Phone, chromium
from tests.support.browser.scenes import late_table, reviewed_deal
from tests.support.games.deals import prepared_pack
from tests.support.server.clubs import Club
from tests.support.server.servers import LanServer, finish, key_of, until

SIZES = [(360, 640), (640, 280), (1024, 768), (1440, 900)]
LOOKS = [("en", "light"), ("pl", "dark")]


def shoot(phone: Phone, folder: Path, name: str, whole: bool = False) -> None:
    phone.page.wait_for_timeout(500)
    phone.page.screenshot(path=folder / f"{name}.png", full_page=whole)
    if phone.faults:
        print(name, phone.faults)


def tables(browser: Any, server: LanServer, folder: Path) -> None:
    """The home page, an early turn, a five-player late turn and a win, at each size."""
    me, friend = server.person("Ala"), server.person("Babcia Halina")
    early = me.create("human", "normal", deals=3, days=2)
    hands = ["Ac Ad Ah 5s 6s 9d 9c Qh Kh 2c 3d 7h Js", "", ""]
    server.packs[early.table] = [(prepared_pack(hands, "Qs"), 1)]
    for seat in (early, other := friend.join(early.table)):
        seat.post("ready", cut="cut")
    other.pass_turn()
    until(lambda: early.state()["view"]["to_move"] == 0)
    # The page would say so if these cards had been chosen.
    while finish([won := me.create("easy", "easy", deals=2)])["score"]["places"] != [1, 2, 3]:
        me.listed(forget=[won.table])
    late = late_table(server, players=5)
    for (language, theme), size in product(LOOKS, SIZES):
        options, end = {"device_scale_factor": 2 if size[0] < 800 else 1}, f"{size[0]}-{theme}"
        settings = {"language": language, "theme": theme, "sound": True}
        phone = Phone(browser, server.port, size, options, person=me, **settings)
        shoot(phone.visit(), folder, f"home-{end}")
        shoot(phone.sit(early), folder, f"early-{end}")
        shoot(phone.sit(won), folder, f"win-{end}")
        phone.context.close()
        phone = Phone(browser, server.port, size, options, **settings)
        shoot(phone.sit(late), folder, f"late-{end}")
        phone.context.close()


def pages(browser: Any, server: LanServer, folder: Path) -> None:
    finished, waiting = reviewed_deal(server), server.create("human", "human", "easy", limit=150)
    for language, theme in LOOKS:
        options = {"device_scale_factor": 2}
        phone = Phone(browser, server.port, options=options, language=language, theme=theme)
        shoot(phone.sit(finished), folder, f"result-{language}")
        expect(phone.visit(f"/t/{finished.table}/deals/1").page.locator("figure")).to_be_visible()
        shoot(phone, folder, f"review-{language}")
        shoot(phone, folder, f"replay-{language}", whole=True)
        lobby = f"t/{waiting.table}#token={waiting.token}"
        phone.sit(server.start("easy", pack=shuffled_pack(seed_key(12), 2))[0]).play("draw")
        for button in (".actions button >> nth=1", "dialog .primary"):
            phone.page.locator(button).tap()
        shoot(phone, folder, f"hint-{language}")
        phone.visit("/lesson")
        phone.play("draw")
        shoot(phone, folder, f"lesson-{language}")
        for name, path in {"lobby": lobby, "home": "", "new": "new", "rules": "rules"}.items():
            shoot(phone.visit(f"/{path}"), folder, f"{name}-{language}", whole=name != "rules")


def clubs(browser: Any, server: LanServer, folder: Path) -> None:
    club = Club(
        server,
        "Babcia Halina",
        "Jan",
        "Jan",
        "Ola",
        "Maksymilian Wiśniewski",
        called="Niedzielny remik",
    )
    me, *others = club.members
    for first in range(3):
        finish(club.deal(me, *others[first : first + 2], deals=2), "easy")
    until(lambda: len(me.told("skills", club=club.id, year=0)["rows"]) > 2, 300)
    club.deal(others[3], me, deals=3)
    lobby = others[0].create("human", club=club.id)
    for language, theme in LOOKS:
        phone, stranger = (
            Phone(browser, server.port, person=who, language=language, theme=theme)
            for who in (me, None)
        )
        home = f"/c/{club.id}"
        for name, shown_on, path in [
            ("club", phone, home),
            ("standings", phone, f"{home}/standings"),
            ("members", phone, f"{home}/members"),
            ("me", phone, "/me"),
            ("member-home", phone, "/"),
            ("club-lobby", phone, f"/t/{lobby.table}"),
            ("invited", stranger, f"{home}#key={club.state()['invitation']}"),
            ("device", stranger, f"/device#key={key_of(me.told('device_link'))}"),
        ]:
            shoot(shown_on.visit(path), folder, f"{name}-{language}", whole=True)


if __name__ == "__main__":
    target = Path(sys.argv[1])
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(LanServer(f"{scratch}/kalooki.sqlite")) as running,
        chromium() as opened,
    ):
        for part in (tables, pages, clubs):
            if part.__name__ in (sys.argv[2:] or [part.__name__]):
                part(opened, running, target)
