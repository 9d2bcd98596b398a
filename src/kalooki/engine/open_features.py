"""A seat as the numbers that the open-card networks judge. Its live cards are the real stock."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.bits import completing, neighbours, points_of, same_ranks
from kalooki.engine.compiling import copy, count, kernel
from kalooki.engine.feature_list import Features, put
from kalooki.engine.features import describe_cards
from kalooki.engine.heuristics import least_useful
from kalooki.engine.interface import ALL_CARDS, FREE, JOKER, PLAY_CARD, USE_CARD, PackedView, Rival
from kalooki.engine.open_interface import OpenDeal
from kalooki.engine.prospects import Prospects, assess
from kalooki.engine.search import Search
from kalooki.engine.simulator import look
from kalooki.engine.structs import struct
from kalooki.engine.view import (
    card_points,
    hand_points,
    hand_size,
    live_count,
    penalty_for,
    winners_bonus,
)


@struct
class OpenSeat:
    seen: PackedView
    found: Prospects
    said: Features
    pays: Annotated[list[float], 2]  # if a rival went out now: plainly, and by Kalooki
    wins: float  # the chance that the next draw goes out


@struct
class OpenSeats:
    at: Annotated[list[OpenSeat], MOST_PLAYERS]


@kernel
def look_openly(seat: OpenSeat, search: Search, deal: OpenDeal, player: int) -> None:
    game, view, found = deal.game, seat.seen, seat.found
    copy(deal.seen, view)
    look(game, view, player)
    view.live = view.live_twice = view.live_jokers = 0
    for place in range(game.stock_size):
        card = game.stock[place]
        if card == JOKER:
            view.live_jokers += 1
        else:
            view.live_twice |= view.live & 1 << card
            view.live |= 1 << card
    assess(search, view, found)
    for kalooki in range(2):
        points = float(hand_points(view))
        seat.pays[kalooki] = penalty_for(view.rules, points, view.opened, kalooki == 1)
    outs = live_count(view, found.winning) + view.live_jokers * found.joker_wins
    seat.wins = outs / max(1, game.stock_size)


@kernel
def describe_seat(seat: OpenSeat) -> None:
    """What needs no other hand."""
    said, view, rules = seat.said, seat.seen, seat.seen.rules
    describe_cards(said, view, seat.found)
    put(said, min(view.turns // (view.others + 1), 25) / 10)
    put(said, view.others > 1)
    put(said, (view.others - 1) / 2)
    put(said, view.melds / 5)
    put(said, max(0, 12 - view.stock) / 12 * view.restocks)
    put(said, (rules.opening - 40) / 30)
    put(said, (seat.pays[1] - seat.pays[0] - 25) / 50)
    put(said, rules.low_ace)
    put(said, rules.take == USE_CARD)
    put(said, rules.take == PLAY_CARD)
    put(said, rules.take == FREE)
    put(said, rules.jokers_apart)
    put(said, seat.found.lacks_run)
    put(said, seat.pays[0] / 80)


@kernel
def winning_takes(seat: OpenSeat) -> int:
    """The discards that would go out. Under most rules that needs a new meld."""
    view, found = seat.seen, seat.found
    if view.rules.take >= PLAY_CARD or (found.held_melds and view.rules.take != USE_CARD):
        return found.winning
    melding = found.gaining[1] | found.gaining[2] | found.gaining[3]
    return found.winning & (ALL_CARDS if found.held_melds else melding) * (hand_size(view) > 2)


@kernel
def _describe_offers(seat: OpenSeat, giver: OpenSeat, prize: float) -> None:
    """What the player before this seat is likely to throw: a loose card, or one just drawn."""
    said, found, theirs = seat.said, seat.found, giver.found
    wins, melds = winning_takes(seat), found.gaining[2] | found.gaining[3]
    opens = 0 if seat.seen.opened or found.meld_points >= seat.seen.rules.opening else found.opening
    rest, twins, soon = theirs.loose, theirs.loose_twice, 0.0
    for place in range(3):
        bit = 1 << least_useful(giver.seen, rest, twins, False) if rest else 0
        rest, twins = rest & ~bit, twins & ~bit
        put(said, bit & wins != 0)
        put(said, bit & melds != 0)
        put(said, bit & opens != 0)
        put(said, bit & found.gaining[0] != 0)
        soon += (bit & wins != 0) * 0.5**place
    loose = max(1, count(theirs.loose))
    put(said, soon * prize)
    put(said, count(theirs.loose & wins) / loose * 2)
    put(said, count(theirs.loose & melds) / loose * 2)
    put(said, count(theirs.loose & found.gaining[0]) / loose * 2)
    put(said, count(theirs.loose & neighbours(found.loose)) / loose)
    lonely = theirs.loose & ~neighbours(theirs.loose)
    put(said, theirs.loose & wins != 0)
    put(said, min(count(theirs.loose & wins), 3) * prize / 2)
    put(said, count(lonely & wins) / max(1, count(lonely)) * prize * 2)
    put(said, count(lonely & melds) / max(1, count(lonely)) * 2)
    put(said, theirs.loose_twice & wins != 0)
    put(said, points_of(theirs.loose & wins) / max(1, points_of(theirs.loose)) * prize * 2)
    put(said, points_of(theirs.loose & melds) / max(1, points_of(theirs.loose)) * 2)
    put(said, theirs.loose & wins & same_ranks(giver.seen.rivals[0].thrown) != 0)
    put(said, theirs.loose & wins & theirs.table_ends != 0)
    kept = theirs.gaining[0] | theirs.gaining[1] | completing(theirs.loose, seat.seen.rules.low_ace)
    stock = max(1, seat.seen.stock)
    put(said, min(live_count(seat.seen, wins & ~kept) / stock, 0.4) * 8)
    put(said, live_count(seat.seen, melds & ~kept) / stock * 5)


@kernel
def describe_among(seats: OpenSeats, deal: OpenDeal, player: int) -> None:
    """All about a seat, once every seat has been looked at."""
    seat, players = seats.at[player], deal.game.players
    said, kalooki = seat.said, int(not seat.seen.opened)
    describe_seat(seat)
    prize, risk, ends = winners_bonus(seat.seen.rules, kalooki == 1) / 80, 0.0, 0
    for other in range(players):
        if other != player:
            rival = seats.at[other]
            prize += rival.pays[kalooki] / (players - 1) / 80
            risk += rival.wins * seat.pays[int(not rival.seen.opened)] / 80
            ends |= rival.found.ends & ~rival.found.table_ends
    waits = (player - deal.game.to_move + players) % players
    put(said, waits == 0)
    put(said, waits / 2)
    put(said, prize)
    put(said, seat.wins * prize * 6)
    put(said, seat.wins * prize * 6 * (waits == 0))
    put(said, risk * 6)
    put(said, count(seat.found.loose & ends) / 2)
    put(said, points_of(seat.found.loose & ends) / 15)
    put(said, count(seat.found.loose & neighbours(ends)) / 4)
    put(said, seat.found.loose != 0 and count(seat.found.loose & ~ends) <= 1)
    put(said, live_count(seat.seen, ends) / 12)
    put(said, live_count(seat.seen, seat.found.gaining[1]) / max(1, seat.seen.stock) * 8)
    _describe_offers(seat, seats.at[(player + players - 1) % players], prize)


@kernel
def _describe_refusal(seat: OpenSeat, card: int) -> None:
    """How much the hand would have liked a card that it let go."""
    said, found, bit = seat.said, seat.found, 0 if card == JOKER else 1 << card
    put(said, bit & found.winning != 0)
    put(said, bit & (found.gaining[2] | found.gaining[3]) != 0)
    put(said, bit & found.gaining[0] != 0)
    put(said, count(neighbours(bit) & found.loose) / 2)
    put(said, bit & seat.seen.once != 0)


@kernel
def describe_conduct(seat: OpenSeat, seen: Rival) -> None:
    """A hand, and how it agrees with what its player was seen to do."""
    said, found, view = seat.said, seat.found, seat.seen
    describe_seat(seat)
    for back in range(3):
        _describe_refusal(seat, seen.throws >> 8 * back & 255)
    for back in range(2):
        _describe_refusal(seat, seen.passes >> 8 * back & 255)
    melds = found.gaining[2] | found.gaining[3]
    for cards in (seen.thrown, seen.passed):
        put(said, count(cards & found.winning))
        put(said, count(cards & melds) / 2)
        put(said, count(cards & found.gaining[0]) / 2)
        put(said, count(cards & neighbours(found.loose)) / 4)
        put(said, count(cards & view.once) / 3)
    lonely = found.loose & ~neighbours(found.loose)
    put(said, count(lonely) / 2)
    put(said, points_of(lonely) / 15)
    put(said, count(found.loose & neighbours(view.once & ~found.loose)) / 3)
    put(said, count(found.loose & neighbours(found.table_ends)) / 3)
    put(said, count(view.once & found.table_ends) / 2)
    put(said, card_points(view, seen.throws & 255) / 10)
    put(said, min(seen.quiet, 8) / 4 * seen.opened)
    put(said, seen.quiet == 0)
    put(said, seen.takes / 2)
    put(said, count(seen.known) / 2)
    put(said, count(seen.known & found.loose) / 2)
    put(said, count(view.twice) / 2)
