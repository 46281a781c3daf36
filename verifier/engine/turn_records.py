"""The records that `TurnState` holds. They are immutable, so game states can share them."""

from collections.abc import Hashable

from verifier.engine.compiled_cards import (
    BorrowSpec,
    CompiledActivation,
    CompiledPriceChange,
    CompiledRedirect,
    CompiledTrigger,
    ContinuousEffect,
)
from verifier.engine.effect_context import NO_HISTORY_INDEX, CardLocation


class HistoryEntry:
    """A play, gain or similar event. With `required_reading`, it counts only under it."""

    def __init__(
        self,
        kind: str,
        card: str,
        is_character_face_down: bool,
        required_reading: tuple[str, str] | None = None,
        zone: str = "",
        source: str = "",
    ) -> None:
        self.kind = kind
        self.card = card
        self.is_character_face_down = is_character_face_down
        self.required_reading = required_reading
        self.zone = zone
        """The zone of a gained card, or "" if it cannot be redirected."""
        self.source = source

    def get_key(self) -> Hashable:
        return self.kind, self.card, self.is_character_face_down, self.required_reading, self.zone

    def copy_with_zone(self, zone: str) -> HistoryEntry:
        return HistoryEntry(
            self.kind,
            self.card,
            self.is_character_face_down,
            self.required_reading,
            zone,
            self.source,
        )


class BorrowedCard:
    """A card played from another zone by the history entry at `history_index`."""

    def __init__(
        self,
        history_index: int,
        card: str,
        return_zone: str,
        is_returned: bool = False,
        returns_if_sealed: bool = False,
    ) -> None:
        self.history_index = history_index
        self.card = card
        self.return_zone = return_zone
        self.is_returned = is_returned
        self.returns_if_sealed = returns_if_sealed

    def get_key(self) -> Hashable:
        return self.history_index, self.card, self.return_zone, self.is_returned

    def copy_as_returned(self) -> BorrowedCard:
        return BorrowedCard(
            self.history_index, self.card, self.return_zone, True, self.returns_if_sealed
        )


class AbilitySource:
    """The origin of an ability that is enabled this turn."""

    def __init__(
        self,
        card: str,
        history_index: int = NO_HISTORY_INDEX,
        is_character: bool = False,
        continuous_effect: ContinuousEffect | None = None,
        subjects: tuple[CardLocation, ...] = (),
    ) -> None:
        self.card = card
        self.history_index = history_index
        self.is_character = is_character
        self.continuous_effect = continuous_effect
        self.subjects = subjects

    def get_key(self) -> Hashable:
        return self.card, self.history_index, self.subjects

    def copy_with_subjects(self, subjects: tuple[CardLocation, ...]) -> AbilitySource:
        return AbilitySource(
            self.card, self.history_index, self.is_character, self.continuous_effect, subjects
        )


class TriggerListener:
    """A registered trigger.

    `is_waivable` is set when an earlier violation left it unclear whether it must fire.
    """

    def __init__(
        self,
        source: AbilitySource,
        ability: CompiledTrigger,
        is_waivable: bool = False,
        seat: int | None = None,
    ) -> None:
        self.source = source
        self.ability = ability
        self.is_waivable = is_waivable
        self.seat = seat
        """The player who resolves it, if that may not be the active player."""


class PriceModifier:
    """An enabled price change."""

    def __init__(self, source: AbilitySource, ability: CompiledPriceChange) -> None:
        self.source = source
        self.ability = ability


class OptionalAction:
    """An action with `remaining_uses` uses left. Using it forfeits `bonus` Power."""

    def __init__(
        self,
        source: AbilitySource,
        ability: CompiledActivation | BorrowSpec | CompiledRedirect,
        remaining_uses: int,
        bonus: int = 0,
        is_bonus_claimed: bool = False,
        locations: tuple[CardLocation, ...] = (),
    ) -> None:
        self.source = source
        self.ability = ability
        self.remaining_uses = remaining_uses
        self.bonus = bonus
        self.is_bonus_claimed = is_bonus_claimed
        self.locations = locations
        """The cards that a `BorrowSpec` ability may still play."""

    def get_key(self) -> Hashable:
        return self.source.get_key(), self.ability, self.remaining_uses, self.bonus, self.locations

    def copy_with_bonus(self, bonus: int, is_claimed: bool) -> OptionalAction:
        return OptionalAction(
            self.source, self.ability, self.remaining_uses, bonus, is_claimed, self.locations
        )

    def copy_after_use(self, location: CardLocation | None) -> OptionalAction:
        """Return this action with one use fewer, and without the borrowed `location` if given."""
        locations = list(self.locations)
        if location is not None:
            locations.remove(location)
        remaining_uses = self.remaining_uses - 1
        return OptionalAction(
            self.source, self.ability, remaining_uses, 0, self.is_bonus_claimed, tuple(locations)
        )


class Activation:
    """One use of an optional action, with its target card if it needs one."""

    def __init__(
        self,
        optional_action: OptionalAction,
        location: CardLocation | None = None,
        history_index: int = NO_HISTORY_INDEX,
    ) -> None:
        self.optional_action = optional_action
        self.location = location
        self.history_index = history_index
        """The index of the gain that a redirect applies to."""


class PowerTerm:
    """One term of the turn's Power sum."""

    def __init__(
        self,
        card: str,
        amount: int,
        is_character: bool = False,
        history_index: int = NO_HISTORY_INDEX,
        undoubled_amount: int = 0,
    ) -> None:
        self.card = card
        self.amount = amount
        self.is_character = is_character
        self.history_index = history_index
        """The index of the play that gave it."""
        self.undoubled_amount = undoubled_amount
