"""dcverify: an unofficial referee for the DC Deck-Building Game. See docs/library.md."""

from verifier.version import VERSION
lazy from verifier.audit.next_moves import Moves
lazy from verifier.audit.report import Finding, GameReport, Report
lazy from verifier.conformance.grader import check_answers
lazy from verifier.conformance.kit import export_kit
lazy from verifier.conformance.minimizer import reproduce
lazy from verifier.errors import InputError
lazy from verifier.library import assert_legal, audit_data, audit_paths
lazy from verifier.logs.formats import write_log
lazy from verifier.model.game_log import GameLog, Unreadable
lazy from verifier.reports.statistics import Statistic, statistics
lazy from verifier.rulings.loader import load_rulings
lazy from verifier.rulings.runner import check_rulings
lazy from verifier.services.auditor import Auditor
lazy from verifier.services.incremental_audit import IncrementalAudit
lazy from verifier.services.lookup import find_cards, find_rule
lazy from verifier.services.setups.deals import Deal
lazy from verifier.services.setups.next_cards import Upcoming
lazy from verifier.services.setups.organiser import Organiser
lazy from verifier.services.setups.requests import Request
lazy from verifier.services.setups.validation import SetupReport
lazy from verifier.shuffles.analysis import check_shuffles
lazy from verifier.simulation.redaction import redact
lazy from verifier.simulation.runner import simulate
lazy from verifier.tournament.standings import standings

__version__ = VERSION
__all__ = [
    "Auditor",
    "Deal",
    "Finding",
    "GameLog",
    "GameReport",
    "IncrementalAudit",
    "InputError",
    "Moves",
    "Organiser",
    "Report",
    "Request",
    "SetupReport",
    "Statistic",
    "Unreadable",
    "Upcoming",
    "assert_legal",
    "audit_data",
    "audit_paths",
    "check_answers",
    "check_rulings",
    "check_shuffles",
    "export_kit",
    "find_cards",
    "find_rule",
    "load_rulings",
    "redact",
    "reproduce",
    "simulate",
    "standings",
    "statistics",
    "write_log",
]
