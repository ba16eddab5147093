"""How a server is set up."""

from dataclasses import dataclass, field

from yomiai.tables.core.limits import BODY_BYTES
from yomiai.workers.pool import HEAVY_QUEUE


@dataclass(frozen=True)
class Limits:
    """For each process. A classroom behind one address stays far below them."""

    body_bytes: int = BODY_BYTES
    tables_per_hour: int = 5000
    solves_per_hour: int = 1000
    streams_per_address: int = 2500
    streams: int = 10_000
    solver_queue: int = HEAVY_QUEUE
    tournaments_per_hour: int = 120
    entrants_per_hour: int = 3000
    codes_per_hour: int = 1000


@dataclass(frozen=True)
class Publisher:
    """What `--site` says of whoever publishes the games. All of it is plain text."""

    name: str = "yomiai"
    games: tuple[str, ...] = ()
    """The games to show, in this order. With none named, all of them."""
    line: str = ""
    """A line of their own, in the footer."""
    link: str = ""
    """Where that line leads."""
    share: str = ""
    """Where a shared result leads, if not to the game's own page."""


@dataclass(frozen=True)
class Settings:
    database: str | None = None
    root_path: str = ""
    trusted_proxies: tuple[str, ...] = ()
    home_host: str | None = None
    """This machine's address on the home network, if the server listens there."""
    stock: int = 4
    """How many unused deals are kept solved for the hard CPU."""
    reload: bool = False
    limits: Limits = field(default_factory=Limits)
    embed_from: tuple[str, ...] = ()
    """The origins whose pages may show the games in a frame."""
    publisher: Publisher = field(default_factory=Publisher)
