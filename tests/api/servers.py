"""Starts `dcverify serve`, and provides a client for it."""

import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx
import psutil

LOG = "Player: Ana as Batman\nPlayer: Ben as Cyborg\nTurn 1: Ana\nplay 2 Punch\nbuy Kick\n"


@contextmanager
def run_server(*options, start_method=None):
    script = "from verifier.cli import main; main()"
    if start_method:
        script = f"import multiprocessing as m; m.set_start_method({start_method!r}); {script}"
    command = [sys.executable, "-c", script, "serve", "--port=0", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, process_group=0) as process:
        try:
            matches = (re.search(r"running on http://\S+:(\d+)", line) for line in process.stderr)
            port = next(match[1] for match in matches if match)
            url = f"http://127.0.0.1:{port}"
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                client.process = process
                yield client
        finally:
            process.terminate()


def get_problem_detail(response, status):
    assert response.status_code == status == response.json()["status"]
    assert response.headers["content-type"] == "application/problem+json"
    return response.json()["detail"]


def start_post(server, body, missing_byte_count=0, path="/v1/audit", content_type="text/plain"):
    """Send a POST without its last `missing_byte_count` bytes, and return the open socket."""
    connection = socket.create_connection(("127.0.0.1", server.base_url.port), timeout=120)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: {content_type}\r\n"
    head += f"Content-Length: {len(body.encode()) + missing_byte_count}\r\n\r\n"
    connection.sendall((head + body).encode())
    return connection


def read_unexpected_output(server):
    """Wait until every process has closed stderr, and return all but the routine lines."""
    lines = server.process.communicate(timeout=120)[1].splitlines()
    return [line for line in lines if line and not line.startswith(("INFO:", "Interrupted."))]


def get_descendants(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def get_only_worker(server):
    """Return the worker of a server with `--workers=1`. No helper process has a second thread."""
    assert server.post("/v1/audit", content=LOG).status_code == 200
    (worker,) = (process for process in get_descendants(server) if process.num_threads() > 1)
    return worker


def start_long_audit(server, worker, log):
    """Return the socket of a request, once `worker` is running it."""
    initial_cpu_seconds = worker.cpu_times().user
    connection = start_post(server, log)
    wait_until(lambda: worker.cpu_times().user > initial_cpu_seconds + 0.2)
    return connection


def has_exited(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def wait_until(predicate, timeout_seconds=60):
    deadline = time.monotonic() + timeout_seconds
    while not predicate():
        assert time.monotonic() < deadline, f"still false after {timeout_seconds} seconds"
        time.sleep(0.02)
