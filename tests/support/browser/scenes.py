"""Tables at moments worth looking at."""

from kalooki.shuffle import seed_key, shuffled_pack
from tests.support.browser.pocket import STORED_SEATS, PocketPhone
from tests.support.games.deals import prepared_pack
from tests.support.server.servers import Person, Seat, finish


def late_table(server, players=4):
    """Twelve melds, or with five players 15; seat 0 has drawn, and holds 14 cards."""
    melds = [
        ["Kc Kd Kh", "Qc Qd Joker=Q", "2c 3c 4c", "6h 7h 8h"],
        ["Ac Ad As", "9s 10s Js", "5c 5d 5h", "2d 3d 4d"],
        ["10c 10d 10h", "Jh Joker=Qh Kh", "4s 5s 6s", "7c 7d 7s"],
        ["10d Jd Qd Kd", "5s 6s 7s", "4c 4d 4s"],
    ][: players - 1]
    hands = [" ".join(laid).replace("=Qh", "").replace("=Q", "") for laid in melds]
    mine, stock = "Qs Ks As 8c 8d 8s 9h 2h 3s 6d Jc 4h 9d", ["3h", "6c", "9c", "2c"][: players - 1]
    pack = prepared_pack([mine, *hands], "2s", " ".join([*stock, "Jd"]))
    people = server.start(*["human"] * len(melds), pack=pack, first=1, deals=5)
    for person, laid, thrown in zip(people[1:], melds, stock, strict=True):
        person.move("draw", "; ".join([*(f"meld {meld}" for meld in laid), f"discard {thrown}"]))
    people[0].move("draw")
    return people[0]


def lay_two_more(phone):
    """The last two of the late table's 14 melds are seat 0's own."""
    for cards in (["Qs", "Ks", "As"], ["8c", "8d", "8s"]):
        phone.choose(*cards)
        phone.press(phone.page.locator(".actions .primary"))
        phone.settle()


def reviewed_deal(server):
    """A finished deal in which seat 0 played as a beginner."""
    people = server.start("normal", pack=shuffled_pack(seed_key(12), 2))
    finish(people, "easy")
    return people[0]


def my_turn(site, hand, upturned="2h", stock="", **terms):
    """Seat 0, who holds this hand and starts, and a friend."""
    return site.start("human", pack=prepared_pack([hand, ""], upturned, stock), **terms)


def on_one_device(site, hands, players=("human", "human"), stock="", first=0, **terms):
    """The people of a table whose first deal has begun. The first holds the device's token."""
    people = [seat for seat, player in enumerate(players) if player == "human"]
    friends = ["Bartek", "Celina", "Darek"][: len(people) - 1]
    made = site.ask("create_on_one_device", name="Ala", friends=friends, seats=players, **terms)
    table, token = made.json()["table"], made.json()["token"]
    site.packs[table] = [(prepared_pack(hands, "Qs", stock), first)]
    seats = [Seat(site, table, f"{token}.{seat}" if seat else token) for seat in people]
    assert seats[0].post("ready", cut="cut").json()["status"] == "playing"
    return seats


def person_of(phone, site):
    stored = "JSON.parse(localStorage['kalooki.person-token'] ?? 'null')"
    return Person(site, phone.until(lambda: phone.page.evaluate(stored)))


def seat_of(phone, site):
    """Its person's, at the table that it has open."""
    phone.page.wait_for_url("**/t/**")
    person, table = person_of(phone, site), phone.page.url.partition("/t/")[2][:16]
    return person.at(person.told("newest_table", table=table)["table"])


def tables_held(phone, site):
    if isinstance(phone, PocketPhone):
        return [seat["table"] for seat in phone.page.evaluate(STORED_SEATS)]
    return person_of(phone, site).listed()
