"""Random deals by rejection sampling: stacks are resampled until they satisfy every rule."""

from collections.abc import Mapping, Sequence
from itertools import chain
from random import Random

from verifier import limits
from verifier.catalog.catalog import Catalog
from verifier.catalog.pack_registry import PackRegistry
from verifier.engine.modes.registry import MODE_INDEX, OPTION_INDEX, list_default_sets
from verifier.engine.opening import iter_header_violations
from verifier.engine.rules import HAND_SIZE, Rules
from verifier.engine.setup.stack_specs import list_base_sets
from verifier.errors import InputError
from verifier.model.events import FORMAT, Header, Player
from verifier.model.zones import ORDERED_ZONES, get_zone_kind, list_zones
from verifier.setups.conflicts import find_conflicts
from verifier.setups.problem import SetupProblem, build_problems, satisfies_constraints
from verifier.setups.sampling import sample_stack

_ATTEMPTS_BEFORE_SOLVING = 20
"""The number of rejected samples after which Z3 checks that a legal deal exists."""


def build_empty_header(
    registry: PackRegistry, sets: Sequence[str], mode: str, options: Sequence[str]
) -> Header:
    """Return a header with no players. Empty `sets` means the defaults of `mode` and `options`."""
    set_ids = tuple(
        dict.fromkeys(map(registry.set_index, sets or list_default_sets(mode, options)))
    )
    option_ids = tuple(map(OPTION_INDEX, options))
    return Header(FORMAT, "full", set_ids, (), mode=MODE_INDEX(mode), options=option_ids)


def deal_setup(
    rules: Rules, random: Random, prefers_known_text: bool = True
) -> dict[str, tuple[str, ...]]:
    """Return a random legal setup, omitting the stacks that have default contents.

    With `prefers_known_text`, cards with unknown text are dealt only if there are too few others.
    Raises `InputError` if none can be dealt.
    """
    if (violation := next(iter_header_violations(rules), None)) is not None:
        raise InputError(f"this game cannot be set up. {violation.message}")
    zones: dict[str, list[str]] = {}
    for problem in build_problems(rules, {}):
        zones |= _deal_zones(problem, random, prefers_known_text)
    order = sorted(zones, key=list_zones(len(rules.header.players)).index)
    return {
        zone: tuple(zones[zone])
        for zone in order
        if not _has_default_contents(rules, zone, zones[zone])
    }


def _has_default_contents(rules: Rules, zone: str, cards: list[str]) -> bool:
    """Return whether a header may omit `zone` when it contains `cards`."""
    is_supply = zone in rules.stack_specs and zone not in ("main", *rules.revealed_stacks)
    return not cards or (is_supply and (zone not in ORDERED_ZONES or len(set(cards)) < 2))


def _deal_zones(
    problem: SetupProblem, random: Random, prefers_known_text: bool
) -> dict[str, list[str]]:
    """Return the first sample of the zones of `problem` that satisfies its constraints."""
    cards_per_attempt = max(1, sum(len(spec.cards) for spec in problem.stack_specs))
    max_attempts = min(limits.DEALS, limits.CARDS_DEALT // cards_per_attempt)
    for attempt in range(max(max_attempts, _ATTEMPTS_BEFORE_SOLVING + 1)):
        zones = _sample_zones(problem, random, prefers_known_text)
        if satisfies_constraints(problem.constraints, zones):
            return zones
        if attempt == _ATTEMPTS_BEFORE_SOLVING and (conflicts := find_conflicts(problem)):
            raise InputError(f"this game cannot be set up. {conflicts[0].violation.required}")
    raise limits.build_limit_error(
        "attempts to deal a setup that satisfies the house rules", max_attempts
    )


def _sample_zones(
    problem: SetupProblem, random: Random, prefers_known_text: bool
) -> dict[str, list[str]]:
    rules = problem.rules
    catalog = rules.compiled_catalog.catalog
    zones: dict[str, list[str]] = {zone: [] for zone in problem.zones}
    size = 0
    for spec in problem.stack_specs:
        stack = spec.zones[0]
        cards = sample_stack(
            spec, catalog, random, size=size, prefers_known_text=prefers_known_text
        )
        if problem.has_equal_size_stacks:
            size = len(cards)
        if stack == "main":
            zones |= rules.deal_main_deck(cards)
        elif get_zone_kind(stack) == "deck":
            zones |= {stack: cards[HAND_SIZE:], spec.zones[1]: cards[:HAND_SIZE]}
        else:
            zones[stack] = cards
    return zones


def generate_player_names(count: int) -> list[str]:
    return [f"P{seat + 1}" for seat in range(count)]


def assign_characters(
    rules: Rules,
    names: Sequence[str],
    random: Random,
    prefers_known_text: bool = True,
    fixed_characters: Mapping[str, Sequence[str]] = frozendict(),
) -> tuple[Player, ...]:
    """Return players called `names`, with their `fixed_characters` or else random ones.

    If there are too few Characters, the last players get fewer than the rules require.
    """
    catalog = rules.compiled_catalog.catalog
    taken_characters = {*catalog.banned_characters, *chain(*fixed_characters.values())}
    all_characters = sorted(catalog.characters.keys() - taken_characters)
    available = random.sample(all_characters, len(all_characters))
    if not prefers_known_text:
        expansion_characters = _list_expansion_characters(catalog)
        available.sort(key=lambda name: name not in expansion_characters)
    available.sort(key=lambda name: catalog.characters[name].promo)
    players = []
    for seat, name in enumerate(names):
        eligible = rules.list_eligible_characters(seat, available)
        if prefers_known_text:
            eligible = sorted(eligible, key=lambda name: "text" in catalog.characters[name].unknown)
        characters = list(fixed_characters.get(name, ()))
        characters += eligible[: max(0, rules.characters_per_player - len(characters))]
        available = [other for other in available if other not in characters]
        players.append(Player(name, characters[0] if len(characters) == 1 else tuple(characters)))
    return tuple(players)


def _list_expansion_characters(catalog: Catalog) -> set[str]:
    """Return the Characters of the sets that are neither base sets nor for a Crisis mode."""
    base_set_ids = list_base_sets(catalog)
    packs = (pack for pack in catalog.packs if not (pack.set in base_set_ids or pack.stacks))
    return {card.name for pack in packs for card in pack.cards if card.role == "character"}
