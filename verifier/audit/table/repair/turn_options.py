"""What the rules offered after each step of a turn, from which edits take their events."""

from collections import defaultdict
from typing import Any

from verifier.audit.table.attempt.state import AttemptObserver, TableContext
from verifier.audit.table.auditor import TableAudit
from verifier.audit.table.search_node import SearchNode
from verifier.audit.table.turn_search import TurnSearch
from verifier.engine import legal_moves
from verifier.engine.decisions import CardSelection, Decision
from verifier.engine.game import Game
from verifier.model.events import Event

_MAX_ATTEMPT_COUNT = 6


class TurnOptions(AttemptObserver):
    """The options of all attempts at a turn, by step index. Each is a dict used as a set."""

    def __init__(self) -> None:
        self.actions = defaultdict[int, dict[Event, None]](dict)
        """The actions that may follow the step."""
        self.answers = defaultdict[int, dict[Event, bool]](dict)
        """The responses to the step, and whether a log has to state each one."""
        self.powers: dict[int, int] = {}
        """The unspent Power after the step."""
        self.hand_sizes: dict[int, int] = {}
        self.lineups: dict[int, tuple[str, ...]] = {}

    def observe_decision(self, game: Game, decision: Decision[Any], step_index: int) -> None:
        is_optional = not (isinstance(decision, CardSelection) and decision.is_required)
        answers = legal_moves.iter_answers(game, decision)
        self.answers[step_index] |= dict.fromkeys(answers, is_optional)

    def observe_step(self, game: Game, step_index: int) -> None:
        if game.state.phase != "turn":
            return
        actions = legal_moves.iter_actions(game, includes_unverified=True)
        self.actions[step_index] |= dict.fromkeys(actions)
        self.powers.setdefault(step_index, game.state.turn.power)
        self.hand_sizes.setdefault(step_index, len(game.zones[game.active_player.hand]))
        self.lineups.setdefault(step_index, tuple(game.zones["lineup"]))


def collect_turn_options(audit: TableAudit, path: list[SearchNode], turn_index: int) -> TurnOptions:
    """Replay the turn at `turn_index` from its node in `path`, and return its options."""
    options = TurnOptions()
    hint = path[turn_index + 1].decision_path if turn_index + 1 < len(path) else ()
    shared = audit.context
    context = TableContext(
        shared.game, shared.reading_options, shared.recovery, shared.stacks, options
    )
    script = audit.scripts[turn_index]
    search = TurnSearch(context, script, path[turn_index], hint, max_attempts=_MAX_ATTEMPT_COUNT)
    search.find_first_outcome()
    return options
