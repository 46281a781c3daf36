"""The main deck cards of Crossover Pack 1, in typed table logs."""

import pytest

from tests.engine.crisis.typed_cards import (
    assert_verdict,
    build_headers,
    build_hidden_deck_headers,
    generate_cases,
)

CROSSOVER_CARDS = [
    *generate_cases(
        build_headers("Citizen Steel, 2 Punch, Kick"),
        "play Punch, Citizen Steel, 2 Kick",
        legal=["play Punch; defeat Ra's al Ghul for 6"],
        illegal=["defeat Ra's al Ghul"],
    ),
    *generate_cases(
        build_headers("Dr. Mid-Nite, Kid Flash"),
        "play Dr. Mid-Nite",
        legal=[
            "play Kid Flash, Kick",
            "play Kid Flash, Mera",
            "discard nothing; play Kid Flash, Mera",
            "discard Mera; play Kid Flash, Kick",
            "discard Mera, Kick; play Kid Flash, Punch",
            "discard Kick from deck; put Mera on deck",
            "discard Kick; put ? on deck",
            "put 2 ? on deck",
            "discard 2 ?; play Kid Flash, Punch",
        ],
        illegal=["discard Punch", "play Kid Flash, Punch", "discard Kid Flash"],
    ),
    *generate_cases(
        build_headers("Scarecrow", ben_hand="Liberty Belle, Kick, 3 Vulnerability"),
        "play Scarecrow; Ben: defend Liberty Belle",
        legal=[
            "Turn 10: Ben; play Kick, Catwoman, 2 Punch",
            "Ben: put 2 ? on deck; Turn 10: Ben; play Kick, Catwoman, 2 Punch",
            "Ben: draw 3 ?; Ben: put 2 Vulnerability on deck",
        ],
        illegal=["Ben: put 3 ? on deck", "Ben: put Kick, Punch on deck; Turn 10: Ben; play Kick"],
    ),
    *generate_cases(
        build_headers("Scarecrow", ben_hand="Girl Power, Punch, Kick"),
        "play Scarecrow; Ben: defend Girl Power",
        legal=[
            "",
            "Ben: discard Punch; Turn 10: Ben; play Girl Power, Catwoman",
            "Ben: discard Girl Power; Turn 10: Ben; play Punch, Catwoman",
            "Turn 10: Ben; play Girl Power",
            "Turn 10: Ben; play Punch",
            "Ben: reveal Girl Power; Ben: discard Punch",
        ],
        illegal=["Ben: discard Kick", "Turn 10: Ben; play Girl Power, Punch"],
    ),
    *generate_cases(
        build_headers("Mystic Bolts", extra_headers="Ana's discard: Kick, Robin, Punch, Doomsday"),
        "play Mystic Bolts",
        legal=["", "put Kick, Punch in hand; play Kick, Punch", "put Punch, Robin in hand"],
        illegal=["put Kick, Robin in hand", "put Doomsday in hand"],
    ),
    *generate_cases(
        build_headers("Per Degaton, Power of the Red, 2 Weakness"),
        "play Per Degaton",
        legal=[
            "discard 2 Weakness; buy Bane",
            "discard ?; play Power of the Red; discard ?; buy Bane",
            "discard nothing; power 2",
        ],
        illegal=["buy Mera", "discard Weakness; buy Bane"],
    ),
    *generate_cases(
        build_headers("Scythe"),
        "play Scythe",
        legal=["", "Ben: reveal Punch", "Ben: gain Weakness", "Ben: reveal nothing"],
        illegal=[
            "Ben: gain 2 Weakness",
        ],
    ),
    *generate_cases(
        build_hidden_deck_headers("T-Spheres"),
        "play T-Spheres",
        legal=[
            "",
            "play Kick",
            "draw ?; play Kick",
            "choose Kick; draw Kick; play Kick",
            "choose Kick; play Kick",
            "choose kick; put Kick in hand; play Kick",
            "draw 3 Vulnerability",
            "choose Doomsday; draw nothing",
            "choose Kick; reveal Punch, Kick, Mera; draw Kick",
            "reveal Punch, Kick, Mera; draw Kick; put Mera, Punch on deck",
        ],
        illegal=[
            "draw Kick, Punch",
            "draw Kick; play Kick, Punch",
            "choose Kick; play Punch",
            "draw 4 Vulnerability",
            "reveal Punch, 2 Vulnerability; play Kick",
        ],
    ),
    *generate_cases(
        build_headers("The Hourglass, Doomsday, Super Strength, Catwoman"),
        "play Doomsday, Super Strength, Catwoman, The Hourglass",
        legal=[
            "",
            "put Doomsday in hand",
            "buy Mera; put Doomsday in hand; refill Robin; Turn 10: Ben",
            "buy Mera; refill Robin; put Doomsday in hand; Turn 10: Ben",
            "buy Mera; refill Robin",
            "end; put Doomsday in hand; Turn 10: Ben",
            "put Doomsday in hand; Turn 10: Ben; Turn 11: Ana; play Doomsday, Kick",
            "choose Doomsday; buy Mera; put Doomsday in hand; Turn 10: Ben",
            "Turn 10: Ben; Turn 11: Ana; play Doomsday",
        ],
        illegal=[
            "put Super Strength in hand; Turn 10: Ben",
            "put Doomsday in hand; play Doomsday",
            "put Doomsday, Catwoman in hand; Turn 10: Ben",
            "put Catwoman in hand; Turn 10: Ben; Turn 11: Ana; play Doomsday",
        ],
    ),
]


@pytest.mark.parametrize(("headers", "lines", "verdict"), CROSSOVER_CARDS)
def test_a_crossover_card_is_audited_from_a_table_log(headers, lines, verdict):
    assert_verdict(headers, lines, verdict)
