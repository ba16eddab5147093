"""Waits behind another address's 60 reviews: python -m benchmarks.turns"""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import httpx

from tests.servers import Served
from yomiai.games.bell.deal import deal, format_manifest

CROWD = 60
TRIES = 3
BUSY, OTHER = ({"X-Forwarded-For": f"192.0.2.{n}"} for n in (1, 2))


def measure(http: httpx.Client) -> None:
    rng = Random(0)

    def unseen() -> str:
        return format_manifest(deal(rng))

    def reviewed(cargo: str, sender: dict[str, str]) -> bool:
        body = {"record": f"{cargo} | 1:2"}
        answer = http.post("/api/bell/review", json=body, headers=sender)
        return answer.raise_for_status().status_code == 200

    def wait(done: Callable[[], bool]) -> float:
        """The busy address keeps asking, or its reviews would be dropped."""
        began = time.perf_counter()
        while not done():
            if time.perf_counter() - began > 120:
                raise TimeoutError
            for cargo in crowd:
                reviewed(cargo, BUSY)
            time.sleep(0.2)
        return time.perf_counter() - began

    def a_review() -> float:
        cargo = unseen()
        return wait(lambda: reviewed(cargo, OTHER))

    def a_hard_game() -> float:
        body = {"game": "bell", "seats": ["you", "cpu:hard"], "options": {"cargo": unseen()}}
        made = http.post("/api/tables", json=body, headers=OTHER).raise_for_status().json()
        seated = {**OTHER, "Authorization": f"Bearer {made['token']}"}
        return wait(lambda: http.get(f"/api/tables/{made['id']}", headers=seated).json()["legal"])

    crowd: list[str] = []
    a_review()
    crowd += [unseen() for _ in range(CROWD)]
    for cargo in crowd:
        reviewed(cargo, BUSY)
    for task in (a_review, a_hard_game):
        print(task.__name__, *(f"{task():.1f} s" for _ in range(TRIES)))


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Served(Path(folder) / "yomiai.db", "--trusted-proxy", "127.0.0.1") as server,
        httpx.Client(base_url=server.url, timeout=60) as client,
    ):
        measure(client)
