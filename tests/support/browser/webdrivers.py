"""WebKit and Firefox, through WebDriver. Each saves downloads in the folder that it is given."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.support.browser.history import READY_TO_LEAVE
from tests.support.needs import missing
from tests.support.server.servers import until

# Selenium must neither fetch drivers nor report on its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

BUSY = """return document.querySelector("[aria-busy=true], [data-guarded]") !== null ||
    document.getAnimations().some(({ playState, effect }) =>
        playState === "running" && effect.getComputedTiming().endTime < 1000)"""


def find(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0])


@contextmanager
def dead_end():
    """A port of ours that refuses connections: as a proxy, it stops all but loopback's traffic."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@contextmanager
def virtual_screen():
    command = [find("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location, driver = find("firefox-esr", "firefox"), find("geckodriver")
    options.add_argument("-headless")
    with dead_end() as port:
        for name, value in {
            "browser.download.dir": str(folder),
            "browser.download.folderList": 2,
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": port,
            "network.proxy.socks5_remote_dns": True,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
        }.items():
            options.set_preference(name, value)
        with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
            yield browser


@contextmanager
def webkit(folder):
    driver = find("WebKitWebDriver")
    with virtual_screen() as display:
        # Under automation, MiniBrowser saves downloads in the home folder without asking.
        environment = {"PATH": os.environ["PATH"], "DISPLAY": display, "HOME": str(folder)}
        service = WebKitService(driver, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
            yield browser


class Window:
    """A player at one of these browsers."""

    def __init__(self, browser, site):
        self.browser, self.site = browser, site

    def goto(self, address):
        until(
            lambda: self.browser.execute_script(f"return ({READY_TO_LEAVE})(...arguments)", address)
        )
        self.browser.get(address)

    def visit(self, path="/"):
        self.goto(self.site.url + path)

    def all(self, selector):
        """By CSS, or by XPath if it has a double slash."""
        return self.browser.find_elements(
            By.XPATH if "//" in selector else By.CSS_SELECTOR, selector
        )

    def find(self, selector):
        return until(lambda: self.all(selector))[0]

    def settle(self):
        """Wait until the page has its answer, its cards lie still, and it takes taps again."""
        until(lambda: not self.browser.execute_script(BUSY))

    def click(self, selector):
        self.find(selector)
        self.settle()
        self.find(selector).click()

    def choose(self, *cards):
        for card in cards:
            self.click(f"[data-zone=hand] [data-card='{card}'][aria-pressed=false]")
