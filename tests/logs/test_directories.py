"""How paths expand to log files."""

import gzip
from pathlib import Path

import verifier
from tests.logs.samples import build_sample_log, build_sample_notation


def test_a_directory_is_searched_recursively_and_its_other_files_are_listed(tmp_path):
    (tmp_path / "round 2").mkdir()
    (tmp_path / "a.DCLOG").write_text(build_sample_notation())
    (tmp_path / "b.dclog.txt").write_text(build_sample_notation())
    (tmp_path / "notes.txt").write_text("Ana won.")
    (tmp_path / "round 2" / "c.jsonl.gz").write_bytes(
        gzip.compress(build_sample_log("jsonl").encode())
    )
    report = verifier.audit_paths(tmp_path)
    assert [Path(g.source).name for g in report.games] == ["a.DCLOG", "b.dclog.txt", "c.jsonl.gz"]
    assert (report.verdict, report.skipped) == ("legal", [str(tmp_path / "notes.txt")])


def test_a_directory_without_a_log_is_never_a_pass(tmp_path):
    assert verifier.audit_paths(tmp_path).verdict == "unreadable"
    (tmp_path / "notes.txt").write_text("Ana won.")
    assert verifier.audit_paths(tmp_path).verdict == "unreadable"


def test_a_missing_file_does_not_affect_other_files(tmp_path):
    (tmp_path / "a.dclog").write_text(build_sample_notation())
    report = verifier.audit_paths(tmp_path / "missing.dclog", tmp_path / "a.dclog")
    assert [game.verdict for game in report.games] == ["unreadable", "legal"]


def test_a_files_contents_determine_its_format(tmp_path):
    (tmp_path / "a.jsonl").write_text(build_sample_notation())
    (tmp_path / "b.dclog").write_bytes(gzip.compress(build_sample_log("jsonl").encode()))
    assert [game.verdict for game in verifier.audit_paths(tmp_path).games] == ["legal"] * 2
