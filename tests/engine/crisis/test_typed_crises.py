"""The Crises in typed table logs: reveal effects, ongoing effects and conditions to beat."""

import pytest

from tests.engine.crisis.typed_turns import (
    FINAL_NEMESIS,
    audit_text,
    build_case,
    build_post_defeat_case,
)

LANTERN = "Ana as Green Lantern (Crisis); Ben as Aquaman (Crisis)"
ARKHAM, WAVE, SHIFT = "Arkham Breakout", "Wave of Terror", "Dimension Shift"
DEATH, REALITY, ATLANTIS = "A Death in the Family", "Alternate Reality", "Atlantis Attacks"
WORLDS, COUNTDOWN, ROT = "Collapsing Parallel Worlds", "Final Countdown", "Rise of the Rot"
UNTOUCHABLE, DOMINATION, IDENTITY = "Untouchable Villain", "World Domination", "Identity Crisis"
PULSE, METEOR, LEGION = "Electromagnetic Pulse", "Kryptonite Meteor", "Legion of Doom"
COUNTDOWN_LINEUP = "Super Strength, Heat Vision, Green Arrow, Supergirl, Mera, Catwoman"
STARTERS = {"ana_unseen": "11 Punch, 4 Vulnerability", "ben_unseen": "11 Punch, 4 Vulnerability"}
HEROES = {"ana_discard": "Man of Steel, Kick", "ben_discard": "Supergirl, High-Tech Hero"}
FACE_DOWN = {"face down": "Ana, Ben"}
NINE_UNDER_CRISIS = {"under crisis": "3 Green Arrow, 3 Utility Belt, 3 Heat Vision"}


def build_crisis_case(crisis, lines, **headers):
    """Build a test case of one turn of `lines` with `crisis` face up."""
    stacks = {"crisis": f"{crisis}, ?", "nemesis": f"Deathstroke, {FINAL_NEMESIS}"}
    return build_case(lines, stacks | headers)


LEGAL = [
    build_crisis_case(ARKHAM, "beat Arkham Breakout; Ana: discard Punch; Ben: discard Kick"),
    build_crisis_case(ARKHAM, "beat Arkham Breakout; Ben: discard Kick; discard Punch"),
    build_crisis_case(ARKHAM, "discard Punch; Ben: discard Kick; beat Arkham Breakout"),
    build_crisis_case(ARKHAM, "discard Punch; beat Arkham Breakout; Ben: discard Kick"),
    build_crisis_case(ARKHAM, "play Punch; discard Punch; Ben: discard Kick; beat Arkham Breakout"),
    build_crisis_case(
        ARKHAM, "attempt Arkham Breakout; discard Punch; Ben: discard Kick; beat Arkham Breakout"
    ),
    build_crisis_case(
        ARKHAM, "discard Punch; Ben: discard Kick; attempt Arkham Breakout; beat Arkham Breakout"
    ),
    build_crisis_case(ARKHAM, "attempt Arkham Breakout; discard Punch; Ben: discard Punch"),
    build_crisis_case(ARKHAM, "discard Punch; Ben: discard Punch; attempt Arkham Breakout"),
    build_crisis_case(ARKHAM, "attempt Arkham Breakout"),
    build_crisis_case(ARKHAM, "attempt Arkham Breakout; play 2 Super Strength; defeat Deathstroke"),
    build_crisis_case(ARKHAM, "beat Arkham Breakout"),
    build_crisis_case(ARKHAM, "beat Arkham Breakout; discard ?; Ben: discard ?", **STARTERS),
    build_crisis_case(
        ARKHAM,
        "play The Penguin; discard 2 Punch; discard Kick; Ben: discard Punch; beat Arkham Breakout",
    ),
    build_crisis_case(
        ARKHAM, "play The Penguin; discard Kick; Ben: discard Punch; beat Arkham Breakout"
    ),
    build_crisis_case(
        ARKHAM, "play 4 Punch; defeat Bane; beat Arkham Breakout", lineup="Bane, Mera"
    ),
    build_crisis_case(
        ARKHAM, "play 4 Punch; buy Bane; destroy Bane; beat Arkham Breakout", lineup="Bane"
    ),
    build_crisis_case(ARKHAM, "refill Bane; Ben: discard Punch; Ana: discard Kick"),
    build_crisis_case(
        ARKHAM, "refill Bane; attack Bane; Ana: discard Punch; Ben: defend Super Speed"
    ),
    build_crisis_case(ARKHAM, "refill Scarecrow"),
    build_crisis_case(ARKHAM, "refill Scarecrow; Ana: gain Weakness; Ben: defend Blue Beetle"),
    build_crisis_case(
        ARKHAM, "refill Poison Ivy; Ana: discard Kick; Ben: discard Punch; Ana: gain Weakness"
    ),
    build_crisis_case(ARKHAM, "refill Strife; Ana: discard nothing; Ben: discard Mera"),
    build_crisis_case(ARKHAM, "refill Psycho Pirate; Ana: discard 2 Punch; Ben: discard nothing"),
    build_crisis_case(
        ARKHAM,
        "refill Bane; Ana: defend Green Lantern (Crisis) for Ben; Ana: discard 3 Punch; "
        "Ana: discard Kick",
        players=LANTERN,
    ),
    build_crisis_case(
        ARKHAM,
        "refill ?; Ben: discard Punch; Ana: discard Punch; Turn 10: Ben; play 4 Punch; buy Bane",
    ),
    build_crisis_case(DEATH, "destroy Mera; play Punch"),
    build_crisis_case(DEATH, "play 3 Punch; buy Mera"),
    build_crisis_case(
        DEATH, "refill Bane; play 4 Punch; buy Bane; refill Mera", lineup="Batmobile"
    ),
    build_crisis_case(DEATH, "play 4 Punch; buy Bane", lineup="Batmobile"),
    build_crisis_case(
        DEATH, "destroy Mera; beat A Death in the Family; destroy Flight; Ben: destroy Bulletproof"
    ),
    build_crisis_case(
        DEATH, "destroy Mera; destroy Flight; Ben: destroy Bulletproof; beat A Death in the Family"
    ),
    build_crisis_case(
        DEATH, "destroy Flight; Ben: destroy Bulletproof; beat A Death in the Family"
    ),
    build_crisis_case(DEATH, "destroy Mera from Line-Up; beat A Death in the Family"),
    build_crisis_case(REALITY, "destroy Mera; gain Bane; play Bane", destroyed="Bane, Lobo"),
    build_crisis_case(REALITY, "destroy Mera; put Bane in hand; play Bane", destroyed="Bane, Lobo"),
    build_crisis_case(REALITY, "destroy Mera; play Lobo", destroyed="Bane, Lobo"),
    build_crisis_case(REALITY, "destroy nothing; play 5 Punch", destroyed="Bane"),
    build_crisis_case(
        REALITY, "beat Alternate Reality; destroy Man of Steel; Ben: destroy Supergirl", **HEROES
    ),
    build_crisis_case(
        REALITY,
        "destroy Man of Steel from discard; Ben: destroy Supergirl from discard; "
        "beat Alternate Reality",
        **HEROES,
    ),
    build_crisis_case(
        REALITY, "destroy Man of Steel; Ben: destroy Supergirl; beat Alternate Reality", **HEROES
    ),
    build_crisis_case(REALITY, "beat Alternate Reality", **HEROES),
    build_crisis_case(
        ATLANTIS, "discard Punch; gain Weakness; play 4 Punch", lineup="Bane, Scarecrow"
    ),
    build_crisis_case(
        ATLANTIS, "gain Weakness; discard Punch; play 4 Punch", lineup="Bane, Scarecrow"
    ),
    build_crisis_case(
        ATLANTIS,
        "attack Scarecrow; defend Lasso of Truth; attack Bane; discard Punch",
        lineup="Bane, Scarecrow",
    ),
    build_crisis_case(
        ATLANTIS, "defend Lasso of Truth; gain Weakness; play 5 Punch", lineup="Bane, Scarecrow"
    ),
    build_crisis_case(
        ATLANTIS, "defend Lasso of Truth; discard Punch; play 4 Punch", lineup="Bane, Scarecrow"
    ),
    build_crisis_case(ATLANTIS, "play 4 Punch; buy Bane", lineup="Bane, Scarecrow"),
    build_crisis_case(
        ATLANTIS,
        "refill Flight; beat Atlantis Attacks; discard Kick, Mera, Bane; "
        "Ben: discard Kick, Lobo, Batmobile",
    ),
    build_crisis_case(
        ATLANTIS, "discard Kick, Mera, Bane; Ben: discard 3 ?; beat Atlantis Attacks"
    ),
    build_crisis_case(WORLDS, "play 3 Punch; buy Mera"),
    build_crisis_case(WORLDS, "play 3 Punch; buy Mera; put Mera under Crisis"),
    build_crisis_case(
        WORLDS,
        "play 3 Punch; buy Mera; beat Collapsing Parallel Worlds; choose Ben",
        **NINE_UNDER_CRISIS,
    ),
    build_crisis_case(WORLDS, "play 3 Punch; buy Mera; choose Ben", **NINE_UNDER_CRISIS),
    build_crisis_case(
        WORLDS,
        "play 3 Punch; buy Mera; play 2 Super Strength; defeat Deathstroke",
        **NINE_UNDER_CRISIS,
    ),
    build_crisis_case(SHIFT, "play 5 Punch; buy Mera for 5"),
    build_crisis_case(
        SHIFT, "beat Dimension Shift; reveal Punch; Ben: reveal Catwoman; play 3 Punch; buy Mera"
    ),
    build_crisis_case(SHIFT, "reveal Punch; Ben: reveal Catwoman; beat Dimension Shift"),
    build_crisis_case(SHIFT, "beat Dimension Shift; Ben: reveal Catwoman"),
    build_crisis_case(SHIFT, "attempt Dimension Shift; reveal Punch; Ben: reveal Kick"),
    build_crisis_case(SHIFT, "attempt Dimension Shift; play 3 Punch; buy Mera"),
    build_crisis_case(
        PULSE,
        "play Batmobile; power 1; beat Electromagnetic Pulse; destroy Nth Metal; "
        "Ben: destroy Power Ring",
    ),
    build_crisis_case(
        PULSE,
        "play Nth Metal; destroy Batmobile; Ben: destroy Power Ring; beat Electromagnetic Pulse",
    ),
    build_crisis_case(
        METEOR, "beat Kryptonite Meteor; destroy Kick; Ben: destroy Kick; play Kick; buy Catwoman"
    ),
    build_crisis_case(METEOR, "play Lobo; destroy Kick; Ben: destroy Kick; beat Kryptonite Meteor"),
    build_crisis_case(LEGION, "beat Legion of Doom; destroy ?; Ben: destroy ?"),
    build_crisis_case(COUNTDOWN, "put Kick in Line-Up; play 3 Punch; buy Kick"),
    build_crisis_case(COUNTDOWN, "put nothing in Line-Up; play 5 Punch"),
    build_crisis_case(
        COUNTDOWN, f"beat Final Countdown; destroy {COUNTDOWN_LINEUP}", lineup=COUNTDOWN_LINEUP
    ),
    build_crisis_case(
        COUNTDOWN, f"destroy {COUNTDOWN_LINEUP}; beat Final Countdown", lineup=COUNTDOWN_LINEUP
    ),
    build_crisis_case(COUNTDOWN, "play Punch; beat Final Countdown", lineup=COUNTDOWN_LINEUP),
    build_crisis_case(
        COUNTDOWN,
        f"put Catwoman in Line-Up; beat Final Countdown; destroy {COUNTDOWN_LINEUP}",
        lineup=COUNTDOWN_LINEUP.removesuffix(", Catwoman"),
    ),
    build_crisis_case(
        IDENTITY,
        "beat Identity Crisis; discard 3 Kick; Ben: discard Super Strength, Punch",
        **FACE_DOWN,
    ),
    build_crisis_case(
        IDENTITY, "discard 3 Kick; Ben: discard Doomsday, Kick; beat Identity Crisis", **FACE_DOWN
    ),
    build_crisis_case(ROT, "gain Weakness; play 5 Punch"),
    build_crisis_case(ROT, "play 5 Punch"),
    build_crisis_case(
        ROT,
        "reveal Weakness; beat Rise of the Rot; discard Weakness; Ben: discard Weakness",
        weakness="10 Weakness",
    ),
    build_crisis_case(
        ROT, "discard Weakness; Ben: discard Weakness; beat Rise of the Rot", weakness="10 Weakness"
    ),
    build_crisis_case(
        ROT,
        "gain Weakness; beat Rise of the Rot; play 2 Super Strength; defeat Deathstroke",
        weakness="Weakness",
    ),
    build_crisis_case(ROT, "play 2 Super Strength; defeat Deathstroke", weakness="Weakness"),
    build_crisis_case(UNTOUCHABLE, "refill Flight; discard Punch; play 4 Punch; refill Bane"),
    build_crisis_case(UNTOUCHABLE, "surge Bane; play 5 Punch; buy Bane"),
    build_crisis_case(UNTOUCHABLE, "play 5 Punch; buy Bane"),
    build_crisis_case(
        UNTOUCHABLE,
        "refill Flight; discard Punch; destroy Kick, Green Arrow; "
        "Ben: destroy Man of Steel; beat Untouchable Villain",
    ),
    build_crisis_case(UNTOUCHABLE, "refill Flight; beat Untouchable Villain"),
    build_crisis_case(WAVE, "discard 2 Punch, Vulnerability; play 2 Kick"),
    build_crisis_case(WAVE, "play 2 Kick"),
    build_crisis_case(
        WAVE, "discard 2 Punch; attempt Wave of Terror; discard Kick; Ben: discard Punch"
    ),
    build_crisis_case(
        WAVE, "discard 2 Punch; discard Kick; Ben: discard Mera; beat Wave of Terror"
    ),
    build_crisis_case(WAVE, "discard Kick; discard Bane; Ben: discard Mera; beat Wave of Terror"),
    build_crisis_case(WAVE, "discard 2 Punch; beat Wave of Terror"),
    build_crisis_case(DOMINATION, "destroy Kick, Mera; play 3 Punch"),
    build_crisis_case(DOMINATION, "defend Super Speed; play 6 Punch"),
    build_crisis_case(
        DOMINATION, "destroy nothing; attempt World Domination; destroy Punch; Ben: destroy Kick"
    ),
    build_crisis_case(
        DOMINATION, "beat World Domination; destroy Kick from deck; Ben: destroy Mera from deck"
    ),
    build_crisis_case(
        DOMINATION, "destroy Kick; destroy Kick; Ben: destroy Mera; beat World Domination"
    ),
    build_crisis_case(
        DOMINATION,
        "refill Flight, Bane; gain 2 Weakness; play 3 Punch; buy Flight",
        nemesis=f"Hades, {FINAL_NEMESIS}",
    ),
    build_crisis_case(
        LEGION,
        "play Heat Vision; destroy Mera; Ben: destroy Robin; beat Legion of Doom; play 3 Punch",
    ),
    build_crisis_case(
        SHIFT, "play Power Ring; reveal Punch; Ben: reveal Catwoman; beat Dimension Shift"
    ),
    build_crisis_case(
        DOMINATION, "destroy Kick; Ben: destroy Mera; beat World Domination; play 5 Punch"
    ),
    build_crisis_case(
        DOMINATION,
        "destroy nothing; destroy Kick; Ben: destroy Mera; beat World Domination; play 5 Punch",
    ),
    build_crisis_case(
        WORLDS,
        "play 3 Punch; buy Mera; choose Ana; beat Collapsing Parallel Worlds",
        **NINE_UNDER_CRISIS,
    ),
    build_crisis_case(DOMINATION, "attack Deathstroke; destroy Kick; play 3 Punch"),
    build_crisis_case(
        ARKHAM,
        "attempt Arkham Breakout; beat Arkham Breakout; discard Punch; Ben: discard Kick",
    ),
    build_crisis_case(IDENTITY, "beat Identity Crisis", **FACE_DOWN),
    build_crisis_case(
        IDENTITY,
        "beat Identity Crisis",
        ana_hand="3 Kick, 2 ?",
        ben_hand="Doomsday, Kick, 3 ?",
        **FACE_DOWN,
    ),
    build_post_defeat_case(
        "refill Bane; crisis Dimension Shift; refill Lobo, Flight, Starro; nemesis Parallax"
    ),
    build_post_defeat_case(
        "refill Bane; nemesis Parallax; crisis Dimension Shift; refill Lobo, Flight, Starro"
    ),
    build_post_defeat_case(
        "crisis Dimension Shift; refill Bane, Lobo, Flight, Starro; nemesis Parallax"
    ),
    build_post_defeat_case("crisis Legion of Doom; nemesis Parallax; Ben: defend Super Speed"),
    build_post_defeat_case(
        "refill Bane; nemesis Deathstroke; Ben: destroy Kick; crisis Wave of Terror"
    ),
    build_post_defeat_case("crisis Identity Crisis; nemesis Deathstroke; Ben: destroy Blue Beetle"),
    build_post_defeat_case("refill Bane; Turn 10: Ben; play 3 Punch"),
    build_post_defeat_case(
        "refill Bane; crisis Dimension Shift; refill Lobo; Result: loss", main="2 ?"
    ),
    build_post_defeat_case(
        "refill Bane; crisis Dimension Shift; nemesis Parallax; refill Lobo, Flight, Starro"
    ),
]

ILLEGAL = [
    build_crisis_case(ARKHAM, "beat Arkham Breakout; discard Punch; Ben: discard Punch"),
    build_crisis_case(ARKHAM, "discard Punch; Ben: discard Punch; beat Arkham Breakout"),
    build_crisis_case(
        ARKHAM, "attempt Arkham Breakout; discard Punch; Ben: discard Punch; beat Arkham Breakout"
    ),
    build_crisis_case(
        ARKHAM,
        "attempt Arkham Breakout; discard Punch; Ben: discard Punch; attempt Arkham Breakout",
    ),
    build_crisis_case(
        ARKHAM,
        "attempt Arkham Breakout; discard Punch; Ben: discard Punch; play 2 Super Strength; "
        "defeat Deathstroke",
    ),
    build_crisis_case(ARKHAM, "play 5 Punch; beat Arkham Breakout"),
    build_crisis_case(ARKHAM, "beat Arkham Breakout", lineup="Bane"),
    build_crisis_case(ARKHAM, "beat Arkham Breakout", ana_hand="5 Punch", ben_hand="5 Punch"),
    build_crisis_case(ARKHAM, "beat Wave of Terror"),
    build_crisis_case(ARKHAM, "play 2 Super Strength; defeat Deathstroke"),
    build_crisis_case(ARKHAM, "refill Bane; Turn 10: Ben; play 5 Punch"),
    build_crisis_case(ARKHAM, "refill Lobo; Ben: defend Blue Beetle"),
    build_crisis_case(
        ARKHAM,
        "beat Arkham Breakout; discard Kick; Ben: discard Punch; refill Scarecrow; "
        "Ben: gain Weakness",
    ),
    build_crisis_case(ARKHAM, "refill Lobo, Flight"),
    build_crisis_case(DEATH, "play 3 Punch; buy Mera", lineup="Mera, Batmobile"),
    build_crisis_case(
        DEATH, "destroy Mera; beat A Death in the Family; destroy Kick; Ben: destroy Flight"
    ),
    build_crisis_case(DEATH, "beat A Death in the Family", **STARTERS),
    build_crisis_case(REALITY, "play Mera"),
    build_crisis_case(ATLANTIS, "play 5 Punch", lineup="Bane", ana_hand="5 Punch"),
    build_crisis_case(ATLANTIS, "Ben: gain Weakness", lineup="Scarecrow"),
    build_crisis_case(ATLANTIS, "beat Atlantis Attacks; discard Kick, Flight, Mera; play Punch"),
    build_crisis_case(WORLDS, "play 3 Punch; buy Mera; beat Collapsing Parallel Worlds"),
    build_crisis_case(SHIFT, "play 4 Punch; buy Mera"),
    build_crisis_case(SHIFT, "beat Dimension Shift; reveal Punch; Ben: reveal Kick"),
    build_crisis_case(SHIFT, "reveal Punch; Ben: reveal Kick; beat Dimension Shift"),
    build_crisis_case(SHIFT, "beat Dimension Shift", **STARTERS),
    build_crisis_case(PULSE, "play Utility Belt; buy Catwoman"),
    build_crisis_case(METEOR, "play Kick; beat Kryptonite Meteor; buy Catwoman"),
    build_crisis_case(LEGION, "beat Legion of Doom; destroy Mera; Ben: destroy Bane"),
    build_crisis_case(LEGION, "beat Legion of Doom; destroy Mera; Ben: destroy nothing"),
    build_crisis_case(COUNTDOWN, "put Punch in Line-Up"),
    build_crisis_case(COUNTDOWN, "play Kick, 4 Punch"),
    build_crisis_case(COUNTDOWN, "put nothing in Line-Up; play Kick"),
    build_crisis_case(COUNTDOWN, "beat Final Countdown"),
    build_crisis_case(IDENTITY, "beat Identity Crisis; discard 5 Punch", **FACE_DOWN),
    build_crisis_case(IDENTITY, "beat Identity Crisis", **STARTERS, **FACE_DOWN),
    build_crisis_case(ROT, "beat Rise of the Rot", **STARTERS),
    build_crisis_case(UNTOUCHABLE, "refill Flight; play 5 Punch"),
    build_crisis_case(UNTOUCHABLE, "refill Bane; beat Untouchable Villain"),
    build_crisis_case(
        UNTOUCHABLE,
        "refill Flight; discard Punch; beat Untouchable Villain; destroy Super Strength; "
        "Ben: destroy Man of Steel; play 3 Punch",
    ),
    build_crisis_case(WAVE, "play Punch"),
    build_crisis_case(WAVE, "discard Kick; play Mera"),
    build_crisis_case(WAVE, "discard Punch; beat Wave of Terror; discard Kick; Ben: discard Punch"),
    build_crisis_case(DOMINATION, "play Kick, 4 Punch"),
    build_crisis_case(DOMINATION, "beat World Domination; destroy Kick; Ben: destroy Punch"),
    build_crisis_case(
        REALITY,
        "beat Alternate Reality; destroy Man of Steel; Ben: destroy High-Tech Hero",
        **HEROES,
    ),
    build_crisis_case(
        IDENTITY,
        "beat Identity Crisis; discard 2 Kick, Punch; Ben: discard Doomsday, Kick",
        **FACE_DOWN,
    ),
    build_crisis_case(
        UNTOUCHABLE,
        "refill Flight; discard Punch; beat Untouchable Villain; "
        "destroy Super Strength; Ben: destroy Man of Steel",
    ),
    build_crisis_case(ATLANTIS, "beat Atlantis Attacks; discard Kick, Flight, Mera"),
    build_post_defeat_case("crisis Identity Crisis; nemesis Deathstroke; Ben: defend Blue Beetle"),
    build_post_defeat_case("crisis Legion of Doom; nemesis Parallax; Ben: defend Blue Beetle"),
    build_post_defeat_case(
        "refill Bane; crisis Dimension Shift; refill Lobo; nemesis Parallax; Turn 10: Ben",
        main="2 ?",
    ),
]


@pytest.mark.parametrize("text", LEGAL)
def test_a_legal_turn_is_legal_however_it_is_typed(text):
    verdict, failure_message = audit_text(text)
    assert verdict == "legal", failure_message


@pytest.mark.parametrize("text", ILLEGAL)
@pytest.mark.usefixtures("without_slip_search")
def test_an_illegal_turn_is_detected(text):
    verdict, failure_message = audit_text(text)
    assert verdict == "illegal", failure_message


@pytest.mark.parametrize(
    "text",
    [
        build_crisis_case(ARKHAM, "beat Arkham Breakout; play 5 Punch"),
        build_post_defeat_case(
            "refill Bane; crisis Dimension Shift; refill Lobo, Flight, Starro, Cheetah; "
            "nemesis Parallax"
        ),
    ],
)
def test_an_illegal_turn_with_many_omissions_is_at_least_not_legal(text):
    verdict, failure_message = audit_text(text)
    assert verdict in ("illegal", "undetermined"), failure_message
