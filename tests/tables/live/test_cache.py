import gc
import weakref

from starlette.testclient import TestClient

from tests.players import finish, sit
from tests.servers import make_app
from yomiai.tables.live import cache


def test_memory_is_bounded_by_entries_and_not_by_tables(database, monkeypatch):
    monkeypatch.setattr(cache, "CACHED_ENTRIES", 60)
    with TestClient(make_app(database)) as client:
        tables = client.app.state.services.tables.cache
        players = [sit(client, "you", "cpu:easy") for _ in range(4)]
        held = [weakref.ref(client.portal.call(tables.get, each.id)) for each in players]
        gc.collect()
        assert all(live() for live in held)
        ends = [finish(player) for player in players]
        gc.collect()
        assert [live() for live in held[:2]] == [None, None]
        assert [player.view() for player in players] == ends
