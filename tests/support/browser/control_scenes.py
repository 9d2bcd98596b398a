"""The scenes from which the crawler looks for controls."""

from dataclasses import replace
from functools import cache
from hashlib import sha256

from playwright.sync_api import expect

from kalooki.people.person import FACES
from tests.support.browser.crawler import Scene
from tests.support.browser.past_games import past_daily, past_match, stored_on, two_dates
from tests.support.browser.scenes import late_table, on_one_device
from tests.support.games.deals import prepared_pack
from tests.support.games.mistakes import blundered_deal
from tests.support.server.clubs import GOING_OUT, WINNING_HAND, Club, won_at_once
from tests.support.server.pads import new_pad
from tests.support.server.servers import finish, key_of

SCREENS = {
    "/",
    "/new",
    "/choose",
    "/rules",
    "/learn",
    "/lesson",
    "/games",
    "/c/*/chat",
    "/t/*",
    "/t/*/rules",
    "/t/*/deals/*",
}
SCREENS |= {"/advice"}
SCREENS |= {"/today", "/progress"}
SCREENS |= {"/t/*/deals/*/turns/*", "/t/*/deals/*/turns/*/try", "/puzzles", "/puzzles/easy-*"}
SCREENS |= {"/me", "/device", "/club", "/c/*", "/c/*/standings", "/c/*/members", "/c/*/pad"}
SCREENS |= {"/t/*/result"}
SCREENS |= {"/pad", "/p/*", "/p/*/rules", "/p/*/result"}
# Milliseconds for an answer that may have to wait until the expert is compiled.
COMPILING = 200_000


def seated(seat, **more):
    return Scene(f"/t/{seat.table}#token={seat.token}", **more)


def dealt(site, *players, first=0, **terms):
    """Seat 0 can go out as soon as it has drawn."""
    pack, _ = won_at_once(0, 1 + len(players))
    return site.start(*players, pack=pack, first=first, **terms)


def won(site, *players, **terms):
    winner = dealt(site, *players, **terms)[0]
    winner.move("draw", GOING_OUT)
    return winner


@cache
def reviewed(site):
    return blundered_deal(site)


@cache
def honest_record(site):
    people = site.start("easy")
    finish(people)
    return people[0].get("/record").content


def home_with_games(site):
    seats = [dealt(site, "human")[0], won(site, "easy"), site.create("human")]
    return Scene("/", {"seats": [{"table": seat.table, "token": seat.token} for seat in seats]})


def deal_of_the_day(site):
    return Scene("/today", then=lambda phone: phone.page.wait_for_selector("[data-action=today]"))


def deal_of_the_day_played(site):
    (held,) = stored_on(site, [past := past_daily(two_dates()[0])])
    return Scene(
        f"/t/{past.table}",
        {"seats": [held]},
        lambda phone: phone.page.wait_for_selector("textarea", timeout=COMPILING),
    )


def progress(site):
    held = stored_on(site, [past_match("easy"), past_match("human", names=("Ala", "Ola"))])
    return Scene(
        "/progress",
        {"seats": held},
        lambda phone: phone.page.wait_for_selector("[data-habit]", timeout=COMPILING),
    )


def new_table(site):
    return Scene("/new")


def rules(site):
    return Scene("/rules")


def advice(site):
    return Scene("/advice")


def own_rules(site):
    own = {"preset": "british", "name": "Dom", "limit": 100}
    return Scene("/choose", {"choice": own, "sets": [own]})


def sent_rules(site):
    code = "eyJwcmVzZXQiOiJicml0aXNoIiwibmFtZSI6IkRvbSJ9"
    return Scene(f"/choose/{code}{sha256(code.encode()).hexdigest()[:6]}")


def lesson(site):
    return Scene("/learn")


def lesson_begun(site):
    def begin(phone):
        phone.press(phone.page.locator("main .primary"))
        expect(phone.zone("hand")).to_be_visible()

    return Scene("/learn", then=begin)


def lesson_finished(site):
    moves = [
        *("draw", "discard 2h"),
        *("draw", "meld Kc-Kd-Kh; meld 5s-6s-7s; discard Jd"),
        *("draw", "add Qh to 3; discard 3s"),
        "take; meld 4c-4d-4h; discard 5d",
        *("draw", "swap 10h in 3; meld 8c-9c-Joker=10c; discard 2d"),
    ]
    return Scene("/lesson", {"lesson": moves}, lambda phone: phone.zone("result").wait_for())


def lobby_as_host(site):
    host = site.create("human", "human", "easy")
    site.join(host.table)
    return seated(host)


def full_lobby_as_host(site):
    host = site.create("human")
    site.join(host.table).post("ready", cut="cut")
    return seated(host)


def lobby_as_guest(site):
    return seated(site.join(site.create("human").table))


def lobby_as_visitor(site):
    return Scene(f"/t/{site.create('human').table}")


def before_drawing(site):
    return seated(dealt(site, "easy")[0])


def after_drawing(site):
    return seated(late_table(site), then=lambda phone: phone.choose("9h"))


def melding_a_joker(site):
    seat = site.start("easy", pack=prepared_pack(["5h Joker Joker", ""]))[0]
    seat.move("draw")
    return seated(seat, then=lambda phone: phone.choose("5h", "Joker", "Joker"))


def waiting_for_a_friend(site):
    return seated(dealt(site, "human")[1])


def watching(site):
    return Scene(f"/t/{late_table(site).table}")


def passing_the_device(site):
    first = on_one_device(site, [WINNING_HAND, ""])[0]
    return seated(first, then=lambda phone: phone.zone("cover").wait_for())


def end_on_one_device(site):
    winner = on_one_device(site, [WINNING_HAND, ""], stock="5d", deals=2)[0]
    winner.move("draw", GOING_OUT)
    return seated(winner, then=lambda phone: phone.zone("result").wait_for())


def end_of_a_deal(site):
    return seated(won(site, "human", deals=3))


def end_of_a_match(site):
    return seated(won(site, "human", limit=10))


def replay_and_review(site):
    seat = reviewed(site)
    return Scene(
        f"/t/{seat.table}/deals/1",
        {"seats": [{"table": seat.table, "token": seat.token}]},
        lambda phone: expect(phone.page.locator("[data-review]")).to_be_visible(timeout=COMPILING),
    )


def a_mistake(site):
    return Scene(
        f"/t/{reviewed(site).table}/deals/1/turns/5",
        then=lambda phone: phone.page.get_by_label("Next mistake").wait_for(timeout=COMPILING),
    )


def a_wrong_answer(site):
    def answer(phone):
        phone.play("discard 5d")
        phone.page.locator("[data-comparison]").wait_for()

    return Scene(f"/t/{reviewed(site).table}/deals/1/turns/5/try", then=answer)


def puzzles(site):
    return Scene("/puzzles", {"puzzles": {"seed": 1}})


def opened_record(site):
    record = {
        "name": "deal.txt",
        "mimeType": "text/plain",
        "buffer": honest_record(site),
    }

    def open_it(phone):
        phone.page.locator("[type=file]").set_input_files(record)
        phone.page.wait_for_url("**/t/**", timeout=COMPILING)
        phone.goto(phone.page.url.partition("/deals/")[0], wait_until="networkidle")

    return Scene("/games", then=open_it)


def starting_a_pad(site):
    return Scene("/pad")


def keeping_a_pad(site):
    keeper = new_pad(site, ["Ala", "Ela"]).enter([None, 5])
    return Scene(f"/p/{keeper.pad}#token={keeper.token}")


def my_pads(site):
    keepers = [new_pad(site, deals=1).enter([None, 5, 6]) for _ in range(4)]
    return Scene("/pad", {"seats": [keeper.held for keeper in keepers]})


def as_person(person, address):
    return Scene(address, {"person-token": person.token})


def me_and_my_devices(site):
    return as_person(site.person().another_device(), "/me")


def adding_a_device(site):
    return Scene(f"/device#key={key_of(site.person().told('device_link'))}")


def starting_a_club(site):
    return Scene("/club")


def invited_to_a_club(site):
    club = Club(site, "Ala")
    return as_person(site.person("Ola"), f"/c/{club.id}#key={club.state()['invitation']}")


def in_a_club(site, page=""):
    club = Club(site, "Ala", "Ola", "Ela")
    club.match(*club.members)
    club.members[1].create("human", club=club.id)
    return as_person(club.admin, f"/c/{club.id}{page}")


def club_standings(site):
    return in_a_club(site, "/standings")


def club_members(site):
    club = Club(site, "Ala", "Ola")
    club.members[1].told("describe_me", face=FACES[0])
    return as_person(club.admin, f"/c/{club.id}/members")


def my_games(site):
    return replace(home_with_games(site), address="/games")


def able_to_open(site):
    (seat,) = dealt(site, "easy")
    seat.move("draw")
    return seated(seat, then=lambda phone: phone.action("lay-all").wait_for())


def chatting(site):
    me, friend = dealt(site, "human")
    for seat in (me, friend):
        seat.post("messages", text="Hello")

    def open_chat(phone):
        phone.press(phone.action("chat"))
        expect(phone.page.locator("[data-message]")).to_have_count(2)

    return seated(me, then=open_chat)


def over_days(site):
    me, _ = dealt(site, "human", days=2)
    me.pass_turn()
    return seated(me, then=lambda phone: phone.page.wait_for_selector("[data-action=tell-me]"))


def club_chat(site):
    return in_a_club(site, "/chat")


def no_such_page(site):
    return Scene("/t/nothing")


SCENES = [
    home_with_games,
    deal_of_the_day,
    deal_of_the_day_played,
    progress,
    new_table,
    rules,
    advice,
    own_rules,
    sent_rules,
    lesson,
    lesson_begun,
    lesson_finished,
    lobby_as_host,
    full_lobby_as_host,
    lobby_as_guest,
    lobby_as_visitor,
    before_drawing,
    after_drawing,
    melding_a_joker,
    waiting_for_a_friend,
    watching,
    passing_the_device,
    end_on_one_device,
    end_of_a_deal,
    end_of_a_match,
    replay_and_review,
    a_mistake,
    a_wrong_answer,
    puzzles,
    opened_record,
    starting_a_pad,
    keeping_a_pad,
    my_pads,
    my_games,
    able_to_open,
    chatting,
    over_days,
    club_chat,
    me_and_my_devices,
    adding_a_device,
    starting_a_club,
    invited_to_a_club,
    in_a_club,
    club_standings,
    club_members,
    no_such_page,
]
