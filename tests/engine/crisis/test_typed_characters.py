"""The Characters of Crisis 1, in typed table logs."""

import pytest

from tests.engine.crisis.typed_cards import (
    assert_verdict,
    build_headers,
    build_hidden_deck_headers,
    generate_cases,
)

BENS_DRAW = "Turn 10: Ben; play Catwoman"


CHARACTERS = [
    *generate_cases(
        build_headers("8 Punch", ana="The Flash (Crisis)", crisis=True),
        "play 7 Punch",
        legal=[
            f"play Punch; choose Ben; {BENS_DRAW}",
            "play Punch; choose Ana; play Kick",
            "play Punch, Kick",
            f"play Punch; buy Mera; use The Flash (Crisis); choose Ben; {BENS_DRAW}",
            f"play Punch; buy Mera; choose Ben; {BENS_DRAW}",
        ],
        illegal=["choose Ben", "play Kick", f"play Punch, Kick; {BENS_DRAW}"],
    ),
    *generate_cases(
        build_headers("Super Strength, Punch", ana="Superman (Crisis)", ben="Batman", crisis=True),
        "play Super Strength",
        legal=[
            f"choose Ben; {BENS_DRAW}",
            BENS_DRAW,
            f"Ben: draw ?; {BENS_DRAW}",
            "draw Kick; play Kick",
            "use Superman (Crisis); choose Ana; play Kick",
            "play Punch; use Superman (Crisis); play Kick",
            f"play Punch; use Superman (Crisis); Ben: draw ?; {BENS_DRAW}",
        ],
        illegal=[
            "choose Ben; play Kick",
            "choose Ana; play Punch; use Superman (Crisis); draw Mera",
        ],
    ),
    *generate_cases(
        build_headers("2 Utility Belt, 2 Weakness", ana="Batman (Crisis)", crisis=True),
        "play 2 Utility Belt",
        legal=[
            f"use Batman (Crisis); choose Ben; {BENS_DRAW}, 3 Punch",
            f"choose Ben; {BENS_DRAW}",
            "use Batman (Crisis); discard 2 Weakness; play Kick",
            "use Batman (Crisis); choose Ana; play Kick",
            f"use Batman (Crisis); Ben: discard 5 ?; Ben: draw 4 ?; {BENS_DRAW}",
            "use Batman (Crisis); Ben: discard Kick, Vulnerability, 3 Punch",
            "use Batman (Crisis); play Kick",
            "use Batman; choose Ben",
        ],
        illegal=[
            BENS_DRAW,
            f"use Batman (Crisis); choose Ben; {BENS_DRAW}, 4 Punch",
            "use Batman (Crisis); choose Ana; play Kick, Mera",
        ],
    ),
    *generate_cases(
        build_headers("2 Kick, Vulnerability", ana="Wonder Woman (Crisis)", crisis=True),
        "play 2 Kick; buy Bane",
        legal=[
            "",
            "choose Ben",
            "choose Ben; Ben: destroy Vulnerability from hand",
            "Ben: destroy Vulnerability",
            "destroy Vulnerability",
            "destroy Bane; Ben: destroy Vulnerability",
            "use Wonder Woman (Crisis); Ben: destroy Vulnerability",
        ],
        illegal=[
            "Ben: destroy Punch",
            "choose Ana; Ben: destroy Vulnerability",
            "destroy Vulnerability; Ben: destroy Vulnerability",
        ],
    ),
    *generate_cases(
        build_headers("Scarecrow", ben="Green Lantern (Crisis)"),
        "play Scarecrow",
        legal=[
            "Ben: defend Green Lantern (Crisis); Ben: discard 3 Punch",
            "Ben: defend Green Lantern (Crisis)",
            "Ben: defend Green Lantern (Crisis) for Ben; Ben: discard 3 ?",
            "Ben: discard 3 Punch; Ben: defend Green Lantern (Crisis)",
            "Ben: use Green Lantern (Crisis); Ben: discard 3 Punch",
        ],
        illegal=[
            "Ben: defend Green Lantern (Crisis); Turn 10: Ben; play 3 Punch",
            "Ben: defend Green Lantern (Crisis); Ben: discard 3 Punch, Kick",
        ],
    ),
    *generate_cases(
        build_headers("Super Strength, Punch", ana="Aquaman (Crisis)", crisis=True),
        "play Super Strength, Punch",
        legal=[
            "buy Mera; put Mera in Ben's discard",
            "buy Mera; put Mera in Ana's discard",
            "buy Mera, Kick; put Mera, Kick in Ben's discard",
            "buy Mera, Kick; put Mera in Ben's discard",
            "buy Mera; use Aquaman (Crisis); put Mera in Ben's discard",
            "buy Mera; choose Ben; put Mera in Ben's discard",
        ],
        illegal=[
            "buy Heat Vision; put Heat Vision in Ben's discard",
            "buy Bane; put Bane in Ben's discard",
            "buy Mera; put Mera on deck",
        ],
    ),
    *generate_cases(
        build_headers(
            "Kick, Bo Staff",
            ana="Cyborg (Crisis)",
            extra_headers="Ben's discard: Robin, Weakness",
            crisis=True,
        ),
        "play Kick, Bo Staff; use Cyborg (Crisis)",
        legal=[
            "put Robin under main deck",
            "Ben: put Robin under main deck",
            "put Robin under main deck from Ben's discard",
            "choose Ben; put Robin under main deck",
        ],
        illegal=["put Weakness under main deck", "put Robin in hand"],
    ),
    *generate_cases(
        build_headers(
            "2 Green Arrow, Punch",
            ana="Martian Manhunter (Crisis)",
            extra_headers="Ben's discard: Robin, Kick",
            crisis=True,
        ),
        "play 2 Green Arrow",
        legal=[
            "",
            "choose Ben",
            "choose Ben; Ben: put Robin on deck",
            "Ben: put Robin on deck",
            "put Robin on Ben's deck",
            "play Punch; use Martian Manhunter (Crisis); Ben: put Robin on deck",
        ],
        illegal=["Ben: put Kick on deck", "choose Ana; Ben: put Robin on deck"],
    ),
    *generate_cases(
        build_hidden_deck_headers("Punch", ana="Constantine"),
        "use Constantine",
        legal=[
            "",
            "reveal Vulnerability",
            "play Kick by Constantine; buy Mera",
            "reveal Kick; play Kick by Constantine; power 3",
            "play Kick by Constantine; buy Mera; destroy Kick; refill Robin; Turn 10: Ben",
            "play Kick by Constantine; buy Mera; destroy Kick",
            "play Kick by Constantine; end; destroy Kick; Turn 10: Ben",
        ],
        illegal=[
            "play Punch by Constantine",
            "play Kick by Constantine; buy Bane",
            "reveal Punch; use Constantine; play Kick by Constantine",
            "play Kick by Constantine; Turn 10: Ben; Turn 11: Ana; play Kick",
        ],
    ),
    *generate_cases(
        build_hidden_deck_headers("Punch", ana="Constantine"),
        "play Punch",
        legal=["play Kick by Constantine; buy Bane", "reveal Kick; play Kick by Constantine"],
    ),
    *generate_cases(
        build_headers("3 Punch, Green Arrow", ana="Green Arrow", crisis=True),
        "",
        legal=[
            "use Green Arrow; discard Punch; play 2 Punch; buy Bane for 2",
            "play 2 Punch; use Green Arrow; defeat Bane",
            "play 2 Punch; discard Punch; buy Bane",
            "play 2 Punch; discard Punch by Green Arrow; buy Bane",
            "play Green Arrow; use Green Arrow; discard Punch; buy Bane",
        ],
        illegal=[
            "play 3 Punch; use Green Arrow; buy Bane",
            "play 2 Punch; use Green Arrow; buy Mera",
            "play 3 Punch; buy Bane",
        ],
    ),
    *generate_cases(
        build_headers(
            "2 Kid Flash, Robin", ana="Robin", extra_headers="Ana's discard: Batmobile, Bo Staff"
        ),
        "play Kid Flash",
        legal=[
            "play Kick",
            "put Batmobile in hand; play Batmobile",
            "use Robin; put Batmobile in hand; play Batmobile",
            "put Batmobile in hand by Robin; play Robin; put Bo Staff in hand",
            "put Bo Staff in hand; play Kid Flash, Kick",
        ],
        illegal=["put Batmobile in hand; play Kick", "play Kick, Kid Flash; put Batmobile in hand"],
    ),
    *generate_cases(
        build_headers("Swamp Thing", ana="Swamp Thing"),
        "play Swamp Thing",
        legal=["play Kick; power 7", "draw Kick by The Watchtower"],
        illegal=["play Kick, Mera"],
    ),
    *generate_cases(
        build_headers("Doomsday, Punch, Zatanna Zatara", ana="Zatanna Zatara"),
        "",
        legal=[
            "use Zatanna Zatara; put Doomsday under deck; play Kick",
            "use Zatanna Zatara; put ? under deck; draw Kick",
            "use Zatanna Zatara; play Kick",
            "play Punch; put Doomsday under deck; play Kick",
            "play Zatanna Zatara; use Zatanna Zatara; put Doomsday under deck; play Kick",
        ],
        illegal=[
            "use Zatanna Zatara; put Punch under deck",
            "use Zatanna Zatara; play Zatanna Zatara, Doomsday, Kick",
        ],
    ),
]


@pytest.mark.parametrize(("headers", "lines", "verdict"), CHARACTERS)
def test_a_character_is_audited_from_a_table_log(headers, lines, verdict):
    assert_verdict(headers, lines, verdict)
