"""Orders the candidate edits for a violation.

An edit's cost is that of its position, which grows with the distance from the violation, plus that
of its kind. The costs only order the search, and were tuned with `tests/benchmarks/slips.py`.
"""

import heapq
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import count

from verifier.audit.table.repair.edits import Edit, RatedEdit, Statement
from verifier.audit.table.repair.evidence import SlipEvidence
from verifier.audit.table.repair.insertions import iter_insertions
from verifier.audit.table.repair.replacements import iter_replacements
from verifier.model import events as ev

_MIN_KIND_COST = -3.0
_MAX_LATER_STATEMENT_COUNT = 4
_MAX_COST = 9.0
_CUMULATIVE_RULES = frozenset({"card-not-there", "score"})
"""The rules that a slip in any earlier turn of a player may seem to break."""


def iter_candidates(
    evidence: SlipEvidence, statements: Sequence[Statement], min_position: int
) -> Iterator[RatedEdit]:
    """Yield the edits of the statements from `min_position` on, the cheapest first."""
    queue: list[tuple[float, int, Edit]] = []
    sequence_numbers = count()

    def pop_edits(max_cost: float) -> Iterator[RatedEdit]:
        while queue and queue[0][0] <= max_cost:
            cost, _, edit = heapq.heappop(queue)
            yield cost, edit

    for position_cost, position in sorted(_rate_positions(evidence, statements, min_position)):
        if position_cost + _MIN_KIND_COST > _MAX_COST:
            break
        yield from pop_edits(position_cost + _MIN_KIND_COST)
        for iter_edits in (iter_replacements, iter_insertions):
            for cost, edit in iter_edits(evidence, statements, position):
                heapq.heappush(queue, (position_cost + cost, next(sequence_numbers), edit))
    yield from pop_edits(_MAX_COST)


def _rate_positions(
    evidence: SlipEvidence, statements: Sequence[Statement], min_position: int
) -> Iterator[tuple[float, int]]:
    """Yield the cost and the index of each statement at or before which the slip may lie."""
    failed_position = bisect_right(statements, evidence.failure_index, key=lambda s: s.start) - 1
    end_position = min(len(statements), failed_position + 1 + _MAX_LATER_STATEMENT_COUNT)
    for position in range(max(min_position, failed_position), end_position):
        yield 1.5 * (position - failed_position), position
    round_cost = 0.5 if evidence.violation.rule in _CUMULATIVE_RULES else 3.0
    failed_event = evidence.failed_event
    is_card_taken = isinstance(failed_event, ev.PurchaseEvent | ev.GainEvent)
    is_lineup_in_question = is_card_taken and evidence.names_failed_card(failed_event)
    mention_count = 0
    for position in reversed(range(min_position, failed_position)):
        statement = statements[position]
        turn_distance = evidence.failure_turn - evidence.find_turn(statement.start)
        round_distance = turn_distance / len(evidence.game.seats)
        costs = []
        if turn_distance <= 1:
            distance = min(failed_position - position, 6)
            costs.append(0.5 + 0.5 * distance + 1.5 * max(0, turn_distance))
        if _involves_seat(statement, evidence.seat):
            costs.append(round_distance * round_cost + 3.0)
        if any(map(evidence.names_failed_card, statement.events)):
            mention_count += 1
            costs.append(2.5 + 0.75 * mention_count)
        if is_lineup_in_question and any(map(evidence.is_idle_refill, statement.indexes)):
            costs.append(2.0)
        if costs:
            yield min(costs), position


def _involves_seat(statement: Statement, seat: int | None) -> bool:
    return seat in (statement.active_seat, getattr(statement.events[0], "player", None))
