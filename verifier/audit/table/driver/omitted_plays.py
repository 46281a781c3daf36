"""Guesses the plays of cards without text, which a log may omit although an effect counts them."""

from verifier.audit.table.attempt.choice_points import ChoiceScope
from verifier.audit.table.attempt.state import Attempt
from verifier.model import events as ev

_DEPENDENT_STEP_TYPES = (ev.PlayEvent, ev.BuyEvent, ev.DefeatEvent, ev.UseEvent, ev.PowerEvent)
"""The steps whose outcome may depend on the earlier plays."""


def guess_omitted_play(attempt: Attempt) -> ev.PlayEvent | None:
    """Branch over an omitted play before the next step, and require its card to be in hand."""
    game, beliefs, step = attempt.game, attempt.beliefs, attempt.steps.peek_step()
    if game.state.phase != "turn" or not isinstance(step, _DEPENDENT_STEP_TYPES):
        return None
    counters, player = game.compiled_catalog.blank_play_counters, game.active_player
    played_cards = [entry.card for entry in game.state.turn.history if entry.kind == "play"]
    active_cards = [ev.get_event_card(step) or "", *played_cards, *game.zones[player.play]]
    counted_cards = counters.list_counted_cards(active_cards, player.characters, played_cards)
    if not counted_cards:
        return None
    attempt.dependencies.add_zone(player.hand)
    branches: list[str | None] = [None]
    branches += [card for card in counted_cards if beliefs.may_hold_name(player.hand, card)]
    card = attempt.choice_points.choose_branch(branches, ChoiceScope(game.state.seat))
    if card is None:
        return None
    beliefs.require_named_card(player.hand, card, beliefs.create_guess_provenance(card))
    return ev.PlayEvent(game.state.seat, card)
