"""The context in which an effect resolves."""

from typing import Final

NO_HISTORY_INDEX: Final = -1
"""The `history_index` of an effect that no entry of the turn's history caused."""

NO_SEAT: Final = -1
type CardLocation = tuple[str, str]
"""A (zone, card) pair. The card is a name, or a token that the driver created for it."""


class EffectContext:
    """The cause of an effect: its rule, its source card, and the seat that "you" means."""

    def __init__(
        self,
        seat: int,
        card: str,
        rule: str = "card-effect",
        history_index: int = NO_HISTORY_INDEX,
        is_character: bool = False,
        subjects: tuple[CardLocation, ...] = (),
        victim_contexts: dict[int, EffectContext] | None = None,
    ) -> None:
        self.seat = seat
        self.card = card
        self.rule = rule
        self.history_index = history_index
        self.is_character = is_character
        self.subjects = subjects
        """The cards that the previous step affected, which the card language calls `it`."""
        self.victim_contexts = victim_contexts
        """In an Attack, the context of each player who did not avoid it, by seat."""
        self.receiver_seat = NO_SEAT
        """The foe to whom a move that repeats for each foe now goes."""
        self.borrows_locations = False
        """Whether a Location that an unknown effect takes from a foe is only borrowed."""
        self.attacker_seat = NO_SEAT
        """In a Defense or a played Attack, the attacker. For a chosen player, who chose."""
        self.is_chosen_player = False
        self.is_attacker_acting = False
        """Whether the attacker, and not `seat`, makes the current step's moves."""
        self.takes_bottom_card = False
        """Whether the current step takes its card from the bottom of the main deck."""
        self.source_zone = ""
        """In a Defense, the zone that now holds the card."""

    def copy_with_rule(self, rule: str) -> EffectContext:
        context = EffectContext(
            self.seat,
            self.card,
            rule,
            self.history_index,
            self.is_character,
            self.subjects,
            self.victim_contexts,
        )
        context.borrows_locations = self.borrows_locations
        context.attacker_seat = self.attacker_seat
        context.takes_bottom_card = self.takes_bottom_card
        return context

    @property
    def is_unplayed_attack(self) -> bool:
        """Whether this is an Attack that no player played, so that no attacker benefits."""
        return self.victim_contexts is not None and self.rule != "attack"
