"""Dealt setups are legal, reproducible and uniformly distributed."""

from collections import Counter
from math import comb

import pytest
from hypothesis import given

import verifier
from tests.setups.samples import (
    CRISIS_SETS,
    CROSSOVER_MODE,
    GAMES,
    RAS,
    deal_game,
    get_conflict_rules,
    get_organiser,
    get_violated_rules,
    make_hypothesis_settings,
    parse_game,
    seeds,
)
from verifier import Request

BASE_CARDS = {c.name: c for c in get_organiser().registry.packs["base"].cards if c.role == "main"}
COPIES = {name: card.copies for name, card in BASE_CARDS.items()}


def assert_distribution(observed, weights):
    """Assert that `observed` is distributed in proportion to `weights`.

    Pearson's chi-squared statistic must be less than four standard deviations above its mean.
    """
    observed = Counter(observed)
    total = sum(weights.values())
    degrees_of_freedom = len(weights) - 1
    assert observed.keys() <= weights.keys()
    expected = {key: observed.total() * weight / total for key, weight in weights.items()}
    statistic = sum((observed[key] - mean) ** 2 / mean for key, mean in expected.items())
    assert statistic < degrees_of_freedom + 4 * (2 * degrees_of_freedom) ** 0.5


def assert_uniform_distribution(observed, outcome_count):
    observed = Counter(observed)
    assert len(observed) == outcome_count
    assert_distribution(observed, dict.fromkeys(observed, 1))


def deal_headers(count, request, house_rules="", detail="table"):
    return [
        get_organiser(house_rules).deal(request, seed, detail).log.header for seed in range(count)
    ]


@pytest.fixture(scope="module")
def base_headers():
    return deal_headers(500, Request())


@pytest.fixture(scope="module")
def crossover_headers():
    return deal_headers(200, Request(CRISIS_SETS, CROSSOVER_MODE, players=2), detail="full")


@pytest.mark.parametrize("detail", ["table", "full"])
@pytest.mark.parametrize("game", GAMES)
@make_hypothesis_settings(2)
@given(seed=seeds)
def test_a_deal_passes_check_and_audit_in_either_format(game, detail, seed):
    house_rules = GAMES[game][1]
    log_format = "jsonl" if seed % 2 else "dclog"
    log = parse_game(verifier.write_log(deal_game(game, seed, detail), log_format), house_rules)
    assert get_conflict_rules(log, house_rules) == get_violated_rules(log, house_rules) == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_determines_the_deal(game):
    first, repeated, other = (deal_game(game, seed, "full").header for seed in (7, 7, 8))
    assert first == repeated and first.setup != other.setup


def test_the_base_game_is_dealt_as_its_rulebook_says():
    zones = deal_game("base", detail="full").header.setup
    assert Counter(zones["main"] + zones["lineup"]) == COPIES and len(zones["main"]) == 109
    assert zones["nemesis"][0] == RAS and len(zones["nemesis"]) == len({*zones["nemesis"]}) == 8
    assert Counter(zones["deck:2"] + zones["hand:2"]) == {"Punch": 7, "Vulnerability": 3}


@pytest.mark.parametrize(
    ("game", "destroyed_count"), [("practice-solo", 30), ("crossover-solo", 40)]
)
def test_a_solo_crossover_starts_with_cards_destroyed(game, destroyed_count):
    zones = deal_game(game, detail="full").header.setup
    assert len(zones["destroyed"]) == destroyed_count
    assert len(zones["main"] + zones["lineup"] + zones["destroyed"]) == 110 + 10


def test_the_golden_age_holds_back_expensive_cards_from_three_players():
    for header in deal_headers(10, Request(CRISIS_SETS, CROSSOVER_MODE, players=3)):
        cards = deal_game("practice-challenges").catalog.cards
        assert all(cards[name].cost < 6 for name in header.setup["lineup"])
        assert all(cards[name].cost >= 6 for name in header.setup.get("held-back", ()))


def test_each_nemesis_is_as_likely_in_each_position(base_headers):
    assert_uniform_distribution(
        (card for header in base_headers for card in header.setup["nemesis"][1:]), 11
    )
    assert_uniform_distribution(
        (pair for header in base_headers for pair in enumerate(header.setup["nemesis"][1:])), 77
    )


def test_line_up_cards_are_as_likely_as_their_copies(base_headers):
    assert_distribution(
        (card for header in base_headers for card in header.setup["lineup"]), COPIES
    )


def test_each_character_is_as_likely_in_each_seat(base_headers):
    assert_uniform_distribution(
        ((p.name, p.character) for header in base_headers for p in header.players), 16
    )


def test_a_limit_on_the_line_up_favours_no_line_up_that_meets_it():
    house_rules = "opening_lineup: [{card: {min_cost: 5}, at_most: 2}]"
    lineups = [header.setup["lineup"] for header in deal_headers(400, Request(), house_rules)]
    expensive = {name: copies for name, copies in COPIES.items() if BASE_CARDS[name].cost >= 5}
    count, cards = sum(expensive.values()), [card for lineup in lineups for card in lineup]
    combination_counts = {n: comb(count, n) * comb(114 - count, 5 - n) for n in range(3)}
    assert_distribution(
        (sum(card in expensive for card in lineup) for lineup in lineups), combination_counts
    )
    assert_distribution((card for card in cards if card in expensive), expensive)
    assert_uniform_distribution(
        (index % 5 for index, card in enumerate(cards) if card in expensive), 5
    )


def test_the_base_cards_left_out_of_a_crossover_are_as_likely_as_their_copies(crossover_headers):
    unused = (
        Counter(COPIES) - Counter(h.setup["main"] + h.setup["lineup"]) for h in crossover_headers
    )
    assert_distribution((card for cards in unused for card in cards.elements()), COPIES)


def test_each_crossover_super_villain_is_as_likely_in_each_position_of_its_tier(crossover_headers):
    assert_uniform_distribution(
        (pair for h in crossover_headers for pair in enumerate(h.setup["nemesis"][1:5])), 4 * 11
    )
    assert_uniform_distribution(
        (pair for h in crossover_headers for pair in enumerate(h.setup["nemesis"][5:7])), 2 * 4
    )


def test_crises_are_equally_likely_except_those_advised_against(crossover_headers):
    crises = [card for header in crossover_headers for card in header.setup["crisis"][1:-1]]
    assert_uniform_distribution(crises, 14)
    assert {"Atlantis Attacks", "World Domination"}.isdisjoint(crises)


def test_dealing_an_impossible_request_raises_an_error_with_its_report():
    request = Request(options=["cursed-weakness"], players=5)
    with pytest.raises(verifier.InputError, match="Lepsid Esruc") as raised:
        get_organiser().deal(request, 1)
    assert raised.value.report == get_organiser().check(request)
    assert [conflict.rule for conflict in raised.value.report.conflicts] == ["lepsid-swap"]
