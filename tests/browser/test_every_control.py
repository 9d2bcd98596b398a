"""Every control does something. Only scenes are listed: the crawler finds their controls."""

from contextlib import closing

import pytest

from tests.support.browser.control_scenes import SCENES, SCREENS, dealt, seated
from tests.support.browser.crawler import Crawler, Scene, SharedNames
from tests.support.server.servers import LanServer

# On one worker, the scenes share what has been proven.
pytestmark = pytest.mark.xdist_group("controls")


@pytest.fixture(scope="module")
def patient_site(tmp_path_factory):
    """With the usual waits, so that no control comes or goes while a scene is crawled."""
    database = str(tmp_path_factory.mktemp("controls") / "kalooki.sqlite")
    with closing(LanServer(database)) as running:
        yield running


@pytest.fixture(scope="module")
def proven(run_folder):
    return SharedNames(run_folder / "proven controls")


@pytest.fixture
def crawl(phones, proven):
    def run(site, scene):
        phone = phones(port=site.port, language="en")
        crawler = Crawler(phone, lambda: scene(site), SCREENS, proven)
        faults = [f"{route} {fault}" for route, fault in crawler.crawl().items()]
        print("used:", *crawler.used, sep="\n  ")
        # The crawler types nonsense, and the console notes each request that is rightly refused.
        phone.faults[:] = [fault for fault in phone.faults if "a status of 4" not in fault]
        assert crawler.used
        if faults:
            pytest.fail("\n".join(faults), pytrace=False)

    return run


@pytest.mark.parametrize("scene", SCENES)
def test_every_control_has_an_effect(crawl, patient_site, scene):
    crawl(patient_site, scene)


def test_so_has_each_that_comes_after_a_long_wait(crawl, site):
    def kept_waiting(site):
        return seated(
            dealt(site, "human")[1],
            then=lambda p: p.page.wait_for_selector("[data-action=stop-waiting]"),
        )

    crawl(site, kept_waiting)


FAULTY_PAGE = """
<p id=clock></p><script>setInterval(() => clock.append("."), 200)</script>
<button onclick="this.after('!')">Works</button>
<button onclick="setTimeout(() => this.after('!'), 300)">Works late</button>
<button disabled>Disabled</button>
<button onclick="field.focus()">Only moves focus</button>
<input id=field type=range aria-label=Springs oninput="setTimeout(() => this.value = 50)">
<details><summary>More</summary><button onclick="box.showModal()">Open</button></details>
<dialog id=box onclick="return false"><h2>Box</h2>
  <input type=checkbox aria-label=Tick><a href=/healthz download>Save</a>
</dialog>
"""


def test_the_crawler_tells_dead_controls_from_live_ones(phones, monkeypatch):
    monkeypatch.setattr("tests.support.browser.crawler.PATIENCE", 1)
    phone = phones()
    phone.page.route("**/faulty", lambda r: r.fulfill(body=FAULTY_PAGE, content_type="text/html"))
    crawler = Crawler(phone, lambda: Scene("/faulty"))
    dead = [
        'button "Only moves focus"',
        'range "Springs"',
        'summary "More" → button "Open" → Box > checkbox "Tick"',
        'summary "More" → button "Open" → Box > a "Save"',
    ]
    assert crawler.crawl() == dict.fromkeys(dead, "has no effect")
    assert len(crawler.used) == 4
