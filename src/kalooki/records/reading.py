"""From a file's bytes, however an editor or a mail program left them, to a verified record."""

import codecs
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from os import PathLike

from kalooki.records.errors import RecordError
from kalooki.records.lines import Lines
from kalooki.records.model import Record
from kalooki.records.parsing import ParsedRecord, parse
from kalooki.records.verifying import verify
from kalooki.records.writing import seats_with_checksum

# In bytes. A hundred deals of the most turns that a deal may have fit in it, even as UTF-16.
LARGEST_RECORD = 5 << 20
# The pocket app's file of all its games begins with this name, and is easily taken for a record.
SAVED_GAMES = "kalooki-games"

# What Windows and mail programs save Polish and Western names in.
_LEGACY_ENCODINGS = ("cp1250", "cp1252", "iso-8859-2", "mac-roman")
_MOST_SPELLINGS = 256


def read_record(content: bytes | str) -> Record:
    """Read a record, replay every turn and check every shuffle. Raises `RecordError`."""
    if isinstance(content, PathLike):
        raise TypeError("read_record takes a file's content, such as path.read_bytes()")
    start = content[:40] if isinstance(content, str) else _decodings(content[:160])[0]
    if f'"format": "{SAVED_GAMES}"' in start:
        raise RecordError("saved-games")
    if len(content) > LARGEST_RECORD or (
        isinstance(content, str) and len(content.encode("utf-8", "replace")) > LARGEST_RECORD
    ):
        raise RecordError("too-large", megabytes=LARGEST_RECORD >> 20)
    # Of the ways to read the text, the one that gets furthest knows best what is wrong.
    faults: list[tuple[bool, RecordError]] = []
    for parsed in _readings(content):
        if isinstance(parsed, RecordError):
            faults.append((False, parsed))
            continue
        try:
            return _verified(parsed)
        except RecordError as error:
            faults.append((True, error))
    raise max(faults, key=lambda fault: (fault[0], fault[1].line or 0))[1]


def _readings(content: bytes | str) -> Iterator[ParsedRecord | RecordError]:
    for text in [content] if isinstance(content, str) else dict.fromkeys(_decodings(content)):
        for mid_word in (False, True):
            lines = Lines(text, mid_word)
            try:
                yield parse(lines)
            except RecordError as error:
                yield error
            if not lines.wrapped:
                break


def _verified(parsed: ParsedRecord) -> Record:
    # The checksum comes last, because the other checks can say what is wrong.
    record = verify(parsed)
    spellings = islice(product(*parsed.seats), _MOST_SPELLINGS)
    if not (seats := seats_with_checksum(record, spellings, parsed.checksum)):
        raise RecordError("wrong-checksum", parsed.checksum_line)
    return replace(record, seats=seats)


def wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, told by the byte-order mark or by the zeros around an ASCII start."""
    if start.startswith(codecs.BOM_UTF32_LE) or start[1:4] == b"\0\0\0":
        return "utf-32-le"
    if start.startswith((codecs.BOM_UTF32_BE, b"\0\0\0")):
        return "utf-32-be"
    if start.startswith(codecs.BOM_UTF16_LE) or start[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if start.startswith((codecs.BOM_UTF16_BE, b"\0")) else None


def _decodings(content: bytes) -> list[str]:
    if encoding := wide_encoding(content):
        return [content.decode(encoding, "replace")]
    try:
        return [content.decode()]
    except UnicodeDecodeError:
        content = content.removeprefix(codecs.BOM_UTF8)
        return [content.decode(encoding, "replace") for encoding in _LEGACY_ENCODINGS]
