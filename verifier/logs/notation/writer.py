"""Write a game in the canonical form of the notation."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from verifier.catalog.name_index import normalize_name
from verifier.logs.notation import card_declarations
from verifier.logs.notation.header_parser import HEADER_INDEX, META_KEYS_BY_HEADER, strip_comment
from verifier.logs.notation.lexer import normalize_whitespace
from verifier.logs.notation.verbs import VERB_INDEX
from verifier.logs.notation.zone_names import find_pile, get_canonical_name
from verifier.model import events as ev
from verifier.model.events import Event, Header
from verifier.model.undo import ACTION_START_TYPES
from verifier.model.zones import ORDERED_ZONES, get_zone_kind, get_zone_owner, get_zone_spec

_PLAIN_NAME_PATTERN = re.compile(r"[^\s\"@#:,;+][^#:,;+]*")
_RESERVED_WORD_PATTERN = re.compile(
    r"(?i)(t(urn)?\d*|judge|results?|scores|top|bottom|none|nothing|empty)\b"
)
_TURN_ACTION_TYPES = frozenset({ev.PlayEvent, ev.BuyEvent, ev.DefeatEvent, ev.EndTurnEvent})


def format_game(header: Header, events: Iterable[Event]) -> str:
    writer = NotationWriter(header)
    return "\n".join([*writer.iter_header_lines(), *writer.iter_event_lines(events), ""])


def format_card_runs(cards: Iterable[str]) -> str:
    """Format `cards` in order, with a count for each run of equal names."""
    runs = ((card, len(list(run))) for card, run in groupby(cards))
    return ", ".join(card if count == 1 else f"{count} {card}" for card, count in runs) or "nothing"


def _format_free_text(text: str) -> str:
    """Return `text`, JSON-quoted if it would not otherwise round-trip."""
    is_plain = (
        text.isprintable()
        and "\ufffd" not in text
        and strip_comment(normalize_whitespace(text)) == text
        and not text.startswith('"')
    )
    return text if is_plain and text else _encode_json(text)


def _encode_json(value: object) -> str:
    """Encode `value` as JSON that whitespace normalization leaves unchanged."""
    return json.dumps(value).replace("  ", " \\u0020")


class _FormattedEvent(NamedTuple):
    """An event's line and, if it can share a line, its card and the text around the card."""

    line: str
    card: str = ""
    around: tuple[str, str] | None = None


def _join_line(around: tuple[str, str], cards: str) -> str:
    return " ".join(filter(None, [around[0], cards, around[1]]))


class NotationWriter:
    """Formats one game's header and events as notation lines."""

    def __init__(self, header: Header, active_seat: int | None = None) -> None:
        self.header = header
        self.active_seat = active_seat
        self.turn_number = header.position.turn - 1 if header.position else 0
        self.is_turn_count_known = True
        normalized_names = [normalize_name(name) for name in header.player_names]
        self.names = [
            name
            if _is_unambiguous_name(name) and normalized_names.count(normalize_name(name)) == 1
            else f"@{seat + 1}"
            for seat, name in enumerate(header.player_names)
        ]

    def iter_header_lines(self) -> Iterator[str]:
        header, meta = self.header, dict(self.header.meta)
        for key, field in META_KEYS_BY_HEADER.items():
            if isinstance(meta.get(field), str) and meta[field]:
                yield f"{key}: {_format_free_text(meta.pop(field))}"
            elif key == "Game":
                yield "Game:"
        yield f"Format: {header.format}"
        if header.detail == "full":
            yield "Detail: full"
        yield f"Sets: {', '.join(header.sets)}"
        if header.mode != "standard":
            yield f"Mode: {normalize_whitespace(header.mode)}"
        if header.options:
            yield f"Options: {normalize_whitespace(', '.join(header.options))}"
        yield from (f"Card: {card_declarations.format_declaration(card)}" for card in header.cards)
        for player in header.players:
            yield f"Player: {_format_free_text(player.name)} as {', '.join(player.characters)}"
        if header.seating:
            yield f"Seating: {self._format_players(header.seating)}"
        if header.position:
            yield f"Position: turn {header.position.turn}"
            if header.position.face_down:
                yield f"Face down: {self._format_players(header.position.face_down)}"
            if header.position.defeated:
                yield f"Defeated: {header.position.defeated}"
            if header.position.beaten:
                yield "Crisis beaten: yes"
            if counts := header.position.vp_tokens:
                yield f"VP tokens: {', '.join(map('{} {}'.format, self.names, counts))}"
        for zone, cards in header.setup.items():
            yield f"{self._format_zone_key(zone)}: {format_card_runs(cards)}"
        if header.ended:
            yield f"Ended: {header.ended}"
        if header.placings:
            yield f"Placings: {self._format_placings(header.placings)}"
        if meta:
            yield f"Meta: {_encode_json(meta)}"

    def _format_zone_key(self, zone: str) -> str:
        """Return the header key for `zone`, without "stack" if it is unambiguous without it."""
        key = self._format_zone(zone, None)
        if get_zone_owner(zone) is not None:
            return key
        short_key = key.removesuffix(" stack")
        if find_pile(short_key) == zone and not HEADER_INDEX.find_name(short_key):
            key = short_key
        return key[0].upper() + key[1:]

    def _format_player(self, seat: int | None) -> str | None:
        return None if seat is None else self.names[seat]

    def _format_players(self, seats: Sequence[int]) -> str:
        return ", ".join(self.names[seat] for seat in seats)

    def _format_placings(self, placings: Sequence[int]) -> str:
        names = [
            f"@{i}" if re.search("[=>]", name) else name for i, name in enumerate(self.names, 1)
        ]
        return ", ".join(
            " = ".join(
                name for name, other in zip(names, placings, strict=True) if other == placing
            )
            for placing in sorted(set(placings))
        )

    def iter_event_lines(self, events: Iterable[Event]) -> Iterator[str]:
        """Yield the lines for `events`. Adjacent events that differ only in card share a line."""
        for around, group in groupby(self._iter_formatted_events(events), attrgetter("around")):
            formatted_events = list(group)
            if around is None or len(formatted_events) == 1:
                for formatted in formatted_events:
                    yield formatted.line
            else:
                cards = format_card_runs(formatted.card for formatted in formatted_events)
                yield _join_line(around, cards)

    def _iter_formatted_events(self, events: Iterable[Event]) -> Iterator[_FormattedEvent]:
        has_ended = False
        cache = defaultdict[int | None, dict[Event, _FormattedEvent]](dict)
        for event in events:
            if type(event) is ev.TurnEvent:
                self.active_seat = event.player
                self.turn_number = event.number or self.turn_number + 1
                has_ended = False
                number = f" {self.turn_number}" if self.is_turn_count_known or event.number else ""
                yield _FormattedEvent("")
                yield _FormattedEvent(f"Turn{number}: {self.names[event.player]}")
                continue
            if type(event) in (ev.UndoEvent, ev.GapEvent) or (
                type(event) in _TURN_ACTION_TYPES and (has_ended or self.active_seat is None)
            ):  # The active seat may change, so lines name their player until the next `Turn`.
                self.active_seat, self.is_turn_count_known = None, False
            has_ended = has_ended or type(event) is ev.EndTurnEvent
            if (formatted := cache[self.active_seat].get(event)) is None:
                formatted = cache[self.active_seat][event] = self._format_event(event)
            yield formatted

    def _format_event(self, event: Event) -> _FormattedEvent:
        card, verb, suffix = self._format_parts(event)
        seat = getattr(event, "player", None)
        if (
            seat is None
            and self.active_seat is None
            and type(event) not in (*ACTION_START_TYPES, ev.UndoEvent)
        ):
            seat = 0
        player_prefix = "" if seat in (None, self.active_seat) else f"{self.names[seat or 0]}: "
        needs_own_line = card is None or (isinstance(event, ev.PlayEvent) and event.by is not None)
        around = player_prefix + verb, suffix
        return _FormattedEvent(
            _join_line(around, card or ""), card or "", None if needs_own_line else around
        )

    def _format_parts(self, event: Event) -> tuple[str | None, str, str]:
        """Return the card of `event` (or None), the text before it and the text after it."""
        verb = ev.get_event_tag(event)
        actor_seat = getattr(event, "player", self.active_seat)
        if actor_seat is None:
            actor_seat = self.active_seat

        def format_source(zone: str | None) -> str | None:
            return self._format_zone(zone, actor_seat) if zone else None

        match event:
            case ev.MoveEvent(card, source, to, to_at, from_at):
                source_text = self._format_zone(source, actor_seat, from_at)
                to_text = self._format_zone(to, actor_seat, to_at)
                return card, verb, _format_clauses(from_=source_text, to=to_text)
            case ev.PlayEvent(_, card, by, source, owner):
                origin = format_source(source) or self._format_player(owner)
                return card, verb, _format_clauses(by=by, from_=origin)
            case ev.PurchaseEvent(_, card, price, source):
                return card, verb, _format_clauses(from_=format_source(source), for_=price)
            case ev.UseEvent(_, card, price):
                return card, verb, _format_clauses(for_=price)
            case ev.DefendEvent(_, card, protects):
                return card, verb, _format_clauses(for_=self._format_player(protects))
            case ev.RevealEvent(card, zone):
                return card, verb, _format_clauses(from_=format_source(zone))
            case ev.TransformEvent(_, str(card)) | ev.RevertEvent(_, str(card)):
                return card, f"{verb} into", ""
            case ev.ObservedMoveEvent(_, card, source, to, to_at, by):
                suffix = _format_clauses(from_=format_source(source), by=by)
                if to:
                    suffix = f"{self._format_destination(event, to, to_at)} {suffix}".strip()
                return (None, f"{verb} nothing", suffix) if card is None else (card, verb, suffix)
            case (
                ev.NemesisEvent(card)
                | ev.CrisisEvent(card)
                | ev.AttackEvent(card)
                | ev.SkipEvent(_, card)
            ):
                return card, verb, ""
        return None, self._format_standalone_event(event, actor_seat), ""

    def _format_standalone_event(self, event: Event, actor_seat: int | None) -> str:
        match event:
            case ev.ShuffleEvent(zone, order):
                return (
                    f"shuffle {format_card_runs(order)} into {self._format_zone(zone, actor_seat)}"
                )
            case ev.TokenEvent("vp", change):
                return f"{'gain' if change > 0 else 'lose'} {abs(change)} VP"
            case ev.TokenEvent(_, change, _, card):
                return f"{'freeze' if change > 0 else 'unfreeze'} {card}"
            case ev.HandEvent(_, cards):
                return f"hand {format_card_runs(cards)}"
            case (
                ev.PowerEvent(_, value)
                | ev.RewardEvent(_, value)
                | ev.FlipEvent(_, value)
                | ev.ChooseEvent(_, value)
            ):
                return f"{ev.get_event_tag(event)} {normalize_whitespace(str(value))}"
            case ev.CorrectionEvent(str(card), str(source), str(to), to_at):
                zone_texts = self._format_zone(source, None), self._format_zone(to, None, to_at)
                return f"Judge: move {card} from {zone_texts[0]} to {zone_texts[1]}"
            case ev.CorrectionEvent(power=power):
                return f"Judge: power {power}"
            case ev.AttemptEvent(_, card):
                return f"{ev.get_event_tag(event)} {card or 'the Crisis'}"
            case ev.ResultEvent(scores, team):
                parts = team, *map("{} {}".format, self.names, scores, strict=False)
                return f"Result: {', '.join(filter(None, parts))}"
            case ev.GapEvent():
                return "..."
        return "end" if isinstance(event, ev.EndTurnEvent) else ev.get_event_tag(event)

    def _format_destination(
        self, event: ev.ObservedMoveEvent, to: str, end: ev.PileEnd | None
    ) -> str:
        if isinstance(event, ev.PassEvent) and get_zone_kind(to) == "hand":
            return f"to {self.names[get_zone_owner(to) or 0]}"
        if to == "under-crisis":
            return "under Crisis"
        default_preposition = "in" if isinstance(event, ev.PutEvent) else "to"
        preposition = get_zone_spec(to).preposition or default_preposition
        if end == "bottom":
            preposition = "under"
        return f"{preposition} {self._format_zone(to, event.player)}"

    def _format_zone(self, zone: str, actor_seat: int | None, end: ev.PileEnd = "top") -> str:
        seat = get_zone_owner(zone)
        pile = get_canonical_name(zone)
        zone_text = pile if seat in (None, actor_seat) else f"{self.names[seat or 0]}'s {pile}"
        return f"bottom of {zone_text}" if end == "bottom" and zone in ORDERED_ZONES else zone_text


def _format_clauses(**clauses: object) -> str:
    """Join each keyword and its value, omitting None. A trailing underscore is removed."""
    return " ".join(
        f"{word.rstrip('_')} {value}" for word, value in clauses.items() if value is not None
    )


def _is_unambiguous_name(name: str) -> bool:
    """Return whether the player `name` parses as a name in every kind of line."""
    words = name.split(" ")
    return bool(
        _PLAIN_NAME_PATTERN.fullmatch(name)
        and _format_free_text(name) == name
        and normalize_name(name)
        and len(words) < 5
        and not _RESERVED_WORD_PATTERN.match(name)
        and not HEADER_INDEX.find_name(name)
        and not any(VERB_INDEX.find_name(word) or find_pile(word) for word in words)
        and not re.search(r"(?i) (by|from|for|to|onto|on|into|in|under) |\s\d+$|^\d", name)
    )
