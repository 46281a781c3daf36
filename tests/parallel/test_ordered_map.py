"""The report is the same for any number of workers, and after a worker has died."""

import multiprocessing
import os
from itertools import count

import pytest

import verifier
from verifier.audit import runner
from verifier.logs import jsonl


@pytest.mark.parametrize("jobs", [2, 3, None])
def test_the_report_does_not_depend_on_the_number_of_jobs(log_directory, serial_report, jobs):
    assert verifier.audit_paths(log_directory, strict=True, jobs=jobs) == serial_report


def test_workers_have_the_packs_and_the_ruleset_that_were_loaded(log_directory, tmp_path):
    ruleset = tmp_path / "league.yaml"
    ruleset.write_text("format: 1\nname: Expensive\nerrata: [{name: Nth Metal, cost: 9}]\n")
    auditor = verifier.Auditor(ruleset=ruleset)
    ruleset.unlink()
    game = auditor.paths(log_directory / "3.dclog", jobs=2).games[0]
    assert "afford" in {finding.rule for finding in game.findings}


def test_a_closed_stream_leaves_no_worker(log_directory):
    other_children = multiprocessing.active_children()
    stream = verifier.Auditor().stream(log_directory, jobs=2)
    next(stream)
    stream.close()
    assert multiprocessing.active_children() == other_children


def test_a_killed_worker_loses_no_game(log_directory, serial_report):
    other_children = multiprocessing.active_children()
    reports = []
    for game in verifier.Auditor(strict=True).stream(log_directory, jobs=2):
        reports.append(game)
        if len(reports) == 3:
            workers = [
                child for child in multiprocessing.active_children() if child not in other_children
            ]
            workers[0].kill()
    assert reports == serial_report.games


def audit_or_crash(auditor, log):
    is_worker = multiprocessing.parent_process() is not None
    if is_worker and isinstance(log, verifier.GameLog) and log.source.endswith("/3.dclog"):
        os._exit(1)
    return auditor.game(log)


def test_a_game_that_kills_its_worker_is_the_only_one_undetermined(log_directory):
    files = [str(log_directory / f"{number}.dclog") for number in (10, 3, 17, 2)]
    reports = list(verifier.Auditor().map_games(audit_or_crash, files, 2))
    assert [game.verdict for game in reports] == ["legal", "undetermined", "legal", "illegal"]
    assert "bug in dcverify" in reports[1].findings[0].message


@pytest.mark.parametrize(("module", "name"), [(runner, "audit_log"), (jsonl, "parse_games")])
def test_an_internal_error_affects_only_its_own_game(monkeypatch, module, name):
    original_function = getattr(module, name)
    call_numbers = count(1)

    def fail_second_call(*arguments):
        if next(call_numbers) == 2:
            raise ZeroDivisionError
        return original_function(*arguments)

    monkeypatch.setattr(module, name, fail_second_call)
    report = verifier.audit_data("".join(map(verifier.write_log, verifier.simulate(3))))
    assert [game.verdict for game in report.games] == ["legal", "undetermined", "legal"]
    (finding,) = report.games[1].findings
    assert (finding.rule, finding.player) == ("not-checked", None)
    assert "bug in dcverify: ZeroDivisionError" in finding.message
