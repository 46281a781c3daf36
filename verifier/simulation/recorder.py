"""The event sink of a simulated game, which writes its full log."""

from random import Random

from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.protocols import EventSink
from verifier.engine.violations import Violation
from verifier.model.events import Event, MoveEvent, PlayEvent, ShuffleEvent


class EventRecorder(EventSink):
    """Accepts every event that the rules require, and appends it to `events`."""

    def __init__(self, game: Game, random: Random, events: list[Event]) -> None:
        self.game = game
        self.random = random
        self.events = events
        self.unknown_cards: set[str] = set()
        """The cards whose unknown attributes have affected the game."""

    def resolve_move(self, move: MoveEvent, context: EffectContext) -> MoveEvent | None:
        self.events.append(move)
        return move

    def announce_event(self, event: Event, context: EffectContext) -> bool:
        if type(event) is PlayEvent:  # The move that follows states the source zone.
            event = PlayEvent(event.player, event.card, event.by)
        self.events.append(event)
        return True

    def shuffle_cards(self, zone: str, cards: list[str], context: EffectContext) -> list[str]:
        self.random.shuffle(cards)
        self.events.append(ShuffleEvent(zone, tuple(cards)))
        return cards

    def report_violation(self, violation: Violation) -> None:
        raise AssertionError(f"expected a legal action from the bot, got {violation}")

    def resolve_unknown_effect(self, context: EffectContext) -> None:
        """Treat unknown text as having no effect, so the turn's Power stays exact."""
        turn = self.game.state.turn
        turn.ledger = turn.ledger.close_allowances()
        turn.can_power_be_lower = False

    def report_unknown_card(self, card: str) -> None:
        self.unknown_cards.add(card)
