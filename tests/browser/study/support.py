import json
from urllib.parse import quote, urlencode

from tests.servers import wait_until

FIRST_COMPILE_MS = 600_000
CARGO = "2c 4 4m 2b 5c 2 2 3 1"
GAME = f"{CARGO} | 3:2 8:5 9:3 2:1 6:4 1:6 5:7 7:8 4:9"
"""Side 0 makes mistakes in dive 2 and, reading a chart, in dive 4."""
ENTRY = {
    "version": 1,
    "id": "studied",
    "game": "bell",
    "at": 1767600000000,
    "against": "normal",
    "outcome": "win",
    "scores": [17, 8],
    "seat": 0,
    "review": {"record": GAME, "readings": "4:1,4"},
}


def link(name, **fields):
    return f"/bell/{name}?" + urlencode(fields, quote_via=quote)


def solved(page, route, **body):
    """The solver's answer. A slow worker's 202 is asked again."""

    def finished():
        answer = page.request.post(f"/api/bell/{route}", data=body)
        return answer.status != 202 and answer.json()

    return wait_until(finished, seconds=FIRST_COMPILE_MS / 1000)


def store_games(page, games, prefix="stored", **fields):
    """Put marked games into the records, as if each had been played and analysed."""
    stored = {}
    for n, game in enumerate(games):
        review, at = {"record": game["record"], "readings": ""}, ENTRY["at"] + n
        entry = {**ENTRY, "id": f"{prefix}{n}", "at": at, "review": review, **fields}
        stored[f"game:{entry['id']}"] = entry
        name = f"analysis:0:{game['record']}"
        note = {"game": "bell", "id": name, "at": at, **review, **game, "losses": []}
        stored[f"note:bell:{name}"] = note
    texts = {f"yomiai:{key}": json.dumps(value) for key, value in stored.items()}
    page.evaluate("texts => void Object.assign(localStorage, texts)", texts)
