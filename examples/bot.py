"""Play Salvage Bell over HTTP against a CPU: python examples/bot.py [SERVER [LEVEL]]"""

import json
import sys
import time
from typing import Any
from urllib.request import Request, urlopen

SERVER = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"
LEVEL = sys.argv[2] if len(sys.argv) > 2 else "normal"
PATIENCE = 120


def ask(path: str, body: dict[str, Any] | None, token: str | None = None) -> Any:
    """A POST with a body, or else a GET."""
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = body and json.dumps(body).encode()
    with urlopen(Request(SERVER + path, data or None, headers), timeout=PATIENCE) as response:
        return json.load(response)


def choose(view: dict[str, Any]) -> str:
    """The single weight nearest to twice the pile's points."""
    points = sum(view["manifest"][place]["points"] for place in view["pile"])
    singles: list[str] = [play for play in view["legal"] if "+" not in play]
    return min(singles, key=lambda play: abs(int(play) - 2 * points))


table = ask("/api/tables", {"game": "bell", "seats": ["you", f"cpu:{LEVEL}"]})
view = table["view"]
deadline = time.monotonic() + PATIENCE
while not view["over"]:
    if not view["legal"]:
        # The CPU is still thinking: nothing is legal until it has sealed its play.
        if time.monotonic() > deadline:
            sys.exit("the CPU has not played")
        time.sleep(0.2)
        view = ask(f"/api/tables/{table['id']}", None, table["token"])
        continue
    action = {"turn": view["turn"], "action": choose(view)}
    view = ask(f"/api/tables/{table['id']}/actions", action, table["token"])
print(view["record"])
print("bot {} - {} CPU".format(*view["scores"]))
