"""A few of the seeds that `python -m benchmarks.walk` runs."""

import pytest

from tests.browser.offline.walk import walk


@pytest.mark.parametrize("seed", [0, 1, 66])
def test_play_goes_on_and_no_game_is_lost_whatever_goes_wrong(browser, exports, releases, seed):
    assert walk(browser, (exports, releases), seed).finished
