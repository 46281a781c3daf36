"""Checks a table log's claimed scores."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from verifier.audit import claims
from verifier.audit.table.attempt.state import TableContext
from verifier.audit.table.driver.connection import load_position
from verifier.audit.table.failures import AttemptFailure, DependencyKey, Ownership, Scoring
from verifier.audit.table.search_node import SearchNode
from verifier.audit.table.trace_events import RedealEvent
from verifier.audit.table.turn_events import TurnScript
from verifier.audit.table.violations import ImpossibleScore
from verifier.engine import scoring, tokens
from verifier.engine.game import Game
from verifier.model.events import ResultEvent
from verifier.model.zones import get_zone_owner
from verifier.solver.count_encoding import format_integer
from verifier.solver.domains import get_token_owner, is_token
from verifier.solver.score_encoding import encode_score
from verifier.solver.shuffle_solver import ShuffleSolver


def check_scores(
    context: TableContext, scripts: Sequence[TurnScript], leaf: SearchNode, solver: ShuffleSolver
) -> tuple[dict[str, str] | None, AttemptFailure | None]:
    """Return an assignment that gives the claimed scores, or the failure if none does."""
    recovery = context.recovery
    assignment = solver.find_assignment(leaf.list_path_entries())
    assert assignment is not None
    claim = _find_score_claim(scripts)
    if claim is None or context.game.header.ended == "forfeit" or recovery.forced_events:
        return assignment, None
    index, claimed_scores = claim
    game = load_position(context, leaf)
    holdings = {
        seat: scoring.count_owned_cards(game, seat)
        for seat in range(len(game.seats))
        if (index, "score", seat) not in recovery.reported_failures
        and not scoring.find_unscorable_cards(game, seat)
    }
    required_scores: dict[int, int] = {}
    for seat in holdings:
        required_scores[seat] = claimed_scores[seat]
        if compute_assigned_scores(game, leaf, assignment)[seat] == claimed_scores[seat]:
            continue
        new_assignment = None
        if not is_ownership_determined(leaf, seat):
            new_assignment = _solve_scores(game, leaf, solver, holdings, required_scores)
        if new_assignment is None:
            return None, _create_score_failure(game, leaf, seat, index, claimed_scores[seat])
        assignment = new_assignment
    return assignment, None


def _find_score_claim(scripts: Sequence[TurnScript]) -> tuple[int, tuple[int, ...]] | None:
    """Return the log index and the scores of the first result that has scores."""
    for script in scripts:
        for index, step in script.steps:
            if isinstance(step, ResultEvent) and step.scores:
                return index, step.scores
    return None


def _solve_scores(
    game: Game,
    leaf: SearchNode,
    solver: ShuffleSolver,
    holdings: Mapping[int, Mapping[str, int]],
    required_scores: Mapping[int, int],
) -> dict[str, str] | None:
    """Return an assignment under which each seat's `holdings` give its required score, or None."""
    groups = {
        card: f"seat {seat}" for seat, cards in holdings.items() for card in cards if is_token(card)
    }
    encoding = solver.encode_entries(leaf.list_path_entries(), groups)
    for seat, score in required_scores.items():
        known_counts = Counter({c: n for c, n in holdings[seat].items() if not is_token(c)})
        unseen_counts = encoding.incoming_counts.get(f"seat {seat}", {})
        excluded_counts = Counter[str]()
        if not leaf.state.includes_sealed_in_counts:
            excluded_counts.update(leaf.state.zones[game.seats[seat].score])
        catalog = game.compiled_catalog.catalog
        term = encode_score(known_counts, unseen_counts, excluded_counts, catalog)
        card_points = score - tokens.get_vp_tokens(game.state, seat)
        encoding.assertions.append(f"(= {term} {format_integer(card_points)})")
    return solver.solve_encoding(encoding)


def _create_score_failure(
    game: Game, leaf: SearchNode, seat: int, index: int, claimed_score: int
) -> AttemptFailure:
    violation = claims.create_score_violation(game, seat, claimed_score)
    dependencies: set[DependencyKey] = {Scoring.SEALED_COUNTS}
    has_tokens = any(tokens.VP_TOKENS.get_value(node.state) for node in leaf.get_path())
    if has_tokens:  # An unlogged choice of any player may have moved a token.
        dependencies.update([None, *range(len(game.seats))])
    if is_ownership_determined(leaf, seat):
        dependencies.add(Ownership(seat))
        if any(seat in node.inferred_seats for node in leaf.get_path()):
            dependencies.add(seat)
    else:
        violation = ImpossibleScore(game.seats[seat].name, claimed_score, violation.required)
        dependencies.update([None, *range(len(game.seats))])
    return AttemptFailure(violation, index, leaf.state.turn_number, seat, frozenset(dependencies))


def compute_assigned_scores(game: Game, leaf: SearchNode, assignment: dict[str, str]) -> list[int]:
    """Restore `game` to `leaf` with `assignment` applied, and return the scores."""
    zones = {
        zone: [assignment.get(card, card) for card in cards]
        for zone, cards in leaf.state.zones.items()
    }
    game.restore_state(leaf.state.copy_with_zones(zones))
    return [scoring.compute_score(game, seat) for seat in range(len(game.seats))]


def iter_undetermined_seats(leaf: SearchNode) -> Iterator[set[int | None]]:
    """Yield, for each node of the path to `leaf`, the seats that got or lost an unnamed card."""
    root, *nodes = leaf.get_path()
    permanent_seats = {
        get_zone_owner(zone)
        for zone, cards in root.state.zones.items()
        for card in cards
        if is_token(card) and get_token_owner(card) != get_zone_owner(zone)
    }
    yield set(permanent_seats)
    seats_by_token: dict[str, set[int | None]] = {}
    named_tokens: set[str] = set()
    for node in nodes:
        named_tokens.update([constraint.token for constraint in node.naming_constraints])
        for event in node.unseen_transfers:
            if isinstance(event, RedealEvent):
                permanent_seats.update(get_zone_owner(hand) for hand, _ in event.given)
            else:
                seats = get_zone_owner(event.source), get_zone_owner(event.to)
                seats_by_token.setdefault(event.card, set()).update(seats)
        for token in seats_by_token.keys() & named_tokens:
            del seats_by_token[token]
        yield permanent_seats.union(*seats_by_token.values())


def is_ownership_determined(leaf: SearchNode, seat: int) -> bool:
    """Return whether every card that `seat` got or lost on the path to `leaf` is named."""
    *_, undetermined_seats = iter_undetermined_seats(leaf)
    return seat not in undetermined_seats
