import pickle

import pytest

from yomiai.tables.core.errors import TableError
from yomiai.workers.allowance import OverLimit


@pytest.mark.parametrize(
    "error",
    [TableError("stale_turn", "too late", turn=3), OverLimit("too_many_streams", 2, 9, 503)],
)
def test_an_error_unpickles_whole(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
