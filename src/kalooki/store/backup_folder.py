"""The backups that are made by themselves, in the folder `backups` beside a SQLite database."""

import re
import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from kalooki.service.ports import StorageError
from kalooki.store.backup import back_up, damaged_tables, put_in_place
from kalooki.store.database import unavailable

# A `damaged` one is a daily one that did not pass its check. It pushes no sound one out.
Kind = Literal["daily", "damaged", "upgrade", "replaced"]

DAILY_KEPT, WEEKLY_KEPT, OTHERS_KEPT = 7, 8, 3
_TIME = "%Y%m%d-%H%M%S"


class Backup(NamedTuple):
    at: int
    kind: str
    file: Path


class BackupFolder:
    def __init__(self, database: Path) -> None:
        self.database, self.path = database, database.with_name("backups")

    def listed(self) -> list[Backup]:
        """The newest first. Several databases may share the folder."""
        pattern = re.escape(self.database.name) + r"-(\d{8}-\d{6})-(\w+)\.sqlite"
        found = []
        for file in self.path.glob("*.sqlite"):
            if named := re.fullmatch(pattern, file.name):
                at = datetime.strptime(named[1], _TIME).replace(tzinfo=UTC)
                found.append(Backup(int(at.timestamp()), named[2], file))
        return sorted(found, reverse=True)

    def new_file(self, kind: Kind, now: int) -> Path:
        self.path.mkdir(0o700, exist_ok=True)
        while (file := self._file(kind, now)).exists():
            now += 1
        return file

    def make(self, kind: Literal["daily", "upgrade"], now: int) -> None:
        """It gets its name only once it has been checked. Raises `StorageError`."""
        try:
            self._make(kind, now)
        except OSError as error:
            raise unavailable("failed", name=self.path, cause=error.strerror or error) from None

    def _make(self, kind: Kind, now: int) -> None:
        target, unfinished = self.new_file(kind, now), f".{self.database.name}-unfinished-"
        for left_by_a_kill in self.path.iterdir():
            if left_by_a_kill.name.startswith(unfinished):
                shutil.rmtree(left_by_a_kill, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=unfinished, dir=self.path) as scratch:
            back_up(self.database, copy := Path(scratch, "copy"))
            try:
                is_sound = not damaged_tables(copy)
            except StorageError:
                is_sound = False
            put_in_place(copy, target := target if is_sound else self.new_file("damaged", now))
        self._thin_out()
        if not is_sound:
            raise unavailable("backup-damaged", name=target)

    def _thin_out(self) -> None:
        """What a restore has replaced is the owner's to delete."""
        backups = self.listed()
        daily = [each for each in backups if each.kind == "daily"]
        weeks = {_week_of(each): each for each in daily}  # each week's first
        kept = {*daily[:DAILY_KEPT], *list(weeks.values())[:WEEKLY_KEPT]}
        old = [each for each in daily if each not in kept]
        for kind in ("damaged", "upgrade"):
            old += [each for each in backups if each.kind == kind][OTHERS_KEPT:]
        for backup in old:
            backup.file.unlink(missing_ok=True)

    def _file(self, kind: Kind, at: int) -> Path:
        time = datetime.fromtimestamp(at, UTC).strftime(_TIME)
        return self.path / f"{self.database.name}-{time}-{kind}.sqlite"


def _week_of(backup: Backup) -> tuple[int, int]:
    return datetime.fromtimestamp(backup.at, UTC).isocalendar()[:2]
