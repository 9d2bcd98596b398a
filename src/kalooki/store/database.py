"""Opening a database: its settings, and its migration to today's format."""

import re
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.dialects import postgresql, sqlite

from kalooki.service.ports import StorageError
from kalooki.store.schema import probes
from kalooki.store.sqlite_files import LOCK_SECONDS, SqliteFiles
from kalooki.store.summaries import add_missing_summaries
from kalooki.words import Message

_MIGRATION_LOCK = 0x6B616C6F
_OLDEST_SQLITE = (3, 35)  # the first with RETURNING


class CorruptionError(StorageError):
    """SQLite has met a page that it cannot read."""


def unavailable(cause: str, /, **facts: object) -> StorageError:
    return StorageError(Message(f"hosting.{cause}", **{k: str(v) for k, v in facts.items()}))


def forgiving_text(stored: bytes) -> str:
    """Replaces bad UTF-8, so that a damaged row makes only its own log unreadable."""
    return stored.decode("utf-8", "replace")


class Database:
    def __init__(
        self,
        address: str,
        *,
        create: bool = True,
        upgrade: bool = True,
        serve: bool = False,
        before_upgrade: Callable[[Path], object] = lambda path: None,
    ) -> None:
        """`address` is a SQLite file's path or a `postgresql://` URL.

        A command that only reads does not `upgrade` it, so that an older server can still open it.
        Only one process at a time can `serve` a SQLite file. One of an older format is first given
        to `before_upgrade`.
        """
        self.shared = bool(re.match("postgres(ql)?(\\+psycopg)?://", address))
        self._files: SqliteFiles | None = None
        self.path: Path | None = None
        if self.shared:
            self.name, self.engine = _postgres(address)
            self._readers = self.engine
        else:
            path = _sqlite_path(address, create)
            self.name, self.path, self._files = str(path), path, SqliteFiles(path)
            self.engine, self._readers = _sqlite(path, writes=True), _sqlite(path, writes=False)
        try:
            if serve and self._files:
                self._files.lock_for_server()
            self._migrate(upgrade, before_upgrade)
        except StorageError:
            self.close()
            raise

    def close(self) -> None:
        self._readers.dispose()
        self.engine.dispose()
        if self._files:
            self._files.close()

    @contextmanager
    def connect(self) -> Iterator[sa.Connection]:
        """A transaction that may write, committed at the end. SQLite has one at a time."""
        with (
            self._storage_errors(),
            self.engine.connect() as connection,
            self._files.writing() if self._files else nullcontext(),
            connection.begin(),
        ):
            yield connection

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        """A connection for queries, which waits for no writer."""
        if self._files:
            self._files.check()
        with self._storage_errors(), self._readers.begin() as connection:
            yield connection

    @contextmanager
    def _storage_errors(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            cause = getattr(error, "orig", error)
            words = Message("hosting.failed", name=self.name, cause=" ".join(str(cause).split()))
            corrupt = getattr(cause, "sqlite_errorname", "") == "SQLITE_CORRUPT"
            raise (CorruptionError if corrupt else StorageError)(words) from None

    def insert_new(self, table: sa.Table) -> Any:
        """An insert that skips the rows whose key is taken."""
        return self._insert(table).on_conflict_do_nothing()

    def insert_or_set(self, table: sa.Table, key: dict[str, Any], rest: dict[str, Any]) -> Any:
        insert = self._insert(table).values(**key, **rest)
        return insert.on_conflict_do_update(index_elements=list(key), set_=rest)

    def scrub(self) -> None:
        """SQLite overwrites what is deleted, but its write-ahead log keeps the earlier pages."""
        if self._files:
            with self.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def probe(self) -> None:
        """Raises `StorageError` unless it can be written, and has room for more than a move."""
        row = {"id": secrets.token_hex(16), "filler": secrets.token_hex(8192)}
        for statement in (sa.insert(probes).values(row), sa.delete(probes)):
            with self.connect() as connection:
                connection.execute(statement)

    def _insert(self, table: sa.Table) -> Any:
        return postgresql.insert(table) if self.shared else sqlite.insert(table)

    def _migrate(self, upgrade: bool, before_upgrade: Callable[[Path], object]) -> None:
        config = Config()
        location = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", location.replace("%", "%%"))
        known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
        with self.read() as connection:
            found = self._format(connection, known)
        if not upgrade:
            return
        if found != known[0]:
            if found and self.path:
                before_upgrade(self.path)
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
                add_missing_summaries(connection)
        if self._files:
            self._readers.dispose()  # They are opened again in the new mode.
            self._use_wal()
            self._files.note_identities()

    def _use_wal(self) -> None:
        # The file remembers the mode. SQLite does not wait for the lock that changing it takes.
        for tries_left in range(20, -1, -1):
            try:
                with self.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                    # A query opens the side files, which then last as long as this connection.
                    connection.execute(sa.select(probes.c.id)).all()
                return
            except StorageError:
                if not tries_left:
                    raise
                time.sleep(0.1)

    def _format(self, connection: sa.Connection, known: list[str]) -> str | None:
        names = set(sa.inspect(connection).get_table_names())
        found = MigrationContext.configure(connection).get_current_revision()
        if found and found not in known:
            raise unavailable("newer", name=self.name, found=found, known=known[0])
        if not found and names and not self.shared:
            raise unavailable("foreign", name=self.name)
        return found


def _sqlite_path(address: str, create: bool) -> Path:
    if "://" in address or address.strip() in ("", ":memory:"):
        raise unavailable("bad-address")
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise unavailable("old-sqlite", found=sqlite3.sqlite_version, needed=needed)
    path = Path(address)
    if not create and not path.is_file():
        raise unavailable("no-database", name=path)
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        # It holds the cards of deals in play.
        path.touch(0o600)
    return path


def _sqlite(path: Path, writes: bool) -> sa.Engine:
    # All writes queue for one connection, so no two threads can commit and checkpoint at once.
    pool = {"pool_size": 1, "max_overflow": 0, "pool_timeout": 2 * LOCK_SECONDS} if writes else {}
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        connect_args={"timeout": LOCK_SECONDS},
        hide_parameters=True,
        **pool,
    )

    @sa.event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _record: object) -> None:
        connection.text_factory = forgiving_text
        connection.execute("PRAGMA synchronous = FULL")
        # On a Mac, a plain sync stops at the drive's cache.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA secure_delete = ON")
        # In KiB. Each move changes its own page of an index, which had better be in memory.
        connection.execute(f"PRAGMA cache_size = -{16_000 if writes else 2000}")
        connection.execute(f"PRAGMA query_only = {not writes}")

    return engine


def _postgres(address: str) -> tuple[str, sa.Engine]:
    try:
        from psycopg import ProgrammingError
    except ImportError:
        raise unavailable("no-driver") from None
    try:
        url = _url(address).set(drivername="postgresql+psycopg")
        # A database that hangs must look like one that is down, and soon.
        limits = {"connect_timeout": 3, "keepalives_idle": 5, "tcp_user_timeout": 5000}
        limits = {name: value for name, value in limits.items() if name not in url.query}
        engine = sa.create_engine(url, connect_args=limits, hide_parameters=True, pool_timeout=3)
    except (ValueError, sa.exc.ArgumentError, ProgrammingError):
        raise unavailable("bad-url") from None

    @sa.event.listens_for(engine, "connect")
    def make_durable(connection: Any, _record: object) -> None:
        if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
            connection.execute("SET synchronous_commit = on")
        connection.execute(f"SET statement_timeout = '{2 * LOCK_SECONDS}s'")
        connection.commit()

    hosts = {name: url.query[name] for name in ("host", "port") if name in url.query}
    return url.set(drivername="postgresql", query=hosts).render_as_string(), engine


def _url(address: str) -> sa.URL:
    """SQLAlchemy takes several hosts only in the query, so libpq reads such a URL for it."""
    from psycopg.conninfo import conninfo_to_dict

    rest = address.partition("://")[2]
    if "," not in re.split("[/?]", rest.rpartition("@")[2])[0]:
        return sa.make_url(address)
    facts = {name: str(value) for name, value in conninfo_to_dict(f"postgresql://{rest}").items()}
    user, password, name = (facts.pop(key, None) for key in ("user", "password", "dbname"))
    query = {"target_session_attrs": "read-write", **facts}
    return sa.URL.create("postgresql", user, password, database=name, query=query)
