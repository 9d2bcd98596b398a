"""A seat's token: the only key to it. A table keeps nothing but its hash."""

import hashlib
import re
import secrets

from kalooki.log.errors import RequestError


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def token_on_device(first: str, seat: int) -> str:
    """On one device, the first seat's token is all there is to keep: the others follow from it."""
    return token_hash(f"{seat}/{first}") if seat else first


def chosen_token_hash(token: str) -> str:
    """A page makes its own token, so that it holds the seat even if the answer is lost."""
    if not re.fullmatch(r"[\w-]{32,64}", token, re.ASCII):
        raise RequestError("bad-token")
    return token_hash(token)


def check_number(hashed: str) -> str:
    """Four digits that the one who asks for a seat and the one who agrees can compare."""
    return f"{int(hashed, 16) % 10_000:04}"
