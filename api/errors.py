"""Converts every exception to an RFC 9457 problem document."""

import json
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from verifier.errors import InputError

from .schemas import ProblemDetails

HANDLED_EXCEPTIONS = HTTPException, InputError, RequestValidationError, ClientDisconnect, Exception
_MEDIA_TYPE = "application/problem+json"


def describe_errors(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """Return the OpenAPI description of the error responses with `statuses`."""
    content = {_MEDIA_TYPE: {"schema": ProblemDetails.model_json_schema()}}
    return {code: {"description": HTTPStatus(code).phrase, "content": content} for code in statuses}


def handle_exception(_request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return build_error_response(error.status_code, error.detail, headers=error.headers)
    if isinstance(error, InputError):
        return build_error_response(422, str(error), error.line)
    if isinstance(error, RequestValidationError):
        first_error = error.errors()[0]
        location = ".".join(map(str, first_error["loc"]))
        return build_error_response(422, f"{location}: {first_error['msg']}")
    if isinstance(error, ClientDisconnect):
        return build_error_response(400, "The client disconnected.")
    return build_error_response(500, "This is a bug in dcverify.")


def build_error_response(
    status: int, detail: str, line: int | None = None, headers: Mapping[str, str] | None = None
) -> Response:
    # `detail` may quote a lone surrogate, which pydantic would reject and `json` escapes.
    problem = ProblemDetails.model_construct(
        title=HTTPStatus(status).phrase, status=status, detail=detail, line=line
    )
    return Response(json.dumps(dict(problem)), status, headers, _MEDIA_TYPE)
