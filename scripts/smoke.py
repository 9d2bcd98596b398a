"""Tries the kalooki that is installed beside this Python: the commands, and a deal on a server.

It needs no test library, so that it runs in a bare install. Its argument is a folder to work in.
"""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from kalooki import View, choose_move
from kalooki.cli import COMMANDS
from kalooki.pettingzoo import env

KALOOKI = [sys.executable, "-m", "kalooki"]
DATABASE = "--database=kalooki.sqlite"
POSITION = {
    "hand": ["8h"],
    "table": ["5h-6h-7h"],
    "opened": True,
    "stock_top": "4c",
    "discard_top": "7d",
}


def run(*arguments: str, given: str = "", status: int = 0) -> str:
    done = subprocess.run(
        [*KALOOKI, *arguments], input=given, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == status, (arguments, done.returncode, done.stderr)
    assert "Traceback" not in done.stderr, (arguments, done.stderr)
    return done.stdout


def fetch(url: str, body: Any = None, token: str = "") -> str:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    with build_opener(ProxyHandler({})).open(request, timeout=30) as answer:
        return answer.read().decode()


def waiting(what: str) -> Iterator[None]:
    for _ in range(2400):
        yield time.sleep(0.05)
    raise TimeoutError(f"waited in vain for {what}")


@contextmanager
def server() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    with subprocess.Popen([*KALOOKI, "serve", f"--port={port}", DATABASE]) as process:
        try:
            for _ in waiting("the server"):
                assert process.poll() is None, "the server did not start"
                with suppress(OSError):
                    fetch(f"{url}/healthz")
                    break
            yield url
        finally:
            process.terminate()
    assert process.returncode == 0, "the server did not stop cleanly"


def play_a_deal(url: str) -> str:
    """Returns its record."""
    seat = json.loads(fetch(f"{url}/api/tables", {"name": "Ala", "seats": ["human", "normal"]}))
    table, token = f"{url}/api/tables/{seat['table']}", seat["token"]
    assert "<script" in fetch(f"{url}/t/{seat['table']}")
    fetch(f"{table}/ready", {"cut": "cut"}, token)
    for _ in waiting("the deal's end"):
        state = json.loads(fetch(table, token=token))
        if state["status"] == "finished":
            break
        if state["status"] == "waiting":
            fetch(f"{table}/ready", {"cut": "cut"}, token)
        elif state["view"]["to_move"] == 0:
            move = choose_move(View.from_json(state["view"]))
            fetch(f"{table}/moves", {"number": state["next_move"], "move": move}, token)
    return fetch(f"{table}/record")


def main(folder: Path) -> None:
    os.chdir(folder)
    os.environ["KALOOKI_CACHE"] = str(folder / "cache")
    import_module("psycopg")
    table = env()
    table.reset(seed=1)
    table.step(int(table.last()[0]["action_mask"].argmax()))
    for command in COMMANDS:
        assert "--help" in run(command, "--help")
    run("arena", "--no-such-flag", status=2)
    question = json.dumps({"position": POSITION, "source": "draw"})
    assert json.loads(run("solve", "--jsonl", given=question))["ending"] == "out"
    assert json.loads(run("arena", "expert", "easy", "--deals=2", "--json"))["deals"] == 2
    run("check", "Qc Qh Joker")
    run("play", "easy", given="draw\nquit\n")
    with server() as url:
        Path("record.txt").write_text(play_a_deal(url), "utf-8")
        run("backup", "copy.sqlite", DATABASE)
    run("replay", "record.txt")
    run("prune", "--days=90", DATABASE)
    print("The commands and the server work.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
