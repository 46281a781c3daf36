"""What is known of the unseen cards: each is a token with a domain of possible names."""

from collections.abc import Hashable, Sequence

from verifier.audit.table.attempt.choice_points import ChoiceScope, TurnChoicePoints
from verifier.audit.table.attempt.steps import StepCursor
from verifier.audit.table.provenance import ExclusionProvenance, PlayOrderProvenance
from verifier.audit.table.turn_events import IndexedEvent
from verifier.catalog.catalog import CardSet
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.game import Game
from verifier.engine.state import remove_card
from verifier.model.events import UNSEEN, get_event_card, get_event_tag
from verifier.model.zones import ORDERED_ZONES, get_zone_owner
from verifier.solver.constraints import DomainConstraint, Permutation, Provenance
from verifier.solver.domains import DomainStore, get_token_owner, is_token

_DEFAULT_RULE = "card-not-there"


class BeliefState:
    """Reads and narrows the domains of the tokens in the game's zones.

    An event whose index is in `forced_events` names its card whatever the domain allows.
    """

    def __init__(
        self,
        game: Game,
        domain_store: DomainStore,
        steps: StepCursor,
        choice_points: TurnChoicePoints,
        forced_events: set[int],
    ) -> None:
        self._game = game
        self._steps = steps
        self._choice_points = choice_points
        self._forced_events = forced_events
        self._marked_tokens: list[str] = []
        self.domain_store = domain_store
        self.is_power_undetermined = False
        """Whether the turn's Power omits a bonus that unseen cards may have given."""

    # Queries

    def get_known_name(self, card: str) -> str:
        return self.domain_store.resolve_name(card)

    def get_possible_names(self, card: str) -> frozenset[str]:
        return self.domain_store.get_domain(card)

    def get_symmetry_key(self, cards: Sequence[str]) -> Hashable:
        """Return a key that is equal for interchangeable `cards`, until any domain is narrowed."""
        store = self.domain_store
        return len(store.entries), tuple(store.get_card_class(card) for card in cards)

    def may_have_name(self, card: str, name: str) -> bool:
        return name == UNSEEN or name in self.domain_store.get_domain(card)

    def may_match(self, card: str, names: frozenset[str] | None) -> bool:
        return names is None or not self.domain_store.get_domain(card).isdisjoint(names)

    def must_match(self, card: str, names: frozenset[str] | None) -> bool:
        return names is None or self.domain_store.get_domain(card) <= _get_definite_names(names)

    def list_accessible_cards(self, zone: str) -> list[str]:
        """Return the cards in `zone`, or only the top card if it is ordered."""
        cards = self._game.zones[zone]
        return cards[:1] if zone in ORDERED_ZONES else cards[:]

    def may_hold_name(self, zone: str, name: str) -> bool:
        """Return whether an accessible card of `zone` may have `name`."""
        return any(self.may_have_name(card, name) for card in self.list_accessible_cards(zone))

    def partition_matches(
        self, zone: str, names: frozenset[str] | None, excluded: Sequence[str] = ()
    ) -> tuple[list[str], list[str]]:
        """Return the cards in `zone` that definitely match `names`, and those that may."""
        definite: list[str] = []
        uncertain: list[str] = []
        for card in _subtract_cards(self._game.zones[zone], excluded):
            if self.must_match(card, names):
                definite.append(card)
            elif self.may_match(card, names):
                uncertain.append(card)
        return definite, uncertain

    def has_mixed_cards(self, zone: str) -> bool:
        """Return whether cards of `zone` were made interchangeable in this turn."""
        return any(
            type(entry) is Permutation and entry.kind == "mix" and entry.zone == zone
            for entry in self.domain_store.entries
        )

    def find_play_order_provenance(self, hand: str) -> Provenance | None:
        """Return the turn's last play that excluded the must-play-first cards from `hand`."""
        for entry in reversed(self.domain_store.entries):
            if (
                isinstance(entry, DomainConstraint)
                and entry.zone == hand
                and isinstance(entry.provenance, PlayOrderProvenance)
            ):
                return entry.provenance
        return None

    # Provenance

    def create_provenance(
        self, verb: str, card: str = "", index: int | None = None, rule: str = ""
    ) -> Provenance:
        """Return the provenance of a fact at log index `index`, by default the current step's."""
        if index is None:
            index = self._steps.index
        return Provenance(index, self._game.state.turn_number, verb, card, rule or _DEFAULT_RULE)

    def create_guess_provenance(self, card: str = "", rule: str = "") -> Provenance:
        """Return the provenance of a guess about the effect of `card`."""
        turn = self._game.state.turn_number
        return Provenance(self._steps.index, turn, "", card, rule or _DEFAULT_RULE, True)

    def create_observed_provenance(self, zone: str, indexed_event: IndexedEvent) -> Provenance:
        index, event = indexed_event
        card = get_event_card(event) or ""
        return self.create_provenance(get_event_tag(event), card, index, self.get_stack_rule(zone))

    def create_exclusion_provenance(self, context: EffectContext, index: int) -> Provenance:
        """Return the provenance of the fact that no card matched the effect of `context`."""
        turn = self._game.state.turn_number
        return ExclusionProvenance(index, turn, "", context.card, context.rule or _DEFAULT_RULE)

    def create_play_order_provenance(self, context: EffectContext) -> Provenance:
        turn = self._game.state.turn_number
        return PlayOrderProvenance(self._steps.index, turn, "", context.card, context.rule)

    def get_stack_rule(self, zone: str) -> str:
        """Return the rule for the contents of the face-down stack that `zone` is dealt from."""
        if get_zone_owner(zone) is None:
            for spec in self._game.rules.stack_specs.values():
                if zone in spec.zones and spec.zones[0] in ORDERED_ZONES:
                    return spec.rule
        return ""

    # Constraints

    def narrow_card(
        self, zone: str, card: str, names: frozenset[str], provenance: Provenance
    ) -> str:
        """Restrict `card` to `names`, and return it. A determined name replaces the token."""
        name = card
        if provenance.index in self._forced_events and names == {provenance.card}:
            name = provenance.card
        elif card in self.domain_store.domains:
            self.domain_store.narrow_domain(card, names, zone, provenance)
            name = self.get_known_name(card)
        cards = self._game.zones.get(zone, [])
        if name != card and card in cards:
            cards[cards.index(card)] = name
        return name

    def apply_observed_name(self, zone: str, card: str, indexed_event: IndexedEvent) -> str:
        """Narrow `card` to the name in `indexed_event`, if any, and return the resulting card."""
        index, observation = indexed_event
        name = get_event_card(observation) or UNSEEN
        if name == UNSEEN:
            return card
        if not self.may_have_name(card, name):  # The violation is already reported.
            self._forced_events.add(index)
        provenance = self.create_observed_provenance(zone, indexed_event)
        return self.narrow_card(zone, card, frozenset((name,)), provenance)

    def make_interchangeable(
        self, zone: str, cards: list[str], provenance: Provenance
    ) -> list[str]:
        """Return `cards`, permuted into new tokens unless they are already interchangeable."""
        if len({self.domain_store.get_card_class(card) for card in cards}) < 2:
            return cards
        owner = get_zone_owner(zone)
        tokens = self.domain_store.add_permutation("mix", zone, owner, cards, provenance)
        pile = self._game.zones[zone]
        for card in cards:
            pile.remove(card)
        pile += tokens
        return tokens

    def mark_card(self, card: str) -> None:
        """Keep `card` apart from the others in its zone, since the action may refer to it again."""
        if is_token(card):
            self._marked_tokens.append(card)

    def finish_action(self) -> None:
        self._marked_tokens = []

    def _choose_pool(self, zone: str, cards: list[str]) -> list[str]:
        """Branch over taking one of the unmarked `cards`, or a marked one."""
        if not self._marked_tokens:
            return cards
        pools = [[card] for card in cards if card in self._marked_tokens]
        if unmarked_cards := [card for card in cards if card not in self._marked_tokens]:
            pools.insert(0, unmarked_cards)
        return self._choice_points.choose_branch(pools, create_zone_scope(zone))

    def require_named_card(
        self, zone: str, name: str, provenance: Provenance, excluded: Sequence[str] = ()
    ) -> str | None:
        """Constrain `zone` to hold a `name` besides `excluded`. Return it, or None if it cannot."""
        cards = _subtract_cards(self.list_accessible_cards(zone), excluded)
        if name in cards:
            return name
        names = frozenset((name,))
        is_forced = provenance.index in self._forced_events
        candidates = [
            card for card in cards if is_token(card) and (is_forced or self.may_match(card, names))
        ]
        if not candidates:
            return None
        definite = [card for card in candidates if self.must_match(card, names)]
        tokens = definite or self.make_interchangeable(
            zone, self._choose_pool(zone, candidates), provenance
        )
        return self.narrow_card(zone, tokens[0], names, provenance)

    def require_matching_card(
        self, zone: str, cards: list[str], names: frozenset[str] | None, provenance: Provenance
    ) -> str:
        """Constrain one of `cards` to match `names`, and return it."""
        if zone in ORDERED_ZONES:
            card = self._choice_points.choose_branch(cards, create_zone_scope(zone))
        else:
            card = self.make_interchangeable(zone, self._choose_pool(zone, cards), provenance)[0]
        return card if names is None else self.narrow_card(zone, card, names, provenance)

    def exclude_names(
        self, locations: Sequence[CardLocation], names: frozenset[str], provenance: Provenance
    ) -> None:
        """Constrain the cards at `locations`, none of which must match `names`, not to match."""
        excluded_names = _get_definite_names(names)
        for zone, card in locations:
            self.narrow_card(zone, card, self.get_possible_names(card) - excluded_names, provenance)

    def guess_token_match(self, token: str, names: frozenset[str], is_likely: bool = False) -> bool:
        """Return whether `token` matches `names`, branching if its domain allows both."""
        if not self.may_match(token, names):
            return False
        if self.must_match(token, names):
            return True
        scope = ChoiceScope(get_token_owner(token))
        is_match = self._choice_points.choose_branch((is_likely, not is_likely), scope)
        domain = names if is_match else self.get_possible_names(token) - _get_definite_names(names)
        self.domain_store.narrow_domain(token, domain, "", self.create_guess_provenance())
        return is_match

    def guess_matches(
        self,
        zone: str,
        names: frozenset[str] | None,
        count_limit: int,
        cause_card: str,
        excluded: Sequence[str] = (),
    ) -> list[str]:
        """Return the matches, branching on how many unseen cards match, up to `count_limit`."""
        definite, uncertain = self.partition_matches(zone, names, excluded)
        if names is None or len(definite) >= count_limit:
            return definite
        for card in uncertain:
            if card in self._game.compiled_cards:
                self._game.events.report_unknown_card(card)
        provenance = self.create_guess_provenance(cause_card)
        counts = range(len(definite), min(count_limit, len(definite) + len(uncertain)) + 1)
        count = self._choice_points.choose_branch(counts, create_zone_scope(zone))
        while len(definite) < count:
            definite.append(self.require_matching_card(zone, uncertain, names, provenance))
            _, uncertain = self.partition_matches(zone, names, [*excluded, *definite])
        if count < count_limit:
            self.exclude_names([(zone, card) for card in uncertain], names, provenance)
        return definite

    def reset_card_locations(self, seat: int) -> None:
        """Make it unknown which cards of `seat` are in its deck, hand and discard pile."""
        player = self._game.seats[seat]
        piles = [self._game.zones[zone] for zone in (player.hand, player.deck, player.discard)]
        cards = [card for pile in piles for card in pile]
        provenance = self.create_provenance("forget")
        tokens = iter(
            self.domain_store.add_permutation("mix", player.deck, seat, cards, provenance)
        )
        for pile in piles:
            pile[:] = [next(tokens) for _ in pile]


def create_zone_scope(zone: str) -> ChoiceScope:
    return ChoiceScope(get_zone_owner(zone))


def _subtract_cards(cards: list[str], removed_cards: Sequence[str]) -> list[str]:
    cards = cards[:]
    for card in removed_cards:
        remove_card(cards, card)
    return cards


def _get_definite_names(names: frozenset[str]) -> frozenset[str]:
    return names.definite if isinstance(names, CardSet) and names.uncertain else names
