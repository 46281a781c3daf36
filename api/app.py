"""The application: its routes, its page and its workers."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from fastapi_offline import FastAPIOffline

from verifier import limits
from verifier.version import VERSION

from .errors import HANDLED_EXCEPTIONS, handle_exception
from .middleware import (
    BodyLimitsMiddleware,
    LoopbackGuardMiddleware,
    SecurityHeadersMiddleware,
    is_loopback_only,
)
from .routes import audit, lookup, page
from .worker_pool import WorkerPool


def create_app(
    worker_count: int = 2,
    timeout_seconds: int = limits.REQUEST_SECONDS,
    bind_host: str = "127.0.0.1",
) -> FastAPI:
    @asynccontextmanager
    async def manage_worker_pool(app: FastAPI) -> AsyncIterator[None]:
        app.state.worker_pool = WorkerPool(worker_count, timeout_seconds)
        try:
            yield
        finally:
            app.state.worker_pool.kill_workers()

    app: FastAPI = FastAPIOffline(
        title="dcverify",
        summary="An unofficial referee for the DC Deck-Building Game.",
        version=VERSION,
        lifespan=manage_worker_pool,
        docs_url=None,
        redoc_url=None,
    )
    app.add_middleware(BodyLimitsMiddleware, timeout_seconds=timeout_seconds)
    if is_loopback_only(bind_host):
        app.add_middleware(LoopbackGuardMiddleware, bind_host=bind_host)
    app.add_middleware(SecurityHeadersMiddleware)
    for exception_type in HANDLED_EXCEPTIONS:
        app.add_exception_handler(exception_type, handle_exception)
    app.include_router(audit.router)
    app.include_router(lookup.router)
    app.include_router(page.router)
    app.mount("/page", StaticFiles(directory=page.PAGE_DIRECTORY))
    return app
