"""How much a database holds."""

import shutil
from collections import Counter
from pathlib import Path

import sqlalchemy as sa

from kalooki.store.database import Database
from kalooki.store.schema import summaries


def count_logs(database: Database) -> Counter[tuple[str, str]]:
    """By kind and status."""
    kinds, statuses = summaries.c.kind, summaries.c.status
    query = sa.select(kinds, statuses, sa.func.count()).group_by(kinds, statuses)
    with database.read() as connection:
        rows = connection.execute(query)
        return Counter({(kind, status): count for kind, status, count in rows})


def disk_use(database: Database) -> tuple[int, int | None]:
    """Its bytes, and those that are free beside it. PostgreSQL does not tell the second."""
    if path := database.path:
        files = (Path(f"{path.resolve()}{ending}") for ending in ("", "-wal"))
        return sum(f.stat().st_size for f in files if f.exists()), shutil.disk_usage(path).free
    with database.read() as connection:
        size = sa.func.pg_database_size(sa.func.current_database())
        return connection.execute(sa.select(size)).scalar_one(), None
