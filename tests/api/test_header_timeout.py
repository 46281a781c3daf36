"""The server closes a connection whose request headers stay incomplete."""

import socket

from tests.api.servers import run_server


def test_incomplete_headers_time_out():
    with (
        run_server("--seconds=1", "--workers=1") as server,
        socket.create_connection(("127.0.0.1", server.base_url.port), timeout=60) as connection,
    ):
        connection.sendall(b"GET / HTTP/1.1\r\nHost: local")
        assert connection.recv(1) == b""
