"""A link as others should get it, and who will be able to open it."""

import socket
from ipaddress import ip_address
from typing import Literal

import psutil
import segno
from segno.utils import matrix_to_lines  # type: ignore[attr-defined]  # not in its stubs
from starlette.requests import Request

from yomiai.games.contract import Json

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


def home_host() -> str | None:
    """This machine's likeliest address on the home network, found without sending anything."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.startswith(("docker", "br-", "veth", "virbr", "vEthernet")), each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
        if not each.address.startswith(("127.", "169.254."))
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].startswith("192.168.")))
    return found[0][1] if found else None


def invitation(
    request: Request, table_id: str, home: str | None, token: str | None, wish: str = ""
) -> Json:
    """With a token, the link moves that seat. A `wish` is a word for the page that opens it."""
    return link_to(request, f"/t/{table_id}", home, token, wish)


def link_to(
    request: Request, path: str, home: str | None, token: str | None = None, wish: str = ""
) -> Json:
    """A page's link and its QR code. A token goes in the fragment, which no request carries."""
    base = request.url
    if home and reach(base.hostname or "") == "this-device":
        base = base.replace(hostname=home)
    # LINE's own browser keeps its storage apart, so a seat taken there would be lost elsewhere.
    path = f"{request.scope['root_path']}{path}?openExternalBrowser=1"
    url = f"{base.scheme}://{base.netloc}{path}{_fragment(token, wish)}"
    return {"url": url, "reach": reach(base.hostname or ""), "qr": _qr(url)}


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
