"""Opening a link to which a chat app has glued the sentence's punctuation."""

import re
from urllib.parse import quote

from starlette.types import ASGIApp, Receive, Scope, Send

from yomiai.games.text import GLUE

_GLUED_QUERY = re.compile(
    b"(?:%s)+$" % b"|".join(re.escape(form.encode()) for c in GLUE for form in (c, quote(c))),
    re.IGNORECASE,
)
_LONGEST_GLUE = 90


class MendLinks:
    """None of our pages' addresses ends in these marks, so they are dropped from the end of one."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "GET" and "/api/" not in scope["path"]:
            query = scope["query_string"]
            end = _GLUED_QUERY.sub(b"", query[-_LONGEST_GLUE:])
            scope["query_string"] = query[:-_LONGEST_GLUE] + end
            scope["path"] = scope["path"].rstrip(GLUE)
        await self._app(scope, receive, send)
