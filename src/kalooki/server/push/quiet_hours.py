"""When a person does not want to be disturbed, by the clock of the device's own time zone."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo


def is_zone(name: str) -> bool:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return False
    return True


def end_of_quiet(now: int, zone: str, quiet: list[int] | None) -> int | None:
    """None outside the quiet hours."""
    local = datetime.fromtimestamp(now, ZoneInfo(zone))
    if not quiet or (local.hour - quiet[0]) % 24 >= (quiet[1] - quiet[0]) % 24:
        return None
    day = local + timedelta(days=local.hour >= quiet[1])
    return int(day.replace(hour=quiet[1], minute=0, second=0).timestamp())
