"""Changes to one setting (players, options, sets, house rules) that make a setup possible."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from verifier.catalog.effect_schema.phrases import format_card_filter
from verifier.catalog.house_rules import HouseRules
from verifier.catalog.pack_registry import PackRegistry
from verifier.engine.effects.compiler import compile_catalog
from verifier.engine.modes.registry import OPTION_INDEX, OPTIONS, build_rules
from verifier.engine.opening import iter_header_violations
from verifier.engine.rules import Rules
from verifier.engine.violations import Violation
from verifier.errors import InputError
from verifier.formatting import pluralize
from verifier.logs.validation import validate_header
from verifier.model.events import Header, Player
from verifier.model.zones import get_zone_owner
from verifier.setups.dealing import assign_characters, generate_player_names
from verifier.setups.problem import build_deal_problems


class SettingEdit(NamedTuple):
    """A candidate change: its description, and the resulting header and house rules."""

    description: str
    header: Header
    house_rules: HouseRules


def suggest_setting_changes(
    rules: Rules, registry: PackRegistry, violation: Violation, *, is_exhaustive: bool = True
) -> list[str]:
    """Describe the changes to one setting that fix `violation`, the smallest of each kind.

    Unless `is_exhaustive`, only the options are changed.
    """
    edit_groups: list[Iterable[SettingEdit]] = [[e] for e in _iter_option_edits(rules, registry)]
    if is_exhaustive:
        edit_groups += [_iter_player_count_edits(rules), _iter_character_edits(rules)]
        edit_groups += _iter_stack_size_edit_groups(rules)
        edit_groups += [[edit] for edit in _iter_house_rule_edits(rules)]
        edit_groups += [[edit] for edit in _iter_set_edits(rules, registry)]
    descriptions = []
    for edits in edit_groups:
        for edit in edits:
            if _is_valid_fix(edit, rules, registry, violation):
                descriptions.append(edit.description)
                break
    return descriptions


def _is_valid_fix(
    edit: SettingEdit, old_rules: Rules, registry: PackRegistry, violation: Violation
) -> bool:
    """Return whether `edit` removes `violation` without causing another or disabling a check."""
    try:
        edited_registry = registry.copy_with_house_rules(edit.house_rules)
        header, catalog = validate_header(edit.header, edited_registry)
        rules = build_rules(header, compile_catalog(catalog))
    except InputError:
        return False
    return (
        _collect_violated_rules(rules) <= _collect_violated_rules(old_rules) - {violation.rule}
        and _count_unchecked_rules(rules) <= _count_unchecked_rules(old_rules)
        and _is_zone_fixed(violation.zone, old_rules, rules)
    )


def _collect_violated_rules(rules: Rules) -> set[str]:
    return {violation.rule for violation in iter_header_violations(rules)}


def _count_unchecked_rules(rules: Rules) -> int:
    return len(list(rules.iter_unchecked_setup_rules()))


def _is_zone_fixed(zone: str, old_rules: Rules, rules: Rules) -> bool:
    """Return whether `zone` is possible under `rules`, and no other zone has become impossible."""
    old_problems = {frozenset(problem.zones): problem for problem in build_deal_problems(old_rules)}
    for problem in sorted(build_deal_problems(rules), key=lambda other: zone not in other.zones):
        old_problem = old_problems.get(frozenset(problem.zones))
        is_unchanged = old_problem is not None and problem.is_equivalent_to(old_problem)
        if zone in problem.zones and (is_unchanged or not problem.is_possible):
            return False
        if zone in problem.zones or is_unchanged or problem.is_possible:
            continue
        if old_problem is None or old_problem.is_possible:
            return False
    return True


def _edit_header(rules: Rules, description: str, **changes: object) -> SettingEdit:
    house_rules = rules.compiled_catalog.catalog.house_rules
    return SettingEdit(description, replace(rules.header, **changes), house_rules)


def _edit_house_rules(rules: Rules, description: str, **changes: object) -> SettingEdit:
    house_rules = rules.compiled_catalog.catalog.house_rules
    return SettingEdit(description, rules.header, house_rules.model_copy(update=changes))


def _remove_item[T](items: Iterable[T], item: T) -> tuple[T, ...]:
    return tuple(other for other in items if other != item)


def _iter_option_edits(rules: Rules, registry: PackRegistry) -> Iterator[SettingEdit]:
    """Yield the removal of each option and, if the header has cards, the addition of each other."""
    options = tuple(map(OPTION_INDEX, rules.header.options))
    for name in options:
        header = replace(rules.header, options=_remove_item(options, name))
        yield SettingEdit(f"Leave out the option {name}.", header, registry.house_rules)
    if not rules.header.setup:
        return
    for name in OPTIONS:
        if name not in options:
            header = replace(rules.header, options=(*options, name))
            yield SettingEdit(f"Add the option {name}.", header, registry.house_rules)


def _iter_set_edits(rules: Rules, registry: PackRegistry) -> Iterator[SettingEdit]:
    for name, pack in registry.packs.items():
        if name not in rules.header.sets and not pack.invented:
            header = replace(rules.header, sets=(*rules.header.sets, name))
            yield SettingEdit(f"Add the set {name}.", header, registry.house_rules)


def _iter_player_count_edits(rules: Rules) -> Iterator[SettingEdit]:
    """Yield an edit for each other legal player count, the nearest first."""
    header = rules.header
    current_count = len(header.players)
    counts = set(rules.player_counts) - {current_count}
    for count in sorted(counts, key=lambda count: abs(count - current_count)):
        names = [*header.player_names[:count], *generate_player_names(count)[current_count:]]
        zones = {z: cards for z, cards in header.setup.items() if (get_zone_owner(z) or 0) < count}
        yield _edit_header(
            rules,
            f"Play with {pluralize(count, 'player')}.",
            players=assign_characters(rules, names, Random(0)),
            setup=frozendict(zones),
            seating=(),
        )


def _iter_character_edits(rules: Rules) -> Iterator[SettingEdit]:
    """Yield the replacement of each player's Character, and then of all Characters."""
    if not any(violation.zone == "players" for violation in iter_header_violations(rules)):
        return
    header = rules.header
    catalog = rules.compiled_catalog.catalog
    assigned = {name for player in header.players for name in player.characters}
    available = sorted(catalog.characters.keys() - assigned - catalog.banned_characters)
    for seat, player in reversed(list(enumerate(header.players))):
        eligible = rules.list_eligible_characters(seat, available)
        if eligible and len(player.characters) == 1:
            players = list(header.players)
            players[seat] = Player(player.name, eligible[0])
            description = f"Give {player.name} another Character, such as {eligible[0]}."
            yield _edit_header(rules, description, players=tuple(players))
    reassigned_players = assign_characters(rules, header.player_names, Random(0))
    yield _edit_header(rules, "Deal the Characters anew.", players=reassigned_players)


def _iter_house_rule_edits(rules: Rules) -> Iterator[SettingEdit]:
    catalog = rules.compiled_catalog.catalog
    house_rules = catalog.house_rules
    for name in house_rules.banned_cards:
        cards = _remove_item(house_rules.banned_cards, name)
        yield _edit_house_rules(rules, f"Lift the ban on {name}.", banned_cards=cards)
    for name in house_rules.banned_characters:
        characters = _remove_item(house_rules.banned_characters, name)
        yield _edit_house_rules(rules, f"Lift the ban on {name}.", banned_characters=characters)
    for limit in house_rules.opening_lineup:
        limits = tuple(other for other in house_rules.opening_lineup if other is not limit)
        description = f"Drop the opening Line-Up's limit on: {format_card_filter(limit.card)}."
        yield _edit_house_rules(rules, description, opening_lineup=limits)
    for card, copies_per_player in Counter(rules.build_starter_deck()).items():
        count = copies_per_player * len(rules.header.players)
        if catalog.cards[card].copies < count:
            description = f"Bring {count} copies of {card}, and say so under `copies` in a ruleset."
            yield _edit_house_rules(rules, description, copies=house_rules.copies | {card: count})


def _iter_stack_size_edit_groups(rules: Rules) -> Iterator[list[SettingEdit]]:
    """Yield, for each setting of the Nemesis stack's size, its smaller values, largest first."""
    header = rules.header
    house_size = rules.compiled_catalog.catalog.house_rules.nemeses
    max_size = min(len(rules.stack_specs[stack].cards) for stack in rules.nemesis_stacks)
    if house_size and house_size > max_size > 0:
        description = f"Play with a Nemesis stack of {max_size} cards."
        yield [_edit_house_rules(rules, description, nemeses=max_size)]
    spec = rules.stack_specs["nemesis"]
    sizes = rules.get_stack_sizes()
    if sizes is None:
        return
    nouns = [tier.noun for tier in spec.tiers] or ["Super-Villains"]
    for (key, current_count), noun in zip(sizes, nouns, strict=False):
        yield [
            _edit_house_rules(
                rules,
                f"Make the number of {noun} between the stack's ends {count}.",
                stacks={header.mode: {len(header.players): sizes.model_copy(update={key: count})}},
            )
            for count in reversed(range(min(current_count, len(spec.cards + spec.fallback_cards))))
        ]
