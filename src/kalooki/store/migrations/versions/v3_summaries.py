"""Format 3: logs' summaries, browsers' belongings, and reviews without two unused columns."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "summaries",
        sa.Column("table_id", sa.String(32), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("status", sa.String(16), nullable=False),
        sa.Column("awaited", sa.Text, nullable=False),
        sa.Column("deadline", sa.BigInteger, index=True),
    )
    op.create_table(
        "belongings",
        sa.Column("browser", sa.String(64), primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.Column("used", sa.BigInteger, nullable=False),
    )
    op.drop_column("reviews", "touched")
    op.drop_column("reviews", "progress")
