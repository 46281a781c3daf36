"""Parse one move line: a verb, its cards, and clauses such as `from hand`."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from verifier.catalog.catalog import Catalog
from verifier.catalog.name_index import NameIndex, normalize_name
from verifier.errors import InputError
from verifier.logs.cache import ParserCache
from verifier.logs.notation import lexer
from verifier.logs.notation.lexer import SeatIndex, ZoneReference
from verifier.logs.notation.shorthand import ShorthandParser
from verifier.logs.notation.verbs import VERB_INDEX
from verifier.model import events as ev
from verifier.model.events import UNSEEN, Event
from verifier.model.zones import ORDERED_ZONES

_OBSERVED_MOVE_TYPES: dict[str, type[ev.ObservedMoveEvent]] = {
    ev.get_event_tag(event_type): event_type for event_type in ev.ObservedMoveEvent.__subclasses__()
}
_OBSERVED_MOVE_TYPES["surge"] = ev.SurgeEvent
_KEYWORD_PATTERN = re.compile(r" (by|from|for|to|onto|on|into|in|under) (?=\S)", re.I | re.A)
_VERB_PATTERN = re.compile(r"([^\s:]*):?\s*(.*)")
_VP_PATTERN = re.compile(r"\+?(\d+) ?VPs?(?: tokens?)?(?: from (.+?))?\.?", re.I | re.A)
_MAX_CLAUSES = 8
_UNNAMED_ACTION_VERBS = ("play", "buy", "defeat", "defend")
"""The verbs for which only `?` is an unseen card, and not a bare count."""
_CLAUSES_BY_VERB = {
    "play": ("by", "from"),
    "buy": ("for", "from", "to"),
    "defeat": ("for", "from", "to"),
    "use": ("for",),
    "defend": ("for",),
    "reveal": ("from", "by"),
    "move": ("from", "to"),
    "shuffle": ("to",),
    "hand": (),
    "nemesis": (),
    "crisis": (),
    "attack": (),
    "skip": (),
} | dict.fromkeys(_OBSERVED_MOVE_TYPES, ("from", "to", "by"))


class MoveLine(Struct, frozen=True):
    """A parsed move line. Its `for` clause is either `price` or `protected_seat`."""

    verb: str
    seat: int
    cards: tuple[str, ...]
    source: ZoneReference | None = None
    to: ZoneReference | None = None
    by: str | None = None
    price: int | None = None
    protected_seat: int | None = None


class MoveParser:
    """Parses move lines into events, for one game's players and catalog."""

    def __init__(self, players: SeatIndex, catalog: Catalog, cache: ParserCache) -> None:
        self.players = players
        self.catalog = catalog
        self.cache = cache
        self._clause_cache: dict[tuple[MoveLine, str, str], MoveLine] = {}

    def parse_events(self, text: str, seat: int) -> list[Event]:
        """Parse `text` as a move by `seat`. Raise `InputError` if it is invalid."""
        word, arguments = split_verb(text)
        if word.startswith(("...", "…")):
            raise InputError("'...' stands alone: put a remark after '#', and a move after ';'")
        verb = VERB_INDEX(word)
        if verb in ("transform", "revert"):
            return self._parse_transform(verb, arguments, seat)
        if verb in ("lose", "steal") or (verb == "gain" and _VP_PATTERN.fullmatch(arguments)):
            return self._parse_vp_tokens(verb, arguments, seat)
        if verb in ("freeze", "unfreeze"):
            frozen_card = self._parse_name(arguments, self.catalog.card_index)
            return [ev.TokenEvent("frozen", 1 if verb == "freeze" else -1, card=frozen_card)]
        if verb in _CLAUSES_BY_VERB:
            return list(_iter_line_events(self._parse_line(verb, arguments, seat)))
        match verb, normalize_name(arguments):
            case "power", _:
                return [ev.PowerEvent(seat, lexer.parse_integer(arguments, "the Power"))]
            case "reward", _:
                return [ev.RewardEvent(seat, lexer.parse_integer(arguments, "the Reward's cost"))]
            case "choose", option if option:
                return [ev.ChooseEvent(seat, arguments.rstrip("."))]
            case "attempt" | "beat", name:
                is_unnamed = name in ("", "crisis", "thecrisis")
                card = None if is_unnamed else self._parse_name(arguments, self.catalog.card_index)
                return [(ev.BeatEvent if verb == "beat" else ev.AttemptEvent)(seat, card)]
            case "flip", "up" | "faceup":
                return [ev.FlipEvent(seat, "up")]
            case "flip", "down" | "facedown":
                return [ev.FlipEvent(seat, "down")]
            case "end", "" | "turn" | "ofturn":
                return [ev.EndTurnEvent(seat)]
            case "undo", "":
                return [ev.UndoEvent()]
            case "concede", "":
                return [ev.ConcedeEvent(seat)]
        usage = {"choose": "'choose even'", "flip": "'flip up' or 'flip down'"}.get(verb)
        raise InputError(f"write {usage}" if usage else f"nothing may follow '{verb}'")

    def _parse_cards(self, text: str, name_index: NameIndex) -> list[str]:
        return lexer.parse_card_list(text, name_index, self.cache)

    def _parse_name(self, text: str, name_index: NameIndex) -> str:
        return name_index(text)

    def _parse_vp_tokens(self, verb: str, text: str, seat: int) -> list[Event]:
        match = _VP_PATTERN.fullmatch(text)
        if match is None or (verb == "steal") != (match[2] is not None):
            raise InputError("write 'gain 2 VP', 'lose 1 VP' or 'steal 1 VP from Ben'")
        count = lexer.parse_integer(match[1], "the number of VP")
        if verb != "steal":
            return [ev.TokenEvent("vp", count if verb == "gain" else -count, seat)]
        return [
            ev.TokenEvent("vp", -count, self.players(match[2])),
            ev.TokenEvent("vp", count, seat),
        ]

    def _parse_transform(self, verb: str, text: str, seat: int) -> list[Event]:
        """Parse "transform OLD into NEW" or its `revert` form. Either card may be omitted."""
        if not text:
            raise InputError(f"write '{verb} CARD into CARD'")
        name_index = self.catalog.card_index
        is_transform = verb == "transform"
        event_type = ev.TransformEvent if is_transform else ev.RevertEvent
        old_card, *rest = re.split(r"(?i)(?:^| )(?:into|to) ", text, maxsplit=1)
        if not rest:  # The role of the only card tells whether it is the old or the new one.
            is_transformed = (
                self.catalog.cards[self._parse_name(old_card, name_index)].role == "transformed"
            )
            if is_transformed == is_transform:
                old_card, rest = "", [old_card]
        new_cards = self._parse_cards(rest[0], name_index) if rest else [UNSEEN]
        seal_events = (
            [ev.SealEvent(seat, self._parse_name(old_card, name_index), f"play:{seat}")]
            if old_card
            else []
        )
        return [*seal_events, *(event_type(seat, card) for card in new_cards)]

    def parse_correction(self, text: str, seat: int) -> list[Event]:
        """Parse a judge's `move` or `power` line into `CorrectionEvent`s."""
        corrections: list[Event] = []
        for event in self.parse_events(text, seat):
            if isinstance(event, ev.MoveEvent):
                corrections.append(
                    ev.CorrectionEvent(event.card, event.source, event.to, event.to_at)
                )
            elif isinstance(event, ev.PowerEvent):
                corrections.append(ev.CorrectionEvent(power=event.total))
            else:
                raise InputError("a judge's line is 'move CARD from ZONE to ZONE' or 'power N'")
        return corrections

    def _parse_line(self, verb: str, text: str, seat: int) -> MoveLine:
        if verb == "defend":
            text = re.sub(r"(?i)^with ", "", text)
        if not text and verb in ("draw", "refill", "surge"):
            text = UNSEEN
        if not text:
            hint = "; to end a turn, write 'end'" if verb == "pass" else ""
            raise InputError(f"'{verb}' needs a card{hint}")
        allows_character = verb in ("use", "skip", "defend")
        name_index = self.catalog.name_index if allows_character else self.catalog.card_index

        def parse_cards(prefix: str) -> MoveLine:
            cards = self._parse_cards(prefix, name_index)
            if verb in _UNNAMED_ACTION_VERBS and UNSEEN in cards and UNSEEN not in prefix:
                raise InputError(f"'{verb}' needs a card's name, or '?' if you did not catch it")
            return MoveLine(verb, seat, tuple(cards))

        return self._parse_at_keyword(text, parse_cards)

    def _parse_at_keyword(self, text: str, parse_prefix: Callable[[str], MoveLine]) -> MoveLine:
        """Parse `text` up to a keyword with `parse_prefix`, then parse the remaining clauses.

        Each keyword is tried in turn, because a name may contain one.
        """
        keywords = list(_KEYWORD_PATTERN.finditer(text))
        if len(keywords) > _MAX_CLAUSES:
            keywords = keywords[-_MAX_CLAUSES:]
        errors: list[tuple[bool, InputError]] = []
        for keyword in [*keywords, None]:
            line = None
            try:
                line = parse_prefix(text[: keyword.start()] if keyword else text)
                if keyword is None:
                    return line
                return self._parse_clauses(line, keyword[1].lower(), text[keyword.end() :])
            except InputError as error:
                errors.append((line is None, error))
        raise min(errors, key=lambda failure: failure[0])[1]

    def _parse_clauses(self, line: MoveLine, keyword: str, text: str) -> MoveLine:
        """Add the clauses in `text` to `line`. They are cached: unlike card lists, they repeat."""
        line_without_cards = replace(line, cards=())
        key = line_without_cards, keyword, text
        if (parsed_line := self._clause_cache.get(key)) is None:
            parsed_line = self._clause_cache[key] = self._parse_at_keyword(
                text, partial(self._parse_clause, line_without_cards, keyword)
            )
        return replace(parsed_line, cards=line.cards)

    def _parse_clause(self, line: MoveLine, keyword: str, text: str) -> MoveLine:
        kind = keyword if keyword in ("by", "from", "for") else "to"
        if kind not in _CLAUSES_BY_VERB[line.verb]:
            raise InputError(f"'{line.verb}' cannot go with '{keyword}'")
        clause_values = {
            "by": line.by,
            "from": line.source,
            "to": line.to,
            "for": line.price or line.protected_seat,
        }
        if clause_values[kind] is not None:
            raise InputError(f"this line says '{keyword}' twice")
        if kind == "by":
            return replace(line, by=self._parse_name(text, self.catalog.name_index))
        if kind == "from":
            return replace(line, source=self.players.parse_zone(text, line.seat))
        if kind == "to":
            return replace(line, to=self._parse_destination(keyword, text, line.seat))
        if line.verb == "defend":
            return replace(line, protected_seat=self.players(text))
        return replace(line, price=lexer.parse_integer(re.sub("(?i) power$", "", text), "a price"))

    def _parse_destination(self, keyword: str, text: str, seat: int) -> ZoneReference:
        """Parse `text` after a preposition. A Crisis's name stands for the Crisis stack."""
        card = self.catalog.cards.get(self.catalog.card_index.find_name(text) or "")
        is_crisis_name = card is not None and card.role == "crisis"
        destination = self.players.parse_zone("Crisis" if is_crisis_name else text, seat)
        if keyword != "under":
            return destination
        zone = "under-crisis" if destination.zone == "crisis" else destination.zone
        return ZoneReference(zone, destination.seat, "bottom")


class ShorthandMoveParser(MoveParser):
    """A `MoveParser` that also accepts shorthand, for the lines that the exact one rejects."""

    def __init__(self, parser: MoveParser, inferred: list[str]) -> None:
        super().__init__(parser.players, parser.catalog, parser.cache)
        self._shorthand = ShorthandParser(parser.catalog, parser.players.names, inferred)

    def _parse_cards(self, text: str, name_index: NameIndex) -> list[str]:
        return self._shorthand.parse_card_list(text, name_index)

    def _parse_name(self, text: str, name_index: NameIndex) -> str:
        return self._shorthand.parse_name(text, name_index)


def split_verb(text: str) -> tuple[str, str]:
    """Return the first word of `text` and the remainder."""
    word, rest = _VERB_PATTERN.match(text).groups()  # type: ignore[union-attr]
    return word, rest


def _iter_line_events(line: MoveLine) -> Iterator[Event]:
    verb, seat, cards = line.verb, line.seat, line.cards
    source = line.source.zone if line.source else None
    owner = line.source.seat if line.source and source is None else None
    if not cards and verb not in (*_OBSERVED_MOVE_TYPES, "hand", "shuffle", "play", "reveal"):
        raise InputError(f"'{verb}' needs a card; if there was none, omit the line")
    if verb == "move":
        if line.source is None or line.to is None:
            raise InputError("write 'move CARD from ZONE to ZONE'")
        source, to = _require_zone(line.source), _require_zone(line.to)
        for card in cards:
            yield ev.MoveEvent(card, source, to, line.to.end or "top", line.source.end or "top")
    elif verb == "hand":
        yield ev.HandEvent(seat, cards)
    elif verb == "shuffle":
        yield ev.ShuffleEvent(_require_zone(line.to) if line.to else f"deck:{seat}", cards)
    elif verb in _OBSERVED_MOVE_TYPES:
        yield from _iter_observed_moves(line, source, owner)
    elif verb == "play":
        yield from _iter_plays(line, source, owner)
    else:
        for card in cards:
            yield from _iter_card_events(line, card, source, owner)


def _iter_plays(line: MoveLine, source: str | None, owner: int | None) -> Iterator[Event]:
    seat, cards = line.seat, line.cards
    if line.by is None and (owner is not None or source not in (None, f"hand:{seat}")):
        raise InputError("a card from outside the hand needs 'by', as in 'play Kick by Starro'")
    # In "play Starro, Kick by Starro", the clause is for the cards after Starro.
    hand_play_count = 0
    if line.by in cards[:-1] and len(set(cards)) > 1:
        hand_play_count = cards.index(line.by) + 1
    for card in cards[:hand_play_count]:
        yield ev.PlayEvent(seat, card)
    for card in cards[hand_play_count:]:
        yield ev.PlayEvent(seat, card, line.by, source if line.by else None, owner)


def _iter_card_events(
    line: MoveLine, card: str, source: str | None, owner: int | None
) -> Iterator[Event]:
    seat = line.seat
    match line.verb:
        case "buy" | "defeat":
            event_type = ev.BuyEvent if line.verb == "buy" else ev.DefeatEvent
            yield event_type(seat, card, line.price, line.source and _require_zone(line.source))
            if line.to:
                yield ev.PutEvent(seat, card, None, *_resolve_destination(line))
        case "use":
            yield ev.UseEvent(seat, card, line.price)
        case "defend":
            yield ev.DefendEvent(seat, card, line.protected_seat)
        case "reveal":
            player = seat if owner is None else owner
            yield ev.RevealEvent(card, source, None if source else player)
        case "nemesis":
            yield ev.NemesisEvent(card)
        case "crisis":
            yield ev.CrisisEvent(card)
        case "attack":
            yield ev.AttackEvent(card)
        case "skip":
            yield ev.SkipEvent(seat, card)


def _iter_observed_moves(line: MoveLine, source: str | None, owner: int | None) -> Iterator[Event]:
    seat = line.seat if owner is None else owner
    cards: Sequence[str | None] = line.cards
    for card in cards or [None]:
        yield _OBSERVED_MOVE_TYPES[line.verb](
            seat, card, source, *_resolve_destination(line), line.by
        )


def _resolve_destination(line: MoveLine) -> tuple[str | None, ev.PileEnd | None]:
    """Return the destination zone and pile end of `line`.

    A player with no pile means their hand for `pass`, and otherwise their discard pile.
    """
    if line.to is None:
        return None, None
    zone = line.to.zone or f"{'hand' if line.verb == 'pass' else 'discard'}:{line.to.seat}"
    has_explicit_end = line.to.end == "bottom" or line.verb == "dispel"
    return zone, (line.to.end or "top") if has_explicit_end and zone in ORDERED_ZONES else None


def _require_zone(reference: ZoneReference) -> str:
    if reference.zone is None:
        raise InputError('name the pile too, as in "Ben\'s hand"')
    return reference.zone
