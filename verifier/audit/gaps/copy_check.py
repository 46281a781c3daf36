"""A lower bound on the copies of each card that a log shows, whatever its gaps hide.

A copy leaves the main deck once, and then stays with one player, unless a text can move it on. Any
kind of step, ability or field that is not listed here is assumed to.
"""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

from verifier.audit.gaps.card_texts import has_unknown_lasting_text, list_incidental_texts
from verifier.audit.gaps.violations import TooManyCopies
from verifier.catalog import effect_schema as lang
from verifier.engine.compiled_catalog import CompiledCatalog
from verifier.engine.game import Game
from verifier.engine.violations import Violation
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event, get_event_card
from verifier.model.zones import PLAYER_PILES, get_zone_owner

_OWNER_PRESERVING_VERBS = frozenset({
    "attack", "choose", "destroy", "discard", "double_power", "draw", "each", "extra_cards", "flip",
    "gain", "guess", "if", "keep", "look", "once_played", "play", "power", "put", "refill",
    "replay", "reveal", "surge", "this_turn",
    "instead_of_draw", "price", "redirect", "rewrite", "shield", "use", "when",
})  # fmt: skip
_EXCHANGE_VERBS = frozenset({"pass_left", "pool_and_deal", "unleash"})
"""The steps that may move a card on, but never to the main deck."""
_OWNER_PRESERVING_SOURCES = frozenset(
    {"hand", "deck", "discard", "under", "held", "lineup", "main", "nemesis", "kick", "weakness"}
    | {"it", "this"}
)
_OWNER_PRESERVING_FIELDS = frozenset({
    "any_player", "at", "back", "card", "count", "different", "is_draw", "is_gain", "later", "may",
    "of", "only", "random", "same_name_in", "sources", "to", "to_discard", "up_to",
})  # fmt: skip
"""The fields of a selection."""


def _has_unlisted_field(selection: lang.SelectionSpec) -> bool:
    is_for_owner = getattr(selection, "of", "you") in ("you", "owner")
    return not (is_for_owner and selection.model_fields_set <= _OWNER_PRESERVING_FIELDS)


def _may_transfer_cards(text: object) -> bool:
    """Return whether `text` may take a card from its owner or from play, other than for good."""
    nodes = list(lang.walk_nodes(text))
    has_other_players = any(isinstance(node, lang.Step) and node.runs_per_player for node in nodes)
    for node in nodes:
        if isinstance(node, lang.Step | lang.AbilitySpec):
            if node.verb not in _OWNER_PRESERVING_VERBS:
                return True
        elif isinstance(node, lang.SelectionSpec):
            if _has_unlisted_field(node) or not _OWNER_PRESERVING_SOURCES.issuperset(node.sources):
                return True
            if isinstance(node, lang.PlacementSpec) and node.of in ("attacker", "any"):
                return True
            if isinstance(node, lang.PlacementSpec | lang.GainSpec) and (
                node.to not in PLAYER_PILES or (has_other_players and "it" in node.sources)
            ):
                return True
    return False


def _may_return_to_main_deck(node: lang.SpecNode) -> bool:
    if isinstance(node, lang.Step | lang.AbilitySpec):
        return node.verb not in _OWNER_PRESERVING_VERBS | _EXCHANGE_VERBS
    if not isinstance(node, lang.SelectionSpec) or isinstance(node, lang.PassSpec):
        return False
    return _has_unlisted_field(node) or getattr(node, "to", "") in ("main", "nemesis")


class _TransferIndex(NamedTuple):
    """Which texts of a catalog may transfer cards."""

    has_lasting_transfers: bool
    """Whether one may apply at any time."""
    has_returns: bool
    """Whether one may return a card to its stack."""
    transferring_plays: frozenset[str]
    transferring_appearances: frozenset[str]
    self_moving_cards: frozenset[str]
    """The cards that may leave play by their own text."""


@lru_cache(16)
def _build_transfer_index(
    compiled_catalog: CompiledCatalog, characters: tuple[str, ...]
) -> _TransferIndex:
    catalog = compiled_catalog.catalog
    cards = (*catalog.cards.values(), *(catalog.characters[name] for name in characters))
    unknown_cards = {card.name for card in cards if "text" in card.unknown}
    plays = unknown_cards | {card.name for card in cards if _may_transfer_cards(card.play)}
    self_moving_cards = set()
    for card in cards:
        for node in lang.walk_nodes((card.play, card.ongoing)):
            if isinstance(node, lang.SelectionSpec) and "this" in node.sources:
                self_moving_cards.add(card.name)
            elif plays and isinstance(node, lang.Step) and node.traits.fires == "play":
                plays.add(card.name)  # The log may omit the card that it plays.
    return _TransferIndex(
        has_lasting_transfers=has_unknown_lasting_text(compiled_catalog)
        or not plays.isdisjoint(characters)
        or any(_may_transfer_cards((card.ongoing, list_incidental_texts(card))) for card in cards),
        has_returns=bool(unknown_cards)
        or any(map(_may_return_to_main_deck, lang.walk_nodes(cards))),
        transferring_plays=frozenset(plays | {UNSEEN}),
        transferring_appearances=frozenset(
            {card.name for card in cards if _may_transfer_cards(card.first_appearance)} | {UNSEEN}
        ),
        self_moving_cards=frozenset(self_moving_cards),
    )


class CopyCheck:
    """Counts the distinct copies of each main deck card and Nemesis."""

    def __init__(self, game: Game) -> None:
        compiled_catalog, header = game.compiled_catalog, game.header
        characters = tuple(name for seat in game.seats for name in seat.characters)
        self._game = game
        self._cards = compiled_catalog.catalog.cards
        self._index = _build_transfer_index(compiled_catalog, characters)
        self._max_counts = {
            name: compiled_catalog.max_copies[name]
            for name, card in self._cards.items()
            if card.role in ("main", "nemesis") and name not in game.rules.returnable_cards
            if not (card.each_defeats or card.stands_in or "copies" in card.unknown)
        }
        self._dealt_counts = Counter(
            card
            for zone, cards in header.setup.items()
            if zone == "lineup" or get_zone_owner(zone) is not None
            for card in cards
        )
        """The copies that have left their stack."""
        self._owned_counts = defaultdict[str, Counter[int]](Counter)
        """By card and seat, the copies that the seat has or has destroyed."""
        self._played_counts = Counter[str]()
        self._unrevealed_nemesis_count = 0
        self._may_transfer = False
        """Whether cards may move on unlogged until the turn ends."""
        self._start_turn()

    def validate_event(self, event: Event) -> Violation | None:
        card = get_event_card(event) or UNSEEN
        max_count = self._max_counts.get(card)
        if max_count is None or self._count_copies(event, card)[0] <= max_count:
            return None
        return TooManyCopies(card, max_count)

    def apply_event(self, event: Event) -> None:
        card = get_event_card(event) or UNSEEN
        if max_count := self._max_counts.get(card):
            self._dealt_counts[card], owned_count = self._count_copies(event, card)
            self._owned_counts[card][self._game.state.seat] = owned_count
            if self._dealt_counts[card] > max_count:  # One violation per card is enough.
                del self._max_counts[card]
        match event:
            case ev.TurnEvent():
                self._start_turn()
            case ev.GapEvent():
                self._allow_transfers()
            case ev.CorrectionEvent():
                self._dealt_counts.pop(card, None)
                self._allow_transfers()
            case ev.PlayEvent() if card in self._index.transferring_plays:
                self._allow_transfers()
            case ev.PlayEvent(by=None) if card not in self._index.self_moving_cards:
                self._played_counts[card] += 1
            case ev.PurchaseEvent() if card == UNSEEN or self._cards[card].role == "nemesis":
                self._unrevealed_nemesis_count += 1
            case ev.NemesisEvent() if card not in self._index.transferring_appearances:
                self._unrevealed_nemesis_count = max(0, self._unrevealed_nemesis_count - 1)
            case ev.NemesisEvent():
                self._allow_transfers()
            case ev.ObservedMoveEvent(to=str(zone)) | ev.MoveEvent(to=zone):
                if get_zone_owner(zone) not in (None, self._game.state.seat):  # Perhaps a gift.
                    self._forget_owners(card)

    def _count_copies(self, event: Event, card: str) -> tuple[int, int]:
        """Return the copies of `card` dealt, and those of the active seat, after `event`."""
        dealt_count, counts = self._dealt_counts[card], self._owned_counts[card]
        previous_count = owned_count = counts[self._game.state.seat]
        if isinstance(event, ev.RefillEvent):
            dealt_count += not (self._may_transfer and self._index.has_returns)
        elif self._may_transfer:
            pass
        elif isinstance(event, ev.PurchaseEvent):
            owned_count += 1
        elif isinstance(event, ev.PlayEvent) and event.by is None:
            owned_count = max(owned_count, self._played_counts[card] + 1)
        return max(dealt_count, counts.total() - previous_count + owned_count), owned_count

    def _start_turn(self) -> None:
        if self._unrevealed_nemesis_count > 0 or self._index.has_lasting_transfers:
            self._allow_transfers()
        self._may_transfer = self._index.has_lasting_transfers
        self._unrevealed_nemesis_count = 0
        self._played_counts.clear()

    def _allow_transfers(self) -> None:
        self._may_transfer = True
        self._forget_owners(UNSEEN)
        if self._index.has_returns:
            self._dealt_counts.clear()

    def _forget_owners(self, card: str) -> None:
        """Forget who owns `card`, or any card if it is `UNSEEN`."""
        if card == UNSEEN:
            self._owned_counts.clear()
        else:
            self._owned_counts.pop(card, None)
