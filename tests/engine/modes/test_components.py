"""The declaration, order and combination of components."""

import pytest

from verifier.engine.component import Component, GameMode
from verifier.engine.hooks import combinators
from verifier.engine.modes import registry
from verifier.engine.modes.crisis.mode import CrisisMode
from verifier.engine.state import StateSlot
from verifier.model.zones import ZoneSpec, list_zones, register_zones


def list_component_names(mode, *options):
    return [component.__name__ for component in registry.list_components(mode, options)]


def test_options_precede_the_mode_and_an_included_component_follows_its_includer():
    assert list_component_names("crossover-crisis", "impossible", "cursed-weakness") == [
        "CursedWeakness",
        "CurseCards",
        "GoldenAge",
        "CrossoverCrisis",
        "CrisisMode",
        "ImpossibleMode",
        "StandardMode",
    ]


def test_the_base_game_is_one_component():
    assert list_component_names("standard") == ["StandardMode"]


def test_an_incompatible_option_removes_an_implied_one():
    assert "GoldenAge" not in list_component_names("crossover-crisis", "no-golden-age")


def test_the_default_sets_of_the_mode_precede_those_of_the_options():
    sets = registry.list_default_sets("crisis", ["nemesis-rewards"])
    assert sets == ["base", "crisis-1", "jld-expansion"]


def test_a_misspelt_hook_fails_at_definition():
    with pytest.raises(TypeError, match=r"handle_gian is not a hook.*did you mean 'handle_gain'"):

        class Misspelt(Component):
            def handle_gian(self, game, move, context): ...


def test_a_subclass_cannot_hide_a_hook():
    with pytest.raises(TypeError, match="hides the hook of CrisisMode"):

        class Subclass(CrisisMode):
            def handle_game_start(self, game): ...


def test_a_zone_hook_requires_its_zones():
    with pytest.raises(TypeError, match="`handle_arrival` and `watched_zones`"):

        class Unsubscribed(Component):
            def handle_arrival(self, game, move, context): ...


def test_two_state_slots_cannot_share_a_name():
    class Duplicate(GameMode):
        name = "duplicate"
        state_slots = (StateSlot("is-crisis-beaten", 0),)

    with pytest.raises(ValueError, match="state slot 'is-crisis-beaten' must be declared once"):
        registry.validate_components([CrisisMode, Duplicate])


def test_two_zones_cannot_share_an_id():
    with pytest.raises(ValueError, match="zone id 'crisis' is already registered"):
        register_zones([ZoneSpec("crisis", "another pile", ("another pile",))])


def test_the_zones_of_the_modes_are_listed_before_those_outside_the_game():
    zones = list_zones(1)
    assert zones.index("destroyed") < zones.index("held-back") < zones.index("removed")


@pytest.mark.parametrize(
    ("combinator", "results", "expected"),
    [
        (combinators.use_highest, [None, "low"], None),
        (combinators.find_first, [None, 0, "low"], 0),
        (combinators.check_any, [False, True], True),
        (combinators.concatenate_lists, [["high"], ["low"]], ["low", "high"]),
        (combinators.merge_dicts, [{"a": "high"}, {"a": "low", "b": 1}], {"a": "high", "b": 1}),
    ],
)
def test_a_combinator_combines_results_by_precedence(combinator, results, expected):
    handlers = [lambda result=result: result for result in results]
    assert combinator(handlers)() == expected


def test_a_fold_gives_the_highest_component_the_last_change():
    handlers = [lambda value: [*value, "high"], lambda value: [*value, "low"]]
    assert combinators.fold_value(handlers)([]) == ["low", "high"]
