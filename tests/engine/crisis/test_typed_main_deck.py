"""The main deck cards of Crisis 1, in typed table logs."""

import pytest

from tests.engine.crisis.typed_cards import (
    assert_verdict,
    build_headers,
    build_hidden_deck_headers,
    generate_cases,
)

CORSET = "Magician's Corset"

CRISIS_CARDS = [
    *generate_cases(
        build_hidden_deck_headers("Animal Man"),
        "play Animal Man",
        legal=[
            "",
            "play Kick",
            "draw Kick; play Kick",
            "choose Hero; reveal Mera; draw Mera; play Mera",
            "choose super power; reveal Kick; play Kick",
            "reveal Kick; draw Kick",
            "choose Starter; draw Punch",
            "choose Hero; reveal Kick",
            "choose Hero; draw nothing",
            "choose Hero; reveal Mera; put Mera in hand; play Mera",
        ],
        illegal=["choose Hero; draw Kick", "choose Hero; play Kick", "play Kick, Mera"],
    ),
    *generate_cases(
        build_headers("Captain Atom"),
        "play Captain Atom",
        legal=[
            "buy Catwoman",
            "gain nothing; power 2",
            "gain Mera; play Mera",
            "gain Mera; put Mera in hand; play Mera",
            "put Mera in hand; play Mera",
            "gain Mera; put Mera in Ana's hand; play Mera",
            "gain Mera; put Mera in Ben's hand; Turn 10: Ben; play Mera",
            "gain Mera; Turn 10: Ben; play Mera",
            "put Mera in Ben's hand; Turn 10: Ben; play Mera",
            "gain Mera; choose Ben; Turn 10: Ben; play Mera",
            "gain Mera; choose Ben; put Mera in Ben's hand",
            "choose Ben; gain Mera; put Mera in Ben's hand",
        ],
        illegal=[
            "gain Heat Vision",
            "gain Mera; buy Catwoman",
            "gain Mera; put Mera in Ben's hand; play Mera",
            "gain Mera; put Mera in Ben's discard",
        ],
    ),
    *generate_cases(
        build_headers("Captain Atom", crisis=True),
        "play Captain Atom",
        legal=["gain Bane", "gain Bane; destroy Bane"],
        illegal=["gain Bane; put Bane in Ben's hand", "gain Bane; play Bane"],
    ),
    *generate_cases(
        build_hidden_deck_headers("John Constantine"),
        "play John Constantine",
        legal=[
            "",
            "play Kick",
            "draw Kick; destroy Punch from deck; play Kick",
            "draw Kick; destroy Punch",
            "destroy Punch from deck; draw Kick",
            "destroy Vulnerability; play Kick",
            "reveal Kick, Punch; draw Kick; destroy Punch",
            "reveal Kick, Punch; draw Punch; destroy Kick",
            "reveal Punch, Kick; draw Kick; put Punch on deck",
            "draw Kick; put Punch on deck",
            "draw Kick; put ? on deck",
            "draw Kick; destroy nothing",
            "put Kick in hand; destroy Punch",
        ],
        illegal=[
            "draw Kick, Punch",
            "draw Kick; destroy Kick",
            "draw Kick; discard Punch",
            "destroy 2 Vulnerability",
            "reveal Kick, Punch; play Mera",
        ],
    ),
    *generate_cases(
        build_headers("John Constantine"),
        "play John Constantine",
        legal=[
            "reveal Kick, Mera; draw Mera; play Mera",
            "reveal Mera, Kick; draw Mera",
            "play Mera",
        ],
        illegal=["destroy Punch", "draw Kick; play Mera"],
    ),
    *generate_cases(
        build_headers("Avatar of the Rot"),
        "play Avatar of the Rot",
        legal=["", "Ben: gain 2 Weakness", "Ben: gain Weakness; Ben: gain Weakness"],
        illegal=["Ben: gain 3 Weakness", "Ben: gain nothing"],
    ),
    *generate_cases(
        build_headers("Killer Frost", extra_headers="Ben's play: The Rot, The Batcave"),
        "play Killer Frost",
        legal=[
            "",
            "Ben: discard The Rot",
            "Ben: put The Rot in discard",
            "Ben: put The Rot in Ben's discard",
        ],
        illegal=["play Kick", "Ben: discard The Rot, The Batcave", "Ben: discard nothing"],
    ),
    *generate_cases(
        build_headers("Killer Frost"),
        "play Killer Frost",
        legal=["play Kick", "Ben: discard nothing; draw Kick; play Kick"],
    ),
    *generate_cases(
        build_headers(
            "Psycho Pirate", ben_hand="5 ?", extra_headers="Ben's unseen: 3 Punch, 2 Vulnerability"
        ),
        "play Psycho Pirate",
        legal=[
            "",
            "Ben: discard 2 Punch, Vulnerability",
            "Ben: discard Punch, Vulnerability, Punch",
            "Ben: discard Vulnerability; Ben: discard 2 Punch",
            "Ben: discard 3 ?",
            "Ben: reveal 3 Punch, 2 Vulnerability; Ben: discard 2 Punch, Vulnerability",
            "Ben: hand 3 Punch, 2 Vulnerability; Ben: discard 2 Punch, Vulnerability",
        ],
        illegal=[
            "Ben: discard nothing",
            "Ben: discard 2 Punch",
            "Ben: discard 3 Punch, Vulnerability",
            "Turn 10: Ben; play 2 Punch",
        ],
    ),
    *generate_cases(
        build_headers("Strife, Catwoman", deck="5 Punch", ben_hand="Mera, 4 Punch"),
        "play Strife",
        legal=[
            "power 1",
            "Ben: discard Mera; power 1",
            "gain Catwoman; Ben: discard Mera; power 0",
            "reveal Catwoman; gain Catwoman; Ben: discard Mera",
            "gain Catwoman; Ben: reveal Mera, 4 Punch; Ben: discard Mera",
            "Ben: discard Mera; gain Catwoman",
        ],
        illegal=["gain Bane", "Ben: discard nothing", "Turn 10: Ben; play Mera"],
    ),
    *generate_cases(
        build_headers("Scarecrow", ben_hand="Flight, 4 Punch", extra_headers="Ben's discard: Kick"),
        "play Scarecrow; Ben: defend Flight",
        legal=[
            "",
            "Ben: put Kick on deck",
            "Ben: put Flight on deck",
            "Ben: discard Flight; Ben: put Kick on deck",
            "Ben: put nothing on deck",
        ],
        illegal=["Ben: put Punch on deck", "Ben: put Kick, Flight on deck"],
    ),
    *generate_cases(
        build_headers("Magic, Kick, Punch"),
        "play Kick, Punch, Magic",
        legal=[
            "play Kick by Magic; power 5",
            "play Kick by Magic; destroy Kick; power 5",
            "play Punch by Magic; destroy Punch by Magic; power 4",
            "destroy Kick; power 5",
            "choose Kick; play Kick by Magic",
            "power 5",
        ],
        illegal=["play Kick by Magic; destroy Punch", "play Kick, Punch by Magic", "power 3"],
    ),
    *generate_cases(
        build_headers("Magic, Heat Vision, Punch, Weakness"),
        "play Heat Vision; destroy nothing; play Magic; play Heat Vision by Magic",
        legal=["destroy Weakness", "destroy Heat Vision", "destroy Weakness, Heat Vision"],
        illegal=["destroy Weakness, Punch"],
    ),
    *generate_cases(
        build_headers("Power of the Red, 2 Weakness"),
        "play Power of the Red",
        legal=[
            "discard nothing",
            "discard 2 Weakness; play Kick, Mera",
            "discard 2 ?; play Mera",
            "discard Weakness; discard Weakness; draw Kick, Mera",
            "discard 2 Weakness; draw 2 ?",
        ],
        illegal=["play Kick", "discard Weakness; play Kick, Mera", "discard Weakness, Kick"],
    ),
    *generate_cases(
        build_headers(CORSET),
        f"play {CORSET}",
        legal=[
            "choose Ana, Ben; power 2; play Kick",
            "choose Ben, Ana; power 2",
            "choose Ana; choose Ben; power 2",
            "choose everyone; buy Catwoman",
            "choose nobody; power 0",
            "choose Ben; power 1; Turn 10: Ben; play Catwoman",
            "draw Kick; Ben: draw ?; power 2",
            "Ben: draw ?; Ana: draw Kick; power 2",
            "buy Catwoman",
            "play Kick",
        ],
        illegal=["choose Ben; play Kick", "choose Ana; buy Catwoman", "buy Mera"],
    ),
    *generate_cases(
        build_headers("Quiver of Arrows, Kid Flash"),
        "play Quiver of Arrows",
        legal=[
            "play Kid Flash, Kick",
            "discard Kick; play Kid Flash, Mera",
            "choose everyone; discard Kick from deck; Ben: discard Catwoman from deck",
            "Ben: discard Catwoman; Ana: discard Kick",
            "choose Ana, Ben; reveal Kick; Ben: reveal Catwoman; Ben: discard Catwoman",
            "reveal Kick; discard Kick; Ben: reveal Catwoman",
            "reveal Kick; Ben: reveal Catwoman; discard Kick; Ben: discard Catwoman",
            "choose everyone; discard nothing; Ben: discard Catwoman",
        ],
        illegal=[
            "choose Ana; Ben: discard Catwoman",
            "discard Kick, Mera",
            "play Kid Flash, Mera",
        ],
    ),
    *generate_cases(
        build_headers(
            "Signature Trenchcoat", extra_headers="Destroyed: Scarecrow, Doomsday, Kick, Catwoman"
        ),
        "play Signature Trenchcoat",
        legal=[
            "buy Catwoman",
            "gain Scarecrow",
            "gain Kick",
            "gain Scarecrow from destroyed",
            "gain Catwoman; Turn 10: Ben; play 2 Punch; buy Catwoman",
        ],
        illegal=["gain Doomsday", "gain Mera", "gain Scarecrow; buy Catwoman"],
    ),
]


@pytest.mark.parametrize(("headers", "lines", "verdict"), CRISIS_CARDS)
def test_a_crisis_card_is_audited_from_a_table_log(headers, lines, verdict):
    assert_verdict(headers, lines, verdict)
