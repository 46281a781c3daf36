"""Pools the evidence of many games, and runs the tests."""

from collections import Counter, OrderedDict, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import replace
from pathlib import Path
from statistics import fmean

from verifier import limits
from verifier.formatting import inflect_noun
from verifier.logs.discovery import find_log_files
from verifier.model.events import Detail
from verifier.services.auditor import Auditor
from verifier.shuffles.evidence import (
    ExcludedLog,
    ExclusionReason,
    GameEvidence,
    PlayerEvidence,
    collect_evidence,
)
from verifier.shuffles.measures import MEASURE_DESCRIPTIONS
from verifier.shuffles.report import (
    SIGNIFICANCE_LEVEL,
    Exclusion,
    MeasureResult,
    PlayerShuffleTest,
    ShuffleReport,
    ShuffleTest,
)
from verifier.shuffles.trials import TrialCounts
from verifier.shuffles.uniformity import PatternCounts

_PLAYER_ODDS_RATIOS = (2.0, 5.0, 15.0, 50.0)
"""One-sided: only early cards are suspicious."""
_PATTERN_ODDS_RATIOS = (0.1, 0.5, 0.8, 0.95, 1.05, 1.25, 2.0, 10.0)


def check_shuffles(
    *paths: str | Path,
    auditor: Auditor | None = None,
    jobs: int | None = 1,
    cluster: str | None = None,
) -> ShuffleReport:
    """Test the shuffles of the games in the files and directories `paths`."""
    files, skipped = find_log_files(paths)
    games = (auditor or Auditor()).map_games(collect_evidence, files, jobs, cluster)
    return build_shuffle_report(games, skipped)


def build_shuffle_report(
    games: Iterable[GameEvidence | ExcludedLog], skipped: Sequence[str] = ()
) -> ShuffleReport:
    analysis = ShuffleAnalysis()
    for game in games:
        analysis.add_game(game)
    return analysis.build_report(skipped)


class ShuffleAnalysis:
    """Accumulates evidence in memory that does not grow with the number of games."""

    def __init__(self) -> None:
        self._players = defaultdict[str, PlayerEvidence](PlayerEvidence)
        self._patterns: PatternCounts = defaultdict(TrialCounts)
        self._ordered_shuffle_count = 0
        self._game_count = 0
        self._partial_game_count = 0
        self._excluded_counts = Counter[ExclusionReason]()
        self._exclusions: list[Exclusion] = []
        self._details_by_key = OrderedDict[bytes, Detail]()

    def add_game(self, game: GameEvidence | ExcludedLog) -> None:
        if isinstance(game, ExcludedLog):
            self._add_exclusion(game)
        elif self._is_duplicate(game):
            message = "An earlier log records the same game."
            self._add_exclusion(ExcludedLog(game.location, "duplicate", message))
        else:
            self._add_evidence(game)

    def _add_exclusion(self, log: ExcludedLog) -> None:
        self._excluded_counts[log.reason] += 1
        if self._excluded_counts[log.reason] <= limits.LISTED_EXCLUSIONS:
            exclusion = Exclusion(reason=log.reason, place=log.location, message=log.message)
            self._exclusions.append(exclusion)

    def _is_duplicate(self, game: GameEvidence) -> bool:
        """Return whether `game` was added before. Two full logs must be exactly equal."""
        if not any(player.shuffle_count for _, player in game.players):
            return False
        seen = self._details_by_key
        return game.keys.content in seen or any(
            key in seen and "table" in (seen[key], game.detail) for key in game.keys.purchases
        )

    def _add_evidence(self, game: GameEvidence) -> None:
        self._game_count += 1
        self._partial_game_count += game.is_partial
        self._ordered_shuffle_count += game.ordered_shuffle_count
        for name, evidence in game.players:
            self._players[name].add_evidence(evidence)
        for pattern, counts in game.patterns.items():
            self._patterns[pattern].add_counts(counts)
        for key in (game.keys.content, *game.keys.purchases):
            self._details_by_key[key] = game.detail
        while len(self._details_by_key) > limits.REMEMBERED_GAME_KEYS:
            self._details_by_key.popitem(last=False)

    def build_report(self, skipped: Sequence[str] = ()) -> ShuffleReport:
        test_count = max(1, len(self._players) + bool(self._patterns))
        players = [
            _test_player(name, evidence, test_count) for name, evidence in self._players.items()
        ]
        uniformity = None
        if self._patterns:
            shuffle_count = self._ordered_shuffle_count
            uniformity = _run_test(
                self._patterns, _PATTERN_ODDS_RATIOS, "case", shuffle_count, test_count
            )
        return ShuffleReport(
            players=sorted(players, key=lambda player: (player.p_value, player.name)),
            uniformity=uniformity,
            game_count=self._game_count,
            partial_game_count=self._partial_game_count,
            excluded_counts=dict(self._excluded_counts),
            exclusions=self._exclusions,
            skipped=list(skipped),
        )


def _test_player(name: str, evidence: PlayerEvidence, test_count: int) -> PlayerShuffleTest:
    counts = {MEASURE_DESCRIPTIONS[measure]: value for measure, value in evidence.counts.items()}
    test = _run_test(counts, _PLAYER_ODDS_RATIOS, "shuffle", evidence.shuffle_count, test_count)
    return PlayerShuffleTest(name=name, **vars(test))


def _run_test(
    counts: Mapping[str, TrialCounts],
    odds_ratios: Sequence[float],
    trial_noun: str,
    shuffle_count: int,
    test_count: int,
) -> ShuffleTest:
    """Test the measures in `counts`, by description, as one of `test_count` tests."""
    e_values = {key: value.compute_e_value(odds_ratios) for key, value in counts.items()}
    p_value = _compute_p_value(list(e_values.values()), test_count)
    best_e_values = [
        replace(value, hit_count=value.trial_count).compute_e_value(odds_ratios)
        for value in counts.values()
    ]
    is_flagged = p_value <= SIGNIFICANCE_LEVEL
    has_enough_evidence = is_flagged or (
        _compute_p_value(best_e_values, test_count) <= SIGNIFICANCE_LEVEL
    )
    measures = [
        MeasureResult(
            description=key,
            trial_count=counts[key].trial_count,
            hit_count=counts[key].hit_count,
            expected_hit_count=round(counts[key].expected_hit_count, 2),
        )
        for key in sorted(counts, key=lambda key: -e_values[key])
    ]
    return ShuffleTest(
        shuffle_count=shuffle_count,
        p_value=p_value,
        is_flagged=is_flagged,
        has_enough_evidence=has_enough_evidence,
        message=_format_message(measures, trial_noun, shuffle_count, has_enough_evidence),
        measures=measures,
    )


def _compute_p_value(e_values: Sequence[float], test_count: int) -> float:
    """Return the p-value of the mean of `e_values`, with Bonferroni's correction."""
    return test_count / max(test_count, fmean(e_values or [1.0]))


def _format_message(
    measures: Sequence[MeasureResult], noun: str, shuffle_count: int, has_enough_evidence: bool
) -> str:
    if not has_enough_evidence:
        shuffles = inflect_noun(shuffle_count, "shuffle")
        return f"too little evidence, with {shuffle_count:,} usable {shuffles}"
    measure = measures[0]
    return (
        f"{measure.description} in {measure.hit_count:,} of {measure.trial_count:,} "
        f"{inflect_noun(measure.trial_count, noun)}; "
        f"{measure.expected_hit_count:,.0f} would be usual"
    )
