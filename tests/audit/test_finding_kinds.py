"""One bug is one kind of finding, which a baseline accepts without hiding another."""

import json

import pytest

import verifier
from verifier.audit.baseline import get_finding_kind

NEW_HAND = "; ".join(
    f"move {card} from deck to hand" for card in ["Lasso of Truth", *["Punch"] * 4]
)


def build_log(character, piles, lines, detail="table"):
    players = f"Player: Ana as {character}; Player: Ben as Cyborg"
    text = f"Detail: {detail}; {players}; Position: turn 9; {piles}; Turn 9: Ana; {lines}"
    return text.replace("; ", "\n")


def build_turn_log(character, cards, last_line):
    piles = f"Ana's hand: {cards}; Line-Up: Lobo, Super Strength, Bane, Mera, Robin"
    return build_log(character, piles, f"play {cards}; {last_line}")


def get_only_finding(log, **options):
    (game,) = verifier.Auditor(strict=True, **options).data(log).games
    (finding,) = game.findings
    return finding


def is_accepted(log, baseline_log, tmp_path):
    path = tmp_path / "baseline.json"
    path.write_text(verifier.audit_data(baseline_log, strict=True).model_dump_json())
    return get_only_finding(log, baseline=path).accepted


@pytest.mark.parametrize(
    ("character", "cards", "total", "expected_card"),
    [
        ("Aquaman", "High-Tech Hero, Kick", 3, "High-Tech Hero"),
        ("Aquaman", "High-Tech Hero, Aquaman's Trident", 3, "High-Tech Hero"),
        ("Aquaman", "Kick", 0, "Kick"),
        ("Superman", "Punch, Kick", 3, "Superman"),
        ("Superman", "Kick", 4, "Superman"),
        ("Batman", "Kick", 3, "Kick"),
    ],
)
def test_a_wrong_total_is_blamed_on_the_term_that_explains_it(
    character, cards, total, expected_card
):
    finding = get_only_finding(build_turn_log(character, cards, f"power {total}"))
    assert (finding.cards[0], get_finding_kind(finding).card) == (expected_card, expected_card)


def test_a_baseline_accepts_a_bonus_that_is_omitted_after_another_card(tmp_path):
    baseline_log = build_turn_log("Aquaman", "High-Tech Hero, Kick", "power 3")
    same_bug = build_turn_log("Aquaman", "High-Tech Hero, The Cape and Cowl", "power 3")
    assert is_accepted(same_bug, baseline_log, tmp_path)
    assert not is_accepted(build_turn_log("Aquaman", "Kick", "power 0"), baseline_log, tmp_path)


@pytest.mark.parametrize(
    ("cards", "purchase", "expected"),
    [
        ("Punch, Kick, Batmobile", "Super Strength", True),
        ("3 Punch", "Bane", False),
        ("Punch, Kick", "Bane", False),
    ],
)
def test_a_baseline_for_one_cards_overspend_hides_no_other(cards, purchase, expected, tmp_path):
    baseline_log = build_turn_log("Aquaman", "2 Punch, Batmobile", "buy Bane")
    log = build_turn_log("Aquaman", cards, f"buy {purchase}")
    assert is_accepted(log, baseline_log, tmp_path) == expected


@pytest.mark.parametrize(
    ("purchase", "expected_card"), [("buy Bane", "Bane"), ("buy Bane for 4", "")]
)
def test_an_overspend_is_not_blamed_on_power_that_was_claimed_correctly(purchase, expected_card):
    play = "play Kick; move Kick from hand to play; power 2"
    lines = f"{play}; {purchase}; move Bane from Line-Up to discard"
    log = build_log("Batman", "Ana's hand: Kick; Line-Up: Bane", lines, "full")
    assert get_finding_kind(get_only_finding(log)).card == expected_card


def test_an_extra_draw_is_blamed_on_the_ability_that_draws():
    lines = "play Kick; move Kick from hand to play; move Punch from deck to hand"
    log = build_log("The Flash", "Ana's hand: Kick; Ana's deck: Punch", lines, "full")
    assert get_finding_kind(get_only_finding(log)).card == "The Flash"


def build_wonder_woman_log(attack_lines):
    """Ana defeats a Villain, so her new hand is six cards. Darkseid then attacks."""
    piles = (
        "Ana's hand: 2 Super Strength; Ana's deck: Lasso of Truth, 4 Punch, Kick, Vulnerability; "
        "Line-Up: Lobo, Robin, Bane, Mera, Robin; Nemesis stack: Ra's al Ghul, Darkseid"
    )
    play = "play Super Strength; move Super Strength from hand to play"
    discard = "move Super Strength from play to discard"
    defeat = "defeat Ra's al Ghul; move Ra's al Ghul from Nemesis stack to discard"
    lines = f"{play}; {play}; {defeat}; end; {NEW_HAND}; {discard}; {discard}; {attack_lines}"
    return build_log("Wonder Woman", piles, f"{lines}; Turn 10: Ben", "full")


TOO_MANY_DRAWS = (
    "move Kick from deck to hand; move Vulnerability from deck to hand; "
    "move Vulnerability from hand to discard; move Punch from hand to discard"
)
TOO_FEW_DRAWS = (
    "defend Lasso of Truth; move Lasso of Truth from hand to discard; move Kick from deck to hand"
)


@pytest.mark.parametrize(
    ("lines", "summary"),
    [(TOO_MANY_DRAWS, "too many cards drawn"), (TOO_FEW_DRAWS, "too few cards drawn")],
)
def test_a_wrong_extra_card_is_not_blamed_on_the_next_first_appearance(lines, summary):
    kind = get_finding_kind(get_only_finding(build_wonder_woman_log(lines)))
    assert (kind.card, kind.summary) == ("Wonder Woman", summary)


def build_scarecrow_log(destination):
    piles = "Ana's hand: Scarecrow"
    lines = "play Scarecrow; move Scarecrow from hand to play"
    return build_log(
        "Batman", piles, f"{lines}; move Weakness from weakness to {destination}", "full"
    )


def test_a_summary_says_how_two_equal_routes_differ():
    finding = get_only_finding(build_scarecrow_log("Ana's discard"))
    assert finding.summary == "moved weakness to discard, for the wrong player"


@pytest.mark.parametrize(
    ("log", "rule", "card", "summary"),
    [
        (
            build_turn_log("Aquaman", "High-Tech Hero, Kick", "power 3"),
            "power", "Kick", "2 Power too few",
        ),
        (
            build_turn_log("Aquaman", "Kick", "buy Bane"),
            "afford", "Lobo", "paid for with too little Power",
        ),
        (
            build_wonder_woman_log(TOO_MANY_DRAWS),
            "first-appearance", "Darkseid", "compulsory choice not made",
        ),
        (
            build_scarecrow_log("Ana's discard"),
            "attack", "Scarecrow", "moved weakness to discard, not weakness to discard",
        ),
    ],
    ids=["power", "afford", "extra-card", "equal-routes"],
)  # fmt: skip
def test_a_baseline_of_version_0_4_accepts_what_it_accepted(log, rule, card, summary, tmp_path):
    finding = {"rule": rule, "severity": "violation", "line": 1, "message": ""}
    finding |= {"cards": [card], "summary": summary}
    game = {"source": "old.dclog", "verdict": "illegal", "findings": [finding]}
    path = tmp_path / "baseline.json"
    path.write_text(json.dumps({"version": "0.4.0", "games": [game]}))
    assert get_only_finding(log, baseline=path).accepted
