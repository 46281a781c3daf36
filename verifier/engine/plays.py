"""Playing a card from the hand or from another zone, and replaying a card."""

from typing import Final

from verifier import limits
from verifier.catalog.catalog import CardSet
from verifier.engine import history, triggers
from verifier.engine.compiled_cards import BorrowSpec
from verifier.engine.decisions import DeferralChoice
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.game import Game
from verifier.engine.turn_records import AbilitySource, BorrowedCard, OptionalAction
from verifier.model.events import MoveEvent, PileEnd, PlayEvent
from verifier.model.zones import get_zone_owner

REPLAY_READING: Final = "replay-counts", "new-play"
"""The reading under which a replay counts as a play."""


def play_from_hand(game: Game, card: str) -> None:
    state = game.state
    seat = game.seats[state.seat]
    compiled_card = game.compiled_cards[card]
    listeners = state.turn.listeners
    index = history.record_entry(game, "play", card)
    context = EffectContext(state.seat, card, "play", index)
    game.move_card(card, seat.hand, seat.play, context)
    if compiled_card.ongoing:
        triggers.enable_abilities(game, compiled_card.ongoing, card)
    if compiled_card.fixed_power is None:
        _resolve_play_effect(game, EffectContext(state.seat, card, "card-effect", index))
    elif compiled_card.fixed_power:
        game.add_power(compiled_card.fixed_power, context)
    if listeners:
        triggers.enqueue_triggers(game, index, listeners)


def borrow_card(
    game: Game, location: CardLocation, borrow_spec: BorrowSpec, context: EffectContext
) -> str | None:
    """Play the card at `location`, outside the hand, and schedule its return.

    Returns its name, or None if it was not played.
    """
    state = game.state
    source, _ = location
    card = game.card_oracle.identify_card(location, context)
    if not game.events.announce_event(PlayEvent(state.seat, card, context.card, source), context):
        return None
    listeners = state.turn.listeners
    index = history.record_entry(game, "play", card)
    play_context = EffectContext(state.seat, card, history_index=index)
    if game.move_card(card, source, game.active_player.play, context) is None:
        _resolve_play_effect(game, play_context)
    elif get_zone_owner(source) == state.seat and borrow_spec.return_timing != "now":
        # The player's own card is not returned.
        triggers.enable_abilities(game, game.compiled_cards[card].ongoing, card)
        _resolve_play_effect(game, play_context)
    else:
        return_zone = _get_return_zone(game, source, borrow_spec)
        state.turn.borrowed_cards += (BorrowedCard(index, card, return_zone),)
        _resolve_play_effect(game, play_context)
        return_move = MoveEvent(card, game.active_player.play, return_zone)
        if borrow_spec.return_timing == "now" or (
            borrow_spec.return_timing == "either"
            and not game.decide(DeferralChoice(return_move, context))
        ):
            end: PileEnd = "bottom" if borrow_spec.returns_under_main_deck else "top"
            return_borrowed_card(game, index, context, end)
    triggers.enqueue_triggers(game, index, listeners)
    triggers.resolve_or_defer_triggers(game, context)
    return card


def _get_return_zone(game: Game, source: str, borrow_spec: BorrowSpec) -> str:
    if borrow_spec.returns_under_main_deck:
        return "main"
    owner = get_zone_owner(source)
    if owner is not None and game.evaluate_ruling(borrow_spec.discard_condition):
        return game.seats[owner].discard
    return source


def replay_card(game: Game, card: str, context: EffectContext, is_new_play: bool = False) -> None:
    """Resolve the text of `card` again without moving it."""
    state = game.state
    if not game.events.announce_event(PlayEvent(state.seat, card, context.card), context):
        return
    listeners = state.turn.listeners
    play_indexes = [
        index
        for index, entry in enumerate(state.turn.history)
        if entry.kind == "play" and entry.card == card
    ]
    required_reading = None if is_new_play else REPLAY_READING
    index = history.record_entry(game, "play", card, required_reading)
    was_borrowed = all(find_borrowed_card(game, play_index) for play_index in play_indexes)
    if play_indexes and was_borrowed:
        state.turn.borrowed_cards += (BorrowedCard(index, card, "", is_returned=True),)
    _resolve_play_effect(game, EffectContext(state.seat, card, history_index=index))
    triggers.enqueue_triggers(game, index, listeners)
    triggers.resolve_or_defer_triggers(game, context)


def allow_retained_play(game: Game, card: str, enabling_card: str) -> None:
    """Let the active player play `card`, retained in play by `enabling_card`, once this turn."""
    source = AbilitySource(enabling_card)
    ability = BorrowSpec(CardSet([card]), "cleanup", False, True, is_new_play=True)
    game.state.turn.optional_actions += (
        OptionalAction(source, ability, 1, locations=(("", card),)),
    )


def copy_card_text(game: Game, card: str, context: EffectContext) -> None:
    """Resolve the text of `card` as that of `context.card`, which is being played."""
    triggers.enable_abilities(game, game.compiled_cards[card].ongoing, card, context.history_index)
    copy_context = EffectContext(context.seat, context.card, history_index=context.history_index)
    _resolve_play_effect(game, copy_context, card)


def _resolve_play_effect(game: Game, context: EffectContext, text_card: str = "") -> None:
    if len(game.resolving_indexes) >= limits.EFFECT_DEPTH:
        raise limits.build_limit_error(
            f"plays inside plays, at {context.card}", limits.EFFECT_DEPTH
        )
    game.resolving_indexes.append(context.history_index)
    game.compiled_cards[text_card or context.card].play_effect(game, context)
    game.resolving_indexes.pop()


def has_played_two_copies(game: Game, card: str) -> bool:
    """Return whether two copies of `card` were played this turn, excluding replays."""
    plays = (
        entry
        for entry in game.state.turn.history
        if entry.kind == "play" and not entry.required_reading
    )
    return sum(entry.card == card for entry in plays) > 1


def find_borrowed_card(game: Game, history_index: int) -> BorrowedCard | None:
    for borrowed_card in game.state.turn.borrowed_cards:
        if borrowed_card.history_index == history_index:
            return borrowed_card
    return None


def return_borrowed_card(
    game: Game, history_index: int, context: EffectContext, end: PileEnd = "top"
) -> None:
    """Return the card borrowed at `history_index` to its zone, if it is still in play."""
    borrowed_card = find_borrowed_card(game, history_index)
    if borrowed_card is None or borrowed_card.is_returned:
        return
    search_zones = [game.active_player.play]
    if borrowed_card.returns_if_sealed:
        search_zones.append(game.active_player.score)
    source = next((zone for zone in search_zones if borrowed_card.card in game.zones[zone]), None)
    if source is None or game.move_card(
        borrowed_card.card, source, borrowed_card.return_zone, context, end
    ):
        mark_returned(game, borrowed_card)


def mark_returned(game: Game, borrowed_card: BorrowedCard) -> None:
    turn = game.state.turn
    turn.borrowed_cards = tuple(
        other.copy_as_returned() if other is borrowed_card else other
        for other in turn.borrowed_cards
    )
