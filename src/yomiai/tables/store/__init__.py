"""The store: SQLite by default, PostgreSQL for several processes."""

from yomiai.tables.store.store import Store

__all__ = ["Store"]
