"""Ending a match early: as it stands, or by letting the computer play it out.

Anyone at the table may propose either. It happens once everyone else who is still playing has
agreed, or has not objected in time. Playing on counts as an objection.
"""

from kalooki.tables.change import Change
from kalooki.tables.problems import Problem
from kalooki.tables.table import Ending


def propose(change: Change, seat: int, how: Ending) -> None:
    table = change.table
    if table.status == "finished" or (table.proposal and table.proposal[:2] == (seat, how)):
        return
    if table.kind != "match" or not table.deal:
        raise Problem("stale")
    if table.seats[seat].left:
        raise Problem("not-playing")
    if how == "by-computer":
        table.check_own_devices()
    change.add("end-proposed", seat=seat, how=how)
    if not table.yet_to_agree:
        carry_out(change)


def answer(change: Change, seat: int, how: Ending, agreed: bool) -> None:
    """`how` is the proposal that was seen. Its proposer takes it back by saying no."""
    table = change.table
    if not table.proposal or table.proposal.how != how:
        return
    if seat in table.yet_to_agree and agreed:
        change.add("end-agreed", seat=seat)
        if not table.yet_to_agree:
            carry_out(change)
    elif not agreed and not table.seats[seat].left:
        change.add("end-refused", seat=seat)


def carry_out(change: Change) -> None:
    assert change.table.proposal
    change.add("ended" if change.table.proposal.how == "now" else "left-to-computer")


def close_lobby(change: Change, by: int) -> None:
    table = change.table
    if by != table.host:
        raise Problem("host-only")
    if table.deal:
        raise Problem("started")
    if not table.ended:
        change.add("ended")
