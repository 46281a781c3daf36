"""The SMT-LIB form of the scoring rule agrees with the engine's."""

from collections import Counter
from random import Random

import pytest
import z3

import verifier
from tests.setups.samples import TWO_PLAYERS
from verifier.engine.scoring import compute_card_vp
from verifier.solver.count_encoding import LinearExpression, format_integer
from verifier.solver.score_encoding import encode_score


def load_catalog(directory, reading):
    path = directory / "rules.yaml"
    path.write_text(f"format: 1\nname: House\nreadings: {{star-vp: {reading}}}\n")
    (log,) = verifier.Auditor(ruleset=path).parse(TWO_PLAYERS)
    return log.catalog


def sample_cards(catalog, rng):
    """Return card counts with every variable-VP card, near the thresholds at which they score."""
    names = rng.sample(sorted(catalog.cards), 4)
    for name, counted_names in catalog.variable_vp_matches.items():
        names += [name] * rng.randint(1, 3)
        names += rng.choices(sorted(counted_names), k=rng.randint(1, 5))
    return Counter(names)


def sample_subset(counts, rng, probability):
    return Counter(card for card in counts.elements() if rng.random() < probability)


def evaluate_score(counts, unseen_counts, excluded_counts, catalog):
    """Return the value of the score term, with a variable for each of `unseen_counts`."""
    variables = {name: f"n{index}" for index, name in enumerate(counts)}
    expressions = {
        name: LinearExpression(0, {variable: 1}, upper_bound=unseen_counts[name] + 1)
        for name, variable in variables.items()
    }
    term = encode_score(counts - unseen_counts, expressions, excluded_counts, catalog)
    definitions = "".join(
        f"(define-const {variable} Int {format_integer(unseen_counts[name])})"
        for name, variable in variables.items()
    )
    script = f"{definitions} (declare-const score Int) (assert (= score {term}))"
    (equality,) = z3.parse_smt2_string(script)
    return z3.simplify(equality.arg(1)).as_long()


@pytest.mark.parametrize("reading", ["zero", "other-names"])
@pytest.mark.parametrize("exclusion_probability", [0, 0.3])
def test_the_score_term_equals_the_engines_score(tmp_path, reading, exclusion_probability):
    catalog = load_catalog(tmp_path, reading)
    for seed in range(60):
        rng = Random(seed)
        counts = sample_cards(catalog, rng)
        unseen_counts = sample_subset(counts, rng, 0.5)
        excluded_counts = sample_subset(counts, rng, exclusion_probability)
        eligible_counts = dict(counts - excluded_counts)
        expected = sum(
            compute_card_vp(name, eligible_counts, catalog) for name in counts.elements()
        )
        assert evaluate_score(counts, unseen_counts, excluded_counts, catalog) == expected, seed


@pytest.mark.parametrize("reading", ["zero", "other-names"])
def test_an_excluded_green_arrow_scores_with_four_other_heroes(tmp_path, reading):
    catalog = load_catalog(tmp_path, reading)
    counts = Counter({"Green Arrow": 1, "Robin": 4})
    score = evaluate_score(counts, Counter(["Robin"]), Counter(["Green Arrow"]), catalog)
    assert score == 5 + 4 * catalog.cards["Robin"].vp
