"""The look-up routes, which need no worker."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Path

from verifier.catalog.rules import Rule
from verifier.engine.modes.registry import MODES, OPTIONS
from verifier.errors import InputError
from verifier.services import lookup

from ..errors import describe_errors
from ..schemas import CardResponse, ContentsResponse, HealthResponse, RuleResponse, SetContents

router = APIRouter(prefix="/v1", tags=["Reference"])


@router.get("/health")
async def get_health() -> HealthResponse:
    """Responds immediately, even if every worker is busy."""
    return HealthResponse()


@router.get("/contents")
def get_contents() -> ContentsResponse:
    """The names that a log may use, and example logs."""
    sets = {
        set_id: SetContents(
            cards=lookup.list_set_cards(set_id, characters=False),
            characters=lookup.list_set_cards(set_id, characters=True),
        )
        for set_id in lookup.list_set_ids()
    }
    return ContentsResponse(
        sets=sets,
        modes=list(MODES),
        options=list(OPTIONS),
        rules=[rule.id for rule in lookup.list_rules()],
        examples=lookup.load_example_logs(),
    )


@router.get("/cards/{name}", responses=describe_errors(404, 422))
def get_cards(
    name: Annotated[str, Path(max_length=200, examples=["Two-Face"])],
) -> list[CardResponse]:
    """Every card and Character with this name."""
    try:
        cards = lookup.describe_cards(name)
    except InputError as error:
        raise HTTPException(404, str(error)) from None
    return [
        CardResponse(
            name=card.name,
            set=card.set_id,
            facts=card.summary,
            abilities=[f"{heading}: {text}" for heading, text in card.abilities],
        )
        for card in cards
    ]


@router.get("/rules/{name}", responses=describe_errors(404, 422))
def get_rule(name: Annotated[str, Path(max_length=200, examples=["afford"])]) -> RuleResponse:
    """The rule or ruling with this id."""
    try:
        rule = lookup.find_rule(name)
    except InputError as error:
        raise HTTPException(404, str(error)) from None
    if isinstance(rule, Rule):
        return RuleResponse(id=rule.id, text=rule.statement, readings={}, source=rule.source)
    return RuleResponse(id=rule.id, text=rule.question, readings=rule.readings, source=rule.source)
