"""The calls into the use cases. Each runs in a worker process, which returns its result as JSON."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from pydantic import BaseModel

from verifier.audit.cache import AuditCache
from verifier.audit.next_moves import Moves
from verifier.audit.report import Report
from verifier.catalog.resources import Upload
from verifier.errors import InputError
from verifier.logs.formats import write_log
from verifier.model.game_log import GameLog
from verifier.rulings.loader import load_rulings, read_ruling
from verifier.rulings.runner import RulingsReport, check_rulings
from verifier.services.config import AuditConfig
from verifier.services.log_reading import ParsedGame, get_last_game
from verifier.services.replays import Replays, build_replays
from verifier.services.setups.organiser import Organiser
from verifier.services.setups.requests import Request
from verifier.tournament.entries import build_entry
from verifier.tournament.standings import Standings, build_standings

from .schemas import DealRequest, DealResponse, LiveResponse, SetupCheckResponse

type WorkerTask[T] = Callable[[T], BaseModel]

_MAX_CACHED_LOG_LENGTH = 100_000
_WARM_UP_LOG = "Player: A as Batman\nPlayer: B as Cyborg\nTurn 1: A\nplay Punch"


@dataclass(frozen=True)
class Submission:
    """The files of a request, and the configuration under which they are checked."""

    files: tuple[Upload, ...]
    config: AuditConfig


def audit_logs(submission: Submission) -> Report:
    auditor = _get_organiser(submission.config)
    return auditor.build_report(map(auditor.game, _parse_games(submission)))


def replay_logs(submission: Submission) -> Replays:
    return build_replays(_parse_games(submission), _get_organiser(submission.config))


def rank_players(submission: Submission) -> Standings:
    auditor = _get_organiser(submission.config)
    return build_standings(
        (build_entry(auditor, log) for log in _parse_games(submission)), auditor, []
    )


def list_moves(submission: Submission) -> Moves:
    return _get_organiser(submission.config).moves(get_last_game(_parse_games(submission)))


def audit_live_game(submission: Submission) -> LiveResponse:
    auditor, log = _get_organiser(submission.config), get_last_game(_parse_games(submission))
    cache = AuditCache()
    if isinstance(log, GameLog) and len(log.text) <= _MAX_CACHED_LOG_LENGTH:
        cache = _get_audit_cache(auditor, repr(log.header))
    report = auditor.game(log, cache)
    response = LiveResponse(rules=auditor.rules_in_force, report=report, table=None, moves=[])
    with suppress(InputError):  # The report has the cause.
        moves = auditor.moves(log, cache)
        response.table, response.moves = moves.table, moves.moves
    return response


def check_setups(submission: Submission) -> SetupCheckResponse:
    organiser = _get_organiser(submission.config)
    return SetupCheckResponse(games=[organiser.check(log) for log in _parse_games(submission)])


def deal_setup(body: DealRequest) -> DealResponse:
    config = AuditConfig(
        packs=tuple(_create_upload("pack", text) for text in body.packs),
        ruleset=_create_upload("ruleset", body.ruleset) if body.ruleset else None,
    )
    request = Request(body.sets, body.mode, body.options, body.players)
    deal = _get_organiser(config).deal(request, body.seed, body.detail)
    header = write_log(deal.log, "dclog")
    return DealResponse(header=header, checklist=deal.checklist, unchecked=deal.unchecked)


def run_ruling_cases(submission: Submission) -> RulingsReport:
    auditor = _get_organiser(submission.config)
    uploaded = [read_ruling(file, auditor.registry) for file in submission.files if file.content]
    return check_rulings(uploaded or load_rulings(), auditor)


def run_and_serialize[T](task: WorkerTask[T], argument: T) -> bytes:
    return task(argument).model_dump_json().encode()


def warm_up_worker() -> None:
    """Load the cards and the solver, so that the first request does not wait for them."""
    _get_organiser(AuditConfig()).data(_WARM_UP_LOG)


@lru_cache(maxsize=8)
def _get_organiser(config: AuditConfig) -> Organiser:
    return Organiser.from_config(config)


@lru_cache(maxsize=16)
def _get_audit_cache(auditor: Organiser, header_key: str) -> AuditCache:
    """Return the cache of one game. Games with the same header may safely share one."""
    return AuditCache()


def _parse_games(submission: Submission) -> Iterator[ParsedGame]:
    auditor = _get_organiser(submission.config)
    for file in submission.files:
        yield from auditor.parse(file.content, file.name)


def _create_upload(name: str, text: str) -> Upload:
    return Upload(name, text.encode(errors="replace"))
