"""The application, put together."""

import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from yomiai.web.api import health, tables
from yomiai.web.api.openapi import Api
from yomiai.web.api.shortcut import Shortcut
from yomiai.web.game_site import GameSite
from yomiai.web.games import SITES
from yomiai.web.http.middleware import Front
from yomiai.web.http.problems import handle_problems
from yomiai.web.render.sources import PageSources
from yomiai.web.runtime.process import serving
from yomiai.web.services import running
from yomiai.web.settings import Settings
from yomiai.web.site import home, routes
from yomiai.web.site.links import MendLinks


def create_app(
    settings: Settings, clock: Callable[[], float] = time.time, *, games: Sequence[GameSite] = SITES
) -> FastAPI:
    """An app on a database that `yomiai.tables.store.database.migrate` has made ready."""
    sites = {each.game.name: each for each in games}
    rules = {name: each.game for name, each in sites.items()}

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running(settings, rules, clock) as services:
            app.state.services = services
            with serving(services.streams.end_all):
                yield

    # No /docs: that page loads its scripts from a third party.
    app = Api(
        title="yomiai", version=version("yomiai"), lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.settings = settings
    app.state.sites = sites
    app.state.sources = PageSources({name: each.folder for name, each in sites.items()})
    for router in (tables.router, health.router, routes.router, home.router):
        app.include_router(router)
    for each in games:
        for router in each.routers:
            app.include_router(router)
    handle_problems(app)
    app.add_middleware(MendLinks)
    app.add_middleware(Shortcut)
    app.add_middleware(Front, settings, lambda: app.state.sources.assets.build)
    if settings.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, list(settings.trusted_proxies))
    return app
