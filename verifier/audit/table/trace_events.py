"""The events that a table log's trace has in addition to those of a full log."""

from verifier.engine.effect_context import CardLocation
from verifier.model.events import Event


class RedealEvent(Event, frozen=True):
    """Cards were pooled from hands and dealt back."""

    given: tuple[CardLocation, ...]
    received: tuple[CardLocation, ...]


class StackTrimEvent(Event, frozen=True):
    """A stack of unstated size was found to lack its last `count` cards."""

    zone: str
    count: int
