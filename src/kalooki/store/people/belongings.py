"""Each person's settings, named rules and puzzle results. Only the page looks inside."""

import sqlalchemy as sa

from kalooki.log.errors import RequestError
from kalooki.store.database import Database
from kalooki.store.schema import belongings

# Anyone can make people, and these are the largest rows that they can store.
MOST_BELONGINGS = 10_000


def read_belongings(database: Database, person: str) -> tuple[str | None, int]:
    """The text and its version, which is 0 while there is none."""
    with database.read() as connection:
        row = connection.execute(sa.select(belongings).filter_by(person=person)).first()
    return (str(row.content, "utf-8", "replace"), row.version) if row else (None, 0)


def save_belongings(database: Database, person: str, text: str, replaced: int) -> None:
    """Two devices may write at once, so each says which version it has merged with its own."""
    row = {"content": text.encode("utf-8", "replace"), "version": replaced + 1}
    write = sa.update(belongings).filter_by(person=person, version=replaced).values(row)
    with database.connect() as connection:
        if not replaced:
            count = connection.execute(sa.select(sa.func.count()).select_from(belongings))
            if count.scalar_one() >= MOST_BELONGINGS:
                raise RequestError("full", "too-many-belongings", most=MOST_BELONGINGS)
            write = database.insert_new(belongings).values(person=person, **row)
        if not connection.scalar(write.returning(belongings.c.person)):
            raise RequestError("stale")
