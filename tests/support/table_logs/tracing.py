"""Plays a simulated game, and records the cause of each event and whether it was optional."""

from dataclasses import dataclass, field
from typing import Literal

from verifier.engine import decisions
from verifier.engine.effect_context import EffectContext
from verifier.model import events as ev
from verifier.model.zones import ORDERED_ZONES
from verifier.simulation.bots import BOTS
from verifier.simulation.recorder import EventRecorder
from verifier.simulation.runner import play_game


@dataclass
class Cause:
    """The effect that produced one event."""

    context: EffectContext
    is_optional: bool = False
    """Whether the player could have declined the event."""
    origin: Literal["forced", "chosen", "hidden"] = "forced"
    """What determined the event's card: the text, a player, or chance."""
    default_zone: str | None = None
    """For a gained card that its player redirected, the zone to which it would have gone."""
    is_return: bool = False
    """Whether the event returns a borrowed card."""


@dataclass
class Trace:
    """A full log, and facts about its events by event index."""

    causes: dict[int, Cause] = field(default_factory=dict)
    activation_indexes: set[int] = field(default_factory=set)
    """The first event of each optional action that was taken between two actions."""
    claims: dict[int, tuple[ev.Event, ...]] = field(default_factory=dict)
    """The claims that are true directly before each action of a turn."""
    triggering_cards: dict[int, set[str]] = field(default_factory=dict)
    """The cards whose play an ability counts directly before each action of a turn."""


def trace_game(initial_log, random, readings):
    """Play the dealt `initial_log` to its end. Return its full log and its `Trace`."""
    bot_type = type("TracingBot", (_TracingMixin, BOTS[initial_log.header.meta["bots"]]), {})
    bot = bot_type(random, readings)
    return play_game(initial_log, bot), bot.trace


class _TracingRecorder(EventRecorder):
    """Records a `Cause` for each event, from the decision that preceded it."""

    def __init__(self, game, random, events, trace):
        super().__init__(game, random, events)
        self.trace = trace
        self.pending_selections = []
        """The (source card, card, is_optional, origin) of selections without an event yet."""
        self.default_zone = None

    def resolve_move(self, move, context):
        cause = self._record_cause(move.card, context)
        cause.default_zone, self.default_zone = self.default_zone, None
        cause.is_return = move.source != move.to and any(
            (borrowed.card, borrowed.return_zone) == (move.card, move.to)
            and move.source in (self.game.active_player.play, self.game.active_player.score)
            for borrowed in self.game.state.turn.list_unreturned_cards()
        )
        return super().resolve_move(move, context)

    def announce_event(self, event, context):
        self._record_cause(ev.get_event_card(event), context)
        return super().announce_event(event, context)

    def _record_cause(self, card, context):
        cause = self.trace.causes[len(self.events)] = Cause(context)
        for selection in reversed(self.pending_selections):
            if selection[:2] == (context.card, card):
                self.pending_selections.remove(selection)
                cause.is_optional, cause.origin = selection[2:]
                break
        return cause


class _TracingMixin:
    """Observes the decisions of a bot, without changing them."""

    def build_recorder(self):
        self.trace = Trace()
        return _TracingRecorder(self.game, self.random, self.events, self.trace)

    def choose_action(self):
        game, index = self.game, len(self.events)
        seat, turn = game.state.seat, game.state.turn
        hand = tuple(sorted(game.zones[game.active_player.hand]))
        self.trace.claims[index] = ev.PowerEvent(seat, turn.power), ev.HandEvent(seat, hand)
        self.trace.triggering_cards[index] = {
            *(game.compiled_cards if listener.ability.names is None else listener.ability.names)
            for listener in turn.listeners
            if listener.ability.when == "play"
        }
        self.recorder.pending_selections.clear()
        return super().choose_action()

    def decide(self, decision):
        index = len(self.events)
        answer = super().decide(decision)
        if len(self.events) > index:  # The bot logged its choice.
            is_optional = isinstance(decision, decisions.PlayerChoice) and (
                decision.allows_multiple and not decision.is_effect_optional
            )
            self.trace.causes[index] = Cause(decision.context, is_optional, "chosen")
        elif answer is not None:
            self._record_answer(decision, answer, index)
        return answer

    def _record_answer(self, decision, answer, index):
        pending_selections = self.recorder.pending_selections
        match decision:
            case decisions.CardSelection():
                zone, card = answer
                if zone == "weakness":
                    origin = "forced"
                else:
                    origin = "hidden" if decision.is_random or zone in ORDERED_ZONES else "chosen"
                is_optional = not decision.is_required
                pending_selections.append((decision.context.card, card, is_optional, origin))
            case decisions.DestinationChoice() if answer != decision.move.to:
                self.recorder.default_zone = decision.move.to
            case decisions.ActivationChoice():
                if decision.resolving_index is None:
                    self.trace.activation_indexes.add(index)
                if answer.location:
                    source_card = answer.optional_action.source.card
                    pending_selections.append((source_card, answer.location[1], True, "chosen"))
