"""What a family's own server is made of: Caddy, the compose file, the workflows and the metrics."""

import json
import os
import shutil
import ssl
import subprocess
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.sync.client import connect

from tests.support.needs import missing
from tests.support.server.ports import free_port
from tests.support.server.servers import CommandServer, Site, ThreadServer, finish, hear, until

ROOT = Path(__file__).parents[2]


def program(name):
    return shutil.which(name) or missing(name)


@pytest.fixture
def caddy(tmp_path):
    """The shipped Caddyfile, kept on loopback, where Caddy signs its own certificate."""
    site = Site(free_port())
    url = f"https://localhost:{site.port}"
    local = "admin off\nskip_install_trust\ndefault_bind 127.0.0.1\nauto_https disable_redirects"
    local += "\nservers {\nprotocols h1 h2\n}"  # The port is held by its UDP twin.
    shipped = (ROOT / "docs/hosting/Caddyfile").read_text("utf-8")
    (tmp_path / "Caddyfile").write_text(shipped.replace("admin off", local), "utf-8")
    settings = {"public_url": url, "trusted_proxies": ("127.0.0.1/32",)}
    with closing(ThreadServer(str(tmp_path / "db"), **settings)) as server:
        environment = {"HOME": str(tmp_path), "DOMAIN": url.removeprefix("https://")}
        environment["KALOOKI_UPSTREAM"] = f"127.0.0.1:{server.port}"
        command, log = [program("caddy"), "run"], (tmp_path / "log").open("w")
        with log, subprocess.Popen(command, cwd=tmp_path, env=environment, stderr=log) as process:
            try:
                until(lambda: list(tmp_path.rglob("localhost.crt")) or process.poll(), 20)
                site.trusted = ssl.create_default_context(cafile=next(tmp_path.rglob("root.crt")))
                site.http = httpx.Client(base_url=url, verify=site.trusted, trust_env=False)
                until(site.is_up, 20)
                yield server, site
            finally:
                process.kill()


def test_a_whole_deal_goes_through_caddy_and_its_log_has_no_address(caddy, tmp_path):
    server, site = caddy
    (me,) = site.start("normal")
    address = f"wss://localhost:{site.port}/ui/tables/{me.table}/socket"
    with connect(address, ssl=site.trusted, proxy=None, max_queue=None) as socket:
        socket.send(json.dumps({"token": me.token}))
        finish([me])
        hear(socket, lambda message: message.get("state", {}).get("status") == "finished")
    question = {"secret": "s" * 48, "name": "", "kind": "phone", "former": []}
    answer = site.http.post("/ui/held_seats/sign_in", json=question, headers={"X-Kalooki": "page"})
    assert "; Secure" in answer.headers["Set-Cookie"]
    server.close()
    assert me.get().status_code == 502
    until(lambda: "502" in (tmp_path / "log").read_text(), 10)
    assert me.table not in (tmp_path / "log").read_text()


def test_the_compose_file_is_valid_and_private_and_needs_a_domain():
    def config(*flags, **variables):
        command = [
            program("docker-compose"),
            "--env-file",
            os.devnull,
            *flags,
            "config",
            "--format=json",
        ]
        return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)

    assert "DOMAIN=" in config().stderr
    services = json.loads(config(DOMAIN="cards.example.org").stdout)["services"]
    ours = services["kalooki"]
    assert (sorted(services), ours["read_only"], "ports" in ours) == (
        ["caddy", "kalooki"],
        True,
        False,
    )
    assert ours["environment"]["KALOOKI_PRIVATE"] == "true"
    assert (
        "postgres"
        in json.loads(config("--profile=postgres", DOMAIN="a.example").stdout)["services"]
    )


def test_the_workflows_are_valid():
    workflows = list(ROOT.glob(".github/workflows/*.yml"))
    assert len(workflows) == 2
    subprocess.run([program("actionlint"), *workflows], check=True)


def test_metrics_are_on_their_own_port_alone(tmp_path):
    metrics = Site(free_port())
    with closing(CommandServer(tmp_path / "db", f"--metrics-port={metrics.port}")) as site:
        me = site.create("human")
        assert site.http.get("/metrics").status_code == 404
        assert metrics.http.get(f"/api/tables/{me.table}").status_code == 404
        text = metrics.http.get("/metrics").text
    found = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert found["kalooki_stored", "table", "waiting"] == 1
    assert found["kalooki_request_seconds_count", "/api/tables", "201"] == 1
    assert found["kalooki_disk_free_bytes",] > 0
    assert me.table not in text
