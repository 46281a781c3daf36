"""The library's one-call audits."""

from collections.abc import Sequence
from pathlib import Path

from verifier.audit.report import Report
from verifier.reports import text
from verifier.services.auditor import Auditor
from verifier.services.config import AuditConfig


def audit_paths(
    *paths: str | Path,
    strict: bool = False,
    packs: Sequence[str | Path] = (),
    ruleset: str | Path | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
) -> Report:
    """Audit every game in the files and directories `paths`.

    Invalid input gives the verdict `unreadable` and raises no exception.
    """
    config = AuditConfig(strict=strict, packs=tuple(packs), ruleset=ruleset)
    return Auditor.from_config(config).paths(*paths, jobs=jobs, cluster=cluster)


def audit_data(
    log: bytes | str,
    *,
    source: str = "log",
    strict: bool = False,
    packs: Sequence[str | Path] = (),
    ruleset: str | Path | None = None,
) -> Report:
    """Audit every game in `log`, the contents of a file in either format, gzipped or not."""
    config = AuditConfig(strict=strict, packs=tuple(packs), ruleset=ruleset)
    return Auditor.from_config(config).data(log, source)


def assert_legal(
    log: bytes | str | Path,
    *,
    strict: bool = False,
    packs: Sequence[str | Path] = (),
    ruleset: str | Path | None = None,
    baseline: str | Path | None = None,
) -> None:
    """Raise `AssertionError` with the findings unless every game in `log` is legal.

    A string with no newline is treated as a path.
    """
    __tracebackhide__ = True
    config = AuditConfig(strict=strict, packs=tuple(packs), ruleset=ruleset, baseline=baseline)
    auditor = Auditor.from_config(config)
    if isinstance(log, Path) or (isinstance(log, str) and "\n" not in log):
        report = auditor.paths(log)
    else:
        report = auditor.data(log)
    if report.exit_code:
        failed_games = (game for game in report.games if game.effective_verdict != "legal")
        lines = (line for game in failed_games for line in text.iter_game_lines(game))
        message = "".join(map(text.format_plain_line, lines))
        raise AssertionError(message or "There is no game to audit.")
