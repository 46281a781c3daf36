"""The use case that lists the possible next cards of each stack, after replaying a log."""

from collections.abc import Iterable
from typing import NamedTuple

from pydantic import Field

from verifier.audit.full.runner import audit_full_log
from verifier.audit.report import ReportModel
from verifier.audit.result import AllowedReadings
from verifier.engine.opening import iter_header_violations
from verifier.engine.rules import Rules
from verifier.engine.setup.constraints import Setup
from verifier.engine.state import GameState
from verifier.errors import InputError
from verifier.model.events import UNSEEN
from verifier.model.game_log import GameLog
from verifier.model.zones import ORDERED_ZONES, format_zone
from verifier.setups.log_observations import SetupObservations
from verifier.setups.next_cards import CardCandidates, find_candidates
from verifier.setups.observations import apply_observations
from verifier.solver.constraints import DomainConstraint, SolverEntry
from verifier.solver.domains import is_token
lazy from verifier.audit.table.reading_search import select_best_audit


class NextCard(ReportModel):
    stack: str
    title: str
    cards: list[str] = Field(description="Every card that can be revealed next.")
    may_be_empty: bool = Field(description="Whether it may have no further card.")
    forced: str | None = Field(description="The card, if only one is possible.")


class Upcoming(ReportModel):
    stacks: list[NextCard]


class _StackProgress(NamedTuple):
    """The opening zones as known so far, and the next card of each stack."""

    known_setup: Setup
    next_cards: dict[str, int | frozenset[str]]
    """By stack: the next card's opening index or, if it arrived later, its possible names."""


def find_upcoming_cards(log: GameLog, allowed_readings: AllowedReadings) -> Upcoming:
    """Return the cards that can be next in each stack of `log`.

    Raises `InputError` if, for example, the revealed cards already make the setup impossible.
    """
    evidence = SetupObservations(log)
    rules = evidence.rules
    problems = (apply_observations(problem, evidence.observations) for problem in evidence.problems)
    if any(iter_header_violations(rules)) or not all(p.is_possible for p in problems):
        raise InputError(
            "the setup is impossible; run `dcverify setup check` to list its conflicts"
        )
    stacks = [
        stack
        for stack, spec in rules.stack_specs.items()
        if stack in ORDERED_ZONES and len({*spec.cards, *spec.fallback_cards}) > 1
    ]
    if log.header.detail == "full":
        progress = _compute_full_log_progress(evidence, allowed_readings, stacks)
    else:
        progress = _compute_table_log_progress(evidence, allowed_readings, stacks)
    open_zones = set(stacks) - log.header.setup.keys()
    results = []
    for stack, next_card in progress.next_cards.items():
        if isinstance(next_card, frozenset):
            candidates = CardCandidates(sorted(next_card), may_be_empty=not next_card)
        else:
            candidates = find_candidates(rules, progress.known_setup, open_zones, stack, next_card)
        results.append(_build_next_card(stack, candidates))
    return Upcoming(stacks=results)


def _build_next_card(stack: str, candidates: CardCandidates) -> NextCard:
    cards, may_be_empty = candidates
    return NextCard(
        stack=stack,
        title=format_zone(stack, ()),
        cards=cards,
        may_be_empty=may_be_empty,
        forced=cards[0] if len(cards) == 1 and not may_be_empty else None,
    )


def _find_next_card(rules: Rules, state: GameState, stack: str) -> str | None:
    """Return the top face-down card of `stack`, or None if it has none."""
    cards = state.zones[stack]
    index = 1 if stack in rules.list_face_up_stacks(state) else 0
    return cards[index] if index < len(cards) else None


def _compute_full_log_progress(
    evidence: SetupObservations, allowed_readings: AllowedReadings, stacks: list[str]
) -> _StackProgress:
    game = audit_full_log(evidence.log, allowed_readings).game
    assert game is not None
    known_setup = dict(evidence.log.header.setup)
    next_cards: dict[str, int | frozenset[str]] = {}
    for stack in stacks:
        if not known_setup.get(stack):
            inferred_cards = game.rules.header.setup.get(stack, ())
            known_setup[stack] = tuple(card for card in inferred_cards if card != UNSEEN)
        card = _find_next_card(evidence.rules, game.state, stack)
        if card is None:
            next_cards[stack] = frozenset()
        elif card == UNSEEN:
            next_cards[stack] = len(known_setup[stack])
        else:
            next_cards[stack] = frozenset([card])
    return _StackProgress(known_setup, next_cards)


def _compute_table_log_progress(
    evidence: SetupObservations, allowed_readings: AllowedReadings, stacks: list[str]
) -> _StackProgress:
    """Compute progress from logged facts only, ignoring the audit's guesses."""
    leaf = select_best_audit(evidence.log, allowed_readings).require_complete_audit().leaf
    path = leaf.get_path()
    names = _collect_logged_names(entry for node in path for entry in node.entries)
    opening_zones = path[0].state.zones
    logged_setup = evidence.log.header.setup
    known_setup = dict(logged_setup)
    next_cards: dict[str, int | frozenset[str]] = {}
    for stack in stacks:
        card = _find_next_card(evidence.rules, leaf.state, stack)
        index = 0
        if card is None:
            next_cards[stack] = frozenset()
        elif is_token(card) and card in opening_zones[stack] and card not in names:
            index = next_cards[stack] = opening_zones[stack].index(card)
        else:
            next_cards[stack] = leaf.domain_store.get_domain(card)
        for zone in evidence.rules.stack_specs[stack].zones:
            cards = [names.get(c, UNSEEN) if is_token(c) else c for c in opening_zones[zone]]
            is_size_guessed = zone == stack and zone not in logged_setup
            known_setup[zone] = tuple(cards[:index] if is_size_guessed else cards)
    return _StackProgress(known_setup, next_cards)


def _collect_logged_names(entries: Iterable[SolverEntry]) -> dict[str, str]:
    """Return the name of each token that the log identifies."""
    constraints = (entry for entry in entries if type(entry) is DomainConstraint)
    return {
        constraint.token: min(constraint.names)
        for constraint in constraints
        if len(constraint.names) == 1 and not constraint.provenance.is_guessed
    }
