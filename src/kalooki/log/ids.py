"""A log's id. Outside clubs, knowing it is enough to watch a table or read a pad, so it
cannot be guessed.
"""

import base64
import hashlib
import secrets

ID_LENGTH = 16


def new_id() -> str:
    return _encoded(secrets.token_bytes(10))


def derived_id(text: str) -> str:
    """The same text gives the same id, so that a repeated request makes only one log."""
    return _encoded(hashlib.sha256(text.encode()).digest())


def is_well_formed(log_id: str) -> bool:
    return log_id.isascii() and log_id.isalnum()


def _encoded(content: bytes) -> str:
    return base64.b32encode(content[:10]).decode().lower()
