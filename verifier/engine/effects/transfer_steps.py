"""Compilers for the steps that move cards between players."""

from verifier.catalog import effect_schema as lang
from verifier.catalog.catalog import Catalog
from verifier.engine import scoring, triggers
from verifier.engine.compiled_cards import Effect
from verifier.engine.decisions import CardSelection, RedealChoice
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.effects.conditions import compile_filter, compile_ruling_condition
from verifier.engine.effects.movement import record_passes
from verifier.engine.effects.registry import compile_branch, register_compiler
from verifier.engine.effects.selection import compile_selector
from verifier.engine.game import Game
from verifier.model.events import UNSEEN
from verifier.model.zones import get_zone_owner


@register_compiler(lang.PassStep)
def _compile_pass_left(step: lang.PassStep, catalog: Catalog) -> Effect:
    node = step.pass_left
    select_cards = compile_selector(node, "move", catalog)
    stop_names = compile_filter(node.until, catalog)
    to_self = compile_ruling_condition(node.to_self)
    to_defender = compile_ruling_condition(node.to_defender)

    def pass_cards(game: Game, context: EffectContext, recipient: int) -> list[CardLocation]:
        """Pass one selection to the seat `recipient`, and return the new locations."""
        destination = game.seats[recipient].discard
        locations: list[CardLocation] = []
        for zone, card in select_cards(game, context, (destination,)):
            if move := game.move_card(card, zone, destination, context):
                locations.append((move.to, move.card))
        record_passes(game, context.seat, locations)
        return locations

    def is_last_pass(game: Game, locations: list[CardLocation]) -> bool:
        if stop_names is None or not locations:
            return True
        return any(game.card_oracle.matches_filter(card, stop_names) for _, card in locations)

    def run_effect(game: Game, context: EffectContext) -> None:
        victim_contexts = context.victim_contexts or {context.seat: context}
        seats = game.rules.list_seats_leftward(context.seat)
        recipient = next(seat for seat in seats if seat in victim_contexts)
        if recipient != seats[0] and game.evaluate_ruling(to_defender):
            recipient = seats[0]
        if recipient == context.seat and not game.evaluate_ruling(to_self):
            return
        passed_locations: list[CardLocation] = []
        while True:
            locations = pass_cards(game, context, recipient)
            passed_locations += locations
            if is_last_pass(game, locations):
                break
        if recipient in victim_contexts:
            victim_contexts[recipient].subjects = tuple(passed_locations)

    return run_effect


@register_compiler(lang.PassAroundStep)
def _compile_pass_around(step: lang.PassAroundStep, catalog: Catalog) -> Effect:
    def select_passes(
        game: Game, context: EffectContext, seats: list[int]
    ) -> list[tuple[EffectContext, CardLocation, str]]:
        """Return the cause, location and destination of each card that `context.seat` passes."""
        others = [
            seat for seat in game.rules.list_seats_leftward(context.seat)[:-1] if seat in seats
        ]
        passes: list[tuple[EffectContext, CardLocation, str]] = []
        for direction in step.pass_around if others else ():
            destination = game.seats[others[0 if direction == "left" else -1]].hand
            hand = game.seats[context.seat].hand
            selection = CardSelection(context, "move", (hand,), None, (destination,))
            selection.excluded = [location for _, location, _ in passes]
            if location := game.decide(selection):
                passes.append((context, location, destination))
        return passes

    def run_effect(game: Game, context: EffectContext) -> None:
        seats = list(context.victim_contexts or game.list_seats_from(context.seat))
        if context.seat != seats[0]:
            return  # The first victim's step passes for all.
        passes: list[tuple[EffectContext, CardLocation, str]] = []
        for seat in seats:
            cause = EffectContext(seat, context.card, context.rule, context.history_index)
            cause.victim_contexts = context.victim_contexts
            passes += select_passes(game, cause, seats)
        for cause, (hand, card), destination in passes:
            if move := game.move_card(card, hand, destination, cause):
                record_passes(game, cause.seat, [(move.to, move.card)])

    return run_effect


@register_compiler(lang.DealStep)
def _compile_pool_and_deal(step: lang.DealStep, catalog: Catalog) -> Effect:
    def run_effect(game: Game, context: EffectContext) -> None:
        seats = list(context.victim_contexts or [context.seat])
        if context.seat != seats[0]:
            return  # The first victim's step deals for all.
        transfers = []
        for move in game.decide(RedealChoice(seats, step.pool_and_deal, context)):
            game.move_card(move.card, move.source, move.to, context)
            giver = get_zone_owner(move.source) or 0
            receiver = get_zone_owner(move.to) or 0
            transfers.append((move.card, giver, receiver))
        if game.card_oracle.has_unseen_cards():
            transfers += [(UNSEEN, seat, seat) for seat in seats]
        scoring.record_passed_cards(game, transfers)

    return run_effect


@register_compiler(lang.CedeStep)
def _compile_cede(step: lang.CedeStep, catalog: Catalog) -> Effect:
    select_cards = compile_selector(step.cede, "move", catalog)

    def run_effect(game: Game, context: EffectContext) -> bool:
        context.subjects = ()
        if context.seat == game.state.seat or context.is_unplayed_attack:
            return False  # No other player receives the card.
        destination = game.active_player.play
        for zone, card in select_cards(game, context, (destination,)):
            name = game.card_oracle.identify_card((zone, card), context)
            if game.move_card(name, zone, destination, context):
                game.state.turn.add_unplayed_borrow(name, zone)
                triggers.enable_abilities(game, game.compiled_cards[name].ongoing, name)
                context.subjects += ((destination, name),)
        return bool(context.subjects)

    return compile_branch(step, run_effect, catalog)
