"""The pocket app's Python, with a stand-in for the browser around it."""

import asyncio
import json
from functools import wraps
from itertools import count

from kalooki.pocket.app import Pocket

_NUMBERS = count()


class Tab:
    def __init__(self):
        self.rows, self.reviews, self.error, self._replies = {}, {}, None, asyncio.Queue()
        self.pocket, self.held, self.updates = Pocket(self), [], []

    async def store(self, operation, arguments):
        if self.error:
            return json.dumps({"error": self.error})
        return json.dumps({"value": getattr(self, operation)(*json.loads(arguments))})

    def read(self, table, after):
        return self.rows[table][after:] if table in self.rows else None

    def extend(self, table, rows):
        if free := len(self.rows.get(table, [])) == rows[0][0] - 1:
            self.rows.setdefault(table, []).extend(rows)
        return free

    def versions(self, tables):
        return [(table, len(self.rows[table])) for table in tables if table in self.rows]

    def readReview(self, table, deal):
        return self.reviews.get((table, deal))

    def saveReview(self, table, deal, review):
        self.reviews[table, deal] = review

    def to_page(self, message):
        self._replies.put_nowait(json.loads(message))

    def to_other_tabs(self, message):
        pass

    async def ask(self, request, **question):
        message = {"id": next(_NUMBERS), "request": request, "question": question}
        self.pocket.hear(json.dumps(message))
        while "update" in (reply := await self._replies.get()):
            self.updates.append(reply["update"])
        return reply["answer"] if "answer" in reply else reply["error"]

    async def game(self, **terms):
        made = await self.ask("create_table", name="Żaneta", seats=["human", "easy"], **terms)
        self.held.insert(0, seat := {"table": made["table"], "token": made["token"]})
        await self.ask("ready", **seat, cut="cut", commitment=None)
        return seat

    async def turn(self, seat):
        """The state once the computer has played."""
        while True:
            state = (await self.ask("look", **seat))["state"]
            if state["status"] != "playing" or state["view"]["to_move"] == 0:
                return state

    async def move(self, seat, move):
        number = (await self.turn(seat))["next_move"]
        return await self.ask("move", **seat, number=number, move=move)

    async def saved(self, belongings=None):
        return (await self.ask("save_games", held=self.held, belongings=belongings))["file"]

    async def restore(self, file):
        restored = await self.ask("restore_games", file=file, held=self.held)
        self.held = restored.get("held", self.held)
        return restored


def in_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))
