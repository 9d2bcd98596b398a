"""The game's limits, from which every array of the engine takes its size."""

from kalooki.cards import HAND_SIZE, MOST_PLAYERS, full_pack
from kalooki.cards.house_rules import OPTIONS

MOST_JOKERS = OPTIONS["jokers"].most
MOST_RIVALS = MOST_PLAYERS - 1
MOST_HELD = HAND_SIZE + 1
NATURAL_CARDS = len(full_pack(0))
MOST_CARDS = NATURAL_CARDS + MOST_JOKERS
MOST_MELDS = MOST_CARDS // 3
# The most plays in a turn. Each lays a card from the hand, or a joker that a swap has freed.
LONGEST_TURN = MOST_HELD + MOST_JOKERS
# The most different sets of natural cards that a turn can leave before its discard.
MOST_HANDS = 2**MOST_HELD

# The room in a compact search (see `runtime.settings`). A test keeps these well above the largest
# searches that `benchmarks.search_size` has found.
COMPACT_PLAYS, COMPACT_STATES = 48_000, 520_000
