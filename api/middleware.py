"""Limits on request bodies, and protection against other web sites in the user's browser."""

import asyncio
import socket
from ipaddress import ip_address

from fastapi import HTTPException
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from verifier import limits
from verifier.errors import InputError

from .errors import build_error_response

_CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class BodyLimitsMiddleware:
    """Rejects a body that is too long (413), or that stalls for `timeout_seconds` (408)."""

    def __init__(self, app: ASGIApp, timeout_seconds: int) -> None:
        self.app = app
        self.timeout_seconds = timeout_seconds

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        declared_size = int(dict(scope.get("headers", ())).get(b"content-length", 0))
        received_size = 0
        has_more_body = scope["type"] == "http"

        async def receive_within_limits() -> Message:
            nonlocal received_size, has_more_body
            if not has_more_body:
                return await receive()
            message = await self._receive_with_timeout(receive)
            received_size += len(message.get("body", b""))
            has_more_body = message.get("more_body", False)
            if max(received_size, declared_size) > limits.REQUEST_BYTES:
                error = limits.build_limit_error("bytes sent", limits.REQUEST_BYTES)
                raise HTTPException(413, str(error))
            return message

        await self.app(scope, receive_within_limits, send)

    async def _receive_with_timeout(self, receive: Receive) -> Message:
        seconds = self.timeout_seconds
        try:
            return await asyncio.wait_for(receive(), seconds)
        except TimeoutError:
            error = limits.build_limit_error("seconds without data in an upload", seconds)
            raise HTTPException(408, str(error), {"Connection": "close"}) from None


class SecurityHeadersMiddleware:
    """Adds the content security policy to every response."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["Content-Security-Policy"] = _CONTENT_SECURITY_POLICY
                headers["X-Content-Type-Options"] = "nosniff"
            await send(message)

        await self.app(scope, receive, send_with_headers)


class LoopbackGuardMiddleware:
    """Rejects a foreign `Host` header (DNS rebinding) and a cross-origin POST with status 403."""

    def __init__(self, app: ASGIApp, bind_host: str) -> None:
        self.app = app
        self.bind_host = bind_host.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if scope["type"] == "http" and (reason := self._find_rejection_reason(scope)):
            app = build_error_response(403, reason)
        await app(scope, receive, send)

    def _find_rejection_reason(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "localhost")  # HTTP/1.0 needs none, and a browser sends one.
        if not self._is_allowed_host(host):
            return f"the Host header must be `localhost` or a loopback address, not `{host[:80]}`"
        if scope["method"] not in ("GET", "HEAD", "OPTIONS") and _is_cross_origin(headers):
            origin = headers.get("origin", "null")
            return f"a cross-origin {scope['method']} is not allowed (Origin: {origin[:80]})"
        return None

    def _is_allowed_host(self, host: str) -> bool:
        name, _, port = host.rpartition(":")
        name = (name if name and port.isdecimal() else host).strip("[]").lower()
        try:
            return ip_address(name).is_loopback
        except ValueError:
            return name in ("localhost", self.bind_host) or name.endswith(".localhost")


def is_loopback_only(bind_host: str) -> bool:
    """Return whether every address that a server binds for `bind_host` is a loopback address."""
    try:
        addresses = socket.getaddrinfo(bind_host or None, 0, flags=socket.AI_PASSIVE)
    except (OSError, UnicodeError) as error:
        raise InputError(f"cannot resolve the host `{bind_host}`: {error}") from None
    return all(ip_address(address[0]).is_loopback for *_, address in addresses)


def _is_cross_origin(headers: Headers) -> bool:
    """Return whether another site sent the request. Only a browser sends these headers."""
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2] != headers.get("host")
