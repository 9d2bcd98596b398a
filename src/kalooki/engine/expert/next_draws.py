"""One step beyond a hand's prospects: the loose cards that each useful draw would leave.

Like `prospects`, it works on masks and is approximate.
"""

from typing import Annotated

from kalooki.engine.expert.prospects import Prospects, track_open_ends
from kalooki.engine.runtime.compiling import bit_count, copy, kernel
from kalooki.engine.runtime.structs import struct
from kalooki.engine.solver.search import Search
from kalooki.engine.solver.states import ILLEGAL
from kalooki.engine.state.bits import completing, lowest, neighbours, points_of, same_ranks
from kalooki.engine.state.interface import JOKER, PackedView
from kalooki.engine.state.view import above, below, hand_size, live_count, set_gaps

# With more loose cards than this, one is surely useless, so the outs are counted with no discard.
_FEW = 6
# The most plans that are tried. Only a hand with several jokers has more that are nearly the best,
# and those are much alike.
_MOST_PLANS = 100


@struct
class Remainder:
    """What is left of a hand once its melds are set aside, and which cards would fit any meld."""

    loose: int
    duplicates: int
    size: int
    jokers: int
    # The cards that would fit above a run, below a run, and in a set.
    up: int
    down: int
    sets: int
    spare: int  # whether a meld could give up a card to be discarded
    points: int  # toward the opening
    cost: int  # a rough measure of how far the hand is from going out


@struct
class Outs:
    """How many live cards would make a meld, fit one, let a loose card fit too, and go out."""

    melds: int
    ends: int
    bridges: int
    wins: int


@struct
class NextDraws:
    now: Remainder
    spare: int  # the cards that the plan's melds could do without
    instead: int  # the cards that an equally good plan leaves loose
    useful: int  # the draws for which `after` is filled in
    after: Annotated[list[Remainder], JOKER]
    laid: Remainder  # this and the next two are scratch space
    tried: Remainder
    outs: Outs


@kernel
def _set_aside(
    search: Search, view: PackedView, state: int, prospects: Prospects, rest: Remainder
) -> None:
    track_open_ends(search, view, state, prospects)
    rest.loose, rest.duplicates = search.once[state], search.twice[state]
    rest.size, rest.jokers = (
        bit_count(rest.loose) + bit_count(rest.duplicates),
        search.jokers[state],
    )
    rest.up, rest.down, rest.sets = prospects.up, prospects.down, prospects.sets
    rest.points = search.points[state]


@kernel
def _joined(faces: int, cards: int) -> int:
    """These faces, extended in both directions by those of the cards that continue their run."""
    for _ in range(3):
        faces |= (faces << 1 | faces >> 1) & cards
    return faces


@kernel
def _keep(draws: NextDraws, view: PackedView, drawn: int, used: int) -> None:
    """Remove the `used` cards from `draws.tried`, and keep it if it is this draw's best yet."""
    rest, card = draws.tried, lowest(drawn)
    rest.loose, rest.size = (
        (rest.loose & ~used) | (rest.duplicates & used),
        rest.size - bit_count(used),
    )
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
    """Try a new meld with the drawn card. `wild` is a joker's face in a run, or 1 in a set."""
    rest, size = draws.tried, bit_count(cards) + (wild != 0)
    if size < 3:
        return
    copy(draws.laid, rest)
    if cards & ~same_ranks(drawn):
        rest.up |= above(cards | wild)
        rest.down |= below(cards | wild, view.rules.low_ace)
    else:
        rest.sets |= set_gaps(cards, wild)
    rest.points += points_of(cards) * size // bit_count(cards)
    rest.jokers, rest.spare = rest.jokers - (wild != 0), rest.spare or size > 3
    _keep(draws, view, drawn, cards ^ drawn)


@kernel
def _try_adding(draws: NextDraws, view: PackedView, drawn: int, prospects: Prospects) -> None:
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
    rest.spare = rest.spare or prospects.new_melds > 0
    rest.points += 0 if prospects.table_ends & drawn else points_of(cards)
    _keep(draws, view, drawn, cards ^ drawn)


@kernel
def _try_draws(draws: NextDraws, view: PackedView, prospects: Prospects) -> None:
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
            _try_adding(draws, view, drawn, prospects)
        if drawn & melding:
            run, alike = _joined(drawn, laid.loose), drawn | same_ranks(drawn) & laid.loose
            _try_meld(draws, view, drawn, run, 0)
            _try_meld(draws, view, drawn, alike, 0)
            gaps = (above(run) | below(run, False)) * (laid.jokers > 0)
            while gaps:
                gap = gaps & -gaps
                gaps ^= gap
                _try_meld(draws, view, drawn, _joined(run | gap, laid.loose) ^ gap, gap)
            if laid.jokers and bit_count(alike) == 2:
                _try_meld(draws, view, drawn, alike, 1)


@kernel
def follow_draws(search: Search, view: PackedView, prospects: Prospects, draws: NextDraws) -> None:
    """Fill in `draws` for the hand that `assess` has just been given."""
    now = draws.now
    _set_aside(search, view, prospects.plan, prospects, now)
    draws.spare = draws.instead = draws.useful = 0
    for state in range(search.states):
        if search.jokers[state] >= now.jokers:
            more = bit_count(search.once[state]) + bit_count(search.twice[state]) - now.size
            cards = (search.once[state] & ~now.loose) | (search.twice[state] & ~now.duplicates)
            draws.spare |= cards * (more == 1)
            draws.instead |= cards * (more == 0)
    now.spare, plans = draws.spare != 0, 0
    for state in range(search.states):
        more = bit_count(search.once[state]) + bit_count(search.twice[state]) - now.size
        close = search.jokers[state] != ILLEGAL and more <= 2 and plans < _MOST_PLANS
        if close or state == prospects.plan:
            plans += 1
            _set_aside(search, view, state, prospects, draws.laid)
            draws.laid.spare = now.spare and more == 0
            _try_draws(draws, view, prospects)


@kernel
def count_outs(view: PackedView, rest: Remainder, loose: int, size: int, outs: Outs) -> int:
    """Fill in `outs` as if these were the loose cards. Returns a rough total of their value."""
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
def outs_after_discard(
    view: PackedView, rest: Remainder, loose: int, size: int, outs: Outs
) -> None:
    """As `count_outs`, after the least useful of these cards has been discarded."""
    thrown, most = 0, -1
    cards = loose if size <= _FEW and bit_count(loose) == size else 0
    while cards:
        card = cards & -cards
        cards ^= card
        worth = count_outs(view, rest, loose ^ card, size - 1, outs)
        if worth > most:
            thrown, most = card, worth
    count_outs(view, rest, loose ^ thrown, size - 1, outs)
