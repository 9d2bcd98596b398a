"""Backups that make themselves, and bringing one back."""

import subprocess
import sys
from contextlib import closing

import pytest

from kalooki.service.ports import StorageError
from kalooki.store.backup import damaged_tables
from kalooki.store.backup_folder import BackupFolder
from kalooki.store.people.owner_links import make_key
from kalooki.store.restoring import restore
from tests.support.old_databases import restored
from tests.support.server.clubs import Club
from tests.support.server.pads import Keeper, new_pad
from tests.support.server.servers import KALOOKI, CommandServer, ThreadServer, until

DAY = 86_400


def kinds(database):
    return [backup.kind for backup in BackupFolder(database).listed()]


def look(site):
    site.run(site.context.backups.look())


def test_one_is_made_each_day_and_a_failure_is_shown_while_play_goes_on(tmp_path, caplog):
    database, folder = tmp_path / "db", tmp_path / "backups"
    with closing(ThreadServer(str(database))) as site:
        look(site)
        assert kinds(database) == []
        owner = site.person(key=make_key(site.store.database, site.service.config.unix_time()))
        folder.write_text("in the way")
        look(site)
        assert "backups" in owner.told("server_status", language="en")["backup_failure"]
        assert "a backup failed" in caplog.text
        new_pad(site).enter([None, 5, 6])
        folder.unlink()
        for days in (0, 0.5, 0.5):
            site.skip(days=days)
            look(site)
        status = owner.told("server_status", language="en")
        assert (status["backup_failure"], status["pads"], kinds(database)) == (
            None,
            1,
            ["daily"] * 2,
        )
        assert status["last_backup"] == BackupFolder(database).listed()[0].at


def test_a_bounded_number_is_kept_and_damage_pushes_no_sound_one_out(tmp_path):
    restored("format-2/database.sql", database := tmp_path / "db")
    folder, start = BackupFolder(database), 1_800_000_000
    for day in range(100):
        folder.new_file("daily", start + day * DAY).touch()
    folder.make("daily", start + 100 * DAY)
    ages = [100 - (backup.at - start) // DAY for backup in folder.listed()]
    assert ages[:7] == list(range(7))
    assert len(ages) <= 15
    assert 49 <= ages[-1] <= 56
    database.write_bytes(database.read_bytes().replace(b"discard", b"discord"))
    for day in range(101, 106):
        with pytest.raises(StorageError, match="damaged"):
            folder.make("daily", start + day * DAY)
    assert kinds(database) == ["damaged"] * 3 + ["daily"] * len(ages)


def test_a_real_server_backs_up_before_it_upgrades_and_then_daily(tmp_path):
    restored("format-2/database.sql", database := tmp_path / "db")
    with closing(CommandServer(database)):
        until(lambda: "daily" in kinds(database))
    (before,) = [each.file for each in BackupFolder(database).listed() if each.kind == "upgrade"]
    assert b"listings" not in before.read_bytes()
    assert damaged_tables(before) == []


def test_a_family_moves_to_a_new_server_and_what_was_there_is_kept(tmp_path):
    laptop, server = tmp_path / "laptop/db", tmp_path / "server/db"
    with closing(ThreadServer(str(laptop))) as site:
        club = Club(site, "Ala", "Ola")
        club.match(*club.members)
        standings = club.standings()
        look(site)
    command = [*KALOOKI, "restore", "-", f"--database={server}"]
    backup = BackupFolder(laptop).listed()[0].file.read_bytes()

    def restoring(content):
        return subprocess.run(command, input=content, capture_output=True, check=False)

    with closing(CommandServer(server)) as site:
        keeper = new_pad(site)
        assert b"Stop the server first" in restoring(backup).stderr
        site.kill()
    before = kinds(server)
    for wrong in (b"", b"hello" * 999, backup[: len(backup) // 2]):
        assert ((refused := restoring(wrong)).returncode, kinds(server)) == (1, before)
        assert b"nothing was changed" in refused.stderr.lower()
    said = restoring(backup).stdout
    assert b"kept as" in said
    assert b"sign out again" in said
    with closing(ThreadServer(str(server), private=True)) as site:
        club.admin = club.admin.on(site)
        assert club.standings() == standings
        assert club.members[1].on(site).create("easy").get().is_success
    restore(BackupFolder(server).listed()[0].file, server, 0)
    with closing(ThreadServer(str(server))) as site:
        assert Keeper(site, keeper.pad, keeper.token).get().is_success


# For each line that the work runs, a child does it afresh, and is killed as it comes to that line.
KILLING = """
import itertools, os, shutil, signal, sqlite3, sys
from contextlib import closing
from pathlib import Path
from kalooki.store.backup_folder import BackupFolder
from kalooki.store.restoring import restore

work, original, here = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
database, folder = here / "db", BackupFolder(here / "db")

def rows(file):
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return connection.execute("SELECT * FROM entries ORDER BY 1, 2").fetchall()

def do():
    if work == "backup":
        folder.make("daily", 2_000_000_000)
    else:
        restore(folder.listed()[-1].file, database, 2_000_000_000)

def reset():
    shutil.rmtree(here, ignore_errors=True)
    shutil.copytree(original, here)

reset()
live, old = rows(database), rows(folder.listed()[-1].file)
assert len(live) > len(old)
do()
for last in itertools.count():
    reset()
    if not (child := os.fork()):
        lines = itertools.count()
        def trace(frame, event, _):
            if Path(frame.f_code.co_filename).stem not in ("backup", "backup_folder", "restoring"):
                return None
            if event == "line" and next(lines) == last:
                os.kill(os.getpid(), signal.SIGKILL)
            return trace
        sys.settrace(trace)
        do()
        os._exit(0)
    if not (status := os.waitpid(child, 0)[1]):
        break
    assert status == signal.SIGKILL
    now, kept = rows(database), [rows(each.file) for each in folder.listed()]
    assert old in kept and all(each in (live, old) for each in kept), last
    assert now == live or (work == "restore" and now == old and live in kept), last
    do()
    assert not list(here.rglob(".db-*")), last
print(last)
"""


@pytest.mark.parametrize("work", ["backup", "restore"])
def test_a_kill_at_any_line_loses_nothing(tmp_path, work):
    database = tmp_path / "original/db"
    with closing(CommandServer(database)) as site:
        keeper = new_pad(site)
        BackupFolder(database).make("daily", 1_900_000_000)
        keeper.enter([None, 5, 6])
        site.kill()
    # The last deal is only in the write-ahead log.
    assert database.with_name("db-wal").stat().st_size
    command = [sys.executable, "-c", KILLING, work, database.parent, tmp_path / "here"]
    assert int(subprocess.check_output(command)) > 50
