"""A log's evidence about its setup: the header and the revealed cards."""

from verifier.engine.effects.compiler import compile_catalog
from verifier.engine.modes.registry import build_rules
from verifier.model.events import GapEvent
from verifier.model.game_log import GameLog
from verifier.model.undo import apply_undos
from verifier.setups.full_observations import collect_stack_observations
from verifier.setups.problem import build_deal_problems
from verifier.setups.table_observations import collect_table_observations


class SetupObservations:
    """The rules, setup problems and observed stack cards of one log."""

    def __init__(self, log: GameLog) -> None:
        self.log = log = apply_undos(log)
        if GapEvent() in log.events:  # The positions of later cards in their stacks are unknown.
            self.log = log.select_events(range(log.events.index(GapEvent())))
        self.rules = build_rules(log.header, compile_catalog(log.catalog))
        if log.header.detail == "full":
            self.observations = collect_stack_observations(self.rules, self.log)
        else:
            self.observations = collect_table_observations(self.rules, self.log)
        self.problems = build_deal_problems(self.rules)
