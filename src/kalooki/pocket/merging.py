"""Adding games from another device to this one's store, so that each is there once."""

from collections import defaultdict

from kalooki.log.entries import Entry, EventJson
from kalooki.log.errors import RequestError
from kalooki.log.ids import ID_LENGTH, derived_id
from kalooki.pocket.browser_store import BrowserStore
from kalooki.pocket.copies import Copy, missing_deals, missing_moves, read_copy, share_a_start
from kalooki.service.requests.games import HeldSeat
from kalooki.tables.table import Table


def merge_order(copy: Copy) -> tuple[bool, int]:
    """A sort key that restores a table before those that refer to it, so its new id is known."""
    table = copy.state
    if not isinstance(table, Table):
        return False, -table.number
    return table.practised is not None, -table.earlier.matches


class Merger:
    """Copies of one game have the same token, but each device may know them by other ids."""

    def __init__(self, store: BrowserStore, held: list[HeldSeat]) -> None:
        self._store = store
        self._tables_by_token: dict[str, list[str]] = defaultdict(list)
        for seat in held:
            self._tables_by_token[seat["token"]].append(seat["table"])
        self._copies: dict[str, Copy | None] = {}  # None for a damaged one
        self._new_ids: dict[str, str] = {}
        self.diverged = 0  # games added beside a copy that went on differently

    async def merge(self, theirs: Copy, token: str) -> str:
        """Returns the table that now holds all of `theirs`."""
        while not (table := await self._try_merge(theirs, token)):
            self._copies.clear()  # Another tab, or the computer, has just moved.
        self._new_ids[theirs.state.id] = table
        if table not in self._tables_by_token[token]:
            self._tables_by_token[token].append(table)
        return table

    async def _try_merge(self, theirs: Copy, token: str) -> str | None:
        free, taken = theirs.state.id, []
        while await self._store.versions([free]):
            taken.append(free)
            free = _next_id(free)
        here = {}
        for table in dict.fromkeys([*taken, *self._tables_by_token[token]]):
            if ours := await self._read(table, theirs):
                if ours is theirs:
                    return table
                here[table] = ours
        for compare in (missing_moves, missing_deals):
            missing = {table: compare(ours, theirs) for table, ours in here.items()}
            fitting = {table: added for table, added in missing.items() if added is not None}
            if fitting:
                table = min(fitting, key=lambda each: len(fitting[each]))
                return table if await self._append(table, fitting[table]) else None
        if not await self._append(free, theirs.entries):
            return None
        self._copies[free] = theirs
        self.diverged += any(share_a_start(ours, theirs) for ours in here.values())
        return free

    async def _read(self, table: str, theirs: Copy) -> Copy | None:
        if table not in self._copies:
            try:
                entries = await self._store.read(table)
                # Most of a file is usually here already, and need not be refereed twice.
                same = entries == theirs.entries
                self._copies[table] = theirs if same else read_copy(entries or [])
            except RequestError as error:
                if error.code != "damaged":
                    raise
                self._copies[table] = None
        return self._copies[table]

    async def _append(self, table: str, entries: list[Entry]) -> bool:
        if not entries:
            return True
        self._copies.pop(table, None)
        renamed = [
            entry._replace(events=[self._renamed(event, table) for event in entry.events])
            for entry in entries
        ]
        return await self._store.extend(table, renamed)

    def _renamed(self, event: EventJson, table: str) -> EventJson:
        """The event with this device's ids, for its own table and for any that it names."""
        if event.get("type") == "rematch":
            return event | {key: self._id_here(event[key]) for key in event.keys() - {"type"}}
        if event.get("type") != "created":
            return event
        if "first_table" in event:
            event = event | {"first_table": self._id_here(event["first_table"])}
        if "practised" in event:
            source, deal = event["practised"]
            event = event | {"practised": [self._id_here(source), deal]}
        return event | {"id": table}

    def _id_here(self, table: object) -> str:
        return self._new_ids.get(str(table), str(table))


def _next_id(log_id: str) -> str:
    """The id to try when `log_id` is taken. A pad's prefix is kept."""
    return log_id[:-ID_LENGTH] + derived_id(f"copy of {log_id}")
