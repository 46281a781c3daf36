"""The base classes of modes, options and the other components of a game's rules."""

from annotationlib import Format, get_annotations
from typing import Any, ClassVar

from verifier.catalog.cards import Role
from verifier.catalog.name_index import find_closest_name
from verifier.engine.compiled_catalog import CompiledCatalog
from verifier.engine.game import Game
from verifier.engine.hooks.combinators import HOOK_COMBINATORS
from verifier.engine.rules import ComponentBase, Rules
from verifier.engine.state import StateSlot
from verifier.model.zones import ZoneSpec

_REQUIRED_DECLARATIONS = frozendict(
    {"find_rerouted_move": "redirects", "handle_arrival": "watched_zones"}
)
"""The hooks that are called only for the zones that a class attribute declares."""


class Component(ComponentBase[Game]):
    """A part of a game's rules. It sets some settings and implements some hooks.

    A hook never calls `super()`, because `Rules` combines the implementations. Read settings and
    call hooks through `self.rules`. Any other public member must be an annotated class attribute.
    """

    includes: ClassVar[tuple[type[Component], ...]] = ()
    """The components that come with this one. They directly follow it in precedence."""
    zones: ClassVar[tuple[ZoneSpec, ...]] = ()
    """The piles that this component adds."""
    state_slots: ClassVar[tuple[StateSlot[Any], ...]] = ()
    """The state that this component adds. `load_position` sets it from a log's position."""
    card_roles: ClassVar[tuple[Role, ...]] = ()
    """The card roles that bring this component into any game whose sets have one."""
    default_sets: ClassVar[tuple[str, ...]] = ()
    """The sets to deal and simulate with, unless others are given."""
    priority: ClassVar[int] = 0
    """Orders components of one kind, the highest first, before the registry's order does."""

    def __init__(self, rules: Rules[Game]) -> None:
        super().__init__(rules)
        self.header = rules.header
        self.catalog = rules.catalog
        self.compiled_catalog = rules.compiled_catalog

    def __init_subclass__(cls) -> None:
        """Raise `TypeError` for a member that `Rules` would silently ignore."""
        super().__init_subclass__()
        parent = cls.__mro__[1]
        assert issubclass(parent, Component)
        annotations = get_annotations(cls, format=Format.FORWARDREF)
        for name in vars(cls):
            member = f"{cls.__name__}.{name}"
            if not (name.startswith("_") or name in annotations or hasattr(parent, name)):
                closest_name = find_closest_name(name, dir(parent))
                hint = f"; did you mean '{closest_name}'?" if closest_name else ""
                raise TypeError(f"{member} is not a hook, a setting or a private name{hint}")
            if name in HOOK_COMBINATORS and parent.defines_member(name):
                raise TypeError(f"{member} hides the hook of {parent.__name__}; use `includes`")
        for hook, attribute in _REQUIRED_DECLARATIONS.items():
            if cls.defines_member(hook) != bool(getattr(cls, attribute)):
                raise TypeError(f"{cls.__name__} must define both `{hook}` and `{attribute}`")

    @classmethod
    def is_required_by_cards(cls, compiled_catalog: CompiledCatalog) -> bool:
        """Return whether the cards of `compiled_catalog` bring this component into a game."""
        return not compiled_catalog.roles.isdisjoint(cls.card_roles)


class GameMode(Component):
    """A component that a log selects with `Mode:`."""

    name: ClassVar[str] = ""
    implied_options: ClassVar[tuple[str, ...]] = ()
    """The options that are on unless a selected option is incompatible with them."""


class GameOption(Component):
    """A component that a log selects with `Options:`."""

    name: ClassVar[str] = ""
    compatible_modes: ClassVar[tuple[str, ...]] = ()
    """The modes that support this option. Empty means all."""
    incompatible_options: ClassVar[tuple[str, ...]] = ()
