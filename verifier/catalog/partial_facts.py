"""Partial facts: the bounds on a card's unknown text that a judge can read off the card."""

import re
from typing import Any, Final

PARTIAL_FACT_FIELDS: Final = ("power", "draws", "nothing_else")
_NULLABLE_FIELDS: Final = ("type", "cost", "vp", "copies")
UPPER_BOUND_PATTERN: Final = "^up to [0-9]{1,2}$"

type PartialAmount = int | str
"""An exact amount, or an upper bound such as "up to 2"."""


def get_upper_bound(amount: PartialAmount) -> int:
    return amount if isinstance(amount, int) else int(amount.removeprefix("up to "))


def parse_amount(text: str) -> PartialAmount | None:
    """Return the amount that `text` states, such as "+2" or "Up to 2", or None."""
    match = re.fullmatch(r"(?i)(up ?to|at most|max\.?)? ?\+?([0-9]{1,2})", " ".join(text.split()))
    if match is None:
        return None
    return f"up to {int(match[2])}" if match[1] else int(match[2])


def validate_amount(value: object) -> object:
    """Return the amount that a pack states as `value`. Raise `ValueError` if it is none."""
    amount = parse_amount(str(value))
    if amount is None:
        raise ValueError(f"expected a number from 0 to 99, or 'up to' and one, got {value!r:.40}")
    return amount


def mark_blanks_unknown(fields: Any) -> Any:
    """Return a card's `fields`, with each blank one in `unknown`, and "text" if it has a fact."""
    if not isinstance(fields, dict) or not isinstance(fields.get("unknown", []), list | tuple):
        return fields
    blank_keys = [key for key in _NULLABLE_FIELDS if key in fields and fields[key] is None]
    has_fact = any(
        fields.get(key) is not None and fields[key] is not False for key in PARTIAL_FACT_FIELDS
    )
    if not (blank_keys or has_fact):
        return fields
    unknown = list(fields.get("unknown", ()))
    unknown = [key for key in blank_keys if key not in unknown] + unknown
    if has_fact and "text" not in unknown:
        unknown.append("text")
    return {key: value for key, value in fields.items() if key not in blank_keys} | {
        "unknown": unknown
    }


def intersect_amounts(first: PartialAmount, second: PartialAmount) -> PartialAmount | None:
    """Return the narrower of two statements of one amount, or None if they contradict."""
    lower, higher = sorted((first, second), key=lambda a: (get_upper_bound(a), isinstance(a, str)))
    return lower if lower == higher or isinstance(higher, str) else None
