"""The game's limits. Every array of the engine takes its size from these."""

import os

from kalooki.cards import HAND_SIZE, MOST_PLAYERS, full_pack
from kalooki.cards.house_rules import OPTIONS

MOST_JOKERS = OPTIONS["jokers"].most
MOST_RIVALS = MOST_PLAYERS - 1
MOST_HELD = HAND_SIZE + 1
NATURAL_CARDS = len(full_pack(0))
MOST_CARDS = NATURAL_CARDS + MOST_JOKERS
MOST_MELDS = MOST_CARDS // 3
# Each play of a turn puts down a card of the hand, or a joker that a swap has freed.
LONGEST_TURN = MOST_HELD + MOST_JOKERS
# The different hands that a turn can leave before its discard.
MOST_HANDS = 2**MOST_HELD

# A search has room for the most that could be proved possible, since unused room is only mapped.
# A browser must grant it all, so `webassembly` asks for a compact one, which checks that it fits.
COMPACT_SWITCH = "KALOOKI_COMPACT_SEARCH"
COMPACT = os.environ.get(COMPACT_SWITCH) == "1"
# The tests keep these well above the largest that `benchmarks.search_size` has found.
COMPACT_PLAYS, COMPACT_STATES = 48_000, 520_000
