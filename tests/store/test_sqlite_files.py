"""One server and one writer to a SQLite file, and what happens when the file goes."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from kalooki.service.ports import StorageError
from kalooki.store.database import Database
from tests.support.commands import kalooki
from tests.support.server.api import PACK, code_of
from tests.support.server.servers import ThreadServer


@pytest.mark.parametrize("endings", [("", "-wal", "-shm"), ("",), ("-wal",)], ids=str)
def test_nothing_is_acknowledged_once_the_files_are_deleted(tmp_path, caplog, endings):
    with closing(ThreadServer(str(tmp_path / "db"))) as site:
        me, _ = site.start("human", pack=PACK)
        for ending in endings:
            Path(site.database + ending).unlink()
        answers = [me.post("moves", number=0, move="draw"), site.http.get("/healthz")]
        Path(site.database + endings[0]).touch()
        answers.append(site.http.post("/api/pads", json={"names": ["Ala", "Ola"]}))
        assert {code_of(answer) for answer in answers} == {(503, "unavailable")}
        assert site.http.get("/livez").status_code == 200
    assert any("was deleted" in getattr(record, "cause", "") for record in caplog.records)


def test_a_second_server_is_refused_but_upkeep_is_not(tmp_path):
    file = str(tmp_path / "db")
    (tmp_path / "link").symlink_to(file)
    with closing(Database(file, serve=True)):
        status, _, errors = kalooki("serve", "--port=0", "--database", str(tmp_path / "link"))
        assert (status, "in use by another kalooki server" in errors) == (1, True)
        assert kalooki("prune", "--days=1", "--database", file)[0] == 0
        assert kalooki("backup", str(tmp_path / "backup"), "--database", file)[0] == 0
        assert kalooki("copy", file, str(tmp_path / "copy"))[0] == 0
    Database(file, serve=True).close()


def test_writers_take_turns_even_from_two_programs(tmp_path):
    inside, crowds = [], []

    def write(database):
        with database.connect():
            inside.append(database)
            time.sleep(0.005)
            crowds.append(len(inside))
            inside.pop()

    file = str(tmp_path / "db")
    with closing(Database(file)) as server, closing(Database(file)) as pruner:
        with ThreadPoolExecutor(6) as threads:
            list(threads.map(write, [server, server, pruner] * 6))
        assert crowds == [1] * 18


def test_a_reader_cannot_write_and_waits_for_no_writer(tmp_path):
    with closing(Database(str(tmp_path / "db"))) as database:
        with pytest.raises(StorageError, match="readonly"), database.read() as reading:
            reading.exec_driver_sql("DELETE FROM entries")
        with database.connect() as writing, database.read() as reading:
            writing.exec_driver_sql("INSERT INTO probes VALUES ('a', 'b')")
            assert reading.scalar(sa.text("SELECT count(*) FROM probes")) == 0
