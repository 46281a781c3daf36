"""Runs the CLI on input that exceeds each limit, with capped memory and CPU time.

Usage: python -m tests.benchmarks.refusals [--only TEXT]
"""

import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from tests.support.limit_cases import CASES, write_case_files

COMMAND = Path(sys.executable).with_name("dcverify")
RESOURCE_LIMITS = {resource.RLIMIT_AS: 1_000_000_000, resource.RLIMIT_CPU: 20}


def set_resource_limits():
    for kind, maximum in RESOURCE_LIMITS.items():
        resource.setrlimit(kind, (maximum, maximum))


def main(only: str = ""):
    """Run the cases whose name contains `only`."""
    print("| Past the limit on | Exit | Named | Seconds | MB |\n|---|--:|---|--:|--:|")
    for name, build_case in CASES.items():
        if only not in name:
            continue
        case = build_case()
        with TemporaryDirectory() as directory:
            command = [COMMAND, *write_case_files(case, Path(directory))]
            process = subprocess.Popen(
                command,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                preexec_fn=set_resource_limits,
            )
            output = process.stdout.read().decode()
            _, status, usage = os.wait4(process.pid, 0)
        message_status = "yes" if case.expected_message in output else f"NO: {output[:200]!r}"
        cost = f"{usage.ru_utime + usage.ru_stime:.1f} | {usage.ru_maxrss // 1024}"
        print(f"| {name} | {os.waitstatus_to_exitcode(status)} | {message_status} | {cost} |")


if __name__ == "__main__":
    typer.run(main)
