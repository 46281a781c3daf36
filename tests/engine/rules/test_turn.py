"""Playing, buying, reshuffling and ending a turn."""

import pytest

from tests.support.scenario_builder import build_position, build_seat


def test_a_card_is_played_only_from_hand():
    build_position(hand="Punch", discard="Kick").play_card("Kick").assert_illegal("card-not-there")


def test_a_card_is_destroyed_only_from_where_it_is():
    scenario = build_position(hand="Heat Vision, Punch")
    scenario.play_card("Heat Vision", "Weakness: hand > destroyed").assert_illegal("card-not-there")


def test_a_card_is_discarded_only_from_where_it_is():
    scenario = build_position(hand="Bane", others=[build_seat(hand="Kick")])
    scenario.play_card("Bane", "Ben: discard Punch").assert_illegal("card-not-there")


def test_a_revealed_card_must_really_be_there():
    scenario = build_position(hand="Power Ring")
    scenario.play_card("Power Ring", "reveal Punch in deck").assert_legal()
    scenario.play_card("Power Ring", "reveal Kick in deck").assert_illegal("card-not-there")


def test_only_the_top_of_a_deck_is_drawn():
    build_position(hand="Kid Flash", deck="Punch, Kick").play_card(
        "Kid Flash", "draw Kick"
    ).assert_illegal()


def test_plays_and_purchases_alternate_and_cards_may_stay_unplayed():
    scenario = (
        build_position(hand="Punch, Doomsday, Kick, Mera")
        .play_card("Doomsday")
        .buy_card("Kick", power=1)
    )
    scenario.play_card("Kick").buy_card("Kick", power=0).end_turn().assert_legal()


def test_a_played_card_must_reach_the_table():
    build_position(hand="Punch").add_action("play", card="Punch").assert_illegal()


def test_nobody_plays_in_anothers_turn():
    scenario = build_position(others=[build_seat(hand="Kick")])
    scenario.add_action("play", "Ben: Kick: hand > play", card="Kick", player=1).assert_illegal(
        "turn-order"
    )


def test_power_is_what_was_given_less_what_was_spent():
    scenario = build_position(hand="Super Strength").play_card("Super Strength")
    scenario.buy_card("Kick", power=2).assert_legal()
    scenario.buy_card("Kick", power=5).assert_illegal("power")


def test_power_expires_at_the_turns_end():
    scenario = build_position(hand="Doomsday").play_card("Doomsday").end_turn().start_turn("Ben")
    scenario.buy_card("Kick").assert_illegal("afford")
    scenario.end_turn().start_turn("Ana").play_card("Punch", power=1).assert_legal()


def test_any_number_of_purchases_may_be_made_while_power_lasts():
    scenario = (
        build_position(lineup="Mera")
        .set_power(11)
        .buy_card("Kick")
        .buy_card("Mera")
        .buy_card("Kick")
        .assert_legal()
    )
    scenario.buy_card("Kick").assert_illegal("afford")


@pytest.mark.parametrize(
    ("card", "zone"), [("Weakness", "weakness"), ("Mera", "main"), ("Bane", "destroyed")]
)
def test_only_the_lineup_kicks_and_the_nemesis_are_for_sale(card, zone):
    scenario = build_position(main="Mera", destroyed="Bane").set_power(9)
    scenario.add_action("buy", f"{card}: {zone} > discard", card=card).assert_illegal(
        "not-for-sale"
    )


def test_a_logged_price_must_be_the_cards_price():
    scenario = build_position().set_power(3)
    scenario.add_action("buy", "gain Kick", card="Kick", price=3).assert_legal()
    scenario.add_action("buy", "gain Kick", card="Kick", price=2).assert_illegal("price")


def test_no_kick_is_sold_from_an_empty_stack():
    build_position(kick="").set_power(3).buy_card("Kick").assert_illegal(
        "not-for-sale", "card-not-there"
    )


@pytest.mark.parametrize("zone", ["hand", "deck", "discard:1"])
def test_a_bought_card_goes_to_its_buyers_discard_pile(zone):
    build_position().set_power(3).buy_card("Kick", to=zone).assert_illegal("gain-destination")


def test_a_gained_card_goes_to_the_discard_pile_for_free():
    scenario = build_position(hand="Cheetah", lineup="Bane").set_power(4)
    scenario.play_card("Cheetah", "gain Bane", power=4).assert_legal()
    scenario.play_card("Cheetah", "Bane: lineup > hand").assert_illegal()


def test_with_nothing_eligible_nothing_is_gained():
    build_position(hand="Cheetah", lineup="Lobo").play_card("Cheetah").assert_legal()


def test_one_nemesis_at_most_is_defeated_in_a_turn():
    scenario = build_position(nemesis="Ra's al Ghul, Sinestro, Parallax").set_power(20)
    scenario = scenario.defeat_nemesis("Ra's al Ghul")
    scenario.defeat_nemesis("Sinestro").assert_illegal("one-nemesis")
    scenario.end_turn().start_turn("Ben").set_power(10).defeat_nemesis("Sinestro").assert_legal()


def test_a_card_does_all_that_it_says():
    build_position(hand="Kid Flash").play_card("Kid Flash").assert_illegal("card-effect")


def test_a_card_does_as_much_as_it_can():
    build_position(hand="Lex Luthor", deck="Punch").play_card(
        "Lex Luthor", "draw Punch"
    ).assert_forced()


@pytest.mark.parametrize("step", ["draw Punch", "gain Kick", "Kick: hand > destroyed"])
def test_no_card_moves_without_a_cause(step):
    build_position(hand="Punch, Kick").play_card("Punch", step).assert_illegal("unexplained-move")


def test_the_discard_pile_is_shuffled_when_a_draw_finds_the_deck_empty():
    scenario = build_position(hand="The Fastest Man Alive", deck="Mera", discard="Kick, Punch")
    scenario = scenario.play_card("The Fastest Man Alive")
    scenario.add_steps("draw Mera", "shuffle Punch, Kick", "draw Punch").assert_legal()
    scenario.add_steps("draw Mera", "shuffle Punch", "draw Punch").assert_illegal("reshuffle")
    scenario.add_steps("draw Mera", "shuffle Punch, Kick, Bane", "draw Punch").assert_illegal(
        "reshuffle"
    )


def test_shuffling_ahead_of_a_long_draw_must_leave_the_old_deck_on_top_in_order():
    scenario = build_position(hand="Lex Luthor", deck="Mera, Bane", discard="2 Kick").play_card(
        "Lex Luthor"
    )
    scenario.add_steps("shuffle Mera, Bane, 2 Kick", "draw Mera, Bane, Kick").assert_legal()
    scenario.add_steps("shuffle 2 Kick, Mera, Bane", "draw 2 Kick, Mera").assert_illegal(
        "reshuffle"
    )


def test_an_emptied_deck_is_not_reshuffled_until_a_card_is_needed():
    scenario = build_position(hand="Kid Flash", deck="Mera", discard="Kick")
    scenario.play_card("Kid Flash", "draw Mera", "shuffle Kick").assert_illegal("reshuffle")


def test_revealing_or_discarding_from_an_empty_deck_reshuffles():
    ben = build_seat(deck="", discard="Punch")
    scenario = build_position(hand="Power Ring, Poison Ivy", deck="", discard="Kick", others=[ben])
    scenario.play_card("Power Ring", "shuffle Kick", power=3).assert_legal()
    scenario.play_card(
        "Poison Ivy", "Ben: shuffle Punch", "Ben: Punch: deck > discard"
    ).assert_forced()


@pytest.mark.parametrize("card", ["Kick", "Weakness"])
def test_a_destroyed_kick_or_weakness_does_not_return_to_its_stack(card):
    scenario = build_position(hand=f"Heat Vision, {card}")
    scenario.play_card("Heat Vision", f"{card}: hand > destroyed").assert_legal()
    scenario.play_card("Heat Vision", f"{card}: hand > {card.lower()}").assert_illegal()


def test_a_card_that_must_be_destroyed_goes_to_the_destroyed_pile():
    scenario = build_position(hand="Sinestro", main="Mera")
    scenario.play_card("Sinestro", "Mera: main > discard").assert_illegal("destroy")


def test_a_turn_ends_with_clean_up_five_cards_and_a_refill():
    scenario = (
        build_position(hand="Doomsday, Mera", deck="6 Punch")
        .play_card("Doomsday")
        .buy_card("Nth Metal")
    )
    scenario.end_turn().assert_forced()
    scenario.end_turn(draw=4).assert_illegal("end-of-turn")
    scenario.end_turn(refill=0).assert_illegal("end-of-turn")
    scenario.end_turn(draw=6).assert_illegal("end-of-turn", "unexplained-move")
    scenario.end_turn(refill=2).assert_illegal("end-of-turn", "unexplained-move")


def test_the_turns_own_cards_join_a_reshuffle_for_the_new_hand():
    build_position(hand="3 Kick", deck="2 Punch").play_card("Kick").end_turn().assert_legal()


def test_lineup_gaps_stay_open_during_the_turn():
    scenario = build_position(main="Mera").set_power(3)
    scenario.buy_card("Nth Metal", "Mera: main > lineup").assert_illegal(
        "end-of-turn", "unexplained-move"
    )


def test_a_lineup_of_five_or_more_gets_nothing():
    scenario = build_position(lineup="6 Suicide Squad").set_power(4).buy_card("Suicide Squad")
    scenario.end_turn(refill=0).assert_legal()
    scenario.end_turn(refill=1).assert_illegal("end-of-turn")
