"""Tokens, and the ids that follow from them."""

import json
import re
import secrets
from base64 import b32encode
from hashlib import sha256

from yomiai.tables.core.errors import TableError


def own_or_new(token: str | None) -> str:
    """The client's own token if it is long enough, or a fresh one if it brought none."""
    if token is None:
        return secrets.token_hex(20)
    shortest = 32 if re.fullmatch(r"[0-9a-fA-F-]*", token) else 22
    if not re.fullmatch(rf"[A-Za-z0-9._~+/=-]{{{shortest},256}}", token):
        raise TableError("weak_token")
    return token


def holder(token: str) -> str:
    """All that the store keeps of a token."""
    return sha256(token.encode(errors="replace")).hexdigest()


def table_id(*secret: object) -> str:
    """100 bits that follow from a secret, so that a repeated request finds the same table.

    Letters and digits only, since chat apps drop punctuation from the end of a link.
    """
    digest = sha256(json.dumps(["table", *secret], sort_keys=True).encode()).digest()
    return b32encode(digest).decode().lower()[:20]


def is_table_id(text: str) -> bool:
    return re.fullmatch(r"[a-z2-7]{20}", text) is not None
