"""The Golden Age Crisis. `NEUTRAL_LINEUP` has three card types, and Deathstroke costs 10."""

from dataclasses import replace

import pytest

import verifier
from tests.engine.crisis.scenarios import (
    NEUTRAL_LINEUP,
    add_team_result,
    beat_crisis,
    build_crisis_scenario,
)
from tests.support.scenario_builder import PLAYER_NAMES, build_seat

SIX_CARD_LINEUP = f"{NEUTRAL_LINEUP}, Cheetah"
FILLER = "Kid Flash, Nth Metal, Power Ring"


def build_golden_age_scenario(players, defeated, **zones):
    others = [build_seat(hand="2 Punch") for _ in range(max(players - 1, 1))]
    zones = {"main": FILLER, "others": others} | zones
    return build_crisis_scenario("golden-age", solo=players == 1, defeated=defeated, **zones)


def assert_price(scenario, card, price):
    stack = "lineup" if card in scenario.get_zone_cards("lineup") else "nemesis"
    to = "removed" if stack == "nemesis" else "destroyed" if card == "Cheetah" else "discard"
    scenario.set_power(price).buy_card(
        card, to=to, power=0
    ).assert_legal().assert_legal_as_table_log()
    scenario.set_power(price - 1).buy_card(card, to=to).assert_illegal("afford")


def add_to_lineup(scenario, card, *steps):
    """End Ana's turn, move `card` from the main deck to the Line-Up, and append `steps`."""
    return scenario.end_turn(f"{card}: main > lineup", *steps, refill=0)


def repeat_for_each_player(players, step):
    return [f"{name}: {step}" for name in PLAYER_NAMES[:players]]


# Prices


@pytest.mark.parametrize(
    ("players", "threshold"), [(1, 5), (2, 5), (3, 2), (4, 2), (5, 2)], ids=str
)
def test_a_super_villain_costs_more_from_its_threshold_on(players, threshold):
    for defeated, price in ((threshold - 1, 10), (threshold, 13), (8, 13)):
        assert_price(build_golden_age_scenario(players, defeated), "Deathstroke", price)


@pytest.mark.parametrize(
    ("players", "threshold"), [(1, 3), (2, 3), (3, 4), (4, 4), (5, 4)], ids=str
)
def test_a_line_up_villain_costs_more_from_its_threshold_on_and_counts_itself(players, threshold):
    for defeated, price in ((threshold - 1, 2), (threshold, 5), (8, 5)):
        assert_price(
            build_golden_age_scenario(players, defeated, lineup="Mera, Flight, Cheetah"),
            "Cheetah",
            price,
        )


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("card", ["Mera", "Kick"])
def test_other_cards_keep_their_cost(players, card):
    build_golden_age_scenario(players, 8).set_power(3).buy_card(
        card, power=0
    ).assert_legal().assert_legal_as_table_log()


@pytest.mark.parametrize(
    ("lineup", "types"),
    [
        ("", 0),
        ("Catwoman, Mera, Robin", 1),
        ("Mera, Weakness", 1),
        ("Mera, Punch, Vulnerability", 2),
        ("Kick, Flight", 1),
        ("Mera, Bane, Flight, Bo Staff, The Rot, Punch, Weakness", 6),
    ],
)
def test_each_card_type_counts_once_and_a_weakness_has_none(lineup, types):
    assert_price(build_golden_age_scenario(3, 2, lineup=lineup), "Deathstroke", 10 + types)


def test_buying_the_last_card_of_a_type_lowers_the_price():
    assert_price(
        build_golden_age_scenario(3, 2).set_power(2).buy_card("Lasso of Truth"), "Deathstroke", 12
    )


def test_the_surcharge_adds_to_a_super_villains_own():
    assert_price(
        build_golden_age_scenario(3, 2, nemesis="Black Manta, Crisis Anti-Monitor"),
        "Black Manta",
        10 + 3 + 3,
    )


def test_the_surcharge_adds_to_a_crisiss():
    assert_price(
        build_golden_age_scenario(3, 4, crisis="Dimension Shift", lineup=SIX_CARD_LINEUP),
        "Cheetah",
        2 + 2 + 4,
    )


def test_a_defeat_counts_in_the_same_turn():
    scenario = (
        build_golden_age_scenario(3, 3, lineup="Mera, Cheetah")
        .set_power(12)
        .buy_card("Deathstroke", to="removed")
    )
    assert_price(scenario, "Cheetah", 4)


def test_a_surcharge_does_not_raise_the_cost_that_a_gain_looks_at():
    scenario = build_golden_age_scenario(3, 4, hand="Cheetah", lineup=f"{NEUTRAL_LINEUP}, Bane")
    scenario.play_card(
        "Cheetah", "Bane: lineup > destroyed"
    ).assert_legal().assert_legal_as_table_log()


def test_a_price_finding_lists_what_makes_up_the_price():
    scenario = build_golden_age_scenario(
        3, 2, nemesis="Black Manta, Crisis Anti-Monitor"
    ).set_power(15)
    findings = scenario.buy_card("Black Manta", to="removed").run_audit().findings
    (text,) = [f"{f.message} {f.required}" for f in findings if f.rule == "afford"]
    assert all(part in text for part in ("16", "10", "3", "Golden Age Crisis")), text


@pytest.mark.parametrize(
    ("defeated", "paid", "rule"),
    [(1, 13, "golden-age-count"), (2, 10, "golden-age-count"), (2, 12, "price"), (3, 10, "price")],
)
def test_a_price_that_is_one_defeat_off_is_a_miscount(defeated, paid, rule):
    scenario, move = (
        build_golden_age_scenario(3, defeated).set_power(13),
        "Deathstroke: nemesis > removed",
    )
    scenario.add_action("defeat", move, card="Deathstroke", price=paid).assert_illegal(rule)


def test_without_the_option_no_price_changes():
    assert_price(build_crisis_scenario(defeated=8), "Deathstroke", 10)


# Cards that enter the Line-Up


@pytest.mark.parametrize("players", [1, 2, 3, 5])
@pytest.mark.parametrize("defeated", [0, 1, 5])
def test_an_attack_card_that_enters_attacks_everyone_once(players, defeated):
    scenario = build_golden_age_scenario(players, defeated, main=f"Scarecrow, {FILLER}")
    gains = repeat_for_each_player(players, "gain Weakness")
    add_to_lineup(scenario, "Scarecrow", *gains).assert_forced().assert_legal_as_table_log()
    add_to_lineup(scenario, "Scarecrow", *gains[1:]).assert_illegal("golden-age-effect")
    add_to_lineup(scenario, "Scarecrow", *gains, "gain Weakness").assert_illegal()


def test_that_attack_can_be_avoided():
    scenario = build_golden_age_scenario(
        2, 0, main=f"Scarecrow, {FILLER}", others=[build_seat(hand="Blue Beetle")]
    )
    scenario = add_to_lineup(scenario, "Scarecrow", "Ben: defend Blue Beetle", "gain Weakness")
    scenario.assert_legal().assert_legal_as_table_log()


def test_with_arkham_breakout_a_villain_attacks_twice():
    scenario = build_golden_age_scenario(
        2, 0, main=f"Scarecrow, {FILLER}", crisis="Arkham Breakout"
    )
    gains = repeat_for_each_player(2, "gain Weakness")
    add_to_lineup(scenario, "Scarecrow", *gains, *gains).assert_legal().assert_legal_as_table_log()


@pytest.mark.parametrize("players", [1, 2])
def test_at_five_a_villain_with_no_attack_gives_everyone_a_weakness(players):
    below, index = (
        build_golden_age_scenario(players, n, main=f"Cheetah, {FILLER}") for n in (4, 5)
    )
    gains = repeat_for_each_player(players, "gain Weakness")
    add_to_lineup(below, "Cheetah").assert_legal().assert_legal_as_table_log()
    add_to_lineup(below, "Cheetah", *gains).assert_illegal()
    add_to_lineup(index, "Cheetah", *gains).assert_forced().assert_legal_as_table_log()
    add_to_lineup(index, "Cheetah").assert_illegal("golden-age-effect")


def test_that_weakness_is_no_attack():
    scenario = build_golden_age_scenario(
        2, 5, main=f"Cheetah, {FILLER}", others=[build_seat(hand="Blue Beetle")]
    )
    add_to_lineup(scenario, "Cheetah", "gain Weakness", "Ben: defend Blue Beetle").assert_illegal()


@pytest.mark.parametrize(("players", "card"), [(2, "Bo Staff"), (3, "Cheetah")])
def test_a_non_villain_gives_no_weakness_and_nor_does_the_larger_side(players, card):
    add_to_lineup(
        build_golden_age_scenario(players, 5, main=f"{card}, {FILLER}"), card
    ).assert_legal().assert_legal_as_table_log()


# A Line-Up of six or more cards

LINEUP_REDUCTION_STEPS = ("Catwoman, Mera: lineup > destroyed", "Kid Flash: main > lineup")


@pytest.mark.parametrize("players", [1, 2])
def test_at_seven_a_turn_starts_by_reducing_a_line_up_of_six(players):
    build_golden_age_scenario(
        players, 7, lineup=SIX_CARD_LINEUP, start=LINEUP_REDUCTION_STEPS
    ).assert_forced().assert_legal_as_table_log()
    build_golden_age_scenario(players, 7, lineup=SIX_CARD_LINEUP).assert_illegal(
        "golden-age-effect"
    )


@pytest.mark.parametrize(
    ("players", "defeated", "lineup"),
    [(2, 6, SIX_CARD_LINEUP), (2, 7, NEUTRAL_LINEUP), (3, 7, SIX_CARD_LINEUP)],
)
def test_the_line_up_is_not_reduced_sooner_or_on_the_larger_side(players, defeated, lineup):
    build_golden_age_scenario(
        players, defeated, lineup=lineup
    ).assert_legal().assert_legal_as_table_log()
    build_golden_age_scenario(
        players, defeated, lineup=lineup, start=LINEUP_REDUCTION_STEPS
    ).assert_illegal()


def test_a_villain_is_not_destroyed_to_reduce_the_line_up():
    steps = ("Cheetah, Mera: lineup > destroyed", "Kid Flash: main > lineup")
    build_golden_age_scenario(2, 7, lineup=SIX_CARD_LINEUP, start=steps).assert_illegal()


def test_the_surge_follows_even_if_only_one_card_could_be_destroyed():
    steps = ("Mera: lineup > destroyed", "Kid Flash: main > lineup")
    scenario = build_golden_age_scenario(2, 7, lineup="Mera, 5 Suicide Squad", start=steps)
    scenario.assert_forced().assert_legal_as_table_log()


@pytest.mark.parametrize("card", ["Scarecrow", "Doomsday"])
def test_the_surge_at_seven_triggers_the_earlier_effects(card):
    steps = (
        LINEUP_REDUCTION_STEPS[0],
        f"{card}: main > lineup",
        *repeat_for_each_player(2, "gain Weakness"),
    )
    scenario = build_golden_age_scenario(
        2, 7, lineup=SIX_CARD_LINEUP, main=f"{card}, {FILLER}", start=steps
    )
    scenario.assert_forced().assert_legal_as_table_log()


# Cards held back


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_card_costing_six_is_held_back_and_a_surge_follows(players):
    scenario = build_golden_age_scenario(players, 0, main=f"Doomsday, {FILLER}")
    held = scenario.end_turn("Doomsday: main > held-back", refill=0)
    held.add_steps("Kid Flash: main > lineup").assert_forced().assert_legal_as_table_log()
    held.assert_illegal("golden-age-holdback")
    add_to_lineup(scenario, "Doomsday").assert_illegal("golden-age-holdback")


@pytest.mark.parametrize(
    ("players", "defeated", "card"), [(3, 0, "Magic"), (3, 1, "Doomsday"), (2, 0, "Doomsday")]
)
def test_nothing_cheaper_or_later_or_on_the_smaller_side_is_held_back(players, defeated, card):
    scenario = build_golden_age_scenario(players, defeated, main=f"{card}, {FILLER}")
    add_to_lineup(scenario, card).assert_legal().assert_legal_as_table_log()
    steps = (f"{card}: main > held-back", "Kid Flash: main > lineup")
    scenario.end_turn(*steps, refill=0).assert_illegal()


def test_a_surge_may_be_held_back_too_and_a_held_card_does_not_attack():
    scenario = build_golden_age_scenario(3, 0, main=f"Doomsday, Avatar of the Rot, {FILLER}")
    steps = ("Doomsday, Avatar of the Rot: main > held-back", "Kid Flash: main > lineup")
    scenario.end_turn(*steps, refill=0).assert_forced().assert_legal_as_table_log()


def test_a_card_from_a_hand_is_held_back_too():
    steps = ("Lobo: hand > held-back", "Kid Flash: main > lineup")
    scenario = build_golden_age_scenario(3, 0, crisis="Final Countdown", hand="Lobo", start=steps)
    scenario.assert_forced().assert_legal_as_table_log()


def test_holding_back_the_last_card_loses_the_game():
    scenario = build_golden_age_scenario(3, 0, main="Doomsday").end_turn(
        "Doomsday: main > held-back", refill=0
    )
    add_team_result(scenario, "loss").assert_legal().assert_legal_as_table_log()


def build_first_defeat(*steps):
    scenario = build_golden_age_scenario(3, 0, **{"held-back": "Doomsday, Lobo"}).set_power(10)
    return scenario.buy_card("Deathstroke", *steps, to="removed")


@pytest.mark.parametrize("order", ["Doomsday, Lobo", "Lobo, Doomsday"])
def test_the_first_defeat_puts_the_held_cards_under_the_main_deck_in_any_order(order):
    build_first_defeat(
        f"{order}: held-back > main bottom"
    ).assert_forced().assert_legal_as_table_log()


@pytest.mark.parametrize("to", ["main", "lineup", "destroyed"])
def test_the_held_cards_go_nowhere_else(to):
    build_first_defeat(f"Doomsday, Lobo: held-back > {to}").assert_illegal("golden-age-holdback")


def test_a_held_card_is_not_for_sale():
    scenario = build_golden_age_scenario(3, 0, **{"held-back": "Heat Vision"}).set_power(6)
    scenario.add_action(
        "buy", "Heat Vision: held-back > discard", card="Heat Vision"
    ).assert_illegal()


# A Super-Villain that a Crisis adds


def build_uninvited_guest_scenario():
    """Build a scenario in which Uninvited Guest adds Captain Cold, and Ben beats that Crisis."""
    others = [build_seat(hand="Bane"), build_seat()]
    zones = {"nemesis": "Deathstroke, Lex Luthor, Crisis Anti-Monitor", "box": "Captain Cold"}
    scenario = build_golden_age_scenario(
        3, 0, others=others, crisis="Uninvited Guest, Wave of Terror", **zones
    )
    header = scenario.header | {"sets": [*scenario.header["sets"], "practice"]}
    scenario = replace(
        scenario, header=header | {"position": header["position"] | {"beaten": True}}
    )
    scenario = scenario.set_power(10).buy_card("Deathstroke", to="removed")
    scenario = add_to_lineup(scenario, "Kid Flash", "Captain Cold: box > nemesis").start_turn("Ben")
    return beat_crisis(scenario, "discard Bane", crisis="Uninvited Guest")


def test_an_added_super_villain_does_not_advance_the_count():
    scenario = build_uninvited_guest_scenario().set_power(10).buy_card("Captain Cold", to="removed")
    assert_price(add_to_lineup(scenario, "Nth Metal").start_turn("Cy"), "Lex Luthor", 11)


# The opening Line-Up, and logs typed at the table


def audit_table_log(
    players, lines, *, lineup="Catwoman, Mera, Flight, Nth Metal, Robin", strict=False
):
    characters = ("Animal Man", "Swamp Thing", "Green Arrow")[:players]
    seats = [
        f"Player: {name} as {card}" for name, card in zip(PLAYER_NAMES, characters, strict=False)
    ]
    headers = ["Game: A test", "Sets: base, crisis-1, practice", "Mode: crossover-crisis", *seats]
    text = "\n".join([*headers, f"Line-Up: {lineup}", *lines.split("; ")])
    (game,) = verifier.audit_data(text, strict=strict).games
    return game.verdict, sorted({finding.rule for finding in game.findings})


def test_whether_the_opening_line_up_attacks_is_an_open_point():
    lineup = "Catwoman, Mera, Flight, Nth Metal, Scarecrow"
    attacked = "Turn 1: Ana; Ana: gain Weakness; Ben: gain Weakness; play Punch"
    assert audit_table_log(2, "Turn 1: Ana; play Punch", lineup=lineup, strict=True) == (
        "legal",
        [],
    )
    assert audit_table_log(2, attacked, lineup=lineup) == ("legal", ["golden-age-opening"])
    assert audit_table_log(2, attacked, lineup=lineup, strict=True)[0] == "illegal"


@pytest.mark.parametrize(
    "lines",
    [
        "refill Doomsday; surge Kid Flash",
        "refill Doomsday, Kid Flash",
        "refill Doomsday; put Doomsday in held back; surge Kid Flash",
        "refill Doomsday; surge Lobo; surge Kid Flash",
        "refill Doomsday",
        "refill Kid Flash",
        "end",
    ],
)
def test_a_judge_may_write_a_holdback_in_several_ways(lines):
    log = f"Turn 1: Ana; {lines}; Turn 2: Ben; play 2 Punch; buy Kid Flash"
    assert audit_table_log(3, log) == ("legal", [])


@pytest.mark.parametrize(
    "lines",
    [
        "Ana: discard Punch; Ben: discard Vulnerability",
        "Ben: discard Vulnerability; Ana: discard Punch",
        "attack Bane; Ana: discard Punch; Ben: discard Punch",
        "Ben: discard Punch",
        "",
    ],
)
def test_a_judge_may_write_an_entering_attack_in_several_ways(lines):
    log = f"Turn 1: Ana; refill Bane; {lines}; Turn 2: Ben; play 4 Punch; defeat Bane for 4"
    assert audit_table_log(2, log) == ("legal", [])


def test_an_entering_attack_happens_although_the_log_leaves_it_out():
    assert audit_table_log(2, "Turn 1: Ana; refill Bane; Turn 2: Ben; play 5 Punch")[0] == "illegal"


def test_a_typed_log_cannot_buy_a_held_card():
    log = "Held back: Heat Vision; Turn 1: Ana; Judge: power 6; buy Heat Vision"
    assert audit_table_log(3, log)[0] == "illegal"


@pytest.mark.parametrize("refill", ["refill Heat Vision", "end"])
def test_no_card_costing_six_is_bought_before_the_first_defeat(refill):
    log = f"Turn 1: Ana; {refill}; Turn 2: Ben; Judge: power 6; buy Heat Vision"
    assert audit_table_log(3, log)[0] == "illegal"


def test_a_line_may_name_it_as_the_cause():
    log = "Turn 1: Ana; refill Lobo; surge Kid Flash; put Lobo in held back by Golden Age Crisis"
    assert audit_table_log(3, log) == ("legal", [])


def test_a_line_may_name_it_as_the_cause_of_the_attack_that_it_triggers():
    gains = "; ".join(f"{name}: gain Weakness by Golden Age Crisis" for name in PLAYER_NAMES[1::-1])
    assert audit_table_log(2, f"Turn 1: Ana; refill Scarecrow; {gains}") == ("legal", [])


def test_a_judge_who_writes_defeat_for_a_crisis_causes_no_violation():
    assert audit_table_log(2, "Turn 1: Ana; defeat First Tremors") == ("legal", [])
