"""Option `nemesis-rewards`, and the Rewards that are printed on Nemeses."""

from collections.abc import Iterator

from verifier.engine.compiled_catalog import CompiledCatalog
from verifier.engine.component import Component, GameOption
from verifier.engine.decisions import DeferralChoice, OptionChoice, RewardChoice
from verifier.engine.effect_context import EffectContext
from verifier.engine.game import Game
from verifier.engine.hooks.play import ForcedDestination
from verifier.engine.modes.justice_league_dark.violations import NoSuchReward, RewardTooExpensive
from verifier.engine.modes.standard import list_route_zones
from verifier.engine.setup.stack_specs import StackSpec
from verifier.engine.violations import Violation
from verifier.errors import InputError
from verifier.model.events import RevealEvent
from verifier.model.zones import ZoneSpec

_REWARD_STACK_SIZE = 8


class PrintedRewards(Component):
    """Resolves the Reward printed on a defeated Nemesis, which goes to the score pile."""

    @classmethod
    def is_required_by_cards(cls, compiled_catalog: CompiledCatalog) -> bool:
        return compiled_catalog.has_rewards

    def iter_setup_instructions(self) -> Iterator[str]:
        nemeses = [card for card in self.catalog.find_by_role("nemesis") if card.reward is not None]
        if any(card.is_unverified for card in nemeses):
            yield (
                "No source says which Nemesis is blue-backed. If a stack has it, move it to the "
                "bottom, here and in the header."
            )

    def handle_defeat(
        self, destination: ForcedDestination | None, game: Game, card: str, stack: str, price: int
    ) -> ForcedDestination | None:
        reward = game.compiled_cards[card].reward
        if reward is None:
            return destination
        reward(game, EffectContext(game.state.seat, card, "nemesis-reward"))
        return game.active_player.score, "nemesis-reward"


class RewardCards(GameOption):
    """The Reward stack. Its top card is face up while a Nemesis without a Reward is."""

    name = "nemesis-rewards"
    default_sets = ("jld-expansion",)
    zones = (
        ZoneSpec(
            "reward",
            "the Reward stack",
            ("Reward stack", "reward"),
            is_ordered=True,
            visibility="face-down",
            discard_pile="reward-discard",
            is_restricted=True,
            has_implied_removals=True,
        ),
        ZoneSpec(
            "reward-discard", "the Reward discard pile", ("Reward discard", "reward discard pile")
        ),
    )

    def build_stack_specs(self) -> dict[str, StackSpec]:
        cards = self.catalog.find_by_role("reward")
        if not cards:
            raise InputError("option 'nemesis-rewards' needs the set 'jld-expansion'")
        spec = StackSpec.from_cards("reward-stack", "The Reward stack", cards, _REWARD_STACK_SIZE)
        return {"reward": spec}

    def is_top_card_visible(self, game: Game, stack: str) -> bool:
        if stack != "reward":
            return False
        nemeses = (
            game.zones[zone][0]
            for zone in self.rules.nemesis_stacks
            if game.zones[zone] and zone not in game.state.face_down_stacks
        )
        names = (name for card in nemeses for name in game.card_oracle.get_possible_names(card))
        return any(game.compiled_cards[name].reward is None for name in names)

    def handle_nemesis_reveal(self, game: Game, card: str) -> None:
        """Reshuffle an empty Reward stack if `card` needs a Reward card."""
        if game.compiled_cards[card].reward is None:
            game.get_top_card("reward", EffectContext(game.state.seat, card, "reward-stack"))

    def handle_defeat(
        self, destination: ForcedDestination | None, game: Game, card: str, stack: str, price: int
    ) -> ForcedDestination | None:
        if game.compiled_cards[card].reward is not None:
            return destination
        context = EffectContext(game.state.seat, "", "reward-stack")
        if game.get_top_card("reward", context) is None:
            return destination
        name = game.card_oracle.reveal_top_card("reward", context)
        game.events.announce_event(RevealEvent(name, "reward"), context)
        _resolve_reward(game, card, price, EffectContext(game.state.seat, name, "reward-cost"))
        game.move_card(name, "reward", "reward-discard", context)
        if not game.zones["reward"] and not game.decide(DeferralChoice(None, context)):
            game.get_top_card("reward", context)
        if destination is None and game.evaluate_ruling(("reward-card-nemesis", "score-pile")):
            return game.active_player.score, "nemesis-reward"
        return destination

    def find_specific_rule_id(self, violation: Violation) -> str | None:
        zones = {violation.zone, *list_route_zones(violation)}
        if violation.rule != "reward-reveal" and zones & {"reward", "reward-discard"}:
            return "reward-stack"
        return None


def _resolve_reward(game: Game, nemesis: str, price: int, context: EffectContext) -> None:
    """Resolve one Reward of the Reward card `context.card`, for defeating `nemesis` at `price`."""
    reward_card = game.compiled_cards[context.card]
    has_unknown_text = "text" in reward_card.card.unknown
    costs = sorted(reward_card.rewards)
    printed_cost = game.compiled_cards[nemesis].card.cost
    chosen_cost = game.decide(RewardChoice([c for c in costs if c <= printed_cost], context))
    max_cost = _compute_max_cost(game, nemesis, price, costs, chosen_cost)
    allowed_costs = tuple(cost for cost in costs if cost <= max_cost)
    if chosen_cost is None and allowed_costs and not has_unknown_text:
        labels = [str(cost) for cost in allowed_costs]
        chosen_cost = allowed_costs[game.decide(OptionChoice(labels, context))]

    if chosen_cost is not None:
        facts = game.active_player.name, context.card, chosen_cost, allowed_costs
        if chosen_cost > max_cost:
            game.events.report_violation(RewardTooExpensive(*facts, nemesis, max_cost))
        elif chosen_cost not in costs and not has_unknown_text:
            game.events.report_violation(NoSuchReward(*facts))

    context.rule = "card-effect"
    if chosen_cost in reward_card.rewards:
        reward_card.rewards[chosen_cost](game, context)
    elif has_unknown_text:
        reward_card.play_effect(game, context)


def _compute_max_cost(
    game: Game, nemesis: str, price: int, costs: list[int], chosen_cost: int | None
) -> int:
    """Return the highest cost that a Reward for defeating `nemesis` at `price` may have."""
    card = game.compiled_cards[nemesis].card
    if "cost" in card.unknown:
        game.events.report_unknown_card(nemesis)
        return max([*costs, chosen_cost or 0])
    # The two readings differ only if the price changes which Rewards are allowed.
    relevant_costs = costs if chosen_cost is None else [chosen_cost]
    do_readings_differ = any((cost <= price) != (cost <= card.cost) for cost in relevant_costs)
    if do_readings_differ and game.evaluate_ruling(("reward-nemesis-cost", "modified")):
        return price
    return card.cost
