"""The hooks of a game in progress."""

from collections.abc import Collection, Iterator, Sequence

from verifier.catalog.catalog import CardSet
from verifier.engine.compiled_cards import ContinuousEffect
from verifier.engine.effect_context import EffectContext
from verifier.engine.hooks.combinators import (
    call_all,
    chain_iterators,
    check_any,
    concatenate_lists,
    declare_hook,
    find_first,
    fold_value,
    use_highest,
)
from verifier.engine.state import GameState
from verifier.engine.violations import Violation
from verifier.model.events import AttemptEvent, MoveEvent

type AttributedMove = tuple[MoveEvent, EffectContext]
type ForcedDestination = tuple[str, str]
"""The zone where a card must go, and the id of the rule that requires it."""


class PlayHooks[G]:
    """The hooks that the engine and the auditors call. `G` is `Game`, a higher module."""

    # Players

    @declare_hook(use_highest)
    def list_teams(self) -> list[tuple[int, ...]]:
        """Return the seats of each team. A player without teammates is a team of one."""
        raise NotImplementedError

    @declare_hook(use_highest)
    def list_foes(self, game: G, seat: int) -> list[int]:
        """Return the foes of `seat`, in turn order."""
        raise NotImplementedError

    @declare_hook(use_highest)
    def list_protectors(self, game: G, victim: int) -> Sequence[int]:
        """Return the seats that may use a Defense for `victim`."""
        return (victim,)

    @declare_hook(check_any)
    def is_covered_by_defense(self, game: G, victim: int, defenders: Collection[int]) -> bool:
        """Return whether a Defense that `defenders` used for another player covers `victim`."""
        return False

    @declare_hook(use_highest)
    def list_first_appearance_victims(self, game: G, card: str) -> list[int]:
        """Return the seats that the First Appearance of `card` hits, in order."""
        raise NotImplementedError

    # Cards

    @declare_hook(find_first)
    def find_rerouted_move(
        self, game: G, move: MoveEvent, context: EffectContext
    ) -> AttributedMove | None:
        """Return the move that replaces `move`, or None. See `Component.redirects`."""
        return None

    @declare_hook(check_any)
    def can_redirect(self, card: str, destination: str, context: EffectContext) -> bool:
        """Return whether the mode's own `card` may cause another effect's move to `destination`."""
        return False

    @declare_hook(call_all)
    def handle_arrival(self, game: G, move: MoveEvent, context: EffectContext) -> None:
        """Handle a card's arrival in a zone. See `Component.watched_zones`."""

    @declare_hook(call_all)
    def handle_lineup_entry(self, game: G, move: MoveEvent) -> None:
        """Handle a card entering the Line-Up, in a game with continuous effects."""

    @declare_hook(call_all)
    def handle_lineup_exit(self, game: G, move: MoveEvent, context: EffectContext) -> None:
        """Handle a card leaving the Line-Up."""

    @declare_hook(chain_iterators)
    def iter_mode_effects(self, game: G) -> Iterator[ContinuousEffect]:
        """Yield the mode's own continuous effects. They may depend only on state slots."""
        return iter(())

    @declare_hook(find_first)
    def find_normalized_move(
        self, game: G, move: MoveEvent, context: EffectContext
    ) -> AttributedMove | None:
        """Return the rulebook's version of `move`, which unknown text caused, or None."""
        return None

    @declare_hook(call_all)
    def handle_unknown_effect(self, game: G, context: EffectContext) -> None:
        """Handle a resolved unknown effect. `context.subjects` has each moved card's source."""

    @declare_hook(use_highest)
    def find_cards_to_play_first(self) -> CardSet:
        """Return the cards that, while in hand, prevent playing any other card."""
        return CardSet()

    @declare_hook(use_highest)
    def build_play_order_violation(self, player: str, card: str, held_card: str) -> Violation:
        """Return the violation of playing `card` while `held_card` must be played first."""
        raise NotImplementedError

    @declare_hook(find_first)
    def validate_play(self, game: G, card: str) -> Violation | None:
        """Return the violation of playing `card` from the hand now, or None."""
        return None

    @declare_hook(find_first)
    def validate_lineup_purchase(self, game: G, card: str) -> Violation | None:
        """Return the violation of buying `card` from the Line-Up now, or None."""
        return None

    @declare_hook(find_first)
    def explain_wrong_price(
        self, game: G, violation: Violation, card: str, source: str, paid_price: int
    ) -> Violation | None:
        """Return a violation that gives the cause of the price `violation`, or None."""
        return None

    @declare_hook(find_first)
    def find_forced_gain_zone(
        self, game: G, card: str, source: str, seat: int
    ) -> ForcedDestination | None:
        """Return the mandatory destination of the `card` that `seat` gains, or None."""
        return None

    @declare_hook(concatenate_lists)
    def list_optional_gain_zones(self, game: G, seat: int) -> Sequence[str]:
        """Return the zones, besides the discard pile, where `seat` may put any gained card."""
        return ()

    @declare_hook(call_all)
    def handle_gain(self, game: G, move: MoveEvent, context: EffectContext) -> None:
        """Handle a card that was bought or gained."""

    # Stacks

    @declare_hook(concatenate_lists)
    def list_face_up_stacks(self, state: GameState) -> list[str]:
        """Return the Nemesis stacks and blocking stacks whose top card is face up."""
        return []

    @declare_hook(check_any)
    def is_top_card_visible(self, game: G, stack: str) -> bool:
        """Return whether the top card of the otherwise face-down `stack` may be face up now."""
        return False

    @declare_hook(use_highest)
    def count_added_cards(self, state: GameState, stack: str) -> int:
        """Return the number of cards on top of `stack` that were not in its setup."""
        return 0

    @declare_hook(use_highest)
    def get_defeat_count(self, state: GameState) -> int:
        """Return the value of `Position.defeated` for `state`."""
        return 0

    @declare_hook(find_first)
    def validate_defeat(self, game: G, card: str, stack: str) -> Violation | None:
        """Return the violation of defeating the face-up `card` of `stack` now, or None."""
        return None

    @declare_hook(fold_value)
    def handle_defeat(
        self, destination: ForcedDestination | None, game: G, card: str, stack: str, price: int
    ) -> ForcedDestination | None:
        """Handle the paid defeat of `card`. Return its mandatory `destination`, or None."""
        return destination

    @declare_hook(call_all)
    def handle_nemesis_removal(self, game: G) -> None:
        """Handle a defeated Nemesis having left its stack."""

    @declare_hook(call_all)
    def prepare_stack_reveal(self, game: G) -> None:
        """Act between turns, before the stacks in `face_down_stacks` are turned face up."""

    @declare_hook(call_all)
    def handle_nemesis_reveal(self, game: G, card: str) -> None:
        """Handle the Nemesis `card` being turned face up, before its Attack."""

    @declare_hook(concatenate_lists)
    def list_legal_attempts(self, game: G) -> list[AttemptEvent]:
        """Return the attempts to remove a blocking card that are legal now."""
        return []

    @declare_hook(use_highest)
    def resolve_attempt(self, game: G, attempt: AttemptEvent) -> None:
        """Resolve an `attempt` to remove a blocking card."""
        raise NotImplementedError

    @declare_hook(check_any)
    def can_blocking_card_expire(self, game: G) -> bool:
        """Return whether a face-up blocking card is one that can be removed automatically."""
        return False

    @declare_hook(call_all)
    def expire_blocking_cards(self, game: G) -> None:
        """Remove each face-up blocking card whose expiry condition holds."""

    # The turn

    @declare_hook(call_all)
    def handle_game_start(self, game: G) -> None:
        """Handle the start of the game's first turn."""

    @declare_hook(call_all)
    def handle_turn_start(self, game: G) -> None:
        """Handle the start of a turn, before its triggers."""

    @declare_hook(call_all)
    def handle_action_end(self, game: G) -> None:
        """Handle the end of an action, including the optional actions that followed it."""

    @declare_hook(find_first)
    def validate_turn_end(self, game: G) -> Violation | None:
        """Return the violation of ending the turn now, or None."""
        return None

    @declare_hook(use_highest)
    def count_refill_cards(self, game: G) -> int:
        """Return the number of cards added to the Line-Up at the end of this turn."""
        raise NotImplementedError

    @declare_hook(use_highest)
    def can_refill(self, game: G) -> bool:
        """Return whether the main deck has the card that the Line-Up now requires."""
        raise NotImplementedError

    @declare_hook(use_highest)
    def is_end_condition_met(self, game: G) -> bool:
        """Return whether the mode's end condition holds at the end of this turn."""
        raise NotImplementedError

    @declare_hook(check_any)
    def has_extra_end_condition(self, game: G) -> bool:
        """Return whether a further condition ends the game after this turn."""
        return False

    @declare_hook(call_all)
    def resolve_between_turns(self, game: G) -> None:
        """Act after a turn that does not end the game."""

    # Findings

    @declare_hook(find_first)
    def find_specific_rule_id(self, violation: Violation) -> str | None:
        """Return the id of a more specific rule than `violation.rule`, or None."""
        return None
