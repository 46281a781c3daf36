"""The registry of modes, options and other components, and the selection of a game's."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from verifier.catalog.name_index import NameIndex
from verifier.engine.compiled_catalog import CompiledCatalog
from verifier.engine.component import Component, GameMode, GameOption
from verifier.engine.game import Game
from verifier.engine.modes import base_variants
from verifier.engine.modes.card_mechanics import (
    DestroyTriggers,
    FrozenTokens,
    OutrightWin,
    Reactions,
    RetainedCards,
    VPTokens,
)
from verifier.engine.modes.crisis import challenges, crossover, golden_age, impossible, mode
from verifier.engine.modes.justice_league_dark import curses, rewards, teams, transforms
from verifier.engine.modes.standard import StandardMode
from verifier.engine.rules import Rules
from verifier.errors import InputError
from verifier.model.events import Header
from verifier.model.zones import register_zones

type ComponentType = type[Component]

COMPONENTS: tuple[ComponentType, ...] = (
    StandardMode,
    base_variants.TwoTeams,
    base_variants.TwoHeroes,
    base_variants.Partners,
    base_variants.OnPatrol,
    VPTokens,
    FrozenTokens,
    RetainedCards,
    OutrightWin,
    Reactions,
    DestroyTriggers,
    teams.TeamVariant,
    transforms.Transforms,
    rewards.PrintedRewards,
    curses.CurseCards,
    curses.CursedWeakness,
    rewards.RewardCards,
    mode.CrisisMode,
    crossover.CrossoverCrisis,
    impossible.ImpossibleMode,
    golden_age.GoldenAge,
    golden_age.GoldenAgeForOneToTwo,
    golden_age.GoldenAgeForThreeToFive,
    golden_age.NoGoldenAge,
    challenges.DestroyTenChallenge,
    challenges.SwapNemesisChallenge,
    challenges.ExtraNemesisChallenge,
)
"""Every component, in the order in which modes, options and their zones are listed.

In a game, the options take precedence, then the components that its cards bring, then its mode,
then `StandardMode`. Within one kind a higher `priority` takes precedence, then a later entry.
"""

MODES = frozendict({c.name: c for c in COMPONENTS if issubclass(c, GameMode)})
OPTIONS = frozendict({c.name: c for c in COMPONENTS if issubclass(c, GameOption)})
MODE_INDEX = NameIndex("mode", ((name, name) for name in MODES))
OPTION_INDEX = NameIndex("option", ((name, name) for name in OPTIONS))
_order_cache: dict[object, tuple[ComponentType, ...]] = {}


def validate_components(components: Iterable[ComponentType]) -> None:
    """Raise `ValueError` if two of `components` share a name or a state slot's name."""
    counts: Counter[str] = Counter()
    for component in components:
        counts.update(f"state slot '{slot.name}'" for slot in component.state_slots)
        if issubclass(component, GameMode | GameOption):
            counts[f"mode or option '{component.name}'"] += 1
    for description, count in counts.items():
        if count > 1:
            raise ValueError(f"{description} must be declared once, got {count} declarations")


validate_components(COMPONENTS)
register_zones(zone for component in COMPONENTS for zone in component.zones)


def build_rules(header: Header, compiled_catalog: CompiledCatalog) -> Rules[Game]:
    """Return the rules for the mode and options of `header`, plus those that its cards bring."""
    card_components = _list_card_components(compiled_catalog)
    components = list_components(header.mode, header.options, card_components)
    return Rules(header, compiled_catalog, components)


def list_components(
    mode_name: str, option_names: Iterable[str], card_components: tuple[ComponentType, ...] = ()
) -> tuple[ComponentType, ...]:
    """Return a game's components, in descending order of precedence.

    Raises `InputError` if a name is unknown, or an option is incompatible with the rest.
    """
    key = MODE_INDEX(mode_name), frozenset(map(OPTION_INDEX, option_names)), card_components
    if key not in _order_cache:
        _order_cache[key] = _order_components(*key)
    return _order_cache[key]


def list_default_sets(mode_name: str, option_names: Iterable[str]) -> list[str]:
    """Return the sets that a game is dealt with, unless others are given."""
    components = reversed(list_components(mode_name, option_names))
    return list(dict.fromkeys(name for component in components for name in component.default_sets))


def is_cooperative_mode(mode_name: str) -> bool:
    return any(component.is_cooperative for component in list_components(mode_name, ()))


@lru_cache(16)
def _list_card_components(compiled_catalog: CompiledCatalog) -> tuple[ComponentType, ...]:
    return tuple(c for c in COMPONENTS if c.is_required_by_cards(compiled_catalog))


def _order_components(
    mode_name: str,
    option_names: frozenset[str],
    card_components: tuple[ComponentType, ...],
) -> tuple[ComponentType, ...]:
    game_mode = MODES[mode_name]
    _validate_options(game_mode, option_names)
    excluded_names = {other for n in option_names for other in OPTIONS[n].incompatible_options}
    option_names |= set(game_mode.implied_options) - excluded_names
    selected = [
        *_sort_by_precedence(OPTIONS[name] for name in option_names),
        *_sort_by_precedence(card_components),
        game_mode,
    ]
    included = {other for component in selected for other in _iter_included(component)}
    ordered: list[ComponentType] = []
    for component in selected:
        if component not in included:
            ordered += [component, *_iter_included(component)]
    ordered.append(StandardMode)
    return tuple(c for index, c in enumerate(ordered) if c not in ordered[index + 1 :])


def _validate_options(game_mode: type[GameMode], option_names: frozenset[str]) -> None:
    for name in sorted(option_names):
        option = OPTIONS[name]
        if option.compatible_modes and game_mode.name not in option.compatible_modes:
            modes = " or ".join(option.compatible_modes)
            raise InputError(f"option '{name}' goes with mode {modes}")
        if conflicts := option_names.intersection(option.incompatible_options):
            raise InputError(f"the options '{name}' and '{min(conflicts)}' do not go together")


def _sort_by_precedence(components: Iterable[ComponentType]) -> list[ComponentType]:
    return sorted(components, key=lambda c: (c.priority, COMPONENTS.index(c)), reverse=True)


def _iter_included(component: ComponentType) -> Iterator[ComponentType]:
    for included in component.includes:
        yield included
        yield from _iter_included(included)
