"""The decisions that the engine requests. Each is a value that holds its options."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from verifier.catalog.catalog import CardSet
from verifier.engine.effect_context import CardLocation, EffectContext
from verifier.engine.state import Zones
from verifier.engine.turn_records import Activation
from verifier.model.events import BeatEvent, DefendEvent, MoveEvent, PileEnd, UseEvent


class Decision[T]:
    """A question whose answer has type `T`."""

    def get_default(self) -> T:
        """Return the answer of a `DecisionSource` that has no handler for this decision."""
        raise NotImplementedError(f"{type(self).__name__} has no default answer")


class CardSelection(Decision[CardLocation | None]):
    """One card that matches `names`, from `candidates` if given, else from `zones`.

    `verb` is "move", "gain", "reveal" or "play". The card may move to any of `destinations`.
    """

    def __init__(
        self,
        context: EffectContext,
        verb: str,
        zones: tuple[str, ...],
        names: CardSet | None,
        destinations: tuple[str, ...],
        is_required: bool = True,
        candidates: list[CardLocation] | None = None,
        is_random: bool = False,
        is_logged_completely: bool = False,
    ) -> None:
        self.context = context
        self.verb = verb
        self.zones = zones
        self.names = names
        self.destinations = destinations
        self.is_required = is_required
        self.candidates = candidates
        self.is_random = is_random
        self.is_logged_completely = is_logged_completely
        """Whether a log that lists any of this selection's cards lists all of them."""
        self.excluded: Sequence[CardLocation] = ()
        """Cards that are already selected but are still in their zone."""

    def list_options(self, zones: Zones) -> list[CardLocation]:
        """Return every named card in `zones` that may match."""
        names: frozenset[str] | None = self.names  # With mypyc, a subclass lookup is slower.
        if self.candidates is not None:
            return [option for option in self.candidates if names is None or option[1] in names]
        options = [
            (zone, card)
            for zone in self.zones
            for card in zones[zone]
            if names is None or card in names
        ]
        if self.excluded:
            return list((Counter(options) - Counter(self.excluded)).elements())
        return options

    def copy_with(
        self, names: CardSet | None, is_required: bool, excluded: Sequence[CardLocation] = ()
    ) -> CardSelection:
        """Return a selection with the same zones and context, and the given constraints."""
        selection = CardSelection(
            self.context,
            self.verb,
            self.zones,
            names,
            self.destinations,
            is_required,
            self.candidates,
            self.is_random,
        )
        selection.excluded = excluded
        return selection


class OptionChoice(Decision[int]):
    """The index of one of `labels`."""

    def __init__(self, labels: Sequence[str], context: EffectContext) -> None:
        self.labels = labels
        self.context = context

    def list_options(self) -> list[int]:
        return list(range(len(self.labels)))


class LoggedChoice[T](Decision[T | None]):
    """The choice that the log states, as parsed by `parse_choice`, or None.

    If `is_optional`, the logged text may belong to another effect.
    """

    def __init__(
        self,
        parse_choice: Callable[[str], T | None],
        context: EffectContext,
        examples: Iterable[str] = (),
        is_optional: bool = False,
    ) -> None:
        self.parse_choice = parse_choice
        self.context = context
        self.examples = examples
        self.is_optional = is_optional

    def get_default(self) -> T | None:
        return None


class PlayerChoice(Decision[list[int]]):
    """One of `seats`, or any number if `allows_multiple`.

    If `is_effect_optional`, the chosen players may do nothing.
    """

    def __init__(
        self,
        seats: Sequence[int],
        allows_multiple: bool,
        is_effect_optional: bool,
        context: EffectContext,
    ) -> None:
        self.seats = seats
        self.allows_multiple = allows_multiple
        self.is_effect_optional = is_effect_optional
        self.context = context


class EffectOrderChoice(Decision[int]):
    """The index in `cards` of the card whose pending effect resolves first."""

    def __init__(self, cards: Sequence[str]) -> None:
        self.cards = cards

    def get_default(self) -> int:
        return 0


class ShieldChoice(Decision[bool]):
    """Whether a Character is used to avoid an Attack, as `defend` states."""

    def __init__(self, defend: DefendEvent, context: EffectContext) -> None:
        self.defend = defend
        self.context = context


class GuessChoice(Decision[bool]):
    """Whether the one of `options` that the player names matches the card at `location`."""

    def __init__(
        self, options: Mapping[str, CardSet], location: CardLocation, context: EffectContext
    ) -> None:
        self.options = options
        self.location = location
        self.context = context


class DefenseChoice(Decision[str | None]):
    """The card with which `context.seat` defends `victim`, or None."""

    def __init__(self, victim: int, context: EffectContext) -> None:
        self.victim = victim
        self.context = context


class FreezeChoice(Decision[str | None]):
    """The name of the Line-Up card that gets a Frozen token, or None."""

    def __init__(self, context: EffectContext) -> None:
        self.context = context


class DestinationChoice(Decision[str]):
    """The destination of a gained card: `move.to` or one of `alternatives`.

    An alternative that is in `names_by_zone` requires an unseen card to have one of those names.
    """

    def __init__(
        self,
        move: MoveEvent,
        alternatives: Sequence[str],
        context: EffectContext,
        names_by_zone: Mapping[str, frozenset[str]],
        bottom_zones: Sequence[str] = (),
    ) -> None:
        self.names_by_zone = names_by_zone
        self.move = move
        self.alternatives = alternatives
        self.context = context
        self.bottom_zones = bottom_zones

    def get_end(self, zone: str) -> PileEnd:
        """Return the end of `zone` at which the card would arrive."""
        return "bottom" if zone in self.bottom_zones else "top"

    def list_options(self) -> list[str]:
        return [self.move.to, *self.alternatives]


class ActivationChoice(Decision[Activation | None]):
    """An optional action to activate now, or None.

    It must come from the history entry at `resolving_index`. Between actions that is None, and any
    optional action is allowed.
    """

    def __init__(self, resolving_index: int | None) -> None:
        self.resolving_index = resolving_index


class RedealChoice(Decision[list[MoveEvent]]):
    """The moves by which `seats` each pool `count` hand cards and receive as many."""

    def __init__(self, seats: Sequence[int], count: int, context: EffectContext) -> None:
        self.seats = seats
        self.count = count
        self.context = context


class WaiverChoice(Decision[bool]):
    """Whether a Character's ability is waived.

    Unless `is_unconditional`, the ruling `character-optional` must allow it.
    """

    def __init__(self, context: EffectContext, is_unconditional: bool) -> None:
        self.context = context
        self.is_unconditional = is_unconditional

    def get_default(self) -> bool:
        return False


class RewardChoice(Decision[int | None]):
    """The cost of the chosen Reward, or None if unstated. The legal options are `costs`."""

    def __init__(self, costs: Sequence[int], context: EffectContext) -> None:
        self.costs = costs
        self.context = context


class DeferralChoice(Decision[bool]):
    """Whether a step with flexible timing is deferred: `move`, or else pending triggers."""

    def __init__(self, move: MoveEvent | None, context: EffectContext) -> None:
        self.move = move
        self.context = context

    def get_default(self) -> bool:
        return False


class LaterActionChoice(Decision[bool]):
    """Whether the player takes an action of `kind` for `card` later in this turn."""

    def __init__(self, kind: type[UseEvent | BeatEvent], card: str) -> None:
        self.kind = kind
        self.card = card

    def get_default(self) -> bool:
        return False


class LastTurnChoice(Decision[bool]):
    """Whether the game ends with this turn, where the rules allow either."""

    def get_default(self) -> bool:
        return True


class UnknownOutcomeChoice(Decision[bool]):
    """The value of a condition that depends on an unknown attribute of a card."""

    def get_default(self) -> bool:
        return False


class RetentionChoice(Decision[bool]):
    """Whether a card was retained, where the events of its play fit either answer."""

    def get_default(self) -> bool:
        return True


class UnloggedAlternativeChoice(Decision[bool]):
    """Whether a mandatory choice that the log omits took an option other than the first."""

    def get_default(self) -> bool:
        return False
