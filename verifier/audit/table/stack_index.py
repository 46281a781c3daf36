"""What the setup rules and the whole log imply about the face-down stacks."""

from collections.abc import Callable, Hashable
from copy import copy

from verifier.audit.table.lookahead import Lookahead
from verifier.engine.effect_context import CardLocation
from verifier.engine.rules import Rules
from verifier.engine.state import Zones, copy_zones
from verifier.engine.violations import Violation
from verifier.model.events import UNSEEN
from verifier.model.game_log import GameLog
from verifier.setups.conflicts import validate_stack_order
from verifier.setups.observations import StackObservation
from verifier.setups.problem import build_deal_problems
from verifier.solver.domains import is_token

type _Query = Callable[..., list[str]]


class StackIndex:
    """The stacks' initial contents and order rules, and a log's `Lookahead`.

    Copies share the contents, the rules and `validate_order`'s cache.
    """

    def __init__(self, rules: Rules, initial_zones: Zones) -> None:
        self.initial_zones = copy_zones(initial_zones)
        self.lookahead: Lookahead
        self._lookahead_results: dict[tuple[_Query, tuple[Hashable, ...]], list[str]] = {}
        self._checks_order = True
        self._problems = {
            stack: problem
            for problem in build_deal_problems(rules)
            for stack in rules.revealed_stacks
            if stack in problem.zones and problem.is_possible
        }
        self._violation_cache: dict[tuple[CardLocation, ...], Violation | None] = {}

    def copy_for_log(self, log: GameLog) -> StackIndex:
        stacks = self.create_recording_copy()
        stacks.lookahead = Lookahead(log)
        return stacks

    def create_recording_copy(self) -> StackIndex:
        """Return a copy that records its own queries, for `has_same_results`."""
        stacks = copy(self)
        stacks._lookahead_results = {}
        return stacks

    def has_same_results(self, other: StackIndex) -> bool:
        """Return whether this index would have answered every query as `other` did."""
        return self._checks_order == other._checks_order and all(
            query(self.lookahead, *arguments) == result
            for (query, arguments), result in other._lookahead_results.items()
        )

    def has_order_check(self, stack: str) -> bool:
        return self._checks_order and stack in self._problems

    def disable_order_checks(self) -> None:
        self._checks_order = False

    def validate_order(self, stack: str, revealed: tuple[CardLocation, ...]) -> Violation | None:
        """Return the violation if no legal setup of `stack` fits the `revealed` cards."""
        if revealed not in self._violation_cache:
            zones = self.initial_zones
            top_cards = [(zone, zones[zone][0]) for zone in self._problems if zones[zone]]
            observations = [
                StackObservation(zone, UNSEEN if is_token(card) else card)
                for zone, card in (*top_cards, *revealed)
            ]
            violation = validate_stack_order(self._problems[stack], observations)
            self._violation_cache[revealed] = violation
        return self._violation_cache[revealed]

    def query_lookahead(self, query: _Query, *arguments: Hashable) -> list[str]:
        """Return the result of `query`, a method of `Lookahead`, and record it."""
        result = self._lookahead_results[query, arguments] = query(self.lookahead, *arguments)
        return result
