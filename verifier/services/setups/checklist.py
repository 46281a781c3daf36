"""The instructions for laying out a dealt setup on the table."""

from collections import Counter
from collections.abc import Iterator, Sequence

from verifier.engine.rules import HAND_SIZE, Rules
from verifier.engine.setup.constraints import Setup
from verifier.engine.setup.stack_specs import (
    StackSpec,
    group_cards_by_set,
    has_known_size,
    list_boxed_copies,
)
from verifier.formatting import format_card_list
from verifier.model.events import Detail
from verifier.model.zones import ORDERED_ZONES, format_zone


def is_shuffled_zone(rules: Rules, zone: str) -> bool:
    """Return whether the players shuffle the shared `zone`, so that its order is not dealt."""
    return zone in ORDERED_ZONES and zone not in rules.revealed_stacks


def is_main_deck_size_known(rules: Rules) -> bool:
    """Return whether the main deck has a fixed size, or only sets of known sizes."""
    cards_by_set = group_cards_by_set(rules.compiled_catalog.catalog, "main")
    has_fixed_size = len(rules.stack_specs["main"].sizes) == 1
    return has_fixed_size or all(map(has_known_size, cards_by_set.values()))


def iter_checklist(rules: Rules, zones: Setup, detail: Detail) -> Iterator[str]:
    """Yield the instructions for `zones`. In full `detail`, every order is prescribed."""
    characters = rules.compiled_catalog.catalog.characters
    ordering = "Shuffle them" if detail == "table" else "Put them in the header's order"
    for player in rules.header.players:
        goes_first = any(characters[name].starts for name in player.characters)
        suffix = ", and goes first" if goes_first else ""
        yield f"{player.name} plays {' and '.join(player.characters)}{suffix}."
    deck = format_card_list(rules.build_starter_deck()) or "the base set's starting deck"
    yield f"Each player takes {deck}. {ordering}, and draw {HAND_SIZE}."
    yield from _iter_main_deck_instructions(rules, zones, ordering)
    for stack, spec in rules.stack_specs.items():
        if stack != "main" and spec.cards:
            yield _format_stack_instruction(rules, spec, zones.get(stack, spec.cards), ordering)
    yield from rules.iter_setup_instructions()


def _iter_main_deck_instructions(rules: Rules, zones: Setup, ordering: str) -> Iterator[str]:
    catalog = rules.compiled_catalog.catalog
    spec = rules.stack_specs["main"]
    counts = Counter(card for zone in spec.zones for card in zones.get(zone, ()))
    counts -= Counter(spec.foreign_cards)
    for set_id, cards in group_cards_by_set(catalog, "main").items():
        used_counts = Counter(
            {card.name: counts[card.name] for card in cards if card.name in counts}
        )
        if used_counts:
            selection = _format_set_selection(used_counts, Counter(list_boxed_copies(cards)))
            if not (has_known_size(cards) or is_main_deck_size_known(rules)):
                selection = "all of its main deck cards"
            elif not has_known_size(cards):
                selection = (
                    f"{used_counts.total()} cards: {format_card_list(used_counts.elements())}"
                )
            yield f"For the main deck, take from the set {set_id} {selection}."
    if catalog.banned_cards:
        yield f"Leave out the banned cards: {', '.join(sorted(catalog.banned_cards))}."
    for zone in spec.zones[1:]:
        if zones.get(zone):
            yield f"Lay out {format_zone(zone, ())}: {format_card_list(zones[zone])}."
    count = len(zones["main"]) if is_main_deck_size_known(rules) else "cards"
    yield f"The other {count} are the main deck. {ordering}, face down."


def _format_set_selection(used_counts: Counter[str], printed_counts: Counter[str]) -> str:
    """Describe `used_counts` by the cards used or the cards omitted, whichever are fewer."""
    if used_counts == printed_counts:
        return f"all {printed_counts.total()} cards"
    if used_counts == Counter(printed_counts.keys()):
        return f"one of each of its {len(printed_counts)} cards"
    if used_counts.total() * 2 > printed_counts.total():
        omitted_cards = sorted((printed_counts - used_counts).elements())
        return f"{used_counts.total()} cards: all but {format_card_list(omitted_cards)}"
    return f"{used_counts.total()} cards: {format_card_list(sorted(used_counts.elements()))}"


def _format_stack_instruction(
    rules: Rules, spec: StackSpec, cards: Sequence[str], ordering: str
) -> str:
    catalog = rules.compiled_catalog.catalog
    stack, names = spec.zones[0], set(cards)
    if stack in rules.revealed_stacks:
        listing = ("; " if any("," in name for name in names) else ", ").join(cards)
        return f"{spec.title}, from the top, with only that card face up: {listing}."
    if any("copies" in catalog.cards[name].unknown for name in names):
        return f"{spec.title}: every copy of {'; '.join(sorted(names))}."
    instruction = f"{spec.title}: {format_card_list(sorted(cards))}."
    has_distinct_cards = len(names) > 1 or not catalog.placeholder_cards.isdisjoint(names)
    if has_distinct_cards and is_shuffled_zone(rules, stack):
        return f"{instruction} {ordering}, face down."
    return instruction
