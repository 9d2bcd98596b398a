"""The features of a seat's next turn: what a draw would leave it with, and what it could throw."""

from kalooki.engine.beliefs import Beliefs, chance_of_offer, draw_chance
from kalooki.engine.bits import completing, lowest, neighbours, points_of
from kalooki.engine.compiling import count, kernel
from kalooki.engine.feature_list import Features, add, put, rank
from kalooki.engine.interface import HOLDS, TAKES, WINS, PackedView
from kalooki.engine.next_draws import NextDraws, Rest, count_outs, outs_after_discard
from kalooki.engine.prospects import Prospects, worth_at_least
from kalooki.engine.view import live_count

_OF_A_GAIN, _GAINS, _OF_A_THROW = 4, 3, 7  # features


@kernel
def _add_opening(
    said: Features, view: PackedView, found: Prospects, rest: Rest, chance: float
) -> None:
    short = view.rules.opening - rest.points
    outs = completing(rest.loose, view.rules.low_ace) & worth_at_least(short, 3)
    outs |= (rest.up | rest.down | rest.sets) & ~found.table_ends & worth_at_least(short, 1)
    add(said, 0, chance * (min(rest.points, view.rules.opening) - found.meld_points) / 5)
    add(said, 1, chance * live_count(view, outs) * (short > 0) / 2)


@kernel
def _describe_gains(
    said: Features, view: PackedView, found: Prospects, beliefs: Beliefs, draws: NextDraws
) -> None:
    """Sums over the useful draws. Those that bring down no loose card, one, and more come last."""
    now, outs, cards = draws.now, draws.outs, draws.useful
    points = points_of(now.loose)
    while cards:
        rest, chance = draws.after[lowest(cards)], draw_chance(beliefs, view, lowest(cards))
        cards &= cards - 1
        if not view.opened and found.meld_points < view.rules.opening:
            _add_opening(said, view, found, rest, chance)
        if rest.size > 1:
            outs_after_discard(view, rest, rest.loose, rest.size, outs)
            add(said, 2, chance * (points - points_of(rest.loose)) / 4)
            add(said, 3, chance * count(rest.loose & ~neighbours(rest.loose)) * 2)
            add(said, 4, chance * (rest.spare != 0) * 4)
            add(said, 5, chance * (rest.jokers - now.jokers) * 10)
            add(said, 6, chance * outs.bridges * 2)
            first = 7 + _OF_A_GAIN * min(now.size - rest.size, _GAINS - 1)
            add(said, first, chance * 5)
            add(said, first + 1, chance * outs.melds / 2)
            add(said, first + 2, chance * outs.ends)
            add(said, first + 3, chance * outs.wins**0.5 * 3)
    said.filled += 7 + _OF_A_GAIN * _GAINS


@kernel
def _describe_swaps(said: Features, view: PackedView, beliefs: Beliefs, draws: NextDraws) -> None:
    """The plan's outs; and sums over the draws that bring nothing down, but add to them."""
    now, outs = draws.now, draws.outs
    count_outs(view, now, now.loose, now.size, outs)
    melds, bridges, wins = outs.melds, outs.bridges, outs.wins
    put(said, wins / 8)
    put(said, bridges / 3)
    cards = (neighbours(now.loose) | now.up << 1 | now.down >> 1) & view.live
    cards &= ~draws.useful & ~now.loose
    while cards:
        drawn, chance = cards & -cards, draw_chance(beliefs, view, lowest(cards))
        cards ^= drawn
        outs_after_discard(view, now, now.loose | drawn, now.size + 1, outs)
        add(said, 0, chance * max(0, outs.melds - melds))
        add(said, 1, chance * max(0, outs.melds - melds) * points_of(drawn) / 8)
        add(said, 2, chance * (outs.melds > melds) * 2)
        add(said, 3, chance * max(0, outs.bridges - bridges) * 3)
        add(said, 4, chance * max(0, outs.wins**0.5 - wins**0.5) * 5)
    said.filled += 5


@kernel
def _describe_leeway(said: Features, view: PackedView, beliefs: Beliefs, draws: NextDraws) -> None:
    """How else the melds could be made, and how far the runs could grow."""
    now, others = draws.now, draws.spare | draws.instead
    outs = completing(now.loose, view.rules.low_ace)
    put(said, min(count(draws.spare), 4) / 2)
    put(said, now.spare)
    put(said, min(count(draws.instead), 6) / 2)
    put(said, live_count(view, completing(now.loose | others, view.rules.low_ace) & ~outs) / 6)
    put(said, live_count(view, neighbours(others) & neighbours(now.loose)) / 8)
    put(said, live_count(view, now.up | now.down) / 6)
    put(said, live_count(view, now.up << 1 | now.down >> 1) / 6)
    put(said, count(now.loose & (now.up << 2 | now.down >> 2)))
    put(said, count(now.loose & ~neighbours(now.loose)) / 3)
    put(said, chance_of_offer(beliefs, view, outs) * 5)


@kernel
def _outs_lost(view: PackedView, now: Rest, bit: int) -> int:
    outs, others = completing(now.loose, view.rules.low_ace), now.loose ^ bit
    return live_count(view, outs & ~completing(others, view.rules.low_ace))


@kernel
def _bridges_lost(view: PackedView, now: Rest, bit: int) -> int:
    return live_count(view, (bit << 1 & now.down) | (bit >> 1 & now.up))


@kernel
def _partners_lost(view: PackedView, now: Rest, bit: int) -> int:
    return live_count(view, neighbours(bit) & ~neighbours(now.loose ^ bit))


@kernel
def _rank_throws(said: Features, view: PackedView, now: Rest) -> None:
    """Mark each loose card by what the hand would lose with it, then its points, then the card."""
    cards = now.loose
    for ranked in range(count(cards)):
        bit = cards & -cards
        cards ^= bit
        loss = 8 * _outs_lost(view, now, bit) + 4 * _bridges_lost(view, now, bit)
        loss = 0 if now.twins & bit else loss + _partners_lost(view, now, bit) // 2
        rank(said, ranked, loss << 10 | points_of(bit) << 6 | lowest(bit))


@kernel
def _describe_throws(said: Features, view: PackedView, beliefs: Beliefs, now: Rest) -> None:
    """The loose cards that would be missed least, and what throwing them might give away."""
    _rank_throws(said, view, now)
    cards = count(now.loose)
    for place in range(min(cards, 2)):
        card = said.marks[cards - 1 - place] & 63
        bit, alone = 1 << card, not now.twins >> card & 1
        put(said, alone * _outs_lost(view, now, bit) / 3)
        put(said, alone * _bridges_lost(view, now, bit) / 2)
        put(said, alone * _partners_lost(view, now, bit) / 8)
        put(said, points_of(bit) / 10)
        put(said, beliefs.guess[0][TAKES][card] * 4)
        put(said, beliefs.guess[0][WINS][card] * 8)
        put(said, beliefs.guess[0][HOLDS][card] * 3)
    said.filled += _OF_A_THROW * max(0, 2 - cards)
    for place in range(3):
        put(said, min(said.marks[cards - 1 - place] >> 10, 40) / 16 if place < cards else 2.5)
    bold = wary = afraid = 3.0 * (cards > 0)
    taken, dearest = 0.0, 0
    for place in range(cards):
        card, loss = said.marks[place] & 63, (said.marks[place] >> 10) / 16
        takes, wins = beliefs.guess[0][TAKES][card], beliefs.guess[0][WINS][card]
        bold, wary = min(bold, loss + 2 * takes), min(wary, loss + 6 * takes + 4 * wins)
        afraid = min(afraid, loss + 3 * takes + 20 * wins)
        taken, dearest = taken + takes, max(dearest, points_of(1 << card))
    for feature in (bold, wary, afraid, taken, dearest / 10):
        put(said, feature)


@kernel
def describe_next_turn(
    said: Features, view: PackedView, found: Prospects, beliefs: Beliefs, draws: NextDraws
) -> None:
    _describe_gains(said, view, found, beliefs, draws)
    _describe_swaps(said, view, beliefs, draws)
    _describe_leeway(said, view, beliefs, draws)
    _describe_throws(said, view, beliefs, draws.now)
