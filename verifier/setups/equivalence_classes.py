"""Equivalence classes of cards that no setup rule distinguishes, counted together."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Sequence

from verifier.engine.setup.constraints import (
    CountIn,
    Formula,
    Implies,
    OrderedBefore,
    SubsetOf,
    SupersetOf,
)


def group_equivalent_names(
    formulas: Sequence[Formula], placed_cards: Iterable[str], separate_names: Collection[str]
) -> list[tuple[str, ...]]:
    """Partition every name in `formulas` or `placed_cards` into equivalence classes.

    Names share a class only if every split of its count among them is equivalent: one stack limits
    them, each is required in full or not at all, and none is placed too often. Each of
    `separate_names` gets its own class.
    """
    bounds = [f for f in formulas if isinstance(f, SubsetOf | SupersetOf)]
    name_sets = [names for formula in formulas for names in _get_name_sets(formula)]
    placed_counts = Counter(placed_cards)
    groups: dict[Hashable, list[str]] = {}
    for name in sorted({*placed_counts, *(name for bound in bounds for name in bound.cards)}):
        name_bounds = [bound for bound in bounds if name in bound.cards]
        is_groupable = (
            name not in separate_names
            and sum(type(bound) is SubsetOf for bound in name_bounds) == 1
            and len({(bound.zones, bound.cards[name]) for bound in name_bounds}) == 1
            and placed_counts[name] <= name_bounds[0].cards[name]
        )
        signature = (*name_bounds, *(name in names for names in name_sets))
        groups.setdefault(signature if is_groupable else name, []).append(name)
    return [tuple(names) for names in groups.values()]


def _get_name_sets(formula: Formula) -> Iterable[Collection[str]]:
    """Return the sets of card names that `formula` distinguishes."""
    match formula:
        case CountIn(_, names) if names is not None:
            return [names]
        case OrderedBefore(_, upper, lower):
            return [upper, lower]
        case Implies(_, names, required_names):
            return [names, required_names]
    return []
