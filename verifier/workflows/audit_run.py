"""An audit of many files that can also save witnesses and reproductions, and measure coverage."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from verifier.audit.baseline import FindingKind, get_finding_kind
from verifier.audit.report import Coverage, GameReport, Report, Verdict
from verifier.exit_codes import ExitCode, get_exit_code
from verifier.logs.discovery import find_log_files, format_path
from verifier.model.game_log import GameLog
from verifier.output import OutputDirectory, OutputWriter
from verifier.services.auditor import Auditor
from verifier.services.config import AuditConfig
from verifier.services.log_reading import ParsedGame
from verifier.workflows.file_names import get_log_stem
lazy from verifier.conformance.coverage import CoverageCollector, measure_coverage
lazy from verifier.conformance.minimizer import reproduce
lazy from verifier.logs.formats import write_log
lazy from verifier.services.replays import Replay, build_replay

if TYPE_CHECKING:  # `dataclass` would resolve a lazy import.
    from verifier.conformance.coverage import GameCoverage

_MAX_REPRODUCTION_NAME_LENGTH = 100


@dataclass(frozen=True, kw_only=True)
class AuditOutputs:
    """What an `AuditRun` produces besides the report on each game."""

    witness_directory: Path | None = None
    """Receives a full log that fits each legal table log."""
    reproduction_directory: Path | None = None
    """Receives a minimal log for each kind of violation."""
    has_coverage: bool = False


@dataclass
class _AuditedGame:
    """A game's report, and the data that the requested `AuditOutputs` need."""

    report: GameReport
    witness_text: str | None = None
    coverage: GameCoverage | None = None
    log: GameLog | None = None


class AuditRun:
    """Audits the logs under `paths` as `iter_reports` or `iter_replays` is consumed.

    The constructor raises `InputError` if `writer` would refuse to save a witness.
    """

    def __init__(
        self, config: AuditConfig, paths: Iterable[str], outputs: AuditOutputs, writer: OutputWriter
    ) -> None:
        self.auditor = Auditor.from_config(config)
        self.files, self.skipped_files = find_log_files(paths)
        self.verdict_counts = Counter[Verdict]()
        self._effective_verdicts = set[Verdict]()
        self._coverage_collector = CoverageCollector() if outputs.has_coverage else None
        self._reproduced_kinds = set[FindingKind]()
        self._witness_directory = _open_directory(outputs.witness_directory, writer)
        self._reproduction_directory = _open_directory(outputs.reproduction_directory, writer)
        if self._witness_directory or self._reproduction_directory:
            writer.protect_inputs([*self.files, *config.input_paths])
        if self._witness_directory:
            _check_witness_paths(self._witness_directory, self.files)

    @property
    def coverage(self) -> Coverage | None:
        return self._coverage_collector.coverage if self._coverage_collector else None

    @property
    def exit_code(self) -> ExitCode:
        return get_exit_code(self._effective_verdicts)

    def build_summary(self) -> Report:
        """Return the report on the run so far, without its games."""
        report = self.auditor.build_report((), self.skipped_files)
        report.coverage = self.coverage
        return report

    def iter_reports(self, jobs: int | None, cluster: str | None) -> Iterator[GameReport]:
        """Yield each game's report, after producing its outputs."""
        if self._reproduction_directory:
            jobs = 1  # A `GameLog` does not pickle.
        task = partial(
            _audit_game,
            needs_witness=self._witness_directory is not None,
            needs_coverage=self._coverage_collector is not None,
            needs_log=self._reproduction_directory is not None,
        )
        for game in self.auditor.map_games(task, self.files, jobs, cluster):
            self._record_verdict(game.report)
            if self._witness_directory and game.witness_text:
                name = _get_witness_name(game.report.source)
                self._witness_directory.save_file(name, "jsonl", game.witness_text)
            if self._coverage_collector and game.coverage:
                self._coverage_collector.add_game(game.coverage)
            if self._reproduction_directory and game.log:
                self._save_reproductions(game.log, game.report, self._reproduction_directory)
            yield game.report

    def iter_replays(self, jobs: int | None, cluster: str | None) -> Iterator[Replay]:
        """Yield each game's replay for the viewer. This produces none of the `AuditOutputs`."""
        for replay in self.auditor.map_games(build_replay, self.files, jobs, cluster):
            self._record_verdict(replay.report)
            yield replay

    def _record_verdict(self, report: GameReport) -> None:
        self.verdict_counts[report.verdict] += 1
        self._effective_verdicts.add(report.effective_verdict)

    def _save_reproductions(
        self, log: GameLog, report: GameReport, directory: OutputDirectory
    ) -> None:
        for finding in report.findings:
            kind = get_finding_kind(finding)
            if kind.severity != "violation" or finding.accepted or kind in self._reproduced_kinds:
                continue
            self._reproduced_kinds.add(kind)
            text = reproduce(log, finding, self.auditor)
            directory.save_file(_get_reproduction_name(kind), "dclog", text)


def _audit_game(
    auditor: Auditor, log: ParsedGame, *, needs_witness: bool, needs_coverage: bool, needs_log: bool
) -> _AuditedGame:
    report, result = auditor.run_audit(log)
    game = _AuditedGame(report)
    if result is None or not isinstance(log, GameLog):
        return game
    if needs_witness and result.witness:
        game.witness_text = write_log(result.witness)
    if needs_coverage:
        game.coverage = measure_coverage(log, report, result)
    if needs_log:
        game.log = log
    return game


def _open_directory(path: Path | None, writer: OutputWriter) -> OutputDirectory | None:
    return OutputDirectory(path, writer) if path else None


def _get_witness_name(source: str) -> str:
    return f"{get_log_stem(source)}-witness"


def _get_reproduction_name(kind: FindingKind) -> str:
    words = re.findall("[a-z0-9]+", f"{kind.rule} {kind.card} {kind.summary}".lower())
    return "-".join(words)[:_MAX_REPRODUCTION_NAME_LENGTH]


def _check_witness_paths(directory: OutputDirectory, files: list[str]) -> None:
    """Raise `InputError` if a witness of one of `files` could not be saved in `directory`."""
    names = {_get_witness_name(format_path(file)) for file in files}
    for path in sorted(directory.root.glob("*-witness*.jsonl")):
        if re.sub(r"~\d+$", "", path.stem) in names:
            directory.writer.check_path(path)
