"""Checks a full log's optional events and fields against the moves that the engine made."""

from verifier.audit.claims import is_move_cause
from verifier.audit.full.mismatches import IllegalStep
from verifier.audit.full.violations.events import (
    ContradictedCause,
    ContradictedSkip,
    SkipOfInactiveCard,
)
from verifier.catalog.effect_schema import AttackStep, PowerStep, Step, walk_nodes
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.model.actions import LoggedAction
from verifier.model.events import (
    UNSEEN,
    BuyEvent,
    MoveEvent,
    ObservedMoveEvent,
    PlayEvent,
    SkipEvent,
    TurnEvent,
    get_event_card,
    get_event_tag,
)


class AnnotationChecker:
    """Validates one action's `skip` events and the `by` field of its observed moves."""

    def __init__(self, game: Game, action: LoggedAction) -> None:
        self.game = game
        self.action = action
        self.skips = [event for event in action.other_events if type(event) is SkipEvent]
        self.inactive_skips = [skip for skip in self.skips if self._is_inactive(skip.card)]
        self.contradicted_skips: list[SkipEvent] = []
        self.unconfirmed_observations = [
            event
            for event in action.other_events
            if isinstance(event, ObservedMoveEvent) and event.card and event.by
        ]

    def record_move(self, move: MoveEvent, context: EffectContext) -> None:
        """Record a `move` that the engine made and the log contains."""
        self.unconfirmed_observations = [
            observation
            for observation in self.unconfirmed_observations
            if not self._confirms_cause(observation, move, context)
        ]
        skip = SkipEvent(context.seat, context.card)
        if skip in self.skips and context.rule != "play" and not context.is_character:
            self.skips = [other for other in self.skips if other != skip]
            self.contradicted_skips.append(skip)

    def find_mismatch(self) -> IllegalStep | None:
        """Return the first annotation that the recorded moves contradict."""
        if self.unconfirmed_observations:
            event = self.unconfirmed_observations[0]
            violation = ContradictedCause(get_event_tag(event), event.card or "", event.by or "")
            return IllegalStep(violation, event)
        if self.inactive_skips:
            return IllegalStep(
                SkipOfInactiveCard(self.inactive_skips[0].card), self.inactive_skips[0]
            )
        for skip in self.contradicted_skips:
            if self._is_single_step(skip.card):
                return IllegalStep(ContradictedSkip(skip.card), skip)
        return None

    def _confirms_cause(
        self, observation: ObservedMoveEvent, move: MoveEvent, context: EffectContext
    ) -> bool:
        if observation.card not in (UNSEEN, move.card):
            return False
        extra_card_sources = self.game.state.turn.extra_card_sources
        is_extra_draw = any(source.card == observation.by for source in extra_card_sources)
        return is_extra_draw or is_move_cause(self.game, observation.by, context, move.to)

    def _is_inactive(self, card: str) -> bool:
        """Return whether `card` certainly has no effect in the action that is about to start.

        Every copy is then in the main deck, below the top Nemesis, or not in the game.
        """
        game, action = self.game, self.action
        if card not in game.compiled_cards or card in game.compiled_catalog.characters:
            return False
        if type(action.initial_event) not in (TurnEvent, PlayEvent, BuyEvent):
            return False  # Other actions may reveal a Nemesis or a Crisis without an event.
        return not (
            any(entry.card == card for entry in game.state.turn.history)
            or any(
                type(event) is not SkipEvent and get_event_card(event) == card
                for event in (action.initial_event, *action.moves, *action.other_events)
            )
            or any(
                card in (cards[:1] if zone in ("main", "nemesis") else cards)
                for zone, cards in game.state.zones.items()
            )
        )

    def _is_single_step(self, card: str) -> bool:
        """Return whether a `skip` of `card` can only mean its whole effect: one step, run once."""
        compiled_card = self.game.compiled_cards.get(card)
        events = (self.action.initial_event, *self.action.other_events)
        play_count = sum(type(event) is PlayEvent and event.card == card for event in events)
        if compiled_card is None or play_count != 1:
            return False
        steps = [
            node
            for node in walk_nodes(compiled_card.card)
            if isinstance(node, Step) and not isinstance(node, AttackStep | PowerStep)
        ]
        return len(steps) == 1
