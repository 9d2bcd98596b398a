"""The page's messages to its worker: requests by name, and watching a table or a pad."""

import asyncio
import dataclasses
import json
import logging
from typing import Any

from kalooki.players import warm_up
from kalooki.pocket.bounds import check_bounds
from kalooki.pocket.browser_store import Browser, BrowserStore
from kalooki.pocket.compute import InlineCompute
from kalooki.pocket.games_file import restore_games, save_games
from kalooki.service.answers import ErrorJson, error_json
from kalooki.service.ports import StorageError
from kalooki.service.requests import PAGE_REQUESTS
from kalooki.service.requests.api import download_record
from kalooki.service.requests.declaring import Request
from kalooki.service.requests.games import HeldSeat
from kalooki.service.service import Service
from kalooki.service.watching import watching
from kalooki.tables.events import TABLE
from kalooki.words import KalookiError, Message, quoted

_OF_SERVICE: dict[str, Request] = {**PAGE_REQUESTS, "download_record": download_record}


class Pocket:
    """A message has an `id`, which comes back with its `answer`, its `error` or each `update`."""

    def __init__(self, browser: Browser) -> None:
        self._browser, self.store = browser, BrowserStore(browser)
        self.service = Service(self.store, InlineCompute())
        self._work: dict[int, asyncio.Task[None]] = {}
        self.service.start()
        # Load the expert after the first screen has been served, but before its first turn.
        asyncio.get_running_loop().call_later(1, warm_up, "expert")

    def hear(self, text: str) -> None:
        message = json.loads(text)
        number, request = message["id"], message["request"]
        if request != "stop":
            task = asyncio.create_task(self._serve(number, request, message["question"]))
            self._work[number] = task
            task.add_done_callback(lambda _: self._work.pop(number))
        elif number in self._work:
            self._work[number].cancel()

    async def _serve(self, number: int, name: str, question: dict[str, Any]) -> None:
        try:
            if name == "watch":
                await self._watch(number, **question)
            elif name == "save_games":
                self._send(id=number, answer=await save_games(self.store, **question))
            elif name == "restore_games":
                await self._restore(number, **question)
            elif name in _OF_SERVICE and not _invites(name, question):
                check_bounds(_OF_SERVICE[name], question)
                self._send(id=number, answer=await _OF_SERVICE[name](self.service, **question))
            else:
                self._send(id=number, error=_pocket_error("needs-server"))
        except Exception as error:
            self._send(id=number, error=_public_error(error))

    async def _restore(self, number: int, file: str, held: list[HeldSeat]) -> None:
        def progress(share: float) -> None:
            self._send(id=number, update=share)

        self._send(id=number, answer=await restore_games(self.store, file, held, progress))

    async def _watch(self, number: int, table: str, token: str | None) -> None:
        woken = asyncio.Event()
        kind = await self.service.kind_of(table) or TABLE
        async with watching(self.service, kind, table, token, woken.set) as (watcher, _):
            while True:
                woken.clear()
                while update := watcher.next_message():
                    self._send(id=number, update=update)
                await woken.wait()

    def _send(self, **message: object) -> None:
        self._browser.to_page(json.dumps(message, default=_fields))


def _invites(name: str, question: dict[str, Any]) -> bool:
    """Whether it makes a table with guests, who could never reach the pocket app."""
    return name == "create_table" and question["seats"].count("human") > 1


def _fields(value: Any) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}


def _pocket_error(code: str, **values: object) -> ErrorJson:
    return {"error": code, "words": Message(f"pocket.{code}", **values), "rule": None}


def _public_error(error: Exception) -> ErrorJson:
    if isinstance(error, StorageError):
        # With the usual code, `unavailable`, the page would wait for a server to come back.
        return {**error_json(error), "error": "storage"}
    if isinstance(error, KalookiError):
        return error_json(error)
    logging.getLogger("kalooki").error("a request failed", exc_info=error)
    return _pocket_error("failed", cause=quoted(repr(error), 120))
