"""The Nemesis stack and the Crisis stack of the two Crisis modes."""

from dataclasses import dataclass, replace

from verifier.catalog.catalog import Catalog
from verifier.catalog.crisis_schema import FixedCards, StackSizes
from verifier.engine.setup import stack_specs
from verifier.engine.setup.stack_specs import StackSpec

FIXED_CARD_COUNT = 2
"""A stack's top and bottom cards, which `StackSizes` does not count."""
FALLBACK_STACK_SIZES = StackSizes.model_construct(nemeses=3, dear_nemeses=1)
"""The sizes dealt when no source gives them. They are never used to check a log."""


@dataclass(frozen=True)
class CrisisStackConfig:
    """A mode's stack settings from the sets and house rules. The first source takes precedence."""

    set_id: str | None
    """The set that specifies the stacks' top and bottom cards."""
    nemesis: FixedCards
    crisis: FixedCards
    stack_sizes: StackSizes | None
    discouraged_crises: frozenset[str] = frozenset()

    @classmethod
    def from_catalog(cls, catalog: Catalog, mode: str, player_count: int) -> CrisisStackConfig:
        pack_settings = [
            (pack.set, settings)
            for pack in catalog.packs
            for name, settings in pack.stacks.items()
            if name == mode
        ]
        tables = [table for name, table in catalog.house_rules.stacks.items() if name == mode]
        tables += [settings.players for _, settings in pack_settings]
        sizes = next((table[player_count] for table in tables if player_count in table), None)
        for set_id, settings in pack_settings:
            if not (settings.nemesis and settings.crisis):
                continue
            nemesis = _resolve_card_names(settings.nemesis, catalog)
            if mode == "crisis" and catalog.is_pinned_to("crisis-anti-monitor", "anywhere"):
                nemesis = FixedCards()
            crisis = _resolve_card_names(settings.crisis, catalog)
            names = map(catalog.card_index.find_name, settings.advised_against)
            return cls(set_id, nemesis, crisis, sizes, frozenset(name for name in names if name))
        return cls(None, FixedCards(), FixedCards(), sizes)


def _resolve_card_names(fixed_cards: FixedCards, catalog: Catalog) -> FixedCards:
    find_name = catalog.card_index.find_name
    top = find_name(fixed_cards.top) if fixed_cards.top else None
    bottom = find_name(fixed_cards.bottom) if fixed_cards.bottom else None
    return FixedCards(top=top, bottom=bottom)


def apply_fixed_cards(spec: StackSpec, fixed_cards: FixedCards) -> StackSpec:
    """Return `spec` with the top and bottom cards of `fixed_cards`."""
    return replace(
        spec,
        required_cards=tuple(card for card in (fixed_cards.top, fixed_cards.bottom) if card),
        top_card=fixed_cards.top,
        other_top_cards=(),
        top_card_triggers=frozenset(spec.cards + spec.fallback_cards),
        bottom_cards=frozenset([fixed_cards.bottom] if fixed_cards.bottom else []),
        bottom_rule=spec.rule,
    )


def build_crisis_stack_spec(
    catalog: Catalog, rule: str, fixed_cards: FixedCards, nemesis_spec: StackSpec
) -> StackSpec:
    """Return a Crisis stack the size of `nemesis_spec`, with any Crises between `fixed_cards`."""
    spec = StackSpec(
        rule,
        "The Crisis stack",
        tuple(stack_specs.list_printed_copies(catalog, "crisis")),
        nemesis_spec.sizes,
        fallback_cards=tuple(stack_specs.list_uncounted_copies(catalog.find_by_role("crisis"))),
        size_rule=nemesis_spec.size_rule,
        default_size=nemesis_spec.default_size,
    )
    return apply_fixed_cards(spec, fixed_cards)
