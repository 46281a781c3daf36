"""The base classes of steps and abilities, and the unions of their registered subclasses."""

from abc import abstractmethod
from annotationlib import Format
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from inspect import get_annotations
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Union

from pydantic import Discriminator, Field, Tag

from verifier.catalog.effect_schema.nodes import HistoryKind, SpecNode, walk_nodes

STEP_TYPES: dict[str, type[Step]] = {}
"""Each step class by its verb."""
ABILITY_TYPES: dict[str, type[AbilitySpec]] = {}
"""Each ability class by its verb."""

if TYPE_CHECKING:
    type Effects = tuple[Step, ...]
    type Ability = AbilitySpec
else:
    # A `type` alias is evaluated at first use, by which time every subclass is registered.
    type Effects = tuple[_build_keyed_union(STEP_TYPES, "an effect"), ...]
    type Ability = _build_keyed_union(ABILITY_TYPES, "an ability")


@dataclass(frozen=True, kw_only=True)
class StepTraits:
    """What the engine, the auditors and pack validation need to know about a kind of step."""

    commutes: bool
    """Whether a trigger made of such steps has the same result in any order of triggers."""
    varies_power: bool
    """Whether its own card may give Power that no `power` step of that card states."""
    fires: Literal[HistoryKind, "enter"] | None
    """The `when` of the triggers that it fires."""
    refills: bool
    """Whether it refills the Line-Up, and so takes main deck cards without a selection."""
    has_options: bool
    """Whether it branches on a labelled option, which a `choose` event names."""


class VerbNode(SpecNode):
    """A node that a pack identifies by its first key, the verb."""

    verb: ClassVar[str]

    @abstractmethod
    def format_description(self) -> str:
        """Return a description in English, which is not the printed text."""

    @classmethod
    def _register_verb(cls, types_by_verb: dict[str, Any], *required_names: str) -> None:
        """Add the class to `types_by_verb`. Raise `TypeError` if its definition is incomplete."""
        for name in ("format_description", *required_names):
            if name not in vars(cls):
                raise TypeError(f"{cls.__name__} must define `{name}`")
        field_name = next(iter(get_annotations(cls, format=Format.FORWARDREF)))
        cls.verb = cls.model_fields[field_name].alias or field_name
        if types_by_verb.setdefault(cls.verb, cls) is not cls:
            raise TypeError(f"{cls.__name__} reuses the verb `{cls.verb}`")


class Step(VerbNode):
    """One effect. A subclass defines its verb (first field), `traits` and `format_description`."""

    traits: ClassVar[StepTraits]

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if cls.__module__ != __name__:
            cls._register_verb(STEP_TYPES, "traits")

    @property
    def notation_verb(self) -> str:
        """The verb of the table event that records this step, or "" if there is none."""
        return self.verb

    @property
    def option_labels(self) -> tuple[str, ...]:
        """The labels of the options, which the verb's value maps to their bodies."""
        return tuple(getattr(self, self.verb)) if self.traits.has_options else ()

    @property
    def can_vary_power(self) -> bool:
        """Whether the Power that this step gives depends on more than a count of cards."""
        return self.traits.varies_power

    @property
    def max_power(self) -> int:
        """The fixed Power printed in this step, taking the maximum over its branches."""
        return 0

    @property
    def runs_per_player(self) -> bool:
        """Whether the nested steps may run once for each player."""
        return False

    def format_with_branches(self) -> str:
        return self.format_description()


class BranchingStep(Step):
    """An effect followed by `then` if it was performed, and by `else` otherwise."""

    then_connector: ClassVar[str] = ", if done:"
    then: Effects = ()
    otherwise: Effects = Field(default=(), alias="else")
    keeps_it: bool = Field(default=False, description="`it` stays what it was before this effect.")

    @property
    def can_vary_power(self) -> bool:
        nested_steps = (node for node in walk_nodes(self) if isinstance(node, Step))
        return self.traits.varies_power or any(step.verb == "power" for step in nested_steps)

    @property
    def max_power(self) -> int:
        return max(sum_max_power(self.then), sum_max_power(self.otherwise))

    def format_with_branches(self) -> str:
        text = self.format_description()
        if self.then:
            text += f"{self.then_connector} {format_step_group(self.then)}"
        if self.otherwise:
            text += f", if not: {format_step_group(self.otherwise)}"
        return text


class AbilitySpec(VerbNode):
    """An ongoing ability. A subclass defines its verb (first field) and `format_description`."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        cls._register_verb(ABILITY_TYPES)


def _build_keyed_union(models: Mapping[str, type[SpecNode]], description: str) -> Any:
    """Return a union of `models`, discriminated by which of their keys a mapping has."""
    tags: dict[type, str] = {model: f"<{key}>" for key, model in models.items()}

    def get_tag(value: object) -> str | None:
        if isinstance(value, dict):
            return next((f"<{key}>" for key in value if key in models), None)
        return tags.get(type(value))

    members = tuple(Annotated[model, Tag(name)] for model, name in tags.items())
    union: Any = Union[members]  # noqa: UP007
    message = f"expected {description}: one of {', '.join(sorted(models))}"
    return Annotated[union, Discriminator(get_tag, description.split()[-1], message)]


def sum_max_power(steps: Sequence[Step]) -> int:
    return sum(step.max_power for step in steps)


def format_steps(steps: Sequence[Step]) -> str:
    return "; ".join(step.format_with_branches() for step in steps)


def format_step_group(steps: Sequence[Step]) -> str:
    """Format `steps`, in parentheses unless there is exactly one."""
    text = format_steps(steps)
    return text if len(steps) == 1 else f"({text or 'nothing'})"
