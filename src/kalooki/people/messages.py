"""What a chat message may be."""

import unicodedata
from typing import Literal

from kalooki.log.errors import RequestError
from kalooki.log.names import is_control, shows

LONGEST_MESSAGE = 500
# Normalising a long row of combining marks takes quadratic time.
_LONGEST_TYPED = 4 * LONGEST_MESSAGE

# The ones that take a single tap, and that each reader sees in their own language.
Phrase = Literal["hello", "well-played", "wow", "oops", "thanks", "nudge"]


def clean_message(typed: str) -> str:
    """Line breaks stay. Other control characters go, since they could reorder the text around."""
    if len(typed) <= _LONGEST_TYPED:
        lines = unicodedata.normalize("NFC", typed).replace("\t", " ").splitlines()
        text = "\n".join("".join(c for c in line if not is_control(c)) for line in lines).strip()
        if not shows(text):
            raise RequestError("bad-message")
        if len(text) <= LONGEST_MESSAGE:
            return text
    raise RequestError("bad-message", "long-message", most=LONGEST_MESSAGE)
