"""The face-up Crisis: revealing it, attempts to beat it, and its removal."""

from functools import lru_cache
from typing import Final

from verifier.catalog.catalog import Catalog
from verifier.catalog.effect_schema import TriggerSpec
from verifier.engine import (
    continuous_effects,
    history,
    stack_reveal,
    triggers,
    turn,
    unknown_effects,
)
from verifier.engine.decisions import DeferralChoice, LaterActionChoice
from verifier.engine.effect_context import EffectContext
from verifier.engine.effects.conditions import compile_condition
from verifier.engine.effects.registry import compile_steps
from verifier.engine.game import Game
from verifier.engine.modes.crisis import payment, violations
from verifier.engine.modes.crisis.state import IS_CRISIS_BEATEN
from verifier.model.events import AttemptEvent, BeatEvent, MoveEvent


class CompiledCrisis:
    """The face-up Crisis. `to_beat` is None if it is unknown."""

    def __init__(self, name: str, catalog: Catalog) -> None:
        to_beat = catalog.cards[name].to_beat
        self.name: Final = name
        self.to_beat: Final = to_beat
        self.collects_gained_cards: Final = catalog.cards[name].collects
        condition = to_beat.when if to_beat else None
        self.expiry_condition: Final = compile_condition(condition, catalog) if condition else None
        self.removal_effect: Final = compile_steps(to_beat.then if to_beat else (), catalog)


_compile_crisis: Final = lru_cache(256)(CompiledCrisis)


def reveal_next_crisis(game: Game) -> None:
    """Turn the next Crisis face up and resolve its effect, if a defeat requires one."""
    state = game.state
    is_required = "crisis" in state.face_down_stacks
    state.face_down_stacks -= {"crisis"}
    if not (is_required and IS_CRISIS_BEATEN.get_value(state) and game.zones["crisis"]):
        return
    IS_CRISIS_BEATEN.set_value(state, False)
    crisis = stack_reveal.reveal_next_card(game, "crisis")
    if _can_nemesis_react(game, crisis) and game.evaluate_ruling(("crisis-turn-up", "together")):
        nemesis = stack_reveal.reveal_next_card(game, "nemesis")
        resolve_reveal_effect(game, crisis)
        stack_reveal.resolve_nemesis_appearance(game, nemesis)
    else:
        resolve_reveal_effect(game, crisis)


def _can_nemesis_react(game: Game, crisis: str) -> bool:
    """Return whether the next Super-Villain may trigger on the reveal effect of `crisis`."""
    names = game.card_oracle.get_possible_names(game.zones["nemesis"][0])
    cards = [game.compiled_cards[name].card for name in names if name in game.compiled_cards]
    has_entry_trigger = any(
        isinstance(ability, TriggerSpec) and ability.when == "enter"
        for card in cards
        for ability in card.ongoing
    )
    return has_entry_trigger and bool(game.compiled_cards[crisis].card.turned_up)


def resolve_reveal_effect(game: Game, crisis: str) -> None:
    if effect := game.compiled_cards[crisis].reveal_effect:
        effect(game, EffectContext(game.state.seat, crisis))
    triggers.resolve_triggers(game)
    continuous_effects.refresh_continuous_effects(game)


def get_face_up_crisis(game: Game) -> CompiledCrisis | None:
    cards = game.zones["crisis"]
    if IS_CRISIS_BEATEN.get_value(game.state) or not cards:
        return None
    name = game.card_oracle.identify_card(("crisis", cards[0]), EffectContext(game.state.seat, ""))
    return _compile_crisis(name, game.compiled_catalog.catalog)


def _has_lineup_villain(game: Game) -> bool:
    context = EffectContext(game.state.seat, "")
    return game.zone_oracle.count_cards("lineup", game.compiled_catalog.villains, 1, context) > 0


def find_forced_gain_zone(game: Game, card: str, source: str, seat: int) -> tuple[str, str] | None:
    """Return the mandatory destination and rule id for `card` gained from the Line-Up, or None."""
    if source != "lineup":
        return None
    if (crisis := get_face_up_crisis(game)) and crisis.collects_gained_cards:
        return "under-crisis", "card-effect"
    if game.card_oracle.matches_filter(card, game.compiled_catalog.villains):
        return "destroyed", "crisis-villain"
    return None


def list_legal_attempts(game: Game) -> list[AttemptEvent]:
    crisis = get_face_up_crisis(game)
    if crisis is None or _has_attempted(game):
        return []
    if not game.compiled_catalog.villains.definite.isdisjoint(game.zones["lineup"]):
        return []
    attempt = AttemptEvent(game.state.seat, crisis.name)
    to_beat = crisis.to_beat
    if to_beat is None:
        return [attempt, BeatEvent(game.state.seat, crisis.name)]
    if not (to_beat.each or to_beat.team):
        return []
    has_unseen_cards = any(
        card not in game.compiled_cards for cards in game.zones.values() for card in cards
    )
    return [attempt] if has_unseen_cards or payment.can_pay_demands(game, to_beat) else []


def resolve_attempt(game: Game, attempt: AttemptEvent) -> None:
    """Resolve `attempt`. A `BeatEvent` also claims that the Crisis is beaten."""
    crisis = get_face_up_crisis(game)
    is_claimed = type(attempt) is BeatEvent
    if crisis is None or attempt.card not in (None, crisis.name):
        if not (is_claimed and _was_beaten_this_turn(game, attempt.card)):
            face_up_name = crisis.name if crisis else None
            violation = violations.CrisisNotFaceUp(attempt.card or "", face_up_name)
            game.events.report_violation(violation)
        return
    entries = game.state.turn.history
    if is_claimed and entries and entries[-1].kind == "attempt":
        if entries[-1].zone != "removed" and crisis.to_beat is not None:
            game.events.report_violation(violations.CrisisNotBeaten(crisis.name))
        _remove_crisis(game, crisis)
    elif is_claimed and _is_expired(game, crisis):
        _remove_crisis(game, crisis)
    else:
        _execute_attempt(game, crisis, is_claimed)
    turn.finish_action(game)


def _has_attempted(game: Game) -> bool:
    return any(entry.kind == "attempt" for entry in game.state.turn.history)


def _was_beaten_this_turn(game: Game, crisis: str | None) -> bool:
    """Return whether `crisis`, or any Crisis if it is None, was removed this turn."""
    entries = game.state.turn.history
    return any(entry.kind == "beaten" and crisis in (None, entry.card) for entry in entries)


def _check_attempt_is_allowed(game: Game, crisis: str) -> None:
    if _has_attempted(game):
        game.events.report_violation(violations.RepeatedAttempt(crisis))
    elif _has_lineup_villain(game):
        villains = game.compiled_catalog.villains
        cards = tuple(card for card in game.zones["lineup"] if card in villains)
        game.events.report_violation(violations.AttemptWithVillainInLineup(crisis, cards))


def _execute_attempt(game: Game, crisis: CompiledCrisis, is_claimed: bool) -> None:
    name, to_beat = crisis.name, crisis.to_beat
    context = EffectContext(game.state.seat, name)
    removal = MoveEvent(name, "crisis", "removed")
    _check_attempt_is_allowed(game, name)
    if to_beat is None:
        unknown_effects.apply_unknown_effect(game, context)
        has_won = is_claimed or not game.decide(DeferralChoice(removal, context))
    elif (paid_locations := payment.pay_demands(game, to_beat, name)) is None:
        has_won = is_claimed or not game.decide(DeferralChoice(removal, context))
    else:
        has_demands = bool(to_beat.each or to_beat.team)
        has_won = has_demands and payment.is_attempt_successful(
            game, to_beat, paid_locations, context
        )
        if (is_claimed and not has_won) or not has_demands:
            game.events.report_violation(violations.CrisisNotBeaten(name))
    triggers.resolve_triggers(game)
    history.record_entry(game, "attempt", name, zone="removed" if has_won else "")
    is_deferred = (
        not is_claimed
        and game.decide(LaterActionChoice(BeatEvent, name))
        and game.decide(DeferralChoice(removal, context))
    )
    if (has_won or is_claimed) and not is_deferred:
        _remove_crisis(game, crisis)


def _is_expired(game: Game, crisis: CompiledCrisis) -> bool:
    """Return whether `crisis` meets its condition for automatic removal."""
    condition = crisis.expiry_condition
    if condition is None or not condition(game, EffectContext(game.state.seat, crisis.name)):
        return False
    return not _has_lineup_villain(game) or game.evaluate_ruling(("crisis-self-removal", "at-once"))


def can_blocking_card_expire(game: Game) -> bool:
    cards = game.zones["crisis"]
    if IS_CRISIS_BEATEN.get_value(game.state) or not cards:
        return False
    return cards[0] not in game.compiled_catalog.non_expiring_crises


def expire_blocking_cards(game: Game) -> None:
    """Remove the face-up Crisis if it has expired, unless the log removes it later."""
    crisis = get_face_up_crisis(game)
    if crisis is None or not _is_expired(game, crisis):
        return
    if game.decide(LaterActionChoice(BeatEvent, crisis.name)):
        return
    removal = MoveEvent(crisis.name, "crisis", "removed")
    context = EffectContext(game.state.seat, "")
    if game.state.phase == "turn" or not game.decide(DeferralChoice(removal, context)):
        _remove_crisis(game, crisis)


def _remove_crisis(game: Game, crisis: CompiledCrisis) -> None:
    context = EffectContext(game.state.seat, crisis.name)
    if game.move_card(crisis.name, "crisis", "removed", context):
        IS_CRISIS_BEATEN.set_value(game.state, True)
        history.record_entry(game, "beaten", crisis.name)
        continuous_effects.refresh_continuous_effects(game)
        crisis.removal_effect(game, context)


def can_refill(game: Game) -> bool:
    """Return whether the main deck has a card. If it has none, the team loses."""
    if game.zone_oracle.has_more_cards("main", 0):
        return True
    game.state.outcome = game.state.outcome or "loss"
    game.events.allow_truncation()
    return False


def is_end_condition_met(game: Game) -> bool:
    return game.state.outcome is not None or not game.zone_oracle.has_more_cards("main", 0)
