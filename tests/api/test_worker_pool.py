"""Workers are replaced after a timeout, a crash or a disconnect, and exit with the server."""

import os
import signal
from contextlib import ExitStack
from select import select

import pytest

import verifier
from tests.api.servers import (
    LOG,
    get_descendants,
    get_only_worker,
    get_problem_detail,
    has_exited,
    read_unexpected_output,
    run_server,
    start_long_audit,
    start_post,
    wait_until,
)
from verifier import limits


@pytest.fixture(scope="module")
def long_log():
    return verifier.write_log(next(verifier.simulate(detail="table"))) * 400


def test_a_timeout_replaces_the_worker(long_log):
    with run_server("--workers=1", "--seconds=1") as server:
        worker = get_only_worker(server)
        assert "seconds" in get_problem_detail(server.post("/v1/audit", content=long_log), 422)
        assert get_only_worker(server) != worker and has_exited(worker)


def test_a_crash_fails_only_the_running_request(long_log):
    with run_server("--workers=1") as server:
        worker = get_only_worker(server)
        with start_long_audit(server, worker, long_log) as connection:
            worker.kill()
            assert connection.recv(100).startswith(b"HTTP/1.1 503")
        idle_worker = get_only_worker(server)
        idle_worker.kill()
        wait_until(lambda: not idle_worker.is_running())
        assert server.get("/v1/health").status_code == 200
        assert get_only_worker(server) != idle_worker


def test_a_full_queue_rejects_requests_and_an_abandoned_audit_frees_its_worker(long_log):
    with run_server("--workers=1", "--seconds=3600") as server:
        worker = get_only_worker(server)
        with start_long_audit(server, worker, long_log), ExitStack() as stack:
            queued = [
                stack.enter_context(start_post(server, LOG))
                for _ in range(limits.REQUESTS_PER_WORKER)
            ]
            (rejected,), _, _ = select(queued, [], [], 60)
            response = rejected.recv(1000)
            assert response.startswith(b"HTTP/1.1 503") and b"retry-after" in response
            assert server.get("/v1/health").status_code == 200
        wait_until(lambda: has_exited(worker))
        assert server.post("/v1/audit", content=LOG).status_code == 200
        server.process.terminate()
        assert read_unexpected_output(server) == []


@pytest.mark.parametrize(
    ("start_method", "send_signal", "signal_number"),
    [
        ("forkserver", os.killpg, signal.SIGINT),
        ("forkserver", os.killpg, signal.SIGTERM),
        ("forkserver", os.kill, signal.SIGTERM),
        ("spawn", os.killpg, signal.SIGINT),
    ],
)
def test_a_signal_stops_a_busy_server_cleanly(long_log, start_method, send_signal, signal_number):
    with run_server("--workers=1", "--seconds=3600", start_method=start_method) as server:
        worker = get_only_worker(server)
        descendants = get_descendants(server)
        with start_post(server, LOG, 9), start_long_audit(server, worker, long_log):
            send_signal(server.process.pid, signal_number)
            assert "Shutting down" in server.process.stderr.readline()
            send_signal(server.process.pid, signal_number)
            assert read_unexpected_output(server) == []
        assert server.process.returncode == 128 + signal_number
        wait_until(lambda: all(map(has_exited, descendants)))


@pytest.mark.parametrize("start_method", ["forkserver", "spawn"])
def test_ctrl_c_while_the_workers_start_prints_no_traceback(start_method):
    with run_server(start_method=start_method) as server:
        os.killpg(server.process.pid, signal.SIGINT)
        assert read_unexpected_output(server) == []
