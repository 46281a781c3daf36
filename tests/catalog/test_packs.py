"""Valid pack contents, and the error messages for invalid ones."""

import re
from pathlib import Path

import pytest

from verifier import limits
from verifier.catalog import pack_validation
from verifier.catalog.pack_registry import load_bundled_registry
from verifier.catalog.pack_template import build_pack_template
from verifier.catalog.packs import check_pack, load_packs
from verifier.errors import InputError

ROOT = Path(__file__).parents[2]
HOMEMADE = Path(__file__).with_name("homemade.yaml").read_text("utf-8")
BUNDLED = load_bundled_registry()
PACK_HEADER = "format: 1\nset: mine\ncards:\n"
CARD = f"{PACK_HEADER}  - name: Night Owl\n    type: Hero\n"
"""A pack of five lines, so that any appended field is on line 6."""


@pytest.fixture
def check(tmp_path):
    def validate_content(content):
        path = tmp_path / "pack.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return check_pack(path, BUNDLED)

    return validate_content


@pytest.fixture
def accepted(check):
    def validate_content(content):
        pack, problems = check(content)
        assert problems == []
        return pack

    return validate_content


@pytest.fixture
def get_pack_errors(check):
    """Return a function that validates a pack and formats each problem as 'LINE: MESSAGE'."""

    def validate_content(content):
        pack, problems = check(content)
        assert pack is None
        assert problems
        return "\n".join(f"{problem.line}: {problem.message}" for problem in problems)

    return validate_content


def test_every_yaml_block_in_the_guide_is_a_valid_pack(accepted):
    guide = (ROOT / "docs" / "packs.md").read_text("utf-8")
    blocks = re.findall(r"^```yaml\n(.*?)^```", guide, re.M | re.S)
    assert blocks
    for block in blocks:
        assert accepted(block).cards


@pytest.mark.parametrize("name", BUNDLED.packs)
def test_a_bundled_pack_passes_semantic_validation(name):
    assert list(pack_validation.iter_pack_errors(BUNDLED.packs[name], BUNDLED)) == []


@pytest.mark.parametrize("name", [*BUNDLED.packs, "my-set"])
def test_a_template_is_a_valid_pack(accepted, name):
    assert accepted(build_pack_template(name, BUNDLED.packs.get(name))).set == name


def test_a_template_names_every_card_that_has_unknown_fields(accepted):
    bundled = BUNDLED.packs["jld-expansion"]
    incomplete_cards = {card.name for card in bundled.cards if card.unknown and not card.stands_in}
    assert {
        card.name for card in accepted(build_pack_template(bundled.set, bundled)).cards
    } == incomplete_cards


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_pack_saved_on_windows_parses_identically(accepted, encoding):
    text = HOMEMADE.replace("Lamplighter", "Zoë’s Café")
    assert accepted(text.replace("\n", "\r\n").encode(encoding)) == accepted(text)


def test_a_pack_indented_with_no_break_spaces_parses_identically(accepted):
    assert accepted(HOMEMADE.replace("  ", "\xa0\xa0")) == accepted(HOMEMADE)


@pytest.mark.parametrize(
    ("line", "suggestion"),
    [
        ("cots: 3", "cost"),
        ("role: nemisis", "nemesis"),
        ("play: [pwer: 1]", "power"),
        ("play: [discard: {from: hnad}]", "hand"),
        ("play: [gain: {from: Line-Up}]", "lineup"),
        ("play: [discard: {count: al}]", "all"),
        ("play: [discard: {card: Pnch}]", "Punch"),
        ("play: [discard: {card: hero}]", "Hero"),
        ("play: [discard: {card: Nigt Owl}]", "Night Owl"),
        ("play: [transform: Rose Psycic]", "Rose Psychic"),
    ],
)
def test_a_typo_gets_its_line_and_a_suggestion(get_pack_errors, line, suggestion):
    assert re.search(
        rf"^6: .*did you mean .{suggestion}.\?", get_pack_errors(f"{CARD}    {line}\n"), re.M
    )


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("\tcost: 3", "spaces, not tabs"),
        ("    type: Villain", "`type` is given twice"),
        ("    play: {power: 1}", "must be a list"),
        ("    play: [discard: 1]", "as in {from: hand}"),
        ("    play: [{power: 1, draw: 1}]", "a dash of its own"),
        ("    play: [choose: {yes: [], no: []}]", "in quotes"),
        ("    play: [discard: {from: [hand, deck]}]", "the only source"),
        ("    play: [discard: {count: 2, up_to: 2}]", "not both"),
        ("    play: [if: {count: hand}]", "`at_least` or `at_most`"),
        ("    play: [transform: Bane]", "`role: transformed`"),
        ("    play: [this_turn: {control: Location}]", "under `ongoing`"),
        ("    play: [this_turn: {when: draw, do: [draw: 1]}]", "`first: true`"),
        ("  - name: night owl", "use `copies`"),
        ("  - {name: Lark, cost: 3, unknown: [cost]}", "remove it from `unknown`"),
        ("  - {name: Lark, level: 1}", "only for the role nemesis"),
        ("  - {name: Lark, ongoing: [price: -1]}", "try `this_turn`"),
    ],
)
def test_a_mistake_gets_its_line_and_a_suggested_fix(get_pack_errors, line, advice):
    message = get_pack_errors(f"{CARD}{line}\n")
    assert message.startswith("6: ")
    assert advice in message


@pytest.mark.parametrize(
    "effect",
    [
        "replay: {is: Hero, except: Night Owl}",
        "this_turn: {when: draw, first: true, do: [draw: 1]}",
    ],
)
def test_a_loop_is_accepted_once_it_is_broken_as_advised(accepted, effect):
    accepted(f"{CARD}    play: [{effect}]\n")


def test_problems_are_listed_in_the_order_of_their_lines(get_pack_errors):
    assert re.findall(r"^\d+", get_pack_errors(f"{CARD}    pv: 1\n    cots: 3\n"), re.M) == [
        "6",
        "7",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        pytest.param("", "not a pack", id="empty"),
        pytest.param("- name: Night Owl\n", "not a pack", id="list"),
        pytest.param(CARD.replace("format: 1", "format: 2"), "has format 2", id="newer"),
        pytest.param(f"{CARD}---\n{CARD}", "document", id="two documents"),
        pytest.param(f"{CARD}    cost: &n 3\n    vp: *n\n", "aliases", id="alias"),
        pytest.param(f"{CARD}    cost: !!python/name:os.getcwd\n", "tag", id="tag"),
        pytest.param(f"{CARD}    play: {'[' * 5000}{']' * 5000}\n", "nesting", id="deep"),
        pytest.param(CARD + "#" * limits.PACK_BYTES, "size in bytes", id="huge"),
        pytest.param(f"{CARD}    play: {'[attack: ' * 8}[draw: 1]{']' * 8}", "steps", id="swollen"),
    ],
)
def test_a_file_that_cannot_be_used_is_rejected_with_the_cause(get_pack_errors, content, cause):
    assert cause in get_pack_errors(content)


def test_filling_in_a_card_keeps_its_aliases_and_the_rest_of_its_set(accepted):
    pack = accepted("format: 1\nset: jld-expansion\ncards: [{name: circe, role: character}]\n")
    before, after = (
        registry.get_catalog([pack.set]) for registry in (BUNDLED, BUNDLED.copy_with_packs([pack]))
    )
    assert before.characters["Circe"].unknown
    assert not after.characters["Circe"].unknown
    assert after.character_index("Witchmarked Circe") == "Circe"
    assert after.cards == before.cards


def test_loading_stops_at_the_first_problem_and_counts_the_others(tmp_path):
    path = tmp_path / "pack.yaml"
    path.write_text(f"{CARD}    cots: 3\n    pv: 1\n")
    with pytest.raises(InputError, match=r"pack\.yaml:6: `cots`.*lists 1 more"):
        load_packs([path], BUNDLED)


@pytest.mark.parametrize(
    "value", ["0_10", "1_0", "1:0", "-1:30", "0x10", "0b11", "1:0.0", "1_0.0", ".inf", ".nan"]
)
def test_yaml_number_that_is_not_decimal_is_rejected(get_pack_errors, value):
    assert get_pack_errors(f"{CARD}    cost: {value}\n").startswith(f"6: {value} is not a number")


def test_quoted_text_may_resemble_a_yaml_number(accepted):
    assert accepted(f'{PACK_HEADER}  - name: "1_0"\n    type: Hero\n').cards[0].name == "1_0"
