"""The events that announce a stack's new top card, and the stacks that each refers to."""

from verifier.model.events import CrisisEvent, NemesisEvent, RevealEvent
from verifier.model.zones import get_zone_spec, list_stacks_announced_by

type TopCardEvent = NemesisEvent | CrisisEvent

_TAGS: frozendict[type[TopCardEvent], str] = frozendict(
    {kind: str(kind.__struct_config__.tag) for kind in (NemesisEvent, CrisisEvent)}
)
_EVENT_TYPES = frozendict({tag: kind for kind, tag in _TAGS.items()})
"""The event type of each `ZoneSpec.top_card_event`."""


def convert_to_top_card_event(reveal: RevealEvent) -> TopCardEvent | None:
    """Return the event that is equivalent to `reveal`, or None if its zone has no such event."""
    tag = get_zone_spec(reveal.zone).top_card_event if reveal.zone else None
    return None if tag is None else _EVENT_TYPES[tag](reveal.card)


def list_announced_stacks(event_type: type[TopCardEvent]) -> tuple[str, ...]:
    """Return the stacks whose top card `event_type` may announce, the default one first."""
    return list_stacks_announced_by(_TAGS[event_type])
