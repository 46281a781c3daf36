"""The `pack` commands, and `--pack` on the others."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CUSTOM_PACK_PATH = str(ROOT / "tests" / "catalog" / "homemade.yaml")
MISSPELLED_PACK = "format: 1\nset: mine\ncards:\n  - name: Night Owl\n    cots: 3\n"
UNKNOWN_CARD_LOG = """\
Sets: base, jld-expansion
Player: Ana as Batman
Player: Ben as Aquaman
Line-Up: Doctor Occult, Bane, Mera, Robin, Nth Metal

Turn 1: Ana
play 3 Punch
buy Doctor Occult
refill Kid Flash
"""


def test_the_published_schema_is_the_one_that_the_command_prints(dcverify):
    published = (ROOT / "spec" / "schemas" / "pack.schema.json").read_text("utf-8")
    assert dcverify("pack", "schema") == (0, published, "")


@pytest.mark.parametrize("name", ["jld-expansion", "my-set"])
def test_a_new_pack_passes_the_check(dcverify, name):
    assert dcverify("pack", "new", name).code == 0
    result = dcverify("pack", "check", f"{name}.yaml")
    assert result.code == 0
    assert f"{name}.yaml: valid" in result.out


def test_a_new_pack_can_go_to_standard_output(dcverify):
    assert "set: mine" in dcverify("pack", "new", "mine", "--out", "-").out
    assert not list(Path().glob("*.yaml"))


def test_a_new_pack_never_overwrites_a_file(dcverify):
    Path("mine.yaml").write_text("existing content")
    result = dcverify("pack", "new", "mine")
    assert result.code == 2
    assert "already exists" in result.err
    assert Path("mine.yaml").read_text() == "existing content"


def test_a_new_pack_needs_a_well_formed_id(dcverify):
    result = dcverify("pack", "new", "My Set")
    assert result.code == 2
    assert "lower-case letters, digits and hyphens" in result.err


def test_the_check_reports_on_every_file_and_fails_if_any_is_invalid(dcverify):
    Path("typo.yaml").write_text(MISSPELLED_PACK)
    result = dcverify("pack", "check", "typo.yaml", "missing.yaml", CUSTOM_PACK_PATH)
    typo, missing, valid = result.out.splitlines()
    assert result.code == 2
    assert typo == "error: typo.yaml:5: `cots` is not a key here; did you mean `cost`?"
    assert "cannot open it" in missing
    assert "valid; 13 cards for set homemade" in valid


def test_a_pack_may_name_the_cards_of_an_earlier_pack(dcverify):
    Path("more.yaml").write_text(
        MISSPELLED_PACK.replace("cots: 3", "play: [gain: {card: Lamplighter}]")
    )
    assert dcverify("pack", "check", CUSTOM_PACK_PATH, "more.yaml").code == 0
    assert dcverify("pack", "check", "more.yaml", CUSTOM_PACK_PATH).code == 2


@pytest.mark.parametrize(
    "command", [("audit", "legal.dclog"), ("card", "Bane"), ("simulate", "--out", "-")]
)
def test_an_invalid_pack_stops_a_command_with_its_file_and_line(dcverify, command):
    Path("typo.yaml").write_text(MISSPELLED_PACK)
    result = dcverify(*command, "--pack", "typo.yaml")
    assert (result.code, result.out) == (2, "")
    assert "typo.yaml:5: `cots`" in result.err


def test_a_card_of_a_pack_is_found_by_its_alias(dcverify):
    result = dcverify("card", "--pack", CUSTOM_PACK_PATH, "Baron")
    assert result.out.startswith("Fog Baron")
    assert "Attack" in result.out


@pytest.mark.parametrize("detail", ["full", "table"])
def test_simulated_games_with_a_custom_pack_are_legal(dcverify, detail):
    options = ("--sets", "base,homemade", "--games", "6", "--detail", detail, "--out", "games")
    assert dcverify("simulate", "--pack", CUSTOM_PACK_PATH, *options).code == 0
    result = dcverify("audit", "--pack", CUSTOM_PACK_PATH, "games")
    assert result.code == 0
    assert "6 games: 6 legal" in result.out


def test_a_log_of_a_set_that_is_not_loaded_asks_for_its_pack(dcverify):
    Path("game.dclog").write_text(UNKNOWN_CARD_LOG.replace("jld-expansion", "homemade"))
    result = dcverify("audit", "game.dclog")
    assert result.code == 2
    assert "--pack" in result.out


@pytest.mark.parametrize(("cost", "code"), [(3, 0), (4, 1)])
def test_filling_in_the_template_resolves_an_undetermined_game(dcverify, cost, code):
    Path("game.dclog").write_text(UNKNOWN_CARD_LOG)
    dcverify("pack", "new", "jld-expansion")
    assert dcverify("audit", "--pack", "jld-expansion.yaml", "game.dclog").code == 3

    path = Path("jld-expansion.yaml")
    prefix, name, suffix = path.read_text("utf-8").partition('name: "Doctor Occult"')
    card_fields = f"\n    type: Hero\n    cost: {cost}\n    play: [power: 1]\n\n"
    path.write_text(prefix + name + card_fields + suffix.split("\n\n", 1)[1], "utf-8")
    assert dcverify("audit", "--pack", "jld-expansion.yaml", "game.dclog").code == code
