"""The use case that deals every table of a round."""

from collections.abc import Iterator, Sequence
from copy import replace
from random import Random

from verifier.engine.modes.registry import is_cooperative_mode
from verifier.errors import InputError
from verifier.model.events import Detail
from verifier.services.auditor import Auditor
from verifier.services.setups.deals import (
    Deal,
    ImpossibleSetupError,
    choose_seed,
    deal_labelled_game,
)
from verifier.services.setups.pairings import Pairing
from verifier.services.setups.requests import Request


def iter_round_deals(
    auditor: Auditor,
    request: Request,
    pairings: Sequence[Pairing],
    round_number: int,
    event: str = "",
    seed: int | None = None,
    detail: Detail = "table",
) -> Iterator[Deal]:
    """Yield a deal for each of `pairings`, which depends on `seed`, the round and the table.

    Raises `InputError` as `deal_game` does, with the table's number.
    """
    seed = choose_seed(seed)
    round_meta = {"round": str(round_number)} | ({"event": event} if event else {})
    for table, players in pairings:
        table_request = replace(request, players=players)
        random = Random(f"deal/{seed}/{round_number}/{table}")
        if len(players) == 1 and not is_cooperative_mode(request.mode):
            log = table_request.build_empty_log(auditor.registry, random)
            meta = {"label": f"Round {round_number}, bye", **round_meta}
            log.header = replace(log.header, meta=meta)
            yield Deal(log, [f"{log.header.player_names[0]} has a bye."], [])
            continue
        label = f"Round {round_number}, table {table}, deal {seed}"
        meta = {"label": label, **round_meta, "table": str(table)}
        try:
            yield deal_labelled_game(auditor, table_request, random, detail, meta)
        except ImpossibleSetupError as error:
            error.report.source = f"table {table}"
            raise
        except InputError as error:
            raise InputError(f"table {table}: {error}") from None
