"""Responses: JSON, errors in the asker's language, and the headers that all of them carry."""

import logging
from typing import NotRequired, TypedDict

import msgspec
from aiohttp.web import Request, Response

from kalooki.log.errors import RequestError
from kalooki.service.answers import error_json
from kalooki.service.ports import StorageError
from kalooki.words import ENGLISH, KalookiError, language_named

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
    " font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'"
)
SECURITY_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "Server": "kalooki",
}
# A page behind a tunnel asks the tunnel's next address for a proof that it is the same server.
TUNNEL_POLICY = {
    "Content-Security-Policy": _POLICY.replace(
        "connect-src 'self'", "connect-src 'self' https://*.trycloudflare.com:*"
    )
}
_JSON = SECURITY_HEADERS | {"Content-Type": "application/json"}
_CODES = {
    401: "bad-token no-token",
    403: "host-only hints-off not-playing foreign-page foreign-host members-only admin-only"
    " bad-invitation bad-link on-trial private",
    404: "not-found no-such-table no-such-pad no-such-deal no-such-seat no-such-turn no-such-club"
    " no-such-puzzle no-such-person",
    405: "bad-method",
    408: "too-slow",
    409: "full stale started connected too-soon too-often too-few unfinished damaged",
    413: "too-large",
    429: "too-many busy",
    500: "failed",
    503: "unavailable no-page",
}
_STATUSES = {code: status for status, codes in _CODES.items() for code in codes.split()}

encode = msgspec.json.Encoder().encode
logger = logging.getLogger("kalooki")


class Error(TypedDict):
    """A stable code, its cause in the language of `Accept-Language`, and any broken rule."""

    error: str
    message: str
    rule: NotRequired[int]


def json_response(content: object, status: int = 200) -> Response:
    return Response(body=encode(content), status=status, headers=_JSON)


def status_of(error: KalookiError) -> int:
    return _STATUSES.get(error.code, 422)


def public_error(error: Exception) -> KalookiError:
    """What is not the asker's business goes to the log."""
    if isinstance(error, StorageError):
        logger.warning("the database is unavailable", extra={"cause": str(error)})
        return RequestError("unavailable")
    if isinstance(error, KalookiError):
        return error
    logger.error("a request failed", exc_info=error)
    return RequestError("failed")


def language_of(request: Request) -> str:
    asked = request.headers.get("Accept-Language", "").split(",")
    return next(filter(None, map(language_named, asked[:20])), ENGLISH)


def error_response(request: Request, error: KalookiError) -> Response:
    body: Error = {"error": error.code, "message": error.message(language_of(request))}
    if rule := error_json(error)["rule"]:
        body["rule"] = rule
    # The page words its messages itself, so that they follow a change of language.
    words = {"words": error.words} if request.path.startswith("/ui/") else {}
    status = status_of(error)
    response = json_response({**body, **words}, status)
    if status in (429, 503):
        response.headers["Retry-After"] = str(error.words.values.get("seconds", 1))
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response
