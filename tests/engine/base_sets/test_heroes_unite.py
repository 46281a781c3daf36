"""Each card of Heroes Unite does what its text says."""

import pytest

import verifier
from tests.engine.base_sets.cases import SetUnderTest, build_play, build_score, build_turn

SET = SetUnderTest(
    "heroes-unite",
    ("Batgirl", "Red Tornado"),
    "Vandal Savage",
    {
        "lineup": "Katana, Talon, Batarang, Manhunter, Starbolt",
        "main": "Brother Blood, Raven, Skeets, Deadshot",
        "destroyed": "nothing",
    },
)
build_appearance = SET.build_appearance
THREE_RINGS = "Green Lantern Power Ring, Blue Lantern Power Ring, Orange Lantern Power Ring"


def build_defense(card, lines="", hand="Punch", **position):
    """Ben avoids Black Lantern Corps with `card`."""
    all_lines = f"play Black Lantern Corps; Ben: defend {card}; {lines}"
    return build_turn(
        card, all_lines, "Black Lantern Corps", ben_hand=f"{card}, {hand}", **position
    )


def iter_recovery_cases(card, power, match):
    """`card` may put a discard of the type of `match` on the deck."""
    yield build_play(card, f"put {match} on deck", ana_discard=match).expect(power, ana_discard="")
    yield build_play(card, "put Punch on deck", ana_discard="Punch").expect_violation()


def iter_top_card_cases(card, match):
    yield build_turn(card, f"use {card}", ana_play=card, ana_deck=match).expect(ana_hand=match)
    lines = f"use {card}; discard Punch"
    yield build_turn(card, lines, ana_play=card, ana_deck="Punch").expect(ana_discard="Punch")


HERO_CASES = [
    build_play("Crimson Whirlwind", "choose discard").expect(2, ana_deck=""),
    build_play("Crimson Whirlwind", "choose keep").expect(ana_discard=""),
    build_play("Daughter of Gotham City", "put 2 Punch in hand", ana_discard="3 Punch").expect(
        1, ana_hand="2 Punch"
    ),
    build_play("Deadman").expect(2),
    build_turn(
        "Deadman",
        "play 2 Kick; buy Deadman; destroy Punch, Weakness",
        "2 Kick, Punch",
        lineup="Deadman",
        ana_discard="Weakness",
    ).expect(destroyed="Punch, Weakness"),
    build_play("Hawkgirl", ana_discard="2 Raven, Talon").expect(3),
    build_play("Hero of the Future", "play Katana", "Katana", "Helmet of Fate").expect(9),
    *iter_recovery_cases("Jason Blood", 3, "Talon"),
    build_play("Katana").expect(1),
    build_defense("Katana").expect(ben_hand="Punch, Kick"),
    build_play(
        "Kyle Rayner", before="Green Lantern Power Ring", ana_discard="Red Lantern Power Ring"
    ).expect(9),
    build_play("Kyle Rayner", "Turn 10: Ben", before=THREE_RINGS).expect_violation("game-end"),
    build_play("Plastic Man", before="Batarang").expect(4),
    build_play(
        "Plastic Man", "choose Legion Flight Ring", ana_discard="Batarang, Legion Flight Ring"
    ).expect(0, ana_hand="Kick"),
    build_play("Plastic Man", "choose Kick", ana_discard="Kick").expect_violation(),
    build_play("Raven").expect(1, ana_hand="Kick"),
    build_play("Saint Walker").expect(0, ana_hand="Kick"),
    build_score("Saint Walker", "2 Raven, Katana", 6),
    build_play("Sonic Siren", "destroy Talon", lineup="Talon").expect(2, lineup="Brother Blood"),
    build_play("Superboy", ana_discard="Kick, Raven").expect(1, ana_hand="Kick"),
    build_play("Warrior Princess", "play Starbolt; gain Talon", "Starbolt").expect(
        5, ana_hand="Talon"
    ),
    build_play("Warrior Princess", "gain Talon").expect_violation("unexplained-move"),
    build_play("Winged Warrior").expect(2),
    build_play("Winged Warrior", "play 2 Katana", "2 Katana").expect(7),
    build_play("Wonder of the Knight", ana_discard="Batarang").expect(0, ana_hand="Batarang, Kick"),
    build_play("World's Mightiest Mortal", "put Raven in Line-Up").expect(
        5, main="Brother Blood, Skeets, Deadshot"
    ),
]
VILLAIN_CASES = [
    build_play("Black Lantern Corps").expect(2, ana_hand="", ben_discard="Weakness"),
    build_defense("Katana").expect(ana_hand="Kick"),
    build_play("Brother Blood").expect(4),
    build_play("Deadshot").expect(1, ben_discard="Kick"),
    build_play("Deadshot", ben_deck="Punch").expect(ben_discard=""),
    *iter_recovery_cases("The Demon Etrigan", 4, "Raven"),
    *iter_recovery_cases("Dr. Sivana", 2, "Kick"),
    build_play("Granny Goodness", "play Katana by Granny Goodness").expect(1),
    build_play("Granny Goodness", "play Katana by Granny Goodness; end").expect(
        lineup=SET.default_piles["lineup"]
    ),
    build_play("Granny Goodness", "play Batarang by Granny Goodness").expect_violation(),
    build_play("Jervis Tetch", "destroy Kick").expect(1, destroyed="Kick"),
    build_play("Jervis Tetch").expect(ana_discard="Kick"),
    build_play("Killer Croc").expect(2),
    build_play("Killer Croc", "play Brother Blood", "Brother Blood").expect(7),
    build_play("Larfleeze", "gain Katana, Manhunter").expect(0, ana_hand="Katana, Manhunter"),
    build_play("Larfleeze", "gain Talon, Starbolt").expect_violation(),
    build_play("Larfleeze").expect(3),
    build_score("Larfleeze", "19 Punch", 2),
    build_play("Manhunter", ana_discard="2 Manhunter").expect(5),
    build_play("Mr. Zsasz").expect(2, ben_discard="Weakness"),
    build_play("Mr. Zsasz", ben_deck="Punch").expect(ben_discard=""),
    build_play("Ocean Master", "destroy Punch", "Punch", "Brother Blood").expect(5),
    build_play("Ocean Master", "destroy Punch", "Punch").expect_violation("unexplained-move"),
    build_play("Parasite", "Ben: put Punch in hand", ben_discard="Punch").expect(
        2, ben_hand="2 Punch"
    ),
    build_play("Red Lantern Corps", "destroy Punch", "Punch").expect(3),
    build_play("Red Lantern Corps").expect(1),
    build_play("Talon").expect(0),
    build_play("Talon", "play Vulnerability", "Vulnerability").expect(2),
]
SUPER_POWER_CASES = [
    *iter_recovery_cases("Canary Cry", 0, "Talon"),
    build_play("Canary Cry").expect(ana_hand="Kick"),
    build_defense("Canary Cry", "Ben: put Talon in hand", ben_discard="Talon").expect(
        ben_hand="Punch, Talon"
    ),
    build_defense("Canary Cry", "Ben: put Amazo in hand", ben_discard="Amazo").expect_violation(),
    build_play("Force Field").expect(ana_hand="Kick"),
    build_play("Force Field", "end").expect(ana_play="Force Field"),
    build_defense("Force Field", ben_play="Force Field").expect(
        ben_discard="Force Field", ben_play=""
    ),
    build_defense("Force Field").expect_violation("defense"),
    build_play("Power of the Green").expect(2),
    build_play("Power of the Green", ana_discard="Oa").expect(3, ana_play="Power of the Green, Oa"),
    build_play("Shazam!").expect(6, main=SET.default_piles["main"]),
    build_play("Starbolt", ana_discard="2 Kick").expect(4),
    build_play("Teleportation").expect(0, ana_hand="Brother Blood"),
    build_play("Whirlwind", "choose discard", "Raven").expect(
        1, ana_discard="Raven", ana_deck="Punch"
    ),
    build_play("Whirlwind", "choose discard", before="Punch").expect_violation(),
]
EQUIPMENT_CASES = [
    build_play("Batarang").expect(2),
    build_play("Blue Lantern Power Ring", "play Katana", "Katana", ana_discard="Raven").expect(4),
    build_score("Blue Lantern Power Ring", "Red Lantern Power Ring, Legion Flight Ring", 5),
    build_play("Green Lantern Power Ring").expect(2),
    build_defense("Green Lantern Power Ring").expect(ben_hand="2 Punch, Kick"),
    build_play("Helmet of Fate").expect(2),
    build_defense("Helmet of Fate", "Ben: discard Punch").expect(ben_hand="Kick"),
    build_play("Indigo Tribe Power Ring", "choose 4", before="Punch, Brother Blood").expect(9),
    build_play("Indigo Tribe Power Ring").expect(0),
    build_play("Legion Flight Ring").expect(0, ana_hand="Kick"),
    build_play("Mind Control Hat", "Ben: discard Kick").expect(0, ana_hand="Kick, Vulnerability"),
    build_play(
        "Mind Control Hat",
        "play Katana, Manhunter by Mind Control Hat",
        before="Jervis Tetch",
        lineup="Katana, Manhunter, Batarang",
    ).expect(3, lineup="Katana, Manhunter, Batarang"),
    build_play("Orange Lantern Power Ring", "gain Batarang").expect(0, ana_hand="Batarang"),
    build_play("Orange Lantern Power Ring").expect(2),
    build_play("Red Lantern Power Ring", "destroy Kick").expect(
        3, ana_deck="Vulnerability, 3 Punch"
    ),
    build_play("Sciencell").expect(2),
    build_score("Sciencell", "2 Killer Croc, Manhunter", 5),
    *iter_recovery_cases("Skeets", 0, "Raven"),
    build_defense("Skeets", "Ben: choose draw").expect(ben_hand="Punch, Kick"),
    build_play("Soultaker Sword", "destroy Punch", "Punch").expect(2, destroyed="Punch"),
    build_play("Star Sapphire Power Ring").expect(ana_hand="Kick, Vulnerability"),
    build_play("Star Sapphire Power Ring", ana_deck="Punch, Vulnerability").expect(ana_hand=""),
    build_play(
        "White Lantern Power Battery",
        "gain Red Lantern Power Ring, Talon",
        lineup="Red Lantern Power Ring, Talon, Legion Flight Ring",
        ana_deck="Punch",
    ).expect(ana_hand="Red Lantern Power Ring", ana_deck="Talon, Punch"),
    build_play("Yellow Lantern Corps Power Ring", "Ben: discard Punch").expect(2, ben_hand="Kick"),
]
LOCATION_CASES = [
    *iter_top_card_cases("Apokolips", "Talon"),
    *iter_top_card_cases("Gotham City", "Batarang"),
    *iter_top_card_cases("Metropolis", "Kick"),
    *iter_top_card_cases("New Genesis", "Raven"),
    build_turn("Oa", "power 0", ana_play="Oa", nemesis="Amazo").expect(ana_hand="Kick"),
    build_turn("Oa", "power 0", ana_play="Oa", nemesis="Graves").expect(ana_hand=""),
]
NEMESIS_CASES = [
    build_play("Vandal Savage").expect(1),
    build_play("Vandal Savage", "Turn 10: Ben; Turn 11: Ana").expect(1, ana_play="Vandal Savage"),
    build_play("Graves", "put Punch on deck", ana_discard="Punch").expect(4, ana_discard=""),
    build_appearance("Graves", "destroy Punch; Ben: destroy Kick").expect(ben_hand="2 Punch, Kick"),
    build_appearance("Graves", "destroy Kick; Ben: destroy Kick").expect(ben_hand="Punch"),
    build_play("H'el", ana_deck="Kick, Punch, Skeets, Raven").expect(ana_deck="Raven"),
    build_appearance("H'el", ana_deck="8 Punch").expect(destroyed="Kick", ben_discard="2 Punch"),
    build_play("Mr. Freeze", "gain Batarang").expect(0, ana_hand="Batarang"),
    build_play("Mr. Freeze").expect(3),
    build_appearance("Mr. Freeze", ben_discard="Skeets").expect(
        destroyed="Batarang", ben_discard=""
    ),
    build_play("Amazo").expect(3),
    build_play(
        "Amazo", "play Katana, Brother Blood by Amazo", before="Katana, Brother Blood"
    ).expect(10),
    build_play("Amazo", "play 2 Katana by Amazo", before="2 Katana").expect_violation(),
    build_appearance("Amazo", "pass Vulnerability, Kick; Ben: pass Punch, Kick").expect(
        ben_hand="Vulnerability, Kick"
    ),
    build_play("Arkillo", ana_discard="Skeets, Batarang, Kick").expect(2, ana_discard="Kick"),
    build_appearance("Arkillo", ben_hand="Skeets").expect(
        ana_discard="Vandal Savage", ben_discard="3 Weakness"
    ),
    build_play("Helspont", "put Katana, Raven in hand", ana_discard="Katana, Raven").expect(0),
    build_play(
        "Helspont", "put Katana, Kick in hand", ana_discard="Katana, Kick"
    ).expect_violation(),
    build_play("Helspont").expect(3),
    build_appearance("Helspont", ana_play="Oa").expect(ana_play="", ben_hand=""),
    build_play("Black Adam", "play Kick", "Kick", "2 Punch, Weakness").expect(10),
    build_appearance("Black Adam", ben_discard="Raven").expect(destroyed="Raven"),
    build_play("Hector Hammond", "put 2 Kick in hand", ana_discard="3 Kick").expect(0),
    build_play("Hector Hammond").expect(3),
    build_appearance("Hector Hammond").expect(
        ana_discard="Vandal Savage, Raven", ben_discard="Brother Blood, 2 Weakness"
    ),
    build_play("Mongul", "destroy Vulnerability").expect(2, ana_hand="Kick"),
    build_appearance("Mongul").expect(ben_hand=""),
    build_appearance(
        "Mongul", "Ben: discard Red Lantern Power Ring", ben_hand="Red Lantern Power Ring, Kick"
    ).expect(ben_hand="Kick"),
    build_play("Nekron", "destroy 2 Punch", ana_discard="2 Punch").expect(
        ana_hand="Kick, Vulnerability"
    ),
    build_appearance("Nekron", "destroy Punch; Ben: destroy Kick").expect(destroyed="Punch, Kick"),
    build_play("Trigon", "put Raven in hand").expect(main="Skeets, Deadshot, Brother Blood"),
    build_appearance("Trigon").expect(destroyed="2 Kick"),
]
CHARACTER_CASES = [
    build_turn("Batgirl", "use Batgirl", "Punch", ana="Batgirl").expect(ana_hand="Kick"),
    build_turn(
        "Black Canary", "play 2 Manhunter, Talon", "2 Manhunter, Talon", ana="Black Canary"
    ).expect(4),
    build_turn("Booster Gold", "play Katana", "Katana", ana="Booster Gold").expect(2),
    build_defense("Katana", ben="Booster Gold").expect(ben_hand="2 Punch, Kick"),
    build_turn("Hawkman", "play 2 Katana", "2 Katana", ana="Hawkman").expect(4),
    build_turn("Nightwing", "play 3 Batarang", "3 Batarang", ana="Nightwing").expect(
        7, ana_hand="Kick"
    ),
    build_turn(
        "Red Tornado",
        "use Red Tornado",
        ana="Red Tornado",
        ana_discard="Punch, Kick, Raven, Talon",
    ).expect(2),
    build_turn(
        "Red Tornado",
        "use Red Tornado",
        ana="Red Tornado",
        ana_discard="Punch, Kick, Raven, Weakness",
    ).expect_violation(),
    build_turn(
        "Shazam!",
        "play 2 Kick; use Shazam!; gain Brother Blood on deck",
        "2 Kick",
        ana="Shazam!",
        ana_deck="Punch",
    ).expect(0, ana_deck="Brother Blood, Punch"),
    build_turn("Starfire", "use Starfire", ana="Starfire", lineup="Raven").expect(ana_hand="Kick"),
    build_turn("Starfire", "use Starfire", ana="Starfire").expect_violation(),
]
CASES = [
    *HERO_CASES, *VILLAIN_CASES, *SUPER_POWER_CASES, *EQUIPMENT_CASES, *LOCATION_CASES,
    *NEMESIS_CASES, *CHARACTER_CASES,
]  # fmt: skip


@pytest.mark.parametrize("case", CASES, ids=str)
def test_a_card_does_what_its_text_says(case):
    SET.check_case(case)


def test_every_card_has_a_case():
    assert SET.list_untested_cards(CASES) == []


def test_kyle_rayner_wins_with_the_lower_score():
    piles = {"ana_deck": "nothing", "ben_hand": "Trigon, Nekron", "ben_deck": "nothing"}
    case = build_play("Kyle Rayner", "Result: Ana 11, Ben 12", before=THREE_RINGS, **piles)
    (game,) = verifier.audit_data(SET.format_log(case)).games
    assert (game.verdict, game.placings) == ("legal", [1, 2])
