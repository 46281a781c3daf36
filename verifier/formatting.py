"""English formatting of counts, lists and sentences."""

from collections import Counter
from collections.abc import Iterable, Sequence


def pluralize(count: int, singular: str, plural: str | None = None) -> str:
    """Format `count` with its noun, as in "2 cards". `plural` defaults to `singular` + "s"."""
    return f"{count} {inflect_noun(count, singular, plural)}"


def inflect_noun(count: int, singular: str, plural: str | None = None) -> str:
    """Return the form of the noun that agrees with `count`, without the number."""
    if count == 1:
        return singular
    return plural or f"{singular}s"


def format_card_count(count: int) -> str:
    return pluralize(count, "card")


def format_repeat_count(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")


def format_series(items: Sequence[object]) -> str:
    """Join `items`, as in "1, 2 and 3"."""
    words = list(map(str, items))
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} and {words[-1]}"


def format_card_list(cards: Iterable[str]) -> str:
    """Format `cards` with their counts, such as "2 Punch, Kick"."""
    return ", ".join(
        card if count == 1 else f"{count} {card}" for card, count in Counter(cards).items()
    )


def capitalize_zone_title(zone_title: str) -> str:
    """Capitalize `zone_title` to start a sentence, leaving a player's name unchanged."""
    return "The" + zone_title[3:] if zone_title.startswith("the ") else zone_title


def format_counts(counts: Sequence[int]) -> str:
    """Format ascending `counts`, such as "2 to 5", "at most 3" or "0 or 12"."""
    if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
        return f"{counts[0]} to {counts[-1]}" if counts[0] else f"at most {counts[-1]}"
    return " or ".join(map(str, counts))


def format_sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith("?") else ".")
