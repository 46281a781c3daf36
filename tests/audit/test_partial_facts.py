"""Shortfalls of purchases that rest on unknown text, and the partial facts that bound it."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verifier
from tests.engine.justice_league_dark.scenarios import assert_undetermined, build_expansion_scenario
from tests.support import hidden_text
from tests.support.games import get_rule_ids
from verifier.catalog.pack_template import build_pack_template
from verifier.catalog.resources import Upload
from verifier.reports.power_statistics import PowerStatistics
from verifier.reports.text import format_plain_line, iter_game_lines

LEPSID = "Card: Lepsid Esruc, 0 VP, "
KLARION = "Card: Klarion, Character, "


def build_log(declaration, *lines, character="Batman", nemesis="Ra's al Ghul"):
    return "\n".join(
        [
            "Sets: base, jld-expansion",
            "Options: cursed-weakness",
            declaration,
            f"Player: Ana as {character}",
            "Player: Ben as Aquaman",
            "Position: turn 9",
            f"Nemesis: {nemesis}, Lex Luthor",
            "Line-Up: Catwoman, Bane, Mera, Scarecrow, Man of Steel",
            "Ana's hand: Lepsid Esruc, Doctor Occult, Parallax, 2 Punch",
            "Ana's deck: 2 Kick, 3 Vulnerability",
            "Turn 9: Ana",
            *lines,
        ]
    )


def audit_turn(declaration, *lines, pack=None, **settings):
    packs = [Upload("pack.yaml", pack.encode())] if pack else []
    return verifier.audit_data(build_log(declaration, *lines, **settings), packs=packs).games[0]


def list_shortfalls(game):
    assert game.verdict == "undetermined", game.findings
    return [finding.shortfall for finding in game.findings if finding.rule == "afford"]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("play Lepsid Esruc, 2 Punch; buy Catwoman", []),
        ("play Lepsid Esruc, 2 Punch; buy Mera", [1]),
        ("play Lepsid Esruc; buy Man of Steel, Scarecrow; defeat Ra's al Ghul", [8, 13, 21]),
        ("play Lepsid Esruc; buy Mera; play 2 Punch; buy Catwoman", [3]),
        ("play Lepsid Esruc, Punch; power 9; buy Mera, Bane", [2, 6]),
        ("play Lepsid Esruc, 2 Punch; power 2; buy Bane for 2", [2]),
        ("play Lepsid Esruc, Parallax; buy Scarecrow", [3]),
    ],
)
def test_a_shortfall_is_the_least_power_that_unknown_text_gave_in_the_turn(lines, expected):
    assert list_shortfalls(audit_turn("", lines)) == expected


def test_a_shortfall_names_the_unknown_cards_and_the_lines_to_add():
    game = audit_turn("", "play Lepsid Esruc", "buy Mera", character="Klarion")
    (finding,) = [finding for finding in game.findings if finding.shortfall]
    assert (finding.severity, finding.player, finding.line) == ("unchecked", "Ana", 13)
    assert finding.cards == ["Mera", "Klarion", "Lepsid Esruc"]
    assert f"`{KLARION}up to N Power` and `Card: Lepsid Esruc, up to N Power`" in finding.required


@pytest.mark.parametrize(
    ("facts", "lines", "expected"),
    [
        ("up to 1 Power", "play Lepsid Esruc, 2 Punch; buy Mera", []),
        ("up to 1 Power", "play Lepsid Esruc, 2 Punch; buy Bane", ["afford"]),
        (
            "up to 2 Power",
            "play Lepsid Esruc; buy Catwoman; use Lepsid Esruc; buy Mera",
            ["afford"],
        ),
        ("up to 2 Power", "play Lepsid Esruc, Parallax; buy Bane", []),
        ("up to 2 Power", "play Lepsid Esruc, Parallax; buy Scarecrow", ["afford"]),
        ("up to 1 Power", "play Lepsid Esruc; power 2", ["power"]),
        ("up to 1 Power", "play Lepsid Esruc, 2 Punch; buy Catwoman for 1", []),
        ("up to 1 Power", "play Lepsid Esruc, 2 Punch; buy Catwoman for 0", ["price"]),
        ("2 Power", "play Lepsid Esruc; power 1", ["power"]),
        ("2 Power", "play Lepsid Esruc; buy Mera", ["afford"]),
        ("draws 1", "play Lepsid Esruc; play Kick; buy Man of Steel", []),
        ("draws 1", "play Lepsid Esruc; draw Kick; discard Kick", []),
        ("draws 1", "play Lepsid Esruc; put Kick under deck from deck; draw Kick; play Kick", []),
        ("draws 1", "play Lepsid Esruc; draw 2 Kick", ["unexplained-move"]),
        ("draws 1", "play Lepsid Esruc; play 2 Kick", ["card-not-there"]),
        ("draws up to 1", "play Lepsid Esruc; draw Kick; play Kick", []),
        ("draws up to 1", "play Lepsid Esruc; draw 2 Kick", ["unexplained-move"]),
        ("draws 0", "play Lepsid Esruc; destroy Punch from hand", []),
        ("up to 1 Power, nothing else", "play Lepsid Esruc; draw Kick", ["unexplained-move"]),
        ("up to 1 Power, nothing else", "play Lepsid Esruc; destroy Punch", ["unexplained-move"]),
        ("draws up to 1, nothing else", "play Lepsid Esruc; buy Catwoman", ["afford"]),
    ],
)
def test_partial_facts_bound_a_played_card(facts, lines, expected):
    game = audit_turn(LEPSID + facts, lines)
    assert game.verdict != "unreadable"
    assert get_rule_ids(game, "violation") == expected


@pytest.mark.parametrize(
    ("facts", "lines", "expected"),
    [
        ("up to 1 Power", "play 2 Punch; buy Mera", []),
        ("up to 1 Power", "play Punch; buy Catwoman; play Punch; buy Kick", ["afford"]),
        ("1 Power", "play 2 Punch; use Klarion; use Klarion; buy Bane", ["afford"]),
        ("up to 1 Power", "play Punch; power 2; play Punch; power 4", ["power"]),
        ("draws 1", "draw Kick; play Kick", []),
        ("draws 1", "draw Kick; play Kick; draw Kick", ["unexplained-move"]),
        ("draws 1", "use Klarion; draw Kick; use Klarion; draw Kick", ["unexplained-move"]),
        ("1 Power, nothing else", "destroy Punch from hand", ["unexplained-move"]),
    ],
)
def test_a_characters_facts_are_per_turn(facts, lines, expected):
    game = audit_turn(KLARION + facts, lines, character="Klarion")
    assert game.verdict != "unreadable"
    assert get_rule_ids(game, "violation") == expected


@pytest.mark.parametrize(("card", "expected"), [("Catwoman", []), ("Mera", ["afford"])])
def test_a_bound_includes_the_transcribed_part_of_a_text(card, expected):
    game = audit_turn("Card: Doctor Occult, Hero, up to 2 Power", f"play Doctor Occult; buy {card}")
    assert get_rule_ids(game, "violation") == expected


def test_an_unaffordable_purchase_has_no_shortfall_besides_its_violation():
    game = audit_turn(f"{LEPSID}up to 1 Power", "play Lepsid Esruc, Punch", "buy Mera")
    assert [f.severity for f in game.findings if f.rule == "afford"] == ["violation"]


def test_a_pack_may_bound_every_unnamed_card_of_a_role():
    pack = b"format: 1\nset: jld-expansion\ncards: [{name: Cursed Weakness, power: 0}]"
    text = build_log("", "play Cursed Weakness, Punch", "buy Catwoman")
    text = text.replace("Doctor Occult", "Cursed Weakness")
    (game,) = verifier.audit_data(text, packs=[Upload("pack.yaml", pack)]).games
    assert get_rule_ids(game, "violation") == ["afford"]


def test_a_nemesis_gives_an_exact_amount_only_as_its_reward():
    declaration = "Card: Giovanni Zatara, cost 2, 3 Power"
    lines = "play 2 Punch; defeat Giovanni Zatara; buy Mera"
    assert list_shortfalls(audit_turn(declaration, lines, nemesis="Giovanni Zatara")) == [3]
    game = audit_turn(declaration, "play 2 Punch; buy Mera", nemesis="Giovanni Zatara")
    assert get_rule_ids(game, "violation") == ["afford"]


def test_exact_facts_with_nothing_else_are_the_whole_text():
    declaration = f"{LEPSID}cost 0, 1 Power, draws 1, nothing else"
    assert audit_turn(declaration, "play Lepsid Esruc, Kick; buy Mera").verdict == "legal"


@pytest.mark.parametrize(
    ("facts", "steps", "power", "rule"),
    [
        ({"power": "up to 1", "draws": 1}, ["draw Punch"], 1, None),
        ({"power": "up to 1"}, [], 2, "power"),
        ({"draws": "up to 1"}, ["draw 2 Punch"], 0, "unexplained-move"),
        ({"draws": 1}, [], 0, "card-effect"),
    ],
)
def test_json_lines_in_full_detail_have_the_same_facts(facts, steps, power, rule):
    declared = [{"name": "Example Hero", "type": "Hero", **facts}]
    scenario = build_expansion_scenario(hand="Example Hero", declared=declared)
    scenario = scenario.play_card("Example Hero", *steps, power=power)
    if rule:
        scenario.assert_illegal(rule)
    else:
        assert_undetermined(scenario)


def test_a_full_log_has_a_shortfall_although_it_claims_the_power():
    declared = [{"name": "Example Hero", "type": "Hero"}]
    scenario = build_expansion_scenario(hand="Example Hero", declared=declared)
    scenario = scenario.play_card("Example Hero", power=7).buy_card("Kick", power=4)
    assert list_shortfalls(scenario.run_audit()) == [3]


@pytest.mark.parametrize(
    "facts",
    [
        "Up To 2 power, draws up to 1 card, Nothing Else",
        "nothing else, draw: at most 1, max +2 Power",
    ],
)
def test_facts_survive_any_wording_and_both_formats(facts):
    auditor = verifier.Auditor()
    (log,) = auditor.parse(build_log(LEPSID + facts))
    (json_log,) = auditor.parse(verifier.write_log(log))
    expected = f"{LEPSID}up to 2 Power, draws up to 1, nothing else\n"
    assert expected in verifier.write_log(json_log, "dclog")


@pytest.mark.parametrize(
    ("declaration", "expected"),
    [
        (f"{LEPSID}up to N Power", "the N of 'up to N Power'"),
        (f"{LEPSID}-1 Power", "nknown attribute"),
        (f"{LEPSID}1 Power, 2 Power", "power twice"),
        (f"{LEPSID}up to 1 Power\n{LEPSID}2 Power", "known to have `power: up to 1`, not 2"),
    ],
)
def test_a_bad_fact_is_explained(declaration, expected):
    game = audit_turn(declaration)
    assert game.verdict == "unreadable"
    assert expected in game.findings[0].message


def fill_template():
    template = build_pack_template(
        "jld-expansion", verifier.Auditor().registry.packs["jld-expansion"]
    )
    return template.replace("\n    power:\n", "\n    power: up to 1\n", 1)


@pytest.mark.parametrize(
    "build_pack",
    [
        fill_template,
        lambda: "format: 1\nset: jld-expansion\ncards: [{name: Lepsid Esruc, power: up to 1}]",
    ],
    ids=["template", "one line"],
)
@pytest.mark.parametrize("declaration", ["", f"{LEPSID}up to 9 Power", f"{LEPSID}1 Power"])
def test_one_pack_serves_logs_with_any_compatible_declaration(build_pack, declaration):
    game = audit_turn(declaration, "play Lepsid Esruc, 2 Punch; buy Bane", pack=build_pack())
    assert get_rule_ids(game, "violation") == ["afford"]


def test_the_text_report_has_the_largest_shortfalls_first_and_folds_the_rest():
    game = audit_turn(
        "", "play Lepsid Esruc, Doctor Occult; buy Catwoman, Bane, Mera, Scarecrow, Kick"
    )
    lines = [format_plain_line(line) for line in iter_game_lines(game)]
    headings = [line for line in lines if line.startswith("unchecked[")]
    assert [heading.partition("at least ")[2][:2] for heading in headings[:3]] == ["17", "14", "9 "]
    assert [heading.partition(":")[0] for heading in headings[3:]] == [
        "unchecked[afford]",
        "unchecked[unknown-card]",
    ]
    assert "12 | Bane: at least 6 Power (turn 9, Ana)\n" in lines


def test_statistics_single_out_one_large_play(dcverify, tmp_path):
    purchases = {"a": "Catwoman", "b": "Mera", "c": "Mera", "d": "Man of Steel"}
    for name, card in purchases.items():
        text = build_log("", "play Lepsid Esruc, 2 Punch", f"buy {card}")
        (tmp_path / f"{name}.dclog").write_text(text, encoding="utf-8")
    output = " ".join(dcverify("audit", "--statistics", str(tmp_path)).out.split())
    assert "Lepsid Esruc, alone: 6 Power once, 1 Power twice, 0 Power once" in output
    assert "d.dclog:13" in output.partition("Lepsid Esruc, alone")[2]


def test_statistics_keep_shared_turns_apart():
    statistics = PowerStatistics()
    game = audit_turn("", "play Lepsid Esruc; buy Mera", character="Klarion")
    assert list(statistics.record_games([game])) == [game]
    histograms = [(h.card, h.is_shared, h.turn_counts) for h in statistics.list_histograms()]
    assert histograms == [("Klarion", True, {3: 1}), ("Lepsid Esruc", True, {3: 1})]


@cache
def simulate_game(seed):
    return next(verifier.simulate(seed=seed, players=2, bots="sensible"))


@settings(max_examples=12, derandomize=True, deadline=None, database=None)
@given(
    seed=st.integers(0, 3),
    turn_number=st.integers(1, 14),
    detail=st.sampled_from(["table", "full"]),
    exactness=st.fixed_dictionaries(
        dict.fromkeys(hidden_text.FIXED_AMOUNTS, st.sampled_from([False, True, None]))
    ),
)
def test_tight_facts_catch_the_same_overspends_as_known_text(seed, turn_number, detail, exactness):
    auditor = hidden_text.create_auditor(
        {
            name: hidden_text.build_tight_facts(name, is_exact)
            for name, is_exact in exactness.items()
            if is_exact is not None
        }
    )
    legal_log = hidden_text.truncate_in_turn(simulate_game(seed), turn_number)
    assert get_rule_ids(hidden_text.audit_in_detail(auditor, legal_log, detail), "violation") == []
    log = hidden_text.plant_overspend(legal_log)
    known_game = hidden_text.audit_in_detail(verifier.Auditor(strict=True), log, detail)
    hidden_game = hidden_text.audit_in_detail(auditor, log, detail)
    assert hidden_text.is_overspend_caught(hidden_game, log) == hidden_text.is_overspend_caught(
        known_game, log
    )
