"""The legality and the effects of a turn's actions."""

from enum import Enum, auto
from typing import Final

from verifier.engine import (
    acquisition,
    character_flips,
    continuous_effects,
    lineup,
    optional_actions,
    plays,
    retained_cards,
    triggers,
    unknown_abilities,
)
from verifier.engine.decisions import (
    ActivationChoice,
    CardSelection,
    DeferralChoice,
    UnknownOutcomeChoice,
    WaiverChoice,
)
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.rules import HAND_SIZE
from verifier.engine.state import TurnState
from verifier.engine.turn_order import list_next_players
from verifier.engine.turn_records import AbilitySource
from verifier.engine.turn_violations import TurnOutOfOrder


class _EndOfTurnTiming(Enum):
    """The point of the cleanup at which end-of-turn effects resolve."""

    BEFORE_HAND_DISCARD = auto()
    AFTER_HAND_DISCARD = auto()
    AFTER_PLAY_DISCARD = auto()


_TIMING_BY_EDITION: Final = frozendict(
    {
        "edition-2012": _EndOfTurnTiming.AFTER_PLAY_DISCARD,
        "edition-2013": _EndOfTurnTiming.BEFORE_HAND_DISCARD,
        "edition-2017": _EndOfTurnTiming.AFTER_HAND_DISCARD,
    }
)
"""The timing under each reading of the ruling `end-of-turn-order`."""


def start_turn(game: Game, seat: int) -> None:
    state = game.state
    expected_seats = list_next_players(game)
    if seat not in expected_seats:
        expected_player = game.seats[expected_seats[0]]
        starting_characters = tuple(expected_player.characters) if state.seat < 0 else ()
        game.events.report_violation(
            TurnOutOfOrder(game.seats[seat].name, expected_player.name, starting_characters)
        )
    is_first_turn = state.seat < 0 and game.header.position is None
    state.seat = seat
    state.phase = "turn"
    state.turn_number += 1
    state.turn = TurnState()
    if seat not in state.face_down_seats:
        triggers.enable_character_abilities(game)
    for card in game.identify_cards_in_play():
        triggers.enable_abilities(game, game.compiled_cards[card].ongoing, card)
    if game.has_continuous_effects:
        continuous_effects.refresh_continuous_effects(game)
    game.rules.handle_turn_start(game)
    if is_first_turn:
        game.rules.handle_game_start(game)
    if game.compiled_catalog.has_unknown_text:
        for unknown_card in unknown_abilities.find_unknown_abilities(game, state, seat):
            game.events.report_unknown_card(unknown_card.name)
        unknown_abilities.add_lasting_allowances(game)
    triggers.resolve_timing_triggers(game, "turn-start")
    finish_action(game)


def finish_action(game: Game) -> None:
    """Resolve the pending triggers, and let the player activate optional actions."""
    state = game.state
    while True:
        if game.pending_triggers:
            triggers.resolve_triggers(game)
        if (
            game.has_continuous_effects
            and continuous_effects.refresh_continuous_effects(game).can_blocking_card_expire
        ):
            game.rules.expire_blocking_cards(game)
        if not state.turn.optional_actions or state.outcome == "loss":
            break
        activation = game.decide(ActivationChoice(None))
        if activation is None:
            break
        optional_actions.resolve_activation(game, activation)
    if game.has_after_action_hook:
        game.rules.handle_action_end(game)


def play_card(game: Game, card: str) -> None:
    """Play `card` from the hand. The driver checks that it is there."""
    if game.has_play_restriction and (violation := game.rules.validate_play(game, card)):
        game.events.report_violation(violation)
    plays.play_from_hand(game, card)
    finish_action(game)


def buy_card(game: Game, card: str, source: str, logged_price: int | None = None) -> None:
    acquisition.buy_card(game, card, source, logged_price)
    finish_action(game)


def end_turn(game: Game) -> None:
    """Clean up, draw a new hand, refill the Line-Up, and check for the end of the game."""
    state = game.state
    context = EffectContext(state.seat, "", "end-of-turn")
    if violation := game.rules.validate_turn_end(game):
        game.events.report_violation(violation)
    is_ending = game.rules.is_game_ending(game)
    if is_ending:
        game.events.allow_truncation()
    if state.turn.continuous_effects:
        triggers.resolve_timing_triggers(game, "before-cleanup")
    timing = _TIMING_BY_EDITION[game.compiled_catalog.catalog.end_of_turn_order]
    extra_card_count = 0
    if timing is _EndOfTurnTiming.BEFORE_HAND_DISCARD:
        extra_card_count = _resolve_end_of_turn(game, context)
    _discard_hand(game, context)
    if timing is _EndOfTurnTiming.AFTER_HAND_DISCARD:
        extra_card_count = _resolve_end_of_turn(game, context)
    state.phase = "between"
    refill_count = game.rules.count_refill_cards(game)
    for borrowed_card in state.turn.borrowed_cards:
        plays.return_borrowed_card(game, borrowed_card.history_index, context)
    triggers.resolve_or_defer_triggers(game, context)
    _discard_played_cards(game, context)
    if timing is _EndOfTurnTiming.AFTER_PLAY_DISCARD:
        extra_card_count = _resolve_end_of_turn(game, context)
    game.draw_cards(HAND_SIZE + extra_card_count, context)
    if state.turn.continuous_effects:
        triggers.resolve_timing_triggers(game, "after-cleanup")
    if state.face_down_seats:
        character_flips.end_temporary_flip(game)
    if refill_count:
        refill_lineup(game, refill_count, context)
        triggers.resolve_triggers(game)
    if not (is_ending or state.outcome):
        game.rules.resolve_between_turns(game)
        is_ending = lineup.IS_MAIN_DECK_EXHAUSTED.get_value(state)
    if is_ending or state.outcome:
        state.phase = "over"


def _resolve_end_of_turn(game: Game, context: EffectContext) -> int:
    """Resolve end-of-turn effects. Return the number of extra cards for the new hand."""
    state = game.state
    if not state.turn.extra_card_sources:
        triggers.resolve_timing_triggers(game, "turn-end")
        return 0
    extra_card_count = 0
    for source in state.turn.extra_card_sources:
        if not _is_waived(game, source):
            extra_card_count += 1
    # Drawing early changes the result only if it exhausts the deck.
    exhausts_deck = extra_card_count > len(game.zones[game.active_player.deck])
    draws_early = exhausts_deck and game.evaluate_ruling(state.turn.early_draw_condition)
    draws_last = draws_early and game.decide(DeferralChoice(None, context))
    if draws_early and not draws_last:
        game.draw_cards(extra_card_count, context)
    triggers.resolve_timing_triggers(game, "turn-end")
    if draws_last:
        game.draw_cards(extra_card_count, context)
    return 0 if draws_early else extra_card_count


def _is_waived(game: Game, source: AbilitySource) -> bool:
    if not source.is_character:
        return False
    return game.decide(WaiverChoice(triggers.build_context(game, source), is_unconditional=False))


def concede_game(game: Game, seat: int) -> None:
    """Remove `seat` from the game, which ends when only one team remains."""
    state = game.state
    state.conceded_seats |= {seat}
    teams = [team for team in game.rules.list_teams() if state.conceded_seats.isdisjoint(team)]
    if len(teams) <= 1:
        state.phase = "over"


def _discard_hand(game: Game, context: EffectContext) -> None:
    seat = game.active_player
    if game.zones[seat.hand]:
        selection = CardSelection(context, "move", (seat.hand,), None, (seat.discard,))
        for _, card in game.zone_oracle.find_matches(selection):
            game.move_card(card, seat.hand, seat.discard, context)


def _discard_played_cards(game: Game, context: EffectContext) -> None:
    seat = game.active_player
    compiled_cards = game.compiled_cards
    played_cards = game.identify_cards_in_play()
    for borrowed_card in game.state.turn.borrowed_cards:
        if not borrowed_card.is_returned and borrowed_card.card in played_cards:
            played_cards.remove(borrowed_card.card)
    for card in retained_cards.list_retained_cards(game.state, seat.play):
        if card in played_cards:
            played_cards.remove(card)
    for card in played_cards:
        stays_in_play = compiled_cards[card].stays_in_play
        if stays_in_play is False or (
            stays_in_play is None and not game.decide(UnknownOutcomeChoice())
        ):
            game.move_card(card, seat.play, seat.discard, context)


def refill_lineup(game: Game, count: int, context: EffectContext) -> list[str]:
    """Move `count` cards from the main deck to the Line-Up. Return those that entered."""
    entered_cards = []
    for _ in range(count):
        if not game.rules.can_refill(game):
            break
        card = game.zones["main"][0]
        if game.state.turn.continuous_effects:  # The card's destination may depend on its name.
            card = game.card_oracle.peek_top_card("main", "lineup", context)
        actual_move = game.move_card(card, "main", "lineup", context)
        if actual_move is not None and actual_move.to == "lineup":
            entered_cards.append(actual_move.card)
    return entered_cards


def resolve_surge(game: Game, context: EffectContext) -> None:
    if game.evaluate_ruling(("surge", "adds-a-card")):
        refill_lineup(game, 1, context)
    elif game.zones["main"]:
        card = game.card_oracle.peek_top_card("main", "destroyed", context)
        game.move_card(card, "main", "destroyed", context)
