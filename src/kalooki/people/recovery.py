"""Bringing back someone who has lost every device, on the word of a club's admin.

The admin could use the link themselves. So a device that comes in this way is on trial:

1. It sees no hand that was dealt before it came, and none of the person's other clubs.
2. It cannot sign an older device out, download the person's data or erase them.
3. If an older device is used, the recovery is undone. The older devices then see no hand that
   was dealt meanwhile, so that no hand is ever shown to both.
4. If none is used for `TRIAL_SECONDS`, they are signed out, and the trial is over.
"""

from collections.abc import Collection

from kalooki.log.errors import RequestError
from kalooki.people import events
from kalooki.people.devices import sign_out
from kalooki.people.events import PersonChange
from kalooki.people.person import Device, DeviceKind, Person

TRIAL_DAYS = 30
TRIAL_SECONDS = TRIAL_DAYS * 86_400


def begin(
    change: PersonChange, other_clubs: Collection[str], hashed: str, kind: DeviceKind, now: int
) -> None:
    if change.state.device(hashed):
        return
    if change.state.recovery:
        _undo(change, now)
    change.add(events.Recovering(since=now, closed_clubs=sorted(other_clubs)))
    change.add(events.DeviceAdded(token=hashed, device=kind, at=now, vouched=True))


def open_club(change: PersonChange, club: str) -> None:
    """That club's admin has vouched for the same device."""
    if (recovery := change.state.recovery) and club in recovery.closed_clubs:
        closed = [other for other in recovery.closed_clubs if other != club]
        change.add(events.Recovering(since=recovery.since, closed_clubs=closed))


def note_use(change: PersonChange, hashed: str, now: int) -> None:
    """Called for each request of a device while a recovery is running."""
    person = change.state
    if not (person.recovery and (used := person.device(hashed))):
        return
    if not used.vouched:
        _undo(change, now)
    elif now >= person.recovery.since + TRIAL_SECONDS:
        for device in person.devices:
            if not device.vouched:
                sign_out(change, device.id)
        change.add(events.Recovered())


def may_see_hand(person: Person, device: Device, dealt: int) -> bool:
    if device.vouched and person.recovery:
        return dealt > person.recovery.since
    return not any(start < dealt <= end for start, end in person.undone_recoveries)


def refuse_on_trial(device: Device) -> None:
    if device.vouched:
        raise RequestError("on-trial", days=TRIAL_DAYS)


def _undo(change: PersonChange, now: int) -> None:
    for device in change.state.devices:
        if device.vouched:
            sign_out(change, device.id)
    change.add(events.RecoveryUndone(at=now))
