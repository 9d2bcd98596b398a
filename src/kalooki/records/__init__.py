"""Records of finished deals: readable text that anyone can replay and verify."""

from kalooki.records.errors import RecordError
from kalooki.records.model import MatchTerms, Record, RecordedDeal, Sealed, Seat, Seeded, Turn
from kalooki.records.reading import read_record
from kalooki.records.writing import write_record

__all__ = [
    "MatchTerms",
    "Record",
    "RecordError",
    "RecordedDeal",
    "Sealed",
    "Seat",
    "Seeded",
    "Turn",
    "read_record",
    "write_record",
]
