"""Answers the engine's queries about the contents of zones that may hold tokens."""

from collections.abc import Mapping, Sequence

from verifier.audit.table.attempt.beliefs import create_zone_scope
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver import card_selection, duplicates, stack_sizes
from verifier.audit.table.driver.observed_selection import list_cards_in_zone
from verifier.catalog.catalog import CardSet
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.protocols import ZoneOracle
from verifier.model.events import GainEvent

_NO_ZONE = ""
"""The branch in which no zone has a match, as opposed to None, which leaves that open."""


class TableZoneOracle(ZoneOracle):
    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._game = attempt.game
        self._beliefs = attempt.beliefs
        self._dependencies = attempt.dependencies

    def find_matches(self, selection: CardSelection) -> list[CardLocation]:
        attempt = self._attempt
        if attempt.observer is not None and selection.names is not None:
            attempt.observer.observe_decision(self._game, selection, attempt.steps.index)
        return card_selection.select_all_matches(attempt, selection)

    def find_duplicates(self, selection: CardSelection) -> list[CardLocation]:
        return duplicates.select_duplicates(self._attempt, selection)

    def has_more_cards(self, zone: str, count: int) -> bool:
        return stack_sizes.has_more_cards(self._attempt, zone, count)

    def count_cards(
        self, zone: str, names: CardSet | None, count_limit: int, context: EffectContext
    ) -> int:
        self._dependencies.add_zone(zone)
        return len(self._beliefs.guess_matches(zone, names, count_limit, context.card))

    def find_forbidden_card(self, zone: str, names: CardSet, context: EffectContext) -> str | None:
        """Return a definite match, or else constrain every unseen card in `zone` not to match."""
        game, beliefs = self._game, self._beliefs
        suppressed_rules = self._attempt.reporter.recovery.rules_suppressed_in_turn
        if (context.rule, game.state.turn_number) in suppressed_rules:
            return None
        self._dependencies.add_zone(zone)
        definite, uncertain = beliefs.partition_matches(zone, names)
        if definite:
            is_named = definite[0] in game.compiled_cards
            return definite[0] if is_named else "an unnamed card that bars it"
        provenance = beliefs.create_play_order_provenance(context)
        beliefs.exclude_names([(zone, card) for card in uncertain], names, provenance)
        return None

    def has_power_match(
        self, locations: Sequence[CardLocation], names: CardSet, context: EffectContext
    ) -> bool:
        """Branch on the extra Power. Omitting it adds no constraint, so that is tried first."""
        beliefs = self._beliefs
        for card_zone, _ in locations:
            self._dependencies.add_zone(card_zone)
        if any(beliefs.must_match(card, names) for _, card in locations):
            return True
        uncertain = [location for location in locations if beliefs.may_match(location[1], names)]
        if not uncertain:
            return False
        branches = [None, *dict.fromkeys(card_zone for card_zone, _ in uncertain), _NO_ZONE]
        zone = self._attempt.choice_points.choose_branch(branches, first_branch_dominates=True)
        if zone is None:
            beliefs.is_power_undetermined = True
            return False
        provenance = beliefs.create_guess_provenance(context.card)
        if zone == _NO_ZONE:
            beliefs.exclude_names(uncertain, names, provenance)
            return False
        cards = list_cards_in_zone(uncertain, zone)
        beliefs.require_matching_card(zone, cards, names, provenance)
        return True

    def find_highest_value(
        self, zone: str, classes: Mapping[int, CardSet], context: EffectContext
    ) -> int:
        """Branch over the highest class in `zone`, nearest to the player's logged gains first."""
        beliefs = self._beliefs
        self._dependencies.add_zone(zone)
        cards = self._game.zones[zone][:]
        values = [
            value
            for value in [0, *[key for key in classes if key > 0]]
            if self._may_be_highest(cards, classes, value)
        ]
        gains = [
            observation
            for _, observation in self._attempt.matcher.unmatched_events
            if type(observation) is GainEvent and observation.player == context.seat
        ]
        values.sort(key=lambda value: (abs(value - len(gains)), value))
        highest = self._attempt.choice_points.choose_branch(values, create_zone_scope(zone))
        provenance = beliefs.create_guess_provenance(context.card)
        higher_names = _get_higher_names(classes, highest)
        beliefs.exclude_names([(zone, card) for card in cards], higher_names, provenance)
        if highest > 0:
            definite, uncertain = beliefs.partition_matches(zone, classes[highest])
            if not definite:
                beliefs.require_matching_card(zone, uncertain, classes[highest], provenance)
        return highest

    def _may_be_highest(self, cards: list[str], classes: Mapping[int, CardSet], value: int) -> bool:
        if value > 0 and not any(self._beliefs.may_match(card, classes[value]) for card in cards):
            return False
        higher_names = _get_higher_names(classes, value)
        return not any(self._beliefs.must_match(card, higher_names) for card in cards)


def _get_higher_names(classes: Mapping[int, CardSet], value: int) -> frozenset[str]:
    """Return the names that are definitely in a class above `value`."""
    return frozenset(name for key in classes if key > value for name in classes[key].definite)
