"""Notifications, against a push service of our own. No real one is ever tried."""

import json
import re
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, datetime
from email.utils import formatdate

import pytest
import sqlalchemy as sa

from kalooki.server.push.endpoints import allowed_origin
from kalooki.server.push.quiet_hours import end_of_quiet
from kalooki.store.schema import notifications, subscriptions
from tests.support.games.deals import prepared_pack
from tests.support.server.clubs import GOING_OUT, Club, won_at_once
from tests.support.server.push import Browser, PushService
from tests.support.server.servers import ThreadServer, hear, live_through, until

PLAIN = prepared_pack(["", ""], "Qs"), 0


@pytest.fixture
def service():
    with closing(PushService()) as running:
        yield running


@pytest.fixture
def serve(service):
    return lambda address, **more: closing(
        ThreadServer(address, push_hosts=(service.host,), **more)
    )


@pytest.fixture
def site(serve, tmp_path):
    with serve(str(tmp_path / "db")) as running:
        yield running


def rows(site, table, *where):
    with site.store.database.read() as connection:
        return connection.execute(sa.select(table).where(*where)).all()


def settle(site):
    """Waits until all that is due has been sent, dropped or put off."""
    site.look_at_the_time()
    is_due = notifications.c.due <= site.service.config.unix_time()
    sender, woken = site._server.site.sender, site.store.has_news

    async def is_asleep():
        return bool(woken._waiters) and not woken.is_set() and not sender._sending

    until(lambda: not rows(site, notifications, is_due) and site.run(is_asleep()))


class Game:
    """Ala is to move, and Ola has subscribed since."""

    def __init__(self, site, service, pack=PLAIN, wishes=None, **terms):
        self.club = Club(site, "Ala", "Ola")
        self.ala, self.ola = self.club.members
        self.seats = self.club.deal(self.ala, self.ola, packs=[pack], **{"days": 2, **terms})
        self.table, self.phone = self.seats[0].table, service.subscribe(self.ola, **wishes or {})


def test_each_kind_comes_once_in_its_language_with_two_servers(postgres, serve, service):
    address = postgres.new_database()
    with serve(address) as one, serve(address) as two:
        club = Club(one, "Ala", "Ola")
        ala, ola = club.members
        polish, english = service.subscribe(ola.on(two), language="pl"), service.subscribe(ala)
        assert polish.server_key == english.server_key
        host = ala.create("human", club=club.id, days=2)
        told = [polish.next()]
        one.packs[host.table] = [(won_at_once(0, 2)[0], 1)]
        for seat in (ola.join(host.table), host):
            seat.post("ready", cut="cut")
        told.append(polish.next())
        live_through(one, two, hours=30)
        told.append(polish.next())
        ala.on(two).at(host.table).post("messages", text="<b>Śpisz?</b>")
        told.append(polish.next())
        live_through(one, two, hours=19)
        told.append(polish.next())
        assert english.next()["body"] == "It’s your turn."
        ala.on(two).call("POST", f"/api/clubs/{club.id}/messages", text="Hej")
        told.append(polish.next())
        assert host.ask("propose_end", how="by-computer").is_success
        told.append(polish.next())
        assert ola.at(host.table).ask("answer_proposal", how="by-computer", agreed=True).is_success
        told.append(polish.next())
        assert english.next()["kind"] == "match"
        for site in (one, two):
            settle(site)
    assert [(each["kind"], each["title"], each["body"]) for each in told[:-1]] == [
        ("opened", "Sunday cards", "Ala zaprasza do gry. Zagrasz?"),
        ("turn", "Ala", "Twoja tura."),
        ("reminder", "Ala", "Wciąż twoja tura. Masz jeszcze 18 godzin."),
        ("message", "Ala", "Ala: <b>Śpisz?</b>"),
        ("timed-out", "Ala", "Twój czas minął, więc tę turę zagrał za ciebie komputer."),
        ("message", "Sunday cards", "Ala: Hej"),
        ("proposal", "Ala", "Ala chce wcześniej zakończyć mecz."),
    ]
    assert (told[-1]["kind"], told[-1]["url"]) == ("match", f"/t/{host.table}/result")
    assert (polish.received(), len(english.posts)) == (told, 2)
    assert [each["waiting"] for each in told[:5]] == [0, 1, 1, 1, 0]
    assert len({each["tag"] for each in told}) == 2
    assert [post.headers["Topic"] for post in polish.posts] == [each["tag"] for each in told]
    assert all(host.table not in str(post.headers) for post in service.posts)
    assert not re.search(r"\b(10|[2-9JQKA])[cdhs]\b|Joker|[♣♦♥♠]", json.dumps(told))


def test_a_deals_result_and_a_rematch_are_told(site, service):
    game = Game(site, service, won_at_once(0, 2), deals=2, days=None)
    game.seats[0].move("draw", GOING_OUT)
    assert game.phone.next()["body"] == "Ala wins the deal."
    seats = game.club.match(game.ala, game.ola)
    until(lambda: game.phone.next()["body"] == "Ala wins the match.")
    seats[0].ask("rematch")
    assert game.phone.next()["kind"] == "rematch"


def test_nothing_is_sent_while_i_look_at_the_table_on_any_server(postgres, serve, service):
    address = postgres.new_database()
    with serve(address) as one, serve(address) as two:
        game, attention = Game(one, service), one.service.tables.attention
        with game.ola.on(two).socket("table", game.table) as socket:
            until(lambda: attention.is_looking(game.table, game.ola.id))
            game.seats[0].pass_turn()
            game.seats[0].post("messages", text="Your go")
            for site in (one, two):
                settle(site)
            assert game.phone.posts == []
            socket.send("hidden")
            until(lambda: not attention.is_looking(game.table, game.ola.id))
            game.seats[0].post("messages", text="Hello?")
            assert game.phone.next()["body"] == "Ala: Hello?"


def quiet_from_now(site, hours):
    hour = datetime.fromtimestamp(site.service.config.unix_time() + 9 * 3600, UTC).hour
    return {"zone": "Asia/Tokyo", "quiet": [hour, (hour + hours) % 24]}


@pytest.mark.parametrize("meanwhile", ["nothing", "a look", "a move", "no more quiet"])
def test_quiet_hours_hold_back_what_is_still_news_after_them(site, service, meanwhile):
    game = Game(site, service, wishes=quiet_from_now(site, 8))
    game.seats[0].pass_turn()
    live_through(site, hours=5)
    settle(site)
    assert game.phone.posts == []
    if meanwhile == "a look":
        with game.ola.socket("table", game.table):
            until(lambda: not rows(site, notifications))
    elif meanwhile == "a move":
        game.seats[1].pass_turn()
    if meanwhile == "no more quiet":
        service.subscribe(game.ola.another_device())
    else:
        live_through(site, hours=4)
    settle(site)
    expected = ["turn"] * (not meanwhile.startswith("a "))
    assert [each["kind"] for each in game.phone.received()] == expected


@pytest.mark.parametrize(
    ("now", "quiet", "end"),
    [
        ("2026-03-28T23:30+01:00", [22, 8], "2026-03-29T08:00+02:00"),
        ("2026-06-01T07:59+02:00", [22, 8], "2026-06-01T08:00+02:00"),
        ("2026-06-01T08:00+02:00", [22, 8], None),
        ("2026-06-01T13:10+02:00", [13, 15], "2026-06-01T15:00+02:00"),
        ("2026-06-01T23:10+02:00", [21, 0], "2026-06-02T00:00+02:00"),
        ("2026-06-01T13:10+02:00", [13, 13], None),
    ],
)
def test_quiet_hours_follow_the_local_clock(now, quiet, end):
    now, end = (at and int(datetime.fromisoformat(at).timestamp()) for at in (now, end))
    assert end_of_quiet(now, "Europe/Warsaw", quiet) == end


def test_a_service_that_is_not_on_the_list_is_refused_and_hears_nothing(site, service):
    with closing(PushService()) as other:
        game = Game(site, service)
        answer = game.ola.call("PUT", "/api/me/push", **Browser(other).subscription)
        assert (answer.status_code, answer.json()["error"]) == (422, "bad-subscription")
        service.answers = [(307, {"Location": f"{other.origin}/push"})]
        game.seats[0].pass_turn()
        game.phone.next()
        settle(site)
        assert other.posts == []


def test_nor_does_one_that_was_taken_off_the_list(tmp_path, serve, service):
    with serve(address := str(tmp_path / "db")) as site:
        game = Game(site, service)
    with closing(ThreadServer(address)) as site:
        game.ala.on(site).at(game.table).pass_turn()
        settle(site)
    assert service.posts == []


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/x", True),
        ("https://web.push.apple.com:443/x", True),
        ("https://wns2-am3p.notify.windows.com/w/?token=a%2b", True),
        ("https://push.example.org/x", True),
        ("http://127.0.0.1:9/x", True),
        ("http://[::1]:9/x", True),
        ("http://push.example.org:443/x", False),
        ("http://127.0.0.1:10/x", False),
        ("http://fcm.googleapis.com/x", False),
        ("https://fcm.googleapis.com:444/x", False),
        ("https://fcm.googleapis.com.example.org/x", False),
        ("https://notpush.apple.com/x", False),
        ("https://fcm.googleapis.com@example.org/x", False),
        ("https://example.org\\@fcm.googleapis.com/x", False),
        ("https://example.org#.push.apple.com/x", False),
        ("https://fcm.googleapis.com/x\r\nHost: example.org", False),
    ],
)
def test_which_addresses_are_allowed(endpoint, allowed):
    further = ["push.example.org:443", "127.0.0.1:9", "[::1]:9"]
    assert bool(allowed_origin(endpoint, further)) == allowed


def test_a_push_host_without_a_port_stops_the_server(tmp_path, monkeypatch):
    monkeypatch.setenv("KALOOKI_PUSH_HOSTS", "a.example:443, push.example.org")
    serve = ["-m", "kalooki", "serve", "--port=0", f"--database={tmp_path / 'db'}", "--lang=en"]
    done = subprocess.run([sys.executable, *serve], capture_output=True, text=True, timeout=60)
    assert done.returncode
    assert "“push.example.org” should be a host and a port" in " ".join(done.stderr.split())


@pytest.mark.parametrize(
    "wrong",
    [{"keys": {"p256dh": "BA", "auth": "ż"}}, {"keys": {}}, {"zone": "../x"}, {"quiet": [1, 24]}],
)
def test_a_malformed_subscription_is_refused(site, service, wrong):
    body = Browser(service).subscription | wrong
    assert site.person().call("PUT", "/api/me/push", **body).status_code == 422


@pytest.mark.parametrize(("status", "kept"), [(404, 0), (410, 0), (413, 1), (400, 1), (403, 1)])
def test_a_refusal_is_not_tried_again_and_a_dead_subscription_goes(site, service, status, kept):
    game, service.answers = Game(site, service), [(status, {})]
    game.seats[0].pass_turn()
    settle(site)
    assert (len(game.phone.posts), rows(site, notifications)) == (1, [])
    assert len(rows(site, subscriptions)) == kept


@pytest.mark.parametrize("as_date", [False, True])
def test_a_busy_service_is_left_alone_for_as_long_as_it_asks(site, service, as_date):
    wait = formatdate(time.time() + 600, usegmt=True) if as_date else "600"
    game, service.answers = Game(site, service), [(429, {"Retry-After": wait}), (503, {})]
    game.seats[0].pass_turn()
    for seconds, posts in [(0, 1), (500, 1), (120, 2), (60, 3), (3600, 3)]:
        settle(site)
        live_through(site, seconds=seconds)
        settle(site)
        assert len(game.phone.posts) == posts
    first, *_, last = (int(post.headers["TTL"]) for post in game.phone.posts)
    assert first - last == pytest.approx(680, abs=30)


def test_a_hung_service_delays_no_move_and_a_crash_loses_nothing(address, serve, service):
    service.may_answer.clear()
    with serve(address) as site:
        game = Game(site, service)
        game.seats[0].pass_turn()
        game.phone.next()
        assert game.seats[1].move("draw")["view"]["phase"] == "play"
        assert site._server.site.sender._sending == 1
    service.may_answer.set()
    with serve(address) as site:
        live_through(site, seconds=40)
        assert game.phone.next()["kind"] == "turn"


@pytest.mark.parametrize("how", ["signed out", "turned off", "removed", "muted", "deleted"])
def test_a_message_is_not_told_once_it_should_not_be(site, service, how):
    game = Game(site, service, wishes=quiet_from_now(site, 3))
    place = {"where": "club", "place": game.club.id}

    def write():
        answer = game.ala.call("POST", f"/api/clubs/{game.club.id}/messages", text="Secret")
        return answer.json()["messages"][0]["number"]

    number = write()
    if how == "signed out":
        device = game.ola.told("my_devices")["devices"][0]["device"]
        game.ola.another_device().told("sign_out", device=device)
    elif how == "turned off":
        assert game.ola.call("DELETE", "/api/me/push").is_success
    elif how == "removed":
        game.club.remove(game.ola)
    elif how == "muted":
        game.ola.told("mute", **place, number=number)
        write()
    else:
        game.ala.told("delete_message", **place, number=number)
    live_through(site, hours=4)
    settle(site)
    assert game.phone.posts == []


def test_a_person_keeps_their_latest_twenty_subscriptions(site, service):
    ala = site.person()
    for _ in range(23):
        service.subscribe(ala)
    assert len(rows(site, subscriptions)) == 20
    ala.told("erase_me")
    assert rows(site, subscriptions) == []


def test_a_page_that_opens_hidden_is_not_looking(site, service):
    game = Game(site, service, days=None)
    with game.ola.socket("table", game.table, hidden=True) as socket:
        hear(socket, bool)
        game.seats[0].pass_turn()
        assert game.phone.next()["kind"] == "turn"
