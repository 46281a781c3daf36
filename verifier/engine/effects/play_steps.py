"""Compilers for the steps that play, replay or keep a card."""

from collections import Counter
from collections.abc import Collection

from verifier.catalog import effect_schema as lang
from verifier.catalog.catalog import CardSet, Catalog
from verifier.engine import (
    history,
    optional_actions,
    plays,
    retained_cards,
    triggers,
)
from verifier.engine.compiled_cards import (
    UNLIMITED,
    BorrowSpec,
    CompiledTrigger,
    Effect,
)
from verifier.engine.decisions import (
    CardSelection,
    EffectOrderChoice,
    LoggedChoice,
    OptionChoice,
)
from verifier.engine.effect_context import EffectContext
from verifier.engine.effects.conditions import (
    compile_filter,
    compile_ruling_condition,
)
from verifier.engine.effects.registry import (
    compile_branch,
    register_compiler,
)
from verifier.engine.effects.selection import compile_selector
from verifier.engine.game import Game
from verifier.engine.turn_records import AbilitySource, OptionalAction


@register_compiler(lang.PlayStep)
def _compile_play(step: lang.PlayStep, catalog: Catalog) -> Effect:
    node = step.play
    names = compile_filter(node.card, catalog, node.sources[0])
    if names is None:
        names = catalog.find_by_filter(None)
    borrow_spec = BorrowSpec(
        names,
        node.back,
        compile_ruling_condition(node.to_discard),
        compile_ruling_condition(node.later),
        returns_under_main_deck=node.back_to is not None,
    )
    select_cards = compile_selector(node, "play", catalog)

    def play_immediately(game: Game, context: EffectContext) -> bool:
        zone = game.active_player.play
        played_locations = []
        for location in select_cards(game, context, (zone,)):
            index = len(game.state.turn.history)
            if card := plays.borrow_card(game, location, borrow_spec, context):
                borrowed = plays.find_borrowed_card(game, index)
                is_returned = borrowed is not None and borrowed.is_returned
                played_locations.append(
                    (borrowed.return_zone if borrowed and is_returned else zone, card)
                )
        if step.then:
            context.subjects = tuple(played_locations)
        return bool(played_locations)

    def register_optional_play(game: Game, context: EffectContext) -> bool:
        locations = tuple(
            location
            for location in context.subjects
            if location[1] in names or location[1] not in game.compiled_cards
        )
        remaining_uses = node.count if isinstance(node.count, int) else UNLIMITED
        source = AbilitySource(context.card, context.history_index)
        action = OptionalAction(source, borrow_spec, remaining_uses, locations=locations)
        game.state.turn.optional_actions += (action,)
        optional_actions.run_activation_window(game, context.history_index)
        return False

    return compile_branch(step, register_optional_play if node.later else play_immediately, catalog)


def _read_logged_card(game: Game, cards: Collection[str], context: EffectContext) -> str | None:
    """Return the one of `cards` that the log states as chosen, or None."""

    def parse_card(text: str) -> str | None:
        name = game.compiled_catalog.catalog.card_index.find_name(text)
        return name if name in cards else None

    return game.decide(LoggedChoice(parse_card, context, is_optional=True))


@register_compiler(lang.ReplayStep)
def _compile_replay(step: lang.ReplayStep, catalog: Catalog) -> Effect:
    names = catalog.find_by_filter(step.replay)
    later_replay = BorrowSpec(names, "cleanup", False, True)

    def list_replayable_cards(game: Game, context: EffectContext) -> dict[str, None]:
        entries = (game.state.turn.history[index] for index in game.resolving_indexes)
        # A replay that is still resolving cannot be replayed again.
        replaying_cards = {entry.card for entry in entries if entry.required_reading}
        played_cards = history.iter_prior_cards(game, "play", names, context.history_index)
        return dict.fromkeys(card for card in played_cards if card not in replaying_cards)

    def register_optional_replay(game: Game, context: EffectContext) -> None:
        if locations := tuple(("", card) for card in list_replayable_cards(game, context)):
            source = AbilitySource(context.card, context.history_index)
            action = OptionalAction(source, later_replay, 1, locations=locations)
            game.state.turn.optional_actions += (action,)

    def run_effect(game: Game, context: EffectContext) -> None:
        cards = list_replayable_cards(game, context)
        logged_card = _read_logged_card(game, cards, context)
        candidates = [("", card) for card in cards if logged_card in (None, card)]
        # Choosing a borrowed card that was already returned is optional.
        is_required = not cards.keys().isdisjoint(game.zones[game.active_player.play])
        selection = CardSelection(context, "play", (), names, (), is_required, candidates)
        context.subjects = ()
        if candidates and (location := game.decide(selection)):
            plays.replay_card(game, location[1], context)
            context.subjects = ((game.active_player.play, location[1]),)

    return register_optional_replay if step.later else run_effect


@register_compiler(lang.CopyTextStep)
def _compile_copy_text(step: lang.CopyTextStep, catalog: Catalog) -> Effect:
    names = catalog.find_by_filter(step.copy_text)

    def copy_retained_cards(game: Game, context: EffectContext) -> None:
        retained = retained_cards.list_retained_cards(game.state, game.seats[context.seat].under)
        cards = []
        for card in retained:
            if card in names and game.compiled_cards[card].has_only_fixed_power:
                plays.copy_card_text(game, card, context)
            elif card in names and card != context.card:  # Its own text would never end.
                cards.append(card)
        while cards:
            plays.copy_card_text(game, cards.pop(game.decide(EffectOrderChoice(cards))), context)

    def copy_chosen_card(game: Game, context: EffectContext) -> None:
        oracle = game.card_oracle
        discard = game.seats[context.seat].discard
        played_cards = set(history.iter_prior_cards(game, "play", names, context.history_index))
        if not (played_cards or game.zone_oracle.count_cards(discard, names, 1, context)):
            return
        discards = {
            name for card in game.zones[discard] for name in oracle.get_possible_names(card)
        }
        cards = sorted((played_cards | (discards & names)) - {context.card})
        if cards:
            card = cards[game.decide(OptionChoice(cards, context))]
            if card not in played_cards:
                oracle.locate_card(discard, card, context)
            plays.copy_card_text(game, card, context)

    return copy_retained_cards if step.of == "retained" else copy_chosen_card


@register_compiler(lang.KeepStep)
def _compile_keep(step: lang.KeepStep, catalog: Catalog) -> Effect:
    """Compile `step`. Unless logged, the chosen card is observable only at the turn's end."""
    names = catalog.find_by_filter(step.keep)

    def return_to_hand(game: Game, context: EffectContext) -> None:
        seat = game.active_player
        borrowed_names = [borrowed.card for borrowed in game.state.turn.list_unreturned_cards()]
        owned_cards = Counter(game.identify_cards_in_play()) - Counter(borrowed_names)
        candidates = [
            location for location in dict.fromkeys(context.subjects) if location[1] in owned_cards
        ]
        is_required = not Counter(card for _, card in context.subjects) - owned_cards
        keepable_names = CardSet([card for _, card in candidates])
        selection = CardSelection(
            context, "move", (seat.play,), keepable_names, (seat.hand,), is_required
        )
        if candidates and (location := game.decide(selection)):
            game.move_card(location[1], seat.play, seat.hand, context)

    turn_end_triggers = (CompiledTrigger("turn-end", None, frozenset(), return_to_hand),)

    def run_effect(game: Game, context: EffectContext) -> None:
        played_cards = list(history.iter_prior_cards(game, "play", names, context.history_index))
        if context.card in played_cards and not plays.has_played_two_copies(game, context.card):
            played_cards = [card for card in played_cards if card != context.card]

        logged_card = _read_logged_card(game, played_cards, context)
        locations = tuple(
            (game.active_player.play, card) for card in played_cards if logged_card in (None, card)
        )
        triggers.enable_abilities(
            game, turn_end_triggers, context.card, context.history_index, subjects=locations
        )

    return run_effect
