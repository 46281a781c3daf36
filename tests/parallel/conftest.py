"""A directory of logs, and the report of its serial audit."""

import pytest

import verifier
from tests.logs.samples import build_sample_notation


def build_log_with_punches(punch_count):
    return build_sample_notation().replace("3 Punch", f"{punch_count} Punch")


@pytest.fixture(scope="module")
def log_directory(tmp_path_factory):
    """Files of one game and of many, in both formats and details, valid and invalid."""
    root = tmp_path_factory.mktemp("logs")
    full_logs = [verifier.write_log(log) for log in verifier.simulate(8, 3, players=2)]
    illegal_logs = [text.replace('"total":3', '"total":4', 1) for text in full_logs]
    table_games = verifier.simulate(3, 4, detail="table")
    table_logs = [verifier.write_log(log, "dclog") for log in table_games]
    (root / "many.jsonl").write_text("".join([*full_logs, "not JSON\n", *illegal_logs]))
    (root / "many.dclog").write_text("\n".join([*table_logs, build_log_with_punches(2)]))
    (root / "empty.dclog").write_text("")
    for number in range(20):
        (root / f"{number}.dclog").write_text(build_log_with_punches(number % 7))
    return root


@pytest.fixture(scope="module")
def serial_report(log_directory):
    report = verifier.audit_paths(log_directory, strict=True)
    assert {game.verdict for game in report.games} == {"legal", "illegal", "unreadable"}
    return report
