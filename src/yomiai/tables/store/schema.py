"""The database's tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import (
    JSON,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("options", JSON, nullable=False),
    Column("seats", JSON, nullable=False),
    Column("series", JSON, nullable=False),
    Column("at", Double, nullable=False, index=True),
    Column("format", Integer, nullable=False),
    Column("tournament", JSON(none_as_null=True)),
)

entries = Table(
    "entries",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("seat", Integer),
    Column("action", Text, nullable=False),
    Column("salt", Text),
    sqlite_with_rowid=False,
)

# When each seat last made a request while it was awaited.
last_seen = Table(
    "signs",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("at", Double, nullable=False),
)

answers = Table(
    "answers",
    metadata,
    Column("key", Text, primary_key=True),
    Column("used_at", Double, nullable=False, index=True),
    Column("value", Text, nullable=False),
)

stock = Table(
    "stock",
    metadata,
    Column("key", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("options", JSON, nullable=False),
    Column("uses", Integer, nullable=False),
    Column("at", Double, nullable=False),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("game", Text, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("at", Double, nullable=False, index=True),
    Column("format", Integer, nullable=False),
)

tournament_entries = Table(
    "tournament_entries",
    metadata,
    Column("tournament_id", ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("facts", JSON, nullable=False),
)
