"""Writes a `TableGame` with the variations of one writer's profile."""

from copy import replace
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from tests.support.table_logs import ordering
from tests.support.table_logs.model import Action
from verifier.logs.notation.writer import format_game
from verifier.model import events as ev


class WrittenLog(NamedTuple):
    text: str
    variations: list[tuple[str, int]]


def write_game(game, profile):
    """Return the `.dclog` text of `game` under `profile`, and the variations that it has."""
    writer = _Writer(game, profile)
    text = format_game(writer.build_header(), writer.list_events())
    return WrittenLog(text, sorted(writer.variations))


def _list_refill_placeholders(responses, written_responses):
    """Return `refill ?` for each of `responses` that is an omitted refill before a written one."""
    written_ids = [r.id for r in written_responses if isinstance(r.event, ev.RefillEvent)]
    return [
        replace(response, event=replace(response.event, card=ev.UNSEEN))
        for response in responses
        if isinstance(response.event, ev.RefillEvent)
        and response.id not in written_ids
        and response.id < max(written_ids, default=0)
    ]


def _is_end_movable(action):
    """Return whether `action` is an `end` that may be omitted, or follow its responses."""
    has_cleanup_line = any(response.is_cleanup for response in action.responses)
    is_end = isinstance(action.event, ev.EndTurnEvent)
    return is_end and action.is_omittable and not has_cleanup_line


class _Writer:
    def __init__(self, game, profile):
        self.game = game
        self.profile = profile
        self.variations = set()

    def _try_variation(self, kind, variation_id):
        """Like `Profile.select_variation`, and record the variation if it occurs."""
        if random := self.profile.select_variation(kind, variation_id):
            self.variations.add((kind, variation_id))
        return random

    def build_header(self):
        setup = dict(self.game.header.setup)
        for index, zone in enumerate(self.game.omittable_zones):
            if self._try_variation("headers", index):
                del setup[zone]
        return replace(self.game.header, setup=setup)

    def list_events(self):
        game = self.game
        turns = [self._vary_turn(turn) for turn in game.turns]
        for (turn, next_turn), original in zip(pairwise(turns), game.turns[1:], strict=True):
            if all(response.is_extra for response in original[0].responses):
                self._delay_turn_end(turn[-1], next_turn[0])
        events = [*self._list_action_events(action) for turn in turns for action in turn]
        return [*events, game.result] if game.result else events

    # Omissions and additions

    def _vary_turn(self, turn):
        actions = []
        has_unplayed_card = False
        for action in turn:
            for index, claim in enumerate(action.claims):
                is_true = not (has_unplayed_card and isinstance(claim, ev.HandEvent))
                if is_true and self._try_variation("extra-claims", 2 * action.id + index):
                    actions.append(Action(action.id, claim))
            is_blank = action.is_omittable and isinstance(action.event, ev.PlayEvent)
            if is_blank and self._try_variation("blank-plays", action.id):
                has_unplayed_card = True
            else:
                actions.append(self._vary_action(action))
        for index, action in reversed(list(enumerate(actions))):
            if action.responses:
                self._delay_responses(action, actions[index + 1 :])
        return actions

    def _vary_action(self, action):
        lists = groupby(sorted(action.responses, key=attrgetter("list_id")), attrgetter("list_id"))
        responses = [*self._select_written(list(cards)) for _, cards in lists]
        responses += _list_refill_placeholders(action.responses, responses)
        responses = [self._vary_response(r) for r in sorted(responses, key=attrgetter("id"))]
        if len(responses) > 1 and (random := self._try_variation("reordered-responses", action.id)):
            responses = ordering.shuffle_responses(responses, random)
        event = action.event
        if action.price is not None and self._try_variation("extra-prices", action.id):
            event = replace(event, price=action.price)
        return replace(action, event=event, responses=responses)

    def _select_written(self, responses):
        """Return the `responses`, which are the cards of one list, that the writer includes."""
        first = responses[0]
        if first.is_list_atomic:
            can_omit = all(response.kind for response in responses)
            return [] if can_omit and self._try_variation(first.kind, first.list_id) else responses
        written = [response for response in responses if self._is_written(response)]
        for response in written[:]:
            can_omit = response.kind and len(written) > 1
            if can_omit and self._try_variation("partial-lists", response.id):
                written.remove(response)
        return written

    def _is_written(self, response):
        if response.kind is None:
            return True
        return bool(self._try_variation(response.kind, response.list_id)) == response.is_extra

    def _vary_response(self, response):
        event = response.event
        if not isinstance(event, ev.ObservedMoveEvent | ev.RevealEvent):
            return response
        if self._try_variation("unseen-cards", response.id):
            event = replace(event, card=ev.UNSEEN)
        if isinstance(event, ev.RevealEvent):
            return replace(response, event=event)
        is_hand_discard = isinstance(event, ev.DiscardEvent) and "hand" in response.source
        if response.source and not is_hand_discard:
            if not self._try_variation("sources", response.list_id):
                event = replace(event, source=response.source)
        elif response.source and self._try_variation("extra-sources", response.list_id):
            event = replace(event, source=response.source)
        if response.can_name_cause and self._try_variation("extra-causes", response.list_id):
            event = replace(event, by=response.cause)
        return replace(response, event=event)

    # Order

    def _delay_responses(self, action, later_actions):
        has_play = any(isinstance(response.event, ev.PlayEvent) for response in action.responses)
        kind = "late-plays" if has_play else "late-responses"
        random = self.profile.select_variation(kind, action.id)
        if random and ordering.delay_responses(action, later_actions, random):
            self.variations.add((kind, action.id))

    def _delay_turn_end(self, end, next_start):
        is_cooperative = "crisis" in self.game.header.mode
        start = ordering.find_closing_start(end.responses, is_cooperative)
        if start is None or next_start.responses:
            return
        if self._try_variation("late-turn-ends", end.id):
            for response in end.responses[start:]:
                event = response.event
                if isinstance(event, ev.RefillEvent):  # A refill is written without a name.
                    event = replace(event, player=next_start.event.player)
                next_start.responses.append(replace(response, event=event))
            del end.responses[start:]

    def _list_action_events(self, action):
        events = [response.event for response in action.responses]
        if action.event and not self._is_end_omitted(action):
            events.insert(self._count_early_responses(action), action.event)
        return events

    def _is_end_omitted(self, action):
        is_last_line = self.game.result is None and action.id == self.game.turns[-1][-1].id
        can_omit = _is_end_movable(action) and not is_last_line
        return can_omit and self._try_variation("ends", action.id)

    def _count_early_responses(self, action):
        """Return how many responses of `action` precede its line."""
        is_end = _is_end_movable(action)
        if not (action.responses and (is_end or isinstance(action.event, ev.AttemptEvent))):
            return 0
        if not (random := self._try_variation("early-responses", action.id)):
            return 0
        if is_end:
            return random.randint(1, len(action.responses))
        # A delayed response of an earlier action has a lower id, and stays after the line.
        return sum(response.id > action.id for response in action.responses)
