"""The `card` and `rule` commands."""

from collections.abc import Iterator
from typing import Annotated

import typer

from verifier.cli.config_options import add_config_options
from verifier.services.config import AuditConfig
lazy from verifier.catalog.rules import Rule, Ruling
lazy from verifier.cli import terminal
lazy from verifier.reports.text import StyledLine
lazy from verifier.services.lookup import CardDescription, describe_cards, find_rule, list_rules


@add_config_options("packs")
def show_card(
    name_words: Annotated[list[str], typer.Argument(metavar="NAME")], *, config: AuditConfig
) -> None:
    """Show a card's values, and its abilities as the referee implements them."""
    for card in describe_cards(" ".join(name_words), config.packs):
        terminal.print_lines(_iter_card_lines(card))


def show_rule(rule_id: Annotated[str | None, typer.Argument(metavar="[ID]")] = None) -> None:
    """Show a rule or an open ruling. Without an id, list them all."""
    if rule_id is None:
        terminal.print_lines(map(_format_rule_summary, list_rules()))
    else:
        terminal.print_lines(_iter_rule_lines(find_rule(rule_id)))


def _iter_card_lines(card: CardDescription) -> Iterator[StyledLine]:
    yield [(card.name, "bold"), (f"  {card.summary}; set {card.set_id}", "")]
    for heading, text in card.abilities:
        yield _format_field(heading, text)
    if card.ruling_ids:
        yield _format_field("Open rulings", ", ".join(card.ruling_ids))


def _format_rule_summary(rule: Rule | Ruling) -> StyledLine:
    if isinstance(rule, Rule):
        return [(f"{rule.id}: ", "bold"), (rule.statement, "")]
    return [(f"{rule.id} ({rule.standing}): ", "bold"), (rule.question, "")]


def _iter_rule_lines(rule: Rule | Ruling) -> Iterator[StyledLine]:
    if isinstance(rule, Rule):
        yield [(rule.id, "bold")]
        yield [(rule.statement, "")]
        yield [(f"Source: {rule.source}", "dim")]
        return
    yield [(rule.id, "bold"), (f"  {rule.standing} ruling", "")]
    yield [(rule.question, "")]
    for reading, text in rule.readings.items():
        yield _format_field(reading, text)


def _format_field(name: str, text: str) -> StyledLine:
    return [(f"  {name}: ", "cyan"), (text, "")]
