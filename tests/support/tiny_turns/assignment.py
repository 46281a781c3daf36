"""Tries every assignment of a script's responses to the facts of every play-through.

The windows are those of "Line order" in docs/notation.md. Where the manual is silent, `is_lenient`
selects the interpretation that accepts more.
"""

from functools import cache

from tests.support.tiny_turns import model
from tests.support.tiny_turns.scripts import NEXT_TURN, Response

_ACTION_VERBS = ("play ", "buy ", "defeat ")


def is_script_possible(script, play_throughs, is_lenient):
    indexes = [index for index, line in enumerate(script) if isinstance(line, Response)]

    @cache
    def can_assign(index, fact):
        is_match = _describes_fact(script[index], fact, is_lenient)
        return is_match and _is_in_window(script[:index], script[index:], fact, is_lenient)

    def has_assignment(remaining_indexes, free_facts, assigned_facts):
        if not remaining_indexes:
            return not any(fact.is_required for fact in free_facts)
        index, *later_indexes = remaining_indexes
        return any(
            has_assignment(
                later_indexes,
                free_facts[:position] + free_facts[position + 1 :],
                [*assigned_facts, fact],
            )
            for position, fact in enumerate(free_facts)
            if fact not in free_facts[:position]
            and can_assign(index, fact)
            and (is_lenient or _keeps_order(assigned_facts, fact))
        )

    return any(
        _are_claims_true(script, claims, is_lenient) and has_assignment(indexes, facts, [])
        for facts, claims in play_throughs
    )


def _is_action(line):
    return isinstance(line, str) and line.startswith(_ACTION_VERBS)


def _is_claim(line):
    return isinstance(line, str) and (line.startswith("power ") or ": hand " in line)


def _may_be_shown_hand(script, index):
    """Return whether the claim at `index` is a `hand` directly before a response of its player."""
    return any(
        isinstance(line, Response) and script[index].startswith(f"{line.player}: hand ")
        for line in script[index + 1 : index + 2]
    )


def _are_claims_true(script, claims, is_lenient):
    turn_index = script.index(NEXT_TURN)
    return all(
        line in (claims[:2] if index < turn_index else claims[2:])
        for index, line in enumerate(script)
        if _is_claim(line) and not (is_lenient and _may_be_shown_hand(script, index))
    )


def _describes_fact(response, fact, is_lenient):
    is_put_of_any_move = is_lenient and response.verb == "put"
    return (
        (fact.is_documented or is_lenient)
        and (response.verb == fact.verb or is_put_of_any_move)
        and response.player == fact.player
        and response.card in ("?", fact.card)
        and response.source in (None, fact.source)
        and response.destination in (None, fact.destination)
        and response.cause in (None, fact.cause)
    )


def _keeps_order(assigned_facts, fact):
    """Return whether no later step of the same effect and player is among `assigned_facts`."""
    return not any(
        (other.action_index, other.cause, other.player)
        == (fact.action_index, fact.cause, fact.player)
        and other.step > fact.step
        for other in assigned_facts
    )


def _has_verb(lines, *verbs):
    return any(isinstance(line, Response) and line.verb in verbs for line in lines)


def _is_in_window(earlier_lines, later_lines, fact, is_lenient):
    """Return whether the first of `later_lines` is at a position where it may record `fact`."""
    lines = earlier_lines + later_lines
    earlier_action_count = sum(map(_is_action, earlier_lines))
    follows_nemesis = _has_verb(earlier_lines, "nemesis")
    if fact.action_index < sum(map(_is_action, lines)):
        has_ended = follows_nemesis or "end" in earlier_lines or NEXT_TURN in earlier_lines
        return fact.action_index < earlier_action_count and not has_ended
    if fact.action_index > earlier_action_count:
        return False
    if NEXT_TURN in earlier_lines:
        first_line = lines[lines.index(NEXT_TURN) + 1]
        starts_with_reveal = _has_verb([first_line], "refill", "nemesis")
        return fact.cause != model.CLEANUP and (starts_with_reveal or is_lenient)
    if not is_lenient and any(map(_is_claim, later_lines[: later_lines.index(NEXT_TURN)])):
        return False
    if fact.cause == model.CLEANUP:
        return not follows_nemesis and (is_lenient or "end" in earlier_lines)
    is_first_appearance = fact.cause not in ("refill", "nemesis")
    return is_lenient or not (is_first_appearance and _has_verb(later_lines, "nemesis"))
