"""The routes of the judge's page and of the API's documentation."""

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse

PAGE_DIRECTORY = Path(__file__).parents[1] / "page"

router = APIRouter(include_in_schema=False)


@router.get("/")
async def get_index_page() -> FileResponse:
    return FileResponse(PAGE_DIRECTORY / "index.html")


@router.get("/docs")
async def get_docs_page() -> FileResponse:
    return FileResponse(PAGE_DIRECTORY / "docs.html")
