"""The oracles for a game in which every card is visible: a simulation or a full log."""

from collections.abc import Mapping, Sequence

from mypy_extensions import mypyc_attr

from verifier.catalog.catalog import CardSet
from verifier.engine.decisions import CardSelection, UnknownOutcomeChoice
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.game import Game
from verifier.engine.protocols import CardOracle, ZoneOracle
from verifier.model.zones import ORDERED_ZONES


@mypyc_attr(allow_interpreted_subclasses=True)
class VisibleCardOracle(CardOracle):
    def __init__(self, game: Game) -> None:
        self.game = game

    def has_unseen_cards(self) -> bool:
        return False

    def matches_filter(self, card: str, names: CardSet) -> bool:
        possible_names: frozenset[str] = names  # With mypyc, a subclass lookup is slower.
        if card not in possible_names:
            return False
        if card in names.uncertain:
            self.game.events.report_unknown_card(card)
            return self.game.decide(UnknownOutcomeChoice())
        return True

    def get_possible_names(self, card: str) -> frozenset[str]:
        return frozenset((card,))

    def get_known_name(self, card: str) -> str:
        return card

    def identify_card(self, location: CardLocation, context: EffectContext) -> str:
        return location[1]

    def locate_card(self, zone: str, card: str, context: EffectContext) -> str | None:
        cards = self.game.zones[zone]
        return card if card in cards and (zone not in ORDERED_ZONES or cards[0] == card) else None

    def find_remaining_card(self, zone: str, card: str, context: EffectContext) -> str | None:
        return self.locate_card(zone, card, context)

    def peek_top_card(self, zone: str, destination: str, context: EffectContext) -> str:
        return self.game.zones[zone][0]

    def reveal_top_card(self, stack: str, context: EffectContext) -> str:
        return self.identify_card((stack, self.game.zones[stack][0]), context)


@mypyc_attr(allow_interpreted_subclasses=True)
class VisibleZoneOracle(ZoneOracle):
    def __init__(self, game: Game) -> None:
        self.game = game

    def count_cards(
        self, zone: str, names: CardSet | None, count_limit: int, context: EffectContext
    ) -> int:
        cards = self.game.zones[zone]
        if names is None:
            return len(cards)
        return sum(self.game.card_oracle.matches_filter(card, names) for card in cards)

    def has_more_cards(self, zone: str, count: int) -> bool:
        return len(self.game.zones[zone]) > count

    def find_forbidden_card(self, zone: str, names: CardSet, context: EffectContext) -> str | None:
        return next((card for card in self.game.zones[zone] if card in names), None)

    def has_power_match(
        self, locations: Sequence[CardLocation], names: CardSet, context: EffectContext
    ) -> bool:
        return any(self.game.card_oracle.matches_filter(card, names) for _, card in locations)

    def find_matches(self, selection: CardSelection) -> list[CardLocation]:
        locations = selection.list_options(self.game.zones)
        names = selection.names
        if names is None or not names.uncertain:
            return locations
        oracle = self.game.card_oracle
        return [(zone, card) for zone, card in locations if oracle.matches_filter(card, names)]

    def find_duplicates(self, selection: CardSelection) -> list[CardLocation]:
        locations = self.find_matches(selection)
        return [
            location for index, location in enumerate(locations) if location in locations[:index]
        ]

    def find_highest_value(
        self, zone: str, classes: Mapping[int, CardSet], context: EffectContext
    ) -> int:
        for value in reversed(list(classes)):
            if value > 0 and self.count_cards(zone, classes[value], 1, context):
                return value
        return 0
