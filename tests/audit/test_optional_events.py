"""Each optional event and field is legal when it is valid, and a violation when it is invalid."""

import json

import pytest

import verifier
from tests.support.scenario_builder import (
    build_borrow_steps,
    build_first_appearance,
    build_position,
    build_seat,
)

DETAILS = ["full", "table"]


def audit_edited_scenario(scenario, detail, edit):
    """Audit the scenario in `detail`, after `edit` has changed its list of JSON events."""
    text = scenario.serialize_log()
    if detail == "table":
        (log,) = verifier.Auditor().parse(text)
        text = verifier.write_log(verifier.redact(log))
    events = [json.loads(line) for line in text.splitlines()]
    edit(events)
    (game,) = verifier.audit_data("\n".join(map(json.dumps, events))).games
    return game


def find_last_index(events, kind):
    return max(index for index, event in enumerate(events) if event["event"] == kind)


def insert_after(kind, *new_events):
    """Return an edit that inserts `new_events` after the last `kind` event and its move."""

    def edit(events):
        index = find_last_index(events, kind) + 1
        if index < len(events) and events[index]["event"] == "move":
            index += 1
        events[index:index] = new_events

    return edit


def insert_at_action_end(*new_events):
    def edit(events):
        kinds = [event["event"] for event in events]
        index = kinds.index("end_turn") if "end_turn" in kinds else len(events)
        events[index:index] = new_events

    return edit


def set_fields(kind, **fields):
    def edit(events):
        events[find_last_index(events, kind)] |= build_event(kind, **fields)

    return edit


def build_event(kind, **fields):
    return {"event": kind} | {key.rstrip("_"): value for key, value in fields.items()}


SCARECROW = build_position(hand="Scarecrow, Punch").play_card("Scarecrow", "Ben: gain Weakness")
PUNCH = build_position(
    hand="2 Punch, Scarecrow", others=[build_seat(hand="2 Punch, Kick")]
).play_card("Punch")
DRAW = build_position(hand="Kid Flash", deck="Kick, 5 Punch").play_card("Kid Flash", "draw Kick")
BUY = build_position().set_power(3).buy_card("Kick")
BORROW = build_position(hand="X-Ray Vision", others=[build_seat(deck="Kick, 5 Punch")]).play_card(
    "X-Ray Vision", "reveal Kick in deck:1", *build_borrow_steps("Kick", "X-Ray Vision", "deck:1")
)
DEFEND = build_position(
    hand="Scarecrow", others=[build_seat(hand="Lasso of Truth"), build_seat()]
).play_card(
    "Scarecrow",
    "Ben: defend Lasso of Truth",
    "Ben: discard Lasso of Truth",
    "Ben: draw Punch",
    "Cy: gain Weakness",
)
ZATANNA = build_position(hand="Zatanna Zatara", discard="Kick").play_card(
    "Zatanna Zatara", "Kick: discard > deck bottom"
)
RIDDLER = (
    build_position(hand="The Riddler", main="Bane, Lobo").set_power(3).play_card("The Riddler")
)
ATTACK = build_event("attack", card="Scarecrow")
REVEAL = build_event("reveal", card="Punch", zone="hand:1")
OBSERVED_DRAW = build_event("draw", player=0, card="Kick")


def build_field_case(scenario, kind, field, valid, invalid):
    return scenario, set_fields(kind, **{field: valid}), set_fields(kind, **{field: invalid})


def build_event_case(scenario, valid, **invalid_fields):
    invalid = valid | build_event(valid["event"], **invalid_fields)
    return scenario, insert_at_action_end(valid), insert_at_action_end(invalid)


CASES = {
    "attack of another card": (
        SCARECROW,
        insert_after("play", ATTACK),
        insert_after("play", ATTACK | {"card": "Bane"}),
    ),
    "attack of a card without one": (
        PUNCH,
        insert_after("play"),
        insert_after("play", ATTACK | {"card": "Punch"}),
    ),
    "attack of a card in hand": (PUNCH, insert_after("play"), insert_after("play", ATTACK)),
    "attack repeated": (
        SCARECROW,
        insert_after("play", ATTACK),
        insert_after("play", ATTACK, ATTACK),
    ),
    "reveal card": build_event_case(PUNCH, REVEAL, card="Bane"),
    "reveal zone": build_event_case(PUNCH, REVEAL, zone="discard:1"),
    "reveal player": build_event_case(
        PUNCH, build_event("reveal", card="Kick", player=1), player=0
    ),
    "reveal repeated": (
        PUNCH,
        insert_at_action_end(REVEAL | {"card": "Kick"}),
        insert_at_action_end(REVEAL | {"card": "Kick"}, REVEAL | {"card": "Kick"}),
    ),
    "power total": build_event_case(PUNCH, build_event("power", player=0, total=1), total=2),
    "power player": build_event_case(PUNCH, build_event("power", player=0, total=1), player=1),
    "hand": build_event_case(
        PUNCH, build_event("hand", player=1, cards=["Punch", "Punch", "Kick"]), cards=["Punch"]
    ),
    "nemesis": build_event_case(PUNCH, build_event("nemesis", card="Ra's al Ghul"), card="Bane"),
    "crisis": (
        PUNCH,
        insert_after("play"),
        insert_after("play", build_event("crisis", card="Bane")),
    ),
    "choose": (
        PUNCH,
        insert_after("play"),
        insert_after("play", build_event("choose", player=0, option="draw")),
    ),
    "skip": (
        DRAW,
        insert_after("play"),
        insert_after("play", build_event("skip", player=0, card="Kid Flash")),
    ),
    "draw card": build_event_case(DRAW, OBSERVED_DRAW, card="Bane"),
    "draw player": build_event_case(DRAW, OBSERVED_DRAW, player=1),
    "draw from": build_event_case(DRAW, OBSERVED_DRAW | {"from": "deck:0"}, from_="deck:1"),
    "draw to": build_event_case(DRAW, OBSERVED_DRAW | {"to": "hand:0"}, to="hand:1"),
    "draw by": build_event_case(DRAW, OBSERVED_DRAW | {"by": "Kid Flash"}, by="Bane"),
    "draw repeated": (
        DRAW,
        insert_at_action_end(OBSERVED_DRAW),
        insert_at_action_end(OBSERVED_DRAW, OBSERVED_DRAW),
    ),
    "play from": build_field_case(PUNCH, "play", "from", "hand:0", "discard:0"),
    "play owner": build_field_case(PUNCH, "play", "owner", 0, 1),
    "play by": build_field_case(BORROW, "play", "by", "X-Ray Vision", "Starro"),
    "borrowed play from": build_field_case(BORROW, "play", "from", "deck:1", "lineup"),
    "borrowed play owner": build_field_case(BORROW, "play", "owner", 1, 0),
    "buy price": build_field_case(BUY, "buy", "price", 3, 2),
    "buy from": build_field_case(BUY, "buy", "from", "kick", "lineup"),
    "defend for": build_field_case(DEFEND, "defend", "for", 1, 2),
} | {
    f"{kind} without a move": (
        PUNCH,
        insert_after("play"),
        insert_after("play", build_event(kind, player=0, card="Scarecrow", **fields)),
    )
    for kind, fields in {
        "gain": {},
        "discard": {},
        "destroy": {},
        "put": {"to": "deck:0"},
        "pass": {},
        "refill": {},
        "surge": {},
    }.items()
}


@pytest.mark.parametrize("detail", DETAILS)
@pytest.mark.parametrize("name", CASES)
def test_an_optional_event_or_field_is_checked(name, detail):
    scenario, valid_edit, invalid_edit = CASES[name]
    game = audit_edited_scenario(scenario, detail, valid_edit)
    assert game.verdict == "legal", game.findings
    game = audit_edited_scenario(scenario, detail, invalid_edit)
    assert game.verdict == "illegal", game.findings


@pytest.mark.parametrize("detail", DETAILS)
def test_the_end_of_the_deck_in_a_put_is_checked(detail):
    def build_edit(end):
        put = build_event("put", player=0, card="Kick", to="deck:0", to_at=end)
        return insert_at_action_end(put) if detail == "full" else set_fields("put", to_at=end)

    assert audit_edited_scenario(ZATANNA, detail, build_edit("bottom")).verdict == "legal"
    assert audit_edited_scenario(ZATANNA, detail, build_edit("top")).verdict == "illegal"


@pytest.mark.parametrize("detail", DETAILS)
def test_the_price_of_a_use_is_checked(detail):
    scenario = RIDDLER.use_card("The Riddler", "Bane: main > discard")
    assert audit_edited_scenario(scenario, detail, set_fields("use", price=3)).verdict == "legal"
    assert audit_edited_scenario(scenario, detail, set_fields("use", price=2)).verdict == "illegal"


@pytest.mark.parametrize("detail", DETAILS)
def test_a_wrong_turn_number_is_noted(detail):
    assert not audit_edited_scenario(PUNCH, detail, set_fields("turn", number=1)).findings
    assert audit_edited_scenario(PUNCH, detail, set_fields("turn", number=4)).findings


@pytest.mark.parametrize("detail", DETAILS)
def test_an_attack_event_may_mark_a_first_appearance(detail):
    scenario = build_first_appearance("Lex Luthor", lineup="Bane, Robin, Mera, Catwoman, Nth Metal")
    scenario = scenario.end_turn(
        "reveal Lex Luthor in nemesis", "gain Weakness", "Ben: gain Weakness"
    )
    kind = "reveal" if detail == "full" else "nemesis"
    for card, expected in ("Lex Luthor", "legal"), ("Ra's al Ghul", "illegal"):
        edit = insert_after(kind, ATTACK | {"card": card})
        assert audit_edited_scenario(scenario, detail, edit).verdict == expected


@pytest.mark.parametrize("detail", DETAILS)
def test_an_attack_event_does_not_allow_a_wrong_target(detail):
    scenario = build_position(hand="Scarecrow").play_card("Scarecrow", "gain Weakness")
    assert (
        audit_edited_scenario(scenario, detail, insert_after("play", ATTACK)).verdict == "illegal"
    )


@pytest.mark.parametrize("field", ["player", "targets"])
def test_an_attack_event_has_no_field_but_its_card(field):
    game = audit_edited_scenario(SCARECROW, "full", insert_after("play", ATTACK | {field: 1}))
    assert game.verdict == "unreadable"


def test_a_skip_of_a_card_outside_the_game_is_a_violation():
    edit = insert_after("play", build_event("skip", player=0, card="Starro"))
    game = audit_edited_scenario(PUNCH, "full", edit)
    assert [finding.summary for finding in game.findings] == ["no effect to skip"]
