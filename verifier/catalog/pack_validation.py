"""Semantic checks on a well-formed pack: unknown names, infinite loops and excessive size."""

import re
from collections.abc import Iterable, Iterator

from verifier import limits
from verifier.catalog import effect_schema as lang
from verifier.catalog.cards import DEFAULT_SET_ID, KEYWORDS, TYPES, Card, Pack
from verifier.catalog.name_index import format_unknown_name, normalize_name
from verifier.catalog.pack_registry import PackRegistry
from verifier.catalog.rules import load_bundled_rulings
from verifier.catalog.yaml_loader import KeyPath

# The repeat counts that `_estimate_step_count` assumes for `each` and `count: all`.
_ASSUMED_PLAYER_COUNT = 5
_ASSUMED_PILE_SIZE = 30
_GLOBAL_ABILITY_ROLES = ("nemesis", "crisis", "tracker")
_TEMPORARY_ABILITIES = (
    lang.TriggerSpec,
    lang.ActivatedSpec,
    lang.RedirectSpec,
    lang.PriceChangeSpec,
)


def iter_pack_errors(pack: Pack, registry: PackRegistry) -> Iterator[tuple[KeyPath, str]]:
    """Yield the key path and message of each error in `pack`, given those in `registry`."""
    user_set_ids = (user_pack.set for user_pack in registry.packs.user_packs)
    # A pack rarely names a card of another bundled set, so those are loaded only after an error.
    if any(_iter_errors(pack, registry, [DEFAULT_SET_ID, pack.set, *user_set_ids])):
        yield from _iter_errors(pack, registry, registry.packs)


def _iter_errors(
    pack: Pack, registry: PackRegistry, set_ids: Iterable[str]
) -> Iterator[tuple[KeyPath, str]]:
    """Yield the errors in `pack`, if it may name only the cards of `set_ids` and its own."""
    loaded_cards = (*loaded.cards for loaded in filter(None, map(registry.packs.get, set_ids)))
    cards = {card.name: card for card in (*loaded_cards, *pack.cards) if card.role != "character"}
    related_packs = filter(None, map(registry.packs.get, (DEFAULT_SET_ID, pack.set)))
    related_cards = [card for related_pack in related_packs for card in related_pack.cards]
    yield from _iter_name_errors(pack)
    yield from _iter_alias_errors(pack, related_cards)
    identities = (card.identity for card in (*related_cards, *pack.cards))
    names = {name for name, is_character in identities if name and not is_character}
    for index, card in enumerate(pack.cards):
        path = "cards", index
        if re.match(r"\d+( |$)", card.name) or normalize_name(card.name.partition(",")[2]) in names:
            yield path, f"in a log, '{card.name}' would be read as a list or a count"
        if card.replaces is not None and card.replaces not in cards:
            yield (*path, "replaces"), format_unknown_name("card", card.replaces, cards)
        if _estimate_step_count(card) > limits.STEPS_PER_CARD:
            yield path, str(limits.build_limit_error("a card's steps", limits.STEPS_PER_CARD))
        for node_path, node in _iter_nodes(card, path):
            for message in _iter_node_errors(node, card, cards):
                yield node_path, message
    yield from _iter_stack_errors(pack, cards)


def _iter_name_errors(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    """Yield an error for each name that is empty or repeated."""
    seen_identities = set()
    for index, card in enumerate(pack.cards):
        path = "cards", index
        if not normalize_name(card.name):
            yield path, "a name needs a letter or a digit"
        elif card.identity in seen_identities:
            yield path, f"the pack has '{card.name}' twice; use `copies`"
        seen_identities.add(card.identity)


def _iter_alias_errors(pack: Pack, loaded_cards: list[Card]) -> Iterator[tuple[KeyPath, str]]:
    def get_alias_key(alias: str, card: Card) -> tuple[str, bool]:
        return normalize_name(alias), card.role == "character"

    owners = {
        get_alias_key(alias, card): card.identity for card in loaded_cards for alias in card.aliases
    }
    owners |= {card.identity: card.identity for card in (*loaded_cards, *pack.cards)}
    for index, card in enumerate(pack.cards):
        for alias in card.aliases:
            if owners.setdefault(get_alias_key(alias, card), card.identity) != card.identity:
                yield ("cards", index, "aliases"), f"'{alias}' is another card's name"


def _iter_stack_errors(pack: Pack, cards: dict[str, Card]) -> Iterator[tuple[KeyPath, str]]:
    for mode, stacks in pack.stacks.items():
        for role, fixed_cards in (("nemesis", stacks.nemesis), ("crisis", stacks.crisis)):
            if fixed_cards is None:
                continue
            valid_names = [name for name, card in cards.items() if card.role == role]
            for name in (fixed_cards.top, fixed_cards.bottom):
                if name and name not in valid_names:
                    message = format_unknown_name(role.title(), name, valid_names)
                    yield ("stacks", mode, role), message


def _iter_nodes(value: object, key_path: KeyPath) -> Iterator[tuple[KeyPath, lang.SpecNode]]:
    """Yield each node in `value` with its key path, which starts with `key_path`."""
    if isinstance(value, lang.SpecNode):
        yield key_path, value
        fields = type(value).model_fields.items()
        value = {field.alias or name: getattr(value, name) for name, field in fields}
    if isinstance(value, dict | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _iter_nodes(item, (*key_path, key))


def iter_filter_errors(card_filter: lang.CardFilter, card_names: Iterable[str]) -> Iterator[str]:
    """Yield a message for an empty cost range and each unknown term in `card_filter`."""
    if card_filter.max_cost is not None and card_filter.max_cost < (card_filter.min_cost or 0):
        yield "`min_cost` is above `max_cost`"
    all_terms = *card_filter.any_of, *card_filter.all_of, *card_filter.none_of
    terms = [term for term in all_terms if term not in TYPES | KEYWORDS]
    valid_terms = {*card_names, *TYPES, *KEYWORDS} if terms else set()
    for term in terms:
        if term not in valid_terms:
            yield format_unknown_name("type or card", term, sorted(valid_terms))


def _iter_node_errors(node: lang.SpecNode, card: Card, cards: dict[str, Card]) -> Iterator[str]:
    match node:
        case lang.CardFilter():
            keywords = (keyword for other in cards.values() for keyword in other.keywords)
            yield from iter_filter_errors(node, (*cards, *keywords))
        case lang.TransformStep(transform=name) | lang.RevertStep(revert=name) if name not in cards:
            yield format_unknown_name("card", name, cards)
        case lang.TransformStep(transform=name) if cards[name].role != "transformed":
            yield f"'{name}' needs `role: transformed`"
        case lang.ReadingSpec() | lang.ConditionSpec() if node.ruling is not None:
            if node.ruling not in load_bundled_rulings():
                yield format_unknown_name("ruling", node.ruling, load_bundled_rulings())
            elif node.reading not in (readings := load_bundled_rulings()[node.ruling].readings):
                yield format_unknown_name("reading", node.reading or "", readings)
        case lang.Step(option_labels=labels) if labels:
            keys = {normalize_name(label) for label in labels if re.fullmatch(r"\w[\w -]*", label)}
            if len(keys) < len(labels):
                yield "each option needs a unique label, in letters and digits"
        case lang.PlacementSpec(to="play", sources=("discard",)):
            pass
        case lang.TriggerSpec(during="any-turn" | "any-time") if not (
            card.role == "character" and node in card.ongoing
        ):
            yield "`during` is for an ability under a Character's `ongoing`"
        case lang.PlacementSpec(to="kick" | "nemesis" | "play") if node.sources != ("box",):
            yield "`put` cannot reach the Kick stack, the Nemesis stack or the play area"
        case lang.AttackStep(attack=steps):
            if any(isinstance(child, lang.AttackStep) for child in lang.walk_nodes(steps)):
                yield "an Attack cannot contain another Attack"
        case lang.PlaySpec() if {"this", "play"}.intersection(node.sources):
            yield "a card in play would be played in an infinite loop; use `replay`"
        case lang.UnknownStep() if "text" not in card.unknown:
            yield "the effect `unknown` goes with `unknown: [text]` on its card"
        case lang.RewriteSpec() | lang.TriggerSpec(when="enter") if (
            card.role not in _GLOBAL_ABILITY_ROLES
        ):
            yield "this ability is for a Nemesis or a Crisis"
        case (
            lang.ShieldSpec()
            | lang.ControlSpec()
            | lang.DrawSubstituteSpec()
            | lang.BeforeDrawSpec()
        ) if card.role != "character":
            yield "this ability is for a Character"
        case lang.ThisTurnStep(this_turn=ability) if not isinstance(ability, _TEMPORARY_ABILITIES):
            yield "this ability goes under `ongoing`"
        case lang.TriggerSpec() if not (node.first or node.at_least or node.different):
            nested_steps = (n for n in lang.walk_nodes(node.do) if isinstance(n, lang.Step))
            if any(step.traits.fires == node.when for step in nested_steps):
                yield "this trigger fires itself in an infinite loop; add `first: true`"


def _estimate_step_count(value: object) -> int:
    """Estimate the number of steps that executing `value` can take."""
    if isinstance(value, dict):
        value = tuple(value.values())
    if isinstance(value, tuple):
        return sum(map(_estimate_step_count, value))
    if not isinstance(value, lang.SpecNode):
        return 0
    child_step_count = _estimate_step_count(
        tuple(getattr(value, name) for name in type(value).model_fields)
    )
    if isinstance(value, lang.Step) and value.runs_per_player:
        return 1 + _ASSUMED_PLAYER_COUNT * child_step_count
    if isinstance(value, lang.SelectionSpec | lang.DrawStep):
        return _ASSUMED_PILE_SIZE + child_step_count
    return 1 + child_step_count
