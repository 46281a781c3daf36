"""Builds the state before the first turn, with a token for each unseen card."""

from collections import Counter
from collections.abc import Iterable, Sequence

from verifier.catalog.cards import Role
from verifier.engine.opening import build_default_stack, build_opening_state, iter_constraints
from verifier.engine.rules import HAND_SIZE, LINEUP_SIZE, Rules
from verifier.engine.setup import stack_specs
from verifier.engine.setup.constraints import CountIn
from verifier.engine.setup.stack_specs import StackSpec
from verifier.engine.state import GameState, Zones
from verifier.errors import InputError
from verifier.model.events import UNSEEN, Event, NemesisEvent, PurchaseEvent, get_event_card
from verifier.model.zones import PLAYER_PILES, UNSEEN_PILE, format_zone, get_zone_id, get_zone_spec
from verifier.solver.constraints import Provenance
from verifier.solver.domains import DomainStore, is_token

_DEAL_PROVENANCE = Provenance(-1, 0, "deal")


def build_initial_state(rules: Rules, events: Sequence[Event]) -> tuple[GameState, DomainStore]:
    dealer = _TokenDealer(rules, events)
    for seat in range(len(rules.header.players)):
        dealer.deal_player(seat)
    dealer.deal_stacks()
    return build_opening_state(rules, dealer.zones), dealer.domain_store


class _TokenDealer:
    """Fills the zones of a header with known cards and tokens."""

    def __init__(self, rules: Rules, events: Sequence[Event]) -> None:
        self._rules = rules
        self._events = events
        self._header = rules.header
        self._stated_counts = Counter(c for cards in rules.header.setup.values() for c in cards)
        self._hidden_player_cards = Counter[str]()
        """The players' own cards that were dealt as tokens."""
        stated_zones = {zone: list(cards) for zone, cards in rules.header.setup.items()}
        default_zones = rules.get_default_zones(stated_zones) | {"lineup": [UNSEEN] * LINEUP_SIZE}
        self.zones: Zones = default_zones | stated_zones
        self.domain_store = DomainStore({}, {})

    def deal_player(self, seat: int) -> None:
        zones = self.zones
        own_zones = [get_zone_id(pile, seat) for pile in PLAYER_PILES]
        unseen_zone = f"{UNSEEN_PILE}:{seat}"
        hidden_cards = zones.pop(unseen_zone, None)
        if hidden_cards is not None:
            expected_count = self._count_unseen_cards(own_zones)
            if len(hidden_cards) != expected_count:
                raise InputError(
                    f"{format_zone(unseen_zone, self._header.player_names)} must be as many as "
                    f"that player's question marks: expected {expected_count}, "
                    f"got {len(hidden_cards)}"
                )
            self._deal_tokens(own_zones, hidden_cards, seat)
        elif self._header.position is None or zones.keys().isdisjoint(own_zones):
            spec = self._rules.build_starter_spec()
            zones.setdefault(get_zone_id("hand", seat), [UNSEEN] * HAND_SIZE)
            zones.setdefault(get_zone_id("deck", seat), [UNSEEN] * (spec.sizes[0] - HAND_SIZE))
            self._deal_tokens(own_zones, self._subtract_placed_cards(spec.cards, own_zones), seat)

    def deal_stacks(self) -> None:
        """Deal every stack. In a position, a `?` outside the stacks may be a card of any stack."""
        specs = self._rules.stack_specs
        stack_zones = {zone for spec in specs.values() for zone in spec.zones}
        wildcard_zones = [
            zone
            for zone, cards in self.zones.items()
            if zone not in stack_zones and UNSEEN in cards
        ]
        for stack, spec in specs.items():
            self._deal_stack(stack, spec, wildcard_zones if stack == "main" else [])
        if not self._header.position:
            self._apply_exclusions()

    def _deal_stack(self, stack: str, spec: StackSpec, wildcard_zones: list[str]) -> None:
        position, own_zones = self._header.position, list(reversed(spec.zones))
        all_cards = self._list_stack_cards(spec)
        if position:
            cards = list((Counter(all_cards) - self._stated_counts).elements())
        else:
            self._place_foreign_cards(spec)
            cards = self._subtract_placed_cards(all_cards, own_zones)
        if self._is_fully_known(stack, cards):
            placed_cards = self._header.setup if position else {}
            self.zones[stack] = build_default_stack(spec, placed_cards)
            return
        placed_count = len(all_cards) - len(cards)
        placed_count += self._count_unseen_cards([*own_zones, *wildcard_zones])
        size = min(len(all_cards), spec.sizes[-1]) - placed_count
        self.zones.setdefault(stack, [UNSEEN] * size)
        is_blocking = stack in self._rules.blocking_stacks and not (position and position.beaten)
        if is_blocking or stack in self._rules.nemesis_stacks:
            cards = self._assign_top_card(stack, spec, cards)
        if wildcard_zones:
            self._deal_wildcards(own_zones, wildcard_zones, cards)
            return
        undealt_tokens = self._deal_tokens(own_zones, cards, None)
        optional_names = frozenset(Counter(cards) - Counter(spec.required_cards))
        if optional_names and not position:
            for token in undealt_tokens:
                self.domain_store.narrow_domain(token, optional_names, "", _DEAL_PROVENANCE)

    def _is_fully_known(self, stack: str, cards: list[str]) -> bool:
        """Return whether `stack` is unstated, and the order of its `cards` cannot matter."""
        if stack in ("main", *self._rules.revealed_stacks, *self.zones):
            return False
        return get_zone_spec(stack).is_reserve or len(set(cards)) < 2

    def _place_foreign_cards(self, spec: StackSpec) -> None:
        """Name the `?` cards that must be foreign cards, which are in the stack's last zones."""
        missing_cards = self._subtract_placed_cards(spec.foreign_cards, spec.zones)
        for zone in spec.zones[2:]:
            cards = self.zones.get(zone, [])
            while missing_cards and UNSEEN in cards:
                cards[cards.index(UNSEEN)] = missing_cards.pop()

    def _apply_exclusions(self) -> None:
        """Narrow the tokens' domains by each constraint that excludes cards from a zone."""
        store = self.domain_store
        for constraint in iter_constraints(self._rules, {}):
            formula = constraint.formula
            if not (type(formula) is CountIn and formula.names and list(formula.counts) == [0]):
                continue
            for zone in formula.zones:
                for token in filter(is_token, self.zones.get(zone, ())):
                    if names := store.get_domain(token) - formula.names:
                        store.narrow_domain(token, names, zone, _DEAL_PROVENANCE)

    def _list_stack_cards(self, spec: StackSpec) -> list[str]:
        """Return the stack's cards. A fallback for named cards counts only if the log uses it."""
        needs_fallback = len(spec.cards) < spec.sizes[0] or spec.top_card is not None
        if needs_fallback or not spec.fallback_cards:
            return [*spec.cards, *spec.fallback_cards]
        logged_cards = {*self._stated_counts, *map(get_event_card, self._events)}
        return [*spec.cards, *(card for card in spec.fallback_cards if card in logged_cards)]

    def _assign_top_card(self, stack: str, spec: StackSpec, cards: list[str]) -> list[str]:
        """Name the top card of `stack` if possible, and return the remaining `cards`."""
        pile = self.zones[stack]
        if not pile:
            return cards
        has_fixed_top = spec.top_card in cards
        if pile[0] == UNSEEN:
            top_card = self._find_initial_defeat(cards)
            if has_fixed_top and (top_card is None or top_card in spec.top_card_triggers):
                top_card = spec.top_card
            if top_card is not None:
                pile[0] = top_card
                cards.remove(top_card)
        if pile[0] in spec.other_top_cards:
            return cards
        if has_fixed_top and pile[0] not in spec.top_card_triggers and not self._header.position:
            return [card for card in cards if card not in spec.top_card_triggers]
        return cards

    def _find_initial_defeat(self, cards: list[str]) -> str | None:
        """Return the one of `cards` that is defeated before any of them is turned up, if any."""
        for event in self._events:
            if isinstance(event, PurchaseEvent) and event.card == UNSEEN:
                return None
            if isinstance(event, PurchaseEvent | NemesisEvent) and event.card in cards:
                return event.card if isinstance(event, PurchaseEvent) else None
        return None

    def _deal_wildcards(
        self, own_zones: list[str], wildcard_zones: list[str], cards: list[str]
    ) -> None:
        """Deal `cards` to `own_zones`, and those or any supply card to `wildcard_zones`."""
        catalog, store = self._rules.compiled_catalog.catalog, self.domain_store
        roles: tuple[Role, ...] = "starter", "kick", self._rules.weakness_role
        printed_counts = Counter(
            card for role in roles for card in stack_specs.list_printed_copies(catalog, role)
        )
        unhidden_cards = (printed_counts - self._hidden_player_cards).elements()
        supply_cards = self._subtract_placed_cards(unhidden_cards, self.zones)
        stated_zones = {zone: self.zones[zone][:] for zone in own_zones if zone in self.zones}
        self._deal_tokens(own_zones + wildcard_zones, cards + supply_cards, None)
        for zone, stated_cards in stated_zones.items():
            for card, token in zip(stated_cards, self.zones[zone], strict=False):
                if card == UNSEEN and cards and token in store.domains:
                    store.narrow_domain(token, frozenset(cards), zone, _DEAL_PROVENANCE)

    def _count_unseen_cards(self, zones: Iterable[str]) -> int:
        return sum(self.zones.get(zone, []).count(UNSEEN) for zone in zones)

    def _subtract_placed_cards(self, supply: Iterable[str], zones: Iterable[str]) -> list[str]:
        placed_counts = Counter(card for zone in zones for card in self.zones.get(zone, ()))
        return list((Counter(supply) - placed_counts).elements())

    def _deal_tokens(self, zones: list[str], supply: list[str], seat: int | None) -> list[str]:
        """Replace each `?` in `zones` with a token, or drop it if `supply` is exhausted.

        Returns the tokens that stay in the box.
        """
        store = self.domain_store
        if seat is not None and len(set(supply)) > 1:  # Identical cards are named directly.
            self._hidden_player_cards.update(supply)
        stack = zones[-1] if seat is None else zones[0]
        outputs = (
            store.add_permutation("deal", stack, seat, supply, _DEAL_PROVENANCE) if supply else []
        )
        tokens = iter(outputs)
        for zone in zones:
            if zone in self.zones:
                cards = [next(tokens, None) if c == UNSEEN else c for c in self.zones[zone]]
                self.zones[zone] = [store.resolve_name(card) for card in cards if card is not None]
        return list(tokens)
