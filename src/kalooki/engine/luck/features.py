"""The inputs of the networks that see every hand. Here a seat's live cards are the real stock."""

from typing import Annotated

from kalooki.cards import MOST_PLAYERS
from kalooki.engine.expert.feature_list import FeatureList, put
from kalooki.engine.expert.feature_set import CARD_FEATURES, FEATURES, Features
from kalooki.engine.expert.features import describe_cards
from kalooki.engine.expert.prospects import Prospects, assess
from kalooki.engine.luck.interface import FaceUpDeal
from kalooki.engine.runtime.compiling import bit_count, copy, kernel
from kalooki.engine.runtime.structs import struct
from kalooki.engine.solver.heuristics import least_useful
from kalooki.engine.solver.search import Search
from kalooki.engine.solver.simulator import fill_view
from kalooki.engine.state.bits import completing, neighbours, points_of, same_ranks
from kalooki.engine.state.interface import (
    ALL_CARDS,
    FREE,
    JOKER,
    PLAY_CARD,
    USE_CARD,
    PackedView,
    Rival,
)
from kalooki.engine.state.view import (
    card_points,
    hand_points,
    hand_size,
    live_count,
    penalty_for,
    winners_bonus,
)


@struct
class FaceUpSeat:
    seen: PackedView
    prospects: Prospects
    features: FeatureList
    card_features: Features  # scratch space for the features that are shared with the expert
    # The seat's penalty if a rival went out now: without a Kalooki, and with one.
    pays: Annotated[list[float], 2]
    wins: float  # the chance that the next draw goes out


@struct
class FaceUpSeats:
    each: Annotated[list[FaceUpSeat], MOST_PLAYERS]


@kernel
def fill_face_up_view(seat: FaceUpSeat, search: Search, deal: FaceUpDeal, player: int) -> None:
    """Fill in one seat's view, prospects and penalties, counting the real stock as live."""
    game, view, prospects = deal.game, seat.seen, seat.prospects
    copy(deal.seen, view)
    fill_view(game, view, player)
    view.live = view.live_twice = view.live_jokers = 0
    for place in range(game.stock_size):
        card = game.stock[place]
        if card == JOKER:
            view.live_jokers += 1
        else:
            view.live_twice |= view.live & 1 << card
            view.live |= 1 << card
    assess(search, view, prospects)
    for kalooki in range(2):
        points = float(hand_points(view))
        seat.pays[kalooki] = penalty_for(view.rules, points, view.opened, kalooki == 1)
    outs = live_count(view, prospects.winning) + view.live_jokers * prospects.joker_wins
    seat.wins = outs / max(1, game.stock_size)


@kernel
def describe_seat(seat: FaceUpSeat) -> None:
    """Start the seat's features afresh with those that do not depend on another hand."""
    features, view, rules = seat.features, seat.seen, seat.seen.rules
    describe_cards(seat.card_features, view, seat.prospects)
    for place in range(FEATURES):
        features.values[place] = seat.card_features.values[place]
    features.filled = CARD_FEATURES
    put(features, min(view.turns // (view.others + 1), 25) / 10)
    put(features, view.others > 1)
    put(features, (view.others - 1) / 2)
    put(features, view.melds / 5)
    put(features, max(0, 12 - view.stock) / 12 * view.restocks)
    put(features, (rules.opening - 40) / 30)
    put(features, (seat.pays[1] - seat.pays[0] - 25) / 50)
    put(features, rules.low_ace)
    put(features, rules.take == USE_CARD)
    put(features, rules.take == PLAY_CARD)
    put(features, rules.take == FREE)
    put(features, rules.jokers_apart)
    put(features, seat.prospects.lacks_run)
    put(features, seat.pays[0] / 80)


@kernel
def winning_takes(seat: FaceUpSeat) -> int:
    """The discards with which the seat could go out. Under most rules a take needs a new meld."""
    view, prospects = seat.seen, seat.prospects
    if view.rules.take >= PLAY_CARD or (prospects.held_melds and view.rules.take != USE_CARD):
        return prospects.winning
    melding = prospects.gaining[1] | prospects.gaining[2] | prospects.gaining[3]
    return prospects.winning & (ALL_CARDS if prospects.held_melds else melding) * (
        hand_size(view) > 2
    )


@kernel
def _describe_offers(seat: FaceUpSeat, giver: FaceUpSeat, prize: float) -> None:
    """Features of what the previous player may discard: a loose card, or one just drawn."""
    features, prospects, theirs = seat.features, seat.prospects, giver.prospects
    wins, melds = winning_takes(seat), prospects.gaining[2] | prospects.gaining[3]
    opens = (
        0
        if seat.seen.opened or prospects.meld_points >= seat.seen.rules.opening
        else prospects.opening
    )
    rest, duplicates, soon = theirs.loose, theirs.loose_twice, 0.0
    for place in range(3):
        bit = 1 << least_useful(giver.seen, rest, duplicates, False) if rest else 0
        rest, duplicates = rest & ~bit, duplicates & ~bit
        put(features, bit & wins != 0)
        put(features, bit & melds != 0)
        put(features, bit & opens != 0)
        put(features, bit & prospects.gaining[0] != 0)
        soon += (bit & wins != 0) * 0.5**place
    loose = max(1, bit_count(theirs.loose))
    put(features, soon * prize)
    put(features, bit_count(theirs.loose & wins) / loose * 2)
    put(features, bit_count(theirs.loose & melds) / loose * 2)
    put(features, bit_count(theirs.loose & prospects.gaining[0]) / loose * 2)
    put(features, bit_count(theirs.loose & neighbours(prospects.loose)) / loose)
    lonely = theirs.loose & ~neighbours(theirs.loose)
    put(features, theirs.loose & wins != 0)
    put(features, min(bit_count(theirs.loose & wins), 3) * prize / 2)
    put(features, bit_count(lonely & wins) / max(1, bit_count(lonely)) * prize * 2)
    put(features, bit_count(lonely & melds) / max(1, bit_count(lonely)) * 2)
    put(features, theirs.loose_twice & wins != 0)
    put(features, points_of(theirs.loose & wins) / max(1, points_of(theirs.loose)) * prize * 2)
    put(features, points_of(theirs.loose & melds) / max(1, points_of(theirs.loose)) * 2)
    put(features, theirs.loose & wins & same_ranks(giver.seen.rivals[0].thrown) != 0)
    put(features, theirs.loose & wins & theirs.table_ends != 0)
    kept = theirs.gaining[0] | theirs.gaining[1] | completing(theirs.loose, seat.seen.rules.low_ace)
    stock = max(1, seat.seen.stock)
    put(features, min(live_count(seat.seen, wins & ~kept) / stock, 0.4) * 8)
    put(features, live_count(seat.seen, melds & ~kept) / stock * 5)


@kernel
def describe_among(seats: FaceUpSeats, deal: FaceUpDeal, player: int) -> None:
    """All of a seat's features. `fill_face_up_view` must have been called for every seat."""
    seat, players = seats.each[player], deal.game.players
    features, kalooki = seat.features, int(not seat.seen.opened)
    describe_seat(seat)
    prize, risk, ends = winners_bonus(seat.seen.rules, kalooki == 1) / 80, 0.0, 0
    for other in range(players):
        if other != player:
            rival = seats.each[other]
            prize += rival.pays[kalooki] / (players - 1) / 80
            risk += rival.wins * seat.pays[int(not rival.seen.opened)] / 80
            ends |= rival.prospects.ends & ~rival.prospects.table_ends
    waits = (player - deal.game.to_move + players) % players
    put(features, waits == 0)
    put(features, waits / 2)
    put(features, prize)
    put(features, seat.wins * prize * 6)
    put(features, seat.wins * prize * 6 * (waits == 0))
    put(features, risk * 6)
    put(features, bit_count(seat.prospects.loose & ends) / 2)
    put(features, points_of(seat.prospects.loose & ends) / 15)
    put(features, bit_count(seat.prospects.loose & neighbours(ends)) / 4)
    put(features, seat.prospects.loose != 0 and bit_count(seat.prospects.loose & ~ends) <= 1)
    put(features, live_count(seat.seen, ends) / 12)
    put(features, live_count(seat.seen, seat.prospects.gaining[1]) / max(1, seat.seen.stock) * 8)
    _describe_offers(seat, seats.each[(player + players - 1) % players], prize)


@kernel
def _describe_rejected_card(seat: FaceUpSeat, card: int) -> None:
    """How useful to this hand a card would be that its player discarded or passed over."""
    features, prospects, bit = seat.features, seat.prospects, 0 if card == JOKER else 1 << card
    put(features, bit & prospects.winning != 0)
    put(features, bit & (prospects.gaining[2] | prospects.gaining[3]) != 0)
    put(features, bit & prospects.gaining[0] != 0)
    put(features, bit_count(neighbours(bit) & prospects.loose) / 2)
    put(features, bit & seat.seen.once != 0)


@kernel
def describe_against_history(seat: FaceUpSeat, seen: Rival) -> None:
    """Features of a hand, and of how well it agrees with what its player was seen to do."""
    features, prospects, view = seat.features, seat.prospects, seat.seen
    describe_seat(seat)
    for back in range(3):
        _describe_rejected_card(seat, seen.throws >> 8 * back & 255)
    for back in range(2):
        _describe_rejected_card(seat, seen.passes >> 8 * back & 255)
    melds = prospects.gaining[2] | prospects.gaining[3]
    for cards in (seen.thrown, seen.passed):
        put(features, bit_count(cards & prospects.winning))
        put(features, bit_count(cards & melds) / 2)
        put(features, bit_count(cards & prospects.gaining[0]) / 2)
        put(features, bit_count(cards & neighbours(prospects.loose)) / 4)
        put(features, bit_count(cards & view.once) / 3)
    lonely = prospects.loose & ~neighbours(prospects.loose)
    put(features, bit_count(lonely) / 2)
    put(features, points_of(lonely) / 15)
    put(features, bit_count(prospects.loose & neighbours(view.once & ~prospects.loose)) / 3)
    put(features, bit_count(prospects.loose & neighbours(prospects.table_ends)) / 3)
    put(features, bit_count(view.once & prospects.table_ends) / 2)
    put(features, card_points(view, seen.throws & 255) / 10)
    put(features, min(seen.quiet, 8) / 4 * seen.opened)
    put(features, seen.quiet == 0)
    put(features, seen.takes / 2)
    put(features, bit_count(seen.known) / 2)
    put(features, bit_count(seen.known & prospects.loose) / 2)
    put(features, bit_count(view.twice) / 2)
