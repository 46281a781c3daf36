"""The steps that gain, lose or place tokens."""

from typing import Literal

from pydantic import Field

from verifier.catalog.effect_schema.base import BranchingStep, StepTraits
from verifier.catalog.effect_schema.nodes import Amount
from verifier.catalog.effect_schema.phrases import format_amount


class VPTokenStep(BranchingStep):
    """Gain VP tokens, or lose them if the amount is negative."""

    vp_tokens: Amount
    source: Literal["attacker"] | None = Field(default=None, alias="from")

    traits = StepTraits(
        commutes=False, varies_power=False, fires="gain-vp", refills=False, has_options=False
    )

    def format_description(self) -> str:
        if isinstance(self.vp_tokens, int) and self.vp_tokens < 0:
            return f"lose {-self.vp_tokens} VP"
        source = " from the attacker" if self.source else ""
        return f"gain {format_amount(self.vp_tokens)} VP{source}"


class FreezeStep(BranchingStep):
    """You may put a Frozen token on a card of the Line-Up, until your next turn starts."""

    freeze: Literal[1]

    traits = StepTraits(
        commutes=False, varies_power=False, fires=None, refills=False, has_options=False
    )

    def format_description(self) -> str:
        return "you may freeze 1 card of the Line-Up until your next turn"
