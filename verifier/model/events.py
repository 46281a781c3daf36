"""The log's event types. Events are immutable and hold no line number, so equal lines share one."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Final, Literal, TypeGuard

from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr

from verifier import limits
from verifier.catalog.declarations import CardDeclaration
from verifier.model.zones import SHARED_PILES, get_zone_kind, get_zone_owner

FORMAT = 1
UNSEEN: Final = "?"

PileEnd = Literal["top", "bottom"]
Detail = Literal["full", "table"]
BoundedInt = Annotated[int, Meta(ge=-limits.NUMBER, le=limits.NUMBER)]
TokenCount = Annotated[int, Meta(ge=0, le=limits.NUMBER)]
CardNames = Annotated[tuple[str, ...], Meta(max_length=limits.CARDS_PER_ZONE)]


class LogStruct(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """The base of every immutable struct in a log."""


class Player(LogStruct, frozen=True):
    """A player's name and Characters."""

    name: str
    character: str | Annotated[tuple[str, ...], Meta(min_length=1, max_length=4)]

    @property
    def characters(self) -> tuple[str, ...]:
        return (self.character,) if isinstance(self.character, str) else self.character


class Position(LogStruct, frozen=True):
    """Marks `setup` as the table at the start of a later turn, not as a fresh deal."""

    turn: Annotated[int, Meta(ge=1, le=limits.NUMBER)] = 1
    face_down: tuple[int, ...] = ()
    defeated: Annotated[int, Meta(ge=0, le=limits.NUMBER)] = 0
    beaten: bool = False
    vp_tokens: Annotated[tuple[TokenCount, ...], Meta(max_length=limits.PLAYERS)] = ()
    """Each player's VP tokens, by seat. Omitted seats have none."""


class Event(LogStruct, frozen=True, tag_field="event"):
    """One line of a log."""


class Header(Event, frozen=True, tag="game"):
    """The first event of a game: its format, sets, players and setup."""

    format: int
    detail: Detail
    sets: Annotated[tuple[str, ...], Meta(min_length=1)]
    players: Annotated[tuple[Player, ...], Meta(min_length=1, max_length=limits.PLAYERS)]
    setup: frozendict[str, CardNames] = frozendict()
    mode: str = "standard"
    options: tuple[str, ...] = ()
    cards: Annotated[tuple[CardDeclaration, ...], Meta(max_length=limits.DECLARATIONS)] = ()
    position: Position | None = None
    seating: tuple[int, ...] = ()
    ended: Literal["time", "concession", "forfeit"] | None = None
    placings: tuple[Annotated[int, Meta(ge=1, le=limits.PLAYERS)], ...] = ()
    """A judge's decision: each seat's placing, from 1."""
    meta: dict[str, Any] = {}

    def __post_init__(self) -> None:
        """Callers may pass any mapping as `setup`."""
        force_setattr(self, "setup", frozendict(self.setup))

    @property
    def player_names(self) -> list[str]:
        return [player.name for player in self.players]


class TurnEvent(Event, frozen=True, tag="turn"):
    """A player's turn starts."""

    player: int
    number: BoundedInt | None = None


class PlayEvent(Event, frozen=True, tag="play"):
    """A card is played, from hand or through the card `by`."""

    player: int
    card: str
    by: str | None = None
    source: str | None = field(default=None, name="from")
    owner: int | None = None


class PurchaseEvent(Event, frozen=True):
    """The base of the events that spend Power on a card."""

    player: int
    card: str
    price: BoundedInt | None = None
    source: str | None = field(default=None, name="from")


class BuyEvent(PurchaseEvent, frozen=True, tag="buy"):
    """A card is bought."""


class DefeatEvent(PurchaseEvent, frozen=True, tag="defeat"):
    """A Nemesis is defeated."""


class UseEvent(Event, frozen=True, tag="use"):
    """An ability of a card or Character is used."""

    player: int
    card: str
    price: BoundedInt | None = None


class DefendEvent(Event, frozen=True, tag="defend"):
    """A Defense is used against an Attack, possibly for another player."""

    player: int
    card: str
    protects: int | None = field(default=None, name="for")


class MoveEvent(Event, frozen=True, tag="move"):
    """A card moves between two zones."""

    card: str
    source: str = field(name="from")
    to: str
    to_at: PileEnd = "top"
    from_at: PileEnd = "top"


class ShuffleEvent(Event, frozen=True, tag="shuffle"):
    """A zone is shuffled into the given `order`."""

    zone: str
    order: CardNames


class RevealEvent(Event, frozen=True, tag="reveal"):
    """A card is revealed."""

    card: str
    zone: str | None = None
    player: int | None = None


class FlipEvent(Event, frozen=True, tag="flip"):
    """A player's Character turns face up or face down."""

    player: int
    face: Literal["up", "down"]


class TokenEvent(Event, frozen=True, tag="token"):
    """A `player` gains or loses VP tokens, or a Line-Up `card` gets or loses a Frozen token."""

    kind: Literal["vp", "frozen"]
    change: BoundedInt
    player: int | None = None
    card: str | None = None


class PowerEvent(Event, frozen=True, tag="power"):
    """A claim of a player's Power total."""

    player: int
    total: BoundedInt


class HandEvent(Event, frozen=True, tag="hand"):
    """A claim of the cards in a player's hand."""

    player: int
    cards: CardNames


class ChooseEvent(Event, frozen=True, tag="choose"):
    """A player chooses a labelled option."""

    player: int
    option: str


class SkipEvent(Event, frozen=True, tag="skip"):
    """A player declines a card's optional effect."""

    player: int
    card: str


class EndTurnEvent(Event, frozen=True, tag="end_turn"):
    """A player ends their turn."""

    player: int


class UndoEvent(Event, frozen=True, tag="undo"):
    """Cancels the last action that is not already cancelled, or a later response of `player`."""

    player: int | None = None


class GapEvent(Event, frozen=True, tag="gap"):
    """The writer missed something here, perhaps whole turns."""


class ConcedeEvent(Event, frozen=True, tag="concede"):
    """A player concedes."""

    player: int


class CorrectionEvent(Event, frozen=True, tag="correction"):
    """A judge moves a card, or sets the active player's Power."""

    card: str | None = None
    source: str | None = field(default=None, name="from")
    to: str | None = None
    to_at: PileEnd = "top"
    power: BoundedInt | None = None


class ResultEvent(Event, frozen=True, tag="result"):
    """The final scores, or the team's win or loss."""

    scores: tuple[BoundedInt, ...] = ()
    team: Literal["win", "loss"] | None = None


class NemesisEvent(Event, frozen=True, tag="nemesis"):
    """A Nemesis is turned face up."""

    card: str


class CrisisEvent(Event, frozen=True, tag="crisis"):
    """A Crisis is turned face up."""

    card: str


class AttackEvent(Event, frozen=True, tag="attack"):
    """The Attack of an unplayed card resolves."""

    card: str


class AttemptEvent(Event, frozen=True, tag="attempt"):
    """The team attempts to beat the Crisis. The cards determine whether it succeeds."""

    player: int
    card: str | None = None


class BeatEvent(AttemptEvent, frozen=True, tag="beat"):
    """A successful attempt or, after an `attempt` event, the claim that it succeeded."""


class ObservedMoveEvent(Event, frozen=True):
    """A card movement as an observer records it. `card` is None for "nothing"."""

    player: int
    card: str | None
    source: str | None = field(default=None, name="from")
    to: str | None = None
    to_at: PileEnd | None = None
    by: str | None = None

    source_piles: ClassVar[Sequence[str] | None] = None
    destination_piles: ClassVar[Sequence[str] | None] = None

    def matches_move(self, source: str, to: str) -> bool:
        """Return whether this event can describe a move from the zone `source` to `to`."""
        if source.startswith("held:") and self.source != source:  # It came from a deck's top.
            return self.matches_move(source.replace("held", "deck"), to) or self.matches_move(
                "main", to
            )
        return (
            self.source in (None, source)
            and self.to in (None, to)
            and (self.source_piles is None or get_zone_kind(source) in self.source_piles)
            and (self.destination_piles is None or get_zone_kind(to) in self.destination_piles)
            and self._matches_player(source, to)
        )

    def _matches_player(self, source: str, to: str) -> bool:
        return {get_zone_owner(source), get_zone_owner(to)} <= {None, self.player}


class GainEvent(ObservedMoveEvent, frozen=True, tag="gain"):
    """A card is gained from a shared pile."""

    source_piles = SHARED_PILES
    destination_piles = ("discard", "deck", "hand", "score")


class DiscardEvent(ObservedMoveEvent, frozen=True, tag="discard"):
    """A card is discarded."""

    source_piles = ("hand", "deck", "play", "under")
    destination_piles = ("discard",)


class DestroyEvent(ObservedMoveEvent, frozen=True, tag="destroy"):
    """A card is destroyed."""

    destination_piles = ("destroyed", "weakness")


class DrawEvent(ObservedMoveEvent, frozen=True, tag="draw"):
    """A card is drawn."""

    source_piles = ("deck",)
    destination_piles = ("hand",)


class PutEvent(ObservedMoveEvent, frozen=True, tag="put"):
    """A card is put into the zone `to`."""

    def _matches_player(self, source: str, to: str) -> bool:
        if self.source is not None:
            return True
        return get_zone_owner(source) in (None, self.player, get_zone_owner(to))


class PassEvent(ObservedMoveEvent, frozen=True, tag="pass"):
    """A card is passed. `to` is the receiver's hand, and also matches their discard pile."""

    def matches_move(self, source: str, to: str) -> bool:
        return (
            source in (f"hand:{self.player}", f"deck:{self.player}", f"discard:{self.player}")
            and get_zone_kind(to) in ("hand", "discard")
            and (self.to is None or get_zone_owner(self.to) == get_zone_owner(to))
        )


class RefillEvent(ObservedMoveEvent, frozen=True, tag="refill"):
    """A main deck card is added to the Line-Up or held back."""

    source_piles = ("main",)
    destination_piles = ("lineup", "held-back")


class SurgeEvent(RefillEvent, frozen=True, tag="surge"):
    """A refill caused by a Surge."""


class SealEvent(ObservedMoveEvent, frozen=True, tag="seal"):
    """A card is Sealed into the score pile."""

    destination_piles = ("score",)


class DispelEvent(ObservedMoveEvent, frozen=True, tag="dispel"):
    """A card is dispelled to the Weakness stack."""

    destination_piles = ("weakness",)


class TransformEvent(ObservedMoveEvent, frozen=True, tag="transform"):
    """`card` is the Transformed card that is gained."""

    source_piles = ("aside",)
    destination_piles = ("hand",)


class RevertEvent(ObservedMoveEvent, frozen=True, tag="revert"):
    """`card` is the card that leaves the score pile."""

    source_piles = ("score",)
    destination_piles = ("discard",)


class RewardEvent(Event, frozen=True, tag="reward"):
    """A player takes the Reward with the given `cost`."""

    player: int
    cost: BoundedInt


AnyEvent = (
    Header | TurnEvent | PlayEvent | BuyEvent | DefeatEvent | UseEvent | DefendEvent | MoveEvent
    | ShuffleEvent | RevealEvent | FlipEvent | PowerEvent | HandEvent | ChooseEvent | SkipEvent
    | EndTurnEvent | UndoEvent | ConcedeEvent | CorrectionEvent | ResultEvent | NemesisEvent
    | GainEvent | DiscardEvent | DestroyEvent | DrawEvent | PutEvent | PassEvent | RefillEvent
    | SealEvent | DispelEvent | TransformEvent | RevertEvent | RewardEvent | CrisisEvent
    | AttackEvent | AttemptEvent | BeatEvent | SurgeEvent | GapEvent | TokenEvent
)  # fmt: skip


def get_event_tag(event: Event | type[Event]) -> str:
    """Return the JSON Lines tag of `event`, which is an event or an event type."""
    return str(event.__struct_config__.tag)


def get_event_card(event: Event | None) -> str | None:
    """Return the card that `event` names, or None if there is no event or it names no card."""
    card: str | None = getattr(event, "card", None)
    return card


def is_unnamed_action(event: Event) -> TypeGuard[PlayEvent | PurchaseEvent | DefendEvent]:
    """Return whether `event` plays, buys or defends with a card that the writer did not catch."""
    return isinstance(event, (PlayEvent, PurchaseEvent, DefendEvent)) and event.card == UNSEEN
