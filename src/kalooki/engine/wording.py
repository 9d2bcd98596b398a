"""From a solver's state to the steps that reach it, in an order that the referee accepts."""

from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from kalooki.cards.card import CARDS, RANK_NAMES, SUITS
from kalooki.engine.compiling import kernel
from kalooki.engine.packing import room
from kalooki.engine.plays import (
    ADD_LOW,
    ADD_TO_SET,
    NEW_RUN,
    NEW_SET,
    SWAP_RUN,
    Search,
)


class Play(NamedTuple):
    kind: int
    faces: int
    wild: int
    meld: int
    core: int
    lent: int
    opens: int


class _Way:
    plays: Annotated[Any, "i8", 24, 7]


@kernel
def _trace(search: Search, state: int, way: _Way) -> int:
    length = 0
    while state:
        play, state = search.play[state], search.parent[state]
        way.plays[length, 0], way.plays[length, 1] = search.kind[play], search.faces[play]
        way.plays[length, 2], way.plays[length, 3] = search.wild[play], search.meld[play]
        way.plays[length, 4], way.plays[length, 5] = search.core[play], search.lent[play]
        way.plays[length, 6] = search.opens[play]
        length += 1
    return length


def plays_to(search: Search, state: int) -> list[Play]:
    way = room(_Way)
    length = _trace(search, state, way)
    return _joined([Play(*play) for play in reversed(way["plays"][:length].tolist())])


def steps_to(search: Search, state: int, melds: int) -> list[str]:
    """The opening; the swaps; the other melds; the additions. `melds` are already on the table."""
    if not state:
        return []
    opening: list[str] = []
    swaps: list[str] = []
    later: list[str] = []
    additions: list[str] = []
    # A joker on loan must be back in hand before other melds can use it.
    for play in sorted(plays_to(search, state), key=lambda play: (-play.opens, -play.lent)):
        if play.kind >= SWAP_RUN:
            swaps.append(f"swap {' '.join(_words(play.faces, 0))} in {play.meld + 1}")
        elif play.kind > NEW_SET:
            additions += [f"add {word} to {play.meld + 1}" for word in _added(play)]
        else:
            melds += 1
            words, loan, rest = _laid(play)
            (opening if play.opens else later).append(f"meld {'-'.join(words)}")
            if loan:
                (swaps if play.opens else later).append(f"swap {' '.join(loan)} in {melds}")
            additions += [f"add {word} to {melds}" for word in rest]
    return opening + swaps + later + additions


def meld_words(play: Play) -> tuple[str, ...]:
    if play.kind == NEW_RUN:
        return _words(play.faces, play.wild)
    return _words(play.faces, 0) + (_set_joker(play.faces),) * play.wild


def _added(play: Play) -> tuple[str, ...]:
    if play.kind == ADD_TO_SET:
        return (_set_joker(play.faces),) if play.wild else _words(play.faces, 0)
    return _words(play.faces, play.wild)[:: -1 if play.kind == ADD_LOW else 1]


def _laid(play: Play) -> tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...]]:
    """A new meld as it is first laid, the cards that end a joker's loan, and those added later."""
    if play.kind == NEW_SET:
        words = meld_words(play)
        if play.lent:
            return (*words[:2], _set_joker(play.faces)), words[2:], ()
        return words[: play.core], (), words[play.core :]
    outside, loan = play.faces & ~play.core, (play.core & -play.core) * play.lent
    under = outside & (play.core & -play.core) - 1
    rest = _words(outside & ~under, play.wild) + _words(under, play.wild)[::-1]
    return _words(play.core, play.wild | loan), _words(loan, 0), rest


def _joined(plays: list[Play]) -> list[Play]:
    """The search cuts long runs in two; people lay them whole."""
    runs = [p for p in plays if p.kind == NEW_RUN and p.core == p.faces and not p.lent]
    for low in runs:
        for high in runs:
            touch = low.faces << 1 & ~low.faces == high.faces & -high.faces
            if touch and low.opens == high.opens:
                plays.remove(high)
                faces, wild = low.faces | high.faces, low.wild | high.wild
                plays[plays.index(low)] = low._replace(faces=faces, wild=wild, core=faces)
                return _joined(plays)
    return plays


@lru_cache(maxsize=8192)
def _words(faces: int, wild: int) -> tuple[str, ...]:
    return tuple(
        "Joker=" * (wild >> bit & 1) + RANK_NAMES[bit & 15] + SUITS[bit >> 4]
        for bit in range(faces.bit_length())
        if faces >> bit & 1
    )


def _set_joker(naturals: int) -> str:
    return f"Joker={RANK_NAMES[(naturals.bit_length() - 1) & 15]}"


def move_text(taking: bool, steps: list[str], discard: int) -> str:
    return "; ".join(["take"] * taking + steps + [f"discard {CARDS[discard]}"])
