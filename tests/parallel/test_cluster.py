"""Audits on a Dask cluster on the loopback interface."""

import os
import signal
import socket
import sys
import time
from itertools import count
from pathlib import Path

import pytest
from distributed import LocalCluster, WorkerPlugin

import verifier
from verifier.parallel import cluster as cluster_module
from verifier.parallel.ordered_map import map_ordered

LOOPBACK_OPTIONS = {"host": "127.0.0.1", "dashboard_address": None, "silence_logs": 100}


def test_a_cluster_gives_the_same_report_though_a_worker_is_killed(log_directory, serial_report):
    with LocalCluster(n_workers=2, threads_per_worker=2, **LOOPBACK_OPTIONS) as cluster:
        reports = []
        auditor = verifier.Auditor(strict=True)
        for report in auditor.stream(log_directory, cluster=cluster.scheduler_address):
            reports.append(report)
            if len(reports) == 5:
                os.kill(cluster.workers[0].pid, signal.SIGKILL)
    assert reports == serial_report.games


def test_a_cluster_that_loses_its_last_worker_ends_the_run(log_directory, monkeypatch):
    monkeypatch.setattr(cluster_module, "WORKER_TIMEOUT_SECONDS", 1)
    with LocalCluster(n_workers=1, **LOOPBACK_OPTIONS) as cluster:
        stream = verifier.Auditor().stream(*[log_directory] * 9, cluster=cluster.scheduler_address)
        next(stream)
        cluster.scale(0)
        with pytest.raises(verifier.InputError, match="has no worker"):
            list(stream)


def test_a_scheduler_that_does_not_answer_is_named(log_directory, monkeypatch):
    monkeypatch.setattr(cluster_module, "SCHEDULER_TIMEOUT_SECONDS", 0.2)
    with socket.socket() as unused_socket:
        unused_socket.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused_socket.getsockname()[1]}"
        with pytest.raises(verifier.InputError, match=f"no Dask scheduler answers at {address}"):
            verifier.audit_paths(log_directory, cluster=address)


class VersionOverridePlugin(WorkerPlugin):
    """Makes each worker but the first act as `version`, or with None as one without dcverify."""

    def __init__(self, version):
        self.version = version

    def setup(self, worker):
        if worker.name == 0:
            return
        if self.version:
            cluster_module.VERSION = self.version
        else:
            sys.modules[cluster_module.__name__] = None


@pytest.mark.parametrize(
    ("version", "message"),
    [("0.0.1", r"worker at tcp://\S+ has dcverify 0\.0\.1, and needs"), (None, "lacks dcverify")],
)
def test_a_late_worker_of_another_version_ends_the_run(log_directory, version, message):
    with LocalCluster(n_workers=1, threads_per_worker=1, **LOOPBACK_OPTIONS) as cluster:
        with cluster.get_client() as client:
            client.register_plugin(VersionOverridePlugin(version))
        paths = [log_directory] * 500
        stream = verifier.Auditor().stream(*paths, cluster=cluster.scheduler_address)
        next(stream)
        cluster.scale(2)
        with pytest.raises(verifier.InputError, match=message):
            list(stream)


def wait_for_file(path):
    while not Path(path).exists():
        time.sleep(0.01)
    return [path]


def test_late_workers_get_tasks_while_the_first_task_still_runs(tmp_path):
    marker = tmp_path / "marker"
    with LocalCluster(n_workers=1, processes=False, protocol="tcp", **LOOPBACK_OPTIONS) as cluster:

        def generate_items():
            """No task ends until more items were taken than one worker's window of 4 holds."""
            cluster.scale(3)
            for index in count(1):
                if index == 12:
                    marker.touch()
                yield marker

        with cluster_module.open_cluster_pool(cluster.scheduler_address) as pool:
            results = map_ordered(
                wait_for_file, generate_items(), pool, get_size=bool, on_crash=pytest.fail
            )
            assert (next(results), pool.worker_count) == (marker, 3)
