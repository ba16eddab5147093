"""The address that a request is charged to, in limits and queues."""

from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from starlette.requests import Request


def address(request: Request) -> str:
    return _household(request.client.host) if request.client else ""


@lru_cache(1024)
def _household(host: str) -> str:
    """An IPv6 household has a whole /64 to pick its addresses from, so that counts as one."""
    try:
        parsed = IPv6Address(host)
    except ValueError:
        return host
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
