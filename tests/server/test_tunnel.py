"""`kalooki --share`, against a stand-in for cloudflared. The real service is never contacted."""

import asyncio
import json
import os
import signal
import socket
import subprocess
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from kalooki.cli.sharing import show_qr_code
from kalooki.server.sharing import tunnel
from kalooki.service.requests.declaring import GUESSES
from tests.support.server.servers import KALOOKI, hear, until, use_link
from tests.support.server.sharing import SharedServer, StandIn, is_alive

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("tunnel")]


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tunnel")
    (folder / ".cloudflared").mkdir()
    (folder / ".cloudflared/config.yml").write_text("ingress:\n- service: ssh://localhost:22\n")
    stand_in = StandIn(folder, "talkative")
    stand_in.env["TUNNEL_NAME"] = "my-other-service"
    return stand_in


@pytest.fixture(scope="module")
def shared(stand_in):
    with closing(SharedServer(stand_in)) as server:
        server.says("send its invitation")
        yield server


def run(stand_in, *flags, **env):
    command = [*KALOOKI, "--no-browser", *flags]
    return subprocess.run(command, env=stand_in.env | env, capture_output=True, encoding="utf-8")


def socket_of(visitor, table, origin):
    address = f"{visitor.public.replace('https', 'ws')}/ui/tables/{table}/socket"
    reached = socket.create_connection(("127.0.0.1", visitor.port))
    return connect(address, sock=reached, origin=origin, proxy=None)


def test_it_prints_the_address_its_code_and_who_can_reach_it(stand_in, shared, capsys):
    show_qr_code(public := stand_in.visitor().public)
    assert f"Public address: {public}\n{capsys.readouterr().out}" in shared.output
    assert "Only those whom you invite" in shared.output
    assert "goes through Cloudflare" in shared.output


def test_a_guest_is_invited_sits_down_and_hears_the_table(stand_in, shared):
    host, far = shared.create("human"), stand_in.visitor()
    link = host.ask("invitation").json()
    assert (link["url"], link["remedy"]) == (f"{far.public}/t/{host.table}", None)
    guest = far.join(host.table)
    with socket_of(far, host.table, far.public) as heard:
        heard.send(json.dumps({"token": guest.token}))
        for person in (host, guest):
            person.post("ready", cut="cut")
        view = hear(heard, lambda message: message["state"]["view"])["state"]["view"]
    assert (view["seat"], len(view["hand"])) == (1, 13)


def test_another_sites_page_is_refused(stand_in, shared):
    far = stand_in.visitor()
    with pytest.raises(InvalidStatus, match="403"):
        socket_of(far, shared.create("human").table, "https://other.trycloudflare.com")


def test_the_cookie_is_secure_behind_the_tunnel_alone(stand_in, shared):
    table = shared.create("human").table

    def cookie(site, origin):
        headers = {"X-Kalooki": "page", "Origin": origin, "X-Forwarded-Proto": "https"}
        body = {"secret": "s" * 48, "name": "", "kind": "phone", "former": [], "key": table}
        answer = site.http.post("/ui/held_seats/sign_in", json=body, headers=headers)
        return answer.headers["Set-Cookie"]

    far = stand_in.visitor()
    assert cookie(far, far.public).endswith("; Secure")
    assert "Secure" not in cookie(shared, shared.url)


def test_each_visitor_and_the_owner_are_counted_apart(stand_in, shared):
    def guess(site, claimed):
        headers = {"CF-Connecting-IP": claimed, "X-Forwarded-For": claimed}
        return site.http.post("/ui/find_table", json={"code": "X"}, headers=headers).status_code

    most = GUESSES.most
    for site in (stand_in.visitor("198.51.100.7"), shared):
        # What they say of themselves counts for nothing.
        answers = [guess(site, f"203.0.113.{n}") for n in range(most + 1)]
        assert answers == [404] * most + [429]
    assert guess(stand_in.visitor("198.51.100.8"), "127.0.0.1") == 404


def test_a_second_launch_shows_the_running_ones_address(stand_in, shared):
    for flags in (["--share"], []):
        again = run(stand_in, *flags)
        assert f"Public address: {stand_in.visitor().public}" in again.stdout
        assert (again.returncode, len(stand_in.starts)) == (0, 1)


def test_a_dead_tunnel_is_replaced_and_seats_move_to_its_address(tmp_path):
    stand_in = StandIn(tmp_path, "slow refused silent")
    with closing(SharedServer(stand_in)) as server:
        server.says("send its invitation")
        host, old = server.create("human"), stand_in.visitor()
        old.person("Ola", key=host.table).join(host.table)
        stand_in.sleep_too_long()
        server.says("down: Cloudflare has dropped it")
        assert not is_alive(stand_in.starts[0]["pid"])
        server.says(r"down: cloudflared ended with status 1 .*failed to request.* again in 2 s")
        assert host.ask("invitation").json()["tunnel"] is None
        until(lambda: len(stand_in.starts) == 3)
        stand_in.crash()
        server.says("address has changed")
        new, link = stand_in.visitor(), host.ask("device_link_for_seat", seat=1).json()
        assert link["url"].startswith(f"{new.public}/device/")
        assert new.public != old.public
        assert use_link(new, link).at(host.table).page()["state"]["seat"] == 1
        assert server.output.count("Public address") == 2


@pytest.mark.parametrize(
    ("manner", "send", "number"),
    [
        ("sound", os.killpg, signal.SIGINT),
        ("stubborn", os.kill, signal.SIGTERM),
        ("silent", os.kill, signal.SIGINT),
        ("stubborn", os.kill, signal.SIGKILL),
    ],
)
def test_stopping_ends_both(tmp_path, manner, send, number):
    stand_in = StandIn(tmp_path, manner)
    with closing(SharedServer(stand_in)) as server:
        pid = until(lambda: stand_in.starts)[0]["pid"]
        send(server.process.pid, number)
        if number == signal.SIGKILL:
            until(lambda: not is_alive(pid))
        else:
            assert (server.process.wait(30), is_alive(pid)) == (0, False)
        assert len(stand_in.starts) == 1
        assert "is down" not in server.output
        assert "Traceback" not in server.output


def closings(program, count):
    """What a tunnel reports, until it has closed so many times."""
    told = []

    class News:
        def opened(self, url):
            told.append(url)

        def closed(self, cause, pause):
            told.append((cause.text("en"), pause))
            if len(told) == count:
                asyncio.current_task().cancel()

    kept = tunnel.Tunnel(str(program), News())
    with kept.listener, pytest.raises(asyncio.CancelledError):
        asyncio.run(kept.keep_open())
    return told


def test_one_that_gives_no_address_is_ended_and_tried_again(tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "CONNECT_SECONDS", 0.5)
    monkeypatch.setattr(tunnel, "FIRST_PAUSE", 0.01)
    program = tmp_path / "cloudflared"
    program.write_text(f'#!/bin/sh\necho $$ >>"{tmp_path}/pids"\nexec sleep 60\n')
    program.chmod(0o755)
    assert all("could not connect in 0.5 s" in cause for cause, _ in closings(program, 2))
    assert [is_alive(pid) for pid in (tmp_path / "pids").read_text().split()] == [False, False]


def test_an_address_is_announced_only_while_it_is_connected(tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "CONNECT_SECONDS", 3)
    monkeypatch.setattr(tunnel, "FIRST_PAUSE", 0.01)
    stand_in = StandIn(tmp_path, "blocked unwelcome")
    (never, _), address, (later, _) = closings(stand_in.program, 3)
    assert address == f"https://{stand_in.starts[1]['host']}"
    assert all("could not connect in 3 s" in cause for cause in (never, later))


def test_one_that_keeps_failing_is_tried_less_and_less_often(tmp_path, monkeypatch):
    monkeypatch.setattr(tunnel, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(tunnel, "LONGEST_PAUSE", 0.05)
    causes, pauses = zip(*closings(tmp_path / "gone", 5), strict=True)
    assert pauses == (0.01, 0.02, 0.04, 0.05, 0.05)
    assert set(causes) == {"cloudflared cannot be run (No such file or directory)"}


def test_what_cannot_be_shared_says_why(tmp_path):
    stand_in = StandIn(tmp_path)
    missing = run(stand_in, "--share", PATH=str(tmp_path / "empty"))
    assert (missing.returncode, "Install it (https://" in missing.stderr) == (1, True)
    both = run(stand_in, "--share", "--public-url=https://cards.example.org")
    assert (both.returncode, "leave out --public-url" in both.stderr) == (1, True)
    command = [*KALOOKI, "--no-browser", "--port=0"]
    with subprocess.Popen(command, env=stand_in.env, stdout=subprocess.PIPE) as plain:
        try:
            plain.stdout.readline()
            late = run(stand_in, "--share")
        finally:
            plain.terminate()
    assert "without --share; stop it with Ctrl-C, then run 'kalooki --share'" in late.stderr
    assert (late.returncode, stand_in.starts) == (1, [])


def test_with_lan_invitations_use_the_home_network_until_the_tunnel_opens(tmp_path):
    stand_in = StandIn(tmp_path, "silent")
    with closing(SharedServer(stand_in, "--lan")) as server:
        until(lambda: stand_in.starts)
        host, far = server.create("human"), stand_in.visitor()
        home = server.says(r"On your network: ([^,\n]+)|on no network")[1] or server.url
        assert host.ask("invitation").json()["url"] == f"{home}/t/{host.table}"
        # A visitor who names loopback is still a visitor.
        far.http.headers["Host"] = "localhost"
        told = far.ask("invitation", table=host.table).json()["url"]
        assert told == f"https://localhost/t/{host.table}"
        stand_in.crash()
        public = server.says(r"Public address: (\S+)\n")[1]
        assert host.ask("invitation").json()["url"] == f"{public}/t/{host.table}"
