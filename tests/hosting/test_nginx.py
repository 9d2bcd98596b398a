"""The shipped nginx file, in a real nginx on loopback."""

import base64
import os
import shutil
import ssl
import subprocess
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from kalooki.records import LARGEST_RECORD
from tests.support.needs import missing
from tests.support.server.ports import free_port
from tests.support.server.servers import Site, ThreadServer, until

SHIPPED = Path(__file__).parents[2] / "docs/hosting/nginx.conf"
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc -subj /CN=kalooki"
    " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)
# What a distribution puts around the file: logs that take everything.
SURROUNDINGS = """
daemon off; master_process off; pid nginx.pid; error_log error.log info;
events {}
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include kalooki.conf;
}
"""


@pytest.fixture
def nginx(tmp_path):
    """A server behind nginx: the server, and the site as visitors reach it."""
    program = shutil.which("nginx", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
    if not program or not shutil.which("openssl"):
        missing("nginx" if not program else "OpenSSL")
    subprocess.run(CERTIFY.split(), cwd=tmp_path, check=True, capture_output=True)
    with closing(ThreadServer(str(tmp_path / "kalooki.sqlite"))) as server:
        site, shipped = Site(free_port()), SHIPPED.read_text("utf-8")
        for theirs, ours in {
            "127.0.0.1:8040": f"127.0.0.1:{server.port}",
            "listen 443": f"listen 127.0.0.1:{site.port}",
            "/etc/ssl/kalooki": str(tmp_path),
            "/var/log/nginx": str(tmp_path),
        }.items():
            assert theirs in shipped
            shipped = shipped.replace(theirs, ours)
        (tmp_path / "kalooki.conf").write_text(shipped, "utf-8")
        (tmp_path / "nginx.conf").write_text(SURROUNDINGS, "utf-8")
        trusted = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        site.http = httpx.Client(
            base_url=f"https://127.0.0.1:{site.port}", verify=trusted, trust_env=False
        )
        command = [program, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]
        with subprocess.Popen(command) as process, site.http:
            try:
                until(lambda: process.poll() is not None or site.is_up())
                yield server, site
            finally:
                process.terminate()


def test_the_largest_record_gets_through(nginx):
    file = base64.b64encode(b"x" * LARGEST_RECORD).decode()
    answer = nginx[1].http.post("/ui/import_record", json={"not the file": file})
    assert "missing required field" in answer.json()["message"]


def test_no_log_holds_a_tables_address(nginx, tmp_path):
    server, site = nginx
    seat = site.start("human")[0]
    assert site.http.get(f"/t/{seat.table}").status_code == 200
    assert seat.post("moves", move="x" * 2_000_000).status_code == 413
    server.close()
    assert seat.get().status_code == 502

    def logged():
        return "".join(log.read_text("utf-8") for log in tmp_path.glob("*.log"))

    until(lambda: " 502 " in logged(), 10)
    assert seat.table not in logged()
