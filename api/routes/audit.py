"""The routes that run a task in a worker process."""

import asyncio
import zlib
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from starlette.requests import ClientDisconnect

from verifier.audit.next_moves import Moves
from verifier.audit.report import Report
from verifier.rulings.runner import RulingsReport
from verifier.services.replays import Replays
from verifier.tournament.standings import Standings

from .. import tasks
from ..errors import describe_errors
from ..schemas import DealRequest, DealResponse, LiveResponse, SetupCheckResponse
from ..uploads import describe_request_body, read_submission
from ..worker_pool import WorkerPool

_LOGS_BODY = describe_request_body(
    example="Player: Ana as Batman\nPlayer: Ben as Cyborg\nTurn 1: Ana\nplay 3 Punch\nbuy Kick\n"
)
_RULINGS_BODY = describe_request_body(example="", is_required=False)
_AFFINITY_BYTES = 128
"""The length of the start of a log that selects its worker. Appending lines does not change it."""

router = APIRouter(
    prefix="/v1", tags=["Auditing"], responses=describe_errors(400, 403, 408, 413, 422, 503)
)
SubmissionBody = Annotated[tasks.Submission, Depends(read_submission)]


@router.post("/audit", response_model=Report, openapi_extra=_LOGS_BODY)
async def audit_logs(submission: SubmissionBody, request: Request) -> Response:
    """The report of `dcverify audit --format json`. An illegal or unreadable game is a 200."""
    return await _run_task(request, tasks.audit_logs, submission)


@router.post("/replay", response_model=Replays, openapi_extra=_LOGS_BODY)
async def replay_logs(submission: SubmissionBody, request: Request) -> Response:
    """Each game's report, with its text and frames. A frame has only the zones that changed."""
    return await _run_task(request, tasks.replay_logs, submission)


@router.post("/moves", response_model=Moves, openapi_extra=_LOGS_BODY)
async def list_moves(submission: SubmissionBody, request: Request) -> Response:
    """The table at the end of the last game, and the legal next lines."""
    return await _run_task(request, tasks.list_moves, submission)


@router.post("/standings", response_model=Standings, openapi_extra=_LOGS_BODY)
async def rank_players(submission: SubmissionBody, request: Request) -> Response:
    """The document of `dcverify standings --format json`: the ranking and the judge's list."""
    return await _run_task(request, tasks.rank_players, submission)


@router.post("/live", response_model=LiveResponse, openapi_extra=_LOGS_BODY)
async def audit_live_game(submission: SubmissionBody, request: Request) -> Response:
    """The last game's report, table and legal next lines. Fast for a log sent again as it grows."""
    affinity_key = zlib.crc32(submission.files[-1].content[:_AFFINITY_BYTES])
    return await _run_task(request, tasks.audit_live_game, submission, affinity_key)


@router.post("/setup/check", response_model=SetupCheckResponse, openapi_extra=_LOGS_BODY)
async def check_setups(submission: SubmissionBody, request: Request) -> Response:
    """Whether each log's setup is possible and, if not, why."""
    return await _run_task(request, tasks.check_setups, submission)


@router.post("/setup/deal", response_model=DealResponse)
async def deal_setup(body: DealRequest, request: Request) -> Response:
    """A random legal setup."""
    return await _run_task(request, tasks.deal_setup, body)


@router.post("/rulings/check", response_model=RulingsReport, openapi_extra=_RULINGS_BODY)
async def check_rulings(submission: SubmissionBody, request: Request) -> Response:
    """The result of each case of the uploaded rulings or, without any, of the bundled ones."""
    return await _run_task(request, tasks.run_ruling_cases, submission)


async def _run_task[T](
    request: Request, task: tasks.WorkerTask[T], argument: T, affinity_key: int | None = None
) -> Response:
    """Run `task(argument)` in a worker, and cancel it if the client disconnects."""
    pool: WorkerPool = request.app.state.worker_pool
    result = asyncio.create_task(pool.run_task(task, argument, affinity_key))
    disconnect = asyncio.create_task(_wait_for_disconnect(request))
    try:
        await asyncio.wait([result, disconnect], return_when=asyncio.FIRST_COMPLETED)
        if not result.done():
            raise ClientDisconnect
        return Response(result.result(), media_type="application/json")
    finally:
        result.cancel()
        disconnect.cancel()


async def _wait_for_disconnect(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
