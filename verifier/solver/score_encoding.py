"""The scoring rule as an SMT-LIB term, for a player who owns unnamed cards.

`encode_score` mirrors `engine.scoring.compute_score`, and `encode_card_vp` mirrors
`compute_card_vp`. A change to either module needs the same change in the other.
"""

from collections import Counter

from verifier.catalog.catalog import Catalog
from verifier.solver.count_encoding import LinearExpression, NameCounts, format_integer


def encode_score(
    known_counts: Counter[str],
    unseen_counts: NameCounts,
    excluded_counts: Counter[str],
    catalog: Catalog,
) -> str:
    """Return the score of a player who owns `known_counts` and `unseen_counts`.

    The cards of `excluded_counts` score their own VP, but do not count towards any card's VP.
    """
    card_counts = {
        name: unseen_counts.get(name, LinearExpression()).add_constant(known_counts[name])
        for name in sorted({*known_counts, *unseen_counts})
    }
    terms = ["0"]
    for name, copy_count in card_counts.items():
        vp = encode_card_vp(name, card_counts, excluded_counts, catalog)
        if isinstance(catalog.cards[name].vp, int):
            terms.append(f"(* {vp} {copy_count})")
        else:  # A product of two variables is nonlinear, so each copy has its own term.
            for index in range(copy_count.upper_bound):
                terms.append(f"(ite (> {copy_count} {index}) {vp} 0)")
    return f"(+ 0 {' '.join(terms)})"


def encode_card_vp(
    name: str, card_counts: NameCounts, excluded_counts: Counter[str], catalog: Catalog
) -> str:
    """Return the VP of one copy of `name` for a player who owns `card_counts`."""
    vp = catalog.cards[name].vp
    if isinstance(vp, int):
        return format_integer(vp)
    names = catalog.variable_vp_matches[name]
    eligible_counts = {
        other: count.add_constant(-excluded_counts[other])
        for other, count in card_counts.items()
        if other in names
    }
    template = "(ite (> {} 0) 1 0)" if vp.different else "{}"
    count = f"(+ 0 0 {' '.join(map(template.format, eligible_counts.values()))})"
    worth = format_integer(vp.worth)
    if vp.with_others is None:
        if vp.over:
            count = _encode_nonnegative(f"(- {count} {vp.over})")
        points = f"(* {worth} {count if vp.per == 1 else f'(div {count} {vp.per})'})"
        return points if vp.base is None else _encode_nonnegative(f"(+ {vp.base} {points})")
    if name not in names:
        self_count = "0"
    elif catalog.is_pinned_to("star-vp", "other-names"):
        self_count = str(eligible_counts[name])
    elif name in excluded_counts:
        self_count = f"(ite (> {eligible_counts[name]} 0) 1 0)"
    else:
        self_count = "1"
    return f"(ite (>= (- {count} {self_count}) {vp.with_others}) {worth} 0)"


def _encode_nonnegative(term: str) -> str:
    return f"(ite (> {term} 0) {term} 0)"
