"""The SQL tables as they are today. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()

# A row for each log, of any kind. Everywhere below, `table_id` is one of these ids.
tables = Table(
    "tables",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("code", String(12), unique=True),
)

# The primary key is what decides every race, within one server and between several.
entries = Table(
    "entries",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("events", Text, nullable=False),
)

# `awaited` is a JSON list of seats. A row is written in the same transaction as its entry.
summaries = Table(
    "summaries",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("status", String(16), nullable=False),
    Column("awaited", Text, nullable=False),
    Column("deadline", BigInteger, index=True),
)

# A row with no body is a review that was never finished.
reviews = Table(
    "reviews",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("body", Text),
)

# What lists show of each log that a person or a club has. Like the two tables that follow, it is
# derived from the log, and written in the same transaction as its entry. `details` is JSON.
listings = Table(
    "listings",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("club", String(32)),
    Column("finished", Boolean, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("details", Text, nullable=False),
    Index("ix_listings_club", "club", "finished", "at"),
)

# Each person's tables, pads and clubs. Only `hidden`, and the rows with no `seat`, which are for
# opened records and followed pads, are the person's own doing. The rest repeats the listing, so
# that one index serves a person's list.
holdings = Table(
    "holdings",
    metadata,
    Column("person", String(32), primary_key=True),
    Column("table_id", String(32), primary_key=True, index=True),
    Column("seat", Integer),
    Column("hidden", Boolean, nullable=False),
    Column("kind", String(16), nullable=False),
    Column("club", String(32)),
    Column("day", String(10)),
    Column("finished", Boolean, nullable=False),
    Column("at", BigInteger, nullable=False),
    Index("ix_holdings_list", "person", "kind", "finished", "at"),
    Index("ix_holdings_day", "person", "day"),
)

# The matches that count in a club, numbered as they were committed. `body` is a `MatchResult`, with
# no players if it was taken back, and `reviewed` the version of the reviews behind its `costs`.
results = Table(
    "results",
    metadata,
    Column("club", String(32), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("table_id", String(32), nullable=False, unique=True),
    Column("at", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    Column("reviewed", String(64), nullable=False, index=True),
    Index("ix_results_at", "club", "at"),
)

# A cache: what a club's results up to `number` come to, in a `year`, or in all time for year 0.
standings = Table(
    "standings",
    metadata,
    Column("club", String(32), primary_key=True),
    Column("year", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

# What a member's own turns cost in one deal. `at` is that of the match's result.
costs = Table(
    "costs",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("person", String(32), primary_key=True),
    Column("club", String(32), nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("turns", Integer, nullable=False),
    Column("cost", Double, nullable=False),
    Index("ix_costs_club", "club", "person", "at"),
)

# `content` is the page's own JSON.
belongings = Table(
    "belongings",
    metadata,
    Column("person", String(32), primary_key=True),
    Column("content", LargeBinary, nullable=False),
    Column("version", Integer, nullable=False),
)

# When each device was last used, to within a minute.
visits = Table(
    "visits",
    metadata,
    Column("person", String(32), primary_key=True),
    Column("device", String(32), primary_key=True),
    Column("at", BigInteger, nullable=False),
)

# Times for which no server was running. The row that has not `ended` is when one was last seen.
outages = Table(
    "outages",
    metadata,
    Column("began", BigInteger, primary_key=True, autoincrement=False),
    Column("ended", BigInteger),
)

# Chat is no log, since a deleted message must be gone. `place` is a club or a chain of rematches,
# and `table_id` is where in it the message was written. `author` is a person, or stands for a
# seat's token. Outside clubs, `audience` is a JSON list of all who sat there then.
messages = Table(
    "messages",
    metadata,
    Column("place", String(32), primary_key=True),
    Column("number", BigInteger, primary_key=True, autoincrement=False),
    Column("table_id", String(32), nullable=False, index=True),
    Column("person", String(32), index=True),
    Column("author", String(32), nullable=False),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("phrase", String(16)),
    Column("audience", Text),
    Column("key", String(64)),
)

# The last message that each person has read. Here `table_id` is the message's `place`.
read_marks = Table(
    "read_marks",
    metadata,
    Column("person", String(32), primary_key=True),
    Column("table_id", String(32), primary_key=True, index=True),
    Column("number", BigInteger, nullable=False),
)

mutes = Table(
    "mutes",
    metadata,
    Column("person", String(32), primary_key=True),
    Column("author", String(32), primary_key=True),
    Column("name", Text, nullable=False),
)

# `id` follows from the subscription's address. `details` is a `Subscription`, as JSON.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("person", String(32), nullable=False, index=True),
    Column("device", String(32), nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("details", Text, nullable=False),
)

# Notifications that are still to be sent, each written in the same transaction as its cause.
# `serial` changes when one replaces another, and `news` is a `News`, as JSON.
notifications = Table(
    "notifications",
    metadata,
    Column("subscription", String(32), primary_key=True),
    Column("place", String(32), primary_key=True),
    Column("person", String(32), nullable=False, index=True),
    Column("serial", String(32), nullable=False),
    Column("due", BigInteger, nullable=False, index=True),
    Column("expires", BigInteger, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("news", Text, nullable=False),
)

# Keys that the server makes for itself.
server_keys = Table(
    "server_keys",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("secret", Text, nullable=False),
)

# Written only by format 2, and emptied as each browser comes back: see `people/held_seats.py`.
held_seats = Table(
    "held_seats",
    metadata,
    Column("browser", String(64), primary_key=True),
    Column("table_id", String(32), primary_key=True, index=True),
    Column("sealed", Text, nullable=False),
    Column("since", BigInteger, nullable=False),
)

# The health check writes a row here, and removes it.
probes = Table(
    "probes",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("filler", Text, nullable=False),
)
