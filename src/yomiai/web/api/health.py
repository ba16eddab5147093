"""Whether the server can do its work."""

from fastapi import APIRouter, Request

from yomiai.web.serving.services import services

router = APIRouter()


@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    await services(request).store.ping()
    return {"status": "ok"}
