"""The compiler of each kind of step. Importing `compiler` registers all of them."""

from collections.abc import Callable, Sequence
from typing import Any

from verifier.catalog import effect_schema as lang
from verifier.catalog.catalog import Catalog
from verifier.engine.compiled_cards import Effect, Predicate
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game

type _Compiler = Callable[[Any, Catalog], Effect]
_COMPILERS: dict[type[lang.Step], _Compiler] = {}


def register_compiler(step_type: type[lang.Step]) -> Callable[[_Compiler], _Compiler]:
    """Return a decorator that registers the compiler for `step_type`."""
    return lambda compiler: _COMPILERS.setdefault(step_type, compiler)


def list_registered_steps() -> list[type[lang.Step]]:
    return list(_COMPILERS)


def compile_step(step: lang.Step, catalog: Catalog) -> Effect:
    return _COMPILERS[type(step)](step, catalog)


def compile_steps(steps: Sequence[lang.Step], catalog: Catalog) -> Effect:
    step_effects = [compile_step(step, catalog) for step in steps]
    if len(step_effects) == 1:
        return step_effects[0]

    def run_in_order(game: Game, context: EffectContext) -> None:
        for step_effect in step_effects:
            step_effect(game, context)

    return run_in_order


def compile_branch(step: lang.BranchingStep, predicate: Predicate, catalog: Catalog) -> Effect:
    """Compile `step` to run its `then` or `otherwise` steps according to `predicate`."""
    if step.keeps_it:
        predicate = _preserve_subjects(predicate)
    if not step.then and not step.otherwise:
        return predicate
    then = compile_steps(step.then, catalog)
    otherwise = compile_steps(step.otherwise, catalog)
    return lambda game, context: (then if predicate(game, context) else otherwise)(game, context)


def _preserve_subjects(predicate: Predicate) -> Predicate:
    def evaluate_predicate(game: Game, context: EffectContext) -> bool:
        subjects = context.subjects
        result = predicate(game, context)
        context.subjects = subjects
        return result

    return evaluate_predicate
