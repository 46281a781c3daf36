"""The four interfaces through which the engine reaches a bot or a log.

They are abstract classes, because mypyc calls a `typing.Protocol` far more slowly.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from mypy_extensions import mypyc_attr

from verifier.catalog.catalog import CardSet
from verifier.engine.decisions import CardSelection, Decision
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.violations import Violation
from verifier.model.events import Event, MoveEvent


@mypyc_attr(allow_interpreted_subclasses=True)
class EventSink(ABC):
    """Receives what the rules require. A log may omit an event or record a different one."""

    @abstractmethod
    def resolve_move(self, move: MoveEvent, context: EffectContext) -> MoveEvent | None:
        """Handle `move`, which the rules require. Return the actual move, or None if omitted."""

    @abstractmethod
    def announce_event(self, event: Event, context: EffectContext) -> bool:
        """Handle the required `event`, which moves no card. Return whether it occurred."""

    @abstractmethod
    def shuffle_cards(
        self, zone: str, cards: list[str], context: EffectContext
    ) -> list[str] | None:
        """Return the order of `cards` as the new contents of `zone`, or None if not shuffled."""

    @abstractmethod
    def report_violation(self, violation: Violation) -> None:
        """Report that the current action is illegal. The engine still executes it."""

    @abstractmethod
    def resolve_unknown_effect(self, context: EffectContext) -> None:
        """Apply the logged effects of a card with unknown text."""

    @abstractmethod
    def report_unknown_card(self, card: str) -> None:
        """Report that an unknown attribute of `card` has affected the game."""

    def report_assumption(self, assumption: Violation) -> None:  # noqa: B027
        """Report that the current action is legal only if unknown text did what is assumed."""

    def report_ledger(self) -> None:  # noqa: B027
        """Report that the turn's ledger has a new allowance, or more Power attributed."""

    def report_missing_selection(self, selection: CardSelection, violation: Violation) -> None:
        """Report that the required `selection` was not made."""
        self.report_violation(violation)

    def record_attack(self, card: str) -> None:  # noqa: B027
        """Note that an Attack of `card` starts, whether played, unleashed or a First Appearance."""

    def allow_truncation(self) -> None:  # noqa: B027
        """Allow the remaining steps to be omitted, because the game is ending."""


@mypyc_attr(allow_interpreted_subclasses=True)
class DecisionSource(ABC):
    """Answers the players' decisions, and selects the reading of each ruling."""

    @abstractmethod
    def decide[T](self, decision: Decision[T]) -> T: ...

    @abstractmethod
    def get_reading(self, ruling: str) -> str:
        """Return the reading in force for `ruling`, which now affects the result."""


@mypyc_attr(allow_interpreted_subclasses=True)
class DecisionDispatcher(DecisionSource):
    """Answers each decision with the handler for its class, or else with its default."""

    def __init__(self, handlers: dict[type, Callable[[Any], Any]]) -> None:
        self._handlers = handlers

    def decide[T](self, decision: Decision[T]) -> T:
        handler: Callable[[Any], T] | None = self._handlers.get(type(decision))
        return decision.get_default() if handler is None else handler(decision)


@mypyc_attr(allow_interpreted_subclasses=True)
class CardOracle(ABC):
    """Answers queries about one card, which is a name or a token for an unseen card."""

    def has_unseen_cards(self) -> bool:
        """Return whether a card may move without being named."""
        return True

    @abstractmethod
    def matches_filter(self, card: str, names: CardSet) -> bool: ...

    @abstractmethod
    def get_possible_names(self, card: str) -> frozenset[str]: ...

    @abstractmethod
    def get_known_name(self, card: str) -> str:
        """Return the name of `card` if it is known by now, else `card` unchanged."""

    @abstractmethod
    def identify_card(self, location: CardLocation, context: EffectContext) -> str:
        """Return the name of the card at `location`, whose text is about to be needed."""

    @abstractmethod
    def locate_card(self, zone: str, card: str, context: EffectContext) -> str | None:
        """Return `card` if it is in `zone` (on top, if the zone is ordered), else None."""

    @abstractmethod
    def find_remaining_card(self, zone: str, card: str, context: EffectContext) -> str | None:
        """Like `locate_card`, but without evidence in the log that `card` is still in `zone`."""

    @abstractmethod
    def peek_top_card(self, zone: str, destination: str, context: EffectContext) -> str:
        """Return the top card of `zone`, which is about to move: its name, if logged."""

    @abstractmethod
    def reveal_top_card(self, stack: str, context: EffectContext) -> str:
        """Return the name of the top card of `stack`, which is being turned face up."""


@mypyc_attr(allow_interpreted_subclasses=True)
class ZoneOracle(ABC):
    """Answers queries about the contents of zones, whose cards may be unseen."""

    @abstractmethod
    def count_cards(
        self, zone: str, names: CardSet | None, count_limit: int, context: EffectContext
    ) -> int:
        """Count the cards in `zone` that match `names`. Counting may stop at `count_limit`."""

    @abstractmethod
    def has_more_cards(self, zone: str, count: int) -> bool:
        """Return whether `zone` has more than `count` cards, where that decides the game's end."""

    @abstractmethod
    def find_forbidden_card(self, zone: str, names: CardSet, context: EffectContext) -> str | None:
        """Return a card of `names` in `zone`, where the rule of `context` allows none."""

    @abstractmethod
    def has_power_match(
        self, locations: Sequence[CardLocation], names: CardSet, context: EffectContext
    ) -> bool:
        """Return whether a card at `locations` matches `names`. Only extra Power depends on it."""

    @abstractmethod
    def find_matches(self, selection: CardSelection) -> list[CardLocation]:
        """Return every card that matches `selection`."""

    @abstractmethod
    def find_duplicates(self, selection: CardSelection) -> list[CardLocation]:
        """Return the cards that match `selection`, except one of each name."""

    @abstractmethod
    def find_highest_value(
        self, zone: str, classes: Mapping[int, CardSet], context: EffectContext
    ) -> int:
        """Return the highest key of `classes` that has a card in `zone`, or 0."""
