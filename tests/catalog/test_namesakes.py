"""Cards of one name in different sets, and a user's pack as a base set."""

import pytest

import verifier

RIVALS = """\
format: 1
set: rivals
cards:
  - {name: Catwoman, type: Hero, cost: 3, play: [power: 1]}
  - {name: Bane, role: nemesis, type: Villain, cost: 4, play: [power: 5]}
"""
OWN_BASE = """\
format: 1
set: own-base
end_of_turn: edition-2013
cards:
  - {name: Punch, role: starter, type: Starter, copies: 40, per_deck: 8, play: [power: 1]}
  - {name: Stumble, role: starter, type: Starter, copies: 10, per_deck: 2}
  - {name: Lunge, role: kick, type: Super Power, cost: 2, copies: 10, play: [power: 2]}
  - {name: Weakness, role: weakness, vp: -2, copies: 10}
  - {name: Catwoman, type: Hero, cost: 3, copies: 30, play: [power: 3]}
  - {name: Tyrant, role: nemesis, type: Villain, cost: 8, starts: true, play: [power: 3]}
  - {name: Thug, role: nemesis, type: Villain, cost: 9, copies: 7, play: [power: 3]}
  - {name: Owl, role: character}
  - {name: Fox, role: character}
"""
HEADER = "Sets: base, rivals\nPlayer: Ana as Batman\nPlayer: Ben as Aquaman\nPosition: turn 9\n"


@pytest.fixture
def audit_log(tmp_path):
    def audit_text(text, pack=RIVALS):
        (tmp_path / "pack.yaml").write_text(pack, "utf-8")
        (report,) = verifier.audit_data(text, packs=[tmp_path / "pack.yaml"]).games
        return report

    return audit_text


@pytest.mark.parametrize(("set_id", "power"), [("base", 2), ("rivals", 1)])
def test_the_set_id_selects_a_namesake(audit_log, set_id, power):
    card = f"Catwoman ({set_id})"
    report = audit_log(f"{HEADER}Ana's hand: {card}\nTurn 9: Ana\nplay {card}\npower {power}")
    assert report.verdict == "legal"


def test_an_ambiguous_name_is_an_error_that_lists_the_namesakes(audit_log):
    report = audit_log(f"{HEADER}Turn 9: Ana\nplay Catwoman")
    assert "write 'Catwoman (base)' or 'Catwoman (rivals)'" in report.findings[0].message


def test_a_plain_name_is_the_nemesis_for_the_player_who_defeated_it(audit_log):
    position = "Nemesis: Bane, Sinestro\nAna's hand: 2 Kick\nBen's hand: Bane\nTurn 9: Ana\n"
    lines = "play 2 Kick\ndefeat Bane\nTurn 10: Ben\nTurn 11: Ana\nplay Bane\npower 5"
    assert audit_log(HEADER + position + lines).verdict == "legal"


def test_a_plain_name_is_otherwise_the_main_deck_card(audit_log):
    lines = "Ana's hand: Bane\nTurn 9: Ana\nplay Bane\npower 2"
    assert audit_log(HEADER + lines).verdict == "legal"


@pytest.mark.parametrize(("starter_count", "verdict"), [(2, "legal"), (3, "illegal")])
def test_a_pack_is_a_base_set_with_its_own_starters_and_kicks(audit_log, starter_count, verdict):
    header = "Sets: own-base\nPlayer: Ana as Owl\nPlayer: Ben as Fox\nTurn 1: Ana\n"
    lines = f"play 2 Punch, {starter_count} Stumble\nbuy Lunge"
    assert audit_log(header + lines, OWN_BASE).verdict == verdict


def test_the_first_base_set_supplies_the_starters(audit_log):
    header = "Sets: base, own-base\nPlayer: Ana as Owl\nPlayer: Ben as Fox\nTurn 1: Ana\n"
    assert audit_log(header + "play 2 Punch, 3 Vulnerability", OWN_BASE).verdict == "legal"
