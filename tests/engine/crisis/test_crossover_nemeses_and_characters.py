"""The Super-Villains and Characters of Crossover Pack 1, in typed table logs.

A legal table log is also audited in full detail, as its witness.
"""

import pytest

import verifier
from tests.engine.crisis.typed_cards import assert_verdict, build_headers, generate_cases

GRUNDY = "Solomon Grundy (crossover-1)"
DISCARDS = "Ana's discard: Bane, Robin, Punch, Weakness"
THIRD_PLAYER = "Player: Cy as Cyborg"


def build_stack_headers(nemeses, hand, **options):
    headers = build_headers(hand, **options)
    return [f"Nemesis: {nemeses}" if line.startswith("Nemesis:") else line for line in headers]


def generate_appearance_cases(nemesis, legal, illegal, **options):
    """Yield cases in which Ana turns up `nemesis`. Her new hand is Kick, Mera and 3 Starters."""
    headers = build_stack_headers(
        f"Parallax, {nemesis}",
        "3 Super Strength",
        ana="Batman",
        deck="Kick, Mera, Punch, 7 Vulnerability",
        **options,
    )
    prefix = f"play 3 Super Strength; defeat Parallax; nemesis {nemesis}"
    return generate_cases(headers, prefix, legal, illegal)


NEMESES = [
    *generate_cases(
        build_stack_headers(f"{GRUNDY}, Parallax", "2 Super Strength, Vulnerability"),
        "play 2 Super Strength",
        legal=["play Vulnerability; defeat Solomon Grundy for 8", "defeat Solomon Grundy"],
        illegal=[],
    ),
    *generate_cases(
        build_stack_headers(f"{GRUNDY}, Parallax", "2 Super Strength, Punch"),
        "play 2 Super Strength",
        legal=["play Punch; defeat Solomon Grundy"],
        illegal=["defeat Solomon Grundy"],
    ),
    *generate_cases(
        build_headers(f"{GRUNDY}, 2 Punch"),
        f"play {GRUNDY}",
        legal=["power 3"],
        illegal=["power 4"],
    ),
    *generate_cases(
        build_headers("Mordru the Merciless, Kid Flash", extra_headers=DISCARDS),
        "play Mordru the Merciless",
        legal=[
            "power 3; play Kid Flash, Kick",
            "put Bane, Robin on deck; play Kid Flash, Mera",
            "put Bane, Robin on deck; play Kid Flash, Robin",
        ],
        illegal=["play Kid Flash, Mera", "put Bane, Robin, Punch on deck"],
    ),
    *generate_appearance_cases(
        "Mordru the Merciless",
        legal=["Ben: discard Kick; Ana: discard Mera"],
        illegal=["Ben: discard Punch", "Ben: discard nothing"],
    ),
    *generate_cases(
        build_headers("Icicle"),
        "play Icicle; power 3; Turn 10: Ben; play Kick",
        legal=["power 2"],
        illegal=["power 3"],
    ),
    *generate_cases(
        build_headers(
            "Icicle", ben="Batman", ben_hand="5 Punch", extra_headers="Ben's discard: Utility Belt"
        ),
        "play Icicle; Turn 10: Ben; Turn 11: Ana; Turn 12: Ben; Turn 13: Ana; Turn 14: Ben",
        legal=["play Utility Belt; power 3"],
        illegal=["play Utility Belt; power 4"],
    ),
    *generate_appearance_cases(
        "Icicle", legal=["Ben: gain 2 Weakness"], illegal=["Ben: gain 3 Weakness"]
    ),
    *generate_cases(
        build_headers("Kobra, Catwoman"),
        "play Kobra",
        legal=["discard Punch, Vulnerability; play Kick, Mera, Catwoman", "discard Kick, Mera"],
        illegal=["discard Catwoman, Vulnerability", "discard Kick, Punch; play Kick"],
    ),
    *generate_appearance_cases(
        "Kobra",
        legal=["Ben: discard Catwoman"],
        illegal=["Ben: discard Catwoman, Punch", "Ben: discard nothing"],
    ),
    *generate_cases(
        build_headers("Ultra-Humanite, 2 Weakness, Catwoman"),
        "play Ultra-Humanite",
        legal=["power 2; play Catwoman", "put 2 Weakness under deck; play Kick, Mera"],
        illegal=["put Weakness under deck; play Kick, Mera", "play Kick"],
    ),
    *generate_appearance_cases(
        "Ultra-Humanite",
        legal=["Ben: put 2 Weakness under deck"],
        illegal=["Ben: put 3 Weakness under deck"],
    ),
    *generate_cases(
        build_headers("Gentleman Ghost", extra_headers=f"{DISCARDS}; {THIRD_PLAYER}"),
        "play Gentleman Ghost",
        legal=[
            "play Punch, Weakness",
            "pass Weakness to Ben; pass Punch to Cy",
            "pass Weakness to Cy; play Punch",
        ],
        illegal=["play Bane", "pass Weakness, Punch to Ben", "pass Punch to Ben; play Punch"],
    ),
    *generate_appearance_cases(
        "Gentleman Ghost",
        extra_headers="Ben's discard: 2 Kick, Robin, Punch",
        legal=["Ben: destroy Kick, Robin"],
        illegal=["Ben: destroy 2 Kick", "Ben: destroy Kick, Punch"],
    ),
    *generate_cases(
        build_headers("Eclipso, Kick"),
        "play Eclipso",
        legal=["play Kick; play Catwoman by Eclipso; power 5"],
        illegal=["play Kick; power 4", "play Punch by Eclipso"],
    ),
    *generate_appearance_cases(
        "Eclipso",
        ben_hand="Cheetah, Lobo, 3 Punch",
        legal=["Ben: discard 2 Punch"],
        illegal=["Ben: discard 3 Punch", "Ana: discard Kick from hand"],
    ),
    *generate_cases(
        build_stack_headers("Gog, Parallax", "Kick, Catwoman", extra_headers=DISCARDS),
        "",
        legal=["destroy Weakness; play Kick, Catwoman", "discard Kick; play Catwoman"],
        illegal=["play Kick, Catwoman", "destroy Kick from hand"],
    ),
    *generate_appearance_cases(
        "Gog",
        legal=[
            "Ana: discard Punch; Ben: discard Kick, Punch",
            "Ana: discard Kick, Punch; Ben: discard Kick, Punch",
        ],
        illegal=["Ana: discard Kick, Mera; Ben: discard 2 Punch"],
    ),
]

CHARACTERS = [
    *generate_cases(
        build_headers("2 Kick, Heat Vision", ana="Alan Scott", deck="2 Punch, Mera, 5 Punch"),
        "play 2 Kick, Punch",
        legal=["play Heat Vision, Punch"],
        illegal=["play Punch"],
    ),
    *generate_cases(
        build_headers("Kick", ana="Alan Scott", deck="Mera, 5 Punch"),
        "play Kick",
        legal=["reveal Mera"],
        illegal=["play Mera"],
    ),
    *generate_cases(
        build_headers("Catwoman, Kick, The Cape and Cowl, Punch", ana="Doctor Fate"),
        "",
        legal=[
            "play Kick, Catwoman; power 5",
            "play Catwoman, The Cape and Cowl, Kick; power 7; play Kick",
        ],
        illegal=["play Punch, Catwoman; power 4", "play Kick, Catwoman, Kick"],
    ),
    *generate_cases(
        build_headers("Kid Flash, Punch", ana="Jay Garrick"),
        "",
        legal=["play Kid Flash, Kick", "play Kid Flash; discard Kick; play Mera"],
        illegal=["play Kid Flash, Mera", "play Punch; discard Kick from deck"],
    ),
    *generate_cases(
        build_headers("Scarecrow", ben="Jay Garrick", ben_hand="Lasso of Truth"),
        "play Scarecrow; Ben: defend Lasso of Truth",
        legal=["Ben: discard Catwoman from deck; Turn 10: Ben; play Punch"],
        illegal=["Turn 10: Ben; play Punch"],
    ),
    *generate_cases(
        build_headers("2 Punch", ana="Mister Terrific", deck="Kick, 2 Utility Belt, 5 Punch"),
        "use Mister Terrific; discard Punch",
        legal=["draw Utility Belt; play Utility Belt, Punch"],
        illegal=["play Kick", "play 2 Utility Belt", "use Mister Terrific; discard Punch"],
    ),
    *generate_cases(
        build_headers("Kick", ana="Mister Terrific"), "", illegal=["use Mister Terrific"]
    ),
    *generate_cases(
        build_headers(
            "2 Kick, Heat Vision", ana="Power Girl", extra_headers="Ana's discard: 3 Punch"
        ),
        "play 2 Kick, Punch",
        legal=["play Heat Vision, Punch"],
        illegal=["play Punch"],
    ),
    *generate_cases(
        build_headers("Blue Beetle, Catwoman, Weakness", ana="Stargirl"),
        "",
        legal=[
            "play Blue Beetle; discard Weakness; play Kick",
            "play Blue Beetle, Catwoman, Weakness",
        ],
        illegal=["play Blue Beetle, Kick, Catwoman, Weakness", "play Catwoman; draw Kick"],
    ),
    *generate_cases(
        build_headers("Scarecrow", ben="Stargirl", ben_hand="Blue Beetle, Weakness"),
        "play Scarecrow",
        legal=["Ben: defend Blue Beetle; Ben: discard Weakness; Turn 10: Ben; play Catwoman"],
        illegal=["Turn 10: Ben; play Catwoman"],
    ),
    *generate_cases(
        build_headers("Catwoman, Doomsday, 2 Punch", ana="Wildcat"),
        "",
        legal=["play Catwoman, Doomsday, Punch, Kick, Mera", "play Doomsday, Punch, Kick"],
        illegal=["play Catwoman, Punch, Kick, Mera", "play Punch, Catwoman, Punch, Kick"],
    ),
]


@pytest.mark.parametrize(("headers", "lines", "verdict"), [*NEMESES, *CHARACTERS])
def test_a_typed_turn_has_the_verdict_that_the_card_gives(headers, lines, verdict):
    assert_verdict(headers, lines, verdict)


@pytest.mark.parametrize(
    ("name", "cost", "vp"),
    [
        (GRUNDY, 8, 3),  # 1 for each Starter
        ("Mordru the Merciless", 9, 5),
        ("Icicle", 10, 5),
        ("Kobra", 11, 6),
        ("Ultra-Humanite", 12, 6),
        ("Gentleman Ghost", 13, 6),
        ("Eclipso", 14, 7),
        ("Gog", 15, 7),
    ],
)
def test_a_super_villain_has_its_printed_cost_and_vp(name, cost, vp):
    headers = build_stack_headers(name, "Punch", deck="2 Vulnerability", ben_hand="Punch")
    lines = ["discard Punch" if name == "Gog" else "play Punch", f"Judge: power {cost}"]
    lines += [f"defeat {name}", "power 0", f"Result: Ana {vp}, Ben 1"]
    assert verifier.audit_data("\n".join([*headers, *lines])).verdict == "legal"
