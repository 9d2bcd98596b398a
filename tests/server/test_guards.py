"""Limits, origins, headers and bad input."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from kalooki.server.addresses import guest_address
from kalooki.server.app import whole_schema
from kalooki.server.settings import Settings
from tests.server.test_api import PACK, code_of
from tests.support.servers import Seat, ThreadServer, hear, until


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
        ("/ui/codes", {"code": "AAAAAA"}, 30),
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
                "/ui/codes", json={"code": "A"}, headers={"X-Forwarded-For": f"192.0.2.{n}"}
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
    people = server.start("human", pack=PACK, rules={"take": "free"})
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.connect(("127.0.0.1", server.port))
        stalled.sendall(
            f"GET /ui/tables/{people[0].table}/socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\n"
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
    until(lambda: me.table not in limited.club.hall.rooms)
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


def test_invitations_use_an_address_that_guests_can_reach(monkeypatch):
    monkeypatch.setattr("kalooki.server.addresses.home_addresses", lambda: ["192.168.1.5"])
    lan, proxied = Settings(host="0.0.0.0", port=80), Settings(public_url="https://cards.example")
    assert guest_address(Settings(), "http", "localhost:1") == ("http://localhost:1", False)
    assert guest_address(lan, "http", "127.0.0.1:80") == ("http://192.168.1.5:80", True)
    assert guest_address(lan, "http", "pi.local") == ("http://pi.local", True)
    assert guest_address(proxied, "http", "127.0.0.1") == ("https://cards.example", True)


def test_schemathesis_finds_no_server_error(server, tmp_path):
    (me,) = server.start("easy")
    schema = whole_schema()
    for methods in schema["paths"].values():
        for parameter in (p for m in methods.values() for p in m.get("parameters", [])):
            if parameter["name"] == "table":
                parameter["schema"]["enum"] = [me.table]
    (tmp_path / "schema.json").write_text(json.dumps(schema))
    options = "--checks not_a_server_error,response_schema_conformance --max-examples 15 --seed 1"
    command = [sys.executable, "-m", "schemathesis.cli", "run", "schema.json", "--url", server.url]
    command += [
        *options.split(),
        "--phases",
        "examples,fuzzing",
        "-H",
        f"Authorization: Bearer {me.token}",
    ]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-4000:] + run.stderr[-2000:]
    assert "passed" in run.stdout
