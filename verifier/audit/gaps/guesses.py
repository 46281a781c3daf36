"""Keeps the names that the search tried for a card logged as `?` out of an audit's result."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from msgspec import structs

from verifier.audit.gaps.partial_checker import PartialChecker
from verifier.audit.result import AuditResult, Diagnostic, count_violations
from verifier.audit.snapshots import Snapshot, Table
from verifier.model import events as ev
from verifier.model.events import UNSEEN, get_event_card, is_unnamed_action
from verifier.model.game_log import GameLog
from verifier.model.zones import get_zone_id, get_zone_spec


def find_first_guess(log: GameLog) -> int | None:
    """Return the index of the first play, purchase or Defense of `?`, if there is one."""
    if log.header.detail == "full":
        return None
    return next((i for i, event in enumerate(log.events) if is_unnamed_action(event)), None)


def hide_guesses(log: GameLog, result: AuditResult) -> AuditResult:
    """Return `result` without what may depend on the names guessed for `log`."""
    if (index := find_first_guess(log)) is None:
        return result
    line = log.lines[index]
    diagnostics = [_add_guess_note(diagnostic, line) for diagnostic in result.diagnostics]
    if not count_violations(diagnostics) and result.witness is None:
        diagnostics += _check_without_guesses(log)
    result = replace(result, diagnostics=diagnostics)
    has_claim = any(type(event) is ev.ResultEvent and event.scores for event in log.events)
    if not has_claim or count_violations(diagnostics) or log.header.ended == "forfeit":
        result.scores, result.placings = [None] * len(result.scores), []
    if result.iter_snapshots is not None:
        result.iter_snapshots = partial(_iter_masked_snapshots, log, line, result.iter_snapshots)
    return result


def _add_guess_note(diagnostic: Diagnostic, first_line: int) -> Diagnostic:
    is_proof = diagnostic.severity == "violation" and not diagnostic.violation.is_unconditional
    if diagnostic.line < first_line or not (is_proof or diagnostic.rule == "unknown-card"):
        return diagnostic
    note = "Where the log has `?`, this assumes the card that fits best."
    if is_proof:
        note = "No card fits where the log has `?`, and this describes the best guess."
    return structs.replace(diagnostic, violation=diagnostic.violation.add_note(note))


def _check_without_guesses(log: GameLog) -> list[Diagnostic]:
    """Return the first violation that needs no search, for a log whose search may have given up."""
    checker = PartialChecker(log)
    diagnostics = filter(None, map(checker.check_event, range(len(log.events))))
    return [*diagnostics][:1]


class TableMask:
    """Reduces a table to the cards that the lines so far name, which no guess affects."""

    def __init__(self, log: GameLog) -> None:
        self._log = log
        self._next_index = 0
        self._seat = 0
        self._has_guess_in_turn = False
        self._lineup_counts: Counter[str] | None = None
        """After a purchase of `?`: the cards that have entered the Line-Up since, and remain."""
        self._play_counts = [Counter[str]() for _ in log.header.players]
        """By seat, the named cards that may still be in play."""

    def mask_table(self, table: Table, line: int) -> Table:
        """Return `table`, the table after `line`. No earlier call may have had a later line."""
        log = self._log
        while self._next_index < len(log.events) and log.lines[self._next_index] <= line:
            self._apply_event(log.events[self._next_index])
            self._next_index += 1
        named_counts = {get_zone_id("play", s): c for s, c in enumerate(self._play_counts)}
        if self._lineup_counts is not None:
            named_counts["lineup"] = self._lineup_counts
        zones, unknown_sizes = dict(table.zones), list(table.unknown_sizes)
        for zone, cards in table.zones.items():
            is_public = get_zone_spec(zone).visibility == "top-card" or zone == "lineup"
            if zone in named_counts or not is_public:
                zones[zone] = list((Counter(cards) & named_counts.get(zone, Counter())).elements())
                unknown_sizes.append(zone)
        changes = {"zones": zones, "unknown_sizes": list(dict.fromkeys(unknown_sizes))}
        power = {"power": None, "power_sum": ""} if self._has_guess_in_turn else {}
        return table.model_copy(update={**changes, **power})

    def _apply_event(self, event: ev.Event) -> None:
        card, cards = get_event_card(event), self._log.catalog.cards
        if type(event) is ev.TurnEvent:
            counts = self._play_counts[self._seat]
            for name in [name for name in counts if cards[name].type != "Location"]:
                del counts[name]
            self._seat, self._has_guess_in_turn = event.player, False
        elif is_unnamed_action(event):
            self._has_guess_in_turn = True
            if type(event) is ev.BuyEvent:
                self._lineup_counts = Counter()
        elif card is None or card == UNSEEN:
            pass
        elif type(event) is ev.PlayEvent:
            self._play_counts[self._seat][card] += 1
        elif self._lineup_counts is not None and isinstance(event, ev.RefillEvent):
            self._lineup_counts[card] += 1
        elif self._lineup_counts and isinstance(event, ev.PurchaseEvent | ev.GainEvent):
            self._lineup_counts -= Counter([card])


def _iter_masked_snapshots(
    log: GameLog, first_line: int, iter_snapshots: Callable[[], Iterable[Snapshot]]
) -> Iterator[Snapshot]:
    mask = TableMask(log)
    for line, table, scores in iter_snapshots():
        if line < first_line:
            yield line, table, scores
        else:
            yield line, mask.mask_table(table, line), None
