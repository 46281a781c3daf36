"""Findings that depend on hidden cards: impossible plays, and claimed scores."""

import gc

import pytest
import z3

import verifier
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.explanations import ConflictExplainer
from verifier.audit.table.provenance import ExclusionProvenance, PlayOrderProvenance
from verifier.audit.table.reading_search import select_best_audit
from verifier.services.replays import build_replay
from verifier.solver.constraints import DomainConstraint, Provenance

HEADERS = """\
Player: Ana as Batman
Player: Ben as Aquaman
Line-Up: Catwoman, Bane, Mera, Robin, Nth Metal
"""
LAST_TURN = f"""{HEADERS}\
Position: turn 30
Main deck: Lobo, Starro
Nemesis: Black Manta
Ana's hand: 2 Super Strength, Nth Metal, 2 Punch
Ana's deck: 7 ?
Ana's unseen: 5 Punch, Weakness, Doomsday
Turn 30: Ana
play 2 Super Strength, Nth Metal
"""


def audit_text(text):
    (game,) = verifier.audit_data(text).games
    return game


def build_two_turn_log(first_turn, second_turn):
    turns = f"Turn 1: Ana\n{first_turn}\nTurn 2: Ben\nplay 2 Punch\nTurn 3: Ana\n{second_turn}\n"
    return HEADERS + turns


def test_a_proof_cites_the_earlier_plays_and_no_other_players():
    (finding,) = audit_text(build_two_turn_log("play 4 Punch", "play 4 Punch")).findings
    assert (finding.rule, finding.line, finding.player) == ("card-not-there", 9, "Ana")
    cited = {citation.line: citation.excerpt for citation in finding.because}
    assert cited[5] == "play 4 Punch"
    assert 7 not in cited


@pytest.mark.parametrize("line", ["play Kick", "reveal Kick from hand"])
def test_a_proof_cites_the_line_that_discarded_the_card(line):
    hands = "Ana's hand: Bane, 4 Punch\nAna's deck: 5 ?\nBen's hand: Kick, 4 Punch\n"
    lines = f"Turn 9: Ana\nplay Bane\nBen: discard Kick\nTurn 10: Ben\n{line}\n"
    (finding,) = audit_text(f"{HEADERS}Position: turn 9\n{hands}{lines}").findings
    assert [citation.excerpt for citation in finding.because] == ["Ben: discard Kick"]


@pytest.mark.parametrize("provenance_type", [ExclusionProvenance, PlayOrderProvenance])
def test_a_proof_states_an_exclusion_that_leaves_one_name_as_an_exclusion(provenance_type):
    auditor = verifier.Auditor()
    (log,) = auditor.parse(build_two_turn_log("play Punch", "play Punch"))
    audit = select_best_audit(log, auditor.readings, verify_witness=False)
    root = audit.leaf.get_path()[0]
    deal = next(entry for entry in root.entries if entry.seat == 0)
    names = frozenset({"Vulnerability"})
    exclusion = provenance_type(0, 1, card="Bane")
    facts = [DomainConstraint(token, names, "hand:0", exclusion) for token in deal.outputs[:3]]
    fourth_copy = DomainConstraint(deal.outputs[3], names, "hand:0", Provenance(5, 3, "play"))

    explainer = ConflictExplainer(log, audit.game, audit.solver, root)
    failure, _ = explainer.explain_conflict([deal, *facts, fourth_copy])

    assert "Bane ruled out some cards in Ana's hand on turn 1." in failure.violation.proof


@pytest.mark.parametrize(("refill", "verdict"), [("Lobo", "legal"), ("Lobo, Starro", "illegal")])
def test_a_refill_may_be_written_after_the_next_turns_start(refill, verdict):
    log = f"{HEADERS}Turn 1: Ana\nplay 3 Punch\nbuy Robin\nTurn 2: Ben\nrefill {refill}\nplay Punch"
    assert audit_text(log).verdict == verdict


def test_the_viewers_frames_follow_the_order_of_the_lines():
    log = f"{HEADERS}Turn 1: Ana\nplay 3 Punch\nbuy Robin\nTurn 2: Ben\nrefill Lobo\nplay Punch"
    auditor = verifier.Auditor()
    lines = [frame.line for frame in build_replay(auditor, *auditor.parse(log)).frames]
    assert lines == sorted(lines)


def test_a_refill_after_the_next_turns_first_play_is_too_late():
    log = f"{HEADERS}Turn 1: Ana\nplay 3 Punch\nbuy Robin\nTurn 2: Ben\nplay Punch\nrefill Lobo"
    assert audit_text(f"{log}\nplay Punch").verdict == "illegal"


def count_instances(expected_type):
    return len([instance for instance in gc.get_objects() if type(instance) is expected_type])


@pytest.fixture
def disabled_collector():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def test_an_audit_frees_its_z3_contexts_without_garbage_collection(disabled_collector):
    games = verifier.simulate(6, 3, detail="table")
    openings = (verifier.write_log(game, "dclog").partition("Turn 9")[0] for game in games)
    logs = "".join(f"{opening}play 4 Punch\n" for opening in openings)
    context_count = count_instances(z3.Context)
    assert verifier.audit_data(logs).verdict == "illegal"
    assert count_instances(z3.Context) == context_count


def test_an_audit_frees_all_but_its_last_attempt_without_garbage_collection(disabled_collector):
    initial_count = count_instances(Attempt)
    assert audit_text(build_two_turn_log("play 4 Punch", "play 4 Punch")).verdict == "illegal"
    assert count_instances(Attempt) <= initial_count + 1


@pytest.mark.parametrize(("card", "expected"), [("Punch", "legal"), ("Vulnerability", "illegal")])
def test_the_plays_between_two_shuffles_are_limited_by_the_copies_in_the_deck(card, expected):
    assert audit_text(build_two_turn_log(f"play 2 {card}", f"play 2 {card}")).verdict == expected


def test_a_bought_card_cannot_be_played_before_a_shuffle():
    (finding,) = audit_text(build_two_turn_log("play 3 Punch\nbuy Kick", "play Kick")).findings
    assert (finding.rule, finding.cards[0], finding.turn) == ("card-not-there", "Kick", 3)


@pytest.mark.parametrize(("claim", "rules"), [(9, ["score"]), (10, []), (11, ["score"])])
def test_a_claimed_score_must_be_what_the_known_cards_add_up_to(claim, rules):
    game = audit_text(f"{LAST_TURN}defeat Black Manta\nResult: Ana {claim}, Ben 0")
    assert [finding.rule for finding in game.findings] == rules


@pytest.mark.parametrize("claim", range(7, 13))
def test_a_claimed_score_must_fit_some_card_that_was_destroyed_unseen(claim):
    game = audit_text(f"{LAST_TURN}destroy ?\ndefeat Black Manta\nResult: Ana {claim}, Ben 0")
    assert game.verdict == ("legal" if claim in (8, 10, 11) else "illegal")


def test_a_score_that_an_unseen_card_makes_ambiguous_is_not_reported():
    game = audit_text(f"{LAST_TURN}destroy ?\ndefeat Black Manta\nend")
    assert (game.verdict, game.scores, game.placings) == ("legal", [None, 0], [])
