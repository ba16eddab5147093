"""`yomiai serve`"""

import os
import sys
from contextlib import suppress
from ipaddress import ip_network
from typing import Annotated, Any

import typer

from yomiai.cli.addresses import parse_origin, parse_root_path
from yomiai.cli.records import fail
from yomiai.cli.site_file import SiteOption, read_site
from yomiai.web.settings import Limits, Settings


def _option(name: str, help: str, *, usual: str | None = None, **more: Any) -> Any:
    """`usual` is the variable that hosting services set. Our own wins over it."""
    ours = f"YOMIAI_{name}"
    return typer.Option(envvar=[ours, usual] if usual else ours, help=help, **more)


def _limit(name: str, help: str) -> Any:
    return _option(name, help, min=1, rich_help_panel="Limits, for each process")


def _port_variable() -> str:
    """Kubernetes sets YOMIAI_PORT to `tcp://…` for a service of our name, which is no choice."""
    given = (os.environ.get(name, "") for name in ("YOMIAI_PORT", "PORT"))
    return next((port for port in given if port and "://" not in port), "8000")


Database = Annotated[
    str | None,
    _option(
        "DATABASE",
        "sqlite:///FILE or postgresql://…",
        usual="DATABASE_URL",
        show_default="your data folder",
    ),
]


def serve(
    *,
    host: Annotated[str, _option("HOST", "0.0.0.0 lets the home network in.")] = "127.0.0.1",
    port: Annotated[
        int,
        typer.Option(
            default_factory=_port_variable,
            help="0 takes any free port.",
            show_default="YOMIAI_PORT, PORT or 8000",
            min=0,
            max=65535,
        ),
    ],
    database: Database = None,
    workers: Annotated[int, _option("WORKERS", "Processes; above 1 needs PostgreSQL.", min=1)] = 1,
    root_path: Annotated[str, _option("ROOT_PATH", "The sub-path, such as /games.")] = "",
    site: SiteOption = None,
    trusted_proxy: Annotated[
        str, _option("TRUSTED_PROXY", "Addresses or networks whose X-Forwarded-* are believed.")
    ] = "",
    stock: Annotated[
        int, _option("STOCK", "Deals kept solved ahead for the hard CPU.", min=0, max=100)
    ] = Settings.stock,
    reload: Annotated[
        bool, _option("RELOAD", "Reload open pages when their files change.")
    ] = False,
    tables_per_hour: Annotated[
        int, _limit("TABLES_PER_HOUR", "New tables from one address.")
    ] = Limits.tables_per_hour,
    solves_per_hour: Annotated[
        int, _limit("SOLVES_PER_HOUR", "Unseen deals and reviews from one address.")
    ] = Limits.solves_per_hour,
    streams_per_address: Annotated[
        int, _limit("STREAMS_PER_ADDRESS", "Open streams from one address.")
    ] = Limits.streams_per_address,
    streams: Annotated[int, _limit("STREAMS", "Open streams in all.")] = Limits.streams,
    solver_queue: Annotated[
        int, _limit("SOLVER_QUEUE", "Whole deals waiting to be solved.")
    ] = Limits.solver_queue,
    tournaments_per_hour: Annotated[
        int, _limit("TOURNAMENTS_PER_HOUR", "New tournaments from one address.")
    ] = Limits.tournaments_per_hour,
    entrants_per_hour: Annotated[
        int, _limit("ENTRANTS_PER_HOUR", "People joining tournaments from one address.")
    ] = Limits.entrants_per_hour,
    codes_per_hour: Annotated[
        int, _limit("CODES_PER_HOUR", "Join codes tried from one address.")
    ] = Limits.codes_per_hour,
    embed_from: Annotated[
        list[str] | None,
        _option("EMBED_FROM", "A site that may show the games in a frame. Can be repeated."),
    ] = None,
    home_network: Annotated[
        bool, _option("HOME_NETWORK", "With 0.0.0.0, put this machine's address in invitations.")
    ] = True,
) -> None:
    """Serve the games, and print the address to open."""
    from yomiai.tables.store.claim import claim
    from yomiai.tables.store.database import (
        DatabaseError,
        check_ours,
        describe,
        is_shared,
        locate,
        migrate,
    )
    from yomiai.web.http.home_network import home_hosts
    from yomiai.web.runtime import server

    everywhere = host in ("0.0.0.0", "::")
    settings = Settings(
        database=database,
        root_path=parse_root_path(root_path),
        trusted_proxies=_proxies(trusted_proxy),
        home_host=next(iter(home_hosts()), None) if everywhere and home_network else None,
        publisher=read_site(site),
        stock=stock,
        reload=reload,
        embed_from=tuple(
            parse_origin(each, "--embed-from")
            for each in " ".join(embed_from or ()).replace(",", " ").split()
        ),
        limits=Limits(
            tables_per_hour=tables_per_hour,
            solves_per_hour=solves_per_hour,
            streams_per_address=streams_per_address,
            streams=streams,
            solver_queue=solver_queue,
            tournaments_per_hour=tournaments_per_hour,
            entrants_per_hour=entrants_per_hour,
            codes_per_hour=codes_per_hour,
        ),
    )
    try:
        url = locate(database)
        if workers > 1 and not is_shared(url):
            fail("--workers above 1 needs --database postgresql://…; SQLite serves one process")
        listener = server.listen(host, port)
        # In this order, so that no lock is left beside another program's file, and no database
        # is upgraded under a server that is using it.
        check_ours(url)
        _held_while_serving = claim(url)
        migrate(url)
    except (DatabaseError, server.CannotListen) as error:
        fail(str(error), status=1)
    announce("127.0.0.1" if everywhere else host, listener.getsockname()[1], settings)
    print(f"Games are kept in {describe(url)}", flush=True)
    server.run(listener, settings, workers)


def _proxies(text: str) -> tuple[str, ...]:
    try:
        named = [ip_network(proxy) for proxy in text.replace(",", " ").split()]
    except ValueError as error:
        fail(f"--trusted-proxy: {error}")
    # A socket that takes both kinds of address, as `--host ::` does, sees IPv4 ones in this form.
    mapped = [f"::ffff:{each[0]}/{96 + each.prefixlen}" for each in named if each.version == 4]
    return (*map(str, named), *mapped)


def announce(host: str, port: int, settings: Settings) -> None:
    import segno

    rest = f":{port}{settings.root_path}/"
    print(f"yomiai is at http://{f'[{host}]' if ':' in host else host}{rest}  (Ctrl-C stops it)")
    if settings.home_host:
        home = f"http://{settings.home_host}{rest}"
        print(f"On this network, phones can open {home}")
        with suppress(UnicodeError):
            "▀▄█".encode(sys.stdout.encoding)
            segno.make_qr(home).terminal(compact=True, border=2)
