"""What an attempt has read, from which the search decides where to backtrack."""

from collections.abc import Iterable

from verifier.audit.table.failures import DependencyKey
from verifier.model.zones import get_zone_owner


class DependencyTracker:
    def __init__(self) -> None:
        self.keys: set[DependencyKey] = set()
        """The owners of the zones that have affected the turn."""
        self.has_cross_seat_dependency = False
        """Whether one player's unlogged cards may have affected another player."""
        self.inferred_seats: set[int | None] = set()
        """The seats whose top card, known from earlier turns, moved without an observation."""

    def add_zone(self, zone: str) -> None:
        self.keys.add(get_zone_owner(zone))

    def add_owners(self, owners: Iterable[int | None]) -> None:
        self.keys.update(owners)

    def mark_cross_seat(self) -> None:
        self.has_cross_seat_dependency = True

    def mark_inferred_top_card(self, zone: str) -> None:
        self.inferred_seats.add(get_zone_owner(zone))
