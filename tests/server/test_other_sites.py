"""A page from another site runs in the user's browser, and must get nothing from their server."""

from contextlib import closing

import pytest

from kalooki.server.http.routes import PAGE_ROUTES, PUBLIC_ROUTES
from tests.support.server.api import code_of
from tests.support.server.servers import ThreadServer

NEW_TABLE = '{"name": "Ala", "seats": ["human", "easy"]}'


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("other sites") / "db")
    with closing(ThreadServer(database, rate_limit=True)) as running:
        yield running


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_every_write_refuses_a_foreign_origin(site, origin):
    for route in (route for route in PUBLIC_ROUTES + PAGE_ROUTES if route.method != "GET"):
        path = route.path.format(**dict.fromkeys(route.in_path, 1))
        answer = site.http.request(route.method, path, content="{}", headers={"Origin": origin})
        assert code_of(answer) == (403, "foreign-page"), path


def test_refused_requests_use_up_none_of_the_owners_limits(site):
    foreign = {"Origin": "https://elsewhere.example", "Content-Type": "text/plain"}
    for _ in range(125):
        assert site.http.post("/api/tables", content=NEW_TABLE, headers=foreign).status_code == 403
    for own in ({}, {"Origin": site.url}):
        assert site.http.post("/api/tables", content=NEW_TABLE, headers=own).status_code == 201


@pytest.mark.parametrize(
    ("destination", "status"), [("image", 403), ("iframe", 403), ("document", 200)]
)
def test_another_site_may_only_link_to_us(site, destination, status):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": destination}
    assert site.http.get("/", headers=headers).status_code == status


@pytest.mark.parametrize("host", ["rebound.example", "localhost.example:80", "127.0.0.1.example"])
def test_a_private_server_answers_no_foreign_name(site, host):
    for path in ("/ui/info", "/", "/healthz", "/nothing"):
        assert code_of(site.http.get(path, headers={"Host": host})) == (403, "foreign-host")


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST.:8040", "[::1]:8040", "127.0.0.1:1"])
def test_it_answers_each_name_of_loopback(site, host):
    assert site.http.get("/ui/info", headers={"Host": host}).is_success


@pytest.mark.parametrize("public", [{"host": "0.0.0.0"}, {"public_url": "https://cards.example"}])
def test_a_server_that_is_meant_to_be_reached_answers_any_name(tmp_path, public):
    with closing(ThreadServer(str(tmp_path / "db"), **public)) as site:
        assert site.http.get("/ui/info", headers={"Host": "cards.example"}).is_success
