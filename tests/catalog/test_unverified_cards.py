"""The real cards whose names and numbers come from a fan source, and what overrides them."""

import subprocess
import sys

import pytest

import verifier
from tests.support.games import get_rule_ids
from verifier.catalog.pack_registry import load_bundled_registry
from verifier.catalog.resources import Upload

FAN_NOTE = "rests on a fan source"
EXPANSION = """\
Sets: base, jld-expansion
Options: nemesis-rewards
Player: Ana as Batman
Player: Ben as Aquaman
"""
PURCHASE = f"""\
{EXPANSION}{{}}
Line-Up: Born On A Monday, Bane, Mera, Robin, Lobo
Turn 1: Ana
play 2 Punch
buy Born On A Monday
"""
CROSSOVER = """\
Sets: base, crisis-1, crisis-2, crisis-3, crossover-crisis-1
Mode: crossover-crisis
Player: Ana as Crisis Stargirl
Player: Ben as Crisis Wildcat
"""


def audit_text(text, *packs):
    uploads = [Upload("pack.yaml", f"format: 1\n{pack}".encode()) for pack in packs]
    (game,) = verifier.audit_data(text, packs=uploads).games
    assert game.verdict != "unreadable", game.findings
    return game


def get_violation(game):
    (finding,) = [finding for finding in game.findings if finding.severity == "violation"]
    return finding


def test_each_bundled_file_is_named_after_its_set():
    packs = load_bundled_registry().packs
    assert [pack.set for pack in packs.values()] == list(packs)


def test_a_price_is_checked_and_the_finding_names_its_source():
    finding = get_violation(audit_text(PURCHASE.format("")))
    assert finding.rule == "afford"
    assert f"{FAN_NOTE} for Born On A Monday (cost 3)" in finding.required
    assert "`Card: Born On A Monday, cost 3`" in finding.required


def test_a_declared_cost_wins():
    assert audit_text(PURCHASE.format("Card: Born On A Monday, cost 2")).verdict == "undetermined"


@pytest.mark.parametrize(("attribute", "has_note"), [("cost 3", False), ("2 VP", True)])
def test_a_declaration_verifies_only_the_values_that_it_gives(attribute, has_note):
    finding = get_violation(audit_text(PURCHASE.format(f"Card: Born On A Monday, {attribute}")))
    assert (FAN_NOTE in finding.required) == has_note


def test_a_pack_wins():
    pack = "set: jld-expansion\ncards: [{name: Born on a Monday, type: Hero, cost: 2}]"
    assert audit_text(PURCHASE.format(""), pack).verdict == "legal"


@pytest.mark.parametrize(("cost", "expected"), [(8, []), (9, ["reward-cost"])])
def test_a_reward_is_limited_by_the_cost_of_a_core_set_nemesis(cost, expected):
    header = EXPANSION.replace("base,", "base, jld,")
    game = audit_text(
        f"{header}Position: turn 9\nNemesis: Hecate, Merlin\nAna's hand: 2 Super Strength\n"
        f"Turn 9: Ana\nplay 2 Super Strength\ndefeat Hecate\nreward {cost}"
    )
    assert get_rule_ids(game, "violation") == expected
    assert not expected or f"{FAN_NOTE} for Hecate (cost 8)" in get_violation(game).required


@pytest.mark.parametrize(
    ("middle", "expected"),
    [("Rag Doll, Eclipso", []), ("Eclipso, Rag Doll", ["crossover-nemesis-stack"])],
)
def test_the_super_villain_stack_has_its_cost_bands(middle, expected):
    game = audit_text(f"{CROSSOVER}Nemesis: Icicle, {middle}, Crisis Johnny Sorrow")
    assert get_rule_ids(game, "violation") == expected
    assert not expected or FAN_NOTE in get_violation(game).required


@pytest.mark.parametrize("crisis", ["Frozen City", "Permanent Eclipse"])
def test_a_crisis_that_the_rulebook_advises_against_is_noted(crisis):
    game = audit_text(f"{CROSSOVER}Crisis: Injustice for All, {crisis}, King of Tears Ritual")
    assert get_rule_ids(game, "violation") == []
    assert get_rule_ids(game, "note") == ["crossover-crisis-advice"]


def test_a_score_finding_names_the_fan_sourced_vp():
    game = audit_text(
        f"{EXPANSION}Position: turn 9\nAna's hand: 5 Punch\nAna's discard: Born On A Monday\n"
        "Ended: time\nTurn 9: Ana\nResult: Ana 2, Ben 0"
    )
    assert f"{FAN_NOTE} for Born On A Monday (1 VP)" in get_violation(game).required


def test_a_log_may_declare_all_ten_nemeses_under_other_names():
    names = [f"Warden {letter}" for letter in "ABCDEFGHIJ"]
    declarations = "".join(f"Card: {name}, Nemesis, cost 8\n" for name in names)
    (log,) = verifier.Auditor().parse(f"{EXPANSION}{declarations}Nemesis: {', '.join(names)}")
    assert {log.catalog.set_ids_by_card[name] for name in names} == {"jld-expansion"}
    assert verifier.Auditor().game(log).verdict == "legal"


@pytest.mark.parametrize(
    ("declaration", "name", "role"),
    [
        ("Ragman, Hero, cost 3, 1 VP", "Ragman", "main"),
        ("Ragman, cost 3", "Ragman", "nemesis"),
        ("Ragman, Nemesis, cost 3, no Reward", "Ragman", "nemesis"),
        ("Swamp Thing, Nemesis, cost 3", "Swamp Thing (jld-expansion)", "nemesis"),
    ],
)
def test_a_declaration_of_another_role_is_another_card(declaration, name, role):
    (log,) = verifier.Auditor().parse(f"{EXPANSION}Card: {declaration}")
    card = log.catalog.cards[name]
    assert (card.role, card.cost) == (role, 3)


@pytest.mark.parametrize("set_id", ["jld", "crisis-2", "crisis-3", "crisis-4"])
def test_a_users_own_set_under_a_bundled_id_stays_their_set(set_id):
    pack = f"set: {set_id}\ncards: [{{name: Night Porter, type: Hero, cost: 1, play: [power: 1]}}]"
    game = audit_text(
        f"Sets: base, {set_id}\nPlayer: Ana as The Flash\nPlayer: Ben as Wonder Woman\n"
        "Line-Up: Night Porter, Bane, Mera, Robin, Lobo\nMain deck: 110 ?\n"
        "Turn 1: Ana\nplay Punch\nbuy Night Porter",
        pack,
    )
    assert game.verdict == "legal"


def test_a_complete_pack_removes_the_unverified_cards_that_it_omits():
    pack = b"format: 1\nset: crisis-2\ncomplete: true\ncards: [{name: Ganthet, cost: 7}]"
    registry = verifier.Auditor(packs=[Upload("pack.yaml", pack)]).registry
    assert [(card.name, card.cost) for card in registry.packs["crisis-2"].cards] == [("Ganthet", 7)]


def test_a_deal_has_the_expansions_boxed_characters_and_named_nemeses():
    request = verifier.Request(sets=["base", "jld-expansion"], players=4)
    headers = [verifier.Organiser().deal(request, seed).log.header for seed in range(8)]
    characters = {name for h in headers for player in h.players for name in player.characters}
    assert characters == {
        "Circe", "Enchantress", "Floronic Man", "Klarion", "Papa Midnite", "Solomon Grundy",
    }  # fmt: skip
    nemeses = {name for header in headers for name in header.setup["nemesis"]}
    assert {"Ragman", "Nightmaster", "Parallax"} <= nemeses
    assert "Unnamed Super Hero Nemesis" not in nemeses
    assert {len(header.setup["main"]) for header in headers} == {122 - 5}


def test_a_request_may_fix_a_players_character():
    request = verifier.Request(["base", "jld-expansion"], players=["Ana as klarion", "Ben"])
    for seed in range(8):
        ana, ben = verifier.Organiser().deal(request, seed).log.header.players
        assert (ana.name, ana.characters, ben.name) == ("Ana", ("Klarion",), "Ben")
        assert ben.characters != ana.characters


def test_a_character_outside_the_requested_sets_is_an_error():
    with pytest.raises(verifier.InputError, match="it is in the set jld"):
        verifier.Organiser().deal(verifier.Request(players=["Ana as Klarion", "Ben"]), 1)


def test_a_base_game_parses_no_other_set():
    script = (
        "import verifier; from verifier.catalog.pack_store import _load_bundled_pack;"
        "verifier.audit_data('Player: Ana as Batman\\nPlayer: Ben as Cyborg\\nTurn 1: Ana');"
        "print(_load_bundled_pack.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1\n"
