"""The note on a finding that rests on a value from a fan source."""

from collections.abc import Iterable

from verifier.catalog.catalog import Catalog
from verifier.catalog.declarations import format_declaration_hint
from verifier.formatting import format_series

_FILTER_RULES = ("card-effect", "crisis-attempt", "gain-destination", "golden-age-effect")
_RULES_BY_FIELD = frozendict(
    {
        "type": (*_FILTER_RULES, "crisis-gate", "crisis-villain", "house-rule", "team-seal"),
        "cost": (
            *_FILTER_RULES, "afford", "crossover-challenge", "crossover-nemesis-stack",
            "golden-age-count", "golden-age-holdback", "house-rule", "price", "reward-cost",
        ),
        "vp": ("score",),
    }
)  # fmt: skip
"""The rules whose findings may depend on each field of their cards."""
_PRICE_RULES = ("afford", "price")
"""The rules that depend only on the first of a finding's cards."""
_ATTRIBUTE_TEMPLATES = frozendict({"type": "{}", "cost": "cost {}", "vp": "{} VP"})


def format_unverified_note(catalog: Catalog, rule: str, card_names: Iterable[str]) -> str:
    """Return a note on the fan-sourced values of `card_names` that `rule` depends on, or ""."""
    names = list(card_names)[: 1 if rule in _PRICE_RULES else None]
    descriptions, hints = [], []
    for card in filter(None, map(catalog.cards.get, names)):
        fields = [key for key in card.unverified_fields if rule in _RULES_BY_FIELD.get(key, ())]
        if fields:
            values = [_ATTRIBUTE_TEMPLATES[key].format(getattr(card, key)) for key in fields]
            descriptions.append(f"{card.name} ({', '.join(values)})")
            hints.append(format_declaration_hint(card, values))
    if not descriptions:
        return ""
    return (
        f"This rests on a fan source for {format_series(descriptions)}. "
        f"If the printed card differs, add a line like `{hints[0]}` with its value."
    )
