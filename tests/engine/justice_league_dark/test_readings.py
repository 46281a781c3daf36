"""The expansion's open points: a note by default, and a violation under `strict`."""

from tests.engine.justice_league_dark.scenarios import add_defeat, build_expansion_scenario

RAS = "Ra's al Ghul"


def test_sealed_cards_may_be_read_as_outside_the_deck():
    scenario = build_expansion_scenario(nemesis=RAS, discard="Bizarro", score="Weakness")
    finished = add_defeat(scenario, RAS, f"{RAS}: nemesis > discard")
    finished.add_result(5, 0).assert_legal()
    finished.add_result(3, 0).assert_requires_ruling("sealed-counts")
