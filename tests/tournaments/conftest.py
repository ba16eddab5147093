from tests.tables.conftest import postgres  # noqa: F401
