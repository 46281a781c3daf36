"""The registry of step compilers."""

from verifier.catalog.effect_schema import STEP_TYPES
from verifier.engine.effects import compiler  # noqa: F401  # Registers the step compilers.
from verifier.engine.effects.registry import list_registered_steps


def test_every_step_class_has_a_compiler():
    assert set(list_registered_steps()) == set(STEP_TYPES.values())
