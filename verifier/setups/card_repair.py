"""The fewest changes to cards and stack sizes that make an impossible setup possible."""

from collections import Counter
from collections.abc import Iterator

from verifier.engine.setup.stack_specs import MAX_LISTED_CARDS
from verifier.formatting import format_card_count, format_card_list
from verifier.model.zones import format_zone
from verifier.setups.facts import PositionFact, SetupFact, SizeFact
from verifier.setups.problem import SetupProblem


def suggest_card_changes(problem: SetupProblem) -> list[str] | None:
    """Describe the fewest changes to cards and sizes that fix `problem`, or return None."""
    solver = problem.solver
    if not (dropped_facts := solver.find_minimum_correction_set()):
        return None
    kept_facts = [fact for fact in problem.facts if fact not in dropped_facts]
    placeholders = problem.rules.compiled_catalog.catalog.placeholder_cards
    solution = solver.find_solution(kept_facts, placeholders) or solver.find_solution(kept_facts)
    if not solution:
        return None
    changes: list[str] = []
    for zone in dict.fromkeys(fact.zone for fact in dropped_facts):
        zone_facts = [fact for fact in dropped_facts if fact.zone == zone]
        describe = _describe_ordered_zone if problem.is_ordered(zone) else _describe_unordered_zone
        changes += describe(problem, zone, zone_facts, solution[zone])
    return changes


def _describe_ordered_zone(
    problem: SetupProblem, zone: str, dropped_facts: list[SetupFact], new_cards: list[str]
) -> Iterator[str]:
    """Yield the changes, by position, that replace `dropped_facts` and give `new_cards`."""
    title = format_zone(zone, problem.rules.header.player_names)
    is_resized = False
    for fact in dropped_facts:
        if isinstance(fact, PositionFact) and fact.position < len(new_cards):
            yield f"Make card {fact.position + 1} of {title} {new_cards[fact.position]}."
        else:
            is_resized = True
    if is_resized:
        yield f"Give {title} {format_card_count(len(new_cards))}."


def _describe_unordered_zone(
    problem: SetupProblem, zone: str, dropped_facts: list[SetupFact], new_cards: list[str]
) -> Iterator[str]:
    """Yield the removals and additions that replace `dropped_facts` and give `new_cards`."""
    title = format_zone(zone, problem.rules.header.player_names)
    is_resized = any(isinstance(fact, SizeFact) for fact in dropped_facts)
    is_known = problem.is_fully_known([zone])
    removed_cards = [fact.card for fact in dropped_facts if isinstance(fact, PositionFact)]
    kept_counts = Counter(problem.zones[zone]) - Counter(removed_cards)
    added_cards = list((Counter(new_cards) - kept_counts).elements())
    if not is_known:  # The other new cards only name the unseen ones.
        added_cards = [] if is_resized else added_cards[: len(removed_cards)]
    if len(set(added_cards)) <= MAX_LISTED_CARDS:
        added_text = format_card_list(added_cards)
    else:
        added_text = f"{len(added_cards)} cards that it lacks"
    if removed_cards and added_cards:
        yield f"Take {format_card_list(removed_cards)} out of {title}, and put in {added_text}."
    elif removed_cards:
        yield f"Take {format_card_list(removed_cards)} out of {title}."
    elif added_cards:
        yield f"Add {added_text} to {title}."
    if is_resized and not is_known:
        yield f"Give {title} {format_card_count(len(new_cards))}."
