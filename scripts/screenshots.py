"""Screenshots of every page, to look at: `uv run python -m scripts.screenshots FOLDER`."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from playwright.sync_api import expect

from kalooki.shuffle import seed_key, shuffled_pack
from tests.support.browser.phones import Phone, chromium
from tests.support.browser.scenes import late_table, lay_two_more, reviewed_deal
from tests.support.server.clubs import Club
from tests.support.server.servers import LanServer, finish, key_of, until

SIZES = [(360, 640), (640, 360), (820, 1180), (1440, 900)]


def shoot(phone: Phone, folder: Path, name: str, whole: bool = False) -> None:
    phone.page.wait_for_timeout(500)
    phone.page.screenshot(path=folder / f"{name}.png", full_page=whole)
    if phone.faults:
        print(name, phone.faults)


def tables(browser: Any, server: LanServer, folder: Path) -> None:
    early = server.start("human", "human", "normal", deals=5)[0]
    late = late_table(server)
    for language, theme in (("en", "light"), ("pl", "dark")):
        for size in SIZES:
            options = {"device_scale_factor": 2 if size[0] < 800 else 1}
            phone = Phone(browser, server.port, size, options, language=language, theme=theme)
            shoot(phone.sit(early), folder, f"early-{size[0]}-{language}")
            shoot(phone.sit(late), folder, f"full-hand-{size[0]}-{language}")
            lay_two_more(phone)
            phone.choose("9h")
            shoot(phone, folder, f"late-{size[0]}-{language}")
            phone.context.close()
        for size in SIZES[:2]:
            looks = {"largeCards": True, "fourColours": True, "polishLetters": language == "pl"}
            phone = Phone(browser, server.port, size, {"device_scale_factor": 2}, **looks)
            shoot(phone.sit(late), folder, f"large-cards-{size[0]}-{language}")
        options = {"device_scale_factor": 1}
        television = Phone(browser, server.port, (1920, 1080), options, language=language)
        shoot(television.visit(f"/t/{late.table}"), folder, f"television-{language}")


def pages(browser: Any, server: LanServer, folder: Path) -> None:
    finished, waiting = reviewed_deal(server), server.create("human", "human", "easy", limit=150)
    for language, theme in (("en", "light"), ("pl", "dark")):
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
        phone.visit("/learn").page.locator(".primary").tap()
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
    for language, theme in (("en", "light"), ("pl", "dark")):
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
        tables(opened, running, target)
        pages(opened, running, target)
        clubs(opened, running, target)
