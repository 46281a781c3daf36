"""The rules of one game, composed from an ordered list of components."""

from inspect import get_annotations
from typing import Any, ClassVar, Final, NamedTuple

from verifier.engine.compiled_catalog import CompiledCatalog
from verifier.engine.effect_context import EffectContext
from verifier.engine.hooks.combinators import HOOK_COMBINATORS
from verifier.engine.hooks.play import AttributedMove, ForcedDestination, PlayHooks
from verifier.engine.hooks.setup import RuleSettings, SetupHooks
from verifier.engine.setup.stack_specs import StackSpec
from verifier.engine.state import GameState
from verifier.engine.violations import Violation
from verifier.model.events import Header, MoveEvent

HAND_SIZE: Final = 5
LINEUP_SIZE: Final = 5
_ASSUMED_STARTER_DECK_SIZE: Final = 10


class ComponentBase[G](RuleSettings, SetupHooks, PlayHooks[G]):
    """What `Rules` needs of a component. Subclass `Component`, not this class."""

    redirects: ClassVar[frozendict[str, str]] = frozendict()
    """For each destination that `find_rerouted_move` may replace, the replacement."""
    watched_zones: ClassVar[frozenset[str]] = frozenset()
    """The destinations that `handle_arrival` needs. It is also called for other components'."""

    def __init__(self, rules: Rules[G]) -> None:
        self.rules = rules

    @classmethod
    def defines_member(cls, name: str) -> bool:
        """Return whether this component sets the setting, or implements the hook, `name`."""
        bases = cls.__mro__[: cls.__mro__.index(ComponentBase)]
        return any(name in vars(base) for base in bases)


type ComponentTypes = tuple[type[ComponentBase[Any]], ...]


class _Composition(NamedTuple):
    """What all games with the same components share."""

    settings: dict[str, object]
    indexes_by_hook: dict[str, list[int]]
    """The components that implement each hook. An unused hook is absent."""
    rerouted_zones: frozenset[str]
    watched_zones: frozenset[str]


_compositions: dict[ComponentTypes, _Composition] = {}


def _compose_components(types: ComponentTypes) -> _Composition:
    settings = {
        name: getattr(component, name)
        for component in reversed(types)
        for name in get_annotations(RuleSettings)
        if component.defines_member(name)
    }
    indexes_by_hook = {
        name: indexes
        for name in HOOK_COMBINATORS
        if (indexes := [i for i, component in enumerate(types) if component.defines_member(name)])
    }
    return _Composition(
        settings,
        indexes_by_hook,
        frozenset(zone for component in types for zone in component.redirects),
        frozenset(zone for component in types for zone in component.watched_zones),
    )


class Rules[G = Any](RuleSettings, SetupHooks, PlayHooks[G]):
    """The settings and hooks of `component_types`, which are in descending order of precedence.

    Each hook that a component implements is an instance attribute that calls the implementations.
    `G` is `Game`, which imports this module.
    """

    def __init__(
        self, header: Header, compiled_catalog: CompiledCatalog, component_types: ComponentTypes
    ) -> None:
        self.header = header
        self.compiled_catalog = compiled_catalog
        self.catalog = compiled_catalog.catalog
        self.component_types = component_types
        self.components = [component_type(self) for component_type in component_types]

        if component_types not in _compositions:
            _compositions[component_types] = _compose_components(component_types)
        composition = _compositions[component_types]
        for name, value in composition.settings.items():
            setattr(self, name, value)
        for name, indexes in composition.indexes_by_hook.items():
            handlers = [getattr(self.components[index], name) for index in indexes]
            is_single = len(handlers) == 1
            setattr(self, name, handlers[0] if is_single else HOOK_COMBINATORS[name](handlers))

        self.rerouted_zones = composition.rerouted_zones
        self.watched_zones = composition.watched_zones
        self.has_after_action_hook = "handle_action_end" in composition.indexes_by_hook
        self.has_lineup_exit_hook = "handle_lineup_exit" in composition.indexes_by_hook
        self.has_play_restriction = "validate_play" in composition.indexes_by_hook
        self.revealed_stacks = *self.nemesis_stacks, *self.blocking_stacks
        """The stacks whose cards are turned face up one at a time."""
        self.must_play_first = self.find_cards_to_play_first()
        self.stack_specs = self._load_stack_specs()

    def _load_stack_specs(self) -> frozendict[str, StackSpec]:
        cached_specs: dict[Any, frozendict[str, StackSpec]] = self.compiled_catalog.stack_spec_cache
        key = self.component_types, len(self.header.players)
        if key not in cached_specs:
            specs = self.modify_stack_specs(self.build_stack_specs())
            cached_specs[key] = frozendict(
                {stack: spec.bind_to_zone(stack, self.catalog) for stack, spec in specs.items()}
            )
        return cached_specs[key]

    def find_components[T](self, component_type: type[T]) -> list[T]:
        """Return this game's components that are instances of `component_type`."""
        return [component for component in self.components if isinstance(component, component_type)]

    # Setup

    def build_starter_deck(self) -> list[str]:
        return self.modify_starter_deck(list(self.compiled_catalog.starter_deck))

    def build_starter_spec(self, title: str = "") -> StackSpec:
        """Return the specification of a starting deck. An unknown one is any mix of Starters."""
        deck = tuple(self.build_starter_deck())
        if deck or not self.catalog.has_unknown_starter_deck:
            return StackSpec("starter-deck", title, deck, (len(deck),), deck)
        starters = [card for card in self.catalog.find_by_role("starter") if not card.replaces]
        size = _ASSUMED_STARTER_DECK_SIZE
        # An option may replace one copy.
        cards = self.modify_starter_deck([card.name for card in starters for _ in range(size + 1)])
        return StackSpec("starter-deck", title, tuple(cards), (size,))

    def list_eligible_characters(self, seat: int, names: list[str]) -> list[str]:
        """Return the Characters among `names` that `seat` may be dealt, preferred ones first."""
        return self.filter_characters(names, seat)

    def deal_main_deck(self, cards: list[str]) -> dict[str, list[str]]:
        """Distribute the shuffled main deck `cards`, and return the resulting zones."""
        return self.modify_deal({"lineup": cards[:LINEUP_SIZE], "main": cards[LINEUP_SIZE:]})

    @property
    def returnable_cards(self) -> frozenset[str]:
        """The cards that a defeat may return to the main deck."""
        return frozenset(self.iter_returnable_cards())

    def has_stack_effects(self) -> bool:
        """Return whether a face-up card of a stack can have a continuous effect."""
        if self.blocking_stacks:
            return True
        cards = [card for stack in self.nemesis_stacks for card in self.stack_specs[stack].cards]
        return not self.compiled_catalog.continuous_effects.keys().isdisjoint(cards)

    # Players

    def list_seats_leftward(self, seat: int) -> list[int]:
        """Return the seats in seating order, from the left of `seat` and ending with `seat`."""
        seating = list(self.header.seating or range(len(self.header.players)))
        start = seating.index(seat) + 1
        return seating[start:] + seating[:start]

    def list_teammates(self, seat: int) -> list[int]:
        teams = (team for team in self.list_teams() if seat in team)
        return [other for team in teams for other in team if other != seat]

    # Cards

    def reroute_move(self, game: G, move: MoveEvent, context: EffectContext) -> AttributedMove:
        """Return the move that replaces `move`, which goes to one of `rerouted_zones`."""
        return self.find_rerouted_move(game, move, context) or (move, context)

    def get_redirect_zones(self, zone: str) -> tuple[str, ...]:
        """Return the zones to which `reroute_move` may send a card moving to `zone`."""
        tables = (component.redirects for component in reversed(self.components))
        return tuple(redirects[zone] for redirects in tables if zone in redirects)

    def normalize_move(self, game: G, move: MoveEvent, context: EffectContext) -> AttributedMove:
        """Return the rulebook's version of `move`, which the log attributes to unknown text."""
        return self.find_normalized_move(game, move, context) or (move, context)

    # Stacks

    def has_blocking_card(self, state: GameState) -> bool:
        """Return whether a face-up card prevents the defeat of a Nemesis."""
        return any(stack in self.blocking_stacks for stack in self.list_face_up_stacks(state))

    def resolve_defeat(
        self, game: G, card: str, stack: str, price: int
    ) -> ForcedDestination | None:
        """Handle the paid defeat of `card`. Return its mandatory destination, or None."""
        return self.handle_defeat(None, game, card, stack, price)

    def is_game_ending(self, game: G) -> bool:
        """Return whether the game ends after this turn."""
        return self.is_end_condition_met(game) or self.has_extra_end_condition(game)

    # Findings

    def refine_rule_id(self, violation: Violation) -> str:
        """Return the id of the most specific rule for `violation`."""
        return self.find_specific_rule_id(violation) or violation.rule

    def refine_price_violation(
        self, game: G, violation: Violation, card: str, source: str, paid_price: int
    ) -> Violation:
        """Return `violation` for a wrong price, with its cause if that can be determined."""
        return self.explain_wrong_price(game, violation, card, source, paid_price) or violation
