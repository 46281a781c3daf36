"""The checks that need no knowledge of the table, and so still apply after a gap."""

from collections.abc import Iterator

from verifier.audit.gaps.copy_check import CopyCheck
from verifier.audit.gaps.power_check import PowerCheck
from verifier.audit.gaps.turn_order_check import TurnOrderCheck
from verifier.audit.result import Diagnostic, locate_statement
from verifier.audit.snapshots import Table, snapshot_table
from verifier.engine.effects.compiler import compile_catalog
from verifier.engine.game import Game
from verifier.engine.modes.registry import build_rules
from verifier.engine.state import GameState
from verifier.engine.violations import Violation
from verifier.model import events as ev
from verifier.model.events import Event
from verifier.model.game_log import GameLog
from verifier.model.zones import list_zones


class PartialChecker:
    """Follows the events of `log`. Its `game` has a seat, a phase and a turn, and no cards."""

    def __init__(self, log: GameLog) -> None:
        compiled_catalog = compile_catalog(log.catalog)
        rules = build_rules(log.header, compiled_catalog)
        state = GameState({zone: [] for zone in list_zones(len(log.header.players))})
        self._log = log
        self.game = Game(log.header, compiled_catalog, rules, state)
        self.power_check = PowerCheck(self.game, log.events)
        self._turn_order_check = TurnOrderCheck(self.game)
        self._checks = self._turn_order_check, CopyCheck(self.game), self.power_check

    def validate_event(self, event: Event) -> Violation | None:
        """Return the violation of `event` as the next event, or None if a game may have it."""
        return next(filter(None, (check.validate_event(event) for check in self._checks)), None)

    def check_event(self, index: int) -> Diagnostic | None:
        """Advance past the event at `index` of the log, and return its violation, if any."""
        log, state = self._log, self.game.state
        event = log.events[index]
        violation = self.validate_event(event)
        is_rejected = violation is not None and self._turn_order_check.validate_event(event)
        if not is_rejected or type(event) is ev.TurnEvent:
            for check in self._checks:
                check.apply_event(event)
        if violation is None:
            return None
        seat = getattr(event, "player", None) if state.seat >= 0 else None
        diagnostic = Diagnostic(violation, log.lines[index], state.turn_number or None, seat)
        return locate_statement(diagnostic, log, index)

    def snapshot_table(self) -> Table:
        table = snapshot_table(self.game)
        table.power, table.power_sum = None, ""
        table.face_down_stacks, table.unknown_sizes = [], list(table.zones)
        return table

    def iter_possible_actions(self) -> Iterator[Event]:
        """Yield each turn, play, purchase and turn end that these checks allow next."""
        game, seat = self.game, self.game.state.seat
        candidates: list[Event] = []
        if seat >= 0:
            cards = [card for card in self._log.catalog.cards.values() if not card.stands_in]
            owned_cards = [c for c in cards if c.role not in ("crisis", "tracker", "reward")]
            candidates += [ev.PlayEvent(seat, card.name) for card in owned_cards]
            candidates += [ev.BuyEvent(seat, c.name) for c in cards if c.role in ("main", "kick")]
            candidates += [ev.DefeatEvent(seat, c.name) for c in cards if c.role == "nemesis"]
            candidates.append(ev.EndTurnEvent(seat))
        candidates += map(ev.TurnEvent, game.list_seats_from(0))
        return (event for event in candidates if self.validate_event(event) is None)
