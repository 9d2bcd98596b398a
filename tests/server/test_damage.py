"""A damaged or pruned table harms nothing else."""

import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed

from kalooki.store.backup import back_up
from kalooki.store.upkeep import prune
from tests.support.commands import kalooki
from tests.support.server.api import PACK, code_of
from tests.support.server.servers import KALOOKI, ThreadServer, hear, until

OWN = "table_id = :id AND version"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("damage") / "db")
    with closing(ThreadServer(database, idle_seconds=0.1)) as running:
        yield running


@pytest.mark.parametrize(
    "harm",
    [
        f"UPDATE entries SET events = '[{{' WHERE {OWN} = 3",
        f"UPDATE entries SET events = '[]' WHERE {OWN} = 5",
        f"UPDATE entries SET events = '[7]' WHERE {OWN} = 3",
        f"UPDATE entries SET events = CAST(x'5bff5d' AS TEXT) WHERE {OWN} = 3",
        f"UPDATE entries SET events = replace(events, 'draw', 'take') WHERE {OWN} = 5",
        f"DELETE FROM entries WHERE {OWN} = 1",
        f"DELETE FROM entries WHERE {OWN} = 3",
        f"DELETE FROM entries WHERE {OWN} > 0",
        "DELETE FROM tables WHERE id = :id",
    ],
)
def test_a_damaged_table_is_named_and_harms_no_other(site, tmp_path, harm):
    (harmed, _), (sound, _) = (site.start("human", pack=PACK) for _ in range(2))
    harmed.move("draw", "discard 2c")
    until(lambda: harmed.table not in site.service.tables.by_id)
    with closing(sqlite3.connect(site.database)) as database, database:
        assert database.execute(harm, {"id": harmed.table}).rowcount

    for answer in (harmed.get(), harmed.get("/record"), harmed.post("ready", cut="x")):
        assert code_of(answer) == (409, "damaged")
    with pytest.raises(ConnectionClosed, match="damaged"), harmed.socket() as socket:
        hear(socket, bool)
    held = [{"table": seat.table, "token": seat.token} for seat in (harmed, sound)]
    listed = site.ask("my_games", held=held).json()
    assert ([g["table"] for g in listed["games"]], listed["damaged"]) == (
        [sound.table],
        [harmed.table],
    )
    assert sound.move("draw")["next_move"] == 1

    status, output, errors = kalooki("backup", str(tmp_path / "copy"), "--database", site.database)
    assert (status, output, harmed.table in errors, sound.table in errors) == (1, "", True, False)
    assert [file.name for file in tmp_path.iterdir()] == ["copy"]


def test_no_move_is_written_after_a_row_that_was_lost(address, caplog):
    with closing(ThreadServer(address)) as site:
        me, _ = site.start("human", pack=PACK)
        me.move("draw")
        with site.store.database.connect() as connection:
            last = "DELETE FROM entries WHERE version = (SELECT max(version) FROM entries)"
            connection.exec_driver_sql(last)
        assert code_of(me.post("moves", number=1, move="discard 2c")) == (409, "damaged")
        assert "a stored log is damaged" in caplog.text
        assert me.table not in caplog.text
        assert me.move("draw")["next_move"] == 1


def test_a_move_at_a_table_just_pruned_is_not_acknowledged(address):
    with closing(ThreadServer(address)) as site:
        me, friend = site.start("human", pack=PACK)
        with friend.socket() as socket:
            hear(socket, bool)
            assert prune(site.store.database, int(time.time()) + 10, dry_run=False) == 1
            assert code_of(me.post("moves", number=0, move="draw")) == (404, "no-such-table")
            with pytest.raises(ConnectionClosed, match="4404"):
                hear(socket, lambda message: False)
        assert code_of(me.get()) == (404, "no-such-table")
        with site.store.database.connect() as connection:
            assert connection.exec_driver_sql("SELECT count(*) FROM entries").scalar() == 0


def test_a_backup_that_finds_no_room_blames_its_target(site, tmp_path):
    resource = pytest.importorskip("resource")
    back_up(Path(site.database), tmp_path / "source")
    command = ["backup", str(tmp_path / "copy"), "--database", str(tmp_path / "source")]
    run = subprocess.run(
        [*KALOOKI, *command],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (8192, 8192)),
    )
    assert (run.returncode, run.stderr.split(": ")[1]) == (1, str(tmp_path / "copy"))
    assert [file.name for file in tmp_path.iterdir()] == ["source"]
