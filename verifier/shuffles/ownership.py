"""Upper bounds on the cards that each player of a table log owns."""

from collections import Counter

from verifier.audit.table.trace_events import RedealEvent
from verifier.engine.effects.compiler import compile_catalog
from verifier.engine.modes.registry import build_rules
from verifier.model.events import UNSEEN, MoveEvent
from verifier.model.game_log import GameLog
from verifier.model.zones import get_zone_owner


class OwnershipBounds:
    """The most copies of each card that a seat can have. An unseen card counts as every name."""

    def __init__(self, log: GameLog) -> None:
        compiled_catalog = compile_catalog(log.catalog)
        starter_deck = build_rules(log.header, compiled_catalog).build_starter_spec().cards
        self._max_copies = compiled_catalog.max_copies
        self._names = log.catalog.cards.keys()
        self._bounds = [Counter(starter_deck) for _ in log.header.players]
        for zone, cards in log.header.setup.items():
            if (seat := get_zone_owner(zone)) is not None and log.header.position:
                for card in cards:
                    self._bounds[seat].update(self._names if card == UNSEEN else [card])

    def add_move(self, move: MoveEvent) -> None:
        giver, receiver = get_zone_owner(move.source), get_zone_owner(move.to)
        if giver == receiver:
            return
        is_named = move.card in self._names
        if giver is not None and is_named:
            self._bounds[giver][move.card] -= 1
        if receiver is not None:
            possible_names = self._names if giver is None else (+self._bounds[giver]).keys()
            self._bounds[receiver].update([move.card] if is_named else possible_names)

    def add_redeal(self, redeal: RedealEvent) -> None:
        possible_names = {name for bounds in self._bounds for name in +bounds}
        for hand, _ in redeal.received:
            self._bounds[get_zone_owner(hand) or 0].update(possible_names)

    def has_no_other_copy(self, seat: int, cards: Counter[str]) -> bool:
        """Return whether `cards` certainly includes every copy of its names that `seat` has."""
        return all(
            min(self._bounds[seat][name], self._max_copies[name]) <= count
            for name, count in cards.items()
        )
