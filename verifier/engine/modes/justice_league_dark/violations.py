"""The kinds of finding under the Justice League Dark Expansion's rules."""

from verifier.engine.violations import DedupScope, Violation

# Curses


class PlayedBeforeCurse(Violation, frozen=True):
    player: str
    card: str
    curse: str

    rule = "curse-first"
    summary = "played before a Curse"

    @property
    def message(self) -> str:
        return f"{self.player} played {self.card} with {self.curse} in hand."

    @property
    def explanation(self) -> str:
        return f"{self.curse} had to be played first."

    @property
    def cards(self) -> tuple[str, ...]:
        return self.card, self.curse

    @property
    def dedup_scope(self) -> DedupScope:
        return "turn"


class CurseLeftUnplayed(Violation, frozen=True):
    player: str
    curse: str

    rule = "curse-first"
    summary = "left unplayed"

    @property
    def message(self) -> str:
        return f"{self.player} ended the turn without playing {self.curse}."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.curse,)


class UnplayedCurseDispelled(Violation, frozen=True):
    player: str
    source_card: str
    curse: str

    rule = "curse-dispel"
    summary = "unplayed"

    @property
    def message(self) -> str:
        action = f"{self.player} returned {self.curse} to its stack"
        return f"{action} from their hand, without playing it."

    @property
    def cards(self) -> tuple[str, ...]:
        return self.source_card, self.curse


# Rewards


class RewardViolation(Violation, frozen=True):
    """The base of the findings about the Reward that was taken from a Reward card."""

    player: str
    reward_card: str
    chosen_cost: int
    allowed_costs: tuple[int, ...]

    rule = "reward-cost"

    def format_action(self) -> str:
        return f"{self.player} took the Reward of cost {self.chosen_cost}"

    def format_allowed_costs(self) -> str:
        costs = ", ".join(map(str, self.allowed_costs))
        return f"{self.reward_card} allowed: {costs}." if costs else ""


class RewardTooExpensive(RewardViolation, frozen=True):
    nemesis: str
    max_cost: int

    summary = "Reward too dear"

    @property
    def message(self) -> str:
        defeat = f"defeating {self.nemesis}, whose cost is {self.max_cost}"
        return f"{self.format_action()} for {defeat}."

    @property
    def explanation(self) -> str:
        return f"A Reward may cost at most {self.max_cost}. {self.format_allowed_costs()}".strip()

    @property
    def cards(self) -> tuple[str, ...]:
        return self.nemesis, self.reward_card


class NoSuchReward(RewardViolation, frozen=True):
    summary = "no such Reward"

    @property
    def message(self) -> str:
        return f"{self.format_action()}, which {self.reward_card} does not have."

    @property
    def explanation(self) -> str:
        return self.format_allowed_costs()

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.reward_card,)


# The Team Variant


class UnevenTeams(Violation, frozen=True):
    hero_count: int

    rule = "team-setup"
    summary = "uneven teams"
    zone = "players"

    @property
    def message(self) -> str:
        return f"{self.hero_count} of the four Characters are Super Heroes, not 2."


class TeamsNotAlternating(Violation, frozen=True):
    rule = "team-turn-order"
    summary = "teams do not alternate"
    message = "Two teammates follow one another in the turn order."
    zone = "players"


class StackNotRecommended(Violation, frozen=True):
    zone: str
    title: str

    rule = "team-setup"
    summary = "not the recommended stack"

    @property
    def message(self) -> str:
        return f"{self.title} is not the recommended 4 cards, one of each Level."


class TeammatesSeatedApart(Violation, frozen=True):
    rule = "team-setup"
    summary = "teammates seated apart"

    @property
    def message(self) -> str:
        return "Teammates should sit next to each other, and `Seating` has them opposite."


class OwnNemesisDefeated(Violation, frozen=True):
    player: str
    nemesis: str

    rule = "team-nemesis"
    summary = "defeated by its own side"

    @property
    def message(self) -> str:
        return f"{self.player} defeated {self.nemesis}, a Nemesis of their own side."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.nemesis,)


# Transform


class GainedWithoutTransform(Violation, frozen=True):
    player: str
    card: str
    source_card: str

    rule = "transformed-aside"
    summary = "no Transform"

    @property
    def message(self) -> str:
        return f"{self.player} gained {self.card} by {self.source_card}, which did not Transform."

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.card,)
