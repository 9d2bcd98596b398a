"""A second step of a hand's prospects: the loose cards that each useful draw would leave.

Like the first step it works on masks, and is close, not exact.
"""

from typing import Annotated

from kalooki.engine.bits import completing, lowest, neighbours, points_of, same_ranks
from kalooki.engine.compiling import copy, count, kernel
from kalooki.engine.interface import JOKER, PackedView
from kalooki.engine.prospects import Prospects, walk
from kalooki.engine.reach import ILLEGAL
from kalooki.engine.search import Search
from kalooki.engine.structs import struct
from kalooki.engine.view import above, below, hand_size, live_count, set_gaps

# With more loose cards than this, one of them is surely useless, so no discard need be chosen.
_FEW = 6
# Only a hand with several jokers has more plans that are nearly the best, and they are much alike.
_MOST_PLANS = 100


@struct
class Rest:
    """What is left of a hand once its melds are set aside, and where those and the table's end."""

    loose: int
    twins: int
    size: int
    jokers: int
    up: int
    down: int
    sets: int
    spare: int  # whether a meld could give up a card to be discarded
    points: int  # toward the opening
    cost: int


@struct
class Outs:
    """The live cards that would make a meld, fit one, bring a loose card along, and go out."""

    melds: int
    ends: int
    bridges: int
    wins: int


@struct
class NextDraws:
    now: Rest
    spare: int  # the cards that the plan's melds could do without
    instead: int  # the cards that another plan, as good, leaves loose
    useful: int  # the draws that have a rest `after` them
    after: Annotated[list[Rest], JOKER]
    laid: Rest  # scratch, like the next two
    tried: Rest
    outs: Outs


@kernel
def _set_aside(search: Search, view: PackedView, state: int, found: Prospects, rest: Rest) -> None:
    walk(search, view, state, found)
    rest.loose, rest.twins = search.once[state], search.twice[state]
    rest.size, rest.jokers = count(rest.loose) + count(rest.twins), search.jokers[state]
    rest.up, rest.down, rest.sets = found.up, found.down, found.sets
    rest.points = search.points[state]


@kernel
def _joined(faces: int, cards: int) -> int:
    """These faces, and the cards that go on from them in a run."""
    for _ in range(3):
        faces |= (faces << 1 | faces >> 1) & cards
    return faces


@kernel
def _keep(draws: NextDraws, view: PackedView, drawn: int, used: int) -> None:
    """Take the cards `used` out of what is being `tried`, and keep it if it is the draw's best."""
    rest, card = draws.tried, lowest(drawn)
    rest.loose, rest.size = (rest.loose & ~used) | (rest.twins & used), rest.size - count(used)
    if rest.size > draws.now.size:
        return
    rest.cost = rest.size * 256 - rest.jokers * 300
    rest.cost -= 2 * live_count(view, completing(rest.loose, view.rules.low_ace))
    rest.cost -= live_count(view, rest.up | rest.down | rest.sets)
    if not draws.useful & drawn or rest.cost < draws.after[card].cost:
        draws.useful |= drawn
        copy(rest, draws.after[card])


@kernel
def _try_meld(draws: NextDraws, view: PackedView, drawn: int, cards: int, wild: int) -> None:
    """A run of these cards and a joker's face; or a set of them and so many jokers."""
    rest, size = draws.tried, count(cards) + (wild != 0)
    if size < 3:
        return
    copy(draws.laid, rest)
    if cards & ~same_ranks(drawn):
        rest.up |= above(cards | wild)
        rest.down |= below(cards | wild, view.rules.low_ace)
    else:
        rest.sets |= set_gaps(cards, wild)
    rest.points += points_of(cards) * size // count(cards)
    rest.jokers, rest.spare = rest.jokers - (wild != 0), rest.spare or size > 3
    _keep(draws, view, drawn, cards ^ drawn)


@kernel
def _try_adding(draws: NextDraws, view: PackedView, drawn: int, found: Prospects) -> None:
    rest, cards = draws.tried, drawn
    copy(draws.laid, rest)
    if rest.up & drawn:
        cards = _joined(drawn, rest.loose & -drawn)
        rest.up = (rest.up ^ drawn) | above(cards)
    elif rest.down & drawn:
        cards = _joined(drawn, rest.loose & drawn - 1)
        rest.down = (rest.down ^ drawn) | below(cards, view.rules.low_ace)
    else:
        rest.sets ^= drawn
    rest.spare = rest.spare or found.new_melds > 0
    rest.points += 0 if found.table_ends & drawn else points_of(cards)
    _keep(draws, view, drawn, cards ^ drawn)


@kernel
def _try_draws(draws: NextDraws, view: PackedView, found: Prospects) -> None:
    laid = draws.laid
    ends, melding = laid.up | laid.down | laid.sets, completing(laid.loose, False)
    if laid.jokers:
        melding = neighbours(laid.loose) | (laid.loose << 3 | laid.loose >> 3)
    melding *= hand_size(view) > 2
    cards = (ends | melding) & view.live
    while cards:
        drawn = cards & -cards
        cards ^= drawn
        if drawn & ends:
            _try_adding(draws, view, drawn, found)
        if drawn & melding:
            run, alike = _joined(drawn, laid.loose), drawn | same_ranks(drawn) & laid.loose
            _try_meld(draws, view, drawn, run, 0)
            _try_meld(draws, view, drawn, alike, 0)
            gaps = (above(run) | below(run, False)) * (laid.jokers > 0)
            while gaps:
                gap = gaps & -gaps
                gaps ^= gap
                _try_meld(draws, view, drawn, _joined(run | gap, laid.loose) ^ gap, gap)
            if laid.jokers and count(alike) == 2:
                _try_meld(draws, view, drawn, alike, 1)


@kernel
def follow_draws(search: Search, view: PackedView, found: Prospects, draws: NextDraws) -> None:
    """For the hand that has just been assessed."""
    now = draws.now
    _set_aside(search, view, found.plan, found, now)
    draws.spare = draws.instead = draws.useful = 0
    for state in range(search.states):
        if search.jokers[state] >= now.jokers:
            more = count(search.once[state]) + count(search.twice[state]) - now.size
            cards = (search.once[state] & ~now.loose) | (search.twice[state] & ~now.twins)
            draws.spare |= cards * (more == 1)
            draws.instead |= cards * (more == 0)
    now.spare, plans = draws.spare != 0, 0
    for state in range(search.states):
        more = count(search.once[state]) + count(search.twice[state]) - now.size
        close = search.jokers[state] != ILLEGAL and more <= 2 and plans < _MOST_PLANS
        if close or state == found.plan:
            plans += 1
            _set_aside(search, view, state, found, draws.laid)
            draws.laid.spare = now.spare and more == 0
            _try_draws(draws, view, found)


@kernel
def count_outs(view: PackedView, rest: Rest, loose: int, size: int, outs: Outs) -> int:
    """With these loose cards in place of the rest's own. Returns a rough worth."""
    pairs, ends = completing(loose, view.rules.low_ace), rest.up | rest.down | rest.sets
    melds, bridges = pairs, (rest.up & loose >> 1) | (rest.down & loose << 1)
    if rest.jokers:
        melds = neighbours(loose)
        bridges |= (rest.up << 1 & loose >> 1) | (rest.down >> 1 & loose << 1)
        bridges |= (rest.up & loose >> 2) | (rest.down & loose << 2)
    wins = pairs if size == 3 else 0
    if size == 1:
        wins = ends | (melds if rest.jokers and rest.spare else 0)
    elif size == 2:
        wins = bridges | (melds if rest.jokers or rest.spare else 0)
    outs.melds, outs.ends = live_count(view, melds), live_count(view, ends)
    outs.bridges, outs.wins = live_count(view, bridges), live_count(view, wins)
    return 8 * outs.wins + 2 * outs.melds + outs.bridges


@kernel
def outs_after_discard(view: PackedView, rest: Rest, loose: int, size: int, outs: Outs) -> None:
    """As `count_outs`, once the least useful of these cards has gone."""
    thrown, most = 0, -1
    cards = loose if size <= _FEW and count(loose) == size else 0
    while cards:
        card = cards & -cards
        cards ^= card
        worth = count_outs(view, rest, loose ^ card, size - 1, outs)
        if worth > most:
            thrown, most = card, worth
    count_outs(view, rest, loose ^ thrown, size - 1, outs)
