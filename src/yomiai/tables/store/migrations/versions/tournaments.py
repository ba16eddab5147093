"""Tournaments and their logs, and a table's place in one."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("tournament", sa.JSON))
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False, unique=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("at", sa.Double, nullable=False, index=True),
        sa.Column("format", sa.Integer, nullable=False),
    )
    owner = sa.ForeignKey("tournaments.id", ondelete="CASCADE")
    op.create_table(
        "tournament_entries",
        sa.Column("tournament_id", sa.Text, owner, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("facts", sa.JSON, nullable=False),
    )
    # The stock was solved under a job whose name has changed, and it refills itself.
    op.execute("DELETE FROM stock")
