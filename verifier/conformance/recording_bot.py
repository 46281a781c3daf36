"""A bot that records each of its turns as the steps of a vector."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from operator import itemgetter
from random import Random
from typing import Protocol, cast

from verifier.audit.result import AllowedReadings
from verifier.audit.snapshots import snapshot_table
from verifier.conformance.positions import build_position_header
from verifier.conformance.subjects import get_character_label, resolve_card_label
from verifier.conformance.vectors import CardChoice, VectorStep
from verifier.engine import legal_moves
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.game import Game
from verifier.model import events as ev
from verifier.model.events import AnyEvent, Event, Header
from verifier.simulation.bots import RandomBot, SensibleBot
from verifier.simulation.recorder import EventRecorder

type CoverageTarget = tuple[str, str]
"""A card label and the rule under which the card acted. Either may be empty."""

_CHOICE_TYPES = (ev.ChooseEvent, ev.DefendEvent, ev.UseEvent, ev.PlayEvent, ev.RewardEvent)
_GENERAL_RULES = ("gain-destination", "end-of-turn", "play")
"""The rules that apply to every card, and so exercise no card's text."""


@dataclass
class RecordedTurn:
    """The completed actions of the turn in progress in `game`, which started at `position`."""

    game: Game
    position: Header
    events: list[Event] = field(default_factory=list)
    steps: list[VectorStep] = field(default_factory=list)
    readings: dict[str, str] = field(default_factory=dict)
    """The reading of each ruling that the turn consulted."""
    has_unknown_effect: bool = False


class TurnListener(Protocol):
    """The receiver of a `RecordingBot`'s turns."""

    def has_play_vector(self, label: str) -> bool:
        """Return whether a vector already plays the card `label`."""

    def submit_action(self, turn: RecordedTurn, targets: set[CoverageTarget]) -> None:
        """Receive `turn`, whose last step exercised `targets`."""

    def submit_refusal(self, turn: RecordedTurn, action: Event, category: Hashable) -> None:
        """Receive `action`, which is illegal after `turn`. Similar actions share a `category`."""


class RecordingBot(SensibleBot):
    """Plays semi-randomly to the end of a game, and submits each action to `listener`."""

    def __init__(self, random: Random, readings: AllowedReadings, listener: TurnListener) -> None:
        super().__init__(random, readings)
        self.listener = listener
        self.turn: RecordedTurn | None = None
        self.power_term_index = 0
        """The index of the current action's first Power term."""
        self._start_action()

    def build_recorder(self) -> EventRecorder:
        return _TargetRecorder(self)

    def choose_turn(self) -> ev.TurnEvent:
        self._finish_action()
        position = build_position_header(self.game.header, snapshot_table(self.game))
        self.turn = RecordedTurn(self.game, position)
        self.power_term_index = 0
        return super().choose_turn()

    def choose_action(self) -> Event:
        assert self.turn is not None
        self._finish_action()
        if self.sample_boolean(0.3):
            for category, action in _iter_illegal_actions(self.game):
                self.listener.submit_refusal(self.turn, action, category)
        self.power_term_index = len(self.game.state.turn.power_terms)
        plays = self.list_legal_plays()
        if plays and self.sample_boolean(0.8):
            has_vector = self.listener.has_play_vector
            return next((p for p in plays if not has_vector(self._get_label(p.card))), plays[0])
        if self.sample_boolean(0.3):
            return RandomBot.choose_action(self)
        return super().choose_action()

    def select_card(self, selection: CardSelection) -> CardLocation | None:
        location = RandomBot.select_card(self, selection)
        if self.game.zone_oracle.find_matches(selection):
            zone, card = location or (None, None)
            context = selection.context
            choice = CardChoice(player=context.seat, by=context.card, card=card, zone=zone)
            self.card_choices.append((len(self.events), choice))
        return location

    def get_reading(self, ruling: str) -> str:
        reading = super().get_reading(ruling)
        if self.turn is not None:
            self.turn.readings[ruling] = reading
        return reading

    def record_target(self, context: EffectContext) -> None:
        """Record that the current action exercised the card and the rule of `context`."""
        if context.is_character:
            label = get_character_label(context.card)
        elif context.rule in _GENERAL_RULES:
            label = ""
        else:
            label = self._get_label(context.card)
        self.targets.add((label, context.rule))

    def _get_label(self, card: str) -> str:
        return resolve_card_label(card, self.game.compiled_catalog.catalog)

    def _start_action(self) -> None:
        self.action_start_index = len(self.events)
        self.card_choices: list[tuple[int, CardChoice]] = []
        """Each card selection, after the index in `events` of the event that follows it."""
        self.targets: set[CoverageTarget] = set()

    def _finish_action(self) -> None:
        """Record the action just completed as a step, and submit the turn to `listener`."""
        if self.turn is not None:
            step = self._build_step()
            self.turn.steps.append(step)
            self.turn.events += self.events[self.action_start_index :]
            if isinstance(step.action, ev.PlayEvent):
                self.targets.add((self._get_label(step.action.card), "play"))
            if not isinstance(step.action, ev.PurchaseEvent):
                for term in self.game.state.turn.power_terms[self.power_term_index :]:
                    context = EffectContext(0, term.card, "power", is_character=term.is_character)
                    self.record_target(context)
            self.listener.submit_action(self.turn, self.targets)
        self._start_action()

    def _build_step(self) -> VectorStep:
        action, *events = self.events[self.action_start_index :]
        logged_choices = [
            (index, event)
            for index, event in enumerate(events, self.action_start_index + 1)
            if isinstance(event, _CHOICE_TYPES)
        ]
        indexed_choices: list[tuple[int, AnyEvent | CardChoice]]
        indexed_choices = [*self.card_choices, *logged_choices]
        return VectorStep(
            action=cast(AnyEvent, action),
            choices=[choice for _, choice in sorted(indexed_choices, key=itemgetter(0))],
            shuffles=[event for event in events if isinstance(event, ev.ShuffleEvent)],
            events=[event for event in events if isinstance(event, ev.MoveEvent | ev.ShuffleEvent)],
            power=next((event.total for event in events if isinstance(event, ev.PowerEvent)), None),
        )


class _TargetRecorder(EventRecorder):
    """An event sink that also tells `bot` which card and rule caused each event."""

    def __init__(self, bot: RecordingBot) -> None:
        super().__init__(bot.game, bot.random, bot.events)
        self.bot = bot

    def resolve_move(self, move: ev.MoveEvent, context: EffectContext) -> ev.MoveEvent | None:
        self.bot.record_target(context)
        return super().resolve_move(move, context)

    def announce_event(self, event: Event, context: EffectContext) -> bool:
        self.bot.record_target(context)
        return super().announce_event(event, context)

    def resolve_unknown_effect(self, context: EffectContext) -> None:
        if self.bot.turn is not None:
            self.bot.turn.has_unknown_effect = True
        super().resolve_unknown_effect(context)


def _iter_illegal_actions(game: Game) -> Iterator[tuple[Hashable, Event]]:
    """Yield the category and the event of actions that an engine must refuse now."""
    seat = game.state.seat
    purchases = {(type(event), event.card) for event in legal_moves.list_legal_purchases(game)}
    for zone in ("lineup", "weakness", *game.rules.nemesis_stacks):
        if not game.zones[zone]:
            continue
        card = game.zones[zone][0]
        event_type = ev.DefeatEvent if zone in game.rules.nemesis_stacks else ev.BuyEvent
        if (event_type, card) not in purchases:
            is_affordable = game.state.turn.power >= game.compiled_catalog.catalog.cards[card].cost
            yield (zone, is_affordable), event_type(seat, card)
    plays = legal_moves.list_legal_plays(game)
    hand = game.zones[game.active_player.hand]
    for card in hand + game.zones[game.active_player.discard][:1]:
        if ev.PlayEvent(seat, card) not in plays:
            is_in_hand = card in hand
            yield is_in_hand, ev.PlayEvent(seat, card)
    if len(game.seats) > 1:
        yield "seat", ev.EndTurnEvent((seat + 1) % len(game.seats))
