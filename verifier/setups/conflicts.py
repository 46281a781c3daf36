"""Finds the minimal sets of rules and facts that make a setup impossible."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from verifier.engine.setup.constraints import Constraint, CountIn, SubsetOf, SupersetOf
from verifier.engine.setup.stack_specs import MAX_LISTED_CARDS
from verifier.formatting import capitalize_zone_title, format_card_count, format_card_list
from verifier.model.zones import format_zone
from verifier.setups.facts import PositionFact, SetupFact, SizeFact
from verifier.setups.observations import StackObservation, apply_observations
from verifier.setups.problem import SetupProblem
from verifier.setups.violations import ConflictingSetup, ImpossibleStackCard


@dataclass(frozen=True)
class SetupConflict:
    """A minimal set of `constraints` and facts of `problem` that is unsatisfiable."""

    problem: SetupProblem
    constraints: Sequence[Constraint]
    fact_sentences: tuple[str, ...]
    cards: tuple[str, ...]
    zone: str
    """The zone to which the conflict is attributed."""
    observation: StackObservation | None = None
    """The first impossible observation, or None if the header alone is impossible."""

    def format_constraint(self, constraint: Constraint) -> str:
        """Return the sentence of `constraint`, with any copy limits for this conflict's cards."""
        max_counts = constraint.formula.cards if type(constraint.formula) is SubsetOf else ()
        if len(max_counts) <= MAX_LISTED_CARDS or not 0 < len(self.cards) <= MAX_LISTED_CARDS:
            return constraint.sentence
        limits = (f"{Counter(max_counts)[card] or 'no'} {card}" for card in self.cards)
        return f"{constraint.sentence.removesuffix('.')}: {', '.join(limits)}."

    @property
    def violation(self) -> ConflictingSetup:
        """The conflict as a violation of its most specific constraint."""
        return ConflictingSetup(
            rule=self.constraints[0].rule,
            summary=self.constraints[0].summary,
            rule_sentences=tuple(map(self.format_constraint, self.constraints)),
            fact_sentences=self.fact_sentences,
            cards=self.cards,
            zone=self.zone,
        )


def find_conflicts(
    problem: SetupProblem, observations: Sequence[StackObservation] = ()
) -> list[SetupConflict]:
    """Return the conflicts of `problem`, or else those of the first impossible observation.

    The list is empty if a legal setup fits `observations`. Raises `BudgetExceeded` if the solver
    exceeds its step limit.
    """
    if conflicts := list(_iter_conflicts(problem)):
        return conflicts
    if not (prefix := _find_impossible_prefix(problem, observations)):
        return []
    return [
        replace(conflict, observation=prefix[-1])
        for conflict in _iter_conflicts(apply_observations(problem, prefix))
    ]


def validate_stack_order(
    problem: SetupProblem, observations: Sequence[StackObservation]
) -> ImpossibleStackCard | None:
    """Return a violation for the last of `observations` if no legal setup fits them all."""
    conflicts = find_conflicts(apply_observations(problem, observations))
    return ImpossibleStackCard(observations[-1].card, conflicts[0].violation) if conflicts else None


def _find_impossible_prefix(
    problem: SetupProblem, all_observations: Sequence[StackObservation]
) -> list[StackObservation]:
    """Return the shortest unsatisfiable prefix of the observations of `problem`; empty if none."""
    observations = [entry for entry in all_observations if entry.stack in problem.zones]

    def is_impossible(length: int) -> bool:
        return not apply_observations(problem, observations[:length]).is_possible

    if not (observations and is_impossible(len(observations))):
        return []
    return observations[: bisect_left(range(len(observations)), True, key=is_impossible)]


def _iter_conflicts(problem: SetupProblem) -> Iterator[SetupConflict]:
    """Yield the conflicts that evaluation finds, or else one from the solver."""
    if conflicts := list(_iter_evaluated_conflicts(problem)):
        yield from conflicts
    elif not problem.is_fully_known(problem.zones) and (core := problem.find_core()):
        constraints = [clause for clause in core if isinstance(clause, Constraint)]
        constraints.sort(key=_compute_generality)
        facts = [clause for clause in core if not isinstance(clause, Constraint)]
        cards = dict.fromkeys(fact.card for fact in reversed(facts) if type(fact) is PositionFact)
        zone = facts[-1].zone if facts else constraints[0].formula.zones[0]
        sentences = tuple(describe_facts(problem, facts))
        yield SetupConflict(problem, constraints, sentences, tuple(cards), zone)


def _iter_evaluated_conflicts(problem: SetupProblem) -> Iterator[SetupConflict]:
    """Yield one conflict for each stack whose known cards violate a constraint."""
    reported_zones: set[str] = set()
    violations = list(problem.iter_definite_violations())
    for constraint, description, cards in violations:
        if reported_zones.isdisjoint(constraint.formula.zones):
            zone = _select_conflict_zone(problem, constraint, cards)
            for other, missing_description, missing_cards in violations:
                is_same_stack = other is not constraint and other.subject == constraint.subject
                if is_same_stack and type(other.formula) is SupersetOf:
                    description += f", and {missing_description}"
                    cards += missing_cards
            sentence = f"{constraint.subject} {description}."
            yield SetupConflict(problem, [constraint], (sentence,), cards, zone)
        reported_zones.update(constraint.formula.zones)


def _select_conflict_zone(
    problem: SetupProblem, constraint: Constraint, cards: Sequence[str]
) -> str:
    """Return the last zone of `constraint`, preferring one with any of `cards`, or a logged one."""
    zones = constraint.formula.zones
    containing_zones = [zone for zone in zones if not set(cards).isdisjoint(problem.zones[zone])]
    logged_zones = [zone for zone in zones if zone in problem.logged_zones]
    return (containing_zones or logged_zones or zones)[-1]


def _compute_generality(constraint: Constraint) -> int:
    """Return a sort key: constraints on specific cards, then on all cards, then on sizes."""
    match constraint.formula:
        case CountIn(zones, None):
            return 3 if len(zones) == 1 else 2
        case SubsetOf() | SupersetOf():
            return 1
    return 0


def describe_facts(problem: SetupProblem, facts: Sequence[SetupFact]) -> Iterator[str]:
    """Yield a sentence for each of `facts`, or one for all the cards of an unordered zone."""
    for zone in dict.fromkeys(fact.zone for fact in facts):
        title = format_zone(zone, problem.rules.header.player_names)
        subject = capitalize_zone_title(title)
        zone_facts = [fact for fact in facts if fact.zone == zone]
        for fact in zone_facts:
            if isinstance(fact, SizeFact):
                qualifier = "" if fact.is_exact else "at least "
                yield f"{subject} has {qualifier}{format_card_count(fact.size)}."
        position_facts = [fact for fact in zone_facts if isinstance(fact, PositionFact)]
        if problem.is_ordered(zone):
            for fact in position_facts:
                yield f"{fact.card} is card {fact.position + 1} of {title}."
        elif position_facts:
            yield f"{subject} holds {format_card_list(fact.card for fact in position_facts)}."
