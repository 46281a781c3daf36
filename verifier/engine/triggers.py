"""Enabling abilities, and resolving those that the turn's history triggers."""

from collections.abc import Callable, Iterator
from typing import get_args

from verifier.catalog.effect_schema import HistoryKind
from verifier.engine import history, reactions
from verifier.engine.compiled_cards import (
    Ability,
    CompiledActivation,
    CompiledPriceChange,
    CompiledTrigger,
    ContinuousEffect,
    RulingCondition,
)
from verifier.engine.decisions import (
    DeferralChoice,
    EffectOrderChoice,
    LaterActionChoice,
    WaiverChoice,
)
from verifier.engine.effect_context import NO_HISTORY_INDEX, CardLocation, EffectContext
from verifier.engine.game import Game
from verifier.engine.turn_records import (
    AbilitySource,
    OptionalAction,
    PriceModifier,
    TriggerListener,
)
from verifier.model.events import UseEvent

_HISTORY_KINDS = get_args(HistoryKind)


def build_context(game: Game, source: AbilitySource) -> EffectContext:
    """Return the context in which an ability of `source` resolves for the active player."""
    if source.continuous_effect is not None:
        rule = source.continuous_effect.rule
    elif (
        source.history_index < 0
        and not source.is_character
        and source.card in game.compiled_catalog.location_cards
    ):
        rule = "location"
    else:
        rule = "card-effect"
    seat = game.state.seat
    return EffectContext(
        seat, source.card, rule, source.history_index, source.is_character, source.subjects
    )


def enable_abilities(
    game: Game,
    abilities: tuple[Ability, ...],
    card: str,
    history_index: int = NO_HISTORY_INDEX,
    is_character: bool = False,
    continuous_effect: ContinuousEffect | None = None,
    subjects: tuple[CardLocation, ...] = (),
) -> None:
    """Enable the `abilities` of `card` for the rest of the turn. They receive `subjects`."""
    turn = game.state.turn
    source = AbilitySource(card, history_index, is_character, continuous_effect)
    if subjects:
        source = source.copy_with_subjects(subjects)
    for ability in abilities:
        if isinstance(ability, CompiledTrigger):
            turn.listeners += (TriggerListener(source, ability),)
        elif isinstance(ability, CompiledPriceChange):
            turn.price_modifiers += (PriceModifier(source, ability),)
        else:
            bonus = 0
            if isinstance(ability, CompiledActivation) and ability.unused_power:
                bonus = game.add_power(ability.unused_power, EffectContext(game.state.seat, card))
            turn.optional_actions += (OptionalAction(source, ability, ability.max_uses, bonus),)


def disable_abilities(game: Game, should_disable: Callable[[AbilitySource], bool]) -> None:
    turn = game.state.turn
    turn.listeners = tuple(
        listener for listener in turn.listeners if not should_disable(listener.source)
    )
    turn.price_modifiers = tuple(
        modifier for modifier in turn.price_modifiers if not should_disable(modifier.source)
    )
    turn.optional_actions = tuple(
        action for action in turn.optional_actions if not should_disable(action.source)
    )


def enable_character_abilities(game: Game) -> None:
    for name in game.active_player.characters:
        abilities = game.compiled_catalog.characters[name].ongoing
        enable_abilities(game, abilities, name, is_character=True)


def enqueue_triggers(game: Game, index: int, listeners: tuple[TriggerListener, ...]) -> None:
    """Enqueue the `listeners` that the completed history entry at `index` triggers."""
    entry = game.state.turn.history[index]
    for listener in listeners:
        trigger = listener.ability
        if trigger.when != entry.kind or entry.card in trigger.excluded_names:
            continue
        if not _is_triggered(game, listener, index):
            continue
        if trigger.needs_subject and not listener.source.subjects:
            zone = game.active_player.play if entry.kind == "play" else entry.zone
            source = listener.source.copy_with_subjects(((zone, entry.card),) if zone else ())
            listener = TriggerListener(source, trigger, listener.is_waivable)
        game.pending_triggers.append(listener)


def enqueue_lineup_triggers(
    game: Game, card: str, ruling_condition: RulingCondition = True
) -> None:
    """Enqueue the triggers caused by `card` entering the Line-Up, if `ruling_condition` holds."""
    for listener in game.state.turn.listeners:
        trigger = listener.ability
        if trigger.when != "enter" or card in trigger.excluded_names:
            continue
        if trigger.names is not None and not game.card_oracle.matches_filter(card, trigger.names):
            continue
        if game.evaluate_ruling(ruling_condition):
            source = listener.source.copy_with_subjects((("lineup", card),))
            game.pending_triggers.append(TriggerListener(source, trigger, listener.is_waivable))


def resolve_timing_triggers(game: Game, timing: str) -> None:
    """Resolve the triggers for `timing`, such as the start or end of the turn."""
    for listener in game.state.turn.listeners:
        if listener.ability.when == timing:
            game.pending_triggers.append(listener)
    resolve_triggers(game)


def resolve_triggers(game: Game) -> None:
    """Resolve the pending triggers, including those that they cause."""
    while game.pending_triggers:
        listener = game.pending_triggers.pop(_choose_next_trigger(game))
        _fire_trigger(game, listener, is_unconditional=listener.is_waivable)


def resolve_or_defer_triggers(game: Game, context: EffectContext) -> None:
    """Resolve the pending triggers now, or defer them until the card of `context` resolves."""
    if game.pending_triggers and not game.decide(DeferralChoice(None, context)):
        resolve_triggers(game)


def _choose_next_trigger(game: Game) -> int:
    """Return the index of the pending trigger to resolve next.

    Timing and Line-Up triggers may resolve in any order, which can affect the result.
    """
    if len(game.pending_triggers) == 1 or game.pending_triggers[0].ability.when in _HISTORY_KINDS:
        return 0
    if game.evaluate_ruling(("trigger-order", "as-they-arose")):
        return 0
    sources = [listener.source for listener in game.pending_triggers]
    cards = [source.subjects[0][1] if source.subjects else source.card for source in sources]
    return game.decide(EffectOrderChoice(cards))


def flip_character(game: Game, seat: int, face: str) -> None:
    """Turn the Character of `seat` to `face`, which is "up" or "down"."""
    state = game.state
    if face == "down":
        state.face_down_seats |= {seat}
        if state.is_turn_of(seat):
            disable_abilities(game, lambda source: source.is_character)
    elif seat in state.face_down_seats:
        state.face_down_seats -= {seat}
        if state.is_turn_of(seat):
            for name in game.active_player.characters:
                enable_character_late(game, name)


def enable_character_late(game: Game, name: str) -> None:
    """Enable the Character `name` in mid-turn, and optionally trigger it for earlier entries."""
    previous_count = len(game.state.turn.listeners)
    enable_abilities(game, game.compiled_catalog.characters[name].ongoing, name, is_character=True)
    for listener in game.state.turn.listeners[previous_count:]:
        for index, entry in enumerate(game.state.turn.history):
            if entry.kind == listener.ability.when and _is_triggered(
                game, listener, index, includes_later=False
            ):
                _fire_trigger(game, listener, is_unconditional=True)
                if listener.ability.threshold:
                    break


def _fire_trigger(game: Game, listener: TriggerListener, is_unconditional: bool) -> None:
    """Resolve `listener`, unless its player waives it or defers it as an optional action."""
    turn = game.state.turn
    trigger = listener.ability
    source = listener.source
    if trigger.threshold and listener not in turn.listeners:
        return  # A trigger with a threshold fires once.
    context = build_context(game, source)
    if listener.seat is not None:
        context.seat = listener.seat
    deferred_ability = trigger.deferred_ability
    if deferred_ability is not None and not game.decide(LaterActionChoice(UseEvent, source.card)):
        deferred_ability = None
    can_waive = (
        source.is_character
        and not trigger.is_mandatory
        and (is_unconditional or not trigger.is_waiver_unobservable)
        and deferred_ability is None
    )
    if can_waive and game.decide(WaiverChoice(context, is_unconditional)):
        return
    if trigger.threshold:
        turn.listeners = tuple(other for other in turn.listeners if other is not listener)
    if deferred_ability is None:
        trigger.effect(game, context)
    else:
        enable_abilities(game, (deferred_ability,), source.card, is_character=source.is_character)


def _is_triggered(
    game: Game, listener: TriggerListener, index: int, includes_later: bool = True
) -> bool:
    trigger = listener.ability
    is_character = listener.source.is_character
    entry = game.state.turn.history[index]
    if trigger.source and trigger.source != entry.source:
        return False
    if trigger.names is not None and not game.card_oracle.matches_filter(entry.card, trigger.names):
        return False
    if (
        trigger.is_first_only
        or trigger.distinct_trait
        or trigger.threshold > 1
        or trigger.run_length
    ):
        prior_cards = history.iter_prior_cards(
            game, entry.kind, trigger.names, index, is_character, includes_later, trigger.source
        )
        if not _meets_count_condition(game, trigger, prior_cards, entry.card):
            return False
    return history.is_entry_counted(game, entry, is_character)


def _meets_count_condition(
    game: Game, trigger: CompiledTrigger, prior_cards: Iterator[str], card: str
) -> bool:
    """Return whether `card` is the first, reaches the threshold or adds a distinct value."""
    if trigger.is_first_only:
        return not any(prior_cards)
    cards = list(prior_cards)
    progress = _compute_progress(game, trigger, [*cards, card])
    if trigger.threshold:
        return progress >= trigger.threshold
    if progress == _compute_progress(game, trigger, cards):
        return False
    is_repeat = trigger.run_length > 0 and progress > 1
    return not is_repeat or game.evaluate_ruling(("consecutive-costs", "each-run"))


def _compute_progress(game: Game, trigger: CompiledTrigger, cards: list[str]) -> int:
    if trigger.run_length:
        return history.count_cost_runs(game, cards, trigger.run_length)
    if trigger.summed_trait:
        return sum(game.get_trait(card, trigger.summed_trait) for card in cards)
    if trigger.distinct_trait:
        return history.count_distinct_traits(game, cards, trigger.distinct_trait)
    return len(cards)


def resolve_draw(game: Game, count: int, context: EffectContext) -> None:
    """Resolve a card effect that makes `context.seat` draw `count` cards."""
    if count > 0:
        game.draw_cards(resolve_draw_replacement(game, count, context), context)
        record_draw(game, context)


def resolve_draw_replacement(game: Game, count: int, context: EffectContext) -> int:
    """Resolve what precedes or replaces a draw effect. Return the cards left to draw."""
    turn = game.state.turn
    if game.compiled_catalog.has_before_draw_abilities and not context.is_character:
        _resolve_before_draw(game, context.seat)
    if context.is_character or not game.state.is_turn_of(context.seat):
        return count
    for listener in turn.listeners:
        if listener.ability.when != "instead-of-draw":
            continue
        has_drawn = any(
            entry.kind == "draw" and not entry.required_reading for entry in turn.history
        )
        if not has_drawn and listener.ability.effect(game, build_context(game, listener.source)):
            replaces_all = count == 1 or game.evaluate_ruling(("instead-of-draw", "all"))
            return 0 if replaces_all else count - 1
    return count


def _resolve_before_draw(game: Game, seat: int) -> None:
    state = game.state
    if state.is_turn_of(seat):
        abilities: list[tuple[str, Ability]] = [
            (listener.source.card, listener.ability) for listener in state.turn.listeners
        ]
    else:
        names = () if seat in state.face_down_seats else game.seats[seat].characters
        characters = game.compiled_catalog.characters
        abilities = [(name, ability) for name in names for ability in characters[name].ongoing]
    for name, ability in abilities:
        if isinstance(ability, CompiledTrigger) and ability.when == "before-draw":
            ability.effect(game, EffectContext(seat, name, is_character=True))


def record_draw(game: Game, context: EffectContext) -> None:
    """Record a draw effect of the active player, and enqueue its triggers."""
    if game.state.is_turn_of(context.seat):
        required_reading = ("character-draw-flash", "triggered") if context.is_character else None
        index = history.record_entry(game, "draw", context.card, required_reading)
        enqueue_triggers(game, index, game.state.turn.listeners)


def record_discards(game: Game, context: EffectContext) -> None:
    """Record the cards of `context.subjects` as discarded, and enqueue their triggers."""
    for location in context.subjects:
        record_event(game, "discard", context.seat, location)


def record_event(game: Game, kind: str, seat: int, location: CardLocation) -> None:
    """Record that `seat` did `kind` with the card now at `location`, and enqueue its triggers."""
    zone, card = location
    if game.state.is_turn_of(seat):
        index = history.record_entry(game, kind, card, zone=zone)
        enqueue_triggers(game, index, game.state.turn.listeners)
    if game.has_reactions:
        reactions.enqueue_reactions(game, kind, seat, location)
