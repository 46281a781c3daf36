"""The card language, which describes card effects as data. See docs/packs.md.

Defining a subclass of `Step` or `Ability` in one of these modules adds it to the language.
"""

# ruff: noqa: F403
from verifier.catalog.effect_schema.abilities import *
from verifier.catalog.effect_schema.base import *
from verifier.catalog.effect_schema.basic_steps import *
from verifier.catalog.effect_schema.movement_steps import *
from verifier.catalog.effect_schema.nodes import *
from verifier.catalog.effect_schema.token_steps import *
