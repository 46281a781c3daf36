"""The base game's rules on the Line-Up. They run every turn, so they are in a compiled module."""

from verifier.engine import triggers
from verifier.engine.game import Game
from verifier.engine.rules import LINEUP_SIZE
from verifier.engine.state import StateSlot
from verifier.model.events import MoveEvent
from verifier.model.zones import get_zone_kind

IS_MAIN_DECK_EXHAUSTED = StateSlot("main-deck-exhausted", False)
"""Whether an effect has needed more main deck cards than were left, and that ends the game."""


def handle_missing_main_card(game: Game) -> None:
    """Handle an effect that needs a card of the empty main deck."""
    if not game.rules.is_cooperative and game.evaluate_ruling(("main-deck-runs-out", "ends")):
        IS_MAIN_DECK_EXHAUSTED.set_value(game.state, True)
        game.events.allow_truncation()


def count_empty_slots(game: Game) -> int:
    """Return the number of empty slots. A borrowed card that will return keeps its slot."""
    empty_slot_count = LINEUP_SIZE - len(game.zones["lineup"])
    for borrowed_card in game.state.turn.borrowed_cards:
        if borrowed_card.return_zone == "lineup" and not borrowed_card.is_returned:
            empty_slot_count -= 1
    return max(0, empty_slot_count)


def is_supply_exhausted(game: Game) -> bool:
    """Return whether a Nemesis stack is exhausted, or the Line-Up cannot be refilled."""
    if IS_MAIN_DECK_EXHAUSTED.get_value(game.state):
        return True
    for stack in sorted(game.state.face_down_stacks):
        if not game.zone_oracle.has_more_cards(stack, 0):
            return True
    refill_count = game.rules.count_refill_cards(game)
    return refill_count > 0 and not game.zone_oracle.has_more_cards("main", refill_count - 1)


def enqueue_entry_triggers(game: Game, move: MoveEvent) -> None:
    """Enqueue the triggers of `move`, which brings a card to the Line-Up."""
    is_returning = get_zone_kind(move.source) == "play"
    condition = ("lineup-return", "enters") if is_returning else True
    triggers.enqueue_lineup_triggers(game, move.card, condition)
