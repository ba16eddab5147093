"""The store: SQLite by default, PostgreSQL for several processes."""
