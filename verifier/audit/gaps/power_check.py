"""An upper bound on a turn's Power that holds for every state of the table.

The bound is read from the cards' texts. Any kind of step or ability that is not listed here is
unbounded, so a new kind can never cause a false violation.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import inf

from verifier import limits
from verifier.audit.gaps.card_texts import has_unknown_lasting_text, list_incidental_texts
from verifier.audit.gaps.violations import PowerBoundExceeded
from verifier.catalog import effect_schema as lang
from verifier.catalog.cards import Card
from verifier.catalog.catalog import Catalog
from verifier.engine.compiled_catalog import CompiledCatalog
from verifier.engine.game import Game
from verifier.engine.violations import Violation
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event

_POWERLESS_VERBS = frozenset({
    "attack", "cede", "destroy", "discard", "draw", "each", "extra_cards", "flip", "gain", "guess",
    "if", "keep", "look", "new_deck", "once_played", "pass_left", "pool_and_deal", "put", "refill",
    "reveal", "revert", "seal", "surge", "transform", "unleash", "this_turn",
    "control", "instead_of_draw", "redirect", "shield",
})  # fmt: skip
"""The steps and abilities that give no Power besides that of their nested steps."""


class _PowerBound:
    """Bounds what texts give in a turn with `plays` and `purchases`. Discounts count as Power.

    If `has_optional_plays`, then `plays` includes every optional play by another card.
    """

    def __init__(
        self,
        catalog: Catalog,
        player_count: int,
        plays: Sequence[str],
        purchases: Sequence[str],
        has_optional_plays: bool = True,
    ) -> None:
        self._has_optional_plays = has_optional_plays
        self._catalog = catalog
        self._player_count = player_count
        self._plays = plays
        self._purchases = purchases

    def compute_bound(self, value: object) -> float:
        """Return the bound for `value`: a node of the card language, or a collection of them."""
        match value:
            case tuple():
                return sum(map(self.compute_bound, value))
            case dict():
                return self.compute_bound(tuple(value.values()))
            case lang.PowerStep(power=amount):
                return max(0, amount) if isinstance(amount, int) else inf
            case lang.ChooseStep(choose=options):
                return max(map(self.compute_bound, options.values()))
            case lang.IfStep() | lang.DestroyStep() | lang.DiscardStep() | lang.GainStep():
                return max(self.compute_bound(value.then), self.compute_bound(value.otherwise))
            case lang.PlayStep(play=spec) if spec.may and self._has_optional_plays:
                return self.compute_bound(value.then + value.otherwise)
            case lang.TriggerSpec(do=steps):
                return _multiply(self.compute_bound(steps), self._count_firings(value))
            case lang.ActivatedSpec(use=steps, times=times):
                use_count = times if isinstance(times, int) else inf
                return value.unused_power + _multiply(self.compute_bound(steps), use_count)
            case lang.PriceChangeSpec(price=amount):
                purchase_count = len(self._filter_cards(self._purchases, value.card))
                return _multiply(_get_max_discount(amount), purchase_count)
            case lang.EachStep(each="foe", do=steps):
                return _multiply(self.compute_bound(steps), self._player_count - 1)
            case lang.RewriteSpec(text=steps):
                return _multiply(self.compute_bound(steps), len(self._plays))
            case lang.Step() | lang.AbilitySpec() if value.verb not in _POWERLESS_VERBS:
                return inf
            case lang.SpecNode():
                is_repeated = isinstance(value, lang.Step) and value.runs_per_player
                bound = self.compute_bound(vars(value))
                return bound * self._player_count if is_repeated else bound
        return 0

    def _count_firings(self, trigger: lang.TriggerSpec) -> float:
        is_once = trigger.first or trigger.at_least is not None
        if trigger.when != "play" or trigger.total:
            return 1 if is_once or trigger.when == "turn-start" else inf
        cards = self._filter_cards(self._plays, trigger.card)
        count = len(set(cards) if trigger.different else cards)
        return int(count >= (trigger.at_least or 1)) if is_once else count

    def _filter_cards(self, cards: Iterable[str], card_filter: lang.CardFilter | None) -> list[str]:
        names = self._catalog.find_by_filter(card_filter)
        return [card for card in cards if card in names]


def _multiply(bound: float, count: float) -> float:
    return bound * count if bound and count else 0


def _get_max_discount(amount: int | lang.CountSpec) -> float:
    if isinstance(amount, int):
        return max(0, -amount)
    return 0 if amount.times >= 0 and amount.plus >= 0 else inf


@lru_cache(16)
def _list_lasting_abilities(compiled_catalog: CompiledCatalog) -> tuple[object, ...] | None:
    """Return the abilities of every copy that may be in play unseen; None if that is unbounded."""
    catalog = compiled_catalog.catalog
    names = tuple(catalog.cards)
    bound = _PowerBound(catalog, limits.PLAYERS, names, names)
    if has_unknown_lasting_text(compiled_catalog) or any(
        bound.compute_bound(list_incidental_texts(card)) for card in catalog.cards.values()
    ):
        return None
    return tuple(
        card.ongoing * compiled_catalog.max_copies[name]
        for name, card in catalog.cards.items()
        if card.ongoing
    )


def _iter_borrowed_plays(events: Sequence[Event]) -> Iterator[tuple[list[str], bool]]:
    """Yield for each turn the cards that others play, and whether it is logged to its end.

    Such a play is a response, so its line may follow the purchase that it paid for.
    """
    markers = [i for i, event in enumerate(events) if type(event) in (ev.TurnEvent, ev.GapEvent)]
    for start, end in pairwise([*markers, len(events)]):
        if type(events[start]) is ev.TurnEvent:
            cards = [e.card for e in events[start:end] if type(e) is ev.PlayEvent and e.by]
            yield cards, end == len(events) or type(events[end]) is ev.TurnEvent


class PowerCheck:
    """Checks the purchases of each turn whose start is logged against the bound on its Power."""

    def __init__(self, game: Game, events: Sequence[Event]) -> None:
        self._game = game
        self._borrowed_plays = _iter_borrowed_plays(events)
        self._is_turn_complete = False
        self._catalog = game.compiled_catalog.catalog
        self._lasting_abilities = _list_lasting_abilities(game.compiled_catalog)
        self._plays: list[str] = []
        self._purchases: list[str] = []
        self._is_bounded = False

    @property
    def has_bound(self) -> bool:
        """Whether the game's cards allow a bound in any turn."""
        return self._lasting_abilities is not None

    def validate_event(self, event: Event) -> Violation | None:
        if not (self._is_bounded and isinstance(event, ev.PurchaseEvent)) or event.card == UNSEEN:
            return None
        purchases = [*self._purchases, event.card]
        total_cost = sum(self._catalog.cards[card].cost for card in purchases)
        max_power = self._compute_max_power(purchases)
        if total_cost <= max_power:
            return None
        player = self._game.active_player.name
        return PowerBoundExceeded(event.card, player, total_cost, int(max_power))

    def apply_event(self, event: Event) -> None:
        match event:
            case ev.TurnEvent():
                self._plays, self._is_turn_complete = next(self._borrowed_plays)
                self._purchases = []
                self._is_bounded = self.has_bound and UNSEEN not in self._plays
            case ev.GapEvent() | ev.CorrectionEvent():
                self._is_bounded = False
            case ev.PlayEvent(card=card) if card == UNSEEN:
                self._is_bounded = False
            case ev.PlayEvent(card=card, by=None):
                self._plays.append(card)
            case ev.PurchaseEvent(card=card) if card != UNSEEN:
                self._purchases.append(card)

    def _compute_max_power(self, purchases: list[str]) -> float:
        catalog, game = self._catalog, self._game
        played_cards = [catalog.cards[name] for name in self._plays]
        characters = [catalog.characters[name] for name in game.active_player.characters]
        if any(map(_has_unknown_text, played_cards + characters)):
            return inf
        texts = (
            self._lasting_abilities,
            *(card.play for card in played_cards),
            *(character.ongoing for character in characters),
        )
        bound = _PowerBound(
            catalog, len(game.seats), self._plays, purchases, self._is_turn_complete
        )
        return bound.compute_bound(texts)


def _has_unknown_text(card: Card) -> bool:
    return "text" in card.unknown
