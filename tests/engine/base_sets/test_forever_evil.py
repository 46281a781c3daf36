"""Each card of Forever Evil does what its text says."""

import pytest

from tests.engine.base_sets.cases import SetUnderTest, build_play, build_score, build_turn

SET = SetUnderTest(
    "forever-evil",
    ("Deathstroke", "Black Adam"),
    "The Flash",
    {
        "lineup": "Vibe, Grid, Giant Growth, Mallet, Cosmic Staff",
        "main": "Johnny Quick, Giganta, Stargirl, Broadsword",
        "destroyed": "nothing",
    },
)
build_appearance = SET.build_appearance


def build_defense(card, lines="", hand="Punch", **position):
    """Ben avoids Constructs of Fear with `card`."""
    all_lines = f"play Constructs of Fear; Ben: defend {card}; {lines}"
    return build_turn(card, all_lines, "Constructs of Fear", ben_hand=f"{card}, {hand}", **position)


def iter_destroy_for_power_cases(card, match, cost):
    yield build_play(card, f"destroy {match}", match).expect(cost)
    yield build_play(card, "destroy Punch", ana_discard="Punch").expect(0)
    yield build_play(card, hand=match).expect(2)


def iter_destroy_for_vp_cases(card, allowed, forbidden):
    yield build_play(card, f"destroy {allowed}; gain 1 VP", allowed).expect(0)
    yield build_play(card, "destroy Punch; gain 1 VP", "Punch").expect_violation()
    yield build_play(card, f"destroy {forbidden}", forbidden).expect_violation()


def iter_destroyed_pile_cases(card, lineup_card, other):
    yield build_play(card, f"destroy {lineup_card}", destroyed=f"2 {other}, Punch").expect(2)
    yield build_play(card, destroyed=f"2 {other}").expect(1)


def iter_destroyed_play_cases(card, other, power, declined_power, weakness_count):
    lines = f"play {other} by {card}"
    main_deck = f"Despero, {other}"
    yield build_play(card, lines, destroyed=other, main="Despero").expect(power, main=main_deck)
    yield build_play(card, destroyed=other).expect(declined_power)
    yield build_appearance(card, ben_hand="Punch").expect(ben_discard=f"{weakness_count} Weakness")
    yield build_appearance(card, f"Ben: destroy {other}", ben_hand=other).expect(ben_discard="")


def iter_location_cases(card, match, power):
    yield build_turn(card, f"play {match}, Punch", f"{match}, Punch", ana_play=card).expect(
        power + 2
    )


def iter_top_card_cases(card, match):
    lines = f"use {card}; reveal {match}; gain 1 VP"
    yield build_turn(card, lines, ana_play=card, ana_deck=match).expect(destroyed=match)
    yield build_turn(card, f"use {card}", ana_play=card).expect(destroyed="")
    yield build_turn(card, f"use {card}; use {card}", ana_play=card).expect_violation()


HERO_CASES = [
    *iter_destroy_for_power_cases("Amanda Waller", "Giganta", 4),
    build_play("Catwoman", "steal 1 VP from Ben", tokens="Ben 2").expect(1),
    build_play("Catwoman", "gain 1 VP").expect_violation(),
    build_play("Commissioner Gordon").expect(1),
    build_defense("Commissioner Gordon", "Ben: gain 1 VP").expect(ben_hand="Punch"),
    build_play("Dr. Light", ben_play="Earth-3").expect(ana_hand="Kick", ben_discard="Earth-3"),
    build_play("Element Woman", ana_play="Belle Reve, Central City, Happy Harbor").expect(5),
    build_play("Superwoman", "destroy Element Woman", lineup="Element Woman").expect_violation(),
    build_play("Firestorm", ana_under="Power Girl").expect(5, ana_under="Power Girl, Kick"),
    build_score("Firestorm", "nothing", 2, ana_under="Power Girl"),
    build_play("Pandora", main="Giganta, Vibe", lineup="Vibe, Grid, Ultraman").expect(3),
    build_play("Phantom Stranger", "destroy Punch, Kick", "Punch", ana_discard="Kick").expect(0),
    build_play("Phantom Stranger", "destroy Punch, Kick", "Punch, Kick").expect_violation(),
    build_score("Phantom Stranger", "3 Punch, Kick", 8),
    build_score("Phantom Stranger", "11 Punch", 0),
    build_play("Power Girl").expect(3),
    build_play("Stargirl").expect(2),
    build_defense("Stargirl", destroyed="Punch, Steel", main="Despero").expect(
        ben_hand="Punch, Kick", main="Despero, Steel"
    ),
    *iter_destroy_for_vp_cases("Steel", "Kick", "Vibe"),
    build_turn(
        "Steve Trevor", "play Atomica; destroy Steve Trevor; discard Kick", "Atomica, Steve Trevor"
    ).expect(ana_hand="Vulnerability"),
    build_play("Vibe", "put Kick on deck", ana_discard="Kick").expect(1, ana_discard=""),
    build_play("Vibe", "put Pandora on deck", ana_discard="Pandora").expect_violation(),
]
VILLAIN_CASES = [
    *iter_destroy_for_vp_cases("Atomica", "Kick", "Grid"),
    *iter_destroy_for_power_cases("The Blight", "Kick", 3),
    build_play("Deathstorm", "destroy Punch", "Punch").expect(0),
    build_score("Deathstorm", "22 Punch", 7),
    build_score("Deathstorm", "5 Punch", 10),
    build_play("Despero").expect(ana_hand="Kick, Vulnerability", ben_hand="Punch"),
    build_turn(
        "Emperor Penguin",
        "play Owlman, Superwoman; destroy Emperor Penguin; gain 2 VP",
        "Owlman, Superwoman",
        lineup="Emperor Penguin",
    ).expect(1),
    build_play("Giganta", ana_discard="Stargirl").expect(4),
    build_play("Giganta", ana_discard="Kick").expect(2),
    build_play("Grid", "put Mallet on deck", ana_discard="Mallet").expect(1, ana_discard=""),
    build_play("Johnny Quick").expect(0, ana_hand="Kick"),
    build_play("Man-Bat").expect(2),
    build_defense("Man-Bat", "Ben: steal 1 VP from Ana", tokens="Ana 1").expect(ben_hand="Punch"),
    build_defense("Man-Bat", "Ben: gain 1 VP").expect_violation(),
    *iter_destroyed_pile_cases("Owlman", "Mallet", "Cold Gun"),
    *iter_destroyed_pile_cases("Power Ring", "Vibe", "Steel"),
    *iter_destroyed_pile_cases("Superwoman", "Grid", "Atomica"),
    *iter_destroyed_pile_cases("Ultraman", "Giant Growth", "Kick"),
    build_play("Royal Flush Gang", "discard Kick, Vulnerability").expect(
        ana_discard="Kick, Vulnerability"
    ),
    build_play("Royal Flush Gang", "gain 2 VP", before="Royal Flush Gang").expect(ana_hand=""),
    build_play("Royal Flush Gang", "gain 3 VP", before="Royal Flush Gang").expect_violation(),
]
SUPER_POWER_CASES = [
    build_play("Bizarro Power").expect(4, ana_discard="Weakness", ben_discard="Weakness"),
    build_play("Constructs of Fear").expect(3, ben_hand=""),
    *iter_destroy_for_vp_cases("Expert Marksman", "Vibe", "Kick"),
    build_play("Giant Growth").expect(2),
    build_play("Insanity", "pass Steel; Ben: pass Kick", "Steel").expect(
        ana_hand="Kick", ben_hand="Punch, Steel"
    ),
    build_play("Insanity", hand="Steel", before="Punch").expect(ana_hand="Steel"),
    build_defense("Insanity", "Ben: pass Punch to Ana").expect(ana_hand="Punch"),
    build_play("Invulnerable").expect(1),
    build_defense("Invulnerable").expect(ben_hand="Punch", ben_discard="Invulnerable"),
    build_defense("Invulnerable", "Ben: destroy Vulnerability", "Vulnerability").expect(
        ben_hand="Invulnerable"
    ),
    build_play("Power Drain", "Ben: discard Kick").expect(2, ben_hand="Punch"),
    *iter_destroy_for_power_cases("Super Intellect", "Cosmic Staff", 5),
    build_play("Transmutation", "destroy Kick; gain 1 VP; gain Grid", "Kick").expect(0),
    build_play("Transmutation", "destroy Kick; gain Mallet", "Kick").expect_violation(),
    build_play("Ultra Strength").expect(3, ana_hand="Kick, Vulnerability"),
    build_turn(
        "Word of Power",
        "play 2 Kick, Steel; destroy Word of Power; defeat The Flash",
        "2 Kick, Steel, Word of Power",
        nemesis="The Flash, Batman",
    ).expect(0),
]
EQUIPMENT_CASES = [
    build_play("Broadsword", ben_discard="Punch, Kick, Mallet").expect(2, destroyed="Kick"),
    build_play("Broadsword", "gain 2 VP", ben_discard="Emperor Penguin").expect(2),
    build_play("Cold Gun", "freeze Vibe; buy Grid", before="Punch").expect(0),
    build_play("Cold Gun", "freeze Vibe; Turn 10: Ben; play Kick; buy Vibe").expect_violation(
        "not-for-sale"
    ),
    build_play("Cold Gun", "freeze Vibe; Turn 10: Ben; Turn 11: Ana; play Kick; buy Vibe").expect(
        0
    ),
    build_play("Cosmic Staff").expect(2),
    build_defense("Cosmic Staff").expect(ben_discard="Cosmic Staff, Broadsword"),
    build_play("Firestorm Matrix").expect(2, ana_play="Firestorm Matrix, Kick"),
    build_play(
        "Firestorm Matrix",
        "destroy Firestorm Matrix; Turn 10: Ben; Turn 11: Ana; play Kick by Firestorm Matrix",
    ).expect(2, ana_play="Kick"),
    build_play(
        "Firestorm Matrix", "destroy Firestorm Matrix", ana_deck="Ultra Strength"
    ).expect_violation("unexplained-move"),
    build_play("Mallet", "choose draw").expect(ana_hand="Kick"),
    build_play("Mallet", "reveal Kick; pass Kick to Ben").expect(ben_discard="Kick"),
    build_play("Man-Bat Serum", tokens="Ana 4").expect(4),
    build_play("Man-Bat Serum", "end", tokens="Ana 4").expect(destroyed=""),
    build_play("Man-Bat Serum", "end", tokens="Ana 5").expect(destroyed="Man-Bat Serum"),
    build_play("Pandora's Box").expect(main="Stargirl, Broadsword"),
    build_play("Power Armor").expect(3),
    build_defense("Power Armor", "Ben: destroy Punch").expect(ben_hand="Power Armor"),
    *iter_destroy_for_power_cases("Secret Society Communicator", "Pandora", 7),
    *iter_destroy_for_vp_cases("Sledgehammer", "Kick", "Mallet"),
    build_turn(
        "Venom Injector", "play Steel; destroy Venom Injector", "Steel, Venom Injector"
    ).expect(2),
]
LOCATION_CASES = [
    *iter_location_cases("Belle Reve", "Man-Bat", 2),
    *iter_location_cases("Central City", "Giant Growth", 2),
    build_turn("Central City", "play Kick", "Kick", ana_play="Central City").expect(2),
    *iter_location_cases("Happy Harbor", "Power Girl", 3),
    *iter_location_cases("S.T.A.R. Labs", "Power Armor", 3),
    *iter_top_card_cases("Blackgate Prison", "Weakness"),
    *iter_top_card_cases("Earth-3", "Punch"),
]
NEMESIS_CASES = [
    build_play("The Flash", "discard Kick").expect(ana_hand="Vulnerability, Punch"),
    build_play("Green Arrow", "Turn 10: Ben; Turn 11: Ana; play 2 Punch").expect(4),
    build_appearance("Green Arrow").expect(ben_hand="Kick", ben_discard="Punch, Weakness"),
    build_play("Swamp Thing", ana_play="Earth-3", ben_play="Belle Reve").expect(4),
    build_appearance("Swamp Thing", ben_play="Earth-3").expect(
        ana_discard="The Flash, Weakness", ben_discard="Earth-3"
    ),
    build_play("Constantine", "draw Punch; destroy Kick; gain 1 VP").expect(
        ana_hand="Punch", ana_deck="Vulnerability, 2 Punch"
    ),
    build_appearance("Constantine", "Ben: lose 2 VP", tokens="Ben 2").expect(
        ana_discard="The Flash, Weakness", ben_discard=""
    ),
    build_play("Cyborg", "play Power Armor", "Power Armor", "Kick").expect(9),
    build_appearance("Cyborg", ben_hand="Kick, Mallet").expect(ben_discard="Kick, Mallet"),
    build_appearance("Cyborg", ben_hand="Punch").expect(ben_discard="Weakness"),
    build_play("Aquaman", "put 2 Kick on deck", ana_discard="3 Kick").expect(0, ana_discard="Kick"),
    build_play("Aquaman").expect(3),
    build_appearance("Aquaman", ben_discard="5 Punch, Kick").expect(
        ana_discard="The Flash, Weakness", ben_discard="Punch, Kick"
    ),
    *iter_destroyed_play_cases("Batman", "Cold Gun", 1, 3, 1),
    build_play("Batman", "play Power Armor by Batman", destroyed="Power Armor").expect_violation(),
    *iter_destroyed_play_cases("Green Lantern", "Power Girl", 3, 3, 1),
    *iter_destroyed_play_cases("Wonder Woman", "Man-Bat", 2, 3, 1),
    *iter_destroyed_play_cases("Superman", "Giant Growth", 2, 4, 2),
    build_play("Martian Manhunter", "play Man-Bat", "Man-Bat", "Power Girl").expect(11),
    build_appearance("Martian Manhunter", ben_hand="Vibe, Grid").expect(ben_discard="Vibe, Grid"),
    build_play("Shazam!", "destroy Stargirl", main="Power Girl, Stargirl, Vibe").expect(
        5, ana_play="Shazam!, Power Girl"
    ),
    build_appearance("Shazam!", ben_hand="Kick, Pandora").expect(ben_hand="Kick", ben_discard=""),
]
CHARACTER_CASES = [
    build_turn("Bizarro", "play Steel; destroy Punch", "Steel, Punch", ana="Bizarro").expect(
        ana_discard="Weakness"
    ),
    build_turn("Bizarro", "use Bizarro", ana="Bizarro", ana_discard="2 Weakness").expect(
        ana_hand="Kick", ana_discard=""
    ),
    build_turn("Bizarro", "use Bizarro", ana="Bizarro", ana_discard="Weakness").expect_violation(),
    build_appearance("Superman", ben="Bizarro").expect(ben_discard="Weakness"),
    build_turn(
        "Lex Luthor", "play Kick; buy Vibe; end", "Kick", ana="Lex Luthor", ana_deck="7 Punch"
    ).expect(ana_hand="6 Punch"),
    build_turn(
        "Deathstroke", "play Steel; destroy Punch", "Steel, Punch", ana="Deathstroke"
    ).expect(1),
    build_turn(
        "Harley Quinn", "play Constructs of Fear", "Constructs of Fear", ben="Harley Quinn"
    ).expect(ben_hand="Kick"),
    build_turn(
        "Harley Quinn", "play Mallet; pass Kick to Ben", "Mallet", ana="Harley Quinn"
    ).expect(ana_hand="Vulnerability"),
    build_turn("Sinestro", "play 2 Power Drain; gain 2 VP", "2 Power Drain", ana="Sinestro").expect(
        ana_hand="Kick"
    ),
    build_defense("Stargirl", "gain 1 VP", ana="Sinestro").expect_violation(),
    build_turn(
        "Black Manta",
        "play Kick; buy Vibe; put Vibe under deck",
        "Kick",
        ana="Black Manta",
        ana_deck="Punch",
    ).expect(ana_deck="Punch, Vibe"),
    build_turn(
        "Black Manta",
        "play Power Girl; buy Kick; put Kick under deck",
        "Power Girl",
        ana="Black Manta",
    ).expect_violation("gain-destination"),
    build_turn("Black Adam", "play Kick; destroy Kick; gain 1 VP", "Kick", ana="Black Adam").expect(
        2, ana_hand="Kick"
    ),
    build_turn("Bane", "play Kick; use Bane", "Kick", ana="Bane").expect(4, destroyed="Kick"),
    build_turn("Bane", "play Punch, Kick; use Bane", "Punch, Kick", ana="Bane").expect_violation(),
    build_turn("The Joker", "play Man-Bat; use The Joker", "Man-Bat", ana="The Joker").expect(
        2, destroyed="Man-Bat", ana_hand="Kick", ben_discard="Weakness"
    ),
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


@pytest.mark.parametrize("location", ["Earth-3", "Blackgate Prison"])
def test_dr_light_may_have_discarded_either_location_if_the_log_omits_it(location):
    lines = f"Turn 10: Ben; use {location}; reveal Kick from deck"
    SET.check_case(build_play("Dr. Light", lines, ben_play="Earth-3, Blackgate Prison"))
