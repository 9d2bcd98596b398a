"""Reading ranks with no suits, as people call out what they are left with: `A K 5 joker`."""

import re

from kalooki.notation.text import plain, reader
from kalooki.notation.vocabulary import ALL_JOKERS, ALL_RANKS, COUNTS, PLURAL_JOKERS, PLURAL_RANKS
from kalooki.notation.whole_cards import SEPARATORS

_ONE = ALL_RANKS | dict.fromkeys(ALL_JOKERS, 0)
_SEVERAL = PLURAL_RANKS | dict.fromkeys(PLURAL_JOKERS, 0)
_JOINING = ("and", "plus", "i", "oraz")
# Text that could be misread: the `a` of `a king` is no ace, and `5-7` may be two cards or three.
_UNCLEAR = re.compile(r"\ba (?=[a-z]{3})|^[^-]*[0-9] ?- ?[0-9][^-]*$")


@reader
def parse_ranks(text: str) -> tuple[int, ...]:
    """Each card's rank, with 0 for a joker. It is empty if the text holds anything else."""
    bare = plain(text)
    # A capital `A` does mean an ace, as in `A joker`.
    if any(found[0] != "a " or not re.search(r"\bA\b", text) for found in _UNCLEAR.finditer(bare)):
        return ()
    words = [word for word in re.findall(f"[^{SEPARATORS}]+", bare) if word not in _JOINING]
    ranks: list[int] = []
    while words:
        word = words.pop(0)
        if word in COUNTS and words and words[0] in _SEVERAL:
            ranks += [_SEVERAL[words.pop(0)]] * COUNTS[word]
        elif word in _ONE:
            ranks.append(_ONE[word])
        else:
            return ()
    return tuple(ranks)
