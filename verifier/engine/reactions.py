"""The triggers that also work outside their player's turn."""

from verifier.engine.compiled_cards import CompiledReaction
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.game import Game
from verifier.engine.state import StateSlot
from verifier.engine.turn_records import AbilitySource, TriggerListener

FIRED_REACTIONS: StateSlot[tuple[tuple[int, CompiledReaction], ...]] = StateSlot("reactions", ())
"""The seat and the reaction of each first-time reaction that has fired this turn."""


def enqueue_reactions(game: Game, kind: str, seat: int, location: CardLocation) -> None:
    """Enqueue the reactions of the Characters of `seat` to an event of `kind`."""
    state = game.state
    if seat in state.face_down_seats:
        return
    for name in game.seats[seat].characters:
        for reaction in game.compiled_catalog.characters[name].reactions:
            trigger = reaction.trigger
            fired_reactions = FIRED_REACTIONS.get_value(state)
            if kind not in reaction.kinds or (seat, reaction) in fired_reactions:
                continue
            if state.phase != "turn" and not reaction.works_between_turns:
                continue
            if trigger.names is None or game.card_oracle.matches_filter(location[1], trigger.names):
                if trigger.is_first_only:
                    FIRED_REACTIONS.set_value(state, (*fired_reactions, (seat, reaction)))
                source = AbilitySource(name, is_character=True, subjects=(location,))
                game.pending_triggers.append(TriggerListener(source, trigger, seat=seat))


def enqueue_self_trigger(game: Game, kind: str, seat: int, location: CardLocation) -> None:
    """Enqueue the trigger that the card at `location` has on `seat` gaining or destroying it."""
    names = game.compiled_catalog.self_trigger_cards[kind]
    if not (names and game.card_oracle.matches_filter(location[1], names)):
        return
    card = game.card_oracle.identify_card(location, EffectContext(seat, ""))
    if trigger := game.compiled_cards[card].self_triggers.get(kind):
        source = AbilitySource(card, subjects=((location[0], card),))
        game.pending_triggers.append(TriggerListener(source, trigger, seat=seat))
