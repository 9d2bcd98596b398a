"""Opening a database: its settings, and its migration to today's format."""

import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.dialects import postgresql, sqlite

_MIGRATION_LOCK = 0x6B616C6F
_LOCK_SECONDS = 2


class Unavailable(Exception):
    """The database cannot be reached, read or written. The message holds no password."""


class Database:
    def __init__(self, address: str, *, create: bool = True) -> None:
        """`address` is a SQLite file's path or a `postgresql://` URL."""
        self.shared = bool(re.match("postgres(ql)?(\\+psycopg)?://", address))
        self.name, self.engine = _postgres(address) if self.shared else _sqlite(address, create)
        try:
            self._migrate()
        except Unavailable:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def connect(self) -> Iterator[sa.Connection]:
        """A transaction, committed at the end."""
        try:
            with self.engine.begin() as connection:
                yield connection
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            cause = " ".join(str(getattr(error, "orig", error)).split())
            raise Unavailable(f"{self.name}: {cause}") from None

    def insert_new(self, table: sa.Table) -> Any:
        """An insert that skips the rows whose key is taken."""
        insert = postgresql.insert(table) if self.shared else sqlite.insert(table)
        return insert.on_conflict_do_nothing()

    def _migrate(self) -> None:
        config = Config()
        location = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", location.replace("%", "%%"))
        known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
        with self.connect() as connection:
            current = self._format(connection, known) == known[0]
        if not current:
            with self.connect() as connection:
                # Servers that start together take turns, and the later ones find nothing to do.
                if self.shared:
                    connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
                    connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
                else:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                self._format(connection, known)
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        if not self.shared:
            self._use_wal()

    def _use_wal(self) -> None:
        # The file remembers the mode. SQLite does not wait for the lock that changing it takes.
        for tries_left in range(20, -1, -1):
            try:
                with self.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
            except Unavailable:
                if not tries_left:
                    raise
                time.sleep(0.1)

    def _format(self, connection: sa.Connection, known: list[str]) -> str | None:
        names = set(sa.inspect(connection).get_table_names())
        found = MigrationContext.configure(connection).get_current_revision()
        if found and found not in known:
            raise Unavailable(
                f"{self.name} has format {found}, from a newer kalooki or another program; this"
                f" version reads up to {known[0]}. Upgrade kalooki. The database was not changed"
            )
        if not found and names and not self.shared:
            raise Unavailable(f"{self.name} is another program's database, and was not changed")
        return found


def _sqlite(address: str, create: bool) -> tuple[str, sa.Engine]:
    if "://" in address or address.strip() in ("", ":memory:"):
        raise Unavailable("a database is a SQLite file's path or a postgresql:// URL")
    path = Path(address).expanduser()
    if not create and not path.is_file():
        raise Unavailable(f"{path}: there is no such database")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds the cards of deals in play.
        path.touch(0o600)
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        connect_args={"timeout": _LOCK_SECONDS},
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        # On a Mac, a plain sync stops at the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")

    return str(path), engine


def _postgres(address: str) -> tuple[str, sa.Engine]:
    try:
        url = sa.make_url(address).set(drivername="postgresql+psycopg")
        # A database that hangs must look like one that is down, and soon.
        limits = {"connect_timeout": 3, "keepalives_idle": 5, "tcp_user_timeout": 5000}
        limits = {name: value for name, value in limits.items() if name not in url.query}
        engine = sa.create_engine(url, connect_args=limits, hide_parameters=True, pool_timeout=3)
    except ImportError:
        raise Unavailable("PostgreSQL needs the extra: pip install 'kalooki[postgres]'") from None
    except (ValueError, sa.exc.ArgumentError):
        raise Unavailable("cannot read the URL; write postgresql://USER@HOST:PORT/NAME") from None

    @sa.event.listens_for(engine, "connect")
    def make_durable(connection: Any, _record: object) -> None:
        if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
            connection.execute("SET synchronous_commit = on")
        connection.execute(f"SET statement_timeout = '{2 * _LOCK_SECONDS}s'")
        connection.commit()

    return url.set(drivername="postgresql", query={}).render_as_string(), engine
