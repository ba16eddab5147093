import pytest

from tests.servers import in_thread, make_app


@pytest.fixture(scope="module")
def server(runtime, tmp_path_factory):
    with in_thread(make_app(tmp_path_factory.mktemp("server") / "yomiai.db")) as site:
        yield site
