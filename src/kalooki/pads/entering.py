"""Entering and correcting deals. Each action is safe to repeat."""

from collections.abc import Sequence
from typing import TypedDict

from kalooki.log.errors import RequestError
from kalooki.pads import events
from kalooki.pads.errors import PadError, impossible
from kalooki.pads.events import PadChange
from kalooki.pads.hands import Hand, check_copies, in_order, read_hand
from kalooki.pads.pad import MOST_DEALS_ON_A_PAD, Pad
from kalooki.pads.sheet import Entered, is_over
from kalooki.rules import Match
from kalooki.rules.scoring import Ending
from kalooki.words import KalookiError


class LaterHand(TypedDict):
    """What a seat held in a deal, where it was thought to be out by then."""

    number: int
    seat: int
    hand: Hand


def enter(
    change: PadChange,
    number: int,
    winner: int | None,
    ending: Ending,
    hands: Sequence[object] | None,
    seen: int | None,
    later: Sequence[LaterHand] | None = None,
) -> None:
    """The next deal, or a correction. `seen` is the version that its writer was looking at.

    Only with `later` may a correction change who is in the deals that follow it.
    """
    pad, following = change.state, len(change.state.deals) + 1
    try:
        if not 1 <= number <= following:
            raise impossible("not-next", number=following)
        deal = _read_deal(pad, number, winner, ending, hands)
    except RequestError:
        # It may be impossible only because of what another device has written.
        check_unchanged(pad, number, seen)
        raise
    if number < following and _alike(deal, pad.deals[number - 1]):
        return
    check_unchanged(pad, number, seen)
    if number == following and pad.closed:
        raise impossible("pad-closed")
    if number > MOST_DEALS_ON_A_PAD:
        raise impossible("pad-full", most=MOST_DEALS_ON_A_PAD)
    before = pad.sheet
    add_later_hands(change, [each for each in later or () if each["number"] > number])
    _write(change, number, deal)
    for place, row in enumerate(before.rows[number:] if later is None else (), number + 1):
        match = pad.sheet.match_before(place)
        if match.out != row.before.out or is_over(match):
            try:
                _check_seats(pad, match, pad.deals[place - 1])
            except PadError as error:
                raise impossible("later-deal", number=place, cause=error.words) from None


def add_later_hands(change: PadChange, later: Sequence[LaterHand]) -> None:
    """They go in first, and count for nothing until their seats are back in."""
    pad = change.state
    for each in later:
        number, seat = each["number"], each["seat"]
        if number not in range(1, len(pad.deals) + 1) or seat not in range(len(pad.names)):
            raise RequestError("bad-request", cause="later: no such deal or seat")
        deal = pad.deals[number - 1]
        if deal.winner not in (None, seat) and deal.hand_of(seat) is None:
            hands = [deal.hand_of(other) for other in range(len(pad.names))]
            hands[seat] = _read_seat(pad, seat, each["hand"], number)
            check_copies(hands, pad.rules)
            _write(change, number, deal._replace(hands=tuple(hands)))


def undo_deal(change: PadChange, number: int) -> None:
    """It takes the last deal's number, so that a repeat removes no other."""
    pad = change.state
    if len(pad.deals) < number <= len(pad.written):
        return
    if not pad.deals or number != len(pad.deals):
        raise impossible("not-last" if pad.deals else "no-deals", number=len(pad.deals))
    change.add(events.Undone())


def redo_deal(change: PadChange, deal: Entered) -> None:
    _write(change, len(change.state.deals) + 1, deal)


def check_unchanged(pad: Pad, number: int, seen: int | None) -> None:
    if seen is not None and 1 <= number <= len(pad.written) and pad.written[number - 1] > seen:
        raise PadError("stale", "deal-changed", number=number)


def _write(change: PadChange, number: int, deal: Entered) -> None:
    hands = [deal.hand_of(seat) for seat in range(len(change.state.names))]
    winner, ending = deal.winner, deal.ending
    change.add(events.DealEntered(number=number, winner=winner, ending=ending, hands=hands))


def _read_deal(
    pad: Pad, number: int, winner: int | None, ending: Ending, given: Sequence[object] | None
) -> Entered:
    match, nothing = pad.sheet.match_before(number), (None,) * len(pad.names)
    old = pad.deals[number - 1] if number <= len(pad.deals) else Entered(None, "void", ())
    given = nothing if given is None else given
    if is_over(match):
        raise impossible("match-over")
    # A deal may be corrected as it was written, before anyone else came.
    if len(given) not in (len(pad.names), match.players):
        raise impossible("hand-count", count=len(pad.names))
    if ending == "void":
        if winner is not None:
            raise impossible("void-winner")
        return Entered(None, ending, nothing)
    if type(winner) is not int or not 0 <= winner < len(given) or ending not in ("out", "kalooki"):
        raise impossible("no-winner", most=len(given) - 1)
    marks = tuple(None if hand is None else "" for hand in given)
    _check_seats(pad, match, Entered(winner, ending, marks), old.winner)
    hands = tuple(
        _read_seat(pad, seat, hand, number) if seat in match.playing else None
        for seat, hand in enumerate(given)
    )
    check_copies(hands, pad.rules)
    unused = [None if seat == winner else old.hand_of(seat) for seat in range(len(hands))]
    return Entered(
        winner, ending, tuple(hands[s] if s in match.playing else h for s, h in enumerate(unused))
    )


def _check_seats(pad: Pad, match: Match, deal: Entered, winner_before: int | None = None) -> None:
    """That the deal could be played, and that its losers alone have hands."""
    if is_over(match):
        raise impossible("match-over")
    for seat, name in enumerate(pad.labels if deal.winner is not None else ()):
        has_hand = deal.hand_of(seat) is not None
        if seat not in match.playing:
            if has_hand or winner_before != seat == deal.winner:
                raise impossible("seat-out", name=name)
        elif (seat == deal.winner) == has_hand:
            raise impossible("winners-hand" if has_hand else "no-hand", name=name)


def _read_seat(pad: Pad, seat: int, given: object, number: int) -> Hand | None:
    try:
        return None if given is None else read_hand(given, pad.rules)
    except KalookiError as error:
        whose = {"number": number, "seat": seat, "name": pad.labels[seat]}
        raise PadError(error.code, "in-hand", **whose, cause=error.words) from None


def _alike(one: Entered, other: Entered) -> bool:
    seats = range(max(len(one.hands), len(other.hands)))
    return one[:2] == other[:2] and all(
        in_order(one.hand_of(seat)) == in_order(other.hand_of(seat)) for seat in seats
    )
