"""Format 3: each browser's belongings, and reviews without the columns that nothing read."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "belongings",
        sa.Column("browser", sa.String(64), primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.Column("used", sa.BigInteger, nullable=False),
    )
    op.drop_column("reviews", "touched")
    op.drop_column("reviews", "progress")
