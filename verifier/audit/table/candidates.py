"""Finds the lines that may follow a table log, by trying each candidate as the next line.

Replaying the whole turn for each candidate would be too slow. An action is tried from the state at
the log's end, and an observation from the state before the last action.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from msgspec import structs

from verifier import limits
from verifier.audit.table.attempt.choice_points import PathHint
from verifier.audit.table.attempt.state import AttemptObserver
from verifier.audit.table.auditor import TableAudit
from verifier.audit.table.driver.checks import require_in_hand
from verifier.audit.table.driver.connection import connect_position, load_position
from verifier.audit.table.failures import BranchFailed
from verifier.audit.table.outcome_cache import OutcomeCache
from verifier.audit.table.search_node import SearchNode
from verifier.audit.table.turn_events import TurnScript
from verifier.audit.table.turn_search import TurnSearch
from verifier.engine import legal_moves
from verifier.engine.decisions import Decision
from verifier.engine.game import Game
from verifier.model.events import (
    UNSEEN,
    Event,
    ObservedMoveEvent,
    PlayEvent,
    RevealEvent,
    TurnEvent,
)
from verifier.model.undo import is_action_start
from verifier.solver.constraints import DomainConstraint, SolverEntry

_MIN_ATTEMPTS_PER_CANDIDATE = 4


class _Replay(NamedTuple):
    """The end of a log, as a `script` to run from `start_node`, which may be within a turn."""

    start_node: SearchNode
    script: TurnScript
    path_hint: PathHint = ()


class _AnswerCollector(AttemptObserver):
    """Collects the lines that could answer a decision of the step at `min_step_index` or later."""

    def __init__(self, min_step_index: int) -> None:
        self._min_step_index = min_step_index
        self.events: list[Event] = []

    def observe_decision(self, game: Game, decision: Decision[Any], step_index: int) -> None:
        if step_index >= self._min_step_index:
            self.events += legal_moves.iter_answers(game, decision)


def find_possible_lines(audit: TableAudit, outcome_cache: OutcomeCache) -> list[Event]:
    """Return the events that may come next, with earlier turns fixed as `audit` found them."""
    leaf = audit.leaf
    if leaf.parent is None or leaf.turn_index != len(audit.scripts) - 1:
        return []
    audit.solver.budget.reset_steps()
    checker = _CandidateChecker(audit, leaf.parent, outcome_cache)
    game = load_position(audit.context, leaf)
    actions = list(legal_moves.iter_actions(game, includes_unverified=True))
    candidates = dict.fromkeys([*checker.answers, *actions])
    return [event for event in candidates if checker.is_possible(event)]


class _CandidateChecker:
    """Tries lines after the log of `audit`, whose last turn starts at `turn_start`."""

    def __init__(
        self, audit: TableAudit, turn_start: SearchNode, outcome_cache: OutcomeCache
    ) -> None:
        script = audit.scripts[-1]
        action_indexes = [i for i, step in script.steps if is_action_start(step, audit.log.catalog)]
        self._audit = audit
        self._last_action_index = max(action_indexes, default=0)
        self._remaining_retries = 3 * limits.RETRIES_PER_MOVE
        self._earlier_entries = turn_start.list_path_entries()
        self._turn_start = turn_start
        self._unnamed_results: dict[Event, bool] = {}
        self._path_hints: dict[Event, PathHint] = {}
        """For a line with `?` as its card, the path on which the last such line succeeded."""
        self._whole_turn = _Replay(turn_start, script, audit.leaf.decision_path)
        self._log_end = _Replay(audit.leaf, TurnScript(len(audit.log.events)))
        self._last_action = self._split_last_action(outcome_cache)
        answers = self._collect_answers(self._last_action)
        if answers is None:  # The last action depends on lines or choices that precede it.
            self._last_action = self._whole_turn
            answers = self._collect_answers(self._whole_turn)
        self.answers = answers or []
        """The candidates that would answer a decision of the last action."""

    def is_possible(self, event: Event) -> bool:
        if isinstance(event, TurnEvent):
            return True
        unnamed_event = _remove_card_name(event)
        if self._unnamed_results.get(unnamed_event) is False:
            return False
        if self._try_event(event):
            return True
        # Most rejected lines answer a decision that is already answered, whichever card they name.
        if unnamed_event != event and unnamed_event not in self._unnamed_results:
            self._unnamed_results[unnamed_event] = self._try_event(unnamed_event)
        return False

    def _try_event(self, event: Event) -> bool:
        is_action = is_action_start(event, self._audit.log.catalog)
        replay = self._log_end if is_action else self._last_action
        unnamed_event = _remove_card_name(event)
        rejected_nodes = []
        if is_action and isinstance(event, PlayEvent):
            nodes: Iterable[SearchNode] = self._start_play(event)
        else:
            hint = self._path_hints.get(unnamed_event, replay.path_hint)
            nodes = self._iter_outcomes(replay._replace(path_hint=hint), event)
        for node in nodes:
            if self._is_satisfiable(node):
                self._path_hints[unnamed_event] = node.decision_path
                return True
            rejected_nodes.append(node)
        if replay is self._whole_turn or not self._may_follow_from_guess(rejected_nodes):
            return False
        return any(map(self._is_satisfiable, self._iter_outcomes(self._whole_turn, event)))

    def _split_last_action(self, outcome_cache: OutcomeCache) -> _Replay:
        """Return the replay of the last action alone, or else of the whole turn."""
        script, index = self._whole_turn.script, self._last_action_index
        earlier_script = _select_events(script, range(index))
        if not earlier_script.steps:
            return self._whole_turn
        # An incremental audit has cached this search: it was the last turn before that action.
        search = outcome_cache.start_search(
            self._audit.context, earlier_script, self._turn_start, ()
        )
        if (node := search.find_early_outcome()) is None:
            return self._whole_turn
        return _Replay(node, _select_events(script, range(index, len(self._audit.log.events))))

    def _collect_answers(self, replay: _Replay) -> list[Event] | None:
        """Return the answers to the last action's decisions, or None if `replay` fails."""
        collector = _AnswerCollector(self._last_action_index)
        context = self._audit.context.copy_with_observer(collector)
        start_node, script, path_hint = replay
        max_attempts = None if replay is self._whole_turn else _MIN_ATTEMPTS_PER_CANDIDATE
        search = TurnSearch(context, script, start_node, path_hint, max_attempts=max_attempts)
        node = search.find_first_outcome()
        return collector.events if node and self._is_satisfiable(node) else None

    def _start_play(self, play: PlayEvent) -> list[SearchNode]:
        """Return the node at which `play` has passed its checks, if it does.

        The card's effect is not run: no line after the log's end can contradict it.
        """
        leaf = self._audit.leaf
        attempt = connect_position(self._audit.context, leaf)
        try:
            require_in_hand(attempt, play.player, play.card, (len(self._audit.log.events), play))
            if attempt.game.rules.validate_play(attempt.game, play.card) is not None:
                return []
        except BranchFailed:
            return []
        store = attempt.beliefs.domain_store
        return [SearchNode(attempt.game.state, attempt.audit_state, store, store.entries, leaf)]

    def _iter_outcomes(self, replay: _Replay, event: Event) -> Iterator[SearchNode]:
        """Yield the outcomes of `replay` followed by `event`, within the limit on retries."""
        audit, script = self._audit, replay.script
        indexed_event = len(audit.log.events), event
        if is_action_start(event, audit.log.catalog):
            script = replace(script, steps=[*script.steps, indexed_event])
        else:
            script = replace(script, observations=[*script.observations, indexed_event])
        retry_count = min(self._remaining_retries, limits.RETRIES_PER_MOVE)
        search = TurnSearch(
            audit.context,
            script,
            replay.start_node,
            replay.path_hint,
            audit.solver.budget,
            max_attempts=max(_MIN_ATTEMPTS_PER_CANDIDATE, retry_count),
        )
        yield from search.iter_outcomes()
        self._remaining_retries -= search.attempt_count - 1

    def _is_satisfiable(self, node: SearchNode) -> bool:
        entries = self._earlier_entries + self._list_turn_entries(node)
        return self._audit.solver.is_satisfiable(entries)

    def _may_follow_from_guess(self, rejected_nodes: Sequence[SearchNode]) -> bool:
        """Return whether a node is satisfiable without the guesses made before its replay."""
        for node in rejected_nodes:
            assert node.parent is not None
            entries = self._list_turn_entries(node.parent)
            facts = [entry for entry in entries if not _is_guess(entry)]
            if len(facts) < len(entries) and self._audit.solver.is_satisfiable(
                self._earlier_entries + facts + node.entries
            ):
                return True
        return False

    def _list_turn_entries(self, node: SearchNode) -> list[SolverEntry]:
        """Return the solver entries from the start of the last turn to `node`."""
        if node is self._turn_start or node.parent is None:
            return []
        return self._list_turn_entries(node.parent) + node.entries


def _remove_card_name(event: Event) -> Event:
    """Return `event` with `?` as its card, if the notation allows that."""
    if isinstance(event, ObservedMoveEvent | RevealEvent):
        return structs.replace(event, card=UNSEEN)
    return event


def _select_events(script: TurnScript, indexes: range) -> TurnScript:
    return replace(
        script,
        steps=[step for step in script.steps if step[0] in indexes],
        observations=[event for event in script.observations if event[0] in indexes],
    )


def _is_guess(entry: SolverEntry) -> bool:
    return type(entry) is DomainConstraint and entry.provenance.is_guessed
