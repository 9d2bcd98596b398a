"""Ending a match early: as it stands, or by letting the computer play it out.

Anyone at the table may propose either. It happens once everyone else who is still playing has
agreed, or has not objected in time. Playing on counts as an objection.
"""

from kalooki.log.errors import RequestError
from kalooki.tables import events
from kalooki.tables.events import TableChange
from kalooki.tables.table import EarlyEnd


def propose(change: TableChange, seat: int, how: EarlyEnd) -> None:
    table = change.state
    if table.status == "finished" or (table.proposal and table.proposal[:2] == (seat, how)):
        return
    if table.kind != "match" or not table.deal:
        raise RequestError("stale")
    if table.seats[seat].left:
        raise RequestError("not-playing")
    if how == "by-computer":
        table.refuse_if_one_device()
    change.add(events.EndProposed(seat=seat, how=how))
    if not table.yet_to_agree:
        carry_out(change)


def answer(change: TableChange, seat: int, how: EarlyEnd, agreed: bool) -> None:
    """`how` is the proposal that was seen. Its proposer takes it back by saying no."""
    table = change.state
    if not table.proposal or table.proposal.how != how:
        return
    if seat in table.yet_to_agree and agreed:
        change.add(events.EndAgreed(seat=seat))
        if not table.yet_to_agree:
            carry_out(change)
    elif not agreed and not table.seats[seat].left:
        change.add(events.EndRefused(seat=seat))


def carry_out(change: TableChange) -> None:
    assert change.state.proposal
    change.add(events.Ended() if change.state.proposal.how == "now" else events.LeftToComputer())


def close_lobby(change: TableChange, by: int) -> None:
    table = change.state
    if by != table.host:
        raise RequestError("host-only")
    if table.deal:
        raise RequestError("started")
    if not table.ended:
        change.add(events.Ended())
