"""The tables as they are today. A change here needs a migration."""

from sqlalchemy import BigInteger, Column, Float, Integer, MetaData, String, Table, Text

metadata = MetaData()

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

# A row with no body is a claim, which lapses unless its server keeps touching it.
reviews = Table(
    "reviews",
    metadata,
    Column("table_id", String(32), primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("touched", BigInteger, nullable=False),
    Column("progress", Float, nullable=False),
    Column("body", Text),
)
