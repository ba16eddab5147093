import asyncio

import pytest

from yomiai.tables.errors import TableError
from yomiai.tables.waiting import Alarm, Turns


def test_turns_are_taken_in_order_and_a_cancelled_wait_leaves_the_line():
    async def line():
        turns, order = Turns(30), []

        async def take(name):
            async with turns:
                await asyncio.sleep(0)
                order.append(name)

        async with turns:
            tasks = [asyncio.create_task(take(name)) for name in "abc"]
            await asyncio.sleep(0)
            tasks[1].cancel()
        await asyncio.wait(tasks)
        await take("d")
        return order

    assert asyncio.run(line()) == ["a", "c", "d"]


def test_a_turn_that_never_comes_is_refused_and_later_ones_are_not():
    async def line():
        turns = Turns(0.01)
        async with turns:
            for _ in range(2):
                with pytest.raises(TableError, match="not answering"):
                    async with turns:
                        pass
        async with turns:
            return "taken"

    assert asyncio.run(line()) == "taken"


@pytest.mark.parametrize(("first", "then", "rings"), [(0.01, 600, 0), (600, 0.01, 1), (0, 0.01, 1)])
def test_an_alarm_rings_once_at_the_time_that_was_last_set(first, then, rings):
    async def wait():
        rung = []
        alarm = Alarm(lambda: rung.append(True))
        alarm.set(first)
        alarm.set(then)
        for _ in range(3):
            await asyncio.sleep(0.02)
        alarm.cancel()
        return len(rung)

    assert asyncio.run(wait()) == rings
