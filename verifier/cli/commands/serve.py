"""The `serve` command."""

import os
from importlib import import_module
from typing import Annotated

import typer

from verifier import limits

_MIN_DEFAULT_WORKERS = 2
_MAX_DEFAULT_WORKERS = 8


def serve_api(
    host: Annotated[
        str, typer.Option(help="The address to bind. 0.0.0.0 accepts the whole network.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    worker_count: Annotated[
        int | None, typer.Option("--workers", min=1, help="[default: one per core, 2 to 8]")
    ] = None,
    timeout_seconds: Annotated[
        int,
        typer.Option(
            "--seconds", min=1, help="The timeout for an audit, and for a stalled upload."
        ),
    ] = limits.REQUEST_SECONDS,
) -> None:
    """Serve the API and the judge's page."""
    if worker_count is None:
        core_count = os.process_cpu_count() or 1
        worker_count = min(_MAX_DEFAULT_WORKERS, max(_MIN_DEFAULT_WORKERS, core_count))
    # Static analysis cannot resolve `verifier.api`, whose source is outside this package.
    import_module("verifier.api.server").run_server(host, port, worker_count, timeout_seconds)
