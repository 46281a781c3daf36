"""Reads a request's files: one as the body, or several as a form."""

import math
from typing import Annotated, Any, override

from fastapi import HTTPException, Query, Request
from starlette.datastructures import UploadFile
from starlette.formparsers import MultiPartException, MultiPartParser

from verifier import limits
from verifier.catalog.resources import Upload
from verifier.errors import InputError
from verifier.services.config import AuditConfig

from .tasks import Submission

_FILE_SCHEMA = {"type": "string", "format": "binary"}
_FILES_SCHEMA = {"type": "array", "items": _FILE_SCHEMA}
_FORM_FIELDS = {"files": _FILES_SCHEMA, "packs": _FILES_SCHEMA, "ruleset": _FILE_SCHEMA}


def describe_request_body(example: str, is_required: bool = True) -> dict[str, Any]:
    """Return the OpenAPI description of the bodies that `read_submission` accepts."""
    content = {
        "text/plain": {"schema": {"type": "string"}, "example": example},
        "application/octet-stream": {"schema": _FILE_SCHEMA},
        "multipart/form-data": {
            "schema": {"type": "object", "properties": _FORM_FIELDS, "additionalProperties": False}
        },
    }
    return {"requestBody": {"required": is_required, "content": content}}


async def read_submission(
    request: Request,
    strict: Annotated[bool, Query(description="Pin open rulings to first readings.")] = False,
) -> Submission:
    if not request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
        return Submission((Upload("log", await request.body()),), AuditConfig(strict=strict))
    uploads: dict[str, list[Upload]] = {field: [] for field in _FORM_FIELDS}
    for field, upload in await _read_form(request):
        if field not in uploads:
            raise InputError(
                f"expected the form field `files`, `packs` or `ruleset`, got `{field[:80]}`"
            )
        uploads[field].append(upload)
    rulesets = uploads["ruleset"]
    if len(rulesets) > 1:
        raise InputError(f"expected at most one `ruleset` field, got {len(rulesets)}")
    config = AuditConfig(
        strict=strict, packs=tuple(uploads["packs"]), ruleset=rulesets[0] if rulesets else None
    )
    return Submission(tuple(uploads["files"]) or (Upload("log", b""),), config)


class _FormParser(MultiPartParser):
    """Records the closing boundary, without which Starlette silently drops the last part."""

    spool_max_size = limits.REQUEST_BYTES  # No upload is written to disk.
    is_complete = False

    @override
    def on_end(self) -> None:
        self.is_complete = True


async def _read_form(request: Request) -> list[tuple[str, Upload]]:
    """Return each part of a multipart form with its field name."""
    parser = _FormParser(
        request.headers,
        request.stream(),
        max_files=math.inf,
        max_fields=math.inf,
        max_part_size=limits.REQUEST_BYTES,
    )
    try:
        form = await parser.parse()
    except MultiPartException as error:
        raise HTTPException(400, error.message) from None
    try:
        if not parser.is_complete:
            raise HTTPException(400, "the multipart form ends before its closing boundary")
        return [(field, await _read_part(field, part)) for field, part in form.multi_items()]
    finally:
        await form.close()


async def _read_part(field: str, part: UploadFile | str) -> Upload:
    if isinstance(part, str):
        return Upload(field, part.encode())
    return Upload(part.filename or field, await part.read())
