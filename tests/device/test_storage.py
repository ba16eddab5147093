"""Nothing is told before it is saved, and nothing saved is undone."""

import asyncio
import json

import pytest

from tests.devices import Storage, device_client, make_device
from tests.players import CARGO, FIRST_READS, ask, ok, problem, sit
from yomiai.tables.core.log import FORMAT


class QuotaExceededError(Exception):
    name = "QuotaExceededError"


class Filling(Storage):
    full = False

    async def append(self, *arguments):
        if self.full:
            raise QuotaExceededError
        return await super().append(*arguments)


def test_a_new_page_resumes_the_same_seal_and_reading():
    storage = Storage()
    player = sit(device_client(storage=storage), "you", "cpu:normal", record=FIRST_READS)
    assert player.via(device_client(storage=storage)).view(after=0) == player.view(after=0)


def test_a_move_that_cannot_be_saved_is_not_told_and_can_be_sent_again():
    storage = Filling()
    player = sit(device_client(storage=storage), "you", "cpu:normal")
    before, storage.full = player.view(), True
    assert problem(player.send(0, "5")) == (507, "storage_full")
    assert player.view() == before
    storage.full = False
    assert player.play("5")["turn"] == 1


def test_blocked_storage_refuses_a_table_but_answers_a_question():
    storage = Storage()
    storage.failure = PermissionError()
    device = device_client(storage=storage)
    assert problem(ask(device, "you", "cpu:easy")) == (503, "storage_blocked")
    assert ok(device.get("/api/bell/daily?date=2026-01-01"))["best"] == 23


@pytest.mark.parametrize(("second", "statuses"), [("5", [200, 200]), ("6", [200, 409])])
def test_of_two_tabs_that_move_at_once_only_one_is_saved(second, statuses):
    storage = Storage()
    player = sit(device_client(storage=storage), "you", "cpu:normal", cargo=CARGO)

    async def send(action):
        body = json.dumps({"turn": 0, "action": action})
        tab = make_device(storage)
        return json.loads(
            await tab.answer("POST", f"{player.path}/actions", "{}", player.token, body)
        )

    async def both():
        return await asyncio.gather(send("5"), send(second))

    answers = asyncio.run(both())
    assert [status for status, _ in answers] == statuses
    assert all(view == player.view() for status, view in answers if status == 200)


def test_a_table_of_a_later_release_is_refused_and_left_as_it_is():
    storage = Storage()
    player = sit(device_client(storage=storage), "you", "cpu:easy")
    text = storage.logs[player.id]
    later = storage.logs[player.id] = text.replace(f'"format": {FORMAT}', '"format": 99, "new": 1')
    assert problem(player.get()) == (503, "newer_format")
    assert storage.logs[player.id] == later


@pytest.mark.parametrize("damage", [lambda text: text[:-9], lambda text: text + "1", len])
def test_a_damaged_note_is_worked_out_again(damage, clock):
    storage, day = Storage(), "/api/bell/daily?date=2026-01-01"
    puzzle = ok(device_client(storage=storage, clock=clock).get(day))
    ((key, note),) = storage.notes.items()
    storage.notes[key], storage.notes["stock:bell"] = damage(note), damage(note)
    assert ok(device_client(storage=storage, clock=clock).get(day)) == puzzle
    assert storage.notes[key] == note
    assert ask(device_client(storage=storage), "you", "cpu:hard").status_code == 201
