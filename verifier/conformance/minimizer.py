"""Minimize a log to a position and the fewest actions that reproduce a finding."""

from collections.abc import Callable, Iterator, Sequence
from copy import replace
from itertools import islice
from typing import NamedTuple

from verifier.audit.baseline import FindingKind, get_finding_kind
from verifier.audit.full.zone_tracker import ZoneTracker
from verifier.audit.report import Finding
from verifier.conformance.positions import build_position_header
from verifier.errors import InputError
from verifier.logs.formats import write_log
from verifier.model.actions import LoggedAction, split_actions
from verifier.model.events import (
    CorrectionEvent,
    EndTurnEvent,
    Event,
    Header,
    MoveEvent,
    PowerEvent,
    ResultEvent,
    TurnEvent,
)
from verifier.model.game_log import GameLog
from verifier.model.undo import apply_undos
from verifier.model.zones import ORDERED_ZONES, list_zones
from verifier.services.auditor import Auditor

_LOOKBACK_TURN_COUNTS = (1, 2, 3, 6, 12)


class DraftLog(NamedTuple):
    """A candidate for the minimized log."""

    header: Header
    events: list[Event]


def reproduce(log: GameLog, finding: Finding, auditor: Auditor) -> str:
    """Return a small log in the notation with a finding of the same kind as `finding`.

    In the worst case it is the whole of `log`.
    """
    header, events = _LogMinimizer(apply_undos(log), finding, auditor).minimize_log()
    header = replace(header, meta={"label": _format_label(log, finding)})
    return write_log(GameLog.from_events(header, log.catalog, events), "dclog")


def _format_label(log: GameLog, finding: Finding) -> str:
    _, rule, card, summary = get_finding_kind(finding)
    description = ", ".join(part for part in (rule, card, summary) if part)
    return f"{description} (cut from line {finding.line} of {log.source})"


class _LogMinimizer:
    """Searches for a small log that reproduces one finding."""

    def __init__(self, log: GameLog, finding: Finding, auditor: Auditor) -> None:
        self.log = log
        self.auditor = auditor
        self.target_kind = get_finding_kind(finding)
        self.original_kinds = _collect_kinds(self._list_findings(log))
        actions = split_actions(log)
        self.actions = [a for a in actions if log.lines[a.start] <= (finding.line or 0)]
        """The actions up to the line of the finding."""
        self.closing_events = _list_closing_events(self.actions, actions[len(self.actions) :])

    def minimize_log(self) -> DraftLog:
        turn_indexes = _list_turn_indexes(self.actions)
        for turn_count in _LOOKBACK_TURN_COUNTS:
            if turn_count > len(turn_indexes):
                break
            if draft := self._build_position_draft(self.actions[turn_indexes[-turn_count] :]):
                return self._trim_draft(draft)
        draft = self._build_draft(self.log.header, self.actions)
        if self._audit_draft(draft):
            return self._trim_draft(draft)
        return DraftLog(self.log.header, self.log.events)

    def _build_draft(self, header: Header, actions: Sequence[LoggedAction]) -> DraftLog:
        return DraftLog(header, self._collect_events(actions) + self.closing_events)

    def _build_position_draft(self, actions: list[LoggedAction]) -> DraftLog | None:
        """Return a draft that starts from the position before `actions`, with the fewest of them.

        Return None if that does not reproduce the finding, or adds a new kind of finding.
        """
        prior_log = replace(self.log, events=self.log.events[: actions[0].start])
        try:
            table = self.auditor.moves(prior_log).table
        except InputError:
            return None
        if table.power is None:
            return None
        header = build_position_header(self.log.header, table)
        draft = self._build_draft(header, actions)
        findings = self._audit_draft(draft)
        non_header_findings = [finding for finding in findings if finding.line != 1]
        if not findings or not _collect_kinds(non_header_findings) <= self.original_kinds:
            return None
        if header.detail != "full" or len(_list_turn_indexes(actions)) > 1:
            return draft
        return self._remove_actions(draft, actions, _collect_kinds(findings))

    def _remove_actions(
        self, draft: DraftLog, actions: list[LoggedAction], allowed_kinds: set[FindingKind]
    ) -> DraftLog:
        """Remove from `draft`, which is the one turn `actions`, what the finding does not need."""
        header = draft.header
        powers = self._compute_powers(header, actions)
        removed_indexes: set[int] = set()
        for indexes in _iter_action_removals(len(actions)):
            if indexes <= removed_indexes:
                continue
            candidate = self._build_reduced_draft(
                header, actions, removed_indexes | indexes, powers
            )
            findings = self._audit_draft(candidate)
            if findings and _collect_kinds(findings) <= allowed_kinds:
                draft = candidate
                removed_indexes |= indexes
        return draft

    def _compute_powers(self, header: Header, actions: Sequence[LoggedAction]) -> list[int]:
        """Return the Power after each of `actions` except the last."""
        prefixes = (self._collect_events(actions[: index + 1]) for index in range(len(actions) - 1))
        logs = (GameLog.from_events(header, self.log.catalog, events) for events in prefixes)
        return [self.auditor.moves(log).table.power or 0 for log in logs]

    def _build_reduced_draft(
        self,
        header: Header,
        actions: list[LoggedAction],
        removed_indexes: set[int],
        powers: list[int],
    ) -> DraftLog:
        """Return a draft of `actions` without those at `removed_indexes`.

        Their moves are applied to the setup, and a correction grants their Power.
        """
        zones = {zone: [*header.setup.get(zone, ())] for zone in list_zones(len(header.players))}
        tracker = ZoneTracker(self.log, zones)
        events: list[Event] = []
        power = 0
        for index, action in enumerate(actions):
            if index in removed_indexes:
                tracker.apply_action(action)
                continue
            if index > 0 and powers[index - 1] != power:
                events.append(CorrectionEvent(power=powers[index - 1]))
            events += self._collect_events([action])
            if index < len(powers):
                power = powers[index]
        setup = {
            zone: tuple(cards) for zone, cards in zones.items() if cards or zone in header.setup
        }
        return DraftLog(replace(header, setup=frozendict(setup)), events + self.closing_events)

    def _trim_draft(self, draft: DraftLog) -> DraftLog:
        """Remove each element whose removal adds no finding and keeps the target's message."""
        original_findings = self._audit_draft(draft)
        allowed_kinds = _collect_kinds(original_findings)
        expected_message = self._find_target_message(original_findings)

        def is_equivalent(candidate: DraftLog) -> bool:
            findings = self._audit_draft(candidate)
            has_same_message = self._find_target_message(findings) == expected_message
            return has_same_message and _collect_kinds(findings) <= allowed_kinds

        if draft.header.position is not None:
            for iter_reductions in (
                _iter_zone_removals,
                _iter_card_removals,
                _iter_claim_removals,
                _iter_zone_removals,
            ):
                draft = _reduce_greedily(draft, iter_reductions, is_equivalent)
        event_count = len(draft.events) - len(self.closing_events)
        without_closing = DraftLog(draft.header, draft.events[:event_count])
        return without_closing if is_equivalent(without_closing) else draft

    def _collect_events(self, actions: Sequence[LoggedAction]) -> list[Event]:
        return [*self.log.events[action.start : action.end] for action in actions]

    def _list_findings(self, log: GameLog) -> list[Finding]:
        return self.auditor.run_audit(log, repairs_slips=False)[0].findings

    def _audit_draft(self, draft: DraftLog) -> list[Finding]:
        """Return the findings of `draft` except notes, or [] if none has the target kind."""
        log = GameLog.from_events(draft.header, self.log.catalog, draft.events)
        findings = self._list_findings(log)
        if self.target_kind not in _collect_kinds(findings):
            return []
        return [finding for finding in findings if finding.severity != "note"]

    def _find_target_message(self, findings: list[Finding]) -> tuple[str, str] | None:
        """Return the `message` and `required` of the last of `findings` with the target kind."""
        for finding in reversed(findings):
            if get_finding_kind(finding) == self.target_kind:
                return finding.message, finding.required
        return None


def _collect_kinds(findings: list[Finding]) -> set[FindingKind]:
    return {get_finding_kind(finding) for finding in findings}


def _list_turn_indexes(actions: Sequence[LoggedAction]) -> list[int]:
    return [i for i, action in enumerate(actions) if isinstance(action.initial_event, TurnEvent)]


def _list_closing_events(
    actions: Sequence[LoggedAction], later_actions: Sequence[LoggedAction]
) -> list[Event]:
    """Return the events to append to `actions`, whose last would otherwise count as truncated."""
    next_event = later_actions[0].initial_event if later_actions else None
    if not actions or next_event is None or isinstance(next_event, ResultEvent):
        return []
    if isinstance(next_event, TurnEvent):
        return [next_event]
    for action in reversed(actions):
        if isinstance(action.initial_event, TurnEvent):
            return [EndTurnEvent(action.initial_event.player)]
    return []


def _reduce_greedily(
    draft: DraftLog,
    iter_reductions: Callable[[DraftLog], Iterator[DraftLog]],
    is_equivalent: Callable[[DraftLog], bool],
) -> DraftLog:
    """Apply each reduction that `is_equivalent` accepts. Rejected ones are not retried."""
    rejected_count = 0
    while True:
        for candidate in islice(iter_reductions(draft), rejected_count, None):
            if is_equivalent(candidate):
                draft = candidate
                break
            rejected_count += 1
        else:
            return draft


def _iter_action_removals(action_count: int) -> Iterator[set[int]]:
    """Yield sets of action indexes to remove: prefixes, longest first, and then single actions.

    The first action starts the turn and the last has the finding, so neither is removed.
    """
    indexes = range(1, action_count - 1)
    for length in range(len(indexes), 0, -1):
        yield set(indexes[:length])
    for index in (*reversed(indexes), *indexes):
        yield {index}


def _iter_zone_removals(draft: DraftLog) -> Iterator[DraftLog]:
    """Yield `draft` without each zone of its setup, starting with the main deck."""
    header, events = draft
    for zone in sorted(header.setup, key=lambda zone: zone != "main"):
        setup = {other: cards for other, cards in header.setup.items() if other != zone}
        yield DraftLog(replace(header, setup=frozendict(setup)), events)


def _iter_card_removals(draft: DraftLog) -> Iterator[DraftLog]:
    """Yield `draft` without the lower half of a stack, or without one card and its move."""
    header, events = draft
    for zone, cards in header.setup.items():
        if zone in ORDERED_ZONES and cards:
            yield DraftLog(_replace_zone(header, zone, cards[: len(cards) // 2]), events)
        for index in reversed(range(len(cards))):
            new_header = _replace_zone(header, zone, cards[:index] + cards[index + 1 :])
            yield DraftLog(new_header, _remove_first_move(events, zone, cards[index]))


def _replace_zone(header: Header, zone: str, cards: tuple[str, ...]) -> Header:
    return replace(header, setup=header.setup | {zone: cards})


def _remove_first_move(events: list[Event], source: str, card: str) -> list[Event]:
    """Return `events` without the first move of `card` from `source`, if there is one."""
    for index, event in enumerate(events):
        if isinstance(event, MoveEvent) and event.source == source and event.card == card:
            return events[:index] + events[index + 1 :]
    return events


def _iter_claim_removals(draft: DraftLog) -> Iterator[DraftLog]:
    """Yield `draft` without each Power claim or correction."""
    header, events = draft
    for index, event in enumerate(events):
        if isinstance(event, PowerEvent | CorrectionEvent):
            yield DraftLog(header, events[:index] + events[index + 1 :])
