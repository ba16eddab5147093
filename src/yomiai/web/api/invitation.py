"""A link as others should get it, and who will be able to open it."""

from ipaddress import ip_address
from typing import Literal

import segno
from segno.utils import matrix_to_lines  # type: ignore[attr-defined]  # not in its stubs
from starlette.requests import Request

from yomiai.games.contract import Json
from yomiai.web.http.home_network import home_hosts

QUIET_ZONE = 4

Reach = Literal["public", "home", "this-device"]


def reach(host: str) -> Reach:
    if host == "localhost" or host.endswith(".localhost"):
        return "this-device"
    try:
        address = ip_address(host)
    except ValueError:
        return "home" if host.endswith(".local") or "." not in host else "public"
    if address.is_loopback or address.is_unspecified:
        return "this-device"
    return "public" if address.is_global else "home"


def invitation(
    request: Request, table_id: str, home: str | None, token: str | None, wish: str = ""
) -> Json:
    """With a token, the link moves that seat. A `wish` is a word for the page that opens it."""
    return link_to(request, f"/t/{table_id}", home, token, wish)


def link_to(
    request: Request, path: str, home: str | None, token: str | None = None, wish: str = ""
) -> Json:
    """A page's link and its QR code. A token goes in the fragment, which no request carries."""
    base, homes = request.url, []
    if home and reach(base.hostname or "") == "this-device":
        homes = list(dict.fromkeys([home, *home_hosts()]))
        picked = request.query_params.get("home", "")
        base = base.replace(hostname=picked if picked in homes else home)
    # LINE's own browser keeps its storage apart, so a seat taken there would be lost elsewhere.
    path = f"{request.scope['root_path']}{path}?openExternalBrowser=1"
    url = f"{base.scheme}://{base.netloc}{path}{_fragment(token, wish)}"
    return {"url": url, "reach": reach(base.hostname or ""), "qr": _qr(url), "homes": homes}


def _fragment(token: str | None, wish: str) -> str:
    """Chat apps cut punctuation from the end of a link, and a client's own token may end in it."""
    if not token:
        return f"#{wish}" if wish else ""
    last = wish or ("" if token[-1].isalnum() else "end")
    return f"#seat={token}&{last}" if last else f"#seat={token}"


def _qr(url: str) -> Json:
    matrix = segno.make_qr(url, error="m").matrix
    lines = matrix_to_lines(matrix, QUIET_ZONE, QUIET_ZONE + 0.5)
    path = "".join(f"M{start[0]} {start[1]}H{end[0]}" for start, end in lines)
    return {"size": len(matrix) + 2 * QUIET_ZONE, "path": path}
