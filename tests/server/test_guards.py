"""Limits, origins, headers and bad input."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from kalooki.log.errors import RequestError
from kalooki.server.http.limits import ALL_REQUESTS, Limits
from kalooki.server.http.schema import whole_schema
from kalooki.server.sharing.addresses import guest_address, listen_on
from tests.support.server.api import PACK, code_of
from tests.support.server.clubs import Club
from tests.support.server.pads import new_pad
from tests.support.server.servers import Seat, ThreadServer, hear, until


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("limited") / "db")
    settings = {"rate_limit": True, "trusted_proxies": ("127.0.0.1",), "idle_seconds": 0.2}
    with closing(ThreadServer(database, **settings)) as running:
        yield running


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        (b" " * 17_000, (413, "too-large")),
        (iter([b" " * 9000] * 2), (413, "too-large")),
        (b"[" * 5000, (422, "too-deep")),
        (b"{", (422, "bad-request")),
        (b"\xff\xfe\xfa", (422, "bad-request")),
        (b"", (422, "bad-request")),
    ],
    ids=["large", "chunked", "deep", "broken", "binary", "empty"],
)
def test_bad_bodies(limited, body, refusal):
    assert code_of(limited.http.post("/api/tables", content=body)) == refusal


def test_bodies_as_people_send_them(limited):
    text = json.dumps({"name": "[[[[[[[[[[[[[[[[[[[[", "seats": ["human", "easy"], "new": 1})
    for content in (text.encode("utf-8-sig"), text.encode("utf-16")):
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        assert limited.http.post("/api/tables", content=content, headers=headers).status_code == 201


@pytest.mark.parametrize(
    ("path", "body", "allowed"),
    [
        ("/ui/find_table", {"code": "AAAAAA"}, 30),
        ("/api/tables", {"name": "A", "seats": ["human"] * 2}, 120),
    ],
)
def test_each_address_behind_a_trusted_proxy_has_its_own_limit(limited, path, body, allowed):
    def ask(address):
        return limited.http.post(path, json=body, headers={"X-Forwarded-For": address})

    assert 429 not in [ask(f"2001:db8::{n:x}").status_code for n in range(allowed)]
    refused = ask("2001:db8::ffff")
    assert code_of(refused) == (429, "too-many")
    assert int(refused.headers["Retry-After"]) > 0
    assert ask("192.0.2.7").status_code != 429


def test_a_forwarded_address_from_anyone_else_is_ignored(tmp_path):
    with closing(ThreadServer(str(tmp_path / "db"), rate_limit=True)) as site:
        for n in range(31):
            answer = site.http.post(
                "/ui/find_table", json={"code": "A"}, headers={"X-Forwarded-For": f"192.0.2.{n}"}
            )
        assert answer.status_code == 429


def test_sockets_check_their_origin_token_rate_and_number(limited):
    me = limited.create("human")
    with pytest.raises(InvalidStatus, match="403"), me.socket(origin="http://other.example"):
        pass
    with (
        pytest.raises(ConnectionClosed, match="4401"),
        Seat(limited, me.table, "x").socket() as wrong,
    ):
        wrong.recv(5)
    with me.socket(origin=limited.url) as chatty, pytest.raises(ConnectionClosed, match="4429"):
        [chatty.send("ping") for _ in range(100)], hear(chatty, lambda message: False)
    headers = {"X-Forwarded-For": "192.0.2.9"}
    with ExitStack() as stack:
        for _ in range(100):
            hear(stack.enter_context(me.socket(additional_headers=headers)), bool)
        with (
            pytest.raises(ConnectionClosed, match="4429"),
            me.socket(additional_headers=headers) as extra,
        ):
            extra.recv(5)


def test_a_client_that_stops_reading_delays_nobody(server):
    # A slow table's pages are sent each state whole, which fills a connection soonest.
    people = server.start("human", pack=PACK, rules={"take": "free"}, days=1)
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", server.port))
        stalled.sendall(
            f"GET /ui/tables/{people[0].table}/socket HTTP/1.1\r\nHost: localhost\r\n"
            "Upgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert b" 101 " in stalled.recv(1000)
        stalled.sendall(b'\x81\x8e\0\0\0\0{"token":null}')
        with people[1].socket() as reading:
            for number in range(400):
                assert (
                    people[number % 2]
                    .post("moves", number=number, move="take; discard 9s")
                    .is_success
                )
            assert (
                hear(reading, lambda m: m["state"]["results"])["state"]["results"][0]["ending"]
                == "void"
            )


def test_idle_tables_leave_memory_and_come_back(limited):
    me, _ = limited.start("human", pack=PACK)
    before = me.move("draw")
    until(lambda: me.table not in limited.service.tables.by_id)
    assert me.state() == before


def test_pages_carry_a_strict_policy(limited):
    for path in ("/", "/t/anything", "/nothing"):
        policy = limited.http.get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
    assert code_of(limited.http.get("/nothing")) == (404, "not-found")
    assert not any(
        path.startswith("/ui") for path in limited.http.get("/openapi.json").json()["paths"]
    )


def test_the_schema_names_each_public_operation_once(limited):
    paths = limited.http.get("/openapi.json").json()["paths"]
    names = [each["operationId"] for path in paths.values() for each in path.values()]
    assert len(names) == len(set(names))
    assert {"create_table", "make_move", "put_deal"} <= set(names)


def test_a_trailing_slash_keeps_the_query(limited):
    assert limited.http.get("/healthz/?a=1").headers["location"] == "/healthz?a=1"


def is_closed(port):
    with socket.socket() as knock:
        return knock.connect_ex(("127.0.0.1", port)) != 0


def test_a_stop_answers_a_request_whose_body_is_on_its_way(tmp_path):
    site, body = ThreadServer(str(tmp_path / "db")), b'{"name": "Ala", "seats": ["human", "human"]}'
    with socket.create_connection(("127.0.0.1", site.port), timeout=10) as slow:
        head = f"POST /api/tables HTTP/1.1\r\nHost: [::1]\r\nContent-Length: {len(body)}\r\n\r\n"
        slow.sendall(head.encode() + body[:5])
        until(lambda: site._server.site.arriving)
        site._server.stop()
        until(lambda: is_closed(site.port))
        slow.sendall(body[5:])
        assert b" 201 " in slow.recv(1000)
    site.close()


def test_invitations_use_an_address_that_guests_can_reach(monkeypatch):
    monkeypatch.setattr("kalooki.server.sharing.addresses.lan_addresses", lambda: ["192.168.1.5"])
    assert guest_address("http", "localhost:1", None) == ("http://localhost:1", False)
    assert guest_address("http", "127.0.0.1:80", 80) == ("http://192.168.1.5:80", True)
    assert guest_address("http", "pi.local", 80) == ("http://pi.local", True)


def test_invitations_use_the_public_address_if_there_is_one(tmp_path):
    with closing(ThreadServer(str(tmp_path / "db"), public_url="https://cards.example")) as site:
        address = site.ask("address").json()
    assert (address["url"], address["remedy"]) == ("https://cards.example", None)


def test_schemathesis_finds_no_server_error(server, tmp_path):
    (me,), club = server.start("easy"), Club(server, "Ala", "Ola")
    club.admin.listed(hold=[{"table": me.table, "token": me.token}])
    schema, keeper = whole_schema(), new_pad(server, ["Ala", "Ola"]).enter([None, 5])
    for methods in schema["paths"].values():
        for parameter in (p for m in methods.values() for p in m.get("parameters", [])):
            if parameter["name"] == "table":
                parameter["schema"]["enum"] = [me.table]
            elif parameter["name"] == "club":
                parameter["schema"]["enum"] = [club.id]
    for name, body in schema["components"]["schemas"].items():
        if name.endswith("Body") and {"table", "token"} <= set(body.get("properties", ())):
            body["properties"] |= {"table": {"enum": [me.table]}, "token": {"enum": [me.token]}}
        elif name.endswith("Body") and "pad" in (properties := body.get("properties", {})):
            known = {"pad": keeper.pad, "token": keeper.token}
            properties |= {key: {"enum": [known[key]]} for key in known.keys() & properties}
        if name.endswith("Body") and "club" in body.get("required", ()):
            body["properties"]["club"] = {"enum": [club.id]}
    # After it, nothing more of a person's could be tried.
    del schema["paths"]["/ui/erase_me"]
    (tmp_path / "schema.json").write_text(json.dumps(schema))
    options = "--checks not_a_server_error,response_schema_conformance --max-examples 15 --seed 1"
    command = [sys.executable, "-m", "schemathesis.cli", "run", "schema.json", "--url", server.url]
    command += [
        *options.split(),
        "--phases",
        "examples,fuzzing",
        "-H",
        f"Authorization: Bearer {club.admin.token}",
        "-H",
        "X-Kalooki: page",
    ]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-4000:] + run.stderr[-2000:]
    assert "passed" in run.stdout


def test_headers_are_limited(limited):
    many = {f"X-{number}": "x" for number in range(100)}
    for headers in ({"X-Long": "x" * 9000}, many):
        assert limited.http.get("/livez", headers=headers).status_code == 400
    assert limited.http.get("/livez", headers={"Cookie": "x" * 4000}).status_code == 200


def test_a_host_that_is_no_address(limited):
    body = {"table": limited.create("human").table, "token": None}
    answer = limited.http.post(
        "/ui/invitation", json=body, headers={"Host": "x" * 5000 + ".localhost"}
    )
    assert code_of(answer) == (422, "bad-request")
    assert "Host" in answer.json()["message"]


def test_half_sent_requests_are_ended(tmp_path):
    head = b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50\r\n"
    with closing(ThreadServer(str(tmp_path / "db"), request_seconds=2)) as site:
        for sent, answer in ((b"", b""), (head, b""), (head + b"\r\n{", b"HTTP/1.1 408")):
            with socket.create_connection(("127.0.0.1", site.port), timeout=20) as client:
                client.sendall(sent)
                assert client.recv(12) == answer


def test_pings_count_as_messages(limited):
    with limited.create("human").socket() as pinging:
        assert pinging.ping().wait(20)
        with pytest.raises(ConnectionClosed, match="4429"):
            [pinging.ping() for _ in range(100)], hear(pinging, lambda message: False)


def test_a_limit_ends_on_time_whatever_the_clock_is_set_to(monkeypatch):
    limits, now = Limits(enabled=True), [100.0]
    monkeypatch.setattr("kalooki.server.http.limits.monotonic", lambda: now[0])
    for _ in range(2000):
        limits.spend(ALL_REQUESTS, "192.0.2.1")
    earlier = time.time() - 3600
    monkeypatch.setattr("time.time", lambda: earlier)
    with pytest.raises(RequestError, match="try again in 10 s"):
        limits.spend(ALL_REQUESTS, "192.0.2.1")
    now[0] += 10
    limits.spend(ALL_REQUESTS, "192.0.2.1")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_a_port_is_not_shared_where_the_system_would_allow_it(monkeypatch):
    with listen_on("127.0.0.1", 0) as first:
        port = first.getsockname()[1]
        listen_on("127.0.0.2", port).close()
        monkeypatch.setattr("kalooki.server.sharing.addresses._OVERLAPS", True)
        with pytest.raises(OSError, match="in use"):
            listen_on("127.0.0.2", port)
    listen_on("127.0.0.1", port).close()


def test_other_methods_and_spellings_of_an_address(limited):
    wrong = limited.http.get("/api/tables")
    assert (*code_of(wrong), wrong.headers["Allow"]) == (405, "bad-method", "POST")
    assert limited.http.get("/rules/").headers["Location"] == "/rules"
    assert code_of(limited.http.get("/assets/..%2Findex.html")) == (404, "not-found")


def test_the_page_comes_with_the_licences_of_what_it_bundles(limited):
    licences = limited.http.get("/assets/licences.md").text
    assert all(name in licences for name in ("## svelte", "SIL OPEN FONT LICENSE"))


def draft_question(**changes):
    hand = ["2c", "3c", "4c", "5c", "9h"]
    question = {"hand": hand, "melds": [], "opened": True, "drawn": True, "top": "Kd", "rules": {}}
    return question | {"steps": [], "cards": [], "put": False, "onto": None} | changes


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"melds": ["5h-Joker=6h-7h"] * 36, "steps": ["swap 6h in 1"] * 3}, "bad-position"),
        ({"hand": ["Joker"] * 14}, "bad-position"),
        ({"hand": []}, "bad-position"),
        ({"hand": ["2c"] * 15}, "bad-request"),
        ({"steps": ["meld x" + "," * 4080]}, "bad-request"),
    ],
)
def test_an_impossible_draft_is_refused_before_any_work(limited, changes, code):
    assert limited.ask("draft", **draft_question()).json()["drafts"]
    assert code_of(limited.ask("draft", **draft_question(**changes))) == (422, code)
