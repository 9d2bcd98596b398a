"""`kalooki invite`."""

import time
from contextlib import closing

from kalooki.cli.options import DatabaseOption, database_address
from kalooki.cli.serve import DEFAULT_PORT, PortOption, PublicUrlOption, checked_url
from kalooki.cli.terminal import note, say, worded
from kalooki.cli.upkeep import database_errors, open_database
from kalooki.store.people.owner_links import LINK_SECONDS, make_key


def command(
    database: DatabaseOption = None,
    public_url: PublicUrlOption = None,
    port: PortOption = DEFAULT_PORT,
) -> None:
    url = checked_url(public_url) or f"http://127.0.0.1:{port}"
    # A new database would give a link that no server knows.
    address = database_address(database)
    with closing(open_database(address, create=False)) as opened, database_errors():
        key = make_key(opened, int(time.time()))
    note(worded("cli.invite.explained", days=LINK_SECONDS // 86_400, database=opened.name))
    say(f"{url}/owner#key={key}")
