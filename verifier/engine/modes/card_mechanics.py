"""The rules that some cards' effects bring into a game: tokens, retained cards and the like."""

from typing import ClassVar

from verifier.catalog import effect_schema as lang
from verifier.engine import plays, reactions, retained_cards, scoring, tokens, triggers
from verifier.engine.compiled_catalog import CompiledCatalog
from verifier.engine.component import Component
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.state import GameState
from verifier.engine.violations import Violation
from verifier.model.events import MoveEvent, Position
from verifier.model.zones import get_zone_id

_CARD_TEXT_RULES = ("card-effect", "attack", "defense", "first-appearance", "location")


class FrozenCardBought(Violation, frozen=True):
    player: str
    cards: tuple[str, ...]

    rule = "not-for-sale"
    summary = "bought while frozen"

    @property
    def message(self) -> str:
        return f"{self.player} bought {self.cards[0]}, which had a Frozen token."


class _StepComponent(Component):
    """A component of every game whose cards have a step of `_step_type`."""

    _step_type: ClassVar[type[lang.Step]]

    @classmethod
    def is_required_by_cards(cls, compiled_catalog: CompiledCatalog) -> bool:
        return bool(compiled_catalog.catalog.find_by_node_type(cls._step_type))


class VPTokens(_StepComponent):
    _step_type = lang.VPTokenStep
    state_slots = (tokens.VP_TOKENS,)

    def load_position(self, state: GameState, position: Position) -> None:
        tokens.VP_TOKENS.set_value(state, position.vp_tokens)


class FrozenTokens(_StepComponent):
    """A card with a Frozen token cannot be bought."""

    _step_type = lang.FreezeStep
    state_slots = (tokens.FROZEN_TOKENS,)

    def validate_lineup_purchase(self, game: Game, card: str) -> Violation | None:
        is_frozen = tokens.is_frozen(game, card, EffectContext(game.state.seat, card))
        return FrozenCardBought(game.active_player.name, (card,)) if is_frozen else None

    def handle_lineup_exit(self, game: Game, move: MoveEvent, context: EffectContext) -> None:
        """Remove the card's tokens, unless it was bought and so another copy has them."""
        if context.rule != "gain-destination" or move.card not in game.zones["lineup"]:
            all_tokens = tokens.FROZEN_TOKENS.get_value(game.state)
            tokens.remove_frozen_tokens(game, [t for t in all_tokens if t[0] == move.card], context)

    def handle_turn_start(self, game: Game) -> None:
        seat = game.state.seat
        own_tokens = [t for t in tokens.FROZEN_TOKENS.get_value(game.state) if t[1] == seat]
        tokens.remove_frozen_tokens(game, own_tokens, EffectContext(seat, ""))


class RetainedCards(_StepComponent):
    """A card retained in play may be played once in each of its player's turns."""

    _step_type = lang.RetainStep
    state_slots = (retained_cards.RETAINED_CARDS,)

    def load_position(self, state: GameState, position: Position) -> None:
        """Retain each card in a pile where no other rule could have left it."""
        cards = self.compiled_catalog.compiled_cards
        nodes = lang.walk_nodes(tuple(self.catalog.cards.values()))
        is_under_shared = any(isinstance(n, lang.PlacementSpec) and n.to == "under" for n in nodes)
        for seat in range(len(self.header.players)):
            for pile in ("play",) if is_under_shared else ("play", "under"):
                zone = get_zone_id(pile, seat)
                for card in state.zones[zone]:
                    if card in cards and (pile == "under" or cards[card].stays_in_play is False):
                        retained_cards.retain_card(state, (zone, card))

    def handle_turn_start(self, game: Game) -> None:
        zone = game.active_player.play
        retained_cards.release_missing_cards(game.state, zone)
        for card in retained_cards.list_retained_cards(game.state, zone):
            for enabling_card in self.compiled_catalog.play_retainers[:1]:
                plays.allow_retained_play(game, card, enabling_card)


class OutrightWin(_StepComponent):
    """The game ends with the turn in which a card makes its player win."""

    _step_type = lang.WinStep
    state_slots = (scoring.OUTRIGHT_WINNER,)

    def has_extra_end_condition(self, game: Game) -> bool:
        return scoring.OUTRIGHT_WINNER.get_value(game.state) is not None


class Reactions(Component):
    """Characters with triggers outside their own turn."""

    state_slots = (reactions.FIRED_REACTIONS,)

    @classmethod
    def is_required_by_cards(cls, compiled_catalog: CompiledCatalog) -> bool:
        nodes = lang.walk_nodes(tuple(compiled_catalog.catalog.characters.values()))
        return any(isinstance(n, lang.TriggerSpec) and n.during != "own-turn" for n in nodes)

    def handle_turn_start(self, game: Game) -> None:
        if reactions.FIRED_REACTIONS.get_value(game.state):
            reactions.FIRED_REACTIONS.set_value(game.state, ())


class DestroyTriggers(Component):
    """Destroying a card triggers abilities, whichever effect or rule destroys it."""

    watched_zones = frozenset({"destroyed"})

    @classmethod
    def is_required_by_cards(cls, compiled_catalog: CompiledCatalog) -> bool:
        has_trigger = "destroy" in compiled_catalog.catalog.trigger_kinds
        return has_trigger or bool(compiled_catalog.self_trigger_cards["destroy"])

    def handle_arrival(self, game: Game, move: MoveEvent, context: EffectContext) -> None:
        if move.to != "destroyed" or not context.card:  # A judge's correction has no card.
            return
        if self._ends_abilities(game, move):
            triggers.disable_abilities(
                game, lambda s: s.card == move.card and s.history_index < 0 and not s.is_character
            )
        if self._is_by_player(context) or game.evaluate_ruling(("rule-destroys", "player")):
            seat = context.attacker_seat if context.is_attacker_acting else context.seat
            reactions.enqueue_self_trigger(game, "destroy", seat, (move.to, move.card))
            triggers.record_event(game, "destroy", seat, (move.to, move.card))

    def _ends_abilities(self, game: Game, move: MoveEvent) -> bool:
        """Return whether `move` destroys a card whose ongoing abilities then stop at once."""
        compiled_card = game.compiled_cards.get(move.card)
        return (
            game.state.phase == "turn"
            and move.source == game.active_player.play
            and bool(compiled_card and compiled_card.ongoing)
            and move.card not in game.zones[move.source]
            and game.evaluate_ruling(("destroyed-location", "stops"))
        )

    def _is_by_player(self, context: EffectContext) -> bool:
        card = self.catalog.cards.get(context.card)
        is_setup_card = card is not None and card.role in ("crisis", "tracker")
        return context.rule in _CARD_TEXT_RULES and not is_setup_card
