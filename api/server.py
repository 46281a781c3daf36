"""The HTTP server, and its shutdown on SIGINT or SIGTERM."""

import asyncio
import socket
from types import FrameType
from typing import override

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from verifier import limits

from .app import create_app


def run_server(host: str, port: int, worker_count: int, timeout_seconds: int) -> None:
    app = create_app(worker_count, timeout_seconds, host)
    protocol = _create_protocol_class(timeout_seconds)
    _Server(uvicorn.Config(app, host, port, http=protocol, access_log=False, ws="none")).run()


def _create_protocol_class(timeout_seconds: int) -> type[HttpToolsProtocol]:
    """Return a protocol that closes a connection after `timeout_seconds` without full headers."""

    class HeaderTimeoutProtocol(HttpToolsProtocol):
        header_timer: asyncio.TimerHandle

        @override
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self.header_timer = self.loop.call_later(timeout_seconds, self._close_if_idle)

        @override
        def on_response_complete(self) -> None:
            self.header_timer.cancel()
            self.header_timer = self.loop.call_later(timeout_seconds, self._close_if_idle)
            super().on_response_complete()

        @override
        def connection_lost(self, exc: Exception | None) -> None:
            self.header_timer.cancel()
            super().connection_lost(exc)

        def _close_if_idle(self) -> None:
            if self.cycle is None or self.cycle.response_complete:
                self.transport.close()

    return HeaderTimeoutProtocol


class _Server(uvicorn.Server):
    """Shuts down in bounded time without cancelling tasks, for which uvicorn logs tracebacks."""

    @override
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Ignore a repeated signal: a forced exit would skip the worker pool's cleanup."""
        if not self.should_exit:
            super().handle_exit(sig, frame)

    @override
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().call_later(limits.SHUTDOWN_SECONDS, self._abort_connections)
        await super().shutdown(sockets)

    def _abort_connections(self) -> None:
        """Each unfinished request then ends as if its client had disconnected."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()
