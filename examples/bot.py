"""Play Salvage Bell over HTTP against the normal CPU: python examples/bot.py [SERVER]"""

import json
import sys
from typing import Any
from urllib.request import Request, urlopen

SERVER = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"


def post(path: str, body: dict[str, Any], token: str | None = None) -> Any:
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    with urlopen(Request(SERVER + path, json.dumps(body).encode(), headers)) as response:
        return json.load(response)


def choose(view: dict[str, Any]) -> str:
    """The single weight nearest to twice the pile's points."""
    points = sum(view["manifest"][place]["points"] for place in view["pile"])
    singles: list[str] = [play for play in view["legal"] if "+" not in play]
    return min(singles, key=lambda play: abs(int(play) - 2 * points))


table = post("/api/tables", {"game": "bell", "seats": ["you", "cpu:normal"]})
view = table["view"]
while not view["over"]:
    action = {"turn": view["turn"], "action": choose(view)}
    view = post(f"/api/tables/{table['id']}/actions", action, table["token"])
print(view["record"])
print("bot {} - {} CPU".format(*view["scores"]))
