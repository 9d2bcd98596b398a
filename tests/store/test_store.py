import json
import sqlite3
import time
from contextlib import ExitStack, closing
from copy import deepcopy

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from kalooki.cards import STANDARD
from kalooki.log.entries import Entry
from kalooki.records import read_record
from kalooki.service.ports import Append, StorageError
from kalooki.store.backup import back_up
from kalooki.store.database import Database
from kalooki.store.entries import Entries
from kalooki.store.reviews import read_review, save_review
from kalooki.store.schema import metadata
from kalooki.store.upkeep import copy_all, prune
from kalooki.tables.creating import new_match
from kalooki.tables.events import TABLE
from tests.support.cases import DATA
from tests.support.commands import kalooki
from tests.support.server.memory import guest
from tests.support.server.ports import free_port
from tests.support.server.servers import Seat, ThreadServer, finish

FORMAT_1 = json.loads((DATA / "format-1/seats.json").read_text())


@pytest.fixture
def database(address):
    with closing(Database(address)) as opened:
        yield opened


@pytest.fixture
def old_file(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as connection:
        connection.executescript((DATA / "format-1/database.sql").read_text("utf-8"))
    return tmp_path / "old.sqlite"


def appended(log_id, entry):
    return Append(log_id, "table", entry, None)


def new_table(at=0):
    events = new_match(guest(), ["human", "human"], STANDARD).events
    return appended(events[0]["id"], Entry(1, at, events))


def test_the_migrations_make_todays_schema(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_version_or_a_code_is_taken_once_and_spoils_no_batch(database):
    log, first, second, clash = Entries(database), new_table(), new_table(), new_table()
    assert log.append([first]) == {first.log_id}
    clash.entry.events[0]["code"] = first.entry.events[0]["code"]
    assert log.append([first, second, clash]) == {second.log_id}
    entries = [Entry(2, 0, [{"type": "left", "seat": seat}]) for seat in (0, 1)]
    assert [log.append([appended(first.log_id, entry)]) for entry in entries] == [
        {first.log_id},
        set(),
    ]
    assert log.read(first.log_id, after=1) == entries[:1]
    assert log.versions([first.log_id, second.log_id, clash.log_id]) == {
        first.log_id: 2,
        second.log_id: 1,
    }


def test_every_connection_syncs_its_commits(database):
    durable = (
        {"SHOW synchronous_commit": "on"}
        if database.shared
        else {"PRAGMA synchronous": 2, "PRAGMA journal_mode": "wal"}
    )
    with ExitStack() as stack:
        readers = [stack.enter_context(database.read()) for _ in range(7)]
        for connection in [stack.enter_context(database.connect()), *readers]:
            assert {
                query: connection.exec_driver_sql(query).scalar() for query in durable
            } == durable


def test_a_newer_database_is_refused_untouched(database, address):
    with database.connect() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(StorageError, match="format 99, from a newer kalooki"):
        Database(address)
    with database.connect() as connection:
        assert connection.scalar(sa.text("SELECT version_num FROM alembic_version")) == "99"


def test_other_files_are_refused_untouched(tmp_path):
    (tmp_path / "notes").write_text("my notes, not a database")
    with closing(sqlite3.connect(tmp_path / "other")) as other:
        other.execute("CREATE TABLE recipes (name)")
    for name in ("notes", "other"):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(StorageError, match=r"not a database|another program"):
            Database(str(tmp_path / name))
        assert (tmp_path / name).read_bytes() == before


def test_a_password_stays_out_of_errors(postgres):
    with pytest.raises(StorageError, match="does not exist") as refused:
        Database(f"postgresql://kalooki:hunter2@127.0.0.1:{postgres.port}/nothing")
    assert "hunter2" not in str(refused.value)


def test_a_review_replaces_an_older_one(database):
    assert read_review(database, "t", 1) is None
    for body in ("old", "new"):
        save_review(database, "t", 1, body)
    assert (read_review(database, "t", 1), read_review(database, "t", 2)) == ("new", None)


def test_a_url_may_name_several_hosts(postgres):
    name = postgres.new_database().rpartition("/")[2]
    hosts = f"127.0.0.1:{free_port()},127.0.0.1:{postgres.port}"
    with closing(Database(f"postgresql://kalooki:hunter2@{hosts}/{name}")) as database:
        database.probe()
        assert "hunter2" not in database.name


def test_an_old_sqlite_is_named_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StorageError, match=r"needs 3\.35 or later"):
        Database(str(tmp_path / "new"))
    assert list(tmp_path.iterdir()) == []


def test_pruning_goes_by_the_last_change(database):
    log, now = Entries(database), int(time.time())
    old, revived = new_table(), new_table()
    log.append([old, revived, *(new_table() for _ in range(150))])
    log.append([appended(revived.log_id, Entry(2, now, []))])
    assert [prune(database, now - 1, dry_run) for dry_run in (True, False, False)] == [151, 151, 0]
    assert log.versions([old.log_id, revived.log_id]) == {revived.log_id: 2}
    assert log.append([appended(old.log_id, Entry(2, now, []))]) == set()
    assert log.read(old.log_id) is None


def test_a_format_1_database_opens_whole(old_file):
    with closing(Database(str(old_file))) as database:
        table = TABLE.fold(Entries(database).read(FORMAT_1["finished"]))
        review = json.loads(read_review(database, table.id, 1))
    assert table.record() == read_record((DATA / "format-1/record.txt").read_bytes())
    assert [turn["played"] for turn in review["turns"]] == [
        past.turn for past in table.finished_deals[0].deal.history
    ]


def test_a_copy_keeps_seat_links_and_games_in_play(old_file, address):
    with closing(Database(str(old_file))) as source, closing(Database(address)) as target:
        assert copy_all(source, target) == len(FORMAT_1["states"])
        with pytest.raises(StorageError, match="already holds tables"):
            copy_all(source, target)
    with closing(ThreadServer(address)) as site:
        for saved in FORMAT_1["states"]:
            state = Seat(site, saved["table"], saved["token"]).state()
            then = deepcopy(saved["state"])
            if then["view"]:  # It now has the later options, at their defaults, and the match.
                then["view"]["rules"] = STANDARD.to_json() | then["view"]["rules"]
                state["view"].pop("match", None)
            assert {key: state[key] for key in then} == then
        assert finish([Seat(site, **FORMAT_1["playing"])])["results"]


def test_reading_a_format_1_database_leaves_it_for_an_older_server(old_file, tmp_path):
    before = old_file.read_bytes()
    assert kalooki("prune", "--days", "1", "--dry-run", "--database", str(old_file))[0] == 0
    assert kalooki("copy", str(old_file), str(tmp_path / "new"))[0] == 0
    assert old_file.read_bytes() == before


def test_a_backup_of_a_live_file_holds_what_is_only_in_its_journal(tmp_path):
    with closing(Database(str(tmp_path / "live"))) as live:
        Entries(live).append([new := new_table()])
        back_up(tmp_path / "live", tmp_path / "copy")
        with pytest.raises(StorageError, match="exists already"):
            back_up(tmp_path / "live", tmp_path / "copy")
    with closing(Database(str(tmp_path / "copy"))) as copy:
        assert Entries(copy).read(new.log_id) == [new.entry]
