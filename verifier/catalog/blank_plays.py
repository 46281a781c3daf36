"""Finds the effects that count the play of a blank card: a Starter or Weakness without text."""

from collections.abc import Iterable, Mapping, Sequence

from verifier.catalog import effect_schema as lang
from verifier.catalog.cards import Card
from verifier.catalog.catalog import Catalog


class BlankPlayCounters:
    """The effect nodes of a catalog that count the play of a blank card."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._blank_cards = [card for card in catalog.cards.values() if _is_blank(card)]
        self._nodes_by_card: dict[str, list[lang.SpecNode]] = {}
        self._nodes_by_character: dict[str, list[lang.SpecNode]] = {}

    def list_counted_cards(
        self, cards: Iterable[str], characters: Iterable[str], played_cards: Sequence[str]
    ) -> list[str]:
        """Return the blank cards that `cards` or `characters` would count after `played_cards`."""
        catalog = self._catalog
        nodes = self._list_nodes(cards, catalog.cards, self._nodes_by_card)
        nodes += self._list_nodes(characters, catalog.characters, self._nodes_by_character)
        if not nodes:
            return []
        played = [catalog.cards[name] for name in played_cards if name in catalog.cards]
        return [
            blank.name
            for blank in self._blank_cards
            if any(self._is_counted(node, blank, played) for node in nodes)
        ]

    def _list_nodes(
        self, names: Iterable[str], cards: Mapping[str, Card], cache: dict[str, list[lang.SpecNode]]
    ) -> list[lang.SpecNode]:
        nodes: list[lang.SpecNode] = []
        for name in names:
            if name not in cache and name in cards:
                cache[name] = [
                    node
                    for node in lang.walk_nodes(cards[name])
                    if self._filter_counted_cards(node, self._blank_cards)
                ]
            nodes += cache.get(name, ())
        return nodes

    def _filter_counted_cards(self, node: lang.SpecNode, cards: list[Card]) -> list[Card]:
        """Return those of `cards` whose play `node` counts."""
        match node:
            case (
                lang.OncePlayedStep(once_played=card_filter)
                | lang.PerPlayedSpec(card=card_filter)
                | lang.TriggerSpec(when="play", card=card_filter)
                | lang.ConditionSpec(count="played", card=card_filter)
                | lang.CountSpec(count="played", card=card_filter, value=None)
            ):
                names = self._catalog.find_by_filter(card_filter)
                return [card for card in cards if card.name in names]
        return []

    def _is_counted(self, node: lang.SpecNode, blank: Card, played: list[Card]) -> bool:
        """Return whether a play of `blank` after `played` can still change the result of `node`."""
        if not self._filter_counted_cards(node, [blank]):
            return False
        matches = self._filter_counted_cards(node, played)
        if trait := getattr(node, "different", None):
            trait = "name" if trait is True else trait
            values = {"none", *(getattr(card, trait, None) for card in matches)}
            return getattr(blank, trait, "") not in values
        match node:
            case lang.OncePlayedStep() | lang.TriggerSpec(first=True):
                return not matches
            case lang.ConditionSpec(at_least=at_least, at_most=at_most):
                return len(matches) < max(at_least or 0, 0 if at_most is None else at_most + 1)
            case lang.TriggerSpec(consecutive_costs=int()):
                costs = [card.cost for card in matches]
                return costs.count(0) < costs.count(1)
        return True


def _is_blank(card: Card) -> bool:
    has_text = card.play or card.ongoing or "text" in card.unknown
    return card.role in ("starter", "weakness") and not has_text
