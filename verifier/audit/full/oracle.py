"""The card oracle of a full log, in which only the cards of an omitted stack may be unseen."""

from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.visible_cards import VisibleCardOracle
from verifier.model.events import UNSEEN


class UnnamedCardError(Exception):
    """The log does not name a card whose text is needed. The argument is the card's zone."""


class FullLogCardOracle(VisibleCardOracle):
    def identify_card(self, location: CardLocation, context: EffectContext) -> str:
        zone, card = location
        if card == UNSEEN:
            raise UnnamedCardError(zone)
        return card
