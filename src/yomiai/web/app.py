"""The application, put together."""

import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version
from random import Random, SystemRandom
from typing import Any

from fastapi import FastAPI
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipMiddleware
from starlette.routing import Route
from starlette.types import ASGIApp
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from yomiai.games.contract import Json
from yomiai.web.api import health, openapi, tables, tournaments
from yomiai.web.api.questions import question_routes
from yomiai.web.game_site import GameSite
from yomiai.web.games import SITES
from yomiai.web.http.body_limit import BodyLimit
from yomiai.web.http.headers import SecurityHeaders
from yomiai.web.http.problems import handle_problems
from yomiai.web.http.root_path import RootPath
from yomiai.web.render.sources import PageSources
from yomiai.web.serving.process import serving
from yomiai.web.serving.services import running
from yomiai.web.settings import Settings
from yomiai.web.site import keeping, named_files, routes, tournament_pages
from yomiai.web.site.links import MendLinks
from yomiai.web.site.solo_pages import solo_pages, solo_routes

# Starlette's own list has event streams and pictures. A move's answer is too small to be worth it.
_UNCOMPRESSED = (*DEFAULT_EXCLUDED_CONTENT_TYPES, "application/json", "application/octet-stream")


class _App(FastAPI):
    def __init__(self, wrap: Callable[[ASGIApp], ASGIApp], **options: Any) -> None:
        super().__init__(**options)
        self._wrap = wrap

    def build_middleware_stack(self) -> ASGIApp:
        """Ours goes outside FastAPI's own, where it also sees the answer to a crash."""
        return self._wrap(super().build_middleware_stack())

    def openapi(self) -> Json:
        games = {name: site.game for name, site in self.state.sites.items()}
        return openapi.complete(super().openapi(), games)


def create_app(
    settings: Settings,
    clock: Callable[[], float] = time.time,
    rng: Random | None = None,
    *,
    games: Sequence[GameSite] = SITES,
) -> FastAPI:
    """An app on a database that `yomiai.tables.store.database.migrate` has made ready.

    `rng` deals, rolls the dice and draws the CPUs' moves. By default nobody can foresee it.
    """
    sites = {each.game.name: each for each in games}
    sites = {name: sites[name] for name in settings.publisher.games or sites}
    games = list(sites.values())
    rules = {name: each.game for name, each in sites.items()}
    routers = [tables.router, health.router, solo_routes(solo_pages(games))]
    routers += [routes.router, named_files.router, keeping.router]
    routers += [tournaments.router, tournament_pages.router]
    routers += [router for each in games for router in each.routers]
    routers += [question_routes(each.game, each.answers) for each in games]

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running(settings, rules, clock, rng or SystemRandom()) as services:
            app.state.services = services
            with serving(services.streams.end_all):
                yield

    def wrap(inner: ASGIApp) -> ASGIApp:
        """From the inside out."""
        inner = BodyLimit(MendLinks(inner), settings.limits.body_bytes)
        inner = GZipMiddleware(inner, compresslevel=6, exclude_content_types=_UNCOMPRESSED)
        inner = SecurityHeaders(inner, settings.embed_from, lambda: app.state.sources.assets.build)
        paths = [r.path_regex for router in routers for r in router.routes if isinstance(r, Route)]
        return RootPath(inner, settings.root_path, paths)

    # No /docs: that page loads its scripts from a third party.
    app = _App(
        wrap,
        title="yomiai",
        version=version("yomiai"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        # Traces would hold addresses and tables' links, which this server does not record.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.settings = settings
    app.state.sites = sites
    app.state.sources = PageSources({name: each.folder for name, each in sites.items()})
    for router in routers:
        app.include_router(router)
    handle_problems(app)
    if settings.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, list(settings.trusted_proxies))
    return app
