"""Compilers for the steps that select cards to move, gain or reveal."""

from collections.abc import Callable, Sequence

from verifier.catalog import effect_schema as lang
from verifier.catalog.catalog import Catalog
from verifier.engine import (
    acquisition,
    player_selection,
    plays,
    retained_cards,
    scoring,
    triggers,
)
from verifier.engine.compiled_cards import CompiledTrigger, Effect
from verifier.engine.decisions import CardSelection, DeferralChoice, RetentionChoice
from verifier.engine.effect_context import NO_SEAT, CardLocation, EffectContext
from verifier.engine.effects.registry import compile_branch, register_compiler
from verifier.engine.effects.selection import compile_selector
from verifier.engine.game import Game
from verifier.model.events import PileEnd, RevealEvent
from verifier.model.zones import get_zone_id, get_zone_owner

type SelectionEffect = Callable[[Game, EffectContext], bool]
"""An effect that sets `context.subjects` to the affected cards and returns whether any exist."""


def _compile_move_selection(
    node: lang.SelectionSpec,
    pile: str,
    catalog: Catalog,
    end: PileEnd = "top",
    receiver: str = "you",
) -> SelectionEffect:
    """Compile a move to `pile`. `receiver` is as `PlacementSpec.of`."""
    select_cards = compile_selector(node, "move", catalog)
    is_this = node.sources == ("this",)

    def run_effect(game: Game, context: EffectContext) -> bool:
        borrowed_card = plays.find_borrowed_card(game, context.history_index) if is_this else None
        seat = (
            context.seat if receiver == "you" else _find_receiver(game, context, receiver, is_this)
        )
        if seat == NO_SEAT:
            context.subjects = ()
            return False
        destination = get_zone_id(pile, seat)
        destinations = (destination, *game.get_redirect_zones(destination))
        actual_moves = [
            game.move_card(card, zone, destination, context, end)
            for zone, card in select_cards(game, context, destinations)
        ]
        context.subjects = tuple((move.to, move.card) for move in actual_moves if move)
        if borrowed_card and context.subjects:
            plays.mark_returned(game, borrowed_card)
        return bool(context.subjects)

    return run_effect


def _find_receiver(game: Game, context: EffectContext, receiver: str, is_this: bool) -> int:
    if receiver == "attacker":
        return context.attacker_seat
    if receiver == "each-foe":
        return context.receiver_seat
    if receiver == "any":
        seats = game.list_seats_from(context.seat)
        return player_selection.choose_players(game, seats, False, False, context)[0]
    borrowed_card = plays.find_borrowed_card(game, context.history_index) if is_this else None
    owner = get_zone_owner(borrowed_card.return_zone) if borrowed_card else None
    return context.seat if owner is None else owner


def _compile_gain_selection(
    node: lang.SelectionSpec,
    pile: str,
    catalog: Catalog,
    required_reading: tuple[str, str] | None = None,
) -> SelectionEffect:
    select_cards = compile_selector(node, "gain", catalog)
    allows_any_player = isinstance(node, lang.GainSpec) and node.any_player
    other_pile = node.or_to if isinstance(node, lang.GainSpec) else None

    def run_effect(game: Game, context: EffectContext) -> bool:
        alternative_zones = acquisition.list_player_zones(game, pile) if allows_any_player else []
        if other_pile is not None:
            alternative_zones.append(get_zone_id(other_pile, context.seat))
        destinations = (*acquisition.list_gain_zones(game, context.seat), *alternative_zones)
        locations = select_cards(game, context, destinations)
        actual_moves = [
            acquisition.gain_card(
                game,
                card,
                zone,
                context,
                pile,
                required_reading,
                alternative_zones=alternative_zones,
            )
            for zone, card in locations
        ]
        context.subjects = tuple((move.to, move.card) for move in actual_moves if move)
        return bool(context.subjects)

    return run_effect


@register_compiler(lang.DiscardStep)
def _compile_discard(step: lang.DiscardStep, catalog: Catalog) -> Effect:
    return compile_branch(step, compile_discard_selection(step.discard, catalog), catalog)


def compile_discard_selection(node: lang.SelectionSpec, catalog: Catalog) -> SelectionEffect:
    move = _compile_move_selection(node, "discard", catalog)

    def run_effect(game: Game, context: EffectContext) -> bool:
        move(game, context)
        triggers.record_discards(game, context)
        return bool(context.subjects)

    return run_effect


@register_compiler(lang.DestroyStep)
def _compile_destroy(step: lang.DestroyStep, catalog: Catalog) -> Effect:
    move = _compile_move_selection(step.destroy, "destroyed", catalog)

    def run_effect(game: Game, context: EffectContext) -> bool:
        pending_count = len(game.pending_triggers)
        context.is_attacker_acting = step.by == "attacker" and context.attacker_seat != NO_SEAT
        has_moved = move(game, context)
        context.is_attacker_acting = False
        if len(game.pending_triggers) > pending_count:
            triggers.resolve_or_defer_triggers(game, context)
        return has_moved

    return compile_branch(step, run_effect, catalog)


@register_compiler(lang.GainStep)
def _compile_gain(step: lang.GainStep, catalog: Catalog) -> Effect:
    return compile_branch(step, _compile_gain_selection(step.gain, step.gain.to, catalog), catalog)


@register_compiler(lang.PutStep)
def _compile_put(step: lang.PutStep, catalog: Catalog) -> Effect:
    put = step.put
    if put.is_gain is not None:
        required_reading = put.is_gain.ruling, put.is_gain.reading
        return compile_branch(
            step, _compile_gain_selection(put, put.to, catalog, required_reading), catalog
        )
    end: PileEnd = "top" if put.at == "top" else "bottom"  # msgspec compares defaults by identity.
    move = _compile_move_selection(put, put.to, catalog, end, put.of)

    def run_draw(game: Game, context: EffectContext) -> bool:
        is_replaced = triggers.resolve_draw_replacement(game, 1, context) == 0
        has_moved = not is_replaced and move(game, context)
        triggers.record_draw(game, context)
        return has_moved

    def run_pass(game: Game, context: EffectContext) -> bool:
        move(game, context)
        record_passes(game, context.seat, context.subjects)
        return bool(context.subjects)

    def put_into_play(game: Game, context: EffectContext) -> bool:
        move(game, context)
        for location in context.subjects:
            card = game.card_oracle.identify_card(location, context)
            if game.state.is_turn_of(context.seat):
                triggers.enable_abilities(game, game.compiled_cards[card].ongoing, card)
        return bool(context.subjects)

    if put.to == "play" and put.sources == ("discard",):
        return compile_branch(step, put_into_play, catalog)
    effect = run_pass if put.is_pass else run_draw if put.is_draw else move
    return compile_branch(
        step, _repeat_for_foes(effect) if put.of == "each-foe" else effect, catalog
    )


def _repeat_for_foes(effect: SelectionEffect) -> SelectionEffect:
    """Return an effect that runs `effect` with each foe as the receiver."""

    def run_effect(game: Game, context: EffectContext) -> bool:
        locations: list[CardLocation] = []
        for foe in game.rules.list_foes(game, context.seat):
            context.receiver_seat = foe
            effect(game, context)
            locations += context.subjects
        context.subjects = tuple(locations)
        return bool(locations)

    return run_effect


def record_passes(game: Game, seat: int, locations: Sequence[CardLocation]) -> None:
    """Record that `seat` passed the cards that are now at `locations`."""
    transfers = [(card, seat, get_zone_owner(zone) or 0) for zone, card in locations]
    scoring.record_passed_cards(game, transfers)
    if "pass" in game.compiled_catalog.catalog.trigger_kinds:
        for location in locations:
            triggers.record_event(game, "pass", seat, location)


def _is_replay(game: Game, context: EffectContext) -> bool:
    index = context.history_index
    return index >= 0 and game.state.turn.history[index].required_reading == plays.REPLAY_READING


def _confirm_retention(game: Game, context: EffectContext) -> None:
    for location in context.subjects:
        if not game.decide(RetentionChoice()):
            retained_cards.release_card(game.state, location)


@register_compiler(lang.RetainStep)
def _compile_retain(step: lang.RetainStep, catalog: Catalog) -> Effect:
    select_cards = compile_selector(step.retain, "move", catalog)
    turn_end_triggers = (CompiledTrigger("turn-end", None, frozenset(), _confirm_retention),)

    def run_effect(game: Game, context: EffectContext) -> bool:
        destination = get_zone_id(step.to, context.seat)
        retained_locations = []
        for source, card in select_cards(game, context, (destination,)):
            if source != destination:
                if (move := game.move_card(card, source, destination, context)) is None:
                    continue
                card = move.card
            name = game.card_oracle.identify_card((destination, card), context)
            retained_cards.retain_card(game.state, (destination, name))
            retained_locations.append((destination, name))
            if step.to == "play" and game.state.is_turn_of(context.seat):
                plays.allow_retained_play(game, name, game.compiled_catalog.play_retainers[0])
        context.subjects = tuple(retained_locations)
        if step.to == "play" and _is_replay(game, context):
            # The replaying card may have destroyed this one, with the same events and no retention.
            triggers.enable_abilities(
                game, turn_end_triggers, context.card, subjects=context.subjects
            )
        return bool(retained_locations)

    return compile_branch(step, run_effect, catalog)


def _compile_reveal_selection(
    node: lang.SelectionSpec, catalog: Catalog, is_public: bool
) -> SelectionEffect:
    select_cards = compile_selector(node, "reveal", catalog)

    def run_effect(game: Game, context: EffectContext) -> bool:
        context.subjects = tuple(select_cards(game, context, ()))
        if is_public:
            for zone, card in context.subjects:
                game.events.announce_event(RevealEvent(card, zone), context)
        return bool(context.subjects)

    return run_effect


@register_compiler(lang.RevealStep)
def _compile_reveal(step: lang.RevealStep, catalog: Catalog) -> Effect:
    return compile_branch(
        step, _compile_reveal_selection(step.reveal, catalog, is_public=True), catalog
    )


@register_compiler(lang.DrawUntilStep)
def _compile_draw_until(step: lang.DrawUntilStep, catalog: Catalog) -> Effect:
    top_card = lang.SelectionSpec.model_construct(sources=("deck",))
    reveal = _compile_reveal_selection(top_card, catalog, is_public=True)

    def run_effect(game: Game, context: EffectContext) -> None:
        total_cost = 0
        while total_cost < step.draw_until_cost and reveal(game, context):
            deck, card = context.subjects[0]
            move = game.move_card(card, deck, game.seats[context.seat].hand, context)
            if move is None:
                break
            total_cost += game.get_trait(move.card, "cost")
        triggers.record_draw(game, context)

    return run_effect


@register_compiler(lang.LookStep)
def _compile_look(step: lang.LookStep, catalog: Catalog) -> Effect:
    look = _compile_reveal_selection(
        lang.SelectionSpec.model_construct(sources=(step.look,)), catalog, is_public=False
    )

    def run_effect(game: Game, context: EffectContext) -> None:
        context.subjects = ()
        cards = game.zones[get_zone_id(step.look, context.seat)]
        if cards or game.evaluate_ruling(("look-reshuffles", "reshuffles")):
            look(game, context)

    return run_effect


@register_compiler(lang.NewDeckStep)
def _compile_new_deck(step: lang.NewDeckStep, catalog: Catalog) -> Effect:
    build_selection = lang.SelectionSpec.model_construct
    destroy_top_card = _compile_move_selection(
        build_selection(sources=("deck",)), "destroyed", catalog
    )
    destroy_discards = _compile_move_selection(
        build_selection(sources=("discard",), count="all"), "destroyed", catalog
    )

    def run_effect(game: Game, context: EffectContext) -> None:
        deck = game.seats[context.seat].deck
        zones = game.zones
        for _ in range(len(zones[deck])):
            destroy_top_card(game, context)
        destroy_discards(game, context)
        for card in zones[step.new_deck][:]:
            game.move_card(card, step.new_deck, deck, context)
        if not game.decide(DeferralChoice(None, context)):  # The card text requires no shuffle.
            _shuffle_deck(game, context)

    return run_effect


@register_compiler(lang.ShuffleStep)
def _compile_shuffle(step: lang.ShuffleStep, catalog: Catalog) -> Effect:
    return _shuffle_deck


def _shuffle_deck(game: Game, context: EffectContext) -> None:
    deck = game.seats[context.seat].deck
    if cards := game.zones[deck]:
        cards[:] = game.events.shuffle_cards(deck, cards[:], context) or cards


@register_compiler(lang.SealStep)
def _compile_seal(step: lang.SealStep, catalog: Catalog) -> Effect:
    return compile_branch(step, _compile_move_selection(step.seal, "score", catalog), catalog)


def _compile_exchange(name: str, source: str, pile: str, rule: str, catalog: Catalog) -> Effect:
    """Compile an effect that Seals its card and gains the card called `name`.

    It applies only if the card is in play and is not borrowed.
    """
    seal = _compile_move_selection(
        lang.SelectionSpec.model_construct(sources=("this",)), "score", catalog
    )
    target_names = catalog.find_by_keyword(name)

    def run_effect(game: Game, context: EffectContext) -> None:
        cause = context.copy_with_rule(rule)
        zone = get_zone_id(source, context.seat)
        if plays.find_borrowed_card(game, context.history_index) or not seal(game, cause):
            return
        selection = CardSelection(
            cause, "move", (zone,), target_names, (get_zone_id(pile, context.seat),)
        )
        if location := game.decide(selection):
            acquisition.gain_card(game, location[1], zone, cause, pile, is_redirectable=False)

    return run_effect


@register_compiler(lang.TransformStep)
def _compile_transform(step: lang.TransformStep, catalog: Catalog) -> Effect:
    return _compile_exchange(step.transform, "aside", "hand", "transform", catalog)


@register_compiler(lang.RevertStep)
def _compile_revert(step: lang.RevertStep, catalog: Catalog) -> Effect:
    return _compile_exchange(step.revert, "score", "discard", "revert", catalog)
