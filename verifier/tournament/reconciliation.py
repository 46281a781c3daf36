"""Decides which logs count when several record one game, one table or one player's round."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from verifier.tournament.entries import StandingsEntry
from verifier.tournament.flags import FlagReason, build_game_flag, format_location
from verifier.tournament.identity import complete_identities, group_identities
from verifier.tournament.names import fold_text
from verifier.tournament.transcripts import list_differences


def reconcile_entries(entries: Sequence[StandingsEntry]) -> None:
    """Remove the outcome of each of `entries` that must not count, and flag the reason."""
    entries = [entry for entry in entries if entry.identity]
    identities = complete_identities([entry.identity for entry in entries if entry.identity])
    for indexes in group_identities(identities):
        if len(indexes) > 1:
            _reconcile_group([entries[index] for index in indexes])
    entries_by_seat = defaultdict[tuple[str, str, str], list[StandingsEntry]](list)
    for entry, identity in zip(entries, identities, strict=True):
        if entry.outcome and identity.round:
            for player in sorted(identity.players):
                entries_by_seat[identity.event, identity.round, player].append(entry)
    for (_, round_name, player), seated_entries in entries_by_seat.items():
        if len(seated_entries) > 1:
            _reject_double_seating(seated_entries, round_name, player)


def _reconcile_group(entries: list[StandingsEntry]) -> None:
    """Keep at most one outcome among `entries`, which record one game or table."""
    if rulings := _select_by_basis(entries, "ruling"):
        message = f"The ruling in {format_location(rulings[0].game)} replaces this log."
        for entry in entries:
            if not (entry.outcome and entry.outcome.basis == "ruling"):
                entry.outcome = None
                entry.flags = [build_game_flag(entry.game, "replaced", message)]
        entries = rulings
    logs, slips = _select_by_basis(entries, "moves"), _select_by_basis(entries, "slip")
    candidates = rulings or [*sorted(logs, key=lambda entry: len(entry.flags)), *slips]
    has_conflict = len({_get_result_key(entry, not (logs or rulings)) for entry in candidates}) > 1
    if has_conflict:
        _reject_conflict(candidates)
        return
    # A slip does not settle a violation in the game's log.
    illegal_logs = [e for e in entries if any(flag.reason == "illegal" for flag in e.flags)]
    original = (illegal_logs if illegal_logs and not logs else candidates or entries)[0]
    for entry in entries:
        if entry is not original:
            _reject_entry(entry, "duplicate", _describe_duplicate(entry, original), original)


def _select_by_basis(entries: list[StandingsEntry], basis: str) -> list[StandingsEntry]:
    return [entry for entry in entries if entry.outcome and entry.outcome.basis == basis]


def _get_result_key(entry: StandingsEntry, includes_scores: bool) -> Hashable:
    """Return each player's placing and, with `includes_scores`, their score."""
    assert entry.outcome is not None
    _, placings, scores, _ = entry.outcome
    return frozenset(
        (fold_text(name), placing, score if includes_scores else 0)
        for name, placing, score in zip(entry.game.players, placings, scores, strict=True)
    )


def _reject_conflict(entries: list[StandingsEntry]) -> None:
    first, *others = entries
    summary = f"This game or table has {len(entries)} results, which disagree."
    for entry in entries:
        other = others[0] if entry is first else first
        message = (
            f"{summary} This one is {_format_result(entry)}; see {format_location(other.game)}."
        )
        _reject_entry(entry, "conflict", message, None if entry is first else first)


def _format_result(entry: StandingsEntry) -> str:
    assert entry.outcome is not None
    _, placings, scores, _ = entry.outcome
    return ", ".join(
        f"{placing}. {name}" + (f" ({score} VP)" if any(scores) else "")
        for placing, name, score in sorted(zip(placings, entry.game.players, scores, strict=True))
    )


def _describe_duplicate(entry: StandingsEntry, original: StandingsEntry) -> str:
    location = format_location(original.game)
    assert entry.identity is not None and original.identity is not None
    if entry.identity.content_key == original.identity.content_key:
        return f"This is a copy of {location}."
    message = f"This is a second record of the game or table in {location}."
    if entry.outcome and original.outcome:
        keys = {_get_result_key(other, includes_scores=True) for other in (entry, original)}
        if len(keys) > 1:
            message += f" Its scores differ: {_format_result(entry)}."
    return message


def _reject_double_seating(entries: list[StandingsEntry], round_name: str, player: str) -> None:
    for index, entry in enumerate(entries):
        name = next(name for name in entry.game.players if fold_text(name) == player)
        other_location = format_location(entries[0 if index else 1].game)
        message = f"{name} has another result in round {round_name}, in {other_location}."
        _reject_entry(entry, "two-tables", message)


def _reject_entry(
    entry: StandingsEntry, reason: FlagReason, message: str, original: StandingsEntry | None = None
) -> None:
    """Stop `entry` from counting, with a flag that lists its differences from `original`."""
    flag = build_game_flag(entry.game, reason, message)
    if original and original.transcript and entry.transcript:
        flag.differences = list_differences(original.transcript, entry.transcript)
    entry.outcome = None
    entry.flags.append(flag)
