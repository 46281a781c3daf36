"""Helpers to truncate and audit simulated games, and to extract their findings."""

from dataclasses import replace

import verifier

BASE_MODES = ("standard", "two-heroes", "partners", "on-patrol")


def truncate_log(log, end):
    """Return a copy of `log` with only its first `end` events."""
    return replace(log, events=log.events[:end], lines=log.lines[:end])


def audit_serialized_log(log):
    """Serialize `log`, parse it again, and return the report of its strict audit."""
    (game,) = verifier.audit_data(verifier.write_log(log), strict=True).games
    return game


def get_rule_ids(game, severity):
    return [finding.rule for finding in game.findings if finding.severity == severity]


def get_violation_lines(game):
    return [finding.line for finding in game.findings if finding.severity == "violation"]
