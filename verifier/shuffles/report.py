"""The report of the shuffle tests."""

from pydantic import Field

from verifier.audit.report import ReportModel
from verifier.shuffles.evidence import ExclusionReason
from verifier.version import VERSION

SIGNIFICANCE_LEVEL = 0.01


class MeasureResult(ReportModel):
    description: str = Field(description="What counts as a hit.")
    trial_count: int
    hit_count: int
    expected_hit_count: float


class ShuffleTest(ReportModel):
    """The result for one player, or for all the shuffles of the full logs."""

    shuffle_count: int = Field(description="The shuffles that could be tested.")
    p_value: float = Field(description="An upper bound, corrected for the number of tests.")
    is_flagged: bool
    has_enough_evidence: bool = Field(description="Whether any outcome could have been flagged.")
    message: str
    measures: list[MeasureResult] = Field(description="The strongest evidence comes first.")

    def format_evidence(self) -> str:
        """Return `message` with the p-value, which is not shown below one in a million."""
        return f"{self.message} (p <= {max(self.p_value, 1e-6):.6f})."


class PlayerShuffleTest(ShuffleTest):
    name: str


class Exclusion(ReportModel):
    reason: ExclusionReason
    place: str = Field(description="A file and line.")
    message: str


class ShuffleReport(ReportModel):
    version: str = VERSION
    level: float = Field(
        default=SIGNIFICANCE_LEVEL, description="The most that fair shuffles risk any flag."
    )
    players: list[PlayerShuffleTest] = Field(description="The lowest p-value comes first.")
    uniformity: ShuffleTest | None = Field(description="Null without a full log's shuffle.")
    game_count: int = Field(description="The games that were used.")
    partial_game_count: int = Field(description="Those of them that were used only in part.")
    excluded_counts: dict[ExclusionReason, int]
    exclusions: list[Exclusion] = Field(description="The first few of each reason.")
    skipped: list[str] = Field(description="Files in the given directories that are not logs.")

    @property
    def exit_code(self) -> int:
        if "unreadable" in self.excluded_counts or not (self.game_count or self.excluded_counts):
            return 2
        is_flagged = any(test and test.is_flagged for test in (*self.players, self.uniformity))
        return 3 if is_flagged or self.excluded_counts else 0
