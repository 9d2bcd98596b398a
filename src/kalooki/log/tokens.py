"""Secrets that prove a seat or a device. A log keeps nothing but their hashes."""

import hashlib
import re
import secrets

from kalooki.log.errors import RequestError


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_hash(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def chosen_token_hash(token: str) -> str:
    """Validates and hashes a token that the page made, so that a lost answer loses nothing."""
    if not re.fullmatch(r"[\w-]{32,64}", token, re.ASCII):
        raise RequestError("bad-token")
    return token_hash(token)
