"""What one game contributes to the shuffle tests."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from verifier.audit.report import GameReport
from verifier.audit.result import AuditResult
from verifier.audit.runner import pause_garbage_collector
from verifier.errors import InputError
from verifier.model.events import Detail
from verifier.model.game_keys import GameKeys, compute_game_keys
from verifier.model.game_log import GameLog, Unreadable
from verifier.model.undo import apply_undos
from verifier.services.auditor import Auditor
from verifier.shuffles.full_logs import iter_logged_shuffles
from verifier.shuffles.measures import MeasureCounts, add_order_trials
from verifier.shuffles.table_logs import TableTrialCollector
from verifier.shuffles.trials import TrialCounts
from verifier.shuffles.uniformity import PatternCounts, add_pattern_trials

ExclusionReason = Literal["unreadable", "illegal", "duplicate"]


@dataclass(slots=True)
class PlayerEvidence:
    shuffle_count: int = 0
    """The number of shuffles with at least one trial."""
    counts: MeasureCounts = field(default_factory=lambda: defaultdict(TrialCounts))

    def add_evidence(self, other: PlayerEvidence) -> None:
        self.shuffle_count += other.shuffle_count
        for measure, counts in other.counts.items():
            self.counts[measure].add_counts(counts)


@dataclass(slots=True)
class GameEvidence:
    location: str
    detail: Detail
    keys: GameKeys
    players: list[tuple[str, PlayerEvidence]]
    is_partial: bool = False
    """Whether the lines stop determining some player's piles."""
    ordered_shuffle_count: int = 0
    """The number of shuffles whose input and output orders are known."""
    patterns: PatternCounts = field(default_factory=lambda: defaultdict(TrialCounts))


@dataclass(slots=True)
class ExcludedLog:
    location: str
    reason: ExclusionReason
    message: str


def collect_evidence(auditor: Auditor, log: GameLog | Unreadable) -> GameEvidence | ExcludedLog:
    """Return the evidence in `log`. Only a table log is audited, to locate its shuffles."""
    if isinstance(log, GameLog) and log.header.detail == "full":
        try:
            return _extract_full_evidence(apply_undos(log))
        except InputError as error:
            log = Unreadable.from_exception(error, log)
    return extract_evidence(log, *auditor.run_audit(log, repairs_slips=False))


def extract_evidence(
    log: GameLog | Unreadable, report: GameReport, result: AuditResult | None
) -> GameEvidence | ExcludedLog:
    """Return the evidence in `log`, given the `report` and the `result` of its audit."""
    if isinstance(log, Unreadable) or result is None:
        finding = report.findings[0]
        return ExcludedLog(f"{log.source}:{finding.line or 1}", "unreadable", finding.message)
    log = apply_undos(log)
    if log.header.detail == "full":
        return _extract_full_evidence(log)
    for diagnostic in result.diagnostics:
        # A missing line shifts the shuffles, possibly long before the violation that it causes.
        if diagnostic.severity == "violation" and diagnostic.rule != "score":
            location = f"{log.source}:{diagnostic.line}"
            return ExcludedLog(location, "illegal", diagnostic.violation.message)
    return _extract_table_evidence(log, result)


def _create_empty_evidence(log: GameLog) -> GameEvidence:
    players = [(name, PlayerEvidence()) for name in log.header.player_names]
    location = f"{log.source}:{log.line}"
    return GameEvidence(location, log.header.detail, compute_game_keys(log), players)


def _extract_full_evidence(log: GameLog) -> GameEvidence:
    evidence = _create_empty_evidence(log)
    for seat, before, after in iter_logged_shuffles(log):
        _, player = evidence.players[seat]
        player.shuffle_count += add_order_trials(player.counts, after, log.catalog)
        if before:
            evidence.ordered_shuffle_count += 1
            add_pattern_trials(evidence.patterns, before, after)
    return evidence


def _extract_table_evidence(log: GameLog, result: AuditResult) -> GameEvidence:
    evidence = _create_empty_evidence(log)
    if result.iter_turn_traces is None:
        return evidence
    collector = TableTrialCollector(log)
    with pause_garbage_collector():
        collector.add_turns(result.iter_turn_traces())
    evidence.is_partial = bool(collector.ambiguous_seats) or any(
        diagnostic.rule == "not-checked" for diagnostic in result.diagnostics
    )
    for (_, player), counts in zip(evidence.players, collector.counts, strict=True):
        if counts.trial_count:
            player.shuffle_count = counts.trial_count
            player.counts["early-draw"] = counts
    return evidence
