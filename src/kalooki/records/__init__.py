"""Records of finished deals: readable text that anyone can replay and verify."""

from kalooki.records.errors import RecordError
from kalooki.records.model import (
    Mark,
    MatchTerms,
    Participant,
    Record,
    RecordedDeal,
    RecordLimit,
    Sealed,
    Seeded,
)
from kalooki.records.reading import LARGEST_RECORD, SAVED_GAMES, read_record
from kalooki.records.writing import write_record

__all__ = [
    "LARGEST_RECORD",
    "SAVED_GAMES",
    "Mark",
    "MatchTerms",
    "Participant",
    "Record",
    "RecordError",
    "RecordLimit",
    "RecordedDeal",
    "Sealed",
    "Seeded",
    "read_record",
    "write_record",
]
