"""One corruption of a legal setup violates the expected rule. Unseen cards violate none."""

from random import Random

import pytest
from hypothesis import given
from msgspec.structs import replace

from tests.setups.samples import (
    GAMES,
    RAS,
    deal_game,
    get_conflict_rules,
    get_violated_rules,
    hide_cards,
    make_hypothesis_settings,
    replace_header,
    seeds,
    solve_with_z3,
)
from verifier.setups.log_observations import SetupObservations


def make_set_corruption(zone, index, card):
    def corrupt_zones(zones):
        zones.setdefault(zone, [card])[index] = card

    return corrupt_zones


def make_swap_corruption(zone, first_index, second_index):
    def corrupt_zones(zones):
        cards = zones[zone]
        cards[first_index], cards[second_index] = cards[second_index], cards[first_index]

    return corrupt_zones


def make_duplicate_corruption(zone, index=1):
    def corrupt_zones(zones):
        zones[zone][index + 1] = zones[zone][index]

    return corrupt_zones


def make_drop_corruption(zone, index=1):
    return lambda zones: zones[zone].pop(index)


def make_move_corruption(source, target):
    return lambda zones: zones.setdefault(target, []).append(zones[source].pop(0))


def make_zone_corruption(zone, *cards):
    return lambda zones: zones.update({zone: cards})


def make_replace_corruption(old, new):
    def corrupt_zones(zones):
        cards = next(cards for cards in zones.values() if old in cards)
        cards[cards.index(old)] = new

    return corrupt_zones


CORRUPTIONS = [
    ("base", make_replace_corruption("Punch", "Vulnerability"), "starter-deck"),
    ("base", make_move_corruption("deck:1", "hand:1"), "starter-deck"),
    ("base", make_drop_corruption("deck:2"), "starter-deck"),
    ("base", make_drop_corruption("main"), "main-deck"),
    ("base", make_set_corruption("main", 50, "Kick"), "main-deck"),
    ("base", make_replace_corruption("Bane", "Lobo"), "main-deck"),
    ("base", make_move_corruption("main", "lineup"), "main-deck"),
    ("base", make_swap_corruption("nemesis", 0, 3), "nemesis-stack"),
    ("base", make_duplicate_corruption("nemesis"), "nemesis-stack"),
    ("base", make_drop_corruption("nemesis"), "nemesis-stack"),
    ("base", make_set_corruption("nemesis", 2, "Bane"), "nemesis-stack"),
    ("base", make_zone_corruption("kick", *["Kick"] * 15), "supply"),
    ("base", make_zone_corruption("weakness", *["Weakness"] * 21), "supply"),
    ("base", make_zone_corruption("destroyed", "Punch"), "supply"),
    ("curses", make_replace_corruption("Lepsid Esruc", "Punch"), "lepsid-swap"),
    ("curses", make_zone_corruption("weakness", *["Weakness"] * 20), "cursed-stack"),
    ("curses", make_zone_corruption("reward", *["Reward card"] * 7), "reward-stack"),
    ("curses", make_set_corruption("main", 0, "Rose Psychic"), "transformed-aside"),
    ("practice-curses", make_set_corruption("weakness", 3, "Weakness"), "cursed-stack"),
    ("practice-curses", make_drop_corruption("reward"), "reward-stack"),
    ("practice-team", make_swap_corruption("heroes", 0, -1), "blue-nemesis-last"),
    ("practice-team", make_set_corruption("heroes", 0, "Sinestro"), "team-setup"),
    ("team", make_duplicate_corruption("nemesis"), "team-setup"),
    ("crisis", make_drop_corruption("crisis"), "crisis-stacks"),
    ("crisis", make_swap_corruption("crisis", 0, 1), "crisis-stacks"),
    ("practice-crisis", make_duplicate_corruption("crisis"), "crisis-stacks"),
    ("practice-crisis", make_set_corruption("lineup", 0, "Lobo"), "golden-age-holdback"),
    ("crossover", make_swap_corruption("nemesis", 0, 1), "crossover-nemesis-stack"),
    ("crossover", make_swap_corruption("crisis", -1, -2), "crossover-crisis-stack"),
    ("practice-crossover", make_swap_corruption("nemesis", 1, -2), "crossover-nemesis-stack"),
    ("practice-crossover", make_swap_corruption("nemesis", -1, -2), "crossover-nemesis-stack"),
    ("practice-crossover", make_swap_corruption("crisis", 0, 1), "crossover-crisis-stack"),
    ("practice-crossover", make_drop_corruption("main"), "crossover-main-deck"),
    ("practice-crossover", make_replace_corruption("Scythe", "Flight"), "crossover-main-deck"),
    ("practice-solo", make_move_corruption("destroyed", "main"), "crossover-solo"),
    ("practice-challenges", make_move_corruption("destroyed", "main"), "crossover-challenge"),
    ("league", make_set_corruption("nemesis", 2, "Parallax"), "house-rule"),
    ("league", make_set_corruption("main", 2, "Suicide Squad"), "house-rule"),
    ("league", make_drop_corruption("nemesis"), "house-rule"),
]
PLAYER_CORRUPTIONS = [
    ("base", lambda p: p[:1], "player-count"),
    ("base", lambda p: (p[0], replace(p[1], character=p[0].character)), "player-count"),
    ("team", lambda p: p[:3], "team-setup"),
    ("team", lambda p: (p[0], p[2], p[1], p[3]), "team-turn-order"),
    ("league", lambda p: (p[0], replace(p[1], character="The Flash")), "house-rule"),
]


@pytest.mark.parametrize(("game", "corrupt", "rule"), CORRUPTIONS)
@make_hypothesis_settings(2)
@given(seed=seeds)
def test_a_wrong_card_is_reported_under_its_rule(game, corrupt, rule, seed):
    log, house_rules = deal_game(game, seed, "full"), GAMES[game][1]
    zones = {zone: list(cards) for zone, cards in log.header.setup.items()}
    corrupt(zones)
    log = replace_header(log, house_rules, setup=zones)
    assert get_conflict_rules(log, house_rules) == get_violated_rules(log, house_rules) == {rule}


@pytest.mark.parametrize(("game", "corrupt", "rule"), PLAYER_CORRUPTIONS)
def test_wrong_players_are_reported_under_their_rule(game, corrupt, rule):
    log, house_rules = deal_game(game), GAMES[game][1]
    log = replace_header(log, house_rules, players=corrupt(log.header.players))
    assert get_conflict_rules(log, house_rules) == get_violated_rules(log, house_rules) == {rule}


@pytest.mark.parametrize(
    ("game", "side"), [("practice-crossover", "3-5"), ("practice-crisis", "1-2")]
)
def test_the_golden_age_side_must_match_the_players(game, side):
    log = replace_header(deal_game(game), options=(f"golden-age-{side}",), setup={})
    assert get_conflict_rules(log) == get_violated_rules(log) == {"golden-age-side"}


def test_a_crossover_needs_a_crisis_expansion():
    players = deal_game("base").header.players
    log = replace_header(
        deal_game("crossover"), sets=("base", "crossover-crisis-1"), setup={}, players=players
    )
    assert get_conflict_rules(log) == get_violated_rules(log) == {"crossover-sets"}


def test_a_longer_nemesis_stack_is_legal():
    log = replace_header(deal_game("base"), setup={"nemesis": (RAS, *"?" * 11)})
    assert get_conflict_rules(log) == get_violated_rules(log) == set()


@pytest.mark.parametrize("game", GAMES)
@make_hypothesis_settings(3)
@given(seed=seeds)
def test_hiding_cards_never_makes_a_setup_impossible(game, seed):
    log, house_rules, rng = deal_game(game, seed, "full"), GAMES[game][1], Random(seed)
    # An omitted `held-back` zone means empty, not unseen.
    zones = {z: c for z, c in log.header.setup.items() if z == "held-back" or rng.random() < 0.7}
    log = replace_header(
        log, house_rules, detail="table", setup=hide_cards(zones, rng, rng.random())
    )
    assert get_conflict_rules(log, house_rules) == get_violated_rules(log, house_rules) == set()
    assert all(map(solve_with_z3, SetupObservations(log).problems))
