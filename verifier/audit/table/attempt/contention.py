"""A partial-order reduction: suspends the branches that only matter if a line is contested.

An effect that passes over a line of its own action leaves it to a later effect of that action. If
there is none, every combination of the other choices would fail in the same way. So one attempt, a
probe, passes over the effect's lines and omits nothing else. Further omissions, and guesses about
other players' cards, wait until a later effect is offered one of the lines, which contests it.
"""

from collections.abc import Hashable, Mapping, Sequence

from verifier.audit.search import DecisionPath
from verifier.audit.table.attempt.choice_points import ChoiceScope, Contest, TurnChoicePoints


class PassedLine:
    """A line that an effect for `seat` passed over, at the choice point at `depth`."""

    def __init__(self, contest: Contest, depth: int, seat: int, was_likely: bool) -> None:
        self.contest = contest
        self.depth = depth
        self.seat = seat
        self.was_likely = was_likely


class LinesAbandoned(Exception):
    """Ends an attempt in which no later effect claimed `passed_lines`."""

    def __init__(self, passed_lines: list[PassedLine]) -> None:
        self.passed_lines = passed_lines


class ContentionTracker:
    """The contested lines of one turn, across its attempts."""

    def __init__(self) -> None:
        self.contests: set[Contest] = set()
        self._probe_prefixes: dict[Hashable, DecisionPath] = {}

    def find_guards(
        self, choice_points: TurnChoicePoints, abandoned_lines: Sequence[PassedLine]
    ) -> dict[int, Hashable]:
        """Return, by depth, the contest that must occur before the other branches are tried."""
        scopes, path = choice_points.scopes, choice_points.ranks.get_full_path()
        last_deviation = len(choice_points.ranks.path) - 1
        probed_line = min(
            (line for line in abandoned_lines if line.contest not in self.contests),
            key=lambda line: line.depth,
            default=None,
        )
        guards: dict[int, Hashable] = {}
        for depth in range(max(0, last_deviation), len(path)):
            scope = scopes.get(depth)
            if probed_line is not None and depth > probed_line.depth:
                if scope and (scope.is_omission or scope.is_independent_of(probed_line.seat)):
                    guards[depth] = probed_line.contest
            elif scope is None or scope.contest is None or scope.contest in self.contests:
                continue
            elif depth == last_deviation:  # No line subsumes every other line.
                if scope.is_compulsory and probed_line is not None:
                    guards[depth] = scope.contest
            elif self._is_repeated_probe(scopes, path[:depth], scope):
                guards[depth] = scope.contest
        return guards

    def _is_repeated_probe(
        self, scopes: Mapping[int, ChoiceScope], prefix: DecisionPath, scope: ChoiceScope
    ) -> bool:
        """Return whether another probe passes over this line with the same choices for its seat."""
        if scope.is_compulsory and scope.is_covered:
            return True
        own_deviations = tuple(
            (depth, rank)
            for depth, rank in enumerate(prefix)
            if rank and depth in scopes and scopes[depth].seat == scope.seat
        )
        return self._probe_prefixes.setdefault((scope.contest, own_deviations), prefix) != prefix
