"""What a request may hold, on any host. Each field's limits are spelt as Pydantic spells them."""

from typing import Any

BODY_BYTES = 16 * 1024

WORD: dict[str, Any] = {"max_length": 64}
"""A seat's player, or an action."""
COUNT: dict[str, Any] = {"ge": 0, "le": 10**9}
NAME: dict[str, Any] = {"max_length": 200}
PIECE: dict[str, Any] = {"pattern": r"^[a-z][a-z0-9-]{0,15}$"}
