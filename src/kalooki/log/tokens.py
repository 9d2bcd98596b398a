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
    """Derives a seat's token from the first seat's, so that a shared device stores only one."""
    return token_hash(f"{seat}/{first}") if seat else first


def chosen_token_hash(token: str) -> str:
    """Validates and hashes a token that the page made, so that a lost answer loses no seat."""
    if not re.fullmatch(r"[\w-]{32,64}", token, re.ASCII):
        raise RequestError("bad-token")
    return token_hash(token)


def claim_code(hashed: str) -> str:
    """A four-digit code for a claim. The claimant and whoever approves it compare it."""
    return f"{int(hashed, 16) % 10_000:04}"
