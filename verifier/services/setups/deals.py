"""The use case that deals a setup, or reports why the request has none."""

from copy import replace
from dataclasses import dataclass
from random import Random, SystemRandom

from verifier.engine.effects.compiler import compile_catalog
from verifier.engine.modes.registry import build_rules
from verifier.engine.rules import Rules
from verifier.errors import InputError
from verifier.model.events import UNSEEN, Detail
from verifier.model.game_log import GameLog
from verifier.model.zones import get_zone_owner
from verifier.services.auditor import Auditor
from verifier.services.setups.checklist import (
    is_main_deck_size_known,
    is_shuffled_zone,
    iter_checklist,
)
from verifier.services.setups.requests import Request
from verifier.services.setups.validation import SetupReport, check_setup
from verifier.setups.dealing import deal_setup


@dataclass(frozen=True)
class Deal:
    """A dealt game. `log` has a header and no turns. `unchecked` lists rules with no source."""

    log: GameLog
    checklist: list[str]
    unchecked: list[str]


class ImpossibleSetupError(InputError):
    """A request that has no legal setup. `report` lists its conflicts and their fixes."""

    def __init__(self, message: str, report: SetupReport) -> None:
        super().__init__(message)
        self.report = report


def deal_game(auditor: Auditor, request: Request, seed: int | None, detail: Detail) -> Deal:
    """Return a random legal setup for `request`. A `seed` of None means a random seed.

    Raises `ImpossibleSetupError` if there is none, and `InputError` if `request` is invalid.
    """
    seed = choose_seed(seed)
    meta = {"label": f"Deal {seed}"}
    return deal_labelled_game(auditor, request, Random(f"deal/{seed}"), detail, meta)


def choose_seed(seed: int | None) -> int:
    return SystemRandom().randrange(10**9) if seed is None else seed


def deal_labelled_game(
    auditor: Auditor, request: Request, random: Random, detail: Detail, meta: dict[str, str]
) -> Deal:
    """Return a setup as `deal_game` does, with `meta` in its header."""
    empty_log = request.build_empty_log(auditor.registry, random)
    empty_log.header = replace(empty_log.header, meta=meta)
    try:
        return _build_deal(empty_log, random, detail)
    except InputError as error:  # A successful deal proves the setup possible without a check.
        report = check_setup(auditor, request.build_empty_log(auditor.registry, Random(0)))
        if report.conflicts:
            raise ImpossibleSetupError(str(error), report) from None
        raise


def _build_deal(empty_log: GameLog, random: Random, detail: Detail) -> Deal:
    """Deal `empty_log`. In table `detail`, the cards that players shuffle are left unseen."""
    rules = build_rules(empty_log.header, compile_catalog(empty_log.catalog))
    zones = deal_setup(rules, random, prefers_known_text=False)
    checklist = list(iter_checklist(rules, zones, detail))
    if detail == "table":
        zones = _hide_shuffled_cards(rules, zones)
    header = replace(empty_log.header, detail=detail, setup=frozendict(zones))
    unchecked = [f"{rule.message} {rule.required}" for rule in rules.iter_unchecked_setup_rules()]
    return Deal(replace(empty_log, header=header), checklist, unchecked)


def _hide_shuffled_cards(
    rules: Rules, zones: dict[str, tuple[str, ...]]
) -> dict[str, tuple[str, ...]]:
    """Return `zones` without those that players shuffle. The main deck keeps its size, if known.

    A placeholder outside the stacks is unseen too, since the table has a card with a name there.
    """
    placeholders = rules.compiled_catalog.catalog.placeholder_cards
    visible_zones = {
        zone: tuple(UNSEEN if card in placeholders else card for card in cards)
        if zone in rules.stack_specs["main"].zones
        else cards
        for zone, cards in zones.items()
        if get_zone_owner(zone) is None and not is_shuffled_zone(rules, zone)
    }
    if not is_main_deck_size_known(rules):
        return visible_zones
    return visible_zones | {"main": (UNSEEN,) * len(zones["main"])}
