"""Follows the cards that the search named by a guess, so that no output shows them as facts."""

from collections import Counter
from collections.abc import Iterable, Iterator

from verifier.audit.snapshots import Table
from verifier.audit.table.auditor import TableAudit
from verifier.audit.table.search_node import SearchNode
from verifier.engine.effect_context import CardLocation
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event, get_event_card
from verifier.model.zones import get_zone_kind
from verifier.solver.constraints import DomainConstraint
from verifier.solver.domains import is_token

_ATTACKED_ZONE_KINDS = frozenset({"hand", "deck", "discard", "weakness"})
"""The piles whose sizes the First Appearance of an unnamed Nemesis may have changed."""


class GuessTracker:
    """The guessed cards, by zone and name, at one point on the path that `audit` found."""

    def __init__(self, audit: TableAudit) -> None:
        self._audit = audit
        self._rules = audit.game.rules
        self._challenged_cards = {card for _, _, card in audit.context.stacks.lookahead.challenges}
        self._node: SearchNode | None = None
        self._trace_index = 0
        self._pending_guesses: list[DomainConstraint] = []
        self._is_in_guessed_attack = False
        self._has_guessed_attack = False
        self.counts = Counter[CardLocation](self._iter_assumed_top_cards())

    def apply_path(self) -> None:
        """Advance from the root to the end of the log."""
        for node in self._audit.leaf.get_path():
            self.apply_turn(node)

    def apply_turn(self, node: SearchNode) -> None:
        """Advance to the end of `node`, which is the current node or its child."""
        self.apply_steps(node, None)
        if self.counts:  # Shuffled cards are unseen again.
            zones = node.state.zones
            self.counts &= Counter({(z, name): zones[z].count(name) for z, name in self.counts})

    def apply_steps(self, node: SearchNode, last_index: int | None) -> None:
        """Advance to the end of the step at `last_index` of `node`, or of the turn if None."""
        if node is not self._node:
            self._node, self._trace_index = node, 0
            self._pending_guesses = [
                constraint
                for constraint in node.naming_constraints
                if constraint.provenance.is_guessed and self._is_unconfirmed(constraint)
            ]
            self._is_in_guessed_attack = False
        if not (self._pending_guesses or self.counts):
            return
        for index, event in node.trace[self._trace_index :]:
            if last_index is not None:
                is_logged = self._audit.log.events[index] == event
                if index > last_index or (type(event) is ev.EndTurnEvent and not is_logged):
                    break
            self._trace_index += 1
            while self._pending_guesses and self._pending_guesses[0].provenance.index <= index:
                guess = self._pending_guesses.pop(0)
                self.counts[guess.zone, min(guess.names)] += 1
            self._apply_event(node, index, event)

    def hide_guesses(self, table: Table) -> Table:
        """Replace the guessed cards of `table` with `?`, and return it."""
        for zone, name in self.counts.elements():
            if name in (cards := table.zones[zone]):
                cards[cards.index(name)] = UNSEEN
                if get_zone_kind(zone) == "play":
                    table.power, table.power_sum = None, ""
        if self._has_guessed_attack:
            for zone, cards in table.zones.items():
                if get_zone_kind(zone) in _ATTACKED_ZONE_KINDS:
                    table.unknown_sizes.append(zone)
                    is_known = zone != "weakness"
                    table.zones[zone] = [card for card in cards if is_known and card != UNSEEN]
        return table

    def find_affected_seats(self) -> set[int | None]:
        """Return the seats whose cards, and so whose scores, may follow from a guessed Attack."""
        return set(range(len(self._audit.game.seats))) if self._has_guessed_attack else set()

    def _iter_assumed_top_cards(self) -> Iterator[CardLocation]:
        """Yield each top card that a position omits, and that the audit assumed."""
        header, zones = self._rules.header, self._audit.context.stacks.initial_zones
        for stack in self._rules.revealed_stacks if header.position else ():
            is_stated = header.setup.get(stack, ())[:1] == tuple(zones[stack][:1])
            for card in zones[stack][:1]:
                if not (is_stated or is_token(card) or card in self._challenged_cards):
                    yield stack, card

    def _is_unconfirmed(self, guess: DomainConstraint) -> bool:
        """Return whether `guess` has a zone, and no logged defeat or attempt confirms it."""
        if guess.zone in self._rules.revealed_stacks:
            return not guess.names <= self._challenged_cards
        return bool(guess.zone)

    def _apply_event(self, node: SearchNode, index: int, event: Event) -> None:
        if type(event) is ev.RevealEvent and event.zone in self._rules.nemesis_stacks:
            if self.counts[event.zone or "", event.card] > 0:
                self._is_in_guessed_attack = self._has_guessed_attack = True
        elif type(event) is ev.MoveEvent:
            is_guessed = self.counts[event.source, event.card] > 0
            if is_guessed:
                self.counts[event.source, event.card] -= 1
            may_be_guessed = is_guessed or self._is_in_guessed_attack
            if may_be_guessed and event.card not in self._iter_logged_cards(node, index):
                self.counts[event.to, event.card] += 1

    def _iter_logged_cards(self, node: SearchNode, step_index: int) -> Iterable[str | None]:
        """Return the cards that the step at `step_index` and its observations name."""
        script = self._audit.scripts[node.turn_index]
        end_index = next((i for i, _ in script.steps if i > step_index), script.end_index)
        return map(get_event_card, self._audit.log.events[step_index:end_index])
