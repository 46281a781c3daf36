"""Finds the optional actions that a full log activates."""

from typing import Final

from verifier.audit.full.matcher import ActionMatcher
from verifier.engine import optional_actions
from verifier.engine.compiled_cards import CompiledActivation, CompiledRedirect
from verifier.engine.decisions import ActivationChoice
from verifier.engine.turn_records import Activation
from verifier.model.events import DefendEvent, Event, MoveEvent, PlayEvent, UseEvent
from verifier.model.zones import get_zone_id, get_zone_kind

_MAX_IMPLICIT_USES: Final = 16


class FullLogActivationSelector:
    def __init__(self, matcher: ActionMatcher) -> None:
        self.matcher = matcher
        self.game = matcher.game

    def choose_activation(self, choice: ActivationChoice) -> Activation | None:
        """Return the next logged activation, in log order."""
        matcher = self.matcher
        if not matcher.unmatched_events and not matcher.unmatched_moves:
            return None
        game, resolving_index = self.game, choice.resolving_index
        activations = optional_actions.list_activations(game, resolving_index)
        if not activations:
            return None
        for index, event in enumerate(matcher.list_unmatched_events()):
            logged_activations = [
                activation
                for activation in activations
                if self._matches_activation(event, activation)
                and optional_actions.can_activate(game, activation, resolving_index)
            ]
            if logged_activations:
                branches = self._list_branches(choice, logged_activations, event, index)
                return matcher.choice_points.choose_branch(branches)
        return None

    def _list_branches(
        self, choice: ActivationChoice, activations: list[Activation], event: Event, index: int
    ) -> list[Activation | None]:
        """Return the possible answers, likeliest first. None activates nothing yet.

        `activations` match `event`, which is at `index` among the unmatched events.
        """
        if type(event) is MoveEvent and any(_is_use(activation) for activation in activations):
            return [*sorted(activations, key=_is_use), None]
        if choice.resolving_index is None:
            # The events before it may belong to a pending step.
            return [*activations, None] if index > 0 else [*activations]
        is_early = self._has_earlier_moves() or optional_actions.has_cheaper_copy(
            self.game, activations[0].optional_action
        )
        # All Defenses resolve first, which may differ from the log's order.
        has_defense = any(type(other) is DefendEvent for other in self.matcher.action.other_events)
        if type(event) is UseEvent or has_defense:
            return [None, *activations] if is_early else [*activations, None]
        if is_early:
            return [None]
        # A play may follow its lender's resolution, which a nested play or a trigger can show.
        return [*activations, None] if type(event) is PlayEvent else [*activations]

    def _has_earlier_moves(self) -> bool:
        """Return whether unmatched moves precede the next unmatched play or use."""
        matcher = self.matcher
        unmatched_count = sum(_is_play_or_use(event) for event in matcher.unmatched_events)
        if unmatched_count == 0:
            return False
        events = matcher.list_action_events()
        indexes = [index for index, event in enumerate(events) if _is_play_or_use(event)]
        earlier_events = events[: indexes[-unmatched_count]]
        matched_move_count = len(matcher.action.moves) - len(matcher.unmatched_moves)
        return matched_move_count < sum(type(event) is MoveEvent for event in earlier_events)

    def _matches_activation(self, event: Event, activation: Activation) -> bool:
        action, seat = activation.optional_action, self.game.state.seat
        ability = action.ability
        if isinstance(ability, CompiledActivation):
            if type(event) is MoveEvent:  # A use may be logged only by its moves.
                is_from_source_pile = get_zone_kind(event.source) in ability.source_piles
                return is_from_source_pile and self._allows_implicit_use(activation)
            return (
                type(event) is UseEvent
                and event.player == seat
                and event.card == action.source.card
            )
        assert activation.location is not None
        zone, card = activation.location
        if isinstance(ability, CompiledRedirect):
            return event == MoveEvent(card, zone, get_zone_id(ability.pile, seat))
        if type(event) is not PlayEvent or event.card != card or event.by != action.source.card:
            return False
        return self.matcher.find_play_source(card) in (None, zone)

    def _allows_implicit_use(self, activation: Activation) -> bool:
        """Return whether `activation` may occur without a `use` event."""
        matcher, action = self.matcher, self.matcher.action
        card = activation.optional_action.source.card
        is_last_use = activation.optional_action.remaining_uses == 1
        if is_last_use and matcher.has_later_action(UseEvent, card):
            return False
        if type(action.initial_event) is UseEvent or matcher.mismatches:
            return False
        if any(type(event) is UseEvent for event in action.other_events):
            return False
        if len(matcher.choice_points.branch_counts) > len(action.moves) + _MAX_IMPLICIT_USES:
            return False
        return optional_actions.meets_requirements(self.game, activation)


def _is_use(activation: Activation) -> bool:
    """Return whether `activation` uses an ability, as opposed to playing or redirecting a card."""
    return activation.location is None


def _is_play_or_use(event: Event) -> bool:
    return type(event) is PlayEvent or type(event) is UseEvent
