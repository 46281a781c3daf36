"""Mode `crossover-crisis`: the shortened Crisis mode of Crossover Crisis Pack 1."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from verifier.catalog.catalog import CardSet
from verifier.catalog.crisis_schema import StackSizes
from verifier.catalog.declarations import DECLARED_SET_ID
from verifier.catalog.effect_schema import CardFilter
from verifier.engine.component import GameMode
from verifier.engine.modes.crisis import stacks, violations
from verifier.engine.modes.crisis.challenges import Challenge
from verifier.engine.modes.crisis.mode import CrisisMode
from verifier.engine.rules import LINEUP_SIZE
from verifier.engine.setup import stack_specs
from verifier.engine.setup.constraints import Constraint, CountIn, Setup, SupersetOf
from verifier.engine.setup.stack_specs import CardQuota, StackSpec
from verifier.engine.violations import Violation
from verifier.errors import InputError
from verifier.formatting import format_card_list
from verifier.model.events import UNSEEN

_MAIN_DECK_SIZE = 110
_SOLO_DESTROYED_COUNT = 20
_NEMESIS_STACK_RULE = "crossover-nemesis-stack"
_COST_TIERS = frozendict(
    {
        "Super-Villains costing 9 to 12": CardFilter.model_construct(min_cost=9, max_cost=12),
        "Super-Villains costing 13 or more": CardFilter.model_construct(min_cost=13),
    }
)


class CrossoverCrisis(GameMode):
    """Crisis mode with a fixed main deck size and a Nemesis stack in cost tiers."""

    name = "crossover-crisis"
    includes = (CrisisMode,)
    implied_options = ("golden-age",)
    default_sets = ("crossover-crisis-1",)

    @cached_property
    def _config(self) -> stacks.CrisisStackConfig:
        player_count = len(self.header.players)
        return stacks.CrisisStackConfig.from_catalog(self.catalog, self.name, player_count)

    @cached_property
    def _expansions(self) -> list[str]:
        """The Crisis expansions among the game's sets. The first is the selected one."""
        return [
            pack.set
            for pack in self.catalog.packs
            if (settings := pack.stacks.get("crisis")) and settings.nemesis
        ]

    @property
    def _challenges(self) -> list[Challenge]:
        return self.rules.find_components(Challenge)

    @property
    def _is_solo(self) -> bool:
        return len(self.header.players) == 1

    @property
    def _destroyed_count(self) -> int:
        """The number of main deck cards that start destroyed."""
        solo_count = _SOLO_DESTROYED_COUNT if self._is_solo else 0
        return solo_count + sum(challenge.destroyed_count for challenge in self._challenges)

    @property
    def _destroyed_starters(self) -> list[str]:
        """The additional Starter deck that starts destroyed in a solo game."""
        return self.rules.build_starter_deck() if self._is_solo else []

    # The main deck

    def build_stack_specs(self) -> dict[str, StackSpec]:
        if self._config.set_id is None:
            raise InputError("mode 'crossover-crisis' needs the set 'crossover-crisis-1'")
        return {"main": self._build_main_deck_spec()}

    def _build_main_deck_spec(self) -> StackSpec:
        """A set that is neither a base set nor a Crisis expansion is included in full."""
        catalog = self.catalog
        base_sets = stack_specs.list_base_sets(catalog)
        cards = [name for name in catalog.banned_cards if catalog.cards[name].role == "main"]
        required_cards: list[str] = []
        partly_known_cards: list[str] = []
        for set_id, set_cards in stack_specs.group_cards_by_set(catalog, "main").items():
            if set_id in self._expansions[:1]:
                named_cards = [card for card in set_cards if not card.stands_in]
                cards += [card.name for card in named_cards]
                required_cards += [card.name for card in named_cards if not card.is_unverified]
                partly_known_cards += [card.name for card in named_cards if card.is_unverified]
            elif set_id not in (*self._expansions, *base_sets[1:]):
                set_size = stack_specs.count_set_cards(set_cards)
                cards += stack_specs.list_max_copies(set_cards, set_size)
                if set_id in (*base_sets, DECLARED_SET_ID):
                    continue
                verified_cards = [card for card in set_cards if not card.is_unverified]
                if len(stack_specs.list_known_copies(set_cards)) == set_size:
                    required_cards += stack_specs.list_known_copies(verified_cards)
                partly_known_cards += stack_specs.list_boxed_copies(set_cards)
        return StackSpec(
            "crossover-main-deck",
            "The main deck",
            tuple(cards),
            (_MAIN_DECK_SIZE,),
            tuple(required_cards),
            tuple(stack_specs.list_uncounted_copies(catalog.find_by_role("main"))),
            zones=("main", "lineup", "destroyed"),
            foreign_cards=self._destroyed_starters,
            partly_known_cards=tuple(partly_known_cards),
        )

    def modify_deal(self, zones: dict[str, list[str]]) -> dict[str, list[str]]:
        cards = zones["lineup"] + zones["main"]
        destroyed_cards = cards[: self._destroyed_count] + self._destroyed_starters
        deck = cards[self._destroyed_count :]
        return zones | {
            "lineup": deck[:LINEUP_SIZE],
            "main": deck[LINEUP_SIZE:],
            "destroyed": destroyed_cards,
        }

    def get_default_zones(self, setup: Setup) -> dict[str, list[str]]:
        if self.header.detail != "table" or self.header.position:
            return {}
        return {"destroyed": [UNSEEN] * self._destroyed_count + self._destroyed_starters}

    # The Nemesis stack and the Crisis stack

    def get_stack_sizes(self) -> StackSizes | None:
        return self._config.stack_sizes

    def build_nemesis_specs(self) -> dict[str, StackSpec]:
        spec = stacks.apply_fixed_cards(self._build_nemesis_spec(), self._config.nemesis)
        return {"nemesis": spec, "crisis": self._build_crisis_spec(spec)}

    def _list_nemeses_and_tiers(self) -> tuple[list[str], list[CardSet]]:
        """Return the cards that may be in the Nemesis stack, and those of each cost tier."""
        catalog = self.catalog
        fixed_cards = {self._config.nemesis.top, self._config.nemesis.bottom}
        cards = [
            card
            for card in stack_specs.list_nemeses(catalog, is_impossible_mode=True)
            if catalog.set_ids_by_card[card] not in self._expansions[1:]
        ]
        cards += stack_specs.list_uncounted_copies(catalog.find_by_role("nemesis"))
        tiers = [
            catalog.find_by_filter(cost_filter).intersect_names(set(cards) - fixed_cards)
            for cost_filter in _COST_TIERS.values()
        ]
        eligible_names = fixed_cards.union(*tiers)
        return [card for card in cards if card in eligible_names], tiers

    def _build_nemesis_spec(self) -> StackSpec:
        cards, tiers = self._list_nemeses_and_tiers()
        are_sizes_known = self._config.stack_sizes is not None
        sizes = self._config.stack_sizes or stacks.FALLBACK_STACK_SIZES
        extra_count = sum(challenge.extra_count for challenge in self._challenges)
        swapped_count = sum(challenge.swapped_count for challenge in self._challenges)
        swapped_count = min(swapped_count, sizes.nemeses)
        size_rule = "crossover-challenge" if extra_count or swapped_count else ""

        tier_counts = sizes.nemeses - swapped_count, sizes.dear_nemeses + swapped_count
        min_counts = 0, swapped_count
        quotas = []
        for noun, tier, count, min_count in zip(
            _COST_TIERS, tiers, tier_counts, min_counts, strict=True
        ):
            if are_sizes_known:
                legal_counts = range(count, count + extra_count + 1)
            else:
                legal_counts = range(min_count, len(cards) + 1)
            rule = size_rule or _NEMESIS_STACK_RULE
            quotas.append(CardQuota(rule, noun, tier.definite, legal_counts, count, tier.uncertain))

        size = stacks.FIXED_CARD_COUNT + sum(tier_counts) + extra_count
        min_size = stacks.FIXED_CARD_COUNT + sum(min_counts) + extra_count
        fallback_cards = tuple(
            name
            for name in cards
            if self.catalog.cards[name].stands_in or self.catalog.cards[name].each_defeats
        )
        return StackSpec(
            _NEMESIS_STACK_RULE,
            "The Nemesis stack",
            tuple(card for card in cards if card not in fallback_cards),
            [size] if are_sizes_known else range(min_size, len(cards) + 1),
            fallback_cards=fallback_cards,
            tiers=quotas,
            size_rule=size_rule,
            default_size=size,
        )

    def _build_crisis_spec(self, nemesis_spec: StackSpec) -> StackSpec:
        """A Crisis that the rulebook advises against is legal, but only a fallback."""
        spec = stacks.build_crisis_stack_spec(
            self.catalog, "crossover-crisis-stack", self._config.crisis, nemesis_spec
        )
        discouraged = tuple(card for card in spec.cards if card in self._config.discouraged_crises)
        recommended = tuple(card for card in spec.cards if card not in discouraged)
        return replace(spec, cards=recommended, fallback_cards=discouraged + spec.fallback_cards)

    # Checks

    def iter_setup_violations(self) -> Iterator[Violation]:
        sets_by_kind = {
            "a base set": stack_specs.list_base_sets(self.catalog),
            "a Crisis expansion": self._expansions,
        }
        if missing_kinds := tuple(kind for kind, set_ids in sets_by_kind.items() if not set_ids):
            yield violations.CrossoverSetMissing(missing_kinds)

    def iter_setup_constraints(self) -> Iterator[Constraint]:
        starters = self._destroyed_starters
        rule = "crossover-solo" if self._is_solo else "crossover-challenge"
        subject = "The destroyed pile"
        contents = f"{self._destroyed_count} main deck cards"
        if self._is_solo:
            contents += f" and a Starter deck ({format_card_list(starters)})"
        sentence = f"{subject} starts with {contents}."
        zones = ("destroyed",)
        size_formula = CountIn(zones, None, [self._destroyed_count + len(starters)])
        yield Constraint(rule, subject, sentence, size_formula)
        if starters:
            starter_formula = SupersetOf(zones, frozendict(Counter(starters)))
            yield Constraint(rule, subject, sentence, starter_formula)

    def iter_setup_notes(self, setup: Setup) -> Iterator[Violation]:
        for name in setup.get("crisis", ()):
            if name in self._config.discouraged_crises:
                yield violations.DiscouragedCrisis(name)

    def iter_unchecked_setup_rules(self) -> Iterator[Violation]:
        if self._config.stack_sizes is None:
            reason = "no source gives the SETUP card"
            yield violations.StackSizesUnknown(_NEMESIS_STACK_RULE, reason)
        cards_by_set = stack_specs.group_cards_by_set(self.catalog, "main")
        for set_id in (self._config.set_id or "", *self._expansions[:1]):
            cards = cards_by_set.get(set_id, [])
            if any(card.is_unverified or stack_specs.is_uncounted(card) for card in cards):
                yield violations.CrossoverCardsUnknown(set_id)
