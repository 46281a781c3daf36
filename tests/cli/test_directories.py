"""Every command finds a directory's logs by content, and lists the files that it skips."""

import gzip
import json
import shutil
from compression import bz2, lzma, zstd
from pathlib import Path
from textwrap import indent

import pytest

import verifier
from tests.logs.samples import build_sample_log, build_sample_notation
from verifier.logs.discovery import find_log_files

ROOT = Path(__file__).parents[2]
ILLEGAL_LOG = build_sample_notation().replace("3 Punch", "2 Punch")
ENCODERS = {
    "utf-8": str.encode,
    "utf-8-sig": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "gzip": lambda text: gzip.compress(text.encode()),
}
DAMAGED_LOGS = {
    "title": "Round 3, by the window\n\n" + ILLEGAL_LOG,
    "misspelled header": ILLEGAL_LOG.replace("Player:", "Playr:"),
    "no header": ILLEGAL_LOG.partition("\n\n")[2],
    "code block only": f"```\n{ILLEGAL_LOG}```\n",
    "titled code block": f"Round 3\nTable 2\n\n```\n{ILLEGAL_LOG}```\n",
    "block quote": "Ana wrote:\n" + indent(ILLEGAL_LOG, "> "),
    "long banner": "debug: waiting\n" * 30_000 + ILLEGAL_LOG,
    "long JSON banner": "debug: waiting\n" * 2_100 + build_sample_log("jsonl"),
    "banner": "engine starting\n" + build_sample_log("jsonl"),
    "no JSON header": build_sample_log("jsonl").partition("\n")[2],
    "truncated JSON": build_sample_log("jsonl")[:40],
    "JSON array": json.dumps(
        [json.loads(line) for line in build_sample_log("jsonl").splitlines()], indent=2
    ),
}


@pytest.fixture
def log_directory(dcverify):
    Path("logs").mkdir()
    shutil.copy("legal.dclog", "logs")
    return Path("logs")


@pytest.mark.parametrize("name", ["a.txt", "a.log", "a.json", "a", "a.gz", ".a.dclog", "readme2"])
@pytest.mark.parametrize("encoding", ENCODERS)
def test_log_is_audited_under_any_name(log_directory, name, encoding):
    (log_directory / name).write_bytes(ENCODERS[encoding](ILLEGAL_LOG))
    (log_directory / f"{name}2").write_bytes(ENCODERS[encoding](build_sample_log("jsonl")))
    report = verifier.audit_paths(log_directory)
    assert sorted(game.verdict for game in report.games) == ["illegal", "legal", "legal"]
    assert report.skipped == []


@pytest.mark.parametrize("damage", DAMAGED_LOGS)
def test_damaged_log_fails_the_run(dcverify, log_directory, damage):
    (log_directory / "a.txt").write_text(DAMAGED_LOGS[damage])
    assert dcverify("audit", "logs").code in (1, 2)


def test_linked_directory_is_searched_once(log_directory):
    Path("elsewhere").mkdir()
    shutil.copy("illegal.dclog", "elsewhere")
    for name, target in {"a": "../elsewhere", "b": "../elsewhere", "cycle": "."}.items():
        (log_directory / name).symlink_to(target)
    assert find_log_files([log_directory])[0] == ["logs/a/illegal.dclog", "logs/legal.dclog"]


def test_other_files_are_skipped(dcverify, log_directory):
    shutil.copy(ROOT / "examples/league.yaml", log_directory)
    Path("illegal.jsonl").write_text(dcverify("convert", "illegal.dclog").out)
    for name in ("text", "json", "junit", "sarif", "html"):
        run = dcverify("audit", "illegal.dclog", "illegal.jsonl", "typo.dclog", "--format", name)
        (log_directory / f"report.{name}").write_text(run.out)
    dcverify("pack", "new", "my-set", "--out", "logs/pack.yaml")
    (log_directory / "README.txt").write_text(f"Type your games like this:\n\n{ILLEGAL_LOG}")
    (log_directory / "Readme").write_text(f"{ILLEGAL_LOG}\nType your games like that.\n")
    for name in ("README.md", "notes.txt"):
        (log_directory / name).write_text(
            "Event: Spring league\nPlayers: 16, seeded as in the 2026 final\n\nLogs of round 1.\n"
        )
    Path("logs/notes.xz").write_bytes(lzma.compress(b"Ana won."))
    (log_directory / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 40)
    (log_directory / "empty").touch()
    expected = sorted(str(path) for path in log_directory.iterdir() if path.name != "legal.dclog")
    report = verifier.audit_paths(log_directory)
    assert (report.verdict, report.skipped) == ("legal", expected)


@pytest.mark.parametrize("name", ["a.jsonl.xz", "a.data"])
@pytest.mark.parametrize("module", [bz2, lzma, zstd])
def test_compressed_log_fails_the_run(dcverify, log_directory, module, name):
    (log_directory / name).write_bytes(module.compress(ILLEGAL_LOG.encode()))
    run = dcverify("audit", "logs")
    assert run.code == 2 and "archive" in run.out


@pytest.mark.parametrize("archive_format", ["zip", "tar", "gztar"])
def test_archived_log_fails_the_run(dcverify, log_directory, archive_format):
    shutil.make_archive("logs/round", archive_format, base_dir="illegal.dclog")
    run = dcverify("audit", "logs")
    assert run.code == 2 and "archive" in run.out


def test_text_past_the_size_limit_is_not_skipped(log_directory, monkeypatch):
    monkeypatch.setattr("verifier.limits.REPORT_BYTES", 100)
    (log_directory / "debug.txt").write_text("debug: waiting\n" * 10)
    assert find_log_files([log_directory])[1] == []


@pytest.mark.parametrize(
    "command",
    [
        *(f"audit logs --format {name}" for name in ("text", "json", "junit", "sarif", "html")),
        *(f"standings logs --format {name}" for name in ("text", "json", "html")),
        *(f"setup check logs --format {name}" for name in ("text", "json")),
        *(f"rulings diff default default logs --format {name}" for name in ("text", "json")),
    ],
)
def test_report_lists_skipped_files(dcverify, log_directory, command):
    (log_directory / "notes.md").write_text("Ana won.")
    assert "logs/notes.md" in dcverify(*command.split()).out


@pytest.mark.parametrize(
    "command", ["convert logs", "setup check logs --smt2", "standings logs --format csv"]
)
def test_data_output_lists_skipped_files_on_standard_error(dcverify, log_directory, command):
    (log_directory / "notes.md").write_text("Ana won.")
    assert "logs/notes.md: skipped" in dcverify(*command.split()).err


def test_readme_does_not_affect_the_exit_status_of_standings(dcverify):
    dcverify("simulate", "--players", "2", "--bots", "sensible", "--out", "event")
    Path("event/README.md").write_text("Spring Open")
    assert dcverify("standings", "event").code == 0
