"""Generate a pack template: a set's unknown fields, with explanatory comments."""

import json
from collections.abc import Iterator

import yaml

from verifier.catalog.cards import FORMAT, Card, Pack
from verifier.catalog.partial_facts import PARTIAL_FACT_FIELDS

_HEADER_TEMPLATE = """\
# yaml-language-server: $schema=pack.schema.json
# For completion in an editor, run `dcverify pack schema > pack.schema.json` in this directory.
#
# Fill in the blanks from your own cards. A blank stays unknown, and is not checked.
#   power: 2, or: up to 2   The Power that it gives. Discounts count as Power.
#   draws: 1, or: up to 1   The cards that it draws. For a lasting ability, both are per turn.
#   nothing_else: true      It does nothing more, and is no Attack or Defense.
# To have a card checked in full, replace those three lines and `unknown` with its effects.
# docs/packs.md describes the language.
# Check the file with `dcverify pack check FILE`, and use it with `--pack FILE`.
format: {format}
set: {set}
# complete: true   # Once every card of the box has a name here.
cards:
"""
_EXAMPLE_CARD = """\
  # An invented card, to show the structure. Replace it with your own.
  - name: Example Hero
    type: Hero        # or Villain, Super Power, Equipment, Location
    cost: 3
    vp: 1
    copies: 2
    play:
      - power: 1
      - destroy: {from: hand, may: true}
        then: [draw: 1]
"""
_STACKS_TEMPLATE = """\
# How many Super-Villains lie between the stack's first and last, for each number of players.
# `dear_nemeses` are those costing 13 or more, where the setup counts them separately.
# stacks:
#   {mode}:
#     players:
#       1: {{nemeses: 0, dear_nemeses: 0}}
"""
_TEXT_EXAMPLES_BY_ROLE = frozendict(
    {
        "character": ["ongoing: [{when: play, card: Hero, first: true, do: [power: 1]}]"],
        "crisis": [
            "turned_up: [refill: 1]",
            "ongoing: [{when: turn-start, do: [discard: {from: hand}]}]",
            "to_beat: {each: [{do: destroy, card: Hero}]}",
        ],
        "reward": ["rewards: {8: [power: 1], 10: [draw: 1]}"],
        "nemesis": [
            "play: [power: 1]",
            "first_appearance: [discard: {from: hand}]",
            "level: 1",
            "last: false",
        ],
    }
)
_COPIED_FIELDS = (
    "role",
    "impossible",
    "type",
    "cost",
    "vp",
    "copies",
    "replaces",
    "side",
    "reward",
    "promo",
    "starts",
    "last",
)


def build_pack_template(set_id: str, pack: Pack | None) -> str:
    """Return a YAML template for `set_id`: the incomplete cards of `pack`, or an example."""
    incomplete_cards = [card for card in pack.cards if card.unknown] if pack else []
    body = "" if incomplete_cards else _EXAMPLE_CARD
    for card in incomplete_cards:
        body += "".join(f"{line}\n" for line in _iter_card_block(card, incomplete_cards))
    if pack:
        for mode, stacks in pack.stacks.items():
            if not stacks.players:
                body += _STACKS_TEMPLATE.format(mode=mode)
    return _HEADER_TEMPLATE.format(format=FORMAT, set=yaml.safe_dump(set_id).splitlines()[0]) + body


def _iter_card_block(card: Card, incomplete_cards: list[Card]) -> Iterator[str]:
    """Yield the lines for `card`. A placeholder's lines are commented out, as a pattern."""
    prefix = "  "
    if card.stands_in:
        prefix = "  # "
        names = [
            other.name
            for other in incomplete_cards
            if other.role == card.role and not other.stands_in
        ]
        named_clause = f", counting {'; '.join(names)}" if names else ""
        count = "some" if "copies" in card.unknown else card.copies
        yield f"  # The box has {count} cards of role {card.role}{named_clause}."
        yield f"  # To bound the unnamed ones together: - {{name: {card.name}, power: up to 1}}"
        yield "  # Copy this block for each other one, without the comment marks:"
    for line in _iter_card_fields(card):
        yield prefix + line
    yield ""


def _iter_card_fields(card: Card) -> Iterator[str]:
    known_fields = [key for key in _COPIED_FIELDS if key in card.model_fields_set]
    blank_fields = [field for field in card.unknown if field != "text"]
    if card.stands_in:
        known_fields = [key for key in known_fields if key != "copies"]
        blank_fields = [field for field in blank_fields if field != "copies"]
        if card.role not in ("nemesis", "crisis"):
            blank_fields.append("copies")
    yield f"- name: {json.dumps('NAME' if card.stands_in else card.name, ensure_ascii=False)}"
    for key in known_fields:
        yield f"  {key}: {[] if key == 'reward' else getattr(card, key)}"
    effects = card.model_dump(
        mode="json", by_alias=True, exclude_unset=True, include={"play", "ongoing"}
    )
    for key, value in effects.items():
        yield f"  {key}: {json.dumps(value)}  # All that is known."
    if card.unverified_fields:
        yield f"  unverified: [{', '.join(card.unverified_fields)}]  # Remove it once checked."
    yield from (f"  {field}:" for field in blank_fields)
    if "text" in card.unknown:
        yield from (f"  {field}:" for field in PARTIAL_FACT_FIELDS)
        yield "  unknown: [text]"
        if not effects:
            examples = _TEXT_EXAMPLES_BY_ROLE.get(card.role, ["play: [power: 1]"])
            yield from (f"  # {example}" for example in examples)
