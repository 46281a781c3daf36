"""The game state, in plain classes because mypyc compiles those most efficiently."""

from collections.abc import Hashable
from typing import Literal, cast

from verifier.engine.allowances import EMPTY_LEDGER
from verifier.engine.compiled_cards import ContinuousEffect, RulingCondition
from verifier.engine.effect_context import NO_HISTORY_INDEX, CardLocation
from verifier.engine.turn_records import (
    AbilitySource,
    BorrowedCard,
    HistoryEntry,
    OptionalAction,
    PowerTerm,
    PriceModifier,
    TriggerListener,
)
from verifier.model.events import Player
from verifier.model.zones import PLAYER_PILES, get_zone_id

type Zones = dict[str, list[str]]


class Seat:
    """A player and the ids of their zones."""

    def __init__(self, player: Player, seat: int) -> None:
        self.name = player.name
        self.characters = player.characters
        self.zones = tuple(get_zone_id(pile, seat) for pile in PLAYER_PILES)
        self.deck = get_zone_id("deck", seat)
        self.hand = get_zone_id("hand", seat)
        self.play = get_zone_id("play", seat)
        self.discard = get_zone_id("discard", seat)
        self.under = get_zone_id("under", seat)
        self.score = get_zone_id("score", seat)
        self.held = get_zone_id("held", seat)


class TurnState:
    """The state that each turn starts afresh. Every attribute value is immutable."""

    def __init__(self) -> None:
        self.power = 0
        self.ledger = EMPTY_LEDGER
        self.can_power_be_lower = False
        """Whether an unknown effect may have reduced Power since it was last claimed."""
        self.spent_power = 0
        self.power_multiplier = 1
        self.power_terms: tuple[PowerTerm, ...] = ()
        self.history: tuple[HistoryEntry, ...] = ()
        self.borrowed_cards: tuple[BorrowedCard, ...] = ()
        self.listeners: tuple[TriggerListener, ...] = ()
        self.price_modifiers: tuple[PriceModifier, ...] = ()
        self.optional_actions: tuple[OptionalAction, ...] = ()
        self.continuous_effects: tuple[ContinuousEffect, ...] = ()
        self.extra_card_sources: tuple[AbilitySource, ...] = ()
        self.early_draw_condition: RulingCondition = False

    def add_unplayed_borrow(self, card: str, return_zone: str) -> None:
        """Record a card borrowed without a play, under an index that no history entry has."""
        index = NO_HISTORY_INDEX - 1 - len(self.borrowed_cards)
        self.borrowed_cards += (BorrowedCard(index, card, return_zone, returns_if_sealed=True),)

    def list_unreturned_cards(self) -> list[BorrowedCard]:
        return [borrowed for borrowed in self.borrowed_cards if not borrowed.is_returned]

    def consume_use(self, action: OptionalAction, location: CardLocation | None = None) -> None:
        """Deduct one use from `action`, and remove it if none is left."""
        actions = [
            action.copy_after_use(location) if other is action else other
            for other in self.optional_actions
        ]
        self.optional_actions = tuple(other for other in actions if other.remaining_uses)

    def get_key(self) -> Hashable:
        """Return all that the turn's later actions depend on, as a hashable value."""
        return (
            (self.power, self.spent_power, self.power_multiplier),
            (self.ledger.get_key(), self.can_power_be_lower, self.early_draw_condition),
            tuple(entry.get_key() for entry in self.history),
            tuple(borrowed_card.get_key() for borrowed_card in self.borrowed_cards),
            tuple((listener.source.get_key(), listener.ability) for listener in self.listeners),
            tuple(modifier.ability for modifier in self.price_modifiers),
            tuple(action.get_key() for action in self.optional_actions),
            tuple(source.get_key() for source in self.extra_card_sources),
            self.continuous_effects,
        )

    def copy_from(self, other: TurnState) -> None:
        self.power = other.power
        self.ledger = other.ledger
        self.can_power_be_lower = other.can_power_be_lower
        self.spent_power = other.spent_power
        self.power_multiplier = other.power_multiplier
        self.power_terms = other.power_terms
        self.history = other.history
        self.borrowed_cards = other.borrowed_cards
        self.listeners = other.listeners
        self.price_modifiers = other.price_modifiers
        self.optional_actions = other.optional_actions
        self.continuous_effects = other.continuous_effects
        self.extra_card_sources = other.extra_card_sources
        self.early_draw_condition = other.early_draw_condition


class StateSlot[T: Hashable]:
    """An immutable value that a mode or option keeps in `GameState`, such as a counter."""

    def __init__(self, name: str, default: T) -> None:
        self.name = name
        self.default = default

    def get_value(self, state: GameState) -> T:
        return cast(T, state.slot_values.get(self.name, self.default))

    def set_value(self, state: GameState, value: T) -> None:
        state.slot_values |= {self.name: value}


class GameState:
    """The state of a game. Every attribute value except `zones` and `turn` is immutable."""

    def __init__(self, zones: Zones) -> None:
        self.zones = zones
        self.seat = -1
        self.turn_number = 0
        self.phase: Literal["between", "turn", "over"] = "between"
        self.face_down_seats: frozenset[int] = frozenset()
        self.conceded_seats: frozenset[int] = frozenset()
        self.face_down_stacks: frozenset[str] = frozenset()
        """The Nemesis stacks whose top card is face down."""
        self.includes_sealed_in_counts = True
        self.passed_cards: tuple[tuple[str, int, int], ...] = ()
        """(card, giver, receiver) for each passed card that still belongs to its giver."""
        self.defeat_seats: tuple[int, ...] = ()
        """The seat that defeated each Nemesis, in order."""
        self.partial_defeat_seats: frozenset[int] = frozenset()
        """The seats that have defeated the face-up Nemesis, if every player must."""
        self.outcome: Literal["win", "loss"] | None = None
        """The shared result of a cooperative game."""

        self.slot_values: frozendict[str, Hashable] = frozendict()
        """The state of the modes and options, by `StateSlot.name`."""
        self.turn = TurnState()

    def copy_with_zones(self, zones: Zones) -> GameState:
        state = GameState(zones)
        state.copy_from(self)
        return state

    def is_turn_of(self, seat: int) -> bool:
        return seat == self.seat and self.phase == "turn"

    def copy_from(self, other: GameState) -> None:
        """Copy every attribute except `zones` from `other`."""
        self.seat = other.seat
        self.turn_number = other.turn_number
        self.phase = other.phase
        self.face_down_seats = other.face_down_seats
        self.conceded_seats = other.conceded_seats
        self.face_down_stacks = other.face_down_stacks
        self.includes_sealed_in_counts = other.includes_sealed_in_counts
        self.passed_cards = other.passed_cards
        self.defeat_seats = other.defeat_seats
        self.partial_defeat_seats = other.partial_defeat_seats
        self.outcome = other.outcome
        self.slot_values = other.slot_values
        self.turn.copy_from(other.turn)

    def get_key(self) -> Hashable:
        """Return all that later turns depend on besides `zones`, as a hashable value."""
        return (
            self.seat,
            self.turn_number,
            self.phase,
            self.face_down_seats,
            self.conceded_seats,
            self.face_down_stacks,
            self.includes_sealed_in_counts,
            self.passed_cards,
            self.defeat_seats,
            self.partial_defeat_seats,
            self.outcome,
            self.slot_values,
        )

    def restore_snapshot(self, snapshot: GameState) -> GameState:
        """Restore `snapshot` in place, which is faster than copying it, and return this state."""
        self.copy_from(snapshot)
        for zone, cards in snapshot.zones.items():
            if self.zones[zone] != cards:
                self.zones[zone] = cards.copy()
        return self

    def copy(self) -> GameState:
        return self.copy_with_zones(copy_zones(self.zones))


def copy_zones(zones: Zones) -> Zones:
    copy = zones.copy()
    for zone, cards in zones.items():
        copy[zone] = cards.copy()
    return copy


def copy_changed_zones(zones: Zones, previous_copy: Zones) -> Zones:
    """Return a copy of `zones` that shares unchanged piles with `previous_copy`, to save memory."""
    new_copy = previous_copy.copy()
    for zone, cards in zones.items():
        if cards != previous_copy.get(zone):
            new_copy[zone] = cards.copy()
    return new_copy


def remove_card(cards: list[str], card: str) -> bool:
    """Remove `card` from `cards`, and return whether it was present."""
    for index, other in enumerate(cards):
        if other == card:
            cards.pop(index)
            return True
    return False
