"""Charging a request to its address."""

from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from starlette.requests import Request

from yomiai.games.contract import Job
from yomiai.web.services import services


def address(request: Request) -> str:
    return _household(request.client.host) if request.client else ""


async def limit_solving(request: Request, job: Job) -> None:
    """Charge a heavy job, unless it is already solved or on its way."""
    if job.heavy and await services(request).jobs.unseen(job):
        with services(request).new_solves.spending(address(request)):
            pass


@lru_cache(1024)
def _household(host: str) -> str:
    """An IPv6 household has a whole /64 to pick its addresses from, so that counts as one."""
    try:
        parsed = IPv6Address(host)
    except ValueError:
        return host
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
