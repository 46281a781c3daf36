"""A partly known setup as independent constraint problems.

A problem is decided by evaluation if possible, then by sampling, and only then by Z3.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from verifier.engine.opening import build_all_stack_specs, iter_constraints
from verifier.engine.rules import HAND_SIZE, LINEUP_SIZE, Rules
from verifier.engine.setup.constraints import (
    Constraint,
    ConstraintGroups,
    FrozenSetup,
    OrderedBefore,
    SameSize,
    Setup,
    SubsetOf,
)
from verifier.engine.setup.stack_specs import StackSpec
from verifier.model.events import UNSEEN
from verifier.model.zones import get_zone_kind
from verifier.setups.facts import PositionFact, SetupClause, SetupFact, SizeFact
from verifier.setups.sampling import fill_unseen_cards
from verifier.setups.smt_encoding import SetupEncoding
from verifier.setups.smt_solver import SetupSolver

_FIXED_PILE_SIZES = frozendict(hand=HAND_SIZE, lineup=LINEUP_SIZE)
_SAMPLE_ATTEMPTS = 4
_LAYOUT_CACHE_SIZE = 64


@dataclass(frozen=True)
class SetupProblem:
    """Constraints that share zones, and those zones' known cards.

    A zone in `open_zones` may have more cards than are listed.
    """

    rules: Rules
    constraints: tuple[Constraint, ...]
    stack_specs: tuple[StackSpec, ...]
    zones: dict[str, Sequence[str]]
    open_zones: frozenset[str]
    logged_zones: frozenset[str]

    def copy_with_top_cards(self, zone: str, cards: Sequence[str]) -> SetupProblem:
        """Return this problem with `cards` observed as the top of `zone`. Known cards remain."""
        pile = [*self.zones[zone], *cards[len(self.zones[zone]) :]]
        for index, card in enumerate(cards):
            if pile[index] == UNSEEN:
                pile[index] = card
        return replace(
            self, zones=self.zones | {zone: pile}, logged_zones=self.logged_zones | {zone}
        )

    def is_equivalent_to(self, other: SetupProblem) -> bool:
        """Return whether `other` has the same cards and rules. Constraints compare by sentence."""
        return (
            self.zones == other.zones
            and self.stack_specs == other.stack_specs
            and [c.sentence for c in self.constraints] == [c.sentence for c in other.constraints]
        )

    @property
    def has_equal_size_stacks(self) -> bool:
        """Whether its stacks must have the same size."""
        return any(type(constraint.formula) is SameSize for constraint in self.constraints)

    def is_ordered(self, zone: str) -> bool:
        """Return whether a constraint restricts the order of the cards in `zone`."""
        formulas = (constraint.formula for constraint in self.constraints)
        return any(type(formula) is OrderedBefore and zone in formula.zones for formula in formulas)

    def is_fully_known(self, zones: Collection[str]) -> bool:
        return not any(zone in self.open_zones or UNSEEN in self.zones[zone] for zone in zones)

    def iter_definite_violations(self) -> Iterator[tuple[Constraint, str, tuple[str, ...]]]:
        """Yield (constraint, description, cards) for each violation independent of unseen cards."""
        known_zones = {zone for zone in self.zones if self.is_fully_known([zone])}
        visible_cards = {
            zone: cards if zone in known_zones else [card for card in cards if card != UNSEEN]
            for zone, cards in self.zones.items()
        }
        for constraint in self.constraints:
            formula = constraint.formula
            is_decided = type(formula) is SubsetOf or known_zones.issuperset(formula.zones)
            if is_decided and (violation := formula.find_violation(visible_cards)):
                yield constraint, *violation

    @property
    def is_possible(self) -> bool:
        return self.find_completion() is not None

    def find_completion(self) -> Setup | None:
        """Return the zones with every card named legally, or None if that is impossible."""
        if any(self.iter_definite_violations()):
            return None
        if self.is_fully_known(self.zones):
            return self.zones
        sample = self._sampled_solution
        return self.solver.find_solution(self.facts) if sample is None else sample

    def find_core(self) -> list[SetupClause]:
        """Return a minimal unsatisfiable set of constraints and facts; empty if there is none."""
        return self.solver.find_minimal_core() if self._sampled_solution is None else []

    @cached_property
    def facts(self) -> list[SetupFact]:
        """The sizes and known cards of the zones that are logged or known to be empty."""
        facts: list[SetupFact] = []
        for zone, cards in self.zones.items():
            is_open = zone in self.open_zones
            if zone not in self.logged_zones and (cards or is_open):
                continue
            if not is_open or UNSEEN in cards[-1:]:
                facts.append(SizeFact(zone, len(cards), is_exact=not is_open))
            facts += [PositionFact(zone, i, card) for i, card in enumerate(cards) if card != UNSEEN]
        return facts

    @cached_property
    def solver(self) -> SetupSolver:
        placeholder_cards = self.rules.compiled_catalog.catalog.placeholder_cards
        return SetupSolver(SetupEncoding(self.constraints, self.facts, placeholder_cards))

    @cached_property
    def _sampled_solution(self) -> Setup | None:
        """A solution found by sampling, or None. Shared across games if no card is known."""
        is_unknown = self.open_zones == self.zones.keys() and not any(self.zones.values())
        shared_specs = self.rules.stack_specs.values()
        if not (is_unknown and any(self.constraints == spec.constraints for spec in shared_specs)):
            return self._find_valid_sample()
        cache = self.rules.compiled_catalog.sampled_solution_cache
        if (key := self.constraints[0]) not in cache:
            cache[key] = self._find_valid_sample()
        return cache[key]

    def _find_valid_sample(self) -> FrozenSetup | None:
        random = Random(0)
        for attempt in range(_SAMPLE_ATTEMPTS):
            zones = self._sample_completion(attempt, random)
            if zones and satisfies_constraints(self.constraints, zones):
                return zones
        return None

    def _sample_completion(self, attempt: int, random: Random) -> FrozenSetup | None:
        """Sample each stack's unseen cards. An open stack gets `attempt` additional cards."""
        catalog = self.rules.compiled_catalog.catalog
        zones = {zone: list(cards) for zone, cards in self.zones.items()}
        previous_size = 0
        for spec in self.stack_specs:
            min_size = sum(len(zones[zone]) for zone in spec.zones) - len(spec.foreign_cards)
            if not self.open_zones.isdisjoint(spec.zones):
                min_size += attempt
            if self.has_equal_size_stacks:
                min_size = max(min_size, previous_size)
            size = fill_unseen_cards(
                zones,
                spec,
                catalog,
                random,
                min_size=min_size,
                is_open=spec.zones[0] in self.open_zones,
                use_default_counts=attempt == 0,
            )
            if size is None:
                return None
            previous_size = size
        if any(UNSEEN in cards for cards in zones.values()):
            return None
        return frozendict({zone: tuple(cards) for zone, cards in zones.items()})


def satisfies_constraints(constraints: Sequence[Constraint], zones: Setup) -> bool:
    return not any(constraint.formula.find_violation(zones) for constraint in constraints)


def build_deal_problems(rules: Rules) -> list[SetupProblem]:
    """Return the problems of the header's setup; none for a position or for invalid sets."""
    if rules.header.position:
        return []
    if any(violation.zone == "sets" for violation in rules.iter_setup_violations()):
        return []
    return build_problems(rules, rules.header.setup)


def build_problems(
    rules: Rules, logged_setup: Setup, open_zones: Collection[str] = ()
) -> list[SetupProblem]:
    """Split `logged_setup` into independent problems.

    A stack that it omits is unseen and may have any size. `open_zones` may have unlisted cards.
    """
    stack_specs, groups = _get_layout(rules, logged_setup)
    default_zones = rules.get_default_zones(logged_setup)
    all_open_zones = frozenset(open_zones).union(stack_specs.keys() - logged_setup.keys())

    def get_known_cards(zone: str) -> Sequence[str]:
        if zone in logged_setup:
            return logged_setup[zone]
        return default_zones.get(zone) or [UNSEEN] * _FIXED_PILE_SIZES.get(get_zone_kind(zone), 0)

    return [
        SetupProblem(
            rules,
            constraints,
            stack_specs=tuple(spec for stack, spec in stack_specs.items() if stack in zones),
            zones={zone: get_known_cards(zone) for zone in sorted(zones)},
            open_zones=zones & all_open_zones,
            logged_zones=frozenset(logged_setup),
        )
        for zones, constraints in groups.items()
    ]


def _get_layout(
    rules: Rules, logged_setup: Setup
) -> tuple[frozendict[str, StackSpec], ConstraintGroups]:
    """Return the stack specifications and constraint groups, cached per table configuration."""
    header = rules.header
    cache = rules.compiled_catalog.layout_cache
    settings = header.mode, *header.options
    key = settings, *header.player_names, header.detail, header.position, frozenset(logged_setup)
    if (layout := cache.get(key)) is None:
        if len(cache) >= _LAYOUT_CACHE_SIZE:
            cache.clear()
        groups = _group_constraints(list(iter_constraints(rules, logged_setup)))
        layout = cache[key] = build_all_stack_specs(rules), groups
    return layout


def _group_constraints(constraints: list[Constraint]) -> ConstraintGroups:
    """Partition `constraints` into groups that share no zone."""
    group_by_zone: dict[str, frozenset[str]] = {}
    for zones in {constraint.formula.zones for constraint in constraints}:
        merged_zones = frozenset(zones).union(*(group_by_zone.get(zone, ()) for zone in zones))
        group_by_zone |= dict.fromkeys(merged_zones, merged_zones)
    groups: dict[frozenset[str], list[Constraint]] = {}
    for constraint in constraints:
        groups.setdefault(group_by_zone[constraint.formula.zones[0]], []).append(constraint)
    return frozendict({zones: tuple(group) for zones, group in groups.items()})
