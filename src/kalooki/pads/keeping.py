"""The scorekeeper's actions, but for deals. Each adds no event if nothing changes."""

from collections.abc import Sequence
from dataclasses import asdict

from kalooki.cards import HouseRules
from kalooki.log.errors import RequestError
from kalooki.log.holders import MOST_SHARING, Holder
from kalooki.log.ids import derived_id, new_id
from kalooki.log.names import clean_name
from kalooki.pads import events
from kalooki.pads.entering import LaterHand, add_later_hands, redo_deal
from kalooki.pads.errors import PadError, impossible
from kalooki.pads.events import PadChange
from kalooki.pads.pad import MOST_NAMES, MOST_SEATS, Joiner, Leaver, Pad
from kalooki.pads.sheet import Entered, is_over
from kalooki.records import MatchTerms


def new_pad(
    names: Sequence[str],
    keeper: Holder,
    rules: HouseRules,
    terms: MatchTerms,
    club: str | None = None,
    players: Sequence[str | None] | None = None,
) -> PadChange:
    cleaned = list(map(clean_name, names))
    if players is not None and len(players) != len(names):
        raise RequestError("bad-request", "bad-names")
    for seat, player in enumerate(players or ()):
        _check_once(player, (players or ())[:seat], cleaned[seat])
    created = events.Created(
        id=events.ID_PREFIX + new_id(),
        **keeper._asdict(),
        club=club,
        names=cleaned,
        players=list(players) if players and any(players) else None,
        rules=rules.to_json(),
        **asdict(terms),
    )
    return events.PAD.begin(created)


def rematch_id(pad: str) -> str:
    return events.ID_PREFIX + derived_id(f"after {pad}")


def rematch(pad: Pad) -> PadChange:
    """The next match, with the same keepers, for all who have not gone home."""
    if pad.status != "finished":
        raise impossible("not-finished")
    everyone = range(len(pad.names))
    staying = [seat for seat in everyone if seat not in pad.gone_home]
    # If more have come than can play, those who were knocked out first make room.
    best = sorted(staying if len(staying) > 1 else everyone, key=pad.match.places.__getitem__)
    seats = sorted(best[:MOST_NAMES])
    created = events.Created(
        id=rematch_id(pad.id),
        token=pad.token,
        club=pad.club,
        first_pad=pad.first_pad,
        number=pad.number + 1,
        names=[pad.names[seat] for seat in seats],
        players=[pad.players[seat] for seat in seats],
        rules=pad.rules.to_json(),
        **asdict(pad.usual_terms),
    )
    change = events.PAD.begin(created)
    for person in pad.keepers:
        change.add(events.Adopted(person=person))
    return change


def point_to_rematch(change: PadChange, pad: str) -> None:
    if change.state.rematch != pad:
        change.add(events.Rematch(pad=pad))


def adopt(change: PadChange, shown: Holder, person: str, replaces: str | None = None) -> None:
    """Makes a person one of the keepers, on the word of one."""
    pad = change.state
    pad.check_keeper(shown)
    if replaces or (person not in pad.keepers and len(pad.keepers) < MOST_SHARING):
        change.add(events.Adopted(person=person, replaces=replaces))


def join(change: PadChange, name: str, player: str | None, seat: int | None = None) -> None:
    """With the `seat` that they are to get, a repeat adds nobody."""
    pad, name = change.state, clean_name(name)
    if seat is not None and Joiner(name, player) in [*map(Joiner, pad.names, pad.picked)][seat:]:
        return
    _check_going_on(pad)
    _check_once(player, pad.players, name)
    if len(pad.match.playing) >= MOST_NAMES or len(pad.names) >= MOST_SEATS:
        raise impossible("no-room", most=MOST_NAMES, seats=MOST_SEATS)
    change.add(events.Joined(name=name, player=player))


def leave(change: PadChange, seat: int) -> None:
    """Someone who is knocked out may go home too, and is then not in the next match."""
    _check_seat(pad := change.state, seat)
    if seat not in pad.gone_home:
        _check_going_on(pad)
        change.add(events.Left(seat=seat))


def set_terms(
    change: PadChange, terms: MatchTerms, later: Sequence[LaterHand] = (), extra: bool = False
) -> None:
    pad = change.state
    if terms == pad.terms:
        return
    if terms.deals is not None and terms.deals < pad.match.played:
        raise impossible("more-were-played", count=pad.match.played)
    add_later_hands(change, later)
    change.add(events.TermsChanged(**asdict(terms), extra=extra))
    if extra:
        close(change, False)


def undo(change: PadChange, step: int, seen: int) -> None:
    """Takes off the last `step`, which is counted from 1, as it was in the version `seen`."""
    pad = change.state
    if pad.undone and pad.steps == step - 1:
        return
    if pad.stepped > seen or not 0 < step == pad.steps:
        raise PadError("stale", "pad-changed")
    is_deal = isinstance(pad.last_step, Entered)
    change.add(events.Undone() if is_deal else events.SeatChangeUndone())


def redo(change: PadChange, step: int, seen: int) -> None:
    pad = change.state
    if pad.steps == step:
        return
    if pad.stepped > seen or pad.steps != step - 1 or not pad.undone:
        raise PadError("stale", "pad-changed")
    undone = pad.undone[-1]
    if isinstance(undone, Joiner):
        join(change, *undone)
    elif isinstance(undone, Leaver):
        leave(change, undone.seat)
    else:
        _check_going_on(pad)
        redo_deal(change, undone)


def rename(change: PadChange, seat: int, name: str) -> None:
    """They stay who they were, also if that was known only by their name."""
    _check_seat(pad := change.state, seat)
    if (name := clean_name(name)) != pad.names[seat]:
        for each, player in enumerate(pad.players):
            if pad.picked[each] is None:
                change.add(events.Picked(seat=each, player=player))
        names = [*pad.names[:seat], name, *pad.names[seat + 1 :]]
        change.add(events.Amended(names=names, first_dealer=pad.first_dealer))


def pick(change: PadChange, seat: int, player: str) -> None:
    _check_seat(pad := change.state, seat)
    if player != (players := pad.players)[seat]:
        _check_once(player, players, pad.labels[players.index(player) if player in players else 0])
        # A namesake who is known by their place among the others would otherwise move up.
        for each, known in enumerate(players):
            if each == seat or pad.picked[each] is None:
                change.add(events.Picked(seat=each, player=player if each == seat else known))


def set_first_dealer(change: PadChange, seat: int) -> None:
    _check_seat(pad := change.state, seat)
    if seat != pad.first_dealer:
        change.add(events.Amended(names=list(pad.names), first_dealer=seat))


def close(change: PadChange, closed: bool) -> None:
    if closed != change.state.closed:
        change.add(events.Closed() if closed else events.Reopened())


def _check_seat(pad: Pad, seat: int) -> None:
    if seat not in range(len(pad.names)):
        raise RequestError("no-such-seat")


def _check_going_on(pad: Pad) -> None:
    if pad.closed or is_over(pad.match):
        raise impossible("pad-closed" if pad.closed else "over")


def _check_once(player: str | None, others: Sequence[str | None], name: str) -> None:
    if player and player in others:
        raise impossible("here-already", name=name)
