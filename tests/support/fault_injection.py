"""Games with one injected rule violation, after which a bot continues to play legally."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import partial
from random import Random

from verifier.catalog.rules import get_allowed_readings
from verifier.engine import pricing
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.modes.crisis import payment
from verifier.engine.modes.crisis.state import IS_CRISIS_BEATEN
from verifier.engine.violations import Violation
from verifier.model.actions import split_actions
from verifier.model.events import (
    AttemptEvent,
    BuyEvent,
    DefeatEvent,
    Event,
    MoveEvent,
    PowerEvent,
    ResultEvent,
    TurnEvent,
)
from verifier.model.game_log import GameLog
from verifier.model.zones import ORDERED_ZONES, get_zone_kind
from verifier.simulation.bots import SensibleBot
from verifier.simulation.recorder import EventRecorder
from verifier.simulation.runner import play_game


@dataclass(frozen=True)
class FaultyGame:
    """A game log, and the `lines` of the action that contains its one violation."""

    log: GameLog
    lines: range


class FaultInjectingBot(SensibleBot):
    """Injects a fault of `kind` at the first opportunity from turn `earliest_turn`."""

    def __init__(self, random: Random, kind: str, earliest_turn: int) -> None:
        super().__init__(random, get_allowed_readings(strict=True))
        self.kind = kind
        self.earliest_turn = earliest_turn
        self.fault_event_index: int | None = None
        """The index of an event in the action that contains the fault."""

    def build_recorder(self) -> EventRecorder:
        return _FaultInjectingRecorder(self)

    def should_inject(self, kinds: Container[str]) -> bool:
        return (
            self.fault_event_index is None
            and self.game.state.turn_number >= self.earliest_turn
            and self.kind in kinds
        )

    def choose_action(self) -> Event:
        if self.should_inject(_INJECTED_STEPS) and _INJECTED_STEPS[self.kind](self):
            self.fault_event_index = len(self.events) - 1
        if self.should_inject(_ILLEGAL_ACTIONS):
            action = _ILLEGAL_ACTIONS[self.kind](self.game)
            if action is not None:
                self.fault_event_index = len(self.events)
                return action
        return super().choose_action()

    def choose_turn(self) -> TurnEvent:
        turn = super().choose_turn()
        if self.should_inject(["skipped-turn"]) and len(self.game.seats) > 1:
            self.fault_event_index = len(self.events)
            return TurnEvent((turn.player + 1) % len(self.game.seats))
        return turn

    def force_move(
        self, source: str, destination: str, predicate: Callable[[str], bool] = lambda card: True
    ) -> bool:
        """Move the first card of `source` that satisfies `predicate`. Return whether one moved."""
        cards = self.game.zones[source]
        accessible_cards = cards[:1] if source in ORDERED_ZONES else cards
        card = next(filter(predicate, accessible_cards), None)
        if card is None:
            return False
        return self.game.move_card(card, source, destination, EffectContext(0, "")) is not None


class _FaultInjectingRecorder(EventRecorder):
    """Omits or redirects one move for `bot`, and tolerates violations after its fault."""

    def __init__(self, bot: FaultInjectingBot) -> None:
        super().__init__(bot.game, bot.random, bot.events)
        self.bot = bot

    def report_violation(self, violation: Violation) -> None:
        if self.bot.fault_event_index is None:
            super().report_violation(violation)

    def resolve_move(self, move: MoveEvent, context: EffectContext) -> MoveEvent | None:
        if self.bot.should_inject(_CORRUPTED_MOVES):
            is_target, wrong_pile = _CORRUPTED_MOVES[self.bot.kind]
            if is_target(move, context):
                self.bot.fault_event_index = len(self.events) - 1
                if wrong_pile is None:
                    return None
                move = MoveEvent(move.card, move.source, f"{wrong_pile}:{context.seat}")
        return super().resolve_move(move, context)


def _build_unaffordable_buy(game: Game) -> Event | None:
    if game.zones[game.active_player.hand]:
        return None
    for card in game.zones["lineup"]:
        if pricing.compute_price(game, card, "lineup") > game.state.turn.power + 1:
            return BuyEvent(game.state.seat, card)
    return None


def _build_underpaid_buy(game: Game) -> Event | None:
    for card in game.zones["lineup"]:
        price = pricing.compute_price(game, card, "lineup")
        if 0 < price <= game.state.turn.power:
            return BuyEvent(game.state.seat, card, price - 1)
    return None


def _build_main_deck_buy(game: Game) -> Event | None:
    card = next(iter(game.zones["main"]), None)
    if (
        card is None
        or card in game.zones["lineup"]
        or game.compiled_cards[card].card.cost > game.state.turn.power
    ):
        return None
    return BuyEvent(game.state.seat, card, source="main")


def _build_affordable_defeat(game: Game) -> Event | None:
    stack = game.zones["nemesis"]
    if not stack or pricing.compute_price(game, stack[0], "nemesis") > game.state.turn.power:
        return None
    return DefeatEvent(game.state.seat, stack[0], source="nemesis")


def _build_second_defeat(game: Game) -> Event | None:
    return _build_affordable_defeat(game) if "nemesis" in game.state.face_down_stacks else None


def _build_early_defeat(game: Game) -> Event | None:
    if IS_CRISIS_BEATEN.get_value(game.state) or game.state.face_down_stacks:
        return None
    return _build_affordable_defeat(game)


def _build_illegal_attempt(game: Game, *, is_repeat: bool) -> Event | None:
    """Return a payable attempt: a second one if `is_repeat`, else one blocked by a Villain."""
    state = game.state
    if IS_CRISIS_BEATEN.get_value(state):
        return None
    card = game.compiled_cards[game.zones["crisis"][0]].card
    has_attempted = any(entry.kind == "attempt" for entry in state.turn.history)
    has_lineup_villain = not game.compiled_catalog.villains.isdisjoint(game.zones["lineup"])
    if has_attempted != is_repeat or has_lineup_villain == is_repeat:
        return None
    to_beat = card.to_beat
    can_pay = to_beat and (to_beat.each or to_beat.team) and payment.can_pay_demands(game, to_beat)
    return AttemptEvent(state.seat, card.name) if can_pay else None


def _inject_extra_power(bot: FaultInjectingBot) -> bool:
    state = bot.game.state
    if not isinstance(bot.events[-1], PowerEvent) or any(
        optional_action.bonus for optional_action in state.turn.optional_actions
    ):
        return False
    state.turn.power += 2
    bot.events[-1] = PowerEvent(state.seat, state.turn.power)
    return True


def _inject_early_shuffle(bot: FaultInjectingBot) -> bool:
    seat = bot.game.active_player
    zones = bot.game.zones
    if len(zones[seat.deck]) < 2 or len(set(zones[seat.discard])) < 3:
        return False
    zones[seat.deck][:] = bot.game.events.shuffle_cards(
        seat.deck, zones[seat.deck] + zones[seat.discard], EffectContext(0, "")
    )
    zones[seat.discard].clear()
    return True


def _inject_card_from_discard(bot: FaultInjectingBot) -> bool:
    game = bot.game
    return bot.force_move(
        game.active_player.discard,
        game.active_player.hand,
        lambda card: game.compiled_cards[card].card.cost > 3,
    )


def _is_card_draw(move: MoveEvent, context: EffectContext) -> bool:
    is_draw = get_zone_kind(move.source) == "deck" and get_zone_kind(move.to) == "hand"
    return is_draw and not context.is_character and context.rule != "end-of-turn"


_ILLEGAL_ACTIONS: frozendict[str, Callable[[Game], Event | None]] = frozendict(
    {
        "overspend": _build_unaffordable_buy,
        "underpay": _build_underpaid_buy,
        "buy-from-main-deck": _build_main_deck_buy,
        "second-nemesis": _build_second_defeat,
        "defeat-before-crisis": _build_early_defeat,
        "attempt-past-villain": partial(_build_illegal_attempt, is_repeat=False),
        "second-attempt": partial(_build_illegal_attempt, is_repeat=True),
    }
)
"""The builder of an illegal action, by fault kind."""
_INJECTED_STEPS: frozendict[str, Callable[[FaultInjectingBot], bool]] = frozendict(
    {
        "extra-power": _inject_extra_power,
        "extra-draw": lambda bot: bot.force_move(
            bot.game.active_player.deck, bot.game.active_player.hand
        ),
        "card-from-discard": _inject_card_from_discard,
        "free-card": lambda bot: bot.force_move("lineup", bot.game.active_player.discard),
        "free-destroy": lambda bot: bot.force_move(bot.game.active_player.hand, "destroyed"),
        "early-refill": lambda bot: (
            len(bot.game.zones["lineup"]) < 5
            and bool(bot.list_legal_plays() or bot.game.state.turn.power > 2)
            and bot.force_move("main", "lineup")
        ),
        "early-shuffle": _inject_early_shuffle,
    }
)
"""The function that appends an illegal step to an action, by fault kind."""
type _MovePredicate = Callable[[MoveEvent, EffectContext], bool]
_CORRUPTED_MOVES: frozendict[str, tuple[_MovePredicate, str | None]] = frozendict(
    {
        "missed-draw": (_is_card_draw, None),
        "short-hand": (
            lambda move, context: (
                context.rule == "end-of-turn" and get_zone_kind(move.to) == "hand"
            ),
            None,
        ),
        "dodged-weakness": (lambda move, context: move.source == "weakness", None),
        "bought-to-hand": (
            lambda move, context: move.source == "lineup" and context.rule == "gain-destination",
            "hand",
        ),
        "kept-villain": (
            lambda move, context: context.rule == "crisis-villain" and move.to == "destroyed",
            "discard",
        ),
        "withheld-card": (
            lambda move, context: (
                context.rule == "crisis-attempt" and get_zone_kind(move.source) == "hand"
            ),
            None,
        ),
        "no-new-card": (
            lambda move, context: context.rule == "end-of-turn" and move.to == "lineup",
            None,
        ),
        "kept-card": (
            lambda move, context: (
                context.rule == "end-of-turn"
                and get_zone_kind(move.source) == "play"
                and move.to == f"discard:{context.seat}"
            ),
            "deck",
        ),
    }
)
"""By fault kind: a predicate for the move, and its wrong pile (None to omit the move)."""

_ALL_FAULT_KINDS = (
    *_ILLEGAL_ACTIONS,
    *_INJECTED_STEPS,
    *_CORRUPTED_MOVES,
    "skipped-turn",
    "wrong-score",
    "wrong-result",
)
_COOPERATIVE_ONLY_KINDS = (
    "defeat-before-crisis", "attempt-past-villain", "second-attempt", "kept-villain",
    "withheld-card", "no-new-card", "wrong-result",
)  # fmt: skip
COMPETITIVE_FAULT_KINDS = tuple(
    kind for kind in _ALL_FAULT_KINDS if kind not in _COOPERATIVE_ONLY_KINDS
)
"""The fault kinds for competitive games."""
CRISIS_FAULT_KINDS = tuple(
    kind for kind in _ALL_FAULT_KINDS if kind not in ("wrong-score", "second-nemesis")
)


def inject_fault(initial_log: GameLog, kind: str, seed: int) -> FaultyGame | None:
    """Play `initial_log` with one fault of `kind`. Return None if no opportunity arose."""
    random = Random(f"{kind}/{seed}")
    bot = FaultInjectingBot(random, kind, earliest_turn=random.randrange(2, 30))
    log = play_game(initial_log, bot)
    result = log.events[-1]
    if kind == "wrong-score" and isinstance(result, ResultEvent):
        log.events[-1] = ResultEvent((result.scores[0] + 1, *result.scores[1:]))
        bot.fault_event_index = len(log.events) - 1
    if kind == "wrong-result" and isinstance(result, ResultEvent):
        log.events[-1] = ResultEvent(team="loss" if result.team == "win" else "win")
        bot.fault_event_index = len(log.events) - 1
    if bot.fault_event_index is None:
        return None
    action = next(action for action in split_actions(log) if bot.fault_event_index < action.end)
    return FaultyGame(log, range(log.lines[action.start], log.lines[action.end - 1] + 1))
