"""What the answers to decisions have established about the moves that follow them."""

from verifier.audit.table.turn_events import IndexedEvent
from verifier.engine.effect_context import CardLocation
from verifier.model.events import Event


class MoveClaims:
    """The observations that a decision has consumed for a move that the engine has yet to make.

    The decision handlers add claims, and the event sink takes them.
    """

    def __init__(self) -> None:
        self.locations: tuple[CardLocation, ...] = ()
        """The cards about to move for which the matcher has chosen a line, or none."""
        self.selecting_event: IndexedEvent | None = None
        """The observation that selected the next card to move."""
        self.is_destination_logged = False
        """Whether an observation has given the destination of the next move."""

    def claim_card(self, location: CardLocation) -> None:
        self.locations += (location,)

    def claim_selected_card(self, location: CardLocation, indexed_event: IndexedEvent) -> None:
        self.claim_card(location)
        self.selecting_event = indexed_event

    def claim_destination(self) -> None:
        self.is_destination_logged = True

    def claim_whole_move(self, put_event: IndexedEvent | None) -> None:
        """Claim the next move, which is inferred from a line: `put_event`, if that is a `put`."""
        self.is_destination_logged = True
        self.selecting_event = put_event

    def get_selecting_observation(self) -> Event | None:
        return None if self.selecting_event is None else self.selecting_event[1]

    def take_card(self, location: CardLocation) -> bool:
        """Remove one claim on `location`, and return whether there was one."""
        if location not in self.locations:
            return False
        index = self.locations.index(location)
        self.locations = self.locations[:index] + self.locations[index + 1 :]
        return True

    def take_destination(self) -> bool:
        """Remove the claim on the next destination, and return whether there was one."""
        is_logged = self.is_destination_logged
        self.is_destination_logged = False
        return is_logged

    def has_claim(self, location: CardLocation) -> bool:
        return location in self.locations

    def restore_locations(self, checkpoint: tuple[CardLocation, ...]) -> None:
        """Return to `checkpoint`, which is an earlier value of `locations`."""
        self.locations = checkpoint

    def finish_move(self) -> None:
        self.selecting_event = None
