"""Answers the engine's card selections from the unmatched events of a full log."""

from verifier.audit.full.matcher import ActionMatcher, remove_duplicates
from verifier.audit.full.mismatches import MissingStep
from verifier.engine.decisions import CardSelection
from verifier.engine.effect_context import CardLocation
from verifier.model.events import PlayEvent


class FullLogCardSelector:
    def __init__(self, matcher: ActionMatcher) -> None:
        self.matcher = matcher
        self.game = matcher.game
        self.choice_points = matcher.choice_points

    def select_card(self, selection: CardSelection) -> CardLocation | None:
        """Return a card that the log moves, plays or reveals as `selection` requires."""
        matcher, names, candidates = self.matcher, selection.names, selection.candidates
        if selection.is_required:
            if names is None and candidates is not None and len(candidates) == 1:
                return candidates[0]
        elif not (
            matcher.unmatched_moves or matcher.unmatched_events or selection.verb == "reveal"
        ):
            return None
        locations = selection.list_options(self.game.zones)
        matcher.requested_selections.append((selection, locations))
        if not locations:
            return None
        has_definite_match = names is None or any(
            card not in names.uncertain for _, card in locations
        )
        if selection.is_required and has_definite_match:
            return self._select_required_card(selection, locations)
        if not has_definite_match:
            for _, card in locations:
                self.game.events.report_unknown_card(card)
        logged_locations = self._find_logged_locations(selection, locations)
        return self.choice_points.choose_branch([*logged_locations, None])

    def _select_required_card(
        self, selection: CardSelection, locations: list[CardLocation]
    ) -> CardLocation | None:
        must_all_move = selection.candidates is not None and bool(selection.zones)
        if must_all_move and len(locations) == 1:
            return locations[0]
        if logged_locations := self._find_logged_locations(selection, locations):
            return self.choice_points.choose_branch(logged_locations)
        if must_all_move:
            return locations[0]  # Its move will be reported as missing.
        location = self.choice_points.choose_branch([*self._find_moved_locations(locations), None])
        if location is None:
            missing_step = MissingStep(selection, selection.context, allowed_locations=locations)
            self.matcher.record_mismatch(missing_step)
        return location

    def _find_logged_locations(
        self, selection: CardSelection, locations: list[CardLocation]
    ) -> list[CardLocation]:
        if selection.verb == "reveal":
            return self._find_revealed_locations(locations)
        if selection.verb == "play":
            return self._find_played_locations(locations, selection.context.card)
        return self._find_moved_locations(locations, selection.destinations)

    def _find_moved_locations(
        self, locations: list[CardLocation], destinations: tuple[str, ...] | None = None
    ) -> list[CardLocation]:
        """Return those of `locations` that the log moves, to `destinations` if given."""
        moved_locations = [
            (move.source, move.card)
            for move in self.matcher.unmatched_moves
            if _contains_location(locations, move.source, move.card)
            and (destinations is None or move.to in destinations)
        ]
        return remove_duplicates(moved_locations)

    def _find_played_locations(
        self, locations: list[CardLocation], enabling_card: str
    ) -> list[CardLocation]:
        """Return those of `locations` whose card the log plays by `enabling_card`."""
        play_zone = self.game.active_player.play
        moved_locations = [
            (move.source, move.card)
            for move in self.matcher.unmatched_moves
            if move.to == play_zone and _contains_location(locations, move.source, move.card)
        ]
        played_locations = [
            location
            for event in self.matcher.unmatched_events
            if type(event) is PlayEvent and event.by == enabling_card
            for location in moved_locations or locations
            if location[1] == event.card
        ]
        return remove_duplicates(played_locations)

    def _find_revealed_locations(self, locations: list[CardLocation]) -> list[CardLocation]:
        """Return the locations that may have been revealed: any, if no reveal was logged."""
        if len(locations) == 1:
            return locations
        revealed_locations = [
            (zone, card)
            for zone, card in self.matcher.pending_reveals
            if zone and _contains_location(locations, zone, card)
        ]
        moved_locations = self._find_moved_locations(locations)
        if revealed_locations:
            return remove_duplicates(revealed_locations + moved_locations)
        return remove_duplicates(moved_locations + locations)


def _contains_location(locations: list[CardLocation], zone: str, card: str) -> bool:
    """Return `(zone, card) in locations`, without the tuples that compiled code would allocate."""
    return any(zone == other_zone and card == other_card for other_zone, other_card in locations)
