"""The checks of a logged line that both the turn runner and the decision handlers make."""

from msgspec.structs import replace

from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.turn_events import IndexedEvent
from verifier.audit.table.violations import CompulsoryAbilityWaived, HandCardAbsent
from verifier.engine.effect_context import EffectContext
from verifier.model.events import get_event_tag
from verifier.solver.domains import is_token


def require_in_hand(attempt: Attempt, seat: int, card: str, indexed_event: IndexedEvent) -> None:
    """Fail unless the hand of `seat` can hold `card`.

    Once that is reported, the card is taken from the deck, or else created.
    """
    game, beliefs = attempt.game, attempt.beliefs
    player = game.seats[seat]
    provenance = beliefs.create_observed_provenance(player.hand, indexed_event)
    if beliefs.require_named_card(player.hand, card, provenance):
        return
    check_earlier_play(attempt, seat, card)
    index, event = indexed_event
    is_empty = not game.zones[player.hand]
    violation = HandCardAbsent(card, player.hand, player.name, get_event_tag(event), is_empty)
    attempt.reporter.fail_branch(violation, index, seat)
    if is_empty:
        game.draw_cards(1, EffectContext(seat, ""))
    if not beliefs.require_named_card(player.hand, card, provenance):
        game.zones[player.hand].append(card)


def check_earlier_play(attempt: Attempt, seat: int, card: str) -> None:
    """Fail at an earlier play if `card` had to be played first and was in hand then."""
    game = attempt.game
    player = game.seats[seat]
    if card not in game.rules.must_play_first or not any(map(is_token, game.zones[player.hand])):
        return
    if play := attempt.beliefs.find_play_order_provenance(player.hand):
        violation = game.rules.build_play_order_violation(player.name, play.card, card)
        proof = f"{violation.required} It left the hand later in the turn."
        attempt.reporter.fail_branch(replace(violation, proof=proof), play.index, seat)


def require_optional_ability(attempt: Attempt, character: str, index: int) -> None:
    """Fail at `index` unless the reading in force lets the ability of `character` be waived."""
    game = attempt.game
    if not game.evaluate_ruling(("character-optional", "optional")):
        violation = CompulsoryAbilityWaived(character, game.active_player.name)
        attempt.reporter.fail_branch(violation, index)
