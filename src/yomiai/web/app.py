"""The application, put together."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from yomiai.web import api, shell, site
from yomiai.web.middleware import Front
from yomiai.web.openapi import Api
from yomiai.web.pages import Press
from yomiai.web.problems import handle_problems
from yomiai.web.process import serving
from yomiai.web.registry import SITES
from yomiai.web.services import running
from yomiai.web.settings import Settings
from yomiai.web.shortcut import Shortcut


def create_app(settings: Settings, clock: Callable[[], float] = time.time) -> FastAPI:
    """An app on a database that `yomiai.tables.store.database.migrate` has made ready."""
    sites = {each.game.name: each for each in SITES}
    games = {name: each.game for name, each in sites.items()}

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running(settings, games, clock) as services:
            app.state.services = services
            with serving(services.streams.end_all):
                yield

    # No /docs: that page loads its scripts from a third party.
    app = Api(
        title="yomiai", version=version("yomiai"), lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.settings = settings
    app.state.sites = sites
    app.state.press = Press()
    for router in (api.router, shell.router, site.router):
        app.include_router(router)
    for each in SITES:
        for router in each.routers:
            app.include_router(router)
    handle_problems(app)
    app.add_middleware(Shortcut)
    app.add_middleware(Front, settings, lambda: app.state.press.assets.build)
    if settings.trusted_proxies:
        app.add_middleware(ProxyHeadersMiddleware, list(settings.trusted_proxies))
    return app
