"""Cards that a log declares in one line, with attributes and partial facts but no card text."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict
from pydantic import ValidationError

from verifier.catalog.cards import FORMAT, SUPPLY_ROLES, Card, CardType, Pack, Role, qualify_name
from verifier.catalog.name_index import normalize_name
from verifier.catalog.partial_facts import (
    PARTIAL_FACT_FIELDS,
    UPPER_BOUND_PATTERN,
    intersect_amounts,
)
from verifier.errors import InputError

DECLARED_SET_ID = "declared"
"""The id of the set for declared cards that match no placeholder in another set."""
_Natural = Annotated[int, Meta(ge=0, le=99)]
_PartialAmount = _Natural | Annotated[str, Meta(pattern=UPPER_BOUND_PATTERN)]
_UNLISTED_CARD = Card(
    name="Unlisted card", stands_in=True, copies=120, unknown=("type", "cost", "vp", "text")
)
_FIELDS_BY_ROLE = frozendict(
    {
        "character": ("text",),
        "reward": ("text",),
        "crisis": ("text",),
        "curse": ("cost", "vp", "copies", "text"),
        "nemesis": ("type", "cost", "vp", "text"),
    }
)
"""The fields that can be unknown, for roles that do not have all five."""


class CardDeclaration(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The attributes that a log declares for a card."""

    name: str
    role: Role | None = None
    type: CardType | None = None
    cost: _Natural | None = None
    vp: Annotated[int, Meta(ge=-99, le=99)] | None = None
    copies: Annotated[int, Meta(ge=1, le=200)] | None = None
    level: _Natural | None = None
    side: Literal["hero", "villain"] | None = None
    last: bool | None = None
    reward: bool | None = None
    power: _PartialAmount | None = None
    draws: _PartialAmount | None = None
    nothing_else: bool | None = None


def apply_declarations(
    packs: Sequence[Pack], declarations: Sequence[CardDeclaration], is_impossible: bool = False
) -> list[Pack]:
    """Return `packs` with `declarations` applied. Raise `InputError` if one is invalid.

    A declaration completes an existing card, or else takes a placeholder's slot.
    """
    cards_by_set = {pack.set: list(pack.cards) for pack in packs}
    for declaration in declarations:
        attributes = {key: value for key, value in asdict(declaration).items() if value is not None}
        try:
            _apply_declaration(cards_by_set, attributes, is_impossible)
        except ValidationError as error:
            details = error.errors()[0]
            reason = details["msg"].removeprefix("Value error, ")
            if details["loc"] == ("name",):
                reason = "a name has 1 to 80 characters, and no ?, # or :"
            message = f"cannot declare '{declaration.name[:80]}': {reason}"
            raise InputError(message) from None
    packs_by_set = {pack.set: pack for pack in packs}
    declared_pack = Pack(format=FORMAT, set=DECLARED_SET_ID, cards=())
    return [
        packs_by_set.get(name, declared_pack).model_copy(update={"cards": tuple(cards)})
        for name, cards in cards_by_set.items()
    ]


def _apply_declaration(
    cards_by_set: dict[str, list[Card]], attributes: dict[str, Any], is_impossible: bool
) -> None:
    """Complete or add the card described by `attributes`, modifying `cards_by_set`."""
    name = normalize_name(attributes["name"])
    if not name:
        raise InputError("a declared card's name needs a letter or a digit")
    role = attributes.get("role")
    namesakes = [
        (cards, card)
        for cards in cards_by_set.values()
        for card in cards
        if (card.role == "character") == (role == "character")
        and (
            _has_name(card, name)
            or (role == card.role and normalize_name(card.printed_name) == name)
        )
    ]
    if not namesakes:
        _add_card(cards_by_set, attributes, is_impossible)
        return
    cards, card = max(namesakes, key=lambda item: (item[1].role == role, _has_name(item[1], name)))
    if role == "nemesis" != card.role:
        _add_card(cards_by_set, attributes, is_impossible, has_namesake=True)
    elif card.is_unverified and _is_other_card(card, attributes):
        cards.remove(card)
        _add_card(cards_by_set, attributes, is_impossible)
    else:
        cards[cards.index(card)] = _complete_card(card, attributes)


def _has_name(card: Card, normalized_name: str) -> bool:
    return normalized_name in map(normalize_name, (card.name, *card.aliases))


def _is_other_card(card: Card, attributes: dict[str, Any]) -> bool:
    """Return whether `attributes` describe a card of another role than `card`.

    With no role, a type marks a main deck card, unless the type and the cost are those of `card`.
    """
    if "role" in attributes:
        return bool(attributes["role"] != card.role)
    if card.role in ("main", *SUPPLY_ROLES) or "type" not in attributes:
        return False
    return (attributes["type"], attributes.get("cost", card.cost)) != (card.type, card.cost)


def _add_card(
    cards_by_set: dict[str, list[Card]],
    attributes: dict[str, Any],
    is_impossible: bool,
    has_namesake: bool = False,
) -> None:
    """Add a card to the first set with a free placeholder, or else to `DECLARED_SET_ID`."""
    role = attributes.get("role", "main")
    set_ids = (key for key, cards in cards_by_set.items() if _has_free_placeholder(cards, role))
    set_id = next(set_ids, DECLARED_SET_ID)
    cards = cards_by_set.setdefault(set_id, [])
    placeholder = next((card for card in cards if card.stands_in and card.role == role), None)
    if has_namesake:
        attributes["name"] = qualify_name(attributes["name"], set_id)
    if attributes.pop("reward", placeholder is not None and placeholder.reward is not None):
        attributes["reward"] = ()
    if placeholder and placeholder.side:
        attributes.setdefault("side", placeholder.side)
    if role == "nemesis" and (placeholder.impossible if placeholder else is_impossible):
        attributes["impossible"] = True
    fields = _FIELDS_BY_ROLE.get(role, ("type", "cost", "vp", "copies", "text"))
    card = Card.model_validate(
        attributes | {"unknown": [field for field in fields if field not in attributes]}
    )
    if set_id == DECLARED_SET_ID and role == "main" and _UNLISTED_CARD not in cards:
        cards.append(_UNLISTED_CARD)
    cards.append(card)


def _has_free_placeholder(cards: Sequence[Card], role: str) -> bool:
    """Return whether the placeholders of `role` in `cards` allow another named card."""
    cards = [card for card in cards if card.role == role]
    placeholders = [card for card in cards if card.stands_in]
    if any("copies" in card.unknown for card in placeholders):
        return True
    named_count = sum(card.copies for card in cards if not (card.stands_in or card.is_unverified))
    return sum(card.copies for card in placeholders) > named_count


def _complete_card(card: Card, attributes: dict[str, Any]) -> Card:
    """Return `card` with `attributes` set. Raise `InputError` if one contradicts it."""
    fields = card.get_given_fields()
    for key, value in attributes.items():
        if key in PARTIAL_FACT_FIELDS:
            if "text" in card.unknown:  # Otherwise the whole text is known, and is checked instead.
                fields[key] = _narrow_fact(card, key, value)
            continue
        current_value = card.reward is not None if key == "reward" else getattr(card, key)
        if key == "name" or (current_value == value and key not in card.unknown):
            continue
        if not _is_declarable(card, key):
            raise InputError(f"{card.name} is known to have another {key}")
        if key == "reward":
            fields["reward"] = () if value else None
        else:
            fields[key] = value
    fields["unverified"] = [field for field in card.unverified_fields if field not in attributes]
    fields["unknown"] = [field for field in card.unknown if field not in attributes]
    return Card.model_validate(fields)


def _narrow_fact(card: Card, key: str, value: Any) -> object:
    """Return the fact `key` of `card` with `value`. Raise `InputError` if they contradict."""
    known_value = getattr(card, key)
    if known_value is None or key == "nothing_else":
        return known_value or value
    amount = intersect_amounts(known_value, value)
    if amount is None:
        raise InputError(f"{card.name} is known to have `{key}: {known_value}`, not {value}")
    return amount


def _is_declarable(card: Card, key: str) -> bool:
    """Return whether a declaration may set the field `key` of `card` to a new value."""
    if key in card.unknown or key in card.unverified_fields or card.is_unverified:
        return True
    if key == "copies":
        return card.role == "starter" and card.replaces is not None
    return key in ("level", "last") and not getattr(card, key)


def format_declaration_hint(card: Card, attributes: Sequence[str]) -> str:
    """Return the `Card:` line that would declare `attributes` for `card`."""
    role = ["Character"] if card.role == "character" else []
    return f"Card: {', '.join([card.name, *role, *attributes])}"
