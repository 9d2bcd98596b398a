"""The scorekeeper's actions. Each is safe to repeat: it adds no event if nothing changes."""

from collections.abc import Sequence
from dataclasses import asdict

from kalooki.cards import HouseRules
from kalooki.log.errors import RequestError
from kalooki.log.holders import MOST_SHARING, Holder
from kalooki.log.ids import new_id
from kalooki.log.names import clean_name
from kalooki.pads import events
from kalooki.pads.errors import PadError, impossible
from kalooki.pads.events import PadChange
from kalooki.pads.hands import Hand, check_copies, in_order, read_hand
from kalooki.pads.pad import MOST_DEALS_ON_A_PAD, Entered, Pad, check_seats
from kalooki.records import MatchTerms
from kalooki.rules.scoring import Ending
from kalooki.words import KalookiError


def new_pad(
    names: Sequence[str],
    keeper: Holder,
    rules: HouseRules,
    terms: MatchTerms,
    club: str | None = None,
) -> PadChange:
    created = events.Created(
        id=events.ID_PREFIX + new_id(),
        **keeper._asdict(),
        club=club,
        names=list(map(clean_name, names)),
        rules=rules.to_json(),
        **asdict(terms),
    )
    return events.PAD.begin(created)


def adopt(change: PadChange, shown: Holder, person: str, replaces: str | None = None) -> None:
    """Makes a person one of the keepers, on the word of one."""
    pad = change.state
    pad.check_keeper(shown)
    if replaces or (person not in pad.keepers and len(pad.keepers) < MOST_SHARING):
        change.add(events.Adopted(person=person, replaces=replaces))


def enter(
    change: PadChange,
    number: int,
    winner: int | None,
    ending: Ending,
    hands: Sequence[object] | None,
    seen: int | None,
) -> None:
    """The next deal, or a correction. `seen` is the version that its writer was looking at."""
    pad, following = change.state, len(change.state.deals) + 1
    try:
        if not 1 <= number <= following:
            raise impossible("not-next", number=following)
        deal = _read_deal(pad, number, winner, ending, hands)
    except RequestError:
        # It may be impossible only because of what another device has written.
        _check_unchanged(pad, number, seen)
        raise
    if number < following and _alike(deal, pad.deals[number - 1]):
        return
    _check_unchanged(pad, number, seen)
    if number == following and pad.closed:
        raise impossible("pad-closed")
    if number > MOST_DEALS_ON_A_PAD:
        raise impossible("pad-full", most=MOST_DEALS_ON_A_PAD)
    change.add(
        events.DealEntered(number=number, winner=winner, ending=ending, hands=list(deal.hands))
    )


def undo(change: PadChange, number: int, seen: int | None) -> None:
    """Removes the last deal. It takes the deal's number, so that a repeat removes no other."""
    pad = change.state
    if len(pad.deals) < number <= len(pad.written):
        return
    _check_unchanged(pad, number, seen)
    if not pad.deals or number != len(pad.deals):
        raise impossible("not-last" if pad.deals else "no-deals", number=len(pad.deals))
    change.add(events.Undone())


def amend(change: PadChange, names: Sequence[str], first_dealer: int) -> None:
    pad, cleaned = change.state, tuple(map(clean_name, names))
    if len(cleaned) != len(pad.names):
        raise RequestError("bad-request", "bad-names")
    if not 0 <= first_dealer < len(cleaned):
        raise RequestError("no-such-seat")
    if (cleaned, first_dealer) != (pad.names, pad.first_dealer):
        change.add(events.Amended(names=list(cleaned), first_dealer=first_dealer))


def close(change: PadChange, closed: bool) -> None:
    if closed != change.state.closed:
        change.add(events.Closed() if closed else events.Reopened())


def _read_deal(
    pad: Pad, number: int, winner: int | None, ending: Ending, given: Sequence[object] | None
) -> Entered:
    nothing = (None,) * len(pad.names)
    given = nothing if given is None else given
    check_seats(pad, pad.sheet.matches[number - 1], winner, ending, given)
    if ending == "void":
        return Entered(None, ending, nothing)
    hands = tuple(_read_seat(pad, seat, hand) for seat, hand in enumerate(given))
    check_copies(hands, pad.rules)
    return Entered(winner, ending, hands)


def _read_seat(pad: Pad, seat: int, given: object) -> Hand | None:
    try:
        return None if given is None else read_hand(given, pad.rules)
    except KalookiError as error:
        name = pad.names[seat]
        raise PadError(error.code, "in-hand", seat=seat, name=name, cause=error.words) from None


def _alike(one: Entered, other: Entered) -> bool:
    return one[:2] == other[:2] and [*map(in_order, one.hands)] == [*map(in_order, other.hands)]


def _check_unchanged(pad: Pad, number: int, seen: int | None) -> None:
    if seen is not None and 1 <= number <= len(pad.written) and pad.written[number - 1] > seen:
        raise PadError("stale", "deal-changed", number=number)
