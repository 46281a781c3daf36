"""The state that an audit keeps about a game, which the rules never read."""

from verifier.engine.allowances import AllowanceLedger
from verifier.engine.effect_context import CardLocation
from verifier.engine.state import GameState
from verifier.engine.violations import Violation


class AuditState:
    """Is saved and restored together with a `GameState`. Every attribute value is immutable."""

    def __init__(self) -> None:
        self.unknown_card_uses: tuple[tuple[str, int, int], ...] = ()
        """(card, event index, turn) for the first time each partly known card affected the game."""
        self.assumptions: tuple[tuple[Violation, int, int, int], ...] = ()
        """(assumption, event index, turn, seat) for each action that rests on unknown text."""
        self.ledgers: tuple[tuple[AllowanceLedger, int, int, int], ...] = ()
        """(ledger, event index, turn, seat) for each turn in which unknown text may give Power."""
        self.revealed_locations: tuple[CardLocation, ...] = ()
        """The cards turned face up on the stacks, in order."""

        # Reset by `start_turn`.
        self.claimed_term_count = 0
        """The number of the turn's `power_terms` that a Power claim has covered."""
        self.deferred_power: tuple[int, ...] = ()
        """Once-per-turn Character Power that the turn's claims have omitted so far."""

    def start_turn(self) -> None:
        self.claimed_term_count = 0
        self.deferred_power = ()

    def record_unknown_card(self, card: str, event_index: int, turn_number: int) -> None:
        """Record that an unknown attribute of `card` affected the game, unless one already has."""
        if all(card != recorded_card for recorded_card, _, _ in self.unknown_card_uses):
            self.unknown_card_uses += ((card, event_index, turn_number),)

    def record_assumption(self, assumption: Violation, event_index: int, state: GameState) -> None:
        self.assumptions += ((assumption, event_index, state.turn_number, state.seat),)

    def record_ledger(self, event_index: int, state: GameState) -> None:
        """Record the ledger of the current turn of `state`, in place of an earlier version.

        A card that acts after the last attributed Power is left out, since it gave none of that.
        """
        ledger, ledgers = state.turn.ledger, self.ledgers
        if not ledger.power_sources:
            return
        if ledgers and ledgers[-1][2:] == (state.turn_number, state.seat):
            if 0 < ledger.min_power == ledgers[-1][0].min_power:
                return
            ledgers = ledgers[:-1]
        self.ledgers = (*ledgers, (ledger, event_index, state.turn_number, state.seat))

    def copy_from(self, other: AuditState) -> None:
        self.assumptions = other.assumptions
        self.ledgers = other.ledgers
        self.unknown_card_uses = other.unknown_card_uses
        self.revealed_locations = other.revealed_locations
        self.claimed_term_count = other.claimed_term_count
        self.deferred_power = other.deferred_power

    def copy(self) -> AuditState:
        audit_state = AuditState()
        audit_state.copy_from(self)
        return audit_state
