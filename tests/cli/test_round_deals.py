"""`setup deal --tables`."""

import json
from pathlib import Path

import pytest

import verifier
from verifier.services.setups.pairings import parse_pairings

DEAL_ROUND = ("setup", "deal", "--tables", "tables.csv", "--round", "2", "--seed", "1")


@pytest.mark.parametrize(
    "text",
    [
        "Ana, Ben\n\n# Late arrivals\nZoë Li vs Dee\nEli\n",
        "Table 1: Ana, Ben\r\nTable 2: Zoë Li, Dee\r\n3. Eli, BYE\r\n",
        'Open\nTable,Player 1,Points,Player 2\n1,Ana,3,Ben\n2,"Zoë Li",0,Dee\n,Eli,0,* BYE *\n',
        "Player;Opponent\nAna;Ben\nZoë Li;Dee\nEli;\n",
        "Round 2\n1\tAna\tBen\n2\tZoë Li\tDee\n3\tEli",
    ],
)
def test_a_list_of_tables_may_be_typed_or_exported(text):
    assert parse_pairings(text) == [(1, ("Ana", "Ben")), (2, ("Zoë Li", "Dee")), (3, ("Eli",))]


def test_numbered_players_are_not_column_titles():
    assert len(parse_pairings("Player 1, Player 2\nPlayer 3, Player 4")) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ana, Ben\nCy, ana", "tables.csv:2: 'ana' has two seats"),
        ("1: Ana, Ben\n1: Cy, Dee", "table 1 is listed twice"),
        ("Ana, 3, Ben, 0", "expected a player's name, got '3'"),
        ("A, B\nC, D, E, F, G, H, I, J, K, L, M, N, O", "table 2: player count"),
        ("Table,Player,Opponent\nn/a,Ana,Ben", "expected a table's number"),
        ("", "got none"),
    ],
)
def test_an_invalid_list_deals_nothing(dcverify, text, message):
    Path("tables.csv").write_text(text)
    run = dcverify(*DEAL_ROUND, "--out", "round")
    assert run.code == 2 and message in run.err and not Path("round").exists()


def test_a_dealt_round_has_its_labels_and_can_be_ranked(dcverify):
    Path("tables.csv").write_text("7: Ana, Ben\n8: Cy, Dee\nEli")
    tables = json.loads(dcverify(*DEAL_ROUND, "--event", "Open", "--format", "json").out)["tables"]
    first, second, _ = (table["header"] for table in tables)
    assert [first["meta"][key] for key in ("event", "round", "table")] == ["Open", "2", "7"]
    assert first["setup"] != second["setup"]
    assert len(verifier.audit_data(dcverify(*DEAL_ROUND).out).games) == 3

    assert dcverify(*DEAL_ROUND, "--out", "round").code == 0
    with Path("round/round2-table07.dclog").open("a") as file:
        file.write("Result: Ana 30, Ben 40\n")
    assert dcverify(*DEAL_ROUND, "--out", "round").code == 2
    winners = [row.player for row in verifier.standings("round").rows if row.points]
    assert winners == ["Ben", "Eli"]
