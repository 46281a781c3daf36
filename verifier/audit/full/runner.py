"""The audit of one full log."""

from verifier.audit.full import stack_inference
from verifier.audit.full.auditor import FullLogAuditor
from verifier.audit.full.cascades import merge_cascading_errors
from verifier.audit.full.reading_search import ReadingSearch
from verifier.audit.full.repair.search import RepairSearch
from verifier.audit.full.turn_cache import FullTurnCache
from verifier.audit.result import (
    AllowedReadings,
    AuditResult,
    Diagnostic,
    count_violations,
    refine_diagnostics,
)
from verifier.audit.unknown_cards import iter_unknown_card_diagnostics, list_unknown_power
from verifier.engine import scoring
from verifier.engine.effects.compiler import compile_catalog
from verifier.engine.modes.registry import build_rules
from verifier.engine.opening import build_opening_state
from verifier.errors import InputError
from verifier.model.events import Header
from verifier.model.game_log import GameLog
from verifier.setups.full_observations import collect_stack_observations, find_unstated_stacks


def create_full_log_auditor(
    log: GameLog, allowed_readings: AllowedReadings, cache: FullTurnCache | None = None
) -> tuple[FullLogAuditor, list[Diagnostic]]:
    """Return an auditor at the initial state of `log`, and the setup's diagnostics."""
    compiled_catalog = compile_catalog(log.catalog)
    rules = build_rules(log.header, compiled_catalog)
    _require_zones(log.header, log.line)
    observations = collect_stack_observations(rules, log)
    setup_diagnostics = (cache or FullTurnCache()).setup_checks.check_setup(
        rules, log, observations
    )
    if not log.header.position and find_unstated_stacks(rules):
        header = stack_inference.infer_header_stacks(rules, log.events, observations)
        rules = build_rules(header, compiled_catalog)
    initial_state = build_opening_state(rules, rules.header.setup)
    return FullLogAuditor(log, rules, initial_state, allowed_readings), setup_diagnostics


def audit_full_log(
    log: GameLog, allowed_readings: AllowedReadings, cache: FullTurnCache | None = None
) -> AuditResult:
    """Audit `log`, with one violation for each wrong or missing event that causes several."""
    cache = cache or FullTurnCache()
    auditor, setup_diagnostics = create_full_log_auditor(log, allowed_readings, cache)
    result = _audit_turns(auditor, setup_diagnostics, allowed_readings, cache)
    violation_count = count_violations(result.diagnostics)
    if not violation_count or max(violation_count, auditor.fault_count) == 1:
        return result
    pinned_readings = {
        ruling: (result.readings.get(ruling, readings[0]),)
        for ruling, readings in allowed_readings.items()
    }
    search = RepairSearch(log, auditor.game.rules, pinned_readings)
    search.repair_log()
    if not search.root_causes:
        return result
    auditor, setup_diagnostics = create_full_log_auditor(search.log, allowed_readings)
    diagnostics = setup_diagnostics + search.root_causes
    return _audit_turns(auditor, diagnostics, allowed_readings, FullTurnCache())


def _audit_turns(
    auditor: FullLogAuditor,
    prior_diagnostics: list[Diagnostic],
    allowed_readings: AllowedReadings,
    cache: FullTurnCache,
) -> AuditResult:
    """Audit every turn under the choice of `allowed_readings` that gives the fewest violations."""
    log = auditor.log
    game, audit_state = auditor.game, auditor.audit_state
    turn_results, action_count = cache.check_turns(auditor)
    final_state, final_audit_state = game.state, audit_state.copy()
    search = ReadingSearch(turn_results, auditor.recheck_turn, allowed_readings)
    readings, turn_diagnostics = search.find_best_choice()
    game.restore_state(final_state)
    audit_state.copy_from(final_audit_state)
    sealed_reading = readings.get("sealed-counts", allowed_readings["sealed-counts"][0])
    final_state.includes_sealed_in_counts = sealed_reading == "count"

    is_finished = final_state.phase == "over" or log.header.ended is not None
    scores = [] if game.rules.is_cooperative else scoring.compute_known_scores(game)
    placings = []
    if is_finished and scores and None not in scores:
        placings = scoring.compute_ranks(game, [score for score in scores if score is not None])
    diagnostics = [
        *prior_diagnostics,
        *merge_cascading_errors(turn_diagnostics),
        *iter_unknown_card_diagnostics(game, audit_state, log),
    ]
    result = AuditResult(
        diagnostics=refine_diagnostics(diagnostics, game.rules),
        is_finished=is_finished,
        scores=scores,
        placings=placings,
        turn_count=final_state.turn_number,
        action_count=action_count,
        readings=dict(readings),
        game=game,
        audit_state=audit_state,
        unknown_power=list_unknown_power(audit_state, log),
        consulted_rulings={ruling for turn in turn_results for ruling in turn.consulted_readings},
    )
    result.apply_team_result(game)
    return result


def _require_zones(header: Header, line: int) -> None:
    """Raise `InputError` if a new deal's `header` omits the Line-Up, a deck or a hand."""
    seats = range(len(header.players))
    required_zones = ["lineup", *(f"{pile}:{seat}" for seat in seats for pile in ("deck", "hand"))]
    missing_zones = [zone for zone in required_zones if zone not in header.setup]
    if missing_zones and header.position is None:
        raise InputError(f"a full log's setup must list {', '.join(missing_zones)}", line)
