"""The SQL tables as they are today. A change here needs a migration."""

from sqlalchemy import BigInteger, Column, Integer, LargeBinary, MetaData, String, Table, Text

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

# `browser` is the hash of a cookie, and `sealed` a token that only that cookie opens.
held_seats = Table(
    "held_seats",
    metadata,
    Column("browser", String(64), primary_key=True),
    Column("table_id", String(32), primary_key=True, index=True),
    Column("sealed", Text, nullable=False),
    Column("since", BigInteger, nullable=False),
)

# `content` is the page's own JSON, and `used` the time when it was last read or written.
belongings = Table(
    "belongings",
    metadata,
    Column("browser", String(64), primary_key=True),
    Column("content", LargeBinary, nullable=False),
    Column("used", BigInteger, nullable=False),
)

# The health check writes a row here, and removes it.
probes = Table(
    "probes",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("filler", Text, nullable=False),
)
