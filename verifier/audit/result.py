"""The result of a full or table audit, from which the report is built."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from verifier.audit.report import Severity, Suggestion, TeamResult, UnknownPower
from verifier.audit.snapshots import Snapshot
from verifier.audit.state import AuditState
from verifier.audit.turn_trace import TurnTrace
from verifier.audit.unverified_values import format_unverified_note
from verifier.audit.violations.notes import ReadingRequired
from verifier.engine.game import Game
from verifier.engine.rules import Rules
from verifier.engine.violations import Cause, Violation
from verifier.model.game_log import GameLog

type AllowedReadings = Mapping[str, tuple[str, ...]]
"""The allowed readings of each ruling, the preferred one first."""


class Diagnostic(Struct, frozen=True):
    """A violation or note, with its location in the log."""

    violation: Violation
    line: int
    turn: int | None = None
    seat: int | None = None
    severity: Severity = "violation"
    cited_lines: tuple[int, ...] = ()
    refined_rule: str = ""
    """The mode's own rule, where it is more specific than the violation's."""
    statement_number: int = 0
    """Orders the diagnostics of a line that has several statements."""
    suggestions: tuple[Suggestion, ...] = ()

    @property
    def position(self) -> tuple[int, int]:
        return self.line, self.statement_number

    @property
    def rule(self) -> str:
        return self.refined_rule or self.violation.rule


@dataclass
class AuditResult:
    """An audit's result. `witness` is a full log of the game; `game` is its final state."""

    diagnostics: list[Diagnostic]
    is_finished: bool = False
    scores: list[int | None] = field(default_factory=list)
    placings: list[int] = field(default_factory=list)
    turn_count: int = 0
    action_count: int = 0
    readings: dict[str, str] = field(default_factory=dict)
    witness: GameLog | None = None
    game: Game | None = None
    audit_state: AuditState = field(default_factory=AuditState)
    team_result: TeamResult | None = None
    unknown_power: list[UnknownPower] = field(default_factory=list)
    consulted_rulings: set[str] = field(default_factory=set)
    """The rulings that affected the game."""
    iter_snapshots: Callable[[], Iterable[Snapshot]] | None = None
    """Yields the table after each step, where a replay of the log alone cannot."""
    iter_turn_traces: Callable[[], Iterable[TurnTrace]] | None = None
    """For a table log: yields what its lines imply about each turn."""

    def apply_team_result(self, game: Game) -> None:
        """In a cooperative `game`, replace the scores and placings with the team's result."""
        if game.rules.is_cooperative:
            self.scores, self.placings = [], []
            self.is_finished |= game.state.outcome is not None
            self.team_result = game.state.outcome or ("loss" if self.is_finished else None)


def locate_statement(diagnostic: Diagnostic, log: GameLog, index: int) -> Diagnostic:
    """Return `diagnostic` with the `statement_number` of event `index`."""
    return replace(diagnostic, statement_number=log.get_statement_number(index))


def create_reading_note(ruling: str, reading: str, diagnostic: Diagnostic) -> Diagnostic:
    """Return a note that `reading` makes the violation in `diagnostic` legal."""
    causes = tuple(Cause(cause.card) for cause in diagnostic.violation.causes)
    note = ReadingRequired(ruling, reading, diagnostic.violation, causes=causes)
    return replace(diagnostic, violation=note, severity="note", refined_rule="")


def refine_diagnostics(diagnostics: Iterable[Diagnostic], rules: Rules) -> list[Diagnostic]:
    """Give each violation its most specific rule, and deduplicate those that persist."""
    unique_diagnostics: dict[Hashable, Diagnostic] = {}
    for index, diagnostic in enumerate(diagnostics):
        violation = diagnostic.violation
        key: Hashable = index
        if violation.dedup_scope == "game":
            key = violation.rule
        elif violation.dedup_scope == "turn":
            key = (violation.rule, diagnostic.turn)
        if diagnostic.severity == "violation":
            diagnostic = replace(diagnostic, refined_rule=rules.refine_rule_id(violation))
        if diagnostic.severity != "note":
            catalog = rules.compiled_catalog.catalog
            if note := format_unverified_note(catalog, diagnostic.rule, violation.evidence_cards):
                diagnostic = replace(diagnostic, violation=violation.add_note(note))
        unique_diagnostics.setdefault(key, diagnostic)
    return list(unique_diagnostics.values())


def count_violations(diagnostics: list[Diagnostic]) -> int:
    return sum(diagnostic.severity == "violation" for diagnostic in diagnostics)
