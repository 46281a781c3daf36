"""Groups the logs that record one game or one table."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from verifier.audit.report import GameReport
from verifier.model.game_keys import compute_game_keys
from verifier.model.game_log import GameLog
from verifier.tournament.names import fold_text

_NUMBER_PATTERN = re.compile(r"(?:round|table|r|t)? ?#? ?0*(\d+)")


class GameIdentity(NamedTuple):
    """A log's normalized labels, each empty if it is omitted, and the keys of its content."""

    event: str
    round: str
    table: str
    label: str
    players: frozenset[str]
    has_turns: bool
    content_key: Hashable
    """Equal for exact copies."""
    similarity_keys: tuple[Hashable, ...]
    """Two judges' logs of one game have one of these in common."""


def build_identity(log: GameLog, game: GameReport) -> GameIdentity:
    header = log.header
    event, round_name, table, label = labels = tuple(
        _normalize_label(header.meta.get(key)) for key in ("event", "round", "table", "label")
    )
    keys = compute_game_keys(log)
    similarity_keys: tuple[Hashable, ...] = keys.purchases
    if game.turns and game.placings:
        scores = frozenset(zip(header.players, game.scores, strict=False))
        lineup = frozenset(header.setup.get("lineup", ()))
        similarity_keys += ((scores, game.turns, lineup, round_name, table),)
    # Games without turns, such as forfeits, differ only in their labels.
    content_key = keys.content if game.turns else (keys.content, labels)
    players = frozenset(map(fold_text, header.player_names))
    return GameIdentity(
        event, round_name, table, label, players, game.turns > 0, content_key, similarity_keys
    )


def _normalize_label(value: object) -> str:
    """Return `value` as text in which `3`, `03` and `Round 3` are equal."""
    text = "" if value is None else fold_text(str(value))
    number = _NUMBER_PATTERN.fullmatch(text)
    return number[1] if number else text


def complete_identities(identities: Sequence[GameIdentity]) -> list[GameIdentity]:
    """Fill in the event if only one is named, and the table if the same players name one."""
    events = {identity.event for identity in identities} - {""}
    if len(events) == 1:
        identities = [identity._replace(event=min(events)) for identity in identities]
    tables = {(i.event, i.round, i.players): i.table for i in identities if i.table}
    return [
        i._replace(table=i.table or tables.get((i.event, i.round, i.players), ""))
        for i in identities
    ]


def group_identities(identities: Sequence[GameIdentity]) -> list[list[int]]:
    """Return the indexes of `identities`, grouped so that those with a common key are together."""
    record_labels = {(i.label, i.players) for i in identities if i.label and not i.has_turns}
    parents = list(range(len(identities)))

    def find_root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    first_indexes: dict[Hashable, int] = {}
    for index, identity in enumerate(identities):
        for key in _iter_keys(identity, (identity.label, identity.players) in record_labels):
            parents[find_root(index)] = find_root(first_indexes.setdefault(key, index))
    groups = defaultdict[int, list[int]](list)
    for index in range(len(identities)):
        groups[find_root(index)].append(index)
    return list(groups.values())


def _iter_keys(identity: GameIdentity, has_record_label: bool) -> Iterator[Hashable]:
    """Yield the keys of `identity`. Without a round, a slip or a ruling is matched by its label."""
    yield identity.content_key
    yield from identity.similarity_keys
    if identity.round:
        yield identity.event, identity.round, identity.table or identity.players
    elif has_record_label:
        yield identity.event, identity.table, identity.label, identity.players
