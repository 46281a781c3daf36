"""The report models, shared by the library, `--format json` and every other output."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from verifier.exit_codes import get_exit_code
from verifier.version import VERSION

Verdict = Literal["legal", "illegal", "undetermined", "unreadable"]
Severity = Literal["violation", "unchecked", "note", "error"]
TeamResult = Literal["win", "loss"]

VERDICTS: tuple[Verdict, ...] = "unreadable", "illegal", "undetermined", "legal"
"""In order of precedence."""
INTERNAL_ERROR = "internal error"


class ReportModel(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Citation(ReportModel):
    """Another line of the log on which a finding rests."""

    line: int
    excerpt: str


class LineEdit(ReportModel):
    """Replaces `delete_count` lines, from `line` on, with the lines of `insert`."""

    line: int = Field(description="A line number of the unedited file.")
    delete_count: int
    insert: list[str]


class Suggestion(ReportModel):
    """One way to edit the file, after which the finding is gone."""

    message: str
    edits: list[LineEdit]


class PossibleCause(ReportModel):
    """A bug that would explain a finding. With the finding's severity, it is a kind of finding."""

    rule: str
    card: str
    summary: str


class Finding(ReportModel):
    rule: str = Field(description="The id of a rule, or of a ruling for a note.")
    severity: Severity
    line: int | None = Field(description="Counted from 1; null for a file that has no lines.")
    turn: int | None = None
    player: str | None = None
    cards: list[str] = Field(default=[], description="The card most to blame comes first.")
    message: str = Field(description="What happened.")
    required: str = Field(
        default="", description="What the rules required, or what to do about it."
    )
    summary: str = Field(default="", description="The same words for every finding of one kind.")
    causes: list[PossibleCause] = Field(
        default=[], description="Likeliest first. If empty: `rule`, the first card and `summary`."
    )
    reference: str = Field(default="", description="Where the rule comes from.")
    excerpt: str = ""
    because: list[Citation] = []
    suggestions: list[Suggestion] = Field(default=[], description="The likeliest comes first.")
    shortfall: int | None = Field(
        default=None, description="The least Power that cards with unknown text must have given."
    )
    accepted: bool = Field(default=False, description="Whether a baseline has its kind.")


class UnknownPower(ReportModel):
    """A turn in which unknown text may have given Power."""

    line: int
    turn: int
    player: str
    cards: list[str] = Field(description="One for each play, and for each lasting ability.")
    min_power: int = Field(description="The least Power that they must have given together.")


class GameReport(ReportModel):
    source: str
    line: int | None = Field(default=None, description="Where the game starts in its file.")
    label: str = ""
    verdict: Verdict
    finished: bool = False
    detail: Literal["full", "table"] | None = None
    players: list[str] = []
    scores: list[int | None] = Field(
        default=[], description="Null where unseen cards leave it open."
    )
    placings: list[int] = Field(default=[], description="Empty unless finished with known scores.")
    points: list[int] = Field(default=[], description="For each placing, if a ruleset gives any.")
    team_result: TeamResult | None = Field(default=None, description="In a co-operative game.")
    turns: int = 0
    actions: int = Field(default=0, description="Plays from hand, purchases and turn ends.")
    readings: dict[str, str] = Field(
        default={}, description="Readings used, other than first ones."
    )
    findings: list[Finding] = []
    unknown_power: list[UnknownPower] = []

    @property
    def effective_verdict(self) -> Verdict:
        """The verdict without the findings that a baseline accepts."""
        new_findings = [finding for finding in self.findings if not finding.accepted]
        if len(new_findings) == len(self.findings):
            return self.verdict
        return compute_verdict(new_findings)


class RulesInForce(ReportModel):
    ruleset: str | None = Field(default=None, description="Its name.")
    digest: str = Field(default="", description="The same for the same rules, readings and cards.")
    strict: bool = False
    ignored: list[str] = []
    packs: list[str] = []
    readings: dict[str, list[str]] = Field(
        default={}, description="The readings allowed, by ruling."
    )


class Tally(ReportModel):
    exercised: list[str]
    never: list[str]


class Coverage(ReportModel):
    cards: Tally
    rules: Tally
    rulings: Tally
    untracked: list[str] = Field(description="Rulings of which the logs cannot tell.")


class Report(ReportModel):
    version: str = VERSION
    rules: RulesInForce = Field(default_factory=RulesInForce)
    games: list[GameReport]
    skipped: list[str] = Field(
        default=[], description="Files in the given directories that are not logs."
    )
    coverage: Coverage | None = Field(default=None, description="If it was asked for.")

    @property
    def verdict(self) -> Verdict:
        """The verdict on all the games together."""
        return combine_verdicts(game.verdict for game in self.games)

    @property
    def exit_code(self) -> int:
        return int(get_exit_code(game.effective_verdict for game in self.games))


def combine_verdicts(verdicts: Iterable[Verdict]) -> Verdict:
    """Return the verdict with the highest precedence, or "unreadable" if there is none."""
    distinct_verdicts = set(verdicts)
    return next((verdict for verdict in VERDICTS if verdict in distinct_verdicts), "unreadable")


def compute_verdict(findings: Iterable[Finding]) -> Verdict:
    verdict_by_severity: dict[Severity, Verdict] = {
        "error": "unreadable",
        "violation": "illegal",
        "unchecked": "undetermined",
        "note": "legal",
    }
    return combine_verdicts(
        ["legal", *(verdict_by_severity[finding.severity] for finding in findings)]
    )
