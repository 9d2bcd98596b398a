"""Records of any length, made without a computer player."""

import base64

from kalooki import Deal
from kalooki.cards import STANDARD
from kalooki.records import Participant, Record, RecordedDeal, Seeded, write_record
from kalooki.shuffle import shuffled_pack


def long_record(deals, name="Ala"):
    """One void deal of 162 turns, so many times over."""
    deal = Deal.shuffled(2, seed=1)
    while not deal.result:
        deal = deal.play_turn(f"draw; discard {deal.stock[0]}")
    recorded = RecordedDeal(Seeded(1), shuffled_pack(Seeded(1).key, STANDARD.jokers), deal)
    seats = (Participant(name, "human"), Participant("Ola", "human"))
    return Record(STANDARD, seats, (recorded,) * deals)


def as_upload(record):
    return base64.b64encode(write_record(record).encode()).decode()
