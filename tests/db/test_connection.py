import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from spanloom.db.store import checkpoints, connection, write_lock
from spanloom.db.store.checkpoints import WAL_LIMIT
from spanloom.db.store.connection import connect, driver_of, impatient, transaction
from spanloom.db.store.faults import Locked

MEGABYTE = 1_000_000


@pytest.fixture
def path(tmp_path):
    with closing(sqlite3.connect(tmp_path / "file")) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE rows (data)")
    return tmp_path / "file"


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves only when someone sleeps."""

    class Clock:
        now = 0.0

        def sleep(self, seconds):
            self.now += seconds

    clock = Clock()
    monkeypatch.setattr(write_lock, "monotonic", lambda: clock.now)
    monkeypatch.setattr(write_lock, "sleep", clock.sleep)
    return clock


def write(db, size=1):
    with transaction(db, write=True):
        db.exec_driver_sql("INSERT INTO rows VALUES (zeroblob(?))", (size,))


def rows(db):
    return db.exec_driver_sql("SELECT count(*) FROM rows").scalar()


def wal_size(path):
    return Path(f"{path}-wal").stat().st_size


def finish_checkpoint(db):
    driver_of(db).checkpointer.wait()


def test_writing_inside_reading_is_refused(path):
    with connect(path) as db:
        write(db)
        with transaction(db, write=False), pytest.raises(RuntimeError, match="inside a read"):
            write(db)
        assert rows(db) == 1


def test_writing_inside_reading_inside_writing_is_one_transaction(path):
    with connect(path) as db:
        with pytest.raises(ZeroDivisionError), transaction(db, write=True), transaction(db, write=False):
            write(db)
            raise ZeroDivisionError
        assert rows(db) == 0


def test_a_reader_may_fill_a_temporary_table_while_another_writes(path):
    with connect(path) as db, connect(path) as other, transaction(other, write=True):
        with transaction(db, write=False):
            db.exec_driver_sql("CREATE TEMP TABLE found AS SELECT count(*) FROM rows")
        assert db.exec_driver_sql("SELECT * FROM found").all() == [(0,)]


def test_commits_reach_the_disk_and_sqlite_never_checkpoints_by_itself(path):
    wanted = {"synchronous": 2, "fullfsync": 1, "checkpoint_fullfsync": 1, "wal_autocheckpoint": 0}
    with connect(path) as db:
        assert {name: db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in wanted} == wanted


def test_the_wal_stays_short_and_closing_leaves_one_file(path):
    with connect(path) as db:
        for _ in range(30):
            write(db, MEGABYTE)
            finish_checkpoint(db)
            assert wal_size(path) < WAL_LIMIT + 2 * MEGABYTE
        write(db, WAL_LIMIT)
    assert list(path.parent.iterdir()) == [path]
    with connect(path) as db:
        assert rows(db) == 31


def test_a_project_opened_through_a_link_is_checkpointed(path):
    try:
        (link := path.with_name("link")).symlink_to(path)
    except OSError:
        pytest.skip("this account may not make links")
    with connect(link) as db:
        write(db, WAL_LIMIT)
        finish_checkpoint(db)
        assert path.stat().st_size > WAL_LIMIT


def test_an_edit_does_not_wait_for_a_checkpoint(path, clock, monkeypatch):
    edited = threading.Event()
    monkeypatch.setattr(checkpoints, "_checkpoint", lambda *_: edited.wait() and 0)
    with connect(path) as db:
        try:
            write(db, WAL_LIMIT)
            write(db)
        finally:
            edited.set()
        assert rows(db) == 2


class Interleaved:
    """A connection before whose statement something else happens."""

    def __init__(self, driver, action):
        self.driver, self.action = driver, action

    def execute(self, statement):
        self.action()
        return self.driver.execute(statement)


@pytest.mark.parametrize("all_copied", [False, True])
def test_a_checkpoint_copies_nothing_if_the_wal_can_be_reset_under_it(path, all_copied):
    with connect(path) as db, connect(path) as guard, connect(path) as copier:

        def checkpoint():
            return tuple(copier.exec_driver_sql("PRAGMA wal_checkpoint").one()[1:])

        def try_to_reset():
            checkpoint()
            write(db)

        write(db, MEGABYTE)
        if all_copied:
            checkpoint()
        guard.exec_driver_sql("BEGIN")
        copied = checkpoints._checkpoint(driver_of(guard), Interleaved(driver_of(copier), try_to_reset))
        frames, _ = checkpoint()
        was_reset = frames < 100
        assert (was_reset, copied > 0) == (all_copied, not all_copied)


def test_the_wal_is_reset_though_another_writer_is_always_ahead(path, monkeypatch):
    checkpoint = checkpoints._checkpoint

    def commit_if_free():
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as other:
            other.execute("PRAGMA wal_autocheckpoint = 0")
            try:
                other.execute("INSERT INTO rows VALUES (1)")
            except sqlite3.OperationalError:
                return

    monkeypatch.setattr(
        checkpoints,
        "_checkpoint",
        lambda guard, copier: checkpoint(guard, Interleaved(copier, commit_if_free)),
    )
    with connect(path) as db:
        write(db, 3 * WAL_LIMIT)
        finish_checkpoint(db)
        write(db)
        assert wal_size(path) <= WAL_LIMIT


def test_a_waiting_writer_gets_the_lock_as_soon_as_it_is_free(path, clock, monkeypatch):
    with connect(path) as db, connect(path) as job:

        def sleep(seconds):
            clock.sleep(seconds)
            if clock.now >= 1:
                driver_of(job).rollback()

        monkeypatch.setattr(write_lock, "sleep", sleep)
        job.exec_driver_sql("BEGIN IMMEDIATE")
        write(db)
        assert 1 <= clock.now <= 1.001


def test_a_run_of_short_transactions_leaves_gaps(path, clock):
    with connect(path) as db:
        gaps = []
        for _ in range(100):
            asked = clock.now
            with transaction(db, write=True):
                gaps.append(clock.now - asked)
                clock.sleep(0.011)
        assert [gap > 0.0019 for gap in gaps[1:]] == [False, False, True] * 33


def test_patience_runs_out(path, clock, monkeypatch):
    monkeypatch.setattr(connection, "PATIENCE", 0.5)
    with connect(path) as db, connect(path) as job, transaction(job, write=True):
        with impatient(db), pytest.raises(Locked):
            write(db)
        assert clock.now == pytest.approx(0.01, abs=0.001)
        with pytest.raises(Locked):
            write(db)
        assert clock.now == pytest.approx(0.51, abs=0.002)


def test_ctrl_c_ends_a_wait_and_leaves_the_connection_usable(path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(write_lock, "sleep", interrupt)
    with connect(path) as db, connect(path) as job:
        with transaction(job, write=True), pytest.raises(KeyboardInterrupt):
            write(db)
        assert db.exec_driver_sql("PRAGMA busy_timeout").scalar() == 1000 * connection.PATIENCE
        write(db)
        assert rows(db) == 1
