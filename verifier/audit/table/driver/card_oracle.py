"""Answers the engine's queries about one card, which may be a token."""

from verifier.audit import messages
from verifier.audit.table.attempt.choice_points import ChoiceScope
from verifier.audit.table.attempt.expectations import Expectation
from verifier.audit.table.attempt.state import Attempt
from verifier.audit.table.driver.lineup_hints import find_expected_name, rank_names
from verifier.audit.table.driver.moves import identify_moved_card
from verifier.audit.table.driver.predicates import is_play_from
from verifier.audit.table.lookahead import Lookahead
from verifier.audit.table.turn_events import IndexedEvent
from verifier.catalog.catalog import CardSet
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.protocols import CardOracle
from verifier.engine.rules import Rules
from verifier.engine.visible_cards import VisibleCardOracle
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event, MoveEvent, get_event_card
from verifier.solver.domains import get_token_owner, is_token


class TableCardOracle(CardOracle):
    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._game = attempt.game
        self._beliefs = attempt.beliefs
        self._visible_cards = VisibleCardOracle(attempt.game)

    def get_known_name(self, card: str) -> str:
        return self._beliefs.get_known_name(card)

    def get_possible_names(self, card: str) -> frozenset[str]:
        return self._beliefs.get_possible_names(card)

    def matches_filter(self, card: str, names: CardSet) -> bool:
        if is_token(card):
            return guess_token_match(
                self._attempt, card, names, find_expected_name(self._attempt, card) in names
            )
        return self._visible_cards.matches_filter(card, names)

    def locate_card(self, zone: str, card: str, context: EffectContext) -> str | None:
        beliefs = self._beliefs
        name = beliefs.get_known_name(card)
        if name in beliefs.domain_store.domains:
            return card if card in beliefs.list_accessible_cards(zone) else None
        provenance = beliefs.create_provenance("had", name, rule=beliefs.get_stack_rule(zone))
        return beliefs.require_named_card(zone, name, provenance)

    def find_remaining_card(self, zone: str, card: str, context: EffectContext) -> str | None:
        beliefs = self._beliefs
        name = beliefs.get_known_name(card)
        names = frozenset((name,))
        matches = [c for c in beliefs.list_accessible_cards(zone) if beliefs.may_match(c, names)]
        is_determined = not matches or any(beliefs.must_match(c, names) for c in matches)
        if is_determined or name in beliefs.domain_store.domains:
            return self.locate_card(zone, card, context)
        is_likely = beliefs.has_mixed_cards(zone)
        provenance = beliefs.create_guess_provenance(context.card)
        if self._attempt.choice_points.choose_branch((is_likely, not is_likely)):
            return beliefs.require_named_card(zone, name, provenance)
        beliefs.exclude_names([(zone, match) for match in matches], names, provenance)
        return None

    def peek_top_card(self, zone: str, destination: str, context: EffectContext) -> str:
        move = MoveEvent(self._game.zones[zone][0], zone, destination)
        card = identify_moved_card(self._attempt, move, context)
        self._attempt.move_claims.claim_card((zone, card))
        return card

    def identify_card(self, location: CardLocation, context: EffectContext) -> str:
        beliefs = self._beliefs
        zone, card = location
        is_claimed = self._attempt.move_claims.has_claim(location)
        if is_token(beliefs.get_known_name(card)) and not is_claimed:
            expectation = Expectation(
                context,
                lambda _, event: (
                    is_play_from(event, context.card, zone)
                    and beliefs.may_have_name(location[1], event.card)
                ),
            )
            if indexed_event := self._attempt.matcher.reserve_observation(expectation):
                card = beliefs.apply_observed_name(zone, card, indexed_event)
        name = self._guess_name(zone, card, context)
        if is_claimed:
            self._attempt.move_claims.take_card(location)
            self._attempt.move_claims.claim_card((zone, name))
        return name

    def reveal_top_card(self, stack: str, context: EffectContext) -> str:
        game = self._game
        expectation = Expectation(
            context,
            lambda _, event: _is_stack_reveal(game.rules, event, stack),
            is_exclusive=game.state.face_down_stacks.isdisjoint(
                other for other in game.rules.nemesis_stacks if other != stack
            )
            or stack not in game.rules.nemesis_stacks,
        )
        indexed_event = self._attempt.matcher.claim_observation(expectation)
        card = game.zones[stack][0]
        if indexed_event is not None:
            card = self._apply_stack_reveal(stack, card, indexed_event)
        name = self._guess_name(stack, card, context)
        self._check_stack_order(stack, name, None if indexed_event is None else indexed_event[0])
        return name

    def _apply_stack_reveal(self, stack: str, card: str, indexed_event: IndexedEvent) -> str:
        beliefs, reporter = self._beliefs, self._attempt.reporter
        index, observation = indexed_event
        name = get_event_card(observation) or UNSEEN
        if not beliefs.may_have_name(card, name) and index not in reporter.recovery.forced_events:
            expected = beliefs.get_known_name(card)
            violation = messages.create_stack_order_violation(self._game, name, expected, stack)
            reporter.fail_branch(violation, index)
        return beliefs.apply_observed_name(stack, card, indexed_event)

    def _check_stack_order(self, stack: str, name: str, index: int | None) -> None:
        """Fail at `index` if no legal setup has `name` as the next card of `stack`."""
        audit_state, stacks = self._attempt.audit_state, self._attempt.stacks
        has_added_cards = self._game.rules.count_added_cards(self._game.state, stack) > 0
        if has_added_cards or not stacks.has_order_check(stack):
            return
        audit_state.revealed_locations += ((stack, name),)
        if violation := stacks.validate_order(stack, audit_state.revealed_locations):
            self._attempt.reporter.fail_branch(violation, index)

    def _guess_name(self, zone: str, card: str, context: EffectContext) -> str:
        """Return the name of `card`, branching if it is undetermined."""
        attempt, beliefs = self._attempt, self._beliefs
        name = beliefs.get_known_name(card)
        provenance = beliefs.create_guess_provenance(context.card if is_token(name) else "")
        if is_token(name):
            attempt.dependencies.mark_cross_seat()
            names = self._list_likely_names(zone, card)
            name = attempt.choice_points.choose_branch(names, ChoiceScope(None, is_omission=True))
        return beliefs.narrow_card(zone, card, frozenset((name,)), provenance)

    def _list_likely_names(self, zone: str, token: str) -> list[str]:
        """Return the names to try for `token`, those with the simplest text first."""
        cards = self._game.compiled_cards
        names = sorted(
            self._beliefs.get_possible_names(token),
            key=lambda name: (not cards[name].has_only_fixed_power, name),
        )
        if zone not in self._game.rules.revealed_stacks:
            return rank_names(self._attempt, token, names)
        role = cards[names[0]].card.role
        return self._attempt.stacks.query_lookahead(
            Lookahead.filter_top_cards, tuple(names), role, self._attempt.steps.index
        )


def guess_token_match(
    attempt: Attempt, token: str, names: frozenset[str], is_likely: bool = False
) -> bool:
    """Return whether `token` matches `names`, and record the dependency on its owner."""
    attempt.dependencies.add_owners([get_token_owner(token)])
    return attempt.beliefs.guess_token_match(token, names, is_likely)


def _is_stack_reveal(rules: Rules, observation: Event, stack: str) -> bool:
    if stack in rules.nemesis_stacks:
        return type(observation) is ev.NemesisEvent
    if stack in rules.blocking_stacks:
        return type(observation) is ev.CrisisEvent
    return type(observation) is ev.RevealEvent and observation.zone == stack
