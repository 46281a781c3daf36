"""The Impossible Mode Super-Villains in typed table logs: turned up, in force and defeated."""

import pytest

from tests.engine.crisis.typed_turns import (
    FINAL_NEMESIS,
    audit_text,
    build_case,
    build_post_defeat_case,
)

SOLO = "Ana as Batman (Crisis)"


def build_appearance_case(nemesis, lines, **headers):
    """Build a test case in which `nemesis` turns up with a Crisis that has no immediate effect."""
    reveal_lines = f"refill Kid Flash; crisis Collapsing Parallel Worlds; nemesis {nemesis}"
    return build_post_defeat_case(f"{reveal_lines}; {lines}".removesuffix("; "), **headers)


def build_nemesis_case(nemesis, lines, **headers):
    """Build a test case of one turn with `nemesis` on top and its Crisis beaten."""
    stack = (
        {"nemesis": FINAL_NEMESIS}
        if nemesis == FINAL_NEMESIS
        else {"nemesis": f"{nemesis}, {FINAL_NEMESIS}", "crisis": "?"}
    )
    return build_case(lines, stack | {"beaten": "yes"} | headers)


LEGAL = [
    build_appearance_case("Atrocitus", "Ben: defend Blue Beetle; Turn 10: Ben; play 4 Punch"),
    build_appearance_case(
        "Black Manta", "Ben: put Batmobile, Power Ring in Line-Up; Ana: put nothing in Line-Up"
    ),
    build_appearance_case("Darkseid", "Ana: put 2 Kick in Line-Up; Ben: defend Super Speed"),
    build_appearance_case("Sinestro", "Turn 10: Ben; play 5 Punch"),
    build_appearance_case(
        "Brainiac", "Ben: discard Kick; Ben: destroy Bane, Lobo, Flight; Ana: discard Punch"
    ),
    build_appearance_case("Brainiac", "Ana: discard Punch; Ben: discard Kick"),
    build_appearance_case("Brainiac", "Ben: discard Catwoman; Ana: discard Punch; destroy 2 ?"),
    build_appearance_case("Captain Cold", "Ben: defend Blue Beetle"),
    build_appearance_case(
        "Deathstroke", "Ana: destroy nothing; Ben: destroy Batmobile, Kick, Mera"
    ),
    build_appearance_case(
        "Hades",
        "refill Flight, Bane; Ben: gain 2 Weakness; refill Lobo, Cheetah; Ana: gain 2 Weakness",
    ),
    build_appearance_case(
        "Hades", "refill Flight, Bane, Lobo, Starro; Ben: gain 4 Weakness; Ana: gain 7 Weakness"
    ),
    build_appearance_case(
        "Hades",
        "Ana: refill Lobo, Starro; Ana: gain 7 Weakness; Ben: refill Flight, Bane; "
        "Ben: gain 2 Weakness",
    ),
    build_appearance_case("Hades", "Ben: gain 3 Weakness; Ana: gain 2 Weakness"),
    build_appearance_case("Hades", "Turn 10: Ben; play Punch"),
    build_appearance_case("The Joker", "Ben: pass Punch, Kick; Ana: pass Mera"),
    build_appearance_case("The Joker", "Ana: pass 5 Punch; Ben: pass Punch; Ben: pass Kick"),
    build_appearance_case("The Joker", "Ben: pass 2 ?; Turn 10: Ben; play 3 Punch"),
    build_appearance_case("The Joker", "Turn 10: Ben; play 4 Punch"),
    build_appearance_case("Lex Luthor", "Ben: gain 3 Weakness; Ana: gain nothing"),
    build_appearance_case("Lex Luthor", "Ben: reveal Lobo; Ben: gain 2 Weakness"),
    build_appearance_case("Lex Luthor", "Turn 10: Ben; play Man of Steel"),
    build_appearance_case(
        "Parallax", "Ben: discard 3 Punch, Kick; Ana: discard nothing; Turn 10: Ben; play Bane"
    ),
    build_nemesis_case("Ra's al Ghul", "play Punch; refill Bane, Lobo"),
    build_nemesis_case("Ra's al Ghul", "play Punch; end; surge Bane; refill Lobo"),
    build_nemesis_case("Ra's al Ghul", "refill Bane; Turn 10: Ben; play 3 Punch; buy Poison Ivy"),
    build_nemesis_case("Sinestro", "play 3 Super Strength, Doomsday; defeat Sinestro for 19"),
    build_nemesis_case(
        "Captain Cold",
        "play 2 Super Strength; defeat Captain Cold; Ben: discard Punch; discard Kick",
        **{"face down": "Ana, Ben"},
    ),
    build_nemesis_case(
        "Atrocitus",
        "play 3 Super Strength; defeat Atrocitus; Ben: discard 2 Punch",
        ben_Character="2 ?",
    ),
    build_nemesis_case(
        FINAL_NEMESIS, "refill Supergirl; Ana: put Weakness on deck; Ben: put Weakness on deck"
    ),
    build_nemesis_case(FINAL_NEMESIS, "refill Supergirl; Ana: gain Weakness; Ben: gain Weakness"),
    build_nemesis_case(FINAL_NEMESIS, "refill Supergirl; Turn 10: Ben; play Kid Flash, Weakness"),
    build_nemesis_case(
        FINAL_NEMESIS,
        f"play 3 Super Strength; defeat {FINAL_NEMESIS}; Result: win",
        players=SOLO,
        lineup="Mera, Bane",
    ),
    build_nemesis_case(
        FINAL_NEMESIS,
        f"play 3 Super Strength; defeat {FINAL_NEMESIS}; refill Bane; Turn 10: Ben; "
        f"play 2 Doomsday, Lobo, 2 Kick; defeat {FINAL_NEMESIS}; Result: win",
        lineup="Mera",
    ),
    build_nemesis_case("Ra's al Ghul", "play Punch; refill Bane; end; refill Lobo"),
]

ILLEGAL = [
    build_appearance_case("Atrocitus", "Turn 10: Ben; play Punch"),
    build_appearance_case("Atrocitus", "Ben: defend Blue Beetle; Turn 10: Ben; play 5 Punch"),
    build_appearance_case("Black Manta", "Turn 10: Ben; play Batmobile"),
    build_appearance_case("Darkseid", "Ben: put Mera in Line-Up"),
    build_appearance_case(
        "Brainiac", "Ben: discard Catwoman; Ana: discard Punch; Ben: destroy Bane, Lobo, Flight"
    ),
    build_appearance_case("Deathstroke", "Ben: destroy 2 Kick"),
    build_appearance_case("The Joker", "Ben: pass Kick, Mera"),
    build_appearance_case("The Joker", "Turn 10: Ben; play 5 Punch"),
    build_appearance_case("Lex Luthor", "Ben: defend Blue Beetle"),
    build_appearance_case("Parallax", "Turn 10: Ben; play Kick"),
    build_appearance_case(
        "Hades",
        "refill Flight, Bane; Ben: gain 3 Weakness; refill Lobo, Starro; Ana: gain 7 Weakness",
    ),
    build_appearance_case("Lex Luthor", "Ben: gain Weakness; Turn 10: Ben; play Man of Steel"),
    build_appearance_case("Deathstroke", "Ben: destroy nothing; Turn 10: Ben; play Kick"),
    build_nemesis_case("Ra's al Ghul", "play 3 Punch; buy Mera; refill Bane, Lobo"),
    build_nemesis_case("Sinestro", "play 3 Super Strength, Lobo; defeat Sinestro"),
    build_nemesis_case(FINAL_NEMESIS, "refill Bane; Ben: put Weakness on deck"),
    build_nemesis_case(FINAL_NEMESIS, "refill Supergirl; Turn 10: Ben; play Kid Flash; draw Punch"),
    build_nemesis_case(
        FINAL_NEMESIS, f"play 3 Super Strength; defeat {FINAL_NEMESIS}; Result: win", lineup="Mera"
    ),
    build_nemesis_case(
        FINAL_NEMESIS,
        f"play 3 Super Strength, Lobo; defeat {FINAL_NEMESIS}; Result: loss",
        lineup="Mera",
    ),
]


@pytest.mark.parametrize("text", LEGAL)
def test_a_legal_turn_is_legal_however_it_is_typed(text):
    verdict, failure_message = audit_text(text)
    assert verdict == "legal", failure_message


@pytest.mark.parametrize("text", ILLEGAL)
def test_an_illegal_turn_is_detected(text):
    verdict, failure_message = audit_text(text)
    assert verdict == "illegal", failure_message
