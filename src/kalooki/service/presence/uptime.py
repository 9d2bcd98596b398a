"""The time that slow tables go by. Only a server keeps it up to date."""

from dataclasses import dataclass

from kalooki.tables.pace import Outage


@dataclass
class Uptime:
    outages: tuple[Outage, ...] = ()
    # Deadlines are compared with this and not with the clock, which jumps when a laptop wakes.
    # Every outage before it is in the list.
    checked: int = 0
