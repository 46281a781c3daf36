"""Setup requests, and helpers to edit and check their headers."""

from copy import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

import verifier
from verifier import Request
from verifier.setups.log_observations import SetupObservations

JLD_SETS = ("base", "jld-expansion", "practice")
CRISIS_SETS = ("base", "crisis-1", "practice")
CHALLENGES = ("challenge-destroy", "challenge-swap", "challenge-extra")
CROSSOVER_MODE = "crossover-crisis"
RAS = "Ra's al Ghul"
TWO_PLAYERS = "Player: Ana as Batman\nPlayer: Ben as Aquaman\n"
LEAGUE_RULES = (
    "banned_cards: [Parallax, Suicide Squad], banned_characters: [The Flash], nemeses: 6, "
    "opening_lineup: [{card: {min_cost: 5}, at_most: 1}]"
)
GAMES = {
    "base": (Request(players=3), ""),
    "two-heroes": (Request(mode="two-heroes"), ""),
    "impossible": (Request(options=["impossible"]), ""),
    "curses": (Request(options=["cursed-weakness", "nemesis-rewards"], players=4), ""),
    "practice-curses": (Request(JLD_SETS, options=["cursed-weakness", "nemesis-rewards"]), ""),
    "team": (Request(mode="team"), ""),
    "practice-team": (Request(JLD_SETS, "team"), ""),
    "crisis": (Request(mode="crisis", players=1), ""),
    "practice-crisis": (Request(CRISIS_SETS, "crisis", ["golden-age"], 3), ""),
    "crossover": (Request(mode=CROSSOVER_MODE, players=4), ""),
    "crossover-solo": (Request(mode=CROSSOVER_MODE, options=CHALLENGES, players=1), ""),
    "practice-crossover": (Request((*CRISIS_SETS, "crossover-1"), CROSSOVER_MODE), ""),
    "practice-solo": (Request(CRISIS_SETS, CROSSOVER_MODE, players=1), ""),
    "practice-challenges": (Request(CRISIS_SETS, CROSSOVER_MODE, CHALLENGES, 3), ""),
    "league": (Request(players=5), LEAGUE_RULES),
    "two-boxes": (Request(options=["cursed-weakness"], players=5), "copies: {Lepsid Esruc: 8}"),
}
seeds = st.integers(0, 10**6)


def make_hypothesis_settings(example_count):
    return settings(
        max_examples=example_count,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


@cache
def get_organiser(house_rules=""):
    """Return a cached `Organiser` for `house_rules`, the contents of a YAML flow mapping."""
    if not house_rules:
        return verifier.Organiser()
    with TemporaryDirectory() as directory:
        path = Path(directory, "rules.yaml")
        path.write_text(f"format: 1\nname: House\nsetup: {{{house_rules}}}\n")
        return verifier.Organiser(ruleset=path)


def parse_game(text, house_rules=""):
    (log,) = get_organiser(house_rules).parse(text)
    assert isinstance(log, verifier.GameLog), log.error
    return log


def deal_game(game, seed=1, detail="table"):
    request, house_rules = GAMES[game]
    return get_organiser(house_rules).deal(request, seed, detail).log


def replace_header(log, house_rules="", **fields):
    """Return `log` with the header's `fields` replaced, after serialising and parsing it."""
    log = replace(log, header=replace(log.header, **fields))
    return parse_game(verifier.write_log(log, "jsonl"), house_rules)


def hide_cards(zones, rng, probability):
    return {
        zone: tuple("?" if rng.random() < probability else card for card in cards)
        for zone, cards in zones.items()
    }


def get_conflict_rules(log, house_rules=""):
    """Return the rule ids of the conflicts that `Organiser.check` finds in `log`."""
    report = get_organiser(house_rules).check(log)
    assert report.verdict != "unreadable", report.findings
    assert (report.verdict == "impossible") == bool(report.conflicts)
    return {conflict.rule for conflict in report.conflicts}


def get_violated_rules(log, house_rules=""):
    """Return the rule ids of the violations that an audit finds in `log`."""
    report = get_organiser(house_rules).game(log)
    assert report.verdict != "unreadable", report.findings
    return {finding.rule for finding in report.findings if finding.severity == "violation"}


def find_setup_problem(log, zone):
    return next(problem for problem in SetupObservations(log).problems if zone in problem.zones)


def solve_with_z3(problem):
    """Return whether Z3 finds `problem` satisfiable, without trying a sampled solution first."""
    return problem.solver.is_satisfiable(problem.solver.encoding.clauses)


def get_upcoming_stack(log, stack, house_rules=""):
    stacks = get_organiser(house_rules).upcoming(log).stacks
    return next(upcoming for upcoming in stacks if upcoming.stack == stack)
