"""Finds the one choice of readings under which a game has the fewest violations."""

from collections.abc import Callable, Iterator
from itertools import islice, product
from math import prod

from msgspec.structs import replace

from verifier import limits
from verifier.audit.result import AllowedReadings, Diagnostic, count_violations, create_reading_note
from verifier.audit.state import AuditState
from verifier.engine.state import GameState
from verifier.model.actions import LoggedAction

type ReadingChoice = dict[str, str]
"""The non-default readings, by ruling."""


class TurnResult:
    """The diagnostics of one check of a turn, and the readings that it consulted, in order."""

    def __init__(
        self,
        diagnostics: list[Diagnostic],
        consulted_readings: dict[str, str],
        cost: int = 0,
        suspect_ruling_count: int = 0,
    ) -> None:
        self.diagnostics = diagnostics
        self.consulted_readings = consulted_readings
        self.cost = cost
        self.suspect_ruling_count = suspect_ruling_count
        """The number of rulings consulted up to the last violation. Later ones cannot fix it."""
        self.checkpoints: dict[str, Checkpoint] = {}

    def copy(self) -> TurnResult:
        return TurnResult(
            self.diagnostics.copy(),
            self.consulted_readings.copy(),
            self.cost,
            self.suspect_ruling_count,
        )


class Checkpoint:
    """The state of a turn just before the action that first consulted a ruling."""

    def __init__(
        self,
        actions: list[LoggedAction],
        action_index: int,
        is_last_turn: bool,
        state: GameState,
        audit_state: AuditState,
        desynchronized_seats: frozenset[int | None],
        partial_result: TurnResult,
    ) -> None:
        self.actions = actions
        self.action_index = action_index
        self.is_last_turn = is_last_turn
        self.state = state
        self.audit_state = audit_state
        self.desynchronized_seats = desynchronized_seats
        self.partial_result = partial_result


class ReadingSearch:
    """Each turn's results under different readings. Only turns that consult one are rerun."""

    def __init__(
        self,
        initial_results: list[TurnResult],
        rerun_turn: Callable[[Checkpoint, ReadingChoice], TurnResult],
        allowed_readings: AllowedReadings,
    ) -> None:
        self.results_by_turn = [[turn_result] for turn_result in initial_results]
        self.rerun_turn = rerun_turn
        self.allowed_readings = allowed_readings

    def get_turn_result(self, index: int, choice: ReadingChoice) -> TurnResult:
        """Return the result of turn `index` under `choice`, rerunning it unless cached."""
        results = self.results_by_turn[index]
        checkpoints = results[0].checkpoints
        first_ruling = next((ruling for ruling in checkpoints if ruling in choice), None)
        if first_ruling is None:
            return results[0]
        for result in results[1:]:
            if all(
                choice.get(ruling, self.allowed_readings[ruling][0]) == reading
                for ruling, reading in result.consulted_readings.items()
            ):
                return result
        results.append(self.rerun_turn(checkpoints[first_ruling], choice))
        return results[-1]

    def find_best_choice(self) -> tuple[ReadingChoice, list[Diagnostic]]:
        """Return the best choice of readings, and the game's diagnostics under it.

        Ties in the violation count go to the fewest unexplained steps, and then to the most default
        readings.
        """
        helpful_readings, unresolved_turns = self._find_helpful_readings()
        affected_turns = [
            index
            for index, results in enumerate(self.results_by_turn)
            if not helpful_readings.keys().isdisjoint(results[0].consulted_readings)
        ]
        combination_count = prod(1 + len(readings) for readings in helpful_readings.values())
        if combination_count > limits.READING_COMBINATIONS:
            unresolved_turns += affected_turns
        best_choice = min(
            self._combine_readings(helpful_readings),
            key=lambda choice: (self._compute_cost(affected_turns, choice), len(choice)),
        )
        diagnostics: list[Diagnostic] = []
        for index in range(len(self.results_by_turn)):
            diagnostics += self._collect_diagnostics(index, best_choice)
        uncertain: set[Diagnostic] = set()
        for index in unresolved_turns:
            uncertain.update(self.get_turn_result(index, best_choice).diagnostics)
        if uncertain:
            diagnostics = [
                _downgrade_to_unchecked(diagnostic) if diagnostic in uncertain else diagnostic
                for diagnostic in diagnostics
            ]
        return best_choice, diagnostics

    def _combine_readings(self, readings_by_ruling: dict[str, set[str]]) -> list[ReadingChoice]:
        """Return the choices of at most one reading for each ruling, up to the limit."""
        options_by_ruling: list[list[ReadingChoice]] = []
        for ruling, readings in sorted(readings_by_ruling.items()):
            ordered = [reading for reading in self.allowed_readings[ruling] if reading in readings]
            options_by_ruling.append([{}, *({ruling: reading} for reading in ordered)])
        return [
            {ruling: reading for option in options for ruling, reading in option.items()}
            for options in islice(product(*options_by_ruling), limits.READING_COMBINATIONS)
        ]

    def _find_helpful_readings(self) -> tuple[dict[str, set[str]], list[int]]:
        """Return the readings that improve some turn, and the turns with too many to try."""
        helpful_readings: dict[str, set[str]] = {}
        unresolved_turns = []
        for index, results in enumerate(self.results_by_turn):
            if not (results[0].suspect_ruling_count and count_violations(results[0].diagnostics)):
                continue
            choices = list(islice(self._iter_choices(index), limits.READING_COMBINATIONS + 1))
            if len(choices) > limits.READING_COMBINATIONS:
                unresolved_turns.append(index)
            default_cost = self._compute_cost([index], {})
            for choice in choices[1:]:
                if self._compute_cost([index], choice) < default_cost:
                    for ruling, reading in choice.items():
                        helpful_readings.setdefault(ruling, set()).add(reading)
        return helpful_readings, unresolved_turns

    def _iter_choices(self, index: int) -> Iterator[ReadingChoice]:
        """Yield every choice of readings that could improve turn `index`."""
        queue: list[ReadingChoice] = [{}]
        for choice in queue:
            yield choice
            result = self.get_turn_result(index, choice)
            for ruling in list(result.consulted_readings)[: result.suspect_ruling_count]:
                if ruling in choice:
                    continue
                for reading in self.allowed_readings[ruling][1:]:
                    extended_choice = {**choice, ruling: reading}
                    if extended_choice not in queue:
                        queue.append(extended_choice)

    def _compute_cost(self, turn_indexes: list[int], choice: ReadingChoice) -> tuple[int, int]:
        """Return the number of violations and the cost of the mismatches under `choice`."""
        results = [self.get_turn_result(index, choice) for index in turn_indexes]
        violation_count = sum(count_violations(result.diagnostics) for result in results)
        return violation_count, sum(result.cost for result in results)

    def _collect_diagnostics(self, index: int, choice: ReadingChoice) -> list[Diagnostic]:
        """Return a turn's diagnostics, with a note wherever it needs a non-default reading."""
        result = self.get_turn_result(index, choice)
        if not (choice and result.consulted_readings):
            return result.diagnostics
        diagnostics = result.diagnostics.copy()
        remaining_keys = {(diagnostic.line, diagnostic.rule) for diagnostic in diagnostics}
        for ruling in sorted(choice.keys() & result.consulted_readings.keys()):
            other_readings = {other: choice[other] for other in choice if other != ruling}
            avoided_by_line = {
                diagnostic.line: diagnostic
                for diagnostic in reversed(self.get_turn_result(index, other_readings).diagnostics)
                if (diagnostic.line, diagnostic.rule) not in remaining_keys
            }
            for diagnostic in avoided_by_line.values():
                diagnostics.append(create_reading_note(ruling, choice[ruling], diagnostic))
        return diagnostics


def _downgrade_to_unchecked(diagnostic: Diagnostic) -> Diagnostic:
    if diagnostic.severity != "violation":
        return diagnostic
    limit = limits.build_limit_error("combinations of readings", limits.READING_COMBINATIONS)
    violation = replace(
        diagnostic.violation, notes=(), proof=f"Some reading may allow it: this game is {limit}."
    )
    return replace(diagnostic, violation=violation, severity="unchecked")
