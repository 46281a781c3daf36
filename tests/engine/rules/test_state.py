import pytest

from verifier.audit.state import AuditState
from verifier.engine.allowances import AllowanceLedger
from verifier.engine.state import GameState, StateSlot, TurnState


def list_fields(instance):
    names = (name for name in dir(instance) if not name.startswith("_"))
    return [name for name in names if not callable(getattr(instance, name))]


def modify_field(instance, name):
    value = getattr(instance, name)
    new_values = {bool: not value, int: 7, frozenset: frozenset({1}), frozendict: frozendict(a=1)}
    by_name = {"phase": "over", "outcome": "win", "ledger": AllowanceLedger()}
    setattr(instance, name, new_values.get(type(value), by_name.get(name, (1,))))


GAME_FIELDS = [name for name in list_fields(GameState({})) if name not in ("zones", "turn")]


@pytest.mark.parametrize("name", GAME_FIELDS)
def test_a_copy_has_each_field_of_the_game_state(name):
    state = GameState({})
    modify_field(state, name)
    assert getattr(state.copy(), name) == getattr(state, name) != getattr(GameState({}), name)


@pytest.mark.parametrize("name", list_fields(TurnState()))
def test_a_copy_has_each_field_of_the_turn_state(name):
    state = GameState({})
    modify_field(state.turn, name)
    assert (
        getattr(state.copy().turn, name) == getattr(state.turn, name) != getattr(TurnState(), name)
    )


@pytest.mark.parametrize("name", GAME_FIELDS)
def test_the_key_depends_on_each_field_of_the_game_state(name):
    state = GameState({})
    modify_field(state, name)
    assert len({state.get_key(), state.copy().get_key(), GameState({}).get_key()}) == 2


@pytest.mark.parametrize("name", list_fields(AuditState()))
def test_a_copy_has_each_field_of_the_audit_state(name):
    state = AuditState()
    modify_field(state, name)
    assert getattr(state.copy(), name) == getattr(state, name) != getattr(AuditState(), name)


def test_a_new_turn_resets_only_the_power_claims_of_the_audit_state():
    state = AuditState()
    names = list_fields(state)
    for name in names:
        modify_field(state, name)
    state.start_turn()
    reset_names = [name for name in names if getattr(state, name) == getattr(AuditState(), name)]
    assert reset_names == ["claimed_term_count", "deferred_power"]


def test_a_slot_changes_in_one_copy_only():
    slot = StateSlot("tokens", 0)
    state = GameState({})
    snapshot = state.copy()
    slot.set_value(state, 2)
    assert (slot.get_value(state), slot.get_value(snapshot)) == (2, 0)
