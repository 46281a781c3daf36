"""Generate vectors from seeded bot games and from the rulings' cases."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from copy import replace
from random import Random
from typing import cast

from verifier.catalog.rules import Ruling, load_bundled_rules
from verifier.conformance.recording_bot import CoverageTarget, RecordedTurn, RecordingBot
from verifier.conformance.subjects import get_character_label
from verifier.conformance.vectors import AnyVector, JudgeVector, PerformVector, RefuseVector
from verifier.model import events as ev
from verifier.model.events import AnyEvent, Event
from verifier.model.game_log import GameLog
from verifier.rulings.runner import build_case_log
from verifier.services.auditor import Auditor
from verifier.simulation.runner import play_game

_MAX_ATTEMPTS = 3
"""The maximum number of attempts per candidate. Each costs one audit."""


class VectorGenerator:
    """Keeps, for each coverage target, the shortest vector that the auditor confirms."""

    def __init__(self, auditor: Auditor) -> None:
        self.auditor = auditor
        self.perform_vectors: dict[CoverageTarget, PerformVector] = {}
        self.refuse_vectors: dict[tuple[str, str], RefuseVector] = {}
        """The vector for each rule id and event tag."""
        self.covered_cards: set[str] = set()
        self.attempt_counts = Counter[Hashable]()

    def play_game(self, initial_log: GameLog, random: Random) -> None:
        """Play one game from the setup of `initial_log`, and store the vectors that it yields."""
        play_game(initial_log, RecordingBot(random, self.auditor.readings, self))

    def iter_vectors(self) -> Iterator[AnyVector]:
        """Yield each stored vector once, with an id made from its first target."""
        seen_ids: set[int] = set()
        for target, vector in sorted(self.perform_vectors.items()):
            if id(vector) not in seen_ids:
                seen_ids.add(id(vector))
                yield replace(vector, id="/".join(part for part in ("perform", *target) if part))
        for (rule, tag), refusal in sorted(self.refuse_vectors.items()):
            yield replace(refusal, id=f"refuse/{rule}/{tag}")

    def has_play_vector(self, label: str) -> bool:
        return (label, "play") in self.perform_vectors

    def submit_action(self, turn: RecordedTurn, targets: set[CoverageTarget]) -> None:
        """Store `turn` for each of `targets` that has no equally short vector."""
        if character := self._find_passive_character(turn):
            targets = targets | {(character, "card-effect")}
        if turn.has_unknown_effect:
            return
        improved_targets = [
            target
            for target in targets
            if _is_shorter(turn, self.perform_vectors.get(target))
            and self._consume_attempt((target, len(turn.steps)))
        ]
        if not improved_targets or self._find_violated_rules(turn):
            return
        vector = PerformVector(
            id="",
            cards=sorted({card for card, _ in targets if card}),
            rules=sorted({rule for _, rule in targets if rule}),
            readings=dict(turn.readings),
            position=turn.position,
            steps=list(turn.steps),
        )
        self.covered_cards.update(vector.cards)
        self.perform_vectors |= dict.fromkeys(improved_targets, vector)

    def submit_refusal(self, turn: RecordedTurn, action: Event, category: Hashable) -> None:
        """Store a vector that refuses `action`, if it is the shortest for its rule and tag."""
        if turn.has_unknown_effect:
            return
        if not self._consume_attempt((category, frozenset(turn.game.rules.component_types))):
            return
        rule_ids = self._find_violated_rules(replace(turn, events=[*turn.events, action]))
        if not rule_ids or rule_ids[0] == "not-checked":
            return
        key = rule_ids[0], ev.get_event_tag(action)
        if _is_shorter(turn, self.refuse_vectors.get(key)):
            self.refuse_vectors[key] = RefuseVector(
                id="",
                rules=[rule_ids[0]],
                readings=dict(turn.readings),
                position=turn.position,
                steps=list(turn.steps),
                action=cast(AnyEvent, action),
            )

    def _consume_attempt(self, key: Hashable) -> bool:
        """Count an attempt for `key`, and return whether it is within `_MAX_ATTEMPTS`."""
        self.attempt_counts[key] += 1
        return self.attempt_counts[key] <= _MAX_ATTEMPTS

    def _find_passive_character(self, turn: RecordedTurn) -> str | None:
        """Return the active Character's label if `turn` is legal only with it face up.

        This detects a Character that only changes a rule, and so causes no event.
        """
        last_step = turn.steps[-1]
        if isinstance(last_step.action, ev.PlayEvent | ev.TurnEvent):
            return None
        seat = cast(ev.TurnEvent, turn.events[0]).player
        label, *other_labels = map(get_character_label, turn.game.seats[seat].characters)
        if other_labels or label in self.covered_cards:
            return None
        if not self._consume_attempt((label, len(turn.steps), len(last_step.events))):
            return None
        position = turn.position.position
        assert position is not None
        position = replace(position, face_down=(*position.face_down, seat))
        face_down_turn = replace(turn, position=replace(turn.position, position=position))
        if self._find_violated_rules(face_down_turn) and not self._find_violated_rules(turn):
            return label
        return None

    def _find_violated_rules(self, turn: RecordedTurn) -> list[str]:
        """Audit the events of `turn` from its position, and return the findings' rule ids.

        Every id is "not-checked" unless all findings are violations on the last line.
        """
        log = GameLog.from_events(turn.position, turn.game.compiled_catalog.catalog, turn.events)
        findings = [f for f in self.auditor.game(log).findings if f.severity != "note"]
        is_conclusive = all(f.severity == "violation" and f.line == log.lines[-1] for f in findings)
        return [finding.rule if is_conclusive else "not-checked" for finding in findings]


def _is_shorter(turn: RecordedTurn, vector: PerformVector | RefuseVector | None) -> bool:
    return vector is None or len(turn.steps) < len(vector.steps)


def iter_judge_vectors(suite: Sequence[Ruling], auditor: Auditor) -> Iterator[JudgeVector]:
    """Yield a vector for each case in `suite` that is legal or illegal under first readings."""
    for ruling in suite:
        tested_rules = {ruling.id.removeprefix("rule-")} & load_bundled_rules().keys()
        for number, case in enumerate(ruling.cases, 1):
            if case.reading or case.setup:
                continue
            log, *_ = auditor.parse(build_case_log(ruling, case))
            report, outcome = auditor.run_audit(log)
            if report.verdict not in ("legal", "illegal"):
                continue
            assert isinstance(log, GameLog) and outcome is not None
            violated_rules = [f.rule for f in report.findings if f.severity == "violation"]
            consulted_rulings = sorted(outcome.consulted_rulings)
            yield JudgeVector(
                id=f"judge/{ruling.id}/{number}",
                rules=violated_rules[:1] or sorted(tested_rules),
                readings={name: auditor.readings[name][0] for name in consulted_rulings},
                position=log.header,
                events=cast(list[AnyEvent], log.events),
                refused=bool(violated_rules),
            )
