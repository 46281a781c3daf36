"""Every kind of step is complete: it has a verb, traits, a description and a compiler."""

from typing import get_args

import pytest

from verifier.catalog import effect_schema as lang
from verifier.catalog.effect_schema.phrases import format_pile
from verifier.catalog.pack_registry import load_bundled_registry
from verifier.engine.effects.compiler import compile_step

TRAITS = lang.DrawStep.traits
PACKS = load_bundled_registry().packs.values()
NODES = [node for pack in PACKS for node in lang.walk_nodes(pack.cards)]


def test_a_step_without_traits_cannot_be_defined():
    with pytest.raises(TypeError, match="must define `traits`"):

        class WaitStep(lang.Step):
            wait: int

            def format_description(self):
                return "wait"


def test_a_step_without_a_description_cannot_be_defined():
    with pytest.raises(TypeError, match="must define `format_description`"):

        class WaitStep(lang.Step):
            wait: int
            traits = TRAITS


def test_a_verb_cannot_be_registered_twice():
    with pytest.raises(TypeError, match="reuses the verb `draw`"):

        class SecondDrawStep(lang.Step):
            draw: int
            traits = TRAITS

            def format_description(self):
                return "draw"


def test_no_trait_has_a_default():
    with pytest.raises(TypeError, match="missing 5 required"):
        lang.StepTraits()


@pytest.mark.parametrize("verb", lang.STEP_TYPES)
def test_every_kind_of_step_is_used_by_a_bundled_card_and_compiles(verb):
    step = next(node for node in NODES if type(node) is lang.STEP_TYPES[verb])
    assert step.format_description()
    assert callable(compile_step(step, load_bundled_registry().get_catalog(["base"])))


@pytest.mark.parametrize("pile", get_args(lang.PileName))
def test_every_pile_of_the_language_has_a_phrase(pile):
    assert format_pile(pile)
