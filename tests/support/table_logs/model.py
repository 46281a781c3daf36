"""A game as an observer sees it, before any writer's variations."""

from dataclasses import dataclass, field

from verifier.model import events as ev

TOP_CARD_TYPES = ev.NemesisEvent | ev.CrisisEvent


@dataclass(frozen=True)
class Response:
    """One card or choice of a response line."""

    id: int
    event: ev.Event
    cause: str
    """The card whose effect this is, or "" for a rule."""
    kind: str | None
    """The kind of variation that omits the line or, if `is_extra`, adds it. None if required."""
    is_extra: bool = False
    list_id: int = 0
    """The same for all the cards of one list."""
    is_list_atomic: bool = False
    """Whether the manual requires a list to have all of its cards or none."""
    source: str | None = None
    """The zone that an optional `from` may name."""
    can_name_cause: bool = False
    is_cleanup: bool = False
    """Whether this is a clean-up discard or a draw of the new hand."""
    is_closing: bool = False
    """Whether this is a turn's closing refill or reveal, or a response to one."""
    is_lineup_attack: bool = False
    """Whether this belongs to the Attack of a card in the Line-Up."""

    @property
    def effect_key(self):
        """Responses with the same key keep their order."""
        if isinstance(self.event, ev.RefillEvent):
            return "refill"
        return self.cause, getattr(self.event, "player", None)


@dataclass
class Action:
    """An action and its responses. `event` is None if an optional effect has no action line."""

    id: int
    event: ev.Event | None
    responses: list[Response] = field(default_factory=list)
    claims: tuple[ev.Event, ...] = ()
    """The claims that are true directly before the action."""
    price: int | None = None
    is_omittable: bool = False


@dataclass
class TableGame:
    header: ev.Header
    omittable_zones: tuple[str, ...]
    """The zones of `header.setup` whose header has a default that fits this game."""
    turns: list[list[Action]]
    result: ev.ResultEvent | None
