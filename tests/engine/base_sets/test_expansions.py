"""Cards of the base sets beside those of the expansions."""

import pytest

import verifier
from tests.engine.base_sets.test_setups import list_violations

ATLANTIS_ATTACKS_LOG = """\
Sets: forever-evil, crisis-1
Mode: crisis
Player: Ana as Bane
Position: turn 9
Face down: Ana
Crisis: Atlantis Attacks, 2 ?
Line-Up: nothing
Ana's hand: {cards}
Ana's deck: 5 Punch
Turn 9: Ana
refill Vibe
beat Atlantis Attacks
discard {cards}
"""

UNKNOWN_DEFENSE_LOG = """\
Sets: heroes-unite, jld-expansion
Options: cursed-weakness
Detail: full
Player: Ana as Starfire
Player: Ben as Batgirl
Position: turn 9
Ana's hand: Cursed Weakness, Hero of the Future, Punch
Turn 9: Ana
play Cursed Weakness
move Cursed Weakness from hand to play
power 0
play Hero of the Future
move Hero of the Future from hand to play
play Punch
move Punch from hand to play
power {power}
"""

REPLAYED_MATRIX_LOG = """\
Sets: forever-evil, crisis-1
Detail: full
Player: Ana as Bane
Player: Ben as Bizarro
Position: turn 9
Line-Up: 2 Vibe, 2 Steel, Grid
Ana's hand: Firestorm Matrix, Magic
Ana's deck: 2 Kick, 5 Punch
Turn 9: Ana
play Firestorm Matrix
move Firestorm Matrix from hand to play
play Kick by Firestorm Matrix
move Kick from deck to play
play Magic
move Magic from hand to play
play Firestorm Matrix by Magic
play Kick by Firestorm Matrix
move Kick from deck to play
move Firestorm Matrix from play to destroyed
end
move {cards} from play to discard
move 5 Punch from deck to hand
Turn 10: Ben
"""

ATROCITUS_LOG = """\
Sets: forever-evil, base
Player: Ana as Bane
Player: Ben as Bizarro
Position: turn 9
Nemesis: The Flash, Atrocitus, Parallax
Ana's hand: Firestorm
Ana's deck: Kick, 12 Punch
Ben's deck: 12 Punch
Turn 9: Ana
play Firestorm
put Kick under Character from deck
Judge: power 8
defeat The Flash
nemesis Atrocitus
Turn 10: Ben
Judge: power 10
defeat Atrocitus
Turn 11: Ana
"""

OA_LOG = """\
Sets: heroes-unite, jld-expansion
Mode: team
Card: Giovanni Zatara, draws 0
Player: Ana as Nightwing
Player: Ben as Klarion
Player: Cy as Batgirl
Player: Dee as Enchantress
Position: turn 9
Face down: Ana
Nemesis: Graves
Super Hero stack: {card}
Ana's play: Oa
Ana's hand: Punch
Ana's deck: Kick, 5 Punch
Turn 9: Ana
play Punch, Kick
"""


@pytest.mark.parametrize(
    ("cards", "is_legal"),
    [
        ("Element Woman, Vibe, Kick", True),
        ("Vibe, Element Woman, Kick", True),
        ("Element Woman, Vibe, Steel", False),
        ("Element Woman, Kick", False),
    ],
)
def test_element_woman_is_one_card_of_any_missing_type(cards, is_legal):
    assert (list_violations(ATLANTIS_ATTACKS_LOG.format(cards=cards)) == []) == is_legal


@pytest.mark.parametrize(("power", "expected"), [(3, []), (5, []), (30, ["power"])])
def test_a_later_power_claim_decides_whether_an_unknown_card_was_a_defense(power, expected):
    assert list_violations(UNKNOWN_DEFENSE_LOG.format(power=power)) == expected


@pytest.mark.parametrize(
    ("discarded_cards", "expected"),
    [("Magic, Kick", []), ("Magic, 2 Kick", []), ("Magic", ["end-of-turn"])],
)
def test_either_magic_or_its_own_text_may_destroy_firestorm_matrix(discarded_cards, expected):
    assert list_violations(REPLAYED_MATRIX_LOG.format(cards=discarded_cards)) == expected


def test_atrocitus_does_not_return_the_cards_of_firestorm():
    verifier.assert_legal(ATROCITUS_LOG, strict=True)


@pytest.mark.parametrize("top_hero", ["Avatar of the Rot", "Giovanni Zatara"])
def test_oa_may_look_at_either_nemesis_stack_of_a_team_game(top_hero):
    violations = list_violations(OA_LOG.format(card=top_hero))
    assert violations == ([] if top_hero == "Avatar of the Rot" else ["card-not-there"])
