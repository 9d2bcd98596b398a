"""From a file's bytes, however an editor or a mail program left them, to a verified record."""

import codecs

from kalooki.records.errors import RecordError
from kalooki.records.model import Record
from kalooki.records.parsing import parse
from kalooki.records.verifying import verify
from kalooki.records.writing import checksum

# What Windows and mail programs save Polish and Western names in.
_LEGACY_ENCODINGS = ("cp1250", "cp1252", "iso-8859-2", "mac-roman")


def read_record(content: bytes | str) -> Record:
    """Read a record, replay every turn and check every shuffle. Raises `RecordError`."""
    first_error = None
    for text in [content] if isinstance(content, str) else _decodings(content):
        try:
            return _read(text)
        except RecordError as error:
            first_error = first_error or error
            # Encodings differ only in names, and only the checksum can tell which is right.
            if error.code != "wrong-checksum":
                break
    assert first_error is not None
    raise first_error


def _read(text: str) -> Record:
    parsed = parse(text)
    # The checksum comes last, because the other checks can say what is wrong.
    record = verify(parsed)
    if checksum(record) != parsed.checksum:
        raise RecordError("wrong-checksum", parsed.checksum_line)
    return record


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
