"""The pocket app on a plain file server, and its games as its own storage holds them."""

import gzip
import json
import os
import subprocess
import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from kalooki.log.entries import Entry
from kalooki.log.holders import Holder
from kalooki.server.http.responses import encode
from kalooki.service.cached_table import CachedTable
from kalooki.service.callers import Caller
from kalooki.service.ports import ServiceConfig
from kalooki.tables.events import TABLE
from tests.support.browser.phones import Phone
from tests.support.server.servers import until

ROOT = Path(__file__).parents[3]
BUILD = ROOT / "scripts/build-pocket"
SUBFOLDER = "/games/kalooki/"

STORED_ROWS = """table => new Promise((found, failed) => {
    const opening = indexedDB.open("kalooki");
    opening.onerror = () => failed(opening.error);
    opening.onsuccess = () => {
        const rows = IDBKeyRange.bound([table, 0], [table, Infinity]);
        const reading = opening.result.transaction("entries").objectStore("entries").getAll(rows);
        reading.onsuccess = () => found(reading.result);
        opening.result.close();
    };
})"""
_SEED = """
import random, types, kalooki.shuffle
kalooki.shuffle.secrets = types.SimpleNamespace(token_bytes=random.Random(1).randbytes)
"""
# Newest first. The page has those that it has not yet put in the database.
STORED_SEATS = """new Promise(found => {
    const unsent = JSON.parse(localStorage["kalooki.seats"] ?? "[]");
    indexedDB.open("kalooki").onsuccess = ({ target }) => {
        const reading = target.result.transaction("seats").objectStore("seats").getAll();
        reading.onsuccess = () => {
            const others = reading.result.filter(a => !unsent.some(b => a.table === b.table));
            found([...unsent, ...others.sort((a, b) => b.since - a.since)]);
        };
        target.result.close();
    };
})"""


def build(folder):
    """With only the libraries that `./play` installs, and none of the developers' tools."""
    tools = str(Path(sys.executable).parent)
    path = [place for place in os.get_exec_path() if place != tools]
    with tempfile.TemporaryDirectory() as bare:
        env = os.environ | {"PATH": os.pathsep.join(path), "UV_PROJECT_ENVIRONMENT": bare}
        env |= {"VIRTUAL_ENV": bare, "UV_PYTHON": sys.executable}
        # Installing Kalooki itself could rebuild the page, which other tests are serving.
        install = ["sync", "--quiet", "--frozen", "--no-dev", "--no-install-project"]
        install.append("--no-compile-bytecode")
        subprocess.run([ROOT / "scripts/uv", *install], env=env, check=True)
        env |= {"UV_NO_SYNC": "1", "PYTHONPATH": str(ROOT / "src")}
        subprocess.run([BUILD, folder], env=env, check=True)
    return folder


class _Files(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def translate_path(self, path):
        inside = path.startswith(SUBFOLDER)
        return super().translate_path("/" + path.removeprefix(SUBFOLDER) if inside else "/none")

    def guess_type(self, path):
        known = self.host.knows_wasm or not path.endswith(".wasm")
        return super().guess_type(path) if known else "application/octet-stream"

    def do_GET(self):
        # Tests replace files within the second that this server's dates can tell apart.
        del self.headers["If-Modified-Since"]
        self.host.asked.append(self.path)
        self.host.before(self.path)
        if self.path != "/neighbour.js":
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()
        self.wfile.write(self.host.neighbour.encode())

    def copyfile(self, source, target):
        content = source.read()
        cut = self.host.cut_short and self.host.cut_short in self.path
        target.write(content[: len(content) // 2] if cut else content)

    def log_message(self, *arguments):
        pass


class FileHost:
    """Serves a folder under `SUBFOLDER`, with no rewrites and no headers of its own."""

    def __init__(self, folder):
        self.folder, self.asked = folder, []
        self.neighbour = ""  # Another app's service worker, at the origin's root.
        self.knows_wasm, self.cut_short, self.before = True, None, lambda path: None
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, self))
        self._server.handle_error = lambda *_: None  # Browsers hang up when they please.
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUBFOLDER}#"
        threading.Thread(target=self._server.serve_forever, args=[0.05]).start()

    def compressed_bytes(self, held_back=None):
        """What the requests so far would have cost from a host that uses gzip."""
        names = [path.removeprefix(SUBFOLDER) or "index.html" for path in self.asked]
        names = [name for name in names if name != held_back]
        return sum(len(gzip.compress((self.folder / name).read_bytes(), 6)) for name in names)

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class PocketPhone(Phone):
    """Loopback is a secure context, as a host with HTTPS is."""

    host, start = "127.0.0.1", f"{SUBFOLDER}#"

    def ready(self):
        self.page.wait_for_selector("html[data-pocket=ready]", state="attached", timeout=90_000)
        return self

    def visit(self, path="/"):
        return super().visit(path)._seeded()

    def reload(self):
        return super().reload()._seeded()

    def _seeded(self):
        self.ready().page.workers[-1].evaluate("code => python.runPython(code)", _SEED)
        return self


class StoredSeat:
    """A browser's newest seat, or another, read from its database with none of the app's code."""

    def __init__(self, evaluate, table=None, token=None):
        self._evaluate = evaluate
        held = {"table": table, "token": token} if table else evaluate(STORED_SEATS)[0]
        self.table, self.token = held["table"], held["token"]

    def entries(self):
        rows = self._evaluate(f"({STORED_ROWS})({json.dumps(self.table)})")
        return [Entry(version, at, json.loads(events)) for version, at, events in rows]

    def page(self):
        table = TABLE.fold(self.entries())
        token, _, acts_for = self.token.partition(".")
        seat = Caller(Holder.of_token(token), acts_for).seat_at(table)
        return as_json(CachedTable(table, ServiceConfig()).snapshot(seat))

    def state(self):
        return self.page()["state"]


def await_turn(phone, seat):
    """The state, once it is the seat's turn on the screen too."""
    state = until(lambda: (now := seat.state())["view"] and now["view"]["to_move"] == 0 and now)
    expect(phone.page.locator(f"main[data-move='{state['next_move']}']")).to_be_visible()
    phone.settle()
    return state


def start_game(phone):
    """From the home page to my first turn."""
    phone.press(phone.page.locator("[data-action=play]"))
    expect(phone.zone("hand").locator("[data-card]")).to_have_count(13)
    await_turn(phone, seat := StoredSeat(phone.page.evaluate))
    return seat


def as_json(value):
    """As the server sends it."""
    return json.loads(encode(value))
