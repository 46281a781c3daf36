"""The matcher, which alone assigns a turn's observations to the engine's effects."""

from collections.abc import Hashable, Sequence

from verifier.audit.table.attempt.choice_points import ChoiceScope, Contest, TurnChoicePoints
from verifier.audit.table.attempt.contention import PassedLine
from verifier.audit.table.attempt.expectations import Expectation
from verifier.audit.table.attempt.ranking import MARKER_TYPES, is_likely_match
from verifier.audit.table.attempt.steps import StepCursor
from verifier.audit.table.attempt.window import is_cleanup_line, list_window_events
from verifier.audit.table.turn_events import IndexedEvent
from verifier.engine.game import Game
from verifier.model import events as ev
from verifier.model.events import Event


class _RouteHistory:
    """The lines that the next expectation of one effect and route may not claim."""

    def __init__(self) -> None:
        self.skipped_events: list[IndexedEvent] = []
        """They precede a line that the effect has claimed."""
        self.declined_events: list[IndexedEvent] = []
        """The last expectation, which had `symmetry_key`, could have claimed them and took none."""
        self.symmetry_key: Hashable = None


class EventMatcher:
    """Owns a turn's unmatched observations, and branches over which one meets an expectation.

    The branches are every distinct line in the window that fits, and no line. Those of the current
    action that a branch passes over are added to `contests` once another effect fits them.
    """

    def __init__(
        self,
        game: Game,
        steps: StepCursor,
        choice_points: TurnChoicePoints,
        contests: set[Contest],
        preferred_claims: frozenset[Contest],
    ) -> None:
        self._game = game
        self._steps = steps
        self._choice_points = choice_points
        self._contests = contests
        self._preferred_claims = preferred_claims
        self._declined_claims: dict[int, Contest] = {}
        """By log index, the last expectation that fitted a line and took none by default."""
        self._routes: dict[Hashable, _RouteHistory] = {}
        self._reserved_events: list[IndexedEvent] = []
        self._passed_lines: dict[IndexedEvent, PassedLine] = {}
        self._declined_by_compulsory: list[IndexedEvent] = []
        """The lines that a compulsory effect passed over, which the clean-up may not claim."""
        script = steps.script
        self.unmatched_events: tuple[IndexedEvent, ...] = tuple(
            script.observations + script.late_observations
        )
        self.last_matched_index = 0
        """The highest log index of any matched observation."""

    def claim_observation(self, expectation: Expectation) -> IndexedEvent | None:
        """Branch over the observations that may record `expectation`, and consume the result."""
        indexed_event = self.reserve_observation(expectation)
        if indexed_event is not None:
            self.consume_event(indexed_event)
        return indexed_event

    def reserve_observation(self, expectation: Expectation) -> IndexedEvent | None:
        """Like `claim_observation`, but leave the result to the next expectation that it fits."""
        if not self.unmatched_events:
            return None
        window = list_window_events(self._steps, self.unmatched_events, expectation.context)
        matches = [event for event in window if expectation.predicate(event[0], event[1])]
        if self._declined_by_compulsory:
            matches = [
                event
                for event in matches
                if event not in self._declined_by_compulsory
                or not is_cleanup_line(expectation.context, event[1])
            ]
        if not matches:
            return None
        for indexed_event in matches:
            if indexed_event in self._reserved_events:
                return indexed_event
        chosen = self._choose_in_route(expectation, matches)
        if chosen is not None:
            self._reserved_events.append(chosen)
        return chosen

    def _choose_in_route(
        self, expectation: Expectation, matches: list[IndexedEvent]
    ) -> IndexedEvent | None:
        """Choose among those of `matches` that the effect's earlier choices leave open."""
        if expectation.route is None:
            return self._choose_match(expectation, matches, is_covered=False)
        route = self._routes.setdefault((expectation.context, expectation.route), _RouteHistory())
        key = expectation.symmetry_key
        is_repeat = key is not None and key == route.symmetry_key
        if not is_repeat:
            route.declined_events = []
        route.symmetry_key = key
        closed_events = route.skipped_events + route.declined_events
        matches = [event for event in matches if event not in closed_events]
        chosen = self._choose_match(expectation, matches, is_repeat) if matches else None
        if chosen is None:
            route.declined_events += matches
            # A "nothing" is true of the whole effect, or of no part of it.
            route.skipped_events += [e for e in matches if ev.get_event_card(e[1]) is None]
        else:
            route.skipped_events += matches[: matches.index(chosen)]
        return chosen

    def _choose_match(
        self, expectation: Expectation, matches: list[IndexedEvent], is_covered: bool
    ) -> IndexedEvent | None:
        first, passed_lines = matches[0], self._passed_lines
        self._contests.update(passed_lines[e].contest for e in matches if e in passed_lines)
        is_likely = is_likely_match(
            self._game, self._steps, self.unmatched_events, expectation, first
        )
        if is_likely and (expectation.is_exclusive or self._is_next_refill(expectation, first)):
            return first
        branches: list[IndexedEvent | None] = list(_remove_repeats(matches))
        branches.insert(1 if is_likely else 0, None)
        seat = expectation.context.seat
        is_probed = is_likely and self.is_overdue(first[0])
        contest = _create_contest(first, expectation) if is_probed else None
        scope = ChoiceScope(seat, True, contest, expectation.is_compulsory, is_covered)
        depth = self._choice_points.depth
        preferred_index = 0 if is_likely else self._find_preferred_index(expectation, branches)
        chosen = self._choice_points.choose_branch(branches, scope, False, preferred_index)
        if chosen is None and not is_likely:
            self._declined_claims |= {e[0]: _create_contest(e, expectation) for e in matches}
        for event in matches if chosen is None else matches[: matches.index(chosen)]:
            if self.is_overdue(event[0]):
                was_likely = is_likely or (event in passed_lines and passed_lines[event].was_likely)
                passed_lines[event] = PassedLine(
                    _create_contest(event, expectation), depth, seat, was_likely
                )
                if is_likely and expectation.is_compulsory and not self._steps.is_ending_turn:
                    self._declined_by_compulsory.append(event)
        return chosen

    def _find_preferred_index(
        self, expectation: Expectation, branches: Sequence[IndexedEvent | None]
    ) -> int:
        for index, event in enumerate(branches):
            if event is not None and _create_contest(event, expectation) in self._preferred_claims:
                return index
        return 0

    def list_missed_claims(self, failure_index: int) -> list[Contest]:
        """Return the claims that would have taken the failed line, or another that is overdue."""
        indexes = [failure_index] + [index for index, _ in self.list_overdue_events()]
        return [self._declined_claims[i] for i in indexes if i in self._declined_claims]

    def _is_next_refill(self, expectation: Expectation, indexed_event: IndexedEvent) -> bool:
        """Return whether `indexed_event` is a refill that the notation gives to `expectation`."""
        markers = (event for event in self.unmatched_events if type(event[1]) in MARKER_TYPES)
        is_refill = expectation.is_compulsory and type(indexed_event[1]) is ev.RefillEvent
        return is_refill and indexed_event == next(markers)

    def consume_event(self, indexed_event: IndexedEvent) -> None:
        """Mark `indexed_event`, which must be unmatched, as matched."""
        position = self.unmatched_events.index(indexed_event)
        events = self.unmatched_events
        self.unmatched_events = events[:position] + events[position + 1 :]
        self.last_matched_index = max(self.last_matched_index, indexed_event[0])
        self.cancel_reservation(indexed_event)

    def cancel_reservation(self, indexed_event: IndexedEvent) -> None:
        if indexed_event in self._reserved_events:
            self._reserved_events.remove(indexed_event)

    def discard_event(self, indexed_event: IndexedEvent) -> None:
        """Remove `indexed_event` if it is unmatched, without updating `last_matched_index`."""
        self.unmatched_events = tuple(
            other for other in self.unmatched_events if other != indexed_event
        )

    def discard_overdue_events(self) -> None:
        self.unmatched_events = self.unmatched_events[len(self.list_overdue_events()) :]

    def restore_events(
        self, checkpoint: tuple[IndexedEvent, ...], reserved_events: Sequence[IndexedEvent]
    ) -> None:
        """Return to `checkpoint`, an earlier `unmatched_events`, and reserve `reserved_events`."""
        self.unmatched_events = checkpoint
        self._reserved_events += reserved_events

    def is_overdue(self, index: int) -> bool:
        """Return whether the line at `index` precedes the next action."""
        return index < self._steps.get_next_index()

    def list_overdue_events(self) -> list[IndexedEvent]:
        next_index = self._steps.get_next_index()
        return [event for event in self.unmatched_events if event[0] < next_index]

    def get_first_overdue_event(self) -> IndexedEvent | None:
        overdue_events = self.list_overdue_events()
        return overdue_events[0] if overdue_events else None

    def find_passed_line(self, indexed_event: IndexedEvent) -> PassedLine | None:
        """Return how an effect of its own action passed over `indexed_event`, if one did."""
        return self._passed_lines.get(indexed_event)

    def list_claimed_late_events(self) -> tuple[IndexedEvent, ...]:
        """Return the next turn's observations that the end of this turn has claimed."""
        late_events = self._steps.script.late_observations
        return tuple(event for event in late_events if not self._is_unmatched(event))

    def _is_unmatched(self, indexed_event: IndexedEvent) -> bool:
        index, event = indexed_event
        if ev.is_unnamed_action(event):  # The attempt has given its card a name.
            return any(other_index == index for other_index, _ in self.unmatched_events)
        return indexed_event in self.unmatched_events

    def get_key(self) -> Hashable:
        """Return all that the matching of later actions depends on."""
        events = self.unmatched_events
        return events, tuple(
            e for e in events if e in self._passed_lines or e in self._reserved_events
        )

    def is_after_pending_refill(self, index: int) -> bool:
        """Return whether an unmatched refill precedes the log index `index`."""
        return any(
            type(observation) is ev.RefillEvent and refill_index < index
            for refill_index, observation in self.unmatched_events
        )

    def may_end_without_nemesis(self) -> bool:
        """Return whether the turn may end now with no line for the revealed Nemesis."""
        return self._steps.is_last_action() and not any(
            type(observation) is ev.NemesisEvent for _, observation in self.unmatched_events
        )


def _create_contest(indexed_event: IndexedEvent, expectation: Expectation) -> Contest:
    context = expectation.context
    return indexed_event[0], context.card, context.seat, expectation.route


def _remove_repeats(indexed_events: Sequence[IndexedEvent]) -> list[IndexedEvent]:
    """Return the first of each set of equal lines. Its window closes first, so it dominates."""
    first_events: dict[Event, IndexedEvent] = {}
    for indexed_event in indexed_events:
        first_events.setdefault(indexed_event[1], indexed_event)
    return list(first_events.values())
