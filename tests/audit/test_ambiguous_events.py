"""An observation that matches two effects is assigned to the one that makes the game legal."""

import verifier

DUPLICATE_GAIN_LOG = """\
Player: Ana as Aquaman
Player: Ben as Batman
Line-Up: Power Ring, Green Arrow's Bow, Power Ring, Batmobile, Mera
Position: turn 30
Main deck: Lobo, Starro, Bane, Robin, Nth Metal
Nemesis: Black Manta
Ana's hand: Dark Knight, 3 Kid Flash, Punch
Ana's deck: 5 Punch
Turn 30: Ana
play Dark Knight
gain Power Ring
gain Green Arrow's Bow, Power Ring, Batmobile on deck
play Kid Flash, Batmobile, Kid Flash, Power Ring
reveal Green Arrow's Bow from deck
"""
PARTNER_DEFENSE_LOG = """\
Mode: partners
Player: Ana as Superman
Player: Ben as Aquaman
Player: Cy as Green Lantern
Player: Dee as Cyborg
Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
Position: turn 29
Main deck: Lobo, Starro
Nemesis: Ra's al Ghul, Deathstroke, Black Manta
Ana's hand: 2 Super Strength
Ana's deck: Bulletproof, 5 Punch
Ben's hand: 5 Punch
Cy's hand: 4 Punch, Kick
Dee's hand: 5 Punch
Turn 29: Ana
play 2 Super Strength
defeat Ra's al Ghul
nemesis Deathstroke
defend Bulletproof for Cy
destroy Bulletproof from discard
Turn 30: Ben
play Punch
Turn 31: Cy
play Kick
Turn 32: Dee
play Punch
Turn 33: Ana
play 2 Punch
Turn 34: Ben
Turn 35: Cy
Turn 36: Dee
Turn 37: Ana
play 2 Super Strength
"""
TWO_PATROL_ATTACKS_LOG = """\
Mode: on-patrol
Player: Ana as Superman
Player: Ben as Aquaman
Line-Up: Catwoman, Cheetah, Mera, Robin, Nth Metal
Position: turn 30
Main deck: Poison Ivy, Harley Quinn, Lobo, Starro
Nemesis: Black Manta
Ana's hand: Super Strength, 4 Punch
Ana's deck: Punch, 5 Vulnerability
Turn 30: Ana
play Super Strength, 2 Punch
buy Catwoman, Cheetah
refill Poison Ivy, Harley Quinn
discard Punch from deck
put Punch on deck
buy Nth Metal
"""
BORROWED_UNKNOWN_CARD_LOG = """\
Sets: base, jld-expansion
Player: Ana as Superman
Player: Ben as Aquaman
Player: Cy as Cyborg
Line-Up: Catwoman, Cheetah, Mera, Robin, Nth Metal
Position: turn 30
Nemesis: Black Manta
Ana's hand: Starro, 4 Punch
Ana's deck: 5 Punch
Ben's deck: Lepsid Esruc, 4 Punch
Cy's deck: 5 ?
Cy's unseen: Kid Flash, 4 Punch
Turn 30: Ana
play Starro
Ben: discard Lepsid Esruc from deck
play Lepsid Esruc by Starro from Ben
Cy: discard Kid Flash from deck
play Kid Flash by Starro from Cy
"""


def get_finding_messages(text):
    (game,) = verifier.audit_data(text).games
    return [finding.message for finding in game.findings]


def test_the_second_of_two_copies_may_be_the_one_put_on_the_deck():
    assert get_finding_messages(DUPLICATE_GAIN_LOG) == []


def test_an_optional_destroy_may_leave_the_observation_to_a_compulsory_one():
    # Had the Defense destroyed itself, Deathstroke would have cost Ana a Super Strength.
    assert get_finding_messages(PARTNER_DEFENSE_LOG) == []


def test_a_card_that_one_attack_discards_may_be_put_back_by_the_next():
    assert get_finding_messages(TWO_PATROL_ATTACKS_LOG) == []


def test_a_borrowed_card_of_unknown_text_does_not_consume_its_owners_observations():
    (game,) = verifier.audit_data(BORROWED_UNKNOWN_CARD_LOG).games
    assert [finding.rule for finding in game.findings] == ["unknown-card"]


def test_a_bought_card_may_go_on_the_deck_after_the_refill_that_follows():
    headers = TWO_PATROL_ATTACKS_LOG.partition("play Super")[0]
    turn = "play Aquaman's Trident, Punch\nbuy Mera\nrefill Poison Ivy\n"
    turn += "discard Punch from deck\nput Mera on deck\nend\n"
    assert get_finding_messages(headers.replace("Super Strength", "Aquaman's Trident") + turn) == []


def test_an_omitted_discard_of_an_unseen_card_leaves_the_next_list_to_a_later_effect():
    # Black Manta offers the choice only if the card from the deck costs 1 or more.
    text = """\
Player: Ana as Flash
Player: Ben as Aquaman
Position: turn 12
Nemesis: Ra's al Ghul, Black Manta, ?
Ana's hand: 4 Kick
Ana's deck: 6 Vulnerability
Ben's hand: 2 Punch
Ben's deck: 3 ?
Turn 12: Ana; play 4 Kick; defeat Ra's al Ghul; nemesis Black Manta
Ben: choose discard; Ben: discard 2 Punch
"""
    assert get_finding_messages(text) == []


def test_an_attack_ends_a_log_whose_last_refill_is_omitted():
    text = """\
Sets: base, crisis-1
Mode: crisis
Player: Ana as Robin
Player: Ben as Animal Man
Position: turn 4
Line-Up: Mera, Catwoman
Crisis: Arkham Breakout, ?
Nemesis: Deathstroke, Crisis Anti-Monitor
Turn 4: Ana; play 2 Punch; attack Scarecrow; Ben: gain Weakness
"""
    (game,) = verifier.audit_data(text).games
    assert game.verdict == "legal", game.findings
