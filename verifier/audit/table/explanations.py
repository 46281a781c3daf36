"""Explains, in the game's terms, why no order of the unseen cards fits a line."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from verifier.audit.table.failures import AttemptFailure
from verifier.audit.table.provenance import ExclusionProvenance, PlayOrderProvenance
from verifier.audit.table.score_check import is_ownership_determined
from verifier.audit.table.search_node import SearchNode
from verifier.audit.table.violations import (
    CardAbsentFromZone,
    DeckOrderConflict,
    StackOrderConflict,
)
from verifier.engine.game import Game
from verifier.engine.violations import Violation
from verifier.formatting import format_repeat_count, format_series, inflect_noun
from verifier.model.events import MoveEvent, ObservedMoveEvent
from verifier.model.game_log import GameLog
from verifier.model.undo import is_action_start
from verifier.model.zones import get_zone_kind, get_zone_owner
from verifier.solver.budget import BudgetExceeded
from verifier.solver.constraints import DomainConstraint, Permutation, SolverEntry
from verifier.solver.domains import get_token_owner
from verifier.solver.shuffle_solver import ShuffleSolver

type ExplainedFailure = tuple[AttemptFailure, tuple[int, ...]]
"""A failure whose violation has a proof, and the lines that the proof cites."""

_MAX_CITATION_COUNT = 8
_MAX_RESHUFFLE_COUNT = 3
_IRREGULAR_PAST_TENSES = frozendict(
    {
        "defend": "defended with",
        "draw": "drew",
        "put": "put",
        "hand": "held",
        "had": "had",
        "refill": "turned up",
        "nemesis": "turned up",
        "correction": "gave up",
    }
)


class ConflictExplainer:
    """Converts the solver conflicts and missing cards after `leaf` into failures with proofs."""

    def __init__(self, log: GameLog, game: Game, solver: ShuffleSolver, leaf: SearchNode) -> None:
        self._log = log
        self._game = game
        self._solver = solver
        self._leaf = leaf

    def explain_conflict(self, conflict: Sequence[SolverEntry]) -> ExplainedFailure:
        """Return the failure at the last entry of `conflict`, and the lines that force it."""
        last_fact = conflict[-1]
        assert isinstance(last_fact, DomainConstraint)
        provenance = last_fact.provenance
        facts = self._find_earlier_facts(conflict)
        if blocked_play := self._find_blocked_play(last_fact, facts):
            other_facts = [fact for fact in (*facts, last_fact) if fact is not blocked_play]
            return self._explain_blocked_play(blocked_play, other_facts, conflict)
        seat = get_zone_owner(last_fact.zone)
        if seat is None:
            seat = get_token_owner(last_fact.token)
        is_named = len(last_fact.names) == 1 and not provenance.is_guessed
        card = min(last_fact.names) if is_named else ""
        if seat is None:
            background = [self._describe_printed_copies(card)] if card else []
        else:
            background = self._describe_owned_copies(seat, card, provenance.index)
            background.append(self._describe_reshuffles(conflict, facts, seat))
        sentences = [*background[:1], *self._describe_facts(facts), *background[1:]]
        violation = _add_proof(self._create_conflict_violation(last_fact, seat, card), sentences)
        indexes = [fact.provenance.index for fact in facts if fact.provenance.index >= 0]
        failure = AttemptFailure(violation, provenance.index, provenance.turn, seat)
        return failure, self._list_cited_lines(indexes, provenance.index)

    def explain_missing_card(self, failure: AttemptFailure) -> ExplainedFailure:
        """Add the card's location to a `failure` that was found without the solver."""
        violation, seat = failure.violation, failure.seat
        if not isinstance(violation, CardAbsentFromZone) or seat is None:
            return failure, ()
        if get_zone_kind(violation.zone) != "hand":
            return failure, ()
        card, discard_pile = violation.card, self._game.seats[seat].discard
        arrivals = [
            (index, turn)
            for index, turn, move in self._iter_moves()
            if move.card == card and move.to == discard_pile
        ]
        sentences = self._describe_owned_copies(seat, card, failure.index)
        cited_lines: tuple[int, ...] = ()
        if arrivals and card in self._leaf.state.zones[discard_pile]:
            index, turn = arrivals[-1]
            sentences.append(
                f"One went to the discard pile on turn {turn}, and has not been shuffled back in."
            )
            cited_lines = (self._log.lines[self._find_move_index(index, seat, card)],)
        return replace(failure, violation=_add_proof(violation, sentences)), cited_lines

    def _find_earlier_facts(self, conflict: Sequence[SolverEntry]) -> list[DomainConstraint]:
        """Return a minimal core of `conflict`, without the facts of its last event."""
        try:
            core = self._solver.find_minimal_core(conflict)
        except BudgetExceeded:  # The conflict is still valid, but not minimized.
            return []
        return [fact for fact in core if fact.provenance.index != conflict[-1].provenance.index]

    def _create_conflict_violation(
        self, fact: DomainConstraint, seat: int | None, card: str
    ) -> Violation:
        game, provenance = self._game, fact.provenance
        if seat is None:
            stack = fact.zone if fact.zone in game.rules.stack_specs else "main"
            return StackOrderConflict(
                provenance.rule, card, provenance.card, game.format_zone(stack)
            )
        return DeckOrderConflict(
            rule=provenance.rule,
            card=card,
            cause_card=provenance.card,
            player=game.seats[seat].name,
            verb=provenance.verb,
            zone_title=game.format_zone(fact.zone) if fact.zone else "",
        )

    def _find_blocked_play(
        self, last_fact: DomainConstraint, earlier_facts: Sequence[DomainConstraint]
    ) -> DomainConstraint | None:
        """Return the illegal play's constraint, if a must-play-first card was in hand."""
        if isinstance(last_fact.provenance, PlayOrderProvenance):
            return last_fact
        plays = [f for f in earlier_facts if isinstance(f.provenance, PlayOrderProvenance)]
        if not plays or not last_fact.names <= self._game.rules.must_play_first:
            return None
        return plays[-1] if plays[-1].provenance.turn == last_fact.provenance.turn else None

    def _explain_blocked_play(
        self,
        blocked_play: DomainConstraint,
        facts: Sequence[DomainConstraint],
        conflict: Sequence[SolverEntry],
    ) -> ExplainedFailure:
        rules, provenance = self._game.rules, blocked_play.provenance
        seat = get_zone_owner(blocked_play.zone) or 0
        player = self._game.seats[seat].name
        gains = [
            (index, turn, move.card)
            for index, turn, move in self._iter_moves()
            if move.source == "weakness" and get_zone_owner(move.to) == seat
        ]
        other_plays = [f.provenance for f in facts if isinstance(f.provenance, PlayOrderProvenance)]
        sentences = ["It was there under every order of the deck."]
        if gain_turns := [turn for _, turn, _ in gains]:
            sentences.append(f"{player} gained one on turn {format_series(gain_turns)}.")
        sentences.append(self._describe_reshuffles(conflict, [blocked_play, *facts], seat))
        if play_turns := sorted({play.turn for play in other_plays} - {provenance.turn}):
            turns = format_series(play_turns)
            sentences.append(f"{player} held none on turn {turns}, having played other cards.")
        sentences += self._describe_facts([f for f in facts if f.names <= rules.must_play_first])
        held_card = next(
            (card for *_, card in gains if card in rules.must_play_first), "a Weakness"
        )
        violation = rules.build_play_order_violation(player, provenance.card, held_card)
        violation = _add_proof(violation, sentences)
        indexes = [index for index, *_ in gains] + [play.index for play in other_plays]
        failure = AttemptFailure(violation, provenance.index, provenance.turn, seat)
        return failure, self._list_cited_lines(indexes, provenance.index)

    def _iter_moves(self) -> Iterator[tuple[int, int, MoveEvent]]:
        """Yield each move on the path to the leaf, after its log index and turn number."""
        for node in self._leaf.get_path():
            for index, event in node.trace:
                if type(event) is MoveEvent:
                    yield index, node.state.turn_number, event

    def _list_cited_lines(self, indexes: Iterable[int], failure_index: int) -> tuple[int, ...]:
        lines = {self._log.lines[index] for index in indexes} - {self._log.lines[failure_index]}
        return tuple(sorted(lines)[-_MAX_CITATION_COUNT:])

    def _find_move_index(self, step_index: int, seat: int, card: str) -> int:
        """Return the index of the step's first observation that moves `card`, else `step_index`."""
        for index in range(step_index + 1, len(self._log.events)):
            event = self._log.events[index]
            if isinstance(event, ObservedMoveEvent) and (event.player, event.card) == (seat, card):
                return index
            if is_action_start(event, self._log.catalog):
                break
        return step_index

    def _describe_printed_copies(self, card: str) -> str:
        stack_count = max(spec.cards.count(card) for spec in self._game.rules.stack_specs.values())
        count = stack_count or self._game.compiled_catalog.catalog.cards[card].copies
        return f"The game has {count} {inflect_noun(count, 'copy', 'copies')} of it."

    def _describe_owned_copies(self, seat: int, card: str, index: int) -> list[str]:
        """Return a sentence on the copies of `card` that `seat` owned at `index`, if known."""
        if not card or not is_ownership_determined(self._leaf, seat):
            return []
        count = _count_initial_copies(self._leaf.get_path()[0], seat, card)
        entries = self._leaf.list_path_entries()
        domains = {e.token: e.names for e in entries if isinstance(e, DomainConstraint)}
        for move_index, _, move in self._iter_moves():
            if move_index < index and domains.get(move.card, {move.card}) == {card}:
                if get_zone_owner(move.to) == seat:
                    count += 1
                if get_zone_owner(move.source) == seat:
                    count -= 1
        return [f"{self._game.seats[seat].name} owns {count or 'no'} {card}."]

    def _describe_reshuffles(
        self, conflict: Sequence[SolverEntry], facts: Sequence[DomainConstraint], seat: int
    ) -> str:
        """Return a sentence on the reshuffles of `seat`, from the last one before `facts`."""
        shuffles = [
            entry
            for entry in conflict
            if isinstance(entry, Permutation) and entry.kind == "shuffle" and entry.seat == seat
        ]
        start_index = min(entry.provenance.index for entry in facts or conflict[-1:])
        earlier = [shuffle for shuffle in shuffles if shuffle.provenance.index < start_index]
        later = [shuffle for shuffle in shuffles if shuffle.provenance.index >= start_index]
        phrases = [
            f"on turn {shuffle.provenance.turn} ({len(shuffle.inputs)} cards)"
            for shuffle in (earlier[-1:] + later)[-_MAX_RESHUFFLE_COUNT:]
        ]
        deck = self._game.format_zone(self._game.seats[seat].deck)
        if not phrases:
            return f"{deck} has not been reshuffled yet."
        return f"{deck} was reshuffled {format_series(phrases)}, and not since."

    def _describe_facts(self, facts: Sequence[DomainConstraint]) -> Iterator[str]:
        """Yield one sentence per card and action in `facts`, listing the turns."""
        # An event's facts count once for each card that they name, and once for all the others.
        distinct_facts = {
            (fact.provenance.index, None if _is_exclusion(fact) else fact.token): fact
            for fact in facts
        }
        turn_counts = defaultdict[str, Counter[int]](Counter)
        for fact in distinct_facts.values():
            turn_counts[self._format_fact(fact)][fact.provenance.turn] += 1
        for clause, counts in list(turn_counts.items())[-_MAX_CITATION_COUNT:]:
            phrases = [
                f"{format_repeat_count(count)} on turn {turn}" if count > 1 else f"on turn {turn}"
                for turn, count in counts.items()
            ]
            yield f"{clause} {format_series(phrases[-_MAX_CITATION_COUNT:])}."

    def _format_fact(self, fact: DomainConstraint) -> str:
        provenance, seat = fact.provenance, get_zone_owner(fact.zone)
        if provenance.is_guessed or _is_exclusion(fact):
            zone_title = self._game.format_zone(fact.zone) if fact.zone else "an unseen card"
            return f"{provenance.card or 'What was logged'} ruled out some cards in {zone_title}"
        (card,) = fact.names
        if seat is None:
            return f"{card} turned up"
        verb = _IRREGULAR_PAST_TENSES.get(provenance.verb, f"{provenance.verb}ed")
        return f"{self._game.seats[seat].name} {verb} {card}"


def _is_exclusion(fact: DomainConstraint) -> bool:
    """Return whether `fact` rules names out, as opposed to naming a card."""
    return len(fact.names) > 1 or isinstance(fact.provenance, ExclusionProvenance)


def _add_proof(violation: Violation, sentences: Sequence[str]) -> Violation:
    return replace(violation, proof=" ".join(sentences))


def _count_initial_copies(root: SearchNode, seat: int, card: str) -> int:
    deals = [e.inputs for e in root.entries if isinstance(e, Permutation) and e.seat == seat]
    piles = [cards for zone, cards in root.state.zones.items() if get_zone_owner(zone) == seat]
    return sum(cards.count(card) for cards in (*deals, *piles))
