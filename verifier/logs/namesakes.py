"""Decide by its context whether a plain name means a card, or a Nemesis or Curse of that name."""

from typing import Final

from msgspec.structs import replace

from verifier.catalog.catalog import Catalog
from verifier.catalog.name_index import NameIndex
from verifier.model import events as ev
from verifier.model.events import Event, Header
from verifier.model.zones import NEMESIS_STACKS, get_zone_owner

_CURSE_OPTION: Final = NameIndex("option", [("cursed-weakness", "cursed-weakness")])


def resolve_setup_namesakes(
    zone: str, cards: tuple[str, ...], header: Header, catalog: Catalog
) -> tuple[str, ...]:
    """Return the `cards` that `header` lists in `zone`, where a Nemesis stack holds Nemeses."""
    is_nemesis_stack = zone in NEMESIS_STACKS
    names = catalog.nemesis_namesakes if is_nemesis_stack else _get_curse_names(header, catalog)
    return tuple(names.get(card, card) for card in cards)


def resolve_event_namesakes(events: list[Event], header: Header, catalog: Catalog) -> list[Event]:
    """Return `events` with the qualified name wherever a plain name means a Nemesis or Curse."""
    if curse_names := _get_curse_names(header, catalog):
        events = [_rename_cards(event, curse_names) for event in events]
    for name, nemesis in catalog.nemesis_namesakes.items():
        events = list(map(_NamesakeResolver(name, nemesis, header).resolve_event, events))
    return events


def _get_curse_names(header: Header, catalog: Catalog) -> dict[str, str]:
    """Map each Weakness to the unnamed Curse, in a table log whose Curses replace Weaknesses."""
    if header.detail != "table" or not any(map(_CURSE_OPTION.find_name, header.options)):
        return {}
    return {
        weakness.name: curse.name
        for weakness in catalog.find_by_role("weakness")
        for curse in catalog.find_by_role("curse")
        if curse.stands_in
    }


def _rename_cards(event: Event, names: dict[str, str]) -> Event:
    if isinstance(event, ev.HandEvent):
        return replace(event, cards=tuple(names.get(card, card) for card in event.cards))
    for field in ("card", "by"):
        if new_name := names.get(getattr(event, field, "")):
            event = replace(event, **{field: new_name})
    return event


class _NamesakeResolver:
    """Follows the card `name` and its namesake `nemesis` through one log's events, in order."""

    def __init__(self, name: str, nemesis: str, header: Header) -> None:
        self.name = name
        self.nemesis = nemesis
        self.is_log_explicit = False
        """Whether an event has had the qualified name, so that the plain one is deliberate."""
        self.owned_cards = {
            (get_zone_owner(zone), card) for zone, cards in header.setup.items() for card in cards
        }
        """The (seat, card) pairs so far. The seat is None for a card seen in a shared zone."""

    def resolve_event(self, event: Event) -> Event:
        card = ev.get_event_card(event)
        self.is_log_explicit |= card == self.nemesis
        if card == self.name and self._is_nemesis_event(event):
            card = self.nemesis
            event = replace(event, card=card)
        if card in (self.name, self.nemesis):
            self.owned_cards.add((_get_receiver(event), card))
        elif isinstance(event, ev.HandEvent) and self._owns_only_nemesis(event.player):
            return replace(event, cards=self._qualify_names(event.cards))
        elif isinstance(event, ev.ShuffleEvent) and self._owns_only_nemesis(_get_owner(event)):
            return replace(event, order=self._qualify_names(event.order))
        return event

    def _is_nemesis_event(self, event: Event) -> bool:
        source = _get_source(event)
        if isinstance(event, ev.NemesisEvent) or source in NEMESIS_STACKS:
            return True
        if isinstance(event, ev.DefeatEvent) and source is None:  # Or a Villain of the Line-Up.
            return (None, self.nemesis) in self.owned_cards or (
                (None, self.name) not in self.owned_cards
            )
        is_from_shared_zone = isinstance(event, ev.BuyEvent | ev.GainEvent | ev.RefillEvent)
        is_borrowed = isinstance(event, ev.PlayEvent) and event.by is not None
        if source is None and (is_from_shared_zone or is_borrowed):
            return False
        return self._owns_only_nemesis(_get_owner(event))

    def _owns_only_nemesis(self, seat: int | None) -> bool:
        return (
            seat is not None
            and not self.is_log_explicit
            and (seat, self.nemesis) in self.owned_cards
            and (seat, self.name) not in self.owned_cards
        )

    def _qualify_names(self, cards: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self.nemesis if card == self.name else card for card in cards)


def _get_source(event: Event) -> str | None:
    source: str | None = getattr(event, "source", None) or getattr(event, "zone", None)
    return source


def _get_owner(event: Event) -> int | None:
    """Return the seat whose card `event` takes, or None if it is in a shared zone."""
    source = _get_source(event)
    return getattr(event, "player", None) if source is None else get_zone_owner(source)


def _get_receiver(event: Event) -> int | None:
    """Return the seat that has the card after `event`, or None if it is in a shared zone."""
    if isinstance(event, ev.RefillEvent):
        return None
    destination = getattr(event, "to", None)
    return getattr(event, "player", None) if destination is None else get_zone_owner(destination)
