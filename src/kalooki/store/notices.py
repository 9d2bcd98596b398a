"""What servers on one PostgreSQL tell each other. A notice may be lost; nothing depends on one."""

import json
import logging
import threading
from collections.abc import Callable, Sequence
from typing import Any

import sqlalchemy as sa

from kalooki.service.ports import Notice
from kalooki.store.database import Database

_CHANNEL = "kalooki"
_NOTICES_A_PAYLOAD = 80  # PostgreSQL takes 8,000 bytes
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("payload")))

logger = logging.getLogger("kalooki")


def send_notices(connection: sa.Connection, sender: str, notices: Sequence[Notice]) -> None:
    for start in range(0, len(notices), _NOTICES_A_PAYLOAD):
        payload = json.dumps([sender, notices[start : start + _NOTICES_A_PAYLOAD]])
        connection.execute(_NOTIFY, {"payload": payload})


def listen(
    database: Database,
    own: str,
    receive: Callable[[str, list[Notice]], object],
    stop: threading.Event,
) -> None:
    """Pass on the other servers' notices until told to stop, connecting again as needed."""
    import psycopg

    while not stop.is_set():
        try:
            with database.engine.connect() as connection:
                connection.detach()
                driver: Any = connection.connection.dbapi_connection
                driver.autocommit = True
                driver.execute(f"LISTEN {_CHANNEL}")
                while not stop.is_set():
                    for notify in driver.notifies(timeout=0.5):
                        sender, notices = json.loads(notify.payload)
                        if sender != own:
                            receive(sender, notices)
        except (sa.exc.SQLAlchemyError, psycopg.Error, ValueError) as error:
            logger.debug("listening again", extra={"cause": type(error).__name__})
            stop.wait(0.5)
