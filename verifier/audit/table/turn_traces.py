"""Separates what a table log's lines imply from what the search guessed."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from verifier import limits
from verifier.audit.table.attempt.assumptions import ReadingOptions
from verifier.audit.table.attempt.state import AttemptObserver, TableContext
from verifier.audit.table.auditor import TableAudit
from verifier.audit.table.search_node import SearchNode
from verifier.audit.table.turn_search import TurnSearch
from verifier.audit.turn_trace import TurnTrace
from verifier.engine.compiled_cards import UNLIMITED
from verifier.model.events import UNSEEN, ConcedeEvent, CorrectionEvent, Event, TurnEvent
from verifier.model.zones import ORDERED_ZONES, get_zone_owner
from verifier.solver.constraints import Permutation
from verifier.solver.domains import is_token


def iter_turn_traces(audit: TableAudit) -> Iterator[TurnTrace]:
    """Yield each turn of `audit`, which has no violation, until every seat is ambiguous.

    A seat is ambiguous from the first turn whose own lines allow two outcomes for its piles.
    Later lines never resolve that, so the result for a turn does not depend on later draws.
    A response that directly follows its action is taken to record the first effect that it fits.
    """
    context = audit.context.copy_with_observer(AttemptObserver())
    readings = context.reading_options.allowed_readings
    context.reading_options = ReadingOptions({key: value[:1] for key, value in readings.items()})
    context.has_probes = False
    all_seats = frozenset(range(len(audit.log.header.players)))
    unchecked_index = _find_first_unchecked_index(audit)
    last_indexes = _find_last_turn_indexes(audit.log.events)
    ambiguous_seats = frozenset[int]()
    for node in audit.leaf.get_path()[1:]:
        script = audit.scripts[node.turn_index]
        events = [event for _, event in node.trace]
        is_unchecked = unchecked_index is not None and unchecked_index < script.end_index
        if is_unchecked or CorrectionEvent in map(type, events):
            ambiguous_seats = all_seats
        elif node.has_guesses:
            ambiguous_seats |= _find_ambiguous_seats(audit, context, node, all_seats)
        shuffled_cards = [shuffle.inputs for shuffle in _list_shuffles(node)]
        returning_seats = frozenset(
            s for s, index in last_indexes.items() if index >= script.end_index
        )
        yield TurnTrace(events, shuffled_cards, ambiguous_seats, returning_seats)
        if ambiguous_seats == all_seats:
            return


def _find_first_unchecked_index(audit: TableAudit) -> int | None:
    lines = {
        diagnostic.line
        for diagnostic in audit.result.diagnostics
        if diagnostic.severity == "unchecked"
    }
    indexes = (index for index, line in enumerate(audit.log.lines) if line in lines)
    return next(indexes, None)


def _find_last_turn_indexes(events: Sequence[Event]) -> dict[int, int]:
    """Return, by seat, the index of its last turn. For a seat that concedes it is unlimited."""
    indexes = {e.player: index for index, e in enumerate(events) if type(e) is TurnEvent}
    return indexes | {event.player: UNLIMITED for event in events if type(event) is ConcedeEvent}


def _find_ambiguous_seats(
    audit: TableAudit, context: TableContext, node: SearchNode, seats: frozenset[int]
) -> frozenset[int]:
    """Return the `seats` whose piles differ between `node` and another outcome of its turn."""
    assert node.parent is not None
    script = audit.scripts[node.turn_index]
    search = TurnSearch(context, script, node.parent, (), max_attempts=limits.RETRIES_PER_TRACE)
    outcomes = list(search.iter_outcomes())
    if search.is_limit_reached or not outcomes:
        return seats
    return frozenset(
        seat
        for seat in seats
        if len({_get_pile_key(outcome, seat) for outcome in (node, *outcomes)}) > 1
    )


def _get_pile_key(node: SearchNode, seat: int) -> Hashable:
    """Return the piles and shuffles of `seat` in `node`, with all tokens treated as equal."""
    piles = [
        _hide_tokens(cards, zone in ORDERED_ZONES)
        for zone, cards in node.state.zones.items()
        if get_zone_owner(zone) == seat
    ]
    shuffles = [shuffle for shuffle in _list_shuffles(node) if shuffle.seat == seat]
    return *piles, *(_hide_tokens(shuffle.inputs, is_ordered=False) for shuffle in shuffles)


def _hide_tokens(cards: Iterable[str], is_ordered: bool) -> tuple[str, ...]:
    names = [UNSEEN if is_token(card) else card for card in cards]
    return tuple(names if is_ordered else sorted(names))


def _list_shuffles(node: SearchNode) -> list[Permutation]:
    return [e for e in node.entries if type(e) is Permutation and e.kind == "shuffle"]
