"""JSON answers, errors among them, in the asker's language."""

from typing import Any

from pydantic_core import to_json
from starlette.requests import HTTPConnection
from starlette.responses import Response

from kalooki.cards import Refusal
from kalooki.tables.problems import Problem


def answer(content: object, status: int = 200) -> Response:
    """Skips FastAPI's second pass over the answer; tests hold answers to their schema."""
    return Response(to_json(content), status, media_type="application/json")


def language(request: HTTPConnection) -> str:
    asked = request.headers.get("accept-language", "").lower().replace(" ", "").split(",")
    return next((tag[:2] for tag in asked if tag[:2] in ("pl", "en")), "en")


def address(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def error_body(error: Problem | Refusal, lang: str) -> dict[str, Any]:
    body: dict[str, Any] = {"error": error.code, "message": error.message(lang)}
    if isinstance(error, Refusal):
        body["words"] = error.words.to_json()
    if isinstance(error, Refusal) and error.rule:
        body["rule"] = error.rule
    return body


def refuse(request: HTTPConnection, error: Problem | Refusal) -> Response:
    status = error.status if isinstance(error, Problem) else 422
    response = answer(error_body(error, language(request)), status)
    if status in (429, 503):
        response.headers["Retry-After"] = str(getattr(error, "data", {}).get("seconds", 1))
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
