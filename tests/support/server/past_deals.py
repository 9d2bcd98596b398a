"""Opening a record on a server, and waiting for a review."""

import base64

from tests.support.cases import DATA
from tests.support.server.servers import Seat, until

RECORD = (DATA / "format-1/record.txt").read_bytes()


def opened(server, content):
    answer = server.ask("import_record", file=base64.b64encode(content).decode())
    return Seat(server, answer.json()["table"])


def reviewed(asker, **which):
    return until(lambda: asker.ask("review", **which).json()["review"])
