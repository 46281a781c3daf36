"""Generate a card's description from its effects. This is not the printed text."""

from collections.abc import Iterator

from verifier.catalog.cards import Card, VariableVP
from verifier.catalog.crisis_schema import BeatSpec, DemandSpec, TrackerSide
from verifier.catalog.effect_schema import format_steps
from verifier.catalog.effect_schema.phrases import (
    format_card_filter,
    format_condition,
    format_pile,
    format_selection,
)
from verifier.formatting import pluralize

_ROLE_TITLES = frozendict(
    {
        "character": "Character",
        "reward": "Reward card",
        "crisis": "Crisis",
        "tracker": "Setup card",
    }
)


def format_card_summary(card: Card) -> str:
    """Return the known attributes of `card`, as in "Hero, cost 5, 1 VP, 3 copies"."""
    if card.role in _ROLE_TITLES:
        return _ROLE_TITLES[card.role]
    roles = {
        "nemesis": "Impossible Mode Nemesis" if card.impossible else "Nemesis",
        "weakness": "Weakness",
        "curse": "Curse",
        "transformed": "Transformed",
        "main": "Main deck card" if "type" in card.unknown else "",
    }
    parts = {
        "role": roles.get(card.role),
        "type": None if card.type == "none" else card.type,
        "cost": f"cost {card.cost}",
        "vp": f"{card.vp} VP" if isinstance(card.vp, int) else "variable VP",
        "copies": pluralize(card.copies, "copy", "copies"),
        "level": None if card.level is None else f"Level {card.level}",
    }
    return ", ".join(text for field, text in parts.items() if text and field not in card.unknown)


def iter_ability_descriptions(card: Card) -> Iterator[tuple[str, str]]:
    """Yield a heading and a description for each ability of `card`."""
    if card.starts:
        yield "Setup", "takes the first turn" if card.role == "character" else "starts on top"
    if card.last:
        yield "Setup", "can only be its stack's last card"
    if card.replaces and card.role == "starter":
        yield "Setup", f"replaces one {card.replaces} in each deck, with Cursed Weaknesses"
    if card.stands_in:
        yield "Stands for", "any such card of its set"
    if card.unknown:
        yield "Unknown", ", ".join(card.unknown)
    if card.has_partial_facts:
        yield "Known of its text", _format_partial_facts(card)
    if card.unverified_fields:
        yield "From a fan source", ", ".join(card.unverified_fields)
    if card.reward is not None:
        fallback = "unknown" if "text" in card.unknown else "nothing"
        yield "Reward", format_steps(card.reward) or fallback
    for cost, steps in card.rewards.items():
        yield f"Reward {cost}", format_steps(steps)
    if card.play:
        yield "Play", format_steps(card.play)
    if card.also_types:
        yield "While owned or played", f"also {', '.join(card.also_types)}"
    if card.keywords:
        yield "Counts as", ", ".join(card.keywords)
    if card.stays_in_play:
        yield "Ongoing", "stays in play"
    is_on_stack = card.role == "nemesis" and not card.stays_in_play
    for ability in card.ongoing:
        yield "Stack Ongoing" if is_on_stack else "Ongoing", ability.format_description()
    yield from _iter_crisis_descriptions(card)
    if card.defense:
        bonus = f"; then {format_steps(card.defense.then)}" if card.defense.then else ""
        yield "Defense", f"{card.defense.by} it from {format_pile(card.defense.source)}{bonus}"
    if card.when_gained:
        yield "When gained", format_steps(card.when_gained)
    if card.when_destroyed:
        yield "When you destroy it", format_steps(card.when_destroyed)
    if card.may_gain_to:
        yield "When gained", f"may go to {format_pile(card.may_gain_to)}"
    if card.first_appearance:
        yield "First Appearance", format_steps(card.first_appearance)
    if card.if_avoided:
        yield "If avoided", format_steps(card.if_avoided)
    if card.unavoidable:
        yield "First Appearance", "cannot be avoided"
    if card.to_defeat:
        yield "To defeat", format_condition(card.to_defeat)
    if card.each_defeats:
        yield "To defeat", "every player must"
    if card.defeated:
        yield "When defeated", format_steps(card.defeated)
    if isinstance(card.vp, VariableVP):
        yield "Scoring", _format_variable_vp(card.vp)


def _format_partial_facts(card: Card) -> str:
    facts = {
        f"{card.power} Power": card.power is not None,
        f"draws {card.draws}": card.draws is not None,
        "nothing else": card.nothing_else,
    }
    return ", ".join(text for text, is_known in facts.items() if is_known)


def _format_variable_vp(vp: VariableVP) -> str:
    cards = format_card_filter(vp.card)
    if vp.with_others is None:
        group = f"{vp.per} x " * (vp.per > 1) + "different " * bool(vp.different)
        text = f"{vp.worth} VP per {group}{cards} you own" + f" over {vp.over}" * (vp.over > 0)
        return text if vp.base is None else f"{vp.base} VP, {text}; at least 0"
    return f"{vp.worth} VP if you own {vp.with_others}+ other {cards} cards"


def _iter_crisis_descriptions(card: Card) -> Iterator[tuple[str, str]]:
    if card.turned_up:
        yield "When turned up", format_steps(card.turned_up)
    if card.collects:
        yield "Ongoing", "every card bought or gained from the Line-Up goes under this one"
    if card.to_beat:
        yield from _iter_beat_descriptions(card.to_beat)
    for side in card.sides:
        yield from _iter_side_descriptions(side)


def _iter_beat_descriptions(beat: BeatSpec) -> Iterator[tuple[str, str]]:
    parts = [f"each player: {format_demand(demand)}" for demand in beat.each]
    parts += [f"the team: {format_demand(demand)}" for demand in beat.team]
    if beat.if_any:
        parts.append(f"any one must be a {format_card_filter(beat.if_any)}")
    if beat.if_all:
        parts.append(f"every one must be a {format_card_filter(beat.if_all)}")
    if beat.if_different:
        parts.append("their names must differ")
    if parts:
        yield "To beat", "; ".join(parts)
    if beat.when:
        yield "Beaten by itself", f"with {format_condition(beat.when)}"
    if beat.then:
        yield "When beaten", format_steps(beat.then)


def _iter_side_descriptions(side: TrackerSide) -> Iterator[tuple[str, str]]:
    players = f"{side.players[0]} to {side.players[-1]} players"
    if side.holds_back:
        yield f"{players}, until a defeat", f"holds back any {format_card_filter(side.holds_back)}"
    for count, abilities in side.stages.items():
        yield (
            f"{players}, {count}+ defeated",
            "; ".join(item.format_description() for item in abilities),
        )


def format_demand(demand: DemandSpec) -> str:
    text = format_selection(demand.do, demand)
    amount = f"{demand.do} {demand.count}"
    return text.replace(amount, f"{amount} {demand.worth} worth of", 1) if demand.worth else text
