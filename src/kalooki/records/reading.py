"""From a file's bytes, however an editor or a mail program left them, to a verified record."""

import json
from dataclasses import replace
from os import PathLike

from kalooki.records.errors import RecordError
from kalooki.records.lines import Lines
from kalooki.records.model import Participant, Record, RecordLimit
from kalooki.records.parsing import ParsedRecord, parse
from kalooki.records.strings import without_typography
from kalooki.records.verifying import verify
from kalooki.records.writing import checksum

# In bytes. A hundred deals of the most turns that a deal may have fit in it, even as UTF-16.
LARGEST_RECORD = 5 << 20
# The pocket app's file of all its games begins with this name, and is easily taken for a record.
SAVED_GAMES = "kalooki-games"


def read_record(content: bytes | str, limit: RecordLimit | None = None) -> Record:
    """Read a record, replay every turn and check every shuffle. Raises `RecordError`."""
    if isinstance(content, PathLike):
        raise TypeError("read_record takes a file's content, such as path.read_bytes()")
    if isinstance(content, str):
        text, size = content, len(content.encode("utf-8", "replace"))
    else:
        # It tells UTF-8 from UTF-16 in any text that starts in ASCII, JSON or not.
        text, size = content.decode(json.detect_encoding(content), "replace"), len(content)
    if f'"format": "{SAVED_GAMES}"' in text[:40]:
        raise RecordError("saved-games")
    if size > LARGEST_RECORD:
        raise RecordError("too-large", megabytes=LARGEST_RECORD >> 20)
    # Lines may be wrapped between words or inside them. Both are tried, and the error comes from
    # the one that got further.
    faults: list[tuple[bool, RecordError]] = []
    tried = None
    for mid_word in (False, True):
        lines, parsed = Lines(text, mid_word), None
        try:
            if (parsed := parse(lines, limit)) != tried:
                return _verified(tried := parsed)
        except RecordError as error:
            if error.code == "too-long":
                raise
            faults.append((parsed is not None, error))
        if not lines.wrapped:
            break
    raise max(faults, key=lambda fault: (fault[0], fault[1].line or 0))[1]


def _verified(parsed: ParsedRecord) -> Record:
    # The checksum comes last, because the other checks can say what is wrong.
    record = verify(parsed)
    if checksum(record, parsed.format) == parsed.checksum:
        return record
    seats = tuple(
        Participant(without_typography(seat.name), without_typography(seat.player))
        for seat in record.seats
    )
    plain = replace(record, seats=seats)
    if seats != record.seats and checksum(plain, parsed.format) == parsed.checksum:
        return plain
    if not _may_be_spoilt("".join(seat.name + seat.player for seat in record.seats)):
        raise RecordError("wrong-checksum", parsed.checksum_line)
    return replace(record, names_spoilt=True)


def _may_be_spoilt(names: str) -> bool:
    """A code page writes ? for a letter that it lacks, and its own letters decode as U+FFFD.

    With several curly quotes or dashes, we cannot tell which of them a word processor changed.
    """
    curled = sum(without_typography(character) != character for character in names)
    return "?" in names or "\ufffd" in names or curled > 1
