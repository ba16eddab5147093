from datetime import UTC, datetime

import pytest


@pytest.fixture
def server(live, clock):
    """A server whose clock stands at noon on 6 March 2026 in Japan until a test moves it."""
    clock.now = datetime(2026, 3, 6, 3, tzinfo=UTC)
    return live


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")
